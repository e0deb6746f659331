//! A teacher's pause of a class.

use std::collections::HashSet;
use std::time::Duration;

use super::{Db, Result};
use crate::model::{AccountId, ClassId, WallTime, now};

pub struct Pause {
    pub class: ClassId,
    /// The teacher's words, which may be none.
    pub text: String,
    pub until: WallTime,
    /// Without any who have become staff.
    pub pupils: HashSet<AccountId>,
}

impl Db {
    /// Those that hold now.
    pub fn pauses(&self) -> Result<Vec<Pause>> {
        let sql = "SELECT id, pause_text, paused_until FROM classes WHERE paused_until > ? ORDER BY paused_until DESC";
        let mut pauses = Vec::new();
        for (class, text, until) in self.all(sql, [now()], |row| row.try_into())? {
            let sql = "SELECT id FROM enrolments JOIN accounts ON id = account WHERE class = ? AND NOT admin AND NOT teacher";
            let pupils = HashSet::from_iter(self.values(sql, [class])?);
            pauses.push(Pause {
                class,
                text,
                until,
                pupils,
            });
        }
        Ok(pauses)
    }

    /// The moment from which a class's clocks run: now, or the end of its pause.
    pub(super) fn class_clock(&self, class: Option<ClassId>) -> Result<WallTime> {
        let until = self.first_value("SELECT paused_until FROM classes WHERE id = ?", [class])?;
        Ok(now().max(until.unwrap_or_default()))
    }

    /// Has a class stand still for `length` from now, in place of any pause that it is in. Zero lifts it.
    pub fn pause_class(&self, class: ClassId, length: Duration, text: &str) -> Result<()> {
        let before = self.class_clock(Some(class))?;
        let until = now() + length;
        let params = (class, before, until);
        self.run(
            "UPDATE tournaments SET ends = ends + ?3 - ?2 WHERE class = ?1 AND ends > ?2",
            params,
        )?;
        self.run("UPDATE races SET starts = starts + ?3 - ?2, ends = ends + ?3 - ?2 WHERE class = ?1 AND ends > ?2", params)?;
        self.run(
            "UPDATE classes SET paused_until = ?, pause_text = ? WHERE id = ?",
            (until, text, class),
        )
    }

    /// Clears the words of those that have lifted by themselves, which may name somebody.
    pub fn clear_pauses(&self) -> Result<()> {
        self.run(
            "UPDATE classes SET pause_text = '' WHERE pause_text <> '' AND paused_until < ?",
            [now()],
        )
    }
}
