//! Reading a process's memory and CPU time, and timing keys.

use std::fs;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{FutureExt, StreamExt, stream};

use crate::support::{Client, Proof, Session, key_of};

#[derive(Clone, Copy)]
pub struct Process(pub u32);

impl Process {
    fn kib(self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(field)?
                    .split_whitespace()
                    .next()?
                    .parse()
                    .ok()
            })
            .unwrap()
    }

    pub fn resident_kib(self) -> f64 {
        self.kib("VmRSS:")
    }

    pub fn peak_kib(self) -> f64 {
        self.kib("VmHWM:")
    }

    /// The CPU time of all its threads, in seconds.
    pub fn cpu(self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0)).unwrap();
        let nanos = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat"))
                .ok()?
                .split(' ')
                .next()?
                .parse::<f64>()
                .ok()
        };
        threads.flatten().filter_map(nanos).sum::<f64>() / 1e9
    }
}

/// Logs in as many new accounts.
pub async fn connect(port: u16, prefix: &str, count: usize) -> Vec<Client> {
    let login = async |number| {
        let name = format!("{prefix}{number}");
        Client::connect(port, &name, Proof::Key(key_of(&name).into()))
            .await
            .unwrap()
    };
    stream::iter(0..count)
        .map(login)
        .buffered(32)
        .collect()
        .await
}

/// Opens a screen for each client, and waits for its first frame.
pub async fn open(clients: &[Client], command: &str) -> Vec<Session> {
    let open = async |client: &Client| {
        let mut session = client.screen(command).await;
        session.see("help").await;
        session
    };
    stream::iter(clients).map(open).buffered(32).collect().await
}

/// The milliseconds from sending keys to the first bytes of an answer, if one comes.
pub async fn key_to_frame(session: &mut Session, keys: &str, patience: Duration) -> Option<f64> {
    while session.channel.wait().now_or_never().flatten().is_some() {}
    let began = Instant::now();
    session.send(keys).await;
    tokio::time::timeout(patience, session.channel.wait())
        .await
        .ok()?;
    Some(began.elapsed().as_secs_f64() * 1e3)
}

/// Each session sends the next of `keys` once a period, evenly spread. Returns the times, sorted.
pub async fn type_for(
    sessions: &mut [Session],
    keys: &[&str],
    rounds: usize,
    period: Duration,
) -> Vec<f64> {
    let (start, count) = (tokio::time::Instant::now(), sessions.len() as u32);
    let typist = async |(session, place): (&mut Session, u32)| {
        let mut times = Vec::new();
        for (round, keys) in (0..).zip(keys.iter().cycle().take(rounds)) {
            tokio::time::sleep_until(start + period * round + period * place / count).await;
            times.extend(key_to_frame(session, keys, Duration::from_secs(1)).await);
        }
        times
    };
    let mut times = join_all(sessions.iter_mut().zip(0..).map(typist))
        .await
        .concat();
    times.sort_by(f64::total_cmp);
    times
}

pub fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted[(sorted.len() - 1) * percent / 100]
}

/// Prints a measure beside the one that it is compared with.
pub fn row(what: &str, unit: &str, measured: f64, baseline: f64) {
    println!(
        "| {what:46} | {measured:9.2} {unit:3} | {baseline:9.2} {unit:3} | {:6.2}x |",
        measured / baseline
    );
}

pub fn heading(title: &str, measured: &str, baseline: &str) {
    println!(
        "\n| {title:46} | {measured:>13} | {baseline:>13} |   Ratio |\n|{}|",
        ["---"; 4].join("|")
    );
}
