//! Bans, and the state of the door.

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
    pub fn account(self) -> Option<AccountId> {
        match self {
            Self::Account(id) => Some(id),
            Self::Address(_) => None,
        }
    }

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
pub struct Access {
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

    pub fn a_ban_ended_since(&self, moment: i64) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bans WHERE until BETWEEN ? AND ?)";
        self.value(sql, (moment, now()))
    }

    pub fn door(&self) -> Result<Access> {
        let text: Option<String> = self.fact("door")?;
        Ok(text
            .and_then(|text| serde_json::from_str(&text).ok())
            .unwrap_or_default())
    }

    pub fn set_door(&self, door: &Access) -> Result<()> {
        self.set_fact("door", serde_json::to_string(door).ok())
    }
}
