//! Playing fast over a slow and distant link.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::meter::*;
use crate::support::*;

/// Each way.
const DELAY: Duration = Duration::from_millis(150);
/// 1 Mbit/s.
const PER_BYTE: Duration = Duration::from_micros(8);
const PER_KEY: Duration = Duration::from_millis(125);
const KEYS: usize = 480;

/// It takes bytes as fast as they come, as a router with a deep buffer does, so the sender never
/// has to wait.
async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
    let (queue, mut queued) = mpsc::unbounded_channel();
    let take = async move {
        let mut packet = [0; 1400];
        let mut free_at = Instant::now();
        while let Ok(length @ 1..) = from.read(&mut packet).await {
            free_at = free_at.max(Instant::now()) + PER_BYTE * length as u32;
            let _ = queue.send((free_at + DELAY, packet[..length].to_vec()));
        }
    };
    let deliver = async {
        while let Some((due, packet)) = queued.recv().await {
            sleep_until(due).await;
            let _ = to.write_all(&packet).await;
        }
    };
    tokio::join!(take, deliver);
}

async fn screen_over_a_bad_link(
    arcade: &Arcade,
    command: &str,
    (columns, rows): (u32, u32),
) -> Session {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    let server = TcpStream::connect(("127.0.0.1", arcade.port))
        .await
        .unwrap();
    tokio::spawn(async move {
        let (client, _) = listener.accept().await.unwrap();
        client.set_nodelay(true).unwrap();
        server.set_nodelay(true).unwrap();
        let (from_client, to_client) = client.into_split();
        let (from_server, to_server) = server.into_split();
        tokio::join!(carry(from_client, to_server), carry(from_server, to_client));
    });
    let client = Client::connect(port, "guest", Proof::Nothing)
        .await
        .unwrap();
    let mut session = client
        .open(command, Some(("xterm-256color", columns, rows)), &[])
        .await
        .unwrap();
    session.see("help").await;
    sleep(SECOND).await;
    session
}

/// Reads until `deadline`, and calls `look` after each packet.
async fn read_until(session: &mut Session, deadline: Instant, mut look: impl FnMut(&Session)) {
    let mut read = session.bytes.len();
    let reading = session.until("nothing", |session| {
        if std::mem::replace(&mut read, session.bytes.len()) < read {
            look(session);
        }
        None::<()>
    });
    let _ = timeout_at(deadline, reading).await;
}

/// Types the keys, and calls `look` with the time since the first key whenever something comes.
async fn type_fast(session: &mut Session, keys: &[&str], mut look: impl FnMut(&Session, Duration)) {
    let began = Instant::now();
    for (key, sent) in keys.iter().zip(1..) {
        session.send(key).await;
        let rest = if sent == keys.len() as u32 {
            10 * SECOND
        } else {
            Duration::ZERO
        };
        read_until(session, began + PER_KEY * sent + rest, |session| {
            look(session, began.elapsed())
        })
        .await;
    }
}

/// The longest time from a key to its move in the count on the screen.
async fn slowest_slide(size: (u32, u32)) -> Duration {
    let arcade = Arcade::start(&[]);
    let command = "play 2048 --size 6 --seed 1";
    let mut rehearsal = arcade
        .guest()
        .await
        .lines(&format!("{command} --json"))
        .await;
    let mut state = rehearsal.state().await;
    let mut keys = Vec::new();
    for turn in 0..KEYS {
        let legal = state["legal"].as_array().unwrap();
        let slide = text(&legal[turn % legal.len()]).to_owned();
        keys.push(
            SLIDES[["left", "down", "right", "up"]
                .iter()
                .position(|name| *name == slide)
                .unwrap()],
        );
        state = rehearsal.answer(&slide).await;
    }
    let mut session = screen_over_a_bad_link(&arcade, command, size).await;
    let mut shown = 0;
    let mut slowest = Duration::ZERO;
    type_fast(&mut session, &keys, |session, time| {
        let screen = session.text();
        let count = screen
            .split_once("Moves")
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        if let Some(count) = count
            && count > shown
        {
            slowest = slowest.max(time - PER_KEY * shown);
            shown = count;
        }
    })
    .await;
    assert_eq!(shown, KEYS as u32);
    slowest
}

/// The time from the last key until its disc has landed, and nothing more comes.
async fn last_disc(size: (u32, u32)) -> Duration {
    let arcade = Arcade::start(&[]);
    let mut session = screen_over_a_bad_link(&arcade, "play connect-four --vs local", size).await;
    let match_and_rematch = ["1", "2", "1", "2", "1", "2", "1", "r"];
    let keys: Vec<_> = match_and_rematch
        .into_iter()
        .cycle()
        .take(KEYS + 6)
        .collect();
    let mut last = Duration::ZERO;
    type_fast(&mut session, &keys, |_, time| last = time).await;
    last - PER_KEY * (keys.len() as u32 - 1)
}

pub async fn keys() {
    let large = (200, 60);
    let usual = (80, 24);
    let times = tokio::join!(
        slowest_slide(large),
        slowest_slide(usual),
        last_disc(large),
        last_disc(usual)
    );
    let millis = |time: Duration| time.as_secs_f64() * 1e3;
    heading(
        "8 keys a second, 150 ms each way, 1 Mbit/s",
        "200x60",
        "80x24",
    );
    row(
        "2048: key to its move, the slowest",
        "ms",
        millis(times.0),
        millis(times.1),
    );
    row(
        "Connect Four: last key until its disc rests",
        "ms",
        millis(times.2),
        millis(times.3),
    );
}
