//! Daily puzzles: one board a day of each solo game, and one try at it.

use std::sync::Arc;

use super::base::Base;
use super::classes::Classes;
use super::matches::Matches;
use super::shared_boards::SharedBoards;
use super::{Member, Progress, Result};
use crate::games::{Choices, Listing, MatchConfig, Ranking};
use crate::lobby::{Rival, Setup};
use crate::model::PlayedFor;
use crate::store::{Db, Leaderboard, LeaderboardRow};
use crate::table::{InputMode, TableHandle};
use crate::text::{Code, t};

/// One game's puzzle of today, for one player.
#[derive(Hash)]
pub struct Puzzle {
    pub board: Leaderboard,
    pub progress: Progress,
    /// The days in a row on which they finished it, up to today or yesterday.
    pub streak: usize,
    pub own: Option<LeaderboardRow>,
}

/// All of today's puzzles in short, for one player.
#[derive(Clone, Default, Hash)]
pub struct Today {
    /// Each game, and whether its puzzle is finished.
    pub puzzles: Vec<(&'static Listing, bool)>,
    /// The days in a row on which they finished any, up to today or yesterday.
    pub streak: usize,
}

impl Today {
    pub fn finished(&self) -> usize {
        self.puzzles
            .iter()
            .filter(|(_, finished)| *finished)
            .count()
    }
}

pub struct Puzzles {
    base: Arc<Base>,
    classes: Arc<Classes>,
    matches: Arc<Matches>,
    boards: Arc<SharedBoards>,
}

impl Puzzles {
    pub(super) fn new(
        base: &Arc<Base>,
        classes: &Arc<Classes>,
        matches: &Arc<Matches>,
        boards: &Arc<SharedBoards>,
    ) -> Self {
        Self {
            base: base.clone(),
            classes: classes.clone(),
            matches: matches.clone(),
            boards: boards.clone(),
        }
    }

    /// With `daily`, the leaderboard of today's puzzle in place of `board`.
    pub fn dated(&self, mut board: Leaderboard, daily: bool) -> Leaderboard {
        board.day = None;
        if daily {
            board.day = Some(self.base.today());
            board.options = board.game.usual_options();
            // One try has no average.
            if board.ranking == Ranking::AVERAGE {
                board.ranking = board.game.rankings[0];
            }
        }
        board
    }

    pub async fn todays(&self, me: Member<'_>) -> Result<Vec<Puzzle>> {
        let id = me.id;
        let calendar = self.base.calendar();
        let today = PlayedFor::Daily(calendar.today());
        let mut puzzles = Vec::new();
        let games = self.classes.games_for(&me);
        for game in games.into_iter().filter(|game| game.has_daily) {
            let progress = self.boards.progress(me, game, today).await?;
            let board = self.dated(Leaderboard::main(game, &game.usual_options()), true);
            let calendar = calendar.clone();
            let read = move |db: &Db| {
                let before_today = db.streak(id, Some(game), calendar.days_back().skip(1))?;
                Ok(Puzzle {
                    progress,
                    streak: before_today + usize::from(progress == Progress::Finished),
                    own: db.place(&board, id)?,
                    board,
                })
            };
            puzzles.push(self.base.read_for(id, read).await?);
        }
        Ok(puzzles)
    }

    pub async fn today(&self, me: Member<'_>) -> Result<Today> {
        let id = me.id;
        let calendar = self.base.calendar();
        let games = self
            .classes
            .games_for(&me)
            .into_iter()
            .filter(|game| game.has_daily);
        let read = move |db: &Db| {
            let finished = db.puzzles_finished(id, calendar.today())?;
            Ok(Today {
                puzzles: games
                    .map(|game| (game, finished.iter().any(|id| id == game.id)))
                    .collect(),
                streak: db.streak(id, None, calendar.days_back().skip(1))?
                    + usize::from(!finished.is_empty()),
            })
        };
        self.base.read(read).await
    }

    /// Starts today's puzzle, or goes back to it.
    pub async fn play(
        &self,
        me: Member<'_>,
        game: &'static Listing,
        mode: InputMode,
    ) -> Result<TableHandle> {
        self.classes.may_play(&me, game)?;
        me.check_lasting()?;
        if !game.has_daily {
            return Err(Code::Usage.because(t::NO_DAILY.with("game", game.title)));
        }
        let _one_try = self.boards.deal_to(me).await;
        let today = self.base.today();
        let puzzle = PlayedFor::Daily(today);
        let is_it = |config: &MatchConfig| config.played_for == Some(puzzle) && config.game == game;
        if let Some(begun) = self.matches.find_unfinished(me, is_it).await? {
            return self.matches.resume(me, begun, mode).await;
        }
        if self.boards.progress(me, game, puzzle).await? != Progress::New {
            return Err(Code::Refused.because(t::DAILY_SPENT.with("game", game.id)));
        }
        let secret = self.base.read(Db::daily_secret).await?;
        let mut setup = Setup::new(game, Rival::Nobody, Choices::new())?;
        setup.played_for = Some((puzzle, secret.derived(&format!("{} {}", today.0, game.id))));
        let matchmaker = &self.base.lobby.matchmaker;
        matchmaker.start(&setup, &me.viewer(mode), None, None)
    }
}
