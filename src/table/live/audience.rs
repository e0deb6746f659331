//! The sessions that a table wakes. A crowd of spectators is woken a few at a time, so that no
//! player's frame waits behind thousands of theirs.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::table::effects::Wake;

const AT_ONCE: usize = 16;
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Default)]
pub struct Audience {
    players: Vec<(u64, Arc<Notify>)>,
    /// Shared with the task that wakes a crowd.
    spectators: Arc<Mutex<Spectators>>,
}

#[derive(Default)]
struct Spectators {
    wakeups: HashMap<u64, Arc<Notify>>,
    /// Something has happened since the last round of waking began.
    news: bool,
    being_woken: bool,
}

impl Audience {
    pub fn add(&mut self, session: u64, wakeup: Arc<Notify>, seated: bool) {
        if seated {
            self.players.push((session, wakeup));
        } else {
            self.spectators.lock().wakeups.insert(session, wakeup);
        }
    }

    /// Returns whether it was here.
    pub fn remove(&mut self, session: u64) -> bool {
        let players = self.players.extract_if(.., |(id, _)| *id == session);
        players.count() > 0 || self.spectators.lock().wakeups.remove(&session).is_some()
    }

    pub fn move_to(&mut self, other: &mut Self) {
        other.players.append(&mut self.players);
        let wakeups = mem::take(&mut self.spectators.lock().wakeups);
        other.spectators.lock().wakeups.extend(wakeups);
    }

    pub fn wake(&self, whom: Wake) {
        for (_, wakeup) in &self.players {
            wakeup.notify_one();
        }
        if whom != Wake::Everyone {
            return;
        }
        let mut spectators = self.spectators.lock();
        if spectators.wakeups.len() <= AT_ONCE {
            for wakeup in spectators.wakeups.values() {
                wakeup.notify_one();
            }
            return;
        }
        spectators.news = true;
        if !mem::replace(&mut spectators.being_woken, true) {
            tokio::spawn(wake_in_rounds(self.spectators.clone()));
        }
    }
}

async fn wake_in_rounds(spectators: Arc<Mutex<Spectators>>) {
    let next_round = || -> Option<Vec<_>> {
        let mut spectators = spectators.lock();
        spectators.being_woken = mem::take(&mut spectators.news);
        let wakeups = spectators.wakeups.values().cloned();
        spectators.being_woken.then(|| wakeups.collect())
    };
    while let Some(wakeups) = next_round() {
        for few in wakeups.chunks(AT_ONCE) {
            tokio::time::sleep(PAUSE).await;
            for wakeup in few {
                wakeup.notify_one();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn news_in_the_middle_of_a_round_reaches_those_already_woken() {
        let mut audience = Audience::default();
        let wakeups = [(); 100].map(|()| Arc::new(Notify::new()));
        for (wakeup, session) in wakeups.iter().zip(0..) {
            audience.add(session, wakeup.clone(), false);
        }
        let was_woken = |wakeup: &&Arc<Notify>| wakeup.notified().now_or_never().is_some();
        let woken = || wakeups.iter().filter(was_woken).count();
        audience.wake(Wake::Everyone);
        tokio::time::sleep(3 * PAUSE).await;
        assert!((1..100).contains(&woken()));
        audience.wake(Wake::Everyone);
        tokio::time::sleep(100 * PAUSE).await;
        assert_eq!(woken(), 100);
    }
}
