//! The full-screen front end. Each screen is a [`Page`] that draws itself, and a function that
//! reads its keys and returns where to go next.

mod account;
mod channel;
mod chrome;
mod dialog;
mod form;
mod help;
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
mod ui;
mod waiting;
mod watch;

use crate::games::Listing;
use crate::lobby::{Attendance, Manner, Rival, Setup};
use crate::model::{Account, MatchId, TableCode};
use crate::service::{Channel, Rerun, Visitor};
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
    Top(Leaderboard),
    History(Option<String>),
}

enum Place {
    Tab(Tab),
    /// The tab that was open last.
    Back,
    Setup(&'static Listing, Rival),
    Table(Attendance),
    Watch(Channel),
    Replay(Box<Rerun>),
    Profile(Box<Account>),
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
            Place::Back => Ok(Place::Tab(ui.tab)),
            Place::Tab(tab) => Box::pin(show_tab(&mut ui, tab)).await,
            Place::Setup(game, rival) => Box::pin(setup::show(&mut ui, game, rival)).await,
            Place::Table(attendance) => Box::pin(table::sit(&mut ui, attendance)).await,
            Place::Watch(channel) => Box::pin(channel::follow(&mut ui, channel)).await,
            Place::Replay(rerun) => Box::pin(replay::show(&mut ui, *rerun)).await,
            Place::Profile(account) => Box::pin(history::show(&mut ui, Some(*account))).await,
        };
    }
}

async fn show_tab(ui: &mut Ui<'_>, tab: Tab) -> Flow {
    (ui.tab, ui.on_tab) = (tab, true);
    match tab {
        Tab::Play => Box::pin(lobby::show(ui)).await,
        Tab::Watch => Box::pin(watch::show(ui)).await,
        Tab::Leaderboards => Box::pin(leaderboards::show(ui)).await,
        Tab::History => Box::pin(history::show(ui, None)).await,
        Tab::Settings => Box::pin(settings::show(ui)).await,
    }
}

/// A refusal here ends the session with its reason, as it would end a typed command.
async fn first_place(ui: &mut Ui<'_>, start: Start) -> Flow {
    if ui.visitor.wrong_password {
        ui.announce(t::PASSWORD_NOT_ACCEPTED.into());
    }
    if ui.visitor.is_stranger() && !account::gate(ui).await? {
        return Ok(Place::Out);
    }
    let manner: Manner = ui.manner();
    Ok(match start {
        Start::Lobby => {
            let unfinished = ui.visitor.unfinished().await?;
            match unfinished
                .iter()
                .find(|game| game.is_urgent() && !game.attended)
            {
                Some(game) => ui
                    .visitor
                    .resume_match(game.id, manner)
                    .await
                    .map_or(Place::Back, Place::Table),
                None => Place::Back,
            }
        }
        Start::Games => Place::Back,
        Start::Tables => Place::Tab(Tab::Watch),
        Start::Play(setup) => {
            setup::begin(ui, &mut dialog::Blank(Msg::from(setup.game.title)), &setup)
                .await?
                .unwrap_or(Place::Back)
        }
        Start::Join(code) => Place::Table(ui.visitor.join(&code, manner).await?),
        Start::Resume(code) => Place::Table(ui.visitor.resume(code, manner).await?),
        Start::Watch(target) => Place::Watch(ui.visitor.channel(&target).await?),
        Start::Tv => Place::Watch(Channel::Tv),
        Start::Replay(id) => Place::Replay(Box::new(ui.visitor.replay(id).await?)),
        Start::Top(board) => {
            ui.board = Some(board);
            Place::Tab(Tab::Leaderboards)
        }
        Start::History(None) => Place::Tab(Tab::History),
        Start::History(name) => Place::Profile(Box::new(ui.visitor.whose(name.as_deref()).await?)),
    })
}
