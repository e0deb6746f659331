//! Pictures that change by themselves. A [`Timer`] is a region's only way to the time, so the
//! frame always knows which regions to draw again, and when.

use std::time::{Duration, Instant};

/// The time of a frame, and what its pictures have asked of the next.
#[derive(Clone, Copy)]
pub struct Timing {
    now: Instant,
    /// Motion that began before this has been cut short. `None` if all motion is.
    motion_from: Option<Instant>,
    /// When something that must be shown next changes.
    pub changes_at: Option<Instant>,
    /// When the next frame of motion is wanted.
    pub moves_at: Option<Instant>,
}

impl Timing {
    pub fn new(now: Instant, motion_from: Option<Instant>) -> Self {
        Self {
            now,
            motion_from,
            changes_at: None,
            moves_at: None,
        }
    }

    #[cfg(test)]
    pub fn still() -> Self {
        Self::new(Instant::now(), None)
    }

    /// The same time, with nothing asked yet.
    pub(super) fn fresh(&self) -> Self {
        Self::new(self.now, self.motion_from)
    }

    pub(super) fn change_in(&mut self, delay: Duration) {
        self.changes_at = earlier(self.changes_at, Some(self.now + delay));
    }

    pub(super) fn lasts(&mut self, timer: Timer, length: Duration) -> bool {
        let ends = timer
            .0
            .map(|began| began + length)
            .filter(|ends| self.now < *ends);
        self.changes_at = earlier(self.changes_at, ends);
        ends.is_some()
    }

    pub(super) fn motion(&mut self, timer: Timer, each: Duration, frames: usize) -> Option<usize> {
        if timer.0? < self.motion_from? {
            return None;
        }
        self.spectacle(timer, each, frames)
    }

    pub(super) fn spectacle(
        &mut self,
        timer: Timer,
        each: Duration,
        frames: usize,
    ) -> Option<usize> {
        let began = self.motion_from.and(timer.0)?;
        let frame = (self.now.duration_since(began).as_millis() / each.as_millis()) as usize;
        if frame >= frames {
            return None;
        }
        self.moves_at = earlier(self.moves_at, Some(began + each * (frame as u32 + 1)));
        Some(frame)
    }

    pub(super) fn is_still(&self) -> bool {
        self.changes_at.is_none() && self.moves_at.is_none()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.changes_at = earlier(self.changes_at, other.changes_at);
        self.moves_at = earlier(self.moves_at, other.moves_at);
    }
}

pub fn earlier<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}

/// When something short began, if it has.
#[derive(Clone, Copy, Default, Hash)]
pub struct Timer(Option<Instant>);

impl Timer {
    pub fn started() -> Self {
        Self(Some(Instant::now()))
    }

    /// For use with keys. Drawing uses `Canvas::lasts`.
    pub fn is_within(self, length: Duration) -> bool {
        self.0.is_some_and(|began| began.elapsed() < length)
    }
}
