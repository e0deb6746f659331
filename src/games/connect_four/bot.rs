//! The computer at Connect Four: a short look ahead, and a liking for the centre.

use std::sync::atomic::AtomicBool;

use super::discs::{COLUMNS, Discs, ROWS, bit, column_bits, threats};
use super::rules::{Column, ConnectFour, View};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::Seat;

const WIN: i32 = 1000;

pub struct Dropper {
    pub level: Level,
    pub seat: Seat,
    pub chance: Chance,
}

impl Bot<ConnectFour> for Dropper {
    fn choose(&mut self, view: &View, _: &AtomicBool) -> Option<Column> {
        let mut discs = Discs::default();
        for (x, y) in (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y))) {
            let (owner, cell) = (view.grid[ROWS - 1 - y][x], bit(x, y));
            discs.all |= if owner == 0 { 0 } else { cell };
            discs.mine |= if owner == self.seat.number() { cell } else { 0 };
        }
        // Like a child, `easy` sees its own wins but sometimes forgets to look at the rival's.
        let (depth, whim) = match self.level {
            Level::Easy => (usize::from(self.chance.percent(70)), 16),
            Level::Medium => (4, 4),
        };
        let mut rated = |(column, cell): (usize, u64)| {
            (
                value(discs, cell, depth) + self.chance.below(whim) as i32,
                column,
            )
        };
        moves(discs)
            .map(&mut rated)
            .max()
            .map(|(_, column)| Column(column))
    }
}

fn moves(discs: Discs) -> impl Iterator<Item = (usize, u64)> {
    (0..COLUMNS)
        .map(move |column| (column, discs.playable() & column_bits(column)))
        .filter(|(_, cell)| *cell != 0)
}

/// What filling `cell` is worth to the side to move, looking `depth` replies ahead.
fn value(discs: Discs, cell: u64, depth: usize) -> i32 {
    if threats(discs.mine) & cell != 0 {
        return WIN + 20 * depth as i32;
    }
    let after = discs.with(cell);
    if depth == 0 {
        return promise(after.theirs(), after.all) - promise(after.mine, after.all);
    }
    -moves(after)
        .map(|(_, reply)| value(after, reply, depth - 1))
        .max()
        .unwrap_or(0)
}

/// Open threes, and discs near the middle.
fn promise(own: u64, all: u64) -> i32 {
    let near_middle = column_bits(2) | column_bits(3) | column_bits(4);
    (6 * (threats(own) & !all).count_ones()
        + 2 * (own & column_bits(3)).count_ones()
        + 2 * (own & near_middle).count_ones()) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Seed;
    use crate::games::interface::Rules;

    fn choice(level: Level, columns: &str, seed: u64) -> usize {
        let (seat, chance) = (
            Seat::BOTH[columns.len() % 2],
            Chance::new(Seed::numbered(seed)),
        );
        let view = ConnectFour::after(columns).unwrap().view(Some(seat));
        Dropper {
            level,
            seat,
            chance,
        }
        .choose(&view, &AtomicBool::new(false))
        .unwrap()
        .0 + 1
    }

    #[test]
    fn both_levels_take_a_win_and_only_easy_overlooks_a_threat() {
        let always =
            |level, columns, column| (0..30).all(|seed| choice(level, columns, seed) == column);
        assert!(always(Level::Easy, "121212", 1) && always(Level::Medium, "121212", 1));
        assert!(always(Level::Medium, "12121", 1) && !always(Level::Easy, "12121", 1));
    }
}
