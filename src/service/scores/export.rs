//! Results as rows, a piece at a time: everyone's, or one class's with its pupils' full names.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::{BATCH, COLUMNS};
use crate::model::{AccountId, Calendar, MatchId, Word};
use crate::service::{Admin, Result, Staff, spreadsheet};
use crate::store::{Class, Recap, SeatRecap};

pub struct Export {
    staff: Staff,
    class: Option<(Class, HashMap<AccountId, String>)>,
    last: MatchId,
}

impl Admin {
    pub async fn export(&self) -> Export {
        self.log("scores export".into()).await;
        Export {
            staff: Staff::clone(self),
            class: None,
            last: MatchId(0),
        }
    }
}

impl Staff {
    pub async fn export_class(&self, name: &str) -> Result<Export> {
        let class = self.class_named(name)?;
        self.log(format!("class export {}", class.name)).await;
        let pupils = self.pupils(Some(class.id)).await?.into_iter();
        let students = pupils
            .map(|pupil| (pupil.account.id, pupil.student))
            .collect();
        Ok(Export {
            staff: self.clone(),
            class: Some((class, students)),
            last: MatchId(0),
        })
    }
}

impl Export {
    fn columns(&self) -> impl Iterator<Item = String> {
        let more = self.class.iter().flat_map(|_| ["student", "class"]);
        COLUMNS
            .iter()
            .map(|names| names[0])
            .chain(more)
            .map(String::from)
    }

    /// The start of the CSV. Excel needs the mark to read accents.
    pub fn header(&self) -> Vec<u8> {
        ["\u{feff}".as_bytes(), &spreadsheet::write([self.columns()])].concat()
    }

    /// The next rows, one per player of a match; `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<Map<String, Value>>>> {
        let (last, class) = (self.last, self.class.as_ref().map(|(class, _)| class.id));
        let recaps = self.staff.arcade.store.read(move |db| match class {
            Some(class) => db.finished_by_class(class, last, BATCH as u32),
            None => db.finished_after(last, BATCH as u32),
        });
        let recaps = recaps.await?;
        let Some(last) = recaps.last() else {
            return Ok(None);
        };
        self.last = last.id;
        let seats = recaps
            .iter()
            .flat_map(|recap| recap.seats.iter().map(move |seat| (recap, seat)));
        Ok(Some(
            seats
                .filter_map(|(recap, seat)| self.row(recap, seat))
                .collect(),
        ))
    }

    fn row(&self, recap: &Recap, seat: &SeatRecap) -> Option<Map<String, Value>> {
        let (game, zone) = (recap.config.game, &self.staff.arcade.config.time_zone);
        let mut cells = vec![
            json!(recap.id),
            Calendar::at(recap.touched, zone)
                .0
                .strftime("%F %T")
                .to_string()
                .into(),
            game.id.into(),
            game.variant(&recap.config.start.options).as_str().into(),
            seat.player.name.clone().into(),
            seat.verdict.map_or("", Word::word).into(),
            seat.score.into(),
        ];
        if let Some((class, students)) = &self.class {
            cells.extend(
                [students.get(&seat.player.account?)?, &class.name].map(|text| json!(text)),
            );
        }
        Some(self.columns().zip(cells).collect())
    }

    pub fn csv(rows: &[Map<String, Value>]) -> Vec<u8> {
        let text = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
        spreadsheet::write(rows.iter().map(|row| row.values().map(text)))
    }
}
