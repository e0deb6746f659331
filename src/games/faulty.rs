//! A game that panics on request, to test that a fault stays where it happens. It is in the catalog
//! only with the `faulty-game` feature.

use ratatui::layout::{Rect, Size};

use super::board::Board;
use super::interface::Game;
use super::{NoteText, Reply, Rules, Scene, Sheet, Spec, Standing, Start};
use crate::model::Seat;
use crate::term::{Canvas, Input, KeyHint};
use crate::text::{Msg, t};

const BREAKS_RULES: usize = 1;
const BREAKS_FIRST_SEATS_SCREEN: usize = 2;
const BREAKS_STANDING: usize = 4;

/// The latest move.
#[derive(Clone, Default)]
pub struct Faulty(usize);

impl Rules for Faulty {
    type Move = usize;
    type View = usize;
    type Note = ();
    type Illegal = ();

    fn start(_: &Start) -> Result<Self, ()> {
        Ok(Self(0))
    }

    fn parse(line: &str) -> Result<usize, ()> {
        line.parse().map_err(drop)
    }

    fn legal(&self, _: Seat) -> Option<Vec<usize>> {
        None
    }

    fn play(&mut self, _: Seat, step: &usize) -> Result<Vec<()>, ()> {
        assert_ne!(*step, BREAKS_RULES, "a fault on purpose");
        self.0 = *step;
        Ok(Vec::new())
    }

    fn view(&self, _: Option<Seat>) -> usize {
        self.0
    }

    fn standing(&self) -> Standing {
        assert_ne!(self.0, BREAKS_STANDING, "a fault on purpose");
        Standing::default()
    }
}

impl Board<Faulty> for Faulty {
    fn input(&mut self, _: &usize, _: &Scene, input: Input) -> Reply<usize> {
        input.digit().map_or(Reply::Ignored, Reply::play)
    }

    fn key_hints(&self, _: &usize, _: &Scene) -> Vec<KeyHint> {
        Vec::new()
    }

    fn fit(&self, _: &usize, _: &Scene, _: Size) -> Size {
        Size::new(8, 1)
    }

    fn draw(&self, step: &usize, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let breaks = *step == BREAKS_FIRST_SEATS_SCREEN && scene.viewer == Some(Seat::First);
        assert!(!breaks, "a fault on purpose");
        canvas.text(area, &format!("step {step}"), canvas.look.text());
    }

    fn poster(_: &mut Canvas, _: Rect) {}
}

impl Game for Faulty {
    const SPEC: Spec = Spec {
        id: "faulty",
        title: t::PRACTICE,
        blurb: t::PRACTICE,
        rules: t::PRACTICE,
        lesson: t::PRACTICE,
        notation: t::PRACTICE,
        levels: &[],
        ..Spec::PAIR
    };

    type Board = Self;

    fn explain((): ()) -> Msg {
        t::PRACTICE.into()
    }

    fn tell((): &()) -> Option<NoteText> {
        None
    }

    fn describe(_: &usize, _: &[String]) -> Sheet {
        Sheet::default()
    }
}
