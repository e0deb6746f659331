//! Puts a grid on the screen at the largest size that fits.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::Shape;
use crate::term::{Canvas, Target, inset};

/// A shape, with the columns and rows from one cell to the next.
#[derive(Clone, Copy)]
pub struct Grid {
    pub shape: Shape,
    pub pitch: Size,
    /// What the board needs around its cells.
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

    /// Takes the last of `pitches` that fits `room` with `margin` to spare, or else the first.
    pub fn fit(shape: Shape, pitches: &[(u16, u16)], margin: (u16, u16), room: Size) -> Self {
        let grid = |pitch: &(u16, u16)| Self {
            margin: margin.into(),
            ..Self::new(shape, *pitch)
        };
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        let largest = pitches.iter().map(grid).rfind(fits);
        largest.unwrap_or_else(|| grid(&pitches[0]))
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
        let left = area.x + x as u16 * width;
        let top = area.y + y as u16 * height;
        Rect::new(left, top, width, height)
    }

    /// Numbers the rows in the two columns left of `area`, and the columns in the row below it.
    pub fn axes(&self, canvas: &mut Canvas, area: Rect) {
        let style = canvas.look.dim();
        let Shape { across, down } = self.shape;
        for y in 0..down {
            let cell = self.cell(area, y * across);
            let beside = Rect::new(area.x.saturating_sub(2), cell.y + cell.height / 2, 2, 1);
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

/// Draws a solid tile in a cell, with an even gap to its neighbours. Returns its face, which has
/// an odd number of rows so that text is centred.
pub fn tile(canvas: &mut Canvas, cell: Rect, style: Style) -> Rect {
    let halves_below = u16::from(cell.height > 2 && cell.height % 2 == 1);
    let body = inset(cell, 1, 0, halves_below, 0);
    let face = inset(body, 0, u16::from(cell.height > 1), 0, halves_below);
    let colored = style.bg.filter(|color| *color != Color::Reset);
    match colored {
        Some(color) if canvas.look.draws_pictures() => {
            let edge = Style::new().fg(color);
            canvas.fill(row_of(body, 0), '▄', edge);
            canvas.fill(row_of(body, body.height.saturating_sub(1)), '▀', edge);
        }
        None if cell.height > 2 => {
            canvas.panel(body, "", canvas.look.line());
            let inside = inset(body, 1, 1, 1, 1);
            canvas.fill(inside, ' ', style);
            return inside;
        }
        _ => {}
    }
    canvas.fill(face, ' ', style);
    face
}
