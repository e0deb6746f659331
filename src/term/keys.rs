//! What a player can press, and the meanings that keys have on every screen.

use std::borrow::Cow;

use ratatui::layout::Position;

use crate::model::Lang;
use crate::text::{Phrase, t};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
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
    /// A paste that was kept whole, for [`Link::take_paste`](super::Link::take_paste).
    Paste,
    Ctrl(char),
}

impl Key {
    /// What a terminal sends for it, for a button that stands in for the key.
    pub fn sequence(self) -> Option<String> {
        Some(match self {
            Self::Enter => "\r".into(),
            // A lone ESC would be waited on, as the start of a sequence.
            Self::Escape => "\x1b[27u".into(),
            Self::Tab => "\t".into(),
            Self::Backspace => "\x7f".into(),
            Self::Char(letter) => letter.into(),
            Self::Ctrl(letter) => format!("\x1b[{};5u", u32::from(letter)),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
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
#[derive(Clone, Copy, Debug, Hash)]
pub struct KeyHint {
    /// What a click on the hint presses.
    pub press: Option<Key>,
    /// What is shown where there is no one key.
    group: &'static str,
    pub does: Phrase,
}

impl KeyHint {
    pub fn key(key: Key, does: Phrase) -> Self {
        Self {
            press: Some(key),
            group: "",
            does,
        }
    }

    pub fn letter(letter: char, does: Phrase) -> Self {
        Self::key(Key::Char(letter), does)
    }

    /// For a group of keys, such as `1-7`.
    pub fn group(group: &'static str, does: Phrase) -> Self {
        Self {
            press: None,
            group,
            does,
        }
    }

    pub fn keys(&self, lang: Lang) -> Cow<'static, str> {
        match self.press {
            None => self.group.into(),
            Some(Key::Enter) => t::KEY_ENTER.text(lang),
            Some(Key::Escape) => t::KEY_ESCAPE.text(lang),
            Some(Key::Tab) => t::KEY_TAB.text(lang),
            Some(Key::Backspace) => t::KEY_BACKSPACE.text(lang),
            Some(Key::Char(' ')) => t::KEY_SPACE.text(lang),
            Some(Key::Char(letter)) => letter.to_string().into(),
            Some(Key::Ctrl(letter)) => format!("Ctrl-{}", letter.to_ascii_uppercase()).into(),
            Some(other) => format!("{other:?}").into(),
        }
    }
}
