//! Starting, joining and resuming matches.

use std::cmp::Reverse;

use super::{Result, Visitor, words};
use crate::games::{Listing, Options};
use crate::lobby::{InputMode, Rival, Setup, TableHandle, TableSummary};
use crate::model::{MatchId, Name, NameError, Player, SECRET_LENGTH, TableCode, now};
use crate::store::{MatchConfig, MatchKind, Rating, Recap};
use crate::text::{Code, Msg, t};

/// A match that can be resumed, whether it is at a table or only in the store.
#[derive(Clone)]
pub struct Unfinished {
    pub id: MatchId,
    pub config: MatchConfig,
    pub players: Vec<Player>,
    pub score: i64,
    pub moved: bool,
    /// One of the player's sessions seems to be at it.
    pub attended: bool,
    live: bool,
    touched: i64,
}

impl Unfinished {
    fn stored(recap: Recap) -> Self {
        Self {
            id: recap.id,
            score: recap.seats.first().map_or(0, |seat| seat.score),
            moved: recap.seats.iter().any(|seat| seat.moves > 0),
            players: recap.seats.into_iter().map(|seat| seat.player).collect(),
            config: recap.config,
            attended: false,
            live: false,
            touched: recap.touched,
        }
    }

    /// Whether a rival may be waiting for this player to come back.
    pub fn is_urgent(&self) -> bool {
        self.config.kind.is_remote() && (self.live || now() - self.touched < 600_000)
    }

    /// The game, and its score or its players.
    pub fn words(&self) -> Msg {
        let game = self.config.game;
        let detail = match game.score {
            _ if let [first, second] = &self.players[..] => {
                let [first, second] = [first, second].map(|player| words::called(&player.name));
                t::VERSUS.with("first", first).with("second", second)
            }
            Some(score) => score.with("n", self.score),
            None => return words::heading(&self.config),
        };
        Msg::joined(words::heading(&self.config), detail)
    }
}

impl Visitor {
    /// Waits, if this account is starting matches faster than a person could.
    pub(super) async fn pace_new_match(&self) {
        drop(self.arcade.new_matches.turn(self.account.id).await);
    }

    /// Checks that the player may begin one more match with a person, and returns their rating.
    pub(super) async fn rating_for_new_match(
        &self,
        game: &'static Listing,
    ) -> Result<Option<Rating>> {
        let open = self
            .unfinished()
            .await?
            .iter()
            .filter(|game| game.config.kind.is_remote())
            .count();
        if open >= self.arcade.config.limits.unfinished_matches.count() {
            return Err(Code::Refused.because(t::TOO_MANY_UNFINISHED));
        }
        let id = self.account.id;
        if self.account.guest {
            return Ok(None);
        }
        Ok(Some(
            self.arcade
                .store
                .read(move |db| db.rating(id, game))
                .await?
                .unwrap_or_default(),
        ))
    }

    /// A match with a person may be finished even after its game is put away for the lesson.
    pub fn may_go_on(&self, config: &MatchConfig) -> Result<()> {
        if config.kind.is_remote() {
            self.arcade.check_on(config.game)
        } else {
            self.may_play(config.game)
        }
    }

    /// Latest first.
    pub async fn unfinished(&self) -> Result<Vec<Unfinished>> {
        // A match without a table is wholly in the store, so the tables are read first.
        let (me, tables) = (
            self.account.id,
            self.arcade.lobby.tables_of(self.account.id),
        );
        let stored = self.arcade.store.read(move |db| db.unfinished(me)).await?;
        let parked = stored
            .into_iter()
            .filter(|recap| tables.iter().all(|table| table.id != Some(recap.id)));
        let live = tables
            .iter()
            .filter(|table| !table.ended)
            .filter_map(|table| {
                let mine =
                    |(player, attended): (&Player, bool)| player.account == Some(me) && attended;
                Some(Unfinished {
                    id: table.id?,
                    config: MatchConfig::clone(&table.config),
                    players: table.players.clone(),
                    score: table.scores[0],
                    moved: table.moved,
                    attended: table.players.iter().zip(table.attended).any(mine),
                    live: true,
                    touched: table.touched,
                })
            });
        let mut all: Vec<_> = live.chain(parked.map(Unfinished::stored)).collect();
        all.retain(|unfinished| self.may_go_on(&unfinished.config).is_ok());
        all.sort_by_key(|unfinished| Reverse((unfinished.touched, unfinished.id)));
        Ok(all)
    }

    /// The unfinished matches that starting this one would end. Those against the computer or at
    /// one keyboard are limited like solo ones, unless a session is at them.
    pub async fn in_the_way(
        &self,
        game: &Listing,
        options: &Options,
        kind: MatchKind,
    ) -> Result<Vec<Unfinished>> {
        if kind.is_remote() {
            return Ok(Vec::new());
        }
        let alike = |old: &Unfinished| {
            let same = old.config.game == game
                && old.config.kind == kind
                && old.config.played_for.is_none();
            same && game.variant(&old.config.start.options) == game.variant(options)
                && (game.is_solo() || !old.attended)
        };
        let kept = self.arcade.config.limits.unfinished_per_variant.count() - 1;
        Ok(self
            .unfinished()
            .await?
            .into_iter()
            .filter(alike)
            .skip(kept)
            .collect())
    }

    async fn end(&self, matches: Vec<Unfinished>) {
        for old in matches {
            // It fails only if the match has just ended by itself, or cannot be read.
            let _ = self.arcade.lobby.abandon(old.id).await;
        }
    }

    fn check_sides(&self, names: &[Name; 2]) -> Result<()> {
        let blocked = |name: &Name| {
            name.as_str() != self.account.name
                && name.contains_any(&self.arcade.config.blocked_words)
        };
        if names.iter().any(blocked) {
            return Err(NameError::Reserved.into());
        }
        Ok(())
    }

    async fn challenged(&self, name: &str) -> Result<Player> {
        let account = self.arcade.account_named(name).await?;
        let mine = |table: &TableSummary| {
            table.id.is_none() && !table.ended && table.players[0].account == Some(self.account.id)
        };
        let why = match self.arcade.lobby.online(account.id) {
            _ if account.id == self.account.id => t::CHALLENGE_SELF,
            None => t::NOT_ONLINE,
            Some(rival) if rival.prefs.no_challenges || self.account.muted => {
                t::TAKES_NO_CHALLENGES
            }
            Some(_) if self.arcade.lobby.tables_of(account.id).iter().any(mine) => {
                t::ALREADY_CHALLENGED
            }
            Some(rival) => return Ok(rival.player()),
        };
        Err(Code::Refused.because(why.with("name", account.name)))
    }

    pub async fn play(&self, setup: &Setup, input_mode: InputMode) -> Result<TableHandle> {
        let (visit, kind, mut setup) = (self.visit(input_mode)?, setup.rival.kind(), setup.clone());
        self.pace_new_match().await;
        self.may_play(setup.game)?;
        if setup.rival == Rival::Local {
            let second = t::SECOND_SIDE.text(self.lang());
            let usual = [Name::of_side(&self.account.name)?, Name::of_side(&second)?];
            self.check_sides(setup.names.get_or_insert(usual))?;
        }
        let invited = match &setup.rival {
            Rival::Named(name) => Some(self.challenged(name).await?),
            _ => None,
        };
        let rating = if kind.is_remote() {
            self.rating_for_new_match(setup.game).await?
        } else {
            None
        };
        let old = self.in_the_way(setup.game, &setup.options, kind).await?;
        let handle = self.arcade.lobby.start(&setup, &visit, rating, invited)?;
        self.end(old).await;
        Ok(handle)
    }

    pub async fn join(&self, code: &TableCode, input_mode: InputMode) -> Result<TableHandle> {
        let visit = self.visit(input_mode)?;
        // One's own seat is taken back, even at a table that has left the lobby.
        if let Some(own) = self
            .unfinished()
            .await?
            .iter()
            .find(|game| game.config.code == *code)
        {
            return self.resume_match(own.id, input_mode).await;
        }
        self.pace_new_match().await;
        let game = self.arcade.lobby.summary_of(code)?.config.game;
        self.may_play(game)?;
        let rating = self.rating_for_new_match(game).await?;
        self.arcade.lobby.join(code, &visit, rating)
    }

    pub fn decline(&self, code: &TableCode) -> Result<()> {
        self.arcade.lobby.decline(code, &self.account.player())
    }

    /// The challenges that wait for this player's answer.
    pub fn challenges(&self) -> Vec<TableSummary> {
        let mut tables = self.arcade.lobby.tables_of(self.account.id);
        tables.retain(|table| {
            table.id.is_none()
                && !table.ended
                && table
                    .invited
                    .as_ref()
                    .is_some_and(|player| player.account == Some(self.account.id))
        });
        tables
    }

    pub async fn resume_match(&self, id: MatchId, input_mode: InputMode) -> Result<TableHandle> {
        let visit = self.visit(input_mode)?;
        let found = self
            .unfinished()
            .await?
            .into_iter()
            .find(|unfinished| unfinished.id == id);
        if let Some(id) = found
            .ok_or(Code::NotFound.because(t::NOTHING_TO_RESUME))?
            .config
            .tournament()
        {
            self.may_enter(
                &self.arcade.hall(id).await?.bulletin().tournament,
                input_mode,
            )?;
        }
        let _turn = self.arcade.requests.turn(self.account.id).await;
        self.arcade.lobby.resume(id, &visit).await
    }

    /// Returns to the latest unfinished match, or the one at a table. A guest's secret code
    /// first makes this session that guest again.
    pub async fn resume(
        &mut self,
        mut code: Option<TableCode>,
        input_mode: InputMode,
    ) -> Result<TableHandle> {
        self.check_member()?;
        if let Some(guest_code) = code.take_if(|code| code.as_str().len() == SECRET_LENGTH) {
            self.redeem(guest_code.as_str()).await?;
        }
        let wanted = |unfinished: &Unfinished| {
            code.as_ref()
                .is_none_or(|code| *code == unfinished.config.code)
        };
        let found = self.unfinished().await?.into_iter().find(wanted);
        self.resume_match(
            found
                .ok_or(Code::NotFound.because(t::NOTHING_TO_RESUME))?
                .id,
            input_mode,
        )
        .await
    }

    /// Plays again, or asks the rival for a rematch.
    pub async fn again(&self, handle: &TableHandle) -> Result<()> {
        let config = handle.config();
        self.pace_new_match().await;
        self.may_play(config.game)?;
        let old = self
            .in_the_way(config.game, &config.start.options, config.kind)
            .await?;
        self.arcade.lobby.again(handle)?;
        self.end(old).await;
        Ok(())
    }

    /// What a guest who leaves a game behind needs in order to come back to it.
    pub async fn way_back(&self) -> Option<Msg> {
        let guest_code = self.account.guest_code.as_ref()?;
        self.unfinished()
            .await
            .ok()?
            .iter()
            .find(|game| game.moved)?;
        Some(t::WAY_BACK.with(
            "line",
            format!("{} resume {guest_code}", self.arcade.address.ssh("-t ", "")),
        ))
    }

    pub fn rename_sides(&self, handle: &TableHandle, typed: &str) -> Result<()> {
        let names = Setup::parse_names(typed)?;
        self.check_sides(&names)?;
        handle.rename(names)
    }

    pub fn say(&self, handle: &TableHandle, phrase: usize) -> Result<()> {
        // The lobby hears of a change before this session does.
        if self
            .arcade
            .lobby
            .online(self.account.id)
            .is_some_and(|account| account.muted)
        {
            return Err(Code::Refused.because(t::YOU_ARE_MUTED));
        }
        handle.say(&self.account.name, phrase)
    }
}
