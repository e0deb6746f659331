//! What the doors share: accepting within the limits, the queue of logins, and stopping.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OnceCell, watch};
use tokio::time::{sleep, timeout};

use super::limiter::{Limiter, Slot};
use super::{Ended, run, turn_away};
use crate::model::Limits;
use crate::service::{Arcade, Login};
use crate::term::Link;
use crate::text::{Code, Phrase};

/// How long a connection over a limit has to get as far as being told so.
const TIME_TO_REFUSE: Duration = Duration::from_secs(5);

pub struct Gate {
    pub arcade: Arc<Arcade>,
    pub limits: Arc<Limits>,
    limiter: Arc<Limiter>,
    stopping: watch::Sender<bool>,
}

/// Whether a connection's sessions may run. The first of them waits in the queue of logins to learn it.
pub struct Admission(OnceCell<Result<(), Phrase>>);

impl Admission {
    pub fn of(slot: &Slot) -> Self {
        Self(OnceCell::new_with(slot.refusal.map(Err)))
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.0.get(), Some(Err(_)))
    }
}

impl Gate {
    /// `connections` is the limit, after what the descriptor limit allows.
    pub fn new(arcade: Arc<Arcade>, connections: usize) -> Arc<Self> {
        let limits = Arc::new(arcade.config.limits.clone());
        Arc::new(Self {
            limiter: Limiter::new(limits.clone(), connections),
            limits,
            arcade,
            stopping: watch::Sender::new(false),
        })
    }

    /// Hands each new connection to `serve`, until the server stops. One that there is no room even to
    /// refuse in words gets `full_notice`, which must fit the socket's empty buffer. `proxies` have no limit of their own.
    pub async fn accept(
        &self,
        listener: &TcpListener,
        full_notice: &[u8],
        proxies: &[IpAddr],
        serve: impl Fn(TcpStream, Slot),
    ) {
        let mut stopping = self.stopping();
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                _ = stopping.changed() => return,
            };
            let (mut socket, peer) = match accepted {
                Ok(accepted) => accepted,
                Err(error) => {
                    // Most likely out of descriptors, which passes as connections close.
                    tracing::warn!("cannot accept a connection: {error}");
                    sleep(Duration::from_millis(250)).await;
                    continue;
                }
            };
            let _ = socket.set_nodelay(true);
            let address = peer.ip().to_canonical();
            match self.enter(address, proxies.contains(&address)) {
                Some(slot) => serve(socket, slot),
                None => _ = socket.write_all(full_notice).await,
            }
        }
    }

    /// Counts a connection. `None` if there is not even room to refuse it in words.
    pub fn enter(&self, address: IpAddr, is_proxy: bool) -> Option<Slot> {
        let entered = self.limiter.enter(address, is_proxy);
        if let Ok(Slot {
            refusal: Some(why), ..
        })
        | Err(why) = &entered
        {
            self.arcade.health.refused(*why);
        }
        entered.ok()
    }

    /// How long a connection has to get as far as a session.
    pub fn time_to_log_in(&self, slot: &Slot) -> Duration {
        match slot.refusal {
            Some(_) => TIME_TO_REFUSE,
            None => self.limits.login_seconds.seconds(),
        }
    }

    /// Runs a session, or tells its client why it cannot. `line` is its command, empty for none.
    pub async fn visit(
        &self,
        admission: &Admission,
        login: Arc<Login>,
        link: Link,
        line: Vec<u8>,
    ) -> Ended {
        let wait = async || {
            let turn = self.limiter.take_turn(&login).await;
            turn.inspect_err(|why| self.arcade.health.refused(*why))
        };
        let turn = tokio::select! {
            biased;
            turn = Box::pin(admission.0.get_or_init(wait)) => *turn,
            () = link.interruption() => return Ended { status: 0, hang_up: true },
        };
        match turn {
            Ok(()) => Box::pin(run(self.arcade.clone(), login, link, line)).await,
            Err(why) => {
                let why = Code::Unavailable.because(why);
                Box::pin(turn_away(&self.arcade, link, &line, why)).await
            }
        }
    }

    /// Turns true at shutdown. Each connection holds one until it has closed.
    pub fn stopping(&self) -> watch::Receiver<bool> {
        self.stopping.subscribe()
    }

    pub fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    /// Stops accepting, and waits a few seconds for the connections to close.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        let _ = timeout(Duration::from_secs(5), self.stopping.closed()).await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;
    use crate::service::Address;
    use crate::store;

    #[tokio::test]
    async fn a_small_frame_is_sent_without_delay() {
        let (store, _folder) = store::tests::open();
        let arcade = Arcade::open(Arc::default(), store, Address::default()).await;
        let gate = Gate::new(arcade.unwrap(), 1);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _client = TcpStream::connect(listener.local_addr().unwrap()).await;
        let (sender, mut sockets) = mpsc::unbounded_channel();
        let socket = tokio::select! {
            () = gate.accept(&listener, b"", &[], |socket, _| sender.send(socket).unwrap()) => None,
            socket = sockets.recv() => socket,
        };
        assert!(socket.unwrap().nodelay().unwrap());
    }
}
