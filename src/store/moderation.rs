//! Bans, the state of the door, and the log of what admins did.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::{Db, Result};
use crate::model::{AccountId, network, now};

#[derive(Clone, Copy)]
pub enum Banned {
    Account(AccountId),
    Address(IpAddr),
}

impl Banned {
    fn columns(self) -> (Option<i64>, Option<String>) {
        match self {
            Self::Account(id) => (Some(id.0), None),
            Self::Address(address) => (None, Some(network(address).to_string())),
        }
    }
}

pub struct Ban {
    /// A name or an address.
    pub whom: String,
    pub until: Option<i64>,
}

/// What admins have said about who may come in. It outlasts a restart.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Door {
    /// The notice on it, while it is closed.
    pub closed: Option<String>,
    pub members_only: bool,
}

impl Db {
    pub fn ban(&self, whom: Banned, until: Option<i64>) -> Result<()> {
        let (account, address) = whom.columns();
        self.run(
            "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)",
            (account, address, until),
        )
        .map(drop)
    }

    /// Returns whether there was a ban.
    pub fn unban(&self, whom: Banned) -> Result<bool> {
        Ok(self.run(
            "DELETE FROM bans WHERE account = ? OR address = ?",
            whom.columns(),
        )? > 0)
    }

    /// `Some` while banned, with the end if there is one.
    pub fn banned_until(&self, whom: Banned) -> Result<Option<Option<i64>>> {
        let (account, address) = whom.columns();
        let sql = "SELECT until FROM bans WHERE (account = ? OR address = ?)
             AND coalesce(until > ?, 1)";
        self.first(sql, (account, address, now()), |row| row.get(0))
    }

    pub fn bans(&self) -> Result<Vec<Ban>> {
        let sql =
            "SELECT coalesce(name, address), until FROM bans LEFT JOIN accounts ON id = account
                   WHERE coalesce(until > ?, 1) ORDER BY 1";
        self.all(sql, [now()], |row| {
            Ok(Ban {
                whom: row.get(0)?,
                until: row.get(1)?,
            })
        })
    }

    pub fn door(&self) -> Result<Door> {
        let text: Option<String> = self.fact("door")?;
        Ok(text
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default())
    }

    pub fn set_door(&self, door: &Door) -> Result<()> {
        self.set_fact("door", serde_json::to_string(door).ok())
    }

    pub fn log_action(&self, who: &str, action: &str) -> Result<()> {
        self.run(
            "INSERT INTO admin_log VALUES (?, ?, ?)",
            (now(), who, action),
        )
        .map(drop)
    }

    /// When, who and what, newest first.
    pub fn actions(&self, limit: u32) -> Result<Vec<(i64, String, String)>> {
        self.all(
            "SELECT * FROM admin_log ORDER BY rowid DESC LIMIT ?",
            [limit],
            |row| row.try_into(),
        )
    }
}
