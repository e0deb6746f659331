//! A table's spectators. A crowd of them is woken a few at a time, so that no player's frame waits
//! behind thousands of theirs.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

const AT_ONCE: usize = 16;
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Default)]
pub struct Audience(Arc<Mutex<Seats>>);

#[derive(Default)]
struct Seats {
    bells: HashMap<u64, Arc<Notify>>,
    /// Something has happened since the last round of waking began.
    news: bool,
    being_woken: bool,
}

impl Audience {
    pub fn count(&self) -> usize {
        self.0.lock().bells.len()
    }

    pub fn add(&self, id: u64, wakeup: Arc<Notify>) {
        self.0.lock().bells.insert(id, wakeup);
    }

    /// Returns whether they were here.
    pub fn remove(&self, id: u64) -> bool {
        self.0.lock().bells.remove(&id).is_some()
    }

    pub fn move_to(&self, other: &Self) {
        let bells = mem::take(&mut self.0.lock().bells);
        other.0.lock().bells.extend(bells);
    }

    pub fn wake(&self) {
        let mut seats = self.0.lock();
        if seats.bells.len() <= AT_ONCE {
            return seats.bells.values().for_each(|wakeup| wakeup.notify_one());
        }
        seats.news = true;
        if !mem::replace(&mut seats.being_woken, true) {
            tokio::spawn(wake_in_rounds(self.0.clone()));
        }
    }
}

async fn wake_in_rounds(seats: Arc<Mutex<Seats>>) {
    let next_round = || {
        let mut seats = seats.lock();
        seats.being_woken = mem::take(&mut seats.news);
        seats
            .being_woken
            .then(|| seats.bells.values().cloned().collect::<Vec<_>>())
    };
    while let Some(bells) = next_round() {
        for few in bells.chunks(AT_ONCE) {
            tokio::time::sleep(PAUSE).await;
            few.iter().for_each(|wakeup| wakeup.notify_one());
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn news_in_the_middle_of_a_round_reaches_those_already_woken() {
        let (audience, bells) = (
            Audience::default(),
            [(); 100].map(|()| Arc::new(Notify::new())),
        );
        bells
            .iter()
            .zip(0..)
            .for_each(|(wakeup, id)| audience.add(id, wakeup.clone()));
        let rung = || {
            bells
                .iter()
                .filter(|wakeup| wakeup.notified().now_or_never().is_some())
                .count()
        };
        audience.wake();
        tokio::time::sleep(3 * PAUSE).await;
        assert!((1..100).contains(&rung()));
        audience.wake();
        tokio::time::sleep(100 * PAUSE).await;
        assert_eq!(rung(), 100);
    }
}
