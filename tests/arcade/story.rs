//! The arcade's first day, on the full screen.

use crate::support::*;

#[tokio::test]
async fn three_people_meet_play_and_watch_and_it_all_outlasts_a_restart() {
    let mut arcade = Arcade::start(&[]);
    for line in [
        format!("ssh -p {} 127.0.0.1", arcade.port),
        format!("ssh -p {} guest@127.0.0.1", arcade.port),
        "--listen 0.0.0.0".into(),
    ] {
        assert!(arcade.greeting.contains(&line), "{}", arcade.greeting);
    }
    let fingerprint = arcade
        .greeting
        .lines()
        .find(|line| line.contains("SHA256:"))
        .unwrap()
        .to_owned();
    let mut ana = arcade.player("ana").await.screen("").await;
    let mut tom = arcade.player("tom").await.screen("").await;
    let mut mei = arcade.login("mei", Proof::Nothing).await.screen("").await;
    for session in [&mut ana, &mut tom, &mut mei] {
        session.see("3 online  ana  mei  tom").await;
    }

    ana.press("\r\r\r", "Looking for a rival").await;
    tom.see("ana is waiting: Connect Four").await;
    let screen = tom.press("\r\r\r", "· ranked").await;

    let (first, second) = if screen.contains("YOUR TURN") {
        (&mut tom, &mut ana)
    } else {
        (&mut ana, &mut tom)
    };
    mei.click(" - ").await;
    first.see("1 watching").await;
    for row in 1..=3 {
        first.press("1", &format!("1, row {row}")).await;
        second.see("YOUR TURN").await;
        second.press("2", &format!("2, row {row}")).await;
        first.see(&format!("2, row {row}")).await;
    }
    first.press("1", "You win!").await;
    first.see("1662? (+162)").await;
    second.see(" wins.").await;
    mei.see(" wins.").await;
    mei.until("the winning line", |session| {
        let glow = |row| {
            session.terminal.screen().cell(row, 2).unwrap().bgcolor() == vt100::Color::Idx(220)
        };
        [11, 14, 17, 20].into_iter().all(glow).then_some(())
    })
    .await;

    tom.press("q", "TOGETHER").await;
    tom.press("3lll", "2048 · Score").await;
    ana.press("qjjj\r", "Best · Easy 4×4").await;
    ana.press(
        &format!("\r{}", [LEFT, DOWN, RIGHT, UP].concat().repeat(6)),
        "Moves",
    )
    .await;
    ana.give_up().await;
    ana.see("(#1)").await;
    tom.see("1 ana").await;
    ana.press(&format!("r{LEFT}{DOWN}{RIGHT}{UP}?"), "Make 2048 to win")
        .await;
    let board = |screen: String| {
        screen
            .lines()
            .map(|row| {
                row.chars()
                    .take(46)
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
            })
            .skip(1)
            .take(20)
            .collect::<Vec<_>>()
    };
    ana.send("q").await;
    ana.see_no("Make 2048 to win").await;
    let unfinished = board(ana.see("Moves").await);

    arcade.restart().await;
    for session in [&mut ana, &mut tom, &mut mei] {
        assert!(session.end().await.text.contains("Your game is saved") && session.restored());
    }
    assert!(arcade.greeting.contains(&fingerprint));
    let ana = arcade.player("ana").await;
    assert_eq!(
        column(&ana.rows("history").await, "game"),
        json!(["2048", "connect-four"])
    );
    assert_eq!(column(&ana.rows("top 2048").await, "name"), json!(["ana"]));
    assert_eq!(ana.rows("top connect-four --by wins").await[0]["value"], 1);
    let mut back = ana.screen("").await;
    back.see("Go on: 2048").await;
    assert_eq!(board(back.press("c", "Moves").await), unfinished);
}

#[tokio::test]
async fn two_at_one_keyboard_are_named_renamed_and_kept_in_history() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut table = ana.screen("play connect-four --vs local --names A,B").await;
    table.press("12", "A to move").await;
    table.press("n\x15Inês,João\r", "Inês to move").await;
    table.press("12121", "Inês wins.").await;
    table.press("r", "João to move").await;
    table.press("q4\r", "Inês beat João").await;
    assert_eq!(
        ana.rows("history").await[0]["players"],
        json!(["Inês", "João"])
    );
    assert_eq!(ana.rows("top connect-four --by wins").await.len(), 0);
}

#[tokio::test]
async fn nothing_is_lost_without_a_question() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut solo = ana.screen("play 2048").await;
    solo.press(&("asdw".repeat(5) + "q"), "Keep it for later")
        .await;
    solo.press("j\r", "Go on: 2048").await;
    let mut again = ana.screen("play 2048").await;
    again.see("You have an unfinished game").await;
    assert_eq!(ana.rows("history").await.len(), 0);
    again.press("j\r", "ranked").await;
    let kept = eventually("the old score is kept", async || {
        ana.rows("top 2048").await.pop()
    })
    .await;
    assert!(kept["value"].as_i64() > Some(0));

    let mut host = arcade
        .player("tom")
        .await
        .lines("play connect-four --vs friend")
        .await;
    let mut table = ana
        .screen(&format!("join {}", host.table_code().await))
        .await;
    table.click("How to play").await;
    table.press("\x1b", "Leave the table?").await;
    table.press("\rx", "Give up this game?").await;
    table.send("\r").await;
    table.see_no("Give up this game?").await;
    assert_eq!(ana.rows("history").await.len(), 1);
}
