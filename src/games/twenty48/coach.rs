//! The review of 2048: the score over time, and each new largest tile.

use super::Twenty48;
use crate::games::story::Story;
use crate::games::{Finding, Review};
use crate::text::t;

const SMALLEST_TOLD: u32 = 16;

pub fn review(story: &Story<Twenty48>) -> Review {
    let mut scores = Vec::new();
    let mut findings = Vec::new();
    for played in story.moves() {
        scores.push(played.after.score);
        let tile = played.after.largest();
        if tile > played.before.largest() && tile >= SMALLEST_TOLD {
            findings.push(Finding::new(
                &played,
                t::TWENTY_COACH_TILE
                    .with("tile", tile.to_string())
                    .with("n", played.after.score),
            ));
        }
    }
    let summary = t::TWENTY_COACH_SUMMARY
        .with("points", t::POINTS.with("n", story.last.score))
        .with("moves", t::MOVES.with("n", scores.len()));
    Review {
        scores,
        ..Review::new(findings, summary)
    }
}
