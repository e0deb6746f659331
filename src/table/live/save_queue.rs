//! The tables that the saver should look at: those with something to save, or with nobody left.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::LiveTable;
use crate::table::SaveWhen;

#[derive(Default)]
pub struct SaveQueue {
    /// Each stands once.
    tables: Mutex<Vec<Arc<LiveTable>>>,
    soon: Notify,
    now: Notify,
    /// The last save failed as a whole.
    delayed: AtomicBool,
}

impl SaveQueue {
    pub fn push(&self, table: &Arc<LiveTable>, when: SaveWhen) {
        if !table.queued.swap(true, Ordering::SeqCst) {
            self.tables.lock().push(table.clone());
            self.soon.notify_one();
        }
        if when == SaveWhen::Now {
            self.hurry();
        }
    }

    pub fn take(&self) -> Vec<Arc<LiveTable>> {
        let tables = mem::take(&mut *self.tables.lock());
        for table in &tables {
            table.queued.store(false, Ordering::SeqCst);
        }
        tables
    }

    pub fn count(&self) -> usize {
        self.tables.lock().len()
    }

    /// Has the saver run at once.
    pub fn hurry(&self) {
        self.soon.notify_one();
        self.now.notify_one();
    }

    pub async fn wanted(&self) {
        self.soon.notified().await;
    }

    pub async fn wanted_now(&self) {
        self.now.notified().await;
    }

    pub fn is_delayed(&self) -> bool {
        self.delayed.load(Ordering::Relaxed)
    }

    /// Returns whether it was.
    pub fn set_delayed(&self, delayed: bool) -> bool {
        self.delayed.swap(delayed, Ordering::Relaxed)
    }
}
