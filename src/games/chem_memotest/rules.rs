//! The rules of Chem Memotest.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::cards::{Card, Effect, Hand};
use super::elements::{ELEMENTS, Element};
use super::{CARDS_HIT, MODE, ODDS, PAIRS, SIZE};
use crate::games::grid::{Flip, Misturn, Pairs, Picks, Shape, Spot};
use crate::games::interface::Rules;
use crate::games::{Chance, Standing, Start, Turn};
use crate::model::{BySeat, Seat, Word};

const REST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Tiles(Picks),
    Card(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles(picks) => picks.fmt(f),
            Self::Card(card) => f.write_str(card.word()),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Illegal {
    Malformed,
    Misturn(Misturn),
    NotHeld(Card),
    MidAttempt,
    OddsOver100,
    NamesNeedShort,
}

#[derive(Clone, Copy)]
pub enum Note {
    Turned {
        seat: Seat,
        spot: Spot,
        element: &'static Element,
        flip: Flip,
    },
    Drew(Seat, Card),
    Played {
        seat: Seat,
        card: Card,
        effect: Effect,
        target: Seat,
    },
}

/// A tile that is face up. In JSON it is its symbol.
#[derive(Clone, Copy)]
pub struct Face {
    pub element: &'static Element,
    /// It shows the element's name.
    pub named: bool,
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.element.serialize(serializer)
    }
}

/// Arrays are by seat. `open` and `missed` number the cells row by row from 0.
#[derive(Serialize)]
pub struct View {
    pub boards: [Vec<Vec<Option<Face>>>; 2],
    pub hands: [Hand; 2],
    pub found: [usize; 2],
    pub pairs: usize,
    pub open: [Option<usize>; 2],
    pub missed: [Vec<usize>; 2],
    /// Misses that Replay cards will forgive.
    pub extra: [u32; 2],
    pub hits_rival: bool,
    pub names: bool,
    /// The elements turned so far, on either board.
    pub met: Vec<&'static Element>,
    #[serde(skip)]
    pub over: bool,
}

#[derive(Clone)]
pub(super) struct Side {
    pub tiles: Pairs,
    pub hand: Hand,
    extra: u32,
    turn: Turn,
    /// Each side has its own, so that in a race neither's luck depends on the other's speed.
    draws: Chance,
    effects: Chance,
}

#[derive(Clone)]
pub struct ChemMemotest {
    pub(super) sides: [Side; 2],
    /// The element of each pair, and whether it has been met.
    elements: Vec<(&'static Element, bool)>,
    odds: [usize; 4],
    race: bool,
    hits_rival: bool,
    names: bool,
    over: bool,
}

impl ChemMemotest {
    fn begin_turn(&mut self, seat: Seat) -> Option<Note> {
        let side = &mut self.sides[seat.index()];
        side.turn = Turn::Go;
        let (roll, mut below) = (side.draws.below(100), 0);
        let card = Card::all().find(|card| {
            below += self.odds[*card as usize];
            roll < below
        })?;
        side.hand.0[card as usize] += 1;
        Some(Note::Drew(seat, card))
    }

    fn turn_tile(&mut self, seat: Seat, cell: usize) -> Vec<Note> {
        let side = &mut self.sides[seat.index()];
        let (tile, flip) = side.tiles.turn(cell);
        let (element, met) = &mut self.elements[tile / 2];
        *met = true;
        let mut notes = vec![Note::Turned {
            seat,
            spot: Spot::of(side.tiles.shape, cell),
            element,
            flip,
        }];
        match flip {
            Flip::First | Flip::Pair => {}
            Flip::Miss if side.extra > 0 => side.extra -= 1,
            Flip::Miss if self.race => side.turn = Turn::Rest(REST),
            Flip::Miss => {
                side.turn = Turn::Wait;
                notes.extend(self.begin_turn(seat.other()));
            }
        }
        notes
    }

    fn play_card(&mut self, seat: Seat, card: Card) -> Result<Note, Illegal> {
        let side = &mut self.sides[seat.index()];
        if side.hand.count(card) == 0 {
            return Err(Illegal::NotHeld(card));
        }
        if side.tiles.open().is_some() {
            return Err(Illegal::MidAttempt);
        }
        side.hand.0[card as usize] -= 1;
        side.tiles.turn_back_missed();
        let target = if self.hits_rival && card != Card::Replay {
            seat.other()
        } else {
            seat
        };
        let Side {
            tiles,
            extra,
            effects,
            ..
        } = &mut self.sides[target.index()];
        let effect = match card {
            Card::Replay => Effect::ExtraAttempt,
            Card::Layout => Effect::Shuffled,
            Card::Toti if effects.percent(50) => Effect::LeftRight,
            Card::Toti => Effect::TopBottom,
            Card::Fatality => Effect::Transposed,
        };
        let shape = tiles.shape;
        match effect {
            Effect::ExtraAttempt => *extra += 1,
            Effect::Shuffled => tiles.reshuffle(effects),
            _ => tiles.rearrange(|cell| effect.partner(shape, cell)),
        }
        Ok(Note::Played {
            seat,
            card,
            effect,
            target,
        })
    }
}

impl Rules for ChemMemotest {
    type Move = Move;
    type View = View;
    type Note = Note;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let chance = start.chance();
        let across = match start.options.get(&SIZE) {
            "long" => 12,
            "medium" => 8,
            _ => 4,
        };
        let (shape, odds, names) = (
            Shape::new(across, across),
            start.options.numbers(&ODDS),
            start.options.is(&PAIRS, "names"),
        );
        if odds.iter().sum::<usize>() > 100 {
            return Err(Illegal::OddsOver100);
        }
        if names && across != 4 {
            return Err(Illegal::NamesNeedShort);
        }
        let mut elements: Vec<_> = ELEMENTS.iter().map(|element| (element, false)).collect();
        chance.fork("elements").shuffle(&mut elements);
        elements.truncate(shape.cells() / 2);
        let side = |seat: Seat| {
            let chance = chance.fork(&seat.number().to_string());
            let tiles = Pairs::deal(shape, &mut chance.fork("deal"));
            Side {
                tiles,
                hand: Hand::default(),
                extra: 0,
                turn: Turn::Wait,
                draws: chance.fork("draws"),
                effects: chance.fork("effects"),
            }
        };
        let (race, hits_rival) = (
            start.options.is(&MODE, "race"),
            start.options.is(&CARDS_HIT, "rival"),
        );
        let mut game = Self {
            sides: Seat::BOTH.map(side),
            elements,
            odds,
            race,
            hits_rival,
            names,
            over: false,
        };
        game.begin_turn(Seat::First);
        if race {
            game.begin_turn(Seat::Second);
        }
        Ok(game)
    }

    fn parse(line: &str) -> Result<Move, Illegal> {
        Card::from_word(line)
            .map(Move::Card)
            .or_else(|| Picks::parse(line).map(Move::Tiles))
            .ok_or(Illegal::Malformed)
    }

    fn turn(&self, seat: Seat) -> Turn {
        self.sides[seat.index()].turn
    }

    fn legal(&self, seat: Seat) -> Option<Vec<Move>> {
        let Side { tiles, hand, .. } = &self.sides[seat.index()];
        let cards = Card::all().filter(|card| hand.count(*card) > 0 && tiles.open().is_none());
        Some(
            tiles
                .free()
                .into_iter()
                .map(|cell| Move::Tiles(Picks::one(tiles.shape, cell)))
                .chain(cards.map(Move::Card))
                .collect(),
        )
    }

    fn play(&mut self, seat: Seat, step: &Move) -> Result<Vec<Note>, Illegal> {
        match *step {
            Move::Card(card) => Ok(vec![self.play_card(seat, card)?]),
            Move::Tiles(picks) => {
                let cells = self.sides[seat.index()]
                    .tiles
                    .check(picks)
                    .map_err(Illegal::Misturn)?;
                Ok(cells
                    .into_iter()
                    .flat_map(|cell| self.turn_tile(seat, cell))
                    .collect())
            }
        }
    }

    fn rested(&mut self, seat: Seat) -> Vec<Note> {
        self.begin_turn(seat).into_iter().collect()
    }

    fn reveal(&mut self) {
        self.over = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        let face = |tile: usize| Face {
            element: self.elements[tile / 2].0,
            named: self.names && tile % 2 == 1,
        };
        let mut met: Vec<_> = self
            .elements
            .iter()
            .filter(|(_, met)| *met)
            .map(|(element, _)| *element)
            .collect();
        met.sort_by_key(|element| element.number);
        let sides = self.sides.each_ref();
        View {
            boards: sides.map(|side| {
                side.tiles
                    .shape
                    .rows(|cell| side.tiles.shown(cell).map(face))
            }),
            hands: sides.map(|side| side.hand),
            found: sides.map(|side| side.tiles.found()),
            pairs: self.elements.len(),
            open: sides.map(|side| side.tiles.open()),
            missed: sides.map(|side| side.tiles.missed()),
            extra: sides.map(|side| side.extra),
            hits_rival: self.hits_rival,
            names: self.names,
            met,
            over: self.over,
        }
    }

    fn standing(&self) -> Standing {
        let found = self.sides.each_ref().map(|side| side.tiles.found());
        let winner = Seat::BOTH
            .into_iter()
            .find(|seat| found[seat.index()] == self.elements.len());
        Standing {
            over: winner.is_some(),
            winner,
            scores: BySeat(found).map(|pairs| pairs as i64),
            tiebreak: 0,
        }
    }
}
