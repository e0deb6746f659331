//! The four cards, and what they do to a board.

use serde::{Serialize, Serializer};

use crate::games::grid::Shape;
use crate::model::Word;
use crate::text::{Msg, Phrase, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Replay,
    Layout,
    Toti,
    Fatality,
}

impl Word for Card {
    const WORDS: &[(Self, &str)] = &[
        (Self::Replay, "replay"),
        (Self::Layout, "layout"),
        (Self::Toti, "toti"),
        (Self::Fatality, "fatality"),
    ];
}

impl Card {
    /// The cards have the same names in every language.
    pub fn title(self) -> &'static str {
        ["Replay", "Layout", "Toti", "Fatality"][self as usize]
    }

    /// What it does, in a word that fits on it.
    pub fn effect_word(self) -> Phrase {
        [
            t::CHEM_WORD_REPLAY,
            t::CHEM_WORD_LAYOUT,
            t::CHEM_WORD_TOTI,
            t::CHEM_WORD_FATALITY,
        ][self as usize]
    }

    /// What playing it would do, in a few words.
    pub fn description(self, board: Phrase) -> Msg {
        let does = [
            t::CHEM_DOES_REPLAY,
            t::CHEM_DOES_LAYOUT,
            t::CHEM_DOES_TOTI,
            t::CHEM_DOES_FATALITY,
        ];

        does[self as usize].with("board", board)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    ExtraAttempt,
    Shuffled,
    LeftRight,
    TopBottom,
    Transposed,
}

impl Effect {
    /// The cell that trades places with `cell` on a square board.
    pub fn partner(self, shape: Shape, cell: usize) -> usize {
        let (x, y) = shape.xy(cell);
        let last = shape.across - 1;
        match self {
            Self::LeftRight => shape.cell(last - x, y),
            Self::TopBottom => shape.cell(x, last - y),
            Self::Transposed => shape.cell(y, x),
            Self::ExtraAttempt | Self::Shuffled => cell,
        }
    }

    pub fn words(self) -> Phrase {
        match self {
            Self::ExtraAttempt => t::CHEM_EXTRA,
            Self::Shuffled => t::CHEM_SHUFFLED,
            Self::LeftRight => t::CHEM_LEFT_RIGHT,
            Self::TopBottom => t::CHEM_TOP_BOTTOM,
            Self::Transposed => t::CHEM_TRANSPOSED,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand(pub [u32; 4]);

impl Hand {
    pub fn count(self, card: Card) -> u32 {
        self.0[card as usize]
    }

    /// The kinds of card of which it has any.
    pub fn held(self) -> impl Iterator<Item = Card> {
        Card::all().filter(move |card| self.count(*card) > 0)
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Card::all().map(|card| (card.word(), self.count(card))))
    }
}
