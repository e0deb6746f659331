//! Motion is shown where there is time for it, and never stands in a move's way.

use std::collections::HashSet;

use crate::support::*;

/// The rows in which the first disc is seen, up to the last, in ASCII where it is one glyph.
async fn rows_of_a_falling_disc(arcade: &Arcade) -> usize {
    let client = arcade.guest().await;
    let mut game = client
        .open("play connect-four --vs local", Some(("vt100", 40, 12)), &[])
        .await
        .unwrap();
    game.see("How to play").await;
    game.send("\x1b").await;
    game.see("1 2 3 4 5 6 7").await;
    game.see_no("How to play").await;
    game.send("1").await;
    let mut rows = HashSet::new();
    game.until("the disc to land", |game| {
        let screen = game.text();
        rows.extend(screen.lines().skip(2).position(|line| {
            line.trim_start_matches(['[', ' ']).starts_with('+') && line.contains(" . ")
        }));
        screen.contains("[ + ]").then_some(())
    })
    .await;
    rows.len()
}

#[tokio::test]
async fn a_disc_is_seen_to_fall() {
    let arcade = Arcade::start(&[]);
    // A server that is busy, as when it has just started, skips the motion.
    eventually("a fall", async || {
        (rows_of_a_falling_disc(&arcade).await > 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_host_can_turn_motion_off_for_everyone() {
    let arcade = Arcade::start(&["animations=false"]);
    for _ in 0..10 {
        assert_eq!(rows_of_a_falling_disc(&arcade).await, 1);
    }
    let mut lobby = arcade.guest().await.screen("").await;
    lobby.press("5", "Animations ◄ Off on this server").await;
}
