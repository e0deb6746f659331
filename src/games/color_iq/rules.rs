//! The rules of Color IQ. They hold only the order of the shades and the range's number.

use std::fmt;

use serde::{Serialize, Serializer};

use super::PINS;
use super::ranges::{RANGES, Range};
use crate::games::grid::{Picks, Spot};
use crate::games::interface::Rules;
use crate::games::{Chance, Standing, Start};
use crate::model::Seat;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Swap(Spot, Spot),
    Random,
    Reset,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Swap(first, second) => Picks(first, Some(second)).fmt(f),
            Self::Random => f.write_str("random"),
            Self::Reset => f.write_str("reset"),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Malformed,
    OffBoard(Spot),
    Twice(Spot),
    Pinned,
}

pub enum Note {
    Swapped(Spot, Spot),
    /// A level, and the range that was put in order.
    Cleared(i64, Range),
    Dealt,
}

/// The shade in each cell. In JSON it is rows of `#rrggbb`.
#[derive(Clone)]
pub struct Arrangement {
    pub range: Range,
    pub order: Vec<usize>,
}

impl Arrangement {
    pub fn in_order(range: Range) -> Self {
        Self {
            range,
            order: (0..range.shape().cells()).collect(),
        }
    }
}

impl Serialize for Arrangement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let colors = self.range.colors();
        self.range
            .shape()
            .rows(|cell| format!("#{:x}", colors[self.order[cell]]))
            .serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct View {
    pub grid: Arrangement,
    pub target: Option<Arrangement>,
    pub level: i64,
    pub moves_left: usize,
    /// Whether a swap has been made since the shuffle.
    pub begun: bool,
    pub pins: bool,
}

#[derive(Clone)]
pub struct ColorIq {
    grid: Arrangement,
    level: i64,
    moves_left: usize,
    begun: bool,
    pins: bool,
    swaps: i64,
    swaps_to_last_cleared: i64,
    chance: Chance,
}

/// One fewer than its length for each cycle of the order.
fn fewest_swaps(order: &[usize]) -> usize {
    let (mut order, mut swaps) = (order.to_vec(), 0);
    for cell in 0..order.len() {
        while order[cell] != cell {
            let home = order[cell];
            order.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}

impl ColorIq {
    /// Takes any range but the current one, at the level's size.
    fn change_range(&mut self) {
        let number =
            (self.grid.range.number + 1 + self.chance.below(RANGES.len() - 1)) % RANGES.len();
        let side = (6 + (self.level - 1) / 2).min(8) as usize;
        self.grid.range = Range {
            number,
            turn: self.chance.below(8),
            side,
        };
    }

    fn deal(&mut self) {
        let range = self.grid.range;
        self.grid = Arrangement::in_order(range);
        let loose: Vec<_> = (0..range.shape().cells())
            .filter(|cell| !(self.pins && range.is_corner(*cell)))
            .collect();
        let mut shuffled = loose.clone();
        while shuffled == loose {
            self.chance.shuffle(&mut shuffled);
        }
        loose
            .into_iter()
            .zip(shuffled)
            .for_each(|(cell, shade)| self.grid.order[cell] = shade);
        let margin = (65 - 5 * self.level).max(20) as usize;
        self.moves_left = if self.level == 1 {
            100
        } else {
            fewest_swaps(&self.grid.order) + margin
        };
        self.begun = false;
    }

    fn swap(&mut self, first: Spot, second: Spot) -> Result<Vec<Note>, Illegal> {
        let range = self.grid.range;
        let cell = |spot: Spot| spot.cell(range.shape()).ok_or(Illegal::OffBoard(spot));
        let (one, other) = (cell(first)?, cell(second)?);
        if one == other {
            return Err(Illegal::Twice(first));
        }
        if self.pins && (range.is_corner(one) || range.is_corner(other)) {
            return Err(Illegal::Pinned);
        }
        self.grid.order.swap(one, other);
        (self.moves_left, self.swaps, self.begun) = (self.moves_left - 1, self.swaps + 1, true);
        let mut notes = vec![Note::Swapped(first, second)];
        if self.grid.order.is_sorted() {
            notes.push(Note::Cleared(self.level, range));
            (self.level, self.swaps_to_last_cleared) = (self.level + 1, self.swaps);
            self.change_range();
            self.deal();
        }
        Ok(notes)
    }
}

impl Rules for ColorIq {
    type Move = Move;
    type View = View;
    type Note = Note;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let mut chance = start.chance();
        let grid = Arrangement::in_order(Range {
            number: chance.below(RANGES.len()),
            turn: chance.below(8),
            side: 6,
        });
        let pins = start.options.is(&PINS, "on");
        let mut game = Self {
            grid,
            level: 1,
            moves_left: 0,
            begun: false,
            pins,
            swaps: 0,
            swaps_to_last_cleared: 0,
            chance,
        };
        game.deal();
        Ok(game)
    }

    fn parse(line: &str) -> Result<Move, Illegal> {
        match (line, Picks::parse(line)) {
            ("random" | "azar" | "aleatorio", _) => Ok(Move::Random),
            ("reset" | "reiniciar", _) => Ok(Move::Reset),
            (_, Some(Picks(first, Some(second)))) => Ok(Move::Swap(first, second)),
            _ => Err(Illegal::Malformed),
        }
    }

    fn legal(&self, _: Seat) -> Option<Vec<Move>> {
        None
    }

    fn play(&mut self, _: Seat, step: &Move) -> Result<Vec<Note>, Illegal> {
        match *step {
            Move::Swap(first, second) => return self.swap(first, second),
            Move::Random => self.change_range(),
            Move::Reset => {}
        }
        self.deal();
        Ok(vec![Note::Dealt])
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            grid: self.grid.clone(),
            target: (viewer.is_some() && !self.begun)
                .then(|| Arrangement::in_order(self.grid.range)),
            level: self.level,
            moves_left: self.moves_left,
            begun: self.begun,
            pins: self.pins,
        }
    }

    /// Levels never run out, so a run that cleared one counts as won.
    fn standing(&self) -> Standing {
        Standing {
            tiebreak: self.swaps_to_last_cleared,
            ..Standing::solo(self.moves_left == 0, self.level > 1, self.level - 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::start;

    fn swap(game: &mut ColorIq, one: usize, other: usize) {
        let spot = |cell| Spot::of(game.grid.range.shape(), cell);
        game.play(Seat::First, &Move::Swap(spot(one), spot(other)))
            .unwrap();
    }

    /// Clears the level in the fewest swaps, and returns them.
    fn solve(game: &mut ColorIq) -> usize {
        let (level, mut swaps) = (game.level, 0);
        while game.level == level {
            let (cell, &home) = game
                .grid
                .order
                .iter()
                .enumerate()
                .find(|(cell, shade)| cell != *shade)
                .unwrap();
            assert!(!game.standing().over);
            swap(game, cell, home);
            swaps += 1;
        }
        swaps
    }

    #[test]
    fn levels_grow_change_their_colours_and_always_leave_enough_moves() {
        for (options, seed) in [("", 1), ("", 2), ("pins=on", 3)] {
            let mut game: ColorIq = start(options, seed);
            let mut spare = Vec::new();
            assert_eq!((game.grid.range.side, game.moves_left), (6, 100));
            for _ in 0..12 {
                let (range, moves) = (game.grid.range, game.moves_left);
                spare.push(moves - solve(&mut game));
                assert_ne!(game.grid.range.number, range.number);
            }
            assert!(
                spare.iter().rev().is_sorted() && spare[11] == 20,
                "{spare:?}"
            );
            assert_eq!(
                (game.grid.range.side, game.standing().scores[Seat::First]),
                (8, 12)
            );
        }
    }

    #[test]
    fn the_last_move_can_clear_a_level_and_otherwise_ends_the_run() {
        let mut game: ColorIq = start("", 1);
        game.moves_left = fewest_swaps(&game.grid.order);
        solve(&mut game);
        game.moves_left = 1;
        swap(&mut game, 0, 1);
        assert_eq!((game.standing().over, game.level), (true, 2));
    }

    #[test]
    fn reset_keeps_the_colours_random_changes_them_and_earlier_swaps_still_count() {
        let mut game: ColorIq = start("", 1);
        let range = game.grid.range;
        swap(&mut game, 0, 1);
        game.play(Seat::First, &Move::Reset).unwrap();
        assert_eq!((game.grid.range, game.moves_left), (range, 100));
        game.play(Seat::First, &Move::Random).unwrap();
        assert_ne!(game.grid.range.number, range.number);
        let swaps = solve(&mut game);
        swap(&mut game, 0, 1);
        assert_eq!(game.standing().tiebreak, swaps as i64 + 1);
    }

    #[test]
    fn the_target_is_for_the_player_only_and_only_until_the_first_swap() {
        let mut game: ColorIq = start("", 1);
        assert!(game.view(Some(Seat::First)).target.is_some() && game.view(None).target.is_none());
        swap(&mut game, 0, 1);
        assert!(game.view(Some(Seat::First)).target.is_none());
    }
}
