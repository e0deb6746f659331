//! The games, and the interface that lets everything else be written once for all of them.

mod chance;
#[cfg(test)]
mod conformance;
mod grid;
mod interface;
mod options;
mod position;
mod replay;
mod sheet;
mod spec;

mod connect_four;
mod twenty48;

pub use chance::{Chance, Seed};
pub use interface::{Reply, Scene, Standing, Timer, Told, Turn, seat_hue, seat_mark};
pub use options::{Choices, Kind, Opt, Options};
pub use position::{Listing, Position, Shown, Thinking};
pub use replay::{Replay, exhibition};
pub use sheet::Sheet;
pub use spec::{Clock, Level, Measure, Ranking, Spec};

/// Every game, in the lobby's order.
pub static CATALOG: &[Listing] = &[
    Listing::of::<connect_four::ConnectFour>(),
    Listing::of::<twenty48::Twenty48>(),
];

pub fn find(id: &str) -> Option<&'static Listing> {
    CATALOG.iter().find(|game| game.id == id)
}
