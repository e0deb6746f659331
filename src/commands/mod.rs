//! The typed front end: SSH commands, in plain lines or in JSON.

mod account;
mod admin;
mod coach;
mod collection;
mod console;
mod help;
pub mod json;
mod menu;
mod narrator;
mod parse;
mod play;
mod race_standings;
mod races;
mod reports;
mod rows;
mod tournaments;
mod watch;

#[cfg(any(fuzzing, test))]
pub use admin::HomeworkCommand;
pub use admin::{AdminCommand, run as run_admin};
pub use console::Console;
pub use help::admin_help;
pub use parse::{Command, Format, Request, admin_branch};

use crate::model::MatchId;
use crate::service::{Part, Visitor, WatchTarget, Watched};
use crate::term::Stop;
use crate::text::t;

type Result<T = ()> = std::result::Result<T, Stop>;

/// Runs what a visitor asked for, once they have signed in if they need to.
pub async fn run(console: &mut Console<'_>, visitor: &mut Visitor, command: Command) -> Result {
    if visitor.wrong_password {
        console.aside(t::PASSWORD_NOT_ACCEPTED).await?;
    }
    match command {
        // The code is the proof, so a stranger to an arcade for members may use one.
        Command::Link { code: Some(code) } => return account::link(console, visitor, &code).await,
        _ if !console.is_interactive() => return dispatch(console, visitor, command).await,
        _ => {}
    }
    let wants_menu = matches!(command, Command::Lobby);
    let mut done = Ok(());
    if wants_sign_in(visitor, &command).await {
        done = account::sign_in(console, visitor).await;
    }
    if done.is_ok() && !wants_menu {
        done = dispatch(console, visitor, command).await;
    }
    // A browser has no shell to go back to.
    let stays = visitor.is_in_browser() && !visitor.is_stranger();
    match done {
        Ok(()) if wants_menu || stays => {}
        Err(Stop::Refused(refusal)) if stays => console.refuse(refusal).await?,
        done => return done,
    }
    Box::pin(menu::run(console, visitor)).await
}

async fn wants_sign_in(visitor: &Visitor, command: &Command) -> bool {
    let tournaments = &visitor.arcade.tournaments;
    match command {
        _ if visitor.is_stranger() || visitor.came_as_pupil() => true,
        Command::Admin { .. } | Command::Class { .. } => visitor.account.guest,
        Command::Link { code: None } | Command::Daily(Some(_)) | Command::Homework { .. } => {
            visitor.account.guest
        }
        Command::Race { proposal, .. } => proposal.class.is_some() && visitor.account.guest,
        Command::Enter { code } | Command::Join { code }
            if let Ok(me) = visitor.member()
                && let Ok(Some(live)) = visitor.arcade.races.with_code(me, code).await =>
        {
            visitor.arcade.races.must_sign_in(&me, &live)
        }
        Command::Enter { code } => match tournaments.with_code(code).await {
            Ok(live) => tournaments.must_sign_in(&visitor.account, &live.view().tournament),
            Err(_) => false,
        },
        _ => false,
    }
}

async fn dispatch(console: &mut Console<'_>, visitor: &mut Visitor, command: Command) -> Result {
    let arcade = &*visitor.arcade.clone();
    let me = visitor.member()?;
    let mode = console.input_mode();
    match command {
        Command::Play(setup) => {
            let handle = play::start(console, visitor, &setup).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Join { code } => {
            if let Some(live) = arcade.races.meant_by(me, Some(&code)).await? {
                return races::attend(console, visitor, live, Part::Racer).await;
            }
            let handle = arcade.matches.join(me, &code, mode).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Resume { code } => {
            let code = visitor.code_to_resume(code.as_deref()).await?;
            let me = visitor.member()?;
            if let Some(live) = arcade.races.meant_by(me, code.as_ref()).await? {
                return races::attend(console, visitor, live, Part::Racer).await;
            }
            let handle = arcade.matches.resume_latest(me, code, mode).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Daily(Some(game)) => {
            let handle = arcade.puzzles.play(me, game, mode).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Daily(None) => reports::puzzles(console, arcade, me).await,
        Command::Tournaments => tournaments::list(console, arcade, me).await,
        Command::Race { proposal, part } => {
            let live = arcade.races.host(me, proposal).await?;
            races::attend(console, visitor, live, part).await
        }
        Command::Homework { code: None } => reports::homework(console, arcade, me).await,
        Command::Homework { code: Some(code) } => {
            let handle = arcade.homework.play_coded(me, &code, mode).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Races => races::list(console, arcade, me).await,
        Command::Enter { code } => {
            if let Some(live) = arcade.races.with_code(me, &code).await? {
                return races::attend(console, visitor, live, Part::Racer).await;
            }
            let live = arcade.tournaments.with_code(&code).await?;
            tournaments::enter(console, visitor, &live).await
        }
        Command::Class { name } => {
            reports::class(console, arcade, &visitor.staff().await?, name).await
        }
        Command::Watch { target } => match arcade.watching.find(me, &target).await? {
            Watched::Target(target) => watch::follow(console, visitor, target).await,
            Watched::Race(live) => races::attend(console, visitor, live, Part::Watcher).await,
            Watched::Tournament(live) => tournaments::follow(console, visitor, &live).await,
        },
        Command::Tv => watch::follow(console, visitor, WatchTarget::Tv).await,
        Command::Replay { id } => watch::replay(console, arcade, me, MatchId(id)).await,
        Command::Review { id } => coach::review(console, arcade, me, MatchId(id)).await,
        Command::Retry { id, step } => {
            let setup = coach::retry(arcade, me, MatchId(id), step).await?;
            let handle = play::start(console, visitor, &setup).await?;
            play::run(console, visitor, handle).await.map(drop)
        }
        Command::Badges { name } => collection::badges(console, arcade, me, name).await,
        Command::Rivals { name } => collection::rivals(console, arcade, me, name).await,
        Command::Album => collection::album(console, arcade, me).await,
        Command::Decline { code } => {
            arcade.matches.decline(me, &code)?;
            console.done().await
        }
        Command::Decks => reports::decks(console, arcade, me).await,
        Command::Games => reports::games(console, arcade).await,
        Command::Tables => reports::tables(console, arcade).await,
        Command::Top {
            board,
            daily,
            limit,
        } => {
            let board = arcade.puzzles.dated(board, daily);
            reports::top(console, arcade, me, &board, limit).await
        }
        Command::History { name, limit } => reports::history(console, visitor, name, limit).await,
        Command::Profile { name } => reports::profile(console, visitor, name).await,
        Command::Whoami => account::whoami(console, visitor).await,
        Command::Keys => account::keys(console, visitor).await,
        Command::Link { code: Some(code) } => account::link(console, visitor, &code).await,
        Command::Link { code: None } => account::link_code(console, arcade, me).await,
        Command::Unlink { key } => {
            arcade.keys.remove(me, key).await?;
            console.done().await
        }
        Command::Lobby | Command::Help { topic: None } => help::overview(console, arcade).await,
        Command::Help { topic: Some(topic) } => help::about(console, arcade, &topic).await,
        Command::Admin { command } => {
            Box::pin(admin::run(
                console,
                arcade,
                &visitor.staff().await?,
                command,
            ))
            .await
        }
    }
}
