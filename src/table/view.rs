//! A match as one viewer sees it, live or replayed.

use std::sync::Arc;

use super::Status;
use crate::games::{Level, MatchConfig, Moment, NoteText, Turn, WithBoard};
use crate::model::{Entry, Event, Lang, Reason, Seat, Verdict};
use crate::text::{Msg, Refusal};

pub struct MatchView {
    pub config: Arc<MatchConfig>,
    /// The viewer's own copy of the position, which may be some moves behind the status.
    pub board: Box<dyn WithBoard>,
    pub status: Status,
}

/// One step of a match, with the ending if it brought one.
#[derive(Default)]
pub struct Change {
    /// Unless it was an uncovering, or the end of a rest or of the match alone.
    pub played: Option<(Seat, String)>,
    /// Another racer's move, which landed on this board.
    pub hit: Option<String>,
    /// So many moves were taken back.
    pub undone: Option<usize>,
    pub notes: Vec<NoteText>,
    /// The viewer was waiting for the rival, and may now move.
    pub turn_came: bool,
    /// It is what the viewer has just asked for.
    pub is_reply: bool,
}

impl Change {
    /// Whether `next` is the ending that the entry before it brought, and so the same change.
    pub fn includes(next: &Entry) -> bool {
        matches!(next.event, Event::End(Reason::Played, _))
    }
}

impl MatchView {
    /// The seat that the viewer sees and moves for now.
    pub fn seat(&self) -> Option<Seat> {
        self.status.role.seat(&*self.board)
    }

    pub fn turn(&self) -> Turn {
        self.seat().map_or(Turn::Wait, |seat| self.board.turn(seat))
    }

    pub fn is_over(&self) -> bool {
        self.board.outcome().is_some()
    }

    /// Whether the viewer has a seat in a match that goes on.
    pub fn is_playing(&self) -> bool {
        self.status.id.is_some() && !self.status.is_spectator() && !self.is_over()
    }

    /// Whether the viewer is watching or waiting for someone else, which is not being idle.
    pub fn is_patient(&self) -> bool {
        let rivals_turn = self.turn() == Turn::Wait && self.status.rivals_grace().is_none();
        self.status.id.is_none()
            || self.status.is_spectator()
            || self.status.paused
            || (rivals_turn && !self.is_over())
    }

    /// Whether the viewer could make a move now.
    pub fn check_move(&self, notation: &str) -> Result<(), Refusal> {
        let seat = self.seat().unwrap_or(Seat::First);
        self.board
            .copy()
            .advance(&Event::Move(seat, notation.into()))
    }

    /// What the computer says of how its match has ended.
    pub fn last_words(&self) -> Option<(Level, Msg)> {
        let (seat, level) = self.status.players.bot()?;
        let outcome = self.board.outcome()?;
        let moment = match outcome.verdict(seat) {
            Verdict::Loss if outcome.reason != Reason::Played => return None,
            Verdict::Win => Moment::Won,
            Verdict::Loss => Moment::Lost,
            Verdict::Draw => Moment::Drew,
            Verdict::Void => return None,
        };
        Some((level, level.character().says(moment)))
    }

    pub fn labels(&self, lang: Lang) -> Vec<String> {
        self.status.players.labels(lang)
    }

    /// Its notes are put into words only if they are `told`.
    pub fn apply(
        &mut self,
        step: Entry,
        ending: Option<Entry>,
        told: bool,
    ) -> Result<Change, Refusal> {
        let waited = self.turn() == Turn::Wait;
        let mut change = Change::default();
        for entry in [step].into_iter().chain(ending) {
            if told {
                change.notes.append(&mut self.board.apply(&entry.event)?);
            } else {
                self.board.advance(&entry.event)?;
            }
            match entry.event {
                Event::Move(seat, notation) => change.played = Some((seat, notation)),
                Event::Hit(notation) => change.hit = Some(notation),
                Event::Undone(moves) => change.undone = Some(moves),
                _ => {}
            }
        }
        change.turn_came = waited && self.turn() == Turn::Go;
        Ok(change)
    }
}
