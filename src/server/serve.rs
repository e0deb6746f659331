//! Starting the arcade, and stopping it without losing anything.

use std::io::{ErrorKind, Write};
use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use rustix::process::{Resource, Rlimit, Signal, getrlimit, setrlimit};
use sd_notify::NotifyState;
use tokio::net::{TcpListener, TcpSocket};
use tokio::signal::unix::{SignalKind, signal};

use super::socket;
use crate::model::Config;
use crate::service::{Address, Arcade, keep_up};
use crate::session::Gate;
use crate::ssh::{self, HostKeys};
use crate::store::{Folder, Store};

/// Descriptors kept for the database, the listeners, and visitors who are being turned away.
const SPARE_DESCRIPTORS: u64 = 128;

pub async fn run(config: Config) -> anyhow::Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // A file that outgrows the host's limit is then a failed write, as on a full disk.
    let _unheeded = signal(SignalKind::from_raw(Signal::XFSZ.as_raw()))?;
    let folder = Folder::lock(&config.data)?;
    let mut listeners = Vec::new();
    let mut bound = Vec::new();
    for address in &config.listen {
        let listener = listen(*address)?;
        bound.push(listener.local_addr()?);
        listeners.push(listener);
    }
    let (store, keys) = open(folder, &config)?;
    let admin_socket = socket::listen(&config.data).context("cannot open the admin socket")?;

    let address = public_address(&config, bound[0], &keys);
    let connections = connections_allowed(&config);
    let greeting = greeting(&bound, &address);
    let arcade = Arcade::open(Arc::new(config), store, address).await?;
    let gate = Gate::new(arcade.clone(), connections);
    let server = ssh::Server::new(gate.clone(), keys);
    let supervisor = &arcade.lobby.supervisor;
    for listener in listeners {
        let door = (server.clone(), Arc::new(listener));
        supervisor.spawn("ssh", &door, |(server, listener)| server.accept(listener));
    }
    let door = (Arc::new(admin_socket), arcade.clone());
    supervisor.spawn("admin", &door, |(listener, arcade)| {
        socket::accept(listener, arcade)
    });
    supervisor.spawn("upkeep", &arcade, keep_up);
    // Nobody may be reading standard output, and that is no reason to stop.
    let _ = std::io::stdout().write_all(greeting.as_bytes());
    let _ = sd_notify::notify(&[NotifyState::Ready]);

    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    let _ = sd_notify::notify(&[NotifyState::Stopping]);
    tracing::info!("stopping: telling the players and saving every table");
    arcade.access.stop().await;
    gate.stop().await;
    socket::remove(&arcade.config.data);
    arcade.access.close().await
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

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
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

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
    bind(address).map_err(|error| {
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
    let current = Some(maximum.unwrap_or(u64::MAX).min(wanted + 1024));
    let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
    let descriptors = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    let spare = SPARE_DESCRIPTORS.min(descriptors.div_ceil(2));
    let allowed = wanted.min(descriptors - spare);
    if allowed < wanted {
        tracing::info!("the descriptor limit of {descriptors} allows {allowed} connections");
    }
    allowed as usize
}

/// Where players are told to connect: `public_host`, with the listening port unless it has its own.
pub fn public_address(config: &Config, bound: SocketAddr, keys: &HostKeys) -> Address {
    let mut address = Address {
        host: config.public_host.clone(),
        port: bound.port(),
        fingerprint: keys.fingerprint().unwrap_or_default(),
    };
    if let Some((host, port)) = config.public_host.split_once(':')
        && let Ok(port) = port.parse()
    {
        address.host = host.into();
        address.port = port;
    } else if address.host.is_empty() && bound.ip().is_unspecified() {
        address.host = rustix::system::uname().nodename().to_string_lossy().into();
    } else if address.host.is_empty() {
        address.host = bound.ip().to_string();
    }
    address
}

fn greeting(bound: &[SocketAddr], address: &Address) -> String {
    let listening = |bound| format!("listening on {bound}");
    let mut lines: Vec<_> = bound.iter().map(listening).collect();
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
