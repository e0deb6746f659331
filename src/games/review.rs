//! What the coach has worked out about a finished match.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use super::Rules;
use super::grid::Slide;
use super::story::Played;
use crate::model::{Seat, Verdict};
use crate::text::{Msg, t};

const MOMENTS: usize = 5;

#[derive(Clone, Hash)]
pub struct Review {
    /// In the order of their moves.
    pub findings: Vec<Finding>,
    /// It also says what could not be worked out.
    pub summary: Msg,
    pub par: Option<Par>,
    /// The score after each move, in a game that is told by it.
    pub scores: Vec<i64>,
    /// The same, of the player's best match.
    pub best_scores: Vec<i64>,
    /// A person is shown all its findings, and not just a few.
    pub shows_all: bool,
    /// The board shows the better move by itself, once the wrong one is played.
    pub board_corrects: bool,
}

/// The fewest moves that would have done.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Par {
    pub moves: usize,
    pub is_exact: bool,
}

/// A move that mattered.
#[derive(Clone, Hash)]
pub struct Finding {
    /// The move's number, from 1.
    pub step: usize,
    pub seat: Seat,
    pub notation: String,
    pub words: Msg,
    pub better: Option<String>,
    /// A win or a draw that was certain before it, and not after.
    pub threw_away: Option<Verdict>,
    /// Numbers of the game's own, by their names in JSON.
    pub figures: Vec<(&'static str, Option<usize>)>,
    /// Of too many findings, the heaviest are shown.
    pub weight: usize,
}

impl Finding {
    pub fn new<R: Rules>(played: &Played<R>, words: impl Into<Msg>) -> Self {
        Self {
            step: played.number,
            seat: played.seat,
            notation: played.step.to_string(),
            words: words.into(),
            better: None,
            threw_away: None,
            figures: Vec::new(),
            weight: 0,
        }
    }

    /// Its words may use `$better`.
    pub fn with_better(mut self, better: impl Display) -> Self {
        self.words = self.words.with("better", better.to_string());
        self.better = Some(better.to_string());
        self
    }

    /// A move as people read it. Only a direction differs from its notation.
    pub fn show_move(notation: &str) -> Msg {
        match Slide::parse(notation) {
            Some(slide) => slide.words().into(),
            None => Msg::verbatim(notation),
        }
    }

    pub fn weighing(self, weight: usize) -> Self {
        Self { weight, ..self }
    }
}

impl Review {
    pub fn new(mut findings: Vec<Finding>, summary: impl Into<Msg>) -> Self {
        findings.sort_by_key(|finding| finding.step);
        Self {
            findings,
            summary: summary.into(),
            par: None,
            scores: Vec::new(),
            best_scores: Vec::new(),
            shows_all: false,
            board_corrects: false,
        }
    }

    pub fn showing_all(self) -> Self {
        Self {
            shows_all: true,
            ..self
        }
    }

    /// The few findings that mattered most to a seat, or to both, in the order of their moves.
    pub fn moments(&self, seat: Option<Seat>) -> Vec<&Finding> {
        let mut moments = Vec::from_iter(
            self.findings
                .iter()
                .filter(|finding| seat.is_none_or(|seat| seat == finding.seat)),
        );
        moments.sort_by_key(|finding| Reverse((finding.weight, finding.step)));
        if !self.shows_all {
            moments.truncate(MOMENTS);
        }
        moments.sort_by_key(|finding| finding.step);
        moments
    }

    /// What each move threw away, if anything, by its number.
    pub fn blunders(&self) -> BTreeMap<usize, Verdict> {
        self.findings
            .iter()
            .filter_map(|finding| Some((finding.step, finding.threw_away?)))
            .collect()
    }

    /// Sets the scores of the player's best match beside this one's.
    pub fn compare_with(&mut self, best_scores: Vec<i64>) {
        let Some(&best) = best_scores.last() else {
            return;
        };
        for finding in &mut self.findings {
            let then = best_scores.get(finding.step - 1).unwrap_or(&best);
            finding.words = Msg::spaced(finding.words.clone(), t::COACH_BEST_THEN.with("n", *then));
        }
        self.summary = Msg::spaced(
            self.summary.clone(),
            t::COACH_BEST_WAS
                .with("n", best)
                .with("moves", best_scores.len()),
        );
        self.best_scores = best_scores;
    }
}
