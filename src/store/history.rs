//! Matches as they are listed: who played, and how it went.

use std::collections::HashMap;

use rusqlite::Row;

use super::columns::word;
use super::{Db, Result};
use crate::games::{Level, Listing, MatchConfig, Occupant, Players};
use crate::model::{
    AccountId, MatchId, MatchTime, Outcome, Player, Reason, Seat, Verdict, WallTime, Word,
};

#[derive(Clone, Hash)]
pub struct Recap {
    pub id: MatchId,
    pub config: MatchConfig,
    pub seats: Vec<SeatRecap>,
    pub started: WallTime,
    /// When it ended, or was last left.
    pub touched: WallTime,
    pub time: MatchTime,
    /// `None` while unfinished.
    pub reason: Option<Reason>,
    /// Its place in its race.
    pub place: Option<u32>,
    /// It had a hint or an undo, or was a retry.
    pub helped: bool,
}

#[derive(Clone, Default, Hash)]
pub struct SeatRecap {
    pub occupant: Occupant,
    pub score: i64,
    pub moves: u32,
    pub finished: Option<WallTime>,
    pub verdict: Option<Verdict>,
    pub ranked: bool,
}

/// Matches, counted by verdict.
pub type Tally = HashMap<Option<Verdict>, u32>;

impl SeatRecap {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let name: Option<String> = row.get("name")?;
        let occupant = match (row.get("account")?, name) {
            (Some(account), Some(name)) => Occupant::Person(Player {
                account,
                name,
                guest: row.get("guest")?,
            }),
            (None, Some(label)) if let Some(level) = Level::from_word(&label) => {
                Occupant::Bot(level)
            }
            _ => Occupant::Deleted,
        };
        Ok(Self {
            occupant,
            score: row.get("score")?,
            moves: row.get("moves")?,
            finished: row.get("finished")?,
            verdict: word(row, "verdict")?,
            ranked: row.get_ref("variant")?.as_str_or_null()?.is_some(),
        })
    }
}

fn players(seats: &[SeatRecap]) -> Players {
    let occupant = |seat: Seat| Some(seats.get(seat.index())?.occupant.clone());
    Players::from_fn(|seat| occupant(seat).unwrap_or_default())
}

impl Recap {
    pub fn players(&self) -> Players {
        players(&self.seats)
    }

    /// The result as it stands now, with any correction by the host.
    pub fn outcome(&self) -> Option<Outcome> {
        let verdicts = || self.seats.iter().map(|seat| seat.verdict);
        let seat_with = |verdict| verdicts().position(|own| own == Some(verdict));
        let reason = match seat_with(Verdict::Void) {
            Some(_) => Reason::Aborted,
            None => self.reason?,
        };
        Some(Outcome {
            winner: seat_with(Verdict::Win).map(|index| Seat::BOTH[index]),
            reason,
            scores: self.seats.iter().map(|seat| seat.score).collect(),
        })
    }
}

impl Db {
    fn seats(&self, id: MatchId) -> Result<Vec<SeatRecap>> {
        let sql = "SELECT seats.*, coalesce(label, name) AS name, guest FROM seats
                   LEFT JOIN accounts ON id = account WHERE match = ? ORDER BY seat";
        self.all(sql, [id], SeatRecap::read)
    }

    pub(super) fn players(&self, id: MatchId) -> Result<Players> {
        Ok(players(&self.seats(id)?))
    }

    pub fn recap(&self, id: MatchId) -> Result<Option<Recap>> {
        let seats = self.seats(id)?;
        let finished = seats.first().and_then(|seat| seat.finished);
        let account = seats.first().and_then(|seat| seat.occupant.account());
        let sql = "SELECT *, (SELECT place FROM racers
                              WHERE (race, account, lane) = (matches.race, ?2, board)) AS place
                   FROM matches WHERE id = ?1";
        let recap = self.first(sql, (id, account), |row| {
            let Some(config) = self.match_config(row)? else {
                return Ok(None);
            };
            Ok(Some(Recap {
                id,
                config,
                started: row.get("started")?,
                touched: finished.unwrap_or(row.get("touched")?),
                time: row.get("millis")?,
                reason: word(row, "reason")?,
                place: row.get("place")?,
                helped: row.get("helped")?,
                seats,
            }))
        })?;
        Ok(recap.flatten())
    }

    pub(super) fn recaps(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Recap>> {
        let mut ids = self.values(sql, params)?;
        // One account may have both seats.
        ids.dedup();
        self.recaps_of(&ids)
    }

    pub fn recaps_of(&self, ids: &[MatchId]) -> Result<Vec<Recap>> {
        ids.iter()
            .filter_map(|id| self.recap(*id).transpose())
            .collect()
    }

    /// An account's finished matches, newest first. Of the private ones, only those in which `witness` had a seat.
    pub fn history(
        &self,
        account: AccountId,
        witness: AccountId,
        skip: u32,
        limit: u32,
    ) -> Result<Vec<MatchId>> {
        self.values(
            "SELECT match FROM seats WHERE account = ?1 AND finished IS NOT NULL
             AND (seat = 1 OR NOT EXISTS (SELECT 1 FROM seats first
             WHERE first.match = seats.match AND first.seat = 1 AND first.account = ?1))
             AND (?4 = ?1 OR NOT (SELECT private FROM matches WHERE id = match)
                  OR EXISTS (SELECT 1 FROM seats other WHERE other.match = seats.match AND other.account = ?4))
             ORDER BY finished DESC, match DESC LIMIT ?2 OFFSET ?3",
            (account, limit, skip, witness),
        )
    }

    /// An account's finished matches of one game. Of the private ones only the wins count, unless it is to be `whole`.
    pub fn tally(&self, account: AccountId, game: &Listing, whole: bool) -> Result<Tally> {
        let sql = "SELECT verdict, sum(matches) AS matches FROM tallies WHERE account = ?1 AND matches > 0
                   AND game IN (?2, ?2 || ' private') AND (game = ?2 OR ?3 OR verdict = 'win') GROUP BY verdict";
        let read = |row: &Row| Ok((word(row, "verdict")?, row.get("matches")?));
        Ok(Tally::from_iter(self.all(
            sql,
            (account, game.id, whole),
            read,
        )?))
    }

    pub fn unfinished(&self, account: AccountId) -> Result<Vec<Recap>> {
        let sql = "SELECT match FROM seats WHERE account = ? AND finished IS NULL ORDER BY match";
        self.recaps(sql, [account])
    }
}
