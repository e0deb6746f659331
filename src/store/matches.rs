//! Saving a match as its seed and log, and reading it back.

use std::sync::Arc;

use rusqlite::{Row, params};

use super::{Db, MatchConfig, MatchKind, Rating, Result, StoreError, occasions};
use crate::games::{Listing, Options};
use crate::model::{AccountId, Day, MatchId, Outcome, Player, Seat, Word, now};
use crate::text::Phrase;

/// What a table has not yet saved. Writing the same one twice changes nothing more.
pub struct Save {
    pub id: MatchId,
    pub config: Arc<MatchConfig>,
    /// `None` while only the log has grown, which keeps the usual save to one insert.
    pub players: Option<Vec<Player>>,
    pub seating: Seating,
    pub started: i64,
    pub millis: u64,
    pub scores: [i64; 2],
    pub moves: [u32; 2],
    /// Where in the log `log` starts. It is 0 for a match that has ended.
    pub start: usize,
    pub log: String,
    pub ending: Option<MatchResult>,
}

/// How the players came to their seats. What the store has once been told here stays true.
#[derive(Clone, Copy, Default)]
pub struct Seating {
    /// The two chose each other; the lobby did not pair them.
    pub arranged: bool,
    /// A guest began it, and then signed in to another account.
    pub adopted: bool,
}

#[derive(Clone)]
pub struct MatchResult {
    pub at: i64,
    pub outcome: Outcome,
    pub tiebreak: i64,
    pub ranked: bool,
    /// It would have been ranked if no seat had been aided.
    pub began_ranked: bool,
    pub timed: bool,
}

/// What storing a result changed.
#[derive(Clone, Default)]
pub struct SavedResult {
    pub ranked: bool,
    /// It would have counted, but these two have played enough for one day. This says so.
    pub over_daily_limit: Option<Phrase>,
    /// Each seat's rating before and after.
    pub ratings: Option<[(Rating, Rating); 2]>,
    /// The value that now heads the game's all-time leaderboard, if this match set it.
    pub record: Option<i64>,
}

pub struct Stored {
    pub config: MatchConfig,
    pub players: Vec<Player>,
    pub started: i64,
    pub millis: u64,
    pub log: String,
    pub finished: bool,
}

/// Names the leaderboards of one game and variant.
pub(super) fn variant_key(game: &Listing, options: &Options) -> String {
    format!("{}/{}", game.id, game.variant(options).as_str())
}

/// Names the leaderboards of one game's puzzle of one day.
pub(super) fn daily_key(game: &Listing, day: Day) -> String {
    format!("{}/daily/{}", game.id, day.0)
}

impl Db {
    /// The lowest id that no match has had, even one that a crash kept from being saved.
    pub fn first_unused_id(&self) -> Result<i64> {
        let highest: Option<i64> = self.value("SELECT max(id) FROM matches", [])?;
        Ok(self
            .fact("unused match id")?
            .unwrap_or(1)
            .max(highest.unwrap_or(0) + 1))
    }

    pub fn reserve_ids_below(&self, id: i64) -> Result<()> {
        self.set_fact("unused match id", id)
    }

    /// A save that fails is undone, and leaves the others in its transaction alone.
    pub fn save(&self, save: &Save) -> Result<SavedResult> {
        if self.connection.is_autocommit() {
            return Err(StoreError("the transaction was rolled back".into()));
        }
        self.whole(|db| db.write_match(save))
    }

    fn write_match(&self, save: &Save) -> Result<SavedResult> {
        if let Some(players) = &save.players {
            self.save_seats(save, players)?;
        }
        if save.ending.is_some() {
            self.run("DELETE FROM logs WHERE match = ?", [save.id.0])?;
        }
        // The match is gone if its account was deleted meanwhile.
        let sql = "INSERT OR REPLACE INTO logs SELECT id, ?2, ?3 FROM matches WHERE id = ?1";
        self.run(sql, (save.id.0, save.start as i64, &save.log))?;
        match &save.ending {
            Some(ending) => self.finish(save.id, &save.config, save.millis, ending),
            None => Ok(SavedResult::default()),
        }
    }

    pub(super) fn save_seats(&self, save: &Save, players: &[Player]) -> Result<()> {
        let config = &save.config;
        let options = serde_json::to_string(&config.start.options.choices())
            .map_err(|error| StoreError(error.to_string()))?;
        let [day, tournament, board] = occasions::columns(config.played_for);
        let unfinished = self.run(
            "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE
             SET code = excluded.code, touched = excluded.touched, millis = excluded.millis,
                 arranged = arranged OR excluded.arranged, adopted = adopted OR excluded.adopted
             WHERE reason IS NULL",
            params![
                save.id.0,
                config.code.as_str(),
                config.game.id,
                config.start.version,
                options,
                config.start.seed.0,
                config.kind.word(),
                config.clock.map(|clock| clock.to_string()),
                save.started,
                now(),
                save.millis as i64,
                day,
                tournament,
                board,
                save.seating.arranged,
                save.seating.adopted,
            ],
        )?;
        for (seat, player) in Seat::BOTH.iter().zip(players).filter(|_| unfinished == 1) {
            let labelled = config.kind == MatchKind::Local
                || (config.kind == MatchKind::Computer && player.account.is_none());
            self.run(
                "INSERT OR REPLACE INTO seats (match, seat, account, label, score, moves, day, contest, board)
                 VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?, ?, ?)",
                (
                    save.id.0,
                    seat.number(),
                    player.account.map(|id| id.0),
                    labelled.then_some(&player.name),
                    save.scores[seat.index()],
                    save.moves[seat.index()],
                    day,
                    board.and(tournament),
                    board,
                ),
            )?;
        }
        Ok(())
    }

    /// Stores a result with the ratings and standings that follow from it.
    pub(super) fn finish(
        &self,
        id: MatchId,
        config: &MatchConfig,
        millis: u64,
        ending: &MatchResult,
    ) -> Result<SavedResult> {
        let sql = "UPDATE matches SET reason = ? WHERE id = ? AND reason IS NULL
                   RETURNING started, arranged, adopted";
        let read = |row: &Row| {
            let seating = Seating {
                arranged: row.get("arranged")?,
                adopted: row.get("adopted")?,
            };
            Ok((row.get("started")?, seating))
        };
        let Some((started, seating)) =
            self.first(sql, (ending.outcome.reason.word(), id.0), read)?
        else {
            return Ok(SavedResult::default());
        };
        let game = config.game;
        let sql = "SELECT account FROM seats WHERE match = ? AND account IS NOT NULL
                   ORDER BY seat";
        let accounts = self.all(sql, [id.0], |row| row.get(0).map(AccountId))?;
        let over_daily_limit = match accounts[..] {
            [first, second] if ending.ranked => {
                self.over_daily_limit([first, second], seating, started, ending)?
            }
            _ => None,
        };
        let ranked =
            ending.ranked && accounts.len() == game.seats.len() && over_daily_limit.is_none();
        // Otherwise a player could try boards as a guest, and sign in to keep the lucky ones.
        let in_average = game.has_average()
            && ending.began_ranked
            && config.played_for.is_none()
            && !seating.adopted;
        let averaged = in_average.then(|| variant_key(game, &config.start.options));
        let variant = ranked.then(|| {
            config.day().map_or_else(
                || variant_key(game, &config.start.options),
                |day| daily_key(game, day),
            )
        });
        for &seat in game.seats {
            self.run(
                "UPDATE seats
                 SET finished = ?, verdict = ?, variant = ?, averaged = ?, tiebreak = ?, millis = ?, timed = ?
                 WHERE match = ? AND seat = ?",
                params![
                    ending.at,
                    ending.outcome.verdict(seat).word(),
                    variant,
                    averaged,
                    ending.tiebreak,
                    millis as i64,
                    ending.timed,
                    id.0,
                    seat.number(),
                ],
            )?;
        }
        let mut saved = SavedResult {
            ranked,
            over_daily_limit,
            ..SavedResult::default()
        };
        let Some(variant) = variant.or(averaged) else {
            return Ok(saved);
        };
        if let [first, second] = accounts[..] {
            self.run(
                "INSERT INTO rated (game, match) VALUES (?, ?)",
                (game.id, id.0),
            )?;
            saved.ratings = Some(self.rate(game, [first, second], ending)?);
        }
        for account in accounts {
            self.add_to_standings(account, &variant, id)?;
        }
        if game.is_solo() {
            saved.record = self.record_set_by(id, game, &config.start.options)?;
        }
        Ok(saved)
    }

    pub fn stored(&self, id: MatchId) -> Result<Option<Stored>> {
        let Some(recap) = self.recap(id)? else {
            return Ok(None);
        };
        let parts = self.all(
            "SELECT text FROM logs WHERE match = ? ORDER BY start",
            [id.0],
            |row| row.get::<_, String>(0),
        )?;
        Ok(Some(Stored {
            finished: recap.reason.is_some(),
            players: recap.seats.into_iter().map(|seat| seat.player).collect(),
            config: recap.config,
            started: recap.started,
            millis: recap.millis,
            log: parts.concat(),
        }))
    }

    /// Recent matches at listed tables, of a length worth showing again.
    pub fn worth_replaying(&self) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM (SELECT * FROM matches ORDER BY id DESC LIMIT 200)
                   JOIN seats ON match = id WHERE seat = 1 AND reason = 'played'
                   AND company IN ('paired', 'solo', 'computer')
                   AND moves BETWEEN 4 AND 200 AND coalesce(seats.day, seats.board) IS NULL
                   AND NOT EXISTS (SELECT 1 FROM seats JOIN banned USING (account) WHERE match = id)
                   ORDER BY id DESC LIMIT 20";
        self.all(sql, [], |row| row.get(0).map(MatchId))
    }

    /// Unfinished matches between two people that neither has touched since `moment`.
    pub fn forsaken_before(&self, moment: i64) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE reason IS NULL AND touched < ?
                   AND company IN ('paired', 'friends')";
        self.all(sql, [moment], |row| row.get(0).map(MatchId))
    }
}
