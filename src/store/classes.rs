//! Classes, with their pupils and teachers.

use super::accounts::read_account;
use super::{Db, Recap, Result};
use crate::games::{self, Listing};
use crate::model::{Account, AccountId, ClassId, MatchId, WallTime, fold, now};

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

    pub fn remove_class(&self, class: ClassId) -> Result<()> {
        let sql = "UPDATE accounts SET student = NULL WHERE class = ?";
        self.run(sql, [class])?;
        self.run("DELETE FROM classes WHERE id = ?", [class])?;
        self.run("UPDATE decks SET listed = NULL WHERE class = ?", [class])?;
        self.clear_decks()?;
        self.note_erasure_due()
    }

    /// By full name. `None` gives those who are in no class.
    pub fn pupils(&self, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        let sql = "SELECT * FROM accounts WHERE class IS ? AND student IS NOT NULL ORDER BY id";
        let mut pupils = self.all(sql, [class], |row| {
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

    pub fn enrol(&self, id: AccountId, student: &str, class: Option<ClassId>) -> Result<()> {
        let sql = "UPDATE accounts SET student = ?, class = ? WHERE id = ?";
        self.run(sql, (student, class, id))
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
            "SELECT DISTINCT match FROM accounts CROSS JOIN seats ON account = id
             WHERE class = ? AND student IS NOT NULL AND finished IS NOT NULL AND match > ?
             ORDER BY match LIMIT ?",
            (class, id, limit),
        )
    }
}
