//! The computer at Chem Memotest. It knows only the tiles that it has turned, and forgets.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::cards::Card;
use super::rules::{ChemMemotest, Move, Note, View};
use crate::games::grid::{Flip, Picks, Shape, Spot};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::{Seat, Word};

pub struct Recall {
    level: Level,
    seat: Seat,
    chance: Chance,
    /// Places and atomic numbers, the latest first.
    seen: VecDeque<(Spot, u32)>,
}

impl Recall {
    pub fn new(level: Level, seat: Seat, chance: Chance) -> Self {
        Self {
            level,
            seat,
            chance,
            seen: VecDeque::new(),
        }
    }

    fn twin_of(&self, spot: Spot, number: u32) -> Option<Spot> {
        self.seen
            .iter()
            .find(|seen| seen.0 != spot && seen.1 == number)
            .map(|seen| seen.0)
    }
}

impl Bot<ChemMemotest> for Recall {
    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned {
                seat,
                element,
                flip: Flip::Pair,
                ..
            } if seat == self.seat => self.seen.retain(|seen| seen.1 != element.number),
            Note::Turned {
                seat,
                spot,
                element,
                ..
            } if seat == self.seat => {
                self.seen.retain(|seen| seen.0 != spot);
                if self
                    .chance
                    .percent(if self.level == Level::Easy { 60 } else { 90 })
                {
                    self.seen.push_front((spot, element.number));
                }
            }
            Note::Played { card, target, .. } if target == self.seat && card != Card::Replay => {
                self.seen.clear()
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &View, _: &AtomicBool) -> Option<Move> {
        let (me, board) = (self.seat.index(), &view.boards[self.seat.index()]);
        let (shape, faces) = (Shape::of(board), board.concat());
        self.seen.truncate(if self.level == Level::Easy {
            shape.across
        } else {
            3 * shape.across
        });
        let known = match view.open[me] {
            Some(open) => self.twin_of(Spot::of(shape, open), faces[open]?.element.number),
            None => {
                let useful = |card: &Card| {
                    view.hands[me].count(*card) > 0 && (view.hits_rival || *card == Card::Replay)
                };
                if let Some(card) = Card::all().find(useful) {
                    return Some(Move::Card(card));
                }
                self.seen
                    .iter()
                    .find_map(|&(spot, number)| self.twin_of(spot, number))
            }
        };
        let free = (0..shape.cells())
            .filter(|cell| faces[*cell].is_none() || view.missed[me].contains(cell));
        let mut free: Vec<_> = free.map(|cell| Spot::of(shape, cell)).collect();
        self.chance.shuffle(&mut free);
        let unknown = free
            .into_iter()
            .min_by_key(|spot| self.seen.iter().any(|seen| seen.0 == *spot));
        Some(Move::Tiles(Picks(known.or(unknown)?, None)))
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(if self.level == Level::Easy {
            1500
        } else {
            1100
        })
    }
}
