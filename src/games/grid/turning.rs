//! How tiles that lie in pairs are seen to turn over, and how long a miss stays up.

use std::time::Duration;

use super::{Flip, Spot};
use crate::term::{Canvas, Pixels, Timer};

/// A miss shows for at least this long, however quick the next move.
const MISS_SHOWS: Duration = Duration::from_millis(800);
const FLIP_FRAMES: usize = 3;
/// The tiles of the last few attempts.
const REMEMBERED: usize = 8;

struct Turned<T> {
    spot: Spot,
    face: T,
    at: Timer,
    missed_at: Timer,
}

/// The tiles that were turned last, the latest last.
pub struct Turning<T>(Vec<Turned<T>>);

impl<T> Default for Turning<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// A tile as it is to be drawn.
pub struct Posed<T> {
    pub place: Pixels,
    /// `None` for its back.
    pub face: Option<T>,
    pub missed: bool,
    /// Otherwise it is in motion, and is drawn without its details.
    pub flat: bool,
}

impl<T> Posed<T> {
    pub fn lying(place: Pixels, face: Option<T>) -> Self {
        Self {
            place,
            face,
            missed: false,
            flat: true,
        }
    }
}

impl<T: Clone> Turning<T> {
    pub fn note(&mut self, spot: Spot, face: T, flip: Flip) {
        let missed_at = if flip == Flip::Miss {
            Timer::started()
        } else {
            Timer::default()
        };
        if let Some(first) = self.0.last_mut()
            && flip == Flip::Miss
        {
            first.missed_at = missed_at;
        }
        self.0.retain(|turned| turned.spot != spot);
        if self.0.len() == REMEMBERED {
            self.0.remove(0);
        }
        self.0.push(Turned {
            spot,
            face,
            at: Timer::started(),
            missed_at,
        });
    }

    /// How a tile looks now, given how the rules have it.
    pub fn pose(&self, canvas: &mut Canvas, spot: Spot, mut tile: Posed<T>) -> Posed<T> {
        let Some(turned) = self.0.iter().find(|turned| turned.spot == spot) else {
            return tile;
        };
        if tile.face.is_none() && canvas.lasts(turned.missed_at, MISS_SHOWS) {
            tile.face = Some(turned.face.clone());
            tile.missed = true;
        }
        if let Some(progress) = canvas.progress(turned.at, FLIP_FRAMES) {
            tile.place = progress.flip(tile.place);
            if !progress.is_past_half() {
                tile.face = None;
            }
            tile.flat = false;
        }
        tile
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use ratatui::layout::Rect;

    use super::*;
    use crate::model::Lang;
    use crate::term::{Look, Timing};

    #[test]
    fn a_miss_stays_up_after_the_next_move_even_without_animations() {
        let mut turning = Turning::default();
        let before = Instant::now();
        for (x, flip) in [(1, Flip::First), (2, Flip::Miss), (3, Flip::First)] {
            turning.note(Spot(x, 1), x, flip);
        }
        let faces = |now| {
            let mut canvas = Canvas::new(Rect::ZERO, Look::usual(Lang::En), Timing::new(now, None));
            [1, 2].map(|x| {
                turning
                    .pose(
                        &mut canvas,
                        Spot(x, 1),
                        Posed::lying(Rect::ZERO.into(), None),
                    )
                    .face
            })
        };
        assert_eq!(faces(before), [Some(1), Some(2)]);
        assert_eq!(faces(Instant::now() + MISS_SHOWS), [None, None]);
    }
}
