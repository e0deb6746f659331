//! The tokens by which browsers come back to an account.

use std::time::Duration;

use super::accounts::read_account;
use super::{Db, Result};
use crate::model::{Account, AccountId, DAY, WallTime, now};

pub type TokenHash = [u8; 32];

/// Each is counted from the token's last use.
const LASTS_IN_A_TAB: Duration = Duration::from_hours(12);
const LASTS_REMEMBERED: Duration = DAY.saturating_mul(30);

/// A page that closes cannot tell whether it is being loaded again, so that much time is left.
const LASTS_AFTER_CLOSING: Duration = Duration::from_mins(1);

const MOST_PER_ACCOUNT: u32 = 20;

impl Db {
    pub fn add_token(&self, hash: TokenHash, id: AccountId) -> Result<()> {
        let make_room = "DELETE FROM tokens WHERE hash IN (
            SELECT hash FROM tokens WHERE account = ? ORDER BY expires DESC LIMIT -1 OFFSET ?)";
        self.run(make_room, (id, MOST_PER_ACCOUNT - 1))?;
        self.run(
            "INSERT INTO tokens VALUES (?, ?, 0, ?)",
            (hash, id, now() + LASTS_IN_A_TAB),
        )
    }

    pub fn account_with_token(&self, hash: TokenHash) -> Result<Option<Account>> {
        let sql = "SELECT * FROM accounts_with_classes
            WHERE id = (SELECT account FROM tokens WHERE hash = ? AND expires > ?)";
        self.first(sql, (hash, now()), read_account)
    }

    pub fn renew_token(&self, hash: TokenHash) -> Result<()> {
        let sql =
            "UPDATE tokens SET expires = iif(remembered, ?, ?) WHERE hash = ? AND expires > ?";
        self.run(
            sql,
            (
                now() + LASTS_REMEMBERED,
                now() + LASTS_IN_A_TAB,
                hash,
                now(),
            ),
        )
    }

    pub fn remember_token(&self, hash: TokenHash) -> Result<()> {
        self.run("UPDATE tokens SET remembered = 1 WHERE hash = ?", [hash])?;
        self.renew_token(hash)
    }

    pub fn note_tab_closed(&self, hash: TokenHash) -> Result<()> {
        let sql = "UPDATE tokens SET expires = min(expires, ?) WHERE hash = ? AND NOT remembered
            AND NOT (SELECT guest FROM accounts WHERE id = account)";
        self.run(sql, (now() + LASTS_AFTER_CLOSING, hash))
    }

    pub fn remove_token(&self, hash: TokenHash) -> Result<()> {
        self.run("DELETE FROM tokens WHERE hash = ?", [hash])
    }

    pub fn remove_token_unless_remembered(&self, hash: TokenHash) -> Result<()> {
        self.run(
            "DELETE FROM tokens WHERE hash = ? AND NOT remembered",
            [hash],
        )
    }

    pub(super) fn remove_tokens(&self, id: AccountId) -> Result<()> {
        self.run("DELETE FROM tokens WHERE account = ?", [id])
    }

    /// When each of an account's tokens expires.
    pub(super) fn token_expiries(&self, id: AccountId) -> Result<Vec<WallTime>> {
        self.values(
            "SELECT expires FROM tokens WHERE account = ? ORDER BY expires",
            [id],
        )
    }

    pub fn clear_tokens(&self) -> Result<()> {
        self.run("DELETE FROM tokens WHERE expires <= ?", [now()])
    }
}
