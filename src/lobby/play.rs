//! A match in progress: its position and log, and the rests and clocks that follow from them.
//!
//! Time here is the match's own, in milliseconds, and always passed in.

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::games::{Clock, Position, Turn};
use crate::model::{Entry, Event, Outcome, Reason, Seat};
use crate::store::MatchConfig;
use crate::text::{Code, Refusal, t};

pub struct Play {
    pub position: Box<dyn Position>,
    pub log: String,
    pub practice: bool,
    pub aided: [bool; 2],
    pub untimed: bool,
    pub moves: [u32; 2],
    pub ended: bool,
    /// The time of the latest entry.
    pub latest: u64,
    /// Between people, a match in which a side never moved is aborted. Not in an arena, where
    /// that would dodge a strong rival.
    abortable: bool,
    /// When each seat was first free to move.
    pub first_turns: [Option<u64>; 2],
    rest_ends: [Option<u64>; 2],
    clock: Option<Clock>,
    /// Each clock at the time of the latest entry.
    left: [u64; 2],
}

impl Play {
    pub fn new(config: &MatchConfig) -> Result<Self, Refusal> {
        let position = config.position()?;
        Ok(Self {
            first_turns: position
                .turns()
                .0
                .map(|turn| (turn == Turn::Go).then_some(0)),
            position,
            log: String::new(),
            practice: false,
            aided: [false; 2],
            untimed: false,
            moves: [0; 2],
            ended: false,
            latest: 0,
            abortable: config.kind.is_remote() && config.tournament().is_none(),
            rest_ends: [None; 2],
            clock: config.clock,
            left: [config
                .clock
                .map_or(0, |clock| clock.start.as_millis() as u64); 2],
        })
    }

    pub fn replayed(config: &MatchConfig, log: &str) -> Result<Self, Refusal> {
        let mut play = Self::new(config)?;
        for line in log.lines() {
            let applied = Entry::parse(line).map(|entry| play.record(entry.at, entry.event));
            if !matches!(applied, Some(Ok(()))) {
                return Err(Code::Unavailable.because(t::MATCH_UNREADABLE));
            }
        }
        Ok(play)
    }

    fn record(&mut self, at: u64, event: Event) -> Result<(), Refusal> {
        let left = self.clocks(at).unwrap_or_default();
        self.position.apply(&event)?;
        (self.left, self.latest) = (left, at);
        match event {
            Event::Move(seat, _) => {
                self.moves[seat.index()] += 1;
                self.left[seat.index()] += self
                    .clock
                    .map_or(0, |clock| clock.increment.as_millis() as u64);
            }
            Event::Rested(seat) => self.rest_ends[seat.index()] = None,
            Event::Practice => self.practice = true,
            Event::Aided(seat) => self.aided[seat.index()] = true,
            Event::Untimed => self.untimed = true,
            Event::End(..) => self.ended = true,
        }
        for (end, turn) in self.rest_ends.iter_mut().zip(self.position.turns().0) {
            *end = match turn {
                Turn::Rest(length) => end.or(Some(at + length.as_millis() as u64)),
                Turn::Go | Turn::Wait => None,
            };
        }
        for (first, turn) in self.first_turns.iter_mut().zip(self.position.turns().0) {
            if turn == Turn::Go {
                first.get_or_insert(at);
            }
        }
        let _ = writeln!(self.log, "{}", Entry { at, event });
        Ok(())
    }

    /// Logs an event, and the ending if it brings one. Rules that panic abort only this match.
    pub fn append(&mut self, now: u64, event: Event) -> Result<(), Refusal> {
        if self.ended {
            return Err(Code::IllegalMove.because(t::MATCH_OVER));
        }
        match catch_unwind(AssertUnwindSafe(|| self.record(now, event))) {
            Ok(applied) => applied?,
            Err(_) => return self.record(now, Event::End(Reason::Aborted, None)),
        }
        let standing = self.position.standing();
        if standing.over && !self.ended {
            self.record(now, Event::End(Reason::Played, standing.winner))?;
        }
        Ok(())
    }

    /// Whether an outcome counts for the leaderboards. An aided seat's loss does, so that a player
    /// cannot get out of one, but nothing that it gains.
    pub fn counts(&self, outcome: &Outcome) -> bool {
        let gained = |seat: Seat| outcome.winner != Some(seat.other());
        let spoiled = Seat::BOTH
            .into_iter()
            .any(|seat| self.aided[seat.index()] && gained(seat));
        !self.practice && !spoiled && outcome.reason != Reason::Aborted
    }

    /// Ends the match because one side gave up, left or ran out of time.
    pub fn forfeit(
        &mut self,
        now: u64,
        loser: Seat,
        reason: Reason,
        solo: bool,
    ) -> Result<(), Refusal> {
        let end = match solo {
            true => Event::End(reason, self.position.standing().winner),
            false if self.abortable && self.moves.contains(&0) => Event::End(Reason::Aborted, None),
            false => Event::End(reason, Some(loser.other())),
        };
        self.append(now, end)
    }

    /// Each seat's milliseconds left. A clock runs whenever its seat may move.
    pub fn clocks(&self, now: u64) -> Option<[u64; 2]> {
        self.clock?;
        let spent = |seat| {
            if self.position.turn(seat) == Turn::Go {
                now.saturating_sub(self.latest)
            } else {
                0
            }
        };
        Some(Seat::BOTH.map(|seat| self.left[seat.index()].saturating_sub(spent(seat))))
    }

    /// The next moment at which a rest ends or a flag falls, and for whom.
    pub fn next_due(&self) -> Option<(u64, Seat)> {
        let due = |seat: Seat| match self.position.turn(seat) {
            Turn::Go => self
                .clock
                .map(|_| (self.latest + self.left[seat.index()], seat)),
            Turn::Wait | Turn::Rest(_) => self.rest_ends[seat.index()].map(|end| (end, seat)),
        };
        Seat::BOTH
            .into_iter()
            .filter_map(due)
            .min_by_key(|(at, _)| *at)
    }

    /// Logs whatever fell due by `now`, at the moment when it did. Called before every move, so
    /// a move and a falling flag have one order however late a timer fires.
    pub fn catch_up(&mut self, now: u64) {
        while let Some((at, seat)) = self.next_due().filter(|(at, _)| *at <= now) {
            let logged = match self.position.turn(seat) {
                Turn::Go => self.forfeit(at, seat, Reason::Timeout, false),
                _ => self.append(at, Event::Rested(seat)),
            };
            if logged.is_err() {
                break;
            }
        }
    }
}
