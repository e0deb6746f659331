//! Backups: one SQLite file that holds the database and, in an extra table, the host keys.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use jiff::tz::TimeZone;
use rusqlite::OpenFlags;

use super::folder::private;
use super::{Db, Folder, Result, Store, StoreError};
use crate::model::secret_code;

/// A backup in a scratch file of the data folder, which goes when this is dropped.
pub struct Backup {
    path: PathBuf,
    /// Each host key's file name and contents.
    pub host_keys: Vec<(String, Vec<u8>)>,
}

impl Drop for Backup {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Store {
    /// Copies the database as it is at one moment, while play goes on.
    pub async fn backup(&self) -> Result<Backup> {
        let folder = self.folder.clone();
        let make = move |db: &Db| {
            let backup = Backup::scratch(&folder);
            db.copy_to(&backup.path)?;
            let copy = backup.connect()?;
            copy.run(
                "CREATE TABLE host_keys (name TEXT PRIMARY KEY, contents BLOB NOT NULL)",
                [],
            )?;
            for name in Folder::HOST_KEYS
                .into_iter()
                .filter(|name| folder.file(name).exists())
            {
                copy.run(
                    "INSERT INTO host_keys VALUES (?, ?)",
                    (name, fs::read(folder.file(name))?),
                )?;
            }
            anyhow::Ok(backup)
        };
        self.read_long(move |db| make(db).map_err(|error| StoreError(format!("{error:#}"))))
            .await
    }
}

impl Backup {
    fn scratch(folder: &Folder) -> Self {
        Self {
            path: folder.file(&format!("scratch-{}.db", secret_code())),
            host_keys: Vec::new(),
        }
    }

    fn connect(&self) -> Result<Db> {
        Db::connect(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE, TimeZone::UTC)
    }

    pub fn open(&self) -> io::Result<File> {
        File::open(&self.path)
    }

    /// Reads a backup in and checks it, changing nothing else in the folder.
    pub fn check(folder: &Folder, mut source: impl Read) -> anyhow::Result<Self> {
        let mut backup = Self::scratch(folder);
        io::copy(
            &mut source,
            &mut private().create_new(true).open(&backup.path)?,
        )?;
        let db = backup.connect()?;
        let verdict: String = db
            .value("PRAGMA integrity_check", [])
            .context("it is not a whole backup")?;
        ensure!(verdict == "ok", "it is damaged: {verdict}");
        ensure!(
            db.version()? > 0 && db.first_unused_id().is_ok(),
            "it is not a backup of an arcade"
        );
        // The copy made before an upgrade has no keys.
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

    /// Puts the backup in place. Returns the folder that keeps what it replaced, if anything.
    pub fn restore(self, folder: &Folder) -> anyhow::Result<Option<PathBuf>> {
        let database = folder.file(Folder::DATABASE);
        if let Some(unused) = first_unused_id(&database) {
            let db = self.connect()?;
            db.reserve_ids_below(unused.max(db.first_unused_id()?))?;
        }
        let kept = folder.file(&format!(
            "replaced-{}",
            jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f")
        ));
        let database_files =
            ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", Folder::DATABASE));
        for name in database_files
            .iter()
            .chain(self.host_keys.iter().map(|(name, _)| name))
        {
            if folder.file(name).exists() {
                fs::create_dir_all(&kept)?;
                fs::rename(folder.file(name), kept.join(name))?;
            }
        }
        self.open()?.sync_all()?;
        fs::rename(&self.path, database)?;
        for (name, contents) in &self.host_keys {
            folder.write(name, contents)?;
        }
        Ok(kept.exists().then_some(kept))
    }
}

/// Match ids are never used twice, so a restore carries over how far they had got.
fn first_unused_id(database: &Path) -> Option<i64> {
    Db::connect(database, OpenFlags::SQLITE_OPEN_READ_ONLY, TimeZone::UTC)
        .ok()?
        .first_unused_id()
        .ok()
}

impl Folder {
    /// Checks the database in a folder, if there is one, without changing it.
    pub fn check_database(path: &Path) -> anyhow::Result<()> {
        let database = path.join(Self::DATABASE);
        let check = || {
            let db = Db::connect(&database, OpenFlags::SQLITE_OPEN_READ_WRITE, TimeZone::UTC)?;
            db.version()?;
            let verdict: String = db.value("PRAGMA quick_check", [])?;
            ensure!(
                verdict == "ok",
                "it is damaged; restore a backup with `arcade admin restore`: {verdict}"
            );
            Ok(())
        };
        if database.exists() { check() } else { Ok(()) }
            .with_context(|| format!("cannot use the database {}", database.display()))
    }
}
