//! Tournaments and daily puzzles. What was achieved in them is read from their matches.

use rusqlite::{Row, params};

use super::config::game_and_options;
use super::db::word;
use super::{Db, Result, StoreError};
use crate::games::{Listing, Options, Ranking, Seed};
use crate::model::{
    AccountId, ClassId, Day, MatchId, PlayedFor, Player, Seat, TableCode, TournamentId, Verdict,
    now,
};

#[derive(Clone, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub code: TableCode,
    pub game: &'static Listing,
    pub options: Options,
    pub seed: Seed,
    pub class: Option<ClassId>,
    /// It is for `--json` clients, and for nobody else.
    pub programs: bool,
    pub minutes: u32,
    /// In a contest that the mean decides, how many boards each entrant gets.
    pub boards: Option<u32>,
    /// `None` until it starts.
    pub ends: Option<i64>,
}

impl Tournament {
    /// Longer than a table's.
    pub const CODE_LENGTH: usize = 5;

    /// In a game of luck the best of many tries would go to whoever tried fastest.
    const AVERAGED_BOARDS: u32 = 5;

    /// What orders a contest's standings.
    pub fn ranking(&self) -> Ranking {
        match self.boards {
            Some(_) => Ranking::AVERAGE,
            None => self.game.rankings[0],
        }
    }

    pub fn is_running(&self) -> bool {
        self.ends.is_some_and(|ends| now() < ends)
    }
}

/// One seat of a tournament's match.
#[derive(Clone)]
pub struct Attempt {
    pub id: MatchId,
    pub account: AccountId,
    pub seat: Seat,
    /// With when it ended. `None` while unfinished.
    pub verdict: Option<(Verdict, i64)>,
    pub score: i64,
    pub tiebreak: i64,
    pub millis: i64,
}

pub(super) fn played_for(row: &Row) -> rusqlite::Result<Option<PlayedFor>> {
    Ok(
        match (row.get("day")?, row.get("tournament")?, row.get("board")?) {
            (Some(day), ..) => Some(PlayedFor::Daily(Day(day))),
            (_, Some(id), Some(board)) => Some(PlayedFor::Contest(TournamentId(id), board)),
            (_, Some(id), None) => Some(PlayedFor::Arena(TournamentId(id))),
            (None, None, _) => None,
        },
    )
}

/// A match's `day`, `tournament` and `board`.
pub(super) fn columns(played_for: Option<PlayedFor>) -> [Option<i64>; 3] {
    match played_for {
        Some(PlayedFor::Daily(day)) => [Some(day.0), None, None],
        Some(PlayedFor::Arena(id)) => [None, Some(id.0), None],
        Some(PlayedFor::Contest(id, board)) => [None, Some(id.0), Some(board.into())],
        None => [None; 3],
    }
}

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
                (account.0, day.0, game.id),
            ),
            PlayedFor::Contest(contest, board) => self.value(
                "SELECT max(finished IS NOT NULL) FROM seats
                 WHERE account = ? AND contest = ? AND board = ?",
                (account.0, contest.0, board),
            ),
            PlayedFor::Arena(_) => Ok(None),
        }
    }

    /// On how many of `days` in a row an account finished a game's puzzle.
    pub fn streak(
        &self,
        account: AccountId,
        game: &Listing,
        days: impl Iterator<Item = Day>,
    ) -> Result<usize> {
        let mut streak = 0;
        for day in days {
            if self.try_finished(account, game, PlayedFor::Daily(day))? != Some(true) {
                break;
            }
            streak += 1;
        }
        Ok(streak)
    }

    /// The last of a contest's boards that an account was dealt.
    pub fn last_board(&self, account: AccountId, contest: TournamentId) -> Result<Option<u32>> {
        let sql = "SELECT max(board) FROM seats WHERE account = ? AND contest = ?";
        self.value(sql, (account.0, contest.0))
    }

    pub fn create_tournament(
        &self,
        game: &Listing,
        options: &Options,
        class: Option<ClassId>,
        programs: bool,
        minutes: u32,
    ) -> Result<TournamentId> {
        let sql = "INSERT OR IGNORE INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?) RETURNING id";
        let boards = (game.has_average() && !programs).then_some(Tournament::AVERAGED_BOARDS);
        let (options, class) = (
            serde_json::to_string(&options.choices()).ok(),
            class.map(|class| class.0),
        );
        loop {
            let code = TableCode::random(Tournament::CODE_LENGTH);
            let params = params![
                code.as_str(),
                game.id,
                options,
                Seed::secret().0,
                class,
                programs,
                minutes,
                boards,
                now(),
            ];
            if let Some(id) = self.first(sql, params, |row| row.get(0))? {
                return Ok(TournamentId(id));
            }
        }
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let read = |row: &Row| {
            let Some((game, options)) = game_and_options(row)? else {
                return Ok(None);
            };
            Ok(Some(Tournament {
                id,
                code: TableCode::typed(row.get_ref("code")?.as_str()?),
                game,
                options,
                seed: Seed(row.get("seed")?),
                class: row.get::<_, Option<_>>("class")?.map(ClassId),
                programs: row.get("programs")?,
                minutes: row.get("minutes")?,
                boards: row.get("boards")?,
                ends: row.get("ends")?,
            }))
        };
        Ok(self
            .first("SELECT * FROM tournaments WHERE id = ?", [id.0], read)?
            .flatten())
    }

    pub fn tournament_coded(&self, code: &TableCode) -> Result<Option<TournamentId>> {
        self.first(
            "SELECT id FROM tournaments WHERE code = ?",
            [code.as_str()],
            |row| row.get(0).map(TournamentId),
        )
    }

    pub fn tournaments_ending_after(&self, moment: i64) -> Result<Vec<TournamentId>> {
        self.all(
            "SELECT id FROM tournaments WHERE coalesce(ends > ?, 1)",
            [moment],
            |row| row.get(0).map(TournamentId),
        )
    }

    /// Returns whether it had not started yet.
    pub fn start_tournament(&self, id: TournamentId) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = ? + minutes * 60000 WHERE id = ? AND ends IS NULL";
        Ok(self.run(sql, (now(), id.0))? == 1)
    }

    /// Returns whether it had not ended yet.
    pub fn end_tournament(&self, id: TournamentId) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = ?1 WHERE id = ?2 AND coalesce(ends > ?1, 1)";
        Ok(self.run(sql, (now(), id.0))? == 1)
    }

    /// Ends those made before `moment` and never started, so long ago that no list shows them.
    /// Returns whether there were any.
    pub fn lapse_tournaments(&self, moment: i64) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = created WHERE ends IS NULL AND created < ?";
        Ok(self.run(sql, [moment])? > 0)
    }

    pub fn add_entrant(&self, id: TournamentId, account: AccountId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO entrants VALUES (?, ?)",
            (id.0, account.0),
        )
        .map(drop)
    }

    /// Without those who are banned.
    pub fn entrants(&self, id: TournamentId) -> Result<Vec<Player>> {
        let sql = "SELECT accounts.* FROM entrants JOIN accounts ON id = account
                   WHERE tournament = ? AND account NOT IN banned ORDER BY folded";
        self.all(sql, [id.0], |row| {
            Ok(super::accounts::account(row)?.player())
        })
    }

    /// In the order in which the matches began.
    pub fn attempts(&self, id: TournamentId) -> Result<Vec<Attempt>> {
        let sql = "SELECT seats.* FROM matches CROSS JOIN seats ON match = id
                   WHERE tournament = ? AND account IS NOT NULL ORDER BY id";
        self.all(sql, [id.0], |row| {
            Ok(Attempt {
                id: MatchId(row.get("match")?),
                account: AccountId(row.get("account")?),
                seat: Seat::from_number(row.get("seat")?).unwrap_or(Seat::First),
                verdict: word(row, "verdict")?.zip(row.get("finished")?),
                score: row.get("score")?,
                tiebreak: row.get("tiebreak")?,
                millis: row.get("millis")?,
            })
        })
    }
}
