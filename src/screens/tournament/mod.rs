//! A tournament for those who play in it: its standings between matches, and the matches.

mod places;
pub mod projector;

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::chrome::{Heading, menu_area};
use super::dialog::{self, Blank};
use super::table::Table;
use super::{Flow, Page, Route, Ui, account};
use crate::lobby::{LiveTournament, Stage, TableHandle, TournamentView};
use crate::service::{Visitor, words};
use crate::term::{Canvas, Hue, Key, KeyHint, inset};
use crate::text::{Code, Msg, t};
pub use places::keep_time;

/// How long an arena's result stays up before its player is free again.
const BREATHER: Duration = Duration::from_secs(3);

pub struct EntrantPage {
    bulletin: Arc<TournamentView>,
    /// The table at which the player waits for a rival.
    seat: Option<TableHandle>,
    /// The next match comes only when the player asks for it.
    paused: bool,
    /// The player has had all their boards.
    done: bool,
}

impl EntrantPage {
    pub fn new(hall: &LiveTournament) -> Self {
        Self {
            bulletin: hall.bulletin(),
            seat: None,
            paused: false,
            done: false,
        }
    }

    fn may_go_on(&self) -> bool {
        self.paused && !self.done && self.bulletin.stage == Stage::Running
    }

    fn games_played(&self, visitor: &Visitor) -> u32 {
        let mut places = self.bulletin.places.iter();
        let own = places.find(|place| place.account == visitor.account.id);
        own.map_or(0, |own| own.games())
    }

    fn invitation(&self, visitor: &Visitor) -> Msg {
        match self.bulletin.tournament.boards {
            Some(boards) => t::PRESS_FOR_BOARD
                .with("n", self.games_played(visitor) + 1)
                .with("boards", boards),
            None => t::PRESS_TO_GO_ON.into(),
        }
    }

    /// The player's match, once it has begun.
    fn begun(&mut self) -> Flow<Option<TableHandle>> {
        let Some(seat) = &mut self.seat else {
            return Ok(None);
        };
        seat.move_on()?;
        let status = seat.status();
        if status.closed.is_some() {
            (self.seat, self.paused) = (None, true);
        }
        Ok(self.seat.take_if(|_| status.id.is_some()))
    }
}

impl Page for EntrantPage {
    fn heading(&self) -> Heading {
        Heading::Bar(words::tournament(&self.bulletin.tournament), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let play = self
            .may_go_on()
            .then(|| KeyHint::key(Key::Enter, t::HINT_PLAY));
        play.into_iter()
            .chain([KeyHint::letter('q', t::HINT_LEAVE)])
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, area, me) = (
            canvas.look,
            menu_area(inset(area, 1, 1, 1, 1)),
            Some(visitor.account.id),
        );
        let (words, hue) = match self.bulletin.stage {
            Stage::Over => return places::podium(canvas, area, &self.bulletin, me),
            Stage::Waiting => (t::WAITING_FOR_START.into(), Hue::Teal),
            Stage::Running if self.done => (t::ALL_BOARDS_PLAYED.into(), Hue::Teal),
            Stage::Running if self.paused => (self.invitation(visitor), Hue::Green),
            Stage::Running => (t::LOOKING_FOR_RIVAL.into(), Hue::Pink),
        };
        let rows = [
            Length(if area.height > 18 { 5 } else { 3 }),
            Length(1),
            Fill(1),
        ];
        let [clock, status, standings] = Layout::vertical(rows).spacing(1).areas(area);
        places::clock(canvas, clock, &self.bulletin);
        canvas.centre(
            status,
            &format!(" {} ", look.say(words)),
            look.fill(hue).bold(),
        );
        places::columns(canvas, standings, &self.bulletin, 0, me);
    }

    fn help(&self) -> Vec<Msg> {
        help(&self.bulletin)
    }

    fn is_urgent(&self) -> bool {
        self.seat
            .as_ref()
            .map(TableHandle::status)
            .is_some_and(|status| status.id.is_some() || status.moved)
    }

    fn patient(&self) -> bool {
        (!self.paused || self.done) && self.bulletin.stage != Stage::Over
    }
}

fn help(bulletin: &TournamentView) -> Vec<Msg> {
    let game = bulletin.tournament.game;
    vec![
        if bulletin.tournament.boards.is_some() {
            t::HELP_CONTEST_BY_MEAN
        } else if game.is_solo() {
            t::HELP_CONTEST
        } else {
            t::HELP_ARENA
        }
        .into(),
        game.rules.into(),
    ]
}

/// Asks which tournament, unless there is only one.
pub async fn choose(ui: &mut Ui<'_>) -> Flow {
    let halls = ui.visitor.arcade.lobby.halls().into_iter().rev();
    let halls = halls.filter(|hall| ui.visitor.is_concerned(&hall.bulletin().tournament));
    let answers: Vec<_> = halls
        .map(|hall| (hall.clone(), words::tournament(&hall.bulletin().tournament)))
        .collect();
    let chosen = match &answers[..] {
        [] => return Err(Code::NotFound.because(t::NO_TOURNAMENTS).into()),
        _ => {
            dialog::choose(
                ui,
                &mut Blank(t::TOURNAMENT.into()),
                t::WHICH_TOURNAMENT,
                &answers,
            )
            .await?
        }
    };
    Ok(chosen.map_or(Route::Back, |hall| place_in(hall, ui.visitor)))
}

/// Where choosing a tournament from a list leads: players enter it, and all others watch.
pub fn place_in(hall: Arc<LiveTournament>, visitor: &Visitor) -> Route {
    let bulletin = hall.bulletin();
    let watches =
        bulletin.stage == Stage::Over || bulletin.tournament.programs || visitor.account.is_staff();
    if watches {
        Route::Projector(hall)
    } else {
        Route::Tournament(hall)
    }
}

/// Returns whether the player may enter now.
pub async fn enter(ui: &mut Ui<'_>, hall: &LiveTournament) -> Flow<bool> {
    let tournament = &hall.bulletin().tournament;
    let under = &mut Blank(words::tournament(tournament));
    if ui.visitor.must_sign_in_for(tournament)
        && !account::require(ui, under, tournament.class.is_some()).await?
    {
        return Ok(false);
    }
    ui.visitor.enter(hall, ui.input_mode()).await?;
    Ok(true)
}

pub async fn take_part(ui: &mut Ui<'_>, hall: Arc<LiveTournament>) -> Flow {
    ui.look_away();
    if !enter(ui, &hall).await? {
        return Ok(Route::Back);
    }
    ui.waiting = None;
    let mut page = EntrantPage::new(&hall);
    loop {
        page.bulletin = ui.bulletin(&hall);
        page.done |= Some(page.games_played(ui.visitor)) == page.bulletin.tournament.boards;
        if page.seat.is_none() && !page.paused && !page.done {
            let is_running = page.bulletin.tournament.is_running();
            page.seat = ui.visitor.next_match(&hall, ui.input_mode()).await?;
            page.done =
                page.seat.is_none() && is_running && page.bulletin.tournament.boards.is_some();
        }
        if let Some(handle) = page.begun()? {
            ui.look_away();
            page.paused = !Box::pin(play(ui, &hall, handle)).await?;
            continue;
        }
        match ui.next(&mut page).await? {
            Some(input) if input.goes_back() => return Ok(Route::Back),
            Some(input) if input.confirms() => page.paused = false,
            _ => {}
        }
    }
}

/// Plays one match. Returns whether the player is ready for the next.
async fn play(ui: &mut Ui<'_>, hall: &LiveTournament, handle: TableHandle) -> Flow<bool> {
    ui.call();
    let (mut table, mut present, mut ended) = (Table::new(handle, ui.visitor), false, None);
    loop {
        table.settle(ui).await?;
        table.tournament = Some(hall.bulletin());
        ended = ended.or(table.stage.ending.as_ref().map(|_| Instant::now()));
        // Someone who touched no key is not paired again, to spoil another rival's game.
        let contest = table.stage.config.game.is_solo();
        ui.wake_at = ended.map(|ended| ended + BREATHER);
        if ui.wake_at.is_some_and(|at| at <= Instant::now()) {
            return Ok(present && !contest);
        }
        let Some(input) = ui.next(&mut table).await? else {
            continue;
        };
        present = true;
        if ended.is_some() && input.letter() == Some('r') {
            return Ok(true);
        }
        if table.input(ui, input).await? {
            return Ok(false);
        }
    }
}
