//! The ids of new matches. They are reserved on the disk ahead of use, so that a crash cannot hand one out again.

use crate::model::MatchId;

/// The ids that may be handed out between two saves. A crash skips as many.
const AHEAD: i64 = 20_000;

pub struct MatchIds {
    next: i64,
    /// The disk has those below this marked as used.
    reserved: i64,
    /// The server is stopping, so no match may begin.
    closed: bool,
}

impl MatchIds {
    pub fn starting_at(next: i64) -> Self {
        Self {
            next,
            reserved: next,
            closed: false,
        }
    }

    /// `None` if no reserved one is left.
    pub fn take_one(&mut self) -> Option<MatchId> {
        if self.closed || self.next >= self.reserved {
            return None;
        }
        Some(MatchId(self.take(1)))
    }

    /// Takes them reserved or not, and returns the first.
    pub fn take(&mut self, count: usize) -> i64 {
        self.next += count as i64;
        self.next - count as i64
    }

    /// How far the next save should reserve.
    pub fn to_reserve(&self) -> i64 {
        self.next + AHEAD
    }

    pub fn is_topped_up(&self) -> bool {
        self.to_reserve() <= self.reserved
    }

    pub fn note_reserved(&mut self, below: i64) {
        self.reserved = below;
    }

    pub fn close(&mut self) {
        self.closed = true;
    }

    pub fn first_unused(&self) -> i64 {
        self.next
    }
}
