//! Saving a match as its seed and log, and reading it back.

use std::sync::Arc;

use rusqlite::{Row, params};

use super::columns::BoardKey;
use super::{Db, Leaderboard, RatingChange, Result};
use crate::games::{
    LogMarks, MatchConfig, MatchFacts, MatchKind, Occupant, Players, Try, Unranked,
};
use crate::model::{BySeat, MatchId, MatchTime, Outcome, PlayedFor, Seat, WallTime, Word, now};

/// What a table has not yet saved. Writing the same one twice changes nothing more.
pub struct Save {
    pub id: MatchId,
    pub config: Arc<MatchConfig>,
    /// `None` while only the log has grown, which keeps the usual save to one insert.
    pub players: Option<Players>,
    pub seating: Seating,
    pub started: WallTime,
    pub time: MatchTime,
    pub scores: BySeat<i64>,
    pub moves: BySeat<u32>,
    /// They are written with `players`.
    pub tries: Vec<Try>,
    /// Where in the log `log` starts. It is 0 for a match that has ended.
    pub start: usize,
    pub log: String,
    pub result: Option<MatchResult>,
}

impl Save {
    fn only_adds_moves(&self) -> bool {
        self.players.is_none() && self.result.is_none()
    }
}

/// How the players came to their seats. What the store has once been told here stays true.
#[derive(Clone, Copy, Default)]
pub struct Seating {
    /// The two chose each other; the lobby did not pair them.
    pub arranged: bool,
    /// A guest began it, and then signed in to another account.
    pub adopted: bool,
    /// A `--json` session has had a seat.
    pub program: bool,
}

#[derive(Clone)]
pub struct MatchResult {
    pub at: WallTime,
    pub outcome: Outcome,
    pub tiebreak: i64,
    pub marks: LogMarks,
}

/// What storing a result changed.
#[derive(Clone, Default)]
pub struct SavedResult {
    pub unranked: Option<Unranked>,
    /// It changed a leaderboard, as even a match that does not count may change an average.
    pub in_standings: bool,
    pub ratings: Option<BySeat<RatingChange>>,
    /// The value that now heads the game's all-time leaderboard, if this match set it.
    pub record: Option<i64>,
}

pub struct Stored {
    pub id: MatchId,
    pub config: MatchConfig,
    pub players: Players,
    pub started: WallTime,
    pub time: MatchTime,
    pub log: String,
    pub finished: bool,
}

/// How a match began, as far as that bears on whether it counts.
struct Begun {
    at: WallTime,
    arranged: bool,
    adopted: bool,
}

impl Db {
    /// The lowest id that no match has had, even one that a crash kept from being saved.
    pub fn first_unused_id(&self) -> Result<i64> {
        let reserved = self.fact("unused match id")?.unwrap_or(1);
        Ok(reserved.max(self.latest_match()?.0 + 1))
    }

    pub fn reserve_ids_below(&self, id: i64) -> Result<()> {
        self.set_fact("unused match id", id)
    }

    /// Each save's outcome. Those that only add moves go in together, unless one of them fails.
    pub fn save_all(&self, saves: &[Save]) -> Vec<Result<Option<SavedResult>>> {
        let mut moves: Vec<_> = saves.iter().filter(|save| save.only_adds_moves()).collect();
        // In the index's own order, each of its pages is visited once.
        moves.sort_unstable_by_key(|save| save.id);
        let appended = self
            .check_in_transaction()
            .and_then(|()| self.atomically(|db| db.append_moves(&moves)));
        let outcome = |save: &Save| match appended {
            Ok(()) if save.only_adds_moves() => Ok(None),
            _ => self.save(save),
        };
        saves.iter().map(outcome).collect()
    }

    fn append_moves(&self, saves: &[&Save]) -> Result<()> {
        for save in saves {
            self.run(
                "INSERT OR FAIL INTO logs VALUES (?, ?, ?)",
                (save.id, save.start as i64, &save.log),
            )?;
        }
        Ok(())
    }

    /// A save that fails is undone, and leaves the others in its transaction alone.
    pub fn save(&self, save: &Save) -> Result<Option<SavedResult>> {
        self.check_in_transaction()?;
        self.atomically(|db| db.write_match(save))
    }

    fn write_match(&self, save: &Save) -> Result<Option<SavedResult>> {
        if let Some(players) = &save.players {
            self.save_seats(save, players)?;
        }
        if save.result.is_some() {
            self.run("DELETE FROM logs WHERE match = ?", [save.id])?;
        }
        // The match is gone if its account was deleted meanwhile.
        let sql = "INSERT OR REPLACE INTO logs SELECT id, ?2, ?3 FROM matches WHERE id = ?1";
        self.run(sql, (save.id, save.start as i64, &save.log))?;
        match &save.result {
            Some(result) => self.finish(save, result).map(Some),
            None => Ok(None),
        }
    }

    fn save_seats(&self, save: &Save, players: &Players) -> Result<()> {
        let config = &save.config;
        let board = match config.played_for {
            Some(PlayedFor::Contest(_, board)) => Some(board),
            _ => None,
        };
        let contest = board.and(config.tournament());
        let unfinished = self.changes_any(
            "INSERT INTO matches (id, code, game, version, options, seed, company, clock, started, touched, millis,
                reason, day, tournament, board, arranged, adopted, race, deck, private, homework, program)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE
             SET code = excluded.code, started = excluded.started, touched = excluded.touched,
                 millis = excluded.millis,
                 arranged = arranged OR excluded.arranged, adopted = adopted OR excluded.adopted,
                program = program OR excluded.program
             WHERE reason IS NULL",
            params![
                save.id,
                config.code.as_str(),
                config.game.id,
                config.start.version,
                config.start.options,
                config.start.seed.0,
                config.kind.word(),
                config.clock.map(|clock| clock.to_string()),
                save.started,
                now(),
                save.time,
                config.day(),
                config.tournament(),
                board.or(config.start.lane),
                save.seating.arranged,
                save.seating.adopted,
                config.race(),
                self.keep_deck_of(&config.start.options)?,
                config.is_private(), config.homework(), save.seating.program,
            ],
        )?;
        if !unfinished {
            return Ok(());
        }
        if config.homework().is_some() {
            self.note_homework_score(save.id, save.scores[Seat::First])?;
        }
        for &seat in config.game.seats {
            let occupant = &players[seat];
            let labelled = config.kind == MatchKind::Local || matches!(occupant, Occupant::Bot(_));
            self.run(
                "INSERT OR REPLACE INTO seats
                 (match, seat, account, label, score, moves, day, contest, board, tries, homework)
                 VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    save.id,
                    seat.number(),
                    occupant.account(),
                    labelled.then(|| occupant.name()),
                    save.scores[seat],
                    save.moves[seat],
                    config.day(),
                    contest,
                    board,
                    Try::write_all(save.tries.iter().copied()),
                    config.homework(),
                ),
            )?;
        }
        Ok(())
    }

    /// Stores a result with the ratings and standings that follow from it.
    fn finish(&self, save: &Save, result: &MatchResult) -> Result<SavedResult> {
        let Save { id, ref config, .. } = *save;
        let game = config.game;
        let sql = "UPDATE matches SET reason = ?, helped = ? WHERE id = ? AND reason IS NULL
                   RETURNING started, arranged, adopted";
        let read = |row: &Row| {
            Ok(Begun {
                at: row.get("started")?,
                arranged: row.get("arranged")?,
                adopted: row.get("adopted")?,
            })
        };
        let Some(begun) = self.first(
            sql,
            (result.outcome.reason.word(), result.marks.helped, id),
            read,
        )?
        else {
            return Ok(SavedResult::default());
        };
        // The store's own players, since an account may have been deleted meanwhile.
        let players = self.players(id)?;
        let accounts = players.0.each_ref().map(Occupant::account);
        let pair = accounts[0].zip(accounts[1]).map(|pair| BySeat(pair.into()));
        let mut facts = MatchFacts::new(config, &players, result.marks);
        facts.outcome = Some(&result.outcome);
        if let Some(pair) = pair
            && facts.why_unranked().is_none()
        {
            facts.daily_limit =
                self.over_daily_limit(pair, begun.arranged, begun.at, &result.outcome, result.at)?;
        }
        let unranked = facts.why_unranked();
        // An aided game is a loss in the average. An adopted one is left out, or a player could try
        // boards as a guest, and sign in to keep the lucky ones.
        let averaged = game.has_average()
            && matches!(unranked, None | Some(Unranked::Aided))
            && config.played_for.is_none()
            && !begun.adopted;
        let key = BoardKey::new(game, &config.start.options, config.day());
        for &seat in game.seats {
            self.run(
                "UPDATE seats
                 SET finished = ?, verdict = ?, variant = ?, averaged = ?, tiebreak = ?, millis = ?, timed = ?
                 WHERE match = ? AND seat = ?",
                params![
                    result.at,
                    result.outcome.verdict(seat).word(),
                    unranked.is_none().then_some(&key),
                    averaged.then_some(&key),
                    result.tiebreak,
                    save.time,
                    !result.marks.untimed,
                    id,
                    seat.number(),
                ],
            )?;
        }
        let mut saved = SavedResult {
            unranked,
            in_standings: unranked.is_none() || averaged,
            ..SavedResult::default()
        };
        if !saved.in_standings {
            return Ok(saved);
        }
        if let Some(pair) = pair {
            let verdict = result.outcome.verdict(Seat::First);
            let changes = self.rate(game, pair, verdict, result.at)?;
            let [first, second] = changes.0.map(|change| change.after.value());
            self.run(
                "INSERT INTO rated (game, match, first, second) VALUES (?, ?, ?, ?)",
                (game.id, id, first, second),
            )?;
            saved.ratings = Some(changes);
        }
        for account in accounts.into_iter().flatten() {
            self.add_to_standings(account, &key, id)?;
        }
        // The whole lobby hears of a record, and a private game's is told only if it has no mistake.
        if game.is_solo() && (!game.is_private || result.outcome.winner.is_some()) {
            let board = Leaderboard::main(game, &config.start.options);
            saved.record = self.record_set_by(id, &board)?;
        }
        Ok(saved)
    }

    pub fn stored(&self, id: MatchId) -> Result<Option<Stored>> {
        let Some(recap) = self.recap(id)? else {
            return Ok(None);
        };
        let sql = "SELECT text FROM logs WHERE match = ? ORDER BY start";
        let parts: Vec<String> = self.values(sql, [id])?;
        Ok(Some(Stored {
            id,
            finished: recap.reason.is_some(),
            players: recap.players(),
            config: recap.config,
            started: recap.started,
            time: recap.time,
            log: parts.concat(),
        }))
    }

    /// Recent matches at listed tables, of a length worth showing again.
    pub fn worth_replaying(&self) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM (SELECT * FROM matches ORDER BY id DESC LIMIT 200)
                   JOIN seats ON match = id WHERE seat = 1 AND reason = 'played'
                   AND company IN ('paired', 'solo', 'computer')
                   AND moves BETWEEN 4 AND 200 AND coalesce(seats.day, seats.board, race) IS NULL AND NOT private
                   AND NOT EXISTS (SELECT 1 FROM seats JOIN banned USING (account) WHERE match = id)
                   ORDER BY id DESC LIMIT 20";
        self.values(sql, [])
    }

    /// Unfinished matches between two people that neither has touched since `moment`.
    pub fn untouched_since(&self, moment: WallTime) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE reason IS NULL AND touched < ?
                   AND company IN ('paired', 'friends')";
        self.values(sql, [moment])
    }
}
