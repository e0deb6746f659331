//! The classes that their teachers have paused. It keeps their tables, races and sessions in step, and lifts each pause in time.

use std::sync::Arc;

use parking_lot::RwLock;
use tokio::sync::Notify;
use tokio::time::timeout;

use super::parts::Parts;
use super::races::Races;
use crate::model::{AccountId, ClassId, WallTime, now};
use crate::store::Pause;
use crate::table::Paused;

pub struct Pauses {
    parts: Arc<Parts>,
    races: Arc<Races>,
    /// The latest first. It is held while races and tables are told, so that no session moves before its table can.
    current: RwLock<Vec<Arc<Pause>>>,
    changed: Notify,
}

impl Pauses {
    pub(super) fn new(parts: &Arc<Parts>, races: &Arc<Races>) -> Arc<Self> {
        Arc::new(Self {
            parts: parts.clone(),
            races: races.clone(),
            current: RwLock::default(),
            changed: Notify::new(),
        })
    }

    fn find(&self, wanted: impl Fn(&Pause) -> bool) -> Option<Arc<Pause>> {
        self.current
            .read()
            .iter()
            .find(|pause| wanted(pause))
            .cloned()
    }

    pub fn of_pupil(&self, account: AccountId) -> Option<Arc<Pause>> {
        self.find(|pause| pause.pupils.contains(&account))
    }

    pub fn of_class(&self, class: ClassId) -> Option<Arc<Pause>> {
        self.find(|pause| pause.class == class)
    }

    /// Takes in the pauses that the store has.
    pub fn set(&self, pauses: Vec<Pause>) {
        self.change(|current| *current = pauses.into_iter().map(Arc::new).collect());
        self.changed.notify_one();
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Arc<Pause>>)) {
        let mut current = self.current.write();
        let before = current.clone();
        change(&mut current);
        if before.is_empty() && current.is_empty() {
            return;
        }

        let mut paused = Paused::default();
        paused
            .accounts
            .extend(current.iter().flat_map(|pause| &pause.pupils));
        for live in self.races.open_ones() {
            let is_its = |pause: &&Arc<Pause>| Some(pause.class) == live.config.terms.class;
            let pause = current.iter().find(is_its);
            if pause.is_some() {
                paused.races.insert(live.config.id);
            }
            if pause.or(before.iter().find(is_its)).is_some() {
                live.change(|race| {
                    race.pause(now(), pause.map_or(WallTime(0), |pause| pause.until))
                });
            }
        }
        self.parts.tables.pause(paused);
        for pause in before.iter().chain(&*current) {
            for pupil in &pause.pupils {
                self.parts.presence.wake(*pupil);
            }
        }
        // Tournaments pair those who are free again, and teachers' pages show the change.
        self.parts.changes.outdate_results();
    }

    pub(super) async fn keep_lifting(self: Arc<Self>) {
        loop {
            let next = self.current.read().iter().map(|pause| pause.until).min();
            let Some(until) = next else {
                self.changed.notified().await;
                continue;
            };
            if timeout(until.since(now()), self.changed.notified())
                .await
                .is_err()
            {
                self.change(|current| current.retain(|pause| pause.until > now()));
            }
        }
    }
}
