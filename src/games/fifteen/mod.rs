//! Fifteen: slide the tiles back into order.

mod badges;
mod board;
mod coach;
mod rules;
mod solver;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::interface::Game;
use super::options::Ranked;
use super::race::RaceProgress;
use super::sheet::TextGrid;
use super::story::Story;
use super::{Goal, Kind, Measure, NoteText, Opt, Ranking, Review, Sheet, Spec};
use crate::model::Seat;
use crate::term::{Hue, Swipe};
use crate::text::{Msg, Phrase, t};
pub use rules::Fifteen;
use rules::{Illegal, Slid, View, in_place};

const SIZE: Opt = Opt {
    name: "size",
    label: t::OPTION_SIZE,
    kind: Kind::Choice(&[
        ("3", t::FIFTEEN_SIDE),
        ("4", t::FIFTEEN_SIDE),
        ("5", t::FIFTEEN_SIDE),
    ]),
    default: |_| "4",
    ranked: Ranked::Each,
};

const ARROWS: Opt = Opt {
    name: "arrows",
    label: t::FIFTEEN_ARROWS,
    kind: Kind::Choice(&[
        ("gap", t::FIFTEEN_MOVE_GAP),
        ("tiles", t::FIFTEEN_PUSH_TILES),
    ]),
    default: |_| "gap",
    ranked: Ranked::Any,
};

impl Game for Fifteen {
    const SPEC: Spec = Spec {
        id: "fifteen",
        title: t::FIFTEEN_TITLE,
        blurb: t::FIFTEEN_BLURB,
        rules: t::FIFTEEN_RULES,
        lesson: t::FIFTEEN_LESSON,
        hue: Hue::Blue,
        options: &[SIZE],
        notation: t::FIFTEEN_NOTATION,
        prefs: &[ARROWS],
        // A finger pushes tiles, whatever the arrows do.
        swipe: |prefs| {
            if prefs.is(&ARROWS, "tiles") {
                Swipe::Arrow
            } else {
                Swipe::Opposite
            }
        },
        rankings: &[
            Ranking::new("moves", t::FACT_MOVES, Measure::Fewest),
            Ranking::new("time", t::FACT_TIME, Measure::Quickest),
        ],
        score: Some(t::MOVES),
        goals: &[500, 300, 200, 150, 100, 60, 40],
        has_cover: true,
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(Self::progress);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::FifteenBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::NoSuchDirection => t::FIFTEEN_NOTATION.into(),
            Illegal::Edge => t::FIFTEEN_EDGE.into(),
        }
    }

    fn tell(note: &Slid) -> Option<NoteText> {
        let words = t::FIFTEEN_SLID.with("way", note.direction.words());
        Some(NoteText(Seat::First, words.with("tile", note.tile)))
    }

    fn review(story: &Story<Self>, stop: &AtomicBool) -> Review {
        coach::review(story, stop)
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        if view.covered {
            return Sheet::default().remark(t::FIFTEEN_NOT_BEGUN);
        }
        Sheet::default().grid(TextGrid::of_tiles(&view.grid))
    }

    fn goal(view: &View, _: Seat) -> Option<Goal> {
        Some(Goal::counted(
            t::GOAL_IN_PLACE,
            in_place(view.grid.iter().flatten()),
            view.grid.len().pow(2) - 1,
        ))
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![(t::FACT_MOVES, view.moves)]
    }
}
