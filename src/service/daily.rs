//! Daily puzzles, and who has tried which of the boards that everyone shares.

use super::{Result, Visitor};
use crate::games::{Listing, Ranking};
use crate::lobby::{Attendance, Manner, Rival, Setup};
use crate::model::{Calendar, Occasion, Player, Word};
use crate::store::{Db, Header, Leaderboard, Line};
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
    pub own: Option<Line>,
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
    async fn progress(&self, game: &'static Listing, occasion: Occasion) -> Result<Progress> {
        // A match without a table is wholly in the store, so the tables are read first.
        let me = self.account.id;
        let tables = self.arcade.lobby.tables_of(me);
        let live = tables
            .iter()
            .filter(|table| table.header.game == game && table.header.occasion == Some(occasion))
            .map(|table| table.ended)
            .max();
        let stored = self.report(move |db| db.try_finished(me, game, occasion));
        Ok(match live.max(stored.await?) {
            None => Progress::New,
            Some(false) => Progress::Unfinished,
            Some(true) => Progress::Finished,
        })
    }

    /// Seeing a shared board played would give it away. So it is shown to those who have finished
    /// it, to its player's teachers and admins, and to all once its day or contest is over; but
    /// never to someone in the middle of their own try.
    pub(super) async fn may_see(&self, header: &Header, players: &[Player]) -> Result<()> {
        let Some(occasion) = header.occasion.filter(|occasion| occasion.shares_board()) else {
            return Ok(());
        };
        let allowed = match self.progress(header.game, occasion).await? {
            Progress::Finished => true,
            Progress::Unfinished => false,
            Progress::New => self.is_over(occasion).await? || self.oversees(players).await?,
        };
        if !allowed {
            return Err(Code::Refused.because(t::FINISH_IT_FIRST));
        }
        Ok(())
    }

    async fn is_over(&self, occasion: Occasion) -> Result<bool> {
        match occasion {
            Occasion::Daily(day) => Ok(day.0 < self.calendar().today().0),
            Occasion::Arena(id) | Occasion::Contest(id, _) => {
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
                .progress(game, Occasion::Daily(calendar.today()))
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
    pub async fn play_daily(&self, game: &'static Listing, manner: Manner) -> Result<Attendance> {
        let visit = self.visit(manner)?;
        self.may_play(game)?;
        self.check_lasting()?;
        if !game.is_solo() {
            return Err(Code::Usage.because(t::NO_DAILY.with("game", game.title)));
        }
        let _one_try = self.arcade.dealing.lock(self.account.id).await;
        let today = self.calendar().today();
        let occasion = Occasion::Daily(today);
        if let Some(begun) = self
            .unfinished()
            .await?
            .iter()
            .find(|old| old.header.occasion == Some(occasion) && old.header.game == game)
        {
            return self.resume_match(begun.id, manner).await;
        }
        if self.progress(game, occasion).await? != Progress::New {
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
                occasion: Some((occasion, seed)),
                ..setup
            },
            &visit,
            None,
            None,
        )
    }
}
