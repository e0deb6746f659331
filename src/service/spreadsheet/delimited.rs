//! CSV, and text with other separators or none.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::worksheet::{LONGEST_ROW, ReadError, Worksheet};
use super::{HeadingScore, TITLE_ROWS};

/// Tabs come first, since in a file of one column a comma is part of its cell.
const DELIMITERS: [u8; 4] = [b'\t', b',', b';', b'|'];

#[derive(Clone, Copy)]
pub struct Dialect {
    pub delimiter: u8,
    /// Otherwise a quote is a character like any other.
    pub has_quotes: bool,
}

impl Dialect {
    fn quoted(delimiter: u8) -> Self {
        Self {
            delimiter,
            has_quotes: true,
        }
    }
}

/// Reads text in UTF-8 or UTF-16, with or without a mark, or else in Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let start = &bytes[..bytes.len().min(200)];
    let has_many_zeros = |parity: usize| {
        let every_other = start.iter().skip(parity).step_by(2);
        every_other.filter(|byte| **byte == 0).count() > start.len() / 4
    };
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if has_many_zeros(1) => UTF_16LE,
        None if has_many_zeros(0) => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    encoding.decode(bytes).0
}

/// The separator is the one under which a row looks most like the headings.
pub fn read(
    file: Vec<u8>,
    most_rows: usize,
    heading_score: HeadingScore,
) -> Result<Worksheet, ReadError> {
    let text = plain_text(file)?;
    if text.trim_ascii_start().starts_with(b"<") {
        return Err(ReadError::NotASpreadsheet);
    }
    let fit = |delimiter: &u8| {
        let mut top = Worksheet::default();
        // Any error comes again when the whole is read.
        let _ = split(&text, Dialect::quoted(*delimiter), TITLE_ROWS, &mut top);
        match top.heading_row(heading_score) {
            Some(index) => (heading_score(&top.rows[index]), top.rows[index].width()),
            None => (0, top.rows.iter().map(|row| row.width()).sum()),
        }
    };
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(fit);
    let mut sheet = Worksheet::default();
    split(
        &text,
        Dialect::quoted(delimiter.unwrap_or(b',')),
        most_rows,
        &mut sheet,
    )?;
    Ok(sheet)
}

/// UTF-8 in which every line, the last too, ends in one line feed.
pub fn plain_text(file: Vec<u8>) -> Result<Vec<u8>, ReadError> {
    let text = with_plain_line_ends(file);
    let starts_with = |start: &[u8]| text.trim_ascii_start().starts_with(start);
    let is_markup = [
        &b"<?xml"[..],
        b"<!DOCTYPE",
        b"<!doctype",
        b"<html",
        b"<HTML",
        b"<table",
        b"<meta",
    ]
    .into_iter()
    .any(starts_with);
    if is_markup
        || starts_with(b"%PDF")
        || starts_with(br"{\rtf")
        || text.iter().take(1000).any(|byte| *byte == 0)
    {
        return Err(ReadError::NotASpreadsheet);
    }
    Ok(text)
}

fn with_plain_line_ends(file: Vec<u8>) -> Vec<u8> {
    let mut text = Vec::from(decode(&file).trim_end_matches(['\x1a', '\0', '\r', '\n']));
    let mut after_return = false;
    text.retain_mut(|byte| {
        let is_second_half = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    text.push(b'\n');
    text
}

/// Adds the rows of [`plain_text`] to `sheet`, as far as they can be read.
pub fn split(
    text: &[u8],
    dialect: Dialect,
    most_rows: usize,
    sheet: &mut Worksheet,
) -> Result<(), ReadError> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(dialect.delimiter)
        .quoting(dialect.has_quotes)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.take(0));
    let mut record = csv::StringRecord::new();
    let mut number = 0;
    loop {
        let rest = &text[reader.position().byte() as usize..];
        // The reader passes over empty lines, which a spreadsheet counts.
        let empty_lines = rest.iter().take_while(|byte| **byte == b'\n').count();
        number += empty_lines + 1;
        // Otherwise it would hold a row of any length.
        let most_bytes = empty_lines + LONGEST_ROW + 1;
        reader.get_mut().set_limit(most_bytes as u64);
        match reader.read_record(&mut record) {
            Ok(true) => {}
            Ok(false) => return Ok(()),
            // The text is UTF-8, unless the limit cut a character.
            Err(_) => return Err(ReadError::RowTooLarge(number)),
        }
        let unread = text.len() - reader.position().byte() as usize;
        let written = &rest[empty_lines..rest.len() - unread];
        if has_open_quote(&record, written) {
            return Err(ReadError::OpenQuote(number));
        }
        if written.len() > LONGEST_ROW {
            return Err(ReadError::RowTooLarge(number));
        }
        sheet.push(number, record.iter(), most_rows)?;
    }
}

/// A cell may span lines only between proper quotes. After a stray one, the reader takes in every
/// line up to the next quote or the end.
fn has_open_quote(record: &csv::StringRecord, written: &[u8]) -> bool {
    let mut rest = str::from_utf8(written).unwrap_or_default();
    for cell in record.iter().filter(|cell| cell.contains('\n')) {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        match rest.split_once(&quoted) {
            Some((_, after)) => rest = after,
            None => return true,
        }
    }
    false
}

/// Whether a cell could pass for a formula, or for one behind a guard.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A cell as it was before [`write`] or a spreadsheet guarded it.
pub fn unguarded(cell: &str) -> &str {
    let wrapped = cell
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    wrapped
        .or(cell.strip_prefix('\'').filter(|rest| needs_guard(rest)))
        .unwrap_or(cell)
}

/// Rows as CSV in which no cell can be read as a formula.
pub fn write(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    write_with(b',', rows)
}

/// Like [`write`], with another separator.
pub fn write_with(
    separator: u8,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> Vec<u8> {
    let harmless = |cell: String| {
        if needs_guard(&cell) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(harmless));
    }
    writer.into_inner().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;
    use crate::service::spreadsheet::WorksheetRow;

    /// Each row as its number and its first two cells.
    fn rows(bytes: &[u8]) -> Result<Vec<String>, String> {
        let heading_score = |row: &WorksheetRow| row.cells().filter(|cell| *cell == "name").count();
        let sheet =
            read(bytes.into(), 100, &heading_score).map_err(|error| format!("{error:?}"))?;
        let shown = |row: &WorksheetRow| format!("{} {}/{}", row.number, row.cell(0), row.cell(1));
        Ok(sheet.rows.iter().map(shown).collect())
    }

    #[test]
    fn every_encoding_separator_and_line_end_reads_the_same() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let files = [
            "name,score\nJoão,12\n".into(),
            "\u{feff}name;score;notes\r\n João ;\"12\";x\r\n;;\r\n  \r\n".into(),
            b"name\tscore\rJo\xe3o\t12".to_vec(),
            utf16("\u{feff}name\tscore\r\nJoão\t12\r\n", u16::to_le_bytes),
            utf16("name,score\nJoão,12\n", u16::to_le_bytes),
            utf16("name,score\nJoão,=\"12\"\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(
                rows(&file).unwrap(),
                ["1 name/score", "2 João/12"],
                "{file:?}"
            );
        }
    }

    #[test]
    fn rows_are_numbered_as_a_spreadsheet_shows_them() {
        let found = rows(b"Scores, term 1\n\nname;score\n\"two\nlines\";0\n\nana;1\n").unwrap();
        assert_eq!(found[2..], ["4 two\nlines/0", "6 ana/1"]);
    }

    #[test]
    fn a_stray_quote_is_named_wherever_the_next_one_is() {
        for rest in ["", "\nLeo,2\n", "\nLeo,2\n\"Ava\",3\n", "\n\"Leo,2\nAva,3"] {
            let file = format!("name,score\n\"Mia,1{rest}");
            assert_eq!(rows(file.as_bytes()).unwrap_err(), "OpenQuote(2)", "{file}");
        }
    }

    #[test]
    fn a_row_or_a_file_past_its_bound_is_refused_and_never_cut_short() {
        for row in [
            ",".repeat(1 << 20),
            "ñ".repeat(1 << 20),
            "\"\n\",".repeat(1 << 18),
        ] {
            let error = rows(format!("name,score\n{row}\nana,1").as_bytes()).unwrap_err();
            assert!(error.ends_with("(2)"), "{error}");
        }
        assert!(
            rows("a\n".repeat(101).as_bytes())
                .unwrap_err()
                .contains("row: 101")
        );
        let spaced_out = format!("name,score{}ana,1", "\n".repeat(1 << 18));
        assert_eq!(rows(spaced_out.as_bytes()).unwrap().len(), 2);
    }

    #[test]
    fn a_formula_is_written_as_text_and_read_back_whole() {
        let written = write([["name", "score"], ["=1+1", "@x"]].map(|row| row.map(String::from)));
        assert_eq!(written, b"name,score\r\n'=1+1,'@x\r\n");
        assert_eq!(rows(&written).unwrap()[1], "2 =1+1/@x");
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_is_written_is_read_back(cells in prop::collection::vec("a[a,;\"\n\t|ñ]{0,6}a", 2)) {
            let file = write([vec!["name".into(), "score".into()], cells.clone()]);
            prop_assert_eq!(&rows(&file).unwrap()[1], &format!("2 {}", cells.join("/")));
        }

        #[test]
        fn any_bytes_are_read_or_refused(body in prop::collection::vec(prop::sample::select(&b"a1,;\"\n\r\xff\t"[..]), 0..60)) {
            match rows(&[b"name,score\n", &body[..]].concat()) {
                Ok(rows) => prop_assert_eq!(&rows[0], "1 name/score"),
                Err(error) => prop_assert!(error.starts_with("OpenQuote")),
            }
        }
    }
}
