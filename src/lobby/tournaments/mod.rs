//! Tournaments as they run: pairing an arena, ending on time, and keeping the standings.
//!
//! The standings are worked out from the stored matches, so a restart loses nothing. A player who
//! is free in an arena waits at an open table of their own, as in quick pairing.

mod pairs;
mod places;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, Notify, watch};
use tokio::time::{sleep, timeout};

pub use places::Entrant;

use super::table::Table;
use super::{Lobby, Notice, Room, TableSummary};
use crate::model::{AccountId, Player, TableCode, TournamentId, Word, now};
use crate::store::{Attempt, Db, MatchConfig, StoreError, Tournament};
use crate::text::{Code, t};

/// Those who come free within this long of each other are paired together.
const GATHER: Duration = Duration::from_millis(200);
/// How long a finished tournament stays in the lists.
const LISTED_FOR: i64 = 12 * 60 * 60 * 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    Running,
    Over,
}

impl Word for Stage {
    const WORDS: &[(Self, &str)] = &[
        (Self::Waiting, "waiting"),
        (Self::Running, "running"),
        (Self::Over, "over"),
    ];
}

/// A tournament as its screens show it.
#[derive(PartialEq)]
pub struct TournamentView {
    pub tournament: Tournament,
    pub stage: Stage,
    /// Best first.
    pub places: Vec<Entrant>,
    /// The arena's match whose better player stands highest.
    pub leading: Option<TableCode>,
}

impl TournamentView {
    pub fn millis_left(&self) -> u64 {
        let Tournament { ends, minutes, .. } = self.tournament;
        ends.map_or(u64::from(minutes) * 60_000, |ends| {
            (ends - now()).max(0) as u64
        })
    }
}

/// What the store has of a tournament.
struct Record {
    tournament: Tournament,
    entrants: Vec<Player>,
    attempts: Vec<Attempt>,
}

impl Record {
    fn read(db: &Db, id: TournamentId) -> Result<Option<Self>, StoreError> {
        let (entrants, attempts) = (db.entrants(id)?, db.attempts(id)?);
        Ok(db.tournament(id)?.map(|tournament| Self {
            tournament,
            entrants,
            attempts,
        }))
    }
}

/// Where one tournament is held.
pub struct LiveTournament {
    pub id: TournamentId,
    bulletin: watch::Sender<Arc<TournamentView>>,
    record: Mutex<Record>,
    stale: AtomicBool,
    wakeup: Notify,
}

impl LiveTournament {
    pub fn bulletin(&self) -> Arc<TournamentView> {
        self.bulletin.borrow().clone()
    }

    pub fn follow(&self) -> watch::Receiver<Arc<TournamentView>> {
        self.bulletin.subscribe()
    }

    /// The store has something new for it.
    pub fn outdate(&self) {
        self.stale.store(true, Ordering::SeqCst);
        self.wakeup.notify_one();
    }
}

impl Room {
    pub(super) fn hall_of(&self, config: &MatchConfig) -> Option<&Arc<LiveTournament>> {
        self.halls.get(&config.tournament()?)
    }

    /// A table has come or gone.
    pub(super) fn ring_hall(&self, config: &MatchConfig) {
        self.hall_of(config)
            .into_iter()
            .for_each(|hall| hall.wakeup.notify_one());
    }

    /// An account's tables in a tournament.
    fn tables_in(&self, id: TournamentId, account: AccountId) -> impl Iterator<Item = &Arc<Table>> {
        self.seated
            .get(&account)
            .into_iter()
            .flatten()
            .filter(move |table| table.config.tournament() == Some(id))
    }

    /// An account waits for one rival at a time, in whichever session asked last.
    pub(super) fn stop_waiting(&self, id: TournamentId, account: AccountId) {
        for table in self.tables_in(id, account) {
            table.change(|state| state.close(Code::Refused.because(t::NO_LONGER_WAITING)));
        }
    }
}

impl Lobby {
    /// The tournaments that are to come, running, or lately over, oldest first.
    pub fn halls(&self) -> Vec<Arc<LiveTournament>> {
        self.room.lock().halls.values().cloned().collect()
    }

    /// Like [`Self::results_changed`], and returns once every tournament shows the change. It must
    /// not be cancelled.
    pub async fn refresh_standings(&self) {
        self.results_changed();
        for hall in self.halls() {
            // If it fails, the hall's own task tries again.
            let _ = self.update(&hall).await;
        }
    }

    pub(super) async fn open_halls(self: &Arc<Self>) -> Result<(), StoreError> {
        for id in self
            .store
            .read(|db| db.tournaments_ending_after(now() - LISTED_FOR))
            .await?
        {
            self.hall(id).await?;
        }
        Ok(())
    }

    /// `None` if there is no such tournament.
    pub async fn hall(
        self: &Arc<Self>,
        id: TournamentId,
    ) -> Result<Option<Arc<LiveTournament>>, StoreError> {
        if let Some(hall) = self.room.lock().halls.get(&id) {
            return Ok(Some(hall.clone()));
        }
        let Some(record) = self.store.read(move |db| Record::read(db, id)).await? else {
            return Ok(None);
        };
        let stage = match record.tournament.ends {
            None => Stage::Waiting,
            Some(ends) if now() < ends => Stage::Running,
            Some(_) => Stage::Over,
        };
        let bulletin = TournamentView {
            stage,
            places: places::rank(&record, &[]),
            leading: None,
            tournament: record.tournament.clone(),
        };
        let (bulletin, record) = (watch::Sender::new(Arc::new(bulletin)), Mutex::new(record));
        let hall = Arc::new(LiveTournament {
            id,
            bulletin,
            record,
            stale: AtomicBool::new(false),
            wakeup: Notify::new(),
        });
        let mut room = self.room.lock();
        let hall = room.halls.entry(id).or_insert_with(|| {
            let held = (self.clone(), hall.clone());
            self.supervisor
                .spawn("tournaments", &held, |(lobby, hall)| lobby.hold(hall));
            hall
        });
        self.hub.changed.notify_one();
        Ok(Some(hall.clone()))
    }

    async fn hold(self: Arc<Self>, hall: Arc<LiveTournament>) {
        loop {
            // The store has logged any failure, and the next round tries again.
            let Some(wait) = self
                .update(&hall)
                .await
                .unwrap_or(Some(Duration::from_secs(1)))
            else {
                break;
            };
            if timeout(wait, hall.wakeup.notified()).await.is_ok()
                && hall.bulletin().millis_left() > 500
            {
                sleep(GATHER).await;
            }
        }
        self.room.lock().halls.remove(&hall.id);
        self.hub.changed.notify_one();
    }

    /// Catches up with the store and the clock. Returns how long that may last, or `None` if the
    /// hall is done with. It must not be cancelled, since it may save tables.
    pub async fn update(&self, hall: &LiveTournament) -> Result<Option<Duration>, StoreError> {
        let (mut record, before) = (hall.record.lock().await, hall.bulletin());
        if hall.stale.load(Ordering::SeqCst) {
            self.reread(hall, &mut record).await?;
        }
        let (moment, game) = (now(), record.tournament.game);
        let (stage, due) = match record.tournament.ends {
            None => (Stage::Waiting, moment + LISTED_FOR),
            // Scores that count if the time ran out now are shown as they grow.
            Some(ends) if moment < ends && game.keeps_score() => {
                (Stage::Running, ends.min(moment + 1000))
            }
            Some(ends) if moment < ends => (Stage::Running, ends),
            Some(ends) => (Stage::Over, ends + LISTED_FOR),
        };
        if record.tournament != before.tournament {
            // Those whose wait is about to be closed must find the new ending.
            let TournamentView {
                stage,
                places,
                leading,
                ..
            } = &*before;
            let (places, leading) = (places.clone(), leading.clone());
            hall.bulletin.send_replace(Arc::new(TournamentView {
                tournament: record.tournament.clone(),
                stage: *stage,
                places,
                leading,
            }));
        }
        if stage == Stage::Over {
            self.close_hall(hall, &mut record).await?;
        }
        let mut wait = Duration::from_millis((due - moment).max(0) as u64);
        let live = self.matches_in(&record);
        let mut places = places::rank(&record, &live);
        if stage == Stage::Running && !game.is_solo() {
            wait = wait.min(
                self.room
                    .lock()
                    .pair_arena(hall.id, &places)
                    .unwrap_or(wait),
            );
        }
        let live = self.matches_in(&record);
        let table_of = |place: &Entrant| live.iter().find(|table| table.has(place.account));
        places
            .iter_mut()
            .for_each(|place| place.playing = table_of(place).is_some());
        let leading = places
            .iter()
            .find_map(table_of)
            .filter(|_| !game.is_solo())
            .map(|table| table.config.code.clone());
        let bulletin = TournamentView {
            tournament: record.tournament.clone(),
            stage,
            places,
            leading,
        };
        if bulletin != *before {
            hall.bulletin.send_replace(Arc::new(bulletin));
        }
        if stage != before.stage {
            self.hub.changed.notify_one();
            let room = self.room.lock();
            let playing = hall.bulletin();
            let playing = playing
                .places
                .iter()
                .filter(|place| place.playing && stage == Stage::Over);
            let here = playing.filter_map(|place| room.people.get(&place.account));
            here.flat_map(|online| &online.sessions)
                .for_each(|session| session.tell(Notice::Text(t::PLAY_IT_OUT.into())));
        }
        Ok((due > moment).then_some(wait))
    }

    async fn reread(&self, hall: &LiveTournament, record: &mut Record) -> Result<(), StoreError> {
        let id = hall.id;
        hall.stale.store(false, Ordering::SeqCst);
        match self
            .store
            .read(move |db| Record::read(db, id))
            .await
            .inspect_err(|_| hall.stale.store(true, Ordering::SeqCst))?
        {
            Some(fresh) => *record = fresh,
            // Its class was removed, so it is treated as long over.
            None => record.tournament.ends = Some(0),
        }
        Ok(())
    }

    /// Stops the waiting, ends a contest's games where they stand, and gets every result in.
    async fn close_hall(
        &self,
        hall: &LiveTournament,
        record: &mut Record,
    ) -> Result<(), StoreError> {
        for account in record.entrants.iter().filter_map(|player| player.account) {
            self.room.lock().stop_waiting(hall.id, account);
        }
        if record.tournament.game.is_solo() {
            let stored = record
                .attempts
                .iter()
                .filter(|attempt| attempt.verdict.is_none())
                .map(|attempt| attempt.id);
            let live = self
                .matches_in(record)
                .into_iter()
                .filter_map(|table| table.id);
            for id in stored.chain(live).collect::<Vec<_>>() {
                // It fails only if the match has just ended.
                let _ = self.abandon(id).await;
            }
        }
        self.flush().await?;
        self.reread(hall, record).await
    }

    /// The tournament's matches that are in play, each once for each of its players.
    fn matches_in(&self, record: &Record) -> Vec<TableSummary> {
        let (room, accounts) = (
            self.room.lock(),
            record.entrants.iter().filter_map(|player| player.account),
        );
        let tables = accounts.flat_map(|account| room.tables_in(record.tournament.id, account));
        let summaries = tables.map(|table| TableSummary::of(table, &table.state.lock()));
        summaries
            .filter(|table| table.id.is_some() && !table.ended)
            .collect()
    }
}
