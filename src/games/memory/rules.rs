//! The rules of Memory.

use serde::Serialize;

use super::{ATTEMPTS, SIZE};
use crate::games::grid::{BadPick, Flip, Pairs, Picks, REST, Shape, Spot};
use crate::games::rules::Turn;
use crate::games::{Rules, Standing, Start};
use crate::model::Seat;

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Malformed,
    BadPick(BadPick),
}

pub struct Turned {
    pub spot: Spot,
    pub item: char,
    pub flip: Flip,
}

/// Items are letters from `A`. `open` and `missed` number the cells row by row from 0.
#[derive(Serialize)]
pub struct View {
    pub grid: Vec<Vec<Option<char>>>,
    pub attempts_left: usize,
    /// Only in a race, where they cost no attempts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<usize>,
    pub found: usize,
    pub open: Option<usize>,
    pub missed: Vec<usize>,
    /// Every item, once the match is over.
    #[serde(skip)]
    pub solution: Option<Vec<char>>,
}

#[derive(Clone)]
pub struct Memory {
    pub(super) tiles: Pairs,
    attempts: usize,
    misses: usize,
    in_race: bool,
    turn: Turn,
    revealed: bool,
}

fn item(tile: usize) -> char {
    char::from(b'A' + (tile / 2) as u8)
}

impl Memory {
    fn attempts_left(&self) -> usize {
        if self.in_race {
            return self.attempts;
        }
        self.attempts - self.misses
    }
}

impl Rules for Memory {
    type Move = Picks;
    type View = View;
    type Note = Turned;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let [across, down] = start.options.numbers(&SIZE);
        let [attempts] = start.options.numbers(&ATTEMPTS);
        Ok(Self {
            tiles: Pairs::deal(Shape::new(across, down), &mut start.own_chance()),
            attempts,
            misses: 0,
            in_race: start.is_race(),
            turn: Turn::Go,
            revealed: false,
        })
    }

    fn parse(line: &str) -> Result<Picks, Illegal> {
        Picks::parse(line).ok_or(Illegal::Malformed)
    }

    fn turn(&self, _: Seat) -> Turn {
        self.turn
    }

    fn legal(&self, _: Seat) -> Option<Vec<Picks>> {
        let pick = |cell| Picks::one(self.tiles.shape, cell);
        Some(self.tiles.free().into_iter().map(pick).collect())
    }

    fn play(&mut self, _: Seat, picks: &Picks) -> Result<Vec<Turned>, Illegal> {
        let mut notes = Vec::new();
        for cell in self.tiles.check(*picks).map_err(Illegal::BadPick)? {
            let (tile, flip) = self.tiles.flip(cell);
            self.misses += usize::from(flip == Flip::Miss);
            if flip == Flip::Miss && self.in_race {
                self.turn = Turn::Rest(REST);
            }
            let spot = Spot::of(self.tiles.shape, cell);
            let item = item(tile);
            notes.push(Turned { spot, item, flip });
        }
        Ok(notes)
    }

    fn rested(&mut self, _: Seat) -> Vec<Turned> {
        self.turn = Turn::Go;
        Vec::new()
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        let shape = self.tiles.shape;
        let every_item = (0..shape.cells()).map(|cell| item(self.tiles.peek(cell)));
        View {
            grid: shape.rows(|cell| self.tiles.face_up(cell).map(item)),
            attempts_left: self.attempts_left(),
            misses: self.in_race.then_some(self.misses),
            found: self.tiles.found(),
            open: self.tiles.open(),
            missed: self.tiles.missed(),
            solution: self.revealed.then(|| every_item.collect()),
        }
    }

    fn standing(&self) -> Standing {
        let won = self.tiles.cleared();
        Standing::solo(won || self.attempts_left() == 0, won, self.misses as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::start;

    fn turn(game: &mut Memory, [first, second]: [usize; 2]) {
        let spot = |cell| Spot::of(game.tiles.shape, cell);
        game.play(Seat::First, &Picks(spot(first), Some(spot(second))))
            .unwrap();
    }

    #[test]
    fn only_a_miss_costs_an_attempt_and_the_last_one_loses() {
        let mut game: Memory = start("", 1);
        let pairs = game.tiles.solution();
        turn(&mut game, pairs[0]);
        for left in (1..=5).rev() {
            assert_eq!(
                (game.view(None).attempts_left, game.standing().over),
                (left, false)
            );
            turn(&mut game, [pairs[1][0], pairs[2][0]]);
        }
        assert_eq!(game.standing(), Standing::solo(true, false, 5));
    }

    #[test]
    fn every_card_is_shown_at_the_end_and_not_before() {
        let mut game: Memory = start("", 1);
        assert_eq!(game.view(None).solution, None);
        game.reveal();
        let items = game.view(None).solution.unwrap();
        let pairs = game
            .tiles
            .solution()
            .into_iter()
            .map(|pair| pair.map(|cell| items[cell]));
        assert!(pairs.eq(('A'..='F').map(|item| [item; 2])));
    }

    #[test]
    fn clearing_the_board_wins() {
        let mut game: Memory = start("size=6x6", 1);
        assert_eq!(game.view(None).attempts_left, 18);
        for pair in game.tiles.solution() {
            turn(&mut game, pair);
        }
        assert_eq!(game.standing(), Standing::solo(true, true, 0));
    }

    #[test]
    fn a_line_of_two_is_checked_whole_before_either_turns() {
        let mut game: Memory = start("", 1);
        for (line, why) in [
            ("1,1 | 5,1", BadPick::OffBoard(Spot(5, 1))),
            ("1,1 | 1,1", BadPick::Twice(Spot(1, 1))),
        ] {
            assert_eq!(
                game.play(Seat::First, &Picks::parse(line).unwrap()).err(),
                Some(Illegal::BadPick(why))
            );
            assert_eq!(game.view(None).open, None);
        }
    }
}
