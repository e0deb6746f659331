//! Where dots, lines and boxes are on the screen, and how they look.

use ratatui::layout::{Rect, Size};

use super::rules::DotGrid;
use crate::games::board::draw_seat_mark;
use crate::games::grid::Shape;
use crate::games::seat_hue;
use crate::model::Seat;
use crate::term::{Canvas, Pixels, Tint, centred};

/// Room for the rows' numbers and the columns' letters, and a rim.
const MARGIN: Size = Size::new(7, 4);

/// A [`DotGrid`] laid out in pixels.
#[derive(Clone, Copy)]
pub struct Paper {
    shape: Shape,
    /// From dot to dot. It is even, so that every dot is in the upper half of a cell.
    pitch: u16,
    /// The first dot.
    x: u16,
    y: u16,
}

impl Paper {
    fn pitch(shape: Shape, room: Size) -> u16 {
        let across = room.width.saturating_sub(MARGIN.width) / (shape.across as u16 / 2);
        let down = room.height.saturating_sub(MARGIN.height) / (shape.down as u16 / 2);
        2 * (across / 2).min(down).clamp(2, 8)
    }

    pub fn size(shape: Shape, room: Size) -> Size {
        let pitch = Self::pitch(shape, room);
        Size::new(
            shape.across as u16 / 2 * pitch + MARGIN.width,
            shape.down as u16 / 2 * pitch / 2 + MARGIN.height,
        )
    }

    /// In the middle of `area`.
    pub fn new(shape: Shape, area: Rect) -> Self {
        let used = centred(area, Self::size(shape, area.as_size()));
        Self {
            shape,
            pitch: Self::pitch(shape, area.as_size()),
            x: used.x + 4,
            y: 2 * (used.y + 2),
        }
    }

    pub fn at(shape: Shape, pitch: u16, corner: Rect) -> Self {
        Self {
            shape,
            pitch,
            x: corner.x,
            y: 2 * corner.y,
        }
    }

    pub fn spot(self, cell: usize) -> Pixels {
        let (x, y) = self.shape.xy(cell);
        let offset = |index: usize| index as u16 / 2 * self.pitch + index as u16 % 2;
        let length = |index: usize| if index % 2 == 1 { self.pitch - 1 } else { 1 };
        Pixels::new(self.x + offset(x), self.y + offset(y), length(x), length(y))
    }

    /// The dot at a place on the screen, or else the nearest line. Of two as near, a free one.
    pub fn nearest(self, dots: &DotGrid, column: u16, row: u16) -> usize {
        let is_dot_here = |cell: &usize| {
            let spot = self.spot(*cell);
            spot.width * spot.height == 1
                && spot.y / 2 == row
                && spot.x.abs_diff(column) <= u16::from(self.pitch > 4)
        };
        // In half pixels, from the middle of the cell that was clicked to the middle of the line.
        let distance = |cell: &usize| {
            let spot = self.spot(*cell);
            (2 * spot.x + spot.width).abs_diff(2 * column + 1)
                + (2 * spot.y + spot.height).abs_diff(4 * row + 2)
        };
        let lines = (1..self.shape.cells()).step_by(2);
        let line = lines.min_by_key(|cell| (distance(cell), dots.is_drawn(*cell)));
        (0..self.shape.cells())
            .find(is_dot_here)
            .or(line)
            .unwrap_or(0)
    }

    pub fn draw_axes(self, canvas: &mut Canvas) {
        let style = canvas.look.dim();
        for x in 0..=self.shape.across as u16 / 2 {
            canvas.put(
                self.x + x * self.pitch,
                self.y / 2 - 1,
                char::from(b'a' + x as u8),
                style,
            );
        }
        for y in 0..=self.shape.down as u16 / 2 {
            canvas.put(
                self.x - 3,
                (self.y + y * self.pitch) / 2,
                char::from(b'1' + y as u8),
                style,
            );
        }
    }

    pub fn draw_dots(self, canvas: &mut Canvas) {
        for y in (0..self.shape.down).step_by(2) {
            for x in (0..self.shape.across).step_by(2) {
                canvas.stroke(self.spot(self.shape.cell(x, y)), canvas.look.stark(), '•');
            }
        }
    }
}

/// `plain` has its glyph across and its glyph up and down.
pub fn draw_line(canvas: &mut Canvas, spot: Pixels, tint: Tint, plain: [char; 2]) {
    canvas.stroke(spot, tint, plain[usize::from(spot.height > 1)]);
}

pub fn draw_box(canvas: &mut Canvas, spot: Pixels, seat: Seat) {
    let tint = canvas.look.tint(seat_hue(seat));
    let inside = if canvas.look.draws_pixels() {
        spot
    } else {
        spot.inset(0, 1, 0, 0)
    };
    canvas.block(inside, tint.darker().darker().darker());
    draw_seat_mark(canvas, inside, seat, tint);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;
    use crate::games::dots_and_boxes::DotsAndBoxes;

    #[test]
    fn a_click_just_off_a_line_means_that_line() {
        let dots = DotsAndBoxes::new(7, 7).view(None).dots;
        let paper = Paper::at(dots.shape, 6, Rect::new(4, 2, 0, 0));
        let line = |column, row| dots.line_at(paper.nearest(&dots, column, row)).to_string();
        assert_eq!(
            [line(7, 2), line(7, 1), line(9, 3), line(11, 4), line(0, 6)],
            ["a1-b1", "a1-b1", "b1-b2", "b1-b2", "a2-a3"]
        );
        assert_eq!(paper.nearest(&dots, 11, 2), 2);
    }
}
