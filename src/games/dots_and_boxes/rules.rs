//! The rules of Dots and Boxes.

use std::fmt;

use serde::{Serialize, Serializer};

use super::SIZE;
use crate::games::grid::{Shape, Slide};
use crate::games::{Rules, Standing, Start, Turn};
use crate::model::{BySeat, Seat};

/// A line by its middle, at twice the dots' scale: `DotLine(1, 0)` joins a1 and b1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DotLine(pub usize, pub usize);

impl DotLine {
    /// Dots are a column and a row, from 0.
    pub fn between(from: (usize, usize), to: (usize, usize)) -> Result<Self, Illegal> {
        if from.0.abs_diff(to.0) + from.1.abs_diff(to.1) != 1 {
            return Err(Illegal::NotNeighbours);
        }
        Ok(Self(from.0 + to.0, from.1 + to.1))
    }
}

impl fmt::Display for DotLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dot = |x: usize, y: usize| format!("{}{}", char::from(b'a' + x as u8), y + 1);
        let from = dot(self.0 / 2, self.1 / 2);
        let to = dot(self.0.div_ceil(2), self.1.div_ceil(2));
        write!(f, "{from}-{to}")
    }
}

impl Serialize for DotLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Malformed,
    NotNeighbours,
    OffBoard(DotLine),
    Drawn(DotLine),
}

#[derive(Clone, Copy)]
pub struct Drew {
    pub seat: Seat,
    pub line: DotLine,
    /// The boxes that the seat has taken in a row, up to this line. 0 if it closed none.
    pub streak: usize,
}

/// Dots, lines and boxes on one grid: dots where both coordinates are even, boxes where both are
/// odd.
#[derive(Clone)]
pub struct DotGrid {
    pub shape: Shape,
    pub owners: Vec<Option<Seat>>,
}

impl DotGrid {
    pub fn cell(&self, DotLine(x, y): DotLine) -> usize {
        self.shape.cell(x, y)
    }

    pub fn line_at(&self, cell: usize) -> DotLine {
        let (x, y) = self.shape.xy(cell);
        DotLine(x, y)
    }

    pub fn is_drawn(&self, cell: usize) -> bool {
        self.owners[cell].is_some()
    }

    /// The lines that are drawn, or else those that are free.
    pub fn lines(&self, drawn: bool) -> Vec<DotLine> {
        let all = (1..self.shape.cells()).step_by(2);
        let wanted = all.filter(|cell| self.is_drawn(*cell) == drawn);
        wanted.map(|cell| self.line_at(cell)).collect()
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        let beside = move |slide: Slide| self.shape.beside(cell, slide.0);
        Slide::ALL.into_iter().filter_map(beside)
    }

    /// The sides of a box that are not drawn.
    pub fn free_sides(&self, cell: usize) -> impl Iterator<Item = DotLine> {
        let free = self.around(cell).filter(|side| !self.is_drawn(*side));
        free.map(|side| self.line_at(side))
    }

    pub fn drawn_sides(&self, cell: usize) -> usize {
        let drawn = self.around(cell).filter(|side| self.is_drawn(*side));
        drawn.count()
    }

    /// The cells of the boxes on either side of a line.
    pub fn boxes_by(&self, line: DotLine) -> impl Iterator<Item = usize> {
        let is_box = |cell: &usize| self.shape.xy(*cell).0 % 2 == 1;
        self.around(self.cell(line)).filter(is_box)
    }
}

#[derive(Serialize)]
pub struct View {
    pub boxes: Vec<Vec<u8>>,
    pub lines: Vec<DotLine>,
    pub last: Option<DotLine>,
    pub scores: BySeat<usize>,
    pub streak: usize,
    #[serde(skip)]
    pub dots: DotGrid,
}

#[derive(Clone)]
pub struct DotsAndBoxes {
    pub(super) dots: DotGrid,
    pub(super) to_move: Seat,
    pub(super) scores: BySeat<usize>,
    drawn: Vec<Drew>,
}

impl DotsAndBoxes {
    pub fn new(across: usize, down: usize) -> Self {
        let shape = Shape::new(2 * across - 1, 2 * down - 1);
        let owners = vec![None; shape.cells()];
        Self {
            dots: DotGrid { shape, owners },
            to_move: Seat::First,
            scores: BySeat::default(),
            drawn: Vec::new(),
        }
    }

    pub fn undo(&mut self) {
        let Some(Drew { seat, line, .. }) = self.drawn.pop() else {
            return;
        };
        for cell in Vec::from_iter(self.dots.boxes_by(line)) {
            self.scores[seat] -= usize::from(self.dots.owners[cell].take().is_some());
        }
        let cell = self.dots.cell(line);
        self.dots.owners[cell] = None;
        self.to_move = seat;
    }

    pub(super) fn boxes(&self) -> Shape {
        Shape::new(self.dots.shape.across / 2, self.dots.shape.down / 2)
    }
}

impl Rules for DotsAndBoxes {
    type Move = DotLine;
    type View = View;
    type Note = Drew;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let [across, down] = start.options.numbers(&SIZE);
        Ok(Self::new(across, down))
    }

    fn parse(line: &str) -> Result<DotLine, Illegal> {
        let symbols = line.replace([' ', '-', '–', ',', '|'], "");
        let dot = |x: u8, y: u8| match (x, y) {
            (b'a'..=b'z', b'1'..=b'9') => Ok((usize::from(x - b'a'), usize::from(y - b'1'))),
            _ => Err(Illegal::Malformed),
        };
        match *symbols.as_bytes() {
            [x, y, other_x, other_y] => DotLine::between(dot(x, y)?, dot(other_x, other_y)?),
            _ => Err(Illegal::Malformed),
        }
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn::of(seat, self.to_move)
    }

    fn legal(&self, _: Seat) -> Option<Vec<DotLine>> {
        Some(self.dots.lines(false))
    }

    fn play(&mut self, seat: Seat, &line: &DotLine) -> Result<Vec<Drew>, Illegal> {
        if line.0 >= self.dots.shape.across || line.1 >= self.dots.shape.down {
            return Err(Illegal::OffBoard(line));
        }
        let cell = self.dots.cell(line);
        if self.dots.is_drawn(cell) {
            return Err(Illegal::Drawn(line));
        }
        self.dots.owners[cell] = Some(seat);
        let is_closed = |cell: &usize| self.dots.drawn_sides(*cell) == 4;
        let closed: Vec<_> = self.dots.boxes_by(line).filter(is_closed).collect();
        for cell in &closed {
            self.dots.owners[*cell] = Some(seat);
        }
        self.scores[seat] += closed.len();
        let mut streak = self.drawn.last().map_or(0, |last| last.streak) + closed.len();
        if closed.is_empty() {
            streak = 0;
            self.to_move = seat.other();
        } else {
            self.to_move = seat;
        }
        let drew = Drew { seat, line, streak };
        self.drawn.push(drew);
        Ok(vec![drew])
    }

    fn view(&self, _: Option<Seat>) -> View {
        let owner = |index| {
            let (x, y) = self.boxes().xy(index);
            self.dots.owners[self.dots.shape.cell(2 * x + 1, 2 * y + 1)].map_or(0, Seat::number)
        };
        View {
            boxes: self.boxes().rows(owner),
            lines: self.dots.lines(true),
            last: self.drawn.last().map(|last| last.line),
            scores: self.scores,
            streak: self.drawn.last().map_or(0, |last| last.streak),
            dots: self.dots.clone(),
        }
    }

    fn standing(&self) -> Standing {
        let BySeat([first, second]) = self.scores;
        let over = first + second == self.boxes().cells();
        let leader = self.scores.find(|score| *score > first.min(second));
        Standing {
            over,
            winner: if over { leader } else { None },
            scores: self.scores.map(|score| score as i64),
            tiebreak: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::{Chance, Seed};
    use crate::seeded;

    fn after(lines: &str) -> DotsAndBoxes {
        let mut game = DotsAndBoxes::new(3, 3);
        for line in lines.split_whitespace() {
            game.play(game.to_move, &DotsAndBoxes::parse(line).unwrap())
                .unwrap();
        }
        game
    }

    const RIM: &str = "a1-b1 b1-c1 c1-c2 c2-c3 b3-c3 a3-b3 a2-a3 a1-a2";

    #[test]
    fn one_line_can_close_two_boxes_and_its_player_moves_again() {
        let game = after(&format!("{RIM} a2-b2 b2-c2 b1-b2"));
        let view = game.view(None);
        assert_eq!(
            (view.boxes, view.streak, game.to_move),
            (vec![vec![1, 1], vec![0, 0]], 2, Seat::First)
        );
        assert_eq!(
            after(&format!("{RIM} a2-b2 b2-c2 b1-b2 b2-b3"))
                .view(None)
                .streak,
            4
        );
    }

    #[test]
    fn equal_scores_are_a_draw() {
        let standing =
            after("a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 b1-b2 a2-a3 c2-c3 a3-b3 b2-b3 b3-c3")
                .standing();
        assert_eq!(
            (standing.over, standing.winner, standing.scores.0),
            (true, None, [2, 2])
        );
    }

    #[test]
    fn a_line_joins_two_free_neighbours_in_either_order() {
        assert_eq!(DotsAndBoxes::parse("b1 a1").unwrap().to_string(), "a1-b1");
        for line in ["a1-b2", "a1-c1", "a1-a1"] {
            assert_eq!(DotsAndBoxes::parse(line), Err(Illegal::NotNeighbours));
        }
        let mut game = after("a1-b1");
        assert_eq!(
            game.play(Seat::Second, &DotLine(1, 0)).err(),
            Some(Illegal::Drawn(DotLine(1, 0)))
        );
        assert_eq!(
            game.play(Seat::Second, &DotLine(5, 0)).err(),
            Some(Illegal::OffBoard(DotLine(5, 0)))
        );
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_scores_sum_to_the_boxes_once_every_line_is_drawn(across in 3..=9_usize, down in 3..=9_usize, seed: u64) {
            let mut game = DotsAndBoxes::new(across, down);
            let mut lines = game.dots.lines(false);
            prop_assert_eq!(lines.len(), across * (down - 1) + down * (across - 1));
            Chance::new(Seed::numbered(seed)).shuffle(&mut lines);
            for line in lines {
                prop_assert!(!game.standing().over);
                game.play(game.to_move, &line).unwrap();
            }
            prop_assert_eq!(game.scores[Seat::First] + game.scores[Seat::Second], (across - 1) * (down - 1));
        }
    }
}
