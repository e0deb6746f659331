//! Matches as they are listed: who played, and how it went.

use super::config::config;
use super::db::word;
use super::{Db, MatchConfig, Result};
use crate::model::{AccountId, MatchId, Outcome, Player, Reason, Seat, Verdict};

/// Stands where a deleted account's name was.
pub const NAMELESS: &str = "—";

#[derive(Clone)]
pub struct Recap {
    pub id: MatchId,
    pub config: MatchConfig,
    pub seats: Vec<SeatRecap>,
    pub started: i64,
    /// When it ended, or was last left.
    pub touched: i64,
    pub millis: u64,
    /// `None` while unfinished.
    pub reason: Option<Reason>,
}

#[derive(Clone, Default)]
pub struct SeatRecap {
    pub player: Player,
    pub score: i64,
    pub moves: u32,
    pub finished: Option<i64>,
    pub verdict: Option<Verdict>,
    pub ranked: bool,
}

impl Recap {
    pub fn names(&self) -> Vec<String> {
        self.seats
            .iter()
            .map(|seat| seat.player.name.clone())
            .collect()
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        let seated = Seat::BOTH.into_iter().zip(&self.seats);
        seated
            .into_iter()
            .find(|(_, seat)| seat.player.account == Some(account))
            .map(|(seat, _)| seat)
    }

    /// The result as it stands now, with any correction by the host.
    pub fn outcome(&self) -> Option<Outcome> {
        let with = |verdict| {
            self.seats
                .iter()
                .position(|seat| seat.verdict == Some(verdict))
        };
        Some(Outcome {
            winner: with(Verdict::Win).map(|index| Seat::BOTH[index]),
            reason: with(Verdict::Void).map_or(self.reason, |_| Some(Reason::Aborted))?,
            scores: self.seats.iter().map(|seat| seat.score).collect(),
        })
    }
}

impl Db {
    pub fn recap(&self, id: MatchId) -> Result<Option<Recap>> {
        let seats = self.all(
            "SELECT seats.*, coalesce(label, name) AS name, guest FROM seats
             LEFT JOIN accounts ON id = account WHERE match = ? ORDER BY seat",
            [id.0],
            |row| {
                Ok(SeatRecap {
                    player: Player {
                        account: row.get::<_, Option<_>>("account")?.map(AccountId),
                        name: row
                            .get::<_, Option<_>>("name")?
                            .unwrap_or_else(|| NAMELESS.into()),
                        guest: row.get::<_, Option<_>>("guest")?.unwrap_or(false),
                    },
                    score: row.get("score")?,
                    moves: row.get("moves")?,
                    finished: row.get("finished")?,
                    verdict: word(row, "verdict")?,
                    ranked: row.get_ref("variant")?.as_str_or_null()?.is_some(),
                })
            },
        )?;
        let recap = self.first("SELECT * FROM matches WHERE id = ?", [id.0], |row| {
            let Some(config) = config(row)? else {
                return Ok(None);
            };
            Ok(Some(Recap {
                id,
                config,
                started: row.get("started")?,
                touched: seats
                    .first()
                    .and_then(|seat| seat.finished)
                    .unwrap_or(row.get("touched")?),
                millis: row.get::<_, i64>("millis")? as u64,
                reason: word(row, "reason")?,
                seats,
            }))
        })?;
        Ok(recap.flatten())
    }

    pub(super) fn recaps(&self, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Recap>> {
        let mut ids = self.all(sql, params, |row| row.get(0).map(MatchId))?;
        // One account may have both seats.
        ids.dedup();
        self.recaps_of(&ids)
    }

    pub fn recaps_of(&self, ids: &[MatchId]) -> Result<Vec<Recap>> {
        ids.iter()
            .filter_map(|id| self.recap(*id).transpose())
            .collect()
    }

    /// An account's finished matches, newest first.
    pub fn history(&self, account: AccountId, skip: u32, limit: u32) -> Result<Vec<MatchId>> {
        self.all(
            "SELECT match FROM seats WHERE account = ?1 AND finished IS NOT NULL
             AND (seat = 1 OR NOT EXISTS (SELECT 1 FROM seats first
             WHERE first.match = seats.match AND first.seat = 1 AND first.account = ?1))
             ORDER BY finished DESC, match DESC LIMIT ?2 OFFSET ?3",
            (account.0, limit, skip),
            |row| row.get(0).map(MatchId),
        )
    }

    /// An account's finished matches, counted by game and verdict.
    pub fn tally(&self, account: AccountId) -> Result<Vec<(String, Option<Verdict>, u32)>> {
        let sql = "SELECT game, verdict, matches FROM tallies WHERE account = ? AND matches > 0";
        self.all(sql, [account.0], |row| {
            Ok((row.get(0)?, word(row, "verdict")?, row.get(2)?))
        })
    }

    pub fn unfinished(&self, account: AccountId) -> Result<Vec<Recap>> {
        self.recaps(
            "SELECT match FROM seats WHERE account = ? AND finished IS NULL ORDER BY match",
            [account.0],
        )
    }
}
