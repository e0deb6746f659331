//! What a player can press, and the meanings that keys have on every screen.

use ratatui::layout::Position;

use crate::text::{Msg, Phrase, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Char(char),
    /// A character of pasted text, which only a text field takes.
    Pasted(char),
    Ctrl(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
}

/// What the terminal sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Key(Key),
    Mouse(Mouse, Position),
    Wheel(Direction),
}

/// What a screen or a board receives: a key, or the mouse on an item that it drew.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse, usize),
    Wheel(Direction),
}

impl Input {
    /// Arrows, `hjkl` or `wasd`.
    pub fn direction(self) -> Option<Direction> {
        match (self, self.letter()) {
            (Self::Key(Key::Arrow(direction)), _) => Some(direction),
            (_, Some('k' | 'w')) => Some(Direction::Up),
            (_, Some('j' | 's')) => Some(Direction::Down),
            (_, Some('h' | 'a')) => Some(Direction::Left),
            (_, Some('l' | 'd')) => Some(Direction::Right),
            _ => None,
        }
    }

    /// The character typed, in lower case so that Caps Lock breaks nothing.
    pub fn letter(self) -> Option<char> {
        match self {
            Self::Key(Key::Char(letter)) => Some(letter.to_ascii_lowercase()),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<usize> {
        Some(self.letter()?.to_digit(10)? as usize)
    }

    pub fn confirms(self) -> bool {
        matches!(self, Self::Key(Key::Enter | Key::Char(' ')))
    }

    pub fn goes_back(self) -> bool {
        self == Self::Key(Key::Escape) || self.letter() == Some('q')
    }

    pub fn clicked(self) -> Option<usize> {
        match self {
            Self::Mouse(Mouse::Press, item) => Some(item),
            _ => None,
        }
    }
}

/// A key and what it does now. Hints make the bottom line, its buttons, and the help.
#[derive(Clone, Debug)]
pub struct KeyHint {
    pub keys: Msg,
    pub does: Phrase,
    /// What a click on the hint presses.
    pub press: Option<Key>,
}

impl KeyHint {
    pub fn key(key: Key, does: Phrase) -> Self {
        let keys = match key {
            Key::Enter => t::KEY_ENTER.into(),
            Key::Escape => t::KEY_ESCAPE.into(),
            Key::Tab => t::KEY_TAB.into(),
            Key::Backspace => t::KEY_BACKSPACE.into(),
            Key::Char(letter) => Msg::verbatim(letter.to_string()),
            other => Msg::verbatim(format!("{other:?}")),
        };
        let press = Some(key);
        Self { keys, does, press }
    }

    pub fn letter(letter: char, does: Phrase) -> Self {
        Self::key(Key::Char(letter), does)
    }

    /// For a group of keys, such as `1-7`.
    pub fn group(keys: &str, does: Phrase) -> Self {
        Self {
            keys: Msg::verbatim(keys),
            does,
            press: None,
        }
    }
}
