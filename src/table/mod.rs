//! One live match.
//!
//! [`Table`] has its rules, as a plain value that is told the time. [`LiveTable`] puts one behind a
//! lock and does what it asks for. A session holds a [`TableHandle`], which yields [`TableEvent`]s
//! and takes [`Action`]s.

mod actions;
mod effects;
mod handle;
mod hints;
mod live;
mod play;
mod save_state;
mod seats;
mod state;
mod status;
mod talk;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

pub use actions::{Action, Asks};
pub use effects::{Now, SaveWhen, WaitEnd};
pub use handle::{RivalPresence, TableEvent, TableHandle, ViewerInfo};
pub use live::{LiveTable, Paused, SaveQueue, Shared};
pub use play::{Play, Run};
pub use seats::{InputMode, Role, Viewer};
pub use state::Table;
pub use status::{Status, Suggestion, TableSummary};
pub use talk::PHRASES;
pub use view::{Change, MatchView};
