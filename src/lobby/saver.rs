//! Writes tables to the store, and lets go of those that nobody is at.
//!
//! A table keeps its whole log, so a failed write needs no queue: it is simply tried again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::task::consume_budget;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::changes::Changes;
use super::match_ids::MatchIds;
use super::tables::Tables;
use crate::model::{Config, MatchId, Seat};
use crate::store::{Db, Save, SavedResult, Store, StoreError};
use crate::table::{LiveTable, SaveQueue, SaveWhen, Table};
use crate::tasks::uncancellable;
use crate::text::{Code, Refusal, t};

type Result<T = ()> = std::result::Result<T, StoreError>;

/// How long unfinished games gather moves before they are written.
const GATHER: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(500);
const RETRY_STUCK: Duration = Duration::from_secs(5);
/// How saving stands, for `status`.
pub struct SavingStatus {
    pub unsaved: usize,
    /// Nothing can be saved.
    pub delayed: bool,
    /// The tables that cannot be saved although others can.
    pub stuck: usize,
}

pub struct Saver {
    most_unsaved: usize,
    store: Store,
    tables: Arc<Tables>,
    changes: Arc<Changes>,
    ids: Mutex<MatchIds>,
    /// Held while saving, so that saves of one table never overlap.
    saving: tokio::sync::Mutex<()>,
    /// How many tables are being saved at this moment.
    in_flight: AtomicUsize,
    /// Tables whose own save failed while others' worked. They are tried again now and then.
    stuck: Mutex<Vec<Arc<LiveTable>>>,
    arcade_closed: AtomicBool,
}

impl Saver {
    pub(super) async fn open(
        config: &Config,
        store: &Store,
        tables: &Arc<Tables>,
        changes: &Arc<Changes>,
    ) -> Result<Arc<Self>> {
        let next = store.read(Db::first_unused_id).await?;
        let saver = Arc::new(Self {
            most_unsaved: config.limits.unsaved_tables.count(),
            store: store.clone(),
            tables: tables.clone(),
            changes: changes.clone(),
            ids: Mutex::new(MatchIds::starting_at(next)),
            saving: tokio::sync::Mutex::default(),
            in_flight: AtomicUsize::new(0),
            stuck: Mutex::default(),
            arcade_closed: AtomicBool::new(false),
        });
        saver.flush().await?;
        Ok(saver)
    }

    fn queue(&self) -> &SaveQueue {
        &self.tables.shared.unsaved
    }

    pub fn status(&self) -> SavingStatus {
        let stuck = self.stuck.lock().len();
        SavingStatus {
            unsaved: self.queue().count() + stuck + self.in_flight.load(Ordering::Relaxed),
            delayed: self.queue().is_delayed(),
            stuck,
        }
    }

    /// The id of a new match, unless saving has fallen too far behind.
    pub(super) fn new_match_id(&self) -> std::result::Result<MatchId, Refusal> {
        let behind = self.queue().is_delayed() && self.status().unsaved >= self.most_unsaved;
        let id = if behind {
            None
        } else {
            self.ids.lock().take_one()
        };
        id.ok_or(Code::Unavailable.because(t::SAVING_BEHIND))
    }

    /// Sets aside ids for matches that are made outside the lobby, and returns the first. The next
    /// save records it.
    pub fn take_match_ids(&self, count: usize) -> i64 {
        let first = self.ids.lock().take(count);
        self.queue().hurry();
        first
    }

    pub(super) async fn keep_saving(self: Arc<Self>) {
        // If this task is starting again after a panic, it lost the tables that it was saving.
        self.resave_all();
        let mut next_retry = Instant::now();
        loop {
            if self.stuck.lock().is_empty() {
                self.queue().wanted().await;
            } else {
                let _ = timeout_at(next_retry, self.queue().wanted()).await;
            }
            if Instant::now() >= next_retry {
                next_retry = Instant::now() + RETRY_STUCK;
                for live in self.stuck.lock().iter() {
                    self.queue().push(live, SaveWhen::Soon);
                }
            }
            let _ = timeout(GATHER, self.queue().wanted_now()).await;
            if self.save_queued().await.is_err() {
                sleep(RETRY).await;
            }
        }
    }

    fn resave_all(&self) {
        for live in self.tables.all() {
            live.change(Table::resave);
        }
    }

    /// Saves every table that has changed. It fails only if nothing can be saved: a table that fails
    /// alone is set aside as stuck.
    pub async fn flush(self: &Arc<Self>) -> Result {
        let saver = self.clone();
        uncancellable(async move { saver.save_queued().await }).await
    }

    async fn save_queued(&self) -> Result {
        let _one_at_a_time = self.saving.lock().await;
        let queued = self.queue().take();
        self.in_flight.store(queued.len(), Ordering::Relaxed);
        let mut saves = Vec::new();
        let mut saving = Vec::new();
        // Thousands of tables take milliseconds, so each of these loops lets keys through.
        for live in &queued {
            consume_budget().await;
            // It asks the game's rules for the score.
            match catch_unwind(AssertUnwindSafe(|| live.change(Table::take_unsaved))) {
                Ok(None) => {}
                Ok(Some(save)) => {
                    saves.push(save);
                    saving.push(live);
                }
                Err(_) => self.set_aside(live, "its rules failed"),
            }
        }
        let saves = Arc::new(saves);
        let written = self.write(saves.clone()).await;
        for (index, live) in saving.into_iter().enumerate() {
            consume_budget().await;
            match written.as_ref().map(|each| &each[index]) {
                Ok(Ok(result)) => self.note_saved(live, &saves[index], result.clone()),
                Ok(Err(error)) => self.set_aside(live, &error.0),
                Err(_) => {
                    live.change(Table::note_failed_save);
                    self.queue().push(live, SaveWhen::Soon);
                }
            }
        }
        let arcade_closed = self.arcade_closed.load(Ordering::Relaxed);
        for live in &queued {
            consume_budget().await;
            self.tables.retire_if_unused(live, arcade_closed);
        }
        self.in_flight.store(0, Ordering::Relaxed);
        let was_delayed = self.queue().set_delayed(written.is_err());
        match &written {
            Err(error) if !was_delayed => {
                tracing::error!("cannot save games, and will keep trying: {error}")
            }
            Ok(_) if was_delayed => tracing::info!("games are being saved again"),
            _ => {}
        }
        written.map(drop)
    }

    async fn write(&self, saves: Arc<Vec<Save>>) -> Result<Vec<Result<Option<SavedResult>>>> {
        let reserved = self.ids.lock().to_reserve();
        if saves.is_empty() && self.ids.lock().is_topped_up() {
            return Ok(Vec::new());
        }
        let write = move |db: &Db| {
            db.reserve_ids_below(reserved)?;
            Ok(db.save_all(&saves))
        };
        let results = self.store.write(write).await?;
        self.ids.lock().note_reserved(reserved);
        Ok(results)
    }

    fn set_aside(&self, live: &Arc<LiveTable>, cause: &str) {
        live.change(Table::note_failed_save);
        let mut stuck = self.stuck.lock();
        if !stuck.iter().any(|known| Arc::ptr_eq(known, live)) {
            let code = live.config.code.as_str();
            tracing::error!("cannot save the game at table {code}, and will keep trying: {cause}");
            stuck.push(live.clone());
            self.queue().hurry();
        }
    }

    fn note_saved(&self, live: &Arc<LiveTable>, save: &Save, result: Option<SavedResult>) {
        self.stuck.lock().retain(|known| !Arc::ptr_eq(known, live));
        if let Some(result) = &result {
            self.outdate_what_shows(live, result);
        }
        live.change(|table| table.note_saved(save, result));
    }

    fn outdate_what_shows(&self, live: &LiveTable, result: &SavedResult) {
        let config = &live.config;
        if let Some(tournament) = self.changes.tournament_of(config) {
            tournament.outdate();
        }
        if result.in_standings {
            let record = result.record.map(|value| {
                let name = live.read(|table| table.players()[Seat::First].label());
                let news = t::NEW_RECORD_BY
                    .with("name", name)
                    .with("game", config.title());
                news.with("value", config.game.rankings[0].show(value))
            });
            self.changes.outdate_results_of(config.game, record);
        }
        self.changes.outdate_overview();
    }

    /// While the arcade is closed, clocks stop as soon as their table is empty.
    pub fn set_arcade_closed(&self, arcade_closed: bool) {
        if !self.arcade_closed.swap(arcade_closed, Ordering::Relaxed) && arcade_closed {
            self.resave_all();
        }
    }

    /// Saves everything for the last time, with each clock where it stands.
    pub async fn close(self: &Arc<Self>) -> Result {
        self.ids.lock().close();
        for live in self.tables.all() {
            live.change(|table| {
                table.resave();
                table.retire();
            });
        }
        self.flush().await?;
        let _no_more_saves = self.saving.lock().await;
        let unused = self.ids.lock().first_unused();
        let give_back = move |db: &Db| db.reserve_ids_below(unused);
        self.store.write(give_back).await?;
        match self.status().stuck {
            0 => Ok(()),
            stuck => Err(StoreError(format!("{stuck} of them failed; see above"))),
        }
    }
}
