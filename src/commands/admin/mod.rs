//! Runs admin commands, the same for the host's shell and for admins over SSH.

mod classroom;
mod decks;
mod files;
mod homework;
mod reports;
mod tree;

pub use tree::{AdminCommand, HomeworkCommand, HomeworkRequest, TournamentCommand};

use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};

use super::json::ReportRow;
use super::{Console, Result, help};
use crate::model::WallTime;
use crate::service::{Arcade, Staff, words};
use crate::text::{Code, Refusal, t};
use tree::{RosterCommand, ScoresCommand, SilentCommand};

pub async fn run(
    console: &mut Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    mut command: AdminCommand,
) -> Result {
    let refuse = |why| Err(Code::Refused.because(why).into());
    match command.file() {
        Some(file) if file != "-" => return refuse(t::ONLY_DASH),
        Some(_) if console.on_terminal() => return refuse(t::FILE_NEEDS_PIPE),
        _ => {}
    }
    let moderation = &arcade.moderation;
    match command {
        AdminCommand::Help => help::for_staff(console, staff).await,
        AdminCommand::Delete { name } => {
            let account = moderation.account_named(staff, &name).await?;
            console
                .confirm(words::ask_to_delete(staff, &account))
                .await?;
            moderation.delete(staff, &account.name).await?;
            if staff.shares(&account) {
                return console
                    .sentence("done", t::ONLY_TAKEN_OUT.with("name", account.name))
                    .await;
            }
            console.done().await
        }
        AdminCommand::Status => reports::status(console, arcade, &staff.admin()?).await,
        AdminCommand::Who => reports::who(console, arcade, staff).await,
        AdminCommand::Players => reports::players(console, arcade, staff).await,
        AdminCommand::Bans => reports::bans(console, arcade, &staff.admin()?).await,
        AdminCommand::Log { limit } => reports::log(console, arcade, &staff.admin()?, limit).await,
        AdminCommand::Add { name } => {
            let password = moderation.add(&staff.admin()?, &name).await?;
            print_password(console, &name, password).await
        }
        AdminCommand::ResetPassword { name } => {
            let password = moderation.reset_password(staff, &name).await?;
            print_password(console, &name, password).await
        }
        AdminCommand::Backup { .. } => files::backup(console, arcade, &staff.admin()?).await,
        AdminCommand::Restore { .. } => refuse(t::RESTORE_WHILE_RUNNING),
        AdminCommand::Scores { command } => match command {
            ScoresCommand::Export { .. } => {
                files::export(console, arcade.scores.export(&staff.admin()?).await).await
            }
            ScoresCommand::Import { dry_run, .. } => {
                files::import(console, arcade, &staff.admin()?, dry_run).await
            }
        },
        AdminCommand::Roster { command } => {
            let RosterCommand::Import { options, .. } = command;
            classroom::roster(console, arcade, staff, options).await
        }
        AdminCommand::Class { command } => classroom::class(console, arcade, staff, command).await,
        AdminCommand::Homework { command } => homework::run(console, arcade, staff, command).await,
        AdminCommand::Export { name } => files::personal_data(console, arcade, staff, &name).await,
        AdminCommand::Deck { command } => decks::run(console, arcade, staff, command).await,
        AdminCommand::Tournament { command } => {
            classroom::tournament(console, arcade, staff, command).await
        }
        AdminCommand::SilentCommand(change) => {
            apply(arcade, staff, change).await?;
            console.done().await
        }
    }
}

async fn apply(
    arcade: &Arcade,
    staff: &Staff,
    change: SilentCommand,
) -> std::result::Result<(), Refusal> {
    let access = &arcade.access;
    let moderation = &arcade.moderation;
    let admin = staff.admin();
    match change {
        SilentCommand::Kick { name } => moderation.kick(staff, &name).await,
        SilentCommand::Mute { name } => moderation.set_muted(staff, &name, true).await,
        SilentCommand::Unmute { name } => moderation.set_muted(staff, &name, false).await,
        SilentCommand::Rename { name, new } => moderation.rename(staff, &name, &new).await,
        SilentCommand::Announce { text } => {
            moderation.announce(staff, &text.join(" "), None).await;
            Ok(())
        }
        SilentCommand::Grant { role, class, .. } if (role == "teacher") != class.is_some() => {
            Err(Code::Usage.because(t::TEACHER_NEEDS_CLASS))
        }
        SilentCommand::Grant { name, class, .. } => {
            moderation.grant(&admin?, &name, class.as_deref()).await
        }
        SilentCommand::Revoke { name, class } => {
            moderation.revoke(&admin?, &name, class.as_deref()).await
        }
        SilentCommand::Ban { name, time: None } => access.ban(&admin?, name, None).await,
        SilentCommand::Ban {
            name,
            time: Some(time),
        } => {
            let until =
                end_of(&time).ok_or(Code::Usage.because(t::BAD_TIME.with("value", time)))?;
            access.ban(&admin?, name, Some(until)).await
        }
        SilentCommand::Unban { name } => access.unban(&admin?, name).await,
        SilentCommand::Close { text } => access.set_closed(&admin?, Some(text.join(" "))).await,
        SilentCommand::Open => access.set_closed(&admin?, None).await,
        SilentCommand::MembersOnly { switch } => {
            access.set_members_only(&admin?, switch == "on").await
        }
    }
}

/// The moment that a time such as `45m` or `2d` from now ends.
fn end_of(typed: &str) -> Option<WallTime> {
    let span: Span = typed.parse().ok()?;
    let now = Timestamp::now().to_zoned_datetime(TimeZone::UTC);
    let end = now.checked_add(span).ok()?;
    span.is_positive().then_some(end.timestamp().into())
}

async fn print_password(console: &Console<'_>, name: &str, password: String) -> Result {
    let words = t::NEW_PASSWORD_IS.with("name", name);
    let words = words.with("password", &password);
    let object = ReportRow::Password { name, password };
    console.either(object, words).await
}
