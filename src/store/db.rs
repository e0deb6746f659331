//! One connection to the database. The other files of this folder add its queries.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, ensure};
use hashlink::LruCache;
use jiff::tz::TimeZone;
use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Row, ToSql};
use rusqlite_migration::{M, Migrations};

use super::folder::private;
use super::{Folder, Result};
use crate::games::decks::{Deck, DeckId};
use crate::model::{Calendar, now};
use crate::text::{Code, Refusal, t};

/// Never edit one that was released; add another.
pub(super) const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1.sql")),
    M::up(include_str!("migrations/2.sql")),
    M::up(include_str!("migrations/3.sql")),
    M::up(include_str!("migrations/4.sql")),
    M::up(include_str!("migrations/5.sql")),
    M::up(include_str!("migrations/6.sql")),
    M::up(include_str!("migrations/7.sql")),
    M::up(include_str!("migrations/8.sql")),
    M::up(include_str!("migrations/9.sql")),
];

/// Before this schema, deleted rows could linger in the file's free pages.
const FIRST_SCHEMA_THAT_ERASES: usize = 4;

pub(super) const DAMAGED: &str = "it is damaged";

const CACHED_DECKS: usize = 32;
const LOCK_PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self(error.to_string())
    }
}

/// The cause goes to the host's log; the visitor only learns to try again.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!("the database failed: {error}");
        Code::Unavailable.because(t::STORE_FAILED)
    }
}

pub struct Db {
    pub(super) connection: Connection,
    pub(super) zone: TimeZone,
    /// Those read last. A deck never changes, so none is ever out of date.
    pub(super) decks: RefCell<LruCache<DeckId, Deck>>,
}

impl Db {
    /// Opens the folder's database for writing, creating or upgrading it.
    pub(super) fn open(folder: &Folder, zone: TimeZone, migrations: &[M]) -> anyhow::Result<Self> {
        let path = folder.file(Folder::DATABASE);
        let open = || {
            private().create(true).open(&path)?;
            let mut db = Self::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE, zone)?;
            let version = db.version()?;
            if (1..migrations.len()).contains(&version) {
                db.copy_to(&folder.file(&format!("before-upgrade-{}.db", now().0)))?;
            }
            // With foreign keys on, a migration that rebuilds a table would empty its children.
            db.connection.execute_batch(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = OFF;
                 PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
                 PRAGMA journal_size_limit = 67108864;",
            )?;
            if (1..FIRST_SCHEMA_THAT_ERASES).contains(&version) {
                db.run("VACUUM", [])?;
            }
            let checked = migrations.iter().cloned().map(M::foreign_key_check);
            Migrations::from_iter(checked).to_latest(&mut db.connection)?;
            db.connection.pragma_update(None, "foreign_keys", true)?;
            anyhow::Ok(db)
        };
        open().with_context(|| format!("cannot use the database {}", path.display()))
    }

    pub(super) fn connect(path: &Path, flags: OpenFlags, zone: TimeZone) -> Result<Self> {
        let connection =
            Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(LOCK_PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(128);
        // Otherwise SQLite plans a query afresh whenever a parameter might change its plan.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        Ok(Self {
            connection,
            zone,
            decks: RefCell::new(LruCache::new(CACHED_DECKS)),
        })
    }

    /// The number of migrations applied, if this release knows them all.
    pub(super) fn version(&self) -> anyhow::Result<usize> {
        let version: u32 = self.value("PRAGMA user_version", []).context(DAMAGED)?;
        ensure!(
            version as usize <= MIGRATIONS.len(),
            "it was written by a newer release; install that release, or restore an older backup"
        );
        Ok(version as usize)
    }

    /// Writes a consistent copy, readable by its owner only, to a file that must not exist.
    pub(super) fn copy_to(&self, path: &Path) -> anyhow::Result<()> {
        let file = private().create_new(true).open(path)?;
        let path = path.to_str().context("the path is not UTF-8")?;
        self.run("VACUUM INTO ?", [path])?;
        Ok(file.sync_all()?)
    }

    /// Moves everything in the write-ahead log into the database's own file, and empties the log.
    /// Returns `false` if a reader was in the way.
    pub(super) fn checkpoint(&self) -> Result<bool> {
        self.connection.busy_timeout(Duration::from_millis(50))?;
        let blocked = self.value::<bool>("PRAGMA wal_checkpoint(TRUNCATE)", []);
        self.connection.busy_timeout(LOCK_PATIENCE)?;
        Ok(!blocked?)
    }

    pub(super) fn calendar(&self) -> Calendar {
        Calendar::now(&self.zone)
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        self.changes_any(sql, params).map(drop)
    }

    /// Runs a statement, and returns whether it changed a row.
    pub(super) fn changes_any(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)? > 0)
    }

    pub(super) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, |row| row.get(0))?)
    }

    pub(super) fn values<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.all(sql, params, |row| row.get(0))
    }

    pub(super) fn first_value<T: FromSql>(
        &self,
        sql: &str,
        params: impl Params,
    ) -> Result<Option<T>> {
        self.first(sql, params, |row| row.get(0))
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        Ok(statement.query_row(params, read).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(params, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Runs a job so that an error or a panic in it undoes its changes and harms no other job.
    pub(super) fn atomically<T>(&self, job: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        self.run("SAVEPOINT job", [])?;
        let result = catch_unwind(AssertUnwindSafe(|| job(self)));
        let result = result.unwrap_or_else(|_| Err(StoreError("a query panicked".into())));
        if result.is_err() {
            let _ = self.run("ROLLBACK TO job", []);
        }
        let released = self.run("RELEASE job", []);
        result.and_then(|value| released.map(|()| value))
    }

    /// Some failures, such as a full disk, end the whole transaction.
    pub(super) fn check_in_transaction(&self) -> Result<()> {
        if self.connection.is_autocommit() {
            return Err(StoreError("the transaction was rolled back".into()));
        }
        Ok(())
    }

    pub(super) fn fact<T: FromSql>(&self, name: &str) -> Result<Option<T>> {
        self.first_value("SELECT value FROM facts WHERE name = ?", [name])
    }

    pub(super) fn set_fact(&self, name: &str, value: impl ToSql) -> Result<()> {
        self.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))
    }
}
