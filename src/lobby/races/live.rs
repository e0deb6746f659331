//! A [`Race`] behind a lock, kept in step with its tables, the clock and the store.
//!
//! A table knows nothing of its race, so a racer's key costs no more than any other. The race reads
//! its tables on a beat, and wakes those who follow it only then.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::race::{Race, RaceStage, Racer};
use crate::games::{MatchConfig, MatchKind, Occupant, Start};
use crate::lobby::parts::Parts;
use crate::model::{PlayedFor, RaceId, Reason, Seat, TableCode, now};
use crate::store::{Db, RaceConfig, StoreError, Stored};
use crate::table::{LiveTable, Play};

const QUICKEST_BEAT: Duration = Duration::from_millis(300);
/// A longer list is dearer to send, and goes to more people.
const BEAT_PER_RACER: Duration = Duration::from_millis(3);
/// How soon it looks again while its last results are being saved.
const CLOSING_BEAT: Duration = Duration::from_millis(100);
/// How long it stays in memory once it is over and nobody follows it.
const LINGER: Duration = Duration::from_mins(1);

pub struct LiveRace {
    pub config: Arc<RaceConfig>,
    parts: Arc<Parts>,
    /// Taken before the index of tables, and before any table.
    locked: Mutex<Locked>,
    copy: watch::Sender<Arc<Race>>,
    wakeup: Notify,
}

pub(super) struct Locked {
    pub race: Race,
    /// By lane, of the racers who are not done.
    pub tables: HashMap<u32, Arc<LiveTable>>,
    /// The store lacks more than a change of places.
    pub unsaved: bool,
}

impl Locked {
    /// A result is taken in only once it is on the disk.
    pub fn read_tables(&mut self) {
        let is_closed = self.race.is_closed(now());
        self.race.update_racers(|racer| {
            let Some(live) = self.tables.get(&racer.lane) else {
                racer.done = is_closed;
                return;
            };
            live.read(|table| {
                racer.done = table.has_saved_result() || (is_closed && table.failed_to_save());
                if racer.done || table.is_in_play() {
                    racer.run = table.run();
                }
            });
            if racer.done {
                self.tables.remove(&racer.lane);
                self.unsaved = true;
            }
        });
    }

    /// Ends the matches of those who are out of the race, and all of them once it has closed.
    fn stop_tables(&mut self) {
        let is_out = |lane: &u32, _: &mut _| self.race.index_of(*lane).is_none();
        for (_, live) in self.tables.extract_if(is_out) {
            live.change(|table| table.stop_racing(Reason::Abandoned));
        }
        if self.race.is_closed(now()) {
            for live in self.tables.values() {
                live.change(|table| table.stop_racing(Reason::Timeout));
            }
        }
    }
}

/// A racer as their stored match has them.
fn racer_of(stored: &Stored) -> Option<Racer> {
    let Occupant::Person(player) = &stored.players[Seat::First] else {
        return None;
    };
    let mut racer = Racer::new(player.clone(), stored.config.start.lane?);
    racer.run = Play::new(&stored.config, &stored.log).ok()?.run();
    racer.done = stored.finished;
    Some(racer)
}

impl LiveRace {
    pub(super) async fn load(
        parts: &Arc<Parts>,
        id: RaceId,
    ) -> Result<Option<Arc<Self>>, StoreError> {
        let read = move |db: &Db| {
            let matches = db
                .race_matches(id)?
                .into_iter()
                .filter_map(|id| db.stored(id).transpose());
            Ok((db.race(id)?, matches.collect::<Result<Vec<_>, _>>()?))
        };
        let (Some((config, record)), matches) = parts.store.read(read).await? else {
            return Ok(None);
        };
        // Long logs would hold up other sessions.
        let replay = move || {
            Vec::from_iter(
                matches
                    .iter()
                    .filter_map(|stored| Some((stored.id, racer_of(stored)?))),
            )
        };
        let dealt = tokio::task::spawn_blocking(replay)
            .await
            .map_err(|error| StoreError(error.to_string()))?;
        let mut tables = HashMap::new();
        for (id, racer) in &dealt {
            if !racer.done
                && let Ok(live) = parts.matchmaker.table_of(*id).await
            {
                tables.insert(racer.lane, live);
            }
        }
        let mut race = Race::new(
            config,
            record,
            dealt.into_iter().map(|(_, racer)| racer).collect(),
        );
        race.tick(now());
        Ok(Some(Arc::new(Self {
            config: race.config.clone(),
            parts: parts.clone(),
            copy: watch::Sender::new(Arc::new(race.clone())),
            locked: Mutex::new(Locked {
                race,
                tables,
                unsaved: false,
            }),
            wakeup: Notify::new(),
        })))
    }

    /// The race as it is, but for moves since the last beat.
    pub fn race(&self) -> Arc<Race> {
        self.copy.borrow().clone()
    }

    pub fn follow(&self) -> watch::Receiver<Arc<Race>> {
        self.copy.subscribe()
    }

    /// The least time between two changes that its followers are woken for, within one stage.
    pub fn beat(&self) -> Duration {
        QUICKEST_BEAT + BEAT_PER_RACER * self.race().racers().len() as u32
    }

    pub(super) fn lock(&self) -> parking_lot::MutexGuard<'_, Locked> {
        self.locked.lock()
    }

    /// Changes who is in it or when it runs.
    pub fn change<T>(&self, change: impl FnOnce(&mut Race) -> T) -> T {
        let mut locked = self.lock();
        let value = change(&mut locked.race);
        locked.unsaved = true;
        self.settle(&mut locked);
        self.wakeup.notify_one();
        value
    }

    /// Brings the tables and the copy into line with the race. A new stage or a pause wakes its followers.
    fn settle(&self, locked: &mut Locked) {
        locked.race.tick(now());
        self.deal(locked);
        locked.stop_tables();
        self.copy.send_if_modified(|copy| {
            let before = mem::replace(copy, Arc::new(locked.race.clone()));
            let outline = |race: &Race| (race.stage(), race.rerun(), race.is_paused(now()));
            outline(&before) != outline(copy)
        });
    }

    /// Sets a table for each racer who lacks one. If no match may begin now, the next beat tries again.
    fn deal(
        &self,
        Locked {
            race,
            tables,
            unsaved,
        }: &mut Locked,
    ) {
        let started = match race.starts() {
            Some(started)
                if race.has_started() && !race.is_closed(now()) && !race.is_paused(now()) =>
            {
                started
            }
            _ => return,
        };
        let RaceConfig {
            id,
            seed,
            ref terms,
            ..
        } = *self.config;
        for racer in race.racers() {
            if racer.done || tables.contains_key(&racer.lane) {
                continue;
            }
            let start = Start {
                lane: Some(racer.lane),
                ..Start::new(terms.game, terms.options.clone(), seed)
            };
            let config = |code: TableCode| MatchConfig {
                code,
                game: terms.game,
                start,
                seed_number: None,
                kind: MatchKind::Solo,
                clock: None,
                played_for: Some(PlayedFor::Race(id)),
            };
            if let Ok(live) = self
                .parts
                .matchmaker
                .set_racers_table(config, &racer.player, started)
            {
                tables.insert(racer.lane, live);
                *unsaved = true;
            }
        }
    }

    /// Returns once it has been over for a while, and nobody follows it.
    pub(super) async fn run(&self) {
        let mut announced = self.race();
        while announced.stage() != RaceStage::Over {
            // The store has logged any failure, and the next beat tries again.
            let is_saved = self.take_beat().await.is_ok();
            let race = self.race();
            if race != announced {
                self.copy.send_modify(|_| ());
            }
            if (race.stage(), race.racers().len(), race.is_deserted())
                != (
                    announced.stage(),
                    announced.racers().len(),
                    announced.is_deserted(),
                )
            {
                self.parts.changes.outdate_overview();
            }
            announced = race;
            let until_due = || self.race().next_due().since(now());
            sleep(if is_saved && announced.is_closed(now()) {
                CLOSING_BEAT
            } else if is_saved {
                self.beat().min(until_due())
            } else {
                self.beat()
            })
            .await;
            if is_saved && self.race().stage() == RaceStage::Gathering {
                let _ = timeout(until_due(), self.wakeup.notified()).await;
            }
        }
        loop {
            sleep(LINGER).await;
            if self.copy.receiver_count() == 0 {
                return;
            }
        }
    }

    /// A race is over only once its places are on the disk.
    async fn take_beat(&self) -> Result<(), StoreError> {
        let record = {
            let mut locked = self.lock();
            locked.read_tables();
            self.settle(&mut locked);
            let over =
                locked.race.is_closed(now()) && locked.race.racers().iter().all(|racer| racer.done);
            if !mem::take(&mut locked.unsaved) && !over {
                return Ok(());
            }
            locked.race.record(over)
        };
        let id = self.config.id;
        let over = record.over;
        let saved = self
            .parts
            .store
            .write(move |db| db.save_race(id, &record))
            .await;
        match saved {
            Ok(()) if over => self.change(Race::finish),
            Ok(()) => {}
            Err(_) => self.lock().unsaved = true,
        }
        saved
    }
}
