//! Everything that lasts: one SQLite file, with one writer and a few readers on their own threads.

mod accounts;
mod admin_log;
mod backup;
mod classes;
mod config;
mod corrections;
mod daily_limit;
mod db;
mod erasure;
mod folder;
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

pub use admin_log::{AdminAction, LoggedAction};
pub use backup::Backup;
pub use classes::{Class, Pupil};
pub use config::{MatchConfig, MatchKind};
pub use corrections::{Correction, Rerating};
pub use db::{Db, StoreError};
pub use folder::Folder;
pub use history::{NAMELESS, Recap, SeatRecap};
pub use integrity::check_database;
pub use matches::{MatchResult, Save, SavedResult, Seating, Stored};
pub use moderation::{Access, Ban, Banned};
pub use occasions::{Attempt, Tournament};
pub use ratings::Rating;
pub use standings::{Leaderboard, LeaderboardRow};
pub use workers::Store;

type Result<T> = std::result::Result<T, StoreError>;
