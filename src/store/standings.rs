//! Leaderboards.
//!
//! Each player's row is kept up to date as results are added or changed, so reading a
//! leaderboard is a walk along one index.

use rusqlite::{Row, ToSql, params};

use super::columns::{BoardKey, word};
use super::{Db, Rating, Result};
use crate::games::{Listing, Measure, Options, Ranking};
use crate::model::{AccountId, Day, MatchId, Period, Verdict, WallTime, Word, fold};

#[derive(Clone, PartialEq, Hash)]
pub struct Leaderboard {
    pub game: &'static Listing,
    pub options: Options,
    pub ranking: Ranking,
    pub period: Period,
    /// In place of the options and the period: the puzzle of this day.
    pub day: Option<Day>,
    /// Only the pupils of the class of this name.
    pub class: Option<String>,
}

impl Leaderboard {
    /// The featured one of a game's usual options.
    pub fn usual(game: &'static Listing) -> Self {
        Self::featured(game, &game.usual_options())
    }

    /// The featured one of each variant of each of a game's forms.
    pub fn featured_of(game: &'static Listing) -> Vec<Self> {
        let of_form = |form: &'static Listing| {
            form.variants()
                .into_iter()
                .map(move |options| Self::featured(form, &options))
        };
        game.forms().flat_map(of_form).collect()
    }

    /// The all-time board of the game's first ranking.
    pub fn main(game: &'static Listing, options: &Options) -> Self {
        Self {
            game,
            options: options.clone(),
            ranking: game.rankings[0],
            period: Period::All,
            day: None,
            class: None,
        }
    }

    /// The board that screens show first.
    pub fn featured(game: &'static Listing, options: &Options) -> Self {
        Self {
            ranking: game.featured_ranking(),
            ..Self::main(game, options)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct LeaderboardRow {
    pub rank: u32,
    pub account: AccountId,
    pub name: String,
    pub guest: bool,
    pub value: i64,
    pub provisional: bool,
    /// The match that earned it; for wins and ratings, the latest.
    pub earned_in: MatchId,
}

/// How many of a player's latest games make their average. Their sum is then the mean in tenths.
const AVERAGED_GAMES: usize = 10;

/// One ranked result. In its `order`, `sort` is the score.
struct RankedResult {
    order: SortKey,
    won: bool,
    timed: bool,
}

const RESULTS: &str = "SELECT score, tiebreak, millis, finished, match, verdict, timed
                       FROM (SELECT * FROM seats WHERE verdict <> 'void')";

impl RankedResult {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            order: SortKey::read(row)?,
            won: word(row, "verdict")? == Some(Verdict::Win),
            timed: row.get("timed")?,
        })
    }

    /// Where its player stands after it, if they stood at `before`.
    fn applied_to(
        &self,
        before: Option<SortKey>,
        measure: Measure,
        rating: Option<i64>,
    ) -> Option<SortKey> {
        let order = self.order;
        let best = |sort| {
            let new = SortKey { sort, ..order };
            Some(before.map_or(new, |old| old.min(new)))
        };
        let total = |total: i64| {
            let later = before.filter(|old| old.finished > order.finished);
            SortKey {
                sort: -total,
                tiebreak: 0,
                ..later.unwrap_or(order)
            }
        };
        match measure {
            Measure::Most if order.sort > 0 => best(-order.sort),
            Measure::Fewest if self.won => best(order.sort),
            Measure::Quickest if self.won && self.timed => best(order.millis),
            Measure::Wins if self.won => Some(total(1 - before.map_or(0, |old| old.sort))),
            Measure::Rating => rating.map(total),
            _ => before,
        }
    }
}

/// Sorts best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    sort: i64,
    tiebreak: i64,
    millis: i64,
    finished: WallTime,
    id: MatchId,
}

impl SortKey {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            sort: row.get(0)?,
            tiebreak: row.get(1)?,
            millis: row.get(2)?,
            finished: row.get(3)?,
            id: row.get(4)?,
        })
    }
}

const ON_BOARD: &str = "variant = ?1 AND ranking = ?2 AND period = ?3 AND since = ?4";
const NOT_BANNED: &str = "account NOT IN banned";
const ORDER: &str = "sort, tiebreak, millis, finished, account";

impl Db {
    /// Works a player's rows out again from all their results.
    pub(super) fn refresh_standings(&self, account: AccountId, key: &BoardKey) -> Result<()> {
        let sql = "DELETE FROM standings WHERE account = ? AND variant = ?";
        self.run(sql, (account, key))?;
        self.improve_standings(account, key, &self.results(account, key)?)
    }

    /// Adds one new result to a player's rows.
    pub(super) fn add_to_standings(
        &self,
        account: AccountId,
        key: &BoardKey,
        id: MatchId,
    ) -> Result<()> {
        let sql = format!("{RESULTS} WHERE match = ?3 AND +account = ?1 AND +variant = ?2");
        let result = self.all(&sql, (account, key, id), RankedResult::read)?;
        self.improve_standings(account, key, &result)
    }

    /// Adds one account's results to another's rows, before they are moved there.
    pub(super) fn add_all_to_standings(&self, from: AccountId, heir: AccountId) -> Result<()> {
        let sql = "SELECT DISTINCT variant FROM seats WHERE account = ? AND variant IS NOT NULL";
        for key in self.values(sql, [from])? {
            self.improve_standings(heir, &key, &self.results(from, &key)?)?;
        }
        Ok(())
    }

    fn results(&self, account: AccountId, key: &BoardKey) -> Result<Vec<RankedResult>> {
        let sql = format!("{RESULTS} WHERE account = ? AND variant = ?");
        self.all(&sql, (account, key), RankedResult::read)
    }

    /// Where a player stands by average, if they have enough games since `start`.
    fn average(
        &self,
        account: AccountId,
        game: &Listing,
        key: &BoardKey,
        start: WallTime,
    ) -> Result<Option<SortKey>> {
        let has_key = |options: &Options| BoardKey::new(game, options, None) == *key;
        let Some(options) = game.variants().into_iter().find(has_key) else {
            return Ok(None);
        };
        // A game that was turned to practice has no variant.
        let sql = "SELECT iif(verdict = 'win' AND variant IS NOT NULL, score, ?), 0, millis, finished, match
                   FROM seats WHERE account = ? AND averaged = ? AND finished >= ? AND verdict <> 'void'
                   ORDER BY finished DESC, match DESC LIMIT ?";
        let loss = game.score_of_a_loss(&options);
        let params = (loss, account, key, start, AVERAGED_GAMES as i64);
        let latest = self.all(sql, params, SortKey::read)?;
        Ok((latest.len() == AVERAGED_GAMES).then(|| SortKey {
            sort: latest.iter().map(|game| game.sort).sum(),
            millis: latest.iter().map(|game| game.millis).sum(),
            ..latest[0]
        }))
    }

    fn improve_standings(
        &self,
        account: AccountId,
        key: &BoardKey,
        results: &[RankedResult],
    ) -> Result<()> {
        let Some(game) = key.game() else {
            return Ok(());
        };
        let rating = self.rating(account, game)?.map(Rating::value);
        let calendar = self.calendar();
        let current = format!(
            "SELECT sort, tiebreak, millis, finished, match FROM standings WHERE {ON_BOARD}
             AND account = ?5"
        );
        // A daily puzzle's leaderboard is for one day already.
        for period in Period::all().filter(|period| *period == Period::All || !key.is_daily()) {
            let start = calendar.start(period);
            let since = calendar.number(period);
            for ranking in game.rankings {
                let params = (key, ranking.id, period.word(), since, account);
                let before = self.first(&current, params, SortKey::read)?;
                let within = results
                    .iter()
                    .filter(|played| played.order.finished >= start);
                let after = match ranking.measure {
                    Measure::Average => self.average(account, game, key, start)?,
                    measure => within.fold(before, |so_far, played| {
                        played.applied_to(so_far, measure, rating)
                    }),
                };
                if after != before
                    && let Some(after) = after
                {
                    // A replacing insert would not run the trigger that keeps the milestones.
                    let sql = "DELETE FROM standings
                               WHERE (account, variant, ranking, period) = (?, ?, ?, ?)";
                    self.run(sql, (account, key, ranking.id, period.word()))?;
                    self.run(
                        "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        params![
                            account,
                            key,
                            ranking.id,
                            period.word(),
                            since,
                            after.sort,
                            after.tiebreak,
                            after.millis,
                            after.finished,
                            after.id
                        ],
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Runs a query whose first four parameters name a leaderboard.
    fn rows(
        &self,
        board: &Leaderboard,
        sql: &str,
        fifth: impl ToSql,
    ) -> Result<Vec<LeaderboardRow>> {
        let key = BoardKey::new(board.game, &board.options, board.day);
        let period = match board.day {
            Some(_) => Period::All,
            None => board.period,
        };
        let since = self.calendar().number(period);
        let params = (key, board.ranking.id, period.word(), since, fifth);
        let mut rows = self.all(sql, params, |row| {
            Ok(LeaderboardRow {
                rank: row.get("rank")?,
                account: row.get("account")?,
                name: row.get("name")?,
                guest: row.get("guest")?,
                value: row.get::<_, i64>("sort")?.abs(),
                provisional: false,
                earned_in: row.get("match")?,
            })
        })?;
        if board.ranking.measure == Measure::Rating {
            for row in &mut rows {
                let rating = self.rating(row.account, board.game)?;
                row.provisional = rating.unwrap_or_default().provisional();
            }
        }
        Ok(rows)
    }

    /// A class is small, so its leaderboard is read whole, by way of its pupils.
    fn rows_of_class(&self, board: &Leaderboard, class: &str) -> Result<Vec<LeaderboardRow>> {
        let sql = format!(
            "SELECT row_number() OVER (ORDER BY {ORDER}) AS rank, account, name, guest, sort, match
             FROM accounts CROSS JOIN standings ON id = account
             WHERE id IN (SELECT account FROM enrolments WHERE class = (SELECT id FROM classes WHERE folded = ?5))
             AND {ON_BOARD} AND {NOT_BANNED} ORDER BY rank"
        );
        self.rows(board, &sql, fold(class))
    }

    pub fn top(&self, board: &Leaderboard, limit: u32) -> Result<Vec<LeaderboardRow>> {
        if let Some(class) = &board.class {
            let mut rows = self.rows_of_class(board, class)?;
            rows.truncate(limit as usize);
            return Ok(rows);
        }
        let sql = format!(
            "SELECT 0 AS rank, account, name, guest, sort, match FROM standings
             CROSS JOIN accounts ON id = account WHERE {ON_BOARD} AND {NOT_BANNED}
             ORDER BY {ORDER} LIMIT ?5"
        );
        let mut rows = self.rows(board, &sql, limit)?;
        for (row, rank) in rows.iter_mut().zip(1..) {
            row.rank = rank;
        }
        Ok(rows)
    }

    /// An account's own row, wherever it stands.
    pub fn place(&self, board: &Leaderboard, account: AccountId) -> Result<Option<LeaderboardRow>> {
        if let Some(class) = &board.class {
            let rows = self.rows_of_class(board, class)?;
            return Ok(rows.into_iter().find(|row| row.account == account));
        }
        let sql = format!(
            "SELECT account, name, guest, sort, match, rank - (
                 SELECT count(*) FROM banned CROSS JOIN standings USING (account) WHERE {ON_BOARD}
                 AND ({ORDER}) < (me.sort, me.tiebreak, me.millis, me.finished, me.account)
             ) AS rank
             FROM ranks me JOIN accounts ON id = account
             WHERE {ON_BOARD} AND account = ?5 AND {NOT_BANNED}"
        );
        Ok(self.rows(board, &sql, account)?.pop())
    }

    /// The value that heads a leaderboard, if this match earned it.
    pub(super) fn record_set_by(&self, id: MatchId, board: &Leaderboard) -> Result<Option<i64>> {
        let first = self.top(board, 1)?.pop();
        Ok(first.filter(|row| row.earned_in == id).map(|row| row.value))
    }
}
