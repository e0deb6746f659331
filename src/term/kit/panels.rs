//! What boards and lists stand on and beside: panels, skies, buttons and bars.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{Pixels, Tint};
use crate::term::{Canvas, Hue, Target, inset, width};

/// The bands of each [`Hue`]'s sky, from the top. White text reads on the first two.
const SKIES: [[u8; 6]; 9] = [
    [52, 88, 124, 160, 203, 216],
    [53, 89, 125, 167, 209, 222],
    [52, 94, 130, 172, 214, 228],
    [22, 28, 34, 41, 78, 157],
    [24, 25, 31, 38, 44, 123],
    [19, 20, 26, 33, 75, 153],
    [54, 55, 92, 129, 171, 219],
    [54, 90, 126, 162, 198, 210],
    [235, 237, 239, 241, 243, 245],
];

/// A button that shows against every sky.
const ON_SKY: Tint = Tint(17);

/// The room inside a panel.
pub fn panel_inside(area: Rect) -> Rect {
    area.inner(Margin::new(2, 1))
}

impl Canvas {
    /// A rounded surface, or in its plain form a box. The title is `lit` while the cursor is in it.
    /// Returns the inside.
    pub fn panel(&mut self, area: Rect, title: &str, lit: bool) -> Rect {
        let look = self.look;
        if look.draws_pixels() {
            self.slab(
                Pixels::from(area).inset(1, title.is_empty().into(), 1, 1),
                look.panel(),
            );
            self.fill(panel_inside(area), ' ', look.raised());
        } else {
            let border = if lit {
                look.ink(Hue::Yellow)
            } else {
                look.line()
            };
            self.fill(area, ' ', look.raised());
            self.outline(area, border);
        }
        let style = if lit {
            look.ink(Hue::Yellow)
        } else {
            look.dim()
        };
        self.text(inset(area, 2, 0, 2, 0), title, style.bold());
        panel_inside(area)
    }

    /// A thin line along the inside of `area`.
    pub fn outline(&mut self, area: Rect, style: Style) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        for y in [area.y, bottom] {
            self.fill(
                Rect {
                    y,
                    height: 1,
                    ..area
                },
                '─',
                style,
            );
        }
        for x in [area.x, right] {
            self.fill(
                Rect {
                    x,
                    width: 1,
                    ..area
                },
                '│',
                style,
            );
        }
        for (x, y, corner) in [
            (area.x, area.y, '┌'),
            (right, area.y, '┐'),
            (area.x, bottom, '└'),
            (right, bottom, '┘'),
        ] {
            self.put(x, y, corner, style);
        }
    }

    /// A panel that lies over others, in a frame that sets it off from them. Returns the inside.
    pub fn window(&mut self, area: Rect, title: &str) -> Rect {
        let look = self.look;
        if !look.draws_pixels() {
            return self.panel(area, title, true);
        }
        self.paint(area.into(), look.deep_tint(Hue::Purple));
        self.paint(
            Pixels::from(area).inset(1, 2 - u16::from(title.is_empty()), 1, 1),
            look.panel(),
        );
        self.fill(panel_inside(area), ' ', look.raised());
        self.text(
            inset(area, 2, 0, 2, 0),
            title,
            look.deep(Hue::Purple).bold(),
        );
        panel_inside(area)
    }

    /// A sunset of bands behind a poster or a headline. Returns the style for text on its upper half.
    pub fn sky(&mut self, spot: Pixels, hue: Hue) -> Style {
        let look = self.look;
        if !look.rich() {
            return look.text();
        }
        let mut rest = spot;
        // Each band takes two fifths of what is left, and ends with a whole cell.
        for band in SKIES[hue as usize] {
            self.block(rest, Tint(band));
            let height = (rest.height * 2 / 5).max(2);
            rest = rest.inset(0, height + (rest.y + height) % 2, 0, 0);
            if rest.height < 2 {
                break;
            }
        }
        look.pen(Tint::WHITE)
    }

    /// The dark top of a sky, as a banner behind a headline.
    pub fn sky_top(&mut self, spot: Pixels, hue: Hue) {
        if self.look.rich() {
            let [upper, lower, ..] = SKIES[hue as usize].map(Tint);
            self.block(spot, upper);
            self.paint(spot.inset(0, spot.height * 3 / 4, 0, 0), lower);
        }
    }

    /// Three rows make a large button, and one a small one. Enter would press the `chosen` one.
    pub fn button(&mut self, area: Rect, label: &str, chosen: bool, target: Target) {
        let look = self.look;
        let under = self.color_at(area.x, 2 * area.y).tint();
        let is_on_sky = under
            .is_some_and(|under| under != look.panel() && Some(under.into()) != look.page().bg);
        let tint = match (chosen, is_on_sky) {
            (true, _) => look.tint(Hue::Yellow),
            (false, true) => ON_SKY,
            (false, false) => look.deep_tint(Hue::Purple),
        };
        let style = match (chosen, look.rich()) {
            (true, _) => look.chosen(),
            (false, true) => look.on(tint),
            (false, false) => look.deep(Hue::Purple),
        };
        let row = Rect {
            y: area.y + area.height / 2,
            height: area.height.min(1),
            ..area
        };
        if area.height >= 3 {
            self.paint(Pixels::from(row).grown().inset(1, 0, 1, 0), tint);
        }
        self.fill(row, ' ', style);
        if chosen && width(label) + 2 <= row.width {
            self.centre(row, &format!("► {label}"), style);
        } else {
            self.centre(row, label, style);
        }
        self.clickable(area, target);
    }

    /// A bar on one row, in blocks where there is room for one each.
    pub fn bar(&mut self, row: Rect, done: usize, of: usize, tint: Tint) {
        let columns = usize::from(row.width);
        let pitch = (columns + 1) / of.max(1);
        for (x, column) in (row.x..row.right()).zip(0..) {
            let is_done = match pitch {
                0 | 1 => column * of < done * columns,
                _ if column % pitch == pitch - 1 || column / pitch >= of => continue,
                _ => column / pitch < done,
            };
            let cell = Pixels::from(Rect::new(x, row.y, 1, 1));
            if is_done {
                self.stroke(cell, tint, '█');
            } else {
                self.stroke(cell, self.look.faint(), '░');
            }
        }
    }
}
