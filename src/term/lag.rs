//! Whether a link has fallen behind the motion sent down it. Buffers on the way take seconds' worth
//! before any write has to wait, so the client is pinged: its answer proves that it has read all
//! that was sent before.

use std::time::{Duration, Instant};

use tokio::sync::oneshot::{self, error::TryRecvError};

/// The bytes of motion that may be on their way: an eighth of a second at 1 Mbit/s.
const MOST_UNREAD: usize = 16_000;
/// Less than this is not worth a ping.
const LEAST_PINGED: usize = 1000;
/// A ping that takes longer is late. A client can be pinged only as it sends a key, so after a
/// pause this long the earlier motion is taken as read.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Lag {
    /// Each counts bytes of motion from the start of the session.
    sent: usize,
    pinged: usize,
    read: usize,
    last_sent: Option<Instant>,
    ping: Option<(Instant, oneshot::Receiver<()>)>,
}

impl Lag {
    pub fn note_motion(&mut self, bytes: usize, now: Instant) {
        self.sent += bytes;
        self.last_sent = Some(now);
    }

    /// If a ping should go out now, what to tell of its answer.
    pub fn ping(&mut self, now: Instant) -> Option<oneshot::Sender<()>> {
        self.take_answer();
        if self.ping.is_some() || self.sent - self.pinged < LEAST_PINGED {
            return None;
        }
        let (answer, answered) = oneshot::channel();
        self.ping = Some((now, answered));
        self.pinged = self.sent;
        Some(answer)
    }

    pub fn is_behind(&mut self, now: Instant) -> bool {
        self.take_answer();
        if self.last_sent.is_some_and(|last| now - last > PATIENCE) {
            self.read = self.sent;
        }
        let is_late = self
            .ping
            .as_ref()
            .is_some_and(|(asked, _)| now - *asked > PATIENCE);
        is_late || self.sent - self.read > MOST_UNREAD
    }

    fn take_answer(&mut self) {
        if self
            .ping
            .take_if(|(_, answered)| answered.try_recv() != Err(TryRecvError::Empty))
            .is_some()
        {
            self.read = self.read.max(self.pinged);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motion_waits_for_the_client_to_read_what_came_before() {
        let mut lag = Lag::default();
        let now = Instant::now();
        assert!(lag.ping(now).is_none() && !lag.is_behind(now));
        lag.note_motion(MOST_UNREAD, now);
        let answer = lag.ping(now).unwrap();
        lag.note_motion(LEAST_PINGED, now);
        assert!(lag.is_behind(now) && lag.ping(now).is_none());
        answer.send(()).unwrap();
        assert!(!lag.is_behind(now));
    }

    #[test]
    fn a_pause_forgives_a_spectator_but_not_a_late_ping() {
        let mut lag = Lag::default();
        let now = Instant::now();
        lag.note_motion(2 * MOST_UNREAD, now);
        assert!(lag.is_behind(now) && !lag.is_behind(now + 2 * PATIENCE));
        let _unanswered = lag.ping(now + 2 * PATIENCE).unwrap();
        assert!(lag.is_behind(now + 4 * PATIENCE));
    }
}
