//! What each game reads from its finished matches, with its types hidden.

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, SeatResult};
use super::interface::Game;
use super::story::Story;
use super::{Element, Review, Start};

/// Each takes a log of the moves that stood, and gives `None` if that cannot be replayed.
pub struct Readers {
    pub badges: fn() -> Vec<&'static Badge>,
    pub earnings: fn(&Start, &str, SeatResult) -> Option<Earnings>,
    pub review: fn(&Start, &str, &AtomicBool) -> Option<Review>,
}

/// What one seat would get for a match, if the match is fair.
pub struct Earnings {
    pub badges: Vec<&'static Badge>,
    pub elements: Vec<Element>,
}

impl Readers {
    pub(super) const fn of<G: Game>() -> Self {
        Self {
            badges: || G::BADGES.iter().map(|(badge, _)| badge).collect(),
            earnings: |start, log, result| {
                let story = Story::<G>::new(start, log)?;
                let earned = G::BADGES.iter().filter(|(_, earns)| earns(&story, result));
                Some(Earnings {
                    badges: earned.map(|(badge, _)| badge).collect(),
                    elements: G::elements(&story, result.seat),
                })
            },
            review: |start, log, stop| Some(G::review(&Story::new(start, log)?, stop)),
        }
    }
}
