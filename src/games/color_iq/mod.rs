//! Color IQ: glimpse a gradient of colours, then put it back.

mod board;
mod gradients;
mod rules;
mod shades;

use super::interface::Game;
use super::options::Ranked;
use super::sheet::TextGrid;
#[cfg(test)]
use super::{Chance, grid::Spot};
use super::{Kind, Measure, NoteText, Opt, Ranking, Sheet, Spec};
use crate::model::Seat;
use crate::text::{Msg, Phrase, t};
pub use rules::ColorIq;
use rules::{Illegal, Note, View};

const PINS: Opt = Opt {
    name: "pins",
    label: t::COLOR_PINS,
    kind: Kind::Flag,
    default: |_| "off",
    ranked: Ranked::Default,
};

impl Game for ColorIq {
    const SPEC: Spec = Spec {
        id: "color-iq",
        title: t::COLOR_TITLE,
        blurb: t::COLOR_BLURB,
        rules: t::COLOR_RULES,
        notation: t::COLOR_NOTATION,
        options: &[PINS],
        rankings: &[Ranking::new("levels", t::COLOR_BY_LEVELS, Measure::Most)],
        score: Some(t::COLOR_LEVELS),
        needs_memory: true,
        endless: true,
        needs_color: true,
        ..Spec::SOLO
    };

    type Board = board::ColorIqBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::COLOR_NOTATION.into(),
            Illegal::OffBoard(spot) => t::CELL_OFF_BOARD.with("cell", spot.to_string()),
            Illegal::Twice(spot) => t::CELL_TWICE.with("cell", spot.to_string()),
            Illegal::Pinned => t::COLOR_PINNED.into(),
        }
    }

    fn tell(note: &Note) -> Option<NoteText> {
        let words = match note {
            Note::Swapped(first, second) => t::COLOR_SWAPPED
                .with("first", first.to_string())
                .with("second", second.to_string()),
            Note::Cleared(level, _) => t::COLOR_CLEARED.with("n", *level),
            Note::Dealt => t::COLOR_DEALT.into(),
        };
        Some(NoteText(Seat::First, words))
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        let shape = view.grid.gradient.shape();
        let rows = shape.rows(|cell| view.grid.order[cell] + 1);
        let grid = TextGrid::numbered(&rows, |shade| Msg::verbatim(*shade));
        Sheet::default().grid(grid).remark(t::COLOR_AS_NUMBERS)
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![
            (t::COLOR_LEVEL, view.level),
            (t::COLOR_MOVES_LEFT, view.moves_left as i64),
        ]
    }

    #[cfg(test)]
    fn any_move(&self, chance: &mut Chance) -> Option<rules::Move> {
        let mut spot = |x| Spot(x + chance.below(2), 1 + chance.below(6));
        Some(rules::Move::Swap(spot(2), spot(4)))
    }
}
