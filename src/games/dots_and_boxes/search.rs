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
const BORDER: u8 = 254;
const LOOP: u8 = 255;

/// A run without its lines, as an edge between two junctions.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    ends: [u8; 2],
    boxes: u8,
}

impl Edge {
    fn new(ends: [u8; 2], boxes: u8) -> Self {
        Self { ends, boxes }
    }

    fn hash(&self) -> u64 {
        let [one, other] = self.ends;
        let bytes = [1, one.min(other), one.max(other), self.boxes];
        let word = u64::from(u32::from_be_bytes(bytes)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let word = (word ^ word >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word.rotate_left(31)
    }
}

/// The edges of a position. Three or four of their ends meet at each junction.
#[derive(Clone)]
pub struct Graph(Vec<Edge>);

/// What opening a run leads to.
struct Opened {
    given: i32,
    /// How many boxes the rival may decline, or 0.
    declinable: i32,
    rest: Graph,
}

fn end_number(end: End) -> u8 {
    match end {
        End::Junction(cell) => (cell / 2) as u8,
        End::Border | End::Open => BORDER,
        End::Loop => LOOP,
    }
}

impl Graph {
    /// What is left once any open run is taken. With none, the edges are in the runs' order.
    pub fn of(runs: &[Run]) -> Self {
        let edge = |run: &Run| Edge::new(run.ends.map(end_number), run.boxes() as u8);
        let closed = runs.iter().filter(|run| !run.is_open());
        let mut graph = Self(closed.map(edge).collect());
        for run in runs.iter().filter(|run| run.is_open()) {
            graph.simplify(end_number(run.ends[1]));
        }
        graph
    }

    /// Removes an edge that ends at `junction`. Returns its boxes and its other end.
    fn detach(&mut self, junction: u8) -> Option<(u8, u8)> {
        let ends_here = |edge: &Edge| edge.ends.contains(&junction);
        let index = self.0.iter().position(ends_here)?;
        let edge = self.0.swap_remove(index);
        let [one, other] = edge.ends;
        Some((edge.boxes, if one == junction { other } else { one }))
    }

    /// Tidies a junction that has lost an edge. Returns the boxes that fall with it.
    fn simplify(&mut self, junction: u8) -> u8 {
        let ends = self.0.iter().flat_map(|edge| edge.ends);
        let meeting = ends.filter(|end| *end == junction).count();
        if junction >= BORDER || meeting > 2 {
            return 0;
        }
        let Some((boxes, end)) = self.detach(junction) else {
            return 0;
        };
        if meeting == 1 {
            return 1 + boxes + self.simplify(end);
        }
        let joined = match self.detach(junction) {
            Some((more, other)) => Edge::new([end, other], boxes + 1 + more),
            None => Edge::new([LOOP; 2], boxes + 1),
        };
        self.0.push(joined);
        0
    }

    fn open(&self, index: usize) -> Opened {
        let mut rest = self.clone();
        let Edge { ends, boxes } = rest.0.swap_remove(index);
        let [one, other] = ends;
        let mut fallen = rest.simplify(one);
        if other != one {
            fallen += rest.simplify(other);
        }
        let declinable = match boxes {
            _ if one == LOOP => 4,
            3.. => 2,
            _ => 0,
        };
        Opened {
            given: (boxes + fallen).into(),
            declinable,
            rest,
        }
    }

    /// The same for the same edges in any order, wherever their lone chains and loops lie.
    fn key(&self) -> u64 {
        self.0.iter().map(Edge::hash).fold(0, u64::wrapping_add)
    }

    /// The edges worth opening, the cheapest first. Of the long chains that touch nothing only
    /// the shortest is, and likewise of the loops.
    fn moves(&self) -> Vec<usize> {
        let mut moves: Vec<usize> = (0..self.0.len()).collect();
        moves.sort_by_key(|index| match self.0[*index].ends {
            [LOOP, _] => (self.0[*index].boxes - 1, 0),
            _ => (self.0[*index].boxes, 1),
        });
        let mut first_chain = true;
        let mut first_loop = true;
        moves.retain(|index| match self.0[*index].ends {
            [BORDER, BORDER] if self.0[*index].boxes >= 3 => std::mem::take(&mut first_chain),
            [LOOP, _] => std::mem::take(&mut first_loop),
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

/// The nodes are used up, or `stop` is set.
pub struct Stopped;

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

    /// Whether the graph's value is at least `target`.
    pub fn reaches(&mut self, graph: &Graph, target: i32) -> Result<bool, Stopped> {
        if self.nodes == 0 || self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        self.nodes -= 1;
        if graph.0.is_empty() {
            return Ok(target <= 0);
        }
        let key = graph.key();
        let (mut low, mut high) = self.known.get(&key).copied().unwrap_or((-64, 64));
        if target <= low.into() || target > high.into() {
            return Ok(target <= low.into());
        }
        let mut moves = graph.moves();
        if self.breadth == Breadth::Rough {
            let safe = graph.0.iter().filter(|edge| edge.boxes == 0).count();
            moves.truncate(safe.max(1));
        }
        let found = self.first_to_reach(graph, &moves, target)?;
        match found {
            Some(_) => low = target as i8,
            None => high = target as i8 - 1,
        }
        self.known.insert(key, (low, high));
        Ok(found.is_some())
    }

    fn first_to_reach(
        &mut self,
        graph: &Graph,
        moves: &[usize],
        target: i32,
    ) -> Result<Option<usize>, Stopped> {
        for &index in moves {
            let opened = graph.open(index);
            let slack = opened.declinable - opened.given - target;
            let reached = if opened.declinable == 0 {
                !self.reaches(&opened.rest, slack + 1)?
            } else {
                slack >= 0
                    && !self.reaches(&opened.rest, slack - opened.declinable + 1)?
                    && self.reaches(&opened.rest, -slack - opened.declinable)?
            };
            if reached {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The graph's value, if the nodes last.
    pub fn value(&mut self, graph: &Graph) -> Option<i32> {
        let mut low = -64;
        let mut high = 64;
        while low < high {
            let target = (low + high + 1_i32).div_euclid(2);
            if self.reaches(graph, target).ok()? {
                low = target;
            } else {
                high = target - 1;
            }
        }
        Some(low)
    }

    /// The edge with the best value. If the nodes run out, one that reaches `enough` will do.
    pub fn best(&mut self, graph: &Graph, enough: i32) -> Option<usize> {
        let moves = graph.moves();
        let mut low = -64;
        let mut high = 64;
        let mut target = enough;
        let mut best = *moves.first()?;
        while low < high {
            match self.first_to_reach(graph, &moves, target) {
                Ok(Some(index)) => {
                    low = target;
                    best = index;
                }
                Ok(None) => high = target - 1,
                Err(Stopped) => return (low >= enough).then_some(best),
            }
            target = (low + high + 1).div_euclid(2);
        }
        Some(best)
    }
}
