//! Memory: find the pairs before the attempts run out.

mod badges;
mod board;
mod coach;
mod items;
mod rules;

use std::sync::atomic::AtomicBool;

#[cfg(test)]
use super::Chance;
use super::Review;
use super::badges::{Badge, Earns};
use super::grid::{Flip, Shape};
use super::interface::Game;
use super::options::Ranked;
use super::race::{RaceProgress, RaceSpec};
use super::sheet::TextGrid;
use super::story::Story;
use super::{Goal, Kind, Measure, NoteText, Opt, Ranking, Sheet, Spec};
use crate::model::Seat;
use crate::term::Hue;
use crate::text::{Msg, Phrase, t};
pub use rules::Memory;
use rules::{Illegal, Turned, View};

const SIZE: Opt = Opt {
    name: "size",
    label: t::OPTION_SIZE,
    kind: Kind::Choice(&[
        ("4x3", t::VERBATIM),
        ("4x4", t::VERBATIM),
        ("6x4", t::VERBATIM),
        ("6x6", t::VERBATIM),
    ]),
    default: |_| "4x3",
    ranked: Ranked::EachAlwaysNamed,
};

const ATTEMPTS: Opt = Opt {
    name: "attempts",
    label: t::OPTION_ATTEMPTS,
    kind: Kind::Numbers {
        labels: &[t::OPTION_ATTEMPTS],
        separator: ',',
        range: 1..=99,
        step: 1,
    },
    default: |options| match options.get(&SIZE) {
        "4x4" => "8",
        "6x4" => "12",
        "6x6" => "18",
        _ => "5",
    },
    ranked: Ranked::Default,
};

const EMOJI: Opt = Opt {
    name: "emoji",
    label: t::EMOJI,
    kind: Kind::Flag,
    default: |_| "off",
    ranked: Ranked::Any,
};

impl Game for Memory {
    const SPEC: Spec = Spec {
        id: "memory",
        title: t::MEMORY_TITLE,
        blurb: t::MEMORY_BLURB,
        rules: t::MEMORY_RULES,
        lesson: t::MEMORY_LESSON,
        hue: Hue::Green,
        notation: t::PICKS_NOTATION,
        options: &[SIZE, ATTEMPTS],
        prefs: &[EMOJI],
        rankings: &[
            Ranking::new("misses", t::FACT_MISSES, Measure::Fewest),
            Ranking::AVERAGE,
            Ranking::WINS,
        ],
        attempts: Some(ATTEMPTS),
        score: Some(t::MISSES),

        needs_memory: true,
        race: RaceSpec {
            options: Some(&[SIZE]),
            finish: |_| t::FINISH_PAIRS.into(),
            twist: Some(t::MEMORY_TWIST),
            ..RaceSpec::USUAL
        },
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(|game| game.tiles.progress());

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::MemoryBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::PICKS_NOTATION.into(),
            Illegal::BadPick(bad_pick) => bad_pick.explain(),
        }
    }

    fn tell(note: &Turned) -> Option<NoteText> {
        let phrase = match note.flip {
            Flip::First => t::MEMORY_TURNED,
            Flip::Pair => t::MEMORY_PAIR,
            Flip::Miss => t::MEMORY_MISS,
        };
        let item = note.item.to_string();
        let words = phrase.with("cell", note.spot.to_string());
        Some(NoteText(Seat::First, words.with("item", item)))
    }

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        let show = |item: &Option<char>| Msg::verbatim(item.unwrap_or('?').to_string());
        let sheet = Sheet::default().grid(TextGrid::numbered(&view.grid, show));
        match &view.solution {
            Some(items) if view.found * 2 < items.len() => {
                let rows = Shape::of(&view.grid).rows(|cell| Some(items[cell]));
                sheet.grid(TextGrid::numbered(&rows, show).titled(t::MEMORY_SOLUTION))
            }
            _ => sheet,
        }
    }

    fn goal(view: &View, _: Seat) -> Option<Goal> {
        Some(Goal::counted(
            t::GOAL_PAIRS,
            view.found,
            Shape::of(&view.grid).cells() / 2,
        ))
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![
            match view.misses {
                Some(misses) => (t::FACT_MISSES, misses as i64),
                None => (t::FACT_ATTEMPTS, view.attempts_left as i64),
            },
            (t::GOAL_PAIRS, view.found as i64),
        ]
    }

    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Self> {
        let mut other = self.clone();
        other.tiles.reshuffle_hidden(chance);
        Some(other)
    }
}
