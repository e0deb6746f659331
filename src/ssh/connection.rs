//! One connection: its login, its channels, and the deadline of each phase.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{Certificate, HashAlg, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey, start_stream,
};
use russh::{ChannelId, ChannelOpenFailure, Pty};
use tokio::net::TcpStream;
use tokio::sync::{OnceCell, oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout};

use super::channel::Channel;
use super::gate::Pass;
use super::{METHODS, Server};
use crate::service::{Login, Proof};
use crate::session::{self, Ended};
use crate::term::Link;
use crate::text::{Code, Phrase, t};

type Result<T = ()> = std::result::Result<T, russh::Error>;

/// How long a connection that is being hung up on, or turned away, may stay.
const PARTING: Duration = Duration::from_secs(1);
const BEING_TOLD: Duration = Duration::from_secs(5);
/// How long a client may take to say that it speaks SSH. No person is waited for until then.
const GREETING: Duration = Duration::from_secs(15);
/// russh keeps a little of every channel that the server closed, so their number has an end.
const CHANNELS_IN_ALL: usize = 1000;

/// A connection with no session running is closed at its deadline.
#[derive(Clone, Copy)]
struct Life {
    sessions: usize,
    deadline: Instant,
}

struct Connection {
    server: Arc<Server>,
    address: IpAddr,
    refusal: Option<Phrase>,
    login: Option<Arc<Login>>,
    /// How its wait in the queue of logins ended.
    turn: Arc<OnceCell<std::result::Result<(), Phrase>>>,
    channels: HashMap<ChannelId, Channel>,
    opened: usize,
    life: watch::Sender<Life>,
}

pub async fn serve(server: Arc<Server>, socket: TcpStream, address: IpAddr, pass: Pass) {
    let allowed = if pass.refusal.is_some() {
        BEING_TOLD
    } else {
        server.limits.login_seconds.seconds()
    };
    let (life, mut lifetime) = watch::channel(Life {
        sessions: 0,
        deadline: Instant::now() + allowed,
    });
    let mut stopping = server.stopping.subscribe();
    let config = server.config.clone();
    let connection = Connection {
        server,
        address,
        refusal: pass.refusal,
        login: None,
        turn: Arc::default(),
        channels: HashMap::new(),
        opened: 0,
        life,
    };
    let _ = socket.set_nodelay(true);
    let talk = async {
        let greeted = timeout(GREETING, Box::pin(start_stream(config, socket, connection)));
        let (_, running) = greeted.await??;
        Box::pin(running).await
    };
    let expiry = async {
        loop {
            let Life { sessions, deadline } = *lifetime.borrow_and_update();
            let deadline = if *stopping.borrow_and_update() {
                deadline.min(Instant::now() + PARTING)
            } else {
                deadline
            };
            tokio::select! {
                () = sleep_until(deadline), if sessions == 0 => return,
                Ok(()) = lifetime.changed() => {}
                _ = stopping.changed() => {}
            }
        }
    };
    // Dropping `talk` closes the socket, even behind output that the client never read.
    tokio::select! {
        _ = talk => {}
        () = expiry => {}
    }
}

impl Connection {
    fn accept(&mut self, user: &str, proof: Proof) -> Result<Auth> {
        self.login = Some(Login::new(&self.server.arcade, user, self.address, proof));
        if self.refusal.is_none() {
            self.life.send_modify(|life| {
                life.deadline = Instant::now() + self.server.limits.channel_seconds.seconds()
            });
        }
        Ok(Auth::Accept)
    }

    /// A channel that has not started its session.
    fn preparing(&mut self, id: ChannelId) -> Option<&mut Channel> {
        self.channels
            .get_mut(&id)
            .filter(|channel| channel.running.is_none())
    }

    fn start(&mut self, id: ChannelId, line: &[u8], ssh: &mut Session) -> Result {
        let (server, life, refusal, login) = (
            self.server.clone(),
            self.life.clone(),
            self.refusal,
            self.login.clone(),
        );
        let turn = self.turn.clone();
        let Some((channel, login)) = self.preparing(id).zip(login) else {
            return ssh.channel_failure(id);
        };
        let (running, closed) = oneshot::channel();
        channel.running = Some(running);
        let writer = channel.writer.clone();
        let link = Link::new(
            channel.terminal.clone(),
            channel.inbox.clone(),
            writer.clone(),
            server.limits.clone(),
        );
        let line = line[..line.len().min(server.limits.line_bytes.count() + 64)].to_vec();
        life.send_modify(|life| life.sessions += 1);
        tokio::spawn(async move {
            let visit = async {
                let refusal = match refusal {
                    None => {
                        let wait = async || {
                            let turn = server.gate.take_turn(&login).await;
                            turn.inspect_err(|_| server.arcade.health.refused())
                        };
                        tokio::select! {
                            biased;
                            turn = Box::pin(turn.get_or_init(wait)) => turn.err(),
                            () = link.interruption() => return Ended { status: 0, hang_up: true },
                        }
                    }
                    over_a_limit => over_a_limit,
                };
                match refusal {
                    Some(why) => {
                        Box::pin(session::turn_away(
                            &server.arcade,
                            link,
                            &line,
                            Code::Unavailable.because(why),
                        ))
                        .await
                    }
                    None => Box::pin(session::run(server.arcade.clone(), login, link, line)).await,
                }
            };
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
            let stay = if hang_up || refusal.is_some() {
                PARTING
            } else {
                server.limits.channel_seconds.seconds()
            };
            life.send_modify(|life| {
                *life = Life {
                    sessions: life.sessions - 1,
                    deadline: Instant::now() + stay,
                }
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
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        _: russh::server::PublicKeyOffer<'_>,
    ) -> Result<Auth> {
        if Login::heeds_keys(&self.server.arcade, user) {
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
        let arcade = &self.server.arcade;
        if let Some(mut response) = response {
            let answer = response.next().unwrap_or_default();
            if answer.is_empty() {
                return self.accept(user, Proof::Nothing);
            }
            return self.accept(
                user,
                Proof::Password(String::from_utf8_lossy(&answer).into()),
            );
        }
        if self.refusal.is_some() || !Login::asks_password(arcade, user).await {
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
        let limits = &self.server.limits;
        self.channels.retain(|_, channel| {
            channel
                .running
                .as_ref()
                .is_none_or(|running| !running.is_closed())
        });
        if self.channels.len() >= limits.channels_per_connection.count()
            || self.opened
                >= if self.refusal.is_some() {
                    1
                } else {
                    CHANNELS_IN_ALL
                }
            || *self.server.stopping.borrow()
        {
            self.server.arcade.health.refused();
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
            return Ok(());
        }
        self.opened += 1;
        self.channels.insert(
            channel.id(),
            Channel::new(channel, limits.unread_bytes.count()),
        );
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
        let Some(channel) = self.preparing(id) else {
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
        self.preparing(id)
            .into_iter()
            .for_each(|channel| channel.terminal.set_variable(name, value));
        ssh.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, ssh: &mut Session) -> Result {
        self.start(id, b"", ssh)
    }

    async fn exec_request(&mut self, id: ChannelId, line: &[u8], ssh: &mut Session) -> Result {
        self.start(id, line, ssh)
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
        self.channels
            .get(&id)
            .into_iter()
            .for_each(|channel| channel.inbox.resize(columns, rows));
        ssh.channel_success(id)
    }

    async fn data(&mut self, id: ChannelId, bytes: &[u8], _: &mut Session) -> Result {
        if let Some(channel) = self.channels.get(&id) {
            channel.inbox.push(bytes).await;
        }
        Ok(())
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels
            .get(&id)
            .into_iter()
            .for_each(|channel| channel.inbox.end());
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels.remove(&id);
        Ok(())
    }
}
