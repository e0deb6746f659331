//! The rules of Dots and Boxes.

use std::fmt;

use serde::{Serialize, Serializer};

use super::SIZE;
use crate::games::grid::{Shape, Slide};
use crate::games::interface::Rules;
use crate::games::{Chance, Standing, Start, Turn};
use crate::model::{BySeat, Seat};

/// A line by its middle, at twice the dots' scale: `Line(1, 0)` joins a1 and b1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line(pub usize, pub usize);

impl Line {
    /// Dots are a column and a row, from 0.
    pub fn between(
        (x, y): (usize, usize),
        (other_x, other_y): (usize, usize),
    ) -> Result<Self, Illegal> {
        let neighbours = x.abs_diff(other_x) + y.abs_diff(other_y) == 1;
        neighbours
            .then_some(Self(x + other_x, y + other_y))
            .ok_or(Illegal::NotNeighbours)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dot = |x: usize, y: usize| format!("{}{}", char::from(b'a' + x as u8), y + 1);
        write!(
            f,
            "{}-{}",
            dot(self.0 / 2, self.1 / 2),
            dot(self.0.div_ceil(2), self.1.div_ceil(2))
        )
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Malformed,
    NotNeighbours,
    OffBoard(Line),
    Drawn(Line),
}

#[derive(Clone, Copy)]
pub struct Drew {
    pub seat: Seat,
    pub line: Line,
    pub boxes: usize,
    /// The boxes that the seat has taken in a row, these included.
    pub streak: usize,
}

/// Dots, lines and boxes on one grid: dots where both coordinates are even, boxes where both are
/// odd.
#[derive(Clone)]
pub struct Paper {
    pub shape: Shape,
    pub owners: Vec<Option<Seat>>,
}

impl Paper {
    pub fn cell(&self, Line(x, y): Line) -> usize {
        y * self.shape.across + x
    }

    pub fn lines(&self, drawn: bool) -> Vec<Line> {
        let cells = (1..self.shape.cells())
            .step_by(2)
            .filter(|cell| self.owners[*cell].is_some() == drawn);
        cells
            .map(|cell| self.shape.place(cell))
            .map(|(x, y)| Line(x, y))
            .collect()
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> {
        Slide::ALL
            .into_iter()
            .filter_map(move |slide| self.shape.beside(cell, slide.0))
    }

    /// The sides of a box that are not drawn.
    pub fn free_sides(&self, cell: usize) -> impl Iterator<Item = Line> {
        let free = self
            .around(cell)
            .filter(|side| self.owners[*side].is_none());
        free.map(|side| self.shape.place(side))
            .map(|(x, y)| Line(x, y))
    }

    /// The boxes on either side of a line, each with how many of its sides are drawn.
    pub fn boxes_by(&self, line: Line) -> impl Iterator<Item = (usize, usize)> {
        let boxes = self
            .around(self.cell(line))
            .filter(|cell| self.shape.place(*cell).0 % 2 == 1);
        boxes.map(|cell| {
            (
                cell,
                self.around(cell)
                    .filter(|side| self.owners[*side].is_some())
                    .count(),
            )
        })
    }
}

#[derive(Serialize)]
pub struct View {
    pub boxes: Vec<Vec<u8>>,
    pub lines: Vec<Line>,
    pub last: Option<Line>,
    pub scores: [usize; 2],
    pub streak: usize,
    #[serde(skip)]
    pub paper: Paper,
}

#[derive(Clone)]
pub struct DotsAndBoxes {
    paper: Paper,
    to_move: Seat,
    scores: [usize; 2],
    last: Option<Drew>,
}

impl DotsAndBoxes {
    pub fn new(across: usize, down: usize) -> Self {
        let shape = Shape::new(2 * across - 1, 2 * down - 1);
        Self {
            paper: Paper {
                shape,
                owners: vec![None; shape.cells()],
            },
            to_move: Seat::First,
            scores: [0; 2],
            last: None,
        }
    }

    fn boxes(&self) -> Shape {
        Shape::new(self.paper.shape.across / 2, self.paper.shape.down / 2)
    }
}

impl Rules for DotsAndBoxes {
    type Move = Line;
    type View = View;
    type Note = Drew;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let [across, down] = start.options.numbers(&SIZE);
        Ok(Self::new(across, down))
    }

    fn parse(line: &str) -> Result<Line, Illegal> {
        let symbols = line.replace([' ', '-', '–', ',', '|'], "");
        let &[
            x @ b'a'..=b'z',
            y @ b'1'..=b'9',
            other_x @ b'a'..=b'z',
            other_y @ b'1'..=b'9',
        ] = symbols.as_bytes()
        else {
            return Err(Illegal::Malformed);
        };
        let dot = |x: u8, y: u8| (usize::from(x - b'a'), usize::from(y - b'1'));
        Line::between(dot(x, y), dot(other_x, other_y))
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn::of(seat, self.to_move)
    }

    fn legal(&self, _: Seat) -> Option<Vec<Line>> {
        Some(self.paper.lines(false))
    }

    fn play(&mut self, seat: Seat, &line: &Line) -> Result<Vec<Drew>, Illegal> {
        if line.0 >= self.paper.shape.across || line.1 >= self.paper.shape.down {
            return Err(Illegal::OffBoard(line));
        }
        if self.paper.owners[self.paper.cell(line)].is_some() {
            return Err(Illegal::Drawn(line));
        }
        let closed: Vec<_> = self
            .paper
            .boxes_by(line)
            .filter(|(_, sides)| *sides == 3)
            .map(|(cell, _)| cell)
            .collect();
        for cell in closed.iter().copied().chain([self.paper.cell(line)]) {
            self.paper.owners[cell] = Some(seat);
        }
        self.scores[seat.index()] += closed.len();
        let streak = if closed.is_empty() {
            0
        } else {
            self.last.map_or(0, |last| last.streak) + closed.len()
        };
        self.to_move = if closed.is_empty() {
            seat.other()
        } else {
            seat
        };
        self.last = Some(Drew {
            seat,
            line,
            boxes: closed.len(),
            streak,
        });
        Ok(self.last.into_iter().collect())
    }

    fn view(&self, _: Option<Seat>) -> View {
        let owner = |index| {
            let (x, y) = self.boxes().place(index);
            self.paper.owners[self.paper.cell(Line(2 * x + 1, 2 * y + 1))].map_or(0, Seat::number)
        };
        View {
            boxes: self.boxes().rows(owner),
            lines: self.paper.lines(true),
            last: self.last.map(|last| last.line),
            scores: self.scores,
            streak: self.last.map_or(0, |last| last.streak),
            paper: self.paper.clone(),
        }
    }

    fn standing(&self) -> Standing {
        let over = self.scores[0] + self.scores[1] == self.boxes().cells();
        let winner = Seat::BOTH
            .into_iter()
            .find(|seat| over && self.scores[seat.index()] > self.scores[seat.other().index()]);
        Standing {
            over,
            winner,
            scores: BySeat(self.scores).map(|score| score as i64),
            tiebreak: 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::Seed;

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
            game.play(Seat::Second, &Line(1, 0)).err(),
            Some(Illegal::Drawn(Line(1, 0)))
        );
        assert_eq!(
            game.play(Seat::Second, &Line(5, 0)).err(),
            Some(Illegal::OffBoard(Line(5, 0)))
        );
    }

    proptest! {
        #![proptest_config(crate::seeded(60))]

        #[test]
        fn the_scores_sum_to_the_boxes_once_every_line_is_drawn(across in 3..=9_usize, down in 3..=9_usize, seed: u64) {
            let mut game = DotsAndBoxes::new(across, down);
            let mut lines = game.paper.lines(false);
            prop_assert_eq!(lines.len(), across * (down - 1) + down * (across - 1));
            Chance::new(Seed::numbered(seed)).shuffle(&mut lines);
            for line in lines {
                prop_assert!(!game.standing().over);
                game.play(game.to_move, &line).unwrap();
            }
            prop_assert_eq!(game.scores[0] + game.scores[1], (across - 1) * (down - 1));
        }
    }
}
