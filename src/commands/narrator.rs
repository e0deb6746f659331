//! Tells a match as it goes: as sentences and a text board, or as JSON states.

use std::sync::Arc;

use serde_json::json;

use super::{Console, Result};
use crate::games::{Position, Sheet, Turn};
use crate::lobby::Role;
use crate::model::{Entry, Event, MatchId, Reason, Seat, Verdict, Word};
use crate::service::words;
use crate::store::MatchConfig;
use crate::text::{self, Msg, t};

pub struct Narrator {
    pub config: Arc<MatchConfig>,
    pub id: Option<MatchId>,
    pub names: Vec<String>,
    pub role: Role,
    pub position: Box<dyn Position>,
    pub clocks: Option<[u64; 2]>,
    /// A guest's secret code for getting back to this seat.
    pub guest_code: Option<String>,
    /// What the move that is told next threw away, in a replay.
    pub blunder: Option<Verdict>,
}

/// Whether `next` is the ending that the entry before it brought, and so the same change.
pub fn is_natural_end(next: &Entry) -> bool {
    matches!(next.event, Event::End(Reason::Played, _))
}

impl Narrator {
    pub fn seat(&self) -> Option<Seat> {
        self.role.seat(&*self.position)
    }

    pub fn turn(&self) -> Turn {
        self.seat()
            .map_or(Turn::Wait, |seat| self.position.turn(seat))
    }

    pub fn sheet(&self, console: &Console) -> Sheet {
        self.position
            .sheet(self.seat(), &words::names(&self.names, console.lang))
    }

    /// In plain lines, `remarks` follow the heading.
    pub async fn begin(&self, console: &Console<'_>, remarks: Vec<Msg>) -> Result {
        if console.json {
            return self.state(console, &[], false).await;
        }
        let (game, names) = (self.config.game, words::names(&self.names, console.lang));
        let heading = t::MATCH_HEADING
            .with("game", words::heading(&self.config))
            .with("players", names.join(" - "));
        console
            .say(heading.with("code", self.config.code.as_str()))
            .await?;
        console
            .print(remarks.into_iter().map(|remark| console.text(remark)))
            .await?;
        if self.seat().is_some() {
            console
                .say(Msg::spaced(game.notation, t::TYPE_HELP))
                .await?;
        }
        if let Some(guest_code) = &self.guest_code {
            console
                .say(t::GUEST_TICKET_LINE.with("code", guest_code))
                .await?;
        }
        self.board(console).await
    }

    /// Applies one change and tells it. `reply` marks the answer to this session's own line.
    pub async fn change(
        &mut self,
        console: &Console<'_>,
        entries: &[Entry],
        reply: bool,
    ) -> Result {
        let (names, before) = (words::names(&self.names, console.lang), self.turn());
        let mut told = Vec::new();
        for entry in entries {
            told.extend(self.position.apply(&entry.event)?);
        }
        if console.json {
            return self.state(console, entries, reply).await;
        }
        console
            .print(
                told.into_iter()
                    .map(|told| console.text(told.among(&names))),
            )
            .await?;
        console
            .print(
                self.blunder
                    .map(|blunder| console.text(words::blunder(blunder))),
            )
            .await?;
        // A board after each of a racing rival's moves would bury the player's own.
        let outcome = self.position.outcome();
        if reply
            || outcome.is_some()
            || self.seat().is_none()
            || (before == Turn::Wait && self.turn() == Turn::Go)
        {
            self.board(console).await?;
        }
        let own = self.seat().filter(|_| self.role != Role::Both);
        match outcome {
            Some(outcome) => {
                console
                    .say(words::outcome(self.config.game, &outcome, &names, own))
                    .await
            }
            None => Ok(()),
        }
    }

    pub async fn board(&self, console: &Console<'_>) -> Result {
        if console.json {
            return console
                .object(json!({"type": "board", "view": self.position.json(self.seat())}))
                .await;
        }
        let mut lines = self.sheet(console).lines(console.lang);
        let to_move = Seat::BOTH
            .into_iter()
            .find(|seat| self.position.turn(*seat) == Turn::Go);
        let prompt = match (
            self.role,
            self.turn(),
            to_move.and_then(|seat| self.names.get(seat.index())),
        ) {
            (Role::Seat(seat), Turn::Go, _) => Some(match self.clocks {
                Some(clocks) => {
                    t::YOUR_TURN_CLOCK.with("time", text::duration(clocks[seat.index()]))
                }
                None => t::YOUR_TURN.into(),
            }),
            (_, Turn::Rest(_), _) | (_, _, None) => None,
            (_, _, Some(name)) => Some(words::turn_of(name, console.lang)),
        };
        lines.extend(prompt.map(|prompt| console.text(prompt)));
        console.print(lines).await
    }

    async fn state(&self, console: &Console<'_>, entries: &[Entry], reply: bool) -> Result {
        let played = entries.iter().filter_map(|entry| match &entry.event {
            Event::Move(seat, notation) => Some(json!({"seat": seat, "move": notation})),
            _ => None,
        });
        let (seat, your_turn) = (self.seat(), self.turn() == Turn::Go);
        let legal = self
            .position
            .legal(seat.unwrap_or(Seat::First))
            .map(|legal| if your_turn { legal } else { Vec::new() });
        let mut state = json!({
            "type": "state",
            "table": self.config.code,
            "match": self.id,
            "game": self.config.game.id,
            "seat": seat,
            "players": self.names,
            "your_turn": your_turn,
            "played": played.collect::<Vec<_>>(),
            "legal": legal,
            "view": self.position.json(seat),
            "outcome": self.position.outcome(),
        });
        let extras = [
            ("reply", json!(reply.then_some(true))),
            ("clocks", json!(self.clocks)),
            ("guest_code", json!(self.guest_code)),
            ("threw_away", json!(self.blunder.map(Verdict::word))),
        ];
        for (key, value) in extras.into_iter().filter(|(_, value)| !value.is_null()) {
            state[key] = value;
        }
        console.object(state).await
    }
}
