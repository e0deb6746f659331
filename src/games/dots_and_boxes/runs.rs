//! The board as a player sees it: runs of boxes that fall one after another.

use super::rules::{DotGrid, DotLine};

/// Where a run stops.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// A box with three sides, ready to be taken.
    Open,
    /// A box with fewer than two sides, by its cell.
    Junction(usize),
    Border,
    /// Nowhere: the run is a loop.
    Loop,
}

/// Free lines in order, with a box of two sides between each and the next.
pub struct Run {
    pub lines: Vec<DotLine>,
    /// An open end comes first.
    pub ends: [End; 2],
}

impl Run {
    /// The boxes that fall once it is open.
    pub fn boxes(&self) -> usize {
        match self.ends {
            [End::Open, End::Open] => self.lines.len() + 1,
            [End::Open | End::Loop, _] => self.lines.len(),
            _ => self.lines.len() - 1,
        }
    }

    pub fn is_open(&self) -> bool {
        self.ends[0] == End::Open
    }

    /// The line that opens it. Two boxes opened in the middle cannot be declined.
    pub fn middle(&self) -> DotLine {
        self.lines[self.lines.len() / 2]
    }

    /// Whether it is down to the last two boxes of a chain or the last four of a loop, which its
    /// middle line would leave to the rival, along with the turn to open the next run.
    pub fn can_be_declined(&self) -> bool {
        self.is_open() && self.boxes() == if self.ends[1] == End::Open { 4 } else { 2 }
    }
}

/// Adds the lines that follow the last of `lines` through the box `next`.
fn follow(dots: &DotGrid, lines: &mut Vec<DotLine>, mut next: Option<usize>) -> End {
    while let Some(cell) = next {
        match dots.drawn_sides(cell) {
            3 => return End::Open,
            0 | 1 => return End::Junction(cell),
            _ => {}
        }
        let Some(line) = dots.free_sides(cell).find(|side| !lines.contains(side)) else {
            return End::Loop;
        };
        lines.push(line);
        next = dots.boxes_by(line).find(|other| *other != cell);
    }
    End::Border
}

/// Every free line is in exactly one run. A line that gives nothing away is a run of no boxes.
pub fn runs(dots: &DotGrid) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for line in dots.lines(false) {
        if runs.iter().any(|run| run.lines.contains(&line)) {
            continue;
        }
        let mut lines = vec![line];
        let mut boxes = dots.boxes_by(line);
        let first = follow(dots, &mut lines, boxes.next());
        lines.reverse();
        let mut ends = [first, follow(dots, &mut lines, boxes.next())];
        if ends[1] == End::Open {
            lines.reverse();
            ends.reverse();
        }
        runs.push(Run { lines, ends });
    }
    runs
}

/// The runs that can be taken, in the order in which to take them. A chain is cheaper to decline than a loop, so it is kept for last.
pub fn open_runs(runs: &[Run]) -> Vec<&Run> {
    let mut open = Vec::from_iter(runs.iter().filter(|run| run.is_open()));
    open.sort_by_key(|run| (run.can_be_declined(), run.boxes() == 2));
    open
}
