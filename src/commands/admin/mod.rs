//! Runs admin commands, the same for the host's shell and for admins over SSH.

mod classroom;
mod files;
mod reports;
mod tree;

pub use tree::{AdminCommand, TournamentCommand};

use serde_json::json;

use super::{Console, Result, help};
use crate::model::now;
use crate::service::{Staff, uncancellable};
use crate::text::{Code, Refusal, t};
use tree::{Change, RosterCommand, ScoresCommand};

pub async fn run(console: &mut Console<'_>, staff: &Staff, mut command: AdminCommand) -> Result {
    match command.file() {
        Some(file) if file != "-" => return Err(Code::Refused.because(t::ONLY_DASH).into()),
        Some(_) if console.link.terminal.kind.is_some() => {
            return Err(Code::Refused.because(t::FILE_NEEDS_PIPE).into());
        }
        _ => {}
    }
    match command {
        AdminCommand::Help => help::for_staff(console, staff).await,
        AdminCommand::Delete { name } => {
            let name = staff.account_named(&name).await?.name;
            console
                .confirm(t::ASK_DELETE_ACCOUNT.with("name", &name))
                .await?;
            let staff = staff.clone();
            uncancellable(async move { staff.delete(&name).await }).await?;
            console.done().await
        }
        AdminCommand::Status => reports::status(console, &staff.admin()?).await,
        AdminCommand::Who => reports::who(console, staff).await,
        AdminCommand::Players => reports::players(console, staff).await,
        AdminCommand::Bans => reports::bans(console, &staff.admin()?).await,
        AdminCommand::Log { limit } => reports::log(console, &staff.admin()?, limit).await,
        AdminCommand::Add { name } => {
            password(console, &name, staff.admin()?.add(&name).await?).await
        }
        AdminCommand::ResetPassword { name } => {
            password(console, &name, staff.reset_password(&name).await?).await
        }
        AdminCommand::Backup { .. } => files::backup(console, &staff.admin()?).await,
        AdminCommand::Restore { .. } => Err(Code::Refused.because(t::RESTORE_WHILE_RUNNING).into()),
        AdminCommand::Scores { command } => match command {
            ScoresCommand::Export { .. } => {
                files::export(console, staff.admin()?.export().await).await
            }
            ScoresCommand::Import { dry_run, .. } => {
                files::import(console, staff.admin()?, dry_run).await
            }
        },
        AdminCommand::Roster {
            command: RosterCommand::Import { options, .. },
        } => classroom::roster(console, staff.clone(), options).await,
        AdminCommand::Class { command } => classroom::class(console, staff.clone(), command).await,
        AdminCommand::Tournament { command } => {
            classroom::tournament(console, staff.clone(), command).await
        }
        AdminCommand::Change(change) => {
            uncancellable(apply(staff.clone(), change)).await?;
            console.done().await
        }
    }
}

async fn apply(staff: Staff, command: Change) -> std::result::Result<(), Refusal> {
    match command {
        Change::Kick { name } => staff.kick(&name).await,
        Change::Mute { name } => staff.set_muted(&name, true).await,
        Change::Unmute { name } => staff.set_muted(&name, false).await,
        Change::Rename { name, new } => staff.rename(&name, &new).await,
        Change::Announce { text } => staff.announce(&text.join(" "), None).await,
        Change::Grant { role, class, .. } if (role == "teacher") != class.is_some() => {
            Err(Code::Usage.because(t::TEACHER_NEEDS_CLASS))
        }
        Change::Grant { name, class, .. } => staff.admin()?.grant(&name, class.as_deref()).await,
        Change::Revoke { name } => staff.admin()?.revoke(&name).await,
        Change::Ban { name, time } => {
            let until = time.as_deref().map(end_of).transpose()?;
            staff.admin()?.ban(&name, until).await
        }
        Change::Unban { name } => staff.admin()?.unban(&name).await,
        Change::Close { text } => staff.admin()?.set_closed(Some(text.join(" "))).await,
        Change::Open => staff.admin()?.set_closed(None).await,
        Change::MembersOnly { switch } => staff.admin()?.set_members_only(switch == "on").await,
    }
}

/// The moment that a time such as `45m` or `2d` from now ends.
fn end_of(typed: &str) -> std::result::Result<i64, Refusal> {
    let span = typed
        .parse::<jiff::Span>()
        .ok()
        .filter(|span| span.is_positive());
    let end = span.and_then(|span| {
        jiff::Timestamp::now()
            .to_zoned_datetime(jiff::tz::TimeZone::UTC)
            .checked_add(span)
            .ok()
    });
    end.map(|end| end.timestamp().as_millisecond())
        .filter(|end| *end >= now())
        .ok_or_else(|| Code::Usage.because(t::BAD_TIME.with("value", typed)))
}

async fn password(console: &Console<'_>, name: &str, password: String) -> Result {
    if console.json {
        return console
            .object(json!({"name": name, "password": password}))
            .await;
    }
    console
        .say(
            t::NEW_PASSWORD_IS
                .with("name", name)
                .with("password", password),
        )
        .await
}
