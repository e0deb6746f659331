//! Leaderboards.
//!
//! Each player's line is worked out again from their results whenever one is added or changed,
//! so reading a leaderboard is a walk along one index.

use rusqlite::{Row, params};

use super::db::word;
use super::matches::variant_key;
use super::{Db, Rating, Result};
use crate::games::{self, Listing, Measure, Options, Ranking};
use crate::model::{AccountId, MatchId, Period, Verdict, Word};

#[derive(Clone, PartialEq)]
pub struct Leaderboard {
    pub game: &'static Listing,
    pub options: Options,
    pub ranking: Ranking,
    pub period: Period,
}

impl Leaderboard {
    /// The all-time board of the game's first ranking.
    pub fn main(game: &'static Listing, options: &Options) -> Self {
        Self {
            game,
            options: options.clone(),
            ranking: game.rankings[0],
            period: Period::All,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub rank: u32,
    pub account: AccountId,
    pub name: String,
    pub guest: bool,
    pub value: i64,
    pub provisional: bool,
    /// The match that earned it; for wins and ratings, the latest.
    pub earned_in: MatchId,
}

/// One ranked result.
#[derive(Clone, Copy)]
struct Played {
    key: Key,
    won: bool,
    timed: bool,
}

/// Sorts best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    sort: i64,
    tiebreak: i64,
    millis: i64,
    finished: i64,
    id: i64,
}

/// A player's line, from their results, in which `sort` is the score.
fn best(
    measure: Measure,
    results: impl Iterator<Item = Played>,
    rating: Option<i64>,
) -> Option<Key> {
    let results = results.filter(|played| match measure {
        Measure::Most => played.key.sort > 0,
        Measure::Fewest | Measure::Wins => played.won,
        Measure::Quickest => played.won && played.timed,
        Measure::Rating => true,
    });
    let keys: Vec<Key> = results.map(|played| played.key).collect();
    let total = |total: i64| {
        let latest = keys.iter().max_by_key(|key| (key.finished, key.id))?;
        Some(Key {
            sort: -total,
            tiebreak: 0,
            millis: 0,
            ..*latest
        })
    };
    match measure {
        Measure::Most => keys
            .iter()
            .map(|&key| Key {
                sort: -key.sort,
                ..key
            })
            .min(),
        Measure::Fewest => keys.iter().copied().min(),
        Measure::Quickest => keys
            .iter()
            .map(|&key| Key {
                sort: key.millis,
                ..key
            })
            .min(),
        Measure::Wins => total(keys.len() as i64),
        Measure::Rating => total(rating?),
    }
}

const ON_BOARD: &str = "variant = ?1 AND ranking = ?2 AND period = ?3 AND since = ?4";
const ORDER: &str = "sort, tiebreak, millis, finished, account";

impl Db {
    pub(super) fn refresh_standings(&self, account: AccountId, variant: &str) -> Result<()> {
        let Some(game) = variant.split('/').next().and_then(games::find) else {
            return Ok(());
        };
        let results = self.all(
            "SELECT score, tiebreak, millis, finished, match, verdict, timed FROM seats
             WHERE account = ? AND variant = ? AND verdict <> 'void'",
            (account.0, variant),
            |row| {
                let key = Key {
                    sort: row.get(0)?,
                    tiebreak: row.get(1)?,
                    millis: row.get(2)?,
                    finished: row.get(3)?,
                    id: row.get(4)?,
                };
                Ok(Played {
                    key,
                    won: word(row, "verdict")? == Some(Verdict::Win),
                    timed: row.get(6)?,
                })
            },
        )?;
        let rating = self.rating(account, game)?.map(Rating::value);
        let today = self.today();
        self.run(
            "DELETE FROM standings WHERE account = ? AND variant = ?",
            (account.0, variant),
        )?;
        for period in Period::all() {
            let start = today.start(period);
            let within = results
                .iter()
                .copied()
                .filter(|played| played.key.finished >= start);
            for ranking in game.rankings {
                if let Some(key) = best(ranking.measure, within.clone(), rating) {
                    self.run(
                        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        params![
                            account.0,
                            variant,
                            ranking.id,
                            period.word(),
                            today.number(period),
                            key.sort,
                            key.tiebreak,
                            key.millis,
                            key.finished,
                            key.id
                        ],
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Runs a query whose first four parameters name a leaderboard.
    fn lines(&self, board: &Leaderboard, sql: &str, fifth: i64) -> Result<Vec<Line>> {
        let variant = variant_key(board.game, &board.options);
        let since = self.today().number(board.period);
        let line = |row: &Row| {
            Ok(Line {
                rank: row.get("rank")?,
                account: AccountId(row.get("account")?),
                name: row.get("name")?,
                guest: row.get("guest")?,
                value: row.get::<_, i64>("sort")?.abs(),
                provisional: false,
                earned_in: MatchId(row.get("match")?),
            })
        };
        let mut lines = self.all(
            sql,
            (variant, board.ranking.id, board.period.word(), since, fifth),
            line,
        )?;
        for line in lines
            .iter_mut()
            .filter(|_| board.ranking.measure == Measure::Rating)
        {
            line.provisional = self
                .rating(line.account, board.game)?
                .unwrap_or_default()
                .provisional();
        }
        Ok(lines)
    }

    pub fn top(&self, board: &Leaderboard, limit: u32) -> Result<Vec<Line>> {
        let sql = format!(
            "SELECT 0 AS rank, account, name, guest, sort, match FROM standings CROSS JOIN accounts ON id = account
             WHERE {ON_BOARD} ORDER BY {ORDER} LIMIT ?5"
        );
        let lines = self.lines(board, &sql, limit.into())?;
        Ok(lines
            .into_iter()
            .zip(1..)
            .map(|(line, rank)| Line { rank, ..line })
            .collect())
    }

    /// An account's own line, wherever it stands.
    pub fn place(&self, board: &Leaderboard, account: AccountId) -> Result<Option<Line>> {
        let sql = format!(
            "SELECT account, name, guest, sort, match, (
                 SELECT count(*) FROM standings WHERE {ON_BOARD}
                 AND ({ORDER}) <= (me.sort, me.tiebreak, me.millis, me.finished, me.account)
             ) AS rank
             FROM standings me JOIN accounts ON id = account WHERE {ON_BOARD} AND account = ?5"
        );
        Ok(self.lines(board, &sql, account.0)?.pop())
    }

    pub(super) fn record_set_by(
        &self,
        id: MatchId,
        game: &'static Listing,
        options: &Options,
    ) -> Result<Option<i64>> {
        let first = self.top(&Leaderboard::main(game, options), 1)?.pop();
        Ok(first
            .filter(|line| line.earned_in == id)
            .map(|line| line.value))
    }
}
