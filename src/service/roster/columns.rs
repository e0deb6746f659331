//! Which columns of a class list hold the pupils' names and classes.

use std::collections::HashSet;

use super::RosterOptions;
use super::vocabulary::{self, RosterColumn, words};
use crate::model::{excerpt, fold};
use crate::service::spreadsheet::{WorksheetRow, digit_runs};
use crate::text::{Msg, t};

/// The only headings that release 0.1 read. Pupils whom it imported are found by them.
const BASIC_NAME: &[&str] = &["name", "nombre", "nome"];
const BASIC_CLASS: &[&str] = &["class", "clase", "curso", "turma"];

/// The most headings that a message lists.
const MOST_QUOTED: usize = 25;

#[derive(Default)]
pub struct Columns {
    /// Empty if the list has none.
    headings: Vec<String>,
    kinds: Vec<RosterColumn>,
    /// A name in one column is all `given`.
    surnames: Vec<usize>,
    given: Vec<usize>,
    class: Option<usize>,
}

/// How much a row looks like a list's headings.
pub fn heading_score(row: &WorksheetRow, options: &RosterOptions) -> usize {
    let asked = || options.name_columns.iter().chain(&options.class_column);
    let score = |cell: &str| match RosterColumn::of(cell) {
        _ if asked().any(|typed| !is_column_number(typed) && fold(typed) == fold(cell)) => 100,
        _ if vocabulary::is_plural_of_pupil(cell) => 1,
        kind if kind.is_name() => 4,
        RosterColumn::Unknown => 0,
        _ => 1,
    };
    let scores: Vec<_> = row.cells().map(score).collect();
    let has_a_name =
        row.cells().any(|cell| RosterColumn::of(cell).is_name()) || scores.contains(&100);
    if has_a_name { scores.iter().sum() } else { 0 }
}

fn is_column_number(typed: &str) -> bool {
    typed.parse::<u16>().is_ok()
}

/// Whether a cell is made of words, as a name is and an address or a number is not.
pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_ascii_digit() || "@_;:/\t|".contains(c))
}

pub fn quoted<'a>(headings: impl Iterator<Item = &'a str>) -> String {
    let mut all = headings.filter(|heading| !heading.is_empty());
    let in_quotes = |heading| format!("\"{}\"", excerpt(heading));
    let mut listed: Vec<_> = all.by_ref().take(MOST_QUOTED).map(in_quotes).collect();
    if all.next().is_some() {
        listed.push("…".into());
    }
    listed.join(", ")
}

impl Columns {
    /// `rows` are the pupils' and whatever is among them. `None` if it cannot be told.
    pub fn find(
        headings: Option<&WorksheetRow>,
        rows: &[WorksheetRow],
        options: &RosterOptions,
    ) -> Option<Self> {
        let cells = || headings.into_iter().flat_map(WorksheetRow::cells);
        let mut columns = Self {
            headings: cells().map(String::from).collect(),
            kinds: cells().map(RosterColumn::of).collect(),
            ..Self::default()
        };
        if options.name_columns.is_empty() {
            columns.find_names(rows)?;
        } else {
            let asked = options.name_columns.iter();
            let asked = asked.map(|typed| columns.named(typed));
            columns.take_names(asked.collect::<Option<_>>()?);
        }
        columns.class = match &options.class_column {
            Some(typed) => Some(columns.named(typed)?),
            None => columns.find_class(rows),
        };
        Some(columns)
    }

    /// For a list with a name on each line and nothing else.
    pub fn of_bare_list() -> Self {
        Self {
            given: vec![0],
            ..Self::default()
        }
    }

    fn named(&self, typed: &str) -> Option<usize> {
        let by_number = || usize::from(typed.parse::<u16>().ok()?).checked_sub(1);
        self.headed(&[&fold(typed)]).or_else(by_number)
    }

    pub fn of_kind(&self, kind: RosterColumn) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(move |column| self.kinds[*column] == kind)
    }

    /// In the order of `kinds`.
    fn of_kinds(&self, kinds: &[RosterColumn]) -> impl Iterator<Item = usize> {
        kinds.iter().flat_map(|kind| self.of_kind(*kind))
    }

    /// Columns whose headings do not tell are taken as surnames first, and the given name last.
    fn take_names(&mut self, mut asked: Vec<usize>) {
        let kind = |column: &usize| {
            self.kinds
                .get(*column)
                .copied()
                .unwrap_or(RosterColumn::Unknown)
        };
        let is_surname = |column: &usize| kind(column).is_surname();
        let is_given = |column: &usize| kind(column).is_name() && !is_surname(column);
        (self.surnames, self.given) = if asked.iter().any(is_surname) {
            asked.into_iter().partition(is_surname)
        } else if asked.iter().any(is_given) {
            asked.into_iter().partition(|column| !is_given(column))
        } else {
            let last = asked.split_off(asked.len() - 1);
            (asked, last)
        };
    }

    fn find_names(&mut self, rows: &[WorksheetRow]) -> Option<()> {
        // `Aluno` may head a number, and `student` may be a role that every row repeats.
        let holds_names = |column: &usize| {
            let is_name = |cell: &str| is_words(cell) && !RosterColumn::of(cell).is_name();
            rows.iter().any(|row| is_name(row.cell(*column)))
        };
        let filled = |kinds| -> Vec<_> { self.of_kinds(kinds).filter(holds_names).collect() };
        let mut whole = filled(&[RosterColumn::WholeName, RosterColumn::Name]);
        let surnames = filled(&[RosterColumn::Surname, RosterColumn::SecondSurname]);
        let given = filled(&[RosterColumn::GivenName]);
        let middle = filled(&[RosterColumn::MiddleName]);
        let all = [&whole[..], &surnames, &given].concat();
        if all.is_empty() {
            // Such as `Pupil 1`, or none at all.
            whole.extend(self.of_kind(RosterColumn::Name));
        }

        let holds_the_rest =
            |column: &&usize| all.iter().all(|part| has_words_of(rows, **column, *part));
        if let Some(&column) = whole.iter().find(holds_the_rest) {
            self.given = vec![column];
        } else if let ([_, ..], [_, ..], _) | ([_, ..], [], [_]) | ([], [_], []) =
            (&surnames[..], &given[..], &whole[..])
        {
            let first = if given.is_empty() { whole } else { given };
            self.given = [first, middle].concat();
            self.surnames = surnames;
        } else {
            return None;
        }
        let may_lack_surnames = self.surnames.is_empty()
            && (self.may_have_surnames_beside(rows) || self.has_unread_surnames(rows));
        (!may_lack_surnames && !self.runs_on(rows)).then_some(())
    }

    /// Whether a heading that is not understood speaks of surnames, which the names lack.
    fn has_unread_surnames(&self, rows: &[WorksheetRow]) -> bool {
        let name = self.given[0];
        let is_unread = |column: usize| {
            vocabulary::mentions_surname(self.heading(column)) && !has_words_of(rows, name, column)
        };
        self.kinds[name] != RosterColumn::WholeName && (0..self.headings.len()).any(is_unread)
    }

    /// Whether a name goes on in a column with no heading, as it does under a merged one.
    fn runs_on(&self, rows: &[WorksheetRow]) -> bool {
        self.surnames.iter().chain(&self.given).any(|column| {
            let next = column + 1;
            let with_words = rows.iter().filter(|row| is_words(row.cell(next)));
            next < self.headings.len()
                && self.heading(next).is_empty()
                && 2 * with_words.count() >= rows.len().max(1)
        })
    }

    /// Whether the names are single words, next to a column that could be the rest of them.
    fn may_have_surnames_beside(&self, rows: &[WorksheetRow]) -> bool {
        let name = self.given[0];
        let is_most = |count: usize| 3 * count > 2 * rows.len();
        let single_words = filled_cells(rows, name).filter(|cell| !cell.contains(' '));
        let could_be_surnames = |column: usize| {
            let like_names = filled_cells(rows, column).filter(|cell| {
                is_words(cell) && cell.starts_with(char::is_uppercase) && cell.len() > 1
            });
            column.abs_diff(name) == 1 && is_most(like_names.collect::<HashSet<_>>().len())
        };
        is_most(single_words.count()) && self.of_kind(RosterColumn::Unknown).any(could_be_surnames)
    }

    fn find_class(&self, rows: &[WorksheetRow]) -> Option<usize> {
        let mut columns = self.of_kinds(&[
            RosterColumn::Class,
            RosterColumn::Group,
            RosterColumn::Course,
        ]);
        columns.find(|column| filled_cells(rows, *column).next().is_some())
    }

    /// `Surnames, Given names`, or the one column as it is written.
    pub fn name(&self, row: &WorksheetRow) -> String {
        let joined = |columns: &[usize]| {
            let mut cells: Vec<_> = columns.iter().map(|column| row.cell(*column)).collect();
            cells.retain(|cell| !cell.is_empty());
            cells.join(" ")
        };
        let mut parts = vec![joined(&self.surnames), joined(&self.given)];
        parts.retain(|part| !part.is_empty());
        parts.join(", ")
    }

    /// A group that is only a letter or a digit gets its year before it, or 5A and 6A would be one
    /// class.
    pub fn class(&self, row: &WorksheetRow) -> String {
        let Some(column) = self.class else {
            return String::new();
        };
        let class = row.cell(column);
        let is_group = self.kinds.get(column) == Some(&RosterColumn::Group);
        let needs_year = class.len() == 1 && (is_group || is_words(class));
        match self.year_column().map(|year| row.cell(year)) {
            Some(year) if needs_year && is_school_year(year) => format!("{year} {class}"),
            _ => class.to_owned(),
        }
    }

    fn year_column(&self) -> Option<usize> {
        let mut years = self.of_kinds(&[RosterColumn::Year, RosterColumn::Course]);
        years.find(|year| Some(*year) != self.class)
    }

    /// The first column under one of these headings, which are folded.
    fn headed(&self, wanted: &[&str]) -> Option<usize> {
        let is_wanted = |heading: &String| wanted.contains(&fold(heading).as_str());
        self.headings.iter().position(is_wanted)
    }

    /// Whether the class is under a heading that `--class` gives way to.
    pub fn has_basic_class(&self) -> bool {
        let heading = self.class.and_then(|column| self.headings.get(column));
        heading.is_some_and(|heading| BASIC_CLASS.contains(&fold(heading).as_str()))
    }

    /// The name and the class that release 0.1 read in a row, if it could read this list.
    pub fn legacy_reading<'a>(&self, row: &'a WorksheetRow) -> Option<(&'a str, &'a str)> {
        let class = self.headed(BASIC_CLASS).map_or("", |at| row.cell(at));
        Some((row.cell(self.headed(BASIC_NAME)?), class))
    }

    /// Whether a row has cells to the right of the last heading.
    pub fn overflows(&self, row: &WorksheetRow) -> bool {
        !self.headings.is_empty() && row.width() > self.headings.len()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// Says which columns are read, and which are not.
    pub fn describe(&self, rows: &[WorksheetRow], class_is_read: bool) -> Vec<Msg> {
        let label = |column: &usize| match self.heading(*column) {
            "" => (column + 1).to_string(),
            heading => quoted([heading].into_iter()),
        };
        let labels = |columns: &[usize]| columns.iter().map(label).collect::<Vec<_>>().join(" + ");
        let names = [&self.surnames[..], &self.given].concat();
        let mut remarks = vec![t::NAMES_FROM.with("columns", labels(&names))];
        let mut classes = Vec::new();
        if let Some(column) = self.class
            && class_is_read
        {
            if rows.iter().any(|row| self.class(row) != row.cell(column)) {
                classes.extend(self.year_column());
            }
            classes.push(column);
            remarks.push(t::CLASSES_FROM.with("columns", labels(&classes)));
        }
        let mut unread = Vec::new();
        for (column, heading) in self.headings.iter().enumerate() {
            if names.contains(&column) || classes.contains(&column) {
                continue;
            }
            if !heading.is_empty() {
                unread.push(heading.clone());
            } else if filled_cells(rows, column).next().is_some() {
                unread.push((column + 1).to_string());
            }
        }
        let unread = quoted(unread.iter().map(String::as_str));
        if !unread.is_empty() {
            remarks.push(t::COLUMNS_NOT_KEPT.with("columns", unread));
        }
        remarks
    }
}

/// As in `5º` or `Quinto`. Under the same headings stand marks, and the years of the calendar.
fn is_school_year(cell: &str) -> bool {
    match digit_runs(cell).next() {
        Some(digits) => digits.parse().is_ok_and(|year: u8| year <= 13),
        None => cell.len() > 2,
    }
}

fn filled_cells(rows: &[WorksheetRow], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

/// Whether one column has every word of another, in every row.
fn has_words_of(rows: &[WorksheetRow], whole: usize, part: usize) -> bool {
    let has_all = |row: &WorksheetRow| {
        let all = words(row.cell(whole));
        words(row.cell(part)).iter().all(|word| all.contains(word))
    };
    whole == part || rows.iter().all(has_all)
}
