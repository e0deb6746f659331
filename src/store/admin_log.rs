//! The log of what admins and teachers did.

use super::{Db, Result};
use crate::games::NAMELESS;
use crate::model::{AccountId, WallTime, now};
use rusqlite::Row;

pub struct AdminAction {
    pub who: String,
    /// `None` for the host's shell.
    pub actor: Option<AccountId>,
    /// The command, as it would be typed.
    pub text: String,
    /// The account that `text` names.
    pub subject: Option<AccountId>,
}

impl AdminAction {
    /// Stands for the host's shell. No account can have this name.
    pub const HOST: &str = "(host)";
}

pub struct LoggedAction {
    pub at: WallTime,
    pub who: String,
    pub text: String,
}

impl LoggedAction {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            at: row.get(0)?,
            who: row.get(1)?,
            text: row.get(2)?,
        })
    }
}

impl Db {
    pub fn log_action(&self, action: &AdminAction) -> Result<()> {
        let sql = "INSERT INTO admin_log VALUES (?, ?, ?, ?, ?)";
        let params = (
            now(),
            &action.who,
            &action.text,
            action.actor,
            action.subject,
        );
        self.run(sql, params)
    }

    /// Works on every schema, since a backup upgrades nothing.
    pub(super) fn log_backup(&self) -> Result<()> {
        let sql = "INSERT INTO admin_log (at, who, action) VALUES (?, ?, 'backup')";
        self.run(sql, (now(), AdminAction::HOST))
    }

    pub fn last_backup(&self) -> Result<Option<WallTime>> {
        self.value("SELECT max(at) FROM admin_log WHERE action = 'backup'", [])
    }

    /// Newest first.
    pub fn actions(&self, limit: u32) -> Result<Vec<LoggedAction>> {
        let sql = "SELECT at, who, action FROM admin_log ORDER BY rowid DESC LIMIT ?";
        self.all(sql, [limit], LoggedAction::read)
    }

    /// Takes an account's names out of the log. What was done stays.
    pub(super) fn remove_from_log(&self, id: AccountId) -> Result<()> {
        let names = self.names_of(id)?;
        let sql = "SELECT rowid, action FROM admin_log WHERE subject = ?";
        for (entry, text) in self.all(sql, [id], |row| <(i64, String)>::try_from(row))? {
            let verb_words = if text.starts_with("class ") { 2 } else { 1 };
            let verb = Vec::from_iter(text.split(' ').take(verb_words)).join(" ");
            self.reword(entry, &format!("{verb} {NAMELESS}"))?;
        }
        let sql = "UPDATE admin_log SET who = ? WHERE actor = ?";
        self.run(sql, (NAMELESS, id))?;
        let sql = "SELECT rowid, action FROM admin_log
                   WHERE action LIKE 'announce %' OR action LIKE 'close %' OR action LIKE 'class pause %'";
        for (entry, text) in self.all(sql, [], |row| <(i64, String)>::try_from(row))? {
            let nameless = names
                .iter()
                .fold(text.clone(), |text, name| without(&text, name));
            if nameless != text {
                self.reword(entry, &nameless)?;
            }
        }
        Ok(())
    }

    fn reword(&self, entry: i64, text: &str) -> Result<()> {
        self.run(
            "UPDATE admin_log SET action = ? WHERE rowid = ?",
            (text, entry),
        )
    }

    /// An account's full name and user name, and those from which staff have renamed it.
    fn names_of(&self, id: AccountId) -> Result<Vec<String>> {
        let sql = "SELECT student FROM accounts WHERE id = ?1 AND student IS NOT NULL
                   UNION ALL SELECT name FROM accounts WHERE id = ?1";
        let mut names: Vec<String> = self.values(sql, [id])?;
        let sql = "SELECT action FROM admin_log WHERE subject = ? AND action LIKE 'rename %'";
        for renaming in self.values::<String>(sql, [id])? {
            names.extend(renaming.split(' ').skip(1).map(String::from));
        }
        Ok(names)
    }
}

/// A command's text without `name`, wherever that stands as whole words after the first.
fn without(text: &str, name: &str) -> String {
    let mut result = String::new();
    let mut copied = 0;
    let lowercase = text.to_ascii_lowercase();
    for (start, _) in lowercase.match_indices(&name.to_ascii_lowercase()) {
        let end = start + name.len();
        let inside_a_word = text[..start].ends_with(char::is_alphanumeric)
            || text[end..].starts_with(char::is_alphanumeric);
        if start > 0 && !inside_a_word {
            result += &text[copied..start];
            result += NAMELESS;
            copied = end;
        }
    }
    result + &text[copied..]
}
