//! The computer at Dots and Boxes.

use std::sync::atomic::AtomicBool;

use super::rules::{DotLine, DotsAndBoxes, View};
use super::runs::{Run, open_runs, runs};
use super::search::{Breadth, Graph, Search};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::Seat;

/// The searches that `hard` tries in turn, each with the most safe lines that it can cope with.
const SEARCHES: [(Breadth, usize); 2] = [(Breadth::Exact, 18), (Breadth::Rough, 22)];
/// The nodes that each may use. Counting nodes and not time makes a seeded game repeat.
const NODES: u32 = 90_000;

pub struct DotsAndBoxesBot {
    pub level: Level,
    pub seat: Seat,
    pub chance: Chance,
}

impl Bot<DotsAndBoxes> for DotsAndBoxesBot {
    fn choose(&mut self, view: &View, stop: &AtomicBool) -> Option<DotLine> {
        let mut runs = runs(&view.dots);
        self.chance.shuffle(&mut runs);
        let open = runs.iter().find(|run| run.is_open());
        match (self.level, open) {
            // A beginner overlooks boxes, more often when it has not just taken one.
            (Level::Beginner, Some(run))
                if self.chance.percent(if view.streak > 0 { 50 } else { 35 }) =>
            {
                Some(run.lines[0])
            }
            (Level::Beginner, _) => self.hasty_line(view),
            (Level::Easy | Level::Medium, Some(run)) => Some(run.lines[0]),
            (Level::Easy, None) if self.chance.percent(40) => self.hasty_line(view),
            (Level::Easy | Level::Medium, None) => self.chance.pick(&cheapest(&runs)?.lines),
            (Level::Hard | Level::Perfect, Some(_)) => take_or_decline(&runs, stop),
            (Level::Hard | Level::Perfect, None) => self.searched_line(view, &runs, stop),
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
    ask: impl Fn(&mut Search, &Graph) -> Option<T>,
) -> Option<T> {
    let graph = Graph::of(runs);
    let safe = runs.iter().filter(|run| run.boxes() == 0).count();
    let mut promising = SEARCHES.into_iter().filter(|(_, most)| safe <= *most);
    promising.find_map(|(breadth, _)| ask(&mut Search::new(breadth, NODES, stop), &graph))
}

/// Takes every box that costs no choice, and then decides about the last of them.
fn take_or_decline(runs: &[Run], stop: &AtomicBool) -> Option<DotLine> {
    let open = open_runs(runs);
    let run = open.first()?;
    let boxes = run.boxes() as i32;
    let takes = |search: &mut Search, rest: &Graph| search.reaches(rest, -boxes).ok();
    let declines =
        open.len() == 1 && run.can_be_declined() && search(runs, stop, takes) == Some(false);
    Some(if declines { run.middle() } else { run.lines[0] })
}

impl DotsAndBoxesBot {
    /// A line beside the last one, drawn without a look at what it gives away.
    fn hasty_line(&mut self, view: &View) -> Option<DotLine> {
        let mut lines = view.dots.lines(false);
        self.chance.shuffle(&mut lines);
        let last = view.last;
        let distance = |line: &DotLine| Some(last?.0.abs_diff(line.0) + last?.1.abs_diff(line.1));
        lines.into_iter().min_by_key(distance)
    }

    fn searched_line(&self, view: &View, runs: &[Run], stop: &AtomicBool) -> Option<DotLine> {
        let lead = view.scores[self.seat] as i32 - view.scores[self.seat.other()] as i32;
        match search(runs, stop, |search, graph| search.best(graph, 1 - lead)) {
            Some(index) => Some(runs[index].middle()),
            None => cheapest(runs).map(Run::middle),
        }
    }
}
