//! How long the coach takes, and what its reviews cost other players.

use std::time::Instant;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::meter::*;
use crate::neighbours::beside;
use crate::support::*;

const MATCHES: usize = 60;

/// Each with the most moves that are made in it.
const GAMES: [(&str, usize); 10] = [
    ("connect-four --vs bot:medium", 42),
    ("dots-and-boxes --vs bot:medium", 84),
    ("chem-memotest --vs local --size long", 400),
    ("2048 --size 5", 2000),
    ("mastermind --colors 8", 15),
    ("memory --size 6x6 --attempts 99", 198),
    ("fifteen --size 3", 200),
    ("fifteen", 400),
    ("color-iq", 100),
    ("quiz", 6),
];

/// Plays at random, and against the computer by a hint three times in four. Returns the match's id.
async fn play(client: &Client, game: &str, moves: usize, seed: u64) -> Value {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut session = client
        .lines(&format!("play {game} --seed {seed} --json"))
        .await;
    let mut state = session.state().await;
    for _ in 0..moves {
        while state["your_turn"] == false && state["outcome"].is_null() {
            state = session.state().await;
        }
        let line = match state["legal"].as_array() {
            _ if state["outcome"].is_object() => break,
            Some(_) if game.contains("bot:") && rng.random_ratio(3, 4) => {
                session.send("hint\n").await;
                text(
                    &session
                        .object_where(|object| object["type"] == "hint")
                        .await["move"],
                )
                .to_owned()
            }
            Some(legal) => text(&legal[rng.random_range(..legal.len())]).to_owned(),
            None if game == "color-iq" => {
                format!("1,{} 2,{}", rng.random_range(1..7), rng.random_range(1..7))
            }
            None => String::from_iter((0..4).map(|_| rng.random_range('1'..='8'))),
        };
        state = session.answer(&line).await;
    }
    session.send("resign\n").await;
    session.end().await;
    state["match"].take()
}

pub async fn each_game() {
    let arcade = Arcade::start(&[
        "games=[]",
        "limits.keys_per_second=100000",
        "limits.key_burst=100000",
        "limits.channel_seconds=3600",
    ]);
    let clients = connect(arcade.port, "coached", MATCHES).await;
    let mut all = Vec::new();
    heading("A review, of 60 matches", "95% take at most", "Median");
    for (game, moves) in GAMES {
        let ids = join_all(
            clients
                .iter()
                .zip(1..)
                .map(|(client, seed)| play(client, game, moves, seed)),
        )
        .await;
        let mut times = Vec::new();
        let mut estimates = 0;
        let mut first_solved = Vec::new();
        for (client, id) in clients.iter().zip(&ids) {
            let began = Instant::now();
            let summary = client.rows(&format!("review {id}")).await.pop().unwrap();
            times.push(began.elapsed().as_secs_f64() * 1e3);
            first_solved.extend(
                text(&summary["message"])
                    .split("from move ")
                    .nth(1)
                    .and_then(|rest| rest.split(' ').next()?.parse::<f64>().ok()),
            );
            estimates += usize::from(summary["exact"] == false);
        }
        times.sort_by(f64::total_cmp);
        row(game, "ms", percentile(&times, 95), percentile(&times, 50));
        if estimates > 0 {
            figure("Of those, with an estimate for par", "", estimates as f64);
        }
        if !first_solved.is_empty() {
            first_solved.sort_by(f64::total_cmp);
            row(
                "Exact from move",
                "",
                percentile(&first_solved, 95),
                percentile(&first_solved, 50),
            );
        }
        all.push(ids);
    }
    let port = arcade.port;
    let [busy, quiet] = beside(&arcade, async move || {
        let clients = connect(port, "coached", 30).await;
        let review_own = async |(index, client): (usize, &Client)| {
            for ids in &all {
                client.rows(&format!("review {}", ids[index])).await;
            }
        };
        join_all(clients.iter().enumerate().map(review_own)).await;
    })
    .await;
    heading("A class of 30 reviews each game at once", "Then", "Quiet");
    row("Other players' key to frame, p99", "ms", busy, quiet);
}
