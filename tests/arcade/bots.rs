//! The computer's levels, hints, and the marks in a replay.

use crate::support::*;

#[tokio::test]
async fn perfect_wins_from_the_first_seat_and_refuses_a_start_that_it_cannot_solve() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut game = ana
        .lines("play connect-four --vs bot:perfect --seat 2 --json")
        .await;
    let outcome = loop {
        let state = game.state().await;
        if state["outcome"].is_object() {
            break state["outcome"].clone();
        }
        if let Some(column) = state["legal"][0].as_str() {
            game.send(&format!("{column}\n")).await;
        }
    };
    assert_eq!(outcome["winner"], 1);

    let play = async |flags| {
        ana.run(&format!("play connect-four --vs bot:perfect {flags}"))
            .await
    };
    play("--from 1111").await.refused(1, "14 discs or more");
    play("--from 41 --seat 2").await.ok();
    play("--from 11 --seat 2").await.refused(1, "opening book");
    play("--from 11111122222266").await.ok();
    ana.run("play dots-and-boxes --vs bot:perfect")
        .await
        .refused(2, "bot:easy, bot:medium, bot:hard.");
}

#[tokio::test]
async fn a_hint_is_given_against_the_computer_or_at_one_keyboard_and_not_between_people() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut table = ana
        .screen("play connect-four --vs local --from 121212")
        .await;
    table.press("i", "Hint: try 1").await;
    table.press("\r", "ana wins").await;

    for game in ["dots-and-boxes", "chem-memotest --vs bot:easy"] {
        let mut game = ana.lines(&format!("play {game} --seat 1 --json")).await;
        game.send("hint\n").await;
        let hint = game.object_where(|object| object["type"] == "hint").await;
        assert_eq!(
            game.answer(hint["move"].as_str().unwrap()).await["type"],
            "state"
        );
    }

    let (mut first, _second, _) = seat_two(&ana, &tom, "connect-four").await;
    first.send("hint\n").await;
    first
        .expect("Hints are for games against the computer")
        .await;
}

#[tokio::test]
async fn a_replay_marks_the_moves_that_threw_away_a_win() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    // The first seat could win in column 1, and lets the second win in column 2.
    ana.feed("play connect-four --vs local --from 121212", "7\n2\n")
        .await
        .ok();
    assert_eq!(
        column(&ana.rows("replay 1").await, "threw_away"),
        json!([null, "win", null])
    );
    let mut replay = ana.screen("replay 1").await;
    replay.see("next mistake").await;
    replay.press("m", "This move threw away a win").await;
}
