//! Numbers and dates, as a spreadsheet may have rewritten them.

use jiff::civil::{Date, DateTime, Time, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::model::fold;

/// Reads `1234`, `1,234`, `1.234`, `1 234`, `1234.00` and the like. Only whole numbers are ever
/// wanted, so three digits after a mark are thousands.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let groups: Vec<_> = text
        .split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'])
        .collect();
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
    (grouped && digits.len() <= 15 && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().ok())?
}

/// Which comes first in a date such as 03/04/2026.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayOrder {
    DayFirst,
    MonthFirst,
}

/// A cell's date and time, as read in each order. Most spellings give the same for both.
#[derive(Debug, PartialEq)]
pub struct Moment([Option<DateTime>; 2]);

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

impl Moment {
    pub fn parse(text: &str, zone: &TimeZone) -> Option<Self> {
        let exact = text
            .parse::<Timestamp>()
            .ok()
            .map(|moment| zone.to_datetime(moment));
        let readings = exact
            .or_else(|| serial(text))
            .map(|moment| [Some(moment); 2])
            .or_else(|| written(&fold(text)))?;
        readings
            .iter()
            .any(Option::is_some)
            .then_some(Self(readings))
    }

    /// The order that this cell proves, by itself or given the day that it must mean.
    pub fn proves(&self, day: Option<Date>) -> Option<DayOrder> {
        match self.0.map(|reading| {
            reading.is_some_and(|reading| day.is_none_or(|day| reading.date() == day))
        }) {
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
            None => self.0[0].filter(|_| self.0[0] == self.0[1]),
        }
    }
}

/// A spreadsheet's own count of days, as in 46083.5.
fn serial(text: &str) -> Option<DateTime> {
    let days: f64 = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|days| (30_000.0..80_000.0).contains(days))?;
    let seconds = SignedDuration::from_secs((days * 86_400.0).round() as i64);
    date(1899, 12, 30).at(0, 0, 0, 0).checked_add(seconds).ok()
}

fn written(text: &str) -> Option<[Option<DateTime>; 2]> {
    let hour_starts = text.find(':').map(|colon| {
        text[..colon]
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len()
    });
    let (day, time) = text.split_at(hour_starts.unwrap_or(text.len()));
    let time = if time.is_empty() {
        Time::midnight()
    } else {
        time_of_day(time)?
    };
    let digits: Vec<_> = day
        .split(|c: char| !c.is_ascii_digit())
        .filter(|part| !part.is_empty())
        .collect();
    let numbers = digits
        .iter()
        .map(|part| part.parse().ok())
        .collect::<Option<Vec<i32>>>()?;
    let mut words = day.split(|c: char| !c.is_alphabetic()).rev();
    let named = words.find_map(|word| {
        MONTHS
            .iter()
            .position(|names| names.iter().any(|name| word.starts_with(name)))
    });
    let year_first = digits.first()?.len() == 4;
    let readings = match (named.map(|index| index as i32 + 1), &numbers[..]) {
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
        Some(
            Date::new(
                year.try_into().ok()?,
                month.try_into().ok()?,
                day.try_into().ok()?,
            )
            .ok()?
            .to_datetime(time),
        )
    }))
}

fn time_of_day(text: &str) -> Option<Time> {
    let mut numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|part| !part.is_empty())
        .map(|part| part.parse::<i8>().ok());
    let hour = match (
        numbers.next()??,
        text.find(['a', 'p']).map(|at| text[at..].starts_with('p')),
    ) {
        (hour @ 1..=12, Some(afternoon)) => hour % 12 + if afternoon { 12 } else { 0 },
        (hour, _) => hour,
    };
    Time::new(
        hour,
        numbers.next()??,
        numbers.next().flatten().unwrap_or(0),
        0,
    )
    .ok()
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

    fn moment(text: &str) -> Moment {
        Moment::parse(text, &TimeZone::UTC).unwrap()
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
        assert_eq!(Moment::parse("31/31/2026", &TimeZone::UTC), None);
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
