//! The boards that everyone gets alike, in daily puzzles, contests and races: who has tried which, and who
//! may see one played.

use std::sync::Arc;

use serde::Serialize;
use tokio::sync::OwnedMutexGuard;

use super::base::Base;
use super::classes::Classes;
use super::{Member, Result, Staff};
use crate::games::{Listing, MatchConfig, Occupant, Players};
use crate::model::{AccountId, PlayedFor, RaceId, TournamentId};
use crate::store::Db;
use crate::table::TableSummary;
use crate::tasks::KeyedLock;
use crate::text::{Code, t};

#[derive(Clone, Copy, PartialEq, Serialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    New,
    Unfinished,
    Finished,
}

pub struct SharedBoards {
    base: Arc<Base>,
    classes: Arc<Classes>,
    dealing: KeyedLock<AccountId>,
}

impl SharedBoards {
    pub fn new(base: &Arc<Base>, classes: &Arc<Classes>) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            dealing: KeyedLock::default(),
        })
    }

    /// Held from looking at a player's tries until the next begins, so that no board gets two.
    pub async fn deal_to(&self, me: Member<'_>) -> OwnedMutexGuard<()> {
        self.dealing.lock(me.id).await
    }

    pub async fn progress(
        &self,
        me: Member<'_>,
        game: &'static Listing,
        board: PlayedFor,
    ) -> Result<Progress> {
        // A match without a table is wholly in the store, so the tables are read first.
        let id = me.id;
        let mut tables = self.base.lobby.tables.of(id);
        tables.retain(|table| table.config.game == game && table.config.played_for == Some(board));
        let live = tables.iter().map(|table| table.ended).max();
        let stored = move |db: &Db| db.try_finished(id, game, board);
        Ok(match live.max(self.base.read_for(id, stored).await?) {
            None => Progress::New,
            Some(false) => Progress::Unfinished,
            Some(true) => Progress::Finished,
        })
    }

    /// The first of a contest's boards that the player has not been dealt.
    pub async fn next_in(&self, me: Member<'_>, contest: TournamentId) -> Result<u32> {
        let id = me.id;
        let board = |table: &TableSummary| match table.config.played_for {
            Some(PlayedFor::Contest(id, board)) if id == contest => Some(board),
            _ => None,
        };
        let live = self.base.lobby.tables.of(id).iter().filter_map(board).max();
        let stored = self.base.read_for(id, move |db| db.last_board(id, contest));
        Ok(live.max(stored.await?).map_or(0, |last| last + 1))
    }

    /// A private match is only ever for its players and their staff.
    ///
    /// Seeing a shared board played would give it away. So it is shown to those who have finished
    /// it, to its player's teachers and admins, and to all once its day or contest is over; but
    /// never to someone in the middle of their own try.
    pub async fn may_see(&self, me: Member<'_>, config: &MatchConfig, players: &Players) -> Result {
        if config.is_private()
            && players.seat_of(me.id).is_none()
            && !self.oversees(me, config, players).await?
        {
            return Err(Code::Refused.because(t::MATCH_IS_THEIR_OWN));
        }
        let Some(board) = config.played_for.filter(|board| board.shares_board()) else {
            return Ok(());
        };
        if let PlayedFor::Race(id) = board {
            return self.may_see_race(me, id, config, players).await;
        }
        match self.progress(me, config.game, board).await? {
            Progress::Finished => Ok(()),
            Progress::New if self.is_over(me, board).await? => Ok(()),
            Progress::New if self.oversees(me, config, players).await? => Ok(()),
            _ => Err(Code::Refused.because(t::FINISH_IT_FIRST)),
        }
    }

    /// Until a race is over, a racer's board is for them and for their staff who are not racing.
    async fn may_see_race(
        &self,
        me: Member<'_>,
        id: RaceId,
        config: &MatchConfig,
        players: &Players,
    ) -> Result {
        let open = self.base.lobby.races.open_ones();
        let Some(race) = open
            .iter()
            .find(|live| live.config.id == id)
            .map(|live| live.race())
        else {
            return Ok(());
        };
        let is_racing = race
            .racers()
            .iter()
            .any(|racer| racer.player.account == me.id && !racer.done);
        if players.seat_of(me.id).is_some()
            || (!is_racing && self.oversees(me, config, players).await?)
        {
            return Ok(());
        }
        Err(Code::Refused.because(t::HIDDEN_UNTIL_RACE_ENDS))
    }

    async fn is_over(&self, me: Member<'_>, board: PlayedFor) -> Result<bool> {
        match board {
            PlayedFor::Daily(day) => Ok(day < self.base.today()),
            PlayedFor::Race(_) | PlayedFor::Homework(_) => Ok(false),
            PlayedFor::Arena(id) | PlayedFor::Contest(id, _) => {
                let found = self.base.read_for(me.id, move |db| db.tournament(id));
                Ok(found.await?.is_none_or(|found| !found.is_running()))
            }
        }
    }

    /// Whether someone is the teacher of one of the players, or an admin.
    async fn oversees(
        &self,
        me: Member<'_>,
        config: &MatchConfig,
        players: &Players,
    ) -> Result<bool> {
        let Some(staff) = Staff::if_any(&self.base, &me).await else {
            return Ok(false);
        };
        // A pupil's other class has decks of its own.
        let owner = config.start.options.deck_class();
        if self.classes.get(owner).is_some() && !staff.manages(owner) {
            return Ok(false);
        }
        for id in players.0.iter().filter_map(Occupant::account) {
            let player = self.base.read_for(me.id, move |db| db.account(id)).await?;
            if player.is_some_and(|player| staff.oversees(&player)) {
                return Ok(true);
            }
        }
        Ok(staff.manages(None))
    }
}
