//! Starting the arcade, and stopping it without losing anything.

use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use sd_notify::NotifyState;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use super::socket;
use crate::model::Config;
use crate::service::{Address, Arcade};
use crate::ssh::{self, HostKeys};
use crate::store::{Folder, Store};

/// Descriptors kept for the database, the listeners, and visitors who are being turned away.
const SPARE_DESCRIPTORS: u64 = 128;

pub async fn run(config: Config) -> anyhow::Result<()> {
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    // A file that outgrows the host's limit is then a failed write, as on a full disk.
    let _unheeded = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let folder = Folder::lock(&config.data)?;
    let listeners = config
        .listen
        .iter()
        .map(|address| listen(*address))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let bound = listeners
        .iter()
        .map(TcpListener::local_addr)
        .collect::<Result<Vec<_>, _>>()?;
    let (store, keys) = open(folder, &config)?;
    let admin_socket = socket::listen(&config.data).context("cannot open the admin socket")?;

    let (address, connections) = (
        public_address(&config, bound[0], &keys),
        connections_allowed(&config),
    );
    let greeting = greeting(&bound, &address);
    let arcade = Arcade::open(Arc::new(config), store, address).await?;
    let server = ssh::Server::new(arcade.clone(), keys, connections);
    let supervisor = &arcade.lobby.supervisor;
    for listener in listeners {
        let door = (server.clone(), Arc::new(listener));
        supervisor.spawn("ssh", &door, |(server, listener)| server.accept(listener));
    }
    let door = (Arc::new(admin_socket), arcade.clone());
    supervisor.spawn("admin", &door, |(listener, arcade)| {
        socket::accept(listener, arcade)
    });
    supervisor.spawn("upkeep", &arcade, Arcade::keep_up);
    // Nobody may be reading standard output, and that is no reason to stop.
    let _ = std::io::stdout().write_all(greeting.as_bytes());
    let _ = sd_notify::notify(&[NotifyState::Ready]);

    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    let _ = sd_notify::notify(&[NotifyState::Stopping]);
    tracing::info!("stopping: telling the players and saving every table");
    arcade.stop().await;
    server.stop().await;
    socket::remove(&arcade.config.data);
    arcade.close().await
}

/// The database comes first, so that an empty one beside host keys can only be a damaged one.
pub fn open(folder: Folder, config: &Config) -> anyhow::Result<(Store, HostKeys)> {
    let had_keys = HostKeys::existing(folder.path())?.fingerprint().is_some();
    if had_keys && !folder.file(Folder::DATABASE).exists() {
        tracing::warn!("the data folder has host keys and no database, so this is a new arcade");
    }
    let store = Store::open(folder, config.time_zone.clone())?;
    let keys = HostKeys::load_or_create(&store.folder)?;
    Ok((store, keys))
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    ssh::listen(address).map_err(|error| {
        let remedy = match error.kind() {
            ErrorKind::AddrInUse => {
                "the port is in use; stop what has it, or name another with --listen"
            }
            ErrorKind::PermissionDenied => {
                "ports below 1024 need the right to bind them; use the systemd unit, or \
             a higher port"
            }
            _ => "name an address of this machine with --listen",
        };
        anyhow!("cannot listen on {address} ({error}): {remedy}")
    })
}

/// Raises the descriptor limit as far as it goes, and fits the connections under it.
fn connections_allowed(config: &Config) -> usize {
    let maximum = getrlimit(Resource::Nofile).maximum;
    let wanted = config.limits.connections.count() as u64;
    let _ = setrlimit(
        Resource::Nofile,
        Rlimit {
            current: Some(maximum.unwrap_or(u64::MAX).min(wanted + 1024)),
            maximum,
        },
    );
    let descriptors = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    let allowed = wanted.min(
        descriptors
            .saturating_sub(SPARE_DESCRIPTORS)
            .max(descriptors / 2),
    );
    if allowed < wanted {
        tracing::info!("the descriptor limit of {descriptors} allows {allowed} connections");
    }
    allowed as usize
}

/// Where players are told to connect: `public_host`, with the listening port unless it has its own.
pub fn public_address(config: &Config, bound: SocketAddr, keys: &HostKeys) -> Address {
    let public = &config.public_host;
    let with_port = public
        .split_once(':')
        .and_then(|(host, port)| Some((host.into(), port.parse().ok()?)));
    let (host, port) = match with_port {
        Some(both) => both,
        None if !public.is_empty() => (public.clone(), bound.port()),
        None if bound.ip().is_unspecified() => (
            rustix::system::uname().nodename().to_string_lossy().into(),
            bound.port(),
        ),
        None => (bound.ip().to_string(), bound.port()),
    };
    Address {
        host,
        port,
        fingerprint: keys.fingerprint().unwrap_or_default(),
    }
}

fn greeting(bound: &[SocketAddr], address: &Address) -> String {
    let mut lines: Vec<_> = bound
        .iter()
        .map(|bound| format!("listening on {bound}"))
        .collect();
    lines.extend([
        String::new(),
        format!("  To play:                {}", address.ssh("", "")),
        format!("  More players from here: {}", address.ssh("", "guest@")),
        format!("  Host key fingerprint:   {}", address.fingerprint),
        String::new(),
    ]);
    if bound.iter().all(|bound| bound.ip().is_loopback()) {
        lines.push(format!(
            "Only this computer can connect. To let others in, add --listen 0.0.0.0:{}",
            address.port
        ));
    }
    lines.join("\n") + "\n"
}
