//! One WebSocket. Its binary messages are a terminal's bytes, and its text messages are JSON.

use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use super::client::Client;
use crate::model::Limits;
use crate::service::{Browser, Token};
use crate::session::Slot;
use crate::term::Inbox;

/// The page sends a long paste in parts.
const MESSAGE_BYTES: usize = 16 * 1024;

/// A link is pinged after one or two of these without a message: inside the minute after which a proxy drops it.
const KEEPALIVE: Duration = Duration::from_secs(28);
const MOST_UNANSWERED: u32 = 3;

/// How long a client gets to answer the closing message.
pub const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// A page's first message.
#[derive(Deserialize)]
pub struct Hello {
    pub path: Vec<String>,
    pub size: (u32, u32),
    #[serde(default)]
    pub plain: bool,
    #[serde(default)]
    pub touch: bool,
    pub token: Option<Token>,
    /// The visit that this tab had, and whether it wants to go on with it.
    pub visit: Option<u32>,
    #[serde(default)]
    pub resume: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum FromPage {
    Size(u32, u32),
    /// A page cannot send a ping.
    Probe,
    Remember,
    /// The tab is being closed, or loaded again.
    Leaving,
}

/// What the door itself tells the page.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum DoorNews<'a> {
    Visit(u32),
    Token(&'a Option<Token>),
    Alive(bool),
}

/// Why a socket stopped relaying.
pub enum Relayed {
    /// All that the session wrote has been sent, and the session is over.
    All,
    UntilLost,
}

pub struct Socket {
    stream: WebSocketStream<TokioIo<Upgraded>>,
    pub client: Client,
    pub slot: Slot,
    limits: Arc<Limits>,
    /// Messages that are not keys count against no limit of the session's.
    pace: DefaultDirectRateLimiter,
    /// Dropped when the ping that measures the link's lag is answered.
    pinged: Option<oneshot::Sender<()>>,
    may_remember: bool,
}

impl Socket {
    /// Waits for the page's first message.
    pub async fn greet(
        stream: Upgraded,
        client: Client,
        slot: Slot,
        limits: &Arc<Limits>,
    ) -> Option<(Box<Self>, Box<Hello>)> {
        // Each frame is flushed before the next is taken, so the write buffer holds one at most.
        let config = WebSocketConfig::default()
            .read_buffer_size(1024)
            .max_message_size(Some(MESSAGE_BYTES))
            .max_frame_size(Some(MESSAGE_BYTES));
        let mut stream =
            WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config))
                .await;
        let hello = serde_json::from_slice(&stream.next().await?.ok()?.into_data()).ok()?;
        let pace = RateLimiter::direct(limits.keys_per_second.with_burst(limits.key_burst));
        Some((
            Box::new(Self {
                stream,
                client,
                slot,
                limits: limits.clone(),
                pace,
                pinged: None,
                may_remember: false,
            }),
            hello,
        ))
    }

    /// Carries messages both ways between the page and a visit's session.
    pub async fn relay(
        &mut self,
        visit: u32,
        browser: &Browser,
        inbox: &Inbox,
        outgoing: &mut mpsc::Receiver<Message>,
    ) -> Relayed {
        let mut token = browser.token();
        let mut keepalive = interval_at(Instant::now() + KEEPALIVE, KEEPALIVE);
        keepalive.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut quiet_ticks = 0;
        // The session may have been given one already.
        token.mark_changed();
        let mut next = Some(json(DoorNews::Visit(visit)));
        loop {
            if let Some(message) = next
                && !self.send(message).await
            {
                return Relayed::UntilLost;
            }
            next = tokio::select! {
                biased;
                Ok(()) = token.changed() => {
                    self.may_remember = true;
                    Some(json(DoorNews::Token(&token.borrow_and_update())))
                }
                written = outgoing.recv() => match written {
                    None => return Relayed::All,
                    message => message,
                },
                received = self.stream.next() => {
                    quiet_ticks = 0;
                    let Some(Ok(message)) = received else { return Relayed::UntilLost };
                    match self.take(message, browser, inbox).await {
                        Continue(answer) => answer,
                        Break(()) => return Relayed::UntilLost,
                    }
                }
                _ = keepalive.tick() => {
                    quiet_ticks += 1;
                    if quiet_ticks > MOST_UNANSWERED + 1 { return Relayed::UntilLost; }
                    (quiet_ticks > 1).then(|| Message::Ping(Default::default()))
                }
            };
        }
    }

    async fn send(&mut self, message: Message) -> bool {
        let time_limit = self.limits.stalled_seconds.seconds();
        matches!(
            timeout(time_limit, self.stream.send(message)).await,
            Ok(Ok(()))
        )
    }

    /// Takes in one message, and goes on with its answer if it has one.
    async fn take(
        &mut self,
        message: Message,
        browser: &Browser,
        inbox: &Inbox,
    ) -> ControlFlow<(), Option<Message>> {
        while self.pace.check().is_err() {
            sleep(Duration::from_millis(5)).await;
        }
        match message {
            Message::Binary(bytes) => {
                inbox.push(&bytes).await;
                if let Some(answer) = inbox.lag.lock().ping(Instant::now().into_std()) {
                    self.pinged = Some(answer);
                    return Continue(Some(Message::Ping(Default::default())));
                }
            }
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(FromPage::Size(columns, rows)) => inbox.resize(columns, rows),
                Ok(FromPage::Probe) => return Continue(Some(json(DoorNews::Alive(true)))),
                Ok(FromPage::Remember) if mem::take(&mut self.may_remember) => browser.remember(),
                Ok(FromPage::Remember) => {}
                Ok(FromPage::Leaving) => {
                    browser.note_tab_closed();
                    return Break(());
                }
                Err(_) => return Break(()),
            },
            Message::Pong(_) => self.pinged = None,
            Message::Close(_) => return Break(()),
            // Left to the library, pongs would pile up for a client that never reads.
            Message::Ping(bytes) => return Continue(Some(Message::Pong(bytes))),
            Message::Frame(_) => {}
        }
        Continue(None)
    }

    /// Tells the page why, by a code on which it decides whether to connect again.
    pub async fn close(mut self: Box<Self>, code: CloseCode) {
        let close = async {
            let _ = self
                .stream
                .close(Some(CloseFrame {
                    code,
                    reason: "".into(),
                }))
                .await;
            // Closing with input unread would reset the connection, and lose the last words.
            while let Some(Ok(_)) = self.stream.next().await {}
        };
        let _ = timeout(TIME_TO_CLOSE, close).await;
    }
}

fn json(news: DoorNews) -> Message {
    Message::text(serde_json::to_string(&news).unwrap_or_default())
}
