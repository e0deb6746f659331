//! Turns a drawn screen into the bytes that change what the terminal shows.
//!
//! Screens are drawn into one scratch buffer per thread. A session keeps only eight bytes per
//! cell: a fingerprint of what it last sent there.

use std::cell::RefCell;
use std::io::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use super::Look;
use crate::model::unaccented;

/// The alternate screen, no cursor, no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
/// Clicks and drags only: all motion would litter the player's shell after a dropped link.
const MOUSE_ON: &str = "\x1b[?1002h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1002l";
/// Gives the terminal back as it was.
pub const RESTORE: &str = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";

thread_local! {
    static SCRATCH: RefCell<Buffer> = RefCell::default();
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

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
    pub fn frame(&mut self, size: Size, look: &Look, draw: impl FnOnce(&mut Buffer)) -> Vec<u8> {
        let mut out = Vec::new();
        if self.sent.is_empty() || self.setting != Some((size, *look)) {
            self.start_over(size, look, &mut out);
        }
        SCRATCH.with_borrow_mut(|buffer| {
            let mut blank = Cell::EMPTY;
            blank.set_style(look.page());
            buffer.area = Rect::new(0, 0, size.width, size.height);
            buffer.content.resize(self.sent.len(), Cell::EMPTY);
            buffer.content.fill(blank);
            draw(buffer);
            for (y, row) in buffer.content.chunks(size.width.into()).enumerate() {
                self.row(y, row, look.ascii, &mut out);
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
        self.sent = vec![fingerprint(' ', self.pen); cells];
    }

    fn row(&mut self, y: usize, row: &[Cell], ascii: bool, out: &mut Vec<u8>) {
        const COVERED: u64 = u64::MAX;
        let mut cursor = None;
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            let (glyph, wide) = glyph(cell, ascii, x + 1 < row.len());
            let mut pen = Pen {
                fg: cell.fg,
                bg: cell.bg,
                modifier: cell.modifier,
            };
            let blank = glyph == ' '
                && !pen
                    .modifier
                    .intersects(Modifier::REVERSED | Modifier::UNDERLINED);
            if blank {
                pen = Pen {
                    bg: cell.bg,
                    ..Pen::default()
                };
            }
            let (at, print) = (y * row.len() + x, fingerprint(glyph, pen));
            let next = x + 1 + usize::from(wide);
            if self.sent[at] != print {
                self.sent[at] = print;
                if wide {
                    self.sent[at + 1] = COVERED;
                }
                let _ = match cursor {
                    Some(column) if column == x => Ok(()),
                    Some(column) => write!(out, "\x1b[{}C", x - column),
                    None => write!(out, "\x1b[{};{}H", y + 1, x + 1),
                };
                if blank {
                    // A space shows neither its colour nor its weight, so they need not change.
                    pen = Pen {
                        fg: self.pen.fg,
                        modifier: self.pen.modifier & Modifier::BOLD,
                        ..pen
                    };
                }
                self.take_up(pen, out);
                out.extend(glyph.encode_utf8(&mut [0; 4]).bytes());
                // Terminals disagree on the width of wide glyphs, so place the next one afresh.
                cursor = (!wide).then_some(next);
            }
            x = next;
        }
    }

    fn take_up(&mut self, pen: Pen, out: &mut Vec<u8>) {
        if pen == self.pen {
            return;
        }
        out.extend(b"\x1b[");
        if !pen.modifier.contains(self.pen.modifier) {
            out.extend(b"0;");
            self.pen = Pen::default();
        }
        let added = pen.modifier - self.pen.modifier;
        for (modifier, code) in [
            (Modifier::BOLD, b"1;"),
            (Modifier::UNDERLINED, b"4;"),
            (Modifier::REVERSED, b"7;"),
        ] {
            if added.contains(modifier) {
                out.extend(code);
            }
        }
        for (color, before, base) in [(pen.fg, self.pen.fg, 30), (pen.bg, self.pen.bg, 40)] {
            let _ = match color {
                _ if color == before => Ok(()),
                Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
                Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", base + 8),
                basic => write!(out, "{};", base + code(basic)),
            };
        }
        out.pop();
        out.push(b'm');
        self.pen = pen;
    }
}

/// The character to send for a cell, and whether it covers the next cell too.
fn glyph(cell: &Cell, ascii: bool, room: bool) -> (char, bool) {
    let glyph = cell.symbol().chars().next().unwrap_or(' ');
    match glyph.width() {
        Some(1) if glyph.is_ascii() => (glyph, false),
        Some(1..) if ascii => (in_ascii(glyph), false),
        Some(1) => (glyph, false),
        Some(2) if room => (glyph, true),
        _ => (' ', false),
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
        '○' => 'o',
        '·' | '…' => '.',
        '•' | '♦' => '*',
        '►' | '→' | '»' => '>',
        '◄' | '←' | '«' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '×' => 'x',
        'º' => 'o',
        '¡' | '¿' => ' ',
        other => unaccented(other.encode_utf8(&mut [0; 4]))
            .find(char::is_ascii_graphic)
            .unwrap_or('?'),
    }
}

/// A colour as a number. For the basic ones it is their offset in an escape sequence.
fn code(color: Color) -> u64 {
    match color {
        Color::Black => 0,
        Color::Red | Color::LightRed => 1,
        Color::Green | Color::LightGreen => 2,
        Color::Yellow | Color::LightYellow => 3,
        Color::Blue | Color::LightBlue => 4,
        Color::Magenta | Color::LightMagenta => 5,
        Color::Cyan | Color::LightCyan => 6,
        Color::Gray => 7,
        Color::Reset | Color::DarkGray => 9,
        Color::White => 67,
        Color::Indexed(index) => 256 + u64::from(index),
        Color::Rgb(r, g, b) => u32::from_be_bytes([1, r, g, b]).into(),
    }
}

/// A cell needs 80 bits, so this is a hash; a change of glyph alone or colours alone never
/// collides.
fn fingerprint(glyph: char, pen: Pen) -> u64 {
    let shape = u64::from(glyph) << 16 | u64::from(pen.modifier.bits());
    shape.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (code(pen.fg) << 32 | code(pen.bg))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::Style;

    use super::*;
    use crate::model::Lang;

    fn frame(painter: &mut Painter, look: &Look, text: &str) -> Vec<u8> {
        painter.frame(Size::new(20, 2), look, |buffer| {
            buffer.set_string(0, 1, text, Style::new())
        })
    }

    #[test]
    fn only_what_changed_is_sent() {
        let (mut painter, look) = (Painter::default(), Look::usual(Lang::En));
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

    fn nonzero(number: u16) -> std::num::NonZeroU16 {
        number.try_into().unwrap()
    }

    fn shown(color: Color) -> vt100::Color {
        match color {
            Color::Indexed(index) => vt100::Color::Idx(index),
            Color::Rgb(r, g, b) => vt100::Color::Rgb(r, g, b),
            Color::Red => vt100::Color::Idx(1),
            _ => vt100::Color::Default,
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
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn a_terminal_shows_the_buffer_after_any_frames_and_resizes(
            frames in prop::collection::vec((8..10_u16, prop::collection::vec(stroke(), 0..12)), 1..8),
        ) {
            let (mut painter, look) = (Painter::default(), Look::usual(Lang::En));
            let mut terminal = vt100::Parser::new(nonzero(3), nonzero(9), 0);
            for (width, strokes) in frames {
                let mut drawn = Buffer::default();
                terminal.screen_mut().set_size(nonzero(3), nonzero(width));
                terminal.process(&painter.frame(Size::new(width, 3), &look, |buffer| {
                    for (x, y, text, style) in strokes {
                        buffer.set_string(x % width, y, text, style);
                    }
                    drawn = buffer.clone();
                }));
                for at in drawn.area.positions() {
                    let (cell, seen) = (&drawn[at], terminal.screen().cell(at.y, at.x).unwrap());
                    if seen.is_wide_continuation() {
                        continue;
                    }
                    prop_assert_eq!(seen.contents().trim(), cell.symbol().trim());
                    prop_assert_eq!(seen.bgcolor(), shown(cell.bg));
                    prop_assert_eq!(seen.inverse(), cell.modifier.contains(Modifier::REVERSED));
                    if cell.symbol() != " " {
                        prop_assert_eq!(seen.fgcolor(), shown(cell.fg));
                        prop_assert_eq!(seen.bold(), cell.modifier.contains(Modifier::BOLD));
                    }
                }
            }
        }
    }
}
