//! Races, and Chem Memotest alone.

use std::collections::HashMap;

use rustix::process::Signal;

use crate::support::*;

async fn refusal(session: &mut Session, line: &str) -> String {
    let answer = session.answer(line).await;
    assert_eq!(answer["type"], "error", "{answer}");
    text(&answer["message"]).into()
}

/// Turns tiles with a perfect memory until `pairs` are found. Returns the last state.
async fn find_pairs(session: &mut Session, mut state: Value, pairs: u64) -> Value {
    let board = |state: &Value| {
        let view = &state["view"];
        view.get("grid").unwrap_or(&view["boards"][0]).clone()
    };
    let found = |state: &Value| {
        let found = &state["view"]["found"];
        found.as_u64().or(found[0].as_u64()).unwrap()
    };
    let rows = board(&state).as_array().unwrap().len();
    let mut cells = (1..=rows).flat_map(|y| (1..=4).map(move |x| (x, y)));
    let mut seen = HashMap::new();
    let mut known: Vec<String> = Vec::new();
    while found(&state) < pairs {
        if let Some(pair) = known.pop() {
            state = session.answer(&pair).await;
            continue;
        }
        let mut first = None;
        for (x, y) in cells.by_ref().take(2) {
            let cell = format!("{x},{y}");
            state = session.answer(&cell).await;
            let face = board(&state)[rows - y][x - 1].to_string();
            if let Some(twin) = seen.insert(face, cell.clone())
                && first != Some(twin.clone())
            {
                known.push(format!("{twin} | {cell}"));
            }
            first = Some(cell);
        }
    }
    state
}

#[tokio::test]
async fn chem_memotest_alone_has_one_board_no_cards_a_rest_and_its_own_leaderboards() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut session = ana
        .lines("play chem-memotest --mode solo --seed 1 --json")
        .await;
    let state = session.state().await;
    for field in ["boards", "hands", "found"] {
        assert_eq!(state["view"][field].as_array().unwrap().len(), 1);
    }
    assert_eq!(state["legal"].as_array().unwrap().len(), 16);
    let last = find_pairs(&mut session, state, 8).await;
    assert_eq!(last["outcome"]["scores"], json!([last["view"]["misses"]]));
    let mut replay = ana.rows(&format!("replay {}", last["match"])).await;
    assert!(
        replay
            .iter()
            .any(|state| state["played"] == json!([]) && state["view"]["misses"] == 1)
    );
    assert_eq!(replay.pop().unwrap()["view"], last["view"]);

    // The same seed on a screen would be practice, so the leaderboard's row is earned by reading tiles.
    let mut screen = ana.screen("play chem-memotest --mode solo").await;
    screen.see("ranked").await;
    let mut seen: HashMap<String, String> = HashMap::new();
    let id = last["match"].as_i64().unwrap() + 1;
    let mut watcher = arcade.guest().await.lines("watch ana --json").await;
    assert_eq!(watcher.state().await["match"], id);
    let mut turn = async |cell: &str| {
        screen.send(&format!(":{cell}\r")).await;
        watcher
            .object_where(|state| state["played"][0]["move"] == cell)
            .await
    };
    let mut pairs = Vec::new();
    for (x, y) in (1..=4).flat_map(|y| (1..=4).map(move |x| (x, y))) {
        let cell = format!("{x},{y}");
        let state = turn(&cell).await;
        if let Some(twin) = seen.insert(
            state["view"]["boards"][0][4 - y][x - 1].to_string(),
            cell.clone(),
        ) && (x % 2 == 1 || twin != format!("{},{y}", x - 1))
        {
            pairs.push(format!("{twin} | {cell}"));
        }
    }
    for pair in pairs {
        turn(&pair).await;
    }
    screen.see("You win!").await;
    for by in ["time", "misses"] {
        assert_eq!(
            column(
                &ana.rows(&format!("top chem-memotest --by {by}")).await,
                "match"
            ),
            json!([id])
        );
    }
    for other in ["--mode solo --size medium", "--by wins"] {
        assert_eq!(
            ana.rows(&format!("top chem-memotest {other}")).await.len(),
            0
        );
    }
    assert_eq!(ana.rows("profile").await[0]["best"][0]["by"], "time");
    for command in [
        "top chem-memotest --mode solo --daily",
        "play chem-memotest --mode solo --vs bot:easy",
        "play chem-memotest --mode solo --odds 50,0,0,0",
    ] {
        assert_eq!(ana.run(command).await.status, Some(2), "{command}");
    }
}

#[tokio::test]
async fn a_race_deals_one_start_places_by_moves_and_counts_nowhere_else() {
    let arcade = Arcade::start(&[]);
    let (ana, tom, guest) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        arcade.guest().await,
    );
    ana.run("race 2048 --seed 1").await.refused(2, "no --seed");
    ana.run("race connect-four")
        .await
        .refused(2, "cannot be raced");
    let (mut sessions, code) = gather([&ana, &tom], "2048 --tile 16").await;
    ana.run("race fifteen").await.refused(1, &code);
    assert!(refusal(&mut sessions[1], "start").await.contains("host"));
    let states = start_race(&mut sessions).await;
    assert_eq!(states[0]["view"], states[1]["view"]);
    let mut late = guest.lines(&format!("enter {code} --json")).await;
    assert_eq!(late.state().await["view"], states[0]["view"]);
    late.answer("resign").await;
    let [host, second] = &mut sessions;
    let last = slide_to_the_end(second).await;
    assert_eq!(last["outcome"]["winner"], 1);
    race_where(host, |race| race["racers"][0]["finished"] == true).await;
    ana.run(&format!("replay {}", last["match"]))
        .await
        .refused(1, "once the race is over");
    tom.run(&format!("watch {}", text(&states[0]["table"])))
        .await
        .refused(1, "once the race is over");
    assert_eq!(
        (
            tom.rows("tables").await.len(),
            tom.run(&format!("replay {}", last["match"])).await.status
        ),
        (0, Some(0))
    );

    // The same moves, and so as few, but later.
    slide_to_the_end(host).await;
    let lines = late.end().await.rows();
    let over = lines.last().unwrap();
    assert_eq!(
        (
            &over["stage"],
            of_racers(over, "finished"),
            of_racers(over, "program")
        ),
        (
            &json!("over"),
            json!([true, true, false]),
            json!([true, true, true])
        )
    );
    assert_eq!(over["racers"][0]["name"], "tom");
    assert_eq!(
        (
            &tom.rows("history").await[0]["place"],
            &guest.rows("history").await[0]["place"]
        ),
        (&json!(1), &json!(3))
    );
    assert!(ana.rows("history tom").await[0]["place"].is_null());
    let export = arcade.admin("scores export").ok();
    assert!(
        export.contains("2048,size=4 race place=1,tom,win"),
        "{export}"
    );
    assert_eq!(
        ana.rows(&format!("replay {}", last["match"]))
            .await
            .pop()
            .unwrap()["view"],
        last["view"]
    );
    assert_eq!(
        (
            tom.rows("top 2048").await.len(),
            tom.rows("profile").await.len()
        ),
        (0, 0)
    );
    let watched = arcade.guest().await.rows(&format!("watch {code}")).await;
    assert_eq!(of_racers(&watched[0], "name"), json!(["tom", "ana"]));
}

#[tokio::test]
async fn memory_and_mastermind_are_dealt_separately_and_a_miss_rests() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let (mut sessions, _) = gather([&ana, &tom], "memory").await;
    let states = start_race(&mut sessions).await;
    let cleared = find_pairs(&mut sessions[0], states[0].clone(), 6).await;
    assert_eq!(
        cleared["view"]["attempts_left"],
        states[0]["view"]["attempts_left"]
    );
    let other = find_pairs(&mut sessions[1], states[1].clone(), 6).await;
    assert_ne!(cleared["view"]["grid"], other["view"]["grid"]);
    at_stage(&mut sessions[0], "over").await;

    let (mut sessions, _) = gather([&ana, &tom], "mastermind").await;
    start_race(&mut sessions).await;
    assert_eq!(sessions[1].answer("1111").await["your_turn"], false);
    assert_eq!(sessions[1].state().await["your_turn"], true);
    sessions[0].send("end\n").await;
    let lines = sessions[1].end().await.rows();
    let [.., last, over] = &lines[..] else {
        panic!()
    };
    assert_eq!(
        (&last["outcome"]["reason"], &over["stage"]),
        (&json!("timeout"), &json!("over"))
    );
}

#[tokio::test]
async fn a_card_hits_the_racer_ahead_and_is_in_their_own_replay() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let (mut sessions, _) = gather([&ana, &tom], "chem-memotest --odds 0,100,0,0").await;
    let states = start_race(&mut sessions).await;
    let [chaser, leader] = &mut sessions;
    find_pairs(leader, states[1].clone(), 1).await;
    assert!(
        refusal(leader, "layout")
            .await
            .contains("you keep the card")
    );
    assert!(refusal(chaser, "toti").await.contains("hold no"));
    assert_eq!(
        chaser.answer("layout").await["view"]["hands"][0]["layout"],
        0
    );
    let hit = leader.object_where(|state| state["hit"].is_object()).await;
    assert_eq!(hit["hit"], json!({"by": "ana", "move": "layout"}));
    chaser.send("end\n").await;
    at_stage(leader, "over").await;
    let replay = ana.rows(&format!("replay {}", hit["match"])).await;
    assert!(
        replay
            .iter()
            .any(|state| state["hit"]["move"] == "layout" && state["view"] == hit["view"])
    );
}

#[tokio::test]
async fn a_dropped_racer_and_a_crash_lose_no_board_place_or_removal() {
    let mut arcade = Arcade::start(&[]);
    let (ana, tom, mei) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        arcade.player("mei").await,
    );
    let (mut sessions, code) = gather([&ana, &tom, &mei], "2048 --tile 16").await;
    let states = start_race(&mut sessions).await;
    let moved = sessions[0].answer(text(&states[0]["legal"][0])).await;
    sessions[0].send("remove MEI\n").await;
    sessions[2].end().await.refused(1, "taken you out");
    slide_to_the_end(&mut sessions[1]).await;
    race_where(&mut sessions[1], |race| {
        race["racers"][0]["finished"] == true
    })
    .await;
    arcade.stop_with(Signal::KILL).await;
    arcade.run();
    arcade
        .player("mei")
        .await
        .run(&format!("enter {code}"))
        .await
        .refused(1, "taken you out");
    let mut back = arcade.player("ana").await.lines("resume --json").await;
    assert_eq!(
        of_racers(&at_stage(&mut back, "running").await, "name"),
        json!(["tom", "ana"])
    );
    assert_eq!(back.state().await["view"], moved["view"]);
    drop(back);

    arcade.rewrite("UPDATE races SET ends = starts + 1").await;
    let over = arcade
        .player("ana")
        .await
        .rows(&format!("watch {code}"))
        .await
        .pop()
        .unwrap();
    assert_eq!(
        (&over["stage"], of_racers(&over, "finished")),
        (&json!("over"), json!([true, false]))
    );
    arcade.admin("delete tom").ok();
    assert_eq!(
        of_racers(
            &arcade
                .player("ana")
                .await
                .rows(&format!("watch {code}"))
                .await[0],
            "name"
        ),
        json!(["ana"])
    );
}

#[tokio::test]
async fn another_racer_starts_when_the_host_has_left_and_one_never_started_lapses() {
    let mut arcade = Arcade::start(&[]);
    let (ana, tom, mei) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        arcade.player("mei").await,
    );
    let ([mut host, mut first, second], code) = gather([&ana, &tom, &mei], "fifteen").await;
    assert_eq!(column(&mei.rows("races").await, "code"), json!([code]));
    host.send("quit\n").await;
    host.end().await.ok();
    race_where(&mut first, |race| {
        of_racers(race, "name") == json!(["tom", "mei"])
    })
    .await;
    let states = start_race(&mut [first, second]).await;
    assert_eq!(states[0]["view"], states[1]["view"]);
    assert!(states[0]["view"]["covered"].is_null());

    let code = mei.rows("race color-iq").await[0]["code"].take();
    arcade
        .rewrite("UPDATE races SET ends = unixepoch() * 1000 WHERE starts IS NULL")
        .await;
    let mei = arcade.player("mei").await;
    assert!(
        mei.run(&format!("watch {}", text(&code)))
            .await
            .ok()
            .contains("cancelled")
    );
    assert_ne!(mei.rows("race color-iq").await[0]["code"], code);
}

#[tokio::test]
async fn a_class_race_is_its_staffs_to_run_and_one_key_away_for_its_pupils_alone() {
    let arcade = Arcade::start(&[]);
    let slips = arcade.roster("name,class\nJosé Peña,5B\nLia Souza,5B\nMia Roth,6A");
    let teacher = arcade.teacher("eva", "5B").await;
    let (jose, lia, mia) = (
        arcade.pupil(&slips[0]).await,
        arcade.pupil(&slips[1]).await,
        arcade.pupil(&slips[2]).await,
    );
    jose.run("race 2048 --class 5B")
        .await
        .refused(1, "a teacher");
    let mut projector = teacher
        .screen("race 2048 --tile 8 --class 5B --watch")
        .await;
    let screen = projector.see("enter ").await;
    let code = &screen.split("enter ").nth(1).unwrap()[..5];
    mia.run(&format!("enter {code}"))
        .await
        .refused(1, "pupils of its class");
    jose.run(&format!("enter {code} --json"))
        .await
        .refused(1, "for people");
    assert_eq!(mia.rows("races").await.len(), 0);
    let mut first = jose.screen("").await;
    first.see("[r]").await;
    first.press("r", "Waiting for the host").await;
    let mut second = lia.lines(&format!("enter {code}")).await;
    second.send("start\n").await;
    second.expect("Only the race's host").await;
    projector.see("2 at the start").await;
    projector.press("\r", "Starts in").await;
    let board = first.see("Place 1 of 2").await;
    assert!(!board.contains("4:5") && !board.contains("5:00"), "{board}");
    second.expect("Type help").await;

    // A program gets no seat by way of another table either.

    jose.run("resume --json").await.refused(1, "for people");
    let sql = "SELECT coalesce(max(code), '') FROM matches WHERE board = 0";
    let table = eventually("the match is stored", async || {
        Some(arcade.stored::<String>(sql)).filter(|code| !code.is_empty())
    })
    .await;
    let mut other = jose.lines("play fifteen --json").await;
    assert!(
        refusal(&mut other, &format!("join {table}"))
            .await
            .contains("part of a race")
    );
    let mut staff = teacher
        .lines(&format!("watch {} --json", text(&slips[1]["name"])))
        .await;
    staff.state().await;
    second.send(&"left\ndown\nright\ndown\n".repeat(8)).await;
    second.expect("You reached the finish!").await;
    let lanes = projector.see("1 at the finish").await;
    assert!(
        !lanes.contains(text(&slips[0]["name"])) && !lanes.contains("Souza"),
        "{lanes}"
    );
    projector.press("x", "for everyone?").await;
    let podium = projector.press("y", "race again").await;
    assert!(
        podium.contains(text(&slips[1]["name"])) && !podium.contains(text(&slips[0]["name"])),
        "{podium}"
    );
    first.see("Place 2 of 2 · 0%").await;
    second.end().await.ok();
    projector.press("r", "1 at the start").await;
    first.see("Waiting for the host").await;
}

#[tokio::test]
async fn friends_race_from_the_lobby_and_one_key_runs_it_again_under_the_old_code_too() {
    let mut arcade = Arcade::start(&[]);
    let mut host = arcade.guest().await.screen("").await;
    host.click("Fifteen").await;
    host.click("Host a race").await;
    host.see("New race").await;
    host.press("\r", "a race needs two").await;
    let mut friend = arcade.guest().await.screen("").await;
    friend.see("[r]").await;
    friend.send("r").await;
    host.see("Press Enter").await;
    host.press("\r", "Place 1 of 2").await;
    friend.see("Place 2 of 2").await;
    friend.press("q", "back to your board").await;
    friend.press("\r", "q lanes").await;
    for racer in [&mut host, &mut friend] {
        racer.press("x", "Give up?").await;
        racer.send("y").await;
    }
    host.see("race again").await;
    host.send("r").await;
    for racer in [&mut host, &mut friend] {
        racer.see("q lanes").await;
        racer.see("Go!").await;
    }
    let old: String = arcade.stored("SELECT code FROM races WHERE over");
    arcade.restart().await;
    arcade
        .guest()
        .await
        .screen(&format!("enter {old}"))
        .await
        .see("Place 3 of 3")
        .await;
}

#[tokio::test]
async fn in_a_classs_race_no_other_game_gives_its_answers_and_only_staff_learn_who_is_last() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ben,
        anas_name,
        ..
    } = school(&["games=[]"]).await;
    let set = eva
        .rows("admin homework set 5B quiz --deck letters --due monday")
        .await;
    let mut on_the_side = ben.lines("play quiz --deck letters").await;
    on_the_side.expect("Type help").await;
    let ([mut host], code) = gather([&eva], "quiz --deck letters --class 5B --watch").await;
    let mut racers = Vec::new();
    for pupil in [&ben, &ana] {
        let mut racer = pupil.lines(&format!("enter {code}")).await;
        racer.expect("Waiting for the host").await;
        racers.push(racer);
    }
    host.send("start\n").await;
    for racer in &mut racers {
        racer.expect("Type help").await;
    }
    for command in [
        "play quiz --deck letters",
        "play chem-memotest --deck letters --mode solo",
        &format!("homework {}", text(&set[0]["code"])),
    ] {
        ana.run(command).await.refused(1, "Finish your race");
    }
    on_the_side.send("1\n").await;
    on_the_side.end().await.refused(1, "Finish your race");
    assert_eq!(of_racers(&ben.rows("races").await[0], "rank"), json!([1]));
    host.send("end\n").await;
    assert_eq!(
        of_racers(&at_stage(&mut host, "over").await, "rank"),
        json!([1, 2])
    );
    assert!(
        !racers[0]
            .end()
            .await
            .ok()
            .rsplit("Type help")
            .next()
            .unwrap()
            .contains(&anas_name)
    );
    assert!(racers[1].end().await.ok().contains("Place 2 of 2"));
    ana.run("play quiz --deck letters").await.ok();
}

#[tokio::test]
async fn a_muted_pupil_writes_no_name_and_no_challenge_reaches_the_projector() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ben,
        anas_name,
        ..
    } = school(&[]).await;
    eva.run(&format!("admin mute {anas_name}")).await.ok();
    let said = ana
        .feed(
            "play connect-four --vs local --names rude,words",
            "names eva,smells\nboard\n",
        )
        .await
        .ok();
    assert!(
        said.contains("muted") && !said.contains("rude") && !said.contains("smells"),
        "{said}"
    );
    let mut settings = ana.screen("").await;
    settings.press("5", "Change my name").await;
    settings.click("Change my name").await;
    settings.see("Name").await;
    settings.press("x\r", "muted").await;

    let mut projector = eva.screen("race 2048 --class 5B --watch").await;
    projector.see("enter ").await;
    let mut challenge = ben.lines("play connect-four --vs eva").await;
    challenge.expect("Waiting for eva").await;
    assert!(!projector.press("p", "Paused").await.contains("challenges"));
    projector.press("q", "challenges you").await;
}

#[tokio::test]
async fn a_classs_code_leads_a_pupil_to_its_race_from_the_watch_tab_and_a_guest_to_signing_in() {
    let School {
        arcade, eva, ana, ..
    } = school(&[]).await;
    let (_host, code) = gather([&eva], "2048 --class 5B --watch").await;
    let mut pupil = ana.screen("tables").await;
    pupil.click("by its code").await;
    pupil.press(&format!("{code}\r"), "1 at the start").await;
    arcade
        .guest()
        .await
        .screen(&format!("join {code}"))
        .await
        .see("on the slip")
        .await;
}
