//! A match in progress: its position and log, and the rests and clocks that follow from them.

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use crate::games::{Clock, LogMarks, MatchConfig, Position, RaceProgress, Turn};
use crate::model::{BySeat, Entry, Event, MatchTime, Reason, Seat};
use crate::text::{Code, Refusal, t};

/// How far a racer has come, and what it took to get there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Run {
    pub progress: RaceProgress,
    pub score: i64,
    pub moves: u32,
    pub time: MatchTime,
}

pub struct Play {
    position: Box<dyn Position>,
    log: String,
    marks: LogMarks,
    moves: BySeat<u32>,
    /// Who made each move that stands, in a game in which moves can be taken back.
    movers: Option<Vec<Seat>>,
    /// Kept, so that listing a table never calls rules that may have panicked.
    scores: BySeat<i64>,
    run: Run,
    ended: bool,
    /// The board of a game against the clock is hidden until its time starts.
    covered: bool,
    /// The time of the latest entry.
    latest: MatchTime,
    solo: bool,
    /// Between people, a match in which a side never moved is aborted. Not in an arena, where
    /// that would dodge a strong rival.
    abortable: bool,
    /// When each seat was first free to move.
    first_turns: BySeat<Option<MatchTime>>,
    rest_ends: BySeat<Option<MatchTime>>,
    clock: Option<Clock>,
    /// Each clock at the time of the latest entry.
    left: BySeat<Duration>,
}

impl Play {
    /// The match after the entries of `log`.
    pub fn new(config: &MatchConfig, log: &str) -> Result<Self, Refusal> {
        let mut play = Self {
            position: config.first_position()?,
            log: String::new(),
            marks: LogMarks::default(),
            moves: BySeat::default(),
            movers: config.game.has_undo.then(Vec::new),
            scores: BySeat::default(),
            run: Run::default(),
            ended: false,
            covered: config.game.is_timed() && config.race().is_none(),
            latest: MatchTime(0),
            solo: config.game.is_solo(),
            abortable: config.kind.is_remote() && config.tournament().is_none(),
            first_turns: BySeat::default(),
            rest_ends: BySeat::default(),
            clock: config.clock,
            left: BySeat([config.clock.map_or(Duration::ZERO, |clock| clock.start); 2]),
        };
        play.time_turns();
        for line in log.lines() {
            let applied = Entry::parse(line).map(|entry| play.record(entry.at, entry.event));
            if !matches!(applied, Some(Ok(()))) {
                return Err(Code::Unavailable.because(t::MATCH_UNREADABLE));
            }
        }
        play.scores = play.position.standing().scores;
        Ok(play)
    }

    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    pub fn log(&self) -> &str {
        &self.log
    }

    pub fn marks(&self) -> LogMarks {
        self.marks
    }

    pub fn moves(&self) -> BySeat<u32> {
        self.moves
    }

    pub fn scores(&self) -> BySeat<i64> {
        self.scores
    }

    pub fn run(&self) -> Run {
        self.run
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn is_covered(&self) -> bool {
        self.covered
    }

    pub fn latest(&self) -> MatchTime {
        self.latest
    }

    /// How many moves an undo takes back: up to the last of `seat`'s, or without a seat just one.
    pub fn moves_to_undo(&self, seat: Option<Seat>) -> Option<usize> {
        let mut latest_first = self.movers.as_ref()?.iter().rev();
        Some(1 + latest_first.position(|mover| seat.is_none_or(|seat| seat == *mover))?)
    }

    /// Since when a seat has been free to make its first move, if it still is.
    pub fn silent_since(&self, seat: Seat) -> Option<MatchTime> {
        if self.moves[seat] > 0 || self.position.turn(seat) != Turn::Go {
            return None;
        }
        self.first_turns[seat]
    }

    fn record(&mut self, at: MatchTime, event: Event) -> Result<(), Refusal> {
        let left = self.clocks(at).unwrap_or_default();
        self.position.advance(&event)?;
        self.left = left;
        self.latest = at;
        self.covered &= event.is_mark();
        self.marks.note(&event);
        match event {
            Event::Move(seat, _) => {
                self.moves[seat] += 1;
                if let Some(movers) = &mut self.movers {
                    movers.push(seat);
                }
                self.left[seat] += self.clock.map_or(Duration::ZERO, |clock| clock.increment);
            }
            Event::Rested(seat) => self.rest_ends[seat] = None,
            Event::Undone(moves) if let Some(movers) = &mut self.movers => {
                for seat in movers.drain(movers.len().saturating_sub(moves)..) {
                    self.moves[seat] -= 1;
                }
            }
            Event::End(..) => self.ended = true,
            _ => {}
        }
        if let Some(progress) = self.position.progress()
            && progress != self.run.progress
        {
            self.run = Run {
                progress,
                score: self.position.standing().scores[Seat::First],
                moves: self.moves[Seat::First],
                time: at,
            };
        }
        self.time_turns();
        let _ = writeln!(self.log, "{}", Entry { at, event });
        Ok(())
    }

    fn time_turns(&mut self) {
        for seat in Seat::BOTH {
            let turn = self.position.turn(seat);
            self.rest_ends[seat] = match turn {
                Turn::Rest(length) => self.rest_ends[seat].or(Some(self.latest + length)),
                Turn::Go | Turn::Wait => None,
            };
            if turn == Turn::Go {
                self.first_turns[seat].get_or_insert(self.latest);
            }
        }
    }

    /// Logs an event, and the ending if it brings one. Rules that panic abort only this match.
    pub fn append(&mut self, now: MatchTime, event: Event) -> Result<(), Refusal> {
        if self.ended {
            return Err(Code::IllegalMove.because(t::MATCH_OVER));
        }
        match catch_unwind(AssertUnwindSafe(|| self.record(now, event))) {
            Ok(applied) => applied?,
            Err(_) => return self.record(now, Event::End(Reason::Aborted, None)),
        }
        let standing = self.position.standing();
        self.scores = standing.scores;
        if standing.over && !self.ended {
            self.record(now, Event::End(Reason::Played, standing.winner))?;
        }
        Ok(())
    }

    /// Ends the match because one side gave up, left or ran out of time. A solo game keeps its score.
    pub fn forfeit(&mut self, now: MatchTime, loser: Seat, reason: Reason) -> Result<(), Refusal> {
        let end = if self.solo {
            Event::End(reason, self.position.standing().winner)
        } else if self.abortable && self.moves.contains(&0) {
            Event::End(Reason::Aborted, None)
        } else {
            Event::End(reason, Some(loser.other()))
        };
        self.append(now, end)
    }

    /// Each seat's time left. A clock runs whenever its seat may move.
    pub fn clocks(&self, now: MatchTime) -> Option<BySeat<Duration>> {
        self.clock?;
        Some(BySeat::from_fn(|seat| match self.position.turn(seat) {
            Turn::Go => self.left[seat].saturating_sub(now.since(self.latest)),
            Turn::Wait | Turn::Rest(_) => self.left[seat],
        }))
    }

    /// Whose rest ends or clock runs out next, and when.
    pub fn next_due(&self) -> Option<(Seat, MatchTime)> {
        let due = BySeat::from_fn(|seat| match self.position.turn(seat) {
            Turn::Go => self.clock.map(|_| self.latest + self.left[seat]),
            Turn::Wait | Turn::Rest(_) => self.rest_ends[seat],
        });
        due.earliest()
    }

    /// Logs whatever fell due by `now`, at the moment when it did. Called before every move, so
    /// a move and a clock that runs out have one order however late a timer fires.
    pub fn catch_up(&mut self, now: MatchTime) {
        while let Some((seat, at)) = self.next_due().filter(|(_, at)| *at <= now) {
            let logged = match self.position.turn(seat) {
                Turn::Go => self.forfeit(at, seat, Reason::Timeout),
                _ => self.append(at, Event::Rested(seat)),
            };
            if logged.is_err() {
                break;
            }
        }
    }
}
