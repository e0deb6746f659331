//! What a move sends to an 80×24 screen, in every game.

use std::time::Duration;

use futures_util::future::join_all;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::timeout;

use crate::meter::*;
use crate::support::*;

/// Each with the keys that make it ready to be played on.
const GAMES: [(&str, &str); 10] = [
    ("connect-four", ""),
    ("chem-memotest --mode turns --cards-hit rival", ""),
    ("dots-and-boxes", ""),
    ("2048", ""),
    ("2048 --size 6", ""),
    ("mastermind", ""),
    ("memory --attempts 40", ""),
    ("fifteen", " "),
    ("color-iq", " "),
    ("color-iq --mode journey", " "),
];
const MOST_MOVES: usize = 160;
/// Longer than any pause within a motion.
const QUIET: Duration = Duration::from_millis(300);

fn is_for_two(game: &str) -> bool {
    ["connect", "chem", "dots"]
        .iter()
        .any(|name| game.starts_with(name))
}

/// Random moves with their seats, short of the one that ends the match.
async fn script(arcade: &Arcade, game: &str) -> Vec<(u64, String)> {
    let rival = if is_for_two(game) { "--vs local" } else { "" };
    let mut session = arcade
        .guest()
        .await
        .lines(&format!("play {game} {rival} --seed 1 --json"))
        .await;
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let mut state = session.state().await;
    let mut moves = Vec::new();
    while moves.len() < MOST_MOVES {
        let mut digit = |most: u32| chance.random_range(1..=most);
        let step = match state["legal"].as_array() {
            Some(legal) => text(legal.choose(&mut chance).unwrap()).to_owned(),
            None if game == "mastermind" => {
                format!("{}{}{}{}", digit(6), digit(6), digit(6), digit(6))
            }
            None => format!("1,{} | {},{}", digit(3), 1 + digit(2), digit(3)),
        };
        let seat = state["seat"].as_u64().unwrap_or(1);
        state = session.answer(&step).await;
        if state["outcome"].is_object() {
            break;
        }
        moves.push((seat, step));
    }
    moves
}

/// The bytes that come until none has for a while.
async fn until_quiet(screen: &mut Session) -> f64 {
    let before = screen.bytes.len();
    loop {
        let seen = screen.bytes.len();
        if timeout(
            QUIET,
            screen.until("more", |screen| (screen.bytes.len() > seen).then_some(())),
        )
        .await
        .is_err()
        {
            return (seen - before) as f64;
        }
    }
}

/// The mean and the most that the first seat's screen is sent for a move, its own or its rival's.
async fn bytes_of(arcade: &Arcade, (game, ready): (&str, &str)) -> [f64; 2] {
    let moves = script(arcade, game).await;
    let rival = if is_for_two(game) {
        "--vs friend --seat 1 --clock off"
    } else {
        ""
    };
    let mut screen = arcade
        .guest()
        .await
        .screen(&format!("play {game} {rival} --seed 1"))
        .await;
    let mut other = None;
    if is_for_two(game) {
        let code = screen.see(" join ").await.split(" join ").last().unwrap()[..4].to_owned();
        other = Some(
            arcade
                .guest()
                .await
                .lines(&format!("join {code} --json"))
                .await,
        );
    }
    screen.see("How to play").await;
    screen.click_at(0, 0).await;
    screen.send(ready).await;
    tokio::time::sleep(SECOND).await;
    until_quiet(&mut screen).await;
    let mut sizes = Vec::new();
    for (seat, step) in moves {
        match &mut other {
            Some(other) if seat == 2 => other.send(&format!("{step}\n")).await,
            _ => screen.send(&format!(":{step}\r")).await,
        }
        sizes.push(until_quiet(&mut screen).await);
    }
    [
        sizes.iter().sum::<f64>() / sizes.len() as f64,
        sizes.into_iter().fold(0.0, f64::max),
    ]
}

pub async fn per_move() {
    let arcades =
        [true, false].map(|animations| Arcade::start(&[&format!("animations={animations}")]));
    let [moving, still] = arcades
        .each_ref()
        .map(|arcade| join_all(GAMES.map(|game| bytes_of(arcade, game))));
    let (moving, still) = tokio::join!(moving, still);
    for (index, which) in ["The mean move at 80x24", "The largest move"]
        .into_iter()
        .enumerate()
    {
        heading(which, "Animated", "Still");
        for (((game, _), moving), still) in GAMES.iter().zip(&moving).zip(&still) {
            row(game, "B", moving[index], still[index]);
        }
    }
}
