//! The rules of Chem Memotest.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::cards::{Card, Effect, Hand};
use super::content::{self, Content};
use super::{CARDS_HIT, MODE, ODDS, PAIRS, SIZE};
use crate::games::grid::{BadPick, Flip, Pairs, Picks, REST, Shape, Spot};
use crate::games::{Chance, Element, Rules, Standing, Start, Turn};
use crate::model::{BySeat, Seat, Word};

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
    BadPick(BadPick),
    NotHeld(Card),
    MidAttempt,
    OddsOver100,
    NamesNeedShort,
    DeckNeedsShort,
    DeckTooSmall,
}

#[derive(Clone)]
pub enum Note {
    Turned(Seat, Turned),
    Drew(Seat, Card),
    Played(Seat, Played),
    /// A racer has played it on the racer ahead.
    Sent(Card),
    /// A racer behind has played it on this board.
    Hit(Played),
}

#[derive(Clone)]
pub struct Turned {
    pub spot: Spot,
    pub face: Face,
    pub flip: Flip,
}

#[derive(Clone, Copy)]
pub struct Played {
    pub card: Card,
    pub effect: Effect,
    /// The seat whose board it hit.
    pub target: Seat,
}

/// A tile that is face up.
#[derive(Clone, Serialize)]
#[serde(transparent)]
pub struct Face {
    pub content: Content,
    /// Which pair it is of. The computer knows its subject, and a program must know its own.
    #[serde(skip)]
    pub pair: usize,
}

/// Something of each side. In JSON it is an array with an entry for each player.
pub struct BySide<T> {
    both: BySeat<T>,
    players: usize,
}

impl<T> BySide<T> {
    fn of(game: &ChemMemotest, each: impl Fn(&Side) -> T) -> Self {
        Self {
            both: BySeat::from_fn(|seat| each(&game.sides[seat])),
            players: if game.alone { 1 } else { 2 },
        }
    }
}

impl<T> Deref for BySide<T> {
    type Target = BySeat<T>;

    fn deref(&self) -> &BySeat<T> {
        &self.both
    }
}

impl<T: Serialize> Serialize for BySide<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.both.0[..self.players].serialize(serializer)
    }
}

/// `open` and `missed` number the cells row by row from 0.
#[derive(Serialize)]
pub struct View {
    pub boards: BySide<Vec<Vec<Option<Face>>>>,
    pub hands: BySide<Hand>,
    pub found: BySide<usize>,
    pub pairs: usize,
    pub open: BySide<Option<usize>>,
    pub missed: BySide<Vec<usize>>,
    /// Misses that Replay cards will forgive.
    pub extra: BySide<u32>,
    pub hits_rival: bool,
    pub names: bool,
    /// The elements turned so far, on either board.
    pub met: Vec<Element>,
    /// Only of someone who plays alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misses: Option<u32>,
    #[serde(skip)]
    pub has_cards: bool,
    #[serde(skip)]
    pub has_deck: bool,
    #[serde(skip)]
    pub over: bool,
}

impl View {
    pub fn is_alone(&self) -> bool {
        self.boards.players == 1
    }

    pub fn shape(&self) -> Shape {
        Shape::of(&self.boards[Seat::First])
    }
}

#[derive(Clone)]
pub(super) struct Side {
    pub tiles: Pairs,
    pub hand: Hand,
    extra: u32,
    misses: u32,
    turn: Turn,
    /// Each side has its own, so that neither's luck depends on the other's speed.
    draws: Chance,
    effects: Chance,
}

#[derive(Clone)]
pub struct ChemMemotest {
    pub(super) sides: BySeat<Side>,
    /// What each tile shows. The two of a pair are neighbours here.
    contents: Arc<[Content]>,
    /// Whether each pair has had a tile turned.
    met: Vec<bool>,
    odds: [usize; 4],
    in_turns: bool,
    /// The second side is dealt, and never played.
    alone: bool,
    hits_rival: bool,
    names: bool,
    over: bool,
}

impl ChemMemotest {
    fn begin_turn(&mut self, seat: Seat) -> Option<Note> {
        let side = &mut self.sides[seat];
        side.turn = Turn::Go;
        let roll = side.draws.below(100);
        let mut below = 0;
        let card = Card::all().find(|card| {
            below += self.odds[*card as usize];
            roll < below
        })?;
        side.hand.0[card as usize] += 1;
        Some(Note::Drew(seat, card))
    }

    /// The element that a pair is, or that either side of a deck's item names.
    pub fn element_of(&self, pair: usize) -> Option<Element> {
        self.contents[2 * pair..][..2]
            .iter()
            .find_map(|content| match content {
                Content::Symbol(element) | Content::Name(element) => Some(*element),
                Content::Term(text) | Content::Answer(text) => Element::named(text),
            })
    }

    fn face(&self, tile: usize) -> Face {
        Face {
            content: self.contents[tile].clone(),
            pair: tile / 2,
        }
    }

    fn turn_tile(&mut self, seat: Seat, cell: usize) -> Vec<Note> {
        let (tile, flip) = self.sides[seat].tiles.flip(cell);
        self.met[tile / 2] = true;
        let face = self.face(tile);
        let side = &mut self.sides[seat];
        side.misses += u32::from(flip == Flip::Miss);
        let mut notes = vec![Note::Turned(
            seat,
            Turned {
                spot: Spot::of(side.tiles.shape, cell),
                face,
                flip,
            },
        )];
        match flip {
            Flip::First | Flip::Pair => {}
            Flip::Miss if side.extra > 0 => side.extra -= 1,
            Flip::Miss if !self.in_turns => side.turn = Turn::Rest(REST),
            Flip::Miss => {
                side.turn = Turn::Wait;
                notes.extend(self.begin_turn(seat.other()));
            }
        }
        notes
    }

    fn play_card(&mut self, seat: Seat, card: Card) -> Result<Note, Illegal> {
        let side = &mut self.sides[seat];
        if side.hand.count(card) == 0 {
            return Err(Illegal::NotHeld(card));
        }
        if side.tiles.open().is_some() {
            return Err(Illegal::MidAttempt);
        }
        side.hand.0[card as usize] -= 1;
        side.tiles.turn_back_missed();
        let hits_rival = self.hits_rival && card != Card::Replay;
        if hits_rival && self.alone {
            return Ok(Note::Sent(card));
        }
        let target = if hits_rival { seat.other() } else { seat };
        Ok(Note::Played(seat, self.land(card, target)))
    }

    fn land(&mut self, card: Card, target: Seat) -> Played {
        let side = &mut self.sides[target];
        let effect = match card {
            Card::Replay => Effect::ExtraAttempt,
            Card::Layout => Effect::Shuffled,
            Card::Toti if side.effects.percent(50) => Effect::LeftRight,
            Card::Toti => Effect::TopBottom,
            Card::Fatality => Effect::Transposed,
        };
        let shape = side.tiles.shape;
        match effect {
            Effect::ExtraAttempt => side.extra += 1,
            Effect::Shuffled => side.tiles.reshuffle(&mut side.effects),
            _ => side.tiles.rearrange(|cell| effect.partner(shape, cell)),
        }
        Played {
            card,
            effect,
            target,
        }
    }
}

impl Rules for ChemMemotest {
    type Move = Move;
    type View = View;
    type Note = Note;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let across = match start.options.get(&SIZE) {
            "long" => 12,
            "medium" => 8,
            _ => 4,
        };
        let shape = Shape::new(across, across);
        let alone = start.options.is(&MODE, "solo");
        let odds = if alone && !start.is_race() {
            [0; 4]
        } else {
            start.options.numbers(&ODDS)
        };
        let names = start.options.is(&PAIRS, "names");
        if odds.iter().sum::<usize>() > 100 {
            return Err(Illegal::OddsOver100);
        }
        if names && across != 4 {
            return Err(Illegal::NamesNeedShort);
        }
        let pairs = shape.cells() / 2;
        let chance = &mut start.chance().fork("elements");
        let contents = match start.options.deck() {
            Some(_) if across != 4 => return Err(Illegal::DeckNeedsShort),
            Some(deck) => content::of_deck(pairs, deck, chance).ok_or(Illegal::DeckTooSmall)?,
            None => content::of_elements(pairs, names, chance),
        };
        let side = |seat: Seat| {
            let chance = start.own_chance().fork(&seat.number().to_string());
            Side {
                tiles: Pairs::deal(shape, &mut chance.fork("deal")),
                hand: Hand::default(),
                extra: 0,
                misses: 0,
                turn: Turn::Wait,
                draws: chance.fork("draws"),
                effects: chance.fork("effects"),
            }
        };
        let mut game = Self {
            sides: BySeat::from_fn(side),
            contents: contents.into(),
            met: vec![false; pairs],
            odds,
            in_turns: start.options.is(&MODE, "turns"),
            alone,
            hits_rival: start.options.is(&CARDS_HIT, "rival"),
            names,
            over: false,
        };
        game.begin_turn(Seat::First);
        if !game.in_turns && !alone {
            game.begin_turn(Seat::Second);
        }
        Ok(game)
    }

    fn parse(line: &str) -> Result<Move, Illegal> {
        match Card::from_word(line) {
            Some(card) => Ok(Move::Card(card)),
            None => Picks::parse(line)
                .map(Move::Tiles)
                .ok_or(Illegal::Malformed),
        }
    }

    fn turn(&self, seat: Seat) -> Turn {
        self.sides[seat].turn
    }

    fn legal(&self, seat: Seat) -> Option<Vec<Move>> {
        let Side { tiles, hand, .. } = &self.sides[seat];
        let pick = |cell| Move::Tiles(Picks::one(tiles.shape, cell));
        let mut moves: Vec<_> = tiles.free().into_iter().map(pick).collect();
        if tiles.open().is_none() {
            moves.extend(hand.held().map(Move::Card));
        }
        Some(moves)
    }

    fn play(&mut self, seat: Seat, step: &Move) -> Result<Vec<Note>, Illegal> {
        match *step {
            Move::Card(card) => Ok(vec![self.play_card(seat, card)?]),
            Move::Tiles(picks) => {
                let tiles = &self.sides[seat].tiles;
                let cells = tiles.check(picks).map_err(Illegal::BadPick)?;
                let turn_tile = |cell| self.turn_tile(seat, cell);
                Ok(cells.into_iter().flat_map(turn_tile).collect())
            }
        }
    }

    fn rested(&mut self, seat: Seat) -> Vec<Note> {
        self.begin_turn(seat).into_iter().collect()
    }

    fn aims_ahead(step: &Move) -> bool {
        matches!(step, Move::Card(card) if *card != Card::Replay)
    }

    fn hit(&mut self, step: &Move) -> Vec<Note> {
        match *step {
            Move::Card(card) => vec![Note::Hit(self.land(card, Seat::First))],
            Move::Tiles(_) => Vec::new(),
        }
    }

    fn reveal(&mut self) {
        self.over = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        let faces = |tiles: &Pairs| {
            tiles
                .shape
                .rows(|cell| Some(self.face(tiles.face_up(cell)?)))
        };
        let met = (0..self.met.len()).filter(|pair| self.met[*pair]);
        let mut met: Vec<_> = met
            .filter_map(|pair| self.contents[2 * pair].element())
            .collect();
        met.sort_by_key(|element| element.number);

        View {
            boards: BySide::of(self, |side| faces(&side.tiles)),
            hands: BySide::of(self, |side| side.hand),
            found: BySide::of(self, |side| side.tiles.found()),
            pairs: self.met.len(),
            open: BySide::of(self, |side| side.tiles.open()),
            missed: BySide::of(self, |side| side.tiles.missed()),
            extra: BySide::of(self, |side| side.extra),
            hits_rival: self.hits_rival,
            names: self.names,
            met,
            misses: self.alone.then_some(self.sides[Seat::First].misses),
            has_cards: self.odds != [0; 4],
            has_deck: self.contents[0].element().is_none(),
            over: self.over,
        }
    }

    fn standing(&self) -> Standing {
        if self.alone {
            let Side { tiles, misses, .. } = &self.sides[Seat::First];
            return Standing::solo(tiles.cleared(), tiles.cleared(), (*misses).into());
        }
        let found = BySeat::from_fn(|seat| self.sides[seat].tiles.found());
        let winner = found.find(|pairs| *pairs == self.met.len());
        Standing {
            over: winner.is_some(),
            winner,
            scores: found.map(|pairs| pairs as i64),
            tiebreak: 0,
        }
    }
}
