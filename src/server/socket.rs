//! The socket through which `arcade admin` reaches a running server.
//!
//! The client sends its words as one line of JSON, then any input. The server answers in frames:
//! a kind, a length, and that many bytes.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::unix::{OwnedWriteHalf, UCred};
use tokio::net::{UnixListener, UnixStream};
use tokio::sync::Mutex;

use crate::service::Arcade;
use crate::session;
use crate::term::{Inbox, Link, Output, Stream, Terminal};

const NAME: &str = "admin.sock";
/// Goes before the words if a person is there to answer a question.
pub const ATTENDED: &str = "?";
pub const OUT: u8 = 1;
pub const ERROR: u8 = 2;
pub const STATUS: u8 = 3;

/// A socket's path may have only about 100 bytes, so a deep folder is named by a descriptor.
fn at_path<T>(folder: &Path, with: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let path = folder.join(NAME);
    if path.as_os_str().len() < 100 {
        return with(&path);
    }
    let open = File::open(folder)?;
    with(format!("/proc/self/fd/{}/{NAME}", open.as_raw_fd()).as_ref())
}

/// The caller holds the folder's lock, so any socket already there is a dead server's.
pub fn listen(folder: &Path) -> io::Result<UnixListener> {
    remove(folder);
    let listener = at_path(folder, |path| UnixListener::bind(path))?;
    fs::set_permissions(folder.join(NAME), Permissions::from_mode(0o600))?;
    Ok(listener)
}

pub fn remove(folder: &Path) {
    let _ = fs::remove_file(folder.join(NAME));
}

pub fn connect(folder: &Path) -> io::Result<std::os::unix::net::UnixStream> {
    at_path(folder, |path| std::os::unix::net::UnixStream::connect(path))
}

pub async fn accept(listener: Arc<UnixListener>, arcade: Arc<Arcade>) {
    let owner = rustix::process::geteuid().as_raw();
    let is_trusted = |peer: UCred| [owner, 0].contains(&peer.uid());
    loop {
        match listener.accept().await {
            Ok((stream, _)) if stream.peer_cred().is_ok_and(is_trusted) => {
                tokio::spawn(answer(stream, arcade.clone()));
            }
            _ => tokio::time::sleep(std::time::Duration::from_millis(250)).await,
        }
    }
}

struct Frames(Mutex<OwnedWriteHalf>);

impl Frames {
    async fn send(&self, kind: u8, bytes: &[u8]) -> io::Result<()> {
        let frame = [&[kind], &(bytes.len() as u32).to_be_bytes()[..], bytes].concat();
        self.0.lock().await.write_all(&frame).await
    }
}

impl Output for Frames {
    fn write(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, io::Result<()>> {
        let kind = if stream == Stream::Out { OUT } else { ERROR };
        Box::pin(async move { self.send(kind, &bytes).await })
    }
}

/// Runs one command.
pub async fn answer(stream: UnixStream, arcade: Arc<Arcade>) -> io::Result<()> {
    let (reader, writer) = stream.into_split();
    let mut reader = BufReader::new(reader);
    let frames = Arc::new(Frames(Mutex::new(writer)));
    let mut line = String::new();
    (&mut reader).take(1 << 20).read_line(&mut line).await?;
    let inbox = Inbox::new(1 << 20);
    let limits = Arc::new(arcade.config.limits.clone());
    let link = Link::new(Terminal::default(), inbox.clone(), frames.clone(), limits);
    let feed = tokio::spawn(async move {
        while let Ok(bytes) = reader.fill_buf().await {
            let length = bytes.len();
            if length == 0 {
                return inbox.end();
            }
            inbox.push(bytes).await;
            reader.consume(length);
        }
    });
    let words = serde_json::from_str(line.trim_start_matches(ATTENDED))?;
    let status = session::run_for_host(arcade, link, words, line.starts_with(ATTENDED)).await;
    feed.abort();
    frames.send(STATUS, &[status]).await
}
