//! A worksheet as it is held in memory: little more than its text.

use serde::{Deserialize, Serialize};

use super::{HeadingScore, TITLE_ROWS, row_error};
use crate::text::{Code, Refusal, t};

pub const LONGEST_ROW: usize = 64 * 1024;
const MOST_COLUMNS: usize = 2000;
/// Stands between the cells of a row.
const SEPARATOR: &str = "\x1f";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorksheetRow {
    /// As a spreadsheet numbers it.
    pub number: usize,
    cells: Box<str>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Worksheet {
    /// `None` in a text file.
    pub name: Option<String>,
    /// Those that are not empty.
    pub rows: Vec<WorksheetRow>,
}

/// Why a file cannot be read.
#[derive(Debug, Serialize, Deserialize)]
pub enum ReadError {
    RowTooLarge(usize),
    TooManyRows { row: usize, most: usize },
    OpenQuote(usize),
    NotASpreadsheet,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::RowTooLarge(row) => {
                let why = t::ROW_TOO_LARGE.with("columns", MOST_COLUMNS);
                row_error(row, why.with("bytes", LONGEST_ROW))
            }
            ReadError::TooManyRows { row, most } => {
                row_error(row, t::TOO_MANY_ROWS.with("n", most))
            }
            ReadError::OpenQuote(row) => row_error(row, t::QUOTE_NOT_CLOSED),
            ReadError::NotASpreadsheet => Code::Refused.because(t::NOT_A_TABLE),
        }
    }
}

impl WorksheetRow {
    /// Without the empty ones at its end.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.written_cells().map(unwrapped)
    }

    /// As they were written, but for padding.
    pub fn written_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.split(SEPARATOR)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// In cells, up to the last that is filled.
    pub fn width(&self) -> usize {
        self.cells().count()
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells().nth(column).unwrap_or_default()
    }

    pub fn repeats(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }

    pub fn bytes(&self) -> usize {
        self.cells.len()
    }
}

impl Worksheet {
    /// Adds a row, unless it is empty.
    pub fn push(
        &mut self,
        number: usize,
        cells: impl Iterator<Item = impl AsRef<str>>,
        most_rows: usize,
    ) -> Result<(), ReadError> {
        let mut joined = String::new();
        let mut last_filled = 0;
        for (column, cell) in cells.enumerate() {
            let cell = cell.as_ref().trim_matches(is_padding);
            if cell.is_empty() || cell == "=\"\"" {
                continue;
            }
            if column >= MOST_COLUMNS || joined.len() + cell.len() > LONGEST_ROW {
                return Err(ReadError::RowTooLarge(number));
            }
            joined += &SEPARATOR.repeat(column - last_filled);
            joined += &cell.replace(SEPARATOR, " ");
            last_filled = column;
        }
        if joined.is_empty() {
            return Ok(());
        }
        if self.rows.len() >= most_rows {
            return Err(ReadError::TooManyRows {
                row: number,
                most: most_rows,
            });
        }
        let cells = joined.as_str().into();
        self.rows.push(WorksheetRow { number, cells });
        Ok(())
    }

    /// Which of the first rows looks most like the headings, if any does.
    pub fn heading_row(&self, heading_score: HeadingScore) -> Option<usize> {
        let first_rows = self.rows.iter().take(TITLE_ROWS);
        // Of equals, `max_by_key` takes the last.
        let scores = first_rows.map(heading_score).enumerate().rev();
        let (index, score) = scores.max_by_key(|(_, score)| *score)?;
        (score > 0).then_some(index)
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\u{feff}\u{200b}\x1a\0".contains(c)
}

/// Drops the wrappers with which spreadsheets keep a cell as text.
fn unwrapped(cell: &str) -> &str {
    let formula = cell.strip_prefix('=').unwrap_or(cell);
    let quoted = formula.strip_prefix('"').and_then(|s| s.strip_suffix('"'));
    quoted.unwrap_or(cell).trim_start_matches('\'').trim()
}
