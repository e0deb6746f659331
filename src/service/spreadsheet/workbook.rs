//! Workbooks: xlsx, xlsb, xls and ods.
//!
//! A workbook of a few kilobytes can unpack to gigabytes, and calamine holds a whole sheet. So it
//! is read by a second copy of this program, whose memory and time the kernel limits.

use std::io::{self, BufReader, BufWriter, Cursor, Read, Write};
use std::process::{Command, Stdio};
use std::{env, iter};

use calamine::{Data, Reader, SheetType, SheetVisible};
use rustix::process::{Resource, Rlimit, nice, setrlimit};

use super::worksheet::{ReadError, Worksheet, WorksheetRow};
use crate::service::Result;
use crate::text::{Code, t};

/// The subcommand that runs [`serve_workbook`].
pub const READ_WORKBOOK: &str = "read-workbook";

const MOST_MEMORY: u64 = 220 << 20;
const MOST_SECONDS: u64 = 20;
/// The most text that comes back.
const MOST_TEXT: usize = 30 << 20;

type Answer = std::result::Result<Vec<Worksheet>, ReadError>;

pub fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn read(file: Vec<u8>, most_rows: usize) -> Result<Vec<Worksheet>> {
    match ask_reader(file, most_rows) {
        Ok(answer) => Ok(answer?),
        Err(error) => {
            tracing::warn!("the reader of a workbook gave no answer: {error}");
            Err(Code::Refused.because(t::WORKBOOK_TOO_LARGE))
        }
    }
}

fn ask_reader(file: Vec<u8>, most_rows: usize) -> io::Result<Answer> {
    // Unlike its path, this still names the running program after an upgrade has replaced the file.
    let program = if cfg!(target_os = "linux") {
        "/proc/self/exe".into()
    } else {
        env::current_exe()?
    };
    let mut reader = Command::new(program)
        .args([READ_WORKBOOK, &most_rows.to_string()])
        // Otherwise the allocator would reserve more at once than the limit allows.
        .env("MIMALLOC_ARENA_RESERVE", "32MiB")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let answer = match (reader.stdin.take(), reader.stdout.take()) {
        (Some(mut input), Some(output)) => {
            // If it fails, so does reading the answer.
            let _ = input.write_all(&file);
            drop((input, file));
            serde_json::from_reader(BufReader::new(output)).map_err(io::Error::from)
        }
        _ => Err(io::ErrorKind::BrokenPipe.into()),
    };
    reader.wait()?;
    answer
}

/// Reads a workbook from standard input, and writes its sheets to standard output.
pub fn serve_workbook(most_rows: usize) -> io::Result<()> {
    let limits = [
        (Resource::Data, MOST_MEMORY),
        (Resource::Cpu, MOST_SECONDS),
        (Resource::Core, 0),
    ];
    for (resource, most) in limits {
        let limit = Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        // It fails only if the host has set a lower one.
        let _ = setrlimit(resource, limit);
    }
    let _ = nice(10);
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file)?;
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, &sheets(&file, most_rows))?;
    output.flush()
}

fn sheets(file: &[u8], most_rows: usize) -> Answer {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(file))
        .map_err(|_| ReadError::NotASpreadsheet)?;
    let mut sheets = Vec::<Worksheet>::new();
    let mut rows_left = most_rows;
    let mut bytes = 0;
    for listed in workbook.sheets_metadata().to_vec() {
        if listed.visible != SheetVisible::Visible || listed.typ != SheetType::WorkSheet {
            continue;
        }
        let Ok(range) = workbook.worksheet_range(&listed.name) else {
            return Err(ReadError::NotASpreadsheet);
        };
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Worksheet {
            name: Some(listed.name),
            rows: Vec::new(),
        };
        for (cells, number) in range.rows().zip(top as usize + 1..) {
            let margin = iter::repeat_n(String::new(), left as usize);
            sheet.push(number, margin.chain(cells.iter().map(text)), rows_left)?;
            let added = sheet.rows.last().filter(|row| row.number == number);
            bytes += added.map_or(0, WorksheetRow::bytes);
            if bytes > MOST_TEXT {
                return Err(ReadError::TooManyRows {
                    row: number,
                    most: sheet.rows.len() - 1,
                });
            }
        }
        rows_left -= sheet.rows.len();
        if !sheet.rows.is_empty() {
            sheets.push(sheet);
        }
    }
    Ok(sheets)
}

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => other.to_string(),
    }
}
