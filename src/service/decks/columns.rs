//! Parting a deck's text into rows and cells, when nothing in it says how.

use super::anki::Header;
use crate::service::Result;
use crate::service::spreadsheet::{Dialect, Worksheet, split};

/// Of two that fit alike, the earlier is taken: `1,5;one and a half` is parted at its semicolon.
const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// What people type between the sides, and Quizlet offers.
const TYPED: [&str; 4] = [" - ", " – ", " = ", ": "];

/// The rows of a text whose lines all end in a line feed, numbered as its lines are.
pub fn rows(text: &str, header: &Header, most_rows: usize) -> Result<Worksheet> {
    let mut text = "\n".repeat(header.lines)
        + text
            .splitn(header.lines + 1, '\n')
            .last()
            .unwrap_or_default();
    let mut dialect = header.separator.map(|delimiter| Dialect {
        delimiter,
        has_quotes: true,
    });
    if let [b's', b'e', b'p', b'=', delimiter, b'\n', ..] = *text.as_bytes() {
        dialect = Some(Dialect {
            delimiter,
            has_quotes: true,
        });
        text.drain(..5);
    }
    let dialect = dialect.unwrap_or_else(|| {
        text = with_a_card_on_each_line(&text).unwrap_or(std::mem::take(&mut text));
        let (dialect, parted) = likeliest(&text, most_rows);
        let typed = TYPED.into_iter().find(|typed| {
            text.lines()
                .take(most_rows)
                .filter(|line| line.contains(typed))
                .count()
                > parted
        });
        let Some(typed) = typed else {
            return dialect;
        };
        text = text
            .lines()
            .map(|line| line.replacen(typed, "\t", 1) + "\n")
            .collect();
        Dialect {
            delimiter: b'\t',
            has_quotes: false,
        }
    });
    let mut sheet = Worksheet::default();
    split(text.as_bytes(), dialect, most_rows, &mut sheet)?;
    Ok(sheet)
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn with_a_card_on_each_line(text: &str) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let has_sides = |between: &str| line.split(';').all(|card| card.contains(between));
    (!line.contains('\n') && ["\t", ",", " - "].into_iter().any(has_sides))
        .then(|| line.replace(';', "\n") + "\n")
}

/// The dialect that parts the most rows, with how many those are.
fn likeliest(text: &str, most_rows: usize) -> (Dialect, usize) {
    let fit = |delimiter: u8| {
        let dialect = Dialect {
            delimiter,
            has_quotes: has_quotes(text, delimiter.into()),
        };
        let mut sheet = Worksheet::default();
        // Any error comes again when the whole is read.
        let _ = split(text.as_bytes(), dialect, most_rows, &mut sheet);
        let widths = Vec::from_iter(sheet.rows.iter().map(|row| row.filled_cells().count()));
        let parted = widths.iter().filter(|width| **width > 1).count();
        // No text has tabs in most of its lines by chance.
        let is_sure = delimiter == b'\t' && 2 * parted > widths.len();
        (
            dialect,
            (
                is_sure,
                parted,
                widths.iter().filter(|width| **width == 2).count(),
            ),
        )
    };
    let [first, others @ ..] = DELIMITERS.map(fit);
    let (dialect, (is_sure, parted, _)) =
        others.into_iter().fold(
            first,
            |best, other| if other.1 > best.1 { other } else { best },
        );
    (dialect, if is_sure { usize::MAX } else { parted })
}

/// Spreadsheets wrap cells in quotes, while in Quizlet's text a quote is part of the card.
fn has_quotes(text: &str, delimiter: char) -> bool {
    let opened = || {
        text.split([delimiter, '\n'])
            .filter(|cell| cell.starts_with('"'))
    };
    let quotes = |cell: &str| cell.matches('"').count();
    let closes_early = |cell: &str| {
        quotes(cell).is_multiple_of(2)
            && !cell.trim_end().ends_with('"')
            && !cell.starts_with("\"\"")
    };
    let needs_them = |cell: &str| quotes(cell) != 2 || cell.contains([',', ';']);
    let wraps_every_line = text
        .lines()
        .all(|line| line.is_empty() || line.starts_with('"'));
    !opened().any(closes_early)
        && (delimiter != '\t' || wraps_every_line || opened().any(needs_them))
}
