//! The rules of Fifteen.

use serde::Serialize;

use super::SIZE;
use crate::games::grid::{Shape, Slide};
use crate::games::race::RaceProgress;
use crate::games::{Rules, Standing, Start};
use crate::model::Seat;

#[derive(Debug, PartialEq)]
pub enum Illegal {
    NoSuchDirection,
    Edge,
}

#[derive(Clone, Copy)]
pub struct Slid {
    /// The way that the gap went.
    pub direction: Slide,
    pub tile: u32,
}

#[derive(Serialize)]
pub struct View {
    pub grid: Vec<Vec<u32>>,
    pub moves: i64,
    /// Its time has not started, and `grid` is all zeros.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub covered: bool,
}

#[derive(Clone)]
pub struct Fifteen {
    shape: Shape,
    /// Zero is the gap.
    pub(super) tiles: Vec<u32>,
    pub(super) moves: i64,
    distance_at_start: usize,
    covered: bool,
}

fn goal(side: usize) -> Vec<u32> {
    (1..(side * side) as u32).chain([0]).collect()
}

pub fn in_place<'a>(tiles: impl IntoIterator<Item = &'a u32>) -> usize {
    tiles
        .into_iter()
        .zip(1..)
        .filter(|(tile, place)| *tile == place)
        .count()
}

pub fn gap(tiles: &[u32]) -> usize {
    tiles.iter().position(|tile| *tile == 0).unwrap_or(0)
}

/// A move across changes neither the tiles' order nor the gap's row. A move up or down takes one
/// tile past `side - 1` others. So the parity of the pairs out of order follows the gap's row, and
/// every order that agrees with the goal in this can be reached.
fn solvable(tiles: &[u32]) -> bool {
    let side = tiles.len().isqrt();
    let mut out_of_order = 0;
    for (cell, &tile) in tiles.iter().enumerate() {
        let is_smaller = |later: &&u32| (1..tile).contains(later);
        out_of_order += tiles[cell..].iter().filter(is_smaller).count();
    }
    let rows_to_go = side - 1 - gap(tiles) / side;
    (out_of_order + rows_to_go * (side - 1)).is_multiple_of(2)
}

/// The steps that the tiles would take to their places if none were in another's way.
pub fn distance(tiles: &[u32]) -> usize {
    let side = tiles.len().isqrt();
    let steps = |(cell, tile): (usize, &u32)| {
        let home = (*tile as usize).checked_sub(1)?;
        Some((cell % side).abs_diff(home % side) + (cell / side).abs_diff(home / side))
    };
    tiles.iter().enumerate().filter_map(steps).sum()
}

impl Fifteen {
    pub fn progress(&self) -> RaceProgress {
        RaceProgress::closing(distance(&self.tiles), self.distance_at_start)
    }
}

impl Rules for Fifteen {
    type Move = Slide;
    type View = View;
    type Note = Slid;
    type Illegal = Illegal;

    /// Shuffling until it is solvable makes every solvable order equally likely.
    fn start(start: &Start) -> Result<Self, Illegal> {
        let mut chance = start.chance();
        let [side] = start.options.numbers(&SIZE);
        let mut tiles = goal(side);
        while tiles == goal(side) || !solvable(&tiles) {
            chance.shuffle(&mut tiles);
        }
        Ok(Self {
            shape: Shape::new(side, side),
            distance_at_start: distance(&tiles),
            tiles,
            moves: 0,
            covered: false,
        })
    }

    fn parse(line: &str) -> Result<Slide, Illegal> {
        Slide::parse(line).ok_or(Illegal::NoSuchDirection)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Slide>> {
        let gap = gap(&self.tiles);
        Some(Slide::all_where(|way| {
            self.shape.beside(gap, way).is_some()
        }))
    }

    fn play(&mut self, _: Seat, &direction: &Slide) -> Result<Vec<Slid>, Illegal> {
        let gap = gap(&self.tiles);
        let cell = self.shape.beside(gap, direction.0).ok_or(Illegal::Edge)?;
        let tile = self.tiles[cell];
        self.tiles.swap(gap, cell);
        self.moves += 1;
        Ok(vec![Slid { direction, tile }])
    }

    fn cover(&mut self, covered: bool) {
        self.covered = covered;
    }

    fn view(&self, _: Option<Seat>) -> View {
        View {
            grid: self
                .shape
                .rows(|cell| if self.covered { 0 } else { self.tiles[cell] }),
            covered: self.covered,
            moves: self.moves,
        }
    }

    fn standing(&self) -> Standing {
        let solved = in_place(&self.tiles) == self.tiles.len() - 1;
        Standing::solo(solved, solved, self.moves)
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
            tiles: goal(4),
            ..start("", 1)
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
        let mut tiles = goal(4);
        assert!(solvable(&tiles));
        tiles.swap(13, 14);
        assert!(!solvable(&tiles));
    }

    #[test]
    fn on_the_small_board_exactly_the_orders_that_moves_reach_are_solvable() {
        let shape = Shape::new(3, 3);
        let mut reached = std::collections::HashSet::from([goal(3)]);
        let mut open = vec![goal(3)];
        while let Some(tiles) = open.pop() {
            assert!(solvable(&tiles));
            for cell in Slide::ALL
                .iter()
                .filter_map(|slide| shape.beside(gap(&tiles), slide.0))
            {
                let mut next = tiles.clone();
                next.swap(gap(&tiles), cell);
                if reached.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        assert_eq!(reached.len(), 362_880 / 2);
        assert!((0..50).all(|seed| reached.contains(&start::<Fifteen>("size=3", seed).tiles)));
    }

    #[test]
    fn on_the_large_board_moves_keep_it_solvable_and_a_swap_does_not() {
        let mut game = Fifteen {
            tiles: goal(5),
            ..start("size=5", 1)
        };
        let mut chance = crate::games::Chance::new(crate::games::Seed::numbered(1));
        for _ in 0..500 {
            let _ = game.play(Seat::First, &chance.pick(&Slide::ALL).unwrap());
            let swapped = game.tiles.iter().map(|tile| match tile {
                1 => 2,
                2 => 1,
                other => *other,
            });
            assert!(solvable(&game.tiles) && !solvable(&Vec::from_iter(swapped)));
        }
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
