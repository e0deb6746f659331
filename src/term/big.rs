//! Big letters: a font of three by five pixels, drawn in half blocks.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::{Canvas, centred};
use crate::model::unaccented;

/// Five octal digits a glyph, top row first; each digit is a row of three pixels.
const DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const LETTERS: [u16; 26] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o75555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
];

fn glyph(letter: char) -> u16 {
    match letter.to_ascii_uppercase() {
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        letter @ 'A'..='Z' => LETTERS[letter as usize - 'A' as usize],
        '!' => 0o22202,
        ':' => 0o02020,
        _ => 0,
    }
}

impl Canvas<'_> {
    /// Writes `text` in the middle of `area`, as large as fits, down to plain bold text.
    pub fn big(&mut self, area: Rect, text: &str, style: Style) {
        let glyphs: Vec<u16> = unaccented(text).map(glyph).collect();
        let across = (glyphs.len() as u16 * 4).saturating_sub(1).max(1);
        let scale = (area.width / across).min(area.height * 2 / 5);
        if scale == 0 || self.look.ascii {
            return self.centre(area, text, style.bold());
        }
        let spot = centred(area, Size::new(across * scale, (5 * scale).div_ceil(2)));
        self.pixels(spot, style, |x, y| {
            let (x, y) = (x / scale, y / scale);
            let rows = glyphs.get(usize::from(x / 4)).unwrap_or(&0);
            x % 4 < 3 && y < 5 && rows >> (14 - y * 3 - x % 4) & 1 == 1
        });
    }
}
