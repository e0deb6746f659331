//! The SSH server: accepting connections, within limits and deadlines. Only this layer uses russh.

mod channel;
mod connection;
mod host_keys;
mod limiter;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::Config;
use russh::{MethodKind, Preferred, SshId, kex};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use crate::model::Limits;
use crate::service::Arcade;
pub use host_keys::HostKeys;
use limiter::Limiter;

const METHODS: &[MethodKind] = &[
    MethodKind::PublicKey,
    MethodKind::KeyboardInteractive,
    MethodKind::Password,
];

/// SSH allows a line of text before the version. It fits the socket's empty buffer.
const FULL_NOTICE: &[u8] = b"The arcade is full; try again later.\r\n";

pub struct Server {
    arcade: Arc<Arcade>,
    config: Arc<Config>,
    limits: Arc<Limits>,
    limiter: Arc<Limiter>,
    /// Turns true at shutdown. Each connection holds a receiver until it has closed.
    stopping: watch::Sender<bool>,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    socket.set_reuseaddr(true)?;
    if address.is_ipv6() {
        // Otherwise `[::]` would take the IPv4 port too, and clash with `0.0.0.0`.
        rustix::net::sockopt::set_ipv6_v6only(&socket, true)?;
    }
    socket.bind(address)?;
    socket.listen(4096)
}

impl Server {
    /// `connections` is the limit, after what the descriptor limit allows.
    pub fn new(arcade: Arc<Arcade>, keys: HostKeys, connections: usize) -> Arc<Self> {
        let mut exchanges = Preferred::DEFAULT.kex.into_owned();
        let after_modern = exchanges
            .iter()
            .position(|name| *name == kex::EXTENSION_SUPPORT_AS_CLIENT)
            .unwrap_or(0);
        exchanges.insert(after_modern, kex::ECDH_SHA2_NISTP256);
        let config = Config {
            server_id: SshId::Standard("SSH-2.0-arcade".into()),
            methods: METHODS.into(),
            // russh would wait a second on each method that it refuses.
            auth_rejection_time: Duration::ZERO,
            auth_rejection_time_initial: Some(Duration::ZERO),
            max_auth_attempts: 40,
            keys: keys.0,
            window_size: 1 << 17,
            inactivity_timeout: None,
            // Inside the five minutes after which routers forget a quiet link, and no more often,
            // since this is all that a still crowd costs.
            keepalive_interval: Some(Duration::from_secs(90)),
            keepalive_max: 1,
            preferred: Preferred {
                kex: exchanges.into(),
                ..Preferred::DEFAULT
            },
            ..Config::default()
        };
        let limits = Arc::new(arcade.config.limits.clone());
        Arc::new(Self {
            limiter: Limiter::new(limits.clone(), connections),
            config: Arc::new(config),
            limits,
            arcade,
            stopping: watch::Sender::new(false),
        })
    }

    pub async fn accept(self: Arc<Self>, listener: Arc<TcpListener>) {
        let mut stopping = self.stopping.subscribe();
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
            let address = peer.ip().to_canonical();
            let Some(slot) = self.limiter.enter(address) else {
                self.arcade.health.refused();
                let _ = socket.write_all(FULL_NOTICE).await;
                continue;
            };
            if slot.refusal.is_some() {
                self.arcade.health.refused();
            }
            tokio::spawn(connection::serve(self.clone(), socket, address, slot));
        }
    }

    /// Stops accepting, and waits a few seconds for the connections to close.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        let _ = timeout(Duration::from_secs(5), self.stopping.closed()).await;
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpStream;

    use super::*;
    use crate::service::Address;
    use crate::store;

    #[tokio::test]
    async fn a_small_frame_is_sent_without_delay() {
        let (store, _folder) = store::tests::open();
        let keys = HostKeys::load_or_create(&store.folder).unwrap();
        let arcade = Arcade::open(Arc::default(), store, Address::default()).await;
        let server = Server::new(arcade.unwrap(), keys, 1);
        let listener = listen(([127, 0, 0, 1], 0).into()).unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap())
            .await
            .unwrap();
        let (socket, peer) = listener.accept().await.unwrap();
        let same_socket = std::net::TcpStream::from(rustix::io::dup(&socket).unwrap());
        let slot = server.limiter.enter(peer.ip()).unwrap();
        tokio::spawn(connection::serve(server, socket, peer.ip(), slot));
        client.read_u8().await.unwrap();
        assert!(same_socket.nodelay().unwrap());
    }
}
