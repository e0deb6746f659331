//! A finished match that can be opened at any step, and matches played by bots alone.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use super::{Level, Listing, NoteText, Position, Start, Turn, WithBoard};
use crate::model::{BySeat, Entry, Event, MatchTime, Reason, Seat};

/// A position is kept this often, so a step costs the same anywhere in a long match.
const BOOKMARK_EVERY: usize = 128;

pub struct Replay {
    log: String,
    /// Where in the log each stretch of steps starts, and the position before it.
    bookmarks: Vec<(usize, Box<dyn Position>)>,
    /// For each move, how many steps come before it.
    moves: Vec<u32>,
    pub steps: usize,
}

/// A match after one of its steps.
pub struct Step {
    pub board: Box<dyn WithBoard>,
    pub time: MatchTime,
    pub notes: Vec<NoteText>,
}

impl Replay {
    /// `None` if the log does not follow from `position`.
    pub fn new(mut position: Box<dyn Position>, log: String) -> Option<Self> {
        let log = Entry::without_undone(log);
        let mut bookmarks = vec![(0, position.copy())];
        let mut offset = 0;
        let mut steps = 0;
        let mut moves = Vec::new();
        for line in log.split_inclusive('\n') {
            let entry = Entry::parse(line.trim_end())?;
            position.advance(&entry.event).ok()?;
            offset += line.len();
            if entry.is_move() {
                moves.push(steps as u32);
            }
            if entry.is_step() && !matches!(entry.event, Event::End(..)) {
                steps += 1;
                if steps % BOOKMARK_EVERY == 0 {
                    bookmarks.push((offset, position.copy()));
                }
            }
        }
        Some(Self {
            log,
            bookmarks,
            moves,
            steps,
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> + Send + use<'_> {
        Entry::parse_all(&self.log).filter(Entry::is_step)
    }

    /// It has only the moves that stood.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// How many steps come before a move, which counts from 1. `None` if there is no such move.
    pub fn before_move(&self, number: usize) -> Option<usize> {
        Some(*self.moves.get(number.checked_sub(1)?)? as usize)
    }

    /// The board just after the move with this number, had it been `event`.
    pub fn instead(&self, number: usize, event: &Event) -> Box<dyn WithBoard> {
        let steps = self.before_move(number).unwrap_or(0);
        let mut board = self.at(steps).board.with_board();
        let _ = board.advance(event);
        board
    }

    pub fn at(&self, step: usize) -> Step {
        let step = step.min(self.steps);
        let stretch = step.saturating_sub(1) / BOOKMARK_EVERY;
        let (offset, position) = &self.bookmarks[stretch];
        let mut entries = Entry::parse_all(&self.log[*offset..]).filter(Entry::is_step);
        // The board sees only the last step happen, so that only that one is in motion.
        let mut before = position.copy();
        for entry in entries
            .by_ref()
            .take(step.saturating_sub(1) % BOOKMARK_EVERY)
        {
            let _ = before.advance(&entry.event);
        }
        let mut after = Step {
            board: before.with_board(),
            time: MatchTime(0),
            notes: Vec::new(),
        };
        // The ending comes with the last step.
        for entry in entries.take(usize::from(step > 0) + usize::from(step == self.steps)) {
            after
                .notes
                .extend(after.board.apply(&entry.event).unwrap_or_default());
            after.time = entry.at;
        }
        after
    }
}

/// The log of a match between two bots, in simulated time at their own pace.
pub fn exhibition(game: &Listing, start: &Start, levels: [Level; 2]) -> Option<String> {
    let mut position = game.start(start).ok()?;
    let bot = |seat: Seat| {
        let chance = start.chance().fork(&format!("{seat:?}"));
        position.with_bot(BySeat(levels)[seat], seat, chance)
    };
    let mut bots = BySeat([bot(Seat::First)?, bot(Seat::Second)?]);
    let mut log = String::new();
    let mut now = MatchTime(0);
    let mut due = BySeat([None; 2]);
    while !position.standing().over {
        for seat in Seat::BOTH {
            due[seat] = match position.turn(seat) {
                Turn::Go => due[seat].or(Some(now + bots[seat].pace())),
                Turn::Rest(length) => due[seat].or(Some(now + length)),
                Turn::Wait => None,
            };
        }
        let (seat, at) = due.earliest()?;
        due[seat] = None;
        now = at;
        let event = match position.turn(seat) {
            Turn::Go => Event::Move(seat, bots[seat].choose(&AtomicBool::new(false))?),
            _ => Event::Rested(seat),
        };
        position.apply(&event).ok()?;
        for bot in &mut bots.0 {
            bot.apply(&event).ok()?;
        }
        writeln!(log, "{}", Entry { at, event }).ok()?;
    }
    let event = Event::End(Reason::Played, position.standing().winner);
    writeln!(log, "{}", Entry { at: now, event }).ok()?;
    Some(log)
}
