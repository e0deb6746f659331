//! Classes, with their pupils and teachers.

use super::accounts::account;
use super::{Db, Recap, Result};
use crate::games::{self, Listing};
use crate::model::{Account, AccountId, ClassId, MatchId, fold, now};

#[derive(Clone, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    only: Option<(&'static Listing, i64)>,
}

impl Class {
    /// The one game that its pupils may play now, if they are limited.
    pub fn only(&self) -> Option<&'static Listing> {
        self.only
            .filter(|(_, until)| now() < *until)
            .map(|(game, _)| game)
    }
}

#[derive(Clone)]
pub struct Pupil {
    pub account: Account,
    /// The full name.
    pub student: String,
}

impl Db {
    pub fn classes(&self) -> Result<Vec<Class>> {
        self.all("SELECT * FROM classes ORDER BY folded", [], |row| {
            let game = row.get_ref("only")?.as_str_or_null()?.and_then(games::find);
            Ok(Class {
                id: ClassId(row.get("id")?),
                name: row.get("name")?,
                only: game.zip(Some(row.get("only_until")?)),
            })
        })
    }

    /// The class of this name, which is made if there is none.
    pub fn ensure_class(&self, name: &str) -> Result<ClassId> {
        let sql = "INSERT INTO classes (name, folded) VALUES (?, ?) ON CONFLICT DO UPDATE SET name = name RETURNING id";
        self.value(sql, (name, fold(name))).map(ClassId)
    }

    pub fn limit_class(&self, class: ClassId, game: Option<&Listing>) -> Result<()> {
        let sql = "UPDATE classes SET only = ?, only_until = ? WHERE id = ?";
        self.run(
            sql,
            (game.map(|game| game.id), self.today().tomorrow(), class.0),
        )
        .map(drop)
    }

    pub fn remove_class(&self, class: ClassId) -> Result<()> {
        self.run(
            "UPDATE accounts SET student = NULL WHERE class = ?",
            [class.0],
        )?;
        self.run("DELETE FROM classes WHERE id = ?", [class.0])?;
        self.note_erasure_due()
    }

    /// By full name. `None` gives those who are in no class.
    pub fn pupils(&self, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        let sql = "SELECT * FROM accounts WHERE class IS ? AND student IS NOT NULL ORDER BY id";
        let mut pupils = self.all(sql, [class.map(|class| class.0)], |row| {
            Ok(Pupil {
                account: account(row)?,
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
        self.value(sql, [id.0])
    }

    pub fn enrol(&self, id: AccountId, student: &str, class: Option<ClassId>) -> Result<()> {
        let sql = "UPDATE accounts SET student = ?, class = ? WHERE id = ?";
        self.run(sql, (student, class.map(|class| class.0), id.0))
            .map(drop)
    }

    pub fn add_teacher(&self, id: AccountId, class: ClassId) -> Result<()> {
        self.run("UPDATE accounts SET teacher = 1 WHERE id = ?", [id.0])?;
        self.run(
            "INSERT OR IGNORE INTO teachers VALUES (?, ?)",
            (id.0, class.0),
        )
        .map(drop)
    }

    /// Takes away every role.
    pub fn revoke(&self, id: AccountId) -> Result<()> {
        self.run(
            "UPDATE accounts SET admin = 0, teacher = 0 WHERE id = ?",
            [id.0],
        )?;
        self.run("DELETE FROM teachers WHERE account = ?", [id.0])
            .map(drop)
    }

    pub fn taught_by(&self, id: AccountId) -> Result<Vec<ClassId>> {
        self.all(
            "SELECT class FROM teachers WHERE account = ?",
            [id.0],
            |row| row.get(0).map(ClassId),
        )
    }

    pub fn teachers_of(&self, class: ClassId) -> Result<Vec<String>> {
        let sql = "SELECT name FROM teachers JOIN accounts ON id = account WHERE teachers.class = ? ORDER BY folded";
        self.all(sql, [class.0], |row| row.get(0))
    }

    /// The finished matches after `id` in which a pupil of the class played, in order.
    pub fn finished_by_class(&self, class: ClassId, id: MatchId, limit: u32) -> Result<Vec<Recap>> {
        self.recaps(
            "SELECT DISTINCT match FROM accounts CROSS JOIN seats ON account = id
             WHERE class = ? AND student IS NOT NULL AND finished IS NOT NULL AND match > ?
             ORDER BY match LIMIT ?",
            (class.0, id.0, limit),
        )
    }
}
