//! A live table on the full screen: following its log, and saying how things stand.

mod keys;
mod page;

use std::collections::VecDeque;
use std::sync::Arc;

use super::form::Field;
use super::stage::{Ending, Remark, Stage};
use super::{Flow, Page, Route, Ui, waiting};
use crate::games::Turn;
use crate::lobby::{Role, Status, TableHandle, TournamentView};
use crate::model::Outcome;
use crate::service::{Visitor, words};
use crate::text::{Msg, t};

pub struct Table {
    handle: TableHandle,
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
    guest_code: Option<String>,
    /// Whether the rival has moved since the player was last rung for.
    turn_came: bool,
    /// The tournament that this match is part of, for its clock.
    pub tournament: Option<Arc<TournamentView>>,
}

impl Table {
    pub fn new(mut handle: TableHandle, visitor: &Visitor) -> Self {
        let config = handle.config().clone();
        let stage = Stage::new(
            config.clone(),
            handle.position().with_board(),
            visitor.game_prefs(config.game),
        );
        let (status, account) = (handle.status(), &visitor.account);
        let (quiet, guest_code) = (account.prefs.no_talk, account.guest_code.clone());
        let mut table = Self {
            handle,
            status,
            stage,
            queued: VecDeque::new(),
            typed: None,
            heard: Vec::new(),
            quiet,
            guest_code,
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
        self.guest_code
            .as_ref()
            .filter(|_| !self.watching())
            .map(|guest_code| t::GUEST_TICKET.with("code", guest_code))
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
            self.handle.move_on()?;
            let (config, shown) = (
                self.handle.config().clone(),
                self.handle.position().with_board(),
            );
            self.stage = Stage::new(config, shown, self.stage.prefs.clone());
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
            if self.stage.config.kind.is_remote() {
                ui.ring();
            }
        }
        if let Some(outcome) = self
            .stage
            .shown
            .outcome()
            .filter(|_| self.stage.ending.is_none() && self.status.saved.is_some())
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
        } else if ui.attempt(self.handle.play(notation)).is_none() {
            self.queued.clear();
        }
        self.refresh();
    }

    async fn ending(&self, ui: &Ui<'_>, outcome: &Outcome) -> Ending {
        let (config, saved) = (
            &self.stage.config,
            self.status.saved.clone().unwrap_or_default(),
        );
        let own = if let Role::Seat(seat) = self.status.role {
            Some(seat)
        } else {
            None
        };
        let result = words::outcome(
            config.game,
            outcome,
            &words::names(&self.status.names, ui.look().lang),
            own,
        );
        let won = outcome
            .winner
            .is_some_and(|winner| self.status.role.holds(winner));
        let mut ending = Ending {
            cheer: (won && !config.game.endless).then_some(t::CHEER_WIN),
            result,
            details: Vec::new(),
        };
        let Some(seat) = own else { return ending };
        ending.details.extend(
            saved
                .ratings
                .map(|ratings| words::rating_change(ratings[seat.index()])),
        );
        if (saved.ranked || config.game.is_solo())
            && let Some(best) = ui.visitor.own_line(config).await
        {
            ending.details.push(words::own_best(config.game, &best));
            if config.game.is_solo() && Some(best.earned_in) == self.status.id {
                ending.cheer = Some(t::CHEER_RECORD);
                ending
                    .details
                    .extend(self.guest_code.as_ref().map(|_| t::KEEP_THIS_RECORD.into()));
            }
        }
        if let Some(why) = saved.over_daily_limit {
            ending.details.push(why.into());
        }
        ending
    }
}

/// Plays or watches at a table until the player leaves.
pub async fn sit(ui: &mut Ui<'_>, mut handle: TableHandle) -> Flow {
    ui.look_away();
    if handle.status().id.is_none() {
        handle = match Box::pin(waiting::show(ui, handle)).await? {
            Ok(handle) => handle,
            Err(place) => return Ok(place),
        };
    }
    let mut table = Table::new(handle, ui.visitor);
    let config = table.stage.config.clone();
    ui.waiting
        .take_if(|_| config.kind.is_remote() && !table.watching());
    if config.game.is_solo()
        && !table.watching()
        && let Some(best) = ui.visitor.own_line(&config).await
    {
        table.stage.aside = Some(words::own_best(config.game, &best));
    }
    loop {
        table.settle(ui).await?;
        if !table.watching() {
            ui.visitor.may_go_on(&config)?;
        }
        if let Some(input) = ui.next(&mut table).await?
            && table.input(ui, input).await?
        {
            return Ok(Route::Back);
        }
    }
}
