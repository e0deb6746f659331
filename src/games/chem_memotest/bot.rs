//! The computer at Chem Memotest. It knows only the tiles that it has turned.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::cards::{Card, Effect};
use super::rules::{ChemMemotest, Move, Note, View};
use crate::games::grid::{Flip, Picks, Shape, Slide};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::{Seat, Word};

/// What a level's memory is like.
struct Mind {
    /// It keeps only this many rows' worth of tiles, the latest.
    rows: usize,
    /// The percent of tiles that it remembers one place off.
    slips: usize,
    /// Whether it keeps track of a board that is mirrored or transposed.
    follows: bool,
    pace: Duration,
}

impl Mind {
    fn of(level: Level) -> Self {
        let (rows, slips, follows, millis) = match level {
            Level::Easy => (1, 30, false, 1500),
            Level::Medium => (3, 10, false, 1100),
            Level::Hard | Level::Perfect => (12, 0, true, 750),
        };
        Self {
            rows,
            slips,
            follows,
            pace: Duration::from_millis(millis),
        }
    }
}

pub struct Recall {
    mind: Mind,
    seat: Seat,
    shape: Shape,
    chance: Chance,
    /// Cells and atomic numbers, the latest first.
    seen: VecDeque<(usize, u32)>,
}

impl Recall {
    pub fn new(level: Level, seat: Seat, shape: Shape, chance: Chance) -> Self {
        Self {
            mind: Mind::of(level),
            seat,
            shape,
            chance,
            seen: VecDeque::new(),
        }
    }

    fn remember(&mut self, cell: usize, number: u32) {
        let slip = self
            .chance
            .pick(&Slide::ALL)
            .filter(|_| self.chance.percent(self.mind.slips));
        let place = slip
            .and_then(|slide| self.shape.beside(cell, slide.0))
            .unwrap_or(cell);
        self.seen.retain(|seen| seen.0 != cell && seen.0 != place);
        self.seen.push_front((place, number));
        self.seen.truncate(self.mind.rows * self.shape.across);
    }

    fn twin_of(&self, cell: usize, number: u32) -> Option<usize> {
        self.seen
            .iter()
            .find(|seen| seen.0 != cell && seen.1 == number)
            .map(|seen| seen.0)
    }
}

impl Bot<ChemMemotest> for Recall {
    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned {
                seat,
                spot,
                element,
                flip,
            } if seat == self.seat => match spot.cell(self.shape) {
                Some(cell) if flip != Flip::Pair => self.remember(cell, element.number),
                _ => self.seen.retain(|seen| seen.1 != element.number),
            },
            Note::Played { effect, target, .. }
                if target == self.seat && effect != Effect::ExtraAttempt =>
            {
                if effect == Effect::Shuffled || !self.mind.follows {
                    self.seen.clear();
                }
                for (cell, _) in &mut self.seen {
                    *cell = effect.partner(self.shape, *cell);
                }
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &View, _: &AtomicBool) -> Option<Move> {
        let me = self.seat.index();
        let faces = view.boards[me].concat();
        let is_free = |cell: &usize| faces[*cell].is_none() || view.missed[me].contains(cell);
        self.seen
            .retain(|(cell, _)| is_free(cell) || view.open[me] == Some(*cell));
        let known = match view.open[me] {
            Some(open) => self.twin_of(open, faces[open]?.element.number),
            None => {
                let useful = |card: &Card| {
                    view.hands[me].count(*card) > 0 && (view.hits_rival || *card == Card::Replay)
                };
                if let Some(card) = Card::all().find(useful) {
                    return Some(Move::Card(card));
                }
                self.seen
                    .iter()
                    .find_map(|&(cell, number)| self.twin_of(cell, number))
            }
        };
        let mut free: Vec<_> = (0..faces.len()).filter(is_free).collect();
        self.chance.shuffle(&mut free);
        let unknown = free
            .into_iter()
            .min_by_key(|cell| self.seen.iter().any(|seen| seen.0 == *cell));
        Some(Move::Tiles(Picks::one(self.shape, known.or(unknown)?)))
    }

    fn pace(&self) -> Duration {
        self.mind.pace
    }
}
