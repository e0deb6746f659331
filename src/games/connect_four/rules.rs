//! The rules of Connect Four.

use std::fmt;

use serde::Serialize;

use super::FROM;
use super::solver::discs::{self, COLUMNS, Discs, ROWS};
use crate::games::{Rules, Standing, Start, Turn};
use crate::model::{BySeat, Seat};

/// Counted from 0 here, and from 1 in its notation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column(pub usize);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    NoSuchColumn,
    ColumnFull(Column),
    BadStart,
}

#[derive(Clone, Copy)]
pub struct Dropped {
    pub seat: Seat,
    pub column: Column,
    /// From the bottom.
    pub row: usize,
    /// It took the cell with which the rival would have won.
    pub blocks: bool,
    /// Its seat could now win with one more disc.
    pub threatens: bool,
}

/// Cells are `[column, row]`, from the top left of `grid`.
#[derive(Serialize)]
pub struct View {
    pub grid: [[u8; COLUMNS]; ROWS],
    pub last: Option<[usize; 2]>,
    pub line: Vec<[usize; 2]>,
}

#[derive(Clone, Default)]
pub struct ConnectFour {
    pub(super) discs: Discs,
    dropped: Vec<Dropped>,
}

impl ConnectFour {
    pub fn to_move(&self) -> Seat {
        Seat::BOTH[self.discs.count() % 2]
    }

    pub fn undo(&mut self) {
        if let Some(Dropped { column, row, .. }) = self.dropped.pop() {
            let cell = discs::bit(column.0, row);
            self.discs = Discs {
                mine: self.discs.theirs() ^ cell,
                all: self.discs.all ^ cell,
            };
        }
    }

    /// The position after columns such as `4453`.
    pub fn after(columns: &str) -> Result<Self, Illegal> {
        let mut game = Self::default();
        for digit in columns.chars().filter(|c| *c != ' ') {
            if game.standing().over {
                return Err(Illegal::BadStart);
            }
            game.play(game.to_move(), &Self::parse(&digit.to_string())?)?;
        }
        Ok(game)
    }
}

impl Rules for ConnectFour {
    type Move = Column;
    type View = View;
    type Note = Dropped;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        match Self::after(start.options.get(&FROM)) {
            Ok(game) if !game.standing().over => Ok(game),
            _ => Err(Illegal::BadStart),
        }
    }

    fn parse(line: &str) -> Result<Column, Illegal> {
        match line.as_bytes() {
            [digit @ b'1'..=b'7'] => Ok(Column(usize::from(digit - b'1'))),
            _ => Err(Illegal::NoSuchColumn),
        }
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn::of(seat, self.to_move())
    }

    fn legal(&self, _: Seat) -> Option<Vec<Column>> {
        let open = |column: &usize| self.discs.playable() & discs::column_bits(*column) != 0;
        Some((0..COLUMNS).filter(open).map(Column).collect())
    }

    fn play(&mut self, seat: Seat, &column: &Column) -> Result<Vec<Dropped>, Illegal> {
        let cell = self.discs.playable() & discs::column_bits(column.0);
        if cell == 0 {
            return Err(Illegal::ColumnFull(column));
        }
        let blocks = self.discs.their_threats() & cell != 0;
        self.discs = self.discs.with(cell);
        let row = cell.trailing_zeros() as usize % 7;
        let dropped = Dropped {
            seat,
            column,
            row,
            blocks,
            threatens: self.discs.their_threats() & self.discs.playable() != 0,
        };
        self.dropped.push(dropped);
        Ok(vec![dropped])
    }

    fn view(&self, _: Option<Seat>) -> View {
        let mut grid = [[0; COLUMNS]; ROWS];
        let mut line = Vec::new();
        let winning = discs::in_line(self.discs.theirs());
        for (x, y) in (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))) {
            let cell = discs::bit(x, ROWS - 1 - y);
            if self.discs.mine & cell != 0 {
                grid[y][x] = self.to_move().number();
            } else if self.discs.all & cell != 0 {
                grid[y][x] = self.to_move().other().number();
            }
            if winning & cell != 0 {
                line.push([x, y]);
            }
        }
        let last = self
            .dropped
            .last()
            .map(|last| [last.column.0, ROWS - 1 - last.row]);
        View { grid, last, line }
    }

    fn standing(&self) -> Standing {
        let winner = (discs::in_line(self.discs.theirs()) != 0).then(|| self.to_move().other());
        Standing {
            over: winner.is_some() || self.discs.playable() == 0,
            winner,
            scores: BySeat::from_fn(|seat| (winner == Some(seat)).into()),
            tiebreak: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::reference;

    fn after(columns: &str) -> ConnectFour {
        ConnectFour::after(columns).unwrap()
    }

    #[test]
    fn four_up_diagonally_or_across_wins() {
        for columns in ["7171717", "76654554144", "12234334744", "112244553"] {
            assert_eq!(after(columns).standing().winner, Some(Seat::First));
            assert!(!after(&columns[..columns.len() - 1]).standing().over);
        }
    }

    #[test]
    fn a_line_made_by_the_last_disc_wins() {
        let game = after("211131416572345677654327654322345677654321");
        assert_eq!(game.standing().winner, Some(Seat::Second));
    }

    #[test]
    fn a_full_board_without_a_line_is_a_draw() {
        let standing = after("121212212121343434434343565656656565777777").standing();
        assert_eq!((standing.over, standing.winner), (true, None));
    }

    #[test]
    fn a_line_of_five_is_highlighted_whole() {
        assert_eq!(after("112244553").view(None).line.len(), 5);
    }

    #[test]
    fn there_are_69_lines() {
        let cells: Vec<_> = (0..42)
            .map(|cell| discs::bit(cell / ROWS, cell % ROWS))
            .collect();
        let mut lines = 0;
        for a in 0..42 {
            for b in 0..a {
                for c in 0..b {
                    let three = cells[a] | cells[b] | cells[c];
                    lines += cells[..c]
                        .iter()
                        .filter(|d| discs::in_line(three | *d) != 0)
                        .count();
                }
            }
        }
        assert_eq!(lines, 69);
    }

    #[test]
    fn a_full_column_is_refused() {
        assert_eq!(
            ConnectFour::after("4444444").err(),
            Some(Illegal::ColumnFull(Column(3)))
        );
    }

    #[test]
    #[ignore = "needs the reference data"]
    fn positions_and_move_sequences_match_the_published_counts() {
        let positions = reference::rows("connect-four/positions-per-ply.csv");
        let sequences = reference::rows("connect-four/move-sequences.csv");
        let mut level = HashMap::from([(Discs::default(), 1_u64)]);
        for ply in 1..=9 {
            let mut next = HashMap::new();
            for (discs, ways) in level {
                let game = ConnectFour {
                    discs,
                    dropped: Vec::new(),
                };
                let seat = game.to_move();
                if game.standing().over {
                    continue;
                }
                for column in &game.legal(seat).unwrap() {
                    let mut game = game.clone();
                    game.play(seat, column).unwrap();
                    *next.entry(game.discs).or_default() += ways;
                }
            }
            level = next;
            assert_eq!(level.len().to_string(), positions[ply][1]);
            assert_eq!(level.values().sum::<u64>().to_string(), sequences[ply][1]);
        }
    }
}
