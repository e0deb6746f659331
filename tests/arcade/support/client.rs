//! One SSH connection.

use std::sync::Arc;

use anyhow::ensure;
use russh::client::{Config, Handle, Handler, KeyboardInteractiveAuthResponse};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};

use super::{Finished, Session, Value};

pub enum Proof {
    Key(Arc<PrivateKey>),
    Password(String),
    /// A password, given only if the arcade asks for one.
    Prompted(String),
    Nothing,
}

/// The same key for the same name, every time.
pub fn key_of(name: &str) -> PrivateKey {
    let mut seed = [0; 32];
    seed.iter_mut()
        .zip(name.bytes())
        .for_each(|(byte, letter)| *byte = letter);
    Ed25519Keypair::from_seed(&seed).into()
}

pub struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

async fn answer_prompts(
    handle: &mut Handle<Trusting>,
    user: &str,
    answer: &str,
) -> anyhow::Result<bool> {
    let mut response = handle
        .authenticate_keyboard_interactive_start(user, None)
        .await?;
    if let KeyboardInteractiveAuthResponse::InfoRequest { .. } = response {
        response = handle
            .authenticate_keyboard_interactive_respond(vec![answer.into()])
            .await?;
    }
    Ok(matches!(response, KeyboardInteractiveAuthResponse::Success))
}

pub struct Client(pub Arc<Handle<Trusting>>);

impl Client {
    /// The window is small, so that a client that stops reading soon uses it up.
    pub async fn before_login(port: u16) -> anyhow::Result<Handle<Trusting>> {
        let config = Config {
            nodelay: true,
            window_size: 1 << 16,
            channel_buffer_size: 100_000,
            ..Config::default()
        };
        Ok(russh::client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?)
    }

    pub async fn connect(port: u16, user: &str, proof: Proof) -> anyhow::Result<Self> {
        let mut handle = Self::before_login(port).await?;
        let accepted = match proof {
            Proof::Key(key) => handle
                .authenticate_publickey(
                    user,
                    PrivateKeyWithHashAlg::new(key, Some(HashAlg::Sha256)),
                )
                .await?
                .success(),
            Proof::Password(password) => handle
                .authenticate_password(user, password)
                .await?
                .success(),
            Proof::Nothing => answer_prompts(&mut handle, user, "").await?,
            Proof::Prompted(password) => answer_prompts(&mut handle, user, &password).await?,
        };
        ensure!(accepted, "the login was refused");
        Ok(Self(Arc::new(handle)))
    }

    /// `terminal` is a TERM with its columns and rows. An empty command asks for a shell.
    pub async fn open(
        &self,
        command: &str,
        terminal: Option<(&str, u32, u32)>,
        variables: &[(&str, &str)],
    ) -> anyhow::Result<Session> {
        let channel = self.0.channel_open_session().await?;
        if let Some((kind, columns, rows)) = terminal {
            channel
                .request_pty(true, kind, columns, rows, 0, 0, &[])
                .await?;
        }
        for (name, value) in variables {
            channel.set_env(true, *name, *value).await?;
        }
        if command.is_empty() {
            channel.request_shell(true).await
        } else {
            channel.exec(true, command).await
        }?;
        Ok(Session::new(
            self.0.clone(),
            channel,
            terminal.map(|(_, columns, rows)| (columns, rows)),
        ))
    }

    pub async fn screen(&self, command: &str) -> Session {
        self.open(command, Some(("xterm-256color", 80, 24)), &[])
            .await
            .unwrap()
    }

    pub async fn lines(&self, command: &str) -> Session {
        self.open(command, None, &[]).await.unwrap()
    }

    /// Runs a command with this input to its end.
    pub async fn feed(&self, command: &str, input: &str) -> Finished {
        let mut session = self.lines(command).await;
        session.send(input).await;
        let _ = session.channel.eof().await;
        session.end().await
    }

    pub async fn run(&self, command: &str) -> Finished {
        self.feed(command, "").await
    }

    pub async fn rows(&self, command: &str) -> Vec<Value> {
        self.run(&format!("{command} --json")).await.rows()
    }

    pub async fn whoami(&self) -> Value {
        self.rows("whoami").await.pop().unwrap()
    }
}
