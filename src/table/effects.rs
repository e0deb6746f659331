//! What a table is told with each change, and what it asks for in return.

use std::time::Instant;

use crate::games::Level;
use crate::model::{Seat, WallTime};

/// One moment, on both clocks.
#[derive(Clone, Copy)]
pub struct Now {
    pub instant: Instant,
    pub wall: WallTime,
}

/// What must follow from a change.
#[derive(Default)]
pub struct Effects {
    pub wake: Wake,
    pub save: SaveWhen,
    pub wait_ended: Option<WaitEnd>,
    /// The level that is to think of a hint, and for which seat.
    pub hint: Option<(Seat, Level)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    #[default]
    Nobody,
    Players,
    Everyone,
}

/// When the saver should look at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveWhen {
    #[default]
    Never,
    Soon,
    /// People are waiting to be shown a result.
    Now,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WaitEnd {
    Begun,
    Lapsed,
    /// It was declined or withdrawn.
    CalledOff,
}

impl Effects {
    /// Of two requests, the greater holds.
    pub fn ask_for(&mut self, wake: Wake, save: SaveWhen) {
        self.wake = self.wake.max(wake);
        self.save = self.save.max(save);
    }
}
