//! From a file to the pupils in it, with an account of what was read and what was left out.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::RosterOptions;
use super::columns::{Columns, heading_score, is_words, quoted};
use super::vocabulary::{self, RosterColumn};
use crate::model::{excerpt, fold, single_spaced};
use crate::service::Result;
use crate::service::classes::class_key;
use crate::service::spreadsheet::{self, CellDate, Worksheet, WorksheetRow, row_error};
use crate::text::{Code, Msg, Refusal, t};

const LONGEST_NAME: usize = 100;
/// Each takes a password hash, so this many is about a minute's work.
const MOST_PUPILS: usize = 5000;
/// With titles and those who have left.
const MOST_ROWS: usize = 2 * MOST_PUPILS;
/// The soft hyphen, spaces and joiners of no width, and direction marks.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";

pub struct ListedPupil {
    /// Its number, with its sheet if there are several.
    pub row: String,
    pub student: String,
    /// Empty if the list names none.
    pub class: String,
    /// `--class` gives way to this class.
    pub class_is_binding: bool,
    /// The name and class that release 0.1 read here.
    pub legacy_reading: Option<(String, String)>,
}

#[derive(Default)]
pub struct ClassList {
    pub pupils: Vec<ListedPupil>,
    pub remarks: Vec<Msg>,
}

/// One sheet, with its columns known.
struct RosterWorksheet {
    name: Option<String>,
    titles: Vec<WorksheetRow>,
    headings: Option<WorksheetRow>,
    rows: Vec<WorksheetRow>,
    columns: Columns,
}

impl ClassList {
    /// One name, which is taken as it was typed.
    pub fn of_one(typed: &str) -> Result<Self> {
        let student = student_name(typed).map_err(|why| Code::BadName.because(why))?;
        let pupil = ListedPupil {
            row: "1".into(),
            student,
            class: String::new(),
            class_is_binding: false,
            legacy_reading: None,
        };
        Ok(Self {
            pupils: vec![pupil],
            remarks: Vec::new(),
        })
    }
}

/// It blocks.
pub fn read(file: Vec<u8>, options: &RosterOptions) -> Result<ClassList> {
    let sheets = spreadsheet::read(file, MOST_ROWS, &|row| heading_score(row, options))?;
    let several = sheets.len() > 1;
    let mut list = ClassList::default();
    let mut first_failure = None;
    let mut readable = Vec::new();
    for sheet in sheets {
        let name = excerpt(sheet.name.as_deref().unwrap_or_default());
        if several && (vocabulary::is_another_role(&name) || vocabulary::has_left(&name)) {
            list.remarks.push(t::SHEET_OF_OTHERS.with("sheet", name));
            continue;
        }
        match RosterWorksheet::of(sheet, options, several) {
            Ok(sheet) => readable.push(sheet),
            Err(refusal) => {
                first_failure.get_or_insert(refusal);
                list.remarks.push(t::SHEET_LEFT_OUT.with("sheet", name));
            }
        }
    }
    if readable.is_empty() {
        return Err(first_failure.unwrap_or(Code::Refused.because(t::LIST_IS_EMPTY)));
    }
    for sheet in readable {
        sheet.add_to(&mut list, options)?;
    }
    Ok(list)
}

impl RosterWorksheet {
    fn of(sheet: Worksheet, options: &RosterOptions, one_of_several: bool) -> Result<Self> {
        if sheet.rows.is_empty() {
            return Err(Code::Refused.because(t::LIST_IS_EMPTY));
        }
        let heading_row = sheet.heading_row(&|row| heading_score(row, options));
        let mut titles = sheet.rows;
        let mut rows = titles.split_off(heading_row.map_or(0, |index| index + 1));
        let headings = titles.pop();
        let is_text = sheet.name.is_none();
        if is_text && headings.as_ref().is_some_and(|row| row.width() == 1) {
            rows = rejoined(&rows)?;
        }
        let is_candidate =
            |row: &&WorksheetRow| !repeats_headings(row, &headings) && why_no_pupil(row).is_none();
        let candidates: Vec<_> = rows.iter().filter(is_candidate).cloned().collect();
        let columns_are_named = !options.name_columns.is_empty() || options.class_column.is_some();
        let columns = if headings.is_some() || columns_are_named || one_of_several {
            Columns::find(headings.as_ref(), &candidates, options)
                .ok_or_else(|| cannot_tell(headings.as_ref(), &rows))?
        } else {
            let lines = rejoined(&rows)?;
            if !is_bare_list(&lines) {
                return Err(cannot_tell(None, &rows));
            }
            rows = lines;
            Columns::of_bare_list()
        };
        Ok(Self {
            name: if one_of_several { sheet.name } else { None },
            titles,
            headings,
            rows,
            columns,
        })
    }

    fn label(&self, row: &WorksheetRow) -> String {
        match &self.name {
            Some(sheet) => format!("{} ({})", row.number, excerpt(sheet)),
            None => row.number.to_string(),
        }
    }

    fn add_to(&self, list: &mut ClassList, options: &RosterOptions) -> Result<()> {
        let class_is_binding = options.class_column.is_some() || self.columns.has_basic_class();
        let class_is_read = class_is_binding || options.class.is_none();
        self.describe(&mut list.remarks, class_is_read);
        let identity = |pupil: &ListedPupil| (fold(&pupil.student), class_key(&pupil.class));
        let on_earlier_sheets: HashSet<_> = list.pupils.iter().map(identity).collect();
        for row in &self.rows {
            if let Some(why) = self.why_left_out(row) {
                list.remarks.push(self.left_out(row, why));
                continue;
            }
            let refused = |why| row_error(self.label(row), why);
            let pupil = self.pupil(row, class_is_binding).map_err(refused)?;
            if on_earlier_sheets.contains(&identity(&pupil)) {
                list.remarks.push(self.left_out(row, t::ON_EARLIER_SHEET));
            } else if list.pupils.len() == MOST_PUPILS {
                return Err(refused(t::TOO_MANY_PUPILS.with("n", MOST_PUPILS)));
            } else {
                list.pupils.push(pupil);
            }
        }
        Ok(())
    }

    /// The remark about a row that is left out.
    fn left_out(&self, row: &WorksheetRow, why: impl Into<Msg>) -> Msg {
        let name = self.columns.name(row);
        let first_cell = row.filled_cells().next().unwrap_or_default();
        let text = if is_words(&name) { &name } else { first_cell };
        let remark = t::ROW_LEFT_OUT.with("row", self.label(row));
        remark.with("text", excerpt(text)).with("why", why.into())
    }

    fn describe(&self, remarks: &mut Vec<Msg>, class_is_read: bool) {
        if let Some(sheet) = &self.name {
            remarks.push(t::READING_SHEET.with("sheet", excerpt(sheet)));
        }
        match &self.headings {
            Some(row) if !self.titles.is_empty() => {
                remarks.push(t::TITLES_LEFT_OUT.with("row", row.number.to_string()));
            }
            Some(_) => {}
            None => remarks.push(t::NO_HEADINGS.into()),
        }
        remarks.extend(self.columns.describe(&self.rows, class_is_read));
    }

    fn why_left_out(&self, row: &WorksheetRow) -> Option<Msg> {
        let columns = &self.columns;
        if repeats_headings(row, &self.headings) {
            return Some(t::REPEATS_HEADINGS.into());
        }
        let name = columns.name(row);
        if let Some(why) = why_no_pupil(row) {
            return Some(why);
        }
        if vocabulary::is_total(&name) {
            return Some(t::IS_A_TOTAL.into());
        }
        if vocabulary::is_gradebook_row(&name) || vocabulary::is_label(&name) {
            return Some(t::NOT_A_PUPIL.into());
        }
        if name.is_empty() && columns.class(row).is_empty() {
            return Some(t::HAS_NO_NAME.into());
        }
        let tests = [
            (
                RosterColumn::Status,
                vocabulary::has_left as fn(&str) -> bool,
            ),
            (RosterColumn::Active, vocabulary::is_no),
            (RosterColumn::Withdrawn, |cell| {
                vocabulary::is_yes(cell) || is_past(cell)
            }),
            (RosterColumn::LeavingDate, is_past),
            (RosterColumn::Role, vocabulary::is_another_role),
        ];
        tests.into_iter().find_map(|(kind, excludes)| {
            let column = columns.of_kind(kind).find(|at| excludes(row.cell(*at)))?;
            let why = t::COLUMN_SAYS.with("column", excerpt(columns.heading(column)));
            Some(why.with("value", excerpt(row.cell(column))))
        })
    }

    fn pupil(
        &self,
        row: &WorksheetRow,
        class_is_binding: bool,
    ) -> std::result::Result<ListedPupil, Msg> {
        if self.columns.overflows(row) {
            return Err(t::ROW_TOO_LONG.into());
        }
        let mut class = self.columns.class(row);
        if class.contains(char::REPLACEMENT_CHARACTER) {
            return Err(t::STRANGE_SIGNS.with("name", excerpt(&class)));
        }
        let class_is_binding = class_is_binding && !class.is_empty();
        if let Some(sheet) = &self.name
            && class.is_empty()
            && is_named_for_a_class(sheet)
        {
            class.clone_from(sheet);
        }
        let legacy_reading = self.columns.legacy_reading(row);
        Ok(ListedPupil {
            row: self.label(row),
            student: student_name(&self.columns.name(row))?,
            class,
            class_is_binding,
            legacy_reading: legacy_reading.map(|(name, class)| (name.into(), class.into())),
        })
    }
}

fn repeats_headings(row: &WorksheetRow, headings: &Option<WorksheetRow>) -> bool {
    matches!(headings, Some(headings) if row.repeats(headings))
}

/// Why a row is no pupil's, if that shows without knowing the columns.
fn why_no_pupil(row: &WorksheetRow) -> Option<Msg> {
    let mut filled = row.filled_cells();
    let first = filled.next()?;
    if vocabulary::is_total(first) {
        return Some(t::IS_A_TOTAL.into());
    }
    let is_remark = filled.next().is_none() && vocabulary::is_remark(first);
    is_remark.then(|| t::NOT_A_PUPIL.into())
}

/// As in `5B` or `Class 5B`.
fn is_named_for_a_class(sheet: &str) -> bool {
    let is_short_form =
        sheet.starts_with(|c: char| c.is_ascii_digit()) && sheet.contains(char::is_alphabetic);
    is_short_form || vocabulary::names_a_class(sheet)
}

fn is_past(date: &str) -> bool {
    let zone = TimeZone::UTC;
    let now = zone.to_datetime(Timestamp::now());
    CellDate::parse(date, &zone).is_some_and(|moment| moment.is_surely_before(now))
}

/// The rows as one column, in which `Holt, Mia` was no two cells.
fn rejoined(rows: &[WorksheetRow]) -> Result<Vec<WorksheetRow>> {
    let mut sheet = Worksheet::default();
    for row in rows {
        let line = row.filled_cells().collect::<Vec<_>>().join(", ");
        sheet.push(row.number, [line].iter(), MOST_ROWS)?;
    }
    Ok(sheet.rows)
}

/// Whether every line can only be a name. A first line that is shorter than all the others may be
/// a heading in another language.
fn is_bare_list(lines: &[WorksheetRow]) -> bool {
    let pupils = lines.iter().filter(|line| why_no_pupil(line).is_none());
    let names: Vec<_> = pupils.map(|line| line.cell(0)).collect();
    let is_a_name = |name: &&str| is_words(name) && name.matches(',').count() <= 1;
    let is_one_word = |name: &&str| !name.contains(' ');
    match names.split_first() {
        Some((first, rest)) => {
            names.iter().all(is_a_name) && (!is_one_word(first) || rest.iter().any(is_one_word))
        }
        None => false,
    }
}

fn cannot_tell(headings: Option<&WorksheetRow>, rows: &[WorksheetRow]) -> Refusal {
    // Of equals, `max_by_key` takes the last.
    let widest = rows.iter().take(30).rev().max_by_key(|row| row.width());
    let row = headings.or(widest);
    let why = t::CANNOT_TELL_COLUMNS
        .with("row", row.map_or(1, |row| row.number).to_string())
        .with("headings", quoted(row.iter().flat_map(|row| row.cells())));
    Code::Refused.because(why)
}

/// A full name as it will be kept.
pub fn student_name(written: &str) -> std::result::Result<String, Msg> {
    let visible: String = written.nfc().filter(|c| !INVISIBLE.contains(*c)).collect();
    let name = single_spaced(&visible);
    let is_allowed = |c: char| {
        c.is_alphabetic() || is_combining_mark(c) || c.is_ascii_graphic() || " ’·".contains(c)
    };
    match name.chars().count() {
        0 => Err(t::NAME_IS_BLANK.into()),
        length if length > LONGEST_NAME => Err(t::NAME_TOO_LONG.with("n", LONGEST_NAME)),
        _ if !name.chars().all(is_allowed) => Err(t::STRANGE_SIGNS.with("name", excerpt(&name))),
        _ => Ok(name),
    }
}
