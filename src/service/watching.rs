//! Choosing what a spectator sees: one table, one player, or the best there is.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::{MatchReplay, Result, Visitor};
use crate::games::{Choices, Level, Options, Seed, exhibition};
use crate::lobby::{InputMode, LiveTournament, TableHandle, TableSummary};
use crate::model::{Account, TableCode, Word};
use crate::store::{MatchConfig, MatchKind};
use crate::text::{Code, t};

#[derive(Clone)]
pub enum WatchTarget {
    Table(TableCode),
    /// Follows them from game to game.
    Player(Box<Account>),
    Tv,
}

/// What follows `watch`.
pub enum Watched {
    WatchTarget(WatchTarget),
    Tournament(Arc<LiveTournament>),
}

pub enum Showing {
    Live(TableHandle),
    /// Nothing is on, but something may be soon.
    Interval,
    Ended,
}

impl Visitor {
    /// Reads a table's code, a tournament's, or else a player's name.
    pub async fn watched(&self, typed: &str) -> Result<Watched> {
        self.check_member()?;
        let code = TableCode::typed(typed);
        if self.arcade.lobby.summary_of(&code).is_ok() {
            return Ok(Watched::WatchTarget(WatchTarget::Table(code)));
        }
        match self.arcade.hall_coded(&code).await {
            Ok(hall) => Ok(Watched::Tournament(hall)),
            Err(_) => self.follow(typed).await.map(Watched::WatchTarget),
        }
    }

    /// The channel of the player of this name.
    pub async fn follow(&self, typed: &str) -> Result<WatchTarget> {
        self.check_member()?;
        let lobby = &self.arcade.lobby;
        let unknown = Code::NotFound.because(t::NO_TABLE_OR_PLAYER.with("name", typed));
        let account = self
            .arcade
            .account_named(typed)
            .await
            .map_err(|_| unknown)?;
        let tables = lobby.tables_of(account.id);
        let private =
            |table: &TableSummary| !table.ended && table.config.kind == MatchKind::Friends;
        let why = match lobby.online(account.id) {
            _ if tables.iter().any(TableSummary::is_listed) => None,
            _ if let Some(table) = tables.iter().find(|table| table.is_public()) => {
                self.may_see(&table.config, &table.players).await?;
                None
            }
            _ if tables.iter().any(private) => Some(t::PLAYS_IN_PRIVATE),
            Some(_) if account.id != self.account.id => None,
            _ => Some(t::NOT_PLAYING),
        };
        match why {
            Some(why) => Err(Code::Refused.because(why.with("name", account.name))),
            None => Ok(WatchTarget::Player(Box::new(account))),
        }
    }

    /// The table that a channel would show now.
    pub fn on_air(&self, channel: &WatchTarget) -> Option<TableCode> {
        let lobby = &self.arcade.lobby;
        let table = match channel {
            WatchTarget::Table(code) => return Some(code.clone()),
            WatchTarget::Tv => lobby.overview().borrow().live.first().cloned(),
            WatchTarget::Player(account) => {
                let present = |table: &TableSummary| {
                    table
                        .players
                        .iter()
                        .zip(table.attended)
                        .any(|(player, here)| here && player.account == Some(account.id))
                };
                let tables = lobby.tables_of(account.id).into_iter();
                tables
                    .filter(|table| table.is_public() && table.id.is_some() && present(table))
                    .max_by_key(|table| table.touched)
            }
        };
        table.map(|table| table.config.code.clone())
    }

    async fn watch(&self, code: &TableCode, input_mode: InputMode) -> Result<TableHandle> {
        let (lobby, visit) = (&self.arcade.lobby, self.visit(input_mode)?);
        // Each arrival wakes the players.
        drop(self.arcade.requests.turn(self.account.id).await);
        let table = lobby.summary_of(code)?;
        self.may_see(&table.config, &table.players).await?;
        lobby.watch(code, &visit)
    }

    pub async fn tune(&self, channel: &WatchTarget, input_mode: InputMode) -> Result<Showing> {
        self.check_member()?;
        let lobby = &self.arcade.lobby;
        let seat = match self.on_air(channel) {
            Some(code) => Some(self.watch(&code, input_mode).await),
            None => None,
        };
        Ok(match (seat, channel) {
            (Some(Ok(handle)), WatchTarget::Table(_)) => Showing::Live(handle),
            // The overview may still list a table whose players have just left.
            (Some(Ok(handle)), _) if !handle.status().deserted => Showing::Live(handle),
            (Some(Err(refusal)), WatchTarget::Table(_)) => return Err(refusal),
            (_, WatchTarget::Player(account)) if lobby.online(account.id).is_none() => {
                Showing::Ended
            }
            _ => Showing::Interval,
        })
    }

    /// What TV shows with nobody playing: a recent match or, on a new server, two bots.
    pub async fn filler(&self) -> Result<MatchReplay> {
        self.check_member()?;
        let recent = self.report(|db| db.worth_replaying()).await?;
        let chosen = recent.choose(&mut rand::rng()).copied();
        if let Some(id) = chosen {
            return self.replay(id).await;
        }
        let nothing = || Code::NotFound.because(t::NOTHING_ON);
        let games: Vec<_> = self
            .arcade
            .games()
            .into_iter()
            .filter(|game| game.levels.contains(&Level::Medium))
            .collect();
        let game = *games.choose(&mut rand::rng()).ok_or_else(nothing)?;
        let options = Options::resolve(game.options, &Choices::new())?;
        let config = MatchConfig {
            code: TableCode::typed("TV"),
            game,
            start: crate::games::Start::new(game, options, Seed::secret()),
            kind: MatchKind::Computer,
            clock: None,
            played_for: None,
        };
        let play = move || {
            let log = exhibition(game, &config.start, [Level::Medium; 2])?;
            MatchReplay::new(None, config, vec![Level::Medium.word().into(); 2], log)
        };
        self.arcade
            .lobby
            .workers()
            .run_for(Some(self.account.id), play)
            .await
            .flatten()
            .ok_or_else(nothing)
    }
}
