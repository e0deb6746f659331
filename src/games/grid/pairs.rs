//! Tiles that lie face down in pairs and are turned two at a time.

use std::time::Duration;

use super::{Picks, Shape, Spot};
use crate::games::Chance;
use crate::games::race::RaceProgress;
use crate::text::{Msg, t};

/// What a miss costs where everyone plays at once, or against the clock.
pub const REST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadPick {
    OffBoard(Spot),
    FaceUp(Spot),
    Twice(Spot),
    /// Two were named while one is already turned.
    OneIsOpen,
}

impl BadPick {
    pub fn explain(self) -> Msg {
        match self {
            Self::OffBoard(spot) => t::CELL_OFF_BOARD.with("cell", spot.to_string()),
            Self::FaceUp(spot) => t::CELL_FACE_UP.with("cell", spot.to_string()),
            Self::Twice(spot) => t::CELL_TWICE.with("cell", spot.to_string()),
            Self::OneIsOpen => t::CELL_ONE_OPEN.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flip {
    First,
    Pair,
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Down,
    Open,
    /// Shown until the next move, and free to be picked again.
    Missed,
    Found,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    pub shape: Shape,
    /// Tiles `2n` and `2n + 1` are a pair.
    tiles: Vec<(usize, State)>,
}

impl Pairs {
    pub fn deal(shape: Shape, chance: &mut Chance) -> Self {
        let mut tiles: Vec<_> = (0..shape.cells()).map(|tile| (tile, State::Down)).collect();
        chance.shuffle(&mut tiles);
        Self { shape, tiles }
    }

    fn cells_that_are(&self, states: &[State]) -> Vec<usize> {
        let wanted = |cell: &usize| states.contains(&self.tiles[*cell].1);
        (0..self.tiles.len()).filter(wanted).collect()
    }

    /// The first tile of an attempt that is under way.
    pub fn open(&self) -> Option<usize> {
        self.tiles
            .iter()
            .position(|(_, state)| *state == State::Open)
    }

    pub fn missed(&self) -> Vec<usize> {
        self.cells_that_are(&[State::Missed])
    }

    /// The cells that may be turned.
    pub fn free(&self) -> Vec<usize> {
        self.cells_that_are(&[State::Down, State::Missed])
    }

    pub fn found(&self) -> usize {
        let is_found = |(_, state): &&(usize, State)| *state == State::Found;
        self.tiles.iter().filter(is_found).count() / 2
    }

    pub fn cleared(&self) -> bool {
        self.found() * 2 == self.tiles.len()
    }

    pub fn progress(&self) -> RaceProgress {
        RaceProgress::new(self.found(), self.tiles.len() / 2)
    }

    /// The tile in a cell, face up or not: for when the match is over.
    pub fn peek(&self, cell: usize) -> usize {
        self.tiles[cell].0
    }

    /// The tile in a cell, if it is face up.
    pub fn face_up(&self, cell: usize) -> Option<usize> {
        let (tile, state) = self.tiles[cell];
        (state != State::Down).then_some(tile)
    }

    /// The cells of a move. A line of two is checked whole before either turns.
    pub fn check(&self, Picks(first, second): Picks) -> Result<Vec<usize>, BadPick> {
        let cell = |spot: Spot| match spot.cell(self.shape) {
            None => Err(BadPick::OffBoard(spot)),
            Some(cell) if matches!(self.tiles[cell].1, State::Open | State::Found) => {
                Err(BadPick::FaceUp(spot))
            }
            Some(cell) => Ok(cell),
        };
        let mut cells = vec![cell(first)?];
        if let Some(second) = second {
            cells.push(cell(second)?);
        }
        match second {
            Some(second) if second == first => Err(BadPick::Twice(first)),
            Some(_) if self.open().is_some() => Err(BadPick::OneIsOpen),
            _ => Ok(cells),
        }
    }

    pub fn turn_back_missed(&mut self) {
        for cell in self.missed() {
            self.tiles[cell].1 = State::Down;
        }
    }

    /// Turns a checked cell, and returns its tile and what came of it.
    pub fn flip(&mut self, cell: usize) -> (usize, Flip) {
        self.turn_back_missed();
        let tile = self.tiles[cell].0;
        let Some(open) = self.open() else {
            self.tiles[cell].1 = State::Open;
            return (tile, Flip::First);
        };
        let paired = self.tiles[open].0 / 2 == tile / 2;
        for cell in [open, cell] {
            self.tiles[cell].1 = if paired { State::Found } else { State::Missed };
        }
        (tile, if paired { Flip::Pair } else { Flip::Miss })
    }

    /// Puts in each cell the tile that was in `from(cell)`.
    pub fn rearrange(&mut self, from: impl Fn(usize) -> usize) {
        let cells = 0..self.tiles.len();
        self.tiles = cells.map(|cell| self.tiles[from(cell)]).collect();
    }

    pub fn reshuffle(&mut self, chance: &mut Chance) {
        chance.shuffle(&mut self.tiles);
    }

    /// Shuffles the face-down tiles among themselves.
    #[cfg(test)]
    pub fn reshuffle_hidden(&mut self, chance: &mut Chance) {
        let hidden = self.cells_that_are(&[State::Down]);
        let mut tiles: Vec<_> = hidden.iter().map(|cell| self.tiles[*cell]).collect();
        chance.shuffle(&mut tiles);
        for (cell, tile) in hidden.into_iter().zip(tiles) {
            self.tiles[cell] = tile;
        }
    }

    /// The two cells of each pair, face down or not.
    #[cfg(test)]
    pub fn solution(&self) -> Vec<[usize; 2]> {
        let mut pairs = vec![[0; 2]; self.tiles.len() / 2];
        for (cell, (tile, _)) in self.tiles.iter().enumerate() {
            pairs[tile / 2][tile % 2] = cell;
        }
        pairs
    }
}
