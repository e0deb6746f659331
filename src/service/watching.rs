//! Choosing what a spectator sees: one table, one player, or the best there is.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::{Rerun, Result, Visitor};
use crate::games::{Choices, Level, Options, Seed, exhibition};
use crate::lobby::{Attendance, Hall, Manner, Summary};
use crate::model::{Account, TableCode, Word};
use crate::store::{Company, Header};
use crate::text::{Code, t};

#[derive(Clone)]
pub enum Channel {
    Table(TableCode),
    /// Follows them from game to game.
    Player(Box<Account>),
    Tv,
}

/// What follows `watch`.
pub enum Watched {
    Channel(Channel),
    Tournament(Arc<Hall>),
}

pub enum Showing {
    Live(Attendance),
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
            return Ok(Watched::Channel(Channel::Table(code)));
        }
        match self.arcade.hall_coded(&code).await {
            Ok(hall) => Ok(Watched::Tournament(hall)),
            Err(_) => self.follow(typed).await.map(Watched::Channel),
        }
    }

    /// The channel of the player of this name.
    pub async fn follow(&self, typed: &str) -> Result<Channel> {
        self.check_member()?;
        let lobby = &self.arcade.lobby;
        let unknown = Code::NotFound.because(t::NO_TABLE_OR_PLAYER.with("name", typed));
        let account = self
            .arcade
            .account_named(typed)
            .await
            .map_err(|_| unknown)?;
        let tables = lobby.tables_of(account.id);
        let private = |table: &Summary| !table.ended && table.header.company == Company::Friends;
        let why = match lobby.online(account.id) {
            _ if tables.iter().any(Summary::is_listed) => None,
            _ if let Some(table) = tables.iter().find(|table| table.is_public()) => {
                self.may_see(&table.header, &table.players).await?;
                None
            }
            _ if tables.iter().any(private) => Some(t::PLAYS_IN_PRIVATE),
            Some(_) if account.id != self.account.id => None,
            _ => Some(t::NOT_PLAYING),
        };
        match why {
            Some(why) => Err(Code::Refused.because(why.with("name", account.name))),
            None => Ok(Channel::Player(Box::new(account))),
        }
    }

    /// The table that a channel would show now.
    pub fn on_air(&self, channel: &Channel) -> Option<TableCode> {
        let lobby = &self.arcade.lobby;
        let table = match channel {
            Channel::Table(code) => return Some(code.clone()),
            Channel::Tv => lobby.overview().borrow().live.first().cloned(),
            Channel::Player(account) => {
                let present = |table: &Summary| {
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
        table.map(|table| table.header.code.clone())
    }

    async fn watch(&self, code: &TableCode, manner: Manner) -> Result<Attendance> {
        let (lobby, visit) = (&self.arcade.lobby, self.visit(manner)?);
        // Each arrival wakes the players.
        drop(self.arcade.requests.turn(self.account.id).await);
        let table = lobby.summary_of(code)?;
        self.may_see(&table.header, &table.players).await?;
        lobby.watch(code, &visit)
    }

    pub async fn tune(&self, channel: &Channel, manner: Manner) -> Result<Showing> {
        self.check_member()?;
        let lobby = &self.arcade.lobby;
        let seat = match self.on_air(channel) {
            Some(code) => Some(self.watch(&code, manner).await),
            None => None,
        };
        Ok(match (seat, channel) {
            (Some(Ok(attendance)), Channel::Table(_)) => Showing::Live(attendance),
            // The overview may still list a table whose players have just left.
            (Some(Ok(attendance)), _) if !attendance.status().deserted => Showing::Live(attendance),
            (Some(Err(refusal)), Channel::Table(_)) => return Err(refusal),
            (_, Channel::Player(account)) if lobby.online(account.id).is_none() => Showing::Ended,
            _ => Showing::Interval,
        })
    }

    /// What TV shows with nobody playing: a recent match or, on a new server, two bots.
    pub async fn filler(&self) -> Result<Rerun> {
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
        let header = Header {
            code: TableCode::typed("TV"),
            game,
            options,
            seed: Seed::secret(),
            company: Company::Computer,
            clock: None,
            occasion: None,
        };
        let play = move || {
            let log = exhibition(game, &header.options, header.seed, [Level::Medium; 2])?;
            Rerun::new(None, header, vec![Level::Medium.word().into(); 2], log)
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
