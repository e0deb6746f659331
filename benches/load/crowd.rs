//! What ten thousand people cost.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use tokio::time::{interval, sleep};

use crate::floor::Floor;
use crate::meter::*;
use crate::support::*;

const CROWD: usize = 10_000;

/// Memory per session, CPU per login and per key, p99, the keys answered, and CPU and output
/// while still.
async fn play(server: Process, port: u16, game: (&str, &[&str]), still: Duration) -> [f64; 7] {
    const ROUNDS: usize = 15;
    let (command, keys) = game;
    let (empty, started, crowd) = (server.resident_kib(), server.cpu(), CROWD as f64);
    let mut sessions = arrive(port, "kid", CROWD, command).await;
    // A click puts a first game's rules away. That happens once, so it counts with the login.
    type_for(&mut sessions, &["\x1b[<0;1;1M"], 1, 2 * SECOND).await;
    sleep(2 * SECOND).await;
    let arrived = server.cpu();
    let times = type_for(&mut sessions, keys, ROUNDS, SECOND).await;
    sleep(2 * SECOND).await;
    let (played, memory) = (server.cpu(), server.resident_kib() - empty);
    sessions.iter_mut().for_each(|session| _ = drain(session));
    let still = server.share_of_a_core(sleep(still)).await;
    let output = sessions.iter_mut().map(drain).sum::<usize>() as f64;
    let (keys, answered) = (crowd * ROUNDS as f64, times.len() as f64);
    [
        memory / crowd,
        (arrived - started) * 1e6 / crowd,
        (played - arrived) * 1e6 / keys,
        percentile(&times, 99),
        answered * 100.0 / keys,
        still,
        output,
    ]
}

const TWENTY48: (&str, &[&str]) = ("play 2048", &SLIDES);
/// Every move drops a disc a long way, and fifteen of them win nothing.
const FALLING_DISCS: (&str, &[&str]) = (
    "play connect-four --vs local",
    &["1", "2", "3", "4", "5", "6", "7"],
);

async fn on_the_arcade(animations: bool, game: (&str, &[&str]), still: Duration) -> [f64; 7] {
    median_of_three(async || {
        let arcade = Arcade::start(&[&format!("animations={animations}")]);
        play(Process(arcade.pid()), arcade.port, game, still).await
    })
    .await
}

async fn on_the_floor() -> [f64; 7] {
    median_of_three(async || {
        let floor = Floor::start();
        play(Process(floor.child.id()), floor.port, TWENTY48, SECOND).await
    })
    .await
}

pub async fn motion() {
    let still = on_the_arcade(false, FALLING_DISCS, SECOND).await;
    let moving = on_the_arcade(true, FALLING_DISCS, SECOND).await;
    let floor = on_the_floor().await;
    heading(
        "10,000 dropping discs, a key a second each",
        "Arcade",
        "Floor",
    );
    for (which, ours) in [("off", still), ("on", moving)] {
        row(
            &format!("CPU per key, animations {which}"),
            "us",
            ours[2],
            floor[2],
        );
        row(
            &format!("Key to frame, p99, animations {which}"),
            "ms",
            ours[3],
            floor[3],
        );
    }
}

pub async fn playing() {
    // They sit still for long enough to get one keepalive each.
    let ours = on_the_arcade(false, TWENTY48, 90 * SECOND).await;
    let floor = on_the_floor().await;
    heading(
        "10,000 playing 2048, a key a second each",
        "Arcade",
        "Floor",
    );
    let measures = [
        ("Memory per session", "KiB"),
        ("CPU per login, as a new account", "us"),
        ("CPU per key", "us"),
        ("Key to frame, p99", "ms"),
        ("Keys answered within a second", "%"),
    ];
    for (index, (what, unit)) in measures.into_iter().enumerate() {
        row(what, unit, ours[index], floor[index]);
    }
    figure("Sitting still: share of a core", "%", ours[5]);
    figure("Sitting still: frames sent", "", ours[6]);
}

/// Twenty people a second come, start a game, and go two seconds later with a result.
async fn bustle(port: u16) {
    let (mut pace, games) = (
        interval(SECOND / 20),
        [
            "2048",
            "connect-four --vs bot:easy",
            "fifteen",
            "mastermind",
        ],
    );
    let mut passers = tokio::task::JoinSet::new();
    for (number, game) in games.into_iter().cycle().enumerate() {
        pace.tick().await;
        passers.spawn(async move {
            let name = format!("passer{number}");
            let client = Client::connect(port, &name, Proof::Key(key_of(&name).into()))
                .await
                .unwrap();
            let mut session = client.lines(&format!("play {game}")).await;
            sleep(2 * SECOND).await;
            session.send("left\ndown\nright\nresign\nquit\n").await;
            session.end().await;
        });
    }
}

/// The server's share of a core, and the seconds until every viewer sees a change.
async fn look_at_the_lobby(viewers: usize) -> [f64; 2] {
    let arcade = Arcade::start(&[]);
    let mut viewers = arrive(arcade.port, "kid", viewers, "").await;
    let others = tokio::spawn(bustle(arcade.port));
    sleep(10 * SECOND).await;
    // The viewers are looking at this game's leaderboard.
    let results = async {
        for round in 0..5 {
            beat(
                &arcade.player(&format!("ana{round}")).await,
                &arcade.player("tom").await,
            )
            .await;
            sleep(4 * SECOND).await;
        }
    };
    let share = Process(arcade.pid()).share_of_a_core(results).await;
    let mut seat = arcade
        .player("marker")
        .await
        .lines("play connect-four")
        .await;
    seat.table_code().await;
    let began = Instant::now();
    join_all(
        viewers
            .iter_mut()
            .map(|viewer| viewer.see("marker is waiting")),
    )
    .await;
    others.abort();
    [share, began.elapsed().as_secs_f64()]
}

pub async fn lobby() {
    let [share, stale] = median_of_three(async || look_at_the_lobby(CROWD).await).await;
    let [unseen, _] = median_of_three(async || look_at_the_lobby(0).await).await;
    heading(
        "The lobby, with 20 a second passing through",
        "10,000 look",
        "Nobody looks",
    );
    row("Share of a core", "%", share, unseen);
    figure("Until the last screen shows an open seat", "s", stale);
}

/// A tenth of the crowd each: what they ask for, and the keys that they go round.
const MIX: [(&str, &[&str]); 10] = [
    ("play 2048", &SLIDES),
    ("play mastermind --attempts 30", &["1", "2", "3", "4", "\r"]),
    ("play memory --attempts 99", &["\r", "l", "\r", "j"]),
    ("play fifteen", &["a", "w", "d", "s"]),
    ("play color-iq", &["\r", "l", "\r", "j"]),
    ("play connect-four --vs bot:medium", &["l", "\r"]),
    (
        "play dots-and-boxes --vs bot:medium",
        &["l", "\r", "j", "\r"],
    ),
    ("play chem-memotest --vs bot:easy", &["\r", "l", "\r", "j"]),
    ("play connect-four", &["l", "\r"]),
    ("tv", &[]),
];

/// Memory, and CPU each second, per session.
async fn mix(count: usize) -> [f64; 2] {
    let arcade = Arcade::start(&[]);
    let (server, mut groups) = (Process(arcade.pid()), Vec::new());
    let empty = server.resident_kib();
    for (group, (command, _)) in MIX.iter().enumerate() {
        groups.push(
            arrive(
                arcade.port,
                &format!("g{group}x"),
                count / MIX.len(),
                command,
            )
            .await,
        );
    }
    let play = groups
        .iter_mut()
        .zip(MIX)
        .map(|(sessions, (_, keys))| type_for(sessions, keys, 10, 2 * SECOND));
    let share = server.share_of_a_core(join_all(play)).await;
    [
        (server.resident_kib() - empty) / count as f64,
        share * 1e4 / count as f64,
    ]
}

pub async fn mixed() {
    let small = median_of_three(async || mix(CROWD / 10).await).await;
    let large = median_of_three(async || mix(CROWD).await).await;
    heading(
        "Every game but Quiz, with bots and spectators",
        "10,000",
        "1,000",
    );
    row("Memory per session", "KiB", large[0], small[0]);
    row("CPU per session and second", "us", large[1], small[1]);
}

pub async fn churn() {
    let arcade = Arcade::start(&[]);
    let (server, mut levels) = (Process(arcade.pid()), Vec::new());
    let visit = async |_| {
        let mut session = arcade.guest().await.screen("play 2048").await;
        session.see("help").await;
        session.send("asdw\x03").await;
        session.end().await.ok();
    };
    for _ in 0..2 {
        stream::iter(0..50_000).for_each_concurrent(64, visit).await;
        sleep(3 * SECOND).await;
        let tasks = arcade.admin("status --json").rows()[0]["tasks"]
            .as_f64()
            .unwrap();
        levels.push([server.resident_kib() / 1024.0, tasks, server.descriptors()]);
    }
    heading("Connections that come, play and go", "100,000", "50,000");
    for (index, (what, unit)) in [("Memory", "MiB"), ("Tasks", ""), ("Descriptors", "")]
        .into_iter()
        .enumerate()
    {
        row(what, unit, levels[1][index], levels[0][index]);
    }
}
