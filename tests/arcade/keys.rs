//! Pastes, keys that run ahead of the screen, and keys that terminals send in unusual ways.

use crate::support::*;

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

async fn at_one_keyboard(arcade: &Arcade) -> Session {
    let mut screen = arcade
        .guest()
        .await
        .screen("play connect-four --vs local --names A,B")
        .await;
    screen.see("A to move").await;
    screen
}

#[tokio::test]
async fn a_paste_goes_into_a_field_and_is_ignored_elsewhere() {
    let arcade = Arcade::start(&[]);
    let mut screen = at_one_keyboard(&arcade).await;
    assert!(screen.terminal.screen().bracketed_paste());
    let keys = format!(
        "{}n\x15{}\r",
        pasted("1 Maths exams\n"),
        pasted("Inês,João")
    );
    assert!(!screen.press(&keys, "Inês to move").await.contains("row 1"));
}

#[tokio::test]
async fn a_question_ignores_the_keys_that_came_before_it_was_drawn() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut screen = ana.screen("daily 2048").await;
    screen.see("Moves").await;
    // From a terminal that does not mark its pastes: `x` asks, `s` moves down, and Enter answers.
    screen.press("Maths exams\r", "End this game?").await;
    screen.send("\r").await;
    screen.see_no("End this game?").await;
    assert_eq!(ana.rows("history").await.len(), 0);
}

#[tokio::test]
async fn ctrl_c_does_not_wait_behind_other_keys() {
    let arcade = Arcade::start(&["limits.keys_per_second=1", "limits.key_burst=1"]);
    for ctrl_c in ["\x03", "\x1b[99;5u"] {
        let mut screen = arcade.guest().await.screen("play 2048").await;
        screen.see("Moves").await;
        screen.send(&"asdw".repeat(2500)).await;
        screen.send(ctrl_c).await;
        assert!(screen.end().await.status == Some(0) && screen.restored());
    }
}

#[tokio::test]
async fn ctrl_c_does_not_wait_for_wrong_passwords() {
    let arcade = Arcade::start(&[]);
    arcade.admin("add ana").ok();
    let mut screen = arcade.login("ana", Proof::Nothing).await.screen("").await;
    screen.press("+\r", "Password").await;
    screen.send(&"wrong guess\r".repeat(40)).await;
    screen.send("\x03").await;
    screen.end().await;
}

#[tokio::test]
async fn alt_with_a_key_is_never_escape_and_the_keypad_has_digits() {
    let arcade = Arcade::start(&[]);
    let mut screen = at_one_keyboard(&arcade).await;
    screen.press("\x1b\x1b[B\x1b\x7f\x1bOr", "column 2,").await;
    screen
        .press("n\x15C\x1b\x7f\x1b\x1b[B,D\r", "D to move")
        .await;
}

#[tokio::test]
async fn left_and_right_move_the_caret() {
    let arcade = Arcade::start(&[]);
    let mut screen = at_one_keyboard(&arcade).await;
    let keys = format!("n\x15Ins,B{}ê{RIGHT}ita\r", LEFT.repeat(3));
    screen.press(&keys, "Inêsita to move").await;
}
