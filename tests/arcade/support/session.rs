//! One SSH channel, read as a screen or as lines. Every wait is for a condition.

use std::num::NonZeroU16;
use std::sync::Arc;

use russh::client::{Handle, Msg};
use russh::{Channel, ChannelMsg};

use super::client::Trusting;
use super::{Finished, PATIENCE, Value};

pub struct Session {
    pub channel: Channel<Msg>,
    pub terminal: vt100::Parser,
    /// Everything received.
    pub bytes: Vec<u8>,
    /// The answers to this channel's requests, in order.
    pub answers: Vec<bool>,
    on_screen: bool,
    read: usize,
    status: Option<u32>,
    closed: bool,
    _connection: Arc<Handle<Trusting>>,
}

fn cells(count: u32, usual: u16) -> NonZeroU16 {
    NonZeroU16::new(if count == 0 {
        usual
    } else {
        count.min(300) as u16
    })
    .unwrap()
}

impl Session {
    pub fn new(
        connection: Arc<Handle<Trusting>>,
        channel: Channel<Msg>,
        size: Option<(u32, u32)>,
    ) -> Self {
        let (columns, rows) = size.unwrap_or_default();
        let terminal = vt100::Parser::new(cells(rows, 24), cells(columns, 80), 0);
        Self {
            channel,
            terminal,
            bytes: Vec::new(),
            answers: Vec::new(),
            on_screen: size.is_some(),
            read: 0,
            status: None,
            closed: false,
            _connection: connection,
        }
    }

    pub async fn send(&mut self, text: &str) {
        let _ = self.channel.data_bytes(text.as_bytes().to_vec()).await;
    }

    pub async fn resize(&mut self, columns: u32, rows: u32) {
        self.terminal
            .screen_mut()
            .set_size(cells(rows, 24), cells(columns, 80));
        self.channel
            .window_change(columns, rows, 0, 0)
            .await
            .unwrap();
    }

    /// The screen, or without a terminal everything received.
    pub fn text(&self) -> String {
        if !self.on_screen {
            return String::from_utf8_lossy(&self.bytes).into();
        }
        self.terminal
            .screen()
            .rows(0, 300)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    /// Reads until `found` gives a value.
    pub async fn until<T>(
        &mut self,
        what: &str,
        mut found: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            if let Some(value) = found(self) {
                return value;
            }
            let message = tokio::time::timeout_at(deadline, self.channel.wait())
                .await
                .ok()
                .filter(|_| !self.closed);
            match message.unwrap_or_else(|| {
                panic!("waited in vain for {what:?}; there is:\n{}", self.text())
            }) {
                Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. }) => {
                    if self.on_screen {
                        self.terminal.process(&data);
                    }
                    self.bytes.extend_from_slice(&data);
                }
                Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
                Some(ChannelMsg::Success) => self.answers.push(true),
                Some(ChannelMsg::Failure) => self.answers.push(false),
                Some(ChannelMsg::Close) | None => self.closed = true,
                Some(_) => {}
            }
        }
    }

    /// Waits for words on the screen, however they are spaced or a side panel wraps them, and returns
    /// the screen.
    pub async fn see(&mut self, words: &str) -> String {
        let squeezed = |text: &str| {
            text.split(' ')
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.until(words, |session| {
            let text = session.text();
            let side = session
                .terminal
                .screen()
                .rows(47, 300)
                .collect::<Vec<_>>()
                .join(" ")
                .replace(['▀', '▄', '█'], " ");
            [&text, &side]
                .iter()
                .any(|text| squeezed(text).contains(&squeezed(words)))
                .then_some(text)
        })
        .await
    }

    /// Takes in whatever comes for a while, where nothing in particular is waited for.
    pub async fn look_on(&mut self, millis: u64) {
        let _ = tokio::time::timeout(std::time::Duration::from_millis(millis), self.end()).await;
    }

    pub async fn see_no(&mut self, words: &str) {
        self.until(&format!("no {words}"), |session| {
            (!session.text().contains(words)).then_some(())
        })
        .await;
    }

    /// Waits for the clock in the heading to tick twice.
    pub async fn see_a_second_pass(&mut self) {
        let heading = |session: &Self| session.text().lines().next().map(str::to_owned);
        for _ in 0..2 {
            let before = heading(self);
            self.until("the clock to run", |session| {
                (heading(session) != before).then_some(())
            })
            .await;
        }
    }

    pub async fn press(&mut self, keys: &str, then_see: &str) -> String {
        self.send(keys).await;
        self.see(then_see).await
    }

    /// Gives up the game on the screen. A question takes no key that was sent before it showed.
    pub async fn give_up(&mut self) {
        self.press("x", "this game?").await;
        self.send("j\r").await;
    }

    /// Clicks a cell, counted from 0.
    pub async fn click_at(&mut self, x: usize, y: usize) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1))
            .await;
    }

    /// The cell at which some words start, once they are on the screen.
    pub async fn find(&mut self, words: &str) -> (usize, usize) {
        let screen = self.see(words).await;
        screen
            .lines()
            .enumerate()
            .find_map(|(y, row)| Some((row[..row.find(words)?].chars().count(), y)))
            .unwrap()
    }

    pub async fn click(&mut self, words: &str) {
        let (x, y) = self.find(words).await;
        self.click_at(x, y).await;
    }

    /// Reads on past some words, and returns what came before them.
    pub async fn expect(&mut self, words: &str) -> String {
        self.until(words, |session| {
            let unread = &session.bytes[session.read..];
            let at = unread
                .windows(words.len())
                .position(|window| window == words.as_bytes())?;
            session.read += at + words.len();
            Some(String::from_utf8_lossy(&unread[..at]).into())
        })
        .await
    }

    pub async fn table_code(&mut self) -> String {
        self.expect("at table ").await;
        self.expect(".").await
    }

    pub async fn object(&mut self) -> Value {
        serde_json::from_str(&self.expect("\n").await).unwrap()
    }

    /// The next object for which `wanted` holds.
    pub async fn object_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let object = self.object().await;
            if wanted(&object) {
                return object;
            }
        }
    }

    pub async fn state(&mut self) -> Value {
        self.object_where(|object| object["type"] == "state").await
    }

    /// Sends a line, and returns the state or the error that answers it.
    pub async fn answer(&mut self, line: &str) -> Value {
        self.send(&format!("{line}\n")).await;
        self.object_where(|object| object["reply"] == true || object["type"] == "error")
            .await
    }

    pub async fn outcome(&mut self) -> Value {
        self.object_where(|object| object["outcome"].is_object())
            .await["outcome"]
            .take()
    }

    pub async fn end(&mut self) -> Finished {
        self.until("the end", |session| session.closed.then_some(()))
            .await;
        Finished {
            status: self.status,
            text: self.text(),
        }
    }

    /// Whether the terminal is as the arcade found it.
    pub fn restored(&self) -> bool {
        let screen = self.terminal.screen();
        let plain =
            screen.fgcolor() == vt100::Color::Default && screen.bgcolor() == vt100::Color::Default;
        plain
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}
