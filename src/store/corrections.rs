//! A host's changes to results, and working out again what derives from them.
//!
//! An import is written in short transactions so that live results get their turn. Each marks
//! the standings that it outdates, so a crash midway leaves nothing wrong for good.

use std::collections::HashMap;

use rusqlite::params;

use super::db::word;
use super::matches::variant_key;
use super::{Db, Rating, Recap, Result};
use crate::games::{CATALOG, Listing, Options};
use crate::model::{AccountId, MatchId, Seat, Verdict, Word};

#[derive(Clone)]
pub enum Correction {
    Correct {
        id: MatchId,
        seat: Seat,
        verdict: Verdict,
        score: i64,
    },
    Add {
        /// Tells this row from every other that was ever added.
        row: String,
        account: AccountId,
        game: &'static Listing,
        options: Options,
        finished: i64,
        verdict: Verdict,
        score: i64,
    },
}

impl Correction {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Correct { seat, .. } => *seat,
            Self::Add { .. } => Seat::First,
        }
    }
}

/// A game's ratings, worked out again up to some result.
#[derive(Default)]
pub struct Rerating {
    last: i64,
    ratings: HashMap<i64, Rating>,
}

impl Db {
    /// Finished matches after `id`, in order.
    pub fn finished_after(&self, id: MatchId, limit: u32) -> Result<Vec<Recap>> {
        self.recaps(
            "SELECT id FROM matches WHERE id > ? AND reason IS NOT NULL ORDER BY id LIMIT ?",
            (id.0, limit),
        )
    }

    pub fn latest_match(&self) -> Result<MatchId> {
        self.value("SELECT coalesce(max(id), 0) FROM matches", [])
            .map(MatchId)
    }

    pub fn was_imported(&self, row: &str) -> Result<bool> {
        self.value(
            "SELECT EXISTS (SELECT 1 FROM imported WHERE row = ?)",
            [row],
        )
    }

    /// Makes one change. An added result takes `spare_id`.
    pub fn correct(&self, change: &Correction, spare_id: MatchId) -> Result<()> {
        let id = match change {
            Correction::Correct {
                id,
                seat,
                verdict,
                score,
            } => {
                let sql = "UPDATE seats SET verdict = ?, score = ? WHERE match = ?
                           AND seat = ?";
                self.run(sql, (verdict.word(), score, id.0, seat.number()))?;
                *id
            }
            Correction::Add { row, .. } if self.was_imported(row)? => return Ok(()),
            Correction::Add {
                row,
                account,
                game,
                options,
                finished,
                verdict,
                score,
            } => {
                self.run(
                    "INSERT INTO matches (id, code, game, version, options, seed, company, started, touched, millis, reason)
                     VALUES (?1, '', ?2, ?3, ?4, zeroblob(32), 'imported', ?5, ?5, 0, 'played')",
                    (spare_id.0, game.id, game.version, serde_json::to_string(&options.choices()).ok(), finished),
                )?;
                self.run(
                    "INSERT INTO seats (match, seat, account, score, finished, verdict, variant, averaged, tiebreak, millis)
                     VALUES (?1, 1, (SELECT id FROM accounts WHERE id = ?2), ?3, ?4, ?5, ?6, iif(?7, ?6, NULL),
                             1 << 40, 1 << 40) -- It loses every tie with a game that was played.",
                    params![
                        spare_id.0,
                        account.0,
                        score,
                        finished,
                        verdict.word(),
                        game.ranks(options).then(|| variant_key(game, options)),
                        game.has_average(),
                    ],
                )?;
                self.run("INSERT INTO imported VALUES (?, ?)", (spare_id.0, row))?;
                spare_id
            }
        };
        let sql = "INSERT OR IGNORE INTO stale SELECT coalesce(variant, averaged), account FROM seats
                   WHERE match = ? AND coalesce(variant, averaged) IS NOT NULL AND account IS NOT NULL";
        self.run(sql, [id.0]).map(drop)
    }

    /// The two-seat games in which a result was changed.
    pub fn games_to_rerate(&self) -> Result<Vec<&'static Listing>> {
        let variants = self.all("SELECT DISTINCT variant FROM stale", [], |row| {
            row.get::<_, String>(0)
        })?;
        let changed = |game: &&Listing| {
            variants
                .iter()
                .any(|variant| variant.split('/').next() == Some(game.id))
        };
        Ok(CATALOG
            .iter()
            .filter(|game| !game.is_solo())
            .filter(changed)
            .collect())
    }

    /// Rates the results that `so_far` has not seen, in the order in which they were stored.
    pub fn rerate(&self, game: &Listing, mut so_far: Rerating) -> Result<Rerating> {
        let sql =
            "SELECT rated.id, one.account, other.account, one.finished, one.verdict AS verdict
                   FROM rated JOIN seats one ON one.match = rated.match AND one.seat = 1
                   JOIN seats other ON other.match = rated.match AND other.seat = 2
                   WHERE game = ? AND rated.id > ? AND one.verdict <> 'void'
                   ORDER BY rated.id";
        let Rerating { last, ratings } = &mut so_far;
        let last_without_absence = self.fact("last rated without absence")?.unwrap_or(0);
        self.all(sql, (game.id, *last), |row| {
            // A deleted rival counts as a newcomer.
            let accounts: [Option<i64>; 2] = [row.get(1)?, row.get(2)?];
            let finished = row.get(3)?;
            *last = row.get(0)?;
            let mut before = accounts.map(|account| {
                account
                    .and_then(|id| ratings.get(&id).copied())
                    .unwrap_or_default()
            });
            if *last > last_without_absence {
                before = before.map(|rating| rating.aged_to(finished));
            }
            let verdict = word(row, "verdict")?.unwrap_or(Verdict::Void);
            let after = Rating::after(before, verdict, finished);
            ratings.extend(
                accounts
                    .into_iter()
                    .zip(after)
                    .filter_map(|(account, rating)| Some((account?, rating))),
            );
            Ok(())
        })?;
        Ok(so_far)
    }

    /// Catches up with the results that came in meanwhile, and stores the ratings that changed.
    pub fn adopt_ratings(&self, game: &Listing, so_far: Rerating) -> Result<()> {
        let ratings = self.rerate(game, so_far)?.ratings;
        let mut accounts = self.all(
            "SELECT account FROM ratings WHERE game = ?",
            [game.id],
            |row| row.get(0),
        )?;
        accounts.extend(ratings.keys());
        accounts.sort_unstable();
        accounts.dedup();
        let variant = variant_key(game, &Options::default());
        for id in accounts {
            match ratings.get(&id) {
                rating if rating.copied() == self.stored_rating(AccountId(id), game)? => continue,
                Some(rating) => self.set_rating(AccountId(id), game, *rating)?,
                None => {
                    _ = self.run(
                        "DELETE FROM ratings WHERE account = ? AND game = ?",
                        (id, game.id),
                    )?
                }
            }
            self.run(
                "INSERT OR IGNORE INTO stale SELECT ?, id FROM accounts WHERE id = ?",
                (&variant, id),
            )?;
        }
        Ok(())
    }

    /// Works out some outdated standings. Returns whether more may be left.
    pub fn refresh_stale(&self) -> Result<bool> {
        let began = std::time::Instant::now();
        let sql = "DELETE FROM stale WHERE (account, variant) = (SELECT account, variant
                   FROM stale LIMIT 1) RETURNING account, variant";
        while let Some((account, variant)) =
            self.first(sql, [], |row| <(i64, String)>::try_from(row))?
        {
            self.refresh_standings(AccountId(account), &variant)?;
            if began.elapsed().as_millis() > 50 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
