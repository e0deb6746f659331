//! The opening book: a perfect move for each early position that its own moves can lead to.
//!
//! An entry is seven bytes, big-endian: the position's key, then its column in the lowest three
//! bits. Entries are sorted, and of two mirror images only the one with the lower key is kept.

use super::discs::{COLUMNS, Discs, column_bits, column_of, each, mirrored};

pub const ENTRY: usize = 7;

/// The book's entries, in order.
#[derive(Clone, Copy)]
pub struct Book<'a>(pub &'a [[u8; ENTRY]]);

/// The key under which a position is kept, and whether that is its mirror image's.
pub fn filed_under(discs: Discs) -> (u64, bool) {
    let key = discs.key();
    let mirror = mirrored(key);
    (key.min(mirror), mirror < key)
}

fn as_number(entry: &[u8; ENTRY]) -> u64 {
    entry.iter().fold(0, |all, &byte| all << 8 | byte as u64)
}

impl Book<'_> {
    /// The cell to fill.
    pub fn get(self, discs: Discs) -> Option<u64> {
        let (key, flipped) = filed_under(discs);
        let found = self
            .0
            .binary_search_by_key(&key, |entry| as_number(entry) >> 3);
        let mut column = (as_number(&self.0[found.ok()?]) & 7) as usize;
        if flipped {
            column = COLUMNS - 1 - column;
        }
        Some(discs.playable() & column_bits(column))
    }

    /// Whether the last disc may have been the book's move, so that it is ready for any reply.
    pub fn led_to(self, discs: Discs) -> bool {
        let tops = discs.theirs() & !(discs.all >> 1);
        let was_chosen = |cell: u64| {
            let before = Discs {
                mine: discs.theirs() ^ cell,
                all: discs.all ^ cell,
            };
            let either_way = |chosen: u64| {
                before.is_symmetric() && column_of(mirrored(chosen)) == column_of(cell)
            };
            self.get(before)
                .is_some_and(|chosen| chosen == cell || either_way(chosen))
        };
        discs.all == 0 || each(tops).any(was_chosen)
    }
}
