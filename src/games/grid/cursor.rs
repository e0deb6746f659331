//! A cursor that moves over a grid's cells, by keys or by clicks.

use super::Shape;
use crate::games::Reply;
use crate::term::{Direction, Input, Key, KeyHint};
use crate::text::{Phrase, t};

/// Holds a cell's number.
#[derive(Default)]
pub struct Cursor(pub usize);

pub enum CursorAction {
    Ignored,
    Moved,
    Picked(usize),
}

impl CursorAction {
    /// The board's reply, where picking a cell is a move.
    pub fn into_move<M>(self, step: impl FnOnce(usize) -> M) -> Reply<M> {
        match self {
            Self::Ignored => Reply::Ignored,
            Self::Moved => Reply::Handled,
            Self::Picked(cell) => Reply::play(step(cell)),
        }
    }
}

impl Cursor {
    pub fn key_hints(pick: Phrase) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", t::HINT_MOVE),
            KeyHint::key(Key::Enter, pick),
        ]
    }

    /// Goes round at the edges, which halves the way across a large board.
    pub fn input(&mut self, shape: Shape, input: Input) -> CursorAction {
        let (x, y) = shape.xy(self.0 % shape.cells());
        let (x, y) = match (input.direction(), input.clicked()) {
            (Some(Direction::Left), _) => (x + shape.across - 1, y),
            (Some(Direction::Right), _) => (x + 1, y),
            (Some(Direction::Up), _) => (x, y + shape.down - 1),
            (Some(Direction::Down), _) => (x, y + 1),
            (_, Some(cell)) if cell < shape.cells() => shape.xy(cell),
            _ if input.confirms() => (x, y),
            _ => return CursorAction::Ignored,
        };
        self.0 = shape.cell(x % shape.across, y % shape.down);
        if input.direction().is_some() {
            CursorAction::Moved
        } else {
            CursorAction::Picked(self.0)
        }
    }
}
