//! What is stored about one person, beyond what screens show of them.

use super::{Ban, Banned, Db, LoggedAction, Result};
use crate::games::Try;
use crate::model::{AccountId, MatchId, WallTime};

pub struct AccountDetails {
    pub student: Option<String>,
    pub classes: Vec<String>,
    pub created: WallTime,
    pub seen: WallTime,
    /// Each fingerprint, with when it was added.
    pub keys: Vec<(String, WallTime)>,
    /// When each browser that is signed in will no longer be.
    pub browsers: Vec<WallTime>,
    pub ban: Option<Ban>,
    /// The codes of those that they entered.
    pub tournaments: Vec<String>,
    pub races: Vec<String>,
    /// The entries of the admin log that are about them.
    pub actions: Vec<LoggedAction>,
}

/// One of their matches, beyond its recap.
pub struct MatchDetails {
    pub log: String,
    pub tries: Vec<Try>,
    pub program: bool,
}

impl Db {
    pub fn account_details(&self, id: AccountId) -> Result<AccountDetails> {
        let sql = "SELECT student, created, seen FROM accounts WHERE id = ?";
        let (student, created, seen) = self
            .first(sql, [id], |row| row.try_into())?
            .unwrap_or_default();
        let classes = "SELECT name FROM enrolments JOIN classes ON id = class WHERE account = ?";
        let keys = "SELECT fingerprint, added FROM keys WHERE account = ? ORDER BY added";
        let tournaments =
            "SELECT code FROM entrants JOIN tournaments ON id = tournament WHERE account = ?";
        let races = "SELECT code FROM racers JOIN races ON id = race WHERE account = ?";
        let actions = "SELECT at, who, action FROM admin_log WHERE subject = ? ORDER BY rowid";
        Ok(AccountDetails {
            student,
            created,
            seen,
            classes: self.values(classes, [id])?,
            keys: self.all(keys, [id], |row| row.try_into())?,
            browsers: self.token_expiries(id)?,
            ban: self.ban_of(Banned::Account(id))?,
            tournaments: self.values(tournaments, [id])?,
            races: self.values(races, [id])?,
            actions: self.all(actions, [id], LoggedAction::read)?,
        })
    }

    /// Oldest first, with the unfinished ones.
    pub fn matches_of(&self, id: AccountId) -> Result<Vec<MatchId>> {
        self.values(
            "SELECT DISTINCT match FROM seats WHERE account = ? ORDER BY match",
            [id],
        )
    }

    pub fn match_details(&self, id: MatchId, account: AccountId) -> Result<MatchDetails> {
        let parts: Vec<String> =
            self.values("SELECT text FROM logs WHERE match = ? ORDER BY start", [id])?;
        let tries: Vec<String> = self.values(
            "SELECT tries FROM seats WHERE match = ? AND account = ? AND tries IS NOT NULL",
            (id, account),
        )?;
        Ok(MatchDetails {
            log: parts.concat(),
            tries: Try::parse_all(&tries.join(" ")).collect(),
            program: self.first_value("SELECT program FROM matches WHERE id = ?", [id])?
                == Some(true),
        })
    }
}
