//! Proves without a search that the side to move cannot win.
//!
//! The rival can answer every disc with one on top of it. That shares out the free cells in
//! advance, and if the mover's share holds no line, nothing that the mover does can make one.
//! Victor Allis calls the two pairings used here Claimeven and Baseinverse.

use super::discs::{Discs, EVEN_ROWS, ODD_ROWS, column_bits, column_of, each, in_line, under};

/// An upper bound on the mover's score, 0 or -1, if following up gives one.
pub fn upper_bound(discs: Discs, danger: u64) -> Option<i32> {
    // A column with an odd number of free cells has no reply on top of its last one. So the
    // rival answers its lowest free cell with that of another such column.
    let mut bases = discs.playable() & EVEN_ROWS;
    let mut replies = EVEN_ROWS;
    if bases.count_ones() % 2 == 1 {
        // One of them is left over, which is harmless if the rival wins before it fills.
        let wins_above = |base: &u64| column_bits(column_of(*base)) & danger & ODD_ROWS != 0;
        let base = each(bases).find(wins_above)?;
        bases ^= base;
        replies ^= column_bits(column_of(base));
    }
    let replies = replies & !discs.all & !bases;
    let mine = discs.mine | under(replies & danger) & !(replies | discs.all | bases);
    let harmless = match bases.count_ones() {
        2 => each(bases).all(|base| in_line(mine | base) == 0),
        _ => in_line(mine | bases) == 0,
    };
    harmless.then(|| -i32::from(in_line(discs.theirs() | replies) != 0))
}
