//! What a match is played for, when it is not for its own sake.

use jiff::ToSpan;
use jiff::civil::Date;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TournamentId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RaceId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HomeworkId(pub i64);

/// A date in the host's time zone, as in 20260302.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub fn of(date: Date) -> Self {
        let within_year = i64::from(date.month()) * 100 + i64::from(date.day());
        Self(i64::from(date.year()) * 10_000 + within_year)
    }

    pub fn plus(self, days: i32) -> Self {
        Self::of(self.date().saturating_add(days.days()))
    }

    pub fn date(self) -> Date {
        Date::new(
            (self.0 / 10_000) as i16,
            (self.0 / 100 % 100) as i8,
            (self.0 % 100) as i8,
        )
        .unwrap_or_default()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayedFor {
    Daily(Day),
    /// A tournament of a game for two.
    Arena(TournamentId),
    /// A tournament of a solo game, and which of its boards, from 0.
    Contest(TournamentId, u32),
    Race(RaceId),
    Homework(HomeworkId),
}

impl PlayedFor {
    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Daily(_) | Self::Race(_) | Self::Homework(_) => None,
            Self::Arena(id) | Self::Contest(id, _) => Some(id),
        }
    }

    /// Whether others get the same board, so that seeing it played would give it away.
    pub fn shares_board(self) -> bool {
        !matches!(self, Self::Arena(_) | Self::Homework(_))
    }
}
