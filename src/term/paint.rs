//! Turns cells into the bytes that change what the terminal shows.
//!
//! A session keeps only four bytes per cell: a fingerprint of what it last sent there.

use std::hint::black_box;
use std::iter::repeat_n;
use std::mem;

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::Look;
use super::cells::{Cell, ColorCode};
use crate::model::unaccented;

/// The alternate screen, no cursor, no wrapping, and pastes marked as such.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// Clicks and drags only: all motion would litter the player's shell after a dropped link.
const MOUSE_ON: &str = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l";
/// Gives the terminal back as it was.
pub const RESTORE: &str =
    "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

const MODIFIER_CODES: [(Modifier, &[u8; 2]); 3] = [
    (Modifier::BOLD, b"1;"),
    (Modifier::UNDERLINED, b"4;"),
    (Modifier::REVERSED, b"7;"),
];

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    fg: ColorCode,
    bg: ColorCode,
    modifier: Modifier,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            fg: ColorCode::USUAL,
            bg: ColorCode::USUAL,
            modifier: Modifier::empty(),
        }
    }
}

impl Pen {
    /// Whether it writes a cell as it is, in one byte.
    fn writes(self, cell: &Cell) -> bool {
        let written = Cell::new(cell.glyph(), self.fg, self.bg, self.modifier);
        cell.glyph().is_ascii() && written.fingerprint() == cell.fingerprint()
    }

    /// The nearest pen that shows a cell as it should look.
    fn changed_for(mut self, cell: &Cell) -> Self {
        self.bg = cell.bg();
        if cell.is_blank() {
            // A space shows neither its colour nor its weight, so they need not change.
            self.modifier &= Modifier::BOLD;
            return self;
        }
        self.fg = cell.fg();
        self.modifier = cell.modifier();
        if self.fg == ColorCode::BLACK {
            // Among 16 colours, bold black is grey.
            self.modifier -= Modifier::BOLD;
        }
        self
    }

    fn change_to(&mut self, pen: Pen, out: &mut Vec<u8>) {
        if pen == *self {
            return;
        }
        out.extend(b"\x1b[");
        if !pen.modifier.contains(self.modifier) {
            out.extend(b"0;");
            *self = Pen::default();
        }
        let added = pen.modifier - self.modifier;
        for (modifier, code) in MODIFIER_CODES {
            if added.contains(modifier) {
                out.extend(code);
            }
        }
        for (color, before, base, indexed) in [
            (pen.fg, self.fg, 30, b"38;5;"),
            (pen.bg, self.bg, 40, b"48;5;"),
        ] {
            let [_, red, green, lowest] = color.0.to_be_bytes().map(u32::from);
            match color.0 {
                _ if color == before => {}
                ColorCode::RGB.. => parameters(out, &[base + 8, 2, red, green, lowest]),
                ColorCode::INDEXED.. => {
                    out.extend(indexed);
                    parameters(out, &[lowest]);
                }
                basic => parameters(out, &[base + basic]),
            }
        }
        out.pop();
        out.push(b'm');
        *self = pen;
    }
}

/// Stands for a cell under the right half of a wide glyph.
const COVERED: u32 = u32::MAX;

#[derive(Default)]
pub struct Painter {
    sent: Vec<u32>,
    /// What `sent` was painted for; `None` before the first frame.
    setting: Option<(Size, Look)>,
    pen: Pen,
}

impl Painter {
    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.sent.clear();
    }

    /// Clears the terminal if what it shows is of no use to this frame, and returns whether it did.
    pub fn prepare(&mut self, size: Size, look: Look, out: &mut Vec<u8>) -> bool {
        if !self.sent.is_empty() && self.setting == Some((size, look)) {
            return false;
        }
        let before = self.setting.replace((size, look));
        if before.is_none() {
            out.extend(ENTER.bytes());
        }
        if look.mouse != before.is_some_and(|(_, look)| look.mouse) {
            out.extend(if look.mouse { MOUSE_ON } else { MOUSE_OFF }.bytes());
        }
        out.extend(b"\x1b[0m\x1b[2J");
        self.pen = Pen::default();
        let cells = usize::from(size.width) * usize::from(size.height);
        self.sent = vec![Cell::EMPTY.fingerprint(); cells];
        true
    }

    /// Reads ahead what was sent to some rows. In a crowd it has left the CPU's caches since the last
    /// key, and fetching it all at once takes a fraction of the time that cell by cell does.
    pub fn warm_up(&self, area: Rect) {
        const PER_CACHE_LINE: usize = 16;
        let width = self.setting.map_or(0, |(size, _)| usize::from(size.width));
        let rows = &self.sent[usize::from(area.top()) * width..usize::from(area.bottom()) * width];
        black_box(
            rows.iter()
                .step_by(PER_CACHE_LINE)
                .fold(0, |all, sent| all ^ sent),
        );
    }

    /// Sends those of a run of cells that differ from what the terminal shows.
    pub fn paint(&mut self, at: Position, run: &[Cell], out: &mut Vec<u8>) {
        let Some((size, look)) = &self.setting else {
            return;
        };
        let first = usize::from(at.y) * usize::from(size.width) + usize::from(at.x);
        let sent = &mut self.sent[first..first + run.len()];
        let mut writer = RunWriter {
            at,
            run,
            cursor: None,
            pen: &mut self.pen,
            out,
        };
        let mut x = 0;
        let is_stale = |(cell, sent): (&Cell, &u32)| cell.fingerprint() != *sent;
        while let Some(unchanged) = run[x..].iter().zip(&sent[x..]).position(is_stale) {
            x += unchanged;
            let cell = run[x];
            let print = cell.fingerprint();
            let Printed { glyph, columns } = printed(cell.glyph(), look);
            if columns == 1 {
                // Pictures are mostly stretches of one cell, which is worked out once for all of it.
                let stretch = run[x..]
                    .iter()
                    .zip(&sent[x..])
                    .take_while(|(next, sent)| **next == cell && **sent != print)
                    .count();
                sent[x..x + stretch].fill(print);
                writer.write(x, &cell.with_glyph(glyph), stretch);
                x += stretch;
            } else if x + 1 < run.len() {
                // Its own print is never kept, so that both of its cells are looked at in every frame.
                if sent[x..x + 2] != [!print, COVERED] {
                    sent[x..x + 2].copy_from_slice(&[!print, COVERED]);
                    writer.write(x, &cell, 1);
                    // Terminals disagree on the width of wide glyphs, so place the next one afresh.
                    writer.cursor = None;
                }
                x += 2;
            } else {
                let space = cell.with_glyph(' ');
                if mem::replace(&mut sent[x], space.fingerprint()) != space.fingerprint() {
                    writer.write(x, &space, 1);
                }
                x += 1;
            }
        }
    }
}

/// Writes some of the cells of one run, from left to right.
struct RunWriter<'a> {
    at: Position,
    run: &'a [Cell],
    /// Where in the run the terminal's cursor is, if it is known to be in it.
    cursor: Option<usize>,
    pen: &'a mut Pen,
    out: &'a mut Vec<u8>,
}

impl RunWriter<'_> {
    fn write(&mut self, x: usize, cell: &Cell, times: usize) {
        let Self {
            at, run, pen, out, ..
        } = self;
        match self.cursor {
            Some(column) if column == x => {}
            // A few cells that the pen can write again are shorter than a jump over them.
            Some(column)
                if x - column < 4 && run[column..x].iter().all(|cell| pen.writes(cell)) =>
            {
                out.extend(run[column..x].iter().map(|cell| cell.glyph() as u8));
            }
            Some(column) if x - column == 1 => out.extend(b"\x1b[C"),
            Some(column) => sequence(out, &[(x - column) as u32], b'C'),
            None => sequence(
                out,
                &[u32::from(at.y) + 1, u32::from(at.x) + x as u32 + 1],
                b'H',
            ),
        }
        pen.change_to(pen.changed_for(cell), out);
        match *cell.glyph().encode_utf8(&mut [0; 4]).as_bytes() {
            [byte] => out.extend(repeat_n(byte, times)),
            [first, second, third] => {
                for _ in 0..times {
                    out.extend_from_slice(&[first, second, third]);
                }
            }
            ref bytes => out.extend(bytes.repeat(times)),
        }
        self.cursor = Some(x + times);
    }
}

/// Each number in decimal, and a semicolon after it.
fn parameters(out: &mut Vec<u8>, numbers: &[u32]) {
    for &number in numbers {
        if number >= 1000 {
            out.push(b'0' + (number / 1000 % 10) as u8);
        }
        // Which length comes next cannot be guessed, so there is no branch for each.
        let zeros = usize::from(number < 10) + usize::from(number < 100);
        let [hundreds, tens, ones] = [100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8);
        out.extend((u32::from_le_bytes([hundreds, tens, ones, b';']) >> (8 * zeros)).to_le_bytes());
        out.truncate(out.len() - zeros);
    }
}

fn sequence(out: &mut Vec<u8>, numbers: &[u32], last: u8) {
    out.extend(b"\x1b[");
    parameters(out, numbers);
    out.pop();
    out.push(last);
}

/// What is sent for a cell.
struct Printed {
    glyph: char,
    columns: usize,
}

fn printed(glyph: char, look: &Look) -> Printed {
    if matches!(glyph, ' ' | '▀' | '▄' | '█') && look.draws_pictures() {
        return Printed { glyph, columns: 1 };
    }
    let glyph = match glyph.width() {
        Some(1) if glyph.is_ascii() => glyph,
        Some(1..) if look.ascii => in_ascii(glyph),
        Some(1) if look.console => on_console(glyph),
        Some(1) => glyph,
        Some(2) => return Printed { glyph, columns: 2 },
        _ => ' ',
    };
    Printed { glyph, columns: 1 }
}

fn on_console(glyph: char) -> char {
    match glyph {
        '▀' | '▄' | '▌' | '▐' => '█',
        '▓' => '▒',
        '►' | '◄' | '○' => in_ascii(glyph),
        other => other,
    }
}

fn in_ascii(glyph: char) -> char {
    match glyph {
        '─' | '═' | '—' | '–' => '-',
        '│' | '║' => '|',
        '┌'..='╬' => '+',
        '█' | '▀' | '▄' | '▌' | '▐' | '▓' | '■' => '#',
        '▒' | '░' => ':',
        '●' => 'O',
        '○' | 'º' => 'o',
        '·' | '…' => '.',
        '•' | '♦' | '♥' => '*',
        '►' | '→' | '»' => '>',
        '◄' | '←' | '«' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        '√' | '⁺' => '+',
        '⁻' | '−' => '-',
        '÷' => '/',
        '²' | '³' | '¹' | '⁰'..='⁹' | '₀'..='₉' => {
            glyph.nfkd().find(char::is_ascii_graphic).unwrap_or('?')
        }
        '¡' | '¿' => ' ',
        other => unaccented(other.encode_utf8(&mut [0; 4]))
            .find(char::is_ascii_graphic)
            .unwrap_or('?'),
    }
}
