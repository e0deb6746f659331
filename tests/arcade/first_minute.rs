//! From the lobby to a first move, and from an ending to whatever comes next.

use std::time::Duration;

use crate::support::*;

#[tokio::test]
async fn a_lone_newcomer_meets_the_computer_and_is_taught_each_game_once() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut screen = ana.screen("").await;
    screen.press("\r\r\r", "Drop a disc into a column").await;
    screen.see("Your turn").await;
    assert!(
        !screen
            .press("\r", "ana dropped in column 4")
            .await
            .contains("How to play")
    );
    let mut again = ana.screen("play connect-four --vs local").await;
    assert!(!again.see("to move").await.contains("How to play"));
    let mut other = ana.screen("play 2048").await;
    other.see("How to play").await;
    other.press("?", "Make 2048 to win").await;
    other.send("q").await;
    other.see_no("Make 2048 to win").await;
    other.see_no("How to play").await;
}

#[tokio::test]
async fn set_up_offers_the_gentle_variants_first_and_typed_commands_keep_their_defaults() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut screen = ana.screen("").await;
    screen.press("jj\r\r", "Dots across ◄ 5 ►").await;
    screen.press("qjjjjj\r", "Mode ◄ Journey ►").await;
    for (game, field, rows) in [
        ("dots-and-boxes", "boxes", 6),
        ("color-iq", "grid", 6),
        ("fifteen", "grid", 4),
        ("color-iq --mode journey", "grid", 3),
        ("fifteen --size 5", "grid", 5),
        ("2048 --size 3", "grid", 3),
    ] {
        let state = ana.rows(&format!("play {game}")).await.remove(0);
        assert_eq!(
            state["view"][field].as_array().unwrap().len(),
            rows,
            "{game}"
        );
    }
}

#[tokio::test]
async fn fifteen_is_covered_for_everyone_until_a_key_which_moves_nothing() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.player("ana").await.screen("play fifteen").await;
    screen.see("How to play").await;
    screen.press("\x1b", "Press a key to start").await;
    let mut watcher = arcade.player("tom").await.lines("watch ana --json").await;
    assert_eq!(
        watcher.state().await["view"]["grid"],
        json!(vec![[0; 4]; 4])
    );
    screen.send(LEFT).await;
    let view = watcher.state().await["view"].take();
    assert!(
        view["moves"] == 0 && view["covered"].is_null() && view["grid"] != json!(vec![[0; 4]; 4])
    );
    screen.see("Time 0:01").await;
}

#[tokio::test]
async fn tiles_sent_during_a_races_countdown_wait_and_each_sees_their_own_board_at_the_left() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade
        .player("ana")
        .await
        .screen("play chem-memotest")
        .await;
    ana.see("Looking for a rival").await;
    let mut tom = arcade
        .player("tom")
        .await
        .screen("play chem-memotest")
        .await;
    for screen in [&mut ana, &mut tom] {
        screen.see("Get ready").await;
        assert!(!screen.press("\r", "Starts in").await.contains("No. "));
    }
    for screen in [&mut ana, &mut tom] {
        screen.see("No. ").await;
        assert!(screen.find("Your board").await.0 < 10);
        screen.click_at(60, 8).await;
        screen.see("Yours is on the left").await;
    }
}

#[tokio::test]
async fn help_leaves_the_turn_in_view_and_a_complaint_leaves_a_notice() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs friend --seat 1")
        .await;
    let code = ana.table_code().await;
    let mut tom = arcade
        .player("tom")
        .await
        .screen(&format!("join {code}"))
        .await;
    tom.see("Wait").await;
    arcade.admin("announce Five more minutes").ok();
    tom.see("Five more minutes").await;
    assert!(
        tom.press("4", "not your turn")
            .await
            .contains("Five more minutes")
    );
    tom.press("?", "Take turns dropping").await;
    ana.send("4\n").await;
    assert!(
        tom.see("Your turn 4:5")
            .await
            .contains("Take turns dropping")
    );
}

#[tokio::test]
async fn an_ending_outlasts_hammered_keys_and_then_leads_on() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade
        .player("ana")
        .await
        .screen("play connect-four --vs local --from 121212")
        .await;
    screen.press("1", "ana wins.").await;
    for _ in 0..5 {
        screen.send("\rl\r ").await;
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert!(screen.see("► Rematch").await.contains("ana wins."));
    screen.press("l\r", "is sure").await;
    screen.press("q", "► Coach").await;
    screen.press("h\r", "to move").await;
}

#[tokio::test]
async fn a_guess_that_was_made_before_is_played_only_when_asked_twice() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.player("ana").await.screen("play mastermind").await;
    screen.press("1111\r", "Attempts left 14").await;
    screen.press("1111\r", "You already tried that").await;
    screen.see("Attempts left 14").await;
    screen.press("\r", "Attempts left 13").await;
}

#[tokio::test]
async fn for_someone_who_is_steering_with_letters_s_is_down_and_not_yes() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.guest().await.screen("play 2048 --lang es").await;
    screen.press("asdx", "y sí").await;
    screen.press("s", "► Terminar").await;
}

#[tokio::test]
async fn a_guests_code_is_off_solo_screens_and_yes_works_in_their_language() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade
        .guest()
        .await
        .screen("play mastermind --lang es")
        .await;
    let board = screen.press("1111\r", "Te quedan 14").await;
    screen.press("x", "s sí").await;
    screen.press("s", "Te rendiste.").await;
    screen.press("qq", "¿Salir del arcade?").await;
    screen.send("s").await;
    let parting = screen.end().await.ok().replace('\n', "");
    let code = parting.split("resume ").last().unwrap().trim();
    assert!(code.len() == 8 && !board.contains(code), "{parting}");
    let mut back = arcade.guest().await.screen(&format!("resume {code}")).await;
    back.press("4", "Mastermind").await;
    back.press("?", code).await;
}
