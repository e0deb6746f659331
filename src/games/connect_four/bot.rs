//! The computer at Connect Four. The levels differ in how far they look ahead.

use std::sync::atomic::AtomicBool;

use super::rules::{Column, ConnectFour, View};
use super::solver::discs::{self, COLUMNS, Discs, EVEN_ROWS, ODD_ROWS, ROWS, column_bits, each};
use super::solver::perfect;
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::Seat;

const WIN: i32 = 1000;
const MIDDLE_FIRST: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];
/// From this many discs on, `hard` makes no mistakes.
const HARD_IS_PERFECT_FROM: usize = 20;

pub struct ConnectFourBot {
    pub level: Level,
    pub seat: Seat,
    pub chance: Chance,
}

impl ConnectFourBot {
    fn discs(&self, view: &View) -> Discs {
        let mut discs = Discs::default();
        for (x, y) in (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y))) {
            let owner = view.grid[ROWS - 1 - y][x];
            let cell = discs::bit(x, y);
            discs.all |= if owner == 0 { 0 } else { cell };
            discs.mine |= if owner == self.seat.number() { cell } else { 0 };
        }
        discs
    }

    /// Like a child, `easy` sometimes forgets to look at the rival's lines, most of all the
    /// diagonal ones.
    fn notices_danger(&mut self, discs: Discs) -> bool {
        let obvious = discs::straight_threats(discs.theirs()) & discs.playable() != 0;
        self.chance.percent(if obvious { 80 } else { 50 })
    }

    /// It takes a win and blocks now and then. Otherwise it plays near the middle, and seldom thinks of lining three up.
    fn as_a_beginner(&mut self, discs: Discs) -> Option<u64> {
        let playable = discs.playable();
        let mut urgent = discs.my_threats() & playable;
        if urgent == 0 && self.chance.percent(15) {
            urgent = discs::straight_threats(discs.theirs()) & playable;
        }
        if urgent != 0 {
            return each(urgent).next();
        }
        let has_a_plan = self.chance.percent(2);
        let mut appeal = |cell: u64| {
            let threatens = discs.with(cell).their_threats() & !discs.my_threats() != 0;
            let blocks = discs.their_threats() & cell != 0;
            let off_middle = discs::column_of(cell).abs_diff(COLUMNS / 2);
            (
                threatens == has_a_plan,
                !blocks,
                self.chance.below(12) + 3 - off_middle,
            )
        };
        each(playable).max_by_key(|cell| appeal(*cell))
    }

    /// The move that looks best `depth` replies ahead, give or take `noise`.
    fn looking_ahead(&mut self, discs: Discs, depth: i32, noise: usize) -> Option<u64> {
        let mut rated =
            |cell| value(discs, cell, depth, -2 * WIN, 2 * WIN) + self.chance.below(noise) as i32;
        each(discs.playable()).max_by_key(|cell| rated(*cell))
    }
}

impl Bot<ConnectFour> for ConnectFourBot {
    fn choose(&mut self, view: &View, stop: &AtomicBool) -> Option<Column> {
        let discs = self.discs(view);
        let cell = match self.level {
            Level::Beginner => self.as_a_beginner(discs),
            Level::Easy => {
                let depth = self.notices_danger(discs).into();
                self.looking_ahead(discs, depth, 16)
            }
            Level::Medium => self.looking_ahead(discs, 3, 6),
            Level::Hard if discs.count() < HARD_IS_PERFECT_FROM => self.looking_ahead(discs, 7, 3),
            Level::Hard | Level::Perfect => {
                let noise = [(); COLUMNS].map(|()| self.chance.below(6) as u32);
                perfect::choose(&mut perfect::solver(stop), discs, noise)
            }
        };
        cell.map(|cell| Column(discs::column_of(cell)))
    }
}

/// What filling `cell` is worth to the side to move, as far as that lies between `low` and `high`.
fn value(discs: Discs, cell: u64, depth: i32, low: i32, mut high: i32) -> i32 {
    if discs.my_threats() & cell != 0 {
        return WIN + 20 * depth;
    }
    let after = discs.with(cell);
    if after.playable() == 0 {
        return 0;
    }
    if depth == 0 {
        let my_rows = [ODD_ROWS, EVEN_ROWS][discs.count() % 2];
        let mine = estimate(after.theirs(), after.all, my_rows);
        return mine - estimate(after.mine, after.all, !my_rows);
    }
    for column in MIDDLE_FIRST {
        let reply = after.playable() & column_bits(column);
        if reply != 0 && low < high {
            high = high.min(-value(after, reply, depth - 1, -high, -low));
        }
    }
    high
}

/// Open threes, and discs near the middle. A three counts double on the rows that fall to its
/// owner as the board fills: the odd ones for the first seat.
fn estimate(own: u64, all: u64, rows: u64) -> i32 {
    let threats = discs::threats(own) & !all;
    let near_middle = column_bits(2) | column_bits(3) | column_bits(4);
    let threes = threats.count_ones() + (threats & rows).count_ones();
    let central = (own & column_bits(3)).count_ones() + (own & near_middle).count_ones();
    (5 * threes + 2 * central) as i32
}
