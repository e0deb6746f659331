//! What grid games share: coordinates and directions, the cursor, and tiles that scale.

mod cursor;
mod layout;
mod notation;
mod pairs;
mod recall;
mod turning;

pub use cursor::{Cursor, CursorAction};
pub use layout::{Grid, Sizing, row_of};
pub use notation::{Picks, Slide, Spot};
pub use pairs::{BadPick, Flip, Pairs, REST};
pub use recall::Recall;
pub use turning::{Posed, Turning};

use crate::term::Direction;

/// A grid's columns and rows. Its cells are numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub across: usize,
    pub down: usize,
}

impl Shape {
    pub const fn new(across: usize, down: usize) -> Self {
        Self { across, down }
    }

    pub fn of<T>(rows: &[Vec<T>]) -> Self {
        Self::new(rows.first().map_or(0, Vec::len), rows.len())
    }

    pub fn cells(self) -> usize {
        self.across * self.down
    }

    /// A cell's column and its row from the top.
    pub fn xy(self, cell: usize) -> (usize, usize) {
        (cell % self.across, cell / self.across)
    }

    pub fn cell(self, x: usize, y: usize) -> usize {
        y * self.across + x
    }

    /// The next cell in a direction, unless that is off the grid.
    pub fn beside(self, cell: usize, direction: Direction) -> Option<usize> {
        let (x, y) = self.xy(cell);
        match direction {
            Direction::Up => cell.checked_sub(self.across),
            Direction::Down => (y + 1 < self.down).then_some(cell + self.across),
            Direction::Left => (x > 0).then(|| cell - 1),
            Direction::Right => (x + 1 < self.across).then_some(cell + 1),
        }
    }

    /// The cells' values as rows, top row first.
    pub fn rows<T>(self, value: impl Fn(usize) -> T) -> Vec<Vec<T>> {
        let row = |y| (0..self.across).map(|x| value(self.cell(x, y))).collect();
        (0..self.down).map(row).collect()
    }
}
