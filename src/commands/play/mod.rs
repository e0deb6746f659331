//! Line play: a session at a table, as a player or a spectator.

mod orders;
mod telling;

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

use super::console::Typed;
use super::narrator::Narrator;
use super::{Console, Result};
use crate::games::Turn;
use crate::lobby::{Role, Status, TableHandle};
use crate::model::{Entry, PlayedFor};
use crate::service::Visitor;
use crate::text::{Code, t};
use orders::Next;
use telling::Told;

pub struct Sitting {
    handle: TableHandle,
    narrator: Narrator,
    status: Status,
    /// Entries not yet told, each with whether it answers this session's line.
    untold: VecDeque<(Entry, bool)>,
    /// Which entry of the next news will be that answer.
    reply_at: Option<usize>,
    /// A move that waits for the player's turn.
    held: Option<String>,
    /// A hint was asked for, and later lines wait for it.
    wants_hint: bool,
    told: Told,
}

pub enum Step {
    /// Look again at once.
    Again,
    Sleep,
    /// The result has been told, and this session has no more to do here.
    Over,
    Quit,
}

pub enum Left {
    Finished,
    Quit,
}

/// Plays until the player quits or, in JSON or a tournament, until the match ends.
pub async fn sit(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    handle: TableHandle,
) -> Result<Left> {
    let mut sitting = Sitting::new(handle);
    loop {
        match sitting.step(console, visitor).await? {
            Step::Again => {}
            Step::Over => {
                sitting.refuse_late_moves(console).await?;
                return Ok(Left::Finished);
            }
            Step::Quit => return Ok(Left::Quit),
            Step::Sleep => {
                let grace = sitting.status.rivals_grace();
                let until = grace
                    .filter(|left| !left.is_zero())
                    .map(|left| Instant::now() + left);
                let for_rival = sitting.narrator.turn() == Turn::Wait
                    && grace.is_none()
                    && !sitting.told.result;
                console
                    .wait(visitor, until, sitting.status.id.is_none() || for_rival)
                    .await?;
            }
        }
    }
}

impl Sitting {
    pub fn new(mut handle: TableHandle) -> Self {
        let status = handle.status();
        let narrator = Narrator {
            config: handle.config().clone(),
            id: None,
            names: Vec::new(),
            role: status.role,
            position: handle.position(),
            clocks: None,
            guest_code: None,
            blunder: None,
        };
        Self {
            handle,
            narrator,
            status,
            untold: VecDeque::new(),
            reply_at: None,
            held: None,
            wants_hint: false,
            told: Told::default(),
        }
    }

    pub fn is_deserted(&self) -> bool {
        self.status.deserted && self.untold.is_empty()
    }

    /// Tells what is new, then takes one line if it is time for one.
    pub async fn step(&mut self, console: &mut Console<'_>, visitor: &mut Visitor) -> Result<Step> {
        self.catch_up(console, visitor).await?;
        let watching = self.status.role == Role::Spectator;
        if !self.untold.is_empty() || self.tell_hint(console).await? {
            return Ok(Step::Sleep);
        }
        if !watching {
            visitor.may_go_on(&self.narrator.config)?;
        }
        let in_tournament = self.narrator.config.tournament().is_some();
        if self.told.result && (console.json || watching || in_tournament) {
            return Ok(Step::Over);
        }
        if self.status.moved {
            self.handle.move_on()?;
            self.narrator.config = self.handle.config().clone();
            self.narrator.position = self.handle.position();
            self.told = Told::default();
            return Ok(Step::Again);
        }

        let was_holding = self.held.is_some();
        let line = match self.held.take() {
            Some(line) => Typed::Line(line),
            None => console.line().await?,
        };
        let next = match line {
            Typed::Line(line) => self.obey(console, visitor, line).await?,
            Typed::End if !watching && !self.rival_is_to_move() => Next::Quit,
            Typed::End | Typed::Nothing => Next::Wait,
        };
        if self.held.is_some()
            && !was_holding
            && console.is_interactive()
            && (self.status.id.is_none() || self.narrator.turn() == Turn::Wait)
        {
            console.say(t::MOVE_WAITS).await?;
        }
        Ok(match next {
            Next::Go => Step::Again,
            Next::Wait => Step::Sleep,
            Next::Quit => {
                if !console.json && !watching && self.status.id.is_some() && !self.told.result {
                    // A guest's next connection is another guest, until it gives this one's secret.
                    let code = visitor
                        .account
                        .guest_code
                        .as_deref()
                        .unwrap_or(self.narrator.config.code.as_str());
                    console.say(t::GAME_KEPT.with("code", code)).await?;
                }
                Step::Quit
            }
        })
    }

    /// A program's move that crossed the end of one arena match is not the first of its next.
    async fn refuse_late_moves(&mut self, console: &mut Console<'_>) -> Result {
        if console.json && matches!(self.narrator.config.played_for, Some(PlayedFor::Arena(_))) {
            while self.held.take().is_some() || matches!(console.line().await?, Typed::Line(_)) {
                console
                    .refuse(&Code::IllegalMove.because(t::MATCH_OVER))
                    .await?;
            }
        }
        Ok(())
    }

    fn rival_is_to_move(&self) -> bool {
        self.status.id.is_some()
            && !self.told.result
            && self.narrator.turn() != Turn::Go
            && self.status.rivals_grace() != Some(Duration::ZERO)
    }
}
