//! The typed front end: SSH commands, in plain lines or in JSON.

mod account;
mod admin;
mod console;
mod help;
mod menu;
mod narrator;
mod parse;
mod play;
mod reports;
mod tournaments;
mod watch;

pub use admin::AdminCommand;
pub use console::Console;
pub use help::admin_help;
pub use parse::{Command, Format, Request};

use crate::model::{MatchId, TableCode};
use crate::service::{Staff, Visitor, WatchTarget, Watched};
use crate::term::Stop;
use crate::text::t;

type Result<T = ()> = std::result::Result<T, Stop>;

/// Runs what a visitor asked for.
pub async fn run(console: &mut Console<'_>, visitor: &mut Visitor, command: Command) -> Result {
    if visitor.wrong_password {
        console.aside(t::PASSWORD_NOT_ACCEPTED.into()).await?;
    }
    // The code is the proof, so a stranger to an arcade for members may use one.
    if let Command::Link { code: Some(_) } = command {
        return one(console, visitor, command).await;
    }
    if console.is_interactive() && wants_sign_in(visitor, &command).await {
        account::sign_in(console, visitor).await?;
    }
    visitor.check_member()?;
    match command {
        Command::Lobby if console.is_interactive() => Box::pin(menu::run(console, visitor)).await,
        command => one(console, visitor, command).await,
    }
}

async fn wants_sign_in(visitor: &Visitor, command: &Command) -> bool {
    match command {
        _ if visitor.is_stranger() || visitor.came_as_pupil() => true,
        Command::Admin { .. }
        | Command::Class { .. }
        | Command::Link { code: None }
        | Command::Daily(Some(_)) => visitor.account.guest,
        Command::Enter { code } => {
            let hall = visitor.arcade.hall_coded(&TableCode::typed(code)).await;
            hall.is_ok_and(|hall| visitor.must_sign_in_for(&hall.bulletin().tournament))
        }
        _ => false,
    }
}

/// Runs an admin command for the host's shell.
pub async fn run_as_host(console: &mut Console<'_>, host: Staff, command: AdminCommand) -> Result {
    admin::run(console, &host, command).await
}

async fn one(console: &mut Console<'_>, visitor: &mut Visitor, command: Command) -> Result {
    let input_mode = console.input_mode();
    let handle = match command {
        Command::Play(setup) => {
            let old = if console.json {
                Vec::new()
            } else {
                visitor
                    .in_the_way(setup.game, &setup.options, setup.rival.kind())
                    .await?
            };
            let handle = visitor.play(&setup, input_mode).await?;
            for old in old.iter().filter(|old| old.moved) {
                console
                    .aside(t::ENDED_UNFINISHED.with("game", old.words()))
                    .await?;
            }
            handle
        }
        Command::Join { code } => visitor.join(&TableCode::typed(&code), input_mode).await?,
        Command::Resume { code } => {
            visitor
                .resume(code.as_deref().map(TableCode::typed), input_mode)
                .await?
        }
        Command::Daily(Some(game)) => visitor.play_daily(game, input_mode).await?,
        Command::Daily(None) => return reports::puzzles(console, visitor).await,
        Command::Tournaments => return tournaments::list(console, visitor).await,
        Command::Enter { code } => {
            let hall = visitor.arcade.hall_coded(&TableCode::typed(&code)).await?;
            return tournaments::enter(console, visitor, &hall).await;
        }
        Command::Class { name } => {
            return reports::class(console, &visitor.staff().await?, name.as_deref()).await;
        }
        Command::Watch { target } => {
            return match visitor.watched(&target).await? {
                Watched::WatchTarget(channel) => watch::follow(console, visitor, channel).await,
                Watched::Tournament(hall) => tournaments::follow(console, visitor, &hall).await,
            };
        }
        Command::Tv => return watch::follow(console, visitor, WatchTarget::Tv).await,
        Command::Replay { id } => {
            return watch::replay(console, visitor, &visitor.replay(MatchId(id)).await?).await;
        }
        Command::Decline { code } => {
            visitor.decline(&TableCode::typed(&code))?;
            return console.done().await;
        }
        Command::Games => return reports::games(console, visitor).await,
        Command::Tables => return reports::tables(console, visitor).await,
        Command::Top {
            board,
            daily,
            limit,
        } => return reports::top(console, visitor, &visitor.dated(board, daily), limit).await,
        Command::History { name, limit } => {
            return reports::history(console, visitor, name.as_deref(), limit).await;
        }
        Command::Profile { name } => {
            return reports::profile(console, visitor, name.as_deref()).await;
        }
        Command::Whoami => return reports::whoami(console, visitor).await,
        Command::Keys => return account::keys(console, visitor).await,
        Command::Link { code } => return account::link(console, visitor, code).await,
        Command::Unlink { key } => {
            visitor.remove_key(&key).await?;
            return console.done().await;
        }
        Command::Lobby => return help::show(console, &visitor.arcade, None).await,
        Command::Help { topic } => {
            return help::show(console, &visitor.arcade, topic.as_deref()).await;
        }
        Command::Admin { command } => {
            return Box::pin(admin::run(console, &visitor.staff().await?, command)).await;
        }
    };
    play::sit(console, visitor, handle).await.map(drop)
}
