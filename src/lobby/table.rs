//! A table: one match, the people at it, and its timers.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::audience::Audience;
use super::bots;
use super::handle::{Attendee, InputMode, Role};
use super::hints::Asked;
use super::hub::Hub;
use super::play::Play;
use super::talk::Talk;
use crate::games::Turn;
use crate::model::{AccountId, Event, MatchId, PlayedFor, Player, Reason, Seat, now};
use crate::store::{MatchConfig, MatchKind, Rating, SavedResult, Seating};
use crate::text::{Code, Refusal, t};

pub struct Table {
    pub config: Arc<MatchConfig>,
    /// The number given with `--seed`, which a rematch keeps.
    pub numbered: Option<u64>,
    pub hub: Arc<Hub>,
    pub state: Mutex<State>,
    /// Wakes the task that keeps this table's time.
    timer: Notify,
    pub bot_bell: Notify,
    /// Set when no more moves are wanted, to stop a search.
    pub stop: AtomicBool,
}

pub enum Phase {
    /// One player is waiting, in the first seat for now.
    Open(Offer),
    /// No match came of it, for this reason.
    Closed(Refusal),
    Begun(MatchId),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    /// The player takes a seat for a new match.
    First,
    /// The match has begun, and the seat is theirs already.
    Return,
}

#[derive(Clone)]
pub struct Offer {
    pub seat: Option<Seat>,
    pub since: Instant,
}

pub struct State {
    pub phase: Phase,
    pub play: Play,
    pub players: Vec<Player>,
    /// The one player who may take the free seat, if this is a challenge.
    pub invited: Option<Player>,
    pub seating: Seating,
    pub ratings: [Option<Rating>; 2],
    pub seated: Vec<Attendee>,
    pub watchers: Audience,
    /// Since when a person's seat has had no session.
    pub away: [Option<Instant>; 2],
    pub talk: Talk,
    pub asked: Option<Asked>,
    pub started: i64,
    /// When it ended, or a player last came or went.
    pub touched: i64,
    /// The match's time was this many milliseconds at this instant.
    pub epoch: (u64, Instant),
    /// Who has asked for a rematch.
    pub again: [bool; 2],
    /// Half points won in the rematches before this one.
    pub series: [u32; 2],
    /// The table to which everyone here has moved on.
    pub next: Option<Arc<Table>>,
    pub ledger: Ledger,
    /// It has left the lobby, and is only in the store.
    pub retired: bool,
}

/// How much of the table the store has.
#[derive(Default)]
pub struct Ledger {
    pub log: usize,
    pub seats_changed: bool,
    pub queued: bool,
    /// Its last save failed.
    pub failed: bool,
    /// `Some` once the result is committed.
    pub saved: Option<SavedResult>,
}

struct Challenge {
    sender: AccountId,
    target: AccountId,
    since: Instant,
}

impl State {
    fn open_challenge(&self) -> Option<Challenge> {
        Some(Challenge {
            since: self.offer()?.since,
            sender: self.players[0].account?,
            target: self.invited.as_ref()?.account?,
        })
    }

    pub fn id(&self) -> Option<MatchId> {
        match self.phase {
            Phase::Begun(id) => Some(id),
            Phase::Open(_) | Phase::Closed(_) => None,
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        match &self.phase {
            Phase::Open(offer) => Some(offer),
            Phase::Closed(_) | Phase::Begun(_) => None,
        }
    }

    pub fn in_play(&self) -> bool {
        self.id().is_some() && !self.play.ended
    }

    pub fn millis(&self) -> u64 {
        let running = self.epoch.0 + self.epoch.1.elapsed().as_millis() as u64;
        if self.in_play() {
            running
        } else {
            self.play.latest
        }
    }

    /// When the match's time reaches `millis`, or when this table was set if that is later.
    fn instant_of(&self, millis: u64) -> Instant {
        self.epoch.1 + Duration::from_millis(millis.saturating_sub(self.epoch.0))
    }

    pub fn seats_of(&self, account: AccountId) -> impl Iterator<Item = Seat> {
        let seats = Seat::BOTH.into_iter().zip(&self.players);
        seats
            .filter(move |(_, player)| player.account == Some(account))
            .map(|(seat, _)| seat)
    }

    pub fn attended(&self, seat: Seat) -> bool {
        self.seated.iter().any(|attendee| attendee.role.holds(seat))
    }

    pub fn wake_players(&self) {
        self.seated
            .iter()
            .for_each(|attendee| attendee.wakeup.notify_one());
    }

    pub fn wake_all(&self) {
        self.wake_players();
        self.watchers.wake();
    }

    pub fn mark_practice(&mut self) {
        if !self.play.practice {
            let _ = self.play.append(self.millis(), Event::Practice);
        }
    }

    fn mark_aided(&mut self, seat: Seat) {
        if !self.play.practice && !self.play.aided[seat.index()] {
            let _ = self.play.append(self.millis(), Event::Aided(seat));
        }
    }

    /// Ends a wait without a match.
    pub fn close(&mut self, why: Refusal) {
        if self.offer().is_some() {
            self.phase = Phase::Closed(why);
        }
    }
}

impl Table {
    pub fn new(
        hub: &Arc<Hub>,
        config: MatchConfig,
        numbered: Option<u64>,
        play: Play,
        players: Vec<Player>,
        phase: Phase,
    ) -> Arc<Self> {
        let state = State {
            phase,
            epoch: (play.latest, Instant::now()),
            play,
            players,
            invited: None,
            seating: Seating {
                arranged: config.kind == MatchKind::Friends,
                adopted: false,
            },
            ratings: [None; 2],
            seated: Vec::new(),
            watchers: Audience::default(),
            away: [None; 2],
            talk: Talk::default(),
            asked: None,
            started: now(),
            touched: now(),
            again: [false; 2],
            series: [0; 2],
            next: None,
            ledger: Ledger {
                seats_changed: true,
                ..Ledger::default()
            },
            retired: false,
        };
        Arc::new(Self {
            config: Arc::new(config),
            numbered,
            hub: hub.clone(),
            state: Mutex::new(state),
            timer: Notify::new(),
            bot_bell: Notify::new(),
            stop: AtomicBool::new(false),
        })
    }

    /// Starts the tasks that a table for two needs. A solo table has none.
    pub fn run(self: &Arc<Self>) {
        if !self.config.game.is_solo() {
            tokio::spawn(self.clone().keep_time());
        }
        if self.config.kind == MatchKind::Computer {
            tokio::spawn(bots::occupy(self.clone()));
        }
    }

    /// The one way to change a table: time catches up first, and afterwards everyone is woken
    /// and the store is told.
    pub fn change<T>(self: &Arc<Self>, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let was_in_play = !state.play.ended;
        if state.in_play() && !state.retired {
            let now = state.millis();
            state.play.catch_up(now);
        }
        let challenge = state.open_challenge();
        let result = change(&mut state);
        if let Some(challenge) = challenge
            && state.offer().is_none()
        {
            self.note_answer(&state, &challenge);
        }
        if state.play.log.len() > self.hub.config.limits.log_bytes.count() && state.in_play() {
            let _ = self.end_overlong(&mut state);
        }
        if was_in_play && state.play.ended {
            state.touched = now();
            state.ledger.seats_changed = true;
            self.hub.save_now.notify_one();
        }
        state.wake_all();
        self.wake_tasks(&state);
        self.queue(&mut state);
        self.hub.changed.notify_one();
        result
    }

    fn note_answer(&self, state: &State, challenge: &Challenge) {
        let Hub {
            challenges, config, ..
        } = &*self.hub;
        let lapsed = challenge.since.elapsed() >= config.limits.challenge_seconds.seconds();
        if state.id().is_some() || lapsed {
            challenges.forget(challenge.sender, challenge.target);
        } else {
            challenges.turned_down(challenge.sender, challenge.target);
        }
    }

    /// Between people, whoever filled the log loses, or that would be a way out of a lost game.
    fn end_overlong(&self, state: &mut State) -> Result<(), Refusal> {
        let [first, second] = state.play.moves;
        if !self.config.kind.is_remote() || first.abs_diff(second) <= 1 {
            return self.abandon(state);
        }
        let busier = if first > second {
            Seat::First
        } else {
            Seat::Second
        };
        state
            .play
            .forfeit(state.millis(), busier, Reason::Abandoned, false)
    }

    /// The account for which the computer thinks here.
    pub fn person(&self) -> Option<AccountId> {
        let state = self.state.lock();
        state.players.iter().find_map(|player| player.account)
    }

    pub fn wake_tasks(&self, state: &State) {
        if state.play.ended || state.retired {
            self.stop.store(true, std::sync::atomic::Ordering::Relaxed);
        }
        self.timer.notify_one();
        self.bot_bell.notify_one();
    }

    /// Asks the saver to look at this table.
    pub fn queue(self: &Arc<Self>, state: &mut State) {
        if !std::mem::replace(&mut state.ledger.queued, true) {
            self.hub.dirty.lock().push(self.clone());
            self.hub.save_soon.notify_one();
        }
    }

    /// Ends a match that its players will not finish. A solo game keeps its score.
    pub fn abandon(&self, state: &mut State) -> Result<(), Refusal> {
        let now = state.millis();
        match self.config.kind {
            MatchKind::Solo => state
                .play
                .forfeit(now, Seat::First, Reason::Abandoned, true),
            _ => state.play.append(now, Event::End(Reason::Aborted, None)),
        }
    }

    /// A match counts only with a secret seed and ranked options, and for two only between two
    /// lasting accounts.
    pub fn check_practice(&self, state: &mut State) {
        let lasting = |player: &Player| player.account.is_some() && !player.guest;
        let rivals = match &state.players[..] {
            [first, second] => lasting(first) && lasting(second) && first.account != second.account,
            _ => true,
        };
        // A contest has standings of its own.
        let contest = matches!(self.config.played_for, Some(PlayedFor::Contest(..)));
        if contest
            || self.numbered.is_some()
            || !self.config.game.ranks(&self.config.start.options)
            || !rivals
        {
            state.mark_practice();
        }
    }

    /// Seats a session, and notes what its way of playing means for the leaderboards.
    pub fn admit(&self, state: &mut State, attendee: Attendee, arrival: Arrival) {
        let game = self.config.game;
        let helps = match attendee.input_mode {
            InputMode::Json => true,
            InputMode::Lines => game.needs_memory,
            InputMode::Screen { rich } => game.needs_color && !rich,
        };
        if helps {
            match attendee.role {
                Role::Seat(seat) if arrival == Arrival::Return => state.mark_aided(seat),
                _ => state.mark_practice(),
            }
        } else if attendee.input_mode == InputMode::Lines && game.is_timed() && !state.play.untimed
        {
            let _ = state.play.append(state.millis(), Event::Untimed);
        }
        state.seated.push(attendee);
        self.note_presence(state);
    }

    /// Starts or stops the grace of each seat, after someone came or went.
    pub fn note_presence(&self, state: &mut State) {
        for &seat in self.config.game.seats {
            let person = state
                .players
                .get(seat.index())
                .is_some_and(|player| player.account.is_some() || self.config.kind.is_remote());
            let away = person && !state.attended(seat);
            state.away[seat.index()] =
                away.then(|| state.away[seat.index()].unwrap_or_else(Instant::now));
        }
        if !state.play.ended {
            state.touched = now();
            state.ledger.seats_changed = true;
        }
        if state.seated.is_empty() {
            state.close(Code::NotFound.because(t::TABLE_WITHDRAWN));
        }
    }

    /// The role that an account's session takes here: an empty seat before an attended one.
    pub fn role_for(&self, state: &State, account: AccountId) -> Option<Role> {
        let seat = state
            .seats_of(account)
            .min_by_key(|seat| state.attended(*seat))?;
        Some(if self.config.kind == MatchKind::Local {
            Role::Both
        } else {
            Role::Seat(seat)
        })
    }

    fn next_due(&self, state: &State) -> Option<Instant> {
        if let Some(offer) = state.offer() {
            return state
                .invited
                .as_ref()
                .map(|_| offer.since + self.hub.config.limits.challenge_seconds.seconds());
        }
        let due = state.play.next_due().filter(|_| state.in_play());
        let due = due.map(|(at, _)| state.instant_of(at));
        due.into_iter()
            .chain(self.walkover(state).map(|(at, _)| at))
            .min()
    }

    /// When an arena's player who has left, or never begun, loses. Its time is short, so nobody has
    /// to claim.
    fn walkover(&self, state: &State) -> Option<(Instant, Seat)> {
        self.config.tournament().filter(|_| state.in_play())?;
        let grace = self.hub.config.limits.grace_seconds.seconds();
        let due = |seat: Seat| {
            let silent =
                state.play.moves[seat.index()] == 0 && state.play.position.turn(seat) == Turn::Go;
            let first_move = match state.play.first_turns[seat.index()] {
                Some(turn) if silent => Some(state.instant_of(turn) + grace),
                _ => None,
            };
            let left = state.away[seat.index()].map(|since| since + grace);
            Some((left.into_iter().chain(first_move).min()?, seat))
                .filter(|_| state.attended(seat.other()))
        };
        Seat::BOTH
            .into_iter()
            .filter_map(due)
            .min_by_key(|(at, _)| *at)
    }

    /// Ends rests, drops flags and lets a challenge lapse, sleeping in between.
    async fn keep_time(self: Arc<Self>) {
        loop {
            let due = match &*self.state.lock() {
                state if state.retired || state.play.ended => return,
                state => self.next_due(state),
            };
            match due {
                None => self.timer.notified().await,
                Some(due) if timeout_at(due, self.timer.notified()).await.is_ok() => {}
                Some(_) => self.change(|state| {
                    state.close(Code::Refused.because(t::CHALLENGE_LAPSED));
                    if let Some((_, seat)) =
                        self.walkover(state).filter(|(at, _)| *at <= Instant::now())
                    {
                        let _ = state
                            .play
                            .forfeit(state.millis(), seat, Reason::Abandoned, false);
                    }
                }),
            }
        }
    }
}
