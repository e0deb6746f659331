//! The rules of Color IQ. They hold only the order of the shades and the gradient's number.

use std::fmt;

use serde::{Serialize, Serializer};

use super::gradients::{GRADIENTS, Gradient};
use super::{MODE, PINS};
use crate::games::grid::{Picks, Spot};
use crate::games::race::RaceProgress;
use crate::games::{Chance, Rules, Standing, Start};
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
    OneBoardForAll,
}

pub enum Note {
    Swapped(Spot, Spot),
    /// A level, and the gradient that was put in order.
    Cleared(i64, Gradient),
    Dealt,
}

/// The shade in each cell. In JSON it is rows of `#rrggbb`.
#[derive(Clone)]
pub struct Arrangement {
    pub gradient: Gradient,
    pub order: Vec<usize>,
}

impl Arrangement {
    pub fn in_order(gradient: Gradient) -> Self {
        let order = (0..gradient.shape().cells()).collect();
        Self { gradient, order }
    }
}

impl Serialize for Arrangement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let colors = self.gradient.colors();
        let hex = |cell: usize| format!("#{:x}", colors[self.order[cell]]);
        self.gradient.shape().rows(hex).serialize(serializer)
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
    /// The cells that are where they belong. Only a journey tells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_place: Option<usize>,
}

#[derive(Clone)]
pub struct ColorIq {
    pub(super) grid: Arrangement,
    pub(super) level: i64,
    moves_left: usize,
    pub(super) begun: bool,
    pub(super) pins: bool,
    journey: bool,
    swaps: i64,
    swaps_to_last_cleared: i64,
    /// A race has one level and one shuffle, to which Reset goes back.
    raced_order: Option<Vec<usize>>,
    chance: Chance,
}

/// One fewer than its length for each cycle of the order.
pub fn fewest_swaps(order: &[usize]) -> usize {
    let mut order = order.to_vec();
    let mut swaps = 0;
    for cell in 0..order.len() {
        while order[cell] != cell {
            let home = order[cell];
            order.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}

fn side_at(level: i64, journey: bool) -> usize {
    (if journey {
        2 + level
    } else {
        6 + (level - 1) / 2
    })
    .min(8) as usize
}

impl ColorIq {
    pub fn progress(&self) -> RaceProgress {
        let at_start = self.raced_order.as_deref().map_or(0, fewest_swaps);
        RaceProgress::closing(fewest_swaps(&self.grid.order), at_start)
    }

    /// Takes any gradient but the current one, at the level's size.
    fn change_gradient(&mut self) {
        let gradient = &mut self.grid.gradient;
        let skipped = self.chance.below(GRADIENTS.len() - 1);
        gradient.number = (gradient.number + 1 + skipped) % GRADIENTS.len();
        gradient.symmetry = self.chance.below(8);
        gradient.side = side_at(self.level, self.journey);
    }

    fn deal(&mut self) {
        let gradient = self.grid.gradient;
        self.grid = Arrangement::in_order(gradient);
        let loose: Vec<_> = (0..gradient.shape().cells())
            .filter(|cell| !(self.pins && gradient.is_corner(*cell)))
            .collect();
        let mut shuffled = loose.clone();
        while shuffled == loose {
            self.chance.shuffle(&mut shuffled);
        }
        for (cell, shade) in loose.into_iter().zip(shuffled) {
            self.grid.order[cell] = shade;
        }
        if let Some(order) = &self.raced_order {
            self.grid.order.clone_from(order);
        }
        let fewest = fewest_swaps(&self.grid.order);
        self.moves_left = match self.level {
            level if self.journey => fewest + (32 - 2 * level).max(12) as usize,
            1 => 100,
            level => fewest + (65 - 5 * level).max(20) as usize,
        };
        self.begun = false;
    }

    fn swap(&mut self, first: Spot, second: Spot) -> Result<Vec<Note>, Illegal> {
        let gradient = self.grid.gradient;
        let cell = |spot: Spot| spot.cell(gradient.shape()).ok_or(Illegal::OffBoard(spot));
        let one = cell(first)?;
        let other = cell(second)?;
        if one == other {
            return Err(Illegal::Twice(first));
        }
        if self.pins && (gradient.is_corner(one) || gradient.is_corner(other)) {
            return Err(Illegal::Pinned);
        }
        self.grid.order.swap(one, other);
        self.moves_left -= 1;
        self.swaps += 1;
        self.begun = true;
        let mut notes = vec![Note::Swapped(first, second)];
        if self.grid.order.is_sorted() {
            notes.push(Note::Cleared(self.level, gradient));
            self.level += 1;
            self.swaps_to_last_cleared = self.swaps;
            if self.raced_order.is_none() {
                self.change_gradient();
                self.deal();
            }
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
        let journey = start.options.is(&MODE, "journey");
        let grid = Arrangement::in_order(Gradient {
            number: chance.below(GRADIENTS.len()),
            symmetry: chance.below(8),
            side: side_at(1, journey),
        });
        let mut game = Self {
            grid,
            level: 1,
            moves_left: 0,
            begun: false,
            pins: start.options.is(&PINS, "on"),
            journey,
            swaps: 0,
            swaps_to_last_cleared: 0,
            raced_order: None,
            chance,
        };
        game.deal();
        game.raced_order = start.is_race().then(|| game.grid.order.clone());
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
            Move::Random if self.raced_order.is_some() => return Err(Illegal::OneBoardForAll),
            Move::Random => self.change_gradient(),
            Move::Reset => {}
        }
        self.deal();
        Ok(vec![Note::Dealt])
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let shows_target = viewer.is_some() && !self.begun;
        View {
            grid: self.grid.clone(),
            target: shows_target.then(|| Arrangement::in_order(self.grid.gradient)),
            level: self.level,
            moves_left: self.moves_left,
            begun: self.begun,
            pins: self.pins,
            in_place: self.journey.then(|| {
                self.grid
                    .order
                    .iter()
                    .zip(0..)
                    .filter(|(shade, cell)| *shade == cell)
                    .count()
            }),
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
        let spot = |cell| Spot::of(game.grid.gradient.shape(), cell);
        game.play(Seat::First, &Move::Swap(spot(one), spot(other)))
            .unwrap();
    }

    /// Clears the level in the fewest swaps, and returns them.
    fn solve(game: &mut ColorIq) -> usize {
        let level = game.level;
        let mut swaps = 0;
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
            assert_eq!((game.grid.gradient.side, game.moves_left), (6, 100));
            for _ in 0..12 {
                let gradient = game.grid.gradient;
                let moves = game.moves_left;
                spare.push(moves - solve(&mut game));
                assert_ne!(game.grid.gradient.number, gradient.number);
            }
            assert!(
                spare.iter().rev().is_sorted() && spare[11] == 20,
                "{spare:?}"
            );
            assert_eq!(
                (game.grid.gradient.side, game.standing().scores[Seat::First]),
                (8, 12)
            );
        }
    }

    #[test]
    fn a_journey_starts_small_grows_at_every_level_and_alone_counts_the_cells_in_place() {
        let mut game: ColorIq = start("mode=journey", 1);
        let levels =
            [(); 12].map(|()| (game.grid.gradient.side, game.moves_left - solve(&mut game)));
        assert_eq!(
            levels.map(|(side, _)| side),
            [3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8, 8]
        );
        assert_eq!(
            levels.map(|(_, spare)| spare),
            [30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 12, 12]
        );
        game.grid.order.sort();
        game.grid.order.swap(0, 1);
        assert_eq!(game.view(None).in_place, Some(62));
        assert_eq!(start::<ColorIq>("", 1).view(None).in_place, None);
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
        let gradient = game.grid.gradient;
        swap(&mut game, 0, 1);
        game.play(Seat::First, &Move::Reset).unwrap();
        assert_eq!((game.grid.gradient, game.moves_left), (gradient, 100));
        game.play(Seat::First, &Move::Random).unwrap();
        assert_ne!(game.grid.gradient.number, gradient.number);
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
