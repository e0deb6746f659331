//! A tab's session. It outlives its socket by a few seconds, so that a reload or a gap in the network changes nothing.
//!
//! After that the page's token and address lead a new session to the same seat.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::client::Client;
use super::socket::{Hello, Relayed, Socket, TIME_TO_CLOSE};
use crate::model::{TableCode, WebPath};
use crate::service::{Browser, Login, Proof};
use crate::session::{Admission, Gate};
use crate::term::{Device, Inbox, Link, Output, Stream, Terminal};

const LINGER: Duration = Duration::from_secs(10);

/// Another tab has taken the visit over.
const MOVED: CloseCode = CloseCode::Library(4000);

#[derive(Default)]
pub struct Visits(Mutex<HashMap<u32, Visit>>);

#[derive(Clone)]
struct Visit {
    login: Arc<Login>,
    client: Client,
    /// Gives it a new socket, or with `None` ends it.
    handover: mpsc::Sender<Option<Box<Socket>>>,
    inbox: Arc<Inbox>,
}

/// A visit's entry among the others, which goes with it.
struct Entry<'a> {
    visits: &'a Visits,
    id: u32,
}

struct Writer(mpsc::Sender<Message>);

impl Visits {
    /// Gives a socket to the visit that its tab had, or runs a new one on it.
    pub async fn attend(&self, gate: &Arc<Gate>, socket: Box<Socket>, hello: Box<Hello>) {
        if let Some(socket) = Box::pin(self.hand_over(socket, &hello)).await {
            self.run(gate, socket, hello).await;
        }
    }

    /// Returns the socket if it is to have a new visit. Its tab's old one has then given back its seat.
    async fn hand_over(&self, socket: Box<Socket>, hello: &Hello) -> Option<Box<Socket>> {
        let old = hello.visit.and_then(|id| self.0.lock().get(&id).cloned());
        let Some((old, browser)) = old
            .as_ref()
            .and_then(|old| Some((old, old.login.browser.as_ref()?)))
        else {
            return Some(socket);
        };
        if hello.token.is_none() || *browser.token().borrow() != hello.token {
            return Some(socket);
        }
        // What was checked as it began must still hold.
        if hello.resume
            && old.client == socket.client
            && socket.slot.refusal.is_none()
            && let Ok(Some(_)) = browser.account().await
        {
            old.inbox.resize(hello.size.0, hello.size.1);
            return old.handover.send(Some(socket)).await.err()?.0;
        }
        let _ = old.handover.send(None).await;
        old.handover.closed().await;
        Some(socket)
    }

    fn enter(&self, visit: Visit) -> Entry<'_> {
        let mut visits = self.0.lock();
        let mut id = rand::random();
        while visits.contains_key(&id) {
            id = rand::random();
        }
        visits.insert(id, visit);
        Entry { visits: self, id }
    }

    async fn run(&self, gate: &Arc<Gate>, socket: Box<Socket>, hello: Box<Hello>) {
        let client = socket.client;
        let inbox = Inbox::new(gate.limits.unread_bytes.count());
        let (writer, outgoing) = mpsc::channel(1);
        let (handover, handovers) = mpsc::channel(1);
        let device = if hello.touch {
            Device::Touch
        } else {
            Device::Browser
        };
        let link = Link::new(
            Terminal::of_browser(device, client.lang),
            inbox.clone(),
            Arc::new(Writer(writer)),
            gate.limits.clone(),
        );
        inbox.resize(hello.size.0, hello.size.1);
        let (user, line) = request(&hello);
        let proof = Proof::Browser {
            token: hello.token.clone(),
            may_send_passwords: client.may_send_passwords,
        };
        drop(hello);
        let login = Login::new(&gate.arcade, &user, client.address, proof);
        let Some(browser) = &login.browser else {
            return;
        };
        let entry = self.enter(Visit {
            login: login.clone(),
            client,
            handover,
            inbox: inbox.clone(),
        });
        let admission = Admission::of(&socket.slot);
        let mut sockets = Sockets {
            current: Some(socket),
            handovers,
            outgoing,
        };
        // A task of its own: one that woke itself for each key would wake another thread too.
        let mut session = tokio::spawn({
            let gate = gate.clone();
            let login = login.clone();
            async move {
                gate.visit(&admission, login, link, line.into_bytes()).await;
                // Its last words are on their way.
                Box::pin(sleep(TIME_TO_CLOSE)).await;
            }
        });
        let code = tokio::select! {
            biased;
            _ = &mut session => return,
            code = sockets.relay(entry.id, browser, &inbox) => code,
        };
        session.abort();
        let _ = session.await;
        if let Some(socket) = sockets.current.take() {
            drop((entry, sockets));
            // The page waits for a server that is stopping to come back.
            let is_stopping = gate.arcade.access.is_stopping();
            Box::pin(socket.close(if is_stopping {
                CloseCode::Restart
            } else {
                code
            }))
            .await;
        }
    }
}

/// One visit's sockets, one after another.
struct Sockets {
    current: Option<Box<Socket>>,
    handovers: mpsc::Receiver<Option<Box<Socket>>>,
    /// It is not read between two sockets, so the session waits.
    outgoing: mpsc::Receiver<Message>,
}

impl Sockets {
    /// Returns when the visit is over, with the code for closing the socket that it then has.
    async fn relay(&mut self, id: u32, browser: &Browser, inbox: &Inbox) -> CloseCode {
        loop {
            let next = match &mut self.current {
                Some(socket) => tokio::select! {
                    biased;
                    next = self.handovers.recv() => next,
                    relayed = socket.relay(id, browser, inbox, &mut self.outgoing) => match relayed {
                        Relayed::All => return CloseCode::Normal,
                        Relayed::UntilLost => {
                            self.current = None;
                            continue;
                        }
                    },
                },
                None => timeout(LINGER, self.handovers.recv())
                    .await
                    .unwrap_or_default(),
            };
            let Some(next) = next.flatten() else {
                return MOVED;
            };
            if let Some(old) = self.current.replace(next) {
                tokio::spawn(old.close(MOVED));
            }
            browser.note_tab_open();
            inbox.reattach();
        }
    }
}

/// The user name and the command that a page's address stands for, as they would be given to `ssh`.
pub fn request(hello: &Hello) -> (String, String) {
    let segments = Vec::from_iter(hello.path.iter().map(String::as_str));
    let path = WebPath::parse(&segments).unwrap_or(WebPath::Lobby);
    let mut words = match &path {
        WebPath::Lobby | WebPath::As(_) => vec![],
        WebPath::Join(code) if code.as_str().len() == TableCode::EVENT_LENGTH => {
            vec!["enter", code.as_str()]
        }
        WebPath::Join(code) => vec!["join", code.as_str()],
        WebPath::Watch(target) => vec!["watch", "--", target],
        WebPath::Tv => vec!["tv"],
        WebPath::Class(None) => vec!["class"],
        WebPath::Class(Some(name)) => vec!["class", "--", name],
    };
    if hello.plain {
        words.insert(0, "--plain");
    }
    let line = shlex::try_join(words).unwrap_or_default();
    match path {
        WebPath::As(name) => (name, line),
        _ => ("guest".into(), line),
    }
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.visits.0.lock().remove(&self.id);
    }
}

impl Output for Writer {
    fn write(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, io::Result<()>> {
        Box::pin(async move {
            let message = match stream {
                Stream::Out | Stream::Error => Message::binary(bytes),
                Stream::Page => Message::text(String::from_utf8(bytes).map_err(io::Error::other)?),
            };
            self.0.send(message).await.map_err(io::Error::other)
        })
    }
}
