//! Accounts and their keys.

use rusqlite::{Row, ToSql};

use super::{Db, Result};
use crate::model::{Account, AccountId, Name, Prefs, WallTime, now, secret_code};

/// Reads a row of `accounts_with_classes`.
pub(super) fn read_account(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get("id")?,
        name: row.get("name")?,
        guest: row.get("guest")?,
        admin: row.get("admin")?,
        teacher: row.get("teacher")?,
        pupil: row.get_ref("student")?.as_str_or_null()?.is_some(),
        classes: serde_json::from_str(row.get_ref("classes")?.as_str()?).unwrap_or_default(),
        muted: row.get("muted")?,
        has_password: row.get_ref("password")?.as_str_or_null()?.is_some(),
        guest_code: row.get("ticket")?,
        prefs: serde_json::from_str(row.get_ref("prefs")?.as_str()?).unwrap_or_default(),
    })
}

impl Db {
    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        self.first(
            "SELECT * FROM accounts_with_classes WHERE id = ?",
            [id],
            read_account,
        )
    }

    pub fn account_named(&self, name: &str) -> Result<Option<Account>> {
        let sql = "SELECT * FROM accounts_with_classes WHERE folded = ?";
        self.first(sql, [Name::folded(name)], read_account)
    }

    pub fn account_with_key(&self, fingerprint: &str) -> Result<Option<Account>> {
        let sql = "SELECT * FROM accounts_with_classes WHERE id = (SELECT account FROM keys WHERE fingerprint = ?)";
        self.first(sql, [fingerprint], read_account)
    }

    pub fn guest_with_code(&self, guest_code: &str) -> Result<Option<Account>> {
        let sql = "SELECT * FROM accounts_with_classes WHERE ticket = ?";
        self.first(sql, [guest_code], read_account)
    }

    /// Every account by name, with when it was last seen.
    pub fn accounts(&self) -> Result<Vec<(Account, WallTime)>> {
        self.all(
            "SELECT * FROM accounts_with_classes ORDER BY folded",
            [],
            |row| Ok((read_account(row)?, row.get("seen")?)),
        )
    }

    /// Makes an account called `wish` if that is free, and otherwise by a generated name.
    pub fn create_account(&self, mut wish: Option<Name>, guest: bool) -> Result<Account> {
        let sql = "INSERT INTO accounts (name, folded, guest, created, seen, ticket)
                   VALUES (?1, ?2, ?3, ?4, ?4, ?5) ON CONFLICT DO NOTHING RETURNING *, '[]' AS classes";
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
            if let Some(account) = self.first(sql, params, read_account)? {
                return Ok(account);
            }
            attempt += 1;
        }
    }

    /// Gives a key to an account, taking it from any other.
    pub fn add_key(&self, id: AccountId, fingerprint: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO keys VALUES (?, ?, ?)";
        self.run(sql, (fingerprint, id, now()))
    }

    pub fn keys(&self, id: AccountId) -> Result<Vec<String>> {
        self.values(
            "SELECT fingerprint FROM keys WHERE account = ? ORDER BY added",
            [id],
        )
    }

    pub fn remove_key(&self, fingerprint: &str) -> Result<()> {
        self.run("DELETE FROM keys WHERE fingerprint = ?", [fingerprint])
    }

    pub fn remove_keys(&self, id: AccountId) -> Result<()> {
        self.run("DELETE FROM keys WHERE account = ?", [id])
    }

    pub fn password_hash(&self, id: AccountId) -> Result<Option<String>> {
        let sql = "SELECT password FROM accounts WHERE id = ? AND password IS NOT NULL";
        self.first_value(sql, [id])
    }

    /// With a password, a guest becomes a lasting account. Every browser is signed out.
    pub fn set_password_hash(&self, id: AccountId, hash: &str) -> Result<()> {
        self.remove_tokens(id)?;
        let sql = "UPDATE accounts SET password = ?, guest = 0, ticket = NULL WHERE id = ?";
        self.run(sql, (hash, id))
    }

    pub fn make_admin(&self, id: AccountId) -> Result<()> {
        self.set(id, "admin", true)
    }

    pub fn set_muted(&self, id: AccountId, muted: bool) -> Result<()> {
        self.set(id, "muted", muted)
    }

    /// Gives a guest's matches, and the records made in them, to another account. They count in
    /// none of its averages, since a player could choose which guests to sign in from.
    pub fn absorb(&self, guest: AccountId, heir: AccountId) -> Result<()> {
        let sql = "UPDATE matches SET adopted = 1 WHERE id IN (SELECT match FROM seats WHERE account = ?)";
        self.run(sql, [guest])?;
        self.add_all_to_standings(guest, heir)?;
        self.run(
            // Points won as a guest are not added to those of an entrant.
            "UPDATE seats SET account = ?1, averaged = NULL WHERE account = ?2 AND NOT EXISTS (
                 SELECT 1 FROM matches JOIN entrants USING (tournament)
                 WHERE id = match AND entrants.account = ?1)",
            (heir, guest),
        )?;
        let sql = "UPDATE OR IGNORE entrants SET account = ? WHERE account = ?";
        self.run(sql, (heir, guest))?;
        let sql = "UPDATE OR IGNORE racers SET account = ? WHERE account = ?";
        self.run(sql, (heir, guest))?;
        self.run("UPDATE races SET host = ? WHERE host = ?", (heir, guest))?;
        self.delete_account(guest)
    }

    /// Whether an account could be signed in to without this key.
    pub fn has_other_way_in(&self, account: &Account, key: &str) -> Result<bool> {
        Ok(account.has_password || self.keys(account.id)?.iter().any(|other| other != key))
    }

    /// Whether an account is only what a first connection made, so that nobody would miss it.
    pub fn is_unused(&self, account: &Account) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats WHERE account = ?)";
        Ok(!account.is_staff() && !self.value::<bool>(sql, [account.id])?)
    }

    /// Returns whether the name was free.
    pub fn rename(&self, id: AccountId, name: &Name) -> Result<bool> {
        let sql = "UPDATE OR IGNORE accounts SET name = ?, folded = ? WHERE id = ?";
        self.changes_any(sql, (name.as_str(), Name::folded(name.as_str()), id))
    }

    fn set(&self, id: AccountId, column: &'static str, value: impl ToSql) -> Result<()> {
        let sql = format!("UPDATE accounts SET {column} = ? WHERE id = ?");
        self.run(&sql, (value, id))
    }

    pub fn set_prefs(&self, id: AccountId, prefs: &Prefs) -> Result<()> {
        self.set(id, "prefs", serde_json::to_string(prefs).ok())
    }

    pub fn mark_seen(&self, id: AccountId) -> Result<()> {
        self.set(id, "seen", now())
    }

    pub fn guests_last_seen_before(&self, moment: WallTime) -> Result<Vec<AccountId>> {
        self.values("SELECT id FROM accounts WHERE guest AND seen < ?", [moment])
    }

    /// Deletes a guest, unless they have come back or signed up since they were listed.
    pub fn clear_guest(&self, id: AccountId, seen_before: WallTime) -> Result<()> {
        let sql = "SELECT EXISTS (SELECT 1 FROM accounts WHERE id = ? AND guest AND seen < ?)";
        if self.value(sql, (id, seen_before))? {
            self.delete_account(id)?;
        }
        Ok(())
    }
}
