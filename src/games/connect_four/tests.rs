//! Connect Four's solver and bots.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::bot::ConnectFourBot;
use super::rules::ConnectFour;
use super::solver::book::{Book, filed_under};
use super::solver::discs::{CELLS, COLUMNS, Discs, each};
use super::solver::perfect;
use crate::games::interface::Bot;
use crate::games::{Chance, Level, Rules, Seed};
use crate::model::Seat;
use crate::reference;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

fn after(columns: &str) -> Discs {
    ConnectFour::after(columns).unwrap().discs
}

fn score(discs: Discs) -> i32 {
    perfect::solver(&NEVER_STOP)
        .score_within(discs, -99, 99)
        .unwrap()
}

/// What a move scores, by trying everything that can follow it.
fn by_brute_force(discs: Discs, cell: u64) -> i32 {
    if discs.my_threats() & cell != 0 {
        return (CELLS + 1 - discs.count()) as i32 / 2;
    }
    let next = discs.with(cell);
    -each(next.playable())
        .map(|reply| by_brute_force(next, reply))
        .max()
        .unwrap_or(0)
}

/// Positions of `count` discs, reached by moves that neither win nor lose at once.
fn quiet_positions(count: usize) -> impl Iterator<Item = Discs> {
    let mut chance = Chance::new(Seed::numbered(1));
    let mut step = move |discs: Discs| {
        let quiet = discs.safe(discs.their_threats()) & !discs.my_threats();
        Some(discs.with(chance.pick(&each(quiet).collect::<Vec<_>>())?))
    };
    std::iter::repeat(())
        .filter_map(move |()| (0..count).try_fold(Discs::default(), |discs, _| step(discs)))
}

#[test]
fn the_solver_agrees_with_brute_force_and_its_move_keeps_the_result_or_resists_longest() {
    for discs in quiet_positions(31)
        .take(100)
        .chain(quiet_positions(32).take(100))
    {
        let best = each(discs.playable())
            .map(|cell| by_brute_force(discs, cell))
            .max()
            .unwrap();
        assert_eq!(score(discs), best, "{discs:?}");
        let chosen = perfect::solver(&NEVER_STOP)
            .best(discs, [0; COLUMNS])
            .unwrap();
        assert_eq!(
            by_brute_force(discs, chosen).min(1),
            best.min(1),
            "{discs:?}"
        );
    }
}

#[test]
fn a_search_ends_when_it_is_stopped_or_reaches_its_limit() {
    let stop = AtomicBool::new(true);
    let mut stopped = perfect::solver(&stop);
    assert_eq!((stopped.outcome(after("44")), stopped.nodes), (None, 1));
    let mut solver = perfect::solver(&NEVER_STOP);
    solver.limit = 1000;
    assert_eq!((solver.outcome(after("44")), solver.nodes), (None, 1001));
}

#[test]
fn the_book_opens_in_the_centre_and_answers_every_reply_to_its_own_moves() {
    let bytes = include_bytes!("solver/book.bin");
    let book = Book(bytes.as_chunks().0);
    assert!(bytes.len() < 1_000_000);
    assert_eq!(book.get(Discs::default()), Some(after("4").all));
    let mut due: Vec<_> = ["", "1", "2", "3", "4", "5", "6", "7"].map(after).into();
    let mut seen = HashSet::new();
    while let Some(discs) = due.pop() {
        if discs.count() >= perfect::SOLVABLE_FROM || !seen.insert(filed_under(discs).0) {
            continue;
        }
        let cell = book
            .get(discs)
            .unwrap_or_else(|| panic!("{discs:?} is missing"));
        let next = discs.with(cell);
        assert!(cell.is_power_of_two() && book.led_to(next));
        if discs.my_threats() & cell == 0 {
            due.extend(each(next.playable() & !next.my_threats()).map(|reply| next.with(reply)));
        }
    }
    assert_eq!(seen.len(), book.0.len());
}

#[test]
fn perfect_play_starts_from_the_book_or_from_fourteen_discs() {
    assert!(perfect::covers(after("41"), true) && perfect::covers(after("4"), false));
    assert!(!perfect::covers(after("11"), true) && !perfect::covers(after("1"), false));
    assert!(!perfect::covers(after("1111112222226"), true));
    assert!(perfect::covers(after("11111122222266"), true));
}

fn choice(level: Level, columns: &str, seed: u64) -> usize {
    let seat = Seat::BOTH[columns.len() % 2];
    let chance = Chance::new(Seed::numbered(seed));
    let view = ConnectFour::after(columns).unwrap().view(Some(seat));
    let mut bot = ConnectFourBot {
        level,
        seat,
        chance,
    };
    bot.choose(&view, &NEVER_STOP).unwrap().0 + 1
}

#[test]
fn only_easy_overlooks_a_threat_and_a_diagonal_one_more_often() {
    let times = |level, columns, column| {
        (0..100)
            .filter(|seed| choice(level, columns, *seed) == column)
            .count()
    };
    assert_eq!(times(Level::Easy, "121212", 1), 100);
    assert_eq!(times(Level::Medium, "12121", 1), 100);
    assert_eq!(times(Level::Medium, "433221211", 1), 100);
    let upright = times(Level::Easy, "12121", 1);
    let diagonal = times(Level::Easy, "433221211", 1);
    assert!(
        upright < 100 && diagonal + 15 < upright,
        "{upright} {diagonal}"
    );
    // `hard` is slow, so it is asked only with a seed at which `easy` fails.
    let seed = (0..100).find(|seed| choice(Level::Easy, "12121", *seed) != 1);
    assert_eq!(choice(Level::Hard, "12121", seed.unwrap()), 1);
}

#[test]
#[ignore = "needs the reference data"]
fn the_solver_gives_the_published_scores() {
    for set in ["Test_L3_R1", "Test_L2_R1", "Test_L2_R2"] {
        let cases = reference::text(&format!("connect-four/{set}"));
        assert_eq!(cases.lines().count(), 1000);
        for (columns, expected) in cases.lines().filter_map(|line| line.split_once(' ')) {
            assert_eq!(score(after(columns)).to_string(), expected, "{columns}");
        }
    }
}
