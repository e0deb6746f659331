//! Returning to an unfinished match, whether its table is still set or it is only in the store.

use super::play::Play;
use super::table::{Arrival, Phase, State, Table};
use super::{Lobby, TableHandle, Visit};
use crate::model::{AccountId, MatchId, Reason, now};
use crate::store::{Db, Stored};
use crate::text::{Code, Refusal, t};
use std::sync::Arc;

impl Lobby {
    /// Runs `then` on an unfinished match's table, which is set again if it has left the lobby.
    async fn reopen<T>(
        &self,
        id: MatchId,
        then: impl FnOnce(&Arc<Table>, &mut State) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let over = || Code::Refused.because(t::MATCH_OVER);
        let _only_one = self.reopening.lock(id).await;

        {
            let room = self.room.lock();
            if let Some(table) = room.matches.get(&id) {
                return table.change(|state| {
                    if state.in_play() {
                        then(table, state)
                    } else {
                        Err(over())
                    }
                });
            }
        }
        let load = move |db: &Db| {
            let Some(stored) = db.stored(id)?.filter(|stored| !stored.finished) else {
                return Ok(None);
            };
            let mut ratings = [None; 2];
            for (rating, player) in ratings
                .iter_mut()
                .zip(&stored.players)
                .filter(|_| stored.config.kind.is_remote())
            {
                *rating = player
                    .account
                    .map(|account| db.rating(account, stored.config.game))
                    .transpose()?
                    .flatten();
            }
            Ok(Some((ratings, stored)))
        };
        let (ratings, stored) = self.store.read(load).await?.ok_or_else(over)?;
        // A long log would hold up a reader.
        let replay = move || (Play::replayed(&stored.config, &stored.log), stored);
        let (play, stored) = tokio::task::spawn_blocking(replay)
            .await
            .map_err(|_| Code::Unavailable.because(t::MATCH_UNREADABLE))?;
        let Stored {
            mut config,
            players,
            started,
            millis,
            log,
            ..
        } = stored;
        let mut room = self.room.lock();
        if room.tables.contains_key(&config.code) {
            config.code = room.free_code();
        }
        // Against the clock, time away counts: the board could be solved on paper meanwhile.
        let millis = if config.game.is_timed() {
            millis.max((now() - started).max(0) as u64)
        } else {
            millis
        };
        let table = Table::new(&self.hub, config, None, play?, players, Phase::Begun(id));
        let result = table.change(|state| {
            (state.started, state.ratings, state.ledger.log) = (started, ratings, log.len());
            state.epoch.0 = millis.max(state.play.latest);
            then(&table, state)
        });
        room.add(&table);
        result
    }

    pub async fn resume(&self, id: MatchId, visit: &Visit) -> Result<TableHandle, Refusal> {
        self.reopen(id, |table, state| {
            let role = visit
                .player
                .account
                .and_then(|account| table.role_for(state, account));
            Ok(TableHandle::new(
                table,
                state,
                visit,
                role.ok_or(Code::Refused.because(t::NOTHING_TO_RESUME))?,
                Arrival::Return,
            ))
        })
        .await
    }

    /// Ends a match for an account that is going away. Against a person, it resigns.
    pub async fn give_up(&self, id: MatchId, account: AccountId) -> Result<(), Refusal> {
        self.reopen(id, |table, state| {
            let seat = state.seats_of(account).next();
            match seat {
                Some(seat) if table.config.kind.is_remote() => {
                    state
                        .play
                        .forfeit(state.millis(), seat, Reason::Resigned, false)
                }
                _ => table.abandon(state),
            }
        })
        .await
    }

    /// Ends an unfinished match that nobody will return to.
    pub async fn abandon(&self, id: MatchId) -> Result<(), Refusal> {
        self.reopen(id, |table, state| table.abandon(state)).await
    }
}
