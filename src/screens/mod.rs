//! The full-screen front end. Each screen is a [`Page`] that draws itself, and a function that
//! reads its keys and returns where to go next.

mod account;
mod channel;
mod chrome;
mod class;
mod daily;
mod dialog;
mod form;
mod help;
mod hint_bar;
mod history;
mod leaderboards;
mod list;
mod lobby;
mod replay;
mod settings;
mod setup;
mod stage;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod ui;
mod waiting;
mod watch;

use std::sync::Arc;

use crate::games::Listing;
use crate::lobby::{InputMode, LiveTournament, Rival, Setup, TableHandle};
use crate::model::{Account, MatchId, TableCode};
use crate::service::{MatchReplay, Visitor, WatchTarget, Watched};
use crate::store::Leaderboard;
use crate::term::{Closed, Link, Stop};
use crate::text::{Msg, Refusal, t};
use chrome::Tab;
use ui::{Page, Ui};

/// The screen that a session asks for.
pub enum FirstScreen {
    Lobby,
    Games,
    Tables,
    Play(Box<Setup>),
    Join(TableCode),
    Resume(Option<TableCode>),
    Watch(String),
    Tv,
    Replay(MatchId),
    /// With whether it is today's puzzle's.
    Top(Leaderboard, bool),
    Daily(Option<&'static Listing>),
    Tournaments,
    Enter(TableCode),
    Class(Option<String>),
    History(Option<String>),
}

enum Route {
    Tab(Tab),
    /// The tab that was open last, or the class's page if that was.
    Back,
    Setup(&'static Listing, Rival),
    Table(TableHandle),
    Watch(WatchTarget),
    Replay(Box<MatchReplay>),
    Profile(Box<Account>),
    Daily,
    Tournament(Arc<LiveTournament>),
    Projector(Arc<LiveTournament>),
    Class(Option<String>),
    Out,
}

/// What takes a player off a screen other than its own keys.
enum Exit {
    Stop(Stop),
    /// A rival has come, or a challenge was accepted.
    Called(TableHandle),
}

impl From<Closed> for Exit {
    fn from(closed: Closed) -> Self {
        Self::Stop(closed.into())
    }
}

impl From<Refusal> for Exit {
    fn from(refusal: Refusal) -> Self {
        Self::Stop(refusal.into())
    }
}

type Flow<T = Route> = Result<T, Exit>;

/// Shows screens until the player leaves. `entered` is set once the terminal needs restoring.
pub async fn run(
    link: &mut Link,
    visitor: &mut Visitor,
    start: FirstScreen,
    entered: &mut bool,
) -> Result<(), Stop> {
    let mut ui = Ui::new(link, visitor, entered);
    let mut next = Box::pin(first_place(&mut ui, start)).await;
    if let Err(Exit::Stop(stop)) = next {
        return Err(stop);
    }
    loop {
        let place = match next {
            Ok(place) => place,
            Err(Exit::Called(handle)) => Route::Table(handle),
            Err(Exit::Stop(Stop::Refused(refusal))) if !ui.on_tab => {
                ui.complain(refusal.why);
                Route::Back
            }
            Err(Exit::Stop(stop)) => return Err(stop),
        };
        ui.on_tab = false;
        // Boxed, so that a session holds memory for the screen that it is on and no other.
        next = match place {
            Route::Out => return Ok(()),
            Route::Back => Ok(ui
                .class
                .take()
                .map_or(Route::Tab(ui.tab), |class| Route::Class(Some(class)))),
            Route::Daily => Box::pin(daily::show(&mut ui)).await,
            Route::Tournament(hall) => Box::pin(tournament::take_part(&mut ui, hall)).await,
            Route::Projector(hall) => Box::pin(tournament::projector::show(&mut ui, hall)).await,
            Route::Class(name) => Box::pin(class::show(&mut ui, name)).await,
            Route::Tab(tab) => Box::pin(show_tab(&mut ui, tab)).await,
            Route::Setup(game, rival) => Box::pin(setup::show(&mut ui, game, rival)).await,
            // A tournament deals its own matches, so going back to one is going back in.
            Route::Table(seat) if let Some(id) = seat.own_tournament() => {
                match ui.visitor.arcade.hall(id).await {
                    Ok(hall) => Ok(Route::Tournament(hall)),
                    Err(_) => Box::pin(table::sit(&mut ui, seat)).await,
                }
            }
            Route::Table(handle) => Box::pin(table::sit(&mut ui, handle)).await,
            Route::Watch(channel) => Box::pin(channel::follow(&mut ui, channel)).await,
            Route::Replay(rerun) => Box::pin(replay::show(&mut ui, *rerun)).await,
            Route::Profile(account) => Box::pin(history::show(&mut ui, Some(*account))).await,
        };
    }
}

async fn show_tab(ui: &mut Ui<'_>, tab: Tab) -> Flow {
    (ui.tab, ui.on_tab, ui.class) = (tab, true, None);
    match tab {
        Tab::Play => Box::pin(lobby::show(ui)).await,
        Tab::Watch => Box::pin(watch::show(ui)).await,
        Tab::Leaderboards => Box::pin(leaderboards::show(ui)).await,
        Tab::History => Box::pin(history::show(ui, None)).await,
        Tab::Settings => Box::pin(settings::show(ui)).await,
    }
}

/// The table at which a rival is waiting for this player, or else the lobby.
async fn where_needed(ui: &mut Ui<'_>) -> Flow {
    let unfinished = ui.visitor.unfinished().await?;
    let Some(game) = unfinished
        .iter()
        .find(|game| game.is_urgent() && !game.attended)
    else {
        return Ok(Route::Back);
    };
    Ok(ui
        .visitor
        .resume_match(game.id, ui.input_mode())
        .await
        .map_or(Route::Back, Route::Table))
}

/// A refusal here ends the session with its reason, as it would end a typed command.
async fn first_place(ui: &mut Ui<'_>, start: FirstScreen) -> Flow {
    if ui.visitor.wrong_password {
        ui.announce(t::PASSWORD_NOT_ACCEPTED.into());
    }
    if !account::gate(ui).await? {
        return Ok(Route::Out);
    }
    let input_mode: InputMode = ui.input_mode();
    Ok(match start {
        FirstScreen::Lobby => where_needed(ui).await?,
        FirstScreen::Games => Route::Back,
        FirstScreen::Tables => Route::Tab(Tab::Watch),
        FirstScreen::Play(setup) => {
            setup::begin(ui, &mut dialog::Blank(Msg::from(setup.game.title)), &setup)
                .await?
                .unwrap_or(Route::Back)
        }
        FirstScreen::Join(code) => Route::Table(ui.visitor.join(&code, input_mode).await?),
        FirstScreen::Resume(code) => Route::Table(ui.visitor.resume(code, input_mode).await?),
        FirstScreen::Watch(target) => match ui.visitor.watched(&target).await? {
            Watched::WatchTarget(channel) => Route::Watch(channel),
            Watched::Tournament(hall) => Route::Projector(hall),
        },
        FirstScreen::Daily(None) => Route::Daily,
        FirstScreen::Daily(Some(game)) => {
            let handle = daily::begin(ui, &mut dialog::Blank(t::DAILY_PUZZLE.into()), game).await?;
            handle.map_or(Route::Daily, Route::Table)
        }
        FirstScreen::Tournaments => tournament::choose(ui).await?,
        FirstScreen::Enter(code) => {
            let hall = ui.visitor.arcade.hall_coded(&code).await?;
            if tournament::enter(ui, &hall).await? {
                Route::Tournament(hall)
            } else {
                Route::Back
            }
        }
        FirstScreen::Class(name) => {
            if ui.visitor.account.guest {
                account::AccountAction::SignIn
                    .run(ui, &mut dialog::Blank(t::MY_CLASS.into()))
                    .await?;
            }
            class::ClassPage::open(ui, name.clone()).await?;
            Route::Class(name)
        }
        FirstScreen::Tv => Route::Watch(WatchTarget::Tv),
        FirstScreen::Replay(id) => Route::Replay(Box::new(ui.visitor.replay(id).await?)),
        FirstScreen::Top(board, daily) => {
            ui.board = Some(ui.visitor.dated(board, daily));
            Route::Tab(Tab::Leaderboards)
        }
        FirstScreen::History(None) => Route::Tab(Tab::History),
        FirstScreen::History(name) => {
            Route::Profile(Box::new(ui.visitor.whose(name.as_deref()).await?))
        }
    })
}
