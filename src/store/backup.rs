//! Backups: one SQLite file that holds the database and, in an extra table, the host keys.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::tz::TimeZone;
use rusqlite::OpenFlags;
use tempfile::TempDir;

use super::folder::private;
use super::integrity::{check_length, length, wal_of, with_remedy};
use super::{Db, Folder, Result, Store, StoreError};

/// A backup that has been verified, in a scratch folder that goes when this is dropped.
pub struct Backup {
    scratch: TempDir,
    /// Each host key's file name and contents, in a backup that was read in.
    pub host_keys: Vec<(String, Vec<u8>)>,
}

pub struct BackupContents {
    pub accounts: u32,
    pub matches: u32,
}

impl Store {
    /// Copies the database as it is at one moment, while play goes on.
    pub async fn backup(&self) -> Result<Backup> {
        let folder = self.folder.clone();
        self.read_long(move |db| {
            Backup::of(db, folder.path(), None).map_err(|error| StoreError(format!("{error:#}")))
        })
        .await
    }
}

impl Backup {
    /// Backs a data folder up from outside the server, which may be running. With a `destination`
    /// folder it needs no room on the data's own disk.
    pub fn of_folder(data: &Path, destination: Option<&Path>) -> anyhow::Result<Self> {
        let database = data.join(Folder::DATABASE);
        check_length(&database).map_err(|error| with_remedy(error, &database))?;
        let stopped = Folder::try_lock(data)?;
        let db = connect(&database)?;
        if let Some(folder) = &stopped {
            folder.return_to_owner()?;
            // Then SQLite makes no shared-memory file, for which a full disk has no room.
            db.connection
                .pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        }
        let backup = Self::of(&db, data, destination)?;
        if let Err(error) = db.log_backup() {
            tracing::warn!("the admin log cannot record this backup: {error}");
        }
        Ok(backup)
    }

    fn of(db: &Db, data: &Path, destination: Option<&Path>) -> anyhow::Result<Self> {
        let make_in = |parent: &Path| {
            let backup = Self::scratch_in(parent)?;
            db.copy_to(&backup.path())?;
            let copy = connect(&backup.path())?;
            let sql = "CREATE TABLE host_keys (name TEXT PRIMARY KEY, contents BLOB NOT NULL)";
            copy.run(sql, [])?;
            for name in Folder::HOST_KEYS {
                let key = data.join(name);
                if key.exists() {
                    let sql = "INSERT INTO host_keys VALUES (?, ?)";
                    copy.run(sql, (name, fs::read(key)?))?;
                }
            }
            copy.check_pages()?;
            anyhow::Ok(backup)
        };
        let made = match destination {
            Some(parent) => make_in(parent),
            None => make_in(data).or_else(|_| make_in(&std::env::temp_dir())),
        };
        made.map_err(|error| match db.check_pages() {
            Ok(()) => error,
            Err(damage) => with_remedy(damage, &data.join(Folder::DATABASE)),
        })
    }

    fn scratch_in(parent: &Path) -> io::Result<Self> {
        let scratch = tempfile::Builder::new()
            .prefix("scratch-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(parent)?;
        Ok(Self {
            scratch,
            host_keys: Vec::new(),
        })
    }

    fn path(&self) -> PathBuf {
        self.scratch.path().join(Folder::DATABASE)
    }

    pub fn open(&self) -> io::Result<File> {
        File::open(self.path())
    }

    /// Its bytes, a few at a time.
    pub fn pieces(&self) -> Result<impl Iterator<Item = Result<Vec<u8>>>> {
        let failed = |error: io::Error| StoreError(error.to_string());
        let file = self.open().map_err(failed)?;
        Ok(std::iter::from_fn(move || {
            let mut piece = Vec::new();
            match (&file).take(1 << 16).read_to_end(&mut piece) {
                Ok(0) => None,
                Ok(_) => Some(Ok(piece)),
                Err(error) => Some(Err(failed(error))),
            }
        }))
    }

    /// Moves it whole, so that a failure spoils no earlier file of that name.
    pub fn move_to(&self, file: &Path) -> io::Result<()> {
        self.open()?.sync_all()?;
        fs::rename(self.path(), file)
    }

    /// Copies a backup into a scratch folder in `parent`, and verifies it. `origin` is the file that
    /// `source` reads, if it is one: a write-ahead log beside it is part of it.
    pub fn read(
        parent: &Path,
        mut source: impl Read,
        origin: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let mut backup = Self::scratch_in(parent)?;
        let path = backup.path();
        io::copy(&mut source, &mut private().create_new(true).open(&path)?)?;
        if let Some(wal) = origin.map(wal_of).filter(|wal| length(wal) > 0) {
            let mut copy = private().create_new(true).open(wal_of(&path))?;
            io::copy(&mut File::open(wal)?, &mut copy)?;
        }
        check_length(&path).context("it is not a whole backup")?;
        let db = connect(&path)?;
        db.check_pages()?;
        ensure!(
            db.version()? > 0 && db.first_unused_id().is_ok(),
            "it is not a backup of an arcade"
        );
        // This takes the log in, so that from here on the one file holds everything.
        db.connection
            .pragma_update(None, "journal_mode", "DELETE")?;
        // A plain copy of the database has no keys.
        let keys = db.all("SELECT name, contents FROM host_keys", [], |row| {
            row.try_into()
        });
        backup.host_keys = keys.unwrap_or_default();
        backup
            .host_keys
            .retain(|(name, _)| Folder::HOST_KEYS.contains(&name.as_str()));
        db.run("DROP TABLE IF EXISTS host_keys", [])?;
        Ok(backup)
    }

    pub fn contents(&self) -> Result<BackupContents> {
        let db = connect(&self.path())?;
        Ok(BackupContents {
            accounts: db.value("SELECT count(*) FROM accounts", [])?,
            matches: db.value("SELECT count(*) FROM matches", [])?,
        })
    }

    /// Puts the backup in place. Returns the folder that keeps what it replaced, if anything.
    pub fn restore(self, folder: &Folder) -> anyhow::Result<Option<PathBuf>> {
        let database = folder.file(Folder::DATABASE);
        if let Some(unused) = first_unused_id(&database) {
            let db = connect(&self.path())?;
            db.reserve_ids_below(unused.max(db.first_unused_id()?))?;
        }
        let moment = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f");
        let kept = folder.file(&format!("replaced-{moment}"));
        let database_files =
            ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", Folder::DATABASE));
        let key_files = self.host_keys.iter().map(|(name, _)| name);
        for name in database_files.iter().chain(key_files) {
            if folder.file(name).exists() {
                fs::create_dir_all(&kept)?;
                fs::rename(folder.file(name), kept.join(name))?;
            }
        }
        self.move_to(&database)?;
        for (name, contents) in &self.host_keys {
            folder.write(name, contents)?;
        }
        folder.rotate_copies();
        Ok(kept.exists().then_some(kept))
    }
}

fn connect(database: &Path) -> Result<Db> {
    Db::connect(database, OpenFlags::SQLITE_OPEN_READ_WRITE, TimeZone::UTC)
}

/// Match ids are never used twice, so a restore carries over how far they had got.
fn first_unused_id(database: &Path) -> Option<i64> {
    // A file that is cut short is left as it is found.
    check_length(database).ok()?;
    connect(database).ok()?.first_unused_id().ok()
}
