//! What a session costs through the browser door, beside the same one by SSH.

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crate::meter::*;
use crate::support::*;

const CROWD: usize = 5000;

/// From the lobby to a game of 2048, and a click that puts its rules away.
const TO_THE_BOARD: [&str; 4] = ["jjj", "\r", "\r", "\x1b[<0;10;10M"];

/// Memory per session, CPU per key, p99, and the keys answered.
async fn play<T: Typist>(arcade: &Arcade, arrive: impl AsyncFn() -> T) -> [f64; 4] {
    const ROUNDS: usize = 15;
    let server = Process(arcade.pid());
    let empty = server.resident_kib();
    let mut sessions: Vec<_> = stream::iter(0..CROWD)
        .map(|_| arrive())
        .buffered(64)
        .collect()
        .await;
    type_for(&mut sessions, &TO_THE_BOARD, TO_THE_BOARD.len(), 3 * SECOND).await;
    sleep(2 * SECOND).await;
    assert_eq!(arcade.admin("status --json").rows()[0]["tables"], CROWD);
    let before = server.cpu();
    let times = type_for(&mut sessions, &SLIDES, ROUNDS, SECOND).await;
    sleep(2 * SECOND).await;
    let keys = (CROWD * ROUNDS) as f64;
    [
        (server.resident_kib() - empty) / CROWD as f64,
        (server.cpu() - before) * 1e6 / keys,
        percentile(&times, 99),
        times.len() as f64 * 100.0 / keys,
    ]
}

async fn by_ssh() -> [f64; 4] {
    let arcade = Arcade::start(&["animations=false"]);
    play(&arcade, async || {
        let guest = arcade.guest().await;
        let mut session = guest
            .open("", Some(("xterm-direct", 80, 24)), &[])
            .await
            .unwrap();
        session.see("online").await;
        session
    })
    .await
}

async fn in_a_browser(is_encrypted: bool) -> [f64; 4] {
    let folder = tempfile::tempdir().unwrap();
    let certificate = Certificate::new();
    let files = certificate.save(folder.path());
    let mut settings = vec!["animations=false", WEB];
    if is_encrypted {
        settings.extend(files.iter().map(String::as_str));
    }
    let arcade = Arcade::start(&settings);
    let mut door = Door::of(&arcade);
    if is_encrypted {
        door = door.trusting(&certificate);
    }
    play(&arcade, async || {
        // A touch screen is told the most.
        let mut tab = door.say_hello(json!({"path": [], "touch": true})).await;
        tab.see("online").await;
        tab
    })
    .await
}

pub async fn against_ssh() {
    let ssh = median_of_three(by_ssh).await;
    for (name, is_encrypted) in [("HTTPS", true), ("HTTP", false)] {
        let web = median_of_three(async || in_a_browser(is_encrypted).await).await;
        heading(
            "5,000 guests playing 2048, a key a second each",
            name,
            "SSH",
        );
        let measures = [
            ("Memory per session", "KiB"),
            ("CPU per key", "us"),
            ("Key to frame, p99", "ms"),
            ("Keys answered within a second", "%"),
        ];
        for (index, (what, unit)) in measures.into_iter().enumerate() {
            row(what, unit, web[index], ssh[index]);
        }
    }
}
