//! The discs on a board, as bits.
//!
//! Each column has seven bits, lowest row first. The seventh is always clear, so that no line
//! found by shifting wraps from one column into the next.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;

const BOTTOM: u64 = 0x0408_1020_4081;
const BOARD: u64 = BOTTOM * 0x3f;
/// The distance in bits to the next cell up, across, and along each diagonal.
const LINES: [u32; 4] = [1, 7, 6, 8];

pub fn bit(column: usize, row: usize) -> u64 {
    1 << (column * 7 + row)
}

pub fn column_bits(column: usize) -> u64 {
    0x3f << (column * 7)
}

/// The discs that are part of four or more in a line.
pub fn in_line(discs: u64) -> u64 {
    LINES.iter().fold(0, |found, step| {
        let pairs = discs & discs >> step;
        let starts = pairs & pairs >> (2 * step);
        found | starts | starts << step | starts << (2 * step) | starts << (3 * step)
    })
}

/// The cells, free or not, that would complete a line for these discs.
pub fn threats(discs: u64) -> u64 {
    let along = |step: &u32| {
        let (before, after) = (
            discs << step & discs << (2 * step),
            discs >> step & discs >> (2 * step),
        );
        before & (discs << (3 * step) | discs >> step)
            | after & (discs >> (3 * step) | discs << step)
    };
    LINES.iter().map(along).fold(0, |all, cells| all | cells) & BOARD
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

    /// The position after the side to move fills `cell`.
    pub fn with(self, cell: u64) -> Self {
        Self {
            mine: self.theirs(),
            all: self.all | cell,
        }
    }
}
