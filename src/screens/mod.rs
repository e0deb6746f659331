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
use crate::lobby::{Attendance, Hall, Manner, Rival, Setup};
use crate::model::{Account, MatchId, TableCode};
use crate::service::{Channel, Rerun, Visitor, Watched};
use crate::store::Leaderboard;
use crate::term::{Closed, Link, Stop};
use crate::text::{Msg, Refusal, t};
use chrome::Tab;
use ui::{Page, Ui};

/// The screen that a session asks for.
pub enum Start {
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

enum Place {
    Tab(Tab),
    /// The tab that was open last, or the class's page if that was.
    Back,
    Setup(&'static Listing, Rival),
    Table(Attendance),
    Watch(Channel),
    Replay(Box<Rerun>),
    Profile(Box<Account>),
    Daily,
    Tournament(Arc<Hall>),
    Projector(Arc<Hall>),
    Class(Option<String>),
    Out,
}

/// What takes a player off a screen other than its own keys.
enum Exit {
    Stop(Stop),
    /// A rival has come, or a challenge was accepted.
    Called(Attendance),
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

type Flow<T = Place> = Result<T, Exit>;

/// Shows screens until the player leaves. `entered` is set once the terminal needs restoring.
pub async fn run(
    link: &mut Link,
    visitor: &mut Visitor,
    start: Start,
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
            Err(Exit::Called(attendance)) => Place::Table(attendance),
            Err(Exit::Stop(Stop::Refused(refusal))) if !ui.on_tab => {
                ui.complain(refusal.why);
                Place::Back
            }
            Err(Exit::Stop(stop)) => return Err(stop),
        };
        ui.on_tab = false;
        // Boxed, so that a session holds memory for the screen that it is on and no other.
        next = match place {
            Place::Out => return Ok(()),
            Place::Back => Ok(ui
                .class
                .take()
                .map_or(Place::Tab(ui.tab), |class| Place::Class(Some(class)))),
            Place::Daily => Box::pin(daily::show(&mut ui)).await,
            Place::Tournament(hall) => Box::pin(tournament::take_part(&mut ui, hall)).await,
            Place::Projector(hall) => Box::pin(tournament::projector::show(&mut ui, hall)).await,
            Place::Class(name) => Box::pin(class::show(&mut ui, name)).await,
            Place::Tab(tab) => Box::pin(show_tab(&mut ui, tab)).await,
            Place::Setup(game, rival) => Box::pin(setup::show(&mut ui, game, rival)).await,
            // A tournament deals its own matches, so going back to one is going back in.
            Place::Table(seat) if let Some(id) = seat.own_tournament() => {
                match ui.visitor.arcade.hall(id).await {
                    Ok(hall) => Ok(Place::Tournament(hall)),
                    Err(_) => Box::pin(table::sit(&mut ui, seat)).await,
                }
            }
            Place::Table(attendance) => Box::pin(table::sit(&mut ui, attendance)).await,
            Place::Watch(channel) => Box::pin(channel::follow(&mut ui, channel)).await,
            Place::Replay(rerun) => Box::pin(replay::show(&mut ui, *rerun)).await,
            Place::Profile(account) => Box::pin(history::show(&mut ui, Some(*account))).await,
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
        return Ok(Place::Back);
    };
    Ok(ui
        .visitor
        .resume_match(game.id, ui.manner())
        .await
        .map_or(Place::Back, Place::Table))
}

/// A refusal here ends the session with its reason, as it would end a typed command.
async fn first_place(ui: &mut Ui<'_>, start: Start) -> Flow {
    if ui.visitor.wrong_password {
        ui.announce(t::PASSWORD_NOT_ACCEPTED.into());
    }
    if !account::gate(ui).await? {
        return Ok(Place::Out);
    }
    let manner: Manner = ui.manner();
    Ok(match start {
        Start::Lobby => where_needed(ui).await?,
        Start::Games => Place::Back,
        Start::Tables => Place::Tab(Tab::Watch),
        Start::Play(setup) => {
            setup::begin(ui, &mut dialog::Blank(Msg::from(setup.game.title)), &setup)
                .await?
                .unwrap_or(Place::Back)
        }
        Start::Join(code) => Place::Table(ui.visitor.join(&code, manner).await?),
        Start::Resume(code) => Place::Table(ui.visitor.resume(code, manner).await?),
        Start::Watch(target) => match ui.visitor.watched(&target).await? {
            Watched::Channel(channel) => Place::Watch(channel),
            Watched::Tournament(hall) => Place::Projector(hall),
        },
        Start::Daily(None) => Place::Daily,
        Start::Daily(Some(game)) => {
            let attendance =
                daily::begin(ui, &mut dialog::Blank(t::DAILY_PUZZLE.into()), game).await?;
            attendance.map_or(Place::Daily, Place::Table)
        }
        Start::Tournaments => tournament::choose(ui).await?,
        Start::Enter(code) => {
            let hall = ui.visitor.arcade.hall_coded(&code).await?;
            if tournament::enter(ui, &hall).await? {
                Place::Tournament(hall)
            } else {
                Place::Back
            }
        }
        Start::Class(name) => {
            if ui.visitor.account.guest {
                account::Action::SignIn
                    .run(ui, &mut dialog::Blank(t::MY_CLASS.into()))
                    .await?;
            }
            class::ClassPage::open(ui, name.clone()).await?;
            Place::Class(name)
        }
        Start::Tv => Place::Watch(Channel::Tv),
        Start::Replay(id) => Place::Replay(Box::new(ui.visitor.replay(id).await?)),
        Start::Top(board, daily) => {
            ui.board = Some(ui.visitor.dated(board, daily));
            Place::Tab(Tab::Leaderboards)
        }
        Start::History(None) => Place::Tab(Tab::History),
        Start::History(name) => Place::Profile(Box::new(ui.visitor.whose(name.as_deref()).await?)),
    })
}
