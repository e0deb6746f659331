//! Marks as a file for a spreadsheet. A mark's cell holds only its number, and the last columns say what is missing or late.

use rust_xlsxwriter::{Color, Format, FormatAlign, Workbook, XlsxError};

use super::MarkBook;
use crate::model::{Lang, Word};
use crate::service::homework::Mark;
use crate::service::{Result, spreadsheet};
use crate::text::{Code, Phrase, t};

#[derive(Clone, Copy, PartialEq)]
pub enum MarksFormat {
    Csv,
    Xlsx,
}

impl Word for MarksFormat {
    const WORDS: &[(Self, &str)] = &[(Self::Csv, "csv"), (Self::Xlsx, "xlsx")];
}

/// A heading, and which marks it is about.
type Remark = (Phrase, fn(Mark) -> bool);

/// The last columns. Each lists the codes of a pupil's marks of one kind.
const REMARKS: [Remark; 3] = [
    (t::MARKS_NOT_DONE, |mark| !mark.done),
    (t::MARKS_LATE, |mark| mark.late),
    (t::MARKS_BY_PROGRAM, |mark| mark.program),
];

enum Cell {
    Text(String),
    Number(f64),
    Mark(f64, Mark),
    Empty,
}

impl MarkBook {
    pub async fn into_file(self, format: MarksFormat, lang: Lang) -> Result<Vec<u8>> {
        spreadsheet::off_thread(move || match format {
            MarksFormat::Csv => Ok(csv(self.cells(lang), lang)),
            MarksFormat::Xlsx => xlsx(self.cells(lang), lang).map_err(|error| {
                Code::Unavailable.because(t::WORKBOOK_FAILED.with("cause", error.to_string()))
            }),
        })
        .await
    }

    /// The headings, and then a row for each pupil.
    fn cells(&self, lang: Lang) -> Vec<Vec<Cell>> {
        let heading = |phrase: Phrase| Cell::Text(phrase.text(lang).into());
        let mut headings = vec![heading(t::FIELD_FULL_NAME), heading(t::MARKS_USER_NAME)];
        headings.extend(
            self.columns
                .iter()
                .map(|column| Cell::Text(column.heading().text(lang).into())),
        );
        headings.push(heading(t::MARKS_DONE));
        headings.extend(REMARKS.map(|(label, _)| heading(label)));

        let mut rows = vec![headings];
        for (index, pupil) in self.pupils.iter().enumerate() {
            let mut row = vec![
                Cell::Text(pupil.student.clone()),
                Cell::Text(pupil.account.name.clone()),
            ];
            row.extend(self.row(index).map(|(column, mark)| {
                mark.best.map_or(Cell::Empty, |best| {
                    Cell::Mark(best as f64 / column.ranking.scale() as f64, mark)
                })
            }));
            row.push(Cell::Number(
                self.row(index).filter(|(_, mark)| mark.done).count() as f64,
            ));
            for (_, holds) in REMARKS {
                let codes = self
                    .row(index)
                    .filter(|(_, mark)| holds(*mark))
                    .map(|(column, _)| column.code.as_str());
                row.push(Cell::Text(Vec::from_iter(codes).join(" ")));
            }
            rows.push(row);
        }
        rows
    }
}

/// Where the decimal sign is a comma, spreadsheets expect semicolons between the cells. Excel needs the mark at the start to read accents.
fn csv(rows: Vec<Vec<Cell>>, lang: Lang) -> Vec<u8> {
    let (separator, decimal_sign) = match lang {
        Lang::En => (b',', "."),
        Lang::Es | Lang::Pt => (b';', ","),
    };
    let text = |cell| match cell {
        Cell::Text(text) => text,
        Cell::Number(number) | Cell::Mark(number, _) => {
            number.to_string().replace('.', decimal_sign)
        }
        Cell::Empty => String::new(),
    };
    let lines = spreadsheet::write_with(
        separator,
        rows.into_iter().map(|row| row.into_iter().map(text)),
    );
    ["\u{feff}".as_bytes(), &lines].concat()
}

fn xlsx(rows: Vec<Vec<Cell>>, lang: Lang) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name(t::MARKS.text(lang))?;
    let heading = Format::new()
        .set_bold()
        .set_text_wrap()
        .set_align(FormatAlign::Top);
    sheet
        .set_column_range_width(1, rows[0].len() as u16, 18)?
        .set_column_width(0, 34)?
        .set_freeze_panes(1, 1)?;
    for (y, row) in (0..).zip(rows) {
        for (x, cell) in (0..).zip(row) {
            match cell {
                Cell::Text(text) if y == 0 => {
                    sheet.write_string_with_format(y, x, text, &heading)?
                }
                Cell::Text(text) => sheet.write_string(y, x, text)?,
                Cell::Number(number) => sheet.write_number(y, x, number)?,
                Cell::Mark(number, mark) => sheet.write_number_with_format(
                    y,
                    x,
                    number,
                    &Format::new().set_background_color(shade(mark)),
                )?,
                Cell::Empty => continue,
            };
        }
    }
    workbook.save_to_buffer()
}

/// Pale red, yellow or green.
fn shade(mark: Mark) -> Color {
    Color::RGB(match mark {
        Mark { done: false, .. } => 0xf8d7d4,
        _ if mark.is_flagged() => 0xfdf0c2,
        _ => 0xd6efd6,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_csv_has_the_separator_and_the_decimal_sign_of_its_language() {
        let file = |lang| {
            String::from_utf8(csv(
                vec![vec![
                    Cell::Text("Gil, A. M.".into()),
                    Cell::Mark(6.4, Mark::default()),
                    Cell::Empty,
                ]],
                lang,
            ))
            .unwrap()
        };
        assert_eq!(file(Lang::En), "\u{feff}\"Gil, A. M.\",6.4,\r\n");
        for lang in [Lang::Es, Lang::Pt] {
            assert_eq!(file(lang), "\u{feff}Gil, A. M.;6,4;\r\n");
        }
    }
}
