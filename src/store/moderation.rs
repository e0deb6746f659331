//! Bans, and the rules on who may come in.

use std::net::IpAddr;

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use super::{Db, Result};
use crate::model::{AccountId, WallTime, network, now};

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

    /// An address stands for its whole network.
    fn network(self) -> Option<String> {
        match self {
            Self::Account(_) => None,
            Self::Address(address) => Some(network(address).to_string()),
        }
    }
}

pub struct Ban {
    /// A name or an address.
    pub whom: String,
    pub until: Option<WallTime>,
}

const CURRENT_BANS: &str = "SELECT coalesce(name, address), until FROM bans
                            LEFT JOIN accounts ON id = account WHERE coalesce(until > ?, 1)";

impl Ban {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            whom: row.get(0)?,
            until: row.get(1)?,
        })
    }
}

/// What admins have said about who may come in. It outlasts a restart.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AccessRules {
    /// The notice for visitors, while the arcade is closed.
    pub closed: Option<String>,
    pub members_only: bool,
}

impl Db {
    pub fn ban(&self, whom: Banned, until: Option<WallTime>) -> Result<()> {
        if let Some(id) = whom.account() {
            self.remove_tokens(id)?;
        }
        let sql = "INSERT OR REPLACE INTO bans VALUES (?, ?, ?)";
        self.run(sql, (whom.account(), whom.network(), until))
    }

    /// Returns whether there was a ban.
    pub fn unban(&self, whom: Banned) -> Result<bool> {
        let sql = "DELETE FROM bans WHERE account = ? OR address = ?";
        self.changes_any(sql, (whom.account(), whom.network()))
    }

    /// The ban that holds now, if there is one.
    pub fn ban_of(&self, whom: Banned) -> Result<Option<Ban>> {
        let sql = format!("{CURRENT_BANS} AND (account = ? OR address = ?)");
        self.first(&sql, (now(), whom.account(), whom.network()), Ban::read)
    }

    pub fn bans(&self) -> Result<Vec<Ban>> {
        self.all(&format!("{CURRENT_BANS} ORDER BY 1"), [now()], Ban::read)
    }

    pub fn a_ban_ended_since(&self, moment: WallTime) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bans WHERE until BETWEEN ? AND ?)";
        self.value(sql, (moment, now()))
    }

    pub fn access_rules(&self) -> Result<AccessRules> {
        let text: String = self.fact("door")?.unwrap_or_default();
        Ok(serde_json::from_str(&text).unwrap_or_default())
    }

    pub fn set_access_rules(&self, access_rules: &AccessRules) -> Result<()> {
        self.set_fact("door", serde_json::to_string(access_rules).ok())
    }
}
