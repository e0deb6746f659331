//! Dots and Boxes: draw lines, close boxes, and move again for each.

mod badges;
mod board;
mod bot;
mod coach;
mod paper;
mod rules;
mod runs;
mod search;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::characters::Highlight;
use super::interface::{Bot, Game};
use super::options::Ranked;
use super::sheet::TextGrid;
use super::story::Story;
use super::{Chance, Clock, Goal, Kind, Level, NoteText, Opt, Review, Sheet, Spec};
use crate::model::Seat;
use crate::term::{Hue, Swipe};
use crate::text::{Msg, t};
pub use rules::DotsAndBoxes;
use rules::{Drew, Illegal, View};

const SIZE: Opt = Opt {
    name: "size",
    label: t::OPTION_SIZE,
    kind: Kind::Numbers {
        labels: &[t::DOTS_ACROSS, t::DOTS_DOWN],
        separator: 'x',
        range: 3..=9,
        step: 1,
    },
    default: |_| "7x7",
    ranked: Ranked::Default,
};

impl Game for DotsAndBoxes {
    const SPEC: Spec = Spec {
        id: "dots-and-boxes",
        title: t::DOTS_TITLE,
        blurb: t::DOTS_BLURB,
        rules: t::DOTS_RULES,
        lesson: t::DOTS_LESSON,
        hue: Hue::Purple,
        offered_first: &[(SIZE, "5x5")],
        notation: t::DOTS_NOTATION,
        options: &[SIZE],
        default_bot: Some(Level::Medium),
        swipe: |_| Swipe::Drag,
        clock: |_| Some(Clock::new(5, 5)),
        ..Spec::PAIR
    };

    const UNDO: Option<fn(&mut Self)> = Some(Self::undo);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::DotsAndBoxesBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::DOTS_NOTATION.into(),
            Illegal::NotNeighbours => t::DOTS_NOT_NEIGHBOURS.into(),
            Illegal::OffBoard(line) => t::CELL_OFF_BOARD.with("cell", line.to_string()),
            Illegal::Drawn(line) => t::DOTS_DRAWN.with("line", line.to_string()),
        }
    }

    fn tell(drew: &Drew) -> Option<NoteText> {
        let phrase = match drew.streak {
            0 => t::DOTS_DREW,
            1 => t::DOTS_TOOK,
            _ => t::DOTS_TOOK_STREAK,
        };
        let words = phrase.with("line", drew.line.to_string());
        Some(NoteText(drew.seat, words.with("n", drew.streak)))
    }

    fn review(story: &Story<Self>, stop: &AtomicBool) -> Review {
        coach::review(story, stop)
    }

    fn highlight(drew: &Drew) -> Option<Highlight> {
        (drew.streak >= 2).then_some(Highlight::Scored(drew.seat))
    }

    fn describe(view: &View, names: &[String]) -> Sheet {
        let shape = view.dots.shape;
        let cells = shape.rows(|cell| {
            let (x, y) = shape.xy(cell);
            Msg::verbatim(match (x % 2, y % 2, view.dots.owners[cell]) {
                (0, 0, _) => "+",
                (_, _, None) => " ",
                (1, 1, Some(seat)) => ["X", "O"][seat.index()],
                (1, _, _) => "-",
                _ => "|",
            })
        });
        let label = |index: usize, first: u8| match index % 2 {
            0 => char::from(first + index as u8 / 2).to_string(),
            _ => String::new(),
        };
        let grid = TextGrid {
            legend: Vec::new(),
            title: None,
            columns: (0..shape.across).map(|x| label(x, b'a')).collect(),
            rows: (0..shape.down).map(|y| label(y, b'1')).zip(cells).collect(),
        };
        let key = t::DOTS_KEY
            .with("first", &names[0])
            .with("second", &names[1])
            .with("x", view.scores[Seat::First])
            .with("o", view.scores[Seat::Second]);
        Sheet::default().grid(grid).remark(key)
    }

    fn goal(view: &View, seat: Seat) -> Option<Goal> {
        Some(Goal::counted(
            t::DOTS_BOXES,
            view.scores[seat],
            view.boxes.iter().flatten().count(),
        ))
    }

    fn bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bot::DotsAndBoxesBot {
            level,
            seat,
            chance,
        }))
    }
}
