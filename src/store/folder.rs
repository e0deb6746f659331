//! The data folder, and the lock that gives it to one process.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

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

    pub fn file(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Writes a file that only its owner can read. A crash leaves it whole or absent.
    pub fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let draft = self.file(&format!("{name}.new"));
        let mut file = private().create(true).truncate(true).open(&draft)?;
        file.write_all(contents)?;
        file.sync_all()?;
        std::fs::rename(draft, self.file(name))?;
        File::open(&self.path)?.sync_all()
    }
}

pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).mode(0o600);
    options
}
