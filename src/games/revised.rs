//! One game as two releases have it, to test that a stored match keeps its meaning. Each move adds
//! a number to a total.
//!
//! The second release gains the option `double`, loses the value 100 of `from`, and charges a point
//! for each move.

use ratatui::layout::{Rect, Size};

use super::board::Board;
use super::interface::Game;
use super::options::Ranked;
use super::{Kind, Listing, NoteText, Opt, Reply, Rules, Scene, Sheet, Spec, Standing, Start};
use crate::model::{BySeat, Seat};
use crate::term::{Canvas, Input, KeyHint};
use crate::text::{Msg, t};

pub static BEFORE: Listing = Listing::of::<Sum<1>>();
/// The one that [`super::find`] gives.
pub static AFTER: Listing = Listing::of::<Sum<2>>();

const FROM: Opt = Opt {
    name: "from",
    label: t::VERBATIM,
    kind: Kind::Choice(&[("0", t::VERBATIM), ("50", t::VERBATIM)]),
    default: |_| "0",
    ranked: Ranked::EachAlwaysNamed,
};

const FROM_BEFORE: Opt = Opt {
    kind: Kind::Choice(&[
        ("0", t::VERBATIM),
        ("50", t::VERBATIM),
        ("100", t::VERBATIM),
    ]),
    ..FROM
};

const DOUBLE: Opt = Opt {
    name: "double",
    label: t::VERBATIM,
    kind: Kind::Flag,
    default: |_| "off",
    ranked: Ranked::Each,
};

#[derive(Clone, Default)]
struct Sum<const RELEASE: u32> {
    total: i64,
    factor: i64,
    charge: i64,
}

impl<const RELEASE: u32> Rules for Sum<RELEASE> {
    type Move = i64;
    type View = i64;
    type Note = ();
    type Illegal = ();

    fn start(start: &Start) -> Result<Self, ()> {
        let [from] = start.options.numbers(&FROM);
        Ok(Self {
            total: from as i64,
            factor: if start.options.is(&DOUBLE, "on") {
                2
            } else {
                1
            },
            charge: if start.version >= 2 { 1 } else { 0 },
        })
    }

    fn parse(line: &str) -> Result<i64, ()> {
        line.parse().map_err(drop)
    }

    fn legal(&self, _: Seat) -> Option<Vec<i64>> {
        None
    }

    fn play(&mut self, _: Seat, number: &i64) -> Result<Vec<()>, ()> {
        self.total += number * self.factor - self.charge;
        Ok(Vec::new())
    }

    fn view(&self, _: Option<Seat>) -> i64 {
        self.total
    }

    fn standing(&self) -> Standing {
        Standing {
            scores: BySeat([self.total, 0]),
            ..Standing::default()
        }
    }
}

impl<const RELEASE: u32> Board<Self> for Sum<RELEASE> {
    fn input(&mut self, _: &i64, _: &Scene, _: Input) -> Reply<i64> {
        Reply::Ignored
    }

    fn key_hints(&self, _: &i64, _: &Scene) -> Vec<KeyHint> {
        Vec::new()
    }

    fn fit(&self, _: &i64, _: &Scene, _: Size) -> Size {
        Size::ZERO
    }

    fn draw(&self, _: &i64, _: &Scene, _: &mut Canvas, _: Rect) {}

    fn poster(_: &mut Canvas, _: Rect) {}
}

impl<const RELEASE: u32> Game for Sum<RELEASE> {
    const SPEC: Spec = Spec {
        id: "revised",
        version: RELEASE,
        options: match RELEASE {
            1 => &[FROM_BEFORE],
            _ => &[FROM, DOUBLE],
        },
        ..Spec::SOLO
    };

    type Board = Self;

    fn explain((): ()) -> Msg {
        t::VERBATIM.into()
    }

    fn tell((): &()) -> Option<NoteText> {
        None
    }

    fn describe(_: &i64, _: &[String]) -> Sheet {
        Sheet::default()
    }
}
