//! Connect Four's solver and bots.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use super::bot::ConnectFourBot;
use super::rules::ConnectFour;
use super::solver::book::{Book, filed_under};
use super::solver::discs::{CELLS, COLUMNS, Discs, column_bits, column_of, each};
use super::solver::perfect;
use crate::games::badges::SeatResult;
use crate::games::conformance::{log_of, numbered, read_back};
use crate::games::interface::Bot;
use crate::games::{Chance, Level, Listing, Review, Rules, Seed};
use crate::model::{Lang, Seat};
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

fn review_of(from: &str, moves: &str) -> (Review, Vec<&'static str>) {
    read_back::<ConnectFour>(&format!("from={from}"), 0, moves.chars())
}

#[test]
fn in_the_endgame_the_coach_finds_exactly_the_moves_that_made_the_result_worse() {
    let outcome = |game: &ConnectFour, column: usize| {
        by_brute_force(game.discs, game.discs.playable() & column_bits(column)).signum()
    };
    let mut chance = Chance::new(Seed::numbered(5));
    let mut mistakes = 0;
    for _ in 0..12 {
        let mut columns = String::new();
        // Neither side wins or lets the other win, until few cells are left.
        while columns.len() < 32 {
            let discs = after(&columns);
            let quiet = Vec::from_iter(each(
                discs.safe(discs.their_threats()) & !discs.my_threats(),
            ));
            match chance.pick(&quiet) {
                Some(cell) => columns += &(column_of(cell) + 1).to_string(),
                None => columns.clear(),
            }
        }
        let mut game = ConnectFour::after(&columns).unwrap();
        let mut moves = String::new();
        let mut expected = Vec::new();
        while !game.standing().over {
            let legal = game.legal(Seat::First).unwrap();
            let played = chance.pick(&legal).unwrap();
            let best = legal
                .iter()
                .map(|column| outcome(&game, column.0))
                .max()
                .unwrap();
            moves += &played.to_string();
            if outcome(&game, played.0) < best {
                expected.push((moves.len(), game.clone(), best));
            }
            game.play(game.to_move(), &played).unwrap();
        }
        let findings = review_of(&columns, &moves).0.findings;
        assert_eq!(findings.len(), expected.len(), "{columns} {moves}");
        for (finding, (step, before, best)) in findings.iter().zip(expected) {
            let better = ConnectFour::parse(finding.better.as_ref().unwrap()).unwrap();
            assert_eq!((finding.step, outcome(&before, better.0)), (step, best));
            mistakes += 1;
        }
    }
    assert!(mistakes > 10);
}

#[test]
fn in_the_opening_the_coach_finds_the_move_that_allowed_a_forced_loss_and_says_how_far_it_looked() {
    let (review, badges) = review_of("", "4455362");
    let found = Vec::from_iter(
        review
            .findings
            .iter()
            .map(|finding| (finding.step, finding.better.as_deref().unwrap())),
    );
    assert_eq!(found, [(4, "3")]);
    assert!(review.summary.text(Lang::En).contains("4 moves ahead"));
    assert_eq!(badges, ["four-in-a-row"]);
}

#[test]
fn the_coach_names_a_last_chance_in_a_game_that_was_lost_already() {
    let (review, _) = review_of("", "141411151326");
    assert!(
        review
            .summary
            .text(Lang::En)
            .starts_with("At move 9, column"),
        "{:?}",
        review.summary
    );
}

#[test]
fn badges_tell_a_slanted_line_and_a_line_of_five() {
    let earned = |moves: &str| {
        let game = Listing::of::<ConnectFour>();
        let start = numbered(&game, &game.usual_options(), 0);
        let result = SeatResult {
            seat: Seat::First,
            won: true,
            computer: Some(Level::Hard),
        };
        let earnings =
            (game.readers.earnings)(&start, &log_of(&game, &start, moves.chars()), result).unwrap();
        Vec::from_iter(earnings.badges.iter().map(|badge| badge.id))
    };
    assert_eq!(
        earned("12233434474"),
        ["four-in-a-row", "sneaky-diagonal", "four-hard"]
    );
    assert_eq!(
        earned("112244553"),
        ["four-in-a-row", "high-five", "four-hard"]
    );
}
