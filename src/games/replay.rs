//! A finished match that can be opened at any step, and matches played by bots alone.

use std::fmt::Write;
use std::sync::atomic::AtomicBool;

use super::{Level, Listing, NoteText, Position, Start, Turn, WithBoard};
use crate::model::{Entry, Event, Reason, Seat};

/// A position is kept this often, so a step costs the same anywhere in a long match.
const BOOKMARK_EVERY: usize = 128;

pub struct Replay {
    log: String,
    /// Where in the log each stretch of steps starts, and the position before it.
    bookmarks: Vec<(usize, Box<dyn Position>)>,
    pub steps: usize,
}

impl Replay {
    /// `None` if the log does not follow from `position`.
    pub fn new(mut position: Box<dyn Position>, log: String) -> Option<Self> {
        let mut bookmarks = vec![(0, position.copy())];
        let (mut offset, mut steps) = (0, 0);
        for line in log.split_inclusive('\n') {
            let entry = Entry::parse(line.trim_end())?;
            position.apply(&entry.event).ok()?;
            offset += line.len();
            let counts = entry.is_step() && !matches!(entry.event, Event::End(..));
            steps += usize::from(counts);
            if counts && steps % BOOKMARK_EVERY == 0 {
                bookmarks.push((offset, position.copy()));
            }
        }
        Some(Self {
            log,
            bookmarks,
            steps,
        })
    }

    pub fn start(&self) -> Box<dyn Position> {
        self.bookmarks[0].1.copy()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> + Send + use<'_> {
        self.log
            .lines()
            .filter_map(Entry::parse)
            .filter(Entry::is_step)
    }

    /// The match after `step` steps, with the last entry and what the last step told.
    pub fn at(&self, step: usize) -> (Box<dyn WithBoard>, Option<Entry>, Vec<NoteText>) {
        let step = step.min(self.steps);
        let stretch = step.saturating_sub(1) / BOOKMARK_EVERY;
        let (offset, position) = &self.bookmarks[stretch];
        let (mut shown, mut last, mut told) = (position.with_board(), None, Vec::new());
        let entries = self.log[*offset..]
            .lines()
            .filter_map(Entry::parse)
            .filter(Entry::is_step);
        // The ending comes with the last step.
        for entry in entries.take(step - stretch * BOOKMARK_EVERY + usize::from(step == self.steps))
        {
            let news = shown.apply(&entry.event).unwrap_or_default();
            told = if matches!(entry.event, Event::End(..)) {
                told
            } else {
                news
            };
            last = Some(entry);
        }
        (shown, last, told)
    }
}

/// The log of a match between two bots, in simulated time at their own pace.
pub fn exhibition(game: &Listing, start: &Start, levels: [Level; 2]) -> Option<String> {
    let mut position = game.start(start).ok()?;
    let bot = |seat: Seat| {
        position.with_bot(
            levels[seat.index()],
            seat,
            start.chance().fork(&format!("{seat:?}")),
        )
    };
    let mut bots = [bot(Seat::First)?, bot(Seat::Second)?];
    let (mut log, mut now, mut due) = (String::new(), 0, [None; 2]);
    while !position.standing().over {
        for seat in Seat::BOTH {
            let delay = match position.turn(seat) {
                Turn::Go => Some(bots[seat.index()].pace()),
                Turn::Rest(length) => Some(length),
                Turn::Wait => None,
            };
            due[seat.index()] =
                delay.map(|delay| due[seat.index()].unwrap_or(now + delay.as_millis() as u64));
        }
        let seat = Seat::BOTH
            .into_iter()
            .min_by_key(|seat| due[seat.index()].unwrap_or(u64::MAX))?;
        now = due[seat.index()].take()?;
        let event = match position.turn(seat) {
            Turn::Go => Event::Move(seat, bots[seat.index()].choose(&AtomicBool::new(false))?),
            _ => Event::Rested(seat),
        };
        position.apply(&event).ok()?;
        bots.iter_mut()
            .try_for_each(|bot| bot.apply(&event).map(drop))
            .ok()?;
        writeln!(log, "{}", Entry { at: now, event }).ok()?;
    }
    let event = Event::End(Reason::Played, position.standing().winner);
    writeln!(log, "{}", Entry { at: now, event }).ok()?;
    Some(log)
}
