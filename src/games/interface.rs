//! What a game fills in: its rules, its board, its bots and its words.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use ratatui::layout::{Rect, Size};
use serde::Serialize;

use super::{Chance, Level, Options, Players, Seed, Sheet, Spec};
use crate::model::{BySeat, Seat, Verdict};
use crate::term::{Canvas, Hue, Input, KeyHint};
use crate::text::{Msg, Phrase};

/// What one seat may do now. In a race both may be `Go`.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Turn {
    Go,
    Wait,
    /// The table times the rest and then calls [`Rules::rested`].
    Rest(Duration),
}

impl Turn {
    /// For games in which exactly one seat is to move.
    pub fn of(seat: Seat, to_move: Seat) -> Self {
        if seat == to_move {
            Self::Go
        } else {
            Self::Wait
        }
    }
}

/// How a match stands, at any time. A solo game can be won and not over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub over: bool,
    pub winner: Option<Seat>,
    pub scores: BySeat<i64>,
    /// Parts equal scores on a leaderboard: less is better.
    pub tiebreak: i64,
}

impl Standing {
    pub fn solo(over: bool, won: bool, score: i64) -> Self {
        let winner = won.then_some(Seat::First);
        Self {
            over,
            winner,
            scores: BySeat([score, 0]),
            tiebreak: 0,
        }
    }
}

/// All that a match begins from. It is stored with the match, so the same log gives the same
/// positions in every later release.
#[derive(Clone, Hash)]
pub struct Start {
    pub options: Options,
    pub seed: Seed,
    /// The [`Spec::version`] that the match began under. Rules that have changed since branch on it.
    pub version: u32,
}

impl Start {
    /// The start of a match under today's rules.
    pub fn new(game: &Spec, options: Options, seed: Seed) -> Self {
        Self {
            options,
            seed,
            version: game.version,
        }
    }

    pub fn chance(&self) -> Chance {
        Chance::new(self.seed)
    }

    /// The seat of a player who wants neither. It comes from the seed, so `--seed` repeats it.
    pub fn drawn_seat(&self) -> Seat {
        Seat::BOTH[self.chance().fork("seats").below(2)]
    }
}

/// A game's rules, as a plain value: no I/O, clock, terminal or translated text.
pub trait Rules: Clone + Send + Sync + 'static {
    /// Displays as its notation, which is what the log keeps.
    type Move: Display;
    /// What one viewer may know. Boards, bots and JSON clients get nothing else.
    type View: Serialize + Send + Sync;
    /// Something that every viewer saw happen.
    type Note;
    type Illegal;

    fn start(start: &Start) -> Result<Self, Self::Illegal>;

    /// Reads a move that is already in lower case, without accents or extra spaces.
    fn parse(line: &str) -> Result<Self::Move, Self::Illegal>;

    fn turn(&self, _seat: Seat) -> Turn {
        Turn::Go
    }

    /// `None` where there are too many moves to list.
    fn legal(&self, seat: Seat) -> Option<Vec<Self::Move>>;

    /// Called only on the seat's turn. An illegal move changes nothing, not even the chance.
    fn play(&mut self, seat: Seat, step: &Self::Move) -> Result<Vec<Self::Note>, Self::Illegal>;

    fn rested(&mut self, _seat: Seat) -> Vec<Self::Note> {
        Vec::new()
    }

    /// The match has ended, perhaps early, so secrets may be shown.
    fn reveal(&mut self) {}

    /// `viewer` is `None` for a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    fn standing(&self) -> Standing;
}

/// Rules, with everything that the arcade needs to offer them.
pub trait Game: Rules {
    const SPEC: Spec;
    type Board: Board<Self>;

    fn explain(illegal: Self::Illegal) -> Msg;

    fn tell(note: &Self::Note) -> Option<NoteText>;

    /// The view as plain text, for line play.
    fn describe(view: &Self::View, names: &[String]) -> Sheet;

    /// Labelled numbers to show beside the board.
    fn facts(_view: &Self::View) -> Vec<(Phrase, i64)> {
        Vec::new()
    }

    /// The same match with other secrets, if it has any hidden. No viewer may tell the two apart.
    #[cfg(test)]
    fn with_other_secrets(&self, _chance: &mut Chance) -> Option<Self> {
        None
    }

    /// A move to try at random, for a game that cannot list them.
    #[cfg(test)]
    fn any_move(&self, _chance: &mut Chance) -> Option<Self::Move> {
        None
    }

    /// A bot for one of the levels in the spec.
    fn bot(&self, _level: Level, _seat: Seat, _chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        None
    }

    /// Why a level cannot take a seat from this position on, if it cannot.
    fn bot_refuses(&self, _level: Level, _seat: Seat) -> Option<Msg> {
        None
    }

    /// How a match that goes on would end for a seat under perfect play, if a short search tells.
    fn prospect(&self, _seat: Seat, _stop: &AtomicBool) -> Option<Verdict> {
        None
    }
}

/// A note in words. The message may use `$name` for the seat's player and `$rival` for the other.
#[derive(Clone, Hash)]
pub struct NoteText(pub Seat, pub Msg);

impl NoteText {
    pub fn among(self, players: &Players) -> Msg {
        let name = |seat: Seat| players[seat].label();
        self.1
            .with("name", name(self.0))
            .with("rival", name(self.0.other()))
    }
}

/// What a board knows besides the view.
#[derive(Clone, Copy, Hash)]
pub struct Scene<'a> {
    pub viewer: Option<Seat>,
    pub turns: BySeat<Turn>,
    pub over: bool,
    pub players: &'a Players,
    /// The viewer's choices among the spec's `prefs`.
    pub prefs: &'a Options,
    /// The size at which the board was last drawn, if it has been.
    pub size: Option<Size>,
}

impl Scene<'_> {
    /// Whether the viewer has a seat in a match that goes on.
    pub fn playing(&self) -> bool {
        self.viewer.is_some() && !self.over
    }

    pub fn my_turn(&self) -> bool {
        self.viewer.is_some_and(|seat| self.turns[seat] == Turn::Go)
    }
}

/// A board's answer to a key or a click.
pub enum Reply<M> {
    /// Not the board's key, so the table may use it.
    Ignored,
    Handled,
    /// One click may make several moves.
    Play(Vec<M>),
    Refuse(Msg),
    Leave,
}

impl<M> Reply<M> {
    pub fn play(step: M) -> Self {
        Self::Play(vec![step])
    }
}

/// Draws a view and turns input into moves. The cursor and animations live here.
pub trait Board<R: Rules>: Default + Send + Sync + 'static {
    /// Called only for a player, while the match goes on.
    fn input(&mut self, view: &R::View, scene: &Scene, input: Input) -> Reply<R::Move>;

    fn note(&mut self, _note: &R::Note) {}

    /// Puts a seat's cursor on a suggested move.
    fn point_at(&mut self, _view: &R::View, _seat: Seat, _step: &R::Move) {}

    fn key_hints(&self, view: &R::View) -> Vec<KeyHint>;

    /// The size that the board would take in `room`; its smallest if none fits.
    fn fit(&self, view: &R::View, room: Size) -> Size;

    /// A side panel is shown only if the board keeps this many columns.
    fn wants_columns(&self, _view: &R::View) -> u16 {
        0
    }

    /// `area` has the size that [`Self::fit`] chose. It is called again only after a move or a key, or
    /// while a [`Timer`](crate::term::Timer) runs.
    fn draw(&self, view: &R::View, scene: &Scene, canvas: &mut Canvas, area: Rect);

    /// A picture of the game for the lobby, in 22 columns by 8 rows.
    fn poster(canvas: &mut Canvas, area: Rect);
}

/// A computer player. It has its own memory and chance, and never runs in a replay.
pub trait Bot<R: Rules>: Send + Sync {
    fn note(&mut self, _note: &R::Note) {}

    /// Once `stop` is set the answer is no longer wanted.
    fn choose(&mut self, view: &R::View, stop: &AtomicBool) -> Option<R::Move>;

    /// The least time that a move takes where a person is following.
    fn pace(&self) -> Duration {
        Duration::from_millis(600)
    }
}

/// Seats differ in colour and in shape, the same way in every game.
pub fn seat_hue(seat: Seat) -> Hue {
    [Hue::Red, Hue::Yellow][seat.index()]
}

pub fn seat_mark(seat: Seat) -> char {
    ['●', '■'][seat.index()]
}
