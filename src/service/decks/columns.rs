//! Parting a deck's text into rows and cells, when nothing in it says how.

use super::anki::Header;
use crate::service::Result;
use crate::service::spreadsheet::{Dialect, Worksheet, split};

/// Of two that fit alike, the earlier is taken: `1,5;one and a half` is parted at its semicolon, and `7 - 3 = 4` at its equals sign.
/// Those with a space are what people type between the sides.
const SEPARATORS: [&str; 8] = ["\t", ";", ",", "|", " = ", " - ", " – ", ": "];
/// How many lines are tried with each.
const SAMPLE: usize = 2000;

pub struct Parted {
    pub sheet: Worksheet,
    /// Another separator would have parted every row too.
    pub is_doubtful: bool,
}

/// How well a separator suits a text. Better is greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// No text has tabs in most of its lines by chance.
    is_sure: bool,
    parted: usize,
    in_two: usize,
    /// It is not punctuation, which has a space after it.
    is_deliberate: bool,
}

/// The rows of a text whose lines all end in a line feed, numbered as its lines are.
pub fn rows(text: &str, header: &Header, most_rows: usize) -> Result<Parted> {
    let mut text = "\n".repeat(header.lines)
        + text
            .splitn(header.lines + 1, '\n')
            .last()
            .unwrap_or_default();
    let mut declared = header.separator;
    if let [b's', b'e', b'p', b'=', delimiter, b'\n', ..] = *text.as_bytes() {
        declared = Some(delimiter);
        text.drain(..5);
    }
    let mut sheet = Worksheet::default();
    if let Some(delimiter) = declared {
        split(
            text.as_bytes(),
            Dialect {
                delimiter,
                has_quotes: true,
            },
            most_rows,
            &mut sheet,
        )?;
        return Ok(Parted {
            sheet,
            is_doubtful: false,
        });
    }
    let text = with_a_card_on_each_line(&text).unwrap_or(text);
    let sample = String::from_iter(text.split_inclusive('\n').take(SAMPLE));
    let mut fits = SEPARATORS.map(|separator| (fit(&sample, separator), separator));
    fits.sort_by(|one, other| other.0.cmp(&one.0));
    let [(best, separator), (second, _), ..] = fits;
    part(&text, separator, most_rows, &mut sheet)?;
    Ok(Parted {
        sheet,
        is_doubtful: !best.is_sure && second.in_two >= best.parted,
    })
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn with_a_card_on_each_line(text: &str) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let has_sides = |between: &str| line.split(';').all(|card| card.contains(between));
    (!line.contains('\n') && ["\t", ",", " - "].into_iter().any(has_sides))
        .then(|| line.replace(';', "\n") + "\n")
}

/// Adds rows to `sheet`, as far as they can be read. A typed separator parts a line only where it first stands.
fn part(text: &str, separator: &str, most_rows: usize, sheet: &mut Worksheet) -> Result {
    if let [delimiter] = *separator.as_bytes() {
        return Ok(split(
            text.as_bytes(),
            Dialect {
                delimiter,
                has_quotes: has_quotes(text, delimiter.into()),
            },
            most_rows,
            sheet,
        )?);
    }
    for (line, number) in text.lines().zip(1..) {
        sheet.push(number, line.splitn(2, separator), most_rows)?;
    }
    Ok(())
}

fn fit(text: &str, separator: &str) -> Fit {
    let mut sheet = Worksheet::default();
    // Any error comes again when the whole is read.
    let _ = part(text, separator, SAMPLE, &mut sheet);
    let widths = Vec::from_iter(sheet.rows.iter().map(|row| row.filled_cells().count()));
    let parted = widths.iter().filter(|width| **width > 1).count();
    let is_punctuation = [",", ";", ": "].contains(&separator)
        && text.matches(separator).count()
            == text.matches(&format!("{} ", separator.trim())).count();
    Fit {
        is_sure: separator == "\t" && 2 * parted > widths.len(),
        parted,
        in_two: widths.iter().filter(|width| **width == 2).count(),
        is_deliberate: !is_punctuation,
    }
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
