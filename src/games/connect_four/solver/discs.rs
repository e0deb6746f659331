//! The discs on a board, as bits.
//!
//! Each column has seven bits, lowest row first. The seventh is always clear, so that no line
//! found by shifting wraps from one column into the next.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;

pub const CELLS: usize = COLUMNS * ROWS;
pub const BOTTOM: u64 = 0x0408_1020_4081;
pub const BOARD: u64 = BOTTOM * 0x3f;
/// Rows 1, 3 and 5, counted from the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;
/// The distance in bits to the next cell up, across, and along each diagonal.
const LINES: [u32; 4] = [1, 7, 6, 8];

pub fn bit(column: usize, row: usize) -> u64 {
    1 << (column * 7 + row)
}

pub fn column_bits(column: usize) -> u64 {
    0x3f << (column * 7)
}

pub fn column_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize / 7
}

/// The set bits, one at a time.
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// In each column, the cells under the lowest of `cells`; the whole column if it has none.
pub fn under(cells: u64) -> u64 {
    let capped = cells | BOTTOM << ROWS;
    (capped - BOTTOM) & !capped
}

pub fn mirrored(bits: u64) -> u64 {
    let moved = |column: usize| (bits >> (7 * column) & 0x7f) << (7 * (COLUMNS - 1 - column));
    (0..COLUMNS).map(moved).sum()
}

/// The discs that are part of four or more in a line.
pub fn in_line(discs: u64) -> u64 {
    in_line_along(discs, &LINES)
}

pub fn in_diagonal(discs: u64) -> u64 {
    in_line_along(discs, &LINES[2..])
}

fn in_line_along(discs: u64, lines: &[u32]) -> u64 {
    lines.iter().fold(0, |found, step| {
        let pairs = discs & discs >> step;
        let starts = pairs & pairs >> (2 * step);
        found | starts | starts << step | starts << (2 * step) | starts << (3 * step)
    })
}

/// The cells, free or not, that would complete a line for these discs.
pub fn threats(discs: u64) -> u64 {
    threats_along(discs, &LINES)
}

/// Like [`threats`], without the diagonals.
pub fn straight_threats(discs: u64) -> u64 {
    threats_along(discs, &LINES[..2])
}

#[inline(always)]
fn threats_along(discs: u64, lines: &[u32]) -> u64 {
    let along = |step: &u32| {
        let before = discs << step & discs << (2 * step);
        let after = discs >> step & discs >> (2 * step);
        before & (discs << (3 * step) | discs >> step)
            | after & (discs >> (3 * step) | discs << step)
    };
    lines.iter().map(along).fold(0, |all, cells| all | cells) & BOARD
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Discs {
    /// Those of the side to move.
    pub mine: u64,
    pub all: u64,
}

impl Discs {
    pub fn theirs(self) -> u64 {
        self.mine ^ self.all
    }

    pub fn count(self) -> usize {
        self.all.count_ones() as usize
    }

    /// The lowest free cell of each column that has one.
    pub fn playable(self) -> u64 {
        (self.all + BOTTOM) & BOARD
    }

    /// The free cells that would complete a line for the side to move.
    pub fn my_threats(self) -> u64 {
        threats(self.mine) & !self.all
    }

    pub fn their_threats(self) -> u64 {
        threats(self.theirs()) & !self.all
    }

    /// The moves after which the rival, who has these threats, cannot win at once.
    pub fn safe(self, danger: u64) -> u64 {
        let open = match self.playable() & danger {
            0 => self.playable(),
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        open & !(danger >> 1)
    }

    pub fn is_symmetric(self) -> bool {
        self.key() == mirrored(self.key())
    }

    /// 49 bits that no other position has: each column's own discs, under a marker.
    pub fn key(self) -> u64 {
        self.mine + self.all + BOTTOM
    }

    /// The position after the side to move fills `cell`.
    pub fn with(self, cell: u64) -> Self {
        Self {
            mine: self.theirs(),
            all: self.all | cell,
        }
    }
}
