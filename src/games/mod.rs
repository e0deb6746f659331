//! The games, and the interface that lets everything else be written once for all of them.

mod badges;
mod board;
mod chance;
mod characters;
mod collection;
mod config;
#[cfg(test)]
mod conformance;
pub mod decks;
mod elements;
mod grid;
mod interface;
mod occupant;
mod options;
mod position;
mod race;
mod ranked;
mod readers;
mod replay;
mod review;
mod rules;
mod sheet;
mod spec;
mod story;
#[cfg(test)]
mod strength;

mod chem_memotest;
mod color_iq;
mod connect_four;
mod dots_and_boxes;
#[cfg(test)]
mod example;
#[cfg(feature = "faulty-game")]
mod faulty;
mod fifteen;
mod mastermind;
mod memory;
mod quiz;
#[cfg(test)]
pub mod revised;
mod twenty48;

pub use badges::{Badge, pictures};
pub use board::{Reply, Scene, Tray, draw_seat_disc, seat_hue, seat_mark};
pub use chance::{Chance, Seed};
pub use characters::Moment;
pub use collection::{Award, Collection, Earned, Ladder, Performance, edition};
pub use config::{MatchConfig, MatchKind};
pub use decks::{Deck, Item, ItemRecord, Try};
pub use elements::Element;
pub use interface::{Goal, NoteText};
pub use occupant::{NAMELESS, Occupant, Players};
pub use options::{Choices, Kind, Opt, Options, Variant};
pub use position::{Listing, Position, WithBoard, WithBot};
pub use race::{RaceOrder, RaceProgress};
pub use ranked::{LogMarks, MatchFacts, Unranked};
pub use replay::{Replay, exhibition};
pub use review::{Finding, Review};
pub use rules::{Rules, Standing, Start, Turn};
pub use sheet::Sheet;
pub use spec::{Clock, Level, Measure, Ranking, Spec};

/// Every game, in the lobby's order.
pub static CATALOG: &[Listing] = &[
    Listing::of::<connect_four::ConnectFour>(),
    Listing::of::<chem_memotest::ChemMemotest>(),
    Listing::of::<dots_and_boxes::DotsAndBoxes>(),
    Listing::of::<twenty48::Twenty48>(),
    Listing::of::<mastermind::Mastermind>(),
    Listing::of::<memory::Memory>(),
    Listing::of::<fifteen::Fifteen>(),
    Listing::of::<color_iq::ColorIq>(),
    Listing::of::<quiz::Quiz>(),
    #[cfg(feature = "faulty-game")]
    Listing::of::<faulty::Faulty>(),
];

pub fn find(id: &str) -> Option<&'static Listing> {
    #[cfg(test)]
    if id == revised::AFTER.id {
        return Some(&revised::AFTER);
    }
    CATALOG.iter().find(|game| game.id == id)
}
