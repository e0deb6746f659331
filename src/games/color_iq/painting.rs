//! Paints a grid's shades, each into whole cells, since a shade may be a mix of two colours.

use std::sync::Arc;

use parking_lot::Mutex;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::gradients::Gradient;
use super::rules::Arrangement;
use super::shades::{Shade, shades};
use crate::games::grid::Grid;
use crate::model::Depth;
use crate::term::{Canvas, Hue, Look, Tint};

/// The shades last painted, which are slow to work out.
#[derive(Default)]
pub struct Paints(Mutex<Option<((Gradient, Depth), Palette)>>);

/// One gradient's shades. `None` on a terminal that shows them as numbers.
#[derive(Clone)]
pub struct Palette(Option<Arc<[Shade]>>);

impl Paints {
    pub fn of(&self, gradient: Gradient, look: Look) -> Palette {
        if !look.shows_shades() {
            return Palette(None);
        }
        let wanted = (gradient, look.depth);
        let mut kept = self.0.lock();
        kept.take_if(|(made_for, _)| *made_for != wanted);
        let (_, palette) = kept
            .get_or_insert_with(|| (wanted, Palette(Some(shades(gradient, look.depth).into()))));
        palette.clone()
    }
}

impl Palette {
    pub fn cell(&self, canvas: &mut Canvas, at: Rect, shade: usize) {
        match &self.0 {
            Some(shades) => canvas.fill(at, shades[shade].glyph, shades[shade].style),
            None => {
                canvas.fill(at, ' ', canvas.look.raised());
                canvas.centre(at, &(shade + 1).to_string(), canvas.look.strong());
            }
        }
    }

    pub fn grid(&self, canvas: &mut Canvas, grid: Grid, cells: Rect, colors: &Arrangement) {
        for (cell, shade) in colors.order.iter().enumerate() {
            self.cell(canvas, grid.cell(cells, cell), *shade);
        }
    }

    /// A cell that floats a row above its place, over its shadow. In one row it cannot.
    pub fn lifted(&self, canvas: &mut Canvas, place: Rect, shade: usize) -> Rect {
        if place.height == 1 || self.0.is_none() {
            return place;
        }
        let above = Rect {
            x: place.x - 1,
            y: place.y - 1,
            ..place
        };
        canvas.fill(place, ' ', canvas.look.on(Tint::BLACK));
        self.cell(canvas, above, shade);
        above
    }

    /// A colour that shows on a shade.
    fn ink(&self, look: Look, shade: usize) -> Style {
        match &self.0 {
            Some(shades) if shades[shade].seen.l > 0.62 => look.pen(Tint::BLACK),
            Some(_) => look.pen(Tint::WHITE),
            None => look.ink(Hue::Yellow),
        }
    }

    /// The cursor: a frame within a cell, or brackets in a low one.
    pub fn frame(&self, canvas: &mut Canvas, at: Rect, shade: usize) {
        if at.height < 4 {
            return self.mark(canvas, at, shade, ['[', ']']);
        }
        // On the shade itself it would undo the mix of two colours, and show a third.
        canvas.outline(at, canvas.look.raised());
    }

    /// A glyph at each side of a cell.
    pub fn mark(&self, canvas: &mut Canvas, at: Rect, shade: usize, [left, right]: [char; 2]) {
        let style = self.ink(canvas.look, shade);
        let margin = u16::from(at.width > 5);
        let rim = (at.height - 1).div_ceil(3).min((at.height - 1) / 2);
        for y in at.top() + rim..at.bottom() - rim {
            canvas.put(at.x + margin, y, left, style.bold());
            canvas.put(at.right() - 1 - margin, y, right, style.bold());
        }
    }
}
