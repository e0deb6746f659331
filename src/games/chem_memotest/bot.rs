//! The computer at Chem Memotest. It knows only the tiles that it has turned.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::cards::{Card, Effect};
use super::rules::{ChemMemotest, Move, Note, Played, View};
use crate::games::grid::{Flip, Picks, Shape, Slide};
use crate::games::interface::Bot;
use crate::games::{Chance, Level};
use crate::model::Seat;

pub struct ChemMemotestBot {
    level: Level,
    seat: Seat,
    shape: Shape,
    chance: Chance,
    /// The latest first.
    seen: VecDeque<Seen>,
}

/// Where the bot believes a tile of a pair to be.
struct Seen {
    cell: usize,
    pair: usize,
}

impl ChemMemotestBot {
    pub fn new(level: Level, seat: Seat, shape: Shape, chance: Chance) -> Self {
        Self {
            level,
            seat,
            shape,
            chance,
            seen: VecDeque::new(),
        }
    }

    /// A level keeps only the latest tiles, and remembers some one place off.
    fn remember(&mut self, cell: usize, pair: usize) {
        let row = self.shape.across;
        let (kept, percent_misplaced) = match self.level {
            Level::Beginner => (1, 50),
            Level::Easy => (row, 30),
            Level::Medium => (3 * row, 10),
            Level::Hard | Level::Perfect => (12 * row, 0),
        };
        let way = self.chance.pick(&Slide::ALL);
        let beside = way.and_then(|way| self.shape.beside(cell, way.0));
        let misplaced = self.chance.percent(percent_misplaced);
        self.seen.retain(|seen| seen.cell != cell);
        let cell = if misplaced {
            beside.unwrap_or(cell)
        } else {
            cell
        };
        self.seen.retain(|seen| seen.cell != cell);
        self.seen.push_front(Seen { cell, pair });
        self.seen.truncate(kept);
    }

    /// The other cell in which it remembers this pair.
    fn twin_of(&self, cell: usize, pair: usize) -> Option<usize> {
        let is_twin = |seen: &&Seen| seen.cell != cell && seen.pair == pair;
        Some(self.seen.iter().find(is_twin)?.cell)
    }
}

impl Bot<ChemMemotest> for ChemMemotestBot {
    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned(seat, ref turned) if seat == self.seat => {
                let pair = turned.face.pair;
                match turned.spot.cell(self.shape) {
                    Some(cell) if turned.flip != Flip::Pair => self.remember(cell, pair),
                    _ => self.seen.retain(|seen| seen.pair != pair),
                }
            }
            Note::Played(_, Played { effect, target, .. })
                if target == self.seat && effect != Effect::ExtraAttempt =>
            {
                // Only `hard` keeps track of a board that is mirrored or transposed.
                if effect == Effect::Shuffled || self.level != Level::Hard {
                    self.seen.clear();
                }
                for seen in &mut self.seen {
                    seen.cell = effect.partner(self.shape, seen.cell);
                }
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &View, _: &AtomicBool) -> Option<Move> {
        let me = self.seat;
        let faces = view.boards[me].concat();
        let is_free = |cell: &usize| faces[*cell].is_none() || view.missed[me].contains(cell);
        let in_play = |seen: &Seen| is_free(&seen.cell) || view.open[me] == Some(seen.cell);
        self.seen.retain(in_play);
        let known = match view.open[me] {
            Some(open) => self.twin_of(open, faces[open].as_ref()?.pair),
            None => {
                let attacks = view.hits_rival && self.level != Level::Beginner;
                let useful = |card: &Card| attacks || *card == Card::Replay;
                if let Some(card) = view.hands[me].held().find(useful) {
                    return Some(Move::Card(card));
                }
                let twin = |seen: &Seen| self.twin_of(seen.cell, seen.pair);
                self.seen.iter().find_map(twin)
            }
        };
        let mut free: Vec<_> = (0..faces.len()).filter(is_free).collect();
        self.chance.shuffle(&mut free);
        let was_seen = |cell: &usize| self.seen.iter().any(|seen| seen.cell == *cell);
        let unknown = free.into_iter().min_by_key(was_seen);
        Some(Move::Tiles(Picks::one(self.shape, known.or(unknown)?)))
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(match self.level {
            Level::Beginner => 2200,
            Level::Easy => 1500,
            Level::Medium => 1100,
            Level::Hard | Level::Perfect => 750,
        })
    }
}
