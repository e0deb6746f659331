//! One session's line to its client: paced keys, and deadlines on both ways.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use std::{future, io, iter, mem};

use futures_util::future::BoxFuture;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use parking_lot::MutexGuard;
use ratatui::layout::Size;
use tokio::sync::Notify;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};

use super::inbox::{Decoded, Inbox};
use super::lag::Lag;
use super::{Decoder, Signal, Terminal, ToPage, earlier};
use crate::model::{Limits, WebPath};
use crate::text::Refusal;

/// Why a link can be used no longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closed {
    /// The client left, or took no output for too long.
    Gone,
    Flooded,
    Idle,
    /// The player pressed Ctrl-C.
    Interrupted,
}

/// What ends a front end early.
pub enum Stop {
    Closed(Closed),
    Refused(Refusal),
}

impl From<Closed> for Stop {
    fn from(closed: Closed) -> Self {
        Self::Closed(closed)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Out,
    Error,
    /// A [`ToPage`], as JSON.
    Page,
}

/// Where a session's bytes go.
pub trait Output: Send + Sync {
    fn write(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, io::Result<()>>;
}

pub struct Link {
    pub terminal: Terminal,
    inbox: Arc<Inbox>,
    output: Arc<dyn Output>,
    pub limits: Arc<Limits>,
    decoder: Decoder,
    last_byte: Instant,
    key_limiter: DefaultDirectRateLimiter,
    /// A key that came too fast, and when it may be used.
    held: Option<(Signal, Instant)>,
    /// Whether a key was asked for since the last wait. If not, no key's timer may end a wait.
    reading: bool,
    last_active: Instant,
    warned: bool,
    /// Kept between waits, since putting a timer off costs far less than setting a new one.
    alarm: Option<Pin<Box<Sleep>>>,
}

impl Link {
    pub fn new(
        terminal: Terminal,
        inbox: Arc<Inbox>,
        output: Arc<dyn Output>,
        limits: Arc<Limits>,
    ) -> Self {
        let quota = limits.keys_per_second.with_burst(limits.key_burst);
        Self {
            inbox,
            output,
            decoder: Decoder::new(limits.escape_bytes.count(), terminal.kind.is_none()),
            last_byte: Instant::now(),
            key_limiter: RateLimiter::direct(quota),
            held: None,
            reading: false,
            last_active: Instant::now(),
            warned: false,
            alarm: None,
            limits,
            terminal,
        }
    }

    pub fn wakeup(&self) -> Arc<Notify> {
        self.inbox.wakeup.clone()
    }

    pub fn lag(&self) -> MutexGuard<'_, Lag> {
        self.inbox.lag.lock()
    }

    /// The window, clamped before any cast or allocation.
    pub fn size(&self) -> Size {
        let clamp = |asked: u32, usual: u32, most: u32| {
            let asked = if asked == 0 { usual } else { asked };
            asked.min(most).min(1000) as u16
        };
        let (columns, rows) = self.inbox.window();
        Size::new(
            clamp(columns, 80, self.limits.window_columns.0.get()),
            clamp(rows, 24, self.limits.window_rows.0.get()),
        )
    }

    pub async fn write(&self, stream: Stream, bytes: Vec<u8>) -> Result<(), Closed> {
        if bytes.is_empty() {
            return Ok(());
        }
        let time_limit = self.limits.stalled_seconds.seconds();
        match timeout(time_limit, self.output.write(stream, bytes)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Closed::Gone),
        }
    }

    /// Does nothing unless the client is a browser.
    pub async fn tell(&self, news: ToPage) -> Result<(), Closed> {
        if !self.terminal.device.is_browser() {
            return Ok(());
        }
        self.write(Stream::Page, serde_json::to_vec(&news).unwrap_or_default())
            .await
    }

    /// Tells a browser the address that leads back here.
    pub async fn tell_path(&self, path: WebPath) -> Result<(), Closed> {
        self.tell(ToPage::Path(path.segments())).await
    }

    /// Whether the client has come back on a new connection since this was last asked.
    pub fn was_reattached(&self) -> bool {
        self.inbox.was_reattached()
    }

    /// The next key or click, if one has come. `paced` says which ones count against the limit.
    pub fn signal(&mut self, paced: impl Fn(Signal) -> bool) -> Option<Signal> {
        self.reading = true;
        let signal = match self.held.take() {
            Some((signal, _)) => signal,
            None => self.decode()?,
        };
        if paced(signal)
            && let Err(early) = self.key_limiter.check()
        {
            let wait = early.wait_time_from(self.key_limiter.clock().now());
            self.held = Some((signal, Instant::now() + wait));
            return None;
        }
        self.stay_awake();
        Some(signal)
    }

    fn decode(&mut self) -> Option<Signal> {
        let Decoded {
            mut signal,
            took_bytes,
            has_ended,
        } = self.inbox.decode(&mut self.decoder);
        if took_bytes {
            self.last_byte = Instant::now();
        } else if signal.is_none()
            && let Some(time_limit) = self.decoder.timeout()
            && (has_ended || self.last_byte.elapsed() >= time_limit)
        {
            self.decoder.time_out();
            signal = self.decoder.pop();
        }
        signal
    }

    /// With `Some`, a paste of up to so many bytes comes as one [`Key::Paste`](super::Key::Paste).
    pub fn keep_pastes_whole(&mut self, most: Option<usize>) {
        self.decoder.whole_pastes = most;
    }

    pub fn take_paste(&mut self) -> Vec<u8> {
        mem::take(&mut self.decoder.paste)
    }

    /// All unread input as it came, for a file.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        let bytes = self.inbox.take_bytes();
        if !bytes.is_empty() {
            self.stay_awake();
        }
        bytes
    }

    /// Whether input has ended and all of it was read.
    pub fn exhausted(&self) -> bool {
        self.inbox.is_exhausted() && self.held.is_none()
    }

    /// Completes a moment after Ctrl-C comes from a terminal, whatever the session is doing. The
    /// moment is for the few keys that were typed before it.
    pub fn interruption(&self) -> impl Future<Output = ()> + use<> {
        let inbox = self.inbox.clone();
        let is_terminal = self.terminal.kind.is_some();
        async move {
            if !is_terminal {
                return future::pending().await;
            }
            inbox.ctrl_c().await;
            sleep(Duration::from_millis(200)).await;
        }
    }

    /// Throws away the keys that have come so far. Returns whether there were any.
    pub fn drop_keys(&mut self) -> bool {
        let held = self.held.take().is_some();
        iter::from_fn(|| self.decode()).count() > 0 || held
    }

    /// Fails once input has been lost to a full inbox.
    pub fn check_overflow(&self) -> Result<(), Closed> {
        if self.inbox.has_overflowed() {
            return Err(Closed::Flooded);
        }
        Ok(())
    }

    fn stay_awake(&mut self) {
        self.last_active = Instant::now();
        self.warned = false;
    }

    /// How long before an idle session is closed it is warned.
    fn warning_period(&self) -> Duration {
        (self.limits.idle_seconds.seconds() / 2).min(Duration::from_secs(60))
    }

    /// When a held key may be used, or an unfinished sequence is given up.
    fn next_key_due(&self) -> Option<Instant> {
        let held = self.held.map(|(_, due)| due);
        let unfinished = self.decoder.timeout().map(|wait| self.last_byte + wait);
        earlier(held, unfinished)
    }

    /// Sleeps until it is woken or `until` passes. A `patient` session, one that watches or
    /// waits for a rival, is not idle. Returns the time left if this is the moment to warn.
    pub async fn wait(
        &mut self,
        until: Option<Instant>,
        patient: bool,
    ) -> Result<Option<Duration>, Closed> {
        tokio::task::consume_budget().await;
        self.check_overflow()?;
        let closing = self.last_active + self.limits.idle_seconds.seconds();
        let warning = closing - self.warning_period();
        let idle = if self.warned { closing } else { warning };
        let mut first = earlier(until, (!patient).then_some(idle));
        if mem::take(&mut self.reading) {
            first = earlier(first, self.next_key_due());
        }
        match first {
            Some(deadline) => {
                let alarm = self
                    .alarm
                    .get_or_insert_with(|| Box::pin(sleep_until(deadline)));
                alarm.as_mut().reset(deadline);
                tokio::select! {
                    biased;
                    () = self.inbox.wakeup.notified() => {}
                    () = alarm => {}
                }
            }
            None => {
                self.alarm = None;
                self.inbox.wakeup.notified().await;
            }
        }
        if patient {
            self.stay_awake();
        } else if Instant::now() >= idle {
            if self.warned {
                return Err(Closed::Idle);
            }
            self.warned = true;
            return Ok(Some(self.warning_period()));
        }
        Ok(None)
    }
}

#[cfg(test)]
pub mod tests {
    use futures_util::FutureExt;
    use proptest::prelude::*;

    use super::*;
    use crate::seeded;

    pub struct DiscardedOutput;

    impl Output for DiscardedOutput {
        fn write(&self, _: Stream, _: Vec<u8>) -> BoxFuture<'_, io::Result<()>> {
            Box::pin(async { Ok(()) })
        }
    }

    /// What a terminal's packets mean, with no time passing between them.
    fn signals<'a>(packets: impl Iterator<Item = &'a [u8]>) -> Vec<Signal> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_time()
            .start_paused(true)
            .build()
            .unwrap();
        let _inside = runtime.enter();
        let inbox = Inbox::new(1000);
        let mut terminal = Terminal::default();
        terminal.kind = Some("xterm".into());
        let mut link = Link::new(
            terminal,
            inbox.clone(),
            Arc::new(DiscardedOutput),
            Arc::default(),
        );
        let mut signals = Vec::new();
        for packet in packets {
            inbox.push(packet).now_or_never().unwrap();
            signals.extend(iter::from_fn(|| link.signal(|_| true)));
        }
        signals
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_keys_are_the_same_however_the_bytes_are_split(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "\x1b[A", "\x1bOB", "\x1b", "ñ", "🍎", "\r\n", "x", "\x1b[<0;3;4M", "\x1b]0;t\x07",
            ]), 1..20),
            size in 1..7_usize,
        ) {
            let bytes = pieces.concat().into_bytes();
            prop_assert_eq!(signals(bytes.chunks(size)), signals([&bytes[..]].into_iter()));
        }
    }
}
