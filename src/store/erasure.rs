//! Deleting an account, and erasing what SQLite's files still hold of it.
//!
//! `secure_delete` overwrites a row where it stands. It misses the write-ahead log, and copies that
//! a row left behind when it moved within its page, so the tables that name people are written anew.

use std::time::Instant;

use super::{Db, Result, Store};
use crate::model::AccountId;

const TABLES_THAT_NAME_PEOPLE: [&str; 3] = ["accounts", "keys", "admin_log"];

/// A fact that stands from a deletion until its erasure, so that a crash in between forgets none.
/// It counts the deletions.
const ERASURE_DUE: &str = "erasure due";

/// The matches that are private, or in which no other account had a seat.
const OWN_MATCHES: &str = "SELECT match FROM seats own WHERE account = ?1 AND (
    (SELECT private FROM matches WHERE id = own.match)
    OR NOT EXISTS (SELECT 1 FROM seats WHERE match = own.match AND account <> ?1))";

impl Db {
    /// Deletes a few of the matches that go with an account. Returns whether there were any.
    pub fn delete_some_matches(&self, id: AccountId) -> Result<bool> {
        let sql =
            format!("DELETE FROM matches WHERE id IN ({OWN_MATCHES} AND finished > 0 LIMIT 250)");
        self.changes_any(&sql, [id])
    }

    /// Removes an account and the matches that were private or its alone. Rivals keep the others, nameless.
    pub fn delete_account(&self, id: AccountId) -> Result<()> {
        self.remove_from_log(id)?;
        let sql = format!("DELETE FROM matches WHERE id IN ({OWN_MATCHES})");
        self.run(&sql, [id])?;
        self.run("DELETE FROM accounts WHERE id = ?", [id])?;
        self.note_erasure_due()
    }

    pub(super) fn note_erasure_due(&self) -> Result<()> {
        let sql = "INSERT INTO facts VALUES (?, 1) ON CONFLICT DO UPDATE SET value = value + 1";
        self.run(sql, [ERASURE_DUE])
    }

    fn rewrite_tables_that_name_people(&self) -> Result<()> {
        self.connection.pragma_update(None, "foreign_keys", false)?;
        let rewritten = self.atomically(|db| {
            for table in TABLES_THAT_NAME_PEOPLE {
                db.connection.execute_batch(&format!(
                    "CREATE TEMP TABLE kept AS SELECT * FROM {table};
                     DELETE FROM {table};
                     INSERT INTO {table} SELECT * FROM kept;
                     DROP TABLE kept;"
                ))?;
            }
            Ok(())
        });
        if !self.connection.is_autocommit() {
            let _ = self.run("ROLLBACK", []);
        }
        self.connection.pragma_update(None, "foreign_keys", true)?;
        rewritten
    }
}

impl Store {
    /// Returns once no live file holds anything of the accounts deleted so far.
    pub async fn erase_deleted(&self) -> Result<()> {
        let mut not_before = self.next_erasure.lock().await;
        let Some(due) = self.read(|db| db.fact::<i64>(ERASURE_DUE)).await? else {
            return Ok(());
        };
        tokio::time::sleep_until((*not_before).into()).await;
        let began = Instant::now();
        self.write_alone(Db::rewrite_tables_that_name_people)
            .await?;
        // However often accounts are deleted, this takes a tenth of the writer's time at most.
        *not_before = Instant::now() + 9 * began.elapsed();
        self.checkpoint().await?;
        let sql = "DELETE FROM facts WHERE name = ? AND value = ?";
        self.write(move |db| db.run(sql, (ERASURE_DUE, due))).await
    }
}
