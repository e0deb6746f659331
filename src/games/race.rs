//! What a solo game says about being raced.

use super::options::{Opt, Options};
use crate::text::{Msg, Phrase, t};

/// How far a racer has come. At the whole of it they have finished, and their match is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RaceProgress {
    thousandths: u16,
}

impl RaceProgress {
    pub const WHOLE: usize = 1000;

    pub fn new(done: usize, of: usize) -> Self {
        Self {
            thousandths: (Self::WHOLE * done / of.max(1)).min(Self::WHOLE) as u16,
        }
    }

    /// By how much of a distance is left.
    pub fn closing(left: usize, at_start: usize) -> Self {
        Self::new(at_start.saturating_sub(left), at_start)
    }

    /// Its share of `whole`, rounded down.
    pub fn of(self, whole: usize) -> usize {
        whole * usize::from(self.thousandths) / Self::WHOLE
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.thousandths) / Self::WHOLE as f64
    }

    pub fn is_whole(self) -> bool {
        usize::from(self.thousandths) == Self::WHOLE
    }
}

/// What places racers.
#[derive(Clone, Copy, PartialEq)]
pub enum RaceOrder {
    /// How far they have come, and then who got there first.
    Time,
    /// Fewer moves beat a quicker time, in a game where hammering keys gets somewhere.
    Moves,
    /// A higher score beats all else, in a game that anyone can finish by guessing.
    Score,
}

pub struct RaceSpec {
    /// What a host may choose, if that is not the game's own options.
    pub options: Option<&'static [Opt]>,
    /// Where the finish is, in a few words.
    pub finish: fn(&Options) -> Msg,
    /// How the rules differ in a race, in a sentence or two.
    pub twist: Option<Phrase>,
    pub order: RaceOrder,
}

impl RaceSpec {
    pub const USUAL: Self = Self {
        options: None,
        finish: |_| t::FINISH_SOLVE.into(),
        twist: None,
        order: RaceOrder::Time,
    };
}
