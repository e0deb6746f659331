//! How much of a table the store has.

use std::mem;

use crate::store::{Save, SavedResult};

#[derive(Default)]
pub struct SaveState {
    log_bytes: usize,
    /// The store has all but the end of the log.
    has_seats: bool,
    failed: bool,
    result: Option<SavedResult>,
}

/// What the next save must write.
pub struct Unsaved {
    pub seats: bool,
    /// Where in the log the store's copy ends.
    pub log_from: usize,
}

impl SaveState {
    /// Of a match that was read from the store with this log.
    pub fn stored(log: &str) -> Self {
        Self {
            log_bytes: log.len(),
            ..Self::default()
        }
    }

    pub fn outdate_seats(&mut self) {
        self.has_seats = false;
    }

    /// `None` if the store lacks nothing. Otherwise [`Self::note_saved`] or [`Self::note_failure`] must follow.
    pub fn take_unsaved(&mut self, log: &str) -> Option<Unsaved> {
        let seats = !mem::replace(&mut self.has_seats, true);
        if self.result.is_some() || (!seats && self.has_all_of(log)) {
            return None;
        }
        Some(Unsaved {
            seats,
            log_from: self.log_bytes,
        })
    }

    pub fn note_saved(&mut self, save: &Save, result: Option<SavedResult>) {
        self.failed = false;
        self.log_bytes = save.start + save.log.len();
        if result.is_some() {
            self.result = result;
        }
    }

    pub fn note_failure(&mut self) {
        self.failed = true;
        self.outdate_seats();
    }

    pub fn has_all_of(&self, log: &str) -> bool {
        self.log_bytes == log.len()
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    pub fn result(&self) -> Option<&SavedResult> {
        self.result.as_ref()
    }
}
