//! The latest hint asked for at a table. It holds until its seat moves again.

use super::Suggestion;
use crate::model::{BySeat, Seat};

struct Hint {
    seat: Seat,
    /// That its seat had made. `None` once a move has been taken back.
    moves: Option<u32>,
    suggestion: Suggestion,
}

#[derive(Default)]
pub struct LatestHint(Option<Hint>);

impl LatestHint {
    pub fn ask(&mut self, seat: Seat, moves: BySeat<u32>) {
        self.0 = Some(Hint {
            seat,
            moves: Some(moves[seat]),
            suggestion: Suggestion::Thinking,
        });
    }

    /// Whether a bot is at work on it, even if it is out of date.
    pub fn is_awaited(&self) -> bool {
        matches!(&self.0, Some(hint) if hint.suggestion == Suggestion::Thinking)
    }

    /// `None` if the bot failed.
    pub fn answer(&mut self, notation: Option<String>) {
        match (&mut self.0, notation) {
            (Some(hint), Some(notation)) => hint.suggestion = Suggestion::Move(notation),
            _ => self.0 = None,
        }
    }

    /// After an undo, the same number of moves is another position.
    pub fn outdate(&mut self) {
        if let Some(hint) = &mut self.0 {
            hint.moves = None;
        }
    }

    /// What it suggests, if it still holds after these moves.
    pub fn after(&self, moves: BySeat<u32>) -> Option<Suggestion> {
        let hint = self.0.as_ref()?;
        (hint.moves == Some(moves[hint.seat])).then(|| hint.suggestion.clone())
    }
}
