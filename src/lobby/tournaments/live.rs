//! One tournament, kept in step with the store, the clock and its tables.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use serde::Serialize;
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout};

use super::pairs::{self, Free};
use super::standings::{Entrant, Record};
use super::{LISTED_FOR, Parts, Result};
use crate::lobby::Notice;
use crate::lobby::changes::TournamentChanges;
use crate::model::{AccountId, TableCode, TournamentId, WallTime, now};
use crate::store::Tournament;
use crate::table::{LiveTable, Table, TableSummary};
use crate::tasks::uncancellable;
use crate::text::{Code, t};

/// Those who come free within this long of each other are paired together.
const GATHER: Duration = Duration::from_millis(200);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Serialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum TournamentStage {
    Waiting,
    Running,
    Over,
}

impl TournamentStage {
    fn of(tournament: &Tournament, now: WallTime) -> Self {
        match tournament.ends {
            None => Self::Waiting,
            Some(ends) if now < ends => Self::Running,
            Some(_) => Self::Over,
        }
    }
}

/// A tournament as its screens show it.
#[derive(Clone, PartialEq)]
pub struct TournamentView {
    pub tournament: Tournament,
    pub stage: TournamentStage,
    pub is_paused: bool,
    /// Best first.
    pub entrants: Vec<Entrant>,
    /// The arena's match whose better player stands highest.
    pub leading: Option<TableCode>,
}

impl TournamentView {
    pub fn time_left(&self) -> Duration {
        match self.tournament.ends {
            Some(ends) => ends.since(now().max(self.tournament.paused_until)),
            None => Duration::from_mins(self.tournament.minutes.into()),
        }
    }

    pub fn entrant(&self, account: AccountId) -> Option<&Entrant> {
        self.entrants.iter().find(|one| one.account == account)
    }
}

pub struct LiveTournament {
    pub id: TournamentId,
    parts: Arc<Parts>,
    changes: Arc<TournamentChanges>,
    view: watch::Sender<Arc<TournamentView>>,
    /// Held through an update.
    record: Mutex<Record>,
}

impl LiveTournament {
    pub(super) async fn load(parts: &Arc<Parts>, id: TournamentId) -> Result<Option<Arc<Self>>> {
        let Some(record) = parts.store.read(move |db| Record::read(db, id)).await? else {
            return Ok(None);
        };
        let view = TournamentView {
            tournament: record.tournament.clone(),
            stage: TournamentStage::of(&record.tournament, now()),
            is_paused: record.tournament.is_paused(),
            entrants: record.standings(&[]),
            leading: None,
        };
        Ok(Some(Arc::new(Self {
            id,
            parts: parts.clone(),
            changes: parts.changes.follow_tournament(id),
            view: watch::Sender::new(Arc::new(view)),
            record: Mutex::new(record),
        })))
    }

    pub fn view(&self) -> Arc<TournamentView> {
        self.view.borrow().clone()
    }

    pub fn follow(&self) -> watch::Receiver<Arc<TournamentView>> {
        self.view.subscribe()
    }

    /// The store has something new for it.
    pub fn outdate(&self) {
        self.changes.outdate();
    }

    /// Like [`Self::outdate`], and returns once the view shows what is new.
    pub async fn refresh(self: &Arc<Self>) -> Result {
        self.outdate();
        let live = self.clone();
        uncancellable(async move { live.update().await.map(drop) }).await
    }

    /// Returns once it has been over for long enough to leave the lists.
    pub(super) async fn run(&self) {
        // The store has logged any failure, and the next round tries again.
        while let Some(wait) = self.update().await.unwrap_or(Some(SECOND)) {
            let woken = timeout(wait, self.changes.wakeup.notified()).await.is_ok();
            if woken && self.view().time_left() > SECOND / 2 {
                sleep(GATHER).await;
            }
        }
    }

    /// Returns how long the view may last, or `None` if the tournament is done with.
    async fn update(&self) -> Result<Option<Duration>> {
        let mut record = self.record.lock().await;
        let before = self.view();
        if self.changes.stale.load(Ordering::SeqCst) {
            self.reread(&mut record).await?;
        }
        let now = now();
        let game = record.tournament.game;
        let stage = TournamentStage::of(&record.tournament, now);
        let ends = record.tournament.ends.unwrap_or(now);
        let due = match stage {
            TournamentStage::Waiting | TournamentStage::Running
                if record.tournament.is_paused() =>
            {
                record.tournament.paused_until
            }
            // Scores that count if the time ran out now are shown as they grow.
            TournamentStage::Running if game.keeps_score() => ends.min(now + SECOND),
            TournamentStage::Running => ends,
            TournamentStage::Waiting | TournamentStage::Over => ends + LISTED_FOR,
        };
        if record.tournament != before.tournament {
            // Those whose wait is about to be closed must find the new ending.
            self.view
                .send_modify(|view| Arc::make_mut(view).tournament = record.tournament.clone());
        }
        if stage == TournamentStage::Over {
            self.close(&mut record).await?;
        }
        let mut wait = due.since(now);
        let mut entrants = record.standings(&self.matches(&record));
        if stage == TournamentStage::Running && !game.is_solo() && self.pair(&entrants) > 1 {
            wait = wait.min(GATHER);
        }
        let matches = self.matches(&record);
        let mut leading = None;
        for entrant in &mut entrants {
            let is_own = |table: &&TableSummary| table.players.seat_of(entrant.account).is_some();
            let own = matches.iter().find(is_own);
            entrant.playing = own.is_some();
            if !game.is_solo() {
                leading = leading.or(own.map(|table| table.config.code.clone()));
            }
        }
        let view = Arc::new(TournamentView {
            tournament: record.tournament.clone(),
            stage,
            is_paused: stage != TournamentStage::Over && record.tournament.is_paused(),
            entrants,
            leading,
        });
        if view != before {
            self.view.send_replace(view.clone());
        }
        if stage != before.stage {
            self.parts.changes.outdate_overview();
            for entrant in &view.entrants {
                if entrant.playing && stage == TournamentStage::Over {
                    let notice = Notice::Text(t::PLAY_IT_OUT.into());
                    self.parts.presence.tell(entrant.account, &notice);
                }
            }
        }
        Ok((due > now).then_some(wait))
    }

    async fn reread(&self, record: &mut Record) -> Result {
        let id = self.id;
        self.changes.stale.store(false, Ordering::SeqCst);
        let fresh = self.parts.store.read(move |db| Record::read(db, id)).await;
        match fresh.inspect_err(|_| self.changes.stale.store(true, Ordering::SeqCst))? {
            Some(fresh) => *record = fresh,
            // Its class was removed, so it is treated as long over.
            None => record.tournament.ends = Some(WallTime(0)),
        }
        Ok(())
    }

    /// Stops the waiting, ends a contest's games where they stand, and gets every result in.
    async fn close(&self, record: &mut Record) -> Result {
        let why = Code::Refused.because(t::NO_LONGER_WAITING);
        for live in self.tables(record) {
            live.change(|table| table.close(why.clone()));
        }
        if record.tournament.game.is_solo() {
            let mut unfinished: Vec<_> = record.unfinished().collect();
            unfinished.extend(self.matches(record).iter().filter_map(|table| table.id));
            for id in unfinished {
                // It fails only if the match has just ended.
                let _ = self.parts.matchmaker.abandon(id).await;
            }
        }
        self.parts.saver.flush().await?;
        self.reread(record).await
    }

    fn tables_of(&self, account: AccountId) -> Vec<Arc<LiveTable>> {
        let mut tables = self.parts.tables.lock().of_account(account).to_vec();
        tables.retain(|live| live.config.tournament() == Some(self.id));
        tables
    }

    fn tables(&self, record: &Record) -> impl Iterator<Item = Arc<LiveTable>> {
        let entrants = record.entrants.iter();
        entrants.flat_map(|player| self.tables_of(player.account))
    }

    /// Its matches that are in play, each once for each of its players.
    fn matches(&self, record: &Record) -> Vec<TableSummary> {
        let summaries = self.tables(record).map(|live| live.read(Table::summary));
        summaries.filter(TableSummary::is_in_play).collect()
    }

    /// Pairs those who wait, unless another of their sessions is playing. Returns how many are left.
    fn pair(&self, entrants: &[Entrant]) -> usize {
        let mut free = Vec::new();
        let mut waits_at = vec![None; entrants.len()];
        for (rank, entrant) in entrants.iter().enumerate() {
            let tables = self.tables_of(entrant.account);
            let wait = |live: &Arc<LiveTable>| Some((live.clone(), live.read(Table::free_since)?));
            if let Some((live, since)) = tables.iter().find_map(wait)
                && !tables.iter().any(|live| live.read(Table::is_in_play))
            {
                waits_at[rank] = Some(live);
                free.push(Free {
                    account: entrant.account,
                    rank,
                    past: &entrant.past,
                    waited: Instant::from(since).elapsed(),
                });
            }
        }
        let mut unpaired = free.len();
        let is_here = |entrant: &&Entrant| self.parts.presence.is_online(entrant.account);
        let others_may_come = entrants.iter().filter(is_here).count() > unpaired;
        for [one, other] in pairs::pair(free, others_may_come) {
            if let (Some(host), Some(own)) = (&waits_at[one.rank], &waits_at[other.rank]) {
                host.change(|table| table.wish_for(one.past.seat_against(other.past)));
                if self.parts.matchmaker.merge(host, own) {
                    unpaired -= 2;
                }
            }
        }
        unpaired
    }
}
