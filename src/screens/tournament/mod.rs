//! A tournament for those who play in it: its standings between matches, and the matches.

pub mod projector;
mod standings;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::regions::{menu_area, panel};
use super::table::TablePage;
use super::{Blank, Flow, Heading, Page, Route, Ui, account, dialog, next_input};
use crate::lobby::{Entrant, LiveTournament, TournamentStage, TournamentView};
use crate::service::{Tournament, Visitor, words};
use crate::table::TableHandle;
use crate::term::{Frame, Hue, Key, KeyHint, inset};
use crate::text::{Code, Msg, t};
use standings::{Standings, draw_clock};

/// How long an arena's result stays up before its player is free again.
const BREATHER: Duration = Duration::from_secs(3);

pub struct EntrantPage {
    view: Arc<TournamentView>,
    /// The table at which the player waits for a rival.
    seat: Option<TableHandle>,
    /// The next match comes only when the player asks for it.
    paused: bool,
    /// The player has had all their boards.
    done: bool,
}

impl EntrantPage {
    pub fn new(live: &LiveTournament) -> Self {
        Self {
            view: live.view(),
            seat: None,
            paused: false,
            done: false,
        }
    }

    fn games_played(&self, visitor: &Visitor) -> u32 {
        let own = self.view.entrant(visitor.account.id);
        own.map_or(0, Entrant::games)
    }

    fn invitation(&self, visitor: &Visitor) -> Msg {
        let Some(boards) = self.view.tournament.boards else {
            return t::PRESS_TO_GO_ON.into();
        };
        let next = self.games_played(visitor) + 1;
        t::PRESS_FOR_BOARD.with("n", next).with("boards", boards)
    }

    /// The player's match, once it has begun.
    fn take_match(&mut self) -> Option<TableHandle> {
        let Ok(begun) = self.seat.as_mut()?.has_begun() else {
            self.seat = None;
            self.paused = true;
            return None;
        };
        if begun { self.seat.take() } else { None }
    }
}

impl Page for EntrantPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(words::tournament(&self.view.tournament), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let leave = KeyHint::letter('q', t::HINT_LEAVE);
        if self.paused && !self.done && self.view.stage == TournamentStage::Running {
            return vec![KeyHint::key(Key::Enter, t::HINT_PLAY), leave];
        }
        vec![leave]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let area = menu_area(inset(area, 1, 1, 1, 1));
        let standings = Standings::new(&self.view, Some(visitor.account.id));
        let (words, hue) = match self.view.stage {
            TournamentStage::Over => return standings.draw(frame, area, Standings::podium),
            TournamentStage::Waiting => (t::WAITING_FOR_START.into(), Hue::Teal),
            TournamentStage::Running if self.done => (t::ALL_BOARDS_PLAYED.into(), Hue::Teal),
            TournamentStage::Running if self.paused => (self.invitation(visitor), Hue::Green),
            TournamentStage::Running => (t::LOOKING_FOR_RIVAL.into(), Hue::Pink),
        };
        let clock_rows = if area.height > 18 { 6 } else { 4 };
        let rows = Layout::vertical([Length(clock_rows), Length(1), Fill(1)]);
        let [clock, status, list] = rows.areas(area);
        draw_clock(frame, clock, &self.view);
        frame.region(status, &(words, hue), |canvas, row, (words, hue)| {
            let words = format!(" {} ", canvas.look.say(words.clone()));
            canvas.centre(row, &words, canvas.look.fill(*hue).bold());
        });
        let inside = panel(frame, list, None, false);
        standings.draw(frame, inside, Standings::columns);
    }

    fn help(&self) -> Vec<Msg> {
        help(&self.view.tournament)
    }

    fn is_urgent(&self) -> bool {
        self.seat.as_ref().is_some_and(TableHandle::wait_is_over)
    }

    fn is_patient(&self) -> bool {
        (!self.paused || self.done) && self.view.stage != TournamentStage::Over
    }
}

fn help(tournament: &Tournament) -> Vec<Msg> {
    let kind = match tournament.boards {
        Some(_) => t::HELP_CONTEST_BY_MEAN,
        None if tournament.game.is_solo() => t::HELP_CONTEST,
        None => t::HELP_ARENA,
    };
    vec![kind.into(), tournament.game.rules.into()]
}

/// Asks which tournament.
pub async fn choose(ui: &mut Ui<'_>) -> Flow {
    let mut answers = Vec::new();
    for live in ui
        .arcade
        .tournaments
        .listed(ui.me()?)
        .await
        .into_iter()
        .rev()
    {
        let label = words::tournament(&live.view().tournament);
        answers.push((live, label));
    }
    if answers.is_empty() {
        return Err(Code::NotFound.because(t::NO_TOURNAMENTS).into());
    }
    let under = &mut Blank::new(t::TOURNAMENT);
    let chosen = dialog::choose(ui, under, t::WHICH_TOURNAMENT, answers).await?;
    Ok(chosen.map_or(Route::Back, |live| route_to(live, ui.visitor)))
}

/// Where choosing a tournament from a list leads: players enter it, and all others watch.
pub fn route_to(live: Arc<LiveTournament>, visitor: &Visitor) -> Route {
    let view = live.view();
    if view.stage == TournamentStage::Over || view.tournament.programs || visitor.account.is_staff()
    {
        return Route::Projector(live);
    }
    Route::Tournament(live)
}

/// The tournament that dealt a player this match. Going back to the match is going back in.
pub async fn dealer_of(ui: &Ui<'_>, handle: &TableHandle) -> Option<Arc<LiveTournament>> {
    if !handle.view.is_playing() {
        return None;
    }
    let id = handle.view.config.tournament()?;
    ui.arcade.tournaments.get(id).await.ok()
}

/// Returns whether the player has entered, which they may have to sign in for.
pub async fn enter(ui: &mut Ui<'_>, live: &Arc<LiveTournament>) -> Flow<bool> {
    let service = &ui.arcade.tournaments;
    let tournament = &live.view().tournament;
    if service.must_sign_in(&ui.visitor.account, tournament) {
        let under = &mut Blank::new(words::tournament(tournament));
        let signed_in = match tournament.class {
            Some(_) => account::sign_in(ui, under, t::SEE_YOUR_SLIP).await?,
            None => account::require(ui, under).await?,
        };
        if !signed_in {
            return Ok(false);
        }
    }
    service.enter(ui.me()?, live, ui.mode()).await?;
    Ok(true)
}

pub async fn take_part(ui: &mut Ui<'_>, live: Arc<LiveTournament>) -> Flow {
    ui.drop_notice(t::CLASS_HAS_TOURNAMENT);
    ui.look_away();
    if !enter(ui, &live).await? {
        return Ok(Route::Back);
    }
    ui.waiting = None;
    let service = &ui.arcade.tournaments;
    let mut page = EntrantPage::new(&live);
    loop {
        page.view = ui.following.tournament(&live);
        let boards = page.view.tournament.boards;
        page.done |= Some(page.games_played(ui.visitor)) == boards;
        if page.seat.is_none() && !page.paused && !page.done {
            let is_running = page.view.tournament.is_running();
            page.seat = service.next_match(ui.me()?, &live, ui.mode()).await?;
            page.done = page.seat.is_none() && is_running && boards.is_some();
        }
        if let Some(handle) = page.take_match() {
            ui.look_away();
            page.paused = !Box::pin(play(ui, &live, handle)).await?;
            continue;
        }
        match next_input(ui, &mut page).await? {
            Some(input) if input.goes_back() => return Ok(Route::Back),
            Some(input) if input.confirms() => page.paused = false,
            _ => {}
        }
    }
}

/// Plays one match. Returns whether the player is ready for the next.
async fn play(ui: &mut Ui<'_>, live: &LiveTournament, handle: TableHandle) -> Flow<bool> {
    ui.call();
    let is_contest = handle.view.config.game.is_solo();
    let mut page = TablePage::new(Box::new(handle), ui.visitor);
    // Someone who touched no key is not paired again, to spoil another rival's game.
    let mut present = false;
    loop {
        page.catch_up(ui).await?;
        page.tournament = Some(live.view());
        if page.has_lingered(ui, BREATHER) {
            return Ok(present && !is_contest);
        }
        let Some(input) = page.next_input(ui).await? else {
            continue;
        };
        present = true;
        if page.display.ending.is_some() && input.letter() == Some('r') {
            return Ok(true);
        }
        if page.input(ui, input).await?.is_break() {
            return Ok(false);
        }
    }
}
