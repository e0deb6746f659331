//! The entries of a match's log, and the text in which they are kept.
//!
//! An entry is one line: the match's milliseconds, then what happened.
//!
//! ```text
//! 1520 1 4            seat 1 played the move `4`
//! 2520 rested 1       seat 1's rest ended
//! 2550 hit toti       another racer's move `toti` landed on this board
//! 2600 practice       from here on the match counts for no leaderboard
//! 2700 aided 2        from here on it counts only if seat 2 loses
//! 2800 helped         a hint was asked for, or the coach set the board up
//! 2900 undone 2       the last two moves were taken back
//! 9000 end resigned 2 the match ended, and seat 2 won
//! ```

use std::fmt;

use serde::Serialize;

use super::{MatchTime, Seat, Word};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub at: MatchTime,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Move(Seat, String),
    Rested(Seat),
    /// A move that another racer aimed here. A log names nobody, since accounts can be deleted.
    Hit(String),
    Practice,
    /// A seat came back to a ranked match in a way that could help it, such as through a program.
    Aided(Seat),
    /// Moves were typed, so the match counts in no ranking by time.
    Untimed,
    /// A hint was asked for, or the match goes on from a moment of an earlier one.
    Helped,
    /// So many of the latest moves were taken back.
    Undone(usize),
    /// The board of a game against the clock was uncovered, and its time started.
    Shown,
    End(Reason, Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Played,
    Resigned,
    Timeout,
    Abandoned,
    Aborted,
}

impl Word for Reason {
    const WORDS: &[(Self, &str)] = &[
        (Self::Played, "played"),
        (Self::Resigned, "resigned"),
        (Self::Timeout, "timeout"),
        (Self::Abandoned, "abandoned"),
        (Self::Aborted, "aborted"),
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    /// `None` for a draw or a lost solo game.
    pub winner: Option<Seat>,
    pub reason: Reason,
    pub scores: Vec<i64>,
}

/// How a match went for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Loss,
    Draw,
    /// Aborted, or struck out by the host.
    Void,
}

impl Word for Verdict {
    const WORDS: &[(Self, &str)] = &[
        (Self::Win, "win"),
        (Self::Loss, "loss"),
        (Self::Draw, "draw"),
        (Self::Void, "void"),
    ];
}

impl Verdict {
    /// The same result, seen from the other seat.
    pub fn opposite(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }
}

impl Outcome {
    pub fn verdict(&self, seat: Seat) -> Verdict {
        match self.winner {
            _ if self.reason == Reason::Aborted => Verdict::Void,
            Some(winner) if winner == seat => Verdict::Win,
            None if self.scores.len() > 1 => Verdict::Draw,
            _ => Verdict::Loss,
        }
    }
}

impl Event {
    /// Whether it only says how the match is played.
    pub fn is_mark(&self) -> bool {
        matches!(
            self,
            Self::Practice | Self::Aided(_) | Self::Untimed | Self::Helped
        )
    }
}

impl Entry {
    /// Whether it changes what anyone sees on the board.
    pub fn is_step(&self) -> bool {
        !self.event.is_mark() && self.event != Event::Shown
    }

    /// A log without the moves that were taken back.
    pub fn without_undone(log: String) -> String {
        if !log.contains(" undone ") {
            return log;
        }
        let mut kept: Vec<Self> = Vec::new();
        for entry in Self::parse_all(&log) {
            let Event::Undone(moves) = entry.event else {
                kept.push(entry);
                continue;
            };
            for _ in 0..moves {
                if let Some(last) = kept.iter().rposition(Self::is_move) {
                    kept.remove(last);
                }
            }
        }
        kept.iter().map(|entry| format!("{entry}\n")).collect()
    }

    pub fn is_move(&self) -> bool {
        matches!(self.event, Event::Move(..))
    }

    pub fn parse_all(log: &str) -> impl Iterator<Item = Self> {
        log.lines().filter_map(Self::parse)
    }

    pub fn parse(line: &str) -> Option<Self> {
        let seat = |text: &str| Seat::from_number(text.parse().ok()?);
        let (at, line) = line.split_once(' ')?;
        let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
        let event = match kind {
            "rested" => Event::Rested(seat(rest)?),
            "hit" => Event::Hit(rest.to_owned()),
            "practice" => Event::Practice,
            "aided" => Event::Aided(seat(rest)?),
            "untimed" => Event::Untimed,
            "shown" => Event::Shown,
            "helped" => Event::Helped,
            "undone" => Event::Undone(rest.parse().ok()?),
            "end" => {
                let (reason, winner) = rest.split_once(' ')?;
                Event::End(Reason::from_word(reason)?, seat(winner))
            }
            _ => Event::Move(seat(kind)?, rest.to_owned()),
        };
        let at = MatchTime(at.parse().ok()?);
        Some(Self { at, event })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.at.0)?;
        match &self.event {
            Event::Move(seat, notation) => write!(f, "{} {notation}", seat.number()),
            Event::Rested(seat) => write!(f, "rested {}", seat.number()),
            Event::Hit(notation) => write!(f, "hit {notation}"),
            Event::Practice => f.write_str("practice"),
            Event::Aided(seat) => write!(f, "aided {}", seat.number()),
            Event::Untimed => f.write_str("untimed"),
            Event::Shown => f.write_str("shown"),
            Event::Helped => f.write_str("helped"),
            Event::Undone(moves) => write!(f, "undone {moves}"),
            Event::End(reason, winner) => {
                let winner = winner.map_or(0, Seat::number);
                write!(f, "end {} {winner}", reason.word())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_of_every_entry_is_fixed() {
        let cases = [
            (
                "7 2 1,1 | 3,2",
                Event::Move(Seat::Second, "1,1 | 3,2".into()),
            ),
            ("7 rested 1", Event::Rested(Seat::First)),
            ("7 practice", Event::Practice),
            ("7 aided 2", Event::Aided(Seat::Second)),
            ("7 untimed", Event::Untimed),
            ("7 helped", Event::Helped),
            ("7 undone 2", Event::Undone(2)),
            ("7 shown", Event::Shown),
            ("7 end played 0", Event::End(Reason::Played, None)),
            (
                "7 end resigned 2",
                Event::End(Reason::Resigned, Some(Seat::Second)),
            ),
        ];
        for (line, event) in cases {
            let entry = Entry {
                at: MatchTime(7),
                event,
            };
            assert_eq!(entry.to_string(), line);
            assert_eq!(Entry::parse(line), Some(entry));
        }
        assert_eq!(Entry::parse("7 3 up"), None);
    }
}
