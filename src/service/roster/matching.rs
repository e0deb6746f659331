//! Which rows of a list are pupils who have an account already.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::reading::ListedPupil;
use crate::model::{AccountId, excerpt, fold};
use crate::service::classes::class_key;
use crate::text::{Msg, t};

/// A pupil in one of their classes.
pub struct Enrolled {
    pub account: AccountId,
    /// The user name.
    pub name: String,
    pub student: String,
    pub class: Option<String>,
    pub is_staff: bool,
}

/// The pupil that a row stands for.
#[derive(Clone, Copy)]
pub struct MatchedPupil<'a> {
    pub pupil: &'a Enrolled,
    /// The rows and the accounts of that name were not as many, so only their order told.
    pub is_a_guess: bool,
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    identity(one, "") == identity(other, "")
}

/// `Holt, Mia` and `Mia Holt` are one pupil, but `Gil Prado, Ana` and `Prado Gil, Ana` are two.
fn identity(student: &str, class: &str) -> (String, String) {
    let spoken = match student.split_once(',') {
        Some((surnames, given)) => format!("{given} {surnames}"),
        None => student.to_owned(),
    };
    // Release 0.1 stored a `?` for each mark that no letter has built in.
    (fold(&spoken.replace('?', "")), class_key(class))
}

/// For each row, the pupil that it stands for. A name that a class has once stands for the first
/// row that has it, and so on. Rows that are left are looked for as release 0.1 read them.
pub fn find<'a>(listed: &[ListedPupil], enrolled: &'a [Enrolled]) -> Vec<Option<MatchedPupil<'a>>> {
    let mut unclaimed = HashMap::<_, VecDeque<_>>::new();
    for pupil in enrolled {
        let class = pupil.class.as_deref().unwrap_or_default();
        let identity = identity(&pupil.student, class);
        unclaimed.entry(identity).or_default().push_back(pupil);
    }
    let readings = |pupil: &ListedPupil| {
        let mut all = vec![identity(&pupil.student, &pupil.class)];
        if let Some((name, class)) = &pupil.legacy_reading {
            all.extend([
                identity(&pupil.student, class),
                identity(name, &pupil.class),
                identity(name, class),
            ]);
        }
        all
    };
    let readings: Vec<_> = listed.iter().map(readings).collect();
    let mut found = vec![None; listed.len()];
    for choice in 0..4 {
        let mut rows_by_reading = HashMap::<_, Vec<_>>::new();
        for (row, readings) in readings.iter().enumerate() {
            if let Some(reading) = readings.get(choice)
                && found[row].is_none()
            {
                rows_by_reading.entry(reading).or_default().push(row);
            }
        }
        for (reading, rows) in rows_by_reading {
            let Some(pupils) = unclaimed.get_mut(reading) else {
                continue;
            };
            let is_a_guess = rows.len() != pupils.len();
            for row in rows {
                found[row] = pupils
                    .pop_front()
                    .map(|pupil| MatchedPupil { pupil, is_a_guess });
            }
        }
    }
    found
}

/// For each row that `found` has no pupil for, the one pupil of that name in any class, if there is only one such row too.
pub fn by_name_alone<'a>(
    listed: &[ListedPupil],
    found: &[Option<MatchedPupil>],
    enrolled: &'a [Enrolled],
) -> Vec<Option<&'a Enrolled>> {
    let mut pupils = HashMap::<_, HashMap<_, _>>::new();
    for pupil in enrolled {
        pupils
            .entry(identity(&pupil.student, ""))
            .or_default()
            .insert(pupil.account, pupil);
    }
    let mut rows = HashMap::<_, usize>::new();
    for row in listed {
        *rows.entry(identity(&row.student, "")).or_default() += 1;
    }
    let only_one = |(row, found): (&ListedPupil, &Option<MatchedPupil>)| {
        let name = identity(&row.student, "");
        let namesakes = pupils.get(&name)?;
        if found.is_some() || namesakes.len() > 1 || rows[&name] > 1 {
            return None;
        }
        namesakes.values().next().copied()
    };
    listed.iter().zip(found).map(only_one).collect()
}

/// A remark for each row that repeats a name within its class.
pub fn namesakes(listed: &[ListedPupil]) -> Vec<Msg> {
    let mut first_rows = HashMap::new();
    let mut remarks = Vec::new();
    for pupil in listed {
        let identity = identity(&pupil.student, &pupil.class);
        let first = *first_rows.entry(identity).or_insert(&pupil.row);
        if *first != pupil.row {
            let remark = t::SAME_NAME.with("row", &pupil.row).with("other", first);
            remarks.push(remark.with("name", &pupil.student));
        }
    }
    remarks
}

/// A remark for each class of the list whose pupils are stored in another.
pub fn other_classes(listed: &[ListedPupil], found: &[Option<MatchedPupil>]) -> Vec<Msg> {
    let mut pairs = BTreeSet::new();
    for (row, found) in listed.iter().zip(found) {
        if let Some(stored) = found.and_then(|found| found.pupil.class.as_ref())
            && class_key(stored) != class_key(&row.class)
        {
            pairs.insert((&row.class, stored));
        }
    }
    let remark = |(listed, stored): (&String, &String)| {
        let remark = t::STAYS_IN_CLASS.with("listed", excerpt(listed));
        remark.with("stored", stored)
    };
    pairs.into_iter().map(remark).collect()
}
