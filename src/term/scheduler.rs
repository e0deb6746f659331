//! Who may be shown motion. It is paid for by idle time: a session that is refused shows the last
//! frame at once, which is all that a move needs.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::runtime::{Handle, RuntimeMetrics};
use tokio::sync::{Semaphore, SemaphorePermit};

/// The least time between two frames of motion.
const LEAST_BETWEEN_FRAMES: Duration = Duration::from_millis(30);
/// The sessions in motion at once, for each thread. It bounds what a sudden crowd costs before the
/// load is next measured.
const MOVING_PER_THREAD: usize = 64;
const MEASURED_OVER: Duration = Duration::from_millis(100);
/// The share of their time that the threads may work, and still have some to spare.
const BUSY: f64 = 0.4;

pub struct FrameScheduler {
    places: Semaphore,
    threads: RuntimeMetrics,
    load: Mutex<Load>,
}

/// It is measured when asked for, so it needs no timer.
struct Load {
    measured: Instant,
    worked: Duration,
    is_busy: bool,
}

/// One session's leave to move.
pub struct MotionPermit<'a> {
    _place: SemaphorePermit<'a>,
}

impl FrameScheduler {
    /// For the sessions of the current runtime.
    pub fn new() -> Self {
        let threads = Handle::current().metrics();
        Self {
            places: Semaphore::new(MOVING_PER_THREAD * threads.num_workers()),
            load: Mutex::new(Load {
                measured: Instant::now(),
                worked: Duration::ZERO,
                is_busy: false,
            }),
            threads,
        }
    }

    /// Whether a frame drawn now may show motion.
    pub fn has_room(&self, now: Instant) -> bool {
        self.places.available_permits() > 0 && !self.is_busy(now)
    }

    /// A place among those who wait for their next frame of motion.
    pub fn permit(&self) -> Option<MotionPermit<'_>> {
        Some(MotionPermit {
            _place: self.places.try_acquire().ok()?,
        })
    }

    fn is_busy(&self, now: Instant) -> bool {
        let mut load = self.load.lock();
        let passed = now.duration_since(load.measured);
        if passed >= MEASURED_OVER {
            let count = self.threads.num_workers();
            let worked = (0..count)
                .map(|thread| self.threads.worker_total_busy_duration(thread))
                .sum();
            let is_busy = worked > load.worked + passed.mul_f64(BUSY * count as f64);
            *load = Load {
                measured: now,
                worked,
                is_busy,
            };
        }
        load.is_busy
    }
}

impl MotionPermit<'_> {
    /// When the frame after one drawn `now` is due, for a picture that changes at `wanted`.
    pub fn next_frame(&self, now: Instant, wanted: Instant) -> Instant {
        wanted.max(now + LEAST_BETWEEN_FRAMES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_so_many_move_at_once() {
        let scheduler = FrameScheduler::new();
        let now = scheduler.load.lock().measured;
        let mut moving = Vec::from_iter(std::iter::from_fn(|| scheduler.permit()));
        assert!(moving.len() == MOVING_PER_THREAD && !scheduler.has_room(now));
        moving.pop();
        assert!(scheduler.has_room(now));
    }

    #[tokio::test]
    async fn busy_threads_stop_all_motion_until_they_have_rested() {
        let scheduler = FrameScheduler::new();
        let began = scheduler.load.lock().measured;

        std::thread::sleep(MEASURED_OVER);
        // A thread reports its work when it next rests.
        tokio::time::sleep(Duration::from_millis(1)).await;
        assert!(!scheduler.has_room(began + MEASURED_OVER));
        assert!(scheduler.has_room(began + 1000 * MEASURED_OVER));
    }
}
