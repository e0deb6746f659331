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

#[derive(Debug, Default)]
enum State {
    #[default]
    Ground,
    /// After CR, which may be half of one Enter.
    Return,
    Utf8(Vec<u8>),
    Escape,
    /// After `ESC [`, with the parameters so far.
    Csi(Vec<u8>),
    /// One more byte ends it: after `ESC O`, or the Linux console's `ESC [ [`.
    Last {
        arrows: bool,
    },
    /// A report, a paste or an overlong sequence.
    Skipping,
    /// The three raw bytes of an old-style mouse report.
    OldMouse(Vec<u8>),
}

pub struct Decoder {
    state: State,
    longest: usize,
    /// Input from a pipe has no sequences: there a control byte is just a bad character.
    piped: bool,
    /// Holds two at most, as long as it is emptied before each byte.
    ready: VecDeque<Signal>,
}

impl Decoder {
    pub fn new(longest_sequence: usize, piped: bool) -> Self {
        Self {
            state: State::Ground,
            longest: longest_sequence,
            piped,
            ready: VecDeque::new(),
        }
    }

    pub fn pop(&mut self) -> Option<Signal> {
        self.ready.pop_front()
    }

    /// How long to wait for the rest of a sequence before calling [`Self::pause`].
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            State::Ground | State::Return | State::Utf8(_) => None,
            State::Escape => Some(Duration::from_millis(80)),
            _ => Some(Duration::from_millis(250)),
        }
    }

    /// Nothing more came: a lone ESC was the Escape key, and anything longer is dropped.
    pub fn pause(&mut self) {
        if matches!(mem::take(&mut self.state), State::Escape) {
            self.key(Key::Escape);
        }
    }

    pub fn push(&mut self, byte: u8) {
        self.state = match (mem::take(&mut self.state), byte) {
            (State::Return, b'\n' | 0) => State::Ground,
            (State::Utf8(mut bytes), 0x80..=0xbf) => {
                bytes.push(byte);
                self.utf8(bytes)
            }
            (State::Escape, b'[') => State::Csi(Vec::new()),
            (State::Escape, b'O') => State::Last { arrows: true },
            (State::Escape, b']' | b'P' | b'_' | b'^') => State::Skipping,
            (State::Escape, b'\\') => State::Ground,
            (State::Escape, _) => {
                self.key(Key::Escape);
                self.ground(byte)
            }
            (State::Csi(parameters), 0x20..=0x3f) if parameters.len() >= self.longest => {
                State::Skipping
            }
            (State::Csi(mut parameters), 0x20..=0x3f) => {
                parameters.push(byte);
                State::Csi(parameters)
            }
            (State::Csi(parameters), 0x40..=0x7e) => self.csi(&parameters, byte),
            (State::Last { arrows: true }, 0x40..=0x7e) => {
                self.ready.extend(final_key(byte).map(Signal::Key));
                State::Ground
            }
            (State::Last { arrows: false }, 0x40..=0x7e) | (State::Skipping, BELL) => State::Ground,
            (State::Skipping, _) if byte != ESC && byte != CTRL_C => State::Skipping,
            (State::OldMouse(mut bytes), 0x20..) => {
                bytes.push(byte - 0x20);
                let [button, x, y] = bytes[..] else {
                    return self.state = State::OldMouse(bytes);
                };
                let released = button == 3;
                let button = if released { 0 } else { button };
                self.ready
                    .extend(mouse(button.into(), x.into(), y.into(), released));
                State::Ground
            }
            _ => self.ground(byte),
        };
    }

    fn key(&mut self, key: Key) {
        self.ready.push_back(Signal::Key(key));
    }

    fn ground(&mut self, byte: u8) -> State {
        match byte {
            ..=8 | 11 | 12 | 14..=0x1f | 0x7f..=0xc1 | 0xf5.. if self.piped => {
                self.key(Key::Char('?'))
            }
            ESC => return State::Escape,
            0xc2..=0xf4 => return State::Utf8(vec![byte]),
            b'\r' | b'\n' => self.key(Key::Enter),
            b'\t' => self.key(Key::Tab),
            8 | 0x7f => self.key(Key::Backspace),
            1..=26 => self.key(Key::Ctrl(char::from(b'a' + byte - 1))),
            0x20..=0x7e => self.key(Key::Char(char::from(byte))),
            _ => {}
        }
        if byte == b'\r' {
            State::Return
        } else {
            State::Ground
        }
    }

    fn utf8(&mut self, bytes: Vec<u8>) -> State {
        match str::from_utf8(&bytes) {
            Ok(text) => text
                .chars()
                .filter(|c| !c.is_control())
                .for_each(|c| self.key(Key::Char(c))),
            Err(error) if error.error_len().is_none() => return State::Utf8(bytes),
            Err(_) => {}
        }
        State::Ground
    }

    fn csi(&mut self, parameters: &[u8], last: u8) -> State {
        let parameters = str::from_utf8(parameters).unwrap_or_default();
        let key = match (parameters, last) {
            ("200", b'~') => return State::Skipping,
            ("", b'[') => return State::Last { arrows: false },
            ("", b'M') => return State::OldMouse(Vec::new()),
            (_, b'M' | b'm') => {
                self.ready.extend(sgr_mouse(parameters, last == b'm'));
                None
            }
            ("1" | "7", b'~') => Some(Key::Home),
            ("4" | "8", b'~') => Some(Key::End),
            ("3", b'~') => Some(Key::Backspace),
            ("5", b'~') => Some(Key::PageUp),
            ("6", b'~') => Some(Key::PageDown),
            _ if parameters.is_empty() || parameters.starts_with("1;") => final_key(last),
            _ => None,
        };
        self.ready.extend(key.map(Signal::Key));
        State::Ground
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

fn sgr_mouse(parameters: &str, released: bool) -> Option<Signal> {
    let mut numbers = parameters
        .strip_prefix('<')?
        .split(';')
        .map(|n| n.parse().ok());
    mouse(
        numbers.next()??,
        numbers.next()??,
        numbers.next()??,
        released,
    )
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
    Some(Signal::Mouse(
        action,
        Position::new(x.checked_sub(1)?, y.checked_sub(1)?),
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const UP: Signal = Signal::Key(Key::Arrow(Direction::Up));
    const ENTER: Signal = Signal::Key(Key::Enter);
    const ESCAPE: Signal = Signal::Key(Key::Escape);
    const X: Signal = Signal::Key(Key::Char('x'));

    /// Decodes bursts of bytes, with a pause after each.
    fn decode(bursts: &[&[u8]]) -> Vec<Signal> {
        let mut decoder = Decoder::new(64, false);
        for burst in bursts {
            burst.iter().for_each(|byte| decoder.push(*byte));
            if decoder.patience().is_some() {
                decoder.pause();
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
    fn escape_is_a_key_when_alone_or_followed_by_another() {
        assert_eq!(decode(&[b"\x1b"]), [ESCAPE]);
        assert_eq!(
            decode(&[b"\x1b\x1b\x1b[A\x1bx"]),
            [ESCAPE, ESCAPE, UP, ESCAPE, X]
        );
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
    fn reports_and_pastes_are_dropped_whole() {
        let noise: &[u8] =
            b"\x1b[?1;2c\x1b]11;rgb:0/0/0\x07\x1bP>|q\x1b\\\x1b[200~qq\x1b[201~\x1b[[Ax";
        assert_eq!(decode(&[noise]), [X]);
    }

    #[test]
    fn keys_work_after_a_sequence_that_never_ends() {
        for opening in ["\x1b[", "\x1b]", "\x1bP", "\x1b[>", "\x1b[200~"] {
            let endless = opening.to_owned() + &"1".repeat(1 << 20);
            assert_eq!(decode(&[endless.as_bytes(), b"x"]), [X]);
            let interrupted = endless + "\x03";
            assert_eq!(
                decode(&[interrupted.as_bytes()]),
                [Signal::Key(Key::Ctrl('c'))]
            );
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_bytes_hold_bounded_memory_and_leave_keys_working(
            bytes in prop::collection::vec(prop_oneof![Just(ESC), Just(b'['), Just(b'1'), any::<u8>()], 0..400),
        ) {
            let mut decoder = Decoder::new(4, false);
            for byte in bytes {
                decoder.push(byte);
                prop_assert!(decoder.ready.drain(..).count() <= 2);
                if let State::Csi(held) | State::Utf8(held) | State::OldMouse(held) = &decoder.state {
                    prop_assert!(held.len() <= 4);
                }
            }
            decoder.pause();
            decoder.push(b'x');
            prop_assert_eq!(decoder.ready.pop_back(), Some(X));
        }
    }
}
