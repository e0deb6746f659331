//! Running a tournament, and taking part in one.

use std::sync::Arc;

use super::{Arcade, Result, Staff, Visitor};
use crate::games::{Listing, Options, Seed};
use crate::lobby::{InputMode, LiveTournament, Notice, Rival, Setup, Stage, TableHandle};
use crate::model::{PlayedFor, TableCode, TournamentId};
use crate::store::{Db, Tournament};
use crate::text::{Code, t};

/// The most tournaments that are waiting or running at once.
const MOST_OPEN: usize = 200;

/// A tournament as it is asked for.
#[derive(Clone)]
pub struct Proposal {
    pub game: &'static Listing,
    pub options: Options,
    pub minutes: u32,
    pub class: Option<String>,
    pub programs: bool,
}

impl Arcade {
    pub async fn hall(&self, id: TournamentId) -> Result<Arc<LiveTournament>> {
        self.lobby
            .hall(id)
            .await?
            .ok_or(Code::NotFound.because(t::TOURNAMENT_OVER))
    }

    pub async fn hall_coded(&self, code: &TableCode) -> Result<Arc<LiveTournament>> {
        let wanted = code.clone();
        let id = self
            .store
            .read(move |db| db.tournament_coded(&wanted))
            .await?;
        self.hall(id.ok_or_else(|| {
            Code::NotFound.because(t::NO_SUCH_TOURNAMENT.with("code", code.as_str()))
        })?)
        .await
    }
}

impl Staff {
    pub async fn create_tournament(&self, proposal: Proposal) -> Result<Arc<LiveTournament>> {
        let Proposal {
            game,
            options,
            minutes,
            class,
            programs,
        } = proposal;
        self.arcade.check_on(game)?;
        let class = match class.or_else(|| self.only_class()) {
            Some(name) => Some(self.class_named(&name)?.id),
            None if self.manages(None) => None,
            None => return Err(Code::Refused.because(t::NAME_A_CLASS)),
        };
        if self
            .arcade
            .lobby
            .halls()
            .iter()
            .filter(|hall| hall.bulletin().stage != Stage::Over)
            .count()
            >= MOST_OPEN
        {
            return Err(Code::Refused.because(t::TOO_MANY_TOURNAMENTS));
        }
        let create = move |db: &Db| db.create_tournament(game, &options, class, programs, minutes);
        let hall = self
            .arcade
            .hall(self.arcade.store.write(create).await?)
            .await?;
        let code = hall.bulletin().tournament.code.clone();
        if class.is_some() && !programs {
            let notice = Notice::Text(
                t::CLASS_HAS_TOURNAMENT
                    .with("game", game.title)
                    .with("code", code.as_str()),
            );
            self.arcade
                .tell_where(&notice, |account| account.class == class);
        }
        self.log(format!("tournament create {} ({})", game.id, code.as_str()))
            .await;
        Ok(hall)
    }

    /// Starts a tournament, or ends it ahead of time.
    pub async fn run_tournament(&self, code: &TableCode, running: bool) -> Result<()> {
        let hall = self.arcade.hall_coded(code).await?;
        let (id, bulletin) = (hall.id, hall.bulletin());
        if !self.manages(bulletin.tournament.class) {
            return Err(Code::Refused.because(t::NOT_YOUR_TOURNAMENT));
        }
        let change = move |db: &Db| {
            if running {
                db.start_tournament(id)
            } else {
                db.end_tournament(id)
            }
        };
        if !self.arcade.store.write(change).await? {
            let why = if running && bulletin.stage != Stage::Over {
                t::TOURNAMENT_BEGUN
            } else {
                t::TOURNAMENT_OVER
            };
            return Err(Code::Refused.because(why));
        }
        hall.outdate();
        self.arcade.lobby.update(&hall).await?;
        self.log(format!(
            "tournament {} {}",
            if running { "start" } else { "end" },
            code.as_str()
        ))
        .await;
        Ok(())
    }
}

impl Tournament {
    /// A guest could come back as another to learn a contest's boards, and is in no class.
    fn needs_account(&self) -> bool {
        self.class.is_some() || (self.game.is_solo() && !self.programs)
    }
}

impl Visitor {
    /// Whether a tournament shows in this visitor's lists.
    pub fn is_concerned(&self, tournament: &Tournament) -> bool {
        let invited = tournament.class.is_none() || tournament.class == self.account.class;
        self.account.is_staff() || (invited && self.may_play(tournament.game).is_ok())
    }

    /// Whether only another account than this one could enter, as a pupil's behind a shared key.
    pub fn must_sign_in_for(&self, tournament: &Tournament) -> bool {
        let outsider = tournament.class.is_some() && !self.account.pupil;
        outsider || (tournament.needs_account() && self.account.guest)
    }

    pub(super) fn may_enter(&self, tournament: &Tournament, input_mode: InputMode) -> Result<()> {
        self.check_member()?;
        if tournament.needs_account() {
            self.check_lasting()?;
        }
        let why = match (tournament.programs, input_mode == InputMode::Json) {
            _ if tournament
                .class
                .is_some_and(|class| Some(class) != self.account.class) =>
            {
                t::FOR_ANOTHER_CLASS
            }
            (true, false) => t::FOR_PROGRAMS,
            (false, true) => t::FOR_PEOPLE,
            _ => return self.may_play(tournament.game),
        };
        Err(Code::Refused.because(why))
    }

    /// Puts the player in the standings, if they are not there yet.
    pub async fn enter(&self, hall: &LiveTournament, input_mode: InputMode) -> Result<()> {
        let (bulletin, id, me) = (hall.bulletin(), hall.id, self.account.id);
        self.may_enter(&bulletin.tournament, input_mode)?;
        if bulletin.places.iter().any(|place| place.account == me) {
            return Ok(());
        }
        if bulletin.stage == Stage::Over {
            return Err(Code::Refused.because(t::TOURNAMENT_OVER));
        }
        self.arcade
            .store
            .write(move |db| db.add_entrant(id, me))
            .await?;
        hall.outdate();
        Ok(())
    }

    async fn next_board(&self, contest: TournamentId) -> Result<u32> {
        // A match without a table is wholly in the store, so the tables are read first.
        let me = self.account.id;
        let tables = self.arcade.lobby.tables_of(me);
        let live = tables
            .iter()
            .filter_map(|table| match table.config.played_for {
                Some(PlayedFor::Contest(id, board)) if id == contest => Some(board),
                _ => None,
            });
        let stored = self.report(move |db| db.last_board(me, contest)).await?;
        Ok(live.chain(stored).max().map_or(0, |last| last + 1))
    }

    /// An entrant's unfinished match, or else a contest's next board or a wait for a rival. `None`
    /// while the tournament is not running, or when they have had all their boards.
    pub async fn next_match(
        &self,
        hall: &LiveTournament,
        input_mode: InputMode,
    ) -> Result<Option<TableHandle>> {
        let (visit, tournament) = (self.visit(input_mode)?, hall.bulletin().tournament.clone());
        let Tournament { id, game, .. } = tournament;
        self.may_enter(&tournament, input_mode)?;
        let _one_try = self.arcade.dealing.lock(self.account.id).await;
        if let Some(begun) = self
            .unfinished()
            .await?
            .iter()
            .find(|old| old.config.tournament() == Some(id))
            && let Ok(handle) = self.resume_match(begun.id, input_mode).await
        {
            return Ok(Some(handle));
        }
        if !tournament.is_running() {
            return Ok(None);
        }
        self.pace_new_match().await;
        let (rival, rating, played_for) = if game.is_solo() {
            let board = self.next_board(id).await?;
            if tournament.boards.is_some_and(|boards| board >= boards) {
                return Ok(None);
            }
            (
                Rival::Nobody,
                None,
                (
                    PlayedFor::Contest(id, board),
                    tournament.seed.derived(&board.to_string()),
                ),
            )
        } else {
            (
                Rival::Anyone,
                self.rating_for_new_match(game).await?,
                (PlayedFor::Arena(id), Seed::secret()),
            )
        };
        let setup = Setup {
            played_for: Some(played_for),
            ..Setup::new(game, rival, tournament.options.choices())?
        };
        let start = || self.arcade.lobby.start(&setup, &visit, rating, None);
        hall.bulletin()
            .tournament
            .is_running()
            .then(start)
            .transpose()
    }
}
