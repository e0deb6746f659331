//! The sessions in a table's seats, and how long a seat has been without one.

use std::mem;
use std::time::Instant;

use crate::games::{Position, Spec, Turn};
use crate::model::{BySeat, Seat};

/// How a session plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputMode {
    Screen { rich: bool },
    Lines,
    Json,
}

impl InputMode {
    /// Whether playing a game this way could do some of the player's work.
    pub fn aids(self, game: &Spec) -> bool {
        match self {
            Self::Json => true,
            Self::Lines => game.needs_memory,
            Self::Screen { rich } => game.needs_color && !rich,
        }
    }

    pub fn is_screen(self) -> bool {
        matches!(self, Self::Screen { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    Seat(Seat),
    /// Both seats, at one keyboard.
    Both,
    #[default]
    Spectator,
}

impl Role {
    pub fn holds(self, seat: Seat) -> bool {
        self == Self::Seat(seat) || self == Self::Both
    }

    /// The seat, if it is always the same one.
    pub fn only_seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Both | Self::Spectator => None,
        }
    }

    /// The seat that a session sees and moves for now.
    pub fn seat(self, position: &dyn Position) -> Option<Seat> {
        match self {
            Self::Both if position.turn(Seat::Second) == Turn::Wait => Some(Seat::First),
            Self::Both => Some(Seat::Second),
            _ => self.only_seat(),
        }
    }
}

/// A session, as a table knows it.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub id: u64,
    pub mode: InputMode,
}

#[derive(Default)]
pub struct Seats {
    sessions: Vec<(Viewer, Role)>,
    away_since: BySeat<Option<Instant>>,
    /// The session that has the rules open.
    reader: Option<u64>,
}

impl Seats {
    pub fn add(&mut self, session: Viewer, role: Role) {
        self.sessions.push((session, role));
    }

    pub fn remove(&mut self, id: u64) {
        self.sessions.retain(|(session, _)| session.id != id);
        self.set_reading(id, false);
    }

    pub fn take_all(&mut self) -> Vec<(Viewer, Role)> {
        mem::take(&mut self.sessions)
    }

    /// Starts or stops the grace of each seat that a person should be in.
    pub fn time_absences(&mut self, expected: BySeat<bool>, now: Instant) {
        for seat in Seat::BOTH {
            if expected[seat] && !self.is_attended(seat) {
                self.away_since[seat].get_or_insert(now);
            } else {
                self.away_since[seat] = None;
            }
        }
    }

    /// Leaves the time between two moments out of each grace.
    pub fn excuse(&mut self, from: Instant, to: Instant) {
        for since in self.away_since.0.iter_mut().flatten() {
            *since = from.min(*since) + (to - from);
        }
    }

    pub fn away_since(&self) -> BySeat<Option<Instant>> {
        self.away_since
    }

    pub fn role_of(&self, id: u64) -> Option<Role> {
        let found = self.sessions.iter().find(|(session, _)| session.id == id);
        found.map(|(_, role)| *role)
    }

    pub fn is_attended(&self, seat: Seat) -> bool {
        self.sessions.iter().any(|(_, role)| role.holds(seat))
    }

    pub fn is_empty(&self) -> bool {
        self.sessions.is_empty()
    }

    pub fn set_reading(&mut self, id: u64, reading: bool) {
        if reading && self.role_of(id).is_some() {
            self.reader = Some(id);
        } else {
            self.reader.take_if(|reader| *reader == id);
        }
    }

    pub fn stop_reading(&mut self) {
        self.reader = None;
    }

    pub fn has_a_reader(&self) -> bool {
        self.reader.is_some()
    }

    pub fn has_only_screens(&self) -> bool {
        self.sessions
            .iter()
            .all(|(session, _)| session.mode.is_screen())
    }

    pub fn has_a_screen(&self) -> bool {
        let mut sessions = self.sessions.iter();
        sessions.any(|(session, _)| session.mode.is_screen())
    }
}
