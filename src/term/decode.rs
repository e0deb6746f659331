//! Turns a terminal's bytes into keys and clicks, however the bytes are split.
//!
//! Only a few sequences mean anything here. All others are read to their end and dropped, and
//! one that never ends is dropped at the next pause, so later keys always work.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use ratatui::layout::Position;

use super::{Direction, Key, Mouse, Signal};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const BELL: u8 = 7;
const END_OF_PASTE: &[u8] = b"\x1b[201~";
/// More characters than any field holds. The rest of a paste is dropped.
const LONGEST_PASTE: usize = 256;

/// Whether Ctrl-C stands whole among a terminal's bytes, in any of its spellings.
pub fn has_ctrl_c(bytes: &[u8]) -> bool {
    let spellings: [&[u8]; 3] = [&[CTRL_C], b"\x1b[99;5u", b"\x1b[27;5;99~"];
    spellings
        .iter()
        .any(|spelling| bytes.windows(spelling.len()).any(|part| part == *spelling))
}

/// What the bytes so far have begun and not finished.
#[derive(Debug, Default)]
enum Unfinished {
    #[default]
    Nothing,
    /// After CR, which may be half of one Enter.
    Return,
    Utf8(Vec<u8>),
    Escape,
    /// After two, of which the first is Alt if a sequence follows.
    TwoEscapes,
    /// After `ESC [`, with the parameters so far.
    Csi(Vec<u8>),
    /// After `ESC O`. One more byte ends it.
    Ss3,
    /// After the Linux console's `ESC [ [`. One more byte ends it.
    FunctionKey,
    /// A report, or the rest of an overlong sequence.
    Skipping,
    /// The rest of an overlong paste.
    SkippingPaste,
    /// With the paste so far, and how much of its ending has come.
    Pasting(Vec<u8>, usize),
    /// The three raw bytes of an old-style mouse report.
    OldMouse(Vec<u8>),
}

pub struct Decoder {
    pending: Unfinished,
    longest: usize,
    /// Input from a pipe has no sequences: there a control byte is just a bad character.
    piped: bool,
    /// Holds one paste at most, as long as it is emptied before each byte.
    ready: VecDeque<Signal>,
    /// While it is `Some`, a paste of up to so many bytes is kept whole, with its lines and tabs.
    pub whole_pastes: Option<usize>,
    pub paste: Vec<u8>,
}

impl Decoder {
    pub fn new(longest_sequence: usize, piped: bool) -> Self {
        Self {
            pending: Unfinished::Nothing,
            longest: longest_sequence,
            piped,
            ready: VecDeque::new(),
            whole_pastes: None,
            paste: Vec::new(),
        }
    }

    pub fn pop(&mut self) -> Option<Signal> {
        self.ready.pop_front()
    }

    /// How long to wait for the rest of a sequence before calling [`Self::pause`].
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending {
            Unfinished::Nothing | Unfinished::Return | Unfinished::Utf8(_) => None,
            Unfinished::Escape | Unfinished::TwoEscapes => Some(Duration::from_millis(80)),
            // A lost packet must not turn the rest of a paste into keys.
            Unfinished::Pasting(..) | Unfinished::SkippingPaste => Some(Duration::from_secs(1)),
            _ => Some(Duration::from_millis(250)),
        }
    }

    /// Nothing more came: a lone ESC was the Escape key, and anything longer is dropped.
    pub fn time_out(&mut self) {
        match mem::take(&mut self.pending) {
            Unfinished::Escape => self.key(Key::Escape),
            Unfinished::TwoEscapes => self.ready.extend([Signal::Key(Key::Escape); 2]),
            _ => {}
        }
    }

    pub fn push(&mut self, byte: u8) {
        self.pending = match (mem::take(&mut self.pending), byte) {
            (Unfinished::Return, b'\n' | 0) => Unfinished::Nothing,
            (Unfinished::Utf8(mut bytes), 0x80..=0xbf) => {
                bytes.push(byte);
                self.utf8(bytes)
            }
            (_, CTRL_C) => self.first_byte(byte),
            (Unfinished::Escape | Unfinished::TwoEscapes, b'[') => Unfinished::Csi(Vec::new()),
            (Unfinished::Escape | Unfinished::TwoEscapes, b'O') => Unfinished::Ss3,
            (Unfinished::Escape, b']' | b'P' | b'_' | b'^') => Unfinished::Skipping,
            (Unfinished::Escape, ESC) => Unfinished::TwoEscapes,
            (Unfinished::TwoEscapes, ESC) => {
                self.key(Key::Escape);
                Unfinished::TwoEscapes
            }
            // Alt with a key, which means nothing here.
            (Unfinished::Escape | Unfinished::TwoEscapes, _) => Unfinished::Nothing,
            (Unfinished::Pasting(text, ending), _) => self.paste(text, ending, byte),
            (Unfinished::Csi(parameters), 0x20..=0x3f) if parameters.len() >= self.longest => {
                Unfinished::Skipping
            }
            (Unfinished::Csi(mut parameters), 0x20..=0x3f) => {
                parameters.push(byte);
                Unfinished::Csi(parameters)
            }
            (Unfinished::Csi(parameters), 0x40..=0x7e) => self.csi(&parameters, byte),
            (Unfinished::Ss3, 0x40..=0x7e) => {
                let key = keypad_key(byte).or(final_key(byte));
                self.ready.extend(key.map(Signal::Key));
                Unfinished::Nothing
            }
            (Unfinished::FunctionKey, 0x40..=0x7e) | (Unfinished::Skipping, BELL) => {
                Unfinished::Nothing
            }
            (skipping @ (Unfinished::Skipping | Unfinished::SkippingPaste), _) if byte != ESC => {
                skipping
            }
            (Unfinished::OldMouse(bytes), 0x20..) => self.old_mouse(bytes, byte),
            _ => self.first_byte(byte),
        };
    }

    fn key(&mut self, key: Key) {
        self.ready.push_back(Signal::Key(key));
    }

    fn first_byte(&mut self, byte: u8) -> Unfinished {
        match byte {
            ..=8 | 11 | 12 | 14..=0x1f | 0x7f..=0xc1 | 0xf5.. if self.piped => {
                self.key(Key::Char('?'))
            }
            ESC => return Unfinished::Escape,
            0xc2..=0xf4 => return Unfinished::Utf8(vec![byte]),
            b'\r' | b'\n' => self.key(Key::Enter),
            b'\t' => self.key(Key::Tab),
            8 | 0x7f => self.key(Key::Backspace),
            1..=26 => self.key(Key::Ctrl(char::from(b'a' + byte - 1))),
            0x20..=0x7e => self.key(Key::Char(char::from(byte))),
            _ => {}
        }
        if byte == b'\r' {
            Unfinished::Return
        } else {
            Unfinished::Nothing
        }
    }

    fn utf8(&mut self, bytes: Vec<u8>) -> Unfinished {
        match str::from_utf8(&bytes) {
            Ok(text) => {
                for letter in text.chars().filter(|letter| !letter.is_control()) {
                    self.key(Key::Char(letter));
                }
            }
            Err(error) if error.error_len().is_none() => return Unfinished::Utf8(bytes),
            Err(_) => {}
        }
        Unfinished::Nothing
    }

    fn old_mouse(&mut self, mut bytes: Vec<u8>, byte: u8) -> Unfinished {
        bytes.push(byte - 0x20);
        let [button, x, y] = bytes[..] else {
            return Unfinished::OldMouse(bytes);
        };
        let released = button == 3;
        let button = if released { 0 } else { button };
        let signal = mouse(button.into(), x.into(), y.into(), released);
        self.ready.extend(signal);
        Unfinished::Nothing
    }

    fn paste(&mut self, mut text: Vec<u8>, ending: usize, byte: u8) -> Unfinished {
        let next = if byte != END_OF_PASTE[ending] {
            if text.len() < self.whole_pastes.unwrap_or(self.longest) {
                text.push(byte);
                return Unfinished::Pasting(text, usize::from(byte == ESC));
            }
            Unfinished::SkippingPaste
        } else if ending + 1 < END_OF_PASTE.len() {
            return Unfinished::Pasting(text, ending + 1);
        } else {
            Unfinished::Nothing
        };
        if self.whole_pastes.is_some() {
            self.paste = text;
            self.key(Key::Paste);
            return next;
        }
        // A line break in it is no Enter: between words it is a space, and at the end nothing.
        let text = String::from_utf8_lossy(&text);
        let mut lines: Vec<_> = text.split(char::is_control).collect();
        lines.retain(|line| !line.is_empty());
        for letter in lines.join(" ").chars().take(LONGEST_PASTE) {
            self.key(Key::Pasted(letter));
        }
        next
    }

    fn csi(&mut self, parameters: &[u8], last: u8) -> Unfinished {
        let parameters = str::from_utf8(parameters).unwrap_or_default();
        let key = match (parameters, last) {
            ("200", b'~') => return Unfinished::Pasting(Vec::new(), 0),
            ("", b'[') => return Unfinished::FunctionKey,
            ("", b'M') => return Unfinished::OldMouse(Vec::new()),
            (_, b'M' | b'm') => {
                self.ready.extend(sgr_mouse(parameters, last == b'm'));
                None
            }
            ("1" | "7", b'~') => Some(Key::Home),
            ("4" | "8", b'~') => Some(Key::End),
            ("3", b'~') => Some(Key::Delete),
            (_, b'u') => {
                let (code, modifiers) = parameters.split_once(';').unwrap_or((parameters, "1"));
                numbered_key(code, modifiers)
            }
            (_, b'~') if let Some(rest) = parameters.strip_prefix("27;") => {
                let (modifiers, code) = rest.split_once(';').unwrap_or_default();
                numbered_key(code, modifiers)
            }
            ("5", b'~') => Some(Key::PageUp),
            ("6", b'~') => Some(Key::PageDown),
            _ if parameters.is_empty() || parameters.starts_with("1;") => final_key(last),
            _ => None,
        };
        self.ready.extend(key.map(Signal::Key));
        Unfinished::Nothing
    }
}

fn final_key(byte: u8) -> Option<Key> {
    Some(match byte {
        b'A' => Key::Arrow(Direction::Up),
        b'B' => Key::Arrow(Direction::Down),
        b'C' => Key::Arrow(Direction::Right),
        b'D' => Key::Arrow(Direction::Left),
        b'H' => Key::Home,
        b'F' => Key::End,
        b'M' => Key::Enter,
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

/// After `ESC O`, from a keypad in application mode.
fn keypad_key(byte: u8) -> Option<Key> {
    match byte {
        b'j'..=b'y' => Some(Key::Char(char::from(byte - 0x40))),
        b'X' => Some(Key::Char('=')),
        _ => None,
    }
}

/// A key given by its code point, as kitty's protocol and xterm's `modifyOtherKeys` send them. A
/// program that was cut off may have left the terminal in either.
fn numbered_key(code: &str, modifiers: &str) -> Option<Key> {
    const SHIFT: u32 = 1;
    const CTRL: u32 = 4;
    const LOCKS: u32 = 64 | 128;
    let held = modifiers.parse::<u32>().ok()?.checked_sub(1)? & !LOCKS;
    let letter = char::from_u32(code.parse().ok()?)?;
    Some(match (letter, held) {
        ('a'..='z', CTRL) => Key::Ctrl(letter),
        ('\t', SHIFT) => Key::BackTab,
        ('\t', 0) => Key::Tab,
        ('\r', 0 | SHIFT) => Key::Enter,
        ('\x1b', 0) => Key::Escape,
        ('\x7f', 0 | SHIFT) => Key::Backspace,
        (' '..='~', 0) => Key::Char(letter),
        (' '..='~', SHIFT) => Key::Char(letter.to_ascii_uppercase()),
        _ => return None,
    })
}

fn sgr_mouse(parameters: &str, released: bool) -> Option<Signal> {
    let mut numbers = parameters.strip_prefix('<')?.split(';');
    let mut next_number = || numbers.next()?.parse().ok();
    mouse(next_number()?, next_number()?, next_number()?, released)
}

fn mouse(button: u16, x: u16, y: u16, released: bool) -> Option<Signal> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let action = match button & !MODIFIERS {
        0 if released => Mouse::Release,
        0 => Mouse::Press,
        32 => Mouse::Drag,
        64 => return Some(Signal::Wheel(Direction::Up)),
        65 => return Some(Signal::Wheel(Direction::Down)),
        _ => return None,
    };
    let position = Position::new(x.checked_sub(1)?, y.checked_sub(1)?);
    Some(Signal::Mouse(action, position))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    const UP: Signal = Signal::Key(Key::Arrow(Direction::Up));
    const ENTER: Signal = Signal::Key(Key::Enter);
    const ESCAPE: Signal = Signal::Key(Key::Escape);
    const X: Signal = Signal::Key(Key::Char('x'));

    /// Decodes bursts of bytes, with a pause after each.
    fn decode(bursts: &[&[u8]]) -> Vec<Signal> {
        let mut decoder = Decoder::new(64, false);
        for burst in bursts {
            for byte in *burst {
                decoder.push(*byte);
            }
            if decoder.timeout().is_some() {
                decoder.time_out();
            }
        }
        decoder.ready.into()
    }

    #[test]
    fn every_spelling_of_a_key_is_that_key() {
        assert_eq!(decode(&[b"\x1b[A\x1bOA\x1b[1;5A"]), [UP; 3]);
        assert_eq!(decode(&[b"\r", b"\n\n\r\r\0"]), [ENTER; 4]);
        assert_eq!(decode(&[b"\x08\x7f"]), [Signal::Key(Key::Backspace); 2]);
        assert_eq!(decode(&[b"\xc3", b"\xb1"]), [Signal::Key(Key::Char('ñ'))]);
    }

    #[test]
    fn escape_is_a_key_when_alone_and_never_as_the_alt_of_another() {
        assert_eq!(decode(&[b"\x1b"]), [ESCAPE]);
        assert_eq!(decode(&[b"\x1b\x1b\x1b"]), [ESCAPE; 3]);
        assert_eq!(
            decode(&[b"\x1b\x1b[A\x1b\x7f\x1bq\x1b\r\x1b\xc3\xb1x"]),
            [UP, X]
        );
    }

    #[test]
    fn the_keypad_and_keys_sent_by_number_are_understood() {
        let digits_and_plus = ['0', '1', '9', '+'].map(Key::Char).map(Signal::Key);
        assert_eq!(decode(&[b"\x1bOp\x1bOq\x1bOy\x1bOk"]), digits_and_plus);
        assert_eq!(
            decode(&[b"\x1bOM\x1b[13u\x1b[27u\x1b[120;3u"]),
            [ENTER, ENTER, ESCAPE]
        );
        for spelling in ["\x03", "\x1b[99;5u", "\x1b[27;5;99~"].map(str::as_bytes) {
            assert_eq!(decode(&[spelling]), [Signal::Key(Key::Ctrl('c'))]);
            assert!(has_ctrl_c(spelling));
        }
    }

    #[test]
    fn a_paste_is_text_whatever_it_holds() {
        let pasted = "añ x y"
            .chars()
            .map(|letter| Signal::Key(Key::Pasted(letter)));
        assert_eq!(
            decode(&["\x1b[200~añ\r\n\x1bx\ty\r\x1b[201~x".as_bytes()]),
            Vec::from_iter(pasted.chain([X]))
        );
    }

    #[test]
    fn a_paste_that_is_kept_whole_has_its_lines_and_tabs_and_stops_at_the_limit() {
        for (most, kept) in [(100, "a\tb\rc\td"), (3, "a\tb")] {
            let mut decoder = Decoder::new(4, false);
            decoder.whole_pastes = Some(most);
            b"\x1b[200~a\tb\rc\td\x1b[201~x"
                .iter()
                .for_each(|byte| decoder.push(*byte));
            assert_eq!(decoder.ready, [Signal::Key(Key::Paste), X]);
            assert_eq!(decoder.paste, kept.as_bytes());
        }
    }

    #[test]
    fn clicks_count_from_zero_and_position_zero_is_dropped() {
        let click = Signal::Mouse(Mouse::Press, Position::new(2, 4));
        assert_eq!(
            decode(&[b"\x1b[<0;3;5M\x1b[<0;0;0M\x1b[M #%"]),
            [click, click]
        );
    }

    #[test]
    fn reports_are_dropped_whole() {
        let noise: &[u8] = b"\x1b[?1;2c\x1b]11;rgb:0/0/0\x07\x1bP>|q\x1b\\\x1b[[Ax";
        assert_eq!(decode(&[noise]), [X]);
    }

    #[test]
    fn keys_work_after_a_sequence_that_never_ends() {
        for opening in ["\x1b[", "\x1b]", "\x1bP", "\x1b[>", "\x1b[200~"] {
            let endless = opening.to_owned() + &"1".repeat(1 << 20);
            let keys = |bursts: &[&[u8]]| {
                let mut signals = decode(bursts);
                signals.retain(|signal| !matches!(signal, Signal::Key(Key::Pasted(_))));
                signals
            };
            assert_eq!(keys(&[endless.as_bytes(), b"x"]), [X]);
            let interrupted = endless + "\x03";
            assert_eq!(
                keys(&[interrupted.as_bytes()]),
                [Signal::Key(Key::Ctrl('c'))]
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_bytes_hold_bounded_memory_and_leave_keys_working(
            opening in prop::sample::select(vec!["", "\x1b[200~"]),
            bytes in prop::collection::vec(prop_oneof![Just(ESC), Just(b'['), Just(b'1'), any::<u8>()], 0..400),
        ) {
            let mut decoder = Decoder::new(4, false);
            for byte in opening.bytes().chain(bytes) {
                let most_keys = if matches!(decoder.pending, Unfinished::Pasting(..)) { 4 } else { 2 };
                decoder.push(byte);
                prop_assert!(decoder.ready.drain(..).count() <= most_keys);
                if let Unfinished::Csi(held)
                | Unfinished::Utf8(held)
                | Unfinished::OldMouse(held)
                | Unfinished::Pasting(held, _) = &decoder.pending
                {
                    prop_assert!(held.len() <= 4);
                }
            }
            decoder.time_out();
            decoder.push(b'x');
            prop_assert_eq!(decoder.ready.pop_back(), Some(X));
        }
    }
}
