//! The surface on which one region is drawn. Nothing shows outside it, and no size can panic.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::cells::{Brush, Cells};
use super::{Key, Look, Timer, Timing};

/// What a click on a part of the screen stands for.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Key(Key),
    /// A number that means something to whoever drew it.
    Item(usize),
    /// Each of its cells is an item, numbered row by row from 0.
    Cells,
}

/// What was drawn on a canvas.
pub struct Picture {
    pub cells: Cells,
    /// The part that shows, and hides what is under it.
    pub covers: Rect,
    pub zones: Vec<(Rect, Target)>,
    /// It is dear to draw, and many are likely to see the same.
    pub is_shared: bool,
}

pub struct Canvas {
    pub look: Look,
    pub(super) picture: Picture,
    pub(super) timing: Timing,
}

impl Canvas {
    #[cfg(test)]
    pub fn new(area: Rect, look: Look, timing: Timing) -> Self {
        Self::on(look.page(), area, look, timing)
    }

    pub(super) fn on(surface: Style, area: Rect, look: Look, timing: Timing) -> Self {
        let picture = Picture {
            cells: Cells::blank(area, surface),
            covers: area,
            zones: Vec::new(),
            is_shared: false,
        };
        Self {
            look,
            picture,
            timing,
        }
    }

    #[cfg(test)]
    pub fn into_cells(self) -> Cells {
        self.picture.cells
    }

    /// Shrinks the region to `area`, for something whose size follows from its words.
    pub fn cover_only(&mut self, area: Rect) {
        self.picture.covers = area;
    }

    /// Keeps the picture for other sessions that show the same.
    pub fn share(&mut self) {
        self.picture.is_shared = true;
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.picture.zones.push((area, target));
    }

    pub fn all_clickable(&mut self, zones: impl Iterator<Item = (Rect, Target)>) {
        self.picture.zones.extend(zones);
    }

    /// Whether something that the player must have time to see is still up. Nothing cuts it short.
    pub fn lasts(&mut self, timer: Timer, length: Duration) -> bool {
        self.timing.lasts(timer, length)
    }

    /// Which of a motion's frames is showing. Any may be skipped. `None` means the still picture,
    /// which must say everything by itself.
    pub fn motion(&mut self, timer: Timer, each: Duration, frames: usize) -> Option<usize> {
        self.timing.motion(timer, each, frames)
    }

    /// Like [`Self::motion`], for something that the player must see happen. Keys do not cut it short.
    pub fn spectacle(&mut self, timer: Timer, each: Duration, frames: usize) -> Option<usize> {
        self.timing.spectacle(timer, each, frames)
    }

    /// Sets one cell. Colours that `style` leaves open stay as they are.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        self.paint_area(Rect::new(x, y, 1, 1), glyph, Brush::new(style));
    }

    fn paint_area(&mut self, area: Rect, glyph: char, brush: Brush) {
        for y in area.top()..area.bottom() {
            for cell in self.picture.cells.run_mut(area.x, y, area.width) {
                brush.paint(cell, glyph);
            }
        }
    }

    /// Covers an area with one glyph, dropping the weight of what was there.
    pub fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        self.paint_area(area, glyph, Brush::covering(style));
    }

    /// Draws again what is in `from`, at another place.
    pub fn copy(&mut self, from: Rect, to: Rect) {
        self.picture.cells.copy(from, to.x, to.y);
    }

    /// Writes on the first row of `area`, ending in `…` if cut. Returns the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let text = if area.is_empty() { "" } else { text };
        let brush = Brush::new(style);
        let row = self.picture.cells.run_mut(area.x, area.y, area.width);
        let mut put = |x: u16, glyph| {
            if let Some(cell) = row.get_mut(usize::from(x - area.x)) {
                brush.paint(cell, glyph);
            }
        };
        let mut x = area.x;
        for glyph in text.chars() {
            let Some(width @ 1..) = glyph.width().map(|width| width as u16) else {
                continue;
            };
            if width > area.right() - x {
                put(area.right() - 1, '…');
                x = area.right();
                break;
            }
            put(x, glyph);
            x += width;
        }
        Rect::new(x, area.y, area.right() - x, area.height.min(1))
    }

    /// Writes one line in the middle of `area`.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.text(centred(area, Size::new(width(text), 1)), text, style);
    }

    /// Writes in the middle of `area`, on as many rows as it takes. What does not fit ends in `…`.
    pub fn centre_wrapped(&mut self, area: Rect, text: &str, style: Style) {
        let lines = textwrap::wrap(text, usize::from(area.width));
        let block = centred(area, Size::new(area.width, lines.len().min(1000) as u16));
        for (row, line) in block.rows().zip(&lines) {
            let is_cut = lines.len() > usize::from(block.height) && row.bottom() == block.bottom();
            if is_cut {
                self.centre(row, &format!("{line}…"), style);
            } else {
                self.centre(row, line, style);
            }
        }
    }

    /// Writes at the right of the first row of `area`. Returns what is left of that row.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let width = width(text).min(area.width);
        let spot = inset(area, area.width - width, 0, 0, 0);
        self.text(spot, text, style);
        Rect::new(area.x, area.y, area.width - width, area.height.min(1))
    }
}

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    let columns = if text.is_ascii() {
        text.len()
    } else {
        text.width()
    };
    columns.min(10_000) as u16
}

/// The rows that [`Canvas::centre_wrapped`] needs.
pub fn wrapped_rows(text: &str, columns: u16) -> u16 {
    textwrap::wrap(text, usize::from(columns)).len().min(1000) as u16
}

/// Drops the last parts of "a · b · c" until it fits, but never the first.
pub fn shortened(mut text: &str, columns: u16) -> &str {
    while width(text) > columns
        && let Some((start, _)) = text.rsplit_once(" · ")
    {
        text = start;
    }
    text
}

/// A rectangle of `size`, or as much as fits, in the middle of `area`.
pub fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

pub fn first_row(area: Rect) -> Rect {
    Rect { height: 1, ..area }
}

pub fn last_row(area: Rect) -> Rect {
    inset(area, 0, area.height.saturating_sub(1), 0, 0)
}

/// `area` less a margin on each side.
pub fn inset(area: Rect, left: u16, top: u16, right: u16, bottom: u16) -> Rect {
    Rect::new(
        area.x + left.min(area.width),
        area.y + top.min(area.height),
        area.width.saturating_sub(left + right),
        area.height.saturating_sub(top + bottom),
    )
}
