//! Whether a match counts for the leaderboards, and if not, why.

use super::{MatchConfig, MatchKind, Occupant, Players};
use crate::model::{BySeat, Entry, Event, Outcome, PlayedFor, Reason, Seat};
use crate::text::Phrase;

/// What a log says about how its match was played.
#[derive(Clone, Copy, Default)]
pub struct LogMarks {
    pub practice: bool,
    pub aided: BySeat<bool>,
    pub untimed: bool,
    /// It has had a hint or an undo, or goes on from a moment of an earlier match.
    pub helped: bool,
}

impl LogMarks {
    pub fn of(log: &str) -> Self {
        let mut marks = Self::default();
        for entry in Entry::parse_all(log) {
            marks.note(&entry.event);
        }
        marks
    }

    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Practice => self.practice = true,
            Event::Aided(seat) => self.aided[seat] = true,
            Event::Untimed => self.untimed = true,
            Event::Helped | Event::Undone(_) => self.helped = true,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unranked {
    /// It is part of a contest, a race or homework.
    OwnStandings,
    ChosenSeed,
    Options,
    /// It is against the computer, at one keyboard, or against oneself.
    NoRival,
    /// It was practice when it began, whatever has changed since.
    Practice,
    /// Of two players, one is a guest.
    Guest,
    Aborted,
    Aided,
    AccountDeleted,
    /// These two have played enough for one day, as the phrase says.
    DailyLimit(Phrase),
}

/// What decides it, as far as that is known yet.
pub struct MatchFacts<'a> {
    pub config: &'a MatchConfig,
    pub players: &'a Players,
    pub marks: LogMarks,
    pub outcome: Option<&'a Outcome>,
    pub daily_limit: Option<Phrase>,
}

impl<'a> MatchFacts<'a> {
    /// Of a match that has not ended.
    pub fn new(config: &'a MatchConfig, players: &'a Players, marks: LogMarks) -> Self {
        Self {
            config,
            players,
            marks,
            outcome: None,
            daily_limit: None,
        }
    }

    /// `None` if the match counts.
    pub fn why_unranked(&self) -> Option<Unranked> {
        let Self {
            config,
            players,
            outcome,
            ..
        } = *self;
        let game = config.game;
        let [first, second] = players.0.each_ref().map(Occupant::account);
        let alone = matches!(config.kind, MatchKind::Computer | MatchKind::Local);
        let is_guest = |seat: &Occupant| matches!(seat, Occupant::Person(player) if player.guest);
        // An aided seat's loss to a rival counts, so that a player cannot get out of one.
        let gains_by_aid = |seat: Seat| {
            let gained = outcome.is_some_and(|outcome| outcome.winner != Some(seat.other()));
            self.marks.aided[seat] && (gained || game.is_solo())
        };
        Some(
            if matches!(
                config.played_for,
                Some(PlayedFor::Contest(..) | PlayedFor::Race(_) | PlayedFor::Homework(_))
            ) {
                Unranked::OwnStandings
            } else if config.seed_number.is_some() {
                Unranked::ChosenSeed
            } else if !game.ranks(&config.start.options) {
                Unranked::Options
            } else if alone || (first.is_some() && first == second) {
                Unranked::NoRival
            } else if self.marks.practice || self.marks.helped {
                Unranked::Practice
            } else if !game.is_solo() && players.find(is_guest).is_some() {
                Unranked::Guest
            } else if outcome.is_some_and(|outcome| outcome.reason == Reason::Aborted) {
                Unranked::Aborted
            } else if Seat::BOTH.into_iter().any(gains_by_aid) {
                Unranked::Aided
            } else if outcome.is_some() && players.contains(&Occupant::Deleted) {
                Unranked::AccountDeleted
            } else {
                Unranked::DailyLimit(self.daily_limit?)
            },
        )
    }
}
