//! Everything that lasts: one SQLite file, with one writer and a few readers on their own threads.

mod accounts;
mod backup;
mod classes;
mod corrections;
mod db;
mod folder;
mod header;
mod history;
mod matches;
mod moderation;
mod occasions;
mod ratings;
mod standings;
#[cfg(test)]
pub mod tests;
mod workers;

pub use backup::Backup;
pub use classes::{Class, Pupil};
pub use corrections::{Change, Rerating};
pub use db::{Db, StoreError};
pub use folder::Folder;
pub use header::{Company, Header};
pub use history::{Recap, SeatRecap};
pub use matches::{Ending, Receipt, Save, Stored};
pub use moderation::{Ban, Banned, Door};
pub use occasions::{Attempt, Tournament};
pub use ratings::Rating;
pub use standings::{Leaderboard, Line};
pub use workers::Store;

type Result<T> = std::result::Result<T, StoreError>;
