//! Connect Four: drop discs, and be the first with four in a line.

mod board;
mod bot;
mod discs;
mod rules;

use super::interface::{Bot, Game};
use super::options::Ranked;
use super::sheet::TextGrid;
use super::{Chance, Kind, Level, Opt, Sheet, Spec, Told};
use crate::model::Seat;
use crate::text::{Msg, t};
pub use rules::ConnectFour;
use rules::{Dropped, Illegal, View};

impl Game for ConnectFour {
    const SPEC: Spec = Spec {
        id: "connect-four",
        title: t::FOUR_TITLE,
        blurb: t::FOUR_BLURB,
        rules: t::FOUR_RULES,
        notation: t::FOUR_NOTATION,
        options: &[Opt {
            name: "from",
            label: t::FOUR_FROM,
            kind: Kind::Text,
            default: |_| "",
            ranked: Ranked::Default,
        }],
        ..Spec::PAIR
    };

    type Board = board::Frame;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::NoSuchColumn => t::FOUR_NOTATION.into(),
            Illegal::ColumnFull(column) => t::FOUR_FULL.with("column", column.to_string()),
            Illegal::BadStart => t::FOUR_BAD_START.into(),
        }
    }

    fn tell(note: &Dropped) -> Option<Told> {
        let words = t::FOUR_DROPPED.with("column", note.column.to_string());
        Some(Told(note.seat, words.with("row", note.row + 1)))
    }

    fn bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bot::Dropper {
            level,
            seat,
            chance,
        }))
    }

    fn describe(view: &View, names: &[String]) -> Sheet {
        let disc = |seat: &u8| Msg::verbatim([".", "X", "O"][usize::from(*seat)]);
        let key = t::FOUR_KEY
            .with("first", &names[0])
            .with("second", &names[1]);
        Sheet::default()
            .grid(TextGrid::numbered(&view.grid, disc))
            .remark(key)
    }
}
