//! Daily puzzles, and who has tried which of the boards that everyone shares.

use super::{Result, Visitor};
use crate::games::Listing;
use crate::lobby::{Attendance, Manner, Rival, Setup};
use crate::model::{Calendar, Day, Occasion, Word};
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

/// One player's matches on shared boards, with whether each is finished.
pub(super) struct Tries(pub Vec<(String, Occasion, bool)>);

impl Tries {
    pub fn progress(&self, game: &Listing, occasion: Occasion) -> Progress {
        let tries = self
            .0
            .iter()
            .filter(|tried| tried.1 == occasion && tried.0 == game.id);
        match tries.map(|(.., finished)| *finished).max() {
            None => Progress::New,
            Some(false) => Progress::Unfinished,
            Some(true) => Progress::Finished,
        }
    }

    fn streak(&self, game: &Listing, calendar: &Calendar) -> usize {
        let finished = |day: &Day| self.progress(game, Occasion::Daily(*day)) == Progress::Finished;
        let today_is_open = !finished(&calendar.today());
        calendar
            .days_back()
            .skip(today_is_open.into())
            .take_while(finished)
            .count()
    }
}

impl Visitor {
    /// With `daily`, the leaderboard of today's puzzle in place of `board`.
    pub fn dated(&self, board: Leaderboard, daily: bool) -> Leaderboard {
        let options = if daily {
            board.game.usual_options()
        } else {
            board.options
        };
        Leaderboard {
            day: daily.then(|| self.calendar().today()),
            options,
            ..board
        }
    }

    fn calendar(&self) -> Calendar {
        Calendar::now(&self.arcade.config.time_zone)
    }

    pub(super) async fn tries(&self) -> Result<Tries> {
        // A match without a table is wholly in the store, so the tables are read first.
        let (me, tables) = (
            self.account.id,
            self.arcade.lobby.tables_of(self.account.id),
        );
        let mut tries = self.arcade.store.read(move |db| db.tries(me)).await?;
        let live = tables.iter().filter(|table| table.header.shares_board());
        tries.extend(live.filter_map(|table| {
            Some((
                table.header.game.id.into(),
                table.header.occasion?,
                table.ended,
            ))
        }));
        Ok(Tries(tries))
    }

    /// Nobody sees a shared board played before they have finished it themselves.
    pub(super) async fn may_see(&self, header: &Header) -> Result<()> {
        match header.occasion.filter(|occasion| occasion.shares_board()) {
            Some(occasion)
                if self.tries().await?.progress(header.game, occasion) != Progress::Finished =>
            {
                Err(Code::Refused.because(t::FINISH_IT_FIRST))
            }
            _ => Ok(()),
        }
    }

    pub async fn puzzles(&self) -> Result<Vec<Puzzle>> {
        self.check_member()?;
        let (tries, calendar, mut puzzles) = (self.tries().await?, self.calendar(), Vec::new());
        for game in self.games().into_iter().filter(|game| game.is_solo()) {
            let board = self.dated(Leaderboard::main(game, &game.usual_options()), true);
            puzzles.push(Puzzle {
                progress: tries.progress(game, Occasion::Daily(calendar.today())),
                streak: tries.streak(game, &calendar),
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
        let _one_try = self.arcade.dealing.lock().await;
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
        if self.tries().await?.progress(game, occasion) != Progress::New {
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

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;
    use crate::games::CATALOG;

    #[test]
    fn a_streak_counts_days_in_a_row_and_today_cannot_break_it_yet() {
        let march_the_first = "2026-03-01T23:59:00Z".parse::<jiff::Timestamp>().unwrap();
        let (game, calendar) = (
            &CATALOG[3],
            Calendar::at(march_the_first.as_millisecond(), &TimeZone::UTC),
        );
        let streak = |days: &[i64]| {
            let tries = days
                .iter()
                .map(|day| (game.id.into(), Occasion::Daily(Day(*day)), true));
            Tries(tries.collect()).streak(game, &calendar)
        };
        assert_eq!(streak(&[20260301, 20260228, 20260227, 20260225]), 3);
        assert_eq!([streak(&[20260228, 20260227]), streak(&[20260227])], [2, 0]);
    }
}
