//! What playing costs.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::floor::Floor;
use crate::meter::*;
use crate::support::*;

const SECOND: Duration = Duration::from_secs(1);
const SLIDES: [&str; 4] = [LEFT, DOWN, RIGHT, UP];

/// Memory per session, CPU per key, p99 from key to frame, and CPU while still.
async fn measure_crowd(server: Process, port: u16) -> [f64; 4] {
    const SESSIONS: usize = 1000;
    const ROUNDS: usize = 10;
    let empty = server.resident_kib();
    let mut sessions = open(&connect(port, "kid", SESSIONS).await, "play 2048").await;
    sleep(SECOND).await;
    let before = server.cpu();
    let times = type_for(&mut sessions, &SLIDES, ROUNDS, SECOND).await;
    sleep(SECOND).await;
    let played = server.cpu();
    sleep(5 * SECOND).await;
    let (memory, per_key) = (
        (server.resident_kib() - empty) / SESSIONS as f64,
        (played - before) / (SESSIONS * ROUNDS) as f64,
    );
    [
        memory,
        per_key * 1e6,
        percentile(&times, 99),
        (server.cpu() - played) / 5.0 * 100.0,
    ]
}

pub async fn crowd() {
    let mut runs = Vec::new();
    for _ in 0..3 {
        let (arcade, floor) = (Arcade::start(&[]), Floor::start());
        runs.push([
            measure_crowd(Process(arcade.pid()), arcade.port).await,
            measure_crowd(Process(floor.child.id()), floor.port).await,
        ]);
    }
    let median = |server: usize, measure: usize| {
        let mut values: Vec<_> = runs.iter().map(|run| run[server][measure]).collect();
        values.sort_by(f64::total_cmp);
        values[1]
    };
    heading("1,000 playing 2048, a key a second each", "Arcade", "Floor");
    for (index, (what, unit)) in [
        ("Memory per session", "KiB"),
        ("CPU per key", "us"),
        ("Key to frame, p99", "ms"),
    ]
    .into_iter()
    .enumerate()
    {
        row(what, unit, median(0, index), median(1, index));
    }
    println!("\nSitting still, they take {:.3}% of a core.", median(0, 3));
}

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
    let arcade = Arcade::start(&[]);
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

pub async fn games() {
    let quick = Duration::from_millis(300);
    let baseline = cost_of("play 2048", "", &SLIDES, 20, quick).await;
    heading("CPU per move", "Game", "2048");
    let games: [(&str, &str, &[&str]); 4] = [
        ("mastermind --attempts 30", "", &["1122\r", "3344\r"]),
        ("memory --attempts 99", "", &["\r", "l\r", "j\r", "h\r"]),
        ("fifteen", "ddd", &["a", "d"]),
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

pub async fn passwords() {
    let mut arcade = Arcade::start(&[]);
    let add = |number| {
        arcade
            .admin(&format!("add pupil{number}x --json"))
            .rows()
            .remove(0)
    };
    let accounts: Vec<_> = (0..100).map(add).collect();

    arcade.restart().await;
    let mut sessions = open(
        &connect(arcade.port, "kid", 200).await,
        "play 2048 --size 6",
    )
    .await;
    let (server, period) = (Process(arcade.pid()), Duration::from_millis(200));
    let quiet = type_for(&mut sessions, &SLIDES, 15, period).await;
    let before = server.resident_kib();

    // On a thread of their own, so that their handshakes delay no typist in this process.
    let port = arcade.port;
    let sign_in = async move |account: &Value| {
        let client = Client::connect(
            port,
            account["name"].as_str().unwrap(),
            Proof::Password(account["password"].as_str().unwrap().into()),
        )
        .await
        .unwrap();
        assert_eq!(client.whoami().await["guest"], false);
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    let class = std::thread::spawn(move || {
        runtime.block_on(join_all(accounts.iter().map(|account| sign_in(account))))
    });
    let mut busy = Vec::new();
    while !class.is_finished() {
        busy.extend(type_for(&mut sessions, &SLIDES, 4, period).await);
    }
    class.join().unwrap();
    busy.sort_by(f64::total_cmp);
    heading("While 100 sign in with passwords", "Then", "Quiet");
    row(
        "Other players' key to frame, p99",
        "ms",
        percentile(&busy, 99),
        percentile(&quiet, 99),
    );
    row(
        "The server's memory",
        "MiB",
        server.peak_kib() / 1024.0,
        before / 1024.0,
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
