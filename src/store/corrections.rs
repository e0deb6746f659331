//! A host's changes to results, and working out again what derives from them.
//!
//! An import is written in short transactions so that live results get their turn. Each marks
//! the standings that it outdates, so a crash midway leaves nothing wrong for good.

use std::collections::{HashMap, HashSet};

use rusqlite::params;

use super::columns::{BoardKey, word};
use super::{Db, Rating, Recap, Result};
use crate::games::{CATALOG, Listing, Options};
use crate::model::{AccountId, MatchId, Seat, Verdict, WallTime, Word};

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
        identity: String,
        account: AccountId,
        game: &'static Listing,
        options: Options,
        finished: WallTime,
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
    /// The last row of `rated` that it has seen.
    last: i64,
    ratings: HashMap<AccountId, Rating>,
    /// The rows whose stored ratings differ from these.
    pub trail: Vec<TrailPoint>,
}

/// A row of `rated`, and each seat's rating after it.
#[derive(Clone, Copy)]
pub struct TrailPoint(i64, [i64; 2]);

const TRAILS_DUE: &str = "rating trails due";

impl Db {
    /// Finished matches after `id`, in order.
    pub fn finished_after(&self, id: MatchId, limit: u32) -> Result<Vec<Recap>> {
        self.recaps(
            "SELECT id FROM matches WHERE id > ? AND reason IS NOT NULL ORDER BY id LIMIT ?",
            (id, limit),
        )
    }

    pub fn latest_match(&self) -> Result<MatchId> {
        self.value("SELECT coalesce(max(id), 0) FROM matches", [])
    }

    pub fn was_imported(&self, identity: &str) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM imported WHERE row = ?)";
        self.value(sql, [identity])
    }

    /// Makes one correction. An added result takes `spare_id`.
    pub fn correct(&self, correction: &Correction, spare_id: MatchId) -> Result<()> {
        let id = match correction {
            Correction::Correct {
                id,
                seat,
                verdict,
                score,
            } => {
                let sql = "UPDATE seats SET verdict = ?, score = ? WHERE match = ?
                           AND seat = ?";
                self.run(sql, (verdict.word(), score, id, seat.number()))?;
                *id
            }
            Correction::Add { identity, .. } if self.was_imported(identity)? => return Ok(()),
            Correction::Add {
                identity,
                account,
                game,
                options,
                finished,
                verdict,
                score,
            } => {
                self.run(
                    "INSERT INTO matches (id, code, game, version, options, seed, company, started, touched, millis, reason, private)
                     VALUES (?1, '', ?2, ?3, ?4, zeroblob(32), 'imported', ?5, ?5, 0, 'played', ?6)",
                    (spare_id, game.id, game.version, options, finished, game.is_private),
                )?;
                self.run(
                    "INSERT INTO seats (match, seat, account, score, finished, verdict, variant, averaged, tiebreak, millis)
                     VALUES (?1, 1, (SELECT id FROM accounts WHERE id = ?2), ?3, ?4, ?5, ?6, iif(?7, ?6, NULL),
                             1 << 40, 1 << 40) -- It loses every tie with a game that was played.",
                    params![
                        spare_id,
                        account,
                        score,
                        finished,
                        verdict.word(),
                        game.ranks(options).then(|| BoardKey::new(game, options, None)),
                        game.has_average(),
                    ],
                )?;
                self.run("INSERT INTO imported VALUES (?, ?)", (spare_id, identity))?;
                spare_id
            }
        };
        let sql = "INSERT OR IGNORE INTO stale SELECT coalesce(variant, averaged), account FROM seats
                   WHERE match = ? AND coalesce(variant, averaged) IS NOT NULL AND account IS NOT NULL";
        self.run(sql, [id])
    }

    /// The two-seat games in which a result was changed.
    pub fn games_to_rerate(&self) -> Result<Vec<&'static Listing>> {
        let sql = "SELECT DISTINCT variant FROM stale";
        let stale: Vec<BoardKey> = self.values(sql, [])?;
        let changed = |game: &&Listing| stale.iter().any(|key| key.game() == Some(game));
        let for_two = CATALOG.iter().filter(|game| !game.is_solo());
        Ok(for_two.filter(changed).collect())
    }

    /// Rates the results that `so_far` has not seen, in the order in which they were stored.
    pub fn rerate(&self, game: &Listing, mut so_far: Rerating) -> Result<Rerating> {
        let sql =
            "SELECT rated.id, one.account, other.account, one.finished, one.verdict AS verdict, first, second
                   FROM rated JOIN seats one ON one.match = rated.match AND one.seat = 1
                   JOIN seats other ON other.match = rated.match AND other.seat = 2
                   WHERE game = ? AND rated.id > ? AND one.verdict <> 'void'
                   ORDER BY rated.id";
        let Rerating {
            last,
            ratings,
            trail,
        } = &mut so_far;
        let last_without_absence = self.fact("last rated without absence")?.unwrap_or(0);
        self.all(sql, (game.id, *last), |row| {
            // A deleted rival counts as a newcomer.
            let accounts: [Option<AccountId>; 2] = [row.get(1)?, row.get(2)?];
            let finished = row.get(3)?;
            *last = row.get(0)?;
            let mut before = accounts.map(|account| {
                let known = account.and_then(|id| ratings.get(&id));
                known.copied().unwrap_or_default()
            });
            if *last > last_without_absence {
                before = before.map(|rating| rating.aged_to(finished));
            }
            let verdict = word(row, "verdict")?.unwrap_or(Verdict::Void);
            let after = Rating::after(before, verdict, finished);
            let values = after.map(Rating::value);
            let stored: [Option<i64>; 2] = [row.get("first")?, row.get("second")?];
            if stored != values.map(Some) {
                trail.push(TrailPoint(*last, values));
            }
            for (account, rating) in accounts.into_iter().zip(after) {
                if let Some(account) = account {
                    ratings.insert(account, rating);
                }
            }
            Ok(())
        })?;
        Ok(so_far)
    }

    /// Catches up with the results that came in meanwhile, and stores the ratings that changed.
    pub fn adopt_ratings(&self, game: &Listing, so_far: Rerating) -> Result<()> {
        let Rerating { ratings, trail, .. } = self.rerate(game, so_far)?;
        self.mend_trail(&trail)?;
        let sql = "SELECT account FROM ratings WHERE game = ?";
        let mut accounts = HashSet::<AccountId>::from_iter(self.values(sql, [game.id])?);
        accounts.extend(ratings.keys());
        let key = BoardKey::new(game, &Options::default(), None);
        for account in accounts {
            let rating = ratings.get(&account).copied();
            if rating == self.stored_rating(account, game)? {
                continue;
            }
            if let Some(rating) = rating {
                self.set_rating(account, game, rating)?;
            } else {
                let sql = "DELETE FROM ratings WHERE account = ? AND game = ?";
                self.run(sql, (account, game.id))?;
            }
            let sql = "INSERT OR IGNORE INTO stale SELECT ?, id FROM accounts WHERE id = ?";
            self.run(sql, (&key, account))?;
        }
        Ok(())
    }

    pub fn mend_trail(&self, points: &[TrailPoint]) -> Result<()> {
        for TrailPoint(id, [first, second]) in points {
            self.run(
                "UPDATE rated SET first = ?, second = ? WHERE id = ?",
                (first, second, id),
            )?;
        }
        Ok(())
    }

    /// Whether an upgrade has left rated matches without the ratings after them.
    pub fn trails_are_due(&self) -> Result<bool> {
        Ok(self.fact::<i64>(TRAILS_DUE)?.is_some())
    }

    pub fn note_trails_mended(&self) -> Result<()> {
        self.run("DELETE FROM facts WHERE name = ?", [TRAILS_DUE])
    }

    /// Works out some outdated standings. Returns whether more may be left.
    pub fn refresh_stale(&self) -> Result<bool> {
        let began = std::time::Instant::now();
        let sql = "DELETE FROM stale WHERE (account, variant) = (SELECT account, variant
                   FROM stale LIMIT 1) RETURNING account, variant";
        while let Some((account, key)) = self.first(sql, [], |row| row.try_into())? {
            self.refresh_standings(account, &key)?;
            if began.elapsed().as_millis() > 50 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
