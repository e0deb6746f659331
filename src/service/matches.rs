//! Starting, joining and resuming matches, and what may be done at a table.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::base::Base;
use super::classes::Classes;
use super::decks::Decks;
use super::{Member, Result};
use crate::games::{Level, Listing, MatchConfig, MatchKind, Options, Players};
use crate::lobby::{Rival, Setup};
use crate::model::{
    AccountId, BySeat, HomeworkId, MatchId, Name, NameError, Player, Seat, TableCode, WallTime,
    WebPath, now,
};
use crate::store::{Rating, Recap, Tournament};
use crate::table::{Action, InputMode, TableHandle, TableSummary};
use crate::tasks::{Pacer, uncancellable};
use crate::text::{Code, Msg, t};

/// A match that can be resumed, whether it is at a table or only in the store.
#[derive(Clone)]
pub struct Unfinished {
    pub id: MatchId,
    pub config: Arc<MatchConfig>,
    pub has_moves: bool,
    /// One of the player's sessions seems to be at it.
    pub attended: bool,
    players: Players,
    score: i64,
    live: bool,
    touched: WallTime,
}

impl Unfinished {
    fn stored(recap: Recap) -> Self {
        Self {
            id: recap.id,
            has_moves: recap.seats.iter().any(|seat| seat.moves > 0),
            attended: false,
            players: recap.players(),
            score: recap.seats.first().map_or(0, |seat| seat.score),
            live: false,
            touched: recap.touched,
            config: Arc::new(recap.config),
        }
    }

    fn at_table(table: TableSummary, me: AccountId) -> Option<Self> {
        Some(Self {
            id: table.id?,
            has_moves: table.has_moves,
            attended: table.is_attended_by(me),
            players: Players::clone(&table.players),
            score: table.scores[Seat::First],
            live: true,
            touched: table.touched,
            config: table.config,
        })
    }

    /// Whether a rival may be waiting for this player to come back.
    pub fn is_urgent(&self) -> bool {
        let recent = now().since(self.touched) < Duration::from_mins(10);
        self.config.kind.is_remote() && (self.live || recent)
    }

    /// The game, and its score or its players.
    pub fn words(&self) -> Msg {
        let [first, second] = &self.players.0;
        let detail = match self.config.game.score {
            _ if !self.config.game.is_solo() => t::VERSUS
                .with("first", first.label())
                .with("second", second.label()),
            Some(score) => score.with("n", self.score),
            None => return self.config.heading(),
        };
        Msg::joined(self.config.heading(), detail)
    }
}

/// What follows from an action, besides the table's events.
pub enum Acted {
    Nothing,
    /// No event tells of it.
    Done,
    /// The player wants this match instead.
    Start(Box<Setup>),
    /// They want another try at this homework.
    TryAgain(HomeworkId),
}

pub struct Matches {
    base: Arc<Base>,
    classes: Arc<Classes>,
    decks: Arc<Decks>,
    /// Slows an account that starts matches faster than a person could.
    new_matches: Pacer<AccountId>,
}

impl Matches {
    pub(super) fn new(base: &Arc<Base>, classes: &Arc<Classes>, decks: &Arc<Decks>) -> Arc<Self> {
        let limits = &base.config.limits;
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            decks: decks.clone(),
            new_matches: Pacer::new(limits.matches_per_second.with_burst(limits.match_burst)),
        })
    }

    pub(super) async fn pace(&self, me: Member<'_>) {
        drop(self.new_matches.turn(me.id).await);
    }

    /// Checks that the player may begin one more match with a person, and returns their rating.
    pub(super) async fn rating_for_new_match(
        &self,
        me: Member<'_>,
        game: &'static Listing,
    ) -> Result<Option<Rating>> {
        let mut open = self.unfinished(me).await?;
        open.retain(|old| old.config.kind.is_remote());
        if open.len() >= self.base.config.limits.unfinished_matches.count() {
            return Err(Code::Refused.because(t::TOO_MANY_UNFINISHED));
        }
        if me.guest {
            return Ok(None);
        }
        let id = me.id;
        let rating = self.base.read(move |db| db.rating(id, game)).await?;
        Ok(Some(rating.unwrap_or_default()))
    }

    /// Latest first.
    pub async fn unfinished(&self, me: Member<'_>) -> Result<Vec<Unfinished>> {
        // A match without a table is wholly in the store, so the tables are read first.
        let id = me.id;
        let tables = self.base.lobby.tables.of(id);
        let mut stored = self.base.read(move |db| db.unfinished(id)).await?;
        stored.retain(|recap| tables.iter().all(|table| table.id != Some(recap.id)));
        let live = tables.into_iter().filter(TableSummary::is_in_play);
        let mut all: Vec<_> = stored.into_iter().map(Unfinished::stored).collect();
        all.extend(live.filter_map(|table| Unfinished::at_table(table, id)));
        all.retain(|old| self.classes.may_go_on(&me, &old.config).is_ok());
        all.sort_by_key(|old| Reverse((old.touched, old.id)));
        Ok(all)
    }

    /// The latest unfinished match whose config is `wanted`.
    pub(super) async fn find_unfinished(
        &self,
        me: Member<'_>,
        wanted: impl Fn(&MatchConfig) -> bool,
    ) -> Result<Option<MatchId>> {
        let all = self.unfinished(me).await?;
        Ok(all.iter().find(|old| wanted(&old.config)).map(|old| old.id))
    }

    /// The unfinished matches that starting this one would end.
    pub async fn in_the_way(&self, me: Member<'_>, setup: &Setup) -> Result<Vec<Unfinished>> {
        self.too_many_like(me, setup.game, &setup.options, setup.rival.kind())
            .await
    }

    /// Those against the computer or at one keyboard are limited like solo ones, unless a session
    /// is at them.
    async fn too_many_like(
        &self,
        me: Member<'_>,
        game: &Listing,
        options: &Options,
        kind: MatchKind,
    ) -> Result<Vec<Unfinished>> {
        if kind.is_remote() {
            return Ok(Vec::new());
        }
        let alike = |old: &Unfinished| {
            let config = &old.config;
            let same = config.game == game && config.kind == kind && config.played_for.is_none();
            same && game.variant(&config.start.options) == game.variant(options)
                && (game.is_solo() || !old.attended)
        };
        let kept = self.base.config.limits.unfinished_per_variant.count() - 1;
        let all = self.unfinished(me).await?;
        Ok(all.into_iter().filter(alike).skip(kept).collect())
    }

    async fn end(&self, matches: Vec<Unfinished>) {
        if matches.is_empty() {
            return;
        }
        let matchmaker = self.base.lobby.matchmaker.clone();
        let end_all = async move {
            for old in matches {
                // It fails only if the match has just ended by itself, or cannot be read.
                let _ = matchmaker.abandon(old.id).await;
            }
        };
        uncancellable(end_all).await;
    }

    fn check_sides(&self, me: Member, names: &BySeat<Name>) -> Result {
        let words = &self.base.config.blocked_words;
        let is_blocked = |name: &Name| name.as_str() != me.name && name.contains_any(words);
        if names.0.iter().any(is_blocked) {
            return Err(NameError::Reserved.into());
        }
        Ok(())
    }

    async fn challenged(&self, me: Member<'_>, name: &str, options: &Options) -> Result<Player> {
        let lobby = &self.base.lobby;
        let account = self.base.account_named(name).await?;
        self.decks.may_use(&account, options).await?;
        let mine = |table: &TableSummary| {
            table.is_waiting() && table.players[Seat::First].account() == Some(me.id)
        };
        let why = match lobby.presence.account(account.id) {
            _ if account.id == me.id => t::CHALLENGE_SELF,
            None => t::NOT_ONLINE,
            _ if lobby.pauses.of_pupil(me.id).is_some() => t::TABLE_IS_PAUSED,
            Some(rival) if rival.prefs.no_challenges || me.muted => t::TAKES_NO_CHALLENGES,
            Some(_) if lobby.tables.of(account.id).iter().any(mine) => t::ALREADY_CHALLENGED,
            Some(rival) => return Ok(rival.player()),
        };
        Err(Code::Refused.because(why.with("name", account.name)))
    }

    pub async fn play(
        &self,
        me: Member<'_>,
        setup: &Setup,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let mut setup = setup.clone();
        self.pace(me).await;
        self.classes.may_play(&me, setup.game)?;
        setup.options = self.decks.bring(me, &setup.options).await?;
        self.classes.check_deck_is_free(&me, &setup.options)?;
        if setup.rival == Rival::Local {
            if me.muted {
                setup.names = None;
            }
            let second = t::SECOND_SIDE.text(me.lang);
            let usual = BySeat([Name::of_side(&me.name)?, Name::of_side(&second)?]);
            self.check_sides(me, setup.names.get_or_insert(usual))?;
        }
        let invited = match &setup.rival {
            Rival::Named(name) => Some(self.challenged(me, name, &setup.options).await?),
            _ => None,
        };
        let mut rating = None;
        if setup.rival.kind().is_remote() {
            rating = self.rating_for_new_match(me, setup.game).await?;
        }
        let old = self.in_the_way(me, &setup).await?;
        let matchmaker = &self.base.lobby.matchmaker;
        let handle = matchmaker.start(&setup, &me.viewer(mode), rating, invited)?;
        self.end(old).await;
        Ok(handle)
    }

    pub async fn join(
        &self,
        me: Member<'_>,
        code: &TableCode,
        mode: InputMode,
    ) -> Result<TableHandle> {
        // One's own seat is taken back, even at a table that has left the lobby.
        let has_code = |config: &MatchConfig| config.code == *code;
        if let Some(own) = self.find_unfinished(me, has_code).await? {
            return self.resume(me, own, mode).await;
        }
        self.pace(me).await;
        let lobby = &self.base.lobby;
        let config = lobby.tables.summary(code)?.config;
        let game = config.game;
        self.decks.may_use(&me, &config.start.options).await?;
        self.classes.may_play(&me, game)?;
        let rating = self.rating_for_new_match(me, game).await?;
        lobby.matchmaker.join(code, &me.viewer(mode), rating)
    }

    pub fn decline(&self, me: Member, code: &TableCode) -> Result {
        self.base.lobby.matchmaker.decline(code, &me.player())
    }

    /// The challenges that wait for this player's answer.
    pub fn challenges(&self, me: Member) -> Vec<TableSummary> {
        let is_me = |player: &Player| player.account == me.id;
        let mut tables = self.base.lobby.tables.of(me.id);
        tables.retain(|table| table.is_waiting() && table.invited.as_ref().is_some_and(is_me));
        tables
    }

    pub async fn resume(
        &self,
        me: Member<'_>,
        id: MatchId,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let lobby = &self.base.lobby;
        let all = self.unfinished(me).await?;
        let found = all.iter().find(|old| old.id == id);
        let found = found.ok_or(Code::NotFound.because(t::NOTHING_TO_RESUME))?;
        if found.config.race().is_some() {
            return Err(Code::Refused.because(t::RESUME_IN_RACE));
        }
        if let Some(id) = found.config.tournament() {
            let live = lobby.tournaments.get(id).await?;
            let live = live.ok_or(Code::NotFound.because(t::TOURNAMENT_OVER))?;
            self.may_play_in(me, &live.view().tournament, mode)?;
        }
        let _turn = self.base.turn(me.id).await;
        lobby.matchmaker.resume(id, &me.viewer(mode)).await
    }

    /// Returns to the latest unfinished match, or the one at a table.
    pub async fn resume_latest(
        &self,
        me: Member<'_>,
        code: Option<TableCode>,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let wanted = |config: &MatchConfig| code.as_ref().is_none_or(|code| *code == config.code);
        let found = self.find_unfinished(me, wanted).await?;
        let id = found.ok_or(Code::NotFound.because(t::NOTHING_TO_RESUME))?;
        self.resume(me, id, mode).await
    }

    pub(super) fn may_play_in(
        &self,
        me: Member,
        tournament: &Tournament,
        mode: InputMode,
    ) -> Result {
        if tournament.needs_account() {
            me.check_lasting()?;
        }
        let why = match (tournament.programs, mode == InputMode::Json) {
            _ if !me.is_among(tournament.class) => t::FOR_ANOTHER_CLASS,
            (true, false) => t::FOR_PROGRAMS,
            (false, true) => t::FOR_PEOPLE,
            _ => {
                return self
                    .classes
                    .may_play_for(&me, tournament.game, tournament.class);
            }
        };
        Err(Code::Refused.because(why))
    }

    /// Does an action at a table. `text` is what the action asks for, if anything.
    pub async fn act(
        &self,
        me: Member<'_>,
        handle: &mut TableHandle,
        action: Action,
        text: &str,
    ) -> Result<Acted> {
        let lobby = &self.base.lobby;
        let config = handle.view.config.clone();
        let options = &config.start.options;
        match action {
            Action::Again if let Some(id) = config.homework() => {
                action.check(&config, &handle.current_status())?;
                return Ok(Acted::TryAgain(id));
            }
            Action::Again => {
                self.pace(me).await;
                self.classes.may_play(&me, config.game)?;
                self.decks.may_use(&me, options).await?;
                let updated = self.decks.updated(options)?;
                if updated != *options && config.game.is_solo() {
                    action.check(&config, &handle.current_status())?;
                    return Ok(Acted::Start(Box::new(Setup::with_options(
                        config.game,
                        Rival::Nobody,
                        config.game.renew(&updated)?,
                    ))));
                }
                let old = self
                    .too_many_like(me, config.game, options, config.kind)
                    .await?;
                handle.act(action)?;
                lobby.matchmaker.rematch(handle.live_table())?;
                self.end(old).await;
            }
            Action::Computer => {
                handle.act(action)?;
                let setup =
                    Setup::with_options(config.game, Rival::Bot(Level::Medium), options.clone());
                return Ok(Acted::Start(Box::new(setup)));
            }
            Action::Practise => {
                handle.act(action)?;
                let setup =
                    Setup::practice(&handle.view).ok_or(Code::Refused.because(t::NOT_OVER))?;
                return Ok(Acted::Start(Box::new(setup)));
            }
            Action::Say => {
                self.base.check_not_muted(me.id)?;
                let number: NonZeroUsize =
                    text.parse().or(Err(Code::Usage.because(t::TALK_UNKNOWN)))?;
                handle.say(&me.name, number.get() - 1)?;
            }
            Action::Names => {
                self.base.check_not_muted(me.id)?;
                let names = Setup::parse_names(text)?;
                self.check_sides(me, &names)?;
                handle.rename_sides(&names)?;
                return Ok(Acted::Done);
            }
            _ => handle.act(action)?,
        }
        Ok(Acted::Nothing)
    }

    /// What a guest who leaves games behind needs in order to come back to them.
    pub async fn guests_way_back(&self, me: Member<'_>) -> Option<Msg> {
        let code = me.guest_code.as_ref()?;
        let id = me.id;
        let has_begun = self
            .unfinished(me)
            .await
            .ok()?
            .iter()
            .any(|old| old.has_moves);
        if !has_begun
            && self
                .base
                .read(move |db| db.history(id, id, 0, 1))
                .await
                .ok()?
                .is_empty()
        {
            return None;
        }
        let line = if me.is_in_browser {
            t::TYPE_SECRET_CODE.with("code", code)
        } else {
            Msg::verbatim(format!(
                "{} resume {code}",
                self.base.address.ssh("-t ", "")
            ))
        };
        Some(
            if has_begun {
                t::WAY_BACK
            } else {
                t::WAY_BACK_TO_SCORES
            }
            .with("line", line),
        )
    }

    /// What stays on the terminal of someone who leaves.
    pub async fn farewell(&self, me: Member<'_>) -> Msg {
        let user = if me.guest {
            String::new()
        } else {
            format!("{}@", me.name)
        };
        let address = &self.base.address;
        let line = match address.link(&WebPath::Lobby) {
            Some(link) if me.is_in_browser => link,
            _ => address.ssh("", &user),
        };
        let usual = t::COME_BACK.with("line", line);
        self.guests_way_back(me).await.unwrap_or(usual)
    }
}
