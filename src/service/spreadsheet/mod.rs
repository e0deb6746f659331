//! Tables in files, as spreadsheets and text editors save them, read within fixed bounds.

mod delimited;
mod sheet;
mod values;
mod workbook;

pub use delimited::{decode, write};
pub use sheet::{Row, Sheet};
pub use values::{DayOrder, Moment, whole_number};
pub use workbook::{READ_WORKBOOK, serve_workbook};

use super::Result;
use crate::text::{Code, Msg, Refusal, t};

/// How far down the headings may stand, in rows that are not empty.
const TITLE_ROWS: usize = 30;

/// How much a row looks like the headings that a caller wants; 0 for not at all.
pub type Likeness<'a> = &'a dyn Fn(&Row) -> usize;

pub fn row_error(row: impl ToString, why: impl Into<Msg>) -> Refusal {
    Code::Refused.because(
        t::ROW_ERROR
            .with("row", row.to_string())
            .with("why", why.into()),
    )
}

/// A workbook's visible sheets, or a text file as one sheet. It blocks.
pub fn read(file: Vec<u8>, most_rows: usize, likeness: Likeness) -> Result<Vec<Sheet>> {
    if workbook::is_workbook(&file) {
        return workbook::read(file, most_rows);
    }
    Ok(vec![delimited::read(file, most_rows, likeness)?])
}

/// Runs a job that reads a file, off the threads that serve players.
pub async fn off_thread<T: Send + 'static>(
    job: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let done = tokio::task::spawn_blocking(job).await;
    done.unwrap_or_else(|_| Err(Code::Unavailable.because(t::STORE_FAILED)))
}
