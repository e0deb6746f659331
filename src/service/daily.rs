//! Daily puzzles, and who has tried which of the boards that everyone shares.

use super::{Result, Visitor};
use crate::games::{Listing, Ranking};
use crate::lobby::{InputMode, Rival, Setup, TableHandle};
use crate::model::{Calendar, PlayedFor, Player, Word};
use crate::store::{Db, Leaderboard, LeaderboardRow, MatchConfig};
use crate::text::{Code, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    New,
    Unfinished,
    Finished,
}

impl Word for Progress {
    const WORDS: &[(Self, &str)] = &[
        (Self::New, "new"),
        (Self::Unfinished, "unfinished"),
        (Self::Finished, "finished"),
    ];
}

/// One game's puzzle of today, for one player.
pub struct Puzzle {
    pub board: Leaderboard,
    pub progress: Progress,
    /// The days in a row on which they finished it, up to today or yesterday.
    pub streak: usize,
    pub own: Option<LeaderboardRow>,
}

impl Visitor {
    /// With `daily`, the leaderboard of today's puzzle in place of `board`.
    pub fn dated(&self, board: Leaderboard, daily: bool) -> Leaderboard {
        let options = if daily {
            board.game.usual_options()
        } else {
            board.options
        };
        // One try has no average.
        let ranking = if daily && board.ranking == Ranking::AVERAGE {
            board.game.rankings[0]
        } else {
            board.ranking
        };
        Leaderboard {
            day: daily.then(|| self.calendar().today()),
            ranking,
            options,
            ..board
        }
    }

    fn calendar(&self) -> Calendar {
        Calendar::now(&self.arcade.config.time_zone)
    }

    /// How far the player is with a board that others get too.
    async fn progress(&self, game: &'static Listing, played_for: PlayedFor) -> Result<Progress> {
        // A match without a table is wholly in the store, so the tables are read first.
        let me = self.account.id;
        let tables = self.arcade.lobby.tables_of(me);
        let live = tables
            .iter()
            .filter(|table| {
                table.config.game == game && table.config.played_for == Some(played_for)
            })
            .map(|table| table.ended)
            .max();
        let stored = self.report(move |db| db.try_finished(me, game, played_for));
        Ok(match live.max(stored.await?) {
            None => Progress::New,
            Some(false) => Progress::Unfinished,
            Some(true) => Progress::Finished,
        })
    }

    /// Seeing a shared board played would give it away. So it is shown to those who have finished
    /// it, to its player's teachers and admins, and to all once its day or contest is over; but
    /// never to someone in the middle of their own try.
    pub(super) async fn may_see(&self, config: &MatchConfig, players: &[Player]) -> Result<()> {
        let Some(played_for) = config
            .played_for
            .filter(|played_for| played_for.shares_board())
        else {
            return Ok(());
        };
        let allowed = match self.progress(config.game, played_for).await? {
            Progress::Finished => true,
            Progress::Unfinished => false,
            Progress::New => self.is_over(played_for).await? || self.oversees(players).await?,
        };
        if !allowed {
            return Err(Code::Refused.because(t::FINISH_IT_FIRST));
        }
        Ok(())
    }

    async fn is_over(&self, played_for: PlayedFor) -> Result<bool> {
        match played_for {
            PlayedFor::Daily(day) => Ok(day.0 < self.calendar().today().0),
            PlayedFor::Arena(id) | PlayedFor::Contest(id, _) => {
                let tournament = self.report(move |db| db.tournament(id)).await?;
                Ok(tournament.is_none_or(|tournament| !tournament.is_running()))
            }
        }
    }

    async fn oversees(&self, players: &[Player]) -> Result<bool> {
        let Ok(staff) = self.staff().await else {
            return Ok(false);
        };
        let Some(id) = players.first().and_then(|player| player.account) else {
            return Ok(staff.manages(None));
        };
        let player = self.report(move |db| db.account(id)).await?;
        Ok(staff.manages(player.and_then(|player| player.class)))
    }

    pub async fn puzzles(&self) -> Result<Vec<Puzzle>> {
        self.check_member()?;
        let me = self.account.id;
        let calendar = self.calendar();
        let mut puzzles = Vec::new();
        for game in self.games().into_iter().filter(|game| game.is_solo()) {
            let board = self.dated(Leaderboard::main(game, &game.usual_options()), true);
            let progress = self
                .progress(game, PlayedFor::Daily(calendar.today()))
                .await?;
            let calendar = calendar.clone();
            let before_today = move |db: &Db| db.streak(me, game, calendar.days_back().skip(1));
            puzzles.push(Puzzle {
                progress,
                streak: self.report(before_today).await?
                    + usize::from(progress == Progress::Finished),
                own: self.top(&board, 0).await?.1,
                board,
            });
        }
        Ok(puzzles)
    }

    /// Starts today's puzzle, or goes back to it.
    pub async fn play_daily(
        &self,
        game: &'static Listing,
        input_mode: InputMode,
    ) -> Result<TableHandle> {
        let visit = self.visit(input_mode)?;
        self.may_play(game)?;
        self.check_lasting()?;
        if !game.is_solo() {
            return Err(Code::Usage.because(t::NO_DAILY.with("game", game.title)));
        }
        let _one_try = self.arcade.dealing.lock(self.account.id).await;
        let today = self.calendar().today();
        let played_for = PlayedFor::Daily(today);
        if let Some(begun) = self
            .unfinished()
            .await?
            .iter()
            .find(|old| old.config.played_for == Some(played_for) && old.config.game == game)
        {
            return self.resume_match(begun.id, input_mode).await;
        }
        if self.progress(game, played_for).await? != Progress::New {
            return Err(Code::Refused.because(t::DAILY_SPENT.with("game", game.id)));
        }
        let seed = self
            .arcade
            .store
            .read(Db::daily_secret)
            .await?
            .derived(&format!("{} {}", today.0, game.id));
        let setup = Setup::new(game, Rival::Nobody, Default::default())?;
        self.arcade.lobby.start(
            &Setup {
                played_for: Some((played_for, seed)),
                ..setup
            },
            &visit,
            None,
            None,
        )
    }
}
