//! The shortest solution of a 3×3 or 4×4 board, by iterative deepening.
//!
//! The tiles are split into groups of five. A table for each group has the fewest moves of its own tiles that bring
//! it home, so the tables' sum is never too high. Nor is it for the board mirrored in its diagonal.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::games::grid::{Shape, Slide};

const GROUPS: usize = 3;
const UNKNOWN: u8 = u8::MAX;

/// Here a tile is named by its home cell. A group's key has four bits for the cell of each of its tiles.
struct Tables {
    /// For each tile, its group and the place of its bits in that group's key.
    slots: [(usize, usize); 16],
    moves: [Vec<u8>; GROUPS],
    /// For each cell, the cells beside it.
    ways: Vec<Vec<(Slide, usize)>>,
    mirror: [usize; 16],
}

static THREE: LazyLock<Tables> =
    LazyLock::new(|| Tables::new(3, [&[0, 1, 2, 3], &[4, 5, 6, 7], &[]]));
static FOUR: LazyLock<Tables> = LazyLock::new(|| {
    Tables::new(
        4,
        [&[0, 1, 2, 4, 5], &[3, 6, 7, 10, 11], &[8, 9, 12, 13, 14]],
    )
});

impl Tables {
    fn new(side: usize, groups: [&[usize]; GROUPS]) -> Self {
        let shape = Shape::new(side, side);
        let ways_from = |cell| {
            Slide::ALL
                .into_iter()
                .filter_map(|way| Some((way, shape.beside(cell, way.0)?)))
                .collect()
        };
        let ways: Vec<Vec<_>> = (0..shape.cells()).map(ways_from).collect();
        let mut slots = [(0, 0); 16];
        for (group, tiles) in groups.iter().enumerate() {
            for (place, tile) in tiles.iter().enumerate() {
                slots[*tile] = (group, 4 * place);
            }
        }
        let mirror = std::array::from_fn(|cell| cell % side * side + cell / side);
        Self {
            slots,
            moves: groups.map(|tiles| table(tiles, side, &ways)),
            ways,
            mirror,
        }
    }

    fn at_least(&self, keys: &[usize; GROUPS]) -> usize {
        usize::from(self.moves[0][keys[0]] + self.moves[1][keys[1]] + self.moves[2][keys[2]])
    }

    /// Notes that a tile has gone from one cell to another, in the keys of the board and of its mirror image.
    fn slide(&self, keys: &mut Keys, tile: usize, from: usize, to: usize) {
        let (group, shift) = self.slots[tile];
        keys[0][group] ^= (from ^ to) << shift;
        let (group, shift) = self.slots[self.mirror[tile]];
        keys[1][group] ^= (self.mirror[from] ^ self.mirror[to]) << shift;
    }
}

type Keys = [[usize; GROUPS]; 2];

/// A search outwards from home. Other tiles move for nothing, so the gap is anywhere in the `room` that it can reach.
fn table(tiles: &[usize], side: usize, ways: &[Vec<(Slide, usize)>]) -> Vec<u8> {
    let board = (1_u32 << (side * side)) - 1;
    let first_column = board / ((1 << side) - 1);
    let spread = |mut room: u32, taken: u32| loop {
        let across = (room << 1 & !first_column) | (room & !first_column) >> 1;
        let wider = (room | across | room << side | room >> side) & board & !taken;
        if wider == room {
            return room;
        }
        room = wider;
    };
    let cells =
        |key: usize| (0..tiles.len()).map(move |place| (4 * place, key >> (4 * place) & 15));
    let taken = |key: usize| cells(key).map(|(_, cell)| 1_u32 << cell).sum::<u32>();

    let mut moves = vec![UNKNOWN; 1 << (4 * tiles.len())];
    let mut reached = vec![0_u16; moves.len()];
    let home = tiles.iter().rev().fold(0, |key, tile| key << 4 | tile);
    let mut layer = vec![(home, spread(1 << (side * side - 1), taken(home)))];
    let mut depth = 0;
    while !layer.is_empty() {
        for (key, room) in std::mem::take(&mut layer) {
            moves[key] = moves[key].min(depth);
            let taken = taken(key);
            for (shift, from) in cells(key) {
                for &(_, to) in &ways[from] {
                    let next = key ^ (from ^ to) << shift;
                    if room >> to & 1 == 1 && reached[next] >> from & 1 == 0 {
                        let room = spread(1 << from, taken ^ 1 << from ^ 1 << to);
                        reached[next] |= room as u16;
                        layer.push((next, room));
                    }
                }
            }
        }
        depth += 1;
    }
    moves
}

/// The search ran out, or the board is too large to search.
#[derive(Debug)]
pub struct Unsolved {
    pub at_least: usize,
}

pub struct Solver<'a> {
    /// How many more positions it may look at.
    nodes: u64,
    stop: &'a AtomicBool,
    /// The tile in each cell. The gap's is stale.
    cells: [usize; 16],
}

impl<'a> Solver<'a> {
    pub fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self {
            nodes,
            stop,
            cells: [0; 16],
        }
    }

    pub fn shortest(&mut self, tiles: &[u32]) -> Result<Vec<Slide>, Unsolved> {
        // Every solution is as odd or even as the tiles' distance from home.
        let mut moves = super::rules::distance(tiles);
        loop {
            if let Some(path) = self.within(tiles, moves)? {
                return Ok(path);
            }
            moves += 2;
        }
    }

    /// A solution of at most so many moves, if there is one.
    pub fn within(&mut self, tiles: &[u32], moves: usize) -> Result<Option<Vec<Slide>>, Unsolved> {
        let tables = match tiles.len() {
            9 => &*THREE,
            16 => &*FOUR,
            _ => return Err(Unsolved { at_least: moves }),
        };
        let mut keys = Keys::default();
        for (cell, tile) in tiles.iter().enumerate() {
            if let Some(tile) = (*tile as usize).checked_sub(1) {
                self.cells[cell] = tile;
                tables.slide(&mut keys, tile, 0, cell);
            }
        }
        let gap = super::rules::gap(tiles);
        let mut path = self.search(tables, keys, [gap; 2], moves);
        match &mut path {
            Some(path) => path.reverse(),
            None if self.nodes == 0 => return Err(Unsolved { at_least: moves }),
            None => {}
        }
        Ok(path)
    }

    /// The moves come last first.
    fn search(
        &mut self,
        tables: &Tables,
        keys: Keys,
        [last_gap, gap]: [usize; 2],
        moves: usize,
    ) -> Option<Vec<Slide>> {
        self.nodes = if self.stop.load(Ordering::Relaxed) {
            0
        } else {
            self.nodes.saturating_sub(1)
        };
        let at_least = tables.at_least(&keys[0]);
        if at_least == 0 {
            return Some(Vec::new());
        }
        if self.nodes == 0 || at_least > moves || tables.at_least(&keys[1]) > moves {
            return None;
        }
        for &(way, cell) in tables.ways[gap]
            .iter()
            .filter(|(_, cell)| *cell != last_gap)
        {
            let tile = self.cells[cell];
            let mut keys = keys;
            tables.slide(&mut keys, tile, cell, gap);
            self.cells[gap] = tile;
            let found = self.search(tables, keys, [gap, cell], moves - 1);
            self.cells[cell] = tile;
            if let Some(mut path) = found {
                path.push(way);
                return Some(path);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::games::Rules;
    use crate::games::conformance::start;
    use crate::games::fifteen::Fifteen;
    use crate::model::Seat;
    use crate::testing::reference;

    #[test]
    fn on_the_small_board_its_solutions_work_and_are_as_short_as_a_search_of_every_position_finds()
    {
        let shape = Shape::new(3, 3);
        let mut layer = vec![[1, 2, 3, 4, 5, 6, 7, 8, 0]];
        let mut depths = HashMap::from([(layer[0], 0)]);
        while !layer.is_empty() {
            for tiles in std::mem::take(&mut layer) {
                let gap = crate::games::fifteen::rules::gap(&tiles);
                let depth = depths[&tiles];
                for cell in Slide::ALL.iter().filter_map(|way| shape.beside(gap, way.0)) {
                    let mut next = tiles;
                    next.swap(gap, cell);
                    depths.entry(next).or_insert_with(|| {
                        layer.push(next);
                        depth + 1
                    });
                }
            }
        }
        for seed in 0..200 {
            let mut game: Fifteen = start("size=3", seed);
            let path = Solver::new(u64::MAX, &false.into())
                .shortest(&game.tiles)
                .unwrap();
            assert_eq!(path.len(), depths[&game.tiles[..]]);
            for way in path {
                game.play(Seat::First, &way).unwrap();
            }
            assert!(game.standing().over);
        }
    }

    /// Without optimisation it takes only the shorter boards; `docs/testing.md` has the command for all.
    #[test]
    #[ignore = "needs published data"]
    fn it_agrees_with_the_published_shortest_solutions() {
        let mut checked = 0;
        for row in reference::rows("korf100.csv") {
            let fewest: usize = row[1].parse().unwrap();
            let tiles = Vec::from_iter(row[4].split(' ').map(|tile| tile.trim().parse().unwrap()));
            if cfg!(debug_assertions) && fewest > 52 {
                continue;
            }
            assert_eq!(
                Solver::new(u64::MAX, &false.into())
                    .shortest(&tiles)
                    .unwrap()
                    .len(),
                fewest,
                "board {}",
                row[0]
            );
            checked += 1;
        }
        assert!(checked > 30);
    }
}
