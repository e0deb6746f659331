//! Sharing the server fairly: what makes one account or address wait, and nobody else.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

/// A value for each key, which lasts while anyone holds it.
pub struct PerKey<K, T>(Mutex<HashMap<K, Weak<T>>>);

impl<K, T> Default for PerKey<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, T: Default> PerKey<K, T> {
    pub fn get(&self, key: K) -> Arc<T> {
        let mut values = self.0.lock();
        if let Some(value) = values.get(&key).and_then(Weak::upgrade) {
            return value;
        }
        if values.len() == values.capacity() {
            values.retain(|_, value| value.strong_count() > 0);
        }
        let value = Arc::default();
        values.insert(key, Arc::downgrade(&value));
        value
    }
}

/// A lock for each key, given in the order of asking.
pub type KeyedLock<K> = PerKey<K, tokio::sync::Mutex<()>>;

impl<K: Eq + Hash> KeyedLock<K> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<()> {
        self.get(key).lock_owned().await
    }
}

/// A rate for each key, which is kept by waiting.
pub struct Pacer<K: Clone + Eq + Hash> {
    rates: DefaultKeyedRateLimiter<K>,
    queues: KeyedLock<K>,
    uses: AtomicUsize,
}

impl<K: Clone + Eq + Hash> Pacer<K> {
    /// Keys that are back to a full burst are forgotten once in this many uses.
    const TIDY_EVERY: usize = 10_000;

    pub fn new(quota: Quota) -> Self {
        Self {
            rates: RateLimiter::keyed(quota),
            queues: KeyedLock::default(),
            uses: AtomicUsize::new(0),
        }
    }

    /// Takes a turn if one is free now.
    pub fn try_turn(&self, key: &K) -> bool {
        let nobody_waits = Arc::strong_count(&self.queues.get(key.clone())) == 1;
        nobody_waits && self.wait_needed(key).is_none()
    }

    /// Waits for a turn. The key's next turn begins no sooner than the guard is dropped.
    pub async fn turn(&self, key: K) -> OwnedMutexGuard<()> {
        let guard = self.queues.lock(key.clone()).await;
        while let Some(wait) = self.wait_needed(&key) {
            tokio::time::sleep(wait).await;
        }
        guard
    }

    fn wait_needed(&self, key: &K) -> Option<Duration> {
        let uses = self.uses.fetch_add(1, Ordering::Relaxed);
        if uses.is_multiple_of(Self::TIDY_EVERY) {
            self.rates.retain_recent();
        }
        let early = self.rates.check_key(key).err()?;
        Some(early.wait_time_from(self.rates.clock().now()))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_key_waits_only_for_itself_and_is_forgotten_once_free() {
        let locks = KeyedLock::default();
        let held = locks.lock(0).now_or_never().unwrap();
        for key in 1..10_000 {
            assert!(locks.lock(key).now_or_never().is_some());
        }
        assert!(locks.lock(0).now_or_never().is_none());
        drop(held);
        assert!(locks.lock(0).now_or_never().is_some() && locks.0.lock().len() < 10);
    }
}
