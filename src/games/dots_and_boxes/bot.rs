//! The computer at Dots and Boxes.

use std::sync::atomic::AtomicBool;

use super::rules::{DotsAndBoxes, Line, View};
use super::runs::{Run, runs};
use super::search::{Breadth, Search, Web};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::Seat;

/// The searches that `hard` tries in turn: each with the most safe lines at which it stands a
/// chance, and its nodes. Counting nodes and not time makes a seeded game repeat.
const SEARCHES: [(Breadth, usize, u32); 2] =
    [(Breadth::Exact, 18, 90_000), (Breadth::Rough, 22, 90_000)];

pub struct Drawer {
    pub level: Level,
    pub seat: Seat,
    pub chance: Chance,
}

impl Bot<DotsAndBoxes> for Drawer {
    fn choose(&mut self, view: &View, stop: &AtomicBool) -> Option<Line> {
        let mut runs = runs(&view.paper);
        self.chance.shuffle(&mut runs);
        let open = runs.iter().find(|run| run.is_open());
        match (self.level, open) {
            (Level::Easy | Level::Medium, Some(run)) => Some(run.lines[0]),
            (Level::Easy, None) if self.chance.percent(40) => self.hasty(view),
            (Level::Easy | Level::Medium, None) => self.chance.pick(&cheapest(&runs)?.lines),
            (Level::Hard | Level::Perfect, Some(_)) => take_or_decline(&runs, stop),
            (Level::Hard | Level::Perfect, None) => self.searched(view, &runs, stop),
        }
    }
}

fn cheapest(runs: &[Run]) -> Option<&Run> {
    runs.iter().min_by_key(|run| run.boxes())
}

/// The answer of the first search that finds one.
fn search<T>(
    runs: &[Run],
    stop: &AtomicBool,
    ask: impl Fn(&mut Search, &Web) -> Option<T>,
) -> Option<T> {
    let (web, safe) = (
        Web::of(runs),
        runs.iter().filter(|run| run.boxes() == 0).count(),
    );
    let mut promising = SEARCHES.into_iter().filter(|(_, most, _)| safe <= *most);
    promising.find_map(|(breadth, _, nodes)| ask(&mut Search::new(breadth, nodes, stop), &web))
}

/// Takes every box that costs no choice, and then decides about the last of them.
fn take_or_decline(runs: &[Run], stop: &AtomicBool) -> Option<Line> {
    let mut open: Vec<_> = runs.iter().filter(|run| run.is_open()).collect();
    // A chain is cheaper to decline than a loop, so it is kept for last.
    open.sort_by_key(|run| (run.can_be_declined(), run.boxes() == 2));
    let run = open.first()?;
    let takes = |search: &mut Search, rest: &Web| search.reaches(rest, -(run.boxes() as i32));
    let declines =
        open.len() == 1 && run.can_be_declined() && search(runs, stop, takes) == Some(false);
    Some(if declines { run.middle() } else { run.lines[0] })
}

impl Drawer {
    /// A line beside the last one, drawn without a look at what it gives away.
    fn hasty(&mut self, view: &View) -> Option<Line> {
        let mut lines = view.paper.lines(false);
        self.chance.shuffle(&mut lines);
        let distance = |line: &Line| {
            view.last
                .map(|last| last.0.abs_diff(line.0) + last.1.abs_diff(line.1))
        };
        lines.into_iter().min_by_key(distance)
    }

    fn searched(&self, view: &View, runs: &[Run], stop: &AtomicBool) -> Option<Line> {
        let [mine, theirs] =
            [self.seat, self.seat.other()].map(|seat| view.scores[seat.index()] as i32);
        let best = search(runs, stop, |search, web| {
            search.best(web, theirs - mine + 1)
        });
        best.map(|index| &runs[index])
            .or_else(|| cheapest(runs))
            .map(Run::middle)
    }
}
