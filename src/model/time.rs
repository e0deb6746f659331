//! The two kinds of time that are stored: the host's, and a match's own.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::Timestamp;

pub const DAY: Duration = Duration::from_hours(24);

/// A moment on the host's clock, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WallTime(pub i64);

pub fn now() -> WallTime {
    Timestamp::now().into()
}

impl WallTime {
    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).max(0) as u64)
    }

    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }
}

impl From<Timestamp> for WallTime {
    fn from(timestamp: Timestamp) -> Self {
        Self(timestamp.as_millisecond())
    }
}

impl Add<Duration> for WallTime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for WallTime {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0 - span.as_millis() as i64)
    }
}

/// A moment of a match, in milliseconds of play. It stands still while the match is put away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchTime(pub u64);

impl MatchTime {
    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    pub fn since_start(self) -> Duration {
        Duration::from_millis(self.0)
    }
}

impl Add<Duration> for MatchTime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as u64)
    }
}
