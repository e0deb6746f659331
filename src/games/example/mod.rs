//! Twenty-one: two players add 1, 2 or 3 to a total, and whoever reaches 21 wins.

use ratatui::layout::{Rect, Size};

use super::board::Board;
use super::interface::Game;
use super::{NoteText, Reply, Rules, Scene, Sheet, Spec, Standing, Start, Turn};
use crate::model::Seat;
use crate::term::{Canvas, Input, KeyHint};
use crate::text::{Msg, t};

#[derive(Clone)]
pub struct TwentyOne {
    total: u32,
    to_move: Seat,
}

pub struct Illegal;

impl Rules for TwentyOne {
    type Move = u32;
    type View = u32;
    type Note = (Seat, u32);
    type Illegal = Illegal;

    fn start(_: &Start) -> Result<Self, Illegal> {
        Ok(Self {
            total: 0,
            to_move: Seat::First,
        })
    }

    fn parse(line: &str) -> Result<u32, Illegal> {
        match line.parse() {
            Ok(step @ 1..=3) => Ok(step),
            _ => Err(Illegal),
        }
    }

    fn turn(&self, seat: Seat) -> Turn {
        Turn::of(seat, self.to_move)
    }

    fn legal(&self, _: Seat) -> Option<Vec<u32>> {
        Some(vec![1, 2, 3])
    }

    fn play(&mut self, seat: Seat, step: &u32) -> Result<Vec<(Seat, u32)>, Illegal> {
        self.total += step;
        self.to_move = seat.other();
        Ok(vec![(seat, *step)])
    }

    fn view(&self, _: Option<Seat>) -> u32 {
        self.total
    }

    fn standing(&self) -> Standing {
        let over = self.total >= 21;
        Standing {
            over,
            winner: over.then(|| self.to_move.other()),
            ..Standing::default()
        }
    }
}

#[derive(Default)]
pub struct TwentyOneBoard;

impl Board<TwentyOne> for TwentyOneBoard {
    fn input(&mut self, _: &u32, _: &Scene, input: Input) -> Reply<u32> {
        match input.digit() {
            Some(digit) => Reply::play(digit as u32),
            None => Reply::Ignored,
        }
    }

    fn key_hints(&self, _: &u32, _: &Scene) -> Vec<KeyHint> {
        vec![KeyHint::group("1-3", t::EXAMPLE_ADD)]
    }

    fn fit(&self, _: &u32, _: &Scene, _: Size) -> Size {
        Size::new(16, 5)
    }

    fn draw(&self, total: &u32, _: &Scene, canvas: &mut Canvas, area: Rect) {
        canvas.big(area, &total.to_string(), canvas.look.text());
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        canvas.big(area, "21", canvas.look.text());
    }
}

impl Game for TwentyOne {
    const SPEC: Spec = Spec {
        id: "twenty-one",
        title: t::EXAMPLE_TITLE,
        blurb: t::EXAMPLE_RULES,
        rules: t::EXAMPLE_RULES,
        lesson: t::EXAMPLE_RULES,
        notation: t::EXAMPLE_NOTATION,
        levels: &[],
        ..Spec::PAIR
    };

    type Board = TwentyOneBoard;

    fn explain(_: Illegal) -> Msg {
        t::EXAMPLE_NOTATION.into()
    }

    fn tell(&(seat, step): &(Seat, u32)) -> Option<NoteText> {
        Some(NoteText(seat, t::EXAMPLE_ADDED.with("n", step)))
    }

    fn describe(total: &u32, _: &[String]) -> Sheet {
        Sheet::default().remark(Msg::verbatim(*total))
    }
}
