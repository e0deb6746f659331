//! What a badge is. Each game declares its own, and `general.rs` has those that belong to none.

pub mod general;
pub mod pictures;

use std::hash::{Hash, Hasher};

use super::Level;
use super::story::Story;
use crate::model::Seat;
use crate::term::{Sprite, Tint};
use crate::text::Phrase;

pub struct Badge {
    /// Its name in JSON and the database.
    pub id: &'static str,
    pub title: Phrase,
    /// How it is earned, in a sentence.
    pub how: Phrase,
    /// Eight pixels square, and drawn in the tier's tint.
    pub picture: &'static Sprite,
    pub tier: Tier,
}

/// How hard a badge is, from a first afternoon to weeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

/// Whether a seat has earned a badge. It is asked only of fair matches.
pub type Earns<G> = fn(&Story<G>, SeatResult) -> bool;

/// How a match went for the seat in question.
#[derive(Clone, Copy)]
pub struct SeatResult {
    pub seat: Seat,
    pub won: bool,
    /// The level of the computer, if that was the rival.
    pub computer: Option<Level>,
}

impl SeatResult {
    pub fn beat(self, level: Level) -> bool {
        self.won && self.computer == Some(level)
    }
}

impl Tier {
    pub fn tint(self, on: Tint) -> Tint {
        Tint(
            if on.is_light() {
                [173, 245, 214, 38]
            } else {
                [173, 252, 220, 87]
            }[self as usize],
        )
    }

    pub const fn badge(
        self,
        id: &'static str,
        title: Phrase,
        how: Phrase,
        picture: &'static Sprite,
    ) -> Badge {
        Badge {
            id,
            title,
            how,
            picture,
            tier: self,
        }
    }
}

impl Hash for Badge {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
