//! The counters behind `status`.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub struct Health {
    pub started: Instant,
    refusals: AtomicU64,
    /// Frames by the time from their key, in microseconds rounded up to a power of two.
    frames: [AtomicU64; 32],
}

impl Default for Health {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            refusals: AtomicU64::new(0),
            frames: Default::default(),
        }
    }
}

impl Health {
    /// Someone was turned away.
    pub fn refused(&self) {
        self.refusals.fetch_add(1, Relaxed);
    }

    pub fn refusals(&self) -> u64 {
        self.refusals.load(Relaxed)
    }

    pub fn framed(&self, took: Duration) {
        let bucket = took.as_micros().next_power_of_two().ilog2().min(31);
        self.frames[bucket as usize].fetch_add(1, Relaxed);
    }

    /// The microseconds within which this share of all keys were answered; 0 before the first.
    pub fn key_to_frame(&self, percent: u64) -> u64 {
        let counts = self.frames.each_ref().map(|count| count.load(Relaxed));
        let wanted = (counts.iter().sum::<u64>() * percent).div_ceil(100);
        let mut seen = 0;
        let bucket = counts.iter().position(|count| {
            seen += count;
            seen >= wanted.max(1)
        });
        bucket.map_or(0, |bucket| 1 << bucket)
    }
}
