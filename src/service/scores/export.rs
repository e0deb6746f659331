//! Results as rows, a piece at a time: everyone's, or one class's with its pupils' full names.

use std::sync::Arc;

use serde::Serialize;

use super::{BATCH, COLUMNS};
use crate::model::{Calendar, MatchId, Word};
use crate::service::base::Base;
use crate::service::{Result, spreadsheet};
use crate::store::{Class, Pupil, Recap, SeatRecap};

pub struct Export {
    base: Arc<Base>,
    list: Option<ExportedClass>,
    last: MatchId,
}

pub(super) struct ExportedClass {
    pub class: Class,
    pub pupils: Vec<Pupil>,
}

/// One player of one match, with the fields of [`COLUMNS`].
#[derive(Serialize)]
pub struct ExportRow {
    r#match: MatchId,
    finished: String,
    game: &'static str,
    variant: String,
    player: String,
    result: &'static str,
    score: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<String>,
}

/// A racer's row says so, since its result is of no game alone.
fn variant(recap: &Recap) -> String {
    let variant = recap.config.game.variant(&recap.config.start.options);
    let race = recap.config.race().map(|_| "race".to_owned());
    let homework = recap.config.homework().map(|_| "homework".to_owned());
    let practice = recap
        .config
        .start
        .options
        .practised()
        .map(|_| "misses".to_owned());
    let place = recap.place.map(|place| format!("place={place}"));
    Vec::from_iter(
        [variant.as_str().to_owned()]
            .into_iter()
            .chain(practice)
            .chain(homework)
            .chain(race)
            .chain(place),
    )
    .join(" ")
    .trim()
    .into()
}

impl Export {
    pub(super) fn new(base: &Arc<Base>, list: Option<ExportedClass>) -> Self {
        Self {
            base: base.clone(),
            list,
            last: MatchId(0),
        }
    }

    /// The start of the CSV. Excel needs the mark to read accents.
    pub fn header(&self) -> Vec<u8> {
        let mut columns = Vec::from(COLUMNS.map(|names| names[0]));
        if self.list.is_some() {
            columns.extend(["student", "class"]);
        }
        let line = spreadsheet::write([columns.into_iter().map(String::from)]);
        ["\u{feff}".as_bytes(), &line].concat()
    }

    /// `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<ExportRow>>> {
        let after = self.last;
        let class = self.list.as_ref().map(|list| list.class.id);
        let recaps = self.base.read(move |db| match class {
            Some(class) => db.finished_by_class(class, after, BATCH as u32),
            None => db.finished_after(after, BATCH as u32),
        });
        let mut rows = Vec::new();
        for recap in recaps.await? {
            self.last = recap.id;
            rows.extend(recap.seats.iter().filter_map(|seat| self.row(&recap, seat)));
        }
        Ok((self.last != after).then_some(rows))
    }

    fn row(&self, recap: &Recap, seat: &SeatRecap) -> Option<ExportRow> {
        let game = recap.config.game;
        let finished = Calendar::at(recap.touched, &self.base.config.time_zone);
        let mut row = ExportRow {
            r#match: recap.id,
            finished: finished.0.strftime("%F %T").to_string(),
            game: game.id,
            variant: variant(recap),
            player: seat.occupant.name().into(),
            result: seat.verdict.map_or("", Word::word),
            score: seat.score,
            student: None,
            class: None,
        };
        if let Some(ExportedClass { class, pupils }) = &self.list {
            let account = seat.occupant.account()?;
            let pupil = pupils.iter().find(|pupil| pupil.account.id == account)?;
            row.student = Some(pupil.student.clone());
            row.class = Some(class.name.clone());
        }
        Some(row)
    }

    pub fn csv(rows: Vec<ExportRow>) -> Vec<u8> {
        spreadsheet::write(rows.into_iter().map(|row| {
            let cells = [
                row.r#match.to_string(),
                row.finished,
                row.game.into(),
                row.variant,
                row.player,
                row.result.into(),
                row.score.to_string(),
            ];
            cells.into_iter().chain(row.student).chain(row.class)
        }))
    }
}
