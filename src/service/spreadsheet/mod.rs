//! Rows of cells in files, as spreadsheets and text editors save them, read within fixed bounds.

mod delimited;
mod values;
mod workbook;
mod worksheet;

pub use delimited::{Dialect, decode, plain_text, split, unguarded, write, write_with};
pub use values::{CellDate, DayOrder, digit_runs, whole_number};
pub use workbook::{READ_WORKBOOK, is_workbook, serve_workbook};
pub use worksheet::{Worksheet, WorksheetRow};

use super::Result;
use crate::text::{Code, Msg, Refusal, t};

/// How far down the headings may stand, in rows that are not empty.
const TITLE_ROWS: usize = 30;

/// How much a row looks like the headings that a caller wants; 0 for not at all.
pub type HeadingScore<'a> = &'a dyn Fn(&WorksheetRow) -> usize;

pub fn row_error(row: impl ToString, why: impl Into<Msg>) -> Refusal {
    let error = t::ROW_ERROR.with("row", row.to_string());
    Code::Refused.because(error.with("why", why.into()))
}

/// A workbook's visible sheets, or a text file as one sheet. It blocks.
pub fn read(
    file: Vec<u8>,
    most_rows: usize,
    heading_score: HeadingScore,
) -> Result<Vec<Worksheet>> {
    if workbook::is_workbook(&file) {
        return workbook::read(file, most_rows);
    }
    Ok(vec![delimited::read(file, most_rows, heading_score)?])
}

/// Runs a job that reads or writes a file, off the threads that serve players.
pub async fn off_thread<T: Send + 'static>(
    job: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let done = tokio::task::spawn_blocking(job).await;
    done.unwrap_or_else(|_| Err(Code::Unavailable.because(t::STORE_FAILED)))
}
