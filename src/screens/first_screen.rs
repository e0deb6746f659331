//! Where a session begins: the screen that its command asks for.

use super::page::{Blank, Tab};
use super::ui::Ui;
use super::{
    Flow, ProfilePart, Route, account, coach, daily, lobby, profile, race, replay, setup,
    tournament,
};
use crate::games::Listing;
use crate::lobby::Setup;
use crate::model::{MatchId, TableCode};
use crate::service::{Leaderboard, Part, Proposal, WatchTarget, Watched};
use crate::text::{Code, t};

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

pub(super) async fn first_route(ui: &mut Ui<'_>, first: FirstScreen) -> Flow {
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
