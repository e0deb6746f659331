//! `arcade admin backup` and `restore`. They work on the data folder's files, without the server.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::files::{folder_of, input};
use super::voice::Voice;
use crate::ssh::HostKeys;
use crate::store::{Backup, Folder};
use crate::text::{Code, t};

pub fn write(data: &Path, file: &str, voice: Voice) -> anyhow::Result<u8> {
    if file == "-" {
        let backup = Backup::of_folder(data, None).context("no backup was made")?;
        io::copy(&mut backup.open()?, &mut io::stdout().lock())?;
        return Ok(0);
    }
    Backup::of_folder(data, Some(folder_of(file)))
        .and_then(|backup| Ok(backup.move_to(file.as_ref())?))
        .with_context(|| format!("cannot write {file}"))?;
    Ok(voice.say(t::FILE_WRITTEN.with("file", file)))
}

/// Reads a backup into a scratch folder in `place`. A `replaced-…` folder stands for its database
/// and any host keys in it.
fn read(place: &Path, file: &str) -> anyhow::Result<Backup> {
    let mut path = PathBuf::from(file);
    let key_files = Folder::HOST_KEYS.map(|name| (name, path.join(name)));
    if path.join(Folder::DATABASE).exists() {
        path.push(Folder::DATABASE);
    }
    let origin = path.canonicalize().ok();
    let mut backup = Backup::read(place, input(&path)?, origin.as_deref())?;
    for (name, key_file) in key_files {
        if key_file.exists() {
            let contents = std::fs::read(key_file)?;
            backup.host_keys.push((name.into(), contents));
        }
    }
    for (name, contents) in &backup.host_keys {
        HostKeys::parse(contents).with_context(|| format!("its {name} is damaged"))?;
    }
    Ok(backup)
}

pub fn verify(file: &str, voice: Voice) -> anyhow::Result<u8> {
    let backup = read(&std::env::temp_dir(), file)
        .with_context(|| format!("{file} could not be restored"))?;
    let contents = backup.contents()?;
    let words = t::BACKUP_IS_WHOLE
        .with("accounts", contents.accounts)
        .with("matches", contents.matches)
        .with("keys", backup.host_keys.len());
    Ok(voice.say(words))
}

pub fn restore(data: &Path, file: &str, voice: Voice) -> anyhow::Result<u8> {
    let Some(folder) = Folder::try_lock(data)? else {
        return Ok(voice.refuse(&Code::Refused.because(t::RESTORE_WHILE_RUNNING)));
    };
    let kept = read(data, file)
        .with_context(|| format!("cannot restore {file}, and nothing was changed"))?
        .restore(&folder)?;
    folder.return_to_owner()?;
    Ok(voice.say(match kept {
        Some(kept) => t::RESTORED.with("folder", kept.display().to_string()),
        None => t::DONE.into(),
    }))
}
