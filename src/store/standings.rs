//! Leaderboards.
//!
//! Each player's line is kept up to date as results are added or changed, so reading a
//! leaderboard is a walk along one index.

use rusqlite::{Row, ToSql, params};

use super::db::word;
use super::matches::{daily_key, variant_key};
use super::{Db, Rating, Result};
use crate::games::{self, Listing, Measure, Options, Ranking};
use crate::model::{AccountId, Day, MatchId, Period, Verdict, Word, fold};

#[derive(Clone, PartialEq)]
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
        let mut board = Self::main(game, options);
        if game.has_average() {
            board.ranking = Ranking::AVERAGE;
        }
        board
    }
}

#[derive(Clone, Debug, PartialEq)]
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

/// A player's line after one more result.
fn improved(
    measure: Measure,
    line: Option<Key>,
    Played { key, won, timed }: Played,
    rating: Option<i64>,
) -> Option<Key> {
    let best = |sort| line.into_iter().chain([Key { sort, ..key }]).min();
    let total = |total: i64| {
        let latest = line
            .filter(|line| line.finished > key.finished)
            .unwrap_or(key);
        Key {
            sort: -total,
            tiebreak: 0,
            ..latest
        }
    };
    match measure {
        Measure::Most if key.sort > 0 => best(-key.sort),
        Measure::Fewest if won => best(key.sort),
        Measure::Quickest if won && timed => best(key.millis),
        Measure::Wins if won => Some(total(1 - line.map_or(0, |line| line.sort))),
        Measure::Rating => rating.map(total),
        _ => line,
    }
}

fn key(row: &Row) -> rusqlite::Result<Key> {
    Ok(Key {
        sort: row.get(0)?,
        tiebreak: row.get(1)?,
        millis: row.get(2)?,
        finished: row.get(3)?,
        id: row.get(4)?,
    })
}

/// Here `sort` is the score.
const RESULTS: &str = "SELECT score, tiebreak, millis, finished, match, verdict, timed
                       FROM (SELECT * FROM seats WHERE verdict <> 'void')";

fn played(row: &Row) -> rusqlite::Result<Played> {
    Ok(Played {
        key: key(row)?,
        won: word(row, "verdict")? == Some(Verdict::Win),
        timed: row.get("timed")?,
    })
}

const ON_BOARD: &str = "variant = ?1 AND ranking = ?2 AND period = ?3 AND since = ?4";
const NOT_BANNED: &str = "account NOT IN banned";
const ORDER: &str = "sort, tiebreak, millis, finished, account";

impl Db {
    /// Works a player's lines out again from all their results.
    pub(super) fn refresh_standings(&self, account: AccountId, variant: &str) -> Result<()> {
        self.run(
            "DELETE FROM standings WHERE account = ? AND variant = ?",
            (account.0, variant),
        )?;
        self.improve_standings(account, variant, &self.results(account, variant)?)
    }

    /// Adds one new result to a player's lines.
    pub(super) fn add_to_standings(
        &self,
        account: AccountId,
        variant: &str,
        id: MatchId,
    ) -> Result<()> {
        let sql = format!("{RESULTS} WHERE match = ?3 AND +account = ?1 AND +variant = ?2");
        let result = self.all(&sql, (account.0, variant, id.0), played)?;
        self.improve_standings(account, variant, &result)
    }

    /// Adds one account's results to another's lines, before they are moved there.
    pub(super) fn add_all_to_standings(&self, from: AccountId, heir: AccountId) -> Result<()> {
        let sql = "SELECT DISTINCT variant FROM seats WHERE account = ? AND variant IS NOT NULL";
        for variant in self.all(sql, [from.0], |row| row.get::<_, String>(0))? {
            self.improve_standings(heir, &variant, &self.results(from, &variant)?)?;
        }
        Ok(())
    }

    fn results(&self, account: AccountId, variant: &str) -> Result<Vec<Played>> {
        let sql = format!("{RESULTS} WHERE account = ? AND variant = ?");
        self.all(&sql, (account.0, variant), played)
    }

    /// A player's line by average, if they have enough games since `start`.
    fn average(
        &self,
        account: AccountId,
        game: &Listing,
        variant: &str,
        start: i64,
    ) -> Result<Option<Key>> {
        let Some(options) = game
            .variants()
            .into_iter()
            .find(|options| variant_key(game, options) == variant)
        else {
            return Ok(None);
        };
        // A game that was turned to practice has no variant.
        let sql = "SELECT iif(verdict = 'win' AND variant IS NOT NULL, score, ?), 0, millis, finished, match
                   FROM seats WHERE account = ? AND averaged = ? AND finished >= ? AND verdict <> 'void'
                   ORDER BY finished DESC, match DESC LIMIT ?";
        let loss = game.score_of_a_loss(&options);
        let latest = self.all(
            sql,
            (loss, account.0, variant, start, AVERAGED_GAMES as i64),
            key,
        )?;
        Ok((latest.len() == AVERAGED_GAMES).then(|| Key {
            sort: latest.iter().map(|game| game.sort).sum(),
            millis: latest.iter().map(|game| game.millis).sum(),
            ..latest[0]
        }))
    }

    fn improve_standings(
        &self,
        account: AccountId,
        variant: &str,
        results: &[Played],
    ) -> Result<()> {
        let Some(game) = variant.split('/').next().and_then(games::find) else {
            return Ok(());
        };
        let (rating, today) = (self.rating(account, game)?.map(Rating::value), self.today());
        let current = format!(
            "SELECT sort, tiebreak, millis, finished, match FROM standings WHERE {ON_BOARD}
             AND account = ?5"
        );
        // A daily puzzle's leaderboard is for one day already.
        let periods =
            Period::all().filter(|period| *period == Period::All || !variant.contains("/daily/"));
        for (period, ranking) in
            periods.flat_map(|period| game.rankings.iter().map(move |ranking| (period, ranking)))
        {
            let (start, since) = (today.start(period), today.number(period));
            let before = self.first(
                &current,
                (variant, ranking.id, period.word(), since, account.0),
                key,
            )?;
            let within = results.iter().filter(|played| played.key.finished >= start);
            let after = match ranking.measure {
                Measure::Average => self.average(account, game, variant, start)?,
                measure => within.fold(before, |line, played| {
                    improved(measure, line, *played, rating)
                }),
            };
            if let Some(key) = after.filter(|_| after != before) {
                // A replacing insert would not run the trigger that keeps the milestones.
                self.run("DELETE FROM standings WHERE (account, variant, ranking, period) = (?, ?, ?, ?)", (account.0, variant, ranking.id, period.word()))?;
                self.run(
                    "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    params![
                        account.0,
                        variant,
                        ranking.id,
                        period.word(),
                        since,
                        key.sort,
                        key.tiebreak,
                        key.millis,
                        key.finished,
                        key.id
                    ],
                )?;
            }
        }
        Ok(())
    }

    /// Runs a query whose first four parameters name a leaderboard.
    fn lines(
        &self,
        board: &Leaderboard,
        sql: &str,
        fifth: impl ToSql,
    ) -> Result<Vec<LeaderboardRow>> {
        let (variant, period) = match board.day {
            Some(day) => (daily_key(board.game, day), Period::All),
            None => (variant_key(board.game, &board.options), board.period),
        };
        let since = self.today().number(period);
        let line = |row: &Row| {
            Ok(LeaderboardRow {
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
            (variant, board.ranking.id, period.word(), since, fifth),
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

    /// A class is small, so its leaderboard is read whole, by way of its pupils.
    fn of_class(&self, board: &Leaderboard, class: &str) -> Result<Vec<LeaderboardRow>> {
        let sql = format!(
            "SELECT row_number() OVER (ORDER BY {ORDER}) AS rank, account, name, guest, sort, match
         FROM accounts CROSS JOIN standings ON id = account
         WHERE class = (SELECT id FROM classes WHERE folded = ?5) AND student IS NOT NULL
         AND {ON_BOARD} AND {NOT_BANNED}
         ORDER BY rank"
        );
        self.lines(board, &sql, fold(class))
    }

    pub fn top(&self, board: &Leaderboard, limit: u32) -> Result<Vec<LeaderboardRow>> {
        if let Some(class) = &board.class {
            return Ok(self
                .of_class(board, class)?
                .into_iter()
                .take(limit as usize)
                .collect());
        }
        let sql = format!(
            "SELECT 0 AS rank, account, name, guest, sort, match FROM standings
             CROSS JOIN accounts ON id = account WHERE {ON_BOARD} AND {NOT_BANNED}
             ORDER BY {ORDER} LIMIT ?5"
        );
        let lines = self.lines(board, &sql, limit)?;
        Ok(lines
            .into_iter()
            .zip(1..)
            .map(|(line, rank)| LeaderboardRow { rank, ..line })
            .collect())
    }

    /// An account's own line, wherever it stands.
    pub fn place(&self, board: &Leaderboard, account: AccountId) -> Result<Option<LeaderboardRow>> {
        if let Some(class) = &board.class {
            return Ok(self
                .of_class(board, class)?
                .into_iter()
                .find(|line| line.account == account));
        }
        let sql = format!(
            "SELECT account, name, guest, sort, match, rank - (
                 SELECT count(*) FROM banned CROSS JOIN standings USING (account) WHERE {ON_BOARD}
                 AND ({ORDER}) < (me.sort, me.tiebreak, me.millis, me.finished, me.account)
             ) AS rank
             FROM ranks me JOIN accounts ON id = account
             WHERE {ON_BOARD} AND account = ?5 AND {NOT_BANNED}"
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
