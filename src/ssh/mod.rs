//! The SSH door. Only this layer uses russh.

mod channel;
mod connection;
mod host_keys;

use std::sync::Arc;
use std::time::Duration;

use russh::server::Config;
use russh::{MethodKind, Preferred, SshId, kex};
use tokio::net::TcpListener;

use crate::session::Gate;
pub use host_keys::HostKeys;

const METHODS: &[MethodKind] = &[
    MethodKind::PublicKey,
    MethodKind::KeyboardInteractive,
    MethodKind::Password,
];

/// SSH allows a line of text before the version.
const FULL_NOTICE: &[u8] = b"The arcade is full; try again later.\r\n";

pub struct Server {
    gate: Arc<Gate>,
    config: Arc<Config>,
}

impl Server {
    pub fn new(gate: Arc<Gate>, keys: HostKeys) -> Arc<Self> {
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
        Arc::new(Self {
            gate,
            config: Arc::new(config),
        })
    }

    pub async fn accept(self: Arc<Self>, listener: Arc<TcpListener>) {
        let serve =
            |socket, slot| drop(tokio::spawn(connection::serve(self.clone(), socket, slot)));
        self.gate.accept(&listener, FULL_NOTICE, &[], serve).await;
    }
}
