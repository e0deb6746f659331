//! Homework, and the tries at it.

use rusqlite::{Params, Row, params};
use std::ops::RangeInclusive;

use super::columns::word;
use super::{Db, Result};
use crate::games::{Listing, Measure, Options, Ranking};
use crate::model::{
    AccountId, Calendar, ClassId, Day, HomeworkId, MatchId, Reason, TableCode, Verdict,
};

/// What a teacher chooses.
#[derive(Clone, Hash)]
pub struct HomeworkTerms {
    pub game: &'static Listing,
    pub options: Options,
    /// The last day on which work is not late.
    pub due: Day,
    /// In whole points, moves, seconds or whatever else [`Self::ranking`] measures.
    pub goal: Option<i64>,
}

impl HomeworkTerms {
    pub fn ranking(&self) -> Ranking {
        self.game.featured_ranking()
    }

    /// The goals that can be both missed and reached.
    pub fn possible_goals(&self) -> RangeInclusive<i64> {
        const HIGHEST: i64 = 1_000_000_000;
        match self.ranking().measure {
            Measure::Most => 1..=(self.game.perfect_score)(&self.options).unwrap_or(HIGHEST),
            Measure::Average => 0..=self.game.score_of_a_loss(&self.options) - 1,
            _ => 0..=HIGHEST,
        }
    }

    /// Those that a teacher picks from, the easiest first.
    pub fn offered_goals(&self) -> Vec<i64> {
        match self.ranking().measure {
            Measure::Average => self.possible_goals().rev().collect(),
            _ if (self.game.perfect_score)(&self.options).is_some() => {
                self.possible_goals().collect()
            }
            _ => self.game.goals.to_vec(),
        }
    }
}

#[derive(Clone, Hash)]
pub struct Homework {
    pub id: HomeworkId,
    pub code: TableCode,
    pub class: ClassId,
    pub terms: HomeworkTerms,
}

/// One match that was played for homework.
#[derive(Clone, Copy, Debug)]
pub struct HomeworkTry {
    /// These two are `None` while it is unfinished.
    pub reason: Option<Reason>,
    pub verdict: Option<Verdict>,
    pub score: i64,
    /// What the score was when the due day ended, if it had begun by then.
    pub score_in_time: Option<i64>,
    pub millis: i64,
    /// When it ended, or was last left.
    pub day: Day,
    pub program: bool,
}

impl Db {
    pub fn create_homework(&self, class: ClassId, terms: HomeworkTerms) -> Result<Homework> {
        let code = self.free_code()?;
        let sql = "INSERT INTO homework VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let id = self.value(
            sql,
            params![
                code.as_str(),
                class,
                terms.game.id,
                terms.options,
                self.keep_deck_of(&terms.options)?,
                terms.due,
                terms.goal
            ],
        )?;
        Ok(Homework {
            id,
            code,
            class,
            terms,
        })
    }

    pub fn set_due(&self, id: HomeworkId, due: Day) -> Result<()> {
        self.run("UPDATE homework SET due = ? WHERE id = ?", (due, id))
    }

    /// Its matches stay.
    pub fn remove_homework(&self, id: HomeworkId) -> Result<()> {
        self.run("DELETE FROM homework WHERE id = ?", [id])
    }

    /// By the day on which it is due.
    fn homework_where(
        &self,
        condition: &'static str,
        params: impl Params,
    ) -> Result<Vec<Homework>> {
        let read = |row: &Row| {
            let Some((game, options)) = self.game_and_options(row)? else {
                return Ok(None);
            };
            Ok(Some(Homework {
                id: row.get("id")?,
                code: row.get("code")?,
                class: row.get("class")?,
                terms: HomeworkTerms {
                    game,
                    options,
                    due: row.get("due")?,
                    goal: row.get("goal")?,
                },
            }))
        };
        let sql = format!("SELECT * FROM homework WHERE {condition} ORDER BY due, id");
        Ok(self
            .all(&sql, params, read)?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn homework(&self, id: HomeworkId) -> Result<Option<Homework>> {
        Ok(self.homework_where("id = ?", [id])?.pop())
    }

    pub fn homework_coded(&self, code: &TableCode) -> Result<Option<Homework>> {
        Ok(self.homework_where("code = ?", [code.as_str()])?.pop())
    }

    pub fn homework_of_class(&self, class: ClassId) -> Result<Vec<Homework>> {
        self.homework_where("class = ?", [class])
    }

    /// That of all their classes which is due on `since` or later.
    pub fn homework_of_pupil(&self, pupil: AccountId, since: Day) -> Result<Vec<Homework>> {
        self.homework_where(
            "class IN (SELECT class FROM enrolments WHERE account = ?) AND due >= ?",
            (pupil, since),
        )
    }

    /// Keeps a try's score for as long as it is not late, since the try may go on after that.
    pub(super) fn note_homework_score(&self, id: MatchId, score: i64) -> Result<()> {
        let sql = "UPDATE matches SET score_in_time = ? WHERE id = ?
                   AND (SELECT due FROM homework WHERE id = matches.homework) >= ?";
        self.run(sql, (score, id, self.calendar().today()))
    }

    /// Oldest first. A board that was only looked at, and is still open, is no try yet.
    pub fn homework_tries(
        &self,
        pupil: AccountId,
        homework: HomeworkId,
    ) -> Result<Vec<HomeworkTry>> {
        let sql = "SELECT reason, verdict, score, score_in_time, seats.millis, coalesce(finished, touched) AS at, program
                   FROM seats CROSS JOIN matches ON id = match
                   WHERE account = ? AND seats.homework = ? AND (finished IS NOT NULL OR moves > 0) ORDER BY match";
        self.all(sql, (pupil, homework), |row| {
            Ok(HomeworkTry {
                reason: word(row, "reason")?,
                verdict: word(row, "verdict")?,
                score: row.get("score")?,
                score_in_time: row.get("score_in_time")?,
                millis: row.get("millis")?,
                day: Calendar::at(row.get("at")?, &self.zone).today(),
                program: row.get("program")?,
            })
        })
    }
}
