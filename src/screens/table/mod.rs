//! A live table on the full screen: following its log, and saying how things stand.

mod keys;
mod page;

use std::collections::VecDeque;
use std::sync::Arc;

use super::form::Field;
use super::stage::{Ending, Remark, Stage};
use super::{Flow, Page, Place, Ui, waiting};
use crate::games::Turn;
use crate::lobby::{Attendance, Bulletin, Role, Status};
use crate::model::Outcome;
use crate::service::{Visitor, words};
use crate::text::{Msg, t};

pub struct Table {
    attendance: Attendance,
    pub status: Status,
    pub stage: Stage,
    /// Moves made during a rest, which wait for its end.
    queued: VecDeque<String>,
    /// The move being typed after `:`.
    typed: Option<Field>,
    /// The phrases already shown.
    heard: Vec<u32>,
    quiet: bool,
    /// A guest's secret code for getting back in.
    ticket: Option<String>,
    /// Whether the rival has moved since the player was last rung for.
    turn_came: bool,
    /// The tournament that this match is part of, for its clock.
    pub tournament: Option<Arc<Bulletin>>,
}

impl Table {
    pub fn new(mut attendance: Attendance, visitor: &Visitor) -> Self {
        let header = attendance.header().clone();
        let stage = Stage::new(
            header.clone(),
            attendance.position().with_board(),
            visitor.game_prefs(header.game),
        );
        let (status, account) = (attendance.status(), &visitor.account);
        let (quiet, ticket) = (account.prefs.no_talk, account.ticket.clone());
        let mut table = Self {
            attendance,
            status,
            stage,
            queued: VecDeque::new(),
            typed: None,
            heard: Vec::new(),
            quiet,
            ticket,
            turn_came: false,
            tournament: None,
        };
        if let Some(words) = table.way_back() {
            table.stage.remark(Remark::Said(words));
        }
        table.refresh();
        table
    }

    fn way_back(&self) -> Option<Msg> {
        self.ticket
            .as_ref()
            .filter(|_| !self.watching())
            .map(|ticket| t::GUEST_TICKET.with("code", ticket))
    }

    fn watching(&self) -> bool {
        self.status.role == Role::Spectator
    }

    fn over(&self) -> bool {
        self.stage.shown.outcome().is_some()
    }

    fn turn(&self) -> Turn {
        self.stage
            .viewer
            .map_or(Turn::Wait, |seat| self.stage.shown.turn(seat))
    }

    /// Catches up with the table, and does what follows from that.
    pub async fn settle(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        self.refresh();
        if self.status.moved {
            self.attendance.move_on()?;
            let (header, shown) = (
                self.attendance.header().clone(),
                self.attendance.position().with_board(),
            );
            self.stage = Stage::new(header, shown, self.stage.prefs.clone());
            self.heard.clear();
            self.queued.clear();
            self.refresh();
        }
        while self.turn() == Turn::Go
            && let Some(notation) = self.queued.pop_front()
        {
            self.play(ui, notation);
        }
        if std::mem::take(&mut self.turn_came) {
            ui.drop_complaint();
            if self.stage.header.company.is_remote() {
                ui.ring();
            }
        }
        if let Some(outcome) = self
            .stage
            .shown
            .outcome()
            .filter(|_| self.stage.ending.is_none() && self.status.receipt.is_some())
        {
            let ending = Box::pin(self.ending(ui, &outcome)).await;
            self.stage.end(ending);
            ui.drop_complaint();
        }
        Ok(())
    }

    fn play(&mut self, ui: &mut Ui, notation: String) {
        if matches!(self.turn(), Turn::Rest(_)) {
            self.queued
                .extend((self.queued.len() < 4).then_some(notation));
        } else if ui.attempt(self.attendance.play(notation)).is_none() {
            self.queued.clear();
        }
        self.refresh();
    }

    async fn ending(&self, ui: &Ui<'_>, outcome: &Outcome) -> Ending {
        let (header, receipt) = (
            &self.stage.header,
            self.status.receipt.clone().unwrap_or_default(),
        );
        let own = if let Role::Seat(seat) = self.status.role {
            Some(seat)
        } else {
            None
        };
        let result = words::outcome(
            header.game,
            outcome,
            &words::names(&self.status.names, ui.look().lang),
            own,
        );
        let won = outcome
            .winner
            .is_some_and(|winner| self.status.role.holds(winner));
        let mut ending = Ending {
            cheer: (won && !header.game.endless).then_some(t::CHEER_WIN),
            result,
            details: Vec::new(),
        };
        let Some(seat) = own else { return ending };
        ending.details.extend(
            receipt
                .ratings
                .map(|ratings| words::rating_change(ratings[seat.index()])),
        );
        if (receipt.ranked || header.game.is_solo())
            && let Some(best) = ui.visitor.own_line(header).await
        {
            ending.details.push(words::own_best(header.game, &best));
            if header.game.is_solo() && Some(best.earned_in) == self.status.id {
                ending.cheer = Some(t::CHEER_RECORD);
                ending
                    .details
                    .extend(self.ticket.as_ref().map(|_| t::KEEP_THIS_RECORD.into()));
            }
        }
        if let Some(why) = receipt.over_daily_limit {
            ending.details.push(why.into());
        }
        ending
    }
}

/// Plays or watches at a table until the player leaves.
pub async fn sit(ui: &mut Ui<'_>, mut attendance: Attendance) -> Flow {
    ui.look_away();
    if attendance.status().id.is_none() {
        attendance = match Box::pin(waiting::show(ui, attendance)).await? {
            Ok(attendance) => attendance,
            Err(place) => return Ok(place),
        };
    }
    let mut table = Table::new(attendance, ui.visitor);
    let header = table.stage.header.clone();
    ui.waiting
        .take_if(|_| header.company.is_remote() && !table.watching());
    if header.game.is_solo()
        && !table.watching()
        && let Some(best) = ui.visitor.own_line(&header).await
    {
        table.stage.aside = Some(words::own_best(header.game, &best));
    }
    loop {
        table.settle(ui).await?;
        if !table.watching() {
            ui.visitor.may_go_on(&header)?;
        }
        if let Some(input) = ui.next(&mut table).await?
            && table.input(ui, input).await?
        {
            return Ok(Place::Back);
        }
    }
}
