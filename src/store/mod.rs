//! Everything that lasts: one SQLite file, with one writer and a few readers on their own threads.

mod accounts;
mod admin_log;
mod backup;
mod classes;
mod corrections;
mod daily_limit;
mod db;
mod erasure;
mod folder;
mod header;
mod history;
mod integrity;
mod matches;
mod moderation;
mod occasions;
mod ratings;
mod standings;
#[cfg(test)]
pub mod tests;
mod workers;

pub use admin_log::{Action, LoggedAction};
pub use backup::Backup;
pub use classes::{Class, Pupil};
pub use corrections::{Change, Rerating};
pub use db::{Db, StoreError};
pub use folder::Folder;
pub use header::{Company, Header};
pub use history::{NAMELESS, Recap, SeatRecap};
pub use integrity::check_database;
pub use matches::{Ending, Receipt, Save, Seating, Stored};
pub use moderation::{Ban, Banned, Door};
pub use occasions::{Attempt, Tournament};
pub use ratings::Rating;
pub use standings::{Leaderboard, Line};
pub use workers::Store;

type Result<T> = std::result::Result<T, StoreError>;
