//! Everything that lasts: one SQLite file, with one writer and a few readers on their own threads.

mod accounts;
mod admin_log;
mod backup;
mod classes;
mod collections;
mod columns;
mod corrections;
mod daily_limit;
mod db;
mod decks;
mod erasure;
mod folder;
mod history;
mod homework;
mod integrity;
mod matches;
mod moderation;
mod pauses;
mod personal;
mod races;
mod ratings;
mod shared_boards;
mod standings;
#[cfg(test)]
pub mod tests;
mod tokens;
mod tournaments;
mod workers;

pub use admin_log::{AdminAction, LoggedAction};
pub use backup::Backup;
pub use classes::{Class, Pupil};
pub use collections::Uncollected;
pub use corrections::{Correction, Rerating};
pub use db::{Db, StoreError};
pub use decks::WhoseTries;
pub use folder::Folder;
pub use history::{Recap, SeatRecap};
pub use homework::{Homework, HomeworkTerms, HomeworkTry};
pub use integrity::check_database;
pub use matches::{MatchResult, Save, SavedResult, Seating, Stored};
pub use moderation::{AccessRules, Ban, Banned};
pub use pauses::Pause;
pub use personal::{AccountDetails, MatchDetails};
pub use races::{RaceConfig, RaceRecord, RaceTerms, RacerRecord};
pub use ratings::{Rating, RatingChange};
pub use standings::{Leaderboard, LeaderboardRow};
pub use tokens::TokenHash;
pub use tournaments::{Attempt, Tournament};
pub use workers::Store;

type Result<T> = std::result::Result<T, StoreError>;
