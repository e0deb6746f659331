//! The review of Dots and Boxes: exact from the end back as far as the search reaches, and before that only boxes given away.

use std::cmp::Ordering;
use std::sync::atomic::AtomicBool;

use super::rules::{DotLine, DotsAndBoxes};
use super::runs::{Run, open_runs, runs};
use super::search::{Breadth, Graph, Search};
use crate::games::story::{Played, Story};
use crate::games::{Finding, Review, Rules};
use crate::model::Verdict;
use crate::text::{Phrase, t};

/// For a whole match.
const NODES: u32 = 250_000;
/// With more safe lines than this, a search is not worth beginning.
const MOST_SAFE_LINES: usize = 18;

/// A move that was worked out to the end. `finding` is `None` if it was as good as any.
struct Judged {
    finding: Option<Finding>,
}

pub fn review(story: &Story<DotsAndBoxes>, stop: &AtomicBool) -> Review {
    let mut search = Search::new(Breadth::Exact, NODES, stop);
    let mut unsolved = Vec::from_iter(story.moves());
    let moves = unsolved.len();
    let mut findings = Vec::new();
    while let Some(judged) = unsolved
        .last()
        .and_then(|played| judge(&mut search, played))
    {
        findings.extend(judged.finding);
        unsolved.pop();
    }
    for played in &unsolved {
        if let Some(Gift {
            words,
            better,
            boxes,
        }) = gift(played)
        {
            findings.push(
                Finding::new(played, words.with("n", boxes))
                    .with_better(better)
                    .weighing(boxes),
            );
        }
    }
    let summary = match unsolved.len() {
        0 => t::DOTS_COACH_SOLVED,
        all if all == moves => t::DOTS_COACH_UNSOLVED,
        _ => t::DOTS_COACH_PARTLY,
    };
    Review::new(findings, summary.with("from", unsolved.len() + 1))
}

/// The margin that the side to move gets from the boxes that are left, if both play their best.
pub fn value(search: &mut Search, game: &DotsAndBoxes) -> Option<i32> {
    let runs = runs(&game.dots);
    if runs.iter().filter(|run| run.boxes() == 0).count() > MOST_SAFE_LINES {
        return None;
    }
    let open = open_runs(&runs);
    let Some(run) = open.first() else {
        return search.value(&Graph::of(&runs));
    };
    let taking = worth(search, game, run.lines[0])?;
    if open.len() == 1 && run.can_be_declined() {
        return Some(taking.max(worth(search, game, run.middle())?));
    }
    Some(taking)
}

/// Like [`value`], for a side that begins with this line.
fn worth(search: &mut Search, game: &DotsAndBoxes, line: DotLine) -> Option<i32> {
    let seat = game.to_move;
    let mut after = game.clone();
    after.play(seat, &line).ok()?;
    let rest = value(search, &after)?;
    Some(match after.scores[seat] - game.scores[seat] {
        0 => -rest,
        taken => taken as i32 + rest,
    })
}

/// `None` if the search ran out.
fn judge(search: &mut Search, played: &Played<DotsAndBoxes>) -> Option<Judged> {
    let game = &played.before;
    let kept = worth(search, game, played.step)?;
    let best = value(search, game)?;
    let gift = gift(played);
    if best == kept {
        let finding =
            gift.map(|gift| Finding::new(played, t::DOTS_COACH_FREE_GIFT.with("n", gift.boxes)));
        return Some(Judged { finding });
    }
    let mut runs = runs(&game.dots);
    runs.sort_by_key(|run| (!run.is_open(), run.boxes()));
    let mut lines = runs.iter().flat_map(|run| [run.lines[0], run.middle()]);
    let better = lines.find(|line| worth(search, game, *line) == Some(best))?;

    let cost = ((best - kept) / 2) as usize;
    let words = match gift {
        Some(gift) if gift.better == better => gift.words.with("n", gift.boxes),
        _ if played.after.to_move == played.seat
            && runs
                .iter()
                .any(|run| run.can_be_declined() && run.middle() == better) =>
        {
            t::DOTS_COACH_GREEDY.with("n", cost)
        }
        _ => t::DOTS_COACH_COST.with("n", cost),
    };
    let lead = game.scores[played.seat] as i32 - game.scores[played.seat.other()] as i32;
    let mut finding = Finding::new(played, words)
        .with_better(better)
        .weighing(cost);
    finding.threw_away = match (lead + best).cmp(&0) {
        Ordering::Greater if lead + kept <= 0 => Some(Verdict::Win),
        Ordering::Equal => Some(Verdict::Draw),
        _ => None,
    };
    Some(Judged {
        finding: Some(finding),
    })
}

/// Boxes left to the rival by someone who could have taken them, or could have drawn a safe line.
struct Gift {
    words: Phrase,
    better: DotLine,
    boxes: usize,
}

fn gift(played: &Played<DotsAndBoxes>) -> Option<Gift> {
    let boxes = runs(&played.after.dots)
        .iter()
        .filter(|run| run.is_open())
        .map(Run::boxes)
        .sum();
    if boxes == 0 || played.after.to_move == played.seat {
        return None;
    }
    let runs = runs(&played.before.dots);
    let (words, run) = match open_runs(&runs)[..] {
        [run] if run.can_be_declined() && run.middle() == played.step => return None,
        [run, ..] => (t::DOTS_COACH_LEFT, run),
        [] => (
            t::DOTS_COACH_GIFT,
            runs.iter().find(|run| run.boxes() == 0)?,
        ),
    };
    Some(Gift {
        words,
        better: run.lines[0],
        boxes,
    })
}
