//! A server to test against, and an SSH client that reads screens through a terminal emulator.

mod client;
mod racing;
mod relay;
mod school;
mod server;
mod session;
mod tab;

use std::time::Duration;

pub use client::{Client, Proof, key_of};
pub use racing::*;
pub use relay::Relay;
pub use school::*;
pub use serde_json::{Value, json};
pub use server::{Arcade, BINARY, Finished, METRICS, WEB, finish};
pub use session::Session;
pub use tab::{Certificate, Door, Reply, Tab};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// How long a test waits for something that should happen. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// Waits until `check` gives a value.
pub async fn eventually<T>(what: &str, mut check: impl AsyncFnMut() -> Option<T>) -> T {
    let began = std::time::Instant::now();
    loop {
        if let Some(value) = check().await {
            return value;
        }
        assert!(began.elapsed() < PATIENCE, "it never came true that {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}

/// Seats two players in lines, in that order, at a friend's table. Returns its code too.
pub async fn seat_two(first: &Client, second: &Client, play: &str) -> (Session, Session, String) {
    let mut host = first
        .lines(&format!("play {play} --vs friend --seat 1"))
        .await;
    let code = host.table_code().await;
    let mut guest = second.lines(&format!("join {code}")).await;
    host.expect("Type help").await;
    guest.expect("Type help").await;
    (host, guest, code)
}

/// Plays a ranked game of Connect Four, which `winner` wins.
pub async fn beat(winner: &Client, loser: &Client) {
    let (mut first, mut second, _) = seat_two(winner, loser, "connect-four").await;
    first.send("1\n1\n1\n1\n").await;
    second.send("2\n2\n2\n").await;
    first.expect("You win!").await;
    second.expect("wins.").await;
    for mut session in [first, second] {
        session.send("quit\n").await;
        session.end().await.ok();
    }
}

/// Plays a short ranked game of 2048 and returns its score.
pub async fn score_in_2048(client: &Client) -> i64 {
    client
        .feed(
            "play 2048",
            &("left\ndown\nright\nup\n".repeat(6) + "resign\n"),
        )
        .await;
    client.rows("history").await[0]["outcome"]["scores"][0]
        .as_i64()
        .unwrap()
}

/// One field of each row.
pub fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
