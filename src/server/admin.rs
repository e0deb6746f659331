//! `arcade admin`: runs a command in the live server, or if there is none, in one opened for it.
//!
//! Files are opened here, with the rights of whoever typed the command, and pass through the
//! socket.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use serde_json::json;

use super::print_line;
use super::socket;
use crate::commands::{AdminCommand, Command, Request, admin_help};
use crate::model::{Config, Lang};
use crate::service::Arcade;
use crate::ssh::HostKeys;
use crate::store::{Backup, Folder, Store};
use crate::text::{Code, Msg, Refusal, t};

/// Says things as the server would have.
#[derive(Clone, Copy)]
struct Voice {
    lang: Lang,
    json: bool,
}

impl Voice {
    fn say(self, words: impl Into<Msg>) -> u8 {
        let text = words.into().text(self.lang);
        match self.json {
            true => print_line(&json!({"type": "done", "message": text}).to_string()),
            false => print_line(&text),
        }
        0
    }

    fn refuse(self, refusal: &Refusal) -> u8 {
        let text = refusal.why.text(self.lang);
        if self.json {
            print_line(
                &json!({"type": "error", "code": refusal.code, "message": text}).to_string(),
            );
        } else {
            eprintln!("{text}");
        }
        refusal.exit_status()
    }
}

pub fn run(config: Config, words: Vec<String>) -> anyhow::Result<u8> {
    let asks_help = words.first().is_some_and(|word| word == "help");
    let words: Vec<_> = ["admin".to_owned()].into_iter().chain(words).collect();
    let Request { format, command } = Request::of_words(words.clone());
    let voice = Voice {
        lang: format.lang.unwrap_or(config.language),
        json: format.json,
    };
    let mut command = match command {
        Ok(Command::Admin { command }) => command,
        Err(refusal) if !asks_help => return Ok(voice.refuse(&refusal)),
        _ => {
            print!(
                "arcade admin [--data DIR] [--config FILE] COMMAND [--json]\n\n{}",
                admin_help(voice.lang)
            );
            return Ok(0);
        }
    };
    let file = command
        .file()
        .map(|file| file.clone())
        .unwrap_or_else(|| "-".into());
    match command {
        AdminCommand::Restore { .. } => restore(&config.data, &file, voice),
        AdminCommand::Status if socket::connect(&config.data).is_err() => {
            Ok(voice.refuse(&Code::Unavailable.because(t::NOT_RUNNING)))
        }
        _ if command.is_import() => {
            // One byte over the limit is enough to be refused.
            let mut contents = Vec::new();
            input(&file)?
                .take(config.limits.import_bytes.count() as u64 + 1)
                .read_to_end(&mut contents)?;
            exchange(config, &words, contents, &mut io::stdout())
        }
        _ if file == "-" => exchange(config, &words, Vec::new(), &mut io::stdout()),
        _ => {
            // Written beside its place and moved there whole, so a failure spoils no earlier file.
            let inside = |folder: &Path| {
                Path::new(&file).canonicalize().is_ok_and(|file| {
                    folder
                        .join(Folder::DATABASE)
                        .canonicalize()
                        .is_ok_and(|live| live == file)
                })
            };
            ensure!(
                !inside(&config.data),
                "{file} is the live database; name another file"
            );
            let draft = format!("{file}.part");
            let mut output = OpenOptions::new()
                .write(true)
                .create(true)
                .truncate(true)
                .mode(0o600)
                .open(&draft)
                .with_context(|| format!("cannot write {file}"))?;
            let status = exchange(config, &words, Vec::new(), &mut output);
            if !matches!(status, Ok(0)) {
                fs::remove_file(draft)?;
                return status;
            }
            output
                .sync_all()
                .and_then(|()| fs::rename(draft, &file))
                .with_context(|| format!("cannot write {file}"))?;
            Ok(voice.say(t::FILE_WRITTEN.with("file", &file)))
        }
    }
}

fn input(file: &str) -> anyhow::Result<Box<dyn Read + Send>> {
    if file == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let opened = File::open(file).with_context(|| format!("cannot read {file}"))?;
    ensure!(
        !opened.metadata()?.is_dir(),
        "{file} is a folder; name a file"
    );
    Ok(Box::new(opened))
}

fn exchange(
    config: Config,
    words: &[String],
    input: Vec<u8>,
    output: &mut dyn Write,
) -> anyhow::Result<u8> {
    ensure!(
        config
            .data
            .join(Folder::DATABASE)
            .try_exists()
            .unwrap_or(true),
        "there is no arcade in {}; name its folder with --data, or start it once",
        config.data.display()
    );
    // A server that is starting or stopping, or another command, has the lock and no socket.
    for _ in 0..100 {
        if let Ok(stream) = socket::connect(&config.data) {
            return talk(stream, words, input, output);
        }
        if let Some(folder) = Folder::try_lock(&config.data)? {
            return talk_offline(config, folder, words, input, output);
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    bail!(
        "another process has {} and does not answer; try again, as the user that runs the arcade",
        config.data.display()
    )
}

fn talk_offline(
    config: Config,
    folder: Folder,
    words: &[String],
    input: Vec<u8>,
    output: &mut dyn Write,
) -> anyhow::Result<u8> {
    let (runtime, store) = (
        super::runtime()?,
        Store::open(folder, config.time_zone.clone())?,
    );
    let address = super::serve::public_address(
        &config,
        config.listen[0],
        &HostKeys::existing(&config.data)?,
    );
    let (ours, theirs) = UnixStream::pair()?;
    theirs.set_nonblocking(true)?;
    let arcade = runtime.block_on(async {
        let arcade = Arcade::open(Arc::new(config), store.clone(), address).await?;
        tokio::spawn(socket::answer(theirs.try_into()?, arcade.clone()));
        anyhow::Ok(arcade)
    })?;
    let status = talk(ours, words, input, output);
    runtime.block_on(arcade.lobby.close())?;
    store.folder.return_to_owner()?;
    status
}

fn talk(
    mut stream: UnixStream,
    words: &[String],
    input: Vec<u8>,
    output: &mut dyn Write,
) -> anyhow::Result<u8> {
    writeln!(stream, "{}", json!(words))?;
    let mut sending = stream.try_clone()?;

    std::thread::spawn(move || {
        sending
            .write_all(&input)
            .and_then(|()| sending.shutdown(Shutdown::Write))
    });
    loop {
        let mut head = [0; 5];
        stream
            .read_exact(&mut head)
            .context("the command was cut off")?;
        let [kind, length @ ..] = head;
        let mut body = vec![0; u32::from_be_bytes(length) as usize];
        stream.read_exact(&mut body)?;
        match kind {
            socket::OUT => output.write_all(&body)?,
            socket::ERROR => io::stderr().write_all(&body)?,
            _ => {
                return Ok(output
                    .flush()
                    .map(|()| body.first().copied().unwrap_or(1))?);
            }
        }
    }
}

fn restore(data: &Path, file: &str, voice: Voice) -> anyhow::Result<u8> {
    let source = input(file)?;
    let Some(folder) = Folder::try_lock(data)? else {
        return Ok(voice.refuse(&Code::Refused.because(t::RESTORE_WHILE_RUNNING)));
    };
    let check = || {
        let backup = Backup::check(&folder, source)?;
        for (name, contents) in &backup.host_keys {
            HostKeys::parse(contents).with_context(|| format!("its {name} is damaged"))?;
        }
        anyhow::Ok(backup)
    };
    let kept = check()
        .with_context(|| format!("cannot restore {file}, and nothing was changed"))?
        .restore(&folder)?;
    folder.return_to_owner()?;
    Ok(voice.say(kept.map_or(t::DONE.into(), |kept| {
        t::RESTORED.with("folder", kept.display().to_string())
    })))
}
