//! Tiles that lie face down in pairs and are turned two at a time.

use super::{Picks, Shape, Spot};
use crate::games::Chance;
use crate::text::{Msg, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misturn {
    OffBoard(Spot),
    FaceUp(Spot),
    Twice(Spot),
    /// Two were named while one is already turned.
    OneIsOpen,
}

impl Misturn {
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
enum Lie {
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
    tiles: Vec<(usize, Lie)>,
}

impl Pairs {
    pub fn deal(shape: Shape, chance: &mut Chance) -> Self {
        let mut tiles: Vec<_> = (0..shape.cells()).map(|tile| (tile, Lie::Down)).collect();
        chance.shuffle(&mut tiles);
        Self { shape, tiles }
    }

    fn lying(&self, lies: &[Lie]) -> Vec<usize> {
        (0..self.tiles.len())
            .filter(|cell| lies.contains(&self.tiles[*cell].1))
            .collect()
    }

    /// The first tile of an attempt that is under way.
    pub fn open(&self) -> Option<usize> {
        self.tiles.iter().position(|(_, lie)| *lie == Lie::Open)
    }

    pub fn missed(&self) -> Vec<usize> {
        self.lying(&[Lie::Missed])
    }

    /// The cells that may be turned.
    pub fn free(&self) -> Vec<usize> {
        self.lying(&[Lie::Down, Lie::Missed])
    }

    pub fn found(&self) -> usize {
        self.tiles
            .iter()
            .filter(|(_, lie)| *lie == Lie::Found)
            .count()
            / 2
    }

    pub fn cleared(&self) -> bool {
        self.found() * 2 == self.tiles.len()
    }

    /// The tile in a cell, face up or not: for when the match is over.
    pub fn peek(&self, cell: usize) -> usize {
        self.tiles[cell].0
    }

    /// The tile in a cell, if it is face up.
    pub fn shown(&self, cell: usize) -> Option<usize> {
        let (tile, lie) = self.tiles[cell];
        (lie != Lie::Down).then_some(tile)
    }

    /// The cells of a move. A line of two is checked whole before either turns.
    pub fn check(&self, Picks(first, second): Picks) -> Result<Vec<usize>, Misturn> {
        let cell = |spot: Spot| match spot.cell(self.shape) {
            None => Err(Misturn::OffBoard(spot)),
            Some(cell) if matches!(self.tiles[cell].1, Lie::Open | Lie::Found) => {
                Err(Misturn::FaceUp(spot))
            }
            Some(cell) => Ok(cell),
        };
        let cells = [first]
            .into_iter()
            .chain(second)
            .map(cell)
            .collect::<Result<_, _>>()?;
        match second {
            Some(second) if second == first => Err(Misturn::Twice(first)),
            Some(_) if self.open().is_some() => Err(Misturn::OneIsOpen),
            _ => Ok(cells),
        }
    }

    pub fn turn_back_missed(&mut self) {
        self.missed()
            .into_iter()
            .for_each(|cell| self.tiles[cell].1 = Lie::Down);
    }

    /// Turns a checked cell, and returns its tile and what came of it.
    pub fn turn(&mut self, cell: usize) -> (usize, Flip) {
        self.turn_back_missed();
        let (tile, open) = (self.tiles[cell].0, self.open());
        let (lie, flip) = match open {
            None => (Lie::Open, Flip::First),
            Some(open) if self.tiles[open].0 / 2 == tile / 2 => (Lie::Found, Flip::Pair),
            Some(_) => (Lie::Missed, Flip::Miss),
        };
        open.into_iter()
            .chain([cell])
            .for_each(|cell| self.tiles[cell].1 = lie);
        (tile, flip)
    }

    /// Puts in each cell the tile that was in `from(cell)`.
    pub fn rearrange(&mut self, from: impl Fn(usize) -> usize) {
        self.tiles = (0..self.tiles.len())
            .map(|cell| self.tiles[from(cell)])
            .collect();
    }

    pub fn reshuffle(&mut self, chance: &mut Chance) {
        chance.shuffle(&mut self.tiles);
    }

    /// Shuffles the face-down tiles among themselves.
    #[cfg(test)]
    pub fn reshuffle_hidden(&mut self, chance: &mut Chance) {
        let hidden = self.lying(&[Lie::Down]);
        let mut order = hidden.clone();
        chance.shuffle(&mut order);
        self.rearrange(|cell| {
            hidden
                .iter()
                .position(|down| *down == cell)
                .map_or(cell, |index| order[index])
        });
    }

    /// The two cells of each pair, face down or not.
    #[cfg(test)]
    pub fn solution(&self) -> Vec<[usize; 2]> {
        let cell = |wanted| {
            self.tiles
                .iter()
                .position(|(tile, _)| *tile == wanted)
                .unwrap()
        };
        (0..self.tiles.len() / 2)
            .map(|pair| [cell(2 * pair), cell(2 * pair + 1)])
            .collect()
    }
}
