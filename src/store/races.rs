//! Races, and each racer's place.

use rusqlite::{Row, params};
use std::collections::HashMap;
use std::time::Duration;

use super::Result;
use super::db::Db;
use crate::games::{Listing, Options, Seed};
use crate::model::{AccountId, ClassId, MatchId, RaceId, TableCode, WallTime};

/// What a host chooses.
#[derive(Clone, PartialEq, Hash)]
pub struct RaceTerms {
    pub game: &'static Listing,
    pub options: Options,
    pub minutes: u32,
    pub class: Option<ClassId>,
    /// A class's race admits `--json` clients, as any other does.
    pub programs: bool,
}

impl RaceTerms {
    /// The one class that may have a part in it, by the host's choice or by its deck.
    pub fn audience(&self) -> Option<ClassId> {
        self.class.or(self.options.deck_class())
    }
}

/// What is fixed about a race when it is opened.
#[derive(PartialEq, Hash)]
pub struct RaceConfig {
    pub id: RaceId,
    pub code: TableCode,
    pub seed: Seed,
    pub terms: RaceTerms,
}

/// What changes of a race, besides its matches.
pub struct RaceRecord {
    pub host: Option<AccountId>,
    pub starts: Option<WallTime>,
    /// Before it starts, when it lapses.
    pub ends: WallTime,
    /// When its class's latest pause ends or ended. `starts` and `ends` allow for it.
    pub paused_until: WallTime,
    pub over: bool,
    pub rerun: Option<RaceId>,
    pub racers: Vec<RacerRecord>,
}

#[derive(Clone, PartialEq)]
pub struct RacerRecord {
    pub account: AccountId,
    pub lane: u32,
    pub program: bool,
    /// `None` for someone who was removed.
    pub place: Option<u32>,
}

impl Db {
    /// It is the rerun of `before`, if there is one.
    pub fn create_race(
        &self,
        terms: &RaceTerms,
        host: AccountId,
        lapses_after: Duration,
        before: Option<RaceId>,
    ) -> Result<RaceId> {
        let sql = "INSERT INTO races VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, 0, NULL, ?) RETURNING id";
        let code = self.free_code()?;
        let id = self.value(
            sql,
            params![
                code.as_str(),
                terms.game.id,
                terms.options,
                Seed::secret().0,
                terms.class,
                terms.programs,
                terms.minutes,
                host,
                self.class_clock(terms.class)? + lapses_after,
                self.keep_deck_of(&terms.options)?
            ],
        )?;
        self.run("UPDATE races SET rerun = ? WHERE id = ?", (id, before))?;
        Ok(id)
    }

    pub fn race(&self, id: RaceId) -> Result<Option<(RaceConfig, RaceRecord)>> {
        let racers = self.all("SELECT * FROM racers WHERE race = ?", [id], |row| {
            Ok(RacerRecord {
                account: row.get("account")?,
                lane: row.get("lane")?,
                program: row.get("program")?,
                place: row.get("place")?,
            })
        })?;
        let read = |row: &Row| {
            let Some((game, options)) = self.game_and_options(row)? else {
                return Ok(None);
            };
            let terms = RaceTerms {
                game,
                options,
                minutes: row.get("minutes")?,
                class: row.get("class")?,
                programs: row.get("programs")?,
            };
            let config = RaceConfig {
                id,
                code: row.get("code")?,
                seed: row.get("seed")?,
                terms,
            };
            let record = RaceRecord {
                host: row.get("host")?,
                starts: row.get("starts")?,
                ends: row.get("ends")?,
                paused_until: row.get("paused_until")?,
                over: row.get("over")?,
                rerun: row.get("rerun")?,
                racers,
            };
            Ok(Some((config, record)))
        };
        let sql = "SELECT *, coalesce((SELECT paused_until FROM classes WHERE id = class), 0) AS paused_until
                   FROM races WHERE id = ?";
        Ok(self.first(sql, [id], read)?.flatten())
    }

    pub fn race_coded(&self, code: &TableCode) -> Result<Option<RaceId>> {
        self.first_value("SELECT id FROM races WHERE code = ?", [code.as_str()])
    }

    /// Without those that were called off.
    pub fn races_of(&self, class: ClassId) -> Result<Vec<RaceId>> {
        self.values(
            "SELECT id FROM races WHERE class = ? AND (NOT over OR starts < ends)",
            [class],
        )
    }

    /// The score of each racer who has made a move.
    pub fn race_scores(&self, id: RaceId) -> Result<HashMap<AccountId, i64>> {
        let sql = "SELECT account, score FROM matches CROSS JOIN seats ON match = id WHERE race = ? AND account IS NOT NULL AND moves > 0";
        Ok(HashMap::from_iter(
            self.all(sql, [id], |row| row.try_into())?,
        ))
    }

    pub fn open_races(&self) -> Result<Vec<RaceId>> {
        self.values("SELECT id FROM races WHERE NOT over", [])
    }

    /// Without those of banned accounts.
    pub fn race_matches(&self, id: RaceId) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches CROSS JOIN seats ON match = id
                   WHERE race = ? AND account NOT IN banned ORDER BY id";
        self.values(sql, [id])
    }

    /// The race, or any of its accounts, may have been deleted meanwhile.
    pub fn save_race(&self, id: RaceId, record: &RaceRecord) -> Result<()> {
        let sql = "UPDATE races SET starts = ?, ends = ?, over = ? WHERE id = ?";
        self.run(sql, (record.starts, record.ends, record.over, id))?;
        let sql = "INSERT OR REPLACE INTO racers SELECT races.id, accounts.id, ?, ?, ?
                   FROM races, accounts WHERE races.id = ? AND accounts.id = ?";
        for racer in &record.racers {
            self.run(
                sql,
                (racer.lane, racer.program, racer.place, id, racer.account),
            )?;
        }
        Ok(())
    }

    /// Deletes the races that ended before `moment` and have no match left.
    pub fn clear_races(&self, moment: WallTime) -> Result<()> {
        let sql = "DELETE FROM races WHERE over AND ends < ?
                   AND NOT EXISTS (SELECT 1 FROM matches WHERE race = races.id)";
        self.run(sql, [moment])
    }
}
