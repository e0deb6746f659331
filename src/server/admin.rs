//! `arcade admin`: runs a command in the live server, or if there is none, in one opened for it.
//!
//! Files are opened here, with the rights of whoever typed the command, and pass through the
//! socket.

use std::io::{self, IsTerminal, Read, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use tempfile::NamedTempFile;

use super::files::{folder_of, input};
use super::voice::Voice;
use super::{backup, socket};
use crate::commands::{AdminCommand, Command, Request, admin_help};
use crate::model::Config;
use crate::service::Arcade;
use crate::ssh::HostKeys;
use crate::store::{Folder, Store};
use crate::text::{Code, t};

/// What is sent to the server.
struct HostRequest {
    words: Vec<String>,
    input: Box<dyn Read + Send>,
    /// The input is a person's answers.
    attended: bool,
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
        Ok(Command::Admin { command }) if !asks_help => command,
        Err(refusal) if !asks_help => return Ok(voice.refuse(&refusal)),
        _ => {
            let commands = admin_help(voice.lang);
            print!("arcade admin [--data DIR] [--config FILE] COMMAND [--json]\n\n{commands}");
            return Ok(0);
        }
    };
    let file = command.file().map_or("-".into(), |file| file.clone());
    let data = &config.data;
    match command {
        AdminCommand::Restore { dry_run: true, .. } => return backup::verify(&file, voice),
        AdminCommand::Restore { .. } => return backup::restore(data, &file, voice),
        AdminCommand::Status if socket::connect(data).is_err() => {
            return Ok(voice.refuse(&Code::Unavailable.because(t::NOT_RUNNING)));
        }
        _ => {}
    }
    let database = data.join(Folder::DATABASE);
    ensure!(
        database.try_exists().unwrap_or(true),
        "there is no arcade in {}; name its folder with --data, or start it once",
        data.display()
    );
    if let Ok(named) = Path::new(&file).canonicalize()
        && let Ok(live) = database.canonicalize()
    {
        ensure!(
            named != live,
            "{file} is the live database; name another file"
        );
    }
    if matches!(command, AdminCommand::Backup { .. }) {
        return backup::write(data, &file, voice);
    }

    let mut request = HostRequest {
        words,
        input: Box::new(io::empty()),
        attended: false,
    };
    if command.is_import() {
        // It is read first, so that a failure cannot pass for its end. One byte over the limit is
        // enough to be refused.
        let mut contents = Vec::new();
        let most = config.limits.import_bytes.count() as u64 + 1;
        input(file.as_ref())?
            .take(most)
            .read_to_end(&mut contents)?;
        request.input = Box::new(io::Cursor::new(contents));
    } else if file != "-" {
        return export(config, request, &file, voice);
    } else if command.asks_first() && io::stdin().is_terminal() && io::stdout().is_terminal() {
        request.input = Box::new(io::stdin());
        request.attended = true;
    }
    exchange(config, request, &mut io::stdout())
}

/// The file is written beside its place and moved there whole, so a failure spoils no earlier one.
fn export(config: Config, request: HostRequest, file: &str, voice: Voice) -> anyhow::Result<u8> {
    let cannot_write = || format!("cannot write {file}");
    let mut draft = NamedTempFile::new_in(folder_of(file)).with_context(cannot_write)?;
    let status = exchange(config, request, &mut draft)?;
    if status != 0 {
        return Ok(status);
    }
    draft.as_file().sync_all().with_context(cannot_write)?;
    draft.persist(file).with_context(cannot_write)?;
    Ok(voice.say(t::FILE_WRITTEN.with("file", file)))
}

fn exchange(config: Config, request: HostRequest, output: &mut dyn Write) -> anyhow::Result<u8> {
    // A server that is starting or stopping, or another command, has the lock and no socket.
    for _ in 0..100 {
        if let Ok(stream) = socket::connect(&config.data) {
            return talk(stream, request, output);
        }
        if let Some(folder) = Folder::try_lock(&config.data)? {
            return talk_offline(config, folder, request, output);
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
    request: HostRequest,
    output: &mut dyn Write,
) -> anyhow::Result<u8> {
    let runtime = super::runtime()?;
    let store = Store::open(folder, config.time_zone.clone())?;
    let keys = HostKeys::existing(&config.data)?;
    let address = super::serve::public_address(&config, config.listen[0], config.web, &keys);
    let (ours, theirs) = UnixStream::pair()?;
    theirs.set_nonblocking(true)?;
    let arcade = runtime.block_on(async {
        let arcade = Arcade::open(Arc::new(config), store.clone(), address).await?;
        tokio::spawn(socket::answer(theirs.try_into()?, arcade.clone()));
        anyhow::Ok(arcade)
    })?;
    let status = talk(ours, request, output);
    let closed = runtime.block_on(arcade.access.close());
    store.folder.return_to_owner()?;
    closed.and(status)
}

fn talk(
    mut stream: UnixStream,
    mut request: HostRequest,
    output: &mut dyn Write,
) -> anyhow::Result<u8> {
    let mark = if request.attended {
        socket::ATTENDED
    } else {
        ""
    };
    writeln!(stream, "{mark}{}", serde_json::to_string(&request.words)?)?;
    let mut sending = stream.try_clone()?;
    std::thread::spawn(move || {
        io::copy(&mut request.input, &mut sending).and_then(|_| sending.shutdown(Shutdown::Write))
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
            socket::OUT => output.write_all(&body).and_then(|()| output.flush())?,
            socket::ERROR => io::stderr().write_all(&body)?,
            _ => return Ok(body.first().copied().unwrap_or(1)),
        }
    }
}
