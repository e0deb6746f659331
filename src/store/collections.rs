//! Each account's feats, and the matches that have yet to be looked through for more.

use super::{Db, Result};
use crate::games::{Collection, Earned, LogMarks, MatchFacts, Performance};
use crate::model::{AccountId, MatchId, Seat, WallTime};

/// The bytes of log that are read at once, unless one match has more.
const BATCH_BYTES: usize = 200_000;
const BATCH_MATCHES: u32 = 100;

/// A finished match that has yet to be looked through.
pub struct Uncollected {
    id: MatchId,
    /// `None` if the match is gone, or is of a game that this build does not have.
    found: Option<(WallTime, Performance)>,
}

/// The feats that one match has shown.
pub struct Gathered {
    id: MatchId,
    at: WallTime,
    feats: Vec<String>,
}

impl Uncollected {
    /// Replays it.
    pub fn gather(self) -> Gathered {
        let (at, feats) = self
            .found
            .map(|(at, performance)| (at, performance.feats()))
            .unwrap_or_default();
        Gathered {
            id: self.id,
            at,
            feats,
        }
    }
}

impl Db {
    /// `None` if it is out of date.
    pub fn collection(&self, account: AccountId, edition: i64) -> Result<Option<Collection>> {
        let sql =
            "SELECT NOT EXISTS (SELECT 1 FROM seats WHERE account = ?1 AND finished IS NOT NULL)
                OR (EXISTS (SELECT 1 FROM collections WHERE account = ?1 AND edition = ?2)
                    AND NOT EXISTS (SELECT 1 FROM uncollected WHERE account = ?1))";
        if !self.value::<bool>(sql, (account, edition))? {
            return Ok(None);
        }
        let feats = self.all(
            "SELECT feat, earned, match FROM feats WHERE account = ?",
            [account],
            |row| {
                Ok((
                    row.get(0)?,
                    Earned {
                        at: row.get(1)?,
                        by: row.get(2)?,
                    },
                ))
            },
        )?;
        Ok(Some(Collection::new(feats.into_iter().collect())))
    }

    /// `None` if the collection must first be begun again.
    pub fn uncollected(
        &self,
        account: AccountId,
        edition: i64,
    ) -> Result<Option<Vec<Uncollected>>> {
        if self.first_value(
            "SELECT edition FROM collections WHERE account = ?",
            [account],
        )? != Some(edition)
        {
            return Ok(None);
        }
        let mut batch = Vec::new();
        let mut bytes = 0;
        for id in self.values(
            "SELECT match FROM uncollected WHERE account = ? LIMIT ?",
            (account, BATCH_MATCHES),
        )? {
            let found = self.performance(id, account)?;
            bytes += found
                .as_ref()
                .map_or(0, |(_, performance)| performance.log.len());
            batch.push(Uncollected { id, found });
            if bytes > BATCH_BYTES {
                break;
            }
        }
        Ok(Some(batch))
    }

    fn performance(
        &self,
        id: MatchId,
        account: AccountId,
    ) -> Result<Option<(WallTime, Performance)>> {
        let Some(recap) = self.recap(id)? else {
            return Ok(None);
        };
        let players = recap.players();
        let (Some(seat), Some(outcome)) = (players.seat_of(account), recap.outcome()) else {
            return Ok(None);
        };
        let details = self.match_details(id, account)?;
        let marks = LogMarks::of(&details.log);
        let would_count = MatchFacts::new(&recap.config, &players, LogMarks::default())
            .why_unranked()
            .is_none();
        let was_aided =
            (marks.practice && would_count) || Seat::BOTH.into_iter().any(|seat| marks.aided[seat]);
        let by_program = details.program
            || (was_aided && id.0 <= self.fact("last match before badges")?.unwrap_or(0));
        Ok(Some((
            recap.touched,
            Performance {
                config: recap.config,
                players,
                seat,
                outcome,
                log: details.log,
                by_program,
            },
        )))
    }

    /// Forgets an account's feats, and lists all its matches to be looked through.
    pub fn begin_collection(&self, account: AccountId, edition: i64) -> Result<()> {
        self.run("DELETE FROM feats WHERE account = ?", [account])?;
        self.run("INSERT OR IGNORE INTO uncollected SELECT account, match FROM seats WHERE account = ? AND finished IS NOT NULL", [account])?;
        self.run(
            "INSERT OR REPLACE INTO collections SELECT id, ?2 FROM accounts WHERE id = ?1",
            (account, edition),
        )
    }

    pub fn add_feats(&self, account: AccountId, gathered: &[Gathered]) -> Result<()> {
        for Gathered { id, at, feats } in gathered {
            if !self.changes_any(
                "DELETE FROM uncollected WHERE account = ? AND match = ?",
                (account, id),
            )? {
                continue;
            }
            for feat in feats {
                self.run("INSERT INTO feats VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET match = excluded.match, earned = excluded.earned
                     WHERE (excluded.earned, excluded.match) < (earned, match)", (account, feat, id, at))?;
            }
        }
        Ok(())
    }
}
