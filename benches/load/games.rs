//! What playing costs.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::meter::*;
use crate::support::*;

/// Leaves a run of Color IQ unfinished at its first 8×8 level.
async fn reach_the_largest_grid(client: &Client) {
    let mut game = client.lines("play color-iq --json").await;
    let mut view = game.state().await["view"].take();
    loop {
        let [mut grid, target] = ["grid", "target"].map(|name| {
            serde_json::from_value::<Vec<Vec<String>>>(view[name].take())
                .unwrap()
                .concat()
        });
        let (side, level) = (grid.len().isqrt(), view["level"].take());
        if side == 8 {
            return game.send("quit\n").await;
        }
        let spot = |cell: usize| format!("{},{}", cell % side + 1, side - cell / side);
        while let Some(wrong) = (0..grid.len()).find(|cell| grid[*cell] != target[*cell]) {
            let right = grid
                .iter()
                .position(|color| *color == target[wrong])
                .unwrap();
            grid.swap(wrong, right);
            game.send(&format!("{} | {}\n", spot(wrong), spot(right)))
                .await;
        }
        view = game
            .object_where(|state| state["view"]["level"] != level)
            .await["view"]
            .take();
    }
}

/// The server's CPU microseconds for each of `keys`, after `opening`.
async fn cost_of(
    command: &str,
    opening: &str,
    keys: &[&str],
    rounds: usize,
    period: Duration,
) -> f64 {
    const SESSIONS: usize = 300;
    let arcade = Arcade::start(&["animations=false"]);
    let clients = connect(arcade.port, "kid", SESSIONS).await;
    if command == "resume" {
        join_all(clients.iter().map(reach_the_largest_grid)).await;
    }
    let mut sessions = open(&clients, command).await;
    for session in &mut sessions {
        session.send(opening).await;
    }
    sleep(2 * SECOND).await;
    let (server, before) = (Process(arcade.pid()), Process(arcade.pid()).cpu());
    type_for(&mut sessions, keys, rounds, period).await;
    sleep(SECOND).await;
    (server.cpu() - before) * 1e6 / (SESSIONS * rounds) as f64
}

pub async fn moves() {
    let quick = Duration::from_millis(300);
    let baseline = cost_of("play 2048", "", &SLIDES, 20, quick).await;
    heading("CPU per move", "Game", "2048");
    let games: [(&str, &str, &[&str]); 4] = [
        ("mastermind --attempts 30", "", &["1122\r\r", "3344\r\r"]),
        ("memory --attempts 99", "", &["\r", "l\r", "j\r", "h\r"]),
        ("fifteen", " ddd", &["a", "d"]),
        ("color-iq", "\r", &["\rl\r"]),
    ];
    for (game, opening, keys) in games {
        row(
            game,
            "us",
            cost_of(&format!("play {game}"), opening, keys, 20, quick).await,
            baseline,
        );
    }
    let new_grid = cost_of("resume", "", &["n\r"], 3, 2 * SECOND).await;
    row(
        "color-iq: a new 8x8 grid, with its glimpse",
        "us",
        new_grid,
        baseline,
    );
}

pub async fn pairing() {
    let arcade = Arcade::start(&[]);
    let clients = connect(arcade.port, "kid", 1000).await;
    let mut seconds = Vec::new();
    for (command, ready) in [
        ("whoami", "You are"),
        ("whoami", "You are"),
        ("play connect-four", "Type help"),
    ] {
        let began = Instant::now();
        let ask = async |client: &Client| {
            let mut session = client.lines(command).await;
            session.expect(ready).await;
            session
        };
        let _sessions = join_all(clients.iter().map(ask)).await;
        seconds.push(began.elapsed().as_secs_f64());
    }
    heading("1,000 ask at once", "To be paired", "For whoami");
    row("Until the last is answered", "s", seconds[2], seconds[1]);
}
