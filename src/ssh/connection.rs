//! One connection: its login, its channels, and the deadline of each phase.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{Certificate, HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
    start_stream,
};
use russh::{ChannelId, ChannelOpenFailure, Pty};
use tokio::net::TcpStream;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::channel::Channel;

use super::{METHODS, Server};
use crate::service::{Login, Proof};
use crate::session::{Admission, Slot};
use crate::term::Link;
use crate::text::t;

type Result<T = (), E = russh::Error> = std::result::Result<T, E>;

/// How long a connection may stay after it is hung up on or turned away.
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// How long a client may take to say that it speaks SSH. No person is waited for until then.
const TIME_TO_GREET: Duration = Duration::from_secs(15);
/// russh keeps a little of every channel that the server closed, so their number has an end.
const CHANNELS_IN_ALL: usize = 1000;

/// A connection with no session running is closed at its deadline.
#[derive(Clone, Copy)]
struct Expiry {
    sessions: usize,
    deadline: Instant,
}

struct Connection {
    server: Arc<Server>,
    address: IpAddr,
    admission: Arc<Admission>,
    login: Option<Arc<Login>>,
    channels: HashMap<ChannelId, Channel>,
    opened: usize,
    expiry: watch::Sender<Expiry>,
}

pub async fn serve(server: Arc<Server>, socket: TcpStream, slot: Slot) {
    let expiry = watch::Sender::new(Expiry {
        sessions: 0,
        deadline: Instant::now() + server.gate.time_to_log_in(&slot),
    });
    let mut expiry_changes = expiry.subscribe();
    let mut stopping = server.gate.stopping();
    let config = server.config.clone();
    let connection = Connection {
        server,
        address: slot.address,
        admission: Arc::new(Admission::of(&slot)),
        login: None,
        channels: HashMap::new(),
        opened: 0,
        expiry,
    };

    let protocol = async {
        let greeting = Box::pin(start_stream(config, socket, connection));
        let (_, running) = timeout(TIME_TO_GREET, greeting).await??;
        Box::pin(running).await
    };
    let expired = async {
        loop {
            let mut expiry = *expiry_changes.borrow_and_update();
            if *stopping.borrow_and_update() {
                expiry.deadline = expiry.deadline.min(Instant::now() + TIME_TO_CLOSE);
            }
            tokio::select! {
                () = sleep_until(expiry.deadline), if expiry.sessions == 0 => return,
                Ok(()) = expiry_changes.changed() => {}
                _ = stopping.changed() => {}
            }
        }
    };
    // Dropping `protocol` closes the socket, even behind output that the client never read.
    tokio::select! {
        _ = protocol => {}
        () = expired => {}
    }
}

impl Connection {
    fn accept(&mut self, user: &str, proof: Proof) -> Result<Auth> {
        self.login = Some(Login::new(
            &self.server.gate.arcade,
            user,
            self.address,
            proof,
        ));
        if !self.admission.is_refused() {
            let deadline = Instant::now() + self.server.gate.limits.channel_seconds.seconds();
            self.expiry.send_modify(|expiry| expiry.deadline = deadline);
        }
        Ok(Auth::Accept)
    }

    fn unstarted_channel(&mut self, id: ChannelId) -> Option<&mut Channel> {
        let channel = self.channels.get_mut(&id)?;
        channel.running.is_none().then_some(channel)
    }

    fn may_open_channel(&self) -> bool {
        let most_in_all = if self.admission.is_refused() {
            1
        } else {
            CHANNELS_IN_ALL
        };
        self.channels.len() < self.server.gate.limits.channels_per_connection.count()
            && self.opened < most_in_all
            && !self.server.gate.is_stopping()
    }

    fn start_session(&mut self, id: ChannelId, line: &[u8], ssh: &mut Session) -> Result {
        let server = self.server.clone();
        let expiry = self.expiry.clone();
        let admission = self.admission.clone();
        let login = self.login.clone();

        let Some((channel, login)) = self.unstarted_channel(id).zip(login) else {
            return ssh.channel_failure(id);
        };
        let (running, closed) = oneshot::channel();
        channel.running = Some(running);
        let writer = channel.writer.clone();
        let link = Link::new(
            channel.terminal.clone(),
            channel.inbox.clone(),
            writer.clone(),
            server.gate.limits.clone(),
        );
        let line = line[..line.len().min(server.gate.limits.line_bytes.count() + 64)].to_vec();
        expiry.send_modify(|expiry| expiry.sessions += 1);
        tokio::spawn(async move {
            let visit = server.gate.visit(&admission, login, link, line);
            // `closed` goes here, which frees the channel's place before the client hears of its end.
            let ended = tokio::select! {
                ended = visit => Some(ended),
                _ = closed => None,
            };
            let hang_up = match ended {
                Some(ended) => Box::pin(writer.finish(ended)).await,
                None => false,
            };
            // A slow reader may still be taking what the session wrote last.
            let stay = if hang_up {
                TIME_TO_CLOSE
            } else {
                server.gate.limits.channel_seconds.seconds()
            };
            expiry.send_modify(|expiry| {
                expiry.sessions -= 1;
                expiry.deadline = Instant::now() + stay;
            });
        });
        ssh.channel_success(id)
    }
}

fn try_another() -> Auth {
    Auth::Reject {
        proceed_with_methods: Some(METHODS.into()),
        partial_success: false,
    }
}

fn fingerprint(key: &PublicKey) -> Proof {
    Proof::Key(key.fingerprint(HashAlg::Sha256).to_string())
}

/// Every channel request is answered inside its callback, so answers keep their order.
impl Handler for Connection {
    type Error = russh::Error;

    /// Accepting `none` keeps a client from ever offering its keys, which suits only a guest.
    async fn auth_none(&mut self, user: &str) -> Result<Auth> {
        if Login::is_guest(user) {
            return self.accept(user, Proof::Nothing);
        }
        Ok(try_another())
    }

    /// A key that would not count is not asked for, since its owner might be asked for a
    /// passphrase.
    async fn auth_publickey_offered(&mut self, user: &str, _: PublicKeyOffer<'_>) -> Result<Auth> {
        if Login::heeds_keys(&self.server.gate.arcade, user) {
            return Ok(Auth::Accept);
        }
        Ok(try_another())
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        self.accept(user, fingerprint(key.public_key))
    }

    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth> {
        self.accept(user, fingerprint(&certificate.public_key().clone().into()))
    }

    /// The session checks it, and lets a wrong one in as a guest.
    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth> {
        self.accept(user, Proof::Password(password.to_owned()))
    }

    /// Clients try this before `password`, so a password that they have saved must be asked for here.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth> {
        let arcade = &self.server.gate.arcade;
        if let Some(mut response) = response {
            let answer = response.next().unwrap_or_default();
            if answer.is_empty() {
                return self.accept(user, Proof::Nothing);
            }
            let password = String::from_utf8_lossy(&answer).into();
            return self.accept(user, Proof::Password(password));
        }
        if self.admission.is_refused() || !Login::asks_password(arcade, user).await {
            return self.accept(user, Proof::Nothing);
        }
        let lang = arcade.config.language;
        Ok(Auth::Partial {
            name: "".into(),
            instructions: t::PASSWORD_OR_ENTER.text(lang),
            prompts: vec![(format!("{} ", t::PASSWORD_PROMPT.text(lang)).into(), false)].into(),
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: russh::Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result {
        self.channels.retain(|_, channel| !channel.has_ended());
        if !self.may_open_channel() {
            self.server.gate.arcade.health.refused(t::TOO_MANY_SESSIONS);
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
            return Ok(());
        }
        self.opened += 1;
        let id = channel.id();
        let capacity = self.server.gate.limits.unread_bytes.count();
        self.channels.insert(id, Channel::new(channel, capacity));
        reply.accept().await;
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        ssh: &mut Session,
    ) -> Result {
        let Some(channel) = self.unstarted_channel(id) else {
            return ssh.channel_failure(id);
        };
        channel.terminal.kind = Some(term.chars().take(64).collect());
        channel.inbox.resize(columns, rows);
        ssh.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        ssh: &mut Session,
    ) -> Result {
        if let Some(channel) = self.unstarted_channel(id) {
            channel.terminal.set_variable(name, value);
        }
        ssh.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, ssh: &mut Session) -> Result {
        self.start_session(id, b"", ssh)
    }

    async fn exec_request(&mut self, id: ChannelId, line: &[u8], ssh: &mut Session) -> Result {
        self.start_session(id, line, ssh)
    }

    async fn subsystem_request(&mut self, id: ChannelId, _: &str, ssh: &mut Session) -> Result {
        ssh.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        ssh: &mut Session,
    ) -> Result {
        ssh.channel_failure(id)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        ssh: &mut Session,
    ) -> Result {
        if let Some(channel) = self.channels.get(&id) {
            channel.inbox.resize(columns, rows);
        }
        ssh.channel_success(id)
    }

    async fn data(&mut self, id: ChannelId, bytes: &[u8], ssh: &mut Session) -> Result {
        if let Some(channel) = self.channels.get(&id) {
            // This is a keepalive. Offering `ping@openssh.com` would make OpenSSH pad each key with decoys.
            if let Some(answer) = channel.inbox.lag.lock().ping(Instant::now().into_std()) {
                ssh.send_ping(answer)?;
            }
            channel.inbox.push(bytes).await;
        }
        Ok(())
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result {
        if let Some(channel) = self.channels.get(&id) {
            channel.inbox.end();
        }
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels.remove(&id);
        Ok(())
    }
}
