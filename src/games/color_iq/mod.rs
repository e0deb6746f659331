//! Color IQ: glimpse a gradient of colours, then put it back.

mod badges;
mod board;
mod coach;
mod gradients;
mod painting;
mod rules;
mod shades;

use std::sync::atomic::AtomicBool;

use super::Review;
#[cfg(test)]
use super::Rules;
use super::badges::{Badge, Earns};
use super::interface::Game;
use super::options::Ranked;
use super::race::{RaceProgress, RaceSpec};
use super::sheet::TextGrid;
use super::story::Story;
#[cfg(test)]
use super::{Chance, grid::Spot};
use super::{Goal, Kind, Measure, NoteText, Opt, Ranking, Sheet, Spec};
use crate::model::Seat;
use crate::term::{Hue, Swipe};
use crate::text::{Msg, Phrase, t};
pub use rules::ColorIq;
use rules::{Illegal, Note, View};

const MODE: Opt = Opt {
    name: "mode",
    label: t::OPTION_MODE,
    kind: Kind::Choice(&[("classic", t::COLOR_CLASSIC), ("journey", t::COLOR_JOURNEY)]),
    default: |_| "classic",
    ranked: Ranked::Each,
};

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
        lesson: t::COLOR_LESSON,
        hue: Hue::Teal,
        offered_first: &[(MODE, "journey")],
        notation: t::COLOR_NOTATION,
        options: &[MODE, PINS],
        rankings: &[Ranking::new("levels", t::COLOR_BY_LEVELS, Measure::Most)],
        score: Some(t::COLOR_LEVELS),
        goals: &[1, 2, 3, 4, 5, 6, 8, 10],
        needs_memory: true,
        endless: true,
        needs_color: true,
        swipe: |_| Swipe::Drag,
        race: RaceSpec {
            twist: Some(t::COLOR_TWIST),
            ..RaceSpec::USUAL
        },
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(Self::progress);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::ColorIqBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::COLOR_NOTATION.into(),
            Illegal::OffBoard(spot) => t::CELL_OFF_BOARD.with("cell", spot.to_string()),
            Illegal::Twice(spot) => t::CELL_TWICE.with("cell", spot.to_string()),
            Illegal::OneBoardForAll => t::COLOR_ONE_FOR_ALL.into(),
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

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        let shape = view.grid.gradient.shape();
        let rows = shape.rows(|cell| view.grid.order[cell] + 1);
        let grid = TextGrid::numbered(&rows, |shade| Msg::verbatim(*shade));
        Sheet::default().grid(grid).remark(t::COLOR_AS_NUMBERS)
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        let mut facts = vec![
            (t::COLOR_LEVEL, view.level),
            (t::COLOR_MOVES_LEFT, view.moves_left as i64),
        ];
        facts.extend(view.in_place.map(|cells| (t::GOAL_IN_PLACE, cells as i64)));
        facts
    }

    fn goal(view: &View, _: Seat) -> Option<Goal> {
        Some(Goal::counted(
            t::GOAL_IN_PLACE,
            view.in_place?,
            view.grid.order.len(),
        ))
    }

    #[cfg(test)]
    fn any_move(&self, chance: &mut Chance) -> Option<rules::Move> {
        let side = self.view(None).grid.gradient.side;
        let (left, right) = if side < 6 { (1, 2) } else { (2, 4) };
        let mut spot = |x| Spot(x + chance.below(side / 3), 1 + chance.below(side.min(6)));
        Some(rules::Move::Swap(spot(left), spot(right)))
    }
}
