//! Writes tables to the store, and lets go of those that nobody is at.
//!
//! A table keeps its whole log, so a failed write needs no queue: it is simply tried again.

use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Lobby;
use super::table::{State, Table};
use crate::model::{AccountId, Reason};
use crate::store::{Db, MatchResult, Save, SavedResult, StoreError};
use crate::text::t;

/// How long unfinished games gather moves before they are written.
const GATHER: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(500);
const RETRY_STUCK: Duration = Duration::from_secs(5);
/// The match ids that may be handed out between two saves. A crash skips as many.
const IDS_AHEAD: i64 = 20_000;

/// How saving stands, for `status`.
pub struct SavingStatus {
    /// The tables in memory.
    pub tables: usize,
    pub unsaved: usize,
    /// Nothing can be saved.
    pub delayed: bool,
    /// The tables that cannot be saved although others can.
    pub stuck: usize,
}

fn unsaved(table: &Table, state: &mut State) -> Option<Save> {
    let id = state.id().filter(|_| state.ledger.saved.is_none())?;
    let seats_changed = mem::take(&mut state.ledger.seats_changed);
    let play = &state.play;
    let standing = play.position.standing();
    let ending = play.position.outcome().map(|outcome| MatchResult {
        at: state.touched,
        ranked: play.counts(&outcome),
        began_ranked: !play.practice && outcome.reason != Reason::Aborted,
        timed: !play.untimed,
        outcome,
        tiebreak: standing.tiebreak,
    });
    let start = if ending.is_some() {
        0
    } else {
        state.ledger.log
    };
    (seats_changed || start < play.log.len()).then(|| Save {
        id,
        config: table.config.clone(),
        players: seats_changed.then(|| state.players.clone()),
        seating: state.seating,
        started: state.started,
        millis: state.millis(),
        scores: standing.scores.0,
        moves: play.moves,
        start,
        log: play.log[start..].to_owned(),
        ending,
    })
}

impl State {
    fn note_failed_save(&mut self) {
        self.ledger.failed = true;
        self.ledger.seats_changed = true;
        self.wake_players();
    }
}

impl Lobby {
    pub(super) async fn keep_saving(self: Arc<Self>) {
        // If this task is starting again after a panic, it lost the tables that it was saving.
        self.queue_every_table().await;
        let mut next_retry = Instant::now();
        loop {
            let asked = self.hub.save_soon.notified();
            if self.hub.stuck.lock().is_empty() {
                asked.await;
            } else {
                let _ = timeout_at(next_retry, asked).await;
            }
            if Instant::now() >= next_retry {
                next_retry = Instant::now() + RETRY_STUCK;
                self.queue_stuck_tables();
            }
            let _ = timeout(GATHER, self.hub.save_now.notified()).await;
            if self.flush().await.is_err() {
                sleep(RETRY).await;
            }
        }
    }

    async fn queue_every_table(&self) {
        let _no_save_in_flight = self.saving.lock().await;
        let room = self.room.lock();
        self.hub.dirty.lock().clear();
        for table in room.tables.values() {
            let mut state = table.state.lock();
            state.ledger.queued = false;
            state.ledger.seats_changed = true;
            table.queue(&mut state);
        }
    }

    fn queue_stuck_tables(&self) {
        let stuck = self.hub.stuck.lock().clone();
        for table in stuck {
            table.queue(&mut table.state.lock());
        }
    }

    /// Saves every table that has changed. It must not be cancelled, or they would be forgotten.
    /// It fails only if nothing can be saved: a table that fails alone is set aside as stuck.
    pub async fn flush(&self) -> Result<(), StoreError> {
        let _one_at_a_time = self.saving.lock().await;
        let dirty = mem::take(&mut *self.hub.dirty.lock());
        self.hub.in_flight.store(dirty.len(), Ordering::Relaxed);
        let mut saves = Vec::new();
        let mut saving = Vec::new();
        for table in &dirty {
            let mut state = table.state.lock();
            state.ledger.queued = false;
            // It asks the game's rules for the score.
            match catch_unwind(AssertUnwindSafe(|| unsaved(table, &mut state))) {
                Ok(None) => {}
                Ok(Some(save)) => {
                    saves.push(save);
                    saving.push(table);
                }
                Err(_) => self.set_aside(table, &mut state, "its rules failed"),
            }
        }
        let saves = Arc::new(saves);
        let written = self.write(saves.clone()).await;

        for (index, (table, save)) in saving.into_iter().zip(saves.iter()).enumerate() {
            match written.as_ref().map(|receipts| &receipts[index]) {
                Ok(Ok(receipt)) => self.saved(table, save, receipt.clone()),
                Ok(Err(error)) => self.set_aside(table, &mut table.state.lock(), &error.0),
                Err(_) => {
                    let mut state = table.state.lock();
                    state.note_failed_save();
                    table.queue(&mut state);
                }
            }
        }
        for table in &dirty {
            self.retire_if_empty(table);
        }
        self.hub.in_flight.store(0, Ordering::Relaxed);
        let was_delayed = self.hub.delayed.swap(written.is_err(), Ordering::Relaxed);
        match &written {
            Err(error) if !was_delayed => {
                tracing::error!("cannot save games, and will keep trying: {error}")
            }
            Ok(_) if was_delayed => tracing::info!("games are being saved again"),
            _ => {}
        }
        written.map(drop)
    }

    fn set_aside(&self, table: &Arc<Table>, state: &mut State, cause: &str) {
        state.note_failed_save();
        let mut stuck = self.hub.stuck.lock();
        if !stuck.iter().any(|known| Arc::ptr_eq(known, table)) {
            let code = table.config.code.as_str();
            tracing::error!("cannot save the game at table {code}, and will keep trying: {cause}");
            stuck.push(table.clone());
            self.hub.save_soon.notify_one();
        }
    }

    async fn write(
        &self,
        saves: Arc<Vec<Save>>,
    ) -> Result<Vec<Result<SavedResult, StoreError>>, StoreError> {
        let reserved = self.hub.next_match.load(Ordering::SeqCst) + IDS_AHEAD;
        let more_ids = reserved > self.hub.reserved.load(Ordering::SeqCst);
        if !more_ids && saves.is_empty() {
            return Ok(Vec::new());
        }
        let write = move |db: &Db| {
            db.reserve_ids_below(reserved)?;
            Ok(saves.iter().map(|save| db.save(save)).collect())
        };
        let receipts = self.store.write(write).await?;
        self.hub.reserved.store(reserved, Ordering::SeqCst);
        Ok(receipts)
    }

    fn saved(&self, table: &Arc<Table>, save: &Save, receipt: SavedResult) {
        if mem::take(&mut table.state.lock().ledger.failed) {
            self.hub
                .stuck
                .lock()
                .retain(|known| !Arc::ptr_eq(known, table));
        }
        if save.ending.is_none() {
            table.state.lock().ledger.log = save.start + save.log.len();
            return;
        }
        let (config, mut room) = (&table.config, self.room.lock());
        let mut state = table.state.lock();
        room.hall_of(config)
            .into_iter()
            .for_each(|hall| hall.outdate());
        if receipt.ranked || (config.game.has_average() && !state.play.practice) {
            room.results.changed(config.game);
        }
        if let Some(value) = receipt.record {
            let news = t::NEW_RECORD_BY
                .with("name", &state.players[0].name)
                .with("game", config.game.heading(&config.start.options));
            room.results.news = Some(news.with("value", config.game.rankings[0].show(value)));
        }
        state.ledger.log = save.log.len();
        state.ledger.saved = Some(receipt);
        state.wake_all();
        self.hub.changed.notify_one();
    }

    /// A clock between two people runs on in an empty room; any other match waits in the store.
    fn retire_if_empty(&self, table: &Arc<Table>) {
        let empty = |state: &State| {
            let ticking = state.in_play()
                && table.config.kind.is_remote()
                && table.config.clock.is_some()
                && !self.hub.paused.load(Ordering::Relaxed);
            state.seated.is_empty()
                && state.watchers.count() == 0
                && !state.ledger.queued
                && !state.ledger.failed
                && !state.retired
                && !ticking
        };
        if !empty(&table.state.lock()) {
            return;
        }
        let mut room = self.room.lock();
        let mut state = table.state.lock();
        if empty(&state) {
            state.retired = true;
            room.remove(table, &state);
            table.wake_tasks(&state);
        }
    }

    /// While the arcade is closed, clocks stop as soon as their table is empty.
    pub fn pause(&self, paused: bool) {
        if !self.hub.paused.swap(paused, Ordering::Relaxed) && paused {
            for table in self.room.lock().tables.values() {
                table.change(|state| state.ledger.seats_changed = true);
            }
        }
    }

    pub fn saving_status(&self) -> SavingStatus {
        let tables = self.room.lock().tables.len();
        let unsaved = self.hub.unsaved();
        SavingStatus {
            tables,
            unsaved,
            delayed: self.hub.delayed.load(Ordering::Relaxed),
            stuck: self.hub.stuck.lock().len(),
        }
    }

    /// Whether the last attempt to save one of an account's games failed.
    pub fn failed_to_save(&self, account: AccountId) -> bool {
        let room = self.room.lock();
        let mut tables = room.seated.get(&account).into_iter().flatten();
        tables.any(|table| table.state.lock().ledger.failed)
    }

    /// Sets aside ids for matches that are made outside the lobby. The next save records it.
    pub fn take_match_ids(&self, count: usize) -> i64 {
        self.hub.save_soon.notify_one();
        self.hub.save_now.notify_one();
        self.hub
            .next_match
            .fetch_add(count as i64, Ordering::SeqCst)
    }

    /// Saves everything for the last time, with each clock where it stands.
    pub async fn close(&self) -> Result<(), StoreError> {
        self.hub.stopping.store(true, Ordering::SeqCst);
        let tables: Vec<_> = self.room.lock().tables.values().cloned().collect();
        for table in tables {
            table.change(|state| {
                state.ledger.seats_changed = true;
                state.retired = true;
            });
        }
        self.flush().await?;
        let _no_more_saves = self.saving.lock().await;
        let unused = self.hub.next_match.load(Ordering::SeqCst);
        self.store
            .write(move |db| db.reserve_ids_below(unused))
            .await?;
        match self.hub.stuck.lock().len() {
            0 => Ok(()),
            stuck => Err(StoreError(format!("{stuck} of them failed; see above"))),
        }
    }
}
