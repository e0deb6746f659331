//! Solves Connect Four: alpha-beta with windows of no width, over bitboards.
//!
//! A score is for the side to move: 0 is a draw, 1 a win with its last disc, 2 with the one
//! before, and so on; a loss is the rival's score, negated. This folder uses nothing else in the
//! crate, so the book's generator and the solver's benchmark compile it as it is.

pub mod book;
pub mod discs;
mod follow_up;
pub mod perfect;
mod table;

use std::sync::atomic::{AtomicBool, Ordering};

use discs::{CELLS, COLUMNS, Discs, column_of, each, mirrored};
pub use table::Transpositions;

/// A win this many moves off is looked for first, which is cheap and ends games briskly.
const QUICK_WIN: i32 = 6;
/// With more discs than this, a position's mirror image seldom comes up in the same search.
const MIRRORED_UP_TO: i32 = 12;

/// Every method gives `None` once `stop` is set or the search has reached its `limit`.
pub struct Solver<'a> {
    table: &'a Transpositions,
    stop: &'a AtomicBool,
    /// Positions searched so far.
    pub nodes: u64,
    pub limit: u64,
}

/// A position in which the side to move cannot win at once.
#[derive(Clone, Copy, Default)]
struct Node {
    discs: Discs,
    /// The rival's threats.
    danger: u64,
    free: i32,
}

impl Node {
    fn new(discs: Discs) -> Self {
        Self {
            discs,
            danger: discs.their_threats(),
            free: (CELLS - discs.count()) as i32,
        }
    }

    fn with(self, cell: u64) -> Self {
        let discs = self.discs.with(cell);
        Self {
            discs,
            danger: discs.their_threats(),
            free: self.free - 1,
        }
    }

    fn key(self) -> u64 {
        let key = self.discs.key();
        if CELLS as i32 - self.free > MIRRORED_UP_TO {
            return key;
        }
        key.min(mirrored(key))
    }

    /// How good the move to `cell`, which led to `next`, looks. Only speed depends on it.
    fn priority(self, cell: u64, next: Self) -> u32 {
        // A threat just above one of the rival's never comes into play.
        let threats = next.danger & !(self.danger << 1);
        let forces = threats & next.discs.playable() != 0;
        16 * threats.count_ones()
            + 8 * u32::from(forces)
            + LINES_THROUGH[cell.trailing_zeros() as usize]
    }
}

/// How many lines of four pass through each cell, in the order of the bits.
const LINES_THROUGH: [u32; 49] = [
    3, 4, 5, 5, 4, 3, 0, 4, 6, 8, 8, 6, 4, 0, 5, 8, 11, 11, 8, 5, 0, 7, 10, 13, 13, 10, 7, 0, 5, 8,
    11, 11, 8, 5, 0, 4, 6, 8, 8, 6, 4, 0, 3, 4, 5, 5, 4, 3, 0,
];

impl<'a> Solver<'a> {
    pub fn new(table: &'a Transpositions, stop: &'a AtomicBool) -> Self {
        Self {
            table,
            stop,
            nodes: 0,
            limit: u64::MAX,
        }
    }

    /// Whether the position is won (1), drawn (0) or lost (-1).
    pub fn outcome(&mut self, discs: Discs) -> Option<i32> {
        self.score_within(discs, -1, 1)
    }

    /// The position's score, or the nearer of `low` and `high` if it is outside them.
    pub fn score_within(&mut self, discs: Discs, mut low: i32, mut high: i32) -> Option<i32> {
        let node = Node::new(discs);
        if discs.my_threats() & discs.playable() != 0 {
            return Some(((node.free + 1) / 2).clamp(low, high));
        }
        low = low.max(-(node.free + 1) / 2);
        high = high.min((node.free + 1) / 2);
        while low < high {
            // Questions about early wins are cheaper, so lean away from zero.
            let target = match (low + high + 1).div_euclid(2) {
                middle @ ..=0 => middle.min(low / 2 + 1),
                middle => middle.max(high / 2),
            };
            if self.reaches(node, target)? {
                low = target;
            } else {
                high = target - 1;
            }
        }
        Some(low)
    }

    /// A cell that keeps a win or a draw, or else loses as late as can be. `noise` adds to how
    /// good each column looks; the answer depends on it and on the position alone.
    pub fn best(&mut self, discs: Discs, noise: [u32; COLUMNS]) -> Option<u64> {
        let node = Node::new(discs);
        let playable = discs.playable();
        let wins = discs.my_threats() & playable;
        let safe = discs.safe(node.danger);
        if wins != 0 || safe.count_ones() < 2 {
            let best_first = [wins, safe, node.danger & playable, playable];
            return best_first.into_iter().flat_map(each).next();
        }
        let mut cells: Vec<u64> = each(safe).collect();
        let priority = |cell: u64| node.priority(cell, node.with(cell)) + noise[column_of(cell)];
        cells.sort_by_key(|cell| std::cmp::Reverse(priority(*cell)));
        let soonest = (node.free - 1) / 2;
        let quick = (soonest - QUICK_WIN + 2).max(2)..=soonest;
        for target in quick.rev().chain([1, 0]) {
            for &cell in &cells {
                if !self.reaches(node.with(cell), 1 - target)? {
                    return Some(cell);
                }
            }
        }
        let score = self.score_within(discs, -(CELLS as i32), -1)?;
        for cell in cells {
            if !self.reaches(node.with(cell), 1 - score)? {
                return Some(cell);
            }
        }
        None
    }

    /// Whether the node's score is at least `target`.
    fn reaches(&mut self, node: Node, target: i32) -> Option<bool> {
        self.nodes += 1;
        if self.nodes > self.limit || self.stop.load(Ordering::Relaxed) {
            return None;
        }
        let safe = node.discs.safe(node.danger);
        if safe == 0 {
            return Some(target <= -node.free / 2);
        }
        if target <= -(node.free - 2).max(0) / 2 || target > (node.free - 1) / 2 {
            return Some(target <= 0);
        }
        if safe.is_power_of_two() {
            return Some(!self.reaches(node.with(safe), 1 - target)?);
        }
        if target >= 0
            && follow_up::upper_bound(node.discs, node.danger).is_some_and(|most| most < target)
        {
            return Some(false);
        }
        let key = node.key();
        let mut bounds = self.table.get(key);
        if target <= bounds.low || target > bounds.high {
            return Some(target <= bounds.low);
        }
        let before = self.nodes;
        let reached = self.any_reaches(node, safe, target)?;
        if reached {
            bounds.low = target;
        } else {
            bounds.high = target - 1;
        }
        self.table.put(key, bounds, self.nodes - before);
        Some(reached)
    }

    /// Whether one of the moves to `cells` scores at least `target`.
    fn any_reaches(&mut self, node: Node, cells: u64, target: i32) -> Option<bool> {
        let mut moves = [(0, Node::default()); COLUMNS];
        let mut count = 0;
        // A move may be settled already. Asking about all at once also overlaps the cache misses.
        let mut settled = false;
        for cell in each(cells) {
            let next = node.with(cell);
            settled |= self.table.get(next.key()).high <= -target;
            moves[count] = (node.priority(cell, next), next);
            count += 1;
        }
        if settled {
            return Some(true);
        }
        while let Some(best) = (0..count).max_by_key(|index| moves[*index].0) {
            if !self.reaches(moves[best].1, 1 - target)? {
                return Some(true);
            }
            count -= 1;
            moves[best] = moves[count];
        }
        Some(false)
    }
}
