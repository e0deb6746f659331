//! A match's time, which can stand still: until a covered board is shown, while the computer waits
//! for its rival, during a countdown, and in a pause.

use std::time::{Duration, Instant};

use crate::model::MatchTime;

#[derive(Clone, Copy)]
pub struct Timeline {
    time: MatchTime,
    /// When it was or will be that time, and runs on. `None` while it is held.
    from: Option<Instant>,
}

impl Timeline {
    pub fn running(time: MatchTime, from: Instant) -> Self {
        Self {
            time,
            from: Some(from),
        }
    }

    pub fn is_held(self) -> bool {
        self.from.is_none()
    }

    pub fn hold(&mut self, held: bool, now: Instant) {
        if held != self.is_held() {
            *self = Self {
                time: self.time_at(now),
                from: (!held).then_some(now),
            };
        }
    }

    pub fn time_at(self, instant: Instant) -> MatchTime {
        self.time + self.from.map_or(Duration::ZERO, |from| instant - from)
    }

    /// When it reaches `time`, or when it was set running if that is later.
    pub fn instant_of(self, time: MatchTime) -> Option<Instant> {
        Some(self.from? + time.since(self.time))
    }
}
