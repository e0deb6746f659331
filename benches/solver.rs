//! Times `bot:perfect` beside the `connect-four-ai` crate, and has that crate check its moves.
//! See `docs/bots.md`.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[path = "../src/games/connect_four/solver/mod.rs"]
#[allow(dead_code, reason = "the arcade uses the rest")]
mod solver;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use connect_four_ai::Position;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solver::discs::{COLUMNS, Discs, column_bits, column_of, each};
use solver::{Solver, Transpositions, perfect};

const GAMES: usize = 200;
const RIVAL_ERRS: f64 = 0.15;
/// The other crate's book scores every move with fewer discs than this on the board.
const THEIR_BOOK: usize = 8;

/// The other crate is stopped after this long, which leaves the ratio an upper bound.
const THEIR_SECONDS: f64 = 120.0;
static GO_ON: AtomicBool = AtomicBool::new(false);

fn after(columns: &str) -> Discs {
    let drop =
        |discs: Discs, digit: u8| discs.with(discs.playable() & column_bits((digit - b'1').into()));
    columns.bytes().fold(Discs::default(), drop)
}

/// One move of `bot:perfect`.
struct Turn {
    before: String,
    column: usize,
    seconds: f64,
}

/// Plays perfectly, except that it sometimes picks any move that does not lose at once.
struct Rival<'a> {
    book: connect_four_ai::Solver,
    solver: Solver<'a>,
}

impl Rival<'_> {
    fn choose(&mut self, columns: &str, rng: &mut ChaCha8Rng) -> usize {
        let discs = after(columns);
        let safe: Vec<_> = each(discs.safe(discs.their_threats()))
            .map(column_of)
            .collect();
        match safe.choose(rng) {
            Some(column) if rng.random_bool(RIVAL_ERRS) => *column,
            _ if discs.count() < THEIR_BOOK => {
                let scores = self
                    .book
                    .get_all_move_scores(&Position::from_moves(columns).unwrap());
                (0..COLUMNS)
                    .max_by_key(|column| (scores[*column], rng.random::<u8>()))
                    .unwrap()
            }
            _ => column_of(self.solver.best(discs, [0; COLUMNS]).unwrap()),
        }
    }
}

fn play(ours: &mut Solver) -> Vec<Turn> {
    let (table, mut rng, mut turns) = (
        Transpositions::new(256),
        ChaCha8Rng::seed_from_u64(1),
        Vec::new(),
    );
    let mut rival = Rival {
        book: connect_four_ai::Solver::new(),
        solver: Solver::new(&table, &GO_ON),
    };
    for game in 0..GAMES {
        let mut columns = String::new();
        loop {
            let discs = after(&columns);
            let column = if columns.len() % 2 == game % 2 {
                let (began, whim) = (
                    Instant::now(),
                    [(); COLUMNS].map(|()| rng.random_range(0..6)),
                );
                let column = column_of(perfect::choose(ours, discs, whim).unwrap());
                turns.push(Turn {
                    before: columns.clone(),
                    column,
                    seconds: began.elapsed().as_secs_f64(),
                });
                column
            } else {
                rival.choose(&columns, &mut rng)
            };
            columns += &(column + 1).to_string();
            let won = discs.my_threats() & discs.playable() & column_bits(column) != 0;
            if won || after(&columns).playable() == 0 {
                break;
            }
        }
    }
    turns
}

fn report(who: &str, mut seconds: Vec<f64>, nodes: u64) -> f64 {
    seconds.sort_by(f64::total_cmp);
    let (total, last) = (seconds.iter().sum::<f64>(), seconds.len() - 1);
    let (p99, longest, rate) = (
        seconds[last * 99 / 100],
        seconds[last],
        nodes as f64 / total / 1e6,
    );
    println!(
        "{who}: {total:.1} s in all, p99 {p99:.3} s, longest {longest:.2} s, {rate:.1} million positions a second"
    );
    total
}

fn compare() {
    let mut ours = perfect::solver(&GO_ON);
    let turns = play(&mut ours);
    println!("{} moves in {GAMES} games", turns.len());
    let our_time = report(
        "bot:perfect",
        turns.iter().map(|turn| turn.seconds).collect(),
        ours.nodes,
    );

    // This is what that crate's own perfect player does, with its nodes added up.
    let (mut theirs, mut seconds, mut nodes) = (connect_four_ai::Solver::new(), Vec::new(), 0);
    for Turn { before, column, .. } in &turns {
        if seconds.iter().sum::<f64>() > THEIR_SECONDS {
            break;
        }
        let (position, began) = (Position::from_moves(before).unwrap(), Instant::now());
        let mut score = |column: usize| {
            if position.is_winning_move(column) {
                return i8::MAX;
            }
            let mut next = position;
            next.play(column);
            let score = -theirs.solve(&next);
            nodes += theirs.explored_positions as u64;
            score
        };
        let scores: [_; COLUMNS] =
            std::array::from_fn(|column| position.is_playable(column).then(|| score(column)));
        seconds.push(began.elapsed().as_secs_f64());
        let [chosen, best] =
            [scores[*column], scores.into_iter().max().unwrap()].map(|score| score.unwrap().min(1));
        assert_eq!(
            chosen,
            best,
            "column {} after {before} is not perfect",
            column + 1
        );
    }
    let checked = seconds.len();
    let their_time = report(
        &format!("connect-four-ai, on the first {checked} moves"),
        seconds,
        nodes,
    );
    println!(
        "It agrees with each of those. Ratio of thinking time: at most {:.4}",
        our_time / their_time
    );
}

/// Exact scores of opening positions, without the book.
fn openings(folder: &str) {
    for set in ["Test_L1_R1", "Test_L1_R2", "Test_L1_R3"] {
        let cases = std::fs::read_to_string(format!("{folder}/connect-four/{set}")).unwrap();
        let mut solver = perfect::solver(&GO_ON);
        let solve = |(columns, expected): (&str, &str)| {
            let began = Instant::now();
            let score = solver.score_within(after(columns), -99, 99).unwrap();
            assert_eq!(score.to_string(), expected, "{columns}");
            began.elapsed().as_secs_f64()
        };
        let seconds = cases
            .lines()
            .filter_map(|line| line.split_once(' '))
            .take(20)
            .map(solve)
            .collect();
        report(&format!("The first 20 of {set}"), seconds, solver.nodes);
    }
}

fn main() {
    compare();
    match std::env::var("ARCADE_REFERENCE_DATA") {
        Ok(folder) => openings(&folder),
        Err(_) => println!("Skipping the published openings: ARCADE_REFERENCE_DATA is not set."),
    }
}
