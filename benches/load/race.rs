//! What a full race costs, beside as many playing alone.

use std::time::Instant;

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::meter::*;
use crate::support::*;

const RACERS: usize = 200;
const KEYS: usize = 40;

/// CPU per key, and p99.
async fn play(arcade: &Arcade, sessions: &mut [Session], keys: &[&str]) -> [f64; 2] {
    let server = Process(arcade.pid());
    let before = server.cpu();
    let times = type_for(sessions, keys, KEYS, SECOND / 2).await;
    [
        (server.cpu() - before) * 1e6 / (RACERS * KEYS) as f64,
        percentile(&times, 99),
    ]
}

async fn alone(game: &str, keys: &[&str]) -> [f64; 2] {
    let arcade = Arcade::start(&["animations=false"]);
    let mut sessions = arrive(arcade.port, "kid", RACERS, &format!("play {game}")).await;
    // A click puts a first game's rules away.
    type_for(&mut sessions, &["\x1b[<0;1;1M"], 1, SECOND).await;
    sleep(SECOND).await;
    play(&arcade, &mut sessions, keys).await
}

/// With the milliseconds from the first racer's first frame to the last one's. A projector looks on.
async fn racing(game: &str, keys: &[&str]) -> [f64; 3] {
    let arcade = Arcade::start(&["animations=false"]);
    let mut projector = arcade
        .player("host")
        .await
        .screen(&format!("race {game} --watch"))
        .await;
    let screen = projector.see("enter ").await;
    let code = &screen.split("enter ").nth(1).unwrap()[..5];
    let mut sessions = arrive(arcade.port, "kid", RACERS, &format!("enter {code}")).await;
    projector.send("\r").await;
    let first_frame = async |session: &mut Session| {
        session.see("Go!").await;
        Instant::now()
    };
    let shown = join_all(sessions.iter_mut().map(first_frame)).await;
    let spread = *shown.iter().max().unwrap() - *shown.iter().min().unwrap();
    let [cpu, p99] = play(&arcade, &mut sessions, keys).await;
    [cpu, p99, spread.as_secs_f64() * 1e3]
}

pub async fn against_solo() {
    let walk = ["\r", "l", "\r", "j", "l", "\r", "l"];
    for (name, solo, raced, keys) in [
        ("2048", "2048", "2048 --tile 2048", &SLIDES[..]),
        (
            "Chem Memotest",
            "chem-memotest --mode solo",
            "chem-memotest",
            &walk,
        ),
    ] {
        let baseline = median_of_three(async || alone(solo, keys).await).await;
        let [cpu, p99, spread] = median_of_three(async || racing(raced, keys).await).await;
        heading(
            &format!("200 at {name}, two keys a second each"),
            "In a race",
            "Alone",
        );
        row("CPU per key", "us", cpu, baseline[0]);
        row("Key to frame, p99", "ms", p99, baseline[1]);
        figure("From the first racer's board to the last's", "ms", spread);
    }
}
