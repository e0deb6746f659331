//! Reading a deck from a workbook, CSV, or the text of Quizlet or Anki; and writing one.

use jiff::civil::DateTime;

use super::anki::{self, Header};
use super::{columns, items};
use crate::games::{Deck, Item};
use crate::model::{Lang, excerpt, fold};
use crate::service::spreadsheet::{self, Worksheet};
use crate::service::{Result, row_error, words};
use crate::text::{Code, Msg, Phrase, Refusal, Wording, t};

/// Far above the limit on items, which has the clearer message.
const MOST_ROWS: usize = 100 * Deck::MOST_ITEMS;
/// How many rows may stand above the headings.
const TITLE_ROWS: usize = 10;

const TERM_HEADINGS: [&str; 19] = [
    "term",
    "terms",
    "termino",
    "terminos",
    "termo",
    "termos",
    "front",
    "question",
    "questions",
    "word",
    "prompt",
    "anverso",
    "frente",
    "pregunta",
    "preguntas",
    "palabra",
    "pergunta",
    "perguntas",
    "palavra",
];
const ANSWER_HEADINGS: [&str; 19] = [
    "answer",
    "answers",
    "definition",
    "definitions",
    "back",
    "meaning",
    "translation",
    "respuesta",
    "respuestas",
    "definicion",
    "reverso",
    "dorso",
    "significado",
    "traduccion",
    "resposta",
    "respostas",
    "definicao",
    "verso",
    "traducao",
];
/// What a spreadsheet saves in place of text that it took for a formula.
const FORMULA_ERRORS: [&str; 12] = [
    "#N/A",
    "#NUM!",
    "#NULL!",
    "#NAME?",
    "#VALUE!",
    "#REF!",
    "#DIV/0!",
    "#ERROR!",
    "#¿NOMBRE?",
    "#¡VALOR!",
    "#NOME?",
    "#VALOR!",
];

pub struct Reading {
    pub items: Vec<Item>,
    /// Whatever was passed over.
    pub remarks: Vec<Msg>,
}

struct Row {
    number: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|column| !self.cells[*column].is_empty())
    }

    fn column_headed(&self, words: &[&str]) -> Option<usize> {
        self.cells
            .iter()
            .position(|cell| words.contains(&fold(cell).trim_end_matches(':')))
    }

    /// The columns of the terms and of the answers, if these are headings.
    fn headings(&self) -> Option<[usize; 2]> {
        Some([
            self.column_headed(&TERM_HEADINGS)?,
            self.column_headed(&ANSWER_HEADINGS)?,
        ])
    }
}

/// Adds a file's items to `items`. It blocks.
pub fn read(file: Vec<u8>, items: Vec<Item>) -> Result<Reading> {
    let mut reading = Reading {
        items,
        remarks: Vec::new(),
    };
    let is_workbook = spreadsheet::is_workbook(&file);
    let mut header = Header::default();
    let mut is_doubtful = false;
    let known = reading.items.len();
    let sheet = if is_workbook {
        reading.first_sheet(spreadsheet::read(file, MOST_ROWS, &|_| 0)?)
    } else {
        let text = spreadsheet::plain_text(file)?;
        let text = String::from_utf8_lossy(&text);
        header = Header::of(&text);
        let parted = columns::rows(&text, &header, MOST_ROWS)?;
        is_doubtful = parted.is_doubtful;
        parted.sheet
    };
    let mut rows = Vec::new();
    for row in &sheet.rows {
        let fields = row
            .written_cells()
            .enumerate()
            .filter(|(column, _)| !header.filing_columns.contains(column));
        let text = |(_, cell)| {
            if header.has_html {
                anki::without_sounds(anki::without_html(cell))
            } else if header.lines > 0 {
                anki::without_sounds(cell.into())
            } else {
                spreadsheet::unguarded(cell).to_owned()
            }
        };
        rows.push(Row {
            number: row.number,
            cells: fields.map(text).collect(),
        });
    }
    let columns = if header.lines > 0 {
        reading.ankis_columns(&rows, &header)
    } else {
        reading.columns(&mut rows)?
    };
    if rows.is_empty() {
        return Err(Code::Refused.because(t::DECK_IS_EMPTY));
    }
    let mut repeats = Vec::new();
    for row in rows {
        let side = |column| side(row.cell(column), is_workbook);
        let mut add = || {
            items::add(
                &mut reading.items,
                Item {
                    term: side(columns[0])?,
                    answer: side(columns[1])?,
                },
            )
        };
        if !add().map_err(|why| row_error(row.number, why))? {
            repeats.push(row.number.to_string());
        }
    }
    let added = &reading.items[known..];
    let has_digits = |item: &&Item| {
        [&item.term, &item.answer]
            .iter()
            .any(|side| side.text(Lang::En).contains(|c: char| c.is_ascii_digit()))
    };
    if is_doubtful && let Some(first) = added.first() {
        reading
            .remarks
            .push(t::PARTED_IN_DOUBT.with("item", words::item(first)));
    }
    if is_workbook && let Some(item) = added.iter().find(has_digits) {
        reading
            .remarks
            .push(t::FORMATS_NOT_READ.with("item", words::item(item)));
    }
    if !repeats.is_empty() {
        reading
            .remarks
            .push(t::SKIPPED_REPEATS.with("rows", excerpt(&repeats.join(", "))));
    }
    Ok(reading)
}

fn side(cell: &str, is_from_workbook: bool) -> std::result::Result<Wording, Msg> {
    let is_date = is_from_workbook && DateTime::strptime("%F %T", cell).is_ok();
    if is_date || FORMULA_ERRORS.contains(&cell) {
        return Err(t::CELL_WAS_CHANGED.with("text", cell));
    }
    items::side(cell)
}

impl Reading {
    /// The first that has two columns.
    fn first_sheet(&mut self, sheets: Vec<Worksheet>) -> Worksheet {
        let has_others = sheets.len() > 1;
        let lacks_pairs =
            |sheet: &Worksheet| sheet.rows.iter().all(|row| row.filled_cells().count() < 2);
        let sheet = sheets
            .into_iter()
            .min_by_key(lacks_pairs)
            .unwrap_or_default();
        if has_others && let Some(name) = &sheet.name {
            self.remarks
                .push(t::READ_ONE_SHEET.with("sheet", excerpt(name)));
        }
        sheet
    }

    /// A note's first two fields are its front and its back.
    fn ankis_columns(&mut self, rows: &[Row], header: &Header) -> [usize; 2] {
        self.remarks.push(t::SKIPPED_ANKI.with("n", header.lines));
        if rows
            .iter()
            .flat_map(Row::filled_columns)
            .any(|column| column > 1)
        {
            self.remarks.push(t::SKIPPED_COLUMNS.into());
        }
        [0, 1]
    }

    /// The columns of the terms and of the answers. It takes any titles and headings out of `rows`.
    fn columns(&mut self, rows: &mut Vec<Row>) -> Result<[usize; 2]> {
        let found = (0..rows.len().min(TITLE_ROWS))
            .find_map(|index| Some((index, rows[index].headings()?)));
        let Some((index, columns)) = found else {
            return two_columns(rows);
        };
        if rows[..index]
            .iter()
            .any(|row| row.filled_columns().count() > 1)
        {
            // Below items, only the words for a term and its answer cannot be an item too.
            if !fold(rows[index].cell(columns[0])).starts_with("term") {
                return two_columns(rows);
            }
            return Err(row_error(rows[index].number, t::HEADINGS_BELOW_ITEMS));
        }
        let heading = rows.remove(index);
        rows.drain(..index);
        let words = if index == 0 {
            t::SKIPPED_HEADINGS
        } else {
            t::SKIPPED_TITLES
        };
        let named = |words: Phrase, row: &Row| {
            words
                .with("row", row.number)
                .with("term", row.cell(columns[0]))
                .with("answer", row.cell(columns[1]))
        };
        self.remarks.push(named(words, &heading));
        for again in rows
            .extract_if(.., |row| row.cells == heading.cells)
            .take(TITLE_ROWS)
        {
            self.remarks.push(named(t::SKIPPED_HEADINGS, &again));
        }
        let is_other = |column: &usize| !columns.contains(column);
        // Most likely a separator stood in its text, and its answer would be cut short.
        if let Some(row) = rows.iter().find(|row| {
            row.filled_columns()
                .any(|column| is_other(&column) && column >= heading.cells.len())
        }) {
            return Err(too_many_cells(row));
        }
        if rows
            .iter()
            .flat_map(Row::filled_columns)
            .any(|column| is_other(&column))
        {
            self.remarks.push(t::SKIPPED_COLUMNS.into());
        }
        Ok(columns)
    }
}

/// Without headings, they are those of the first whole row, and no other may be filled.
fn two_columns(rows: &[Row]) -> Result<[usize; 2]> {
    let first_pair = rows
        .iter()
        .find_map(|row| <[usize; 2]>::try_from(Vec::from_iter(row.filled_columns())).ok());
    let columns = first_pair.unwrap_or([0, 1]);
    match rows.iter().find(|row| row.filled_columns().count() > 2) {
        Some(row) => Err(too_many_cells(row)),
        None => Ok(columns),
    }
}

fn too_many_cells(row: &Row) -> Refusal {
    row_error(
        row.number,
        t::TOO_MANY_CELLS.with("n", row.filled_columns().count()),
    )
}

/// CSV that reads back as the same items. Excel needs the mark to read accents.
pub fn write(deck: &Deck, lang: Lang) -> Vec<u8> {
    let rows = deck
        .items
        .iter()
        .map(|item| [&item.term, &item.answer].map(|side| side.text(lang)));
    let rows = [["term", "answer"]]
        .into_iter()
        .chain(rows)
        .map(|row| row.map(String::from));
    ["\u{feff}".as_bytes(), &spreadsheet::write(rows)].concat()
}
