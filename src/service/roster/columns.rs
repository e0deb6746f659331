//! Which columns of a class list hold the pupils' names and classes.

use std::collections::HashSet;

use super::RosterOptions;
use super::vocabulary::{self, Heading, words};
use crate::model::{excerpt, fold};
use crate::service::spreadsheet::Row;
use crate::text::{Msg, t};

/// The only headings that release 0.1 read. Pupils whom it imported are found by them.
const BASIC_NAME: &[&str] = &["name", "nombre", "nome"];
const BASIC_CLASS: &[&str] = &["class", "clase", "curso", "turma"];

/// The most headings that a message lists.
const LISTED: usize = 25;

pub struct Columns {
    /// Empty if the list has none.
    headings: Vec<String>,
    kinds: Vec<Heading>,
    /// A name in one column is all `given`.
    surnames: Vec<usize>,
    given: Vec<usize>,
    class: Option<usize>,
}

/// How much a row looks like a list's headings.
pub fn likeness(row: &Row, options: &RosterOptions) -> usize {
    let asked = || options.name_columns.iter().chain(&options.class_column);
    let worth = |cell: &str| match Heading::of(cell) {
        _ if asked().any(|typed| !is_place(typed) && fold(typed) == fold(cell)) => 100,
        _ if vocabulary::is_plural_of_pupil(cell) => 1,
        kind if kind.is_name() => 4,
        Heading::Unknown => 0,
        _ => 1,
    };
    let worths: Vec<_> = row.cells().map(worth).collect();
    let has_a_name = row.cells().any(|cell| Heading::of(cell).is_name()) || worths.contains(&100);
    if has_a_name { worths.iter().sum() } else { 0 }
}

/// Whether a column is named by its number.
fn is_place(typed: &str) -> bool {
    typed.parse::<u16>().is_ok()
}

/// Whether a cell is made of words, as a name is and an address or a number is not.
pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_ascii_digit() || "@_;:/\t|".contains(c))
}

pub fn quoted<'a>(headings: impl Iterator<Item = &'a str>) -> String {
    let mut all = headings.filter(|heading| !heading.is_empty());
    let mut listed: Vec<_> = all
        .by_ref()
        .take(LISTED)
        .map(|heading| format!("\"{}\"", excerpt(heading)))
        .collect();
    listed.extend(all.next().map(|_| "…".into()));
    listed.join(", ")
}

impl Columns {
    /// `rows` are the pupils' and whatever is among them. `None` if it cannot be told.
    pub fn find(headings: Option<&Row>, rows: &[Row], options: &RosterOptions) -> Option<Self> {
        let headings: Vec<String> = headings
            .iter()
            .flat_map(|row| row.cells())
            .map(String::from)
            .collect();
        let mut columns = Self {
            kinds: headings
                .iter()
                .map(|heading| Heading::of(heading))
                .collect(),
            headings,
            surnames: Vec::new(),
            given: Vec::new(),
            class: None,
        };
        if options.name_columns.is_empty() {
            columns.find_names(rows)?;
        } else {
            let asked = options
                .name_columns
                .iter()
                .map(|typed| columns.named(typed));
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
            headings: Vec::new(),
            kinds: Vec::new(),
            surnames: Vec::new(),
            given: vec![0],
            class: None,
        }
    }

    fn named(&self, typed: &str) -> Option<usize> {
        let by_heading = self
            .headings
            .iter()
            .position(|heading| fold(heading) == fold(typed));
        by_heading.or_else(|| usize::from(typed.parse::<u16>().ok()?).checked_sub(1))
    }

    pub fn of_kind(&self, kind: Heading) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(move |column| self.kinds[*column] == kind)
    }

    /// Columns whose headings do not tell are taken as surnames first, and the given name last.
    fn take_names(&mut self, mut asked: Vec<usize>) {
        let kind = |column: &usize| self.kinds.get(*column).copied().unwrap_or(Heading::Unknown);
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

    fn find_names(&mut self, rows: &[Row]) -> Option<()> {
        // `Aluno` may head a number, and `student` may be a role that every row repeats.
        let holds_names = |column: &usize| {
            let is_name = |cell: &str| is_words(cell) && !Heading::of(cell).is_name();
            rows.iter().any(|row| is_name(row.cell(*column)))
        };
        let filled = |kinds: &[Heading]| -> Vec<usize> {
            let columns = kinds.iter().flat_map(|kind| self.of_kind(*kind));
            columns.filter(holds_names).collect()
        };
        let mut whole = filled(&[Heading::WholeName, Heading::Name]);
        let surnames = filled(&[Heading::Surname, Heading::SecondSurname]);
        let given = filled(&[Heading::GivenName]);
        let middle = filled(&[Heading::MiddleName]);
        let all = [&whole[..], &surnames, &given].concat();
        if all.is_empty() {
            // Such as `Pupil 1`, or none at all.
            whole.extend(self.of_kind(Heading::Name));
        }

        let holds_the_rest =
            |column: &&usize| all.iter().all(|part| contains(rows, **column, *part));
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
    fn has_unread_surnames(&self, rows: &[Row]) -> bool {
        let name = self.given[0];
        let is_unread = |column: usize| {
            vocabulary::mentions_surname(self.heading(column)) && !contains(rows, name, column)
        };
        self.kinds[name] != Heading::WholeName && (0..self.headings.len()).any(is_unread)
    }

    /// Whether a name goes on in a column with no heading, as it does under a merged one.
    fn runs_on(&self, rows: &[Row]) -> bool {
        self.surnames.iter().chain(&self.given).any(|column| {
            let next = column + 1;
            let with_words = rows.iter().filter(|row| is_words(row.cell(next)));
            next < self.headings.len()
                && self.heading(next).is_empty()
                && 2 * with_words.count() >= rows.len().max(1)
        })
    }

    /// Whether the names are single words, next to a column that could be the rest of them.
    fn may_have_surnames_beside(&self, rows: &[Row]) -> bool {
        let name = self.given[0];
        let cells = |column: usize| {
            rows.iter()
                .map(move |row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let is_most = |count: usize| 3 * count > 2 * rows.len();
        let single_words = cells(name).filter(|cell| !cell.contains(' ')).count();
        let could_be_surnames = |column: usize| {
            let like_names = cells(column).filter(|cell| {
                is_words(cell) && cell.starts_with(char::is_uppercase) && cell.len() > 1
            });
            column.abs_diff(name) == 1 && is_most(like_names.collect::<HashSet<_>>().len())
        };
        is_most(single_words) && self.of_kind(Heading::Unknown).any(could_be_surnames)
    }

    fn find_class(&self, rows: &[Row]) -> Option<usize> {
        let kinds = [Heading::Class, Heading::Group, Heading::Course];
        let mut columns = kinds.into_iter().flat_map(|kind| self.of_kind(kind));
        columns.find(|column| rows.iter().any(|row| !row.cell(*column).is_empty()))
    }

    /// `Surnames, Given names`, or the one column as it is written.
    pub fn name(&self, row: &Row) -> String {
        let joined = |columns: &[usize]| {
            let cells = columns.iter().map(|column| row.cell(*column));
            cells
                .filter(|cell| !cell.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut parts = vec![joined(&self.surnames), joined(&self.given)];
        parts.retain(|part| !part.is_empty());
        parts.join(", ")
    }

    /// A group that is only a letter or a digit gets its year before it, or 5A and 6A would be one
    /// class.
    pub fn class(&self, row: &Row) -> String {
        let Some(column) = self.class else {
            return String::new();
        };
        let class = row.cell(column);
        let is_group = self.kinds.get(column) == Some(&Heading::Group);
        let needs_year = class.len() == 1 && (is_group || is_words(class));
        match self.year_column().map(|year| row.cell(year)) {
            Some(year) if needs_year && is_school_year(year) => format!("{year} {class}"),
            _ => class.to_owned(),
        }
    }

    fn year_column(&self) -> Option<usize> {
        let mut years = self
            .of_kind(Heading::Year)
            .chain(self.of_kind(Heading::Course));
        years.find(|year| Some(*year) != self.class)
    }

    fn headed(&self, headings: &[&str]) -> Option<usize> {
        self.headings
            .iter()
            .position(|heading| headings.contains(&fold(heading).as_str()))
    }

    /// Whether the class is under a heading that `--class` gives way to.
    pub fn has_basic_class(&self) -> bool {
        let heading = self.class.and_then(|column| self.headings.get(column));
        heading.is_some_and(|heading| BASIC_CLASS.contains(&fold(heading).as_str()))
    }

    /// The name and the class that release 0.1 read in a row, if it could read this list.
    pub fn basic_reading<'a>(&self, row: &'a Row) -> Option<(&'a str, &'a str)> {
        let class = self
            .headed(BASIC_CLASS)
            .map_or("", |column| row.cell(column));
        Some((row.cell(self.headed(BASIC_NAME)?), class))
    }

    /// Whether a row has cells to the right of the last heading.
    pub fn overflows(&self, row: &Row) -> bool {
        !self.headings.is_empty() && row.cells().count() > self.headings.len()
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// Says which columns are read, and which are not.
    pub fn describe(&self, rows: &[Row], class_is_read: bool) -> Vec<Msg> {
        let label = |column: &usize| match self.heading(*column) {
            "" => (column + 1).to_string(),
            heading => quoted([heading].into_iter()),
        };
        let labels = |columns: &[usize]| columns.iter().map(label).collect::<Vec<_>>().join(" + ");
        let names = [&self.surnames[..], &self.given].concat();
        let mut said = vec![t::NAMES_FROM.with("columns", labels(&names))];
        let mut classes = Vec::new();
        if let Some(column) = self.class
            && class_is_read
        {
            if rows.iter().any(|row| self.class(row) != row.cell(column)) {
                classes.extend(self.year_column());
            }
            classes.push(column);
            said.push(t::CLASSES_FROM.with("columns", labels(&classes)));
        }
        let unread = (0..self.headings.len())
            .filter(|column| !names.contains(column) && !classes.contains(column));
        let unread: Vec<_> = unread
            .map(|column| match self.heading(column) {
                "" if rows.iter().any(|row| !row.cell(column).is_empty()) => {
                    (column + 1).to_string()
                }
                heading => heading.to_owned(),
            })
            .collect();
        let unread = quoted(unread.iter().map(String::as_str));
        if !unread.is_empty() {
            said.push(t::COLUMNS_NOT_KEPT.with("columns", unread));
        }
        said
    }
}

/// As in `5º` or `Quinto`. Under the same headings stand marks, and the years of the calendar.
fn is_school_year(cell: &str) -> bool {
    match cell
        .split(|c: char| !c.is_ascii_digit())
        .find(|digits| !digits.is_empty())
    {
        Some(digits) => digits.parse().is_ok_and(|year: u8| year <= 13),
        None => cell.len() > 2,
    }
}

/// Whether one column has every word of another, in every row.
fn contains(rows: &[Row], whole: usize, part: usize) -> bool {
    let has_all = |row: &Row| {
        let all = words(row.cell(whole));
        words(row.cell(part)).iter().all(|word| all.contains(word))
    };
    whole == part || rows.iter().all(has_all)
}
