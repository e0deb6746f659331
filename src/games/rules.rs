//! What a game fills in first: its rules, as a plain value.

use std::fmt::Display;
use std::time::Duration;

use serde::Serialize;

use super::{Chance, Options, Seed, Spec};
use crate::model::{BySeat, Seat};

/// What one seat may do now. Both may be `Go` at once.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Turn {
    Go,
    Wait,
    /// The table times the rest and then calls [`Rules::rested`].
    Rest(Duration),
}

impl Turn {
    /// For games in which exactly one seat is to move.
    pub fn of(seat: Seat, to_move: Seat) -> Self {
        if seat == to_move {
            Self::Go
        } else {
            Self::Wait
        }
    }
}

/// How a match stands, at any time. A solo game can be won and not over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub over: bool,
    pub winner: Option<Seat>,
    pub scores: BySeat<i64>,
    /// Parts equal scores on a leaderboard: less is better.
    pub tiebreak: i64,
}

impl Standing {
    pub fn solo(over: bool, won: bool, score: i64) -> Self {
        let winner = won.then_some(Seat::First);
        Self {
            over,
            winner,
            scores: BySeat([score, 0]),
            tiebreak: 0,
        }
    }
}

/// All that a match begins from. It is stored with the match, so the same log gives the same
/// positions in every later release.
#[derive(Clone, Hash)]
pub struct Start {
    pub options: Options,
    pub seed: Seed,
    /// The [`Spec::version`] that the match began under. Rules that have changed since branch on it.
    pub version: u32,
    /// In a race, which has one seed for all: the racer's number.
    pub lane: Option<u32>,
}

impl Start {
    /// The start of a match under today's rules.
    pub fn new(game: &Spec, options: Options, seed: Seed) -> Self {
        Self {
            options,
            seed,
            version: game.version,
            lane: None,
        }
    }

    pub fn chance(&self) -> Chance {
        Chance::new(self.seed)
    }

    pub fn is_race(&self) -> bool {
        self.lane.is_some()
    }

    /// The chance for what each racer is dealt separately, so that a neighbour's screen is no help.
    pub fn own_chance(&self) -> Chance {
        match self.lane {
            Some(lane) => self.chance().fork(&format!("lane {lane}")),
            None => self.chance(),
        }
    }

    /// The seat of a player who wants neither. It comes from the seed, so `--seed` repeats it.
    pub fn drawn_seat(&self) -> Seat {
        Seat::BOTH[self.chance().fork("seats").below(2)]
    }
}

/// A game's rules, as a plain value: no I/O, clock, terminal or translated text.
pub trait Rules: Clone + Send + Sync + 'static {
    /// Displays as its notation, which is what the log keeps.
    type Move: Display;
    /// What one viewer may know. Boards, bots and JSON clients get nothing else.
    type View: Serialize + Send + Sync;
    /// Something that every viewer saw happen.
    type Note;
    type Illegal;

    fn start(start: &Start) -> Result<Self, Self::Illegal>;

    /// Reads a move that is already in lower case, without accents or extra spaces.
    fn parse(line: &str) -> Result<Self::Move, Self::Illegal>;

    fn turn(&self, _seat: Seat) -> Turn {
        Turn::Go
    }

    /// `None` where there are too many moves to list.
    fn legal(&self, seat: Seat) -> Option<Vec<Self::Move>>;

    /// Called only on the seat's turn. An illegal move changes nothing, not even the chance.
    fn play(&mut self, seat: Seat, step: &Self::Move) -> Result<Vec<Self::Note>, Self::Illegal>;

    fn rested(&mut self, _seat: Seat) -> Vec<Self::Note> {
        Vec::new()
    }

    /// Whether a racer's move is aimed at the racer ahead.
    fn aims_ahead(_step: &Self::Move) -> bool {
        false
    }

    /// Such a move, made by another racer, lands here.
    fn hit(&mut self, _step: &Self::Move) -> Vec<Self::Note> {
        Vec::new()
    }

    /// The match has ended, perhaps early, so secrets may be shown.
    fn reveal(&mut self) {}

    /// Hides the board from everyone until its time starts, or shows it. See [`Spec::has_cover`].
    fn cover(&mut self, _covered: bool) {}

    /// `viewer` is `None` for a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    fn standing(&self) -> Standing;
}
