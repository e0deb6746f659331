//! Starting the arcade, and stopping it without losing anything.

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, SocketAddr};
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
use crate::web;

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
        let listener = listen(*address, "--listen")?;
        bound.push(listener.local_addr()?);
        listeners.push(listener);
    }
    let certificate = web::Certificate::load(&config)?;
    let web_listener = config
        .web
        .map(|address| listen(address, "--web"))
        .transpose()?;
    let web_bound = web_listener
        .as_ref()
        .map(TcpListener::local_addr)
        .transpose()?;
    let metrics_listener = config
        .metrics
        .map(|address| listen(address, "--metrics"))
        .transpose()?;
    let (store, keys) = open(folder, &config)?;
    let admin_socket = socket::listen(&config.data).context("cannot open the admin socket")?;

    let address = public_address(&config, bound[0], web_bound, &keys);
    let connections = connections_allowed(&config);
    let web_url = web_bound.map(|bound| format!("{}://{bound}", scheme(&config)));
    if web_bound.is_some_and(|bound| bound.ip().is_unspecified())
        && config.web_url.is_empty()
        && config.public_host.is_empty()
    {
        tracing::warn!(
            "links and QR codes use this machine's name; if phones cannot find it, set web_url"
        );
    }
    let metrics_bound = metrics_listener
        .as_ref()
        .map(TcpListener::local_addr)
        .transpose()?;
    let greeting = greeting(&bound, web_url, metrics_bound, &address);
    let arcade = Arcade::open(Arc::new(config), store, address).await?;
    let gate = Gate::new(arcade.clone(), connections);
    let server = ssh::Server::new(gate.clone(), keys);
    let supervisor = &arcade.lobby.supervisor;
    for listener in listeners {
        let door = (server.clone(), Arc::new(listener));
        supervisor.spawn("ssh", &door, |(server, listener)| server.accept(listener));
    }
    if let Some(listener) = web_listener {
        let door = (
            web::Server::new(gate.clone(), certificate),
            Arc::new(listener),
        );
        supervisor.spawn("web", &door, |(server, listener)| server.accept(listener));
    }
    if let Some(listener) = metrics_listener {
        let door = (Arc::new(listener), arcade.clone());
        supervisor.spawn("metrics", &door, |(listener, arcade)| {
            web::serve_metrics(listener, arcade)
        });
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

/// `flag` is the one that names such an address.
fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    bind(address).map_err(|error| {
        let remedy = match error.kind() {
            ErrorKind::AddrInUse => {
                &format!("the port is in use; stop what has it, or name another with {flag}")
            }
            ErrorKind::PermissionDenied => {
                "ports below 1024 need the right to bind them; use the systemd unit, or \
             a higher port"
            }
            _ => &format!("name an address of this machine with {flag}"),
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
pub fn public_address(
    config: &Config,
    bound: SocketAddr,
    web: Option<SocketAddr>,
    keys: &HostKeys,
) -> Address {
    let mut address = Address {
        host: config.public_host.clone(),
        port: bound.port(),
        fingerprint: keys.fingerprint().unwrap_or_default(),
        web: web.map(|bound| public_url(config, bound)),
    };
    if let Some((host, port)) = config.public_host.split_once(':')
        && let Ok(port) = port.parse()
    {
        address.host = host.into();
        address.port = port;
    } else if address.host.is_empty() && bound.ip().is_unspecified() {
        address.host = machine_name();
    } else if address.host.is_empty() {
        address.host = bound.ip().to_string();
    }
    address
}

fn machine_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into()
}

/// `web_url`, or else the host name of invitations with the listening port.
fn public_url(config: &Config, bound: SocketAddr) -> String {
    if !config.web_url.is_empty() {
        return config.web_url.clone();
    }
    let host = match bound.ip() {
        _ if !config.public_host.is_empty() => config
            .public_host
            .split(':')
            .next()
            .unwrap_or_default()
            .into(),
        ip if ip.is_unspecified() => machine_name(),
        IpAddr::V4(ip) => ip.to_string(),
        IpAddr::V6(ip) => format!("[{ip}]"),
    };
    match (scheme(config), bound.port()) {
        (scheme @ "http", 80) | (scheme @ "https", 443) => format!("{scheme}://{host}"),
        (scheme, port) => format!("{scheme}://{host}:{port}"),
    }
}

fn scheme(config: &Config) -> &'static str {
    if config.web_certificate.is_empty() {
        "http"
    } else {
        "https"
    }
}

/// `web_url` is where the browser door listens.
fn greeting(
    bound: &[SocketAddr],
    web_url: Option<String>,
    metrics: Option<SocketAddr>,
    address: &Address,
) -> String {
    let listening = |bound| format!("listening on {bound}");
    let mut lines: Vec<_> = bound.iter().map(listening).collect();
    lines.extend(web_url.map(|url| format!("web on {url}")));
    lines.extend(metrics.map(|bound| format!("metrics on http://{bound}/metrics")));
    lines.extend([
        String::new(),
        format!("  To play:                {}", address.ssh("", "")),
        format!("  More players from here: {}", address.ssh("", "guest@")),
    ]);
    lines.extend(
        address
            .web
            .as_ref()
            .map(|url| format!("  In a browser:           {url}")),
    );
    lines.extend([
        format!("  Host key fingerprint:   {}", address.fingerprint),
        String::new(),
    ]);
    if bound.iter().all(|bound| bound.ip().is_loopback()) {
        lines.push(format!(
            "Only this computer can connect by SSH. To let others in, add --listen 0.0.0.0:{}",
            address.port
        ));
    }
    lines.join("\n") + "\n"
}
