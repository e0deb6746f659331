//! Big letters and small pictures, five pixels high, drawn in half blocks.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::{Canvas, centred};
use crate::model::unaccented;

/// Five rows of pixels, top first, each a number whose highest bit is at the left.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub width: u16,
    pub rows: [u8; 5],
}

/// Three pixels wide, with one octal digit a row.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const LETTERS: [u16; 26] = [
    0o75755, 0o65656, 0o74447, 0o65556, 0o74647, 0o74644, 0o74557, 0o55755, 0o72227, 0o11157,
    0o55655, 0o44447, 0, 0, 0o75557, 0o75744, 0, 0o75655, 0o74717, 0o72222, 0o55557, 0o55552, 0,
    0o55255, 0o55722, 0o71247,
];

fn letter(letter: char) -> Sprite {
    let narrow = |bits: u16| (3, [12, 9, 6, 3, 0].map(|shift| (bits >> shift & 7) as u8));
    let (width, rows) = match letter.to_ascii_uppercase() {
        'M' => (5, [0b10001, 0b11011, 0b10101, 0b10001, 0b10001]),
        'N' => (4, [0b1001, 0b1101, 0b1011, 0b1001, 0b1001]),
        'Q' => (4, [0b1110, 0b1010, 0b1010, 0b1010, 0b1111]),
        'W' => (5, [0b10001, 0b10001, 0b10101, 0b11011, 0b10001]),
        '!' => (1, [1, 1, 1, 0, 1]),
        ':' => (1, [0, 1, 0, 1, 0]),
        '.' | ',' => (1, [0, 0, 0, 0, 1]),
        '-' => (2, [0, 0, 3, 0, 0]),
        '_' => (2, [0, 0, 0, 0, 3]),
        digit @ '0'..='9' => narrow(DIGITS[digit as usize - '0' as usize]),
        letter @ 'A'..='Z' => narrow(LETTERS[letter as usize - 'A' as usize]),
        _ => (1, [0; 5]),
    };
    Sprite { width, rows }
}

/// What goes above a letter, in its width. Tildes are long, and all other accents short.
fn accent(glyph: char) -> Sprite {
    let plain = unaccented(glyph.encode_utf8(&mut [0; 4]))
        .next()
        .unwrap_or(glyph);
    let top = match glyph {
        'ã' | 'Ã' | 'ñ' | 'Ñ' | 'õ' | 'Õ' => 0b1111,
        _ if glyph == plain || plain.eq_ignore_ascii_case(&'c') => 0,
        _ => 0b11,
    };
    Sprite {
        rows: [top, 0, 0, 0, 0],
        ..letter(plain)
    }
}

/// The columns that `text` takes in the smallest big letters.
pub fn big_width(text: &str) -> u16 {
    unaccented(text)
        .map(|glyph| letter(glyph).width + 1)
        .sum::<u16>()
        .saturating_sub(1)
}

impl Canvas {
    /// Where sprites go in the middle of `area`, and the largest scale at which they fit, if any.
    fn fit_sprites(&self, area: Rect, sprites: &[Sprite]) -> Option<(Rect, u16)> {
        let with_gaps: u16 = sprites.iter().map(|sprite| sprite.width + 1).sum();
        let across = with_gaps.max(2) - 1;
        let scale = (area.width / across).min(area.height * 2 / 5);
        let spot = centred(area, Size::new(across * scale, (5 * scale).div_ceil(2)));
        (scale > 0 && self.look.draws_pictures()).then_some((spot, scale))
    }

    fn draw_sprites(&mut self, mut spot: Rect, scale: u16, sprites: &[Sprite], style: Style) {
        for &Sprite { width, rows } in sprites {
            let lit = |x: u16, y: u16| {
                rows.get(usize::from(y / scale))
                    .is_some_and(|row| row >> (width - 1 - x / scale) & 1 == 1)
            };
            spot.width = width * scale;
            self.pixels(spot, style, lit);
            spot.x += (width + 1) * scale;
        }
    }

    /// Draws a picture in the middle of `area`, as large as fits. Returns whether it did.
    pub fn sprite(&mut self, area: Rect, sprite: Sprite, style: Style) -> bool {
        let Some((spot, scale)) = self.fit_sprites(area, &[sprite]) else {
            return false;
        };
        self.draw_sprites(spot, scale, &[sprite], style);
        true
    }

    /// Writes `text` in the middle of `area`, as large as fits, down to plain bold text. Big letters
    /// get their accents if there are rows to spare.
    pub fn big(&mut self, area: Rect, text: &str, style: Style) {
        let letters: Vec<_> = if area.height < 3 {
            Vec::new()
        } else {
            unaccented(text).map(letter).collect()
        };
        let Some((mut spot, scale)) = self.fit_sprites(area, &letters) else {
            return self.centre(area, text, style.bold());
        };
        if !text.is_ascii() && spot.height + scale <= area.height {
            let accents: Vec<_> = text.chars().map(accent).collect();
            spot.y = spot.y.max(area.y + scale);
            let above = Rect::new(spot.x, spot.y - scale, spot.width, spot.height);
            self.draw_sprites(above, scale, &accents, style);
        }
        self.draw_sprites(spot, scale, &letters, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Lang;
    use crate::term::{Look, Timing};

    fn drawn(text: &str, rows: u16) -> String {
        let area = Rect::new(0, 0, 8, rows);
        let mut canvas = Canvas::new(area, Look::usual(Lang::En), Timing::still());
        canvas.big(area, text, Style::new());
        canvas.into_cells().text()
    }

    #[test]
    fn accents_stand_above_their_letters_where_there_is_room() {
        assert_eq!(drawn("ñé", 4), format!("▀▀▀▀  ▀▀\n{}", drawn("ne", 3)));
        assert_eq!(drawn("ñé", 3), drawn("ne", 3));
    }
}
