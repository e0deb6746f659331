//! The transposition table: what earlier searches proved, shared by all threads without a lock.
//!
//! An entry is one word that holds its position's whole key, so a race may lose an entry but
//! never mixes two.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Scores are stored plus this, in six bits.
const OFFSET: i32 = 32;

/// A position's score is known to lie in `low..=high`.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

/// The first entry keeps what cost most to prove, and the second what came last.
#[derive(Default)]
#[repr(align(16))]
struct Bucket([AtomicU64; 2]);

pub struct Transpositions(Vec<Bucket>);

impl Transpositions {
    pub fn new(mebibytes: usize) -> Self {
        let buckets = (mebibytes << 20) / size_of::<Bucket>();
        Self((0..buckets).map(|_| Bucket::default()).collect())
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 2] {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        &self.0[((hash * self.0.len() as u64) >> 32) as usize].0
    }

    pub fn get(&self, key: u64) -> Bounds {
        let [costly, recent] = self.bucket(key);
        let word = match (costly.load(Relaxed), recent.load(Relaxed)) {
            (word, _) | (_, word) if word >> 15 == key => word,
            _ => 63 << 3,
        };
        Bounds {
            low: (word >> 9 & 63) as i32 - OFFSET,
            high: (word >> 3 & 63) as i32 - OFFSET,
        }
    }

    /// `nodes` is what the proof cost.
    pub fn put(&self, key: u64, bounds: Bounds, nodes: u64) {
        let cost = u64::from((nodes.max(1).ilog2() / 2).min(7));
        let low = (bounds.low + OFFSET) as u64;
        let high = (bounds.high + OFFSET) as u64;
        let word = key << 15 | low << 9 | high << 3 | cost;
        let [costly, recent] = self.bucket(key);
        let held = costly.load(Relaxed);
        if held >> 15 == key || cost >= held & 7 {
            costly.store(word, Relaxed);
        } else {
            recent.store(word, Relaxed);
        }
    }
}
