//! The admin commands: one tree for the host's shell and for admins over SSH.

use std::io::Read;

use clap::Subcommand;
use serde_json::json;

use super::{Console, Result};
use crate::model::{MatchId, Word, now};
use crate::service::{Admin, Planned, to_the_end};
use crate::term::Stream;
use crate::text::{self, Code, Msg, Refusal, t};

#[derive(Subcommand)]
pub enum AdminCommand {
    Status,
    Who,
    Players,
    Bans,
    Log {
        #[arg(long, default_value_t = 100)]
        limit: u16,
    },
    Add {
        name: String,
    },
    ResetPassword {
        name: String,
    },
    Backup {
        file: String,
    },
    Restore {
        file: String,
    },
    Scores {
        #[command(subcommand)]
        command: ScoresCommand,
    },
    #[command(flatten)]
    Change(Change),
}

/// The commands that change something and have nothing to say but "done".
#[derive(Subcommand)]
pub enum Change {
    Grant {
        name: String,
        #[arg(value_parser = ["admin"])]
        role: Option<String>,
    },
    Revoke {
        name: String,
    },
    Kick {
        name: String,
    },
    Ban {
        name: String,
        #[arg(long = "for", value_name = "TIME")]
        time: Option<String>,
    },
    Unban {
        name: String,
    },
    Mute {
        name: String,
    },
    Unmute {
        name: String,
    },
    Rename {
        name: String,
        new: String,
    },
    Delete {
        name: String,
    },
    Announce {
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
    Close {
        #[arg(allow_hyphen_values = true)]
        text: Vec<String>,
    },
    Open,
    MembersOnly {
        #[arg(value_name = "on|off", value_parser = ["on", "off"])]
        switch: String,
    },
}

#[derive(Subcommand)]
pub enum ScoresCommand {
    Export {
        #[arg(default_value = "-")]
        file: String,
    },
    Import {
        file: String,
        #[arg(long)]
        dry_run: bool,
    },
}

impl AdminCommand {
    /// The FILE that it reads or writes.
    pub fn file(&mut self) -> Option<&mut String> {
        match self {
            Self::Backup { file }
            | Self::Restore { file }
            | Self::Scores {
                command: ScoresCommand::Export { file } | ScoresCommand::Import { file, .. },
            } => Some(file),
            _ => None,
        }
    }
}

pub async fn run(console: &mut Console<'_>, admin: &Admin, mut command: AdminCommand) -> Result {
    match command.file() {
        Some(file) if file != "-" => return Err(Code::Refused.because(t::ONLY_DASH).into()),
        Some(_) if console.link.terminal.kind.is_some() => {
            return Err(Code::Refused.because(t::FILE_NEEDS_PIPE).into());
        }
        _ => {}
    }
    match command {
        AdminCommand::Status => return status(console, admin).await,
        AdminCommand::Who => return who(console, admin).await,
        AdminCommand::Players => return players(console, admin).await,
        AdminCommand::Bans => return bans(console, admin).await,
        AdminCommand::Log { limit } => return log(console, admin, limit).await,
        AdminCommand::Add { name } => {
            return password(console, &name, admin.add(&name).await?).await;
        }
        AdminCommand::ResetPassword { name } => {
            return password(console, &name, admin.reset_password(&name).await?).await;
        }
        AdminCommand::Backup { .. } => return backup(console, admin).await,
        AdminCommand::Restore { .. } => {
            return Err(Code::Refused.because(t::RESTORE_WHILE_RUNNING).into());
        }
        AdminCommand::Scores {
            command: ScoresCommand::Export { .. },
        } => return export(console, admin).await,
        AdminCommand::Scores {
            command: ScoresCommand::Import { dry_run, .. },
        } => return import(console, admin, dry_run).await,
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

async fn status(console: &Console<'_>, admin: &Admin) -> Result {
    let (health, lobby) = (&admin.arcade.health, &admin.arcade.lobby);
    let (everyone, (tables, unsaved, delayed)) = (lobby.everyone(), lobby.load());
    let sessions: usize = everyone.iter().map(|(_, sessions)| sessions.len()).sum();
    let (median, p99, uptime) = (
        health.key_to_frame(50),
        health.key_to_frame(99),
        health.started.elapsed(),
    );
    if console.json {
        console.object(json!({
            "running": true, "version": env!("CARGO_PKG_VERSION"), "open": !admin.is_closed(), "members_only": admin.arcade.members_only(), "uptime_seconds": uptime.as_secs(),
            "sessions": sessions, "players": everyone.len(), "tables": tables, "unsaved_tables": unsaved, "saving": !delayed,
            "refusals": health.refusals(), "key_to_frame_micros": {"p50": median, "p99": p99},
        })).await?;
    } else {
        let words = t::STATUS
            .with("version", env!("CARGO_PKG_VERSION"))
            .with("uptime", text::duration(uptime.as_millis() as u64));
        let words = words
            .with(
                "open",
                if admin.is_closed() {
                    t::STATUS_CLOSED
                } else if admin.arcade.members_only() {
                    t::STATUS_MEMBERS
                } else {
                    t::STATUS_OPEN
                },
            )
            .with("sessions", sessions);
        let words = words
            .with("tables", tables)
            .with("unsaved", unsaved)
            .with("refusals", health.refusals() as i64);
        console
            .say(words.with("median", median as i64).with("p99", p99 as i64))
            .await?;
    }
    if delayed {
        Err(Code::Unavailable.because(t::SAVING_DELAYED).into())
    } else {
        Ok(())
    }
}

async fn who(console: &Console<'_>, admin: &Admin) -> Result {
    let lobby = &admin.arcade.lobby;
    let rows = lobby.everyone().into_iter().map(|(account, sessions)| {
        let address = sessions.iter().find_map(|session| session.address).map(|address| address.to_string());
        let table = lobby.tables_of(account.id).into_iter().find(|table| !table.ended && table.attended.contains(&true));
        let (game, code) = table.map(|table| (table.header.game.id, table.header.code.as_str().to_owned())).unzip();
        let object = json!({"name": account.name, "guest": account.guest, "sessions": sessions.len(), "address": address, "game": game, "table": code});
        (object, vec![account.name, address.unwrap_or_default(), game.unwrap_or_default().into(), code.unwrap_or_default()])
    });
    console.report(rows.collect(), t::NOBODY).await
}

async fn players(console: &Console<'_>, admin: &Admin) -> Result {
    let rows = admin.players().await?.into_iter().map(|(account, seen)| {
        let seen = admin.arcade.when(seen);
        let marks = [(account.guest, t::MARK_GUEST), (account.admin, t::MARK_ADMIN), (account.muted, t::MARK_MUTED)];
        let marks: Vec<_> = marks.into_iter().filter(|(has, _)| *has).map(|(_, mark)| console.text(mark)).collect();
        let object = json!({"name": account.name, "guest": account.guest, "admin": account.admin, "muted": account.muted, "seen": seen});
        (object, vec![account.name, seen, marks.join(", ")])
    });
    console.report(rows.collect(), t::NOBODY).await
}

async fn bans(console: &Console<'_>, admin: &Admin) -> Result {
    let rows = admin.bans().await?.into_iter().map(|ban| {
        let until = ban.until.map(|until| admin.arcade.when(until));
        (
            json!({"name": ban.whom, "until": until}),
            vec![ban.whom, until.unwrap_or_else(|| console.text(t::NO_END))],
        )
    });
    console.report(rows.collect(), t::NOBODY).await
}

async fn log(console: &Console<'_>, admin: &Admin, limit: u16) -> Result {
    let rows = admin
        .actions(limit.into())
        .await?
        .into_iter()
        .map(|(at, who, action)| {
            let at = admin.arcade.when(at);
            (
                json!({"at": at, "who": who, "action": action}),
                vec![at, who, action],
            )
        });
    console.report(rows.collect(), t::LOG_EMPTY).await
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

async fn backup(console: &Console<'_>, admin: &Admin) -> Result {
    let backup = admin.backup().await?;
    let failed = |error: std::io::Error| Refusal::from(crate::store::StoreError(error.to_string()));
    let mut file = backup.open().map_err(failed)?;
    loop {
        let mut piece = Vec::new();
        if file
            .by_ref()
            .take(1 << 16)
            .read_to_end(&mut piece)
            .map_err(failed)?
            == 0
        {
            return Ok(());
        }
        console.link.write(Stream::Out, piece).await?;
    }
}

async fn export(console: &Console<'_>, admin: &Admin) -> Result {
    let header = admin.export_header().await?;
    if !console.json {
        console.link.write(Stream::Out, header).await?;
    }
    let mut last = MatchId(0);
    loop {
        let recaps = admin.export_after(last).await?;
        let Some(recap) = recaps.last() else {
            return Ok(());
        };
        last = recap.id;
        if !console.json {
            console
                .link
                .write(Stream::Out, admin.export_csv(&recaps))
                .await?;
            continue;
        }
        let rows = recaps.iter().flat_map(|recap| {
            admin
                .export_rows(recap)
                .into_iter()
                .zip(&recap.seats)
                .map(|row| (recap.id, row))
        });
        let objects = rows.map(|(id, ([_, finished, game, variant, player, result, _], seat))| {
            json!({"match": id, "finished": finished, "game": game, "variant": variant, "player": player, "result": result, "score": seat.score}).to_string()
        });
        console.print(objects.collect::<Vec<_>>()).await?;
    }
}

async fn import(console: &mut Console<'_>, admin: &Admin, dry_run: bool) -> Result {
    let (mut file, most) = (Vec::new(), console.link.limits.import_bytes.count());
    loop {
        file.extend(console.link.take_bytes());
        if file.len() > most {
            return Err(Code::Refused
                .because(t::FILE_TOO_LARGE.with("n", most))
                .into());
        }
        if console.link.exhausted() {
            break;
        }
        console.link.wait(None, false).await?;
    }
    let admin = admin.clone();
    let planned = to_the_end(async move { admin.import(file, dry_run).await }).await?;
    let shown =
        |(verdict, score): (crate::model::Verdict, i64)| format!("{} {score}", verdict.word());
    let line = |change: &Planned| {
        let (before, after) = (change.before.map(shown), shown(change.after));
        if console.json {
            return json!({"type": "change", "row": change.row, "match": change.id, "player": change.player, "before": before, "after": after}).to_string();
        }
        let words: Msg = match change.id.zip(before) {
            Some((id, before)) => t::IMPORT_CORRECTS
                .with("match", id.to_string())
                .with("before", before),
            None => t::IMPORT_ADDS.into(),
        };
        console.text(
            words
                .with("row", change.row.to_string())
                .with("name", &change.player)
                .with("after", after),
        )
    };
    for batch in planned.chunks(1000) {
        console
            .print(batch.iter().map(line).collect::<Vec<_>>())
            .await?;
    }
    if console.json {
        return console
            .object(json!({"type": "done", "changes": planned.len(), "dry_run": dry_run}))
            .await;
    }
    console
        .say(
            if dry_run {
                t::IMPORT_WOULD
            } else {
                t::IMPORT_DID
            }
            .with("n", planned.len()),
        )
        .await
}
