//! Tournaments. What was achieved in them is read from their matches.

use rusqlite::{Row, params};

use super::accounts::read_account;
use super::columns::word;
use super::{Db, Result};
use crate::games::{Listing, Options, Ranking, Seed};
use crate::model::{
    AccountId, ClassId, MatchId, Player, Seat, TableCode, TournamentId, Verdict, WallTime, now,
};

#[derive(Clone, PartialEq, Hash)]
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
    pub ends: Option<WallTime>,
    /// When its class's latest pause ends or ended. `ends` allows for it.
    pub paused_until: WallTime,
}

impl Tournament {
    /// In a game of luck the best of many tries would go to whoever tried fastest.
    pub const AVERAGED_BOARDS: u32 = 5;

    /// What orders a contest's standings.
    pub fn ranking(&self) -> Ranking {
        match self.boards {
            Some(_) => Ranking::AVERAGE,
            None => self.game.rankings[0],
        }
    }

    /// A guest could come back as another to learn a contest's boards, and is in no class.
    pub fn needs_account(&self) -> bool {
        self.class.is_some() || (self.game.is_solo() && !self.programs)
    }

    pub fn is_paused(&self) -> bool {
        now() < self.paused_until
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
    pub verdict: Option<(Verdict, WallTime)>,
    pub score: i64,
    pub tiebreak: i64,
    pub millis: i64,
}

impl Db {
    pub fn create_tournament(
        &self,
        game: &Listing,
        options: &Options,
        class: Option<ClassId>,
        programs: bool,
        minutes: u32,
    ) -> Result<TournamentId> {
        let sql = "INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?) RETURNING id";
        let boards = (game.has_average() && !programs).then_some(Tournament::AVERAGED_BOARDS);
        let code = self.free_code()?;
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
            self.keep_deck_of(options)?
        ];
        self.value(sql, params)
    }

    /// A code that no tournament, race or homework has.
    pub(super) fn free_code(&self) -> Result<TableCode> {
        loop {
            let code = TableCode::random(TableCode::EVENT_LENGTH);
            if self.tournament_coded(&code)?.is_none()
                && self.race_coded(&code)?.is_none()
                && self.homework_coded(&code)?.is_none()
            {
                return Ok(code);
            }
        }
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let read = |row: &Row| {
            let Some((game, options)) = self.game_and_options(row)? else {
                return Ok(None);
            };
            Ok(Some(Tournament {
                id,
                code: row.get("code")?,
                game,
                options,
                seed: row.get("seed")?,
                class: row.get("class")?,
                programs: row.get("programs")?,
                minutes: row.get("minutes")?,
                boards: row.get("boards")?,
                ends: row.get("ends")?,
                paused_until: row.get("paused_until")?,
            }))
        };
        let sql = "SELECT *, coalesce((SELECT paused_until FROM classes WHERE id = class), 0) AS paused_until
                   FROM tournaments WHERE id = ?";
        Ok(self.first(sql, [id], read)?.flatten())
    }

    pub fn tournament_coded(&self, code: &TableCode) -> Result<Option<TournamentId>> {
        self.first_value("SELECT id FROM tournaments WHERE code = ?", [code.as_str()])
    }

    /// Without those that ended before anyone had played.
    pub fn tournaments_of(&self, class: ClassId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE class = ?
                   AND (coalesce(ends > ?, 1) OR EXISTS (SELECT 1 FROM matches WHERE tournament = tournaments.id))";
        self.values(sql, (class, now()))
    }

    pub fn tournaments_ending_after(&self, moment: WallTime) -> Result<Vec<TournamentId>> {
        self.values(
            "SELECT id FROM tournaments WHERE coalesce(ends > ?, 1)",
            [moment],
        )
    }

    /// Returns whether it had not started yet.
    pub fn start_tournament(&self, id: TournamentId) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = ? + minutes * 60000 WHERE id = ? AND ends IS NULL";
        let class = self.tournament(id)?.and_then(|tournament| tournament.class);
        self.changes_any(sql, (self.class_clock(class)?, id))
    }

    /// Returns whether it had not ended yet.
    pub fn end_tournament(&self, id: TournamentId) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = ?1 WHERE id = ?2 AND coalesce(ends > ?1, 1)";
        self.changes_any(sql, (now(), id))
    }

    /// Ends those made before `moment` and never started, so long ago that no list shows them.
    /// Returns whether there were any.
    pub fn lapse_tournaments(&self, moment: WallTime) -> Result<bool> {
        let sql = "UPDATE tournaments SET ends = created WHERE ends IS NULL AND created < ?";
        self.changes_any(sql, [moment])
    }

    pub fn add_entrant(&self, id: TournamentId, account: AccountId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO entrants VALUES (?, ?)";
        self.run(sql, (id, account))
    }

    /// Without those who are banned.
    pub fn entrants(&self, id: TournamentId) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM entrants JOIN accounts_with_classes ON id = account
                   WHERE tournament = ? AND account NOT IN banned ORDER BY folded";
        self.all(sql, [id], |row| Ok(read_account(row)?.player()))
    }

    /// In the order in which the matches began.
    pub fn attempts(&self, id: TournamentId) -> Result<Vec<Attempt>> {
        let sql = "SELECT seats.* FROM matches CROSS JOIN seats ON match = id
                   WHERE tournament = ? AND account IS NOT NULL ORDER BY id";
        self.all(sql, [id], |row| {
            Ok(Attempt {
                id: row.get("match")?,
                account: row.get("account")?,
                seat: Seat::from_number(row.get("seat")?).unwrap_or(Seat::First),
                verdict: word(row, "verdict")?.zip(row.get("finished")?),
                score: row.get("score")?,
                tiebreak: row.get("tiebreak")?,
                millis: row.get("millis")?,
            })
        })
    }
}
