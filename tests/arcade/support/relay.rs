//! A link to the server that a test can stall or cut.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::{Client, Proof, Session, key_of};

/// Carries one connection. Dropping it cuts the link.
pub struct Relay {
    pub port: u16,
    stalled: watch::Sender<bool>,
    task: JoinHandle<()>,
}

impl Relay {
    pub async fn to(server_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (port, (stalled, mut flowing)) =
            (listener.local_addr().unwrap().port(), watch::channel(false));
        let task = tokio::spawn(async move {
            let (mut from_client, mut to_client) = listener.accept().await.unwrap().0.into_split();
            let (mut from_server, mut to_server) = TcpStream::connect(("127.0.0.1", server_port))
                .await
                .unwrap()
                .into_split();
            let down = async {
                let mut bytes = [0; 4096];
                while let Ok(length @ 1..) = from_server.read(&mut bytes).await {
                    let _ = flowing.wait_for(|stalled| !stalled).await;
                    let _ = to_client.write_all(&bytes[..length]).await;
                }
            };
            tokio::select! {
                _ = tokio::io::copy(&mut from_client, &mut to_server) => {}
                () = down => {}
            }
        });
        Self {
            port,
            stalled,
            task,
        }
    }

    /// A session that takes no more output, having used up its window.
    pub async fn stalled(server_port: u16, name: &str, command: &str) -> (Self, Session) {
        let relay = Self::to(server_port).await;
        let client = Client::connect(relay.port, name, Proof::Key(key_of(name).into()))
            .await
            .unwrap();
        let mut session = client
            .open(command, Some(("xterm-256color", 300, 100)), &[])
            .await
            .unwrap();
        session.see("help").await;
        relay.stall(true);
        session.send(&"\x0c".repeat(400)).await;
        (relay, session)
    }

    /// While stalled, the client's keys arrive but nothing reaches it.
    pub fn stall(&self, stalled: bool) {
        self.stalled.send_replace(stalled);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.task.abort();
    }
}
