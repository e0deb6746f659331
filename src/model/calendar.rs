//! Days and weeks in the host's time zone.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{ToSpan, ZonedDateTime};

use super::{Day, WallTime, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Period {
    All,
    /// From Monday.
    Week,
    Day,
}

impl Word for Period {
    const WORDS: &[(Self, &str)] = &[(Self::All, "all"), (Self::Week, "week"), (Self::Day, "day")];
}

/// The periods that hold one moment.
#[derive(Clone, Debug)]
pub struct Calendar(pub ZonedDateTime);

impl Calendar {
    pub fn at(moment: WallTime, zone: &TimeZone) -> Self {
        Self(moment.timestamp().to_zoned_datetime(zone.clone()))
    }

    pub fn now(zone: &TimeZone) -> Self {
        Self::at(super::now(), zone)
    }

    fn first_day(&self, period: Period) -> Option<Date> {
        let today = self.0.date();
        match period {
            Period::All => None,
            Period::Week => {
                Some(today.saturating_sub(today.weekday().to_monday_zero_offset().days()))
            }
            Period::Day => Some(today),
        }
    }

    fn midnight(&self, day: Option<Date>) -> WallTime {
        let start = day.and_then(|day| day.to_zoned_datetime(self.0.time_zone().clone()).ok());
        start.map_or(WallTime(i64::MIN), |start| start.timestamp().into())
    }

    pub fn start(&self, period: Period) -> WallTime {
        self.midnight(self.first_day(period))
    }

    pub fn tomorrow(&self) -> WallTime {
        self.midnight(self.0.date().tomorrow().ok())
    }

    /// Names a period by its first day, as in 20260302; all time is 0.
    pub fn number(&self, period: Period) -> i64 {
        self.first_day(period).map_or(0, |date| Day::of(date).0)
    }

    pub fn today(&self) -> Day {
        Day::of(self.0.date())
    }

    /// Today, yesterday, and so on.
    pub fn days_back(&self) -> impl Iterator<Item = Day> {
        self.0.date().series((-1).day()).map(Day::of)
    }

    /// As in `2026-03-02 14:05`.
    pub fn to_the_minute(&self) -> String {
        self.0.strftime("%F %R").to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_local_midnight_and_weeks_on_monday() {
        let lima = TimeZone::get("America/Lima").unwrap();
        let at = |text: &str| Calendar::at(text.parse::<jiff::Timestamp>().unwrap().into(), &lima);
        let sunday = at("2026-03-02T04:59:59Z");
        let monday = at("2026-03-02T05:00:00Z");
        assert_eq!(
            [Period::Day, Period::Week].map(|p| sunday.number(p)),
            [20260301, 20260223]
        );
        assert_eq!(
            [Period::Day, Period::Week].map(|p| monday.number(p)),
            [20260302; 2]
        );
        assert_eq!(sunday.tomorrow(), monday.start(Period::Day));
    }
}
