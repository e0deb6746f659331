//! What a game fills in besides its rules and its board: its bots, its words, its badges and its coach.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::badges::{Badge, Earns};
use super::board::Board;
use super::characters::Highlight;
use super::race::RaceProgress;
use super::story::Story;
use super::{Chance, Element, Level, Players, Review, Rules, Sheet, Spec, Try};
use crate::model::Seat;
use crate::text::{Msg, Phrase, t};

/// Rules, with everything that the arcade needs to offer them.
pub trait Game: Rules {
    const SPEC: Spec;

    /// What a game for two is when it is played alone. Its first option has one value, which chooses it.
    const ALONE: Option<Spec> = None;
    /// A game for one that fills this in can be raced.
    const PROGRESS: Option<fn(&Self) -> RaceProgress> = None;

    /// Takes back the last move, in a game that has nothing hidden and leaves nothing to chance.
    const UNDO: Option<fn(&mut Self)> = None;
    /// Its badges, each with what earns it.
    const BADGES: &'static [(Badge, Earns<Self>)] = &[];

    type Board: Board<Self>;

    fn explain(illegal: Self::Illegal) -> Msg;

    fn tell(note: &Self::Note) -> Option<NoteText>;

    /// What the computer may remark on.
    fn highlight(_note: &Self::Note) -> Option<Highlight> {
        None
    }

    /// The view as plain text, for line play.
    fn describe(view: &Self::View, names: &[String]) -> Sheet;

    /// Labelled numbers to show beside the board.
    fn facts(_view: &Self::View) -> Vec<(Phrase, i64)> {
        Vec::new()
    }

    /// How far a seat has come, for a bar beside the board.
    fn goal(_view: &Self::View, _seat: Seat) -> Option<Goal> {
        None
    }

    /// Something to take away from a finished match.
    fn afterword(_view: &Self::View) -> Option<Msg> {
        None
    }

    /// What was asked of the deck, and how each was answered the first time.
    fn first_tries(&self) -> Vec<Try> {
        Vec::new()
    }

    /// What a finished match leaves to practise, as [`Options::practised`](super::Options::practised) will give it back.
    fn to_practise(&self) -> Option<String> {
        None
    }

    /// Why a legal move is surely a slip. A screen says so, and plays it only when asked again.
    fn caution(_view: &Self::View, _step: &Self::Move) -> Option<Msg> {
        None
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

    /// The elements that a seat has won for its album.
    fn elements(_story: &Story<Self>, _seat: Seat) -> Vec<Element> {
        Vec::new()
    }

    /// What the coach says of a finished match. A search is bounded, and may give up once `stop` is set.
    fn review(_story: &Story<Self>, _stop: &AtomicBool) -> Review {
        Review::new(Vec::new(), t::COACH_HAS_NOTHING)
    }
}

/// Progress towards the end of a game or a level.
#[derive(Clone, Copy, Hash)]
pub struct Goal {
    pub title: Phrase,
    /// It may use `$done`, `$of` and `$left`.
    pub words: Phrase,
    pub done: usize,
    pub of: usize,
}

impl Goal {
    pub fn counted(title: Phrase, done: usize, of: usize) -> Self {
        Self {
            title,
            words: t::GOAL_COUNT,
            done,
            of,
        }
    }

    pub fn words(self) -> Msg {
        self.words
            .with("done", self.done)
            .with("of", self.of)
            .with("left", self.of - self.done)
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
