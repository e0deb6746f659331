//! What a client has sent and its session has not read. A door fills it, and a [`Link`](super::Link) empties it.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};
use tokio::time::{Instant, sleep};

use super::decode::has_ctrl_c;
use super::lag::Lag;
use super::{Decoder, Signal};

pub struct Inbox {
    unread: Mutex<Unread>,
    capacity: usize,
    /// Ctrl-C has come, however much is unread before it.
    ctrl_c: SetOnce<()>,
    /// Wakes the session. Tables and the lobby use it too.
    pub wakeup: Arc<Notify>,
    pub lag: Mutex<Lag>,
}

#[derive(Default)]
struct Unread {
    bytes: VecDeque<u8>,
    window: (u32, u32),
    ended: bool,
    overflowed: bool,
    /// The client has lost what it was sent.
    reattached: bool,
}

pub(super) struct Decoded {
    pub signal: Option<Signal>,
    pub took_bytes: bool,
    /// No more bytes will come.
    pub has_ended: bool,
}

impl Inbox {
    pub fn new(capacity: usize) -> Arc<Self> {
        Arc::new(Self {
            unread: Mutex::default(),
            capacity,
            ctrl_c: SetOnce::new(),
            wakeup: Arc::default(),
            lag: Mutex::default(),
        })
    }

    fn change(&self, change: impl FnOnce(&mut Unread)) {
        change(&mut self.unread.lock());
        self.wakeup.notify_one();
    }

    /// A full inbox gives its session a second to catch up, so that a file or a paste that is
    /// being read gets through. The wait is bounded because the connection is silent meanwhile.
    pub async fn push(&self, bytes: &[u8]) {
        if !self.ctrl_c.initialized() && has_ctrl_c(bytes) {
            let _ = self.ctrl_c.set(());
        }
        let must_wait = || {
            let unread = self.unread.lock();
            let fits = unread.bytes.len() + bytes.len() <= self.capacity;
            !fits && !unread.overflowed && !unread.bytes.is_empty()
        };
        let began = Instant::now();
        while must_wait() && began.elapsed() < Duration::from_secs(1) {
            sleep(Duration::from_millis(1)).await;
        }
        self.change(|unread| {
            if !unread.overflowed {
                let room = self.capacity - unread.bytes.len();
                unread.overflowed = bytes.len() > room;
                unread.bytes.extend(&bytes[..bytes.len().min(room)]);
            }
        });
    }

    pub fn resize(&self, columns: u32, rows: u32) {
        self.change(|unread| unread.window = (columns, rows));
    }

    /// Has the session send again all that its client shows.
    pub fn reattach(&self) {
        self.change(|unread| unread.reattached = true);
    }

    pub fn end(&self) {
        self.change(|unread| unread.ended = true);
    }

    pub(super) fn window(&self) -> (u32, u32) {
        self.unread.lock().window
    }

    pub(super) fn was_reattached(&self) -> bool {
        mem::take(&mut self.unread.lock().reattached)
    }

    /// Gives a decoder bytes until it has a key or a click.
    pub(super) fn decode(&self, decoder: &mut Decoder) -> Decoded {
        let mut unread = self.unread.lock();
        let before = unread.bytes.len();
        let mut signal = decoder.pop();
        while signal.is_none()
            && let Some(byte) = unread.bytes.pop_front()
        {
            decoder.push(byte);
            signal = decoder.pop();
        }
        if unread.bytes.is_empty() {
            unread.bytes.shrink_to(64);
        }
        Decoded {
            signal,
            took_bytes: unread.bytes.len() < before,
            has_ended: unread.ended,
        }
    }

    pub(super) fn take_bytes(&self) -> Vec<u8> {
        mem::take(&mut self.unread.lock().bytes).into()
    }

    /// Whether input has ended, and all of it was read.
    pub(super) fn is_exhausted(&self) -> bool {
        let unread = self.unread.lock();
        unread.ended && !unread.overflowed && unread.bytes.is_empty()
    }

    pub(super) fn has_overflowed(&self) -> bool {
        self.unread.lock().overflowed
    }

    pub(super) async fn ctrl_c(&self) {
        self.ctrl_c.wait().await;
    }
}
