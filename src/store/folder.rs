//! The data folder, and the lock that gives it to one process.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};

/// How each kind of copy is named, and how long it stays. A scratch copy is left only by a crash.
const COPIES: [(&str, Duration); 3] = [
    ("before-upgrade-", Duration::from_hours(14 * 24)),
    ("replaced-", Duration::from_hours(14 * 24)),
    ("scratch-", Duration::from_hours(1)),
];
/// The most copies of one kind.
const COPIES_KEPT: usize = 5;

/// Holding one is the right to write in the folder.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub const DATABASE: &str = "arcade.db";
    pub const HOST_KEYS: [&str; 2] = ["ssh_host_ed25519_key", "ssh_host_ecdsa_key"];

    /// Creates the folder if need be and locks it. `None` if another process has it.
    pub fn try_lock(path: &Path) -> anyhow::Result<Option<Self>> {
        let lock = DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(path)
            .and_then(|()| private().create(true).open(path.join("lock")))
            .with_context(|| {
                format!(
                    "cannot write in the data folder {}; give this user the right to, or \
                 name another with --data",
                    path.display()
                )
            })?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self {
                path: path.to_owned(),
                _lock: lock,
            })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the data folder"),
        }
    }

    pub fn lock(path: &Path) -> anyhow::Result<Self> {
        match Self::try_lock(path)? {
            Some(folder) => Ok(folder),
            None => bail!(
                "another arcade is running on {}; stop it first, or name another folder \
                 with --data",
                path.display()
            ),
        }
    }

    /// Gives the folder's files to its owner, so that `sudo arcade admin` locks no service out.
    pub fn return_to_owner(&self) -> io::Result<()> {
        let folder = self.path.metadata()?;
        if rustix::process::geteuid().is_root() && folder.uid() != 0 {
            for entry in self.path.read_dir()? {
                std::os::unix::fs::lchown(entry?.path(), Some(folder.uid()), Some(folder.gid()))?;
            }
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes old copies of the database, since they outlive the accounts that are deleted.
    pub fn rotate_copies(&self) {
        for (prefix, lifetime) in COPIES {
            if let Err(error) = self.rotate(prefix, lifetime) {
                tracing::warn!("cannot delete an old {prefix}… of the data folder: {error}");
            }
        }
    }

    fn rotate(&self, prefix: &str, lifetime: Duration) -> io::Result<()> {
        let mut copies = Vec::new();
        for entry in self.path.read_dir()? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with(prefix) {
                let age = entry.metadata()?.modified()?.elapsed().unwrap_or_default();
                copies.push((age, entry.path()));
            }
        }
        copies.sort();
        for (newer, (age, path)) in copies.into_iter().enumerate() {
            if newer < COPIES_KEPT && age < lifetime {
                continue;
            }
            if path.is_dir() {
                fs::remove_dir_all(path)?;
            } else {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Writes a file that only its owner can read. A crash leaves it whole or absent.
    pub fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let draft = self.file(&format!("{name}.new"));
        let mut file = private().create(true).truncate(true).open(&draft)?;
        file.write_all(contents)?;
        file.sync_all()?;
        fs::rename(draft, self.file(name))?;
        File::open(&self.path)?.sync_all()
    }
}

pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).mode(0o600);
    options
}
