//! Each game, won and lost through the real binary, and its screen.

use std::collections::HashMap;

use crate::support::*;

/// Turns tiles with a perfect memory of its own board, until the match ends.
async fn recall(session: &mut Session, board: impl Fn(&Value) -> Value) -> Value {
    let (mut state, mut seen, mut open) = (
        session.state().await,
        HashMap::<String, Value>::new(),
        None::<String>,
    );
    while state["outcome"].is_null() {
        if state["your_turn"] != true {
            state = session.state().await;
            continue;
        }
        let legal: Vec<_> = state["legal"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell.as_str().unwrap().to_owned())
            .collect();
        let twin = |of: &String| {
            legal.iter().find(|cell| {
                *cell != of && seen.contains_key(of) && seen.get(*cell) == seen.get(of)
            })
        };
        let known = open
            .as_ref()
            .map_or_else(|| legal.iter().find_map(twin), twin);
        let cell = known
            .or(legal.iter().find(|cell| !seen.contains_key(*cell)))
            .unwrap_or(&legal[0])
            .clone();
        session.send(&format!("{cell}\n")).await;
        state = session
            .object_where(|object| object["reply"] == true || object["outcome"].is_object())
            .await;
        let (rows, (x, y)) = (board(&state), cell.split_once(',').unwrap());
        seen.insert(
            cell.clone(),
            rows[rows.as_array().unwrap().len() - y.parse::<usize>().unwrap()]
                [x.parse::<usize>().unwrap() - 1]
                .clone(),
        );
        open = open.xor(Some(cell));
    }
    state["outcome"].take()
}

fn own_board(state: &Value) -> Value {
    state["view"]["boards"][state["seat"].as_u64().unwrap() as usize - 1].clone()
}

#[tokio::test]
async fn a_race_has_one_winner_and_its_spectator_and_replay_see_the_same() {
    let arcade = Arcade::start(&[]);
    let (ana, play) = (
        arcade.player("ana").await,
        "play chem-memotest --odds 0,0,0,0 --json",
    );
    let mut first = ana.lines(play).await;
    let code = first.object().await["table"].take();
    let mut spectator = arcade
        .guest()
        .await
        .lines(&format!("watch {code} --json"))
        .await;
    spectator.object().await;
    let mut second = arcade.player("tom").await.lines(play).await;
    let (one, other) = tokio::join!(
        recall(&mut first, own_board),
        recall(&mut second, own_board)
    );
    assert!(
        one == other && one["scores"][one["winner"].as_u64().unwrap() as usize - 1] == 8,
        "{one} {other}"
    );

    let views = |rows: Vec<Value>| {
        column(
            &rows
                .into_iter()
                .filter(|row| row["type"] == "state")
                .collect::<Vec<_>>(),
            "view",
        )
    };
    let (watched, history) = (
        views(spectator.end().await.rows()),
        ana.rows("history").await,
    );
    assert!(
        watched[0]["boards"]
            .to_string()
            .chars()
            .all(|c| "[],null".contains(c)),
        "every tile starts hidden"
    );
    assert_eq!((history.len(), &history[0]["outcome"]), (1, &one));
    assert_eq!(
        views(ana.rows(&format!("replay {}", history[0]["match"])).await),
        watched
    );
}

#[tokio::test]
async fn a_move_during_a_rest_waits_in_lines_and_on_the_screen() {
    let arcade = Arcade::start(&[]);
    let mut typed = arcade
        .player("ana")
        .await
        .lines("play chem-memotest --vs friend --seed 1 --seat 1 --json")
        .await;
    let code = typed.object().await["table"].take();
    let mut screen = arcade
        .player("tom")
        .await
        .screen(&format!("join {code}"))
        .await;
    let missed = typed.answer("1,1 | 2,1").await;
    assert_eq!(
        (&missed["your_turn"], &missed["legal"]),
        (&json!(false), &json!([]))
    );
    typed.send("1,1\n").await;
    let rested = typed.state().await;
    assert_eq!(
        (&rested["your_turn"], &rested["played"], &rested["reply"]),
        (&json!(true), &json!([]), &Value::Null)
    );
    assert_eq!(typed.state().await["played"][0]["move"], "1,1");

    screen.press("\rl\rl\r", "wait…").await;
    typed
        .object_where(|state| state["played"][0] == json!({"seat": 2, "move": "3,4"}))
        .await;
}

#[tokio::test]
async fn a_move_on_the_largest_boards_sends_under_a_kibibyte() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade
        .player("ana")
        .await
        .screen("play chem-memotest --vs local --size long --odds 0,0,0,0 --seed 1")
        .await;
    screen.press("\x1b", "Turn a tile").await;
    screen.see_no("How to play").await;
    for (keys, cell) in [
        ("\r", "1,12"),
        ("l\r", "2,12"),
        ("j\r", "1,11"),
        ("j\r", "1,10"),
    ] {
        let before = screen.bytes.len();
        screen.press(keys, &format!("turned {cell}")).await;
        assert!(
            screen.bytes.len() - before < 1024,
            "{} bytes",
            screen.bytes.len() - before
        );
    }
}

#[tokio::test]
async fn each_game_for_two_is_played_out_against_the_computer_with_a_spectator() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    for play in [
        "connect-four --vs bot:medium",
        "dots-and-boxes --size 4x3",
        "chem-memotest --vs bot:easy --mode turns --odds 0,0,0,0",
    ] {
        let mut player = ana
            .lines(&format!("play {play} --seat 2 --seed 1 --json"))
            .await;
        let table = eventually("it is listed", async || ana.rows("tables").await.pop()).await;
        let mut spectator = arcade
            .guest()
            .await
            .screen(&format!("watch {}", table["table"]))
            .await;
        spectator.see("1 watching").await;
        if play.starts_with("chem") {
            recall(&mut player, own_board).await;
        }
        while !play.starts_with("chem") {
            let state = player
                .object_where(|state| state["your_turn"] == true || state["outcome"].is_object())
                .await;
            let Some(step) = state["legal"][0].as_str() else {
                break;
            };
            player.send(&format!("{step}\n")).await;
        }
        player.end().await.ok();
        spectator
            .until("the result", |session| {
                ["wins.", "a draw"]
                    .iter()
                    .find(|end| session.text().contains(**end))
            })
            .await;
    }
    assert_eq!(
        column(&ana.rows("history").await, "practice"),
        json!([true, true, true])
    );
}

#[tokio::test]
async fn memory_is_won_and_lost() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let won = recall(
        &mut ana.lines("play memory --attempts 20 --json").await,
        |state| state["view"]["grid"].clone(),
    )
    .await;
    assert_eq!(won["winner"], 1);
    let lost = ana
        .feed(
            "play memory --seed 1 --json",
            &("9,9\n(1, 1) (1, 1)\n".to_owned() + &"1,1 2,1\n".repeat(5)),
        )
        .await
        .rows();
    assert_eq!(
        column(&lost[..4], "type"),
        json!(["state", "error", "error", "state"])
    );
    assert_eq!(
        (&lost[3]["view"]["attempts_left"], &lost[7]["outcome"]),
        (
            &json!(4),
            &json!({"winner": null, "reason": "played", "scores": [5]})
        )
    );
}

#[tokio::test]
async fn mastermind_is_won_and_lost_and_its_secret_shows_only_at_the_end() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let lost = ana
        .feed(
            "play mastermind --seed 1 --attempts 2 --json",
            "123\n1239\n1111\naaaa\n",
        )
        .await
        .rows();
    assert_eq!(
        column(&lost, "type"),
        json!(["state", "error", "error", "state", "state"])
    );
    assert!(
        lost[3]["view"]["secret"].is_null()
            && lost[0]["legal"].is_null()
            && lost[4]["outcome"]["winner"].is_null()
    );

    let secret = lost[4]["view"]["secret"].as_str().unwrap();
    let mut screen = ana.screen("play mastermind --seed 1").await;
    screen.press("12\r", "exactly four").await;
    screen
        .press(&format!("\x7f\x7f{secret}\r"), "You win! 1 guess.")
        .await;
    screen.press("r", "Attempts left       15").await;
}

/// The gap's moves that solve a board, found by a greedy search.
fn solve_fifteen(start: Vec<usize>) -> Vec<&'static str> {
    let distance = |tiles: &[usize]| -> usize {
        let away = |(cell, tile): (usize, &usize)| {
            if *tile == 0 {
                0
            } else {
                (cell % 4).abs_diff((tile - 1) % 4) + (cell / 4).abs_diff((tile - 1) / 4)
            }
        };
        tiles.iter().enumerate().map(away).sum()
    };
    let mut queue = std::collections::BTreeSet::from([(0, start.clone(), Vec::new())]);
    let mut seen = std::collections::HashSet::from([start]);
    while let Some((_, tiles, path)) = queue.pop_first() {
        if distance(&tiles) == 0 {
            return path;
        }
        let gap = tiles.iter().position(|tile| *tile == 0).unwrap();
        for (word, possible, step) in [
            ("arriba", gap > 3, -4),
            ("down", gap < 12, 4),
            ("esquerda", gap % 4 > 0, -1),
            ("right", gap % 4 < 3, 1),
        ] {
            let mut next = tiles.clone();
            next.swap(
                gap,
                if possible {
                    gap.wrapping_add_signed(step)
                } else {
                    gap
                },
            );
            if seen.insert(next.clone()) {
                queue.insert((
                    path.len() + 8 * distance(&next),
                    next,
                    [&path[..], &[word]].concat(),
                ));
            }
        }
    }
    panic!("the board cannot be solved");
}

#[tokio::test]
async fn fifteen_won_in_lines_ranks_by_moves_and_not_by_time() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut game = ana.lines("play fifteen").await;
    game.expect("for more.\n").await;
    let board = game.expect("Moves").await;
    let tiles = board
        .lines()
        .take(4)
        .flat_map(|row| row.split_whitespace().skip(1))
        .map(|tile| tile.parse().unwrap_or(0));
    let moves = solve_fifteen(tiles.collect());
    game.send(&(moves.join("\n") + "\n")).await;
    game.expect("You win!").await;
    assert_eq!(ana.rows("top fifteen").await[0]["value"], moves.len());
    assert_eq!(ana.rows("top fifteen --by time").await.len(), 0);
}

#[tokio::test]
async fn color_iq_is_cleared_from_its_target_and_lost_by_running_out() {
    let arcade = Arcade::start(&[]);
    let mut game = arcade
        .player("ana")
        .await
        .lines("play color-iq --json")
        .await;
    let mut state = game.state().await;
    let cells = |grid: &Value| {
        grid.as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_array().unwrap().clone())
            .collect::<Vec<_>>()
    };
    let (target, spot) = (cells(&state["view"]["target"]), |cell: usize| {
        format!("{},{}", cell % 6 + 1, 6 - cell / 6)
    });
    assert!(target.len() == 36 && target[0].as_str().unwrap().len() == 7);
    assert!(
        arcade
            .guest()
            .await
            .lines("watch ana --json")
            .await
            .state()
            .await["view"]["target"]
            .is_null()
    );
    while state["view"]["level"] == 1 {
        let grid = cells(&state["view"]["grid"]);
        let wrong = (0..36).find(|cell| grid[*cell] != target[*cell]).unwrap();
        state = game
            .answer(&format!(
                "{} | {}",
                spot(wrong),
                spot(
                    grid.iter()
                        .position(|color| *color == target[wrong])
                        .unwrap()
                )
            ))
            .await;
    }
    game.send(&"1,1 | 2,1\n".repeat(state["view"]["moves_left"].as_u64().unwrap() as usize))
        .await;
    assert_eq!(game.outcome().await["scores"], json!([1]));
}

#[tokio::test]
async fn the_glimpse_waits_for_a_key_and_then_passes() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade
        .player("ana")
        .await
        .open("play color-iq", Some(("linux", 80, 24)), &[])
        .await
        .unwrap();
    assert!(screen.see("look closely").await.contains("practice"));
    let in_order = |session: &mut Session| {
        session
            .text()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains("31 32 33 34 35 36")
    };
    screen.send("\r").await;
    screen
        .until("the glimpse", |session| in_order(session).then_some(()))
        .await;
    screen
        .until("the shuffle", |session| (!in_order(session)).then_some(()))
        .await;
    screen.send("\x1b[<0;8;3M\x1b[<32;16;3M\x1b[<0;16;3m").await;
    screen.see(" 99 ").await;
    screen.click("Reset").await;
    screen.see("Press again").await;
    screen.click("Reset").await;
    screen.see("look closely").await;
}

#[tokio::test]
async fn the_grid_games_take_the_mouse() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut dots = ana.screen("play dots-and-boxes --vs local --size 3").await;
    dots.click("How to play").await;
    dots.see_no("How to play").await;
    let (x, y) = dots.find("a     ").await;
    // Just off a line; then a dot, a distant one, and its neighbour.
    dots.click_at(x + 7, y + 2).await;
    dots.see("drew a1-b1").await;
    for (dx, dy) in [(0, 1), (32, 17), (32, 9)] {
        dots.click_at(x + dx, y + dy).await;
    }
    dots.see("drew c2-c3").await;
    let mut four = ana.screen("play connect-four --vs local").await;
    four.click("How to play").await;
    let (x, _) = four.find("6     7").await;
    four.click_at(x, 8).await;
    four.see("6, row 1").await;
    let mut memory = ana.screen("play memory --seed 1").await;
    memory.click("How to play").await;
    memory.see_no("How to play").await;
    memory.click_at(8, 16).await;
    memory.click_at(20, 16).await;
    memory.see("Attempts left        4").await;
}

#[tokio::test]
async fn each_game_has_its_screen() {
    let arcade = Arcade::start(&["animations=false"]);
    let games = [
        (
            "connect-four --vs local --from 4453",
            "3",
            "Player 2 to move",
        ),
        ("chem-memotest --vs local --size long", "\rl\r", "Beryllium"),
        ("dots-and-boxes --vs local", "\rj\rh\rk\r", "Boxes: 1"),
        ("2048", "asdasd", "Moves                6"),
        ("mastermind --attempts 30", "1234\r3456\r", "28"),
        ("memory", "\rj\r", "Attempts left        4"),
        ("fifteen", "\x1b", "Press a key"),
        ("color-iq", "\x1b", "look closely"),
    ];
    for (play, keys, ready) in games {
        let mut session = arcade
            .player("ana")
            .await
            .screen(&format!("play {play} --seed 1"))
            .await;
        let screen = session.press(keys, ready).await;
        let code = &screen[screen.find("table ").unwrap() + 6..][..4];
        insta::assert_snapshot!(
            play.split(' ').next().unwrap(),
            screen.replace(code, "CODE")
        );
        session.send("\x03").await;
        session.end().await.ok();
    }
}

#[tokio::test]
async fn where_one_board_fits_a_miss_at_one_keyboard_shows_until_the_next_key() {
    let arcade = Arcade::start(&[]);
    let play = "play chem-memotest --vs local --pairs names --seed 1";
    let mut screen = arcade.player("ana").await.screen(play).await;
    screen.resize(60, 24).await;
    let heading = |screen: &str| screen.lines().any(|row| row.trim() == "○ Player 2");
    assert!(!heading(&screen.press("\rl\r", "Player 2 to move").await));
    screen.send("\r").await;
    screen
        .until("the other board", |screen| {
            heading(&screen.text()).then_some(())
        })
        .await;
}
