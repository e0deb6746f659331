//! The full-screen front end. Each screen is a [`Page`] that draws itself, and a function that
//! reads its keys and returns where to go next.

mod account;
mod chart;
mod chrome;
mod class;
mod coach;
mod controls;
mod cover;
mod daily;
mod dialog;
mod display;
mod element_chart;
mod form;
mod help;
mod hint_bar;
mod homework;
mod input;
mod lanes;
mod leaderboards;
mod leaders;
mod list;
mod lobby;
mod options;
mod page;
mod pausing;
mod portraits;
mod profile;
mod projection;
mod proposal;
mod race;
mod regions;
mod replay;
mod settings;
mod setup;
mod table;
mod tabs;
#[cfg(test)]
mod tests;
mod tournament;
mod ui;
mod watch;
mod watching;

use std::sync::Arc;

use crate::games::Listing;
use crate::lobby::{LiveRace, LiveTournament, RaceHandle, Rival, Setup};
use crate::model::{Account, MatchId, TableCode, WebPath};
use crate::service::{Leaderboard, Part, Proposal, Visitor, WatchTarget, Watched};
use crate::table::TableHandle;
use crate::term::{Link, Stop};
use crate::text::{Code, t};
use input::next_input;
use page::{Blank, Cue, Heading, Page, Tab};
pub use profile::Part as ProfilePart;
use ui::Ui;

/// The screen that a session asks for.
pub enum FirstScreen {
    Lobby,
    Games,
    Tables,
    Play(Box<Setup>),
    Join(TableCode),
    Resume(Option<String>),
    Watch(String),
    Tv,
    Replay(MatchId),
    Top { board: Leaderboard, daily: bool },
    Daily(Option<&'static Listing>),
    Tournaments,
    Enter(TableCode),
    Race(Proposal, Part),
    Races,
    Class(Option<String>),
    Homework(Option<TableCode>),
    Profile(Option<String>, Option<ProfilePart>),
    Review(MatchId),
    Retry(MatchId, usize),
}

enum Route {
    Tab(Tab),
    /// The tab that was open last, or the class's page if that was.
    Back,
    Setup(&'static Listing, Rival),
    Table(Box<TableHandle>),
    Watch(WatchTarget),
    Profile(Box<Account>),
    Daily,
    Homework,
    Tournament(Arc<LiveTournament>),
    Projector(Arc<LiveTournament>),
    Race(Arc<LiveRace>, Part),
    InRace(RaceHandle),
    Class(Option<String>),
    Out,
}

impl Route {
    /// The nearest place that has an address.
    fn path(&self) -> WebPath {
        match self {
            Self::Table(handle) => {
                WebPath::of_code(&handle.view.config.code, !handle.view.status.is_spectator())
            }
            Self::Watch(target) => target.path(),
            Self::Tournament(live) => WebPath::of_code(&live.view().tournament.code, true),
            Self::Projector(live) => WebPath::of_code(&live.view().tournament.code, false),
            Self::Race(live, part) => WebPath::of_code(&live.config.code, *part == Part::Racer),
            Self::InRace(handle) => handle.path(),
            Self::Class(name) => WebPath::Class(name.clone()),
            _ => WebPath::Lobby,
        }
    }
}

impl From<TableHandle> for Route {
    fn from(handle: TableHandle) -> Self {
        Self::Table(Box::new(handle))
    }
}

/// What takes a player off a screen other than its own keys.
enum Exit {
    Stop(Stop),
    /// A rival has come, or a challenge was accepted.
    Called(Route),
}

impl<T: Into<Stop>> From<T> for Exit {
    fn from(stop: T) -> Self {
        Self::Stop(stop.into())
    }
}

type Flow<T = Route> = Result<T, Exit>;

/// Shows screens until the player leaves. `entered` is set once the terminal needs restoring.
pub async fn run(
    link: &mut Link,
    visitor: &mut Visitor,
    first: FirstScreen,
    entered: &mut bool,
) -> Result<(), Stop> {
    let arcade = visitor.arcade.clone();
    let ui = &mut Ui::new(link, &arcade, visitor, entered);
    let mut next = Box::pin(first_route(ui, first)).await;
    // A refusal ends the session here, as it would end a typed command, and on a tab. A browser has no shell to go back to.
    let mut can_go_back = ui.visitor.is_in_browser();
    loop {
        let route = match next {
            Ok(route) | Err(Exit::Called(route)) => route,
            Err(Exit::Stop(Stop::Refused(refusal))) if can_go_back => {
                ui.complain(refusal.why);
                Route::Back
            }
            Err(Exit::Stop(stop)) => return Err(stop),
        };
        can_go_back = !matches!(route, Route::Tab(_));
        ui.controls.path = route.path();
        // Boxed, so that a session holds memory for the screen that it is on and no other.
        next = match route {
            Route::Out => return Ok(()),
            Route::Back if ui.class.is_some() => Ok(Route::Class(ui.class.take())),
            Route::Back => Ok(Route::Tab(ui.tab)),
            Route::Homework => Box::pin(homework::show(ui)).await,
            Route::Daily => Box::pin(daily::show(ui)).await,
            Route::Tournament(live) => Box::pin(tournament::take_part(ui, live)).await,
            Route::Projector(live) => Box::pin(tournament::projector::show(ui, live)).await,
            Route::Race(live, part) => Box::pin(race::enter(ui, live, part)).await,
            Route::InRace(handle) => Box::pin(race::show(ui, handle)).await,
            Route::Class(name) => Box::pin(class::show(ui, name)).await,
            Route::Tab(tab) => Box::pin(show_tab(ui, tab)).await,
            Route::Setup(game, rival) => Box::pin(setup::show(ui, game, rival)).await,
            Route::Table(handle) => match Box::pin(tournament::dealer_of(ui, &handle)).await {
                Some(live) => Ok(Route::Tournament(live)),
                None => Box::pin(table::show(ui, handle)).await,
            },
            Route::Watch(target) => Box::pin(watching::follow(ui, target)).await,

            Route::Profile(account) => Box::pin(profile::show(ui, Some(*account), None)).await,
        };
    }
}

async fn show_tab(ui: &mut Ui<'_>, tab: Tab) -> Flow {
    ui.tab = tab;
    ui.class = None;
    match tab {
        Tab::Play => Box::pin(lobby::show(ui)).await,
        Tab::Watch => Box::pin(watch::show(ui)).await,
        Tab::Leaderboards => Box::pin(leaderboards::show(ui)).await,
        Tab::Profile => Box::pin(profile::show(ui, None, None)).await,
        Tab::Settings => Box::pin(settings::show(ui)).await,
    }
}

async fn first_route(ui: &mut Ui<'_>, first: FirstScreen) -> Flow {
    if ui.visitor.wrong_password {
        ui.announce(t::PASSWORD_NOT_ACCEPTED);
    }
    if !account::gate(ui).await? {
        return Ok(Route::Out);
    }
    let arcade = ui.arcade;
    let me = ui.me()?;
    let mode = ui.mode();
    Ok(match first {
        FirstScreen::Lobby => lobby::where_needed(ui).await?,
        FirstScreen::Games => Route::Back,
        FirstScreen::Tables => Route::Tab(Tab::Watch),
        FirstScreen::Play(setup) => setup::begin_or_go_back(ui, &setup).await?,
        FirstScreen::Join(code) => match arcade.races.meant_by(me, Some(&code)).await? {
            Some(live) => race::enter(ui, live, Part::Racer).await?,
            None => arcade.matches.join(me, &code, mode).await?.into(),
        },
        FirstScreen::Race(proposal, part) => {
            if proposal.class.is_some() && me.guest {
                account::AccountAction::SignIn
                    .run(ui, &mut Blank::new(t::RACE))
                    .await?;
            }
            let live = arcade.races.host(ui.me()?, proposal).await?;
            race::enter(ui, live, part).await?
        }
        FirstScreen::Races => race::choose(ui).await?,
        FirstScreen::Resume(typed) => {
            let code = ui.visitor.code_to_resume(typed.as_deref()).await?;
            if let Some(live) = arcade.races.meant_by(ui.me()?, code.as_ref()).await? {
                return race::enter(ui, live, Part::Racer).await;
            }
            let was_secret = typed.is_some() && code.is_none();
            match arcade.matches.resume_latest(ui.me()?, code, mode).await {
                // A guest with only finished games has come back for those.
                Err(refusal) if was_secret && refusal.code == Code::NotFound => Route::Back,
                seated => seated?.into(),
            }
        }
        FirstScreen::Watch(typed) => match arcade.watching.find(me, &typed).await? {
            Watched::Target(target) => Route::Watch(target),
            Watched::Race(live) => Route::Race(live, Part::Watcher),
            Watched::Tournament(live) => Route::Projector(live),
        },
        FirstScreen::Daily(None) => Route::Daily,
        FirstScreen::Daily(Some(game)) => {
            let handle = daily::begin(ui, &mut Blank::new(t::DAILY_PUZZLE), game).await?;
            handle.map_or(Route::Daily, Route::from)
        }
        FirstScreen::Tournaments => tournament::choose(ui).await?,
        FirstScreen::Enter(code) => {
            if let Some(live) = arcade.races.with_code(me, &code).await? {
                return race::enter(ui, live, Part::Racer).await;
            }
            let live = arcade.tournaments.with_code(&code).await?;
            if !tournament::enter(ui, &live).await? {
                return Ok(Route::Back);
            }
            Route::Tournament(live)
        }
        FirstScreen::Class(name) => {
            if me.guest {
                let under = &mut Blank::new(t::MY_CLASS);
                account::AccountAction::SignIn.run(ui, under).await?;
            }
            let staff = ui.visitor.staff().await?;
            if let Some(name) = &name {
                arcade.classes.own_named(&staff, name)?;
            }
            Route::Class(name)
        }
        FirstScreen::Homework(code) => {
            if me.guest
                && !account::sign_in(ui, &mut Blank::new(t::HOMEWORK), t::SEE_YOUR_SLIP).await?
            {
                return Ok(Route::Back);
            }
            match code {
                Some(code) => arcade
                    .homework
                    .play_coded(ui.me()?, &code, mode)
                    .await?
                    .into(),
                None => Route::Homework,
            }
        }
        FirstScreen::Tv => Route::Watch(WatchTarget::Tv),
        FirstScreen::Replay(id) => {
            let played = arcade.records.replay(me, id).await?;
            Box::pin(replay::show(ui, played)).await?;
            Route::Back
        }
        FirstScreen::Top { board, daily } => {
            ui.board = Some(arcade.puzzles.dated(board, daily));
            Route::Tab(Tab::Leaderboards)
        }
        FirstScreen::Profile(name, part) => {
            let mut other = None;
            match name {
                Some(name) => other = Some(arcade.records.whose(me, Some(&name)).await?),
                None => ui.tab = Tab::Profile,
            }
            Box::pin(profile::show(ui, other, part)).await?
        }
        FirstScreen::Review(id) => {
            let replay = arcade.records.replay(me, id).await?;
            Box::pin(coach::show(ui, replay)).await?;
            Route::Back
        }
        FirstScreen::Retry(id, step) => {
            let setup = arcade
                .coach
                .retry(me, &arcade.records.replay(me, id).await?, step)?;
            setup::begin_or_go_back(ui, &setup).await?
        }
    })
}
