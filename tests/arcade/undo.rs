//! Taking moves back.

use crate::support::*;

#[tokio::test]
async fn at_one_keyboard_one_move_goes_back_and_the_replay_has_only_those_that_stood() {
    let mut arcade = Arcade::start(&[]);
    let mut game = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs local --json")
        .await;
    let start = game.state().await;
    assert_eq!(game.answer("undo").await["code"], "refused");
    game.answer("7").await;
    let undone = game.answer("undo").await;
    assert_eq!(
        [&undone["view"], &undone["legal"], &undone["helped"]],
        [&start["view"], &start["legal"], &json!(true)]
    );
    for line in ["1", "2", "6", "undo"] {
        game.answer(line).await;
    }

    arcade.restart().await;
    let ana = arcade.player("ana").await;
    ana.feed("resume", "undo\n2\n1\n2\n1\n2\n1\n").await.ok();
    let replay = ana.rows("replay 1").await;
    assert_eq!(
        String::from_iter(
            replay[1..]
                .iter()
                .map(|state| text(&state["played"][0]["move"]))
        ),
        "1212121"
    );
    let row = &ana.rows("history").await[0];
    assert_eq!(
        [&row["helped"], &row["moves"]],
        [&json!(true), &json!([4, 3])]
    );
}

#[tokio::test]
async fn against_the_computer_it_goes_back_to_the_players_last_turn() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    for (play, step) in [("connect-four", "4"), ("dots-and-boxes", "a1-b1")] {
        let mut game = ana
            .lines(&format!("play {play} --vs bot:easy --seat 2 --json"))
            .await;
        let before = game.object_where(|state| state["your_turn"] == true).await;
        game.send(&format!("{step}\nundo\n")).await;
        let after = game.object_where(|state| state["undone"].is_number()).await;
        assert_eq!(
            [&after["view"], &after["your_turn"], &after["reply"]],
            [&before["view"], &json!(true), &json!(true)]
        );
    }
    let mut screen = ana
        .screen("play connect-four --vs bot:beginner --seat 1")
        .await;
    screen.press("4", "Lulo (Beginner) dropped").await;
    screen.press("u", "2 moves were taken back").await;
    screen.give_up().await;
    screen.see("Played with help").await;
}

#[tokio::test]
async fn there_is_none_against_a_person_or_in_a_game_with_secrets() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let (mut first, _second, _) = seat_two(&ana, &arcade.player("tom").await, "connect-four").await;
    first.send("4\nundo\n").await;
    first
        .expect("only against the computer or at one keyboard")
        .await;
    for play in ["chem-memotest --vs local", "2048"] {
        let mut game = ana.lines(&format!("play {play} --json")).await;
        let state = game.state().await;
        game.answer(text(&state["legal"][0])).await;
        assert_eq!(game.answer("undo").await["code"], "refused");
    }
}
