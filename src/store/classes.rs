//! Classes, with their pupils and teachers.

use super::accounts::read_account;
use super::{Db, Recap, Result};
use crate::games::{self, Listing};
use crate::model::{Account, AccountId, ClassId, MatchId, WallTime, fold, now};
use rusqlite::params_from_iter;

#[derive(Clone, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    only: Option<&'static Listing>,
    only_until: WallTime,
}

impl Class {
    /// The one game that its pupils may play now, if they are limited.
    pub fn only(&self) -> Option<&'static Listing> {
        if now() >= self.only_until {
            return None;
        }
        self.only
    }
}

#[derive(Clone, Hash)]
pub struct Pupil {
    pub account: Account,
    /// The full name.
    pub student: String,
}

impl Db {
    pub fn classes(&self) -> Result<Vec<Class>> {
        self.all("SELECT * FROM classes ORDER BY folded", [], |row| {
            Ok(Class {
                id: row.get("id")?,
                name: row.get("name")?,
                only: row.get_ref("only")?.as_str_or_null()?.and_then(games::find),
                only_until: row.get("only_until")?,
            })
        })
    }

    /// The class of this name, which is made if there is none.
    pub fn ensure_class(&self, name: &str) -> Result<ClassId> {
        let sql = "INSERT INTO classes (name, folded) VALUES (?, ?) ON CONFLICT DO UPDATE SET name = name RETURNING id";
        self.value(sql, (name, fold(name)))
    }

    pub fn limit_class(&self, class: ClassId, game: Option<&Listing>) -> Result<()> {
        let sql = "UPDATE classes SET only = ?, only_until = ? WHERE id = ?";
        let midnight = self.calendar().tomorrow();
        self.run(sql, (game.map(|game| game.id), midnight, class))
    }

    /// Returns whether the name was free.
    pub fn create_class(&self, name: &str, teacher: Option<AccountId>) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO classes (name, folded) VALUES (?, ?) RETURNING id";
        let created = self.first_value(sql, (name, fold(name)))?;
        if let Some((teacher, class)) = teacher.zip(created) {
            self.add_teacher(teacher, class)?;
        }
        Ok(created.is_some())
    }

    /// Returns whether the name was free.
    pub fn rename_class(&self, class: ClassId, name: &str) -> Result<bool> {
        let sql = "UPDATE OR IGNORE classes SET name = ?, folded = ? WHERE id = ?";
        self.changes_any(sql, (name, fold(name), class))
    }

    /// Whoever has no other class stops being a pupil.
    pub fn remove_class(&self, class: ClassId) -> Result<()> {
        let sql = "UPDATE accounts SET student = NULL WHERE id IN (SELECT account FROM enrolments WHERE class = ?1)
                   AND id NOT IN (SELECT account FROM enrolments WHERE class <> ?1)";
        self.run(sql, [class])?;
        self.run("DELETE FROM classes WHERE id = ?", [class])?;
        self.run("UPDATE decks SET listed = NULL WHERE class = ?", [class])?;
        self.clear_decks()?;
        self.note_erasure_due()
    }

    /// By full name. `None` gives those who are in no class.
    pub fn pupils(&self, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        let sql = match class {
            Some(_) => {
                "SELECT * FROM accounts_with_classes WHERE id IN (SELECT account FROM enrolments WHERE class = ?) ORDER BY id"
            }
            None => {
                "SELECT * FROM accounts_with_classes WHERE student IS NOT NULL AND classes = '[]' ORDER BY id"
            }
        };
        let mut pupils = self.all(sql, params_from_iter(class), |row| {
            Ok(Pupil {
                account: read_account(row)?,
                student: row.get("student")?,
            })
        })?;
        pupils.sort_by_cached_key(|pupil| fold(&pupil.student));
        Ok(pupils)
    }

    /// Without any who have become staff.
    pub fn pupils_never_signed_in(&self, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        let mut absent = Vec::new();
        for pupil in self.pupils(class)? {
            if !pupil.account.is_staff() && !self.has_signed_in(pupil.account.id)? {
                absent.push(pupil);
            }
        }
        Ok(absent)
    }

    pub fn has_signed_in(&self, id: AccountId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ?1 AND seen > created)
                   OR EXISTS (SELECT 1 FROM seats WHERE account = ?1)";
        self.value(sql, [id])
    }

    /// With a full name an account is a pupil's.
    pub fn set_full_name(&self, id: AccountId, student: &str) -> Result<()> {
        self.run(
            "UPDATE accounts SET student = ? WHERE id = ?",
            (student, id),
        )
    }

    pub fn enrol(&self, id: AccountId, class: ClassId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO enrolments VALUES (?, ?)",
            (class, id),
        )
    }

    pub fn unenrol(&self, id: AccountId, class: ClassId) -> Result<()> {
        self.run(
            "DELETE FROM enrolments WHERE class = ? AND account = ?",
            (class, id),
        )
    }

    pub fn add_teacher(&self, id: AccountId, class: ClassId) -> Result<()> {
        self.run("UPDATE accounts SET teacher = 1 WHERE id = ?", [id])?;
        let sql = "INSERT OR IGNORE INTO teachers VALUES (?, ?)";
        self.run(sql, (id, class))
    }

    /// Takes away every role.
    pub fn revoke(&self, id: AccountId) -> Result<()> {
        let sql = "UPDATE accounts SET admin = 0, teacher = 0 WHERE id = ?";
        self.run(sql, [id])?;
        self.run("DELETE FROM teachers WHERE account = ?", [id])
    }

    /// With their last class they stop being a teacher.
    pub fn remove_teacher(&self, id: AccountId, class: ClassId) -> Result<()> {
        self.run(
            "DELETE FROM teachers WHERE account = ? AND class = ?",
            (id, class),
        )?;
        let sql = "UPDATE accounts SET teacher = id IN (SELECT account FROM teachers) WHERE id = ?";
        self.run(sql, [id])
    }

    pub fn taught_by(&self, id: AccountId) -> Result<Vec<ClassId>> {
        self.values("SELECT class FROM teachers WHERE account = ?", [id])
    }

    pub fn teachers_of(&self, class: ClassId) -> Result<Vec<String>> {
        let sql = "SELECT name FROM teachers JOIN accounts ON id = account WHERE teachers.class = ? ORDER BY folded";
        self.values(sql, [class])
    }

    /// The finished matches after `id` in which a pupil of the class played, in order.
    pub fn finished_by_class(&self, class: ClassId, id: MatchId, limit: u32) -> Result<Vec<Recap>> {
        self.recaps(
            "SELECT DISTINCT match FROM enrolments CROSS JOIN seats USING (account)
             WHERE class = ? AND finished IS NOT NULL AND match > ?
             ORDER BY match LIMIT ?",
            (class, id, limit),
        )
    }
}
