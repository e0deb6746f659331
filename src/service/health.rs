//! The counters behind `status` and the metrics.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::text::{Phrase, t};

/// Why visitors are turned away: what they are told, and its name in the metrics.
const REASONS: [(Phrase, &str); 8] = [
    (t::ARCADE_FULL, "full"),
    (t::ADDRESS_FULL, "address_full"),
    (t::TOO_MANY_LOGINS, "too_many_logins"),
    (t::TOO_MANY_SESSIONS, "too_many_sessions"),
    (t::BANNED, "banned"),
    (t::BANNED_UNTIL, "banned"),
    (t::CLOSED, "closed"),
    (t::OUT_OF_HOURS, "closed"),
];
const OTHER_REASON: &str = "other";

pub struct Health {
    pub started: Instant,
    refusals: BTreeMap<&'static str, AtomicU64>,
    /// Frames by the time from their key, in microseconds rounded up to a power of two.
    frames: [AtomicU64; 32],
    frame_micros: AtomicU64,
}

impl Default for Health {
    fn default() -> Self {
        let reasons = REASONS
            .map(|(_, reason)| reason)
            .into_iter()
            .chain([OTHER_REASON]);
        Self {
            started: Instant::now(),
            refusals: reasons.map(|reason| (reason, AtomicU64::new(0))).collect(),
            frames: Default::default(),
            frame_micros: AtomicU64::new(0),
        }
    }
}

impl Health {
    /// Someone was turned away with these words.
    pub fn refused(&self, why: Phrase) {
        let known = REASONS.iter().find(|(phrase, _)| *phrase == why);
        let reason = known.map_or(OTHER_REASON, |(_, reason)| reason);
        if let Some(count) = self.refusals.get(reason) {
            count.fetch_add(1, Relaxed);
        }
    }

    /// Every reason, with how many it has turned away.
    pub fn refusals(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.refusals
            .iter()
            .map(|(reason, count)| (*reason, count.load(Relaxed)))
    }

    pub fn framed(&self, took: Duration) {
        let micros = took.as_micros();
        let bucket = micros.next_power_of_two().ilog2().min(31);
        self.frames[bucket as usize].fetch_add(1, Relaxed);
        self.frame_micros.fetch_add(micros as u64, Relaxed);
    }

    pub fn frame_times(&self) -> FrameTimes {
        let mut count = 0;
        let within = self.frames.each_ref().map(|bucket| {
            count += bucket.load(Relaxed);
            count
        });
        FrameTimes {
            within,
            count,
            total: Duration::from_micros(self.frame_micros.load(Relaxed)),
        }
    }
}

/// How long keys have waited for their frames.
pub struct FrameTimes {
    /// At `n`, how many frames took at most 2ⁿ microseconds.
    pub within: [u64; 32],
    pub count: u64,
    pub total: Duration,
}

impl FrameTimes {
    /// The microseconds within which this share of all keys were answered; 0 before the first.
    pub fn percentile(&self, percent: u64) -> u64 {
        let wanted = (self.count * percent).div_ceil(100).max(1);
        let bucket = self.within.iter().position(|count| *count >= wanted);
        bucket.map_or(0, |bucket| 1 << bucket)
    }
}
