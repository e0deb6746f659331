//! Writes tables to the store, and lets go of those that nobody is at.
//!
//! A table keeps its whole log, so a failed write needs no queue: it is simply tried again.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Lobby;
use super::table::{State, Table};
use crate::model::Reason;
use crate::store::{Db, Ending, Receipt, Save, StoreError};
use crate::text::t;

/// How long unfinished games gather moves before they are written.
const GATHER: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(500);
/// The match ids that may be handed out between two saves. A crash skips as many.
const IDS_AHEAD: i64 = 20_000;

fn unsaved(table: &Table, state: &mut State) -> Option<Save> {
    let id = state.id().filter(|_| state.ledger.receipt.is_none())?;
    let seats_changed = mem::take(&mut state.ledger.seats_changed);
    let play = &state.play;
    let standing = play.position.standing();
    let ending = play.position.outcome().map(|outcome| Ending {
        at: state.touched,
        ranked: !play.practice && outcome.reason != Reason::Aborted,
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
        header: table.header.clone(),
        players: seats_changed.then(|| state.players.clone()),
        started: state.started,
        millis: state.millis(),
        scores: standing.scores,
        moves: play.moves,
        start,
        log: play.log[start..].to_owned(),
        ending,
    })
}

impl Lobby {
    pub(super) async fn keep_saving(self: Arc<Self>) {
        loop {
            self.hub.save_soon.notified().await;
            let _ = timeout(GATHER, self.hub.save_now.notified()).await;
            if self.flush().await.is_err() {
                sleep(RETRY).await;
            }
        }
    }

    /// Saves every table that has changed. It must not be cancelled, or they would be forgotten.
    pub async fn flush(&self) -> Result<(), StoreError> {
        let _one_at_a_time = self.saving.lock().await;
        let tables = mem::take(&mut *self.hub.dirty.lock());
        self.hub.in_flight.store(tables.len(), Ordering::Relaxed);
        let take = |table: &Arc<Table>| {
            let mut state = table.state.lock();
            state.ledger.queued = false;
            unsaved(table, &mut state)
        };
        let saves: Arc<Vec<_>> = Arc::new(tables.iter().map(take).collect());
        let written = self.write(saves.clone()).await;

        let mut failure = written.as_ref().err().cloned();
        let mut receipts = written.unwrap_or_default().into_iter();
        for (table, save) in tables.iter().zip(saves.iter()) {
            match (save, receipts.next().flatten()) {
                (None, _) => {}
                (Some(save), Some(Ok(receipt))) => self.saved(table, save, receipt),
                (Some(_), failed) => {
                    failure = failure.or(failed.and_then(Result::err));
                    let mut state = table.state.lock();
                    state.ledger.seats_changed = true;
                    table.queue(&mut state);
                    state.wake_players();
                }
            }
            self.retire_if_empty(table);
        }
        self.hub.in_flight.store(0, Ordering::Relaxed);
        match (
            self.hub.delayed.swap(failure.is_some(), Ordering::Relaxed),
            &failure,
        ) {
            (false, Some(error)) => {
                tracing::error!("cannot save games, and will keep trying: {error}")
            }
            (true, None) => tracing::info!("games are being saved again"),
            _ => {}
        }
        failure.map_or(Ok(()), Err)
    }

    async fn write(
        &self,
        saves: Arc<Vec<Option<Save>>>,
    ) -> Result<Vec<Option<Result<Receipt, StoreError>>>, StoreError> {
        let reserved = self.hub.next_match.load(Ordering::SeqCst) + IDS_AHEAD;
        let more_ids = reserved > self.hub.reserved.load(Ordering::SeqCst);
        if !more_ids && saves.iter().all(Option::is_none) {
            return Ok(Vec::new());
        }
        let write = move |db: &Db| {
            db.reserve_ids_below(reserved)?;
            Ok(saves
                .iter()
                .map(|save| save.as_ref().map(|save| db.save(save)))
                .collect())
        };
        let receipts = self.store.write(write).await?;
        self.hub.reserved.store(reserved, Ordering::SeqCst);
        Ok(receipts)
    }

    fn saved(&self, table: &Table, save: &Save, receipt: Receipt) {
        if save.ending.is_none() {
            table.state.lock().ledger.log = save.start + save.log.len();
            return;
        }
        let (header, mut room) = (&table.header, self.room.lock());
        let mut state = table.state.lock();
        room.hall_of(header)
            .into_iter()
            .for_each(|hall| hall.outdate());
        if receipt.ranked {
            room.results.changed(header.game);
        }
        if let Some(value) = receipt.record {
            let news = t::NEW_RECORD_BY
                .with("name", &state.players[0].name)
                .with("game", header.game.heading(&header.options));
            room.results.news = Some(news.with("value", header.game.rankings[0].show(value)));
        }
        state.ledger.log = save.log.len();
        state.ledger.receipt = Some(receipt);
        state.wake_all();
        self.hub.changed.notify_one();
    }

    /// A clock between two people runs on in an empty room; any other match waits in the store.
    fn retire_if_empty(&self, table: &Arc<Table>) {
        let empty = |state: &State| {
            let ticking = state.in_play()
                && table.header.company.is_remote()
                && table.header.clock.is_some()
                && !self.hub.paused.load(Ordering::Relaxed);
            state.seated.is_empty()
                && state.watchers.count() == 0
                && !state.ledger.queued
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

    /// The tables in memory, those with something unsaved, and whether saving is failing.
    pub fn load(&self) -> (usize, usize, bool) {
        (
            self.room.lock().tables.len(),
            self.hub.unsaved(),
            self.hub.delayed.load(Ordering::Relaxed),
        )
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
            .await
    }
}
