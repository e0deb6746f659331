//! The floor: the least that an SSH server can do, which is to echo a byte for each key.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, Session, VerifiedPublicKey, run_stream,
};
use russh::{Channel, ChannelId, Error};

/// Makes this program the floor, so that it is measured as a process of its own.
pub const ARGUMENT: &str = "be-the-floor";

/// The arcade's allocator, so that the ratios owe nothing to it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

struct Echo;

impl Handler for Echo {
    type Error = Error;

    async fn auth_publickey(&mut self, _: &str, _: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        reply.accept().await;
        Ok(())
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        _: &[u8],
        ssh: &mut Session,
    ) -> Result<(), Error> {
        ssh.data(id, &b"help"[..])
    }

    async fn data(&mut self, id: ChannelId, _: &[u8], ssh: &mut Session) -> Result<(), Error> {
        ssh.data(id, &b"."[..])
    }
}

pub async fn serve() {
    let config = Arc::new(Config {
        keys: vec![crate::support::key_of("floor")],
        ..Config::default()
    });
    let workers = tokio::runtime::Runtime::new().unwrap();
    let accepting = workers.spawn(async move {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("{}", listener.local_addr().unwrap().port());
        while let Ok((socket, _)) = listener.accept().await {
            socket.set_nodelay(true).unwrap();
            tokio::spawn(run_stream(config.clone(), socket, Echo));
        }
    });
    accepting.await.unwrap();
}

pub struct Floor {
    pub child: Child,
    pub port: u16,
}

impl Floor {
    pub fn start() -> Self {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .arg(ARGUMENT)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let port = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .parse()
            .unwrap();
        Self { child, port }
    }
}

impl Drop for Floor {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
