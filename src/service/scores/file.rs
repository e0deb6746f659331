//! Finding the columns in a file of scores.

use super::COLUMNS;
use crate::model::fold;
use crate::service::Result;
use crate::service::spreadsheet::{self, Row, row_error};
use crate::text::{Code, t};

pub struct ScoresFile {
    /// Those under the headings that have anything in one of the columns.
    pub rows: Vec<Row>,
    /// Where each of [`COLUMNS`] stands.
    places: [usize; 7],
}

/// Where each of [`COLUMNS`] stands in a row of headings, as often as it does.
fn places(row: &Row) -> [Vec<usize>; 7] {
    let headings: Vec<_> = row.cells().map(fold).collect();
    COLUMNS.map(|names| {
        (0..headings.len())
            .filter(|place| names.contains(&headings[*place].as_str()))
            .collect()
    })
}

fn likeness(row: &Row) -> usize {
    places(row).iter().filter(|found| !found.is_empty()).count()
}

impl ScoresFile {
    /// Of a workbook, it takes the first sheet that has the most of the columns.
    pub fn read(file: Vec<u8>, most_rows: usize) -> Result<Self> {
        let sheets = spreadsheet::read(file, most_rows, &likeness)?;
        let under_headings = sheets.into_iter().filter_map(|mut sheet| {
            let titles = sheet.heading_row(&likeness)?;
            sheet.rows.drain(..titles);
            Some((sheet.rows.remove(0), sheet.rows))
        });
        let best = under_headings
            .rev()
            .max_by_key(|(headings, _)| likeness(headings));
        let found = best
            .as_ref()
            .map(|(headings, _)| places(headings))
            .unwrap_or_default();
        let named = |wanted: fn(usize) -> bool| {
            let columns = COLUMNS
                .iter()
                .zip(&found)
                .filter(|(_, at)| wanted(at.len()));
            columns
                .map(|(names, _)| names[0])
                .collect::<Vec<_>>()
                .join(", ")
        };
        let missing = named(|times| times == 0);
        let (headings, mut rows) = match best {
            Some(best) if missing.is_empty() => best,
            _ => return Err(Code::Refused.because(t::COLUMNS_MISSING.with("columns", missing))),
        };
        let repeated = named(|times| times > 1);
        if !repeated.is_empty() {
            return Err(Code::Refused.because(t::COLUMN_TWICE.with("column", repeated)));
        }
        let width = headings.cells().count();
        if let Some(row) = rows.iter().find(|row| row.cells().count() > width) {
            return Err(row_error(row.number, t::ROW_TOO_LONG));
        }
        let places = found.map(|at| at[0]);
        rows.retain(|row| {
            !row.repeats(&headings) && places.iter().any(|place| !row.cell(*place).is_empty())
        });
        Ok(Self { rows, places })
    }

    /// A row's cells, in the order of [`COLUMNS`].
    pub fn cells<'a>(&self, row: &'a Row) -> [&'a str; 7] {
        self.places.map(|place| row.cell(place))
    }
}
