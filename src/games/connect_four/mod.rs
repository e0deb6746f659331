//! Connect Four: drop discs, and be the first with four in a line.

mod badges;
mod board;
mod bot;
mod coach;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::characters::Highlight;
use super::interface::{Bot, Game};
use super::options::Ranked;
use super::sheet::TextGrid;
use super::story::Story;
use super::{Chance, Kind, Level, NoteText, Opt, Review, Sheet, Spec};
use crate::model::Seat;
use crate::term::Hue;
use crate::text::{Msg, t};
pub use rules::ConnectFour;
use rules::{Dropped, Illegal, View};
use solver::perfect;

const FROM: Opt = Opt {
    name: "from",
    label: t::FOUR_FROM,
    kind: Kind::Text(t::FOUR_FROM_EXPLAINED),
    default: |_| "",
    ranked: Ranked::Default,
};

impl Game for ConnectFour {
    const SPEC: Spec = Spec {
        id: "connect-four",
        title: t::FOUR_TITLE,
        blurb: t::FOUR_BLURB,
        rules: t::FOUR_RULES,
        lesson: t::FOUR_LESSON,
        hue: Hue::Pink,
        notation: t::FOUR_NOTATION,
        options: &[FROM],
        is_head_start: |options| !FROM.is_default(options),
        levels: &[
            Level::Beginner,
            Level::Easy,
            Level::Medium,
            Level::Hard,
            Level::Perfect,
        ],
        ..Spec::PAIR
    };

    const UNDO: Option<fn(&mut Self)> = Some(Self::undo);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::ConnectFourBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::NoSuchColumn => t::FOUR_NOTATION.into(),
            Illegal::ColumnFull(column) => t::FOUR_FULL.with("column", column.to_string()),
            Illegal::BadStart => t::FOUR_BAD_START.into(),
        }
    }

    fn tell(note: &Dropped) -> Option<NoteText> {
        let words = t::FOUR_DROPPED.with("column", note.column.to_string());
        Some(NoteText(note.seat, words.with("row", note.row + 1)))
    }

    fn bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bot::ConnectFourBot {
            level,
            seat,
            chance,
        }))
    }

    fn bot_refuses(&self, level: Level, seat: Seat) -> Option<Msg> {
        let refuses =
            level == Level::Perfect && !perfect::covers(self.discs, seat == self.to_move());
        refuses.then(|| t::FOUR_NOT_IN_BOOK.with("n", perfect::SOLVABLE_FROM))
    }

    fn review(story: &Story<Self>, stop: &AtomicBool) -> Review {
        coach::review(story, stop)
    }

    fn highlight(note: &Dropped) -> Option<Highlight> {
        if note.blocks {
            return Some(Highlight::Blocked(note.seat));
        }
        note.threatens.then_some(Highlight::Threatened(note.seat))
    }

    fn describe(view: &View, names: &[String]) -> Sheet {
        let disc = |seat: &u8| Msg::verbatim([".", "X", "O"][usize::from(*seat)]);
        let grid = TextGrid::numbered(&view.grid, disc);
        let key = t::FOUR_KEY.with("first", &names[0]);
        let key = key.with("second", &names[1]);
        Sheet::default().grid(grid).remark(key)
    }
}
