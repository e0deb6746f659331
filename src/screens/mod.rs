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
mod first_screen;
mod following;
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
mod tab_bar;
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
use crate::lobby::{LiveRace, LiveTournament, RaceHandle, Rival};
use crate::model::{Account, WebPath};
use crate::service::{Part, Visitor, WatchTarget};
use crate::table::TableHandle;
use crate::term::{Link, Stop};
pub use first_screen::FirstScreen;
use first_screen::first_route;
use input::next_input;
use page::{Blank, Cue, Heading, Page, Tab};
pub use profile::ProfilePart;
use ui::Ui;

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
