//! Opening hours, as in `mon-fri 08:00-17:30`.

use std::ops::Range;
use std::{array, fmt};

use jiff::ZonedDateTime;
use serde::Deserialize;

const DAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Hours {
    text: String,
    days: [bool; 7],
    /// Minutes from midnight. An end before the start is on the next day.
    minutes: Range<u32>,
}

impl Hours {
    fn parse(text: &str) -> Option<Self> {
        let lower = text.trim().to_lowercase();
        let (days, times) = lower.split_once(' ').unwrap_or(("mon-sun", &lower));
        let (first, last) = days.split_once('-').unwrap_or((days, days));
        let day = |name: &str| DAYS.iter().position(|day| *day == name);
        let first = day(first)?;
        let last = day(last)?;
        let (from, to) = times.split_once('-')?;
        Some(Self {
            text: text.trim().into(),
            days: array::from_fn(|day| (day + 7 - first) % 7 <= (last + 7 - first) % 7),
            minutes: minute_of_day(from)?..minute_of_day(to)?,
        })
    }

    pub fn contains(&self, moment: &ZonedDateTime) -> bool {
        let day = moment.weekday().to_monday_zero_offset() as usize;
        let minute = moment.hour() as u32 * 60 + moment.minute() as u32;
        let Range { start, end } = self.minutes;
        if start <= end {
            return self.days[day] && self.minutes.contains(&minute);
        }
        (self.days[day] && minute >= start) || (self.days[(day + 6) % 7] && minute < end)
    }
}

fn minute_of_day(time: &str) -> Option<u32> {
    let (hour, minute) = time.trim().split_once(':')?;
    let hour: u8 = hour.parse().ok()?;
    let minute: u8 = minute.parse().ok()?;
    let total = u32::from(hour) * 60 + u32::from(minute);
    (minute < 60 && total <= 24 * 60).then_some(total)
}

impl TryFrom<String> for Hours {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| {
            format!("{text:?} is not a span of hours; write one like \"mon-fri 08:00-17:30\"")
        })
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2 March 2026 is a Monday.
    fn contains(hours: &str, day: i8, hour: i8) -> bool {
        let moment = jiff::civil::date(2026, 3, day)
            .at(hour, 0, 0, 0)
            .in_tz("UTC")
            .unwrap();
        Hours::parse(hours).unwrap().contains(&moment)
    }

    #[test]
    fn hours_hold_from_their_start_until_their_end_on_their_days() {
        let school = "Mon-Fri 8:00-17:00";
        assert!(contains(school, 2, 8) && contains(school, 6, 16));
        assert!(!contains(school, 2, 7) && !contains(school, 2, 17) && !contains(school, 7, 9));
    }

    #[test]
    fn hours_may_cross_midnight_and_the_weekend() {
        assert!(contains("sun 22:00-02:00", 2, 1) && !contains("sun 22:00-02:00", 3, 1));
        assert!(contains("sun 22:00-02:00", 1, 22) && !contains("sun 22:00-02:00", 1, 21));
        assert!(contains("sat-mon 00:00-24:00", 8, 23) && contains("09:00-10:00", 4, 9));
        for wrong in ["mon 8-25:00", "mon 8:00-25:00", "mon 8:60-9:00"] {
            assert_eq!(Hours::parse(wrong), None, "{wrong}");
        }
    }
}
