//! Plain values that all layers share.

mod account;
mod calendar;
mod config;
mod hours;
mod ids;
mod log;
mod name;
mod played_for;
mod seat;
mod strings;
mod time;
mod web_path;

pub use account::{Account, Depth, Lang, Player, Prefs, Theme};
pub use calendar::{Calendar, Period};
pub use config::{Config, Limits};
pub use hours::Hours;
pub use ids::{AccountId, ClassId, MatchId, SECRET_LENGTH, TableCode, network, secret_code};
pub use log::{Entry, Event, Outcome, Reason, Verdict};
pub use name::{Name, NameError};
pub use played_for::{Day, HomeworkId, PlayedFor, RaceId, TournamentId};
pub use seat::{BySeat, Seat};
pub use strings::{clean, excerpt, fold, nearest, single_spaced, unaccented};
pub use time::{DAY, MatchTime, WallTime, now};
pub use web_path::WebPath;

/// A value with a fixed word, used in commands, JSON and the database alike.
pub trait Word: Copy + PartialEq + 'static {
    /// Every value with its word, in the order that menus show them.
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str {
        let found = Self::WORDS.iter().find(|(value, _)| *value == self);
        found.map_or("", |(_, word)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        let found = Self::WORDS.iter().find(|(_, word)| *word == text);
        found.map(|(value, _)| *value)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|(value, _)| *value)
    }
}
