//! A finished match in its game's own types, for the game's badges and its coach to read.

use super::{Rules, Start};
use crate::model::{Entry, Event, Seat};

pub struct Story<'a, R> {
    pub start: &'a Start,
    pub first: R,
    pub last: R,
    log: &'a str,
}

/// One move, with the rules on either side of it.
pub struct Played<R: Rules> {
    /// From 1.
    pub number: usize,
    pub seat: Seat,
    pub step: R::Move,
    pub before: R,
    pub after: R,
    /// Its own, after those of any rests and hits since the move before.
    pub notes: Vec<R::Note>,
}

fn advance<R: Rules>(rules: &mut R, event: &Event) -> Result<Vec<R::Note>, R::Illegal> {
    Ok(match event {
        Event::Move(seat, notation) => rules.play(*seat, &R::parse(notation)?)?,
        Event::Rested(seat) => rules.rested(*seat),
        Event::Hit(notation) => rules.hit(&R::parse(notation)?),
        _ => Vec::new(),
    })
}

impl<'a, R: Rules> Story<'a, R> {
    /// `log` has only the moves that stood. `None` if it does not follow from `start`.
    pub fn new(start: &'a Start, log: &'a str) -> Option<Self> {
        let first = R::start(start).ok()?;
        let mut last = first.clone();
        for entry in Entry::parse_all(log) {
            if last.standing().over {
                break;
            }
            advance(&mut last, &entry.event).ok()?;
        }
        Some(Self {
            start,
            first,
            last,
            log,
        })
    }

    /// Each is made as it is asked for, since a match may have many thousands.
    pub fn moves(&self) -> impl Iterator<Item = Played<R>> {
        let mut rules = self.first.clone();
        let mut notes = Vec::new();
        let mut number = 0;
        Entry::parse_all(self.log).filter_map(move |entry| {
            let before = rules.clone();
            notes.extend(advance(&mut rules, &entry.event).ok()?);
            let Event::Move(seat, notation) = entry.event else {
                return None;
            };
            number += 1;
            Some(Played {
                number,
                seat,
                step: R::parse(&notation).ok()?,
                before,
                after: rules.clone(),
                notes: std::mem::take(&mut notes),
            })
        })
    }

    pub fn moves_of(&self, seat: Seat) -> impl Iterator<Item = Played<R>> {
        self.moves().filter(move |played| played.seat == seat)
    }

    pub fn notes(&self) -> impl Iterator<Item = R::Note> {
        self.moves().flat_map(|played| played.notes)
    }
}
