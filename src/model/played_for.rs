//! What a match is played for, when it is not for its own sake.

use jiff::civil::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TournamentId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RaceId(pub i64);

/// A date in the host's time zone, as in 20260302.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Day(pub i64);

impl Day {
    pub fn of(date: Date) -> Self {
        let within_year = i64::from(date.month()) * 100 + i64::from(date.day());
        Self(i64::from(date.year()) * 10_000 + within_year)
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
}

impl PlayedFor {
    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Daily(_) | Self::Race(_) => None,
            Self::Arena(id) | Self::Contest(id, _) => Some(id),
        }
    }

    /// Whether others get the same board, so that seeing it played would give it away.
    pub fn shares_board(self) -> bool {
        !matches!(self, Self::Arena(_))
    }
}
