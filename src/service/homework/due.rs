//! Reads the day on which homework is due.

use jiff::civil::Date;

use crate::model::{Day, Lang, Word, fold};
use crate::service::Result;
use crate::text::{Code, Phrase, t};

pub fn weekday_name(day: Day) -> Phrase {
    const NAMES: [Phrase; 7] = [
        t::MONDAY,
        t::TUESDAY,
        t::WEDNESDAY,
        t::THURSDAY,
        t::FRIDAY,
        t::SATURDAY,
        t::SUNDAY,
    ];
    NAMES[day.date().weekday().to_monday_zero_offset() as usize]
}

/// `2027-03-05`, or a weekday's name in any language, which means the next one after `today`.
pub fn parse_due(typed: &str, today: Day) -> Result<Day> {
    let typed = typed.trim();
    let folded = fold(typed).replace(' ', "-");
    let is_named = |day: &Day| {
        Lang::all().any(|lang| {
            let name = fold(&weekday_name(*day).text(lang));
            name == folded || name.strip_suffix("-feira") == Some(&folded)
        })
    };
    if let Some(day) = (1..=7).map(|days| today.plus(days)).find(is_named) {
        return Ok(day);
    }

    let parts = Vec::from_iter(typed.split(['-', '/', '.']));
    let could_be_month = |part: &str| {
        part.parse()
            .is_ok_and(|number: u8| (1..=12).contains(&number))
    };
    let why = match parts[..] {
        [year, ..]
            if year.len() == 4
                && let Ok(date) = Date::strptime("%Y-%m-%d", typed) =>
        {
            return Ok(Day::of(date));
        }
        [first, second, ..]
            if could_be_month(first) && could_be_month(second) && first != second =>
        {
            t::DUE_READS_TWO_WAYS
        }
        _ => t::DUE_IS_NO_DATE,
    };
    Err(Code::Usage.because(why.with("value", typed).with("example", today.to_string())))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    const FRIDAY: Day = Day(20270305);

    #[test]
    fn a_weekday_is_the_next_one_in_any_language() {
        for (typed, day) in [
            ("saturday", 6),
            ("Monday", 8),
            ("MIÉRCOLES", 10),
            ("miercoles", 10),
            ("terça", 9),
            ("quinta-feira", 11),
            ("sexta feira", 12),
            ("friday", 12),
        ] {
            assert_eq!(
                parse_due(typed, FRIDAY).ok(),
                Some(Day(20270300 + day)),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_date_that_reads_two_ways_is_refused_as_that() {
        let why = |typed| parse_due(typed, FRIDAY).unwrap_err().why.text(Lang::En);
        for typed in ["05/03/2027", "5-3-27", "3.5.2027", "5/3"] {
            assert!(why(typed).contains("two ways"), "{typed}");
        }
        for typed in ["2027-02-30", "27-03-05", "soon", ""] {
            assert!(why(typed).contains("2027-03-05"), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_is_accepted_reads_back_the_same(typed in "[0-9]{1,5}[-/.][0-9]{1,2}-[0-9]{1,2}|.{0,12}") {
            if let Ok(day) = parse_due(&typed, FRIDAY) {
                prop_assert_eq!(parse_due(&day.to_string(), FRIDAY).ok(), Some(day));
            }
        }
    }
}
