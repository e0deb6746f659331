//! The rules of 2048.

use serde::Serialize;

use super::{SIZE, TILE};
use crate::games::grid::{Shape, Slide};
use crate::games::race::RaceProgress;
use crate::games::{Chance, Rules, Standing, Start};
use crate::model::Seat;
use crate::term::Direction;

pub const GOAL: u32 = 2048;

#[derive(Debug, PartialEq)]
pub enum Illegal {
    NoSuchDirection,
    NothingMoves,
}

/// The way of one tile in a move, even if it stayed where it was.
#[derive(Clone, Copy)]
pub struct Travel {
    pub from: usize,
    pub to: usize,
    pub value: u32,
}

pub enum Note {
    Slid {
        direction: Slide,
        gained: i64,
        travels: Vec<Travel>,
    },
    Won,
}

/// `new` and `merged` number the cells row by row from 0.
#[derive(Serialize)]
pub struct View {
    pub grid: Vec<Vec<u32>>,
    pub score: i64,
    pub moves: u32,
    pub won: bool,
    pub new: Option<usize>,
    pub merged: Vec<usize>,
}

#[derive(Clone)]
pub struct Twenty48 {
    shape: Shape,
    pub(super) tiles: Vec<u32>,
    pub(super) score: i64,
    moves: u32,
    new: Option<usize>,
    pub(super) merged: Vec<usize>,
    /// The tile that finishes a race.
    finish: usize,
    chance: Chance,
}

impl Twenty48 {
    /// The cell `along` steps from the edge that the tiles of `line` slide towards.
    fn cell(&self, direction: Direction, line: usize, along: usize) -> usize {
        let side = self.shape.across;
        match direction {
            Direction::Left => line * side + along,
            Direction::Right => line * side + side - 1 - along,
            Direction::Up => along * side + line,
            Direction::Down => (side - 1 - along) * side + line,
        }
    }

    fn can_slide(&self, direction: Direction) -> bool {
        let side = self.shape.across;
        let tile = |line, along| self.tiles[self.cell(direction, line, along)];
        let gives_way = |ahead, tile| tile != 0 && (ahead == 0 || ahead == tile);
        (0..side)
            .any(|line| (1..side).any(|along| gives_way(tile(line, along - 1), tile(line, along))))
    }

    /// Slides and merges, and returns the points gained and where each tile went.
    fn slide(&mut self, direction: Direction) -> (i64, Vec<Travel>) {
        self.merged.clear();
        let mut gained = 0;
        let mut travels = Vec::with_capacity(self.tiles.len());
        for line in 0..self.shape.across {
            let mut filled = 0;
            // The last tile placed, unless it came from a merge.
            let mut mergeable = None;
            for along in 0..self.shape.across {
                let from = self.cell(direction, line, along);
                let tile = std::mem::take(&mut self.tiles[from]);
                let to = if let Some(cell) = mergeable.take_if(|cell| self.tiles[*cell] == tile) {
                    self.tiles[cell] = tile * 2;
                    self.merged.push(cell);
                    gained += i64::from(tile * 2);
                    cell
                } else if tile != 0 {
                    let cell = self.cell(direction, line, filled);
                    self.tiles[cell] = tile;
                    mergeable = Some(cell);
                    filled += 1;
                    cell
                } else {
                    continue;
                };
                travels.push(Travel {
                    from,
                    to,
                    value: tile,
                });
            }
        }
        (gained, travels)
    }

    fn add_tile(&mut self) {
        let is_empty = |cell: &usize| self.tiles[*cell] == 0;
        let mut empty = Vec::with_capacity(self.tiles.len());
        empty.extend((0..self.tiles.len()).filter(is_empty));
        self.new = self.chance.pick(&empty);
        if let Some(cell) = self.new {
            self.tiles[cell] = if self.chance.percent(10) { 4 } else { 2 };
        }
    }

    /// In doublings of the largest tile, from the 4 that a start may have.
    pub fn progress(&self) -> RaceProgress {
        let doublings = |tile: usize| tile.max(4).ilog2() as usize - 2;
        RaceProgress::new(doublings(self.largest() as usize), doublings(self.finish))
    }

    pub fn largest(&self) -> u32 {
        self.tiles.iter().copied().max().unwrap_or(0)
    }

    fn won(&self) -> bool {
        self.largest() >= GOAL
    }
}

impl Rules for Twenty48 {
    type Move = Slide;
    type View = View;
    type Note = Note;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let [side] = start.options.numbers(&SIZE);
        let [finish] = start.options.numbers(&TILE);
        let mut game = Self {
            finish,
            shape: Shape::new(side, side),
            tiles: vec![0; side * side],
            score: 0,
            moves: 0,
            new: None,
            merged: Vec::new(),
            chance: start.chance(),
        };
        game.add_tile();
        game.add_tile();
        game.new = None;
        Ok(game)
    }

    fn parse(line: &str) -> Result<Slide, Illegal> {
        Slide::parse(line).ok_or(Illegal::NoSuchDirection)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Slide>> {
        Some(Slide::all_where(|direction| self.can_slide(direction)))
    }

    fn play(&mut self, _: Seat, &direction: &Slide) -> Result<Vec<Note>, Illegal> {
        if !self.can_slide(direction.0) {
            return Err(Illegal::NothingMoves);
        }
        let had_won = self.won();
        let (gained, travels) = self.slide(direction.0);
        self.score += gained;
        self.moves += 1;
        self.add_tile();
        let mut notes = vec![Note::Slid {
            direction,
            gained,
            travels,
        }];
        if self.won() && !had_won {
            notes.push(Note::Won);
        }
        Ok(notes)
    }

    fn view(&self, _: Option<Seat>) -> View {
        View {
            grid: self.shape.rows(|cell| self.tiles[cell]),
            score: self.score,
            moves: self.moves,
            won: self.won(),
            new: self.new,
            merged: self.merged.clone(),
        }
    }

    fn standing(&self) -> Standing {
        let full = !self.tiles.contains(&0);
        let stuck = full && !Slide::ALL.iter().any(|slide| self.can_slide(slide.0));
        Standing::solo(stuck, self.won(), self.score)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::conformance::start;
    use crate::seeded;

    fn with(tiles: &[u32]) -> Twenty48 {
        let mut game: Twenty48 = start("", 1);
        game.tiles = tiles.to_vec();
        game.tiles.resize(16, 0);
        game
    }

    #[test]
    fn merging_starts_at_the_far_edge_and_no_tile_merges_twice() {
        let cases = [
            (Direction::Left, [2, 2, 4, 0], [4, 4, 0, 0], 4),
            (Direction::Left, [2, 2, 2, 2], [4, 4, 0, 0], 8),
            (Direction::Right, [0, 4, 4, 4], [0, 0, 4, 8], 8),
            (Direction::Right, [2, 2, 4, 8], [0, 4, 4, 8], 4),
        ];
        for (direction, before, after, points) in cases {
            let mut game = with(&before);
            assert_eq!(game.slide(direction).0, points);
            assert_eq!(game.tiles[..4], after);
        }
    }

    #[test]
    fn a_full_board_goes_on_only_with_two_equal_neighbours() {
        let stuck = with(&[2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 4, 4, 2, 4, 2]);
        let two_eights = with(&[2, 4, 2, 4, 4, 2, 4, 2, 2, 4, 2, 8, 4, 2, 4, 8]);
        assert!(stuck.standing().over);
        assert!(!two_eights.standing().over);
    }

    #[test]
    fn making_2048_with_no_move_left_is_a_win() {
        let mut game = with(&[
            1024, 1024, 8, 16, 8, 16, 32, 64, 16, 32, 64, 8, 8, 16, 32, 64,
        ]);
        game.play(Seat::First, &Slide(Direction::Left)).unwrap();
        assert_eq!(game.standing(), Standing::solo(true, true, 2048));
    }

    #[test]
    fn play_goes_on_after_2048() {
        let mut game = with(&[1024, 1024]);
        game.play(Seat::First, &Slide(Direction::Left)).unwrap();
        assert_eq!(game.standing(), Standing::solo(false, true, 2048));
    }

    #[test]
    fn one_new_tile_in_ten_is_a_four() {
        let tiles = (0..2000).flat_map(|seed| start::<Twenty48>("", seed).tiles);
        let fours = tiles.filter(|tile| *tile == 4).count();
        assert!((340..460).contains(&fours), "{fours} of 4000");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_slide_keeps_the_sum_and_is_legal_exactly_when_it_changes_the_board(
            tiles in prop::collection::vec(prop::sample::select(vec![0_u32, 2, 4, 8, 16]), 16),
            slide in prop::sample::select(&Slide::ALL[..]),
        ) {
            let mut game = with(&tiles);
            let legal = game.can_slide(slide.0);
            let mut arrived = [0; 16];
            for Travel { from, to, value } in game.slide(slide.0).1 {
                prop_assert_eq!(tiles[from], value);
                arrived[to] += value;
            }
            prop_assert_eq!(&game.tiles, &arrived);
            prop_assert_eq!(game.tiles.iter().sum::<u32>(), tiles.iter().sum::<u32>());
            prop_assert_eq!(game.tiles != tiles, legal);
        }
    }
}
