//! The rules of Fifteen.

use serde::Serialize;

use crate::games::grid::{Shape, Slide};
use crate::games::interface::Rules;
use crate::games::{Standing, Start};
use crate::model::Seat;

pub const SHAPE: Shape = Shape::new(4, 4);
/// Zero is the gap.
const GOAL: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];

#[derive(Debug, PartialEq)]
pub enum Illegal {
    NoSuchDirection,
    Edge,
}

pub struct Slid {
    /// The way that the gap went.
    pub direction: Slide,
    pub tile: u32,
}

#[derive(Serialize)]
pub struct View {
    pub grid: Vec<Vec<u32>>,
    pub moves: i64,
}

#[derive(Clone)]
pub struct Fifteen {
    tiles: [u32; 16],
    moves: i64,
}

pub fn gap(tiles: &[u32]) -> usize {
    tiles.iter().position(|tile| *tile == 0).unwrap_or(0)
}

/// A move across changes neither the tiles' order nor the gap's row. A move up or down takes one
/// tile past three others and changes the row by one. So the sum of the pairs out of order and
/// the row keeps its parity, which in the goal is odd; and every such order can be reached.
fn solvable(tiles: &[u32]) -> bool {
    let mut out_of_order = 0;
    for (cell, &tile) in tiles.iter().enumerate() {
        let is_smaller = |later: &&u32| (1..tile).contains(later);
        out_of_order += tiles[cell..].iter().filter(is_smaller).count();
    }
    (out_of_order + gap(tiles) / 4) % 2 == 1
}

impl Rules for Fifteen {
    type Move = Slide;
    type View = View;
    type Note = Slid;
    type Illegal = Illegal;

    /// Shuffling until it is solvable makes every solvable order equally likely.
    fn start(start: &Start) -> Result<Self, Illegal> {
        let mut chance = start.chance();
        let mut tiles = GOAL;
        while tiles == GOAL || !solvable(&tiles) {
            chance.shuffle(&mut tiles);
        }
        Ok(Self { tiles, moves: 0 })
    }

    fn parse(line: &str) -> Result<Slide, Illegal> {
        Slide::parse(line).ok_or(Illegal::NoSuchDirection)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Slide>> {
        let gap = gap(&self.tiles);
        Some(Slide::all_where(|way| SHAPE.beside(gap, way).is_some()))
    }

    fn play(&mut self, _: Seat, &direction: &Slide) -> Result<Vec<Slid>, Illegal> {
        let gap = gap(&self.tiles);
        let cell = SHAPE.beside(gap, direction.0).ok_or(Illegal::Edge)?;
        let tile = self.tiles[cell];
        self.tiles.swap(gap, cell);
        self.moves += 1;
        Ok(vec![Slid { direction, tile }])
    }

    fn view(&self, _: Option<Seat>) -> View {
        View {
            grid: SHAPE.rows(|cell| self.tiles[cell]),
            moves: self.moves,
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.tiles == GOAL, self.tiles == GOAL, self.moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::start;
    use crate::reference;

    #[test]
    fn a_direction_moves_the_gap_and_the_edge_refuses() {
        let mut game = Fifteen {
            tiles: GOAL,
            moves: 0,
        };
        let mut play = |word| {
            game.play(Seat::First, &Fifteen::parse(word).unwrap())
                .map(|notes| notes[0].tile)
        };
        assert_eq!(
            [play("derecha"), play("up"), play("baixo")],
            [Err(Illegal::Edge), Ok(12), Ok(12)]
        );
        assert_eq!(game.standing(), Standing::solo(true, true, 2));
    }

    #[test]
    fn the_goal_with_14_and_15_swapped_is_unsolvable() {
        let mut tiles = GOAL;
        assert!(solvable(&tiles));
        tiles.swap(13, 14);
        assert!(!solvable(&tiles));
    }

    #[test]
    fn every_tile_starts_in_every_cell_about_as_often() {
        let mut counts = [[0_u32; 16]; 16];
        for seed in 0..4800 {
            let tiles = start::<Fifteen>("", seed).tiles;
            assert!(solvable(&tiles));
            for (cell, tile) in tiles.into_iter().enumerate() {
                counts[cell][tile as usize] += 1;
            }
        }
        assert!(
            counts
                .as_flattened()
                .iter()
                .all(|count| count.abs_diff(300) < 70),
            "{counts:?}"
        );
    }

    #[test]
    #[ignore = "needs the reference data"]
    fn korfs_published_boards_are_solvable_until_two_tiles_are_swapped() {
        let rows = reference::rows("korf100.csv");
        assert_eq!(rows.len(), 100);
        for row in rows {
            let tiles: Vec<u32> = row[4]
                .split(' ')
                .map(|tile| tile.parse().unwrap())
                .collect();
            assert!(solvable(&tiles));
            for (a, b) in (0..16)
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .filter(|(a, b)| tiles[*a] * tiles[*b] != 0)
            {
                let mut swapped = tiles.clone();
                swapped.swap(a, b);
                assert!(!solvable(&swapped));
            }
        }
    }
}
