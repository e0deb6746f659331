//! Perfect play: the opening book, then the solver, on one table that all games share.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use super::book::Book;
use super::discs::{COLUMNS, Discs, mirrored};
use super::{Solver, Transpositions};

const BOOK: Book = Book(include_bytes!("book.bin").as_chunks().0);
/// From this many discs on, any position is solved quickly enough without the book.
pub const SOLVABLE_FROM: usize = 14;

static TABLE: LazyLock<Transpositions> = LazyLock::new(|| Transpositions::new(32));

pub fn solver(stop: &AtomicBool) -> Solver<'_> {
    Solver::new(&TABLE, stop)
}

/// Whether perfect play from here needs no long search, for the side to move or for the other.
pub fn covers(discs: Discs, to_move: bool) -> bool {
    let in_book = if to_move {
        BOOK.get(discs).is_some()
    } else {
        BOOK.led_to(discs)
    };
    in_book || discs.count() >= SOLVABLE_FROM
}

/// A perfect move. `noise` picks among equals; see [`Solver::best`].
pub fn choose(solver: &mut Solver, discs: Discs, noise: [u32; COLUMNS]) -> Option<u64> {
    match BOOK.get(discs) {
        Some(cell) if discs.is_symmetric() && noise[0] % 2 == 1 => Some(mirrored(cell)),
        Some(cell) => Some(cell),
        None => solver.best(discs, noise),
    }
}
