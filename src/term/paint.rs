//! Turns a drawn screen into the bytes that change what the terminal shows.
//!
//! Screens are drawn into one scratch buffer per thread. A session keeps only eight bytes per
//! cell: a fingerprint of what it last sent there.

use std::cell::RefCell;
use std::iter::zip;

use ratatui::layout::Size;
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthChar;

use super::Look;
use super::cells::{Cell, Cells, ColorCode};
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

thread_local! {
    static SCRATCH: RefCell<Cells> = RefCell::default();
}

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
        let written = Cell {
            glyph: cell.glyph,
            fg: self.fg,
            bg: self.bg,
            modifier: self.modifier,
        };
        cell.glyph.is_ascii() && fingerprint(&written) == fingerprint(cell)
    }

    /// The nearest pen that shows a cell as it should look.
    fn changed_for(mut self, cell: &Cell) -> Self {
        self.bg = cell.bg;
        if is_blank(cell) {
            // A space shows neither its colour nor its weight, so they need not change.
            self.modifier &= Modifier::BOLD;
            return self;
        }
        self.fg = cell.fg;
        self.modifier = cell.modifier;
        if cell.fg == ColorCode::BLACK {
            // Among 16 colours, bold black is grey.
            self.modifier -= Modifier::BOLD;
        }
        self
    }
}

/// Stands for a cell under the right half of a wide glyph.
const COVERED: u64 = u64::MAX;

#[derive(Default)]
pub struct Painter {
    sent: Vec<u64>,
    /// What `sent` was painted for; `None` before the first frame.
    setting: Option<(Size, Look)>,
    pen: Pen,
}

impl Painter {
    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.sent.clear();
    }

    /// Draws a frame and returns what must be sent, which is nothing if nothing changed.
    pub fn frame(&mut self, size: Size, look: &Look, draw: impl FnOnce(&mut Cells)) -> Vec<u8> {
        let mut out = Vec::with_capacity(1000);
        if self.sent.is_empty() || self.setting != Some((size, *look)) {
            self.start_over(size, look, &mut out);
        }
        SCRATCH.with_borrow_mut(|cells| {
            cells.clear(size, look.page());
            draw(cells);
            for (y, row) in cells.rows().enumerate() {
                self.paint_row(y, row, look, &mut out);
            }
        });
        out
    }

    fn start_over(&mut self, size: Size, look: &Look, out: &mut Vec<u8>) {
        let before = self.setting.replace((size, *look));
        if before.is_none() {
            out.extend(ENTER.bytes());
        }
        if look.mouse != before.is_some_and(|(_, look)| look.mouse) {
            out.extend(if look.mouse { MOUSE_ON } else { MOUSE_OFF }.bytes());
        }
        out.extend(b"\x1b[0m\x1b[2J");
        self.pen = Pen::default();
        let cells = usize::from(size.width) * usize::from(size.height);
        self.sent = vec![fingerprint(&Cell::EMPTY); cells];
    }

    fn paint_row(&mut self, y: usize, row: &[Cell], look: &Look, out: &mut Vec<u8>) {
        let first = y * row.len();
        let mut cursor = None;
        let mut x = 0;
        let differs = |(cell, sent): (&Cell, &u64)| fingerprint(cell) != *sent;
        while let Some(unchanged) = zip(&row[x..], &self.sent[first + x..]).position(differs) {
            x += unchanged;
            let cell = &row[x];
            let Printed { glyph, wide } = printed(cell, look, x + 1 < row.len());
            let is_covered = |x: usize| self.sent[first + x] == COVERED;
            if is_covered(x) && !is_covered(x - 1) && printed(&row[x - 1], look, true).wide {
                x += 1;
                continue;
            }
            self.sent[first + x] = fingerprint(cell);
            let pen_writes = |cells: &[Cell]| cells.iter().all(|cell| self.pen.writes(cell));
            match cursor {
                // A few cells that the pen can write again are shorter than a jump over them.
                Some(column) if x - column < 4 && pen_writes(&row[column..x]) => {
                    out.extend(row[column..x].iter().map(|cell| cell.glyph as u8));
                }
                Some(column) => sequence(out, &[(x - column) as u32], b'C'),
                None => sequence(out, &[y as u32 + 1, x as u32 + 1], b'H'),
            }
            self.set_pen(self.pen.changed_for(cell), out);
            out.extend_from_slice(glyph.encode_utf8(&mut [0; 4]).as_bytes());
            if wide {
                x += 1;
                self.sent[first + x] = COVERED;
            }
            x += 1;
            // Terminals disagree on the width of wide glyphs, so place the next one afresh.
            cursor = (!wide).then_some(x);
        }
    }

    fn set_pen(&mut self, pen: Pen, out: &mut Vec<u8>) {
        if pen == self.pen {
            return;
        }
        out.extend(b"\x1b[");
        if !pen.modifier.contains(self.pen.modifier) {
            out.extend(b"0;");
            self.pen = Pen::default();
        }
        let added = pen.modifier - self.pen.modifier;
        for (modifier, code) in MODIFIER_CODES {
            if added.contains(modifier) {
                out.extend(code);
            }
        }
        for (color, before, base) in [(pen.fg, self.pen.fg, 30), (pen.bg, self.pen.bg, 40)] {
            let [_, red, green, lowest] = color.0.to_be_bytes().map(u32::from);
            match color.0 {
                _ if color == before => {}
                ColorCode::RGB.. => parameters(out, &[base + 8, 2, red, green, lowest]),
                ColorCode::INDEXED.. => parameters(out, &[base + 8, 5, lowest]),
                basic => parameters(out, &[base + basic]),
            }
        }
        out.pop();
        out.push(b'm');
        self.pen = pen;
    }
}

/// Each number in decimal, and a semicolon after it.
fn parameters(out: &mut Vec<u8>, numbers: &[u32]) {
    for number in numbers {
        for unit in [1000, 100, 10, 1] {
            if *number >= unit || unit == 1 {
                out.push(b'0' + (number / unit % 10) as u8);
            }
        }
        out.push(b';');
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
    /// It covers the next cell too.
    wide: bool,
}

fn printed(cell: &Cell, look: &Look, has_room: bool) -> Printed {
    let glyph = cell.glyph;
    let glyph = match glyph.width() {
        Some(1) if glyph.is_ascii() => glyph,
        Some(1..) if look.ascii => in_ascii(glyph),
        Some(1) if look.console => on_console(glyph),
        Some(1) => glyph,
        Some(2) if has_room => return Printed { glyph, wide: true },
        _ => ' ',
    };
    Printed { glyph, wide: false }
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
        '•' | '♦' => '*',
        '►' | '→' | '»' => '>',
        '◄' | '←' | '«' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        '¡' | '¿' => ' ',
        other => unaccented(other.encode_utf8(&mut [0; 4]))
            .find(char::is_ascii_graphic)
            .unwrap_or('?'),
    }
}

/// It has no branch, since it runs for every cell of every frame.
fn is_blank(cell: &Cell) -> bool {
    let shown_on_a_space = Modifier::REVERSED | Modifier::UNDERLINED;
    (cell.glyph == ' ') & !cell.modifier.intersects(shown_on_a_space)
}

/// A cell needs 80 bits, so this is a hash; a change of glyph alone or colours alone never
/// collides.
fn fingerprint(cell: &Cell) -> u64 {
    let shape = u64::from(cell.glyph) << 16 | u64::from(cell.modifier.bits());
    let foreground = shape.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(cell.fg.0) << 32;
    u64::from(cell.bg.0) ^ if is_blank(cell) { 0 } else { foreground }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use proptest::prelude::*;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;
    use crate::model::Lang;
    use crate::seeded;
    use crate::term::Canvas;

    fn frame(painter: &mut Painter, look: &Look, text: &str) -> Vec<u8> {
        painter.frame(Size::new(20, 2), look, |cells| {
            Canvas::new(cells, *look).text(Rect::new(0, 1, 20, 1), text, Style::new());
        })
    }

    #[test]
    fn only_what_changed_is_sent() {
        let mut painter = Painter::default();
        let look = Look::usual(Lang::En);
        frame(&mut painter, &look, "score 10");
        assert_eq!(frame(&mut painter, &look, "score 10"), b"");
        assert_eq!(frame(&mut painter, &look, "score 12"), b"\x1b[2;8H2");
    }

    #[test]
    fn an_ascii_terminal_gets_only_ascii() {
        let look = Look {
            ascii: true,
            ..Look::usual(Lang::En)
        };
        let mut terminal = vt100::Parser::new(nonzero(2), nonzero(20), 0);
        terminal.process(&frame(&mut Painter::default(), &look, "┌─►João█"));
        assert_eq!(terminal.screen().rows(0, 8).last().unwrap(), "+->Joao#");
    }

    fn nonzero(number: u16) -> NonZeroU16 {
        number.try_into().unwrap()
    }

    fn shown(ink: ColorCode) -> vt100::Color {
        match ink.0.to_be_bytes() {
            [1, r, g, b] => vt100::Color::Rgb(r, g, b),
            [_, _, 0, 9] => vt100::Color::Default,
            [.., index] => vt100::Color::Idx(index),
        }
    }

    fn stroke() -> impl Strategy<Value = (u16, u16, &'static str, Style)> {
        let colors = vec![
            Color::Reset,
            Color::Red,
            Color::Indexed(99),
            Color::Rgb(1, 2, 3),
        ];
        let color = || prop::sample::select(colors.clone());
        let modifier =
            prop::sample::select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]);
        let style = (color(), color(), modifier)
            .prop_map(|(fg, bg, m)| Style::new().fg(fg).bg(bg).add_modifier(m));
        (
            0..9_u16,
            0..3_u16,
            prop::sample::select(vec!["a", " ", "ñ█", "李", "🍎x"]),
            style,
        )
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_terminal_shows_the_buffer_after_any_frames_and_resizes(
            frames in prop::collection::vec((8..10_u16, prop::collection::vec(stroke(), 0..12)), 1..8),
        ) {
            let mut painter = Painter::default();
            let look = Look::usual(Lang::En);
            let mut terminal = vt100::Parser::new(nonzero(3), nonzero(9), 0);
            for (width, strokes) in frames {
                let mut drawn = Cells::default();
                terminal.screen_mut().set_size(nonzero(3), nonzero(width));
                terminal.process(&painter.frame(Size::new(width, 3), &look, |buffer| {
                    for (x, y, text, style) in strokes {
                        let x = x % width;
                        Canvas::new(buffer, look).text(Rect::new(x, y, width - x, 1), text, style);
                    }
                    drawn = buffer.clone();
                }));
                for at in drawn.area().positions() {
                    let cell = drawn.part_of_row(at.x, at.y, 1)[0];
                    let seen = terminal.screen().cell(at.y, at.x).unwrap();
                    if seen.is_wide_continuation() {
                        continue;
                    }
                    prop_assert_eq!(seen.contents().trim(), cell.glyph.to_string().trim().to_owned());
                    prop_assert_eq!(seen.bgcolor(), shown(cell.bg));
                    prop_assert_eq!(seen.inverse(), cell.modifier.contains(Modifier::REVERSED));
                    if cell.glyph != ' ' {
                        prop_assert_eq!(seen.fgcolor(), shown(cell.fg));
                        prop_assert_eq!(seen.bold(), cell.modifier.contains(Modifier::BOLD));
                    }
                }
            }
        }
    }
}
