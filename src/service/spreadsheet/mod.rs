//! Tables in files, as spreadsheets and text editors save them.

mod values;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub use values::{DayOrder, Moment, whole_number};

use super::Result;
use crate::model::fold;
use crate::text::{Code, Msg, Refusal, t};

/// How far down the header may stand.
const TITLE_ROWS: usize = 20;

/// A row of a file, with its cells in the order of the columns asked for.
pub struct Row<const N: usize> {
    /// As a spreadsheet numbers it.
    pub number: usize,
    pub cells: [String; N],
}

pub fn row_error(number: usize, why: impl Into<Msg>) -> Refusal {
    Code::Refused.because(
        t::ROW_ERROR
            .with("row", number.to_string())
            .with("why", why.into()),
    )
}

/// Reads text in UTF-8 or UTF-16, with or without a mark, or else in Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let zeros_at = |parity: usize| {
        bytes
            .iter()
            .take(200)
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if zeros_at(1) > bytes.len().min(200) / 4 => UTF_16LE,
        None if zeros_at(0) > bytes.len().min(200) / 4 => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        None => WINDOWS_1252,
    };
    encoding.decode(bytes).0
}

/// The rows under the first header that has the first `required` of `columns`. Each column has
/// several names. A row of nothing but spaces is kept, for the caller to judge.
pub fn read<const N: usize>(
    bytes: &[u8],
    columns: [&[&str]; N],
    required: usize,
) -> Result<Vec<Row<N>>> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Code::Refused.because(t::FILE_IS_WORKBOOK));
    }
    let text = decode(bytes)
        .trim_end_matches(['\x1a', '\0'])
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let mut nearest = [None; N];
    for delimiter in [b',', b';', b'\t'] {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut records = reader.records().map_while(std::result::Result::ok);
        for header in records.by_ref().take(TITLE_ROWS) {
            let names: Vec<_> = header.iter().map(|cell| fold(&tidy(cell))).collect();
            let places = columns.map(|column| {
                names
                    .iter()
                    .position(|name| column.contains(&name.as_str()))
            });
            if places.iter().flatten().count() > nearest.iter().flatten().count() {
                nearest = places;
            }
            // With one column there is no separator, and a comma is part of its cell.
            let splits_cells = header.len() == 1 && delimiter != b'\t';
            if places[..required].iter().all(Option::is_some) && !splits_cells {
                if let Some(column) = columns.iter().find(|column| {
                    names
                        .iter()
                        .filter(|name| column.contains(&name.as_str()))
                        .count()
                        > 1
                }) {
                    return Err(Code::Refused.because(t::COLUMN_TWICE.with("column", column[0])));
                }
                return records
                    .filter_map(|record| row(&text, &record, &header, places).transpose())
                    .collect();
            }
        }
    }
    let missing: Vec<_> = columns
        .iter()
        .zip(nearest)
        .take(required)
        .filter(|(_, place)| place.is_none())
        .map(|(names, _)| names[0])
        .collect();
    Err(Code::Refused.because(t::COLUMNS_MISSING.with("columns", missing.join(", "))))
}

/// `None` for a row that is empty or repeats the header.
fn row<const N: usize>(
    text: &str,
    record: &csv::StringRecord,
    header: &csv::StringRecord,
    places: [Option<usize>; N],
) -> Result<Option<Row<N>>> {
    // The reader reports where it began to look, which is before any empty lines.
    let skipped = |at: &csv::Position| {
        text.as_bytes()[at.byte() as usize..]
            .iter()
            .take_while(|byte| **byte == b'\n')
            .count()
    };
    let number = record
        .position()
        .map_or(0, |at| at.line() as usize + skipped(at));
    if record
        .iter()
        .skip(header.len())
        .any(|cell| !tidy(cell).is_empty())
    {
        return Err(row_error(number, t::ROW_TOO_LONG));
    }
    let cells = places.map(|place| {
        place
            .and_then(|place| record.get(place))
            .map(tidy)
            .unwrap_or_default()
    });
    Ok((record != header && !record.as_slice().is_empty()).then_some(Row { number, cells }))
}

/// Drops padding, and the wrappers with which spreadsheets keep a cell as text.
fn tidy(cell: &str) -> String {
    let cell = cell.trim_matches(|c: char| {
        c.is_whitespace() || ['\u{feff}', '\u{200b}', '\x1a', '\0'].contains(&c)
    });
    let quoted = cell
        .strip_prefix('=')
        .unwrap_or(cell)
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    quoted
        .unwrap_or(cell)
        .trim_start_matches('\'')
        .trim()
        .to_owned()
}

/// Rows as CSV in which no cell can be read as a formula.
pub fn write(rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>) -> Vec<u8> {
    let harmless = |cell: String| {
        if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut writer = csv::WriterBuilder::new()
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
    use crate::model::Lang;

    fn rows(bytes: &[u8]) -> std::result::Result<Vec<(usize, [String; 2])>, String> {
        let rows = read(bytes, [&["name", "nombre"], &["score"]], 2)
            .map_err(|refusal| refusal.why.text(Lang::En).into_owned())?;
        Ok(rows
            .into_iter()
            .map(|row| (row.number, row.cells))
            .collect())
    }

    #[test]
    fn every_encoding_separator_and_line_end_reads_the_same() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let files = [
            "name,score\nJoão,12\n".into(),
            "\u{feff}SCORE;Nombre;notes\r\n 12 ;\"João\";x\r\n;;\r\n".into(),
            b"name\tscore\rJo\xe3o\t12".to_vec(),
            utf16("\u{feff}name\tscore\r\nJoão\t12\r\n", u16::to_le_bytes),
            utf16("name,score\nJoão,=\"12\"\n", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(
                rows(&file),
                Ok(vec![(2, ["João".into(), "12".into()])]),
                "{file:?}"
            );
        }
    }

    #[test]
    fn rows_keep_their_numbers_under_a_title_and_among_empty_rows() {
        let found = rows(b"Scores, term 1\n\nname;score\n\n\nana;1\n").unwrap();
        assert_eq!(found, [(6, ["ana".into(), "1".into()])]);
    }

    #[test]
    fn a_file_that_cannot_be_read_says_why() {
        assert!(rows(b"name,points\nana,1").unwrap_err().contains("score"));
        assert!(
            rows(b"name,score\nana,1,200")
                .unwrap_err()
                .contains("Row 2")
        );
        assert!(
            rows(b"name,score,Score\nana,1,2")
                .unwrap_err()
                .contains("twice")
        );
        assert!(rows(b"PK\x03\x04").unwrap_err().contains("CSV"));
    }

    #[test]
    fn a_formula_is_written_as_text_and_read_back_whole() {
        let written = write([["name", "score"], ["=1+1", "@x"]].map(|row| row.map(String::from)));
        assert_eq!(written, b"name,score\r\n'=1+1,'@x\r\n");
        assert_eq!(rows(&written).unwrap()[0].1, ["=1+1", "@x"]);
    }

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn any_rows_under_a_header_are_read_or_refused_by_number(body in prop::collection::vec(prop::sample::select(&b"a1,;\"\n\r\xff\t"[..]), 0..60)) {
            match rows(&[b"name,score\n", &body[..]].concat()) {
                Ok(rows) => prop_assert!(rows.iter().all(|(number, _)| *number > 1)),
                Err(why) => prop_assert!(why.starts_with("Row ")),
            }
        }
    }
}
