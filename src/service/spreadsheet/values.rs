//! Numbers and dates, as a spreadsheet may have rewritten them.

use jiff::civil::{Date, DateTime, Time, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::model::fold;

/// Reads `1234`, `1,234`, `1.234`, `1 234`, `1234.00` and the like. Only whole numbers are ever
/// wanted, so three digits after a mark are thousands.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let marks = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'];
    let groups: Vec<_> = text.split(marks).collect();
    let groups = match groups[..] {
        [ref whole @ .., "0" | "00"] if !whole.is_empty() => whole,
        _ => &groups[..],
    };
    let (first, rest) = groups.split_first()?;
    let grouped = rest.is_empty()
        || ((1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.iter().all(|group| group.len() == 3));
    let digits = groups.concat();
    if !grouped || digits.len() > 15 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// Which comes first in a date such as 03/04/2026.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayOrder {
    DayFirst,
    MonthFirst,
}

/// A cell's date and time, as read in each order. Most spellings give the same for both.
#[derive(Debug, PartialEq)]
pub struct CellDate([Option<DateTime>; 2]);

const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fev"],
    &["mar"],
    &["apr", "abr"],
    &["may", "mai"],
    &["jun"],
    &["jul"],
    &["aug", "ago"],
    &["sep", "set"],
    &["oct", "out"],
    &["nov"],
    &["dec", "dic", "dez"],
];

impl CellDate {
    pub fn parse(text: &str, zone: &TimeZone) -> Option<Self> {
        let exact = match text.parse::<Timestamp>() {
            Ok(timestamp) => Some(zone.to_datetime(timestamp)),
            Err(_) => from_day_count(text),
        };
        let readings = match exact {
            Some(_) => [exact; 2],
            None => from_written_date(&fold(text))?,
        };
        (readings != [None; 2]).then_some(Self(readings))
    }

    /// The order that this cell proves, by itself or given the day that it must mean.
    pub fn proves(&self, day: Option<Date>) -> Option<DayOrder> {
        let fits = |reading: DateTime| day.is_none_or(|day| reading.date() == day);
        match self.0.map(|reading| reading.is_some_and(fits)) {
            [true, false] => Some(DayOrder::DayFirst),
            [false, true] => Some(DayOrder::MonthFirst),
            _ => None,
        }
    }

    pub fn is_surely_before(&self, other: DateTime) -> bool {
        self.0.iter().flatten().all(|reading| *reading < other)
    }

    /// `None` if it could be either of two days.
    pub fn read(&self, order: Option<DayOrder>) -> Option<DateTime> {
        match self.proves(None).or(order) {
            Some(order) => self.0[order as usize],
            None if self.0[0] == self.0[1] => self.0[0],
            None => None,
        }
    }
}

/// A spreadsheet's own count of days, as in 46083.5.
fn from_day_count(text: &str) -> Option<DateTime> {
    let days: f64 = text.replace(',', ".").parse().ok()?;
    if !(30_000.0..80_000.0).contains(&days) {
        return None;
    }
    let seconds = SignedDuration::from_secs((days * 86_400.0).round() as i64);
    date(1899, 12, 30).at(0, 0, 0, 0).checked_add(seconds).ok()
}

fn from_written_date(text: &str) -> Option<[Option<DateTime>; 2]> {
    let (day, time) = match text.split_once(':') {
        Some((up_to_hour, _)) => {
            let day = up_to_hour.trim_end_matches(|c: char| c.is_ascii_digit());
            (day, time_of_day(&text[day.len()..])?)
        }
        None => (text, Time::midnight()),
    };
    let digits: Vec<_> = digit_runs(day).collect();
    let numbers = digits.iter().map(|run| run.parse().ok());
    let numbers: Vec<i32> = numbers.collect::<Option<_>>()?;
    let mut words = day.split(|c: char| !c.is_alphabetic()).rev();
    let named_month = words.find_map(month_number);
    let year_first = digits.first()?.len() == 4;
    let readings = match (named_month, &numbers[..]) {
        (Some(month), &[year, day]) if year_first => [(year, month, day); 2],
        (Some(month), &[day, year]) => [(year, month, day); 2],
        (None, &[year, month, day]) if year_first => [(year, month, day); 2],
        (None, &[first, second, year]) => [(year, second, first), (year, first, second)],
        (None, &[packed]) if digits[0].len() == 8 => {
            [(packed / 10_000, packed / 100 % 100, packed % 100); 2]
        }
        _ => return None,
    };
    Some(readings.map(|(year, month, day)| {
        let year = if year < 100 { year + 2000 } else { year };
        let year = year.try_into().ok()?;
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?);
        Some(date.ok()?.to_datetime(time))
    }))
}

fn month_number(word: &str) -> Option<i32> {
    let is_its_month = |names: &&[&str]| names.iter().any(|name| word.starts_with(name));
    Some(MONTHS.iter().position(is_its_month)? as i32 + 1)
}

fn time_of_day(text: &str) -> Option<Time> {
    let mut numbers = digit_runs(text).map(|run| run.parse::<i8>().ok());
    let is_afternoon = text.find(['a', 'p']).map(|at| text[at..].starts_with('p'));
    let hour = match (numbers.next()??, is_afternoon) {
        (hour @ 1..=12, Some(afternoon)) => hour % 12 + if afternoon { 12 } else { 0 },
        (hour, _) => hour,
    };
    let minute = numbers.next()??;
    let second = numbers.next().flatten().unwrap_or(0);
    Time::new(hour, minute, second, 0).ok()
}

/// Each unbroken run of digits.
pub fn digit_runs(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_ascii_digit());
    parts.filter(|part| !part.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_in_every_spelling_and_fractions_are_not() {
        for text in [
            "12345",
            "12,345",
            "12.345",
            "12 345",
            "12345.0",
            "12.345,00",
            "+12345",
        ] {
            assert_eq!(whole_number(text), Some(12_345), "{text}");
        }
        for text in ["", "12.5", "1,23", "0.125", "-4", "1.2E+04", "ten"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }

    fn moment(text: &str) -> CellDate {
        CellDate::parse(text, &TimeZone::UTC).unwrap()
    }

    #[test]
    fn a_date_is_read_in_every_clear_spelling() {
        let spellings = [
            "2026-03-25 18:00:00",
            "2026-03-25T18:00",
            "2026-03-25T15:00:00-03:00",
            "25/03/2026 18:00",
            "3/25/26 6:00 PM",
            "25.03.2026 6:00:00 p. m.",
            "25-Mar-26 18:00",
            "25 de marzo de 2026 18:00",
            "March 25, 2026 18:00",
            "46106,75",
        ];
        for text in spellings {
            assert_eq!(
                moment(text).read(None),
                Some(date(2026, 3, 25).at(18, 0, 0, 0)),
                "{text}"
            );
        }
        assert_eq!(CellDate::parse("31/31/2026", &TimeZone::UTC), None);
    }

    #[test]
    fn an_ambiguous_date_needs_the_order_from_elsewhere() {
        let unclear = moment("03/04/2026");
        assert_eq!(unclear.read(None), None);
        assert_eq!(
            unclear.proves(Some(date(2026, 3, 4))),
            Some(DayOrder::MonthFirst)
        );
        assert_eq!(
            unclear
                .read(moment("25/03/2026").proves(None))
                .unwrap()
                .month(),
            4
        );
    }
}
