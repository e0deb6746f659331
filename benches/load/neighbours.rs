//! What a player feels of other people's load.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::meter::*;
use crate::support::*;

/// A game of Connect Four that the second seat wins with its last move.
const MOVES: &str = "1212123434345656567774";

/// Spectators, a tenth of whom have stopped reading. All the others must see the result.
async fn audience(port: u16, code: String, count: usize, ready: oneshot::Sender<()>) {
    let (command, mut stalled) = (format!("watch {code}"), Vec::new());
    for number in 0..count / 10 {
        stalled.push(Relay::stalled(port, &format!("gone{number}"), &command).await);
    }
    let mut reading = arrive(port, "fan", count - count / 10, &command).await;
    ready.send(()).unwrap();
    join_all(reading.iter_mut().map(|session| session.see(" wins."))).await;
}

/// The players' p99 at a move a second.
async fn watched_by(count: usize) -> f64 {
    let arcade = Arcade::start(&[]);
    let mut first = arcade
        .player("ana")
        .await
        .screen("play connect-four --vs friend --seat 1")
        .await;
    let code = first.see(" join ").await.split(" join ").last().unwrap()[..4].to_owned();
    let second = arcade
        .player("tom")
        .await
        .screen(&format!("join {code}"))
        .await;
    let (port, (ready, seated)) = (arcade.port, oneshot::channel());
    let audience = aside(async move || audience(port, code, count, ready).await);
    seated.await.unwrap();
    let (mut players, mut times) = ([first, second], Vec::new());
    for (turn, column) in MOVES.chars().enumerate() {
        sleep(SECOND).await;
        times.push(
            key_to_frame(&mut players[turn % 2], &column.to_string(), SECOND)
                .await
                .unwrap(),
        );
    }
    audience.join().unwrap();
    times.into_iter().fold(0.0, f64::max)
}

pub async fn spectators() {
    let [watched, alone] =
        median_of_three(async || [watched_by(2000).await, watched_by(0).await]).await;
    heading(
        "2,000 spectators, 200 of them not reading",
        "Watched",
        "Unwatched",
    );
    row(
        "The players' key to frame, slowest of 22",
        "ms",
        watched,
        alone,
    );
}

/// The p99 of 200 players, quiet and while `load` runs.
pub async fn beside<T: Send + 'static>(
    arcade: &Arcade,
    load: impl AsyncFnOnce() -> T + Send + 'static,
) -> [f64; 2] {
    let (mut sessions, period) = (
        arrive(arcade.port, "kid", 200, "play 2048 --size 6").await,
        Duration::from_millis(200),
    );
    let quiet = type_for(&mut sessions, &SLIDES, 16, period).await;
    let (load, mut busy) = (aside(load), Vec::new());
    while !load.is_finished() {
        busy.extend(type_for(&mut sessions, &SLIDES, 4, period).await);
    }
    load.join().unwrap();
    busy.sort_by(f64::total_cmp);
    [percentile(&busy, 99), percentile(&quiet, 99)]
}

/// Answers a bot at once, game after game.
async fn spar(client: &Client, command: &str) {
    for game in 0.. {
        let mut session = client.lines(command).await;
        for turn in game.. {
            let state = session.state().await;
            match state["legal"].as_array().unwrap().as_slice() {
                _ if state["outcome"].is_object() => break,
                [] => {}
                legal => {
                    session
                        .send(&format!("{}\n", text(&legal[turn * 31 % legal.len()])))
                        .await
                }
            }
        }
    }
}

pub async fn bots() {
    let [busy, quiet] = median_of_three(async || {
        let arcade = Arcade::start(&[]);
        let port = arcade.port;
        let rivals = [
            "play connect-four --vs bot:perfect --json",
            "play dots-and-boxes --vs bot:hard --json",
        ];
        beside(&arcade, async move || {
            let clients = connect(port, "rival", 200).await;
            let games = clients
                .iter()
                .zip(rivals.iter().cycle())
                .map(|(client, command)| spar(client, command));
            tokio::time::timeout(15 * SECOND, join_all(games))
                .await
                .unwrap_err();
        })
        .await
    })
    .await;
    heading("200 games against the strongest bots", "Then", "Quiet");
    row("Other players' key to frame, p99", "ms", busy, quiet);
}

pub async fn passwords() {
    let [busy, quiet] = median_of_three(async || {
        let arcade = Arcade::start(&[]);
        let (port, slips) = (
            arcade.port,
            arcade.roster(&format!("name\n{}", "Ana\n".repeat(100))),
        );
        let sign_in = async move |slip: &Value| {
            let password = Proof::Password(text(&slip["password"]).into());
            let client = Client::connect(port, text(&slip["name"]), password)
                .await
                .unwrap();
            assert_eq!(client.whoami().await["guest"], false);
        };
        beside(&arcade, async move || {
            join_all(slips.iter().map(|slip| sign_in(slip))).await
        })
        .await
    })
    .await;
    heading("100 signing in with passwords at once", "Then", "Quiet");
    row("Other players' key to frame, p99", "ms", busy, quiet);
}

/// One pupil's program, which loops on each thing that costs the server or a classmate something.
async fn pester(port: u16) {
    let connect = async |name: &str| {
        let proof = match name {
            "guest" => Proof::Nothing,
            _ => Proof::Key(key_of(name).into()),
        };
        Client::connect(port, name, proof).await.unwrap()
    };
    let logins = async |name| {
        loop {
            connect(name).await.run("whoami").await;
        }
    };
    let games = "resign\nagain\n".repeat(500);
    let repeat = async |(command, input)| {
        loop {
            let client = connect("pest").await;
            for _ in 0..900 {
                client.feed(command, input).await;
            }
        }
    };
    let commands = [
        ("play mastermind", games.as_str()),
        ("play memory", &games),
        ("play fifteen", &games),
        ("profile", ""),
        ("history --limit 1000", ""),
        ("play connect-four --vs ana", "quit\n"),
    ];
    let names = ["bot", "guest"].repeat(8);
    tokio::join!(
        join_all(names.into_iter().map(logins)),
        join_all(commands.map(repeat))
    );
}

/// A classmate's slowest of 20 logins, up to the first frame, and then their p99 over 2,000 keys.
async fn classmate(port: u16, name: &str) -> [f64; 2] {
    let mut slowest = 0.0_f64;
    for _ in 0..20 {
        let began = Instant::now();
        arrive(port, "mate", 1, "").await;
        slowest = slowest.max(began.elapsed().as_secs_f64() * 1e3);
        sleep(SECOND / 2).await;
    }
    let client = Client::connect(port, name, Proof::Key(key_of(name).into()));
    let mut game = open(&[client.await.unwrap()], "play 2048 --size 6 --seed 1").await;
    let times = type_for(&mut game, &SLIDES, 2000, Duration::from_millis(10)).await;
    [slowest, percentile(&times, 99)]
}

pub async fn pest() {
    let [login, quiet_login, key, quiet_key] = median_of_three(async || {
        let arcade = Arcade::start(&["limits.trusted_addresses=[]"]);
        let port = arcade.port;
        let [quiet_login, quiet_key] = classmate(port, "eva").await;
        let (stop, stopped) = oneshot::channel::<()>();
        let load =
            aside(async move || tokio::select! { () = pester(port) => {}, _ = stopped => {} });
        eventually("the burst of logins is used up", async || {
            arcade.log().contains("wait their turn").then_some(())
        })
        .await;
        let [login, key] = classmate(port, "ana").await;
        drop(stop);
        load.join().unwrap();
        [login, quiet_login, key, quiet_key]
    })
    .await;
    heading("A program loops at a classmate's address", "Then", "Quiet");
    row(
        "The classmate's login, slowest of 20",
        "ms",
        login,
        quiet_login,
    );
    row("Their key to frame, p99", "ms", key, quiet_key);
}
