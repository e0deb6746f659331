//! Choosing what a spectator sees: one table, one player, or the best there is.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::base::Base;
use super::races::Races;
use super::records::Records;
use super::shared_boards::SharedBoards;
use super::tournaments::Tournaments;
use super::{MatchReplay, Member, Result};
use crate::games::{Level, MatchConfig, MatchKind, Occupant, Players, Seed, Start, exhibition};
use crate::lobby::{LiveRace, LiveTournament};
use crate::model::{Account, TableCode, WebPath};
use crate::store::Db;
use crate::table::{InputMode, TableHandle, TableSummary};
use crate::text::{Code, Phrase, t};

#[derive(Clone)]
pub enum WatchTarget {
    Table(TableCode),
    /// Follows them from game to game.
    Player(Box<Account>),
    Tv,
}

impl WatchTarget {
    pub fn path(&self) -> WebPath {
        match self {
            Self::Table(code) => WebPath::of_code(code, false),
            Self::Player(account) => WebPath::Watch(account.name.clone()),
            Self::Tv => WebPath::Tv,
        }
    }
}

/// What follows `watch`.
pub enum Watched {
    Target(WatchTarget),
    Tournament(Arc<LiveTournament>),
    Race(Arc<LiveRace>),
}

pub enum Showing {
    Live(Box<TableHandle>),
    /// Nothing is on, but something may be soon.
    Nothing,
    /// The player has gone.
    Ended,
}

pub struct Watching {
    base: Arc<Base>,
    records: Arc<Records>,
    tournaments: Arc<Tournaments>,
    races: Arc<Races>,
    boards: Arc<SharedBoards>,
}

impl Watching {
    pub(super) fn new(
        base: &Arc<Base>,
        records: &Arc<Records>,
        tournaments: &Arc<Tournaments>,
        races: &Arc<Races>,
        boards: &Arc<SharedBoards>,
    ) -> Self {
        Self {
            base: base.clone(),
            records: records.clone(),
            tournaments: tournaments.clone(),
            races: races.clone(),
            boards: boards.clone(),
        }
    }

    /// Reads a table's code, a race's, a tournament's, or else a player's name.
    pub async fn find(&self, me: Member<'_>, typed: &str) -> Result<Watched> {
        let code = TableCode::typed(typed);
        if self.base.lobby.tables.summary(&code).is_ok() {
            return Ok(Watched::Target(WatchTarget::Table(code)));
        }
        if let Some(live) = self.races.with_code(me, &code).await? {
            return Ok(Watched::Race(live));
        }
        match self.tournaments.with_code(&code).await {
            Ok(live) => self
                .tournaments
                .may_watch(me, &live)
                .await
                .map(|()| Watched::Tournament(live)),
            Err(_) => self.player(me, typed).await.map(Watched::Target),
        }
    }

    /// The player of this name, if they can be followed.
    pub async fn player(&self, me: Member<'_>, name: &str) -> Result<WatchTarget> {
        let lobby = &self.base.lobby;
        let unknown = Code::NotFound.because(t::NO_TABLE_OR_PLAYER.with("name", name));
        let account = self.base.account_named(name).await.or(Err(unknown))?;
        let refuse = |why: Phrase| Err(Code::Refused.because(why.with("name", &account.name)));
        let tables = lobby.tables.of(account.id);
        let private =
            |table: &TableSummary| !table.ended && table.config.kind == MatchKind::Friends;
        let public = tables.iter().filter(|table| table.is_public());
        if let Some(table) = public.min_by_key(|table| !table.is_listed()) {
            self.boards
                .may_see(me, &table.config, &table.players)
                .await?;
        } else if tables.iter().any(private) {
            return refuse(t::PLAYS_IN_PRIVATE);
        } else if account.id == me.id || !lobby.presence.is_online(account.id) {
            return refuse(t::NOT_PLAYING);
        }
        Ok(WatchTarget::Player(Box::new(account)))
    }

    /// The table that a target would show now.
    pub fn table_of(&self, target: &WatchTarget) -> Option<TableCode> {
        let lobby = &self.base.lobby;
        let table = match target {
            WatchTarget::Table(code) => return Some(code.clone()),
            WatchTarget::Tv => lobby.overview.follow().borrow().live.first().cloned(),
            WatchTarget::Player(account) => {
                let mut tables = lobby.tables.of(account.id);
                tables.retain(|table| table.is_public() && table.is_in_play());
                tables.retain(|table| table.is_attended_by(account.id));
                tables.into_iter().max_by_key(|table| table.touched)
            }
        };
        Some(table?.config.code.clone())
    }

    pub async fn table(
        &self,
        me: Member<'_>,
        code: &TableCode,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let lobby = &self.base.lobby;
        // Each arrival wakes the players.
        drop(self.base.turn(me.id).await);
        let table = lobby.tables.summary(code)?;
        self.boards
            .may_see(me, &table.config, &table.players)
            .await?;
        lobby.matchmaker.watch(code, &me.viewer(mode))
    }

    pub async fn show(
        &self,
        me: Member<'_>,
        target: &WatchTarget,
        mode: InputMode,
    ) -> Result<Showing> {
        if let WatchTarget::Table(code) = target {
            return Ok(Showing::Live(Box::new(self.table(me, code, mode).await?)));
        }
        // The overview may still list a table whose players have just left.
        if let Some(code) = self.table_of(target)
            && let Ok(handle) = self.table(me, &code, mode).await
            && !handle.view.status.deserted
        {
            return Ok(Showing::Live(Box::new(handle)));
        }
        let presence = &self.base.lobby.presence;
        Ok(match target {
            WatchTarget::Player(account) if !presence.is_online(account.id) => Showing::Ended,
            _ => Showing::Nothing,
        })
    }

    /// What TV shows with nobody playing: a recent match or, on a new server, two bots.
    pub async fn filler(&self, me: Member<'_>) -> Result<MatchReplay> {
        let recent = self.base.read_for(me.id, Db::worth_replaying).await?;
        let chosen = recent.choose(&mut rand::rng()).copied();
        if let Some(id) = chosen {
            return self.records.replay(me, id).await;
        }
        let nothing = || Code::NotFound.because(t::NOTHING_ON);
        let mut games = self.base.games();
        games.retain(|game| game.levels.contains(&Level::Medium));
        let game = *games.choose(&mut rand::rng()).ok_or_else(nothing)?;
        let config = MatchConfig {
            code: TableCode::typed("TV"),
            game,
            start: Start::new(game, game.usual_options(), Seed::secret()),
            seed_number: None,
            kind: MatchKind::Computer,
            clock: None,
            played_for: None,
        };
        let play = move || {
            let log = exhibition(game, &config.start, [Level::Medium; 2])?;
            let players = Players::from_fn(|_| Occupant::Bot(Level::Medium));
            MatchReplay::new(None, config, players, log)
        };
        let played = self.base.lobby.workers().run_for(Some(me.id), play).await;
        played.flatten().ok_or_else(nothing)
    }
}
