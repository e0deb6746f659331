//! Puts a grid on the screen at the largest size that fits.

use ratatui::layout::{Rect, Size};

use super::Shape;
use crate::term::{Canvas, Pixels, Target, inset};

/// The moves of a taller grid would be more than a slow link carries.
const MOST_ROWS: u16 = 40;

/// How a board's cells may be sized.
pub struct Sizing {
    /// The fewest columns and rows from one cell to the next.
    pub least: (u16, u16),
    /// The columns by which a cell may be wider than a square.
    pub stretch: u16,
    /// The columns and rows that the board needs around its cells.
    pub margin: (u16, u16),
}

/// A shape, with the columns and rows from one cell to the next.
#[derive(Clone, Copy)]
pub struct Grid {
    pub shape: Shape,
    pub pitch: Size,
    margin: Size,
}

impl Grid {
    pub fn new(shape: Shape, pitch: impl Into<Size>) -> Self {
        Self {
            shape,
            pitch: pitch.into(),
            margin: Size::ZERO,
        }
    }

    /// The largest that fits `room`, or else the least.
    pub fn fit(shape: Shape, sizing: &Sizing, room: Size) -> Self {
        let least = Size::from(sizing.least);
        let margin = Size::from(sizing.margin);
        let width =
            (room.width.saturating_sub(margin.width) / shape.across as u16).max(least.width);
        let height = room.height.saturating_sub(margin.height).min(MOST_ROWS) / shape.down as u16;
        let height = height.min(width / 2).max(least.height);
        let width = width.min(2 * height + sizing.stretch).max(least.width);
        Self {
            shape,
            pitch: Size::new(width, height),
            margin,
        }
    }

    /// The size with the margin.
    pub fn size(&self) -> Size {
        Size::new(
            self.pitch.width * self.shape.across as u16 + self.margin.width,
            self.pitch.height * self.shape.down as u16 + self.margin.height,
        )
    }

    /// Where a cell is, when the first one is at the corner of `area`.
    pub fn cell(&self, area: Rect, cell: usize) -> Rect {
        let (x, y) = self.shape.xy(cell);
        let Size { width, height } = self.pitch;
        Rect::new(
            area.x + x as u16 * width,
            area.y + y as u16 * height,
            width,
            height,
        )
    }

    /// Where the piece in a cell is, with a gap at its left and, if it is tall enough, below it.
    pub fn piece(&self, area: Rect, cell: usize) -> Pixels {
        let whole = Pixels::from(self.cell(area, cell));
        whole.inset(1, 0, 0, (self.pitch.height > 1).into())
    }

    /// Numbers the rows in the two columns left of `area`, and the columns in the row below it.
    pub fn axes(&self, canvas: &mut Canvas, area: Rect) {
        let style = canvas.look.dim();
        let Shape { across, down } = self.shape;
        for y in 0..down {
            let cell = self.cell(area, y * across);
            let beside = Rect::new(
                area.x.saturating_sub(2),
                cell.y + (cell.height - 1) / 2,
                2,
                1,
            );
            canvas.right(beside, &(down - y).to_string(), style);
        }
        for x in 0..across {
            let below = inset(self.cell(area, down * across + x), 1, 0, 0, 0);
            canvas.centre(row_of(below, 0), &(x + 1).to_string(), style);
        }
    }

    /// Makes each cell clickable as its number.
    pub fn clickable(&self, canvas: &mut Canvas, area: Rect) {
        canvas.all_clickable(
            (0..self.shape.cells()).map(|cell| (self.cell(area, cell), Target::Item(cell))),
        );
    }
}

/// The row that is `y` below the top of `area`.
pub fn row_of(area: Rect, y: u16) -> Rect {
    Rect::new(area.x, area.y + y, area.width, 1)
}
