//! What all tables share, and how they call on the lobby without holding it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64, AtomicUsize, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Workers;
use super::challenges::Challenges;
use super::table::Table;
use crate::model::{Config, MatchId};
use crate::text::{Code, Refusal, t};

pub struct Hub {
    pub config: Arc<Config>,
    pub workers: Workers,
    pub challenges: Challenges,
    /// Tables with something to save, or with nobody left. Each stands once.
    pub dirty: Mutex<Vec<Arc<Table>>>,
    /// Tables whose own save failed while others' worked. They are tried again now and then.
    pub stuck: Mutex<Vec<Arc<Table>>>,
    /// How many more are being saved at this moment.
    pub in_flight: AtomicUsize,
    pub save_soon: Notify,
    pub save_now: Notify,
    /// The last save failed as a whole.
    pub delayed: AtomicBool,
    /// The server is stopping, so no match may begin.
    pub stopping: AtomicBool,
    pub paused: AtomicBool,
    /// The overview is out of date.
    pub changed: Notify,
    pub next_match: AtomicI64,
    /// Ids below this are marked as used on the disk, so a crash cannot hand one out again.
    pub reserved: AtomicI64,
    serial: AtomicU64,
}

impl Hub {
    pub fn new(config: Arc<Config>, next_match: i64) -> Self {
        Self {
            config,
            workers: Workers::new(
                "bot",
                std::thread::available_parallelism()
                    .map_or(1, |cores| (cores.get() - 1).clamp(1, 4)),
            ),
            challenges: Challenges::default(),
            dirty: Mutex::default(),
            stuck: Mutex::default(),
            in_flight: AtomicUsize::new(0),
            save_soon: Notify::new(),
            save_now: Notify::new(),
            delayed: AtomicBool::new(false),
            stopping: AtomicBool::new(false),
            paused: AtomicBool::new(false),
            changed: Notify::new(),
            next_match: AtomicI64::new(next_match),
            reserved: AtomicI64::new(next_match),
            serial: AtomicU64::new(1),
        }
    }

    /// A number that nothing else in this process has.
    pub fn serial(&self) -> u64 {
        self.serial.fetch_add(1, Ordering::Relaxed)
    }

    pub fn unsaved(&self) -> usize {
        let dirty = self.dirty.lock().len();
        dirty + self.stuck.lock().len() + self.in_flight.load(Ordering::Relaxed)
    }

    /// The id of a new match, unless saving has fallen too far behind.
    pub fn match_id(&self) -> Result<MatchId, Refusal> {
        let behind = self.delayed.load(Ordering::Relaxed)
            && self.unsaved() >= self.config.limits.unsaved_tables.count();
        let reserved = self.reserved.load(Ordering::SeqCst);
        self.next_match
            .fetch_update(Ordering::SeqCst, Ordering::SeqCst, |id| {
                (id < reserved && !behind && !self.stopping.load(Ordering::SeqCst))
                    .then_some(id + 1)
            })
            .map(MatchId)
            .map_err(|_| Code::Unavailable.because(t::SAVING_BEHIND))
    }
}
