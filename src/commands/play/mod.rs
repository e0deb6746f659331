//! Line play: a session at a table, as a player or a spectator.

mod orders;

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use serde_json::json;
use tokio::time::Instant;

use super::console::Typed;
use super::narrator::{Narrator, is_natural_end};
use super::{Console, Result};
use crate::games::Turn;
use crate::lobby::{Attendance, Role, Status, Suggestion};
use crate::model::{Entry, Event, Occasion, Seat};
use crate::service::{Visitor, words};
use crate::text::{Code, t};
use orders::Next;

pub struct Sitting {
    attendance: Attendance,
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

/// What has been said once and is not to be repeated.
#[derive(Default)]
struct Told {
    waiting: bool,
    begun: bool,
    result: bool,
    delay: bool,
    rematch: bool,
    /// Whether the rival is away, and then whether their grace is over.
    absence: Option<bool>,
    watchers: usize,
    talk: HashSet<u32>,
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
    attendance: Attendance,
) -> Result<Left> {
    let mut sitting = Sitting::new(attendance);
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
    pub fn new(mut attendance: Attendance) -> Self {
        let status = attendance.status();
        let narrator = Narrator {
            header: attendance.header().clone(),
            id: None,
            names: Vec::new(),
            role: status.role,
            position: attendance.position(),
            clocks: None,
            ticket: None,
            blunder: None,
        };
        Self {
            attendance,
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
            visitor.may_go_on(&self.narrator.header)?;
        }
        let in_tournament = self.narrator.header.tournament().is_some();
        if self.told.result && (console.json || watching || in_tournament) {
            return Ok(Step::Over);
        }
        if self.status.moved {
            self.attendance.move_on()?;
            self.narrator.header = self.attendance.header().clone();
            self.narrator.position = self.attendance.position();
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
            && self.narrator.turn() == Turn::Wait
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
                        .ticket
                        .as_deref()
                        .unwrap_or(self.narrator.header.code.as_str());
                    console.say(t::GAME_KEPT.with("code", code)).await?;
                }
                Step::Quit
            }
        })
    }

    /// A program's move that crossed the end of one arena match is not the first of its next.
    async fn refuse_late_moves(&mut self, console: &mut Console<'_>) -> Result {
        if console.json && matches!(self.narrator.header.occasion, Some(Occasion::Arena(_))) {
            while self.held.take().is_some() || matches!(console.line().await?, Typed::Line(_)) {
                console
                    .refuse(&Code::IllegalMove.because(t::MATCH_OVER))
                    .await?;
            }
        }
        Ok(())
    }

    /// Tells the hint that was asked for. Returns whether it is still to come.
    async fn tell_hint(&mut self, console: &Console<'_>) -> Result<bool> {
        let suggestion = self.status.suggestion.as_ref().filter(|_| self.wants_hint);
        self.wants_hint = suggestion == Some(&Suggestion::Thinking);
        if let Some(found @ Suggestion::Move(notation)) = suggestion {
            let words = words::suggestion(found);
            match console.json {
                true => {
                    console
                        .object(json!({"type": "hint", "move": notation}))
                        .await?
                }
                false => console.say(words).await?,
            }
        }
        Ok(self.wants_hint)
    }

    fn rival_is_to_move(&self) -> bool {
        self.status.id.is_some()
            && !self.told.result
            && self.narrator.turn() != Turn::Go
            && self.status.rivals_grace() != Some(Duration::ZERO)
    }

    async fn catch_up(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        let (entries, status) = self.attendance.news();
        let reply_at = self.reply_at.take();
        let changes = entries
            .into_iter()
            .enumerate()
            .filter(|(_, entry)| entry.is_step());
        self.untold
            .extend(changes.map(|(index, entry)| (entry, Some(index) == reply_at)));
        let Narrator {
            id,
            names,
            role,
            clocks,
            ..
        } = &mut self.narrator;
        (*id, *role, *clocks) = (status.id, status.role, status.clocks);
        names.clone_from(&status.names);
        self.status = status;

        if let Some(why) = &self.status.closed {
            return Err(why.clone().into());
        }
        if self.status.id.is_none() {
            return self.tell_waiting(console, visitor).await;
        }
        if first_time(&mut self.told.begun) {
            let seated =
                self.status.role != Role::Spectator && self.narrator.header.company.is_remote();
            self.narrator.ticket = visitor.account.ticket.clone().filter(|_| seated);
            let practice = self.status.practice.then(|| t::THIS_IS_PRACTICE.into());
            let series = words::series(
                self.status.series,
                self.narrator.seat().unwrap_or(Seat::First),
            );
            self.narrator
                .begin(console, practice.into_iter().chain(series).collect())
                .await?;
        }
        while let Some((first, reply)) = self.untold.front().cloned() {
            let ending = self
                .untold
                .get(1)
                .map(|(entry, _)| entry.clone())
                .filter(is_natural_end);
            let ends = ending.is_some() || matches!(first.event, Event::End(..));
            // A result is shown only once it is on the disk.
            if ends && self.status.receipt.is_none() {
                break;
            }
            let entries: Vec<_> = [first].into_iter().chain(ending).collect();
            self.untold.drain(..entries.len());
            self.narrator.change(console, &entries, reply).await?;
        }
        self.tell_remarks(console, visitor).await
    }

    async fn tell_waiting(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        if self.status.moved || !first_time(&mut self.told.waiting) {
            return Ok(());
        }
        let header = &self.narrator.header;
        if console.json {
            return console
                .object(json!({"type": "waiting", "table": header.code}))
                .await;
        }
        if header.tournament().is_some() {
            return console.say(t::LOOKING_FOR_RIVAL).await;
        }
        console
            .say(match &self.status.invited {
                Some(name) => t::WAITING_FOR.with("name", name),
                None => t::WAITING_AT
                    .with("code", header.code.as_str())
                    .with("line", visitor.arcade.address.invitation(&header.code)),
            })
            .await?;
        if self.status.role != Role::Spectator && !header.game.levels.is_empty() {
            console.say(t::TYPE_COMPUTER).await?;
        }
        Ok(())
    }

    async fn tell_remarks(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        let (status, told, over) = (
            &self.status,
            &mut self.told,
            self.narrator.position.outcome().is_some(),
        );
        for said in status
            .talk
            .iter()
            .filter(|said| !told.talk.contains(&said.serial) && !visitor.account.prefs.no_talk)
        {
            console.sentence("talk", said.words()).await?;
        }
        told.talk = status.talk.iter().map(|said| said.serial).collect();
        if !std::mem::replace(&mut told.delay, status.saving_delayed) && status.saving_delayed {
            console.say(t::SAVING_DELAYED).await?;
        }
        let Role::Seat(seat) = status.role else {
            let away = status
                .names
                .iter()
                .zip(status.grace)
                .find_map(|(name, grace)| grace.map(|_| name));
            if let Some(name) = away.filter(|_| told.absence.is_none() && !over && !console.json) {
                console.say(t::PLAYER_AWAY.with("name", name)).await?;
            }
            told.absence = away.map(|_| false);
            return self.tell_result(console, visitor, over).await;
        };

        if !console.json
            && !over
            && std::mem::replace(&mut told.watchers, status.watchers) < status.watchers
        {
            console.say(t::WATCHING.with("n", status.watchers)).await?;
        }
        let rival = status
            .names
            .get(seat.other().index())
            .cloned()
            .unwrap_or_default();
        let grace = status.rivals_grace().filter(|_| !status.moved);
        let absence = grace.map(|left| left.is_zero() || over);
        if std::mem::replace(&mut told.absence, absence) != absence
            && self.untold.is_empty()
            && !(over && console.json)
        {
            let remark = match grace {
                None => t::RIVAL_BACK.into(),
                Some(_) if over => t::RIVAL_HAS_LEFT.into(),
                Some(Duration::ZERO) => t::TYPE_CLAIM.into(),
                Some(left) => t::RIVAL_AWAY.with("n", left.as_secs_f32().ceil() as i64),
            };
            console
                .sentence("rival", remark.with("name", &rival))
                .await?;
        }
        if status.again[seat.other().index()] && !status.moved && first_time(&mut told.rematch) {
            console.say(t::WANTS_REMATCH.with("name", rival)).await?;
        }
        self.tell_result(console, visitor, over).await
    }

    /// What the result means for the player.
    async fn tell_result(
        &mut self,
        console: &Console<'_>,
        visitor: &Visitor,
        over: bool,
    ) -> Result {
        if !over
            || !first_time(&mut self.told.result)
            || console.json
            || self.status.role == Role::Spectator
        {
            return Ok(());
        }
        let (header, receipt) = (
            &self.narrator.header,
            self.status.receipt.clone().unwrap_or_default(),
        );
        if let (Some(ratings), Some(seat)) = (receipt.ratings, self.narrator.seat()) {
            console
                .say(words::rating_change(ratings[seat.index()]))
                .await?;
        }
        if let Some(own) = visitor.own_line(header).await {
            console.say(words::own_best(header.game, &own)).await?;
        }
        if receipt.met_too_often {
            console.say(t::MET_TOO_OFTEN).await?;
        }
        if header.tournament().is_none() {
            console.say(t::TYPE_AGAIN).await?;
        }
        Ok(())
    }
}

fn first_time(done: &mut bool) -> bool {
    !std::mem::replace(done, true)
}
