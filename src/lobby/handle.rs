//! One session's place at a table. Dropping it leaves the table.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;

use super::table::{Arrival, Phase, State, Table};
use super::{Said, Suggestion};
use crate::games::{Position, Turn};
use crate::model::{Entry, Event, MatchId, Name, Player, Reason, Seat, TournamentId};
use crate::store::{MatchConfig, Rating, SavedResult};
use crate::text::{Code, Refusal, t};

/// How a session plays, which decides whether its matches count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputMode {
    Screen { rich: bool },
    Lines,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Seat(Seat),
    /// Both seats, at one keyboard.
    Both,
    Spectator,
}

impl Role {
    pub fn holds(self, seat: Seat) -> bool {
        self == Self::Seat(seat) || self == Self::Both
    }

    /// The seat that this session sees and moves for now.
    pub fn seat(self, position: &dyn Position) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Both if position.turn(Seat::Second) == Turn::Wait => Some(Seat::First),
            Self::Both => Some(Seat::Second),
            Self::Spectator => None,
        }
    }
}

/// A session on its way to a table.
#[derive(Clone)]
pub struct Visit {
    pub player: Player,
    pub input_mode: InputMode,
    pub wakeup: Arc<Notify>,
}

/// A session in a seat, as the table knows it.
pub struct Attendee {
    pub id: u64,
    pub role: Role,
    pub input_mode: InputMode,
    pub wakeup: Arc<Notify>,
}

/// All that a table shows besides its position.
#[derive(Clone)]
pub struct Status {
    /// `None` while waiting for a rival.
    pub id: Option<MatchId>,
    /// Why the wait ended without a match.
    pub closed: Option<Refusal>,
    /// Whom a challenge is waiting for.
    pub invited: Option<String>,
    pub role: Role,
    pub names: Vec<String>,
    pub ratings: [Option<Rating>; 2],
    pub watchers: usize,
    /// No player has a session here.
    pub deserted: bool,
    /// For a seat whose player is away, the grace that is left.
    pub grace: [Option<Duration>; 2],
    pub millis: u64,
    pub clocks: Option<[u64; 2]>,
    pub practice: bool,
    /// This session's seat can still lose by the match, but gain nothing.
    pub only_loss_counts: bool,
    /// `Some` once the result is committed; it is not shown before.
    pub saved: Option<SavedResult>,
    pub saving_delayed: bool,
    pub again: [bool; 2],
    pub series: [u32; 2],
    pub talk: Vec<Said>,
    pub suggestion: Option<Suggestion>,
    /// Everyone has gone on to a new table: see [`TableHandle::move_on`].
    pub moved: bool,
}

impl Status {
    /// The rival's grace, if they are away from this session's match.
    pub fn rivals_grace(&self) -> Option<Duration> {
        match self.role {
            Role::Seat(seat) => self.grace[seat.other().index()],
            Role::Both | Role::Spectator => None,
        }
    }
}

pub struct TableHandle {
    pub(super) table: Arc<Table>,
    id: u64,
    wakeup: Arc<Notify>,
    /// The last role seen, for when the session has already been moved to the next table.
    role: Role,
    /// How much of the log has been handed out.
    cursor: usize,
    /// The position at the cursor, until the front end takes it.
    position: Option<Box<dyn Position>>,
}

impl TableHandle {
    pub(super) fn new(
        table: &Arc<Table>,
        state: &mut State,
        visit: &Visit,
        role: Role,
        arrival: Arrival,
    ) -> Self {
        let (id, wakeup) = (table.hub.serial(), visit.wakeup.clone());
        let (cursor, position) = (state.play.log.len(), Some(state.play.position.copy()));
        if role == Role::Spectator {
            state.watchers.add(id, wakeup);
            // Waking every spectator for each arrival would cost the square of their number.
            state.wake_players();
        } else {
            table.admit(
                state,
                Attendee {
                    id,
                    role,
                    input_mode: visit.input_mode,
                    wakeup,
                },
                arrival,
            );
        }
        Self {
            table: table.clone(),
            id,
            wakeup: visit.wakeup.clone(),
            role,
            cursor,
            position,
        }
    }

    pub fn config(&self) -> &Arc<MatchConfig> {
        &self.table.config
    }

    /// The tournament in which this session is playing, if any.
    pub fn own_tournament(&self) -> Option<TournamentId> {
        self.config()
            .tournament()
            .filter(|_| self.role != Role::Spectator)
    }

    /// The position that [`Self::news`] continues from. Asked for once a table.
    pub fn position(&mut self) -> Box<dyn Position> {
        self.position.take().unwrap_or_else(|| {
            let state = self.table.state.lock();
            self.cursor = state.play.log.len();
            state.play.position.copy()
        })
    }

    fn role_in(&self, state: &State) -> Role {
        let attendee = state.seated.iter().find(|attendee| attendee.id == self.id);
        attendee.map_or(self.role, |attendee| attendee.role)
    }

    /// The entries logged since the last call, and the table as it stands after them.
    pub fn news(&mut self) -> (Vec<Entry>, Status) {
        let state = self.table.state.lock();
        let entries = state.play.log[self.cursor..]
            .lines()
            .filter_map(Entry::parse)
            .collect();
        self.cursor = state.play.log.len();
        self.role = self.role_in(&state);
        (entries, self.status_in(&state))
    }

    pub fn status(&self) -> Status {
        self.status_in(&self.table.state.lock())
    }

    fn status_in(&self, state: &State) -> Status {
        let (hub, role) = (&self.table.hub, self.role_in(state));
        let grace = hub.config.limits.grace_seconds.seconds();
        let game = self.table.config.game;
        let aided = matches!(role, Role::Seat(seat) if state.play.aided[seat.index()]);
        Status {
            id: state.id(),
            closed: match &state.phase {
                Phase::Closed(why) if state.next.is_none() => Some(why.clone()),
                _ => None,
            },
            invited: state.invited.as_ref().map(|player| player.name.clone()),
            role,
            names: state
                .players
                .iter()
                .map(|player| player.name.clone())
                .collect(),
            ratings: state.ratings,
            watchers: state.watchers.count(),
            deserted: state.seated.is_empty() && state.next.is_none(),
            grace: state
                .away
                .map(|since| since.map(|since| grace.saturating_sub(since.elapsed()))),
            millis: state.millis(),
            clocks: state.play.clocks(state.millis()),
            practice: state.play.practice || (game.is_solo() && aided),
            only_loss_counts: aided && (!game.is_solo() || game.has_average()),
            saved: state.ledger.saved.clone(),
            saving_delayed: state.ledger.failed || hub.delayed.load(Ordering::Relaxed),
            again: state.again,
            series: state.series_so_far(),
            talk: state
                .talk
                .heard(role == Role::Spectator || state.play.ended),
            suggestion: state.suggestion().filter(|_| role != Role::Spectator),
            moved: state.next.is_some(),
        }
    }

    /// Follows the others to the next table, at its starting position.
    pub fn move_on(&mut self) -> Result<(), Refusal> {
        let next = self.table.state.lock().next.clone();
        if let Some(next) = next {
            self.position = Some(next.config.position()?);
            (self.table, self.cursor) = (next, 0);
        }
        Ok(())
    }

    /// Acts for this session's seat. Returns how many entries of the next news precede the effect.
    pub(super) fn act(
        &self,
        action: impl FnOnce(&mut State, Seat) -> Result<(), Refusal>,
    ) -> Result<usize, Refusal> {
        // Refused before the table is touched, since a change wakes everyone at it.
        let watching = || Code::Refused.because(t::ONLY_WATCHING);
        if self.role == Role::Spectator {
            return Err(watching());
        }
        let result = self.table.change(|state| {
            let seat = self
                .role_in(state)
                .seat(&*state.play.position)
                .ok_or_else(watching)?;
            state.id().ok_or(Code::Refused.because(t::NOT_BEGUN))?;
            let before = state.play.log[self.cursor..].lines().count();
            action(state, seat).map(|()| before)
        });
        // The session looks at everything after it acts, so its own ring would only cost a second
        // frame.
        self.wakeup.notified().now_or_never();
        result
    }

    pub fn play(&self, notation: String) -> Result<usize, Refusal> {
        self.act(|state, seat| {
            state
                .play
                .append(state.millis(), Event::Move(seat, notation))
        })
    }

    pub fn resign(&self) -> Result<usize, Refusal> {
        let solo = self.config().game.is_solo();
        self.act(|state, seat| {
            state
                .play
                .forfeit(state.millis(), seat, Reason::Resigned, solo)
        })
    }

    /// Wins against a rival whose grace has run out.
    pub fn claim(&self) -> Result<usize, Refusal> {
        self.act(|state, seat| match self.status_in(state).rivals_grace() {
            Some(Duration::ZERO) => {
                state
                    .play
                    .forfeit(state.millis(), seat.other(), Reason::Abandoned, false)
            }
            Some(left) => {
                Err(Code::Refused.because(t::CLAIM_EARLY.with("n", left.as_secs() as i64 + 1)))
            }
            None => Err(Code::Refused.because(t::CLAIM_PRESENT)),
        })
    }

    /// Renames the two sides at one keyboard.
    pub fn rename(&self, names: [Name; 2]) -> Result<(), Refusal> {
        self.table.change(|state| {
            if self.role_in(state) != Role::Both || state.play.ended {
                return Err(Code::Refused.because(t::NAMES_ARE_LOCAL));
            }
            for (player, name) in state.players.iter_mut().zip(names) {
                name.as_str().clone_into(&mut player.name);
            }
            state.ledger.seats_changed = true;
            Ok(())
        })
    }

    pub fn say(&self, name: &str, phrase: usize) -> Result<(), Refusal> {
        let mut state = self.table.state.lock();
        let spectator = self.role_in(&state) == Role::Spectator;
        state.talk.add(name, phrase, spectator)?;
        state.wake_all();
        Ok(())
    }
}

impl Drop for TableHandle {
    fn drop(&mut self) {
        let mut at = Some(self.table.clone());
        while let Some(table) = at {
            let mut state = table.state.lock();
            at = state.next.clone();
            if state.watchers.remove(self.id) {
                state.wake_players();
                table.queue(&mut state);
                table.hub.changed.notify_one();
            } else if state.seated.iter().any(|attendee| attendee.id == self.id) {
                drop(state);
                // The session may be moved on between the two locks, so look again under the
                // second.
                at = table.change(|state| {
                    state.seated.retain(|attendee| attendee.id != self.id);
                    table.note_presence(state);
                    state.next.clone()
                });
            }
        }
    }
}
