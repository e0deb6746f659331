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
    /// Takes the last of `pitches` that fits `room` with `margin` to spare, or else the first.
    pub fn fit(shape: Shape, pitches: &[(u16, u16)], margin: (u16, u16), room: Size) -> Self {
        let grid = |pitch: &(u16, u16)| Self {
            shape,
            pitch: (*pitch).into(),
            margin: margin.into(),
        };
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        pitches
            .iter()
            .map(grid)
            .rfind(fits)
            .unwrap_or_else(|| grid(&pitches[0]))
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
        let (x, y) = self.shape.place(cell);
        let Size { width, height } = self.pitch;
        Rect::new(
            area.x + x as u16 * width,
            area.y + y as u16 * height,
            width,
            height,
        )
    }

    /// Numbers the rows in the two columns left of `area`, and the columns in the row below it.
    pub fn axes(&self, canvas: &mut Canvas, area: Rect) {
        let (style, Shape { across, down }) = (canvas.look.dim(), self.shape);
        for y in 0..down {
            let cell = self.cell(area, y * across);
            canvas.right(
                Rect::new(area.x.saturating_sub(2), cell.y + cell.height / 2, 2, 1),
                &(down - y).to_string(),
                style,
            );
        }
        for x in 0..across {
            canvas.centre(
                Rect {
                    height: 1,
                    ..inset(self.cell(area, down * across + x), 1, 0, 0, 0)
                },
                &(x + 1).to_string(),
                style,
            );
        }
    }

    /// Makes each cell clickable as its number.
    pub fn clickable(&self, canvas: &mut Canvas, area: Rect) {
        for cell in 0..self.shape.cells() {
            canvas.clickable(self.cell(area, cell), Target::Item(cell));
        }
    }
}

/// Draws a solid tile in a cell, with an even gap to its neighbours. Returns its face, which has
/// an odd number of rows so that text is centred.
pub fn tile(canvas: &mut Canvas, cell: Rect, style: Style) -> Rect {
    let halves_below = cell.height > 2 && cell.height % 2 == 1;
    let body = inset(cell, 1, 0, u16::from(halves_below), 0);
    let face = inset(
        body,
        0,
        u16::from(cell.height > 1),
        0,
        u16::from(halves_below),
    );
    let colored = style.bg.filter(|color| *color != Color::Reset);
    match colored {
        Some(color) if canvas.look.draws_pictures() => {
            let edge = Style::new().fg(color);
            canvas.fill(Rect { height: 1, ..body }, '▄', edge);
            canvas.fill(
                inset(body, 0, body.height.saturating_sub(1), 0, 0),
                '▀',
                edge,
            );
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
