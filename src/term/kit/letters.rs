//! Large letters, five pixels high. `font.txt` has their shapes, each under its character.

use std::borrow::Cow;
use std::sync::LazyLock;

use ratatui::layout::Size;
use ratatui::style::Style;
use unicode_normalization::UnicodeNormalization;

use super::{Pixels, Tint};
use crate::model::unaccented;
use crate::term::Canvas;
use crate::term::cells::ColorCode;

const HEIGHT: u16 = 5;
/// The height with an accent, or with the gap to a line above.
const LINE: u16 = 7;

/// Each row is a number whose lowest bit is at the left.
#[derive(Clone, Copy)]
struct Letter {
    width: u16,
    rows: [u8; HEIGHT as usize],
}

const SPACE: Letter = Letter {
    width: 1,
    rows: [0; HEIGHT as usize],
};

/// Between the words of a line that would not fit otherwise.
const THIN_SPACE: &str = "\u{a0}";

const THIN_I: &str = "|";

/// By character, as far as Latin-1 goes.
static FONT: LazyLock<[Option<Letter>; 256]> = LazyLock::new(|| {
    let mut font = [None; 256];
    font[0xa0] = Some(Letter { width: 0, ..SPACE });
    let lines: Vec<_> = include_str!("font.txt").lines().collect();
    for block in lines.split(|line| line.is_empty()) {
        let names = block[0].chars().filter(|name| *name != ' ');
        for (index, name) in names.enumerate() {
            let row = |y: usize| block[y + 1].split_whitespace().nth(index).unwrap_or("");
            let bits = |y| {
                row(y)
                    .bytes()
                    .rfold(0, |bits, pixel| bits << 1 | u8::from(pixel == b'#'))
            };
            font[name as usize] = Some(Letter {
                width: row(0).len() as u16,
                rows: std::array::from_fn(bits),
            });
        }
    }
    font
});

fn without_accent(glyph: char) -> char {
    unaccented(glyph.encode_utf8(&mut [0; 4]))
        .next()
        .unwrap_or(glyph)
}

fn letter(glyph: char) -> Letter {
    let known = |glyph: char| *FONT.get(glyph as usize)?;
    known(glyph)
        .or_else(|| known(without_accent(glyph)))
        .unwrap_or(SPACE)
}

/// The pixels above a capital. Tildes are long, and all other accents short.
fn accent(glyph: char) -> u8 {
    match glyph {
        'Ã' | 'Ñ' | 'Õ' => 0b1111,
        _ if glyph.is_ascii() || glyph == 'Ç' || glyph == without_accent(glyph) => 0,
        _ => 0b110,
    }
}

fn text_width(text: &str) -> u16 {
    let with_gaps: u16 = text
        .chars()
        .take(1000)
        .map(|glyph| letter(glyph).width + 1)
        .sum();
    with_gaps.saturating_sub(1).max(1)
}

/// `None` if a word is wider than `columns`.
fn wrap(text: &str, columns: u16) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            _ if text_width(word) > columns => return None,
            Some(line) if text_width(&format!("{line} {word}")) <= columns => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    Some(lines)
}

/// The columns that `text` takes in the smallest large capitals.
pub fn big_width(text: &str) -> u16 {
    text_width(&text.to_uppercase())
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Usual,
    Raised,
    Lowered,
}

/// A character that the font can write exactly.
struct Sign {
    glyph: char,
    script: Script,
}

impl Sign {
    fn of(typed: char) -> Option<Self> {
        let (glyph, script) = match typed {
            '⁻' => ('-', Script::Raised),
            '²' | '³' | '¹' | '⁰'..='⁺' => (typed.nfkd().next()?, Script::Raised),
            '₀'..='₉' => (typed.nfkd().next()?, Script::Lowered),
            _ => (typed, Script::Usual),
        };
        (" ÁÉÍÓÚÃÑÕ".contains(glyph) || FONT.get(glyph as usize)?.is_some())
            .then_some(Self { glyph, script })
    }

    /// Its own, among letters of `scale`.
    fn scale(&self, scale: u16) -> u16 {
        if self.script == Script::Usual {
            scale
        } else {
            scale / 2
        }
    }

    fn columns(&self, scale: u16) -> u16 {
        (letter(self.glyph).width + 1) * self.scale(scale)
    }
}

/// Text in signs, at the largest scale that fits.
struct Spelling {
    signs: Vec<Sign>,
    scale: u16,
    /// In pixels.
    size: Size,
}

impl Spelling {
    fn of(text: &str, room: Pixels) -> Option<Self> {
        let signs = text.chars().map(Sign::of).collect::<Option<Vec<_>>>()?;
        let columns = |scale| signs.iter().map(|sign| sign.columns(scale)).sum::<u16>();
        let least = if signs.iter().all(|sign| sign.script == Script::Usual) {
            1
        } else {
            2
        };
        let rows = if signs.iter().any(|sign| accent(sign.glyph) > 0) {
            LINE
        } else {
            HEIGHT
        };
        let scale = (least..=room.height / rows).rfind(|scale| columns(*scale) <= room.width)?;
        let size = Size::new(columns(scale), rows * scale);
        Some(Self { signs, scale, size })
    }
}

/// Whether [`Canvas::spell`] has the signs and the room for `text`.
pub fn can_spell(room: Pixels, text: &str) -> bool {
    Spelling::of(text, room).is_some()
}

impl Canvas {
    /// Writes in the middle of `room`. `color` is given a row of the letters.
    fn letters(&mut self, room: Pixels, text: &str, scale: u16, color: impl Fn(u16) -> ColorCode) {
        let mut spot = room.centred(text_width(text) * scale, HEIGHT * scale);
        let has_accents =
            room.height >= LINE * scale && text.chars().any(|glyph| accent(glyph) > 0);
        if has_accents {
            spot.y = spot.y.max(room.y + 2 * scale);
        }
        for glyph in text.chars() {
            let Letter { width, rows } = letter(glyph);
            let mut row = |bits: u8, y: u16, color: ColorCode| {
                let mut left = bits & u8::MAX >> (8 - width.max(1));
                while left != 0 {
                    self.paint_square(
                        spot.x + left.trailing_zeros() as u16 * scale,
                        y,
                        scale,
                        color,
                    );
                    left &= left - 1;
                }
            };
            if has_accents {
                row(accent(glyph), spot.y - 2 * scale, color(0));
            }
            for (bits, y) in rows.into_iter().zip(0..) {
                row(bits, spot.y + y * scale, color(y));
            }
            spot.x += (width + 1) * scale;
        }
    }

    /// Capitals on one line, or on two where only that fits. Returns whether they fit.
    fn capitals(&mut self, room: Pixels, text: &str, color: impl Fn(u16) -> ColorCode) -> bool {
        let mut text = if text.chars().any(char::is_lowercase) {
            Cow::from(text.to_uppercase())
        } else {
            text.into()
        };
        if text_width(&text) + 2 > room.width && room.height < 2 * LINE {
            text = text.replace(' ', THIN_SPACE).into();
        }
        if text_width(&text) > room.width && room.height < 2 * LINE {
            text = text.replace('I', THIN_I).into();
        }
        let scale_of =
            |line: &str, height: u16| (room.width / text_width(line)).min(height / HEIGHT);
        let mut scale = scale_of(&text, room.height);
        if scale > 1 && text.chars().any(|glyph| accent(glyph) > 0) {
            // Smaller letters are better than a word without its accent.
            scale = scale.min(room.height / LINE);
        }
        if !self.look.draws_pictures() {
            return false;
        }
        if scale > 0 {
            self.letters(room, &text, scale, color);
            return true;
        }
        let Some((first, second)) = text.rsplit_once(' ') else {
            return false;
        };
        let fits =
            room.height >= 2 * LINE && scale_of(first, HEIGHT) > 0 && scale_of(second, HEIGHT) > 0;
        if fits {
            let both = room.centred(room.width, 2 * LINE);
            for (line, spot) in [
                (first, both.inset(0, 0, 0, LINE)),
                (second, both.inset(0, LINE, 0, 0)),
            ] {
                self.letters(spot, line, 1, &color);
            }
        }
        fits
    }

    /// Writes `text` in the middle of `room`, as large as fits, down to plain bold text.
    pub fn big(&mut self, room: impl Into<Pixels>, text: &str, style: Style) {
        let room = room.into();
        let color = style.fg.map_or(ColorCode::USUAL, ColorCode::from);
        if !self.capitals(room, text, |_| color) {
            self.centre(room.cells(), text, style.bold());
        }
    }

    /// Like [`Self::big`], in letters that are lit from above.
    pub fn headline(&mut self, room: Pixels, text: &str, tint: Tint) {
        let look = self.look;
        let rows = self.lit_from_above(tint);
        if !self.capitals(room, text, |y| rows[usize::from(y)]) {
            self.centre(room.cells(), text, look.pen(tint).bold());
        }
    }

    /// Like [`Self::headline`], on as many lines as it takes. It draws nothing unless they fit, and returns whether it drew.
    pub fn headline_wrapped(&mut self, room: Pixels, text: &str, tint: Tint) -> bool {
        let text = text.to_uppercase();
        let laid_out = |scale: u16| {
            let lines = wrap(&text, room.width / scale)?;
            (lines.len() <= usize::from(room.height / (LINE * scale))).then_some((scale, lines))
        };
        let Some((scale, lines)) = (1..=4).rev().find_map(laid_out) else {
            return false;
        };
        if !self.look.draws_pictures() {
            return false;
        }
        let block = room.centred(room.width, lines.len() as u16 * LINE * scale);
        let colors = self.lit_from_above(tint);
        for (line, y) in lines.iter().zip((block.y..).step_by((LINE * scale).into())) {
            self.letters(
                Pixels {
                    y,
                    height: LINE * scale,
                    ..block
                },
                line,
                scale,
                |row| colors[usize::from(row)],
            );
        }
        true
    }

    /// The colour of each row of a letter.
    fn lit_from_above(&self, tint: Tint) -> [ColorCode; HEIGHT as usize] {
        [tint.lighter(), tint, tint, tint, tint.darker()].map(|tint| self.look.color(tint).into())
    }

    /// Like [`Self::headline`], for text in which every sign and its case matter, as in `SO₄²⁻`. It draws nothing unless the font
    /// has them all and they fit, and returns whether it drew.
    pub fn spell(&mut self, room: Pixels, text: &str, tint: Tint) -> bool {
        if !self.look.draws_pictures() {
            return false;
        }
        let Some(Spelling { signs, scale, size }) = Spelling::of(text, room) else {
            return false;
        };
        let color = self.look.color(tint).into();
        let mut line = room.centred(size.width, size.height);
        for sign in signs {
            let small = sign.scale(scale);
            let spot = match sign.script {
                Script::Usual if accent(sign.glyph) > 0 => line,
                Script::Raised => Pixels {
                    height: HEIGHT * small,
                    ..line
                },
                _ => line.inset(0, line.height - HEIGHT * small, 0, 0),
            };
            self.letters(
                Pixels {
                    width: sign.columns(scale),
                    ..spot
                },
                &sign.glyph.to_string(),
                small,
                |_| color,
            );
            line.x += sign.columns(scale);
        }
        true
    }

    /// Writes a number or a symbol on a piece, in large letters if they leave it a margin.
    pub fn label(&mut self, face: Pixels, text: &str, ink: Tint) {
        // One digit is no larger than two would be.
        let across = text_width(text).max(7);
        let scale = (face.width.saturating_sub(2) / across)
            .min((face.height.saturating_sub(2) / HEIGHT).max(1));
        if scale == 0 || face.height <= HEIGHT || !self.look.draws_pixels() {
            return self.caption(face, text);
        }
        self.letters(face.inset(0, 1, 0, 0), text, scale, |_| ink.into());
    }
}
