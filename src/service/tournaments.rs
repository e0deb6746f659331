//! Running a tournament, and taking part in one.

use std::sync::Arc;

use super::base::Base;
use super::classes::Classes;
use super::decks::Decks;
use super::matches::Matches;
use super::shared_boards::SharedBoards;
use super::{Member, Result, Staff};
use crate::games::{Listing, MatchConfig, Options, Seed};
use crate::lobby::{LiveTournament, Rival, Setup, TournamentStage};
use crate::model::{Account, PlayedFor, TableCode, TournamentId};
use crate::store::{Db, Tournament};
use crate::table::{InputMode, TableHandle};
use crate::tasks::uncancellable;
use crate::text::{Code, t};

/// The most tournaments that are waiting or running at once.
const MOST_OPEN: usize = 200;

/// A tournament or a race as it is asked for.
#[derive(Clone)]
pub struct Proposal {
    pub game: &'static Listing,
    pub options: Options,
    pub minutes: u32,
    pub class: Option<String>,
    pub programs: bool,
}

impl Proposal {
    pub const RACE_MINUTES: u32 = 5;
}

pub struct Tournaments {
    base: Arc<Base>,
    classes: Arc<Classes>,
    decks: Arc<Decks>,
    matches: Arc<Matches>,
    boards: Arc<SharedBoards>,
}

impl Tournaments {
    pub(super) fn new(
        base: &Arc<Base>,
        classes: &Arc<Classes>,
        decks: &Arc<Decks>,
        matches: &Arc<Matches>,
        boards: &Arc<SharedBoards>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            decks: decks.clone(),
            matches: matches.clone(),
            boards: boards.clone(),
        })
    }

    pub async fn get(&self, id: TournamentId) -> Result<Arc<LiveTournament>> {
        let found = self.base.lobby.tournaments.get(id).await?;
        found.ok_or(Code::NotFound.because(t::TOURNAMENT_OVER))
    }

    pub async fn with_code(&self, code: &TableCode) -> Result<Arc<LiveTournament>> {
        let unknown = Code::NotFound.because(t::NO_SUCH_TOURNAMENT.with("code", code.as_str()));
        let code = code.clone();
        let id = self.base.read(move |db| db.tournament_coded(&code)).await?;
        self.get(id.ok_or(unknown)?).await
    }

    pub async fn create(
        self: &Arc<Self>,
        staff: &Staff,
        proposal: Proposal,
    ) -> Result<Arc<LiveTournament>> {
        let Proposal {
            game,
            minutes,
            programs,
            ..
        } = proposal;
        self.base.check_on(game)?;
        let class = self.classes.meant_by(staff, proposal.class)?;
        let options = self.decks.shelf_of(staff, class).bring(&proposal.options)?;
        game.check(&options)?;
        let mut open = self.base.lobby.tournaments.all();
        open.retain(|live| live.view().stage != TournamentStage::Over);
        if open.len() >= MOST_OPEN {
            return Err(Code::Refused.because(t::TOO_MANY_TOURNAMENTS));
        }
        let create = move |db: &Db| db.create_tournament(game, &options, class, programs, minutes);
        let change = async move |this: Arc<Self>, staff: Staff| {
            let live = this.get(this.base.write(create).await?).await?;
            let view = live.view();
            let code = view.tournament.code.as_str();
            if let Some(class) = class
                && !programs
            {
                let words = t::CLASS_HAS_TOURNAMENT.with("game", game.title);
                let presence = &this.base.lobby.presence;
                presence.tell_where(words.with("code", code), |pupil| pupil.is_in(class));
            }
            let action = format!("tournament create {} ({code})", game.id);
            staff.log(None, action).await;
            Ok(live)
        };
        staff.run(self, change).await
    }

    /// Starts a tournament, or ends it ahead of time.
    pub async fn set_running(
        self: &Arc<Self>,
        staff: &Staff,
        code: &TableCode,
        running: bool,
    ) -> Result {
        let live = self.with_code(code).await?;
        let view = live.view();
        if !staff.manages(view.tournament.class) {
            return Err(Code::Refused.because(t::NOT_YOUR_TOURNAMENT));
        }
        let id = live.id;
        let verb = if running { "start" } else { "end" };
        let action = format!("tournament {verb} {}", code.as_str());
        let write = move |db: &Db| {
            if running {
                db.start_tournament(id)
            } else {
                db.end_tournament(id)
            }
        };
        let change = async move |this: Arc<Self>, staff: Staff| {
            if this.base.write(write).await? {
                live.refresh().await?;
                staff.log(None, action).await;
                Ok(())
            } else if running && view.stage != TournamentStage::Over {
                Err(Code::Refused.because(t::TOURNAMENT_BEGUN))
            } else {
                Err(Code::Refused.because(t::TOURNAMENT_OVER))
            }
        };
        staff.run(self, change).await
    }

    /// Whether a tournament shows in an account's lists.
    pub fn concerns(&self, account: &Account, tournament: &Tournament) -> bool {
        let Tournament { game, class, .. } = *tournament;
        account.is_staff()
            || (account.is_among(class) && self.classes.may_play_for(account, game, class).is_ok())
    }

    /// Those that concern the player, less any on a deck that is not theirs to see.
    pub async fn listed(&self, me: Member<'_>) -> Vec<Arc<LiveTournament>> {
        let mut listed = Vec::new();
        for live in self.base.lobby.tournaments.all() {
            if self.concerns(&me, &live.view().tournament)
                && self.may_watch(me, &live).await.is_ok()
            {
                listed.push(live);
            }
        }
        listed
    }

    pub async fn may_watch(&self, me: Member<'_>, live: &LiveTournament) -> Result {
        self.decks
            .may_use(&me, &live.view().tournament.options)
            .await
    }

    /// Whether only another account than this one could enter, as a pupil's behind a shared key.
    pub fn must_sign_in(&self, account: &Account, tournament: &Tournament) -> bool {
        let outsider = tournament.class.is_some() && !account.pupil;
        outsider || (tournament.needs_account() && account.guest)
    }

    /// Puts the player in the standings, if they are not there yet.
    pub async fn enter(
        &self,
        me: Member<'_>,
        live: &Arc<LiveTournament>,
        mode: InputMode,
    ) -> Result {
        let view = live.view();
        self.matches.may_play_in(me, &view.tournament, mode)?;
        if view.entrant(me.id).is_some() {
            return Ok(());
        }
        if view.stage == TournamentStage::Over {
            return Err(Code::Refused.because(t::TOURNAMENT_OVER));
        }
        let base = self.base.clone();
        let live = live.clone();
        let account = me.id;
        let change = async move {
            let id = live.id;
            base.write(move |db| db.add_entrant(id, account)).await?;
            live.outdate();
            Ok(())
        };
        uncancellable(change).await
    }

    /// An entrant's unfinished match, or else a contest's next board or a wait for a rival. `None`
    /// while the tournament is not running, or when they have had all their boards.
    pub async fn next_match(
        &self,
        me: Member<'_>,
        live: &LiveTournament,
        mode: InputMode,
    ) -> Result<Option<TableHandle>> {
        let tournament = &live.view().tournament;
        let Tournament { id, game, .. } = *tournament;
        self.matches.may_play_in(me, tournament, mode)?;
        let _one_try = self.boards.deal_to(me).await;
        let is_in_it = |config: &MatchConfig| config.tournament() == Some(id);
        if let Some(begun) = self.matches.find_unfinished(me, is_in_it).await?
            && let Ok(handle) = self.matches.resume(me, begun, mode).await
        {
            return Ok(Some(handle));
        }
        if !tournament.is_running() {
            return Ok(None);
        }
        self.matches.pace(me).await;
        let rival = if game.is_solo() {
            Rival::Nobody
        } else {
            Rival::Anyone
        };
        let mut setup = Setup::with_options(game, rival, game.renew(&tournament.options)?);
        let mut rating = None;
        if game.is_solo() {
            let board = self.boards.next_in(me, id).await?;
            if tournament.boards.is_some_and(|boards| board >= boards) {
                return Ok(None);
            }
            let seed = tournament.seed.derived(&board.to_string());
            setup.played_for = Some((PlayedFor::Contest(id, board), seed));
        } else {
            rating = self.matches.rating_for_new_match(me, game).await?;
            setup.played_for = Some((PlayedFor::Arena(id), Seed::secret()));
        }
        if !live.view().tournament.is_running() {
            return Ok(None);
        }
        let matchmaker = &self.base.lobby.matchmaker;
        matchmaker
            .start(&setup, &me.viewer(mode), rating, None)
            .map(Some)
    }
}
