//! The four motions: slide, flip, flash and burst. Each is over once its still picture shows.

use std::time::Duration;

use ratatui::layout::Rect;

use super::Pixels;
use crate::term::{Canvas, Hue, Timer};

/// One frame of a move's motion. Three to five of them make a move.
pub const FRAME: Duration = Duration::from_millis(40);
/// Slow enough that nothing flashes more than three times a second.
const FLASH: Duration = Duration::from_millis(200);
const BURST_FRAME: Duration = Duration::from_millis(90);
const BURST_FRAMES: usize = 12;
const CONFETTI: i32 = 18;

/// How far a motion has come. Its start and its end are still pictures, so it is never at either.
#[derive(Clone, Copy)]
pub struct Progress {
    done: i32,
    of: i32,
}

impl Progress {
    pub fn new(frame: usize, frames: usize) -> Self {
        Self {
            done: frame as i32 + 1,
            of: frames as i32 + 1,
        }
    }

    /// The same, for something that gathers speed.
    pub fn falling(self) -> Self {
        Self {
            done: self.done.pow(2),
            of: self.of.pow(2),
        }
    }

    pub fn between(self, from: u16, to: u16) -> u16 {
        (i32::from(from) + (i32::from(to) - i32::from(from)) * self.done / self.of) as u16
    }

    /// Where a piece is on its way. It keeps to whole rows, so that text on it stays whole.
    pub fn slide(self, from: Pixels, to: Pixels) -> Pixels {
        Pixels {
            x: self.between(from.x, to.x),
            y: self.between(from.y / 2, to.y / 2) * 2 + to.y % 2,
            ..to
        }
    }

    /// A card that is being turned over, seen at an angle.
    pub fn flip(self, card: Pixels) -> Pixels {
        let width = i32::from(card.width) * (2 * self.done - self.of).abs() / self.of;
        card.centred((width as u16).max(1), card.height)
    }

    pub fn is_past_half(self) -> bool {
        2 * self.done >= self.of
    }
}

impl Canvas {
    /// A move's motion, of so many frames.
    pub fn progress(&mut self, timer: Timer, frames: usize) -> Option<Progress> {
        Some(Progress::new(self.motion(timer, FRAME, frames)?, frames))
    }

    /// Whether something that flashes three times is in a bright moment.
    pub fn flash(&mut self, timer: Timer) -> bool {
        self.spectacle(timer, FLASH, 6)
            .is_some_and(|frame| frame % 2 == 1)
    }

    /// Confetti that flies up from the middle of `area` and falls out of it.
    pub fn burst(&mut self, area: Rect, timer: Timer) {
        let Some(frame) = self.spectacle(timer, BURST_FRAME, BURST_FRAMES) else {
            return;
        };
        let room = Pixels::from(area);
        let time = frame as i32 + 1;
        let frames = BURST_FRAMES as i32;
        for piece in 0..CONFETTI {
            // Thousandths of the area. The odd factors scatter the pieces' speeds.
            let across = 500 + (piece * 2000 / CONFETTI - 950) * time / (frames + time);
            let thrown = 900 + piece * 7 % CONFETTI * 70;
            let down = 500 - thrown * time / frames + 2000 * time * time / (frames * frames);
            if !(0..1000).contains(&down) {
                continue;
            }
            let x = room.x + (across * i32::from(room.width) / 1000) as u16;
            let y = room.y + (down * i32::from(room.height) / 1000) as u16;
            let y = if self.look.draws_pixels() {
                y
            } else {
                y - y % 2
            };
            self.stroke(
                Pixels::new(x, y, 1, 1),
                self.look.tint(Hue::ALL[piece as usize % 8]),
                '*',
            );
        }
    }
}
