//! Searches a position that has no box to take, with each run as one move.
//!
//! A value is the margin that the side to move gets from the boxes that are left. Whoever opens
//! a long chain gives the rival a choice: take it all and move on, or decline the last two boxes
//! (four of a loop) and make the opener move on. So with `rest` the value of what remains,
//! opening `n` boxes is worth `-max(n + rest, n - 4 - rest)`, which is `2 - n - |rest + 2|`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::runs::{End, Run};

/// Ends that are no junction. A junction's number is half its cell, so it is below these.
const EDGE: u8 = 254;
const ROUND: u8 = 255;

/// A run, without its lines.
#[derive(Clone, Copy, PartialEq)]
struct Strand {
    ends: [u8; 2],
    boxes: u8,
}

/// The strands of a position. Three or four of their ends meet at each junction.
#[derive(Clone)]
pub struct Web(Vec<Strand>);

/// A move's result.
struct Cut {
    given: i32,
    /// How many boxes the rival may decline, or 0.
    declinable: i32,
    rest: Web,
}

fn number(end: End) -> u8 {
    match end {
        End::Junction(cell) => (cell / 2) as u8,
        End::Edge | End::Open => EDGE,
        End::Round => ROUND,
    }
}

impl Web {
    /// What is left once any open run is taken. With none, the strands are in the runs' order.
    pub fn of(runs: &[Run]) -> Self {
        let strand = |run: &Run| Strand {
            ends: run.ends.map(number),
            boxes: run.boxes() as u8,
        };
        let mut web = Self(
            runs.iter()
                .filter(|run| !run.is_open())
                .map(strand)
                .collect(),
        );
        for run in runs.iter().filter(|run| run.is_open()) {
            web.settle(number(run.ends[1]));
        }
        web
    }

    /// Removes a strand that ends at `junction`. Returns its boxes and its other end.
    fn detach(&mut self, junction: u8) -> Option<(u8, u8)> {
        let index = self
            .0
            .iter()
            .position(|strand| strand.ends.contains(&junction))?;
        let Strand {
            ends: [one, other],
            boxes,
        } = self.0.swap_remove(index);
        Some((boxes, if one == junction { other } else { one }))
    }

    /// Tidies a junction that has lost a strand. Returns the boxes that fall with it.
    fn settle(&mut self, junction: u8) -> u8 {
        let meeting = self
            .0
            .iter()
            .flat_map(|strand| strand.ends)
            .filter(|end| *end == junction)
            .count();
        if junction >= EDGE || meeting > 2 {
            return 0;
        }
        let Some((boxes, end)) = self.detach(junction) else {
            return 0;
        };
        if meeting == 1 {
            return 1 + boxes + self.settle(end);
        }
        let joined = match self.detach(junction) {
            Some((more, other)) => Strand {
                ends: [end, other],
                boxes: boxes + 1 + more,
            },
            None => Strand {
                ends: [ROUND; 2],
                boxes: boxes + 1,
            },
        };
        self.0.push(joined);
        0
    }

    fn cut(&self, index: usize) -> Cut {
        let mut rest = self.clone();
        let Strand {
            ends: [one, other],
            boxes,
        } = rest.0.swap_remove(index);
        let fallen = rest.settle(one) + if other == one { 0 } else { rest.settle(other) };
        let declinable = match boxes {
            _ if one == ROUND => 4,
            3.. => 2,
            _ => 0,
        };
        Cut {
            given: (boxes + fallen).into(),
            declinable,
            rest,
        }
    }

    /// The same for the same strands in any order, wherever their lone chains and loops lie.
    fn key(&self) -> u64 {
        let mixed = |Strand {
                         ends: [one, other],
                         boxes,
                     }: &Strand| {
            let word = u64::from(u32::from_be_bytes([
                1,
                *one.min(other),
                *one.max(other),
                *boxes,
            ]));
            let word = word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (word ^ word >> 29)
                .wrapping_mul(0xbf58_476d_1ce4_e5b9)
                .rotate_left(31)
        };
        self.0.iter().map(mixed).fold(0, u64::wrapping_add)
    }

    /// The strands worth cutting, the cheapest first. Of the long chains that touch nothing only
    /// the shortest is, and likewise of the loops.
    fn moves(&self) -> Vec<usize> {
        let mut moves: Vec<usize> = (0..self.0.len()).collect();
        moves.sort_by_key(|index| match self.0[*index] {
            Strand {
                ends: [ROUND, _],
                boxes,
            } => (boxes - 1, 0),
            Strand { boxes, .. } => (boxes, 1),
        });
        let mut met = [false; 2];
        moves.retain(|index| match self.0[*index] {
            Strand {
                ends: [EDGE, EDGE],
                boxes: 3..,
            } => !std::mem::replace(&mut met[0], true),
            Strand {
                ends: [ROUND, _], ..
            } => !std::mem::replace(&mut met[1], true),
            _ => true,
        });
        moves
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Exact,
    /// After the first move, nobody gives away a box sooner or more of them than they must.
    Rough,
}

/// Every method gives `None` once the nodes are used up or `stop` is set.
pub struct Search<'a> {
    breadth: Breadth,
    nodes: u32,
    stop: &'a AtomicBool,
    /// The bounds proved on each value. It has at most one entry a node.
    known: HashMap<u64, (i8, i8)>,
}

impl<'a> Search<'a> {
    pub fn new(breadth: Breadth, nodes: u32, stop: &'a AtomicBool) -> Self {
        Self {
            breadth,
            nodes,
            stop,
            known: HashMap::new(),
        }
    }

    /// Whether the web's value is at least `target`.
    pub fn reaches(&mut self, web: &Web, target: i32) -> Option<bool> {
        self.nodes = self
            .nodes
            .checked_sub(1)
            .filter(|_| !self.stop.load(Ordering::Relaxed))?;
        if web.0.is_empty() {
            return Some(target <= 0);
        }
        let key = web.key();
        let (low, high) = self.known.get(&key).copied().unwrap_or((-64, 64));
        if target <= low.into() || target > high.into() {
            return Some(target <= low.into());
        }
        let mut moves = web.moves();
        if self.breadth == Breadth::Rough {
            moves.truncate(
                web.0
                    .iter()
                    .filter(|strand| strand.boxes == 0)
                    .count()
                    .max(1),
            );
        }
        let reached = self.first_to_reach(web, &moves, target)?.is_some();
        self.known.insert(
            key,
            if reached {
                (target as i8, high)
            } else {
                (low, target as i8 - 1)
            },
        );
        Some(reached)
    }

    fn first_to_reach(&mut self, web: &Web, moves: &[usize], target: i32) -> Option<Option<usize>> {
        for &index in moves {
            let Cut {
                given,
                declinable,
                rest,
            } = web.cut(index);
            let slack = declinable - given - target;
            let reached = match declinable {
                0 => !self.reaches(&rest, slack + 1)?,
                _ => {
                    slack >= 0
                        && !self.reaches(&rest, slack - declinable + 1)?
                        && self.reaches(&rest, -slack - declinable)?
                }
            };
            if reached {
                return Some(Some(index));
            }
        }
        Some(None)
    }

    /// The strand with the best value. If the nodes run out, one that reaches `enough` will do.
    pub fn best(&mut self, web: &Web, enough: i32) -> Option<usize> {
        let moves = web.moves();
        let (mut low, mut high, mut target) = (-64, 64, enough);
        let mut best = *moves.first()?;
        while low < high {
            match self.first_to_reach(web, &moves, target) {
                Some(Some(index)) => (low, best) = (target, index),
                Some(None) => high = target - 1,
                None => return (low >= enough).then_some(best),
            }
            target = (low + high + 1).div_euclid(2);
        }
        Some(best)
    }
}
