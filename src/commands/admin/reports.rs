//! The admin commands that only print.

use crate::commands::{Console, Result};
use crate::model::AccountId;
use crate::service::{Admin, Staff};
use crate::store::LoggedAction;
use crate::text::{self, Code, t};
use serde_json::json;
use std::collections::HashMap;

pub(super) async fn status(console: &Console<'_>, admin: &Admin) -> Result {
    let (health, lobby) = (&admin.arcade.health, &admin.arcade.lobby);
    let everyone = lobby.everyone();
    let saving = lobby.saving_status();
    let tasks = lobby.supervisor.records();
    let sessions: usize = everyone.iter().map(|(_, sessions)| sessions.len()).sum();
    let (median, p99, uptime) = (
        health.key_to_frame(50),
        health.key_to_frame(99),
        health.started.elapsed(),
    );
    if console.json {
        let restarts = tasks.iter().map(|(name, task)| (*name, task.restarts));
        let restarts: serde_json::Value = restarts.collect();
        console
            .object(json!({
                "running": true,
                "version": env!("CARGO_PKG_VERSION"),
                "open": !admin.is_closed(),
                "members_only": admin.arcade.members_only(),
                "uptime_seconds": uptime.as_secs(),
                "sessions": sessions,
                "players": everyone.len(),
                "tables": saving.tables,
                "unsaved_tables": saving.unsaved,
                "stuck_tables": saving.stuck,
                "tasks": tokio::runtime::Handle::current().metrics().num_alive_tasks(),
                "saving": !saving.delayed,
                "restarts": restarts,
                "refusals": health.refusals(),
                "key_to_frame_micros": {"p50": median, "p99": p99},
            }))
            .await?;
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
            .with("tables", saving.tables)
            .with("unsaved", saving.unsaved)
            .with(
                "restarts",
                tasks.values().map(|task| task.restarts).sum::<u32>(),
            )
            .with("refusals", health.refusals() as i64);
        console
            .say(words.with("median", median as i64).with("p99", p99 as i64))
            .await?;
    }
    let trouble = match tasks.iter().find(|(_, task)| task.is_failing()) {
        Some((name, _)) => t::TASK_FAILING.with("name", *name),
        None if saving.delayed => t::SAVING_DELAYED.into(),
        None if saving.stuck > 0 => t::TABLES_STUCK.with("n", saving.stuck),
        None => return Ok(()),
    };
    Err(Code::Unavailable.because(trouble).into())
}

async fn full_names(staff: &Staff) -> Result<HashMap<AccountId, String>> {
    let pupils = staff.all_pupils().await?.into_iter();
    Ok(pupils
        .map(|pupil| (pupil.account.id, pupil.student))
        .collect())
}

pub(super) async fn who(console: &Console<'_>, staff: &Staff) -> Result {
    let mut students = full_names(staff).await?;
    let rows = staff.who().into_iter().map(|(account, sessions)| {
        let address = sessions
            .iter()
            .find_map(|session| session.address)
            .map(|address| address.to_string());
        let (table, student) = (
            staff.arcade.table_of(account.id),
            students.remove(&account.id),
        );
        let class = staff.arcade.class(account.class).map(|class| class.name);
        let (game, code) = table
            .map(|table| (table.config.game.id, table.config.code.as_str().to_owned()))
            .unzip();
        let object = json!({
            "name": account.name,
            "guest": account.guest,
            "sessions": sessions.len(),
            "address": address,
            "game": game,
            "table": code,
            "student": student,
            "class": class,
        });
        (
            object,
            vec![
                account.name,
                student.unwrap_or_default(),
                class.unwrap_or_default(),
                address.unwrap_or_default(),
                game.unwrap_or_default().into(),
                code.unwrap_or_default(),
            ],
        )
    });
    console.report(rows.collect(), t::NOBODY).await
}

pub(super) async fn players(console: &Console<'_>, staff: &Staff) -> Result {
    let mut students = full_names(staff).await?;
    let rows = staff.players().await?.into_iter().map(|(account, seen)| {
        let (seen, student) = (staff.arcade.when(seen), students.remove(&account.id));
        let class = staff.arcade.class(account.class).map(|class| class.name);
        let marks = [
            (account.guest, t::MARK_GUEST),
            (account.admin, t::MARK_ADMIN),
            (account.teacher, t::MARK_TEACHER),
            (account.muted, t::MARK_MUTED),
        ];
        let marks: Vec<_> = marks
            .into_iter()
            .filter(|(has, _)| *has)
            .map(|(_, mark)| console.text(mark))
            .collect();
        let object = json!({
            "name": account.name,
            "guest": account.guest,
            "admin": account.admin,
            "muted": account.muted,
            "seen": seen,
            "teacher": account.teacher,
            "student": student,
            "class": class,
        });
        (
            object,
            vec![
                account.name,
                student.unwrap_or_default(),
                class.unwrap_or_default(),
                seen,
                marks.join(", "),
            ],
        )
    });
    console.report(rows.collect(), t::NOBODY).await
}

pub(super) async fn bans(console: &Console<'_>, admin: &Admin) -> Result {
    let rows = admin.bans().await?.into_iter().map(|ban| {
        let until = ban.until.map(|until| admin.arcade.when(until));
        (
            json!({"name": ban.whom, "until": until}),
            vec![ban.whom, until.unwrap_or_else(|| console.text(t::NO_END))],
        )
    });
    console.report(rows.collect(), t::NOBODY).await
}

pub(super) async fn log(console: &Console<'_>, admin: &Admin, limit: u16) -> Result {
    let rows =
        admin
            .actions(limit.into())
            .await?
            .into_iter()
            .map(|LoggedAction { at, who, text }| {
                let at = admin.arcade.when(at);
                (
                    json!({"at": at, "who": who, "action": text}),
                    vec![at, who, text],
                )
            });
    console.report(rows.collect(), t::LOG_EMPTY).await
}
