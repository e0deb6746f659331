//! What a table says about itself: to someone at it, and to the lobby.

use std::sync::Arc;
use std::time::Duration;

use super::Role;
use super::talk::Said;
use crate::games::{MatchConfig, MatchKind, Players};
use crate::model::{AccountId, BySeat, MatchId, MatchTime, Player, Seat, WallTime};
use crate::store::{Rating, SavedResult};
use crate::text::Refusal;

/// The answer to a player who has asked for a hint.
#[derive(Clone, PartialEq)]
pub enum Suggestion {
    Thinking,
    Move(String),
}

/// All that a table shows one session besides its position.
#[derive(Clone, Default)]
pub struct Status {
    /// `None` while waiting for a rival.
    pub id: Option<MatchId>,
    /// Why the wait ended without a match.
    pub closed: Option<Refusal>,
    /// Whom a challenge is waiting for.
    pub invited: Option<Player>,
    pub role: Role,
    pub players: Arc<Players>,
    pub ratings: BySeat<Option<Rating>>,
    pub spectators: usize,
    /// No player has a session here.
    pub deserted: bool,
    /// For a seat whose player is away, the grace that is left.
    pub grace: BySeat<Option<Duration>>,
    pub time: MatchTime,
    /// The time and the clocks stand still until the player is ready.
    pub is_held: bool,
    /// A teacher has paused the class of one of its players.
    pub paused: bool,
    pub covered: bool,
    /// What is left of the wait before both play at once.
    pub countdown: Option<Duration>,
    pub clocks: Option<BySeat<Duration>>,
    pub practice: bool,
    /// This session's seat can still lose by the match, but gain nothing.
    pub only_loss_counts: bool,
    /// It has had a hint or an undo, or is a retry.
    pub helped: bool,
    pub ended: bool,
    /// It has ended with something to practise.
    pub has_misses: bool,
    /// `Some` once the result is on the disk; it is not shown before.
    pub saved: Option<SavedResult>,
    pub saving_delayed: bool,
    /// Who has asked for a rematch.
    pub again: BySeat<bool>,
    /// The half points of a run of rematches.
    pub series: BySeat<u32>,
    pub talk: Vec<Said>,
    pub suggestion: Option<Suggestion>,
    /// The racer whose card last hit this board.
    pub hit_by: Option<String>,
    /// Everyone has gone on to another table.
    pub moved_on: bool,
}

impl Status {
    pub fn is_spectator(&self) -> bool {
        self.role == Role::Spectator
    }

    /// The rival's grace, if they are away from this session's match.
    pub fn rivals_grace(&self) -> Option<Duration> {
        self.grace[self.role.only_seat()?.other()]
    }
}

/// A table as lists show it.
#[derive(Clone, Hash)]
pub struct TableSummary {
    pub config: Arc<MatchConfig>,
    /// `None` while its seat is open.
    pub id: Option<MatchId>,
    pub players: Arc<Players>,
    pub invited: Option<Player>,
    pub scores: BySeat<i64>,
    pub spectators: usize,
    /// Which seats have a session.
    pub attended: BySeat<bool>,
    /// Its match is over, or its wait.
    pub ended: bool,
    pub touched: WallTime,
    pub has_moves: bool,
    /// The players' ratings together.
    pub strength: i64,
}

impl TableSummary {
    pub fn is_waiting(&self) -> bool {
        self.id.is_none() && !self.ended
    }

    pub fn is_in_play(&self) -> bool {
        self.id.is_some() && !self.ended
    }

    /// Whether an account has a seat, and a session in it.
    pub fn is_attended_by(&self, account: AccountId) -> bool {
        let here = |seat| self.attended[seat] && self.players[seat].account() == Some(account);
        Seat::BOTH.into_iter().any(here)
    }

    /// Whether someone is at it, and it is no friend's table, challenge or wait in an arena.
    pub fn is_public(&self) -> bool {
        let reserved = self.invited.is_some() || self.config.played_for.is_some();
        let private = self.config.kind == MatchKind::Friends || (self.is_waiting() && reserved);
        !self.ended && !private && self.attended.contains(&true)
    }

    /// Whether it shows in lists, which is to say that anyone may watch it.
    pub fn is_listed(&self) -> bool {
        self.is_public() && !self.config.shares_board() && !self.config.is_private()
    }
}
