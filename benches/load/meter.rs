//! Reading a process's memory and CPU time, and timing keys.

use std::fs;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{FutureExt, StreamExt, stream};

use crate::support::{Client, DOWN, LEFT, Proof, RIGHT, Session, Tab, UP, key_of};

pub const SECOND: Duration = Duration::from_secs(1);
pub const SLIDES: [&str; 4] = [LEFT, DOWN, RIGHT, UP];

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

    pub fn descriptors(self) -> f64 {
        fs::read_dir(format!("/proc/{}/fd", self.0))
            .unwrap()
            .count() as f64
    }

    /// The percent of one core that it takes during `work`.
    pub async fn share_of_a_core(self, work: impl Future) -> f64 {
        let (before, began) = (self.cpu(), Instant::now());
        work.await;
        (self.cpu() - before) / began.elapsed().as_secs_f64() * 100.0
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

/// Logs in as many new accounts, each straight to a screen.
pub async fn arrive(port: u16, prefix: &str, count: usize, command: &str) -> Vec<Session> {
    let one = async |number| {
        let name = format!("{prefix}{number}");
        let client = Client::connect(port, &name, Proof::Key(key_of(&name).into()))
            .await
            .unwrap();
        let mut session = client.screen(command).await;
        session.see("help").await;
        session
    };
    stream::iter(0..count).map(one).buffered(64).collect().await
}

/// Throws away what has come, and returns how many messages it was.
pub fn drain(session: &mut Session) -> usize {
    let next = || {
        tokio::task::unconstrained(session.channel.wait())
            .now_or_never()
            .flatten()
    };
    std::iter::from_fn(next).count()
}

/// Runs a load on a thread of its own, so that it delays no client that is being timed.
pub fn aside<T: Send + 'static>(
    load: impl AsyncFnOnce() -> T + Send + 'static,
) -> std::thread::JoinHandle<T> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    std::thread::spawn(move || runtime.block_on(load()))
}

/// Each measure's median in three runs.
pub async fn median_of_three<const N: usize>(mut run: impl AsyncFnMut() -> [f64; N]) -> [f64; N] {
    let runs = [run().await, run().await, run().await];
    std::array::from_fn(|measure| {
        let mut values = runs.map(|run| run[measure]);
        values.sort_by(f64::total_cmp);
        values[1]
    })
}

/// A client's end of a session, through either door.
pub trait Typist {
    /// Throws away what has come and sends keys. Returns when it sent them.
    async fn type_afresh(&mut self, keys: &str) -> Instant;

    async fn next_bytes(&mut self);
}

impl Typist for Session {
    async fn type_afresh(&mut self, keys: &str) -> Instant {
        drain(self);
        let began = Instant::now();
        self.send(keys).await;
        began
    }

    async fn next_bytes(&mut self) {
        self.channel.wait().await;
    }
}

impl Typist for Tab {
    async fn type_afresh(&mut self, keys: &str) -> Instant {
        while let Some(Some(Ok(_))) = tokio::task::unconstrained(self.socket.next()).now_or_never()
        {
        }
        let began = Instant::now();
        self.send(keys).await;
        began
    }

    async fn next_bytes(&mut self) {
        self.socket.next().await;
    }
}

/// The milliseconds from sending keys to the first bytes of an answer, if one comes.
pub async fn key_to_frame(
    session: &mut impl Typist,
    keys: &str,
    patience: Duration,
) -> Option<f64> {
    let began = session.type_afresh(keys).await;
    tokio::time::timeout(patience, session.next_bytes())
        .await
        .ok()?;
    Some(began.elapsed().as_secs_f64() * 1e3)
}

/// Each session sends the next of `keys` once a period, evenly spread. Returns the times, sorted.
pub async fn type_for<T: Typist>(
    sessions: &mut [T],
    keys: &[&str],
    rounds: usize,
    period: Duration,
) -> Vec<f64> {
    let (start, count) = (tokio::time::Instant::now(), sessions.len() as u32);
    let typist = async |(session, place): (&mut T, u32)| {
        let mut times = Vec::new();
        for (round, keys) in (0..).zip(keys.iter().cycle().take(rounds)) {
            tokio::time::sleep_until(start + period * round + period * place / count).await;
            // A key that changes nothing gets no frame, and so no time.
            times.extend(key_to_frame(session, keys, period.max(SECOND)).await);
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

/// Prints a measure that is compared with nothing.
pub fn figure(what: &str, unit: &str, measured: f64) {
    println!(
        "| {what:46} | {measured:9.2} {unit:3} | {:13} | {:7} |",
        "", ""
    );
}
