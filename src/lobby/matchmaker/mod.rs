//! Setting tables and finding seats at them: starting, pairing, joining, returning and watching.

mod challenges;
mod queue;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::presence::{Notice, Presence};
use super::saver::Saver;
use super::tables::Tables;
use super::{Rival, Setup};
use crate::games::{MatchConfig, Occupant};
use crate::model::{AccountId, BySeat, Config, MatchId, Player, Seat, TableCode, WallTime};
use crate::store::{Db, Rating, Store};
use crate::table::{LiveTable, Now, Play, Role, Table, TableHandle, ViewerInfo};
use crate::tasks::KeyedLock;
use crate::text::{Code, Refusal, t};
use challenges::Challenges;
use queue::{Queue, Seek};

type Result<T = ()> = std::result::Result<T, Refusal>;

pub struct Matchmaker {
    config: Arc<Config>,
    store: Store,
    tables: Arc<Tables>,
    saver: Arc<Saver>,
    presence: Arc<Presence>,
    queue: Mutex<Queue>,
    /// Someone has joined the queue.
    queued: Notify,
    challenges: Arc<Challenges>,
    /// Held while a stored match becomes a table, so that it never becomes two.
    reopening: KeyedLock<MatchId>,
}

impl Matchmaker {
    pub(super) fn new(
        config: &Arc<Config>,
        store: &Store,
        tables: &Arc<Tables>,
        saver: &Arc<Saver>,
        presence: &Arc<Presence>,
    ) -> Arc<Self> {
        Arc::new(Self {
            config: config.clone(),
            store: store.clone(),
            tables: tables.clone(),
            saver: saver.clone(),
            presence: presence.clone(),
            queue: Mutex::default(),
            queued: Notify::new(),
            challenges: Arc::default(),
            reopening: KeyedLock::default(),
        })
    }

    fn new_id(&self) -> impl Fn() -> Result<MatchId> {
        || self.saver.new_match_id()
    }

    /// Seats a player for a new match. `rating` is theirs, and `invited` whom they challenge.
    pub fn start(
        &self,
        setup: &Setup,
        viewer: &ViewerInfo,
        rating: Option<Rating>,
        invited: Option<Player>,
    ) -> Result<TableHandle> {
        if setup.rival != Rival::Anyone || setup.played_for.is_some() {
            return self.set_table(setup, viewer, rating, invited);
        }
        let mut queue = self.queue.lock();
        let seek = Seek::new(setup, viewer, rating);
        let is_paused = self.tables.shared.is_paused(viewer.player.account);
        while !is_paused && let Some(live) = queue.closest(&seek) {
            let mut index = self.tables.lock();
            let seated = TableHandle::new(&live, viewer, |table, session| {
                let seat =
                    table.seat_rival(viewer.player.clone(), rating, setup.seat, self.new_id())?;
                table.sit(session, Role::Seat(seat));
                Ok(())
            });
            // Otherwise its host has left since it was chosen, or someone has joined by its code.
            if seated.is_ok() || live.read(Table::waiting_since).is_some() {
                index.update(&live);
                return seated;
            }
        }
        let handle = self.set_table(setup, viewer, rating, None)?;
        queue.push(seek, handle.live_table());
        self.queued.notify_one();
        Ok(handle)
    }

    fn set_table(
        &self,
        setup: &Setup,
        viewer: &ViewerInfo,
        rating: Option<Rating>,
        invited: Option<Player>,
    ) -> Result<TableHandle> {
        let me = &viewer.player;
        let mut index = self.tables.lock();
        let config = setup.config(index.free_code());
        // In an arena an account waits for one rival at a time, in whichever session asked last.
        for live in index.of_account(me.account) {
            if config.tournament().is_some() && live.config.played_for == config.played_for {
                live.change(|table| table.close(Code::Refused.because(t::NO_LONGER_WAITING)));
            }
        }
        let players = setup.players(me, &config);
        let mut table = Table::new(config, players, self.config.clone(), Now::read())?;
        if let Some(retry) = &setup.retry {
            table.go_on_from(&retry.steps)?;
        }
        if let Some(why) = table.bots_objection()
            && (setup.seat.is_some() || !table.swap_seats_if_bot_can())
        {
            return Err(Code::Refused.because(why));
        }
        let role = match table.players().seat_of(me.account) {
            Some(seat) if setup.rival != Rival::Local => Role::Seat(seat),
            _ => Role::Both,
        };
        let live = LiveTable::new(table, &self.tables.shared);
        let online = |player: &Player| self.presence.account(player.account);
        if let Some((sender, target)) = online(me).zip(invited.as_ref().and_then(online)) {
            self.challenges.send(&sender, &target)?;
            let challenges = self.challenges.clone();
            live.on_wait_end(move |end| challenges.ended(sender.id, target.id, end));
        }
        let handle = TableHandle::new(&live, viewer, |table, session| {
            if live.config.kind.is_remote() {
                table.offer(setup.seat, rating, invited.clone());
            } else {
                table.begin(self.saver.new_match_id()?);
            }
            table.sit(session, role);
            Ok(())
        })?;
        index.add(&live);
        if let Some(target) = invited {
            let words = t::CHALLENGES_YOU
                .with("name", &me.name)
                .with("game", live.config.title());
            let notice = Notice::Challenge(live.config.code.clone(), words);
            self.presence.tell(target.account, &notice);
        }
        Ok(handle)
    }

    /// Sets a table for a racer, who sits down later. `config` is given its code.
    pub(super) fn set_racers_table(
        &self,
        config: impl FnOnce(TableCode) -> MatchConfig,
        player: &Player,
        started: WallTime,
    ) -> Result<Arc<LiveTable>> {
        let mut index = self.tables.lock();
        let players = BySeat([Occupant::Person(player.clone()), Occupant::Nobody]);
        let table = Table::new(
            config(index.free_code()),
            players,
            self.config.clone(),
            Now::read(),
        )?;
        let live = LiveTable::new(table, &self.tables.shared);
        let id = self.saver.new_match_id()?;
        live.change(|table| table.begin_in_race(id, started));
        index.add(&live);
        Ok(live)
    }

    /// Takes the free seat at a table, or one's own seat back.
    pub fn join(
        &self,
        code: &TableCode,
        viewer: &ViewerInfo,
        rating: Option<Rating>,
    ) -> Result<TableHandle> {
        let mut index = self.tables.lock();
        let live = index.with_code(code)?;
        let handle = TableHandle::new(&live, viewer, |table, session| {
            table.join(session, &viewer.player, rating, self.new_id())
        })?;
        index.update(&live);
        Ok(handle)
    }

    pub fn watch(&self, code: &TableCode, viewer: &ViewerInfo) -> Result<TableHandle> {
        let index = self.tables.lock();
        let live = index.with_code(code)?;
        TableHandle::new(&live, viewer, |table, _| table.add_spectator())
    }

    /// Turns down a challenge.
    pub fn decline(&self, code: &TableCode, player: &Player) -> Result {
        let live = self.tables.lock().with_code(code)?;
        live.change(|table| table.decline(player))
    }

    /// Moves everyone at a table on to a new one, if all have asked to play again.
    pub fn rematch(&self, old: &Arc<LiveTable>) -> Result {
        let mut index = self.tables.lock();
        let next = old.hand_over(|table| {
            let next = table.rematch(index.free_code(), self.new_id())?;
            Ok(next.map(|next| LiveTable::new(next, &self.tables.shared)))
        })?;
        if let Some(next) = next {
            index.add(&next);
        }
        Ok(())
    }

    /// Moves whoever waits at `own` to the free seat at `host`. Returns whether both still waited.
    pub(super) fn merge(&self, host: &Arc<LiveTable>, own: &Arc<LiveTable>) -> bool {
        let mut index = self.tables.lock();
        let merged = own.hand_over(|table| {
            host.change(|host| table.merge_into(host, self.new_id()))?;
            Ok(Some(host.clone()))
        });
        if merged.is_ok() {
            index.update(host);
        }
        merged.is_ok()
    }

    /// Pairs those whose reach has grown enough, each second while any others still might be.
    pub(super) async fn keep_pairing(self: Arc<Self>) {
        loop {
            self.queued.notified().await;
            let mut hopeful = true;
            while hopeful {
                sleep(Duration::from_secs(1)).await;
                hopeful = self.queue.lock().pair(|host, own| self.merge(host, own));
            }
        }
    }

    pub async fn resume(&self, id: MatchId, viewer: &ViewerInfo) -> Result<TableHandle> {
        let enter = |table: &mut Table, session| table.resume(session, viewer.player.account);
        let resume = |live: &Arc<LiveTable>| TableHandle::new(live, viewer, enter);
        self.reopen(id, resume).await
    }

    /// Ends a match for an account that is going away.
    pub async fn give_up(&self, id: MatchId, account: AccountId) -> Result {
        let give_up = |live: &Arc<LiveTable>| live.change(|table| table.give_up(account));
        self.reopen(id, give_up).await
    }

    /// Ends an unfinished match that nobody will return to.
    pub async fn abandon(&self, id: MatchId) -> Result {
        self.reopen(id, |live| live.change(Table::abandon)).await
    }

    /// The table of an unfinished match that stays in memory by itself.
    pub(super) async fn table_of(&self, id: MatchId) -> Result<Arc<LiveTable>> {
        self.reopen(id, |live| Ok(live.clone())).await
    }

    /// Runs `then` on a match's table, which is set again if the match is only in the store.
    async fn reopen<T>(
        &self,
        id: MatchId,
        then: impl FnOnce(&Arc<LiveTable>) -> Result<T>,
    ) -> Result<T> {
        let _only_one = self.reopening.lock(id).await;
        if let Some(live) = self.tables.lock().of_match(id) {
            return then(live);
        }
        let load = move |db: &Db| {
            let Some(stored) = db.stored(id)?.filter(|stored| !stored.finished) else {
                return Ok(None);
            };
            let mut ratings = BySeat::default();
            for seat in Seat::BOTH {
                if let Some(account) = stored.players[seat].account()
                    && stored.config.kind.is_remote()
                {
                    ratings[seat] = db.rating(account, stored.config.game)?;
                }
            }
            Ok(Some((stored, ratings)))
        };
        let loaded = self.store.read(load).await?;
        let (stored, ratings) = loaded.ok_or(Code::Refused.because(t::MATCH_OVER))?;
        // A long log would hold up a reader.
        let replay =
            tokio::task::spawn_blocking(|| (Play::new(&stored.config, &stored.log), stored));
        let unreadable = |_| Code::Unavailable.because(t::MATCH_UNREADABLE);
        let (play, mut stored) = replay.await.map_err(unreadable)?;
        let mut index = self.tables.lock();
        if index.has(&stored.config.code) {
            stored.config.code = index.free_code();
        }
        let table = Table::reopened(stored, play?, ratings, self.config.clone(), Now::read());
        let live = LiveTable::new(table, &self.tables.shared);
        let result = then(&live);
        live.change(Table::resave);
        index.add(&live);
        result
    }
}
