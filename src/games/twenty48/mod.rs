//! 2048: slide the tiles and merge equal ones.

mod badges;
mod board;
mod coach;
mod rules;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::interface::Game;
use super::options::Ranked;
use super::race::{RaceOrder, RaceProgress, RaceSpec};
use super::sheet::TextGrid;
use super::story::Story;
use super::{Goal, Kind, NoteText, Opt, Review, Sheet, Spec};
use crate::model::Seat;
use crate::term::Hue;
use crate::text::{Msg, Phrase, t};
pub use rules::Twenty48;
use rules::{GOAL, Illegal, Note, View};

/// Nine cells cannot hold 2048, so the bar of the smallest board leads here.
const TINY_GOAL: u32 = 256;

const SIZE: Opt = Opt {
    name: "size",
    label: t::OPTION_SIZE,
    kind: Kind::Choice(&[
        ("3", t::TWENTY_TINY),
        ("4", t::TWENTY_EASY),
        ("5", t::TWENTY_MEDIUM),
        ("6", t::TWENTY_HARD),
    ]),
    default: |_| "4",
    ranked: Ranked::EachAlwaysNamed,
};

/// The finish of a race.
const TILE: Opt = Opt {
    name: "tile",
    label: t::TWENTY_TILE,
    kind: Kind::Choice(&[
        ("8", t::VERBATIM),
        ("16", t::VERBATIM),
        ("32", t::VERBATIM),
        ("64", t::VERBATIM),
        ("128", t::VERBATIM),
        ("256", t::VERBATIM),
        ("512", t::VERBATIM),
        ("1024", t::VERBATIM),
        ("2048", t::VERBATIM),
    ]),
    default: |_| "128",
    ranked: Ranked::Any,
};

impl Game for Twenty48 {
    const SPEC: Spec = Spec {
        id: "2048",
        title: t::TWENTY_TITLE,
        blurb: t::TWENTY_BLURB,
        rules: t::TWENTY_RULES,
        lesson: t::TWENTY_LESSON,
        hue: Hue::Orange,
        notation: t::DIRECTION_NOTATION,
        options: &[SIZE],
        score: Some(t::POINTS),
        goals: &[200, 500, 1000, 2000, 5000, 10_000, 20_000],
        race: RaceSpec {
            options: Some(&[SIZE, TILE]),
            finish: |options| t::TWENTY_FINISH.with("tile", options.get(&TILE)),
            twist: Some(t::TWENTY_TWIST),
            order: RaceOrder::Moves,
        },
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(Self::progress);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::Twenty48Board;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::NoSuchDirection => t::DIRECTION_NOTATION.into(),
            Illegal::NothingMoves => t::TWENTY_STUCK.into(),
        }
    }

    fn tell(note: &Note) -> Option<NoteText> {
        let words = match note {
            Note::Slid {
                direction, gained, ..
            } => t::TWENTY_SLID
                .with("way", direction.words())
                .with("n", *gained),
            Note::Won => t::TWENTY_WON.into(),
        };
        Some(NoteText(Seat::First, words))
    }

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        Sheet::default().grid(TextGrid::of_tiles(&view.grid))
    }

    fn goal(view: &View, _: Seat) -> Option<Goal> {
        let (title, tile) = match view.grid.len() {
            3 => (t::TWENTY_TINY_ROAD, TINY_GOAL),
            _ => (t::TWENTY_ROAD, GOAL),
        };
        let largest = view.grid.iter().flatten().max()?.min(&tile);
        Some(Goal {
            title,
            words: t::TWENTY_DOUBLES,
            done: largest.ilog2() as usize,
            of: tile.ilog2() as usize,
        })
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![
            (t::FACT_SCORE, view.score),
            (t::FACT_MOVES, view.moves.into()),
        ]
    }
}
