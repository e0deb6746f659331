//! Finding damage in a database's file.

use std::collections::HashSet;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::tz::TimeZone;
use rusqlite::OpenFlags;

use super::db::DAMAGED;
use super::{Db, Folder};

/// Start-up reads every page of a database up to this many bytes, which takes about a second.
pub const CHECKED_AT_START: u64 = 32 << 20;

/// Where SQLite keeps the changes that it has not yet moved into `database`.
pub fn wal_of(database: &Path) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push("-wal");
    path.into()
}

pub fn length(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// Checks a data folder's database. The pages of one larger than `read_whole_up_to` are not read.
pub fn check_database(folder: &Path, read_whole_up_to: u64) -> anyhow::Result<()> {
    let database = folder.join(Folder::DATABASE);
    // The keys are made after the database, so beside them it is never new.
    let was_used = Folder::HOST_KEYS
        .iter()
        .any(|name| folder.join(name).exists());
    let check = || {
        if length(&database) == 0 {
            // SQLite would take it for a new one, and throw its log away.
            let emptied = (was_used && database.exists()) || length(&wal_of(&database)) > 0;
            ensure!(!emptied, "{DAMAGED}: the file is empty or missing");
            return Ok(());
        }
        check_length(&database)?;
        let db = Db::connect(&database, OpenFlags::SQLITE_OPEN_READ_WRITE, TimeZone::UTC)?;
        ensure!(
            db.version()? > 0 || !was_used,
            "{DAMAGED}: it has none of an arcade's tables"
        );
        if length(&database) <= read_whole_up_to {
            db.check_pages()?;
        }
        Ok(())
    };
    check().map_err(|error| with_remedy(error, &database))
}

/// Says which database cannot be used and, if that is for damage, what to do.
pub fn with_remedy(error: anyhow::Error, database: &Path) -> anyhow::Error {
    let cause = format!("{error:#}");
    let remedy = if cause.contains(DAMAGED) {
        ". Restore a backup with `arcade admin restore FILE`, or move the arcade.db files away to \
         start an empty arcade"
    } else {
        ""
    };
    anyhow::anyhow!(
        "cannot use the database {}: {cause}{remedy}",
        database.display()
    )
}

/// Fails if the file has lost its end, which SQLite would read as zeros. This process must have no
/// connection to it, since closing any descriptor of a file drops SQLite's locks on it.
pub fn check_length(database: &Path) -> anyhow::Result<()> {
    // The offsets are those of sqlite.org/fileformat.html.
    let mut header = [0; 32];
    let is_sqlite = File::open(database)?.read_exact_at(&mut header, 0).is_ok()
        && header.starts_with(b"SQLite format 3\0");
    let page_size = match u16::from_be_bytes([header[16], header[17]]) {
        1 => 1 << 16,
        size => u64::from(size),
    };
    ensure!(
        is_sqlite && page_size >= 512,
        "{DAMAGED}: it is not an SQLite database"
    );
    let pages = u64::from(u32::from_be_bytes(header[28..].try_into()?));
    let length = length(database);
    let mut missing = length / page_size + 1..=pages;
    if missing.is_empty() {
        return Ok(());
    }
    // A checkpoint that was interrupted leaves the file short, with the rest in the log.
    let logged = logged_pages(&wal_of(database), page_size);
    ensure!(
        missing.all(|page| logged.contains(&page)),
        "{DAMAGED}: the file is cut short, to {length} of {} bytes",
        pages * page_size
    );
    Ok(())
}

fn logged_pages(wal: &Path, page_size: u64) -> HashSet<u64> {
    let Ok(file) = File::open(wal) else {
        return HashSet::new();
    };
    let page_in_frame = |frame: u64| {
        let mut number = [0; 4];
        file.read_exact_at(&mut number, 32 + frame * (24 + page_size))
            .ok()?;
        Some(u32::from_be_bytes(number).into())
    };
    (0..).map_while(page_in_frame).collect()
}

impl Db {
    pub(super) fn check_pages(&self) -> anyhow::Result<()> {
        let verdict: String = self
            .value("PRAGMA integrity_check(1)", [])
            .context(DAMAGED)?;
        ensure!(verdict == "ok", "{DAMAGED}: {}", verdict.replace('\n', " "));
        Ok(())
    }
}
