//! What a player was asked of a deck and what they chose, which is all that reports are made of.

use std::fmt;

use super::Item;
use crate::text::Wording;

/// The side of an item that a question shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Asked {
    Term,
    Answer,
}

impl Asked {
    pub fn shown(self, item: &Item) -> &Wording {
        match self {
            Self::Term => &item.term,
            Self::Answer => &item.answer,
        }
    }

    /// The side that the player must pick.
    pub fn wanted(self, item: &Item) -> &Wording {
        match self {
            Self::Term => &item.answer,
            Self::Answer => &item.term,
        }
    }

    fn mark(self) -> char {
        match self {
            Self::Term => '>',
            Self::Answer => '<',
        }
    }
}

/// One question and its answer, as places in the deck. It is written `3>7`, or `3<7` if the answer was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Try {
    pub item: usize,
    pub asked: Asked,
    pub chosen: usize,
}

impl Try {
    pub fn is_right(self) -> bool {
        self.item == self.chosen
    }

    /// With spaces between them. `None` if there are none.
    pub fn write_all(tries: impl IntoIterator<Item = Self>) -> Option<String> {
        let written = Vec::from_iter(tries.into_iter().map(|tried| tried.to_string()));
        (!written.is_empty()).then(|| written.join(" "))
    }

    pub fn parse_all(text: &str) -> impl Iterator<Item = Self> {
        text.split(' ').filter_map(Self::parse)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        [Asked::Term, Asked::Answer].into_iter().find_map(|asked| {
            let (item, chosen) = text.split_once(asked.mark())?;
            Some(Self {
                item: item.parse().ok()?,
                asked,
                chosen: chosen.parse().ok()?,
            })
        })
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.item, self.asked.mark(), self.chosen)
    }
}
