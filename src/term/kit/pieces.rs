//! The things that lie on a board: tiles, discs, lines, and the cursor around them.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Pixels, Tint};
use crate::model::Theme;
use crate::term::{Canvas, Hue};

/// The height from which a piece has round corners.
const ROUND_FROM: u16 = 5;

fn caption_row(spot: Pixels) -> Rect {
    Rect::new(spot.x, (spot.y + spot.height / 2) / 2, spot.width, 1)
}

impl Canvas {
    /// A rectangle without its four corner pixels. In its plain form only a colour shows, not a grey.
    pub fn slab(&mut self, spot: Pixels, tint: Tint) {
        if !self.look.draws_pixels() {
            if self.look.rich() || (tint.basic().is_some() && self.look.has_colors()) {
                self.fill(spot.cells(), ' ', self.look.on(tint));
            }
            return;
        }
        if spot.width < 3 || spot.height < 4 {
            return self.paint(spot, tint);
        }
        let right = spot.right() - 1;
        let bottom = spot.bottom() - 1;
        let corners = [
            (spot.x, spot.y),
            (right, spot.y),
            (spot.x, bottom),
            (right, bottom),
        ];
        let under = corners.map(|(x, y)| self.color_at(x, y));
        self.paint(spot, tint);
        for ((x, y), color) in corners.into_iter().zip(under) {
            self.paint_pixel(x, y, color);
        }
    }

    /// The dark ground of a board, which leaves the top half of a row free. Pieces shine on it in any
    /// theme, so whatever is drawn after it takes a dark theme's colours.
    pub fn felt(&mut self, area: Rect) {
        if self.look.theme == Theme::Light {
            self.look.theme = Theme::Dark;
        }
        if self.look.draws_pixels() {
            return self.slab(Pixels::from(area).inset(0, 1, 0, 0), self.look.panel());
        }
        self.fill(area, ' ', self.look.raised());
    }

    /// A plain rectangle.
    pub fn block(&mut self, spot: Pixels, tint: Tint) {
        if self.look.draws_pixels() {
            return self.paint(spot, tint);
        }
        self.fill(spot.cells(), ' ', self.look.on(tint));
    }

    /// A solid piece with a darker lower edge. Returns its face.
    pub fn tile(&mut self, spot: Pixels, tint: Tint) -> Pixels {
        if !self.look.draws_pixels() {
            self.block(spot, tint);
            return spot.cells().into();
        }
        if spot.height < 3 {
            self.paint(spot, tint);
            return spot;
        }
        let face = spot.inset(0, 0, 0, 1);
        let round = u16::from(spot.height > ROUND_FROM && spot.width > 2);
        let corners =
            [face.x, face.right().saturating_sub(1)].map(|x| (x, self.color_at(x, face.y)));
        self.paint(face, tint);
        self.paint(spot.inset(round, face.height, round, 0), tint.darker());
        if round > 0 {
            for (x, under) in corners {
                self.paint_pixel(x, face.y, under);
            }
        }
        face
    }

    /// A round piece, or a tile where it is too small to look round. Returns its face.
    pub fn disc(&mut self, spot: Pixels, tint: Tint) -> Pixels {
        if !self.look.draws_pixels() || spot.height < ROUND_FROM {
            return self.tile(spot, tint);
        }
        self.circle(spot, tint);
        spot
    }

    /// A small round thing that is `plain` where it cannot be drawn.
    pub fn peg(&mut self, spot: Pixels, tint: Tint, plain: &str) {
        if self.look.draws_pixels() && spot.width.min(spot.height) >= 4 {
            return self.circle(spot, tint);
        }
        let style = if self.look.rich() {
            self.look.pen(tint)
        } else {
            Style::new()
        };
        self.centre(caption_row(spot), plain, style.bold());
    }

    /// A glow in the gap around a disc, to be drawn before the disc.
    pub fn halo(&mut self, disc: Pixels, tint: Tint) {
        if self.look.draws_pixels() && disc.height >= ROUND_FROM {
            return self.slab(disc.grown(), tint);
        }
        self.ring(disc, tint);
    }

    fn circle(&mut self, spot: Pixels, tint: Tint) {
        let side = spot.width.min(spot.height);
        let square = spot.centred(side, side);
        for y in 0..side {
            let from_middle = (2 * y + 1).abs_diff(side);
            let across = (side * side - from_middle * from_middle).isqrt();
            let cut = (side - across) / 2;
            self.paint(
                Pixels::new(square.x + cut, square.y + y, side - 2 * cut, 1),
                tint,
            );
        }
    }

    /// Where a tile could lie.
    pub fn slot(&mut self, spot: Pixels) {
        if self.look.rich() {
            return self.slab(spot, self.look.hollow());
        }
        self.centre(spot.cells(), "·", self.look.dim());
    }

    /// Where a disc could lie.
    pub fn hole(&mut self, spot: Pixels, tint: Tint) {
        if self.look.draws_pixels() && spot.height >= ROUND_FROM {
            return self.circle(spot, tint);
        }
        self.slab(spot, tint);
        self.caption(spot, "·");
    }

    /// A line or a dot, which in its plain form is made of `plain`.
    pub fn stroke(&mut self, spot: Pixels, tint: Tint, plain: char) {
        if self.look.draws_pixels() {
            return self.paint(spot, tint);
        }
        // A line that starts in the lower half of a cell leaves that cell to the dot above it.
        let cells = Pixels {
            y: spot.y + spot.y % 2,
            ..spot
        }
        .cells();
        self.fill(cells, plain, self.look.pen(tint));
    }

    /// An outline in the gap around a piece, or else brackets beside it.
    pub fn ring(&mut self, piece: Pixels, tint: Tint) {
        let Pixels {
            x,
            y,
            width,
            height,
        } = piece.grown();
        if self.look.draws_pixels() && piece.height >= 3 {
            let cut = u16::from(piece.height > ROUND_FROM);
            for row in [y, piece.bottom()] {
                self.paint(Pixels::new(x + cut, row, width - 2 * cut, 1), tint);
            }
            for column in [x, piece.right()] {
                self.paint(Pixels::new(column, y + 1, 1, height - 2), tint);
            }
            return;
        }
        let rows = piece.cells();
        let brackets = if rows.height > 1 {
            ['►', '◄']
        } else {
            ['[', ']']
        };
        for (column, bracket) in [x, piece.right()].into_iter().zip(brackets) {
            self.fill(
                Rect::new(column, rows.y, 1, rows.height),
                bracket,
                self.look.ink(Hue::Yellow).bold(),
            );
        }
    }

    /// Bold text in the middle of `spot`, in black or white as what is painted there needs.
    pub fn caption(&mut self, spot: Pixels, text: &str) {
        let row = caption_row(spot);
        let style = match self
            .color_at(spot.x + spot.width / 2, spot.y + spot.height / 2)
            .tint()
        {
            Some(under) => self.look.on(under),
            None => Style::new(),
        };
        self.centre(row, text, style.bold());
    }
}
