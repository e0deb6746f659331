//! Runs admin commands, the same for the host's shell and for admins over SSH.

mod files;
mod reports;
mod tree;

pub use tree::{AdminCommand, Change, ScoresCommand};

use serde_json::json;

use super::{Console, Result};
use crate::model::now;
use crate::service::{Admin, to_the_end};
use crate::text::{Code, Refusal, t};

pub async fn run(console: &mut Console<'_>, admin: &Admin, mut command: AdminCommand) -> Result {
    match command.file() {
        Some(file) if file != "-" => return Err(Code::Refused.because(t::ONLY_DASH).into()),
        Some(_) if console.link.terminal.kind.is_some() => {
            return Err(Code::Refused.because(t::FILE_NEEDS_PIPE).into());
        }
        _ => {}
    }
    match command {
        AdminCommand::Status => return reports::status(console, admin).await,
        AdminCommand::Who => return reports::who(console, admin).await,
        AdminCommand::Players => return reports::players(console, admin).await,
        AdminCommand::Bans => return reports::bans(console, admin).await,
        AdminCommand::Log { limit } => return reports::log(console, admin, limit).await,
        AdminCommand::Add { name } => {
            return password(console, &name, admin.add(&name).await?).await;
        }
        AdminCommand::ResetPassword { name } => {
            return password(console, &name, admin.reset_password(&name).await?).await;
        }
        AdminCommand::Backup { .. } => return files::backup(console, admin).await,
        AdminCommand::Restore { .. } => {
            return Err(Code::Refused.because(t::RESTORE_WHILE_RUNNING).into());
        }
        AdminCommand::Scores {
            command: ScoresCommand::Export { .. },
        } => return files::export(console, admin).await,
        AdminCommand::Scores {
            command: ScoresCommand::Import { dry_run, .. },
        } => return files::import(console, admin, dry_run).await,
        AdminCommand::Change(change) => {
            let admin = admin.clone();
            to_the_end(async move { apply(&admin, change).await }).await?;
        }
    }
    console.done().await
}

async fn apply(admin: &Admin, command: Change) -> std::result::Result<(), Refusal> {
    match command {
        Change::Grant { name, .. } => admin.set_admin(&name, true).await,
        Change::Revoke { name } => admin.set_admin(&name, false).await,
        Change::Kick { name } => admin.kick(&name).await,
        Change::Ban { name, time } => {
            admin
                .ban(&name, time.as_deref().map(end_of).transpose()?)
                .await
        }
        Change::Unban { name } => admin.unban(&name).await,
        Change::Mute { name } => admin.set_muted(&name, true).await,
        Change::Unmute { name } => admin.set_muted(&name, false).await,
        Change::Rename { name, new } => admin.rename(&name, &new).await,
        Change::Delete { name } => admin.delete(&name).await,
        Change::Announce { text } => admin.announce(&text.join(" ")).await,
        Change::Close { text } => admin.set_closed(Some(text.join(" "))).await,
        Change::Open => admin.set_closed(None).await,
        Change::MembersOnly { switch } => admin.set_members_only(switch == "on").await,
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
