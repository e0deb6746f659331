//! Line play: a session at a table, as a player or a spectator.

mod events;
mod order;
pub mod race;

pub use order::Order;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::console::Typed;
use super::narrator::Narrator;
use super::{Console, Result, coach};
use crate::games::{MatchKind, Turn};
use crate::lobby::{RaceHandle, Setup};
use crate::model::{PlayedFor, WebPath};
use crate::service::{Acted, Visitor};
use crate::table::{Action, MatchView, PHRASES, TableEvent, TableHandle};
use crate::term::Stop;
use crate::text::{Code, Msg, t};

pub struct LinePlay {
    pub handle: TableHandle,
    /// A line that waits for the player's turn.
    held: Option<String>,
    /// The last that was said is that the table is paused.
    told_of_pause: bool,
    /// The race that the match is part of, for its racer.
    race: Option<Arc<RaceHandle>>,
}

/// What the session should do next.
pub enum Next {
    /// Look again at once.
    Look,
    Sleep,
    Leave(Left),
}

pub enum Left {
    /// The result has been told, and this session has no more to do here.
    Finished,
    Quit,
}

/// Starts a match, and tells a person of the unfinished ones that it ends.
pub async fn start(console: &Console<'_>, visitor: &Visitor, setup: &Setup) -> Result<TableHandle> {
    let matches = &visitor.arcade.matches;
    let me = visitor.member()?;
    let mut ended = Vec::new();
    if !console.json {
        ended = matches.in_the_way(me, setup).await?;
    }
    let handle = matches.play(me, setup, console.input_mode()).await?;
    for old in ended.iter().filter(|old| old.has_moves) {
        let words = t::ENDED_UNFINISHED.with("game", old.words());
        console.aside(words).await?;
    }
    Ok(handle)
}

/// Plays until the player quits or, in JSON or a tournament, until the match ends.
pub async fn run(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    handle: TableHandle,
) -> Result<Left> {
    let mut play = LinePlay::new(handle);
    let mut told = None;
    loop {
        let MatchView { config, status, .. } = &play.handle.view;
        // A tournament and a spectator's target have addresses of their own.
        if told.as_ref() != Some(&config.code) && !config.is_dealt() && !status.is_spectator() {
            told = Some(config.code.clone());
            console
                .link
                .tell_path(WebPath::Join(config.code.clone()))
                .await?;
        }
        match play.step(console, visitor).await? {
            Next::Look => {}
            Next::Leave(left) => return Ok(left),
            Next::Sleep => {
                let view = &play.handle.view;
                let grace = view
                    .status
                    .rivals_grace()
                    .filter(|left| !left.is_zero() && !view.status.paused);
                let until = grace.map(|left| Instant::now() + left);
                console.wait(visitor, until, view.is_patient()).await?;
            }
        }
    }
}

fn narrator<'a>(console: &'a Console, visitor: &'a Visitor, view: &'a MatchView) -> Narrator<'a> {
    let mut narrator = Narrator::for_spectator(console, view);
    if !view.status.is_spectator() {
        narrator.guest_code = visitor.account.guest_code.as_deref();
    }
    narrator
}

impl LinePlay {
    pub fn new(handle: TableHandle) -> Self {
        Self {
            handle,
            held: None,
            told_of_pause: false,
            race: None,
        }
    }

    pub fn in_race(handle: TableHandle, race: &Arc<RaceHandle>) -> Self {
        Self {
            race: Some(race.clone()),
            ..Self::new(handle)
        }
    }

    /// Tells what is new, then takes one line if it is time for one.
    pub async fn step(&mut self, console: &mut Console<'_>, visitor: &Visitor) -> Result<Next> {
        self.handle.fetch();
        let watching = self.handle.view.status.is_spectator();
        let one_match = console.json || watching || self.handle.view.config.is_dealt();
        while let Some(event) = self.handle.next_event()? {
            let finished = matches!(event, TableEvent::Finished);
            events::tell(console, visitor, &self.handle.view, event).await?;
            if finished && one_match {
                self.refuse_late_moves(console).await?;
                return Ok(Next::Leave(Left::Finished));
            }
        }
        if self.handle.has_more_coming() || console.is_paused(visitor) {
            return Ok(Next::Sleep);
        }
        self.tell_of_rivals_pause(console).await?;
        if !watching {
            let classes = &visitor.arcade.classes;
            classes.may_go_on(&visitor.account, &self.handle.view.config)?;
        }
        let was_held = self.held.is_some();
        let line = match self.held.take() {
            Some(line) => Typed::Line(line),
            None => console.line().await?,
        };
        let next = match line {
            Typed::Line(line) => self.obey(console, visitor, line).await,
            Typed::End if !watching && !self.rival_is_to_move() => {
                self.quit(console, visitor).await
            }
            Typed::End | Typed::Nothing => Ok(Next::Sleep),
        };
        let view = &self.handle.view;
        let for_rival = view.status.id.is_none() || view.turn() == Turn::Wait;
        if self.held.is_some() && !was_held && for_rival && console.is_interactive() {
            console.say(t::MOVE_WAITS).await?;
        }
        if let Err(Stop::Refused(refusal)) = next {
            console.refuse(refusal).await?;
            return Ok(Next::Look);
        }
        next
    }

    /// A pause of the player's own class is over by the time that this runs.
    async fn tell_of_rivals_pause(&mut self, console: &Console<'_>) -> Result {
        let status = &self.handle.view.status;
        if mem::replace(&mut self.told_of_pause, status.paused) == status.paused || status.ended {
            return Ok(());
        }
        console
            .tell_of_pause(
                status.paused,
                if status.paused {
                    t::TABLE_IS_PAUSED
                } else {
                    t::TABLE_GOES_ON
                },
            )
            .await
    }

    async fn obey(
        &mut self,
        console: &Console<'_>,
        visitor: &Visitor,
        line: String,
    ) -> Result<Next> {
        if let Some(race) = &self.race
            && race::obey(console, visitor, race, &line).await?
        {
            return Ok(Next::Look);
        }
        let matches = &visitor.arcade.matches;
        let me = visitor.member()?;
        let view = &self.handle.view;
        let game = view.config.game;
        let narrator = narrator(console, visitor, view);
        let waiting = view.status.id.is_none();
        let watching = view.status.is_spectator();
        let not_begun = Err(Code::Refused.because(t::NOT_BEGUN).into());
        let piped_ahead = waiting && !watching && !console.is_interactive();
        match Order::read(game, &line) {
            Order::Nothing => {}
            Order::Quit => return self.quit(console, visitor).await,
            Order::Help => self.help(console).await?,
            Order::Phrases => {
                for (number, phrase) in (1_u32..).zip(PHRASES) {
                    let words = Msg::labelled(Msg::verbatim(number), phrase);
                    console.sentence("help", words).await?;
                }
            }
            Order::Review | Order::Retry(..) | Order::NextRival
                if !view.is_over() || view.config.is_dealt() =>
            {
                return Err(Code::Refused.because(t::NOT_OVER).into());
            }
            Order::Review => {
                if let Some(id) = view.status.id {
                    coach::review(console, &visitor.arcade, me, id).await?;
                }
            }
            Order::Retry(id, step) => {
                self.handle = start(
                    console,
                    visitor,
                    &coach::retry(&visitor.arcade, me, id, step).await?,
                )
                .await?
            }
            Order::NextRival => {
                let winnings = visitor.arcade.collections.winnings(me, view).await;
                let level = winnings
                    .next_rival
                    .ok_or(Code::Refused.because(t::NO_NEXT_RIVAL))?;
                self.handle = start(
                    console,
                    visitor,
                    &Setup::against(game, level, game.renew(&view.config.start.options)?),
                )
                .await?;
            }
            Order::Join(_) if self.race.is_some() => {
                return Err(Code::Refused.because(t::RACE_NOT_OVER).into());
            }
            Order::Join(code) => {
                self.handle = matches.join(me, &code, console.input_mode()).await?
            }
            Order::Decline(code) => {
                matches.decline(me, &code)?;
                console.done().await?;
            }
            // From a pipe these are meant for the match, which has yet to begin.
            Order::Board | Order::Act(Action::Resign, _) if piped_ahead => return self.hold(line),
            Order::Act(Action::Hint, _) if self.handle.is_early() => return self.hold(line),
            Order::Act(Action::Undo, _)
                if view.config.kind == MatchKind::Computer && self.handle.is_early() =>
            {
                return self.hold(line);
            }
            Order::Act(action, text) => {
                match matches.act(me, &mut self.handle, action, text).await? {
                    Acted::Nothing => {}
                    Acted::Done => console.done().await?,
                    Acted::TryAgain(id) => {
                        self.handle = visitor
                            .arcade
                            .homework
                            .play(me, id, console.input_mode())
                            .await?
                    }
                    Acted::Start(setup) => self.handle = start(console, visitor, &setup).await?,
                }
            }
            Order::Board | Order::Row(_) | Order::Column(_) if waiting => return not_begun,
            Order::Move if waiting && watching => return not_begun,
            Order::Board => narrator.board().await?,
            Order::Row(label) => {
                part(console, &label, narrator.sheet().row(&label, console.lang)).await?
            }
            Order::Column(label) => {
                part(
                    console,
                    &label,
                    narrator.sheet().column(&label, console.lang),
                )
                .await?
            }
            Order::Move => {
                let notation = game.read(&line)?;
                if self.handle.is_early() {
                    return self.hold(line);
                }
                let played = match &self.race {
                    Some(race) => race.play(&mut self.handle, notation),
                    None => self.handle.play(notation).map(|()| None),
                };
                // A pause may have begun as the line came.
                if played.is_err() && self.handle.current_status().paused {
                    return self.hold(line);
                }
                if let Some(name) = played?
                    && !console.json
                {
                    console.say(t::YOU_HIT.with("name", name)).await?;
                }
            }
        }
        Ok(Next::Look)
    }

    fn hold(&mut self, line: String) -> Result<Next> {
        self.held = Some(line);
        Ok(Next::Sleep)
    }

    async fn help(&self, console: &Console<'_>) -> Result {
        let game = self.handle.view.config.game;
        let usage = |action: Action| console.text(action.info(game).usage) + ", ";
        let actions: String = self.handle.actions().map(usage).collect();
        console.sentence("help", game.rules).await?;
        console.sentence("help", game.notation).await?;
        if let Some(race) = &self.race {
            console.sentence("help", race::usage(console, race)).await?;
        }
        let words = t::TABLE_WORDS.with("actions", actions);
        console.sentence("help", words).await
    }

    async fn quit(&self, console: &Console<'_>, visitor: &Visitor) -> Result<Next> {
        let view = &self.handle.view;
        if !console.json && view.is_playing() {
            // A guest's next connection is another guest, until it gives this one's secret.
            let secret = visitor.account.guest_code.as_deref();
            let code = secret.unwrap_or(view.config.code.as_str());
            console.say(t::GAME_KEPT.with("code", code)).await?;
        }
        Ok(Next::Leave(Left::Quit))
    }

    /// A program's move that crossed the end of one arena match is not the first of its next.
    async fn refuse_late_moves(&mut self, console: &mut Console<'_>) -> Result {
        let view = &self.handle.view;
        if self.race.is_some() && self.held.take().is_some() {
            console
                .refuse(Code::IllegalMove.because(t::MATCH_OVER))
                .await?;
        }
        let in_arena = matches!(view.config.played_for, Some(PlayedFor::Arena(_)));
        if console.json && in_arena && !view.status.is_spectator() {
            while self.held.take().is_some() || matches!(console.line().await?, Typed::Line(_)) {
                let late = Code::IllegalMove.because(t::MATCH_OVER);
                console.refuse(late).await?;
            }
        }
        Ok(())
    }

    fn rival_is_to_move(&self) -> bool {
        let view = &self.handle.view;
        let gone = view.status.rivals_grace() == Some(Duration::ZERO);
        view.is_playing() && view.turn() != Turn::Go && !gone
    }
}

/// Prints the row or the column that `label` names.
async fn part(console: &Console<'_>, label: &str, lines: Vec<String>) -> Result {
    if lines.is_empty() || label.is_empty() {
        return Err(Code::Usage.because(t::NO_SUCH_LINE).into());
    }
    for line in lines {
        console.sentence("board", Msg::verbatim(line)).await?;
    }
    Ok(())
}
