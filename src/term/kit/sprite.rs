//! Small pictures, written as text.

use super::{Pixels, Tint};
use crate::term::Canvas;

/// Rows of equal length, with a character for each pixel:
///
/// - `.` is clear.
/// - `#` is the tint that it is drawn in, `+` is that lighter, and `-` darker.
/// - A letter is a colour of [`fixed_tint`], and its capital is that darker.
pub struct Sprite {
    art: &'static [u8],
    width: u16,
    height: u16,
    /// From one row to the next, with the line break and the indent.
    stride: usize,
}

fn fixed_tint(letter: u8) -> Option<Tint> {
    let tint = Tint(match letter.to_ascii_lowercase() {
        b'k' => 16,  // black
        b'w' => 231, // white
        b's' => 250, // silver
        b'r' => 203, // red
        b'o' => 208, // orange
        b'y' => 220, // yellow
        b'c' => 229, // cream
        b'g' => 83,  // green
        b't' => 51,  // teal
        b'b' => 75,  // blue
        b'v' => 177, // violet
        b'p' => 212, // pink
        b'e' => 173, // earth
        _ => return None,
    });
    Some(if letter.is_ascii_uppercase() {
        tint.darker()
    } else {
        tint
    })
}

impl Sprite {
    /// In a constant, rows of unequal length do not compile.
    pub const fn new(art: &'static str) -> Self {
        let art = art.as_bytes().trim_ascii();
        let mut width = 0;
        while !art[width].is_ascii_whitespace() {
            width += 1;
        }
        let stride = art.len() - art.split_at(width).1.trim_ascii_start().len();
        assert!(art.len() % stride == width, "the rows differ in length");
        Self {
            art,
            width: width as u16,
            height: (art.len() / stride + 1) as u16,
            stride,
        }
    }
}

impl Canvas {
    /// Draws a sprite in the middle of `spot`, as large as fits, or else writes `plain` there.
    pub fn sprite(&mut self, spot: Pixels, sprite: &Sprite, tint: Tint, plain: &str) {
        let tint_of = |pixel| match pixel {
            b'#' => Some(tint),
            b'+' => Some(tint.lighter()),
            b'-' => Some(tint.darker().darker()),
            letter => fixed_tint(letter),
        };
        self.paint_sprite(spot, sprite, plain, tint_of);
    }

    /// Like [`Self::sprite`], in greys, for something that is yet to be won.
    pub fn silhouette(&mut self, spot: Pixels, sprite: &Sprite, plain: &str) {
        let [body, detail] = if self.look.panel().is_light() {
            [250, 247]
        } else {
            [239, 242]
        }
        .map(Tint);
        let tint_of = |pixel| match pixel {
            b'.' => None,
            b'w' | b'k' | b'+' => Some(detail),
            _ => Some(body),
        };
        self.paint_sprite(spot, sprite, plain, tint_of);
    }

    fn paint_sprite(
        &mut self,
        spot: Pixels,
        sprite: &Sprite,
        plain: &str,
        tint_of: impl Fn(u8) -> Option<Tint>,
    ) {
        let scale = (spot.width / sprite.width).min(spot.height / sprite.height);
        if scale == 0 || !self.look.draws_pixels() {
            return self.caption(spot, plain);
        }
        let spot = spot.centred(sprite.width * scale, sprite.height * scale);
        for (row, y) in sprite.art.chunks(sprite.stride).zip(0..) {
            for (pixel, x) in row.iter().zip(0..sprite.width) {
                if let Some(tint) = tint_of(*pixel) {
                    self.paint_square(spot.x + x * scale, spot.y + y * scale, scale, tint.into());
                }
            }
        }
    }
}
