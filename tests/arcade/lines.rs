//! The typed front end: line play, JSON, reports and languages.

use crate::support::*;

#[tokio::test]
async fn a_file_of_moves_can_be_piped_in_with_any_line_ends() {
    let arcade = Arcade::start(&[]);
    let (mut ana, mut tom, _) = seat_two(
        &arcade.player("ana").await,
        &arcade.player("tom").await,
        "connect-four",
    )
    .await;
    ana.send("7\r7\r\n7\n7").await;
    ana.channel.eof().await.unwrap();
    tom.send("1\n1\n1\n").await;
    let text = ana.end().await.ok();
    assert!(
        text.contains("tom dropped in column 1, row 3.")
            && text.contains("You win!")
            && !text.contains('\x1b'),
        "{text}"
    );
    tom.expect("ana wins.").await;
    tom.send("row 1\ncolumn 7\nSALIR\n").await;
    tom.expect("O, empty, empty, empty, empty, empty, X\n")
        .await;
    tom.expect("X, X, X, X, empty, empty\n").await;
    tom.end().await.ok();
}

#[tokio::test]
async fn each_json_move_gets_one_error_or_one_reply() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs friend --seat 1 --from 444444 --clock off --json")
        .await;
    let waiting = ana.object().await;
    let code = waiting["table"].as_str().unwrap().to_lowercase();
    let mut tom = arcade
        .player("tom")
        .await
        .lines(&format!("join {code} --json"))
        .await;
    let mut first = ana.object().await;
    let mut mei = arcade
        .guest()
        .await
        .lines(&format!("watch {code} --json"))
        .await;
    assert_eq!(mei.state().await["seat"], Value::Null);
    assert_eq!(
        (waiting["type"].clone(), first["table"].take()),
        (json!("waiting"), waiting["table"].clone())
    );
    insta::assert_snapshot!(first.to_string());

    assert_eq!(
        ana.answer("4").await,
        json!({"type": "error", "code": "illegal_move", "message": "Column 4 is full."})
    );
    let reply = ana.answer("1").await;
    assert_eq!(
        [&reply["played"], &reply["your_turn"], &reply["legal"]],
        [
            &json!([{"seat": 1, "move": "1"}]),
            &json!(false),
            &json!([])
        ]
    );
    tom.answer("2").await;
    let reply = tom.answer("resign").await;
    assert_eq!(
        reply["outcome"],
        json!({"winner": 1, "reason": "resigned", "scores": [0, 0]})
    );
    for (mut session, states) in [(ana, 4), (tom, 4), (mei, 4)] {
        assert_eq!(
            session
                .end()
                .await
                .rows()
                .iter()
                .filter(|object| object["type"] == "state")
                .count(),
            states
        );
    }
}

#[tokio::test]
async fn quitting_keeps_the_game_and_a_seed_repeats_it() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let play = async |moves| {
        ana.feed("play 2048 --seed 7 --json", moves)
            .await
            .rows()
            .pop()
            .unwrap()
    };
    let left_off = play("left\nabajo\nDIREITA\nquit\n").await;
    let resumed = &ana.rows("resume").await[0];
    assert_eq!(
        (&resumed["view"], &resumed["match"]),
        (&left_off["view"], &left_off["match"])
    );
    assert_eq!(play("left\ndown\nright\n").await["view"], left_off["view"]);
    eventually("the first game was ended", async || {
        ana.rows("history").await.pop()
    })
    .await;
}

#[tokio::test]
async fn a_guests_program_gets_the_secret_that_resumes_its_solo_game() {
    let arcade = Arcade::start(&[]);
    let first = arcade
        .guest()
        .await
        .feed("play mastermind --json", "1123\n")
        .await
        .rows();
    let resume = format!("resume {}", text(&first[0]["guest_code"]));
    let resumed = arcade.guest().await.rows(&resume).await;
    assert_eq!(resumed[0]["view"]["guesses"][0]["guess"], "1123");
}

#[tokio::test]
async fn a_move_typed_before_a_rival_has_come_is_said_to_wait() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade
        .player("ana")
        .await
        .screen("play connect-four --seat 1 --plain")
        .await;
    ana.press("3\r", "That move waits").await;
    let mut tom = arcade
        .player("tom")
        .await
        .lines("play connect-four --seat 2")
        .await;
    tom.expect("ana dropped in column 3").await;
}

#[tokio::test]
async fn practice_enters_history_and_no_leaderboard() {
    let arcade = Arcade::start(&[]);
    let (ana, moves) = (
        arcade.player("ana").await,
        "left\ndown\nright\nup\n".repeat(5) + "resign\n",
    );
    ana.feed("play 2048 --seed 1", &moves).await.ok();
    ana.feed("play 2048 --json", &moves).await.ok();
    ana.feed("play 2048", "left\ndown\n").await.ok();
    ana.run("resume --json").await.ok();
    ana.feed("resume", &moves).await.ok();
    beat(&ana, &arcade.guest().await).await;
    beat(&ana, &ana).await;
    assert_eq!(
        column(&ana.rows("history").await, "practice"),
        json!([true; 5].to_vec())
    );
    assert_eq!(
        [
            ana.rows("top 2048").await.len(),
            ana.rows("top connect-four").await.len()
        ],
        [0, 0]
    );
}

#[tokio::test]
async fn each_player_stands_once_on_each_variants_board_with_their_best() {
    let arcade = Arcade::start(&[]);
    let (ana, guest) = (arcade.player("ana").await, arcade.guest().await);
    let best = score_in_2048(&ana).await.max(score_in_2048(&ana).await);
    let guests = score_in_2048(&guest).await;
    for period in ["day", "week", "all"] {
        assert_eq!(
            column(
                &ana.rows(&format!("top 2048 --period {period}")).await,
                "value"
            ),
            json!([best.max(guests), best.min(guests)])
        );
    }
    assert!(ana.run("top 2048").await.ok().contains("(guest)"));
    assert_eq!(ana.rows("top 2048 --size 5").await.len(), 0);
}

#[tokio::test]
async fn bad_input_gets_one_sentence_and_its_exit_status() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    assert!(ana.run("").await.ok().contains("play GAME"));
    ana.run("hstory")
        .await
        .refused(2, "Did you mean \"history\"?");
    ana.run("play 2048 --size 7 --lang es")
        .await
        .refused(2, "elige entre 3, 4, 5, 6");
    ana.run("play chem-memotest --odds 50,50,1,0")
        .await
        .refused(2, "more than 100");
    ana.run("play connect-four --from 1212121")
        .await
        .refused(2, "unfinished");
    ana.run("join ZZZZ --json")
        .await
        .refused(1, r#""code":"not_found""#);
    for (command, words) in [
        ("resume", "unfinished"),
        ("watch nobody", "no table or player"),
        ("replay 99", "no finished match 99"),
        ("history nobody", "no player"),
    ] {
        ana.run(command).await.refused(1, words);
    }
    ana.screen("join ZZZZ")
        .await
        .end()
        .await
        .refused(1, "no table with the code ZZZZ");
    assert_eq!(
        [
            ana.rows("history").await.len(),
            ana.rows("tables").await.len(),
            ana.rows("games").await.len()
        ],
        [0, 0, 8]
    );
}

#[tokio::test]
async fn the_language_comes_from_the_flag_the_account_the_client_and_the_host() {
    let arcade = Arcade::start(&["language=es"]);
    let ana = arcade.player("ana").await;
    let greeting = async |command, variables: &[_]| {
        ana.open(command, None, variables)
            .await
            .unwrap()
            .expect("ana")
            .await
    };
    let brazilian = [("LANG", "pt_BR.UTF-8")];
    assert_eq!(greeting("whoami", &[]).await, "Eres ");
    assert_eq!(greeting("whoami", &brazilian).await, "Você é ");
    ana.screen("").await.press("5h", "Language").await;
    eventually("the setting is kept", async || {
        (greeting("whoami", &brazilian).await == "You are ").then_some(())
    })
    .await;
    assert_eq!(greeting("whoami --lang es", &brazilian).await, "Eres ");
}

#[tokio::test]
async fn a_plain_terminal_gets_a_numbered_menu_with_echo_and_correction() {
    let arcade = Arcade::start(&[]);
    let mut menu = arcade
        .guest()
        .await
        .open("", Some(("dumb", 80, 24)), &[])
        .await
        .unwrap();
    menu.expect("15. Keep my games").await;
    menu.send("19\x7f5\rJosé\rgreen panda\rgreen panda\r").await;
    let shown = menu.expect("You are José.").await;
    assert!(
        shown.contains("19\x08 \x085") && shown.contains("Name: José") && !shown.contains("panda"),
        "{shown}"
    );
    menu.send("5\r1\r1234\rquit\r20\r").await;
    assert!(menu.end().await.ok().contains("20. Quit") && !menu.bytes.contains(&0x1b));
    menu.expect("1234: ").await;
}
