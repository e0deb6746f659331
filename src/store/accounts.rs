//! Accounts and their keys.

use rusqlite::{Row, ToSql};

use super::{Db, Result};
use crate::model::{Account, AccountId, ClassId, Name, Prefs, now, secret_code};

pub(super) fn account(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: AccountId(row.get("id")?),
        name: row.get("name")?,
        guest: row.get("guest")?,
        admin: row.get("admin")?,
        teacher: row.get("teacher")?,
        pupil: row.get_ref("student")?.as_str_or_null()?.is_some(),
        class: row.get::<_, Option<_>>("class")?.map(ClassId),
        muted: row.get("muted")?,
        has_password: row.get_ref("password")?.as_str_or_null()?.is_some(),
        guest_code: row.get("ticket")?,
        prefs: serde_json::from_str(row.get_ref("prefs")?.as_str()?).unwrap_or_default(),
    })
}

impl Db {
    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        self.first("SELECT * FROM accounts WHERE id = ?", [id.0], account)
    }

    pub fn account_named(&self, name: &str) -> Result<Option<Account>> {
        self.first(
            "SELECT * FROM accounts WHERE folded = ?",
            [Name::folded(name)],
            account,
        )
    }

    pub fn account_with_key(&self, fingerprint: &str) -> Result<Option<Account>> {
        let sql = "SELECT accounts.* FROM keys JOIN accounts ON id = account
                   WHERE fingerprint = ?";
        self.first(sql, [fingerprint], account)
    }

    pub fn guest_with_code(&self, guest_code: &str) -> Result<Option<Account>> {
        self.first(
            "SELECT * FROM accounts WHERE ticket = ?",
            [guest_code],
            account,
        )
    }

    /// Every account by name, with when it was last seen.
    pub fn accounts(&self) -> Result<Vec<(Account, i64)>> {
        self.all("SELECT * FROM accounts ORDER BY folded", [], |row| {
            Ok((account(row)?, row.get("seen")?))
        })
    }

    /// Makes an account called `wish` if that is free, and otherwise by a generated name.
    pub fn create_account(&self, mut wish: Option<Name>, guest: bool) -> Result<Account> {
        let sql = "INSERT INTO accounts (name, folded, guest, created, seen, ticket)
                   VALUES (?1, ?2, ?3, ?4, ?4, ?5) ON CONFLICT DO NOTHING RETURNING *";
        let mut attempt = 0;
        loop {
            let name = wish.take().unwrap_or_else(|| Name::generated(attempt));
            let params = (
                name.as_str(),
                Name::folded(name.as_str()),
                guest,
                now(),
                guest.then(secret_code),
            );
            if let Some(account) = self.first(sql, params, account)? {
                return Ok(account);
            }
            attempt += 1;
        }
    }

    /// Gives a key to an account, taking it from any other.
    pub fn add_key(&self, id: AccountId, fingerprint: &str) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO keys VALUES (?, ?, ?)",
            (fingerprint, id.0, now()),
        )
        .map(drop)
    }

    pub fn keys(&self, id: AccountId) -> Result<Vec<String>> {
        self.all(
            "SELECT fingerprint FROM keys WHERE account = ? ORDER BY added",
            [id.0],
            |row| row.get(0),
        )
    }

    pub fn remove_key(&self, fingerprint: &str) -> Result<()> {
        self.run("DELETE FROM keys WHERE fingerprint = ?", [fingerprint])
            .map(drop)
    }

    pub fn remove_keys(&self, id: AccountId) -> Result<()> {
        self.run("DELETE FROM keys WHERE account = ?", [id.0])
            .map(drop)
    }

    pub fn password_hash(&self, id: AccountId) -> Result<Option<String>> {
        let hash = self.first(
            "SELECT password FROM accounts WHERE id = ?",
            [id.0],
            |row| row.get(0),
        )?;
        Ok(hash.flatten())
    }

    /// With a password, a guest becomes a lasting account.
    pub fn set_password_hash(&self, id: AccountId, hash: &str) -> Result<()> {
        self.run(
            "UPDATE accounts SET password = ?, guest = 0, ticket = NULL WHERE id = ?",
            (hash, id.0),
        )
        .map(drop)
    }

    pub fn set_admin(&self, id: AccountId, admin: bool) -> Result<()> {
        self.set(id, "admin", admin)
    }

    pub fn set_muted(&self, id: AccountId, muted: bool) -> Result<()> {
        self.set(id, "muted", muted)
    }

    /// Gives a guest's matches, and the records made in them, to another account. They count in
    /// none of its averages, since a player could choose which guests to sign in from.
    pub fn absorb(&self, guest: AccountId, heir: AccountId) -> Result<()> {
        let sql = "UPDATE matches SET adopted = 1 WHERE id IN (SELECT match FROM seats WHERE account = ?)";
        self.run(sql, [guest.0])?;
        self.add_all_to_standings(guest, heir)?;
        self.run(
            // Points won as a guest are not added to those of an entrant.
            "UPDATE seats SET account = ?1, averaged = NULL WHERE account = ?2 AND NOT EXISTS (
                 SELECT 1 FROM matches JOIN entrants USING (tournament)
                 WHERE id = match AND entrants.account = ?1)",
            (heir.0, guest.0),
        )?;
        self.run(
            "UPDATE OR IGNORE entrants SET account = ? WHERE account = ?",
            (heir.0, guest.0),
        )?;
        self.delete_account(guest)
    }

    /// Whether an account could be signed in to without this key.
    pub fn has_other_way_in(&self, account: &Account, key: &str) -> Result<bool> {
        Ok(account.has_password || self.keys(account.id)?.iter().any(|other| other != key))
    }

    /// Whether an account is only what a first connection made, so that nobody would miss it.
    pub fn is_unused(&self, account: &Account) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats WHERE account = ?)";
        Ok(!account.is_staff() && !self.value::<bool>(sql, [account.id.0])?)
    }

    /// Returns whether the name was free.
    pub fn rename(&self, id: AccountId, name: &Name) -> Result<bool> {
        let sql = "UPDATE OR IGNORE accounts SET name = ?, folded = ? WHERE id = ?";
        Ok(self.run(sql, (name.as_str(), Name::folded(name.as_str()), id.0))? == 1)
    }

    fn set(&self, id: AccountId, column: &'static str, value: impl ToSql) -> Result<()> {
        self.run(
            &format!("UPDATE accounts SET {column} = ? WHERE id = ?"),
            (value, id.0),
        )
        .map(drop)
    }

    pub fn set_prefs(&self, id: AccountId, prefs: &Prefs) -> Result<()> {
        self.set(id, "prefs", serde_json::to_string(prefs).ok())
    }

    pub fn mark_seen(&self, id: AccountId) -> Result<()> {
        self.set(id, "seen", now())
    }

    pub fn guests_last_seen_before(&self, moment: i64) -> Result<Vec<AccountId>> {
        self.all(
            "SELECT id FROM accounts WHERE guest AND seen < ?",
            [moment],
            |row| row.get(0).map(AccountId),
        )
    }

    /// Deletes a guest, unless they have come back or signed up since they were listed.
    pub fn clear_guest(&self, id: AccountId, seen_before: i64) -> Result<()> {
        let sql = "SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ? AND guest AND seen < ?)";
        if self.value(sql, (id.0, seen_before))? {
            self.delete_account(id)
        } else {
            Ok(())
        }
    }
}
