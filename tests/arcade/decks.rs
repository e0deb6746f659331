//! Decks, Quiz, the report of what a class misses, and who may see any of it.

use crate::support::*;

const GAMES: &str = r#"games=["chem-memotest", "quiz"]"#;

async fn quiz(client: &Client, missed: &str) -> Value {
    let mut session = client.lines("play quiz --deck letters --json").await;
    let state = answer_all(&mut session, missed).await;
    session.end().await.ok();
    state
}

async fn own_decks(client: &Client) -> Value {
    let mut rows = client.rows("decks").await;
    rows.truncate(rows.len() - 5);
    json!(rows)
}

#[tokio::test]
async fn a_classs_deck_is_for_that_class_and_only_an_admins_is_for_everybody() {
    let School {
        arcade,
        eva,
        max,
        ana,
        tom,
        ..
    } = school(&[GAMES]).await;
    assert_eq!(
        column(&tom.rows("decks").await, "name"),
        json!(["first-20", "first-36", "elements", "families", "ions"])
    );
    assert_eq!(
        own_decks(&ana).await,
        json!([{"name": "letters", "items": 8, "class": "5B"}])
    );
    for outsider in [&tom, &max, &arcade.guest().await] {
        for command in ["play quiz", "play chem-memotest --mode solo", "race quiz"] {
            outsider
                .run(&format!("{command} --deck letters"))
                .await
                .refused(1, "no deck");
        }
    }
    for command in ["export letters", "remove letters"] {
        max.run(&format!("admin deck {command}"))
            .await
            .refused(1, "no deck");
    }
    max.feed("admin deck import x - --class 5B", LETTERS)
        .await
        .refused(1, "5B");
    eva.feed("admin deck import Ions -", LETTERS)
        .await
        .refused(1, "built-in");
    ana.feed("admin deck import x -", LETTERS)
        .await
        .refused(1, "");

    max.feed("admin deck import Letters -", "x,1\ny,2")
        .await
        .ok();
    tom.run("play quiz --deck letters")
        .await
        .refused(2, "four different answers");
    tom.run("play chem-memotest --deck letters")
        .await
        .refused(2, "eight items");
    arcade.admin("deck remove letters").refused(1, "5B, 6A");
    arcade.admin("deck remove letters --class 6A").ok();

    std::fs::write(arcade.path("all.csv"), LETTERS).unwrap();
    arcade.admin("deck import abc all.csv --dry-run").ok();
    assert_eq!(own_decks(&tom).await, json!([]));
    arcade.admin("deck import abc all.csv").ok();
    assert_eq!(
        own_decks(&tom).await,
        json!([{"name": "abc", "items": 8, "class": null}])
    );
    eva.run("admin deck remove abc")
        .await
        .refused(1, "only an admin");
    assert!(
        arcade
            .admin("log")
            .ok()
            .contains("deck save letters --class 5B")
    );
}

#[tokio::test]
async fn a_workbook_is_read_and_a_bad_file_changes_nothing() {
    let School { arcade, eva, .. } = school(&[GAMES]).await;
    let before = eva.run("admin deck export letters").await.ok();
    eva.feed("admin deck import letters -", "A,a\nA,b")
        .await
        .refused(1, "Row 2");
    assert_eq!(eva.run("admin deck export letters").await.ok(), before);
    std::fs::copy("tests/samples/deck.xlsx", arcade.path("deck.xlsx")).unwrap();
    assert!(
        arcade
            .admin("deck import mixed deck.xlsx")
            .ok()
            .contains("are headings")
    );
    arcade.admin("deck export mixed out.csv").ok();
    assert_eq!(
        std::fs::read_to_string(arcade.path("out.csv")).unwrap(),
        "\u{feff}term,answer\r\nSO₄²⁻,sulfate\r\n7×8,56\r\n'=1+1,水\r\n'tis,it is\r\n"
    );
}

#[tokio::test]
async fn editing_or_removing_a_deck_changes_no_stored_match() {
    let School {
        mut arcade,
        eva,
        ana,
        ..
    } = school(&[GAMES]).await;
    let replay = format!("replay {}", quiz(&ana, "").await["match"]);
    let before = eva.rows(&replay).await;
    let mut paused = eva.lines("play quiz --deck letters --json").await;
    let view = paused.state().await["view"].clone();
    paused.send("quit\n").await;
    paused.end().await.ok();
    eva.feed("admin deck import letters -", "w,1\nx,2\ny,3\nz,4")
        .await
        .ok();
    eva.run("admin deck remove letters").await.ok();
    arcade.restart().await;
    let eva = arcade.player("eva").await;
    assert_eq!(eva.rows(&replay).await, before);
    assert_eq!(eva.rows("resume").await[0]["view"], view);
    assert_eq!(arcade.stored::<u32>("SELECT count(*) FROM decks"), 1);
}

#[tokio::test]
async fn a_built_in_deck_is_in_the_players_language_and_is_ranked() {
    let arcade = Arcade::start(&[GAMES]);
    let ana = arcade.player("ana").await;
    let mut choices = Vec::new();
    for lang in ["en", "pt"] {
        choices.push(
            ana.rows(&format!(
                "play quiz --seed 1 --questions 20 --ask answers --lang {lang}"
            ))
            .await[0]["view"]
                .clone(),
        );
    }
    assert_eq!(choices[0]["choices"], choices[1]["choices"]);
    assert_ne!(choices[0]["prompt"], choices[1]["prompt"]);

    let deck = arcade.admin("deck export first-20 --json").rows();
    let mut lines = ana.lines("play quiz").await;
    for number in 1..=10 {
        lines.expect(&format!("Question {number} of 10: ")).await;
        let question = lines.expect("Your turn").await;
        let item = deck
            .iter()
            .find(|item| item["term"] == question.lines().next().unwrap())
            .unwrap();
        let choice = question
            .lines()
            .find_map(|line| line.strip_suffix(&format!(") {}", text(&item["answer"]))))
            .unwrap();
        lines.send(&format!("{choice}\n")).await;
    }
    lines.expect("Your best: 10").await;
    assert_eq!(column(&ana.rows("top quiz").await, "value"), json!([10]));
    assert_eq!(ana.rows("top quiz --deck ions").await.len(), 0);
    ana.run("daily quiz").await.refused(2, "daily");
}

#[tokio::test]
async fn the_report_counts_first_tries_even_of_a_quiz_that_was_left() {
    let School {
        arcade,
        eva,
        max,
        ana,
        ben,
        anas_name,
        ..
    } = school(&[GAMES]).await;
    let (state, _) = tokio::join!(quiz(&ana, "CF"), quiz(&ben, "C"));
    assert_eq!(state["outcome"]["scores"], json!([6]));
    let rows = eva.rows("admin class report 5B --deck LETTERS").await;
    assert_eq!(
        (column(&rows[..3], "term"), column(&rows[..3], "missed")),
        (json!(["C", "F", "A"]), json!([2, 1, 0]))
    );
    assert_eq!(column(&rows, "asked"), json!(vec![2; 8]));
    let missed = state["view"]["missed"]
        .as_array()
        .unwrap()
        .iter()
        .find(|missed| missed["prompt"] == "F")
        .unwrap();
    assert_eq!(
        (&rows[1]["confused_with"], &rows[2]["confused_with"]),
        (&missed["chosen"], &Value::Null)
    );
    assert_eq!(
        eva.rows(&format!(
            "admin class report 5B --pupil {anas_name} --period day"
        ))
        .await[0]["asked"],
        1
    );
    max.run("admin class report 5B").await.refused(1, "5B");
    eva.run("admin class report 5B --deck nothing")
        .await
        .refused(1, "no deck");

    ben.feed("play quiz --deck ions", "1\nquit\n").await.ok();
    eventually("the try is stored", async || {
        (eva.rows("admin class report 5B --deck ions").await.len() == 1).then_some(())
    })
    .await;

    arcade.admin(&format!("delete {anas_name}")).ok();
    assert_eq!(
        column(
            &eva.rows("admin class report 5B --deck letters").await,
            "asked"
        ),
        json!(vec![1; 8])
    );
    arcade.admin("class remove 5B").ok();
    assert_eq!(
        arcade
            .stored::<u32>("SELECT (SELECT count(*) FROM decks) + (SELECT count(*) FROM matches)"),
        0
    );
}

#[tokio::test]
async fn only_a_pupil_and_their_staff_see_what_they_get_wrong() {
    let School {
        arcade,
        eva,
        max,
        ana,
        ben,
        tom,
        anas_name,
        ..
    } = school(&[GAMES]).await;
    let finished = quiz(&ana, "A").await["match"].clone();
    let mut live = ana.lines("play quiz --json").await;
    let table = text(&live.state().await["table"]).to_owned();
    for other in [&ben, &max] {
        for command in [
            format!("replay {finished}"),
            format!("watch {table}"),
            format!("watch {anas_name}"),
        ] {
            other.run(&command).await.refused(1, "private");
        }
        for command in [
            "tables".into(),
            format!("history {anas_name}"),
            format!("profile {anas_name}"),
        ] {
            assert_eq!(other.rows(&command).await.len(), 0, "{command}");
        }
    }
    let tv = ben.lines("tv --json").await.state().await;
    assert_ne!(tv["game"], "quiz");
    for own in [&ana, &eva] {
        own.run(&format!("replay {finished}")).await.ok();
        assert_eq!(own.rows(&format!("history {anas_name}")).await.len(), 1);
        assert_eq!(
            own.rows(&format!("profile {anas_name}")).await[0]["losses"],
            1
        );
    }
    assert_eq!(
        eva.lines(&format!("watch {table} --json"))
            .await
            .state()
            .await["game"],
        "quiz"
    );

    let mut host = ana.lines("play chem-memotest --deck letters --json").await;
    let code = text(&host.object().await["table"]).to_owned();
    tom.run(&format!("join {code}"))
        .await
        .refused(1, "class alone");
    let mut rival = ben.lines("play chem-memotest --deck letters --json").await;
    let duel = rival.state().await["match"].clone();
    let tile = rival.answer("1,1").await["view"]["boards"].to_string();
    assert!(
        LETTERS
            .split([',', '\n'])
            .any(|side| tile.contains(&format!("{side:?}"))),
        "{tile}"
    );
    host.answer("1,1").await;
    host.send("resign\n").await;
    rival.end().await.ok();
    tom.run(&format!("replay {duel}"))
        .await
        .refused(1, "private");
    assert_eq!(tom.rows(&format!("profile {anas_name}")).await.len(), 0);
    assert_eq!(
        column(&ben.rows(&format!("history {anas_name}")).await, "match"),
        json!([duel])
    );
    arcade.admin(&format!("delete {anas_name}")).ok();
    assert_eq!(ben.rows("history").await.len(), 0);
}

#[tokio::test]
async fn a_race_is_placed_by_score_and_its_projector_shows_the_hardest_items() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ben,
        tom,
        ..
    } = school(&[GAMES]).await;
    let mut projector = eva
        .screen("race quiz --deck letters --class 5B --programs --watch")
        .await;
    projector.see("Join").await;
    let code = text(&ana.rows("races").await[0]["code"]).to_owned();
    tom.run(&format!("watch {code}"))
        .await
        .refused(1, "class alone");
    let mut first = ana.lines(&format!("enter {code} --json")).await;
    let mut second = ben.lines(&format!("enter {code} --json")).await;
    projector.see("Press Enter").await;
    projector.send("\r").await;
    let hasty = answer_all(&mut first, "DG").await;
    let careful = answer_all(&mut second, "D").await;
    let over = first.object_where(|race| race["stage"] == "over").await;
    assert_eq!(
        (&over["racers"][0]["name"], &over["racers"][0]["score"]),
        (&careful["players"][0], &json!(7))
    );
    assert!(over["hardest"].is_null());
    projector.see("missed 2 of 2").await;
    assert!(projector.see("G → g").await.contains("D → d"));
    ben.run(&format!("replay {}", hasty["match"]))
        .await
        .refused(1, "private");
}

#[tokio::test]
async fn a_contest_is_played_on_the_deck_as_it_was_and_stays_private_when_over() {
    let School {
        arcade,
        eva,
        ana,
        ben,
        ..
    } = school(&[GAMES]).await;
    arcade
        .admin("tournament create quiz --deck letters --minutes 5")
        .refused(1, "no deck");
    let code =
        arcade.tournament("quiz --deck letters --questions 2 --minutes 5 --class 5B --programs");
    eva.run("admin deck remove letters").await.ok();
    arcade.admin(&format!("tournament start {code}")).ok();
    let mut session = ana.lines(&format!("enter {code} --json")).await;
    let state = answer_all(&mut session, "").await;
    arcade.admin(&format!("tournament end {code}")).ok();
    arcade
        .guest()
        .await
        .run(&format!("watch {code}"))
        .await
        .refused(1, "class alone");
    assert_eq!(
        session
            .object_where(|object| object["stage"] == "over")
            .await["standings"][0]["value"],
        2
    );
    ben.run(&format!("replay {}", state["match"]))
        .await
        .refused(1, "private");
}

/// The number of the choice on a screen that is, or is not, the answer to the prompt.
async fn choice_on(screen: &mut Session, heading: &str, rightly: bool) -> (char, String) {
    screen.see(heading).await;
    screen
        .until("four choices", |screen| {
            let text = screen.text();
            let words = Vec::from_iter(
                text.lines()
                    .flat_map(|line| {
                        line.get(..line.char_indices().nth(53).map_or(line.len(), |(at, _)| at))
                    })
                    .flat_map(str::split_whitespace),
            );
            let prompt = words
                .iter()
                .find(|word| word.len() == 1 && ("A"..="H").contains(*word))?;
            let choices = Vec::from_iter(words.windows(2).filter(|pair| {
                ("[1]"..="[4]").contains(&pair[0])
                    && pair[1].len() == 1
                    && ("a"..="h").contains(&pair[1])
            }));
            let choice = choices
                .iter()
                .find(|pair| pair[1].eq_ignore_ascii_case(prompt) == rightly)?;
            (choices.len() == 4)
                .then(|| (prompt.chars().next().unwrap(), choice[0][1..2].to_owned()))
        })
        .await
}

#[tokio::test]
async fn on_a_screen_no_key_answers_an_unseen_question_and_one_key_practises_the_misses() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ..
    } = school(&[GAMES]).await;
    let mut screen = ana.screen("play quiz --deck letters --questions 2").await;
    screen.see("Press any key").await;
    screen.send("1").await;
    let (missed, wrong) = choice_on(&mut screen, "Question 1 of 2", false).await;
    screen.press(&wrong.repeat(3), "Not that one").await;
    for heading in ["Question 2 of 2", "One more try"] {
        let (_, right) = choice_on(&mut screen, heading, true).await;
        screen.send(&right).await;
    }
    screen.see("Practise my misses").await;
    assert!(
        screen
            .see("1 of 2 right")
            .await
            .contains(&format!("{missed} → {}", missed.to_lowercase()))
    );
    screen.send("p").await;
    let (asked, right) = choice_on(&mut screen, "Question 1 of 1", true).await;
    assert_eq!(asked, missed);
    screen.press(&right, "Nothing missed").await;
    screen.see("Play again").await;
    assert_eq!(
        column(&eva.rows("admin class report 5B").await, "asked"),
        json!([1, 1])
    );

    eva.feed("admin deck import letters -", "w,1\nx,2\ny,3\nz,four")
        .await
        .ok();
    screen.press("r", "four").await;
}

#[tokio::test]
async fn a_teacher_makes_corrects_and_shares_decks_and_sees_the_misses_without_a_shell() {
    let School {
        arcade,
        eva,
        ana,
        tom,
        ..
    } = school(&[GAMES]).await;
    arcade.admin("grant eva teacher --class 6A").ok();
    let export = async |name: &str| {
        json!(Vec::from_iter(
            eva.rows(&format!("admin deck export {name} --class 5B"))
                .await
                .iter()
                .map(|row| format!("{}={}", text(&row["term"]), text(&row["answer"])))
        ))
    };
    let mut page = eva.screen("class 5B").await;
    page.click("Decks").await;
    page.click("paste a list").await;
    page.see("Its name").await;
    page.press("big\r", "Paste them now").await;
    page.press("\x1b[200~a\t1\ra\t2\x1b[201~", "Row 2").await;
    let long = String::from_iter((0..1000).map(|n| format!("{n:060}\t{n:水>60}\r")));
    page.press(&format!("\x1b[200~{long}\x1b[201~"), "Saved: 1,000 items")
        .await;
    page.send("\r").await;
    page.see_no("Saved").await;

    page.click("type it").await;
    page.see("Its name").await;
    page.press("LETTERS\r", "already has").await;
    page.press("\x15verbs\r", "Saved so far: 0").await;
    page.press("ir\rgo\rver\rsea\r", "Saved so far: 2").await;
    page.press("\x1b", "Quiz needs a deck").await;
    page.send("\r").await;
    page.see_no("Quiz needs a deck").await;
    page.click("sea").await;
    page.see("Correct the item").await;
    page.press("\r\x7fe\r", "ver → see").await;
    assert_eq!(export("verbs").await, json!(["ir=go", "ver=see"]));
    page.press(&format!("{LEFT}\r"), "Share with").await;
    page.click("Share with").await;
    page.see("Which class").await;
    page.press("\r", "now has a copy").await;
    assert_eq!(
        own_decks(&tom).await,
        json!([{"name": "verbs", "items": 2, "class": "6A"}])
    );
    page.send("\r").await;
    page.see_no("now has a copy").await;

    page.click("tick elements").await;
    page.see("Its name").await;
    page.press("gases\r", "Hydrogen").await;
    page.press(&format!(" {RIGHT}f"), "Ticked: 8").await;
    page.press("\r", "Oganesson").await;
    assert_eq!(
        eva.rows("admin deck export gases --lang es").await[0]["answer"],
        "Hidrógeno"
    );

    quiz(&ana, "E").await;
    page.send("q").await;
    page.click("What they miss").await;
    assert!(page.see("E → e").await.contains("1/1"));
    page.press(RIGHT, "◄ Ana ►").await;
    page.press("m", "Review 20").await;
    let name = own_decks(&ana)
        .await
        .as_array()
        .unwrap()
        .iter()
        .find_map(|deck| {
            text(&deck["name"])
                .strip_prefix("Review ")
                .map(String::from)
        })
        .unwrap();
    assert_eq!(export(&format!("'Review {name}'")).await[0], "E=e");
}
