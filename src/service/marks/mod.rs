//! A class's marks: a row for each pupil, and a column for each homework, race and tournament.

mod files;

use std::sync::Arc;

use serde::Serialize;

use super::base::Base;
use super::classes::Classes;
use super::homework::{self, Mark};
use super::rights::Staff;
use super::{Result, StoreResult, words};
use crate::games::{Listing, Measure, RaceOrder, Ranking};
use crate::lobby::TournamentRecord;
use crate::model::{Calendar, Day, RaceId, TableCode, TournamentId, WallTime, now};
use crate::store::{Db, Homework, Pupil};
use crate::text::{Msg, Phrase, t};
use jiff::tz::TimeZone;

pub use files::MarksFormat;

#[derive(Clone, Copy, PartialEq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ColumnKind {
    Homework,
    Race,
    Tournament,
}

impl ColumnKind {
    pub fn label(self) -> Phrase {
        match self {
            Self::Homework => t::HOMEWORK,
            Self::Race => t::RACE,
            Self::Tournament => t::TOURNAMENT,
        }
    }
}

#[derive(Hash)]
pub struct MarksColumn {
    pub kind: ColumnKind,
    pub code: TableCode,
    pub game: &'static Listing,
    pub deck: Option<Msg>,
    /// When it is due, or took place.
    pub day: Day,
    /// The game with its options, and any goal.
    pub about: Msg,
    /// What its marks measure.
    pub ranking: Ranking,
    /// One for each pupil.
    pub marks: Vec<Mark>,
}

impl MarksColumn {
    pub fn heading(&self) -> Msg {
        let measure = match self.ranking.measure {
            Measure::Quickest => t::IN_SECONDS,
            Measure::Average => t::MEAN_OF_FIVE,
            _ => self.ranking.label,
        };
        t::MARKS_COLUMN
            .with("kind", self.kind.label())
            .with("code", self.code.as_str())
            .with("day", self.day.to_string())
            .with("about", self.about.clone())
            .with("measure", measure)
    }
}

#[derive(Hash)]
pub struct MarkBook {
    /// By full name.
    pub pupils: Vec<Pupil>,
    /// By day.
    pub columns: Vec<MarksColumn>,
}

impl MarkBook {
    /// The marks of the pupil at `index`.
    pub fn row(&self, index: usize) -> impl Iterator<Item = (&MarksColumn, Mark)> {
        self.columns
            .iter()
            .map(move |column| (column, column.marks[index]))
    }
}

/// Reads the columns for some pupils.
struct Reader<'a> {
    db: &'a Db,
    pupils: &'a [Pupil],
    zone: TimeZone,
}

impl Reader<'_> {
    fn day_of(&self, start: Option<WallTime>) -> Day {
        Calendar::at(start.unwrap_or_else(now), &self.zone).today()
    }

    fn homework(&self, homework: Homework) -> StoreResult<MarksColumn> {
        let marks = self
            .pupils
            .iter()
            .map(|pupil| homework::mark(self.db, pupil.account.id, &homework));
        let terms = &homework.terms;
        Ok(MarksColumn {
            kind: ColumnKind::Homework,
            game: terms.game,
            deck: terms.game.deck_title(&terms.options),
            day: terms.due,
            about: words::homework(terms),
            ranking: terms.ranking(),
            marks: marks.collect::<StoreResult<_>>()?,
            code: homework.code,
        })
    }

    /// Whoever has made a move in it has done it.
    fn race(&self, id: RaceId) -> StoreResult<Option<MarksColumn>> {
        let Some((config, record)) = self.db.race(id)? else {
            return Ok(None);
        };
        let game = config.terms.game;
        let is_by_score = game.race.order == RaceOrder::Score;
        let scores = self.db.race_scores(id)?;
        let mark = |pupil: &Pupil| {
            let racer = record
                .racers
                .iter()
                .find(|racer| racer.account == pupil.account.id)?;
            let place = racer.place?;
            let score = *scores.get(&racer.account)?;
            Some(Mark {
                done: true,
                best: Some(if is_by_score { score } else { place.into() }),
                tries: 1,
                late: false,
                program: racer.program,
            })
        };
        Ok(Some(MarksColumn {
            kind: ColumnKind::Race,
            game,
            deck: game.deck_title(&config.terms.options),
            day: self.day_of(record.starts),
            about: words::race(&config),
            ranking: if is_by_score {
                game.rankings[0]
            } else {
                words::PLACE
            },
            marks: self
                .pupils
                .iter()
                .map(|pupil| mark(pupil).unwrap_or_default())
                .collect(),
            code: config.code,
        }))
    }

    /// Whoever has finished a game in it has done it.
    fn tournament(&self, id: TournamentId) -> StoreResult<Option<MarksColumn>> {
        let Some(record) = TournamentRecord::read(self.db, id)? else {
            return Ok(None);
        };
        let standings = record.standings(&[]);
        let tournament = record.tournament;
        let game = tournament.game;
        let mark = |pupil: &Pupil| {
            let entrant = standings
                .iter()
                .find(|entrant| entrant.account == pupil.account.id && entrant.games() > 0)?;
            Some(Mark {
                done: true,
                best: entrant.value,
                tries: entrant.games() as usize,
                late: false,
                program: tournament.programs,
            })
        };
        Ok(Some(MarksColumn {
            kind: ColumnKind::Tournament,
            game,
            deck: game.deck_title(&tournament.options),
            day: self.day_of(tournament.ends),
            about: game.heading(&tournament.options),
            ranking: if game.is_solo() {
                tournament.ranking()
            } else {
                Ranking::SCORE
            },
            marks: self
                .pupils
                .iter()
                .map(|pupil| mark(pupil).unwrap_or_default())
                .collect(),
            code: tournament.code,
        }))
    }
}

pub struct Marks {
    base: Arc<Base>,
    classes: Arc<Classes>,
}

impl Marks {
    pub(super) fn new(base: &Arc<Base>, classes: &Arc<Classes>) -> Self {
        Self {
            base: base.clone(),
            classes: classes.clone(),
        }
    }

    pub async fn of_class(&self, staff: &Staff, class: &str) -> Result<MarkBook> {
        let class = self.classes.own_named(staff, class)?.id;
        let zone = self.base.config.time_zone.clone();
        let read = move |db: &Db| {
            let pupils = db.pupils(Some(class))?;
            let reader = Reader {
                db,
                pupils: &pupils,
                zone,
            };
            let mut columns = Vec::new();
            for id in db.races_of(class)? {
                columns.extend(reader.race(id)?);
            }
            for id in db.tournaments_of(class)? {
                columns.extend(reader.tournament(id)?);
            }
            for homework in db.homework_of_class(class)? {
                columns.push(reader.homework(homework)?);
            }
            columns.sort_by_key(|column| column.day);
            Ok(MarkBook { pupils, columns })
        };
        self.base.read_saved(read).await
    }
}
