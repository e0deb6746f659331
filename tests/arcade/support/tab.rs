//! What a browser's tab does, without the browser: HTTP requests, and the page's end of the WebSocket.

use std::path::Path;
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::aws_lc_rs;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::{Arcade, PATIENCE, Value, json};

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// A new one for `localhost`, and a client that trusts only it.
pub struct Certificate {
    pub pem: String,
    pub key: String,
    connector: TlsConnector,
}

impl Certificate {
    pub fn new() -> Self {
        let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(made.cert.der().clone()).unwrap();
        let config = ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let config = config
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_root_certificates(roots)
            .with_no_client_auth();
        Self {
            pem: made.cert.pem(),
            key: made.signing_key.serialize_pem(),
            connector: Arc::new(config).into(),
        }
    }

    /// Returns the settings that name its files.
    pub fn save(&self, folder: &Path) -> [String; 2] {
        [("web_certificate", &self.pem), ("web_key", &self.key)].map(|(key, contents)| {
            std::fs::write(folder.join(key), contents).unwrap();
            format!("{key}={}", folder.join(key).display())
        })
    }
}

/// A way to the browser door.
#[derive(Clone)]
pub struct Door {
    port: u16,
    tls: Option<TlsConnector>,
    headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    pub head: String,
    pub body: String,
}

impl Door {
    pub fn of(arcade: &Arcade) -> Self {
        Self {
            port: arcade.web_port(),
            tls: None,
            headers: Vec::new(),
        }
        .named("localhost")
    }

    pub fn of_metrics(arcade: &Arcade) -> Self {
        let address = arcade
            .greeting
            .split("metrics on http://127.0.0.1:")
            .nth(1)
            .unwrap();
        Self {
            port: address.split('/').next().unwrap().parse().unwrap(),
            tls: None,
            headers: Vec::new(),
        }
        .named("localhost")
    }

    /// Under any name but `localhost`, the arcade takes it to be on another machine.
    pub fn named(self, host: &str) -> Self {
        self.with("host", host)
            .with("origin", &format!("http://{host}"))
    }

    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.retain(|(other, _)| *other != name);
        self.headers.push((name, value.into()));
        self
    }

    pub fn trusting(mut self, certificate: &Certificate) -> Self {
        self.tls = Some(certificate.connector.clone());
        self
    }

    pub async fn connect(&self) -> std::io::Result<Box<dyn Stream>> {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        stream.set_nodelay(true)?;
        Ok(match &self.tls {
            Some(tls) => Box::new(tls.connect("localhost".try_into().unwrap(), stream).await?),
            None => Box::new(stream),
        })
    }

    /// `request` is a method and a path.
    pub async fn ask(&self, request: &str, body: &str) -> Reply {
        let headers = String::from_iter(
            self.headers
                .iter()
                .map(|(name, value)| format!("{name}: {value}\r\n")),
        );
        let whole = format!(
            "{request} HTTP/1.1\r\n{headers}connection: close\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        let mut stream = self.connect().await.unwrap();
        stream.write_all(whole.as_bytes()).await.unwrap();
        let mut answer = Vec::new();
        let _ = stream.read_to_end(&mut answer).await;
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head[9..12].parse().unwrap(),
            head: head.to_lowercase(),
            body: body.into(),
        }
    }

    pub async fn socket(&self) -> tungstenite::Result<WebSocketStream<Box<dyn Stream>>> {
        let mut request = "ws://localhost/page/socket".into_client_request()?;
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(
            client_async_with_config(request, self.connect().await?, Some(config))
                .await?
                .0,
        )
    }

    /// A new tab at a path.
    pub async fn open(&self, path: &str) -> Tab {
        self.say_hello(
            json!({"path": Vec::from_iter(path.split('/').filter(|part| !part.is_empty()))}),
        )
        .await
    }

    /// What a page does on a reload.
    pub async fn reload(&self, old: &Tab) -> Tab {
        let news = &old.news;
        self.say_hello(json!({"path": news["path"], "token": news["token"], "visit": news["visit"], "resume": true})).await
    }

    /// Whom a token leads to, in a new tab.
    pub async fn name_behind(&self, token: &Value) -> String {
        let mut tab = self
            .say_hello(json!({"path": [], "token": token, "plain": true}))
            .await;
        tab.see("Type a number").await;
        tab.press("whoami\r", "You are")
            .await
            .rsplit("You are ")
            .next()
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .into()
    }

    pub async fn say_hello(&self, mut hello: Value) -> Tab {
        hello["size"] = json!([80, 24]);
        let mut tab = Tab {
            socket: self.socket().await.unwrap(),
            news: json!({}),
            terminal: vt100::Parser::default(),
            closed: None,
        };
        tab.tell(hello).await;
        tab
    }
}

pub struct Tab {
    pub socket: WebSocketStream<Box<dyn Stream>>,
    /// The latest of each kind.
    pub news: Value,
    terminal: vt100::Parser,
    /// The code that it was closed with, which is 1006 for none.
    closed: Option<u16>,
}

impl Tab {
    pub async fn tell(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string())).await;
    }

    pub async fn send(&mut self, keys: &str) {
        let _ = self.socket.send(Message::binary(keys.to_owned())).await;
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    /// Reads until `found` gives a value.
    pub async fn until<T>(&mut self, what: &str, found: impl Fn(&Self) -> Option<T>) -> T {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            if let Some(value) = found(self) {
                return value;
            }
            let message = tokio::time::timeout_at(deadline, self.socket.next()).await;
            assert!(
                message.is_ok() && self.closed.is_none(),
                "waited in vain for {what:?}; there is:\n{}",
                self.text()
            );
            match message.unwrap() {
                Some(Ok(Message::Binary(bytes))) => self.terminal.process(&bytes),
                Some(Ok(Message::Text(text))) => {
                    let news: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
                    self.news.as_object_mut().unwrap().extend(news);
                }
                Some(Ok(Message::Close(Some(frame)))) => self.closed = Some(frame.code.into()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => self.closed = Some(1006),
            }
        }
    }

    pub async fn see(&mut self, words: &str) -> String {
        self.until(words, |tab| {
            Some(tab.text()).filter(|text| text.contains(words))
        })
        .await
    }

    pub async fn press(&mut self, keys: &str, then_see: &str) -> String {
        self.send(keys).await;
        self.see(then_see).await
    }

    /// Returns the closing code.
    pub async fn end(&mut self) -> u16 {
        self.until("the end", |tab| tab.closed).await
    }

    /// From the lobby. Returns the new token.
    pub async fn sign_in(&mut self, name: &str, password: &str) -> Value {
        self.see("+ sign in").await;
        self.press("+j\r", "Password").await;
        self.press(&format!("{name}\r{password}\r"), &format!("You are {name}"))
            .await;
        self.news["token"].clone()
    }
}
