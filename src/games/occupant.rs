//! Who occupies a seat.

use super::Level;
use crate::model::{AccountId, BySeat, Lang, Player, Seat, Word};
use crate::text::Msg;

/// Stands where a deleted account's name was.
pub const NAMELESS: &str = "—";

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum Occupant {
    /// The second seat of a solo game, or one that waits for a rival.
    #[default]
    Nobody,
    /// At one keyboard both seats have the same account, each under the name of its side.
    Person(Player),
    Bot(Level),
    /// Someone whose account has gone since.
    Deleted,
}

impl Occupant {
    pub fn account(&self) -> Option<AccountId> {
        match self {
            Self::Person(player) => Some(player.account),
            Self::Nobody | Self::Bot(_) | Self::Deleted => None,
        }
    }

    /// The name that programs read.
    pub fn name(&self) -> &str {
        match self {
            Self::Nobody => "",
            Self::Person(player) => &player.name,
            Self::Bot(level) => level.word(),
            Self::Deleted => NAMELESS,
        }
    }

    /// The name that people read, which for the computer is in their language.
    pub fn label(&self) -> Msg {
        match self {
            Self::Bot(level) => level.title(),
            _ => Msg::verbatim(self.name()),
        }
    }
}

pub type Players = BySeat<Occupant>;

impl Players {
    fn taken(&self) -> impl Iterator<Item = &Occupant> {
        self.0.iter().filter(|seat| **seat != Occupant::Nobody)
    }

    pub fn names(&self) -> Vec<&str> {
        self.taken().map(Occupant::name).collect()
    }

    pub fn labels(&self, lang: Lang) -> Vec<String> {
        let label = |occupant: &Occupant| occupant.label().text(lang).into_owned();
        self.taken().map(label).collect()
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.find(|occupant| occupant.account() == Some(account))
    }

    pub fn bot(&self) -> Option<(Seat, Level)> {
        Seat::BOTH.into_iter().find_map(|seat| match self[seat] {
            Occupant::Bot(level) => Some((seat, level)),
            _ => None,
        })
    }
}
