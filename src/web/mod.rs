//! The browser door: a page that is a terminal, and a WebSocket from it to a session.

mod client;
mod files;
mod metrics;
mod pages;
mod routes;
mod socket;
mod tls;
mod visit;

use std::convert::Infallible;
use std::sync::Arc;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use crate::session::{Gate, Slot};
pub use metrics::serve as serve_metrics;
use routes::{Answer, Upgrade};
pub use tls::Certificate;

/// Of a request's first line and headers together.
const HEADER_BYTES: usize = 32 * 1024;

const FULL_NOTICE: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

pub struct Server {
    gate: Arc<Gate>,
    certificate: Option<Certificate>,
    visits: visit::Visits,
}

impl Server {
    pub fn new(gate: Arc<Gate>, certificate: Option<Certificate>) -> Arc<Self> {
        Arc::new(Self {
            gate,
            certificate,
            visits: visit::Visits::default(),
        })
    }

    pub async fn accept(self: Arc<Self>, listener: Arc<TcpListener>) {
        let serve = |socket, slot| drop(tokio::spawn(self.clone().serve(socket, slot)));
        self.gate
            .accept(
                &listener,
                FULL_NOTICE,
                &self.gate.arcade.config.web_proxies,
                serve,
            )
            .await;
    }

    async fn serve(self: Arc<Self>, socket: TcpStream, slot: Slot) {
        let mut stopping = self.gate.stopping();
        // Boxed, so that a session holds none of the memory that this takes.
        let opening = Box::pin(timeout(
            self.gate.time_to_log_in(&slot),
            self.open(socket, slot),
        ));
        let opened = tokio::select! {
            opened = opening => opened,
            _ = stopping.changed() => return,
        };
        if let Ok(Some((socket, hello))) = opened {
            self.visits.attend(&self.gate, socket, hello).await;
        }
    }

    /// Answers a connection's request, and returns its WebSocket if it becomes one.
    async fn open(
        &self,
        socket: TcpStream,
        mut slot: Slot,
    ) -> Option<(Box<socket::Socket>, Box<socket::Hello>)> {
        let patience = self.gate.limits.header_seconds.seconds();
        let upgrade = match &self.certificate {
            Some(certificate) => {
                let stream = timeout(patience, certificate.acceptor().accept(socket))
                    .await
                    .ok()?
                    .ok()?;
                self.answer_request(stream, &slot).await?
            }
            None => self.answer_request(socket, &slot).await?,
        };
        // Only now is it known whom a proxy speaks for.
        if upgrade.client.address != slot.address {
            slot = self.gate.enter(upgrade.client.address, false)?;
        }
        let stream = upgrade.stream.await.ok()?;
        timeout(
            patience,
            socket::Socket::greet(stream, upgrade.client, slot, &self.gate.limits),
        )
        .await
        .ok()?
    }

    /// The answer to some bytes, which are also tried as a page's first message.
    #[cfg(any(fuzzing, test))]
    pub async fn answer_bytes(&self, bytes: &[u8]) -> String {
        use tokio::io::{AsyncReadExt, AsyncWriteExt};

        let _ = serde_json::from_slice(bytes).map(|hello| visit::request(&hello));
        let (mut client, stream) = tokio::io::duplex(1 << 20);
        let _ = client.write_all(bytes).await;
        let _ = client.shutdown().await;
        if let Some(slot) = self.gate.enter([127, 0, 0, 1].into(), false) {
            self.answer_request(stream, &slot).await;
        }
        let mut answer = Vec::new();
        let _ = client.read_to_end(&mut answer).await;
        String::from_utf8_lossy(&answer).into()
    }

    async fn answer_request(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        slot: &Slot,
    ) -> Option<Upgrade> {
        let arcade = &self.gate.arcade;
        let upgrade = &Mutex::new(None);

        let answer = service_fn(|request| async move {
            let client = client::Client::of(
                &arcade.config,
                slot.address,
                self.certificate.is_some(),
                request.headers(),
            );
            let Answer {
                response,
                upgrade: wanted,
            } = routes::answer(arcade, client, request).await;
            *upgrade.lock() = wanted;
            Ok::<_, Infallible>(response)
        });
        let mut http = http1::Builder::new();
        // A client may close its own half once it has asked.
        http.half_close(true)
            .timer(TokioTimer::new())
            .header_read_timeout(self.gate.limits.header_seconds.seconds())
            .max_header_size(HEADER_BYTES)
            .max_buf_size(2 * HEADER_BYTES);
        http.serve_connection(TokioIo::new(stream), answer)
            .with_upgrades()
            .await
            .ok()?;
        upgrade.lock().take()
    }
}
