//! Finding the columns in a file of scores.

use std::iter::zip;

use super::COLUMNS;
use crate::model::fold;
use crate::service::Result;
use crate::service::spreadsheet::{self, WorksheetRow, row_error};
use crate::text::{Code, t};

pub struct ScoresFile {
    /// Those under the headings that have anything in one of the columns.
    pub rows: Vec<WorksheetRow>,
    /// Where each of [`COLUMNS`] stands.
    columns: [usize; 7],
}

/// Where each of [`COLUMNS`] stands in a row of headings, as often as it does.
fn find_columns(row: &WorksheetRow) -> [Vec<usize>; 7] {
    let headings: Vec<_> = row.cells().map(fold).collect();
    COLUMNS.map(|names| {
        let is_named = |at: &usize| names.contains(&headings[*at].as_str());
        (0..headings.len()).filter(is_named).collect()
    })
}

fn heading_score(row: &WorksheetRow) -> usize {
    let found = find_columns(row);
    found.iter().filter(|at| !at.is_empty()).count()
}

impl ScoresFile {
    /// Of a workbook, it takes the first sheet that has the most of the columns.
    pub fn read(file: Vec<u8>, most_rows: usize) -> Result<Self> {
        let sheets = spreadsheet::read(file, most_rows, &heading_score)?;
        let from_headings = sheets.into_iter().filter_map(|mut sheet| {
            let headings = sheet.heading_row(&heading_score)?;
            Some(sheet.rows.split_off(headings))
        });
        let best = from_headings
            .rev()
            .max_by_key(|rows| heading_score(&rows[0]));
        let mut rows = best.unwrap_or_default();
        let found = rows.first().map(find_columns).unwrap_or_default();
        let names_found = |how_often: fn(usize) -> bool| {
            let columns = zip(COLUMNS, &found).filter(|(_, at)| how_often(at.len()));
            let names: Vec<_> = columns.map(|(names, _)| names[0]).collect();
            names.join(", ")
        };
        let missing = names_found(|times| times == 0);
        if !missing.is_empty() {
            return Err(Code::Refused.because(t::COLUMNS_MISSING.with("columns", missing)));
        }
        let repeated = names_found(|times| times > 1);
        if !repeated.is_empty() {
            return Err(Code::Refused.because(t::COLUMN_TWICE.with("column", repeated)));
        }
        let headings = rows.remove(0);
        let width = headings.width();
        if let Some(row) = rows.iter().find(|row| row.width() > width) {
            return Err(row_error(row.number, t::ROW_TOO_LONG));
        }
        let columns = found.map(|at| at[0]);
        rows.retain(|row| {
            !row.repeats(&headings) && columns.iter().any(|at| !row.cell(*at).is_empty())
        });
        Ok(Self { rows, columns })
    }

    /// A row's cells, in the order of [`COLUMNS`].
    pub fn cells<'a>(&self, row: &'a WorksheetRow) -> [&'a str; 7] {
        self.columns.map(|at| row.cell(at))
    }
}
