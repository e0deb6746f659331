//! What is fixed about a match when its table is set.

use super::{Clock, Listing, Position, Start};
use crate::model::{Day, HomeworkId, PlayedFor, RaceId, TableCode, TournamentId, Word};
use crate::text::{Msg, Refusal, t};

/// Who a match is with.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum MatchKind {
    Solo,
    /// Two people, at a listed table.
    Paired,
    /// Two people, at a table that only its code finds.
    Friends,
    /// Two people at one keyboard.
    Local,
    Computer,
    /// A result that a host added. It has one seat and no moves.
    Imported,
}

impl Word for MatchKind {
    const WORDS: &[(Self, &str)] = &[
        (Self::Solo, "solo"),
        (Self::Paired, "paired"),
        (Self::Friends, "friends"),
        (Self::Local, "local"),
        (Self::Computer, "computer"),
        (Self::Imported, "imported"),
    ];
}

impl MatchKind {
    /// Whether each seat has a session of its own.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Paired | Self::Friends)
    }
}

#[derive(Clone, Hash)]
pub struct MatchConfig {
    pub code: TableCode,
    pub game: &'static Listing,
    pub start: Start,
    /// The number given with `--seed`, which a rematch keeps. It is not stored.
    pub seed_number: Option<u64>,
    pub kind: MatchKind,
    pub clock: Option<Clock>,
    pub played_for: Option<PlayedFor>,
}

impl MatchConfig {
    pub fn first_position(&self) -> Result<Box<dyn Position>, Refusal> {
        self.game.start(&self.start)
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        self.played_for?.tournament()
    }

    pub fn race(&self) -> Option<RaceId> {
        match self.played_for? {
            PlayedFor::Race(id) => Some(id),
            _ => None,
        }
    }

    pub fn homework(&self) -> Option<HomeworkId> {
        match self.played_for? {
            PlayedFor::Homework(id) => Some(id),
            _ => None,
        }
    }

    /// Whether a tournament or a race deals it, and keeps its result in standings of its own.
    pub fn is_dealt(&self) -> bool {
        self.tournament().is_some() || self.race().is_some()
    }

    pub fn shares_board(&self) -> bool {
        self.played_for.is_some_and(PlayedFor::shares_board)
    }

    /// Whether only its players and their staff may know of it.
    pub fn is_private(&self) -> bool {
        self.game.is_private
            || self.homework().is_some()
            || self.start.options.deck_class().is_some()
    }

    /// The day whose puzzle it is.
    pub fn day(&self) -> Option<Day> {
        match self.played_for? {
            PlayedFor::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// The game and its options.
    pub fn title(&self) -> Msg {
        self.game.heading(&self.start.options)
    }

    /// The game and what it is played for, or else its options.
    pub fn heading(&self) -> Msg {
        let played_for: Msg = match self.played_for {
            None => return self.title(),
            Some(PlayedFor::Daily(_)) => t::DAILY_PUZZLE.into(),
            Some(PlayedFor::Homework(_)) => t::HOMEWORK.into(),
            Some(PlayedFor::Arena(_)) => t::TOURNAMENT.into(),
            Some(PlayedFor::Race(_)) => {
                Msg::joined(t::RACE, (self.game.race.finish)(&self.start.options))
            }
            Some(PlayedFor::Contest(_, board)) => t::CONTEST_BOARD.with("n", board + 1),
        };
        Msg::joined(self.game.title, played_for)
    }
}
