//! A live table on the full screen: it takes in the table's events, and sends moves and actions.

mod keys;
mod page;
pub mod waiting;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::display::{Ending, MatchDisplay, Remark};
use super::form::Field;
use super::{Flow, Route, Ui, next_input};
use crate::games::Turn;
use crate::lobby::TournamentView;
use crate::model::MatchId;
use crate::service::{Visitor, words};
use crate::table::{Action, MatchView, TableEvent, TableHandle};
use crate::term::{Input, KeyHint};
use crate::text::{Msg, t};

/// How many moves made during a rest wait for its end.
const MOST_QUEUED: usize = 4;

pub struct TablePage {
    pub handle: Box<TableHandle>,
    pub display: MatchDisplay,
    /// The tournament that this match is part of, for its clock.
    pub tournament: Option<Arc<TournamentView>>,
    /// The match that the display is of.
    id: Option<MatchId>,
    queued: VecDeque<String>,
    /// The move being typed after `:`.
    typed: Option<Field>,
    quiet: bool,
    /// A guest's secret code for getting back in.
    guest_code: Option<String>,
    /// These wait for [`Self::catch_up`], since a dialog may be open when they happen.
    turn_came: bool,
    finished: bool,
    done_since: Option<Instant>,
}

/// The action whose key this is.
fn action_for(handle: &TableHandle, input: Input) -> Option<Action> {
    let has_key =
        |action: &Action| input.letter() == Some(action.info(handle.view.config.game).key);
    Action::ALL.iter().copied().find(has_key)
}

/// The hints for the actions that are available, either the urgent ones or the others.
fn action_hints(handle: &TableHandle, urgent: bool) -> impl Iterator<Item = KeyHint> {
    let actions = handle
        .actions()
        .filter(move |action| action.is_urgent() == urgent);
    let infos = actions.map(|action| action.info(handle.view.config.game));
    infos.map(|info| KeyHint::letter(info.key, info.label))
}

impl TablePage {
    pub fn new(handle: Box<TableHandle>, visitor: &Visitor) -> Self {
        let account = &visitor.account;
        let mut page = Self {
            display: MatchDisplay::new(handle.view.config.game.chosen_prefs(&account.prefs)),
            id: handle.view.status.id,
            handle,
            tournament: None,
            queued: VecDeque::new(),
            typed: None,
            quiet: account.prefs.no_talk,
            guest_code: account.guest_code.clone(),
            turn_came: false,
            finished: false,
            done_since: None,
        };
        if let Some(words) = page.way_back() {
            page.display.remark(Remark::Said(words));
        }
        page.take_events();
        page
    }

    fn way_back(&self) -> Option<Msg> {
        if self.handle.view.status.is_spectator() {
            return None;
        }
        Some(t::GUEST_TICKET.with("code", self.guest_code.as_ref()?))
    }

    /// Whether the result, or an empty table, has been up for this long. If not, it asks to be
    /// woken then.
    pub fn has_lingered(&mut self, ui: &mut Ui, time: Duration) -> bool {
        let done = self.display.ending.is_some() || self.handle.view.status.deserted;
        self.done_since = done.then(|| self.done_since.unwrap_or_else(Instant::now));
        ui.wake_at = self.done_since.map(|since| since + time);
        ui.wake_at.take_if(|at| *at <= Instant::now()).is_some()
    }

    /// The events that are passed over are those that the page draws from the status.
    fn take_events(&mut self) {
        self.handle.fetch();
        while let Ok(Some(event)) = self.handle.next_event() {
            let view = &mut self.handle.view;
            match event {
                TableEvent::Began if self.id != view.status.id => {
                    self.id = view.status.id;
                    self.display = MatchDisplay::new(self.display.prefs.clone());
                    self.queued.clear();
                    self.finished = false;
                }
                TableEvent::Moved(change) => {
                    self.display.add_notes(view, change.notes);
                    self.turn_came |= change.turn_came;
                }
                TableEvent::Said(words) if !self.quiet => self.display.remark(Remark::Said(words)),
                TableEvent::Hinted(notation) if let Some(seat) = view.seat() => {
                    view.board.point_at(seat, &notation)
                }
                TableEvent::Finished => self.finished = true,
                _ => {}
            }
        }
    }

    /// Takes the table's events, and does what follows from them.
    pub async fn catch_up(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        self.take_events();
        while self.handle.view.turn() == Turn::Go
            && let Some(notation) = self.queued.pop_front()
        {
            self.play(ui, notation);
        }
        let view = &self.handle.view;
        if mem::take(&mut self.turn_came) {
            ui.drop_complaint();
            if view.config.kind.is_remote() {
                ui.ring();
            }
        }
        if !view.status.is_spectator() {
            ui.arcade
                .classes
                .may_go_on(&ui.visitor.account, &view.config)?;
        }
        if mem::take(&mut self.finished) {
            Box::pin(self.show_ending(ui)).await?;
            ui.drop_complaint();
        }
        Ok(())
    }

    fn play(&mut self, ui: &mut Ui, notation: String) {
        if self.handle.is_early() {
            self.queued.push_back(notation);
            self.queued.truncate(MOST_QUEUED);
        } else if ui.attempt(self.handle.play(notation)).is_none() {
            self.queued.clear();
        }
        self.take_events();
    }

    async fn show_ending(&mut self, ui: &Ui<'_>) -> Flow<()> {
        let view = &self.handle.view;
        let game = view.config.game;
        let report = ui.arcade.records.report(ui.me()?, view).await;
        let mut details = words::report(game, &report);
        let winner = view.board.outcome().and_then(|outcome| outcome.winner);
        let won = winner.is_some_and(|winner| view.status.role.holds(winner));
        let mut cheer = (won && !game.endless).then_some(t::CHEER_WIN);
        let is_own_best = report
            .best
            .is_some_and(|best| Some(best.earned_in) == self.id);
        if game.is_solo() && is_own_best {
            cheer = Some(t::CHEER_RECORD);
            if self.guest_code.is_some() {
                details.push(t::KEEP_THIS_RECORD.into());
            }
        }
        if let Some(result) = words::outcome(view) {
            self.display.end(Ending {
                cheer,
                result,
                details,
            });
        }
        Ok(())
    }
}

/// Plays or watches at a table until the player leaves.
pub async fn show(ui: &mut Ui<'_>, handle: Box<TableHandle>) -> Flow {
    ui.look_away();
    let MatchView { config, status, .. } = &handle.view;
    if status.id.is_none() {
        return Box::pin(waiting::show(ui, handle)).await;
    }
    let mut aside = None;
    if !status.is_spectator() && config.kind.is_remote() {
        ui.waiting = None;
    } else if !status.is_spectator() && config.game.is_solo() {
        let best = Box::pin(ui.arcade.records.own_best(ui.me()?, config)).await;
        aside = best.map(|best| words::own_best(config.game, &best));
    }
    let mut page = TablePage::new(handle, ui.visitor);
    page.display.aside = aside;
    loop {
        page.catch_up(ui).await?;
        if let Some(input) = next_input(ui, &mut page).await?
            && page.input(ui, input).await?.is_break()
        {
            return Ok(Route::Back);
        }
    }
}
