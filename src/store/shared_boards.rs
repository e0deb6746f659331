//! Who has tried which daily puzzle or contest's board.

use super::{Db, Result, StoreError};
use crate::games::{Listing, Seed};
use crate::model::{AccountId, Day, PlayedFor, TournamentId};

impl Db {
    /// The seed from which each day's boards derive.
    pub fn daily_secret(&self) -> Result<Seed> {
        self.fact("daily secret")?
            .map(Seed)
            .ok_or(StoreError("the daily secret is missing".into()))
    }

    /// Whether an account's try at a shared board is finished; `None` if it has none.
    pub fn try_finished(
        &self,
        account: AccountId,
        game: &Listing,
        played_for: PlayedFor,
    ) -> Result<Option<bool>> {
        match played_for {
            PlayedFor::Daily(day) => self.value(
                "SELECT max(finished IS NOT NULL) FROM seats CROSS JOIN matches ON id = match
                 WHERE account = ? AND seats.day = ? AND game = ?",
                (account, day, game.id),
            ),
            PlayedFor::Contest(contest, board) => self.value(
                "SELECT max(finished IS NOT NULL) FROM seats
                 WHERE account = ? AND contest = ? AND board = ?",
                (account, contest, board),
            ),
            PlayedFor::Arena(_) | PlayedFor::Race(_) | PlayedFor::Homework(_) => Ok(None),
        }
    }

    /// On how many of `days` in a row an account finished a game's puzzle.
    pub fn streak(
        &self,
        account: AccountId,
        game: Option<&Listing>,
        days: impl Iterator<Item = Day>,
    ) -> Result<usize> {
        let mut streak = 0;
        for day in days {
            let finished = self.puzzles_finished(account, day)?;
            if !finished
                .iter()
                .any(|id| game.is_none_or(|game| game.id == id))
            {
                break;
            }
            streak += 1;
        }
        Ok(streak)
    }

    /// The games whose puzzle of a day an account has finished.
    pub fn puzzles_finished(&self, account: AccountId, day: Day) -> Result<Vec<String>> {
        let sql = "SELECT game FROM seats CROSS JOIN matches ON id = match
                   WHERE account = ? AND seats.day = ? AND +finished IS NOT NULL";
        self.values(sql, (account, day))
    }

    /// The last of a contest's boards that an account was dealt.
    pub fn last_board(&self, account: AccountId, contest: TournamentId) -> Result<Option<u32>> {
        let sql = "SELECT max(board) FROM seats WHERE account = ? AND contest = ?";
        self.value(sql, (account, contest))
    }
}
