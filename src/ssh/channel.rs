//! One SSH channel as a session's link.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::session::Ended;
use crate::term::{Inbox, Output, Stream, Terminal};

pub struct Writer(ChannelWriteHalf<Msg>);

impl Output for Writer {
    fn write(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async move {
            let written = match stream {
                Stream::Out => self.0.data_bytes(bytes).await,
                Stream::Error => self.0.extended_data_bytes(1, bytes).await,
                Stream::Page => Ok(()),
            };
            written.map_err(io::Error::other)
        })
    }
}

pub struct Channel {
    pub inbox: Arc<Inbox>,
    pub writer: Arc<Writer>,
    pub terminal: Terminal,
    /// Held while its session runs. Dropping it ends the session, wherever that is waiting.
    pub running: Option<oneshot::Sender<()>>,
}

impl Channel {
    /// The read half is dropped, since an unread one would freeze the connection.
    pub fn new(channel: russh::Channel<Msg>, capacity: usize) -> Self {
        Self {
            inbox: Inbox::new(capacity),
            writer: Arc::new(Writer(channel.split().1)),
            terminal: Terminal::default(),
            running: None,
        }
    }

    /// Whether its session was started, and is over.
    pub fn has_ended(&self) -> bool {
        matches!(&self.running, Some(running) if running.is_closed())
    }
}

impl Writer {
    /// Sends the exit status and closes. Returns whether the connection should be hung up.
    pub async fn finish(&self, ended: Ended) -> bool {
        let close = async {
            self.0.exit_status(ended.status.into()).await?;
            self.0.eof().await?;
            self.0.close().await
        };
        let time_limit = Duration::from_secs(if ended.hang_up { 1 } else { 30 });
        timeout(time_limit, close).await.is_err() || ended.hang_up
    }
}
