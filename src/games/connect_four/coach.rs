//! The review of Connect Four. It solves positions from the last one back until they are too deep, and before that looks a few moves ahead.

use std::sync::atomic::AtomicBool;

use super::rules::{Column, ConnectFour};
use super::solver::discs::{CELLS, COLUMNS, Discs, column_of, each, in_line};
use super::solver::{Solver, Transpositions};
use crate::games::story::{Played, Story};
use crate::games::{Finding, Review};
use crate::model::Verdict;
use crate::text::{Msg, t};

/// For a whole match. With a table of its own, the review comes out the same every time.
const NODES: u64 = 2_400_000;
const TABLE_MEBIBYTES: usize = 8;
/// How many of the rival's moves the coach looks ahead where it cannot solve.
const HORIZON: i32 = 4;

/// A move, and how the game stands before it for its player: won (1), drawn (0) or lost (-1).
struct Judged {
    outcome: i32,
    finding: Option<Finding>,
}

pub fn review(story: &Story<ConnectFour>, stop: &AtomicBool) -> Review {
    let table = Transpositions::new(TABLE_MEBIBYTES);
    let mut solver = Solver::new(&table, stop);
    solver.limit = NODES;
    let mut unsolved = Vec::from_iter(story.moves());
    let mut findings = Vec::new();
    let last = story.last.discs;
    let mut after = if in_line(last.theirs()) != 0 {
        Some(-1)
    } else {
        solver.outcome(last)
    };
    let moves = unsolved.len();
    while let Some(judged) = unsolved
        .last()
        .and_then(|played| judge(&mut solver, played, -after?))
    {
        after = Some(judged.outcome);
        findings.extend(judged.finding);
        unsolved.pop();
    }
    solver.limit = u64::MAX;
    findings.extend(
        unsolved
            .iter()
            .filter_map(|played| look_ahead(&mut solver, played)),
    );

    let summary = match unsolved.len() {
        0 => t::FOUR_COACH_SOLVED,
        all if all == moves => t::FOUR_COACH_UNSOLVED,
        _ => t::FOUR_COACH_PARTLY,
    };
    let mut summary = summary
        .with("from", unsolved.len() + 1)
        .with("n", i64::from(HORIZON));
    if let Some(remark) = last_chance(&mut solver, story, &findings) {
        summary = Msg::spaced(remark, summary);
    }
    Review::new(findings, summary)
}

/// `kept` is the outcome that the move left its player with. `None` if the search ran out.
fn judge(solver: &mut Solver, played: &Played<ConnectFour>, kept: i32) -> Option<Judged> {
    let before = played.before.discs;
    let outcome = solver.score_within(before, kept, 1)?;
    if outcome == kept {
        return Some(Judged {
            outcome,
            finding: None,
        });
    }
    let better = solver.best(before, [0; COLUMNS])?;
    let words = match plain_reason(played, better) {
        Some(reason) => reason,
        None if outcome == 0 => t::FOUR_COACH_LOST_DRAW.into(),
        None => t::FOUR_COACH_LOST_WIN.into(),
    };
    let mut finding = finding(played, words, better).weighing((1 + outcome - kept) as usize);
    finding.threw_away = Some(if outcome == 1 {
        Verdict::Win
    } else {
        Verdict::Draw
    });
    Some(Judged {
        outcome,
        finding: Some(finding),
    })
}

/// For a loser with no finding, whose game was lost too early to see where: the move that brought the end near.
fn last_chance(
    solver: &mut Solver,
    story: &Story<ConnectFour>,
    findings: &[Finding],
) -> Option<Msg> {
    let moves = Vec::from_iter(story.moves());
    let loser = moves.last()?.seat.other();
    if in_line(story.last.discs.theirs()) == 0
        || findings.iter().any(|finding| finding.seat == loser)
    {
        return None;
    }
    let latest = moves.iter().rev().filter(|played| played.seat == loser);
    let slip = latest
        .take(HORIZON as usize)
        .find_map(|played| look_ahead(solver, played))?;
    Some(
        t::FOUR_COACH_TOO_LATE
            .with("n", slip.step)
            .with("better", slip.better?),
    )
}

/// A move that passed up four in a row, or let the rival force a quick win that another move would have put off.
fn look_ahead(solver: &mut Solver, played: &Played<ConnectFour>) -> Option<Finding> {
    let before = played.before.discs;
    let after = played.after.discs;
    if in_line(after.theirs()) != 0 {
        return None;
    }
    if let Some(win) = each(before.my_threats() & before.playable()).next() {
        return Some(finding(played, t::FOUR_COACH_MISSED.into(), win).weighing(3));
    }
    let moves = (1..=HORIZON).find(|moves| wins_within(solver, after, *moves) == Some(true))?;
    let safe = each(before.playable())
        .filter(|cell| wins_within(solver, before.with(*cell), HORIZON) == Some(false));
    let better = safe.min_by_key(|cell| column_of(*cell).abs_diff(COLUMNS / 2))?;
    let words =
        plain_reason(played, better).unwrap_or(t::FOUR_COACH_TRAP.with("n", i64::from(moves)));
    Some(finding(played, words, better).weighing(3))
}

/// Whether the side to move can force a win within so many moves of its own.
fn wins_within(solver: &mut Solver, discs: Discs, moves: i32) -> Option<bool> {
    let soonest = (CELLS - discs.count()).div_ceil(2) as i32;
    let score = (soonest + 1 - moves).max(1);
    Some(solver.score_within(discs, score - 1, score)? == score)
}

/// What anyone can see on the board, if that is what went wrong.
fn plain_reason(played: &Played<ConnectFour>, better: u64) -> Option<Msg> {
    let before = played.before.discs;
    let after = played.after.discs;
    if before.my_threats() & better != 0 {
        return Some(t::FOUR_COACH_MISSED.into());
    }
    if before.their_threats() & better != 0 {
        return Some(t::FOUR_COACH_NO_BLOCK.into());
    }
    (after.my_threats() & after.playable() != 0).then(|| t::FOUR_COACH_STEP_UP.into())
}

fn finding(played: &Played<ConnectFour>, words: Msg, better: u64) -> Finding {
    Finding::new(played, words.with("played", played.step.to_string()))
        .with_better(Column(column_of(better)))
}
