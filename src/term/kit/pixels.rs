//! Square pixels, two to a cell, one above the other.

use ratatui::layout::Rect;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::Tint;
use crate::term::cells::{Cell, ColorCode};
use crate::term::{Canvas, centred};

/// A rectangle of pixels. `x` is a column, and `y` is twice a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixels {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl From<Rect> for Pixels {
    fn from(area: Rect) -> Self {
        Self::new(area.x, 2 * area.y, area.width, 2 * area.height)
    }
}

impl Pixels {
    pub const fn new(x: u16, y: u16, width: u16, height: u16) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn right(self) -> u16 {
        self.x + self.width
    }

    pub fn bottom(self) -> u16 {
        self.y + self.height
    }

    /// The cells that stand for it in a plain form.
    pub fn cells(self) -> Rect {
        Rect::new(self.x, self.y / 2, self.width, (self.height / 2).max(1))
    }

    pub fn inset(self, left: u16, top: u16, right: u16, bottom: u16) -> Self {
        Self::new(
            self.x + left,
            self.y + top,
            self.width.saturating_sub(left + right),
            self.height.saturating_sub(top + bottom),
        )
    }

    /// With one more pixel on every side.
    pub fn grown(self) -> Self {
        Self::new(
            self.x.saturating_sub(1),
            self.y.saturating_sub(1),
            self.width + 2,
            self.height + 2,
        )
    }

    /// A rectangle of this size, or as much as fits, in its middle.
    pub fn centred(self, width: u16, height: u16) -> Self {
        let width = width.min(self.width);
        let height = height.min(self.height);
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }
}

/// Colours the half of a cell that `glyph` covers. What is painted later becomes the foreground, so
/// that a picture on one colour is sent without a change of colours.
fn with_half(cell: Cell, glyph: char, color: ColorCode) -> Cell {
    match cell.glyph() {
        same if same == glyph => cell.with_fg(color),
        '▀' | '▄' | '█' if cell.fg() == color => cell.with_glyph('█'),
        '▀' | '▄' => cell.with_bg(color),
        '█' => cell.with_bg(cell.fg()).with_glyph(glyph).with_fg(color),
        _ => cell.with_glyph(glyph).with_fg(color),
    }
}

pub const fn doubled(size: Size) -> Size {
    Size::new(2 * size.width, 2 * size.height)
}

fn half_at(y: u16) -> char {
    if y.is_multiple_of(2) { '▀' } else { '▄' }
}

impl Canvas {
    /// Paints pixels, where the terminal has them.
    pub fn paint(&mut self, spot: Pixels, tint: Tint) {
        if !self.look.draws_pixels() {
            return;
        }
        let solid = Cell::EMPTY.with_bg(tint.into());
        let mut y = spot.y;
        while y < spot.bottom() {
            if y.is_multiple_of(2) && y + 1 < spot.bottom() {
                self.picture
                    .cells
                    .run_mut(spot.x, y / 2, spot.width)
                    .fill(solid);
                y += 2;
            } else {
                self.paint_row(spot.x, y, spot.width, tint.into());
                y += 1;
            }
        }
    }

    fn paint_row(&mut self, x: u16, y: u16, length: u16, color: ColorCode) {
        let row = self.picture.cells.run_mut(x, y / 2, length);
        for alike in row.chunk_by_mut(|one, next| one == next) {
            alike.fill(with_half(alike[0], half_at(y), color));
        }
    }

    /// One pixel of a picture whose pixels are `scale` times the size.
    pub(super) fn paint_square(&mut self, x: u16, y: u16, scale: u16, color: ColorCode) {
        for y in y..y + scale {
            for x in x..x + scale {
                self.paint_pixel(x, y, color);
            }
        }
    }

    pub(super) fn paint_pixel(&mut self, x: u16, y: u16, color: ColorCode) {
        if let [cell] = self.picture.cells.run_mut(x, y / 2, 1) {
            *cell = with_half(*cell, half_at(y), color);
        }
    }

    /// Draws a picture of `size` in the middle of `area`, twice as large if there is room. Its words keep their size.
    pub fn picture_of(&mut self, size: Size, area: Rect, draw: fn(&mut Self, Rect)) {
        let whole = centred(area, doubled(size));
        if whole.as_size() != doubled(size) || !self.look.draws_pixels() {
            return draw(self, centred(area, size));
        }
        let spot = Rect::new(0, 0, size.width, size.height);
        let mut small = Self::on(Style::new(), spot, self.look, self.timing.fresh());
        draw(&mut small, spot);
        for (x, y) in (0..2 * size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let color = small.color_at(x, y);
            if color != ColorCode::USUAL {
                self.paint_square(whole.x + 2 * x, 2 * (whole.y + y), 2, color);
            }
        }
        let is_text = |cell: &Cell| !matches!(cell.glyph(), ' ' | '▀' | '▄' | '█');
        for y in 0..size.height {
            let mut x = whole.x;
            for run in small
                .picture
                .cells
                .run(0, y, size.width)
                .chunk_by(|one, next| is_text(one) == is_text(next))
            {
                let length = run.len() as u16;
                if is_text(&run[0]) {
                    let place = self
                        .picture
                        .cells
                        .run_mut(x + length / 2, whole.y + 2 * y, length);
                    place.copy_from_slice(&run[..place.len()]);
                }
                x += 2 * length;
            }
        }
    }

    pub(super) fn color_at(&self, x: u16, y: u16) -> ColorCode {
        match self.picture.cells.run(x, y / 2, 1) {
            [cell] if cell.glyph() == '█' || cell.glyph() == half_at(y) => cell.fg(),
            [cell] => cell.bg(),
            _ => ColorCode::USUAL,
        }
    }
}
