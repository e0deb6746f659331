//! The admin commands that only print.

use std::collections::HashMap;

use crate::commands::json::{Percentiles, ReportRow, ServerStatus};
use crate::commands::rows::Rows;
use crate::commands::{Console, Result};
use crate::lobby::Online;
use crate::model::{AccountId, now};
use crate::service::{Admin, Arcade, Staff};
use crate::text::{self, Code, t};

pub async fn status(console: &Console<'_>, arcade: &Arcade, _: &Admin) -> Result {
    let Arcade { health, access, .. } = arcade;
    let presence = &arcade.lobby.presence;
    let frames = health.frame_times();
    let saving = arcade.lobby.saver.status();
    let tasks = arcade.lobby.supervisor.records();
    let restarts = tasks.iter().map(|(name, task)| (*name, task.restarts));
    let runtime = tokio::runtime::Handle::current();
    let status = ServerStatus {
        running: true,
        version: env!("CARGO_PKG_VERSION"),
        open: access.closed_at(now()).is_none(),
        members_only: access.members_only(),
        uptime_seconds: health.started.elapsed().as_secs(),
        sessions: presence.sessions(),
        players: presence.count(),
        tables: arcade.lobby.tables.count(),
        unsaved_tables: saving.unsaved,
        stuck_tables: saving.stuck,
        tasks: runtime.metrics().num_alive_tasks(),
        saving: !saving.delayed,
        restarts: restarts.collect(),
        refusals: health.refusals().map(|(_, count)| count).sum(),
        key_to_frame_micros: Percentiles {
            p50: frames.percentile(50),
            p99: frames.percentile(99),
        },
    };
    let open = match (status.open, status.members_only) {
        (false, _) => t::STATUS_CLOSED,
        (true, true) => t::STATUS_MEMBERS,
        (true, false) => t::STATUS_OPEN,
    };
    let words = t::STATUS
        .with("version", status.version)
        .with("uptime", text::duration(health.started.elapsed()))
        .with("open", open)
        .with("sessions", status.sessions)
        .with("tables", status.tables)
        .with("unsaved", saving.unsaved)
        .with("restarts", status.restarts.values().sum::<u32>())
        .with("refusals", status.refusals as i64)
        .with("median", status.key_to_frame_micros.p50 as i64)
        .with("p99", status.key_to_frame_micros.p99 as i64);
    console.either(status, words).await?;
    let trouble = match tasks.iter().find(|(_, task)| task.is_failing()) {
        Some((name, _)) => t::TASK_FAILING.with("name", *name),
        None if saving.delayed => t::SAVING_DELAYED.into(),
        None if saving.stuck > 0 => t::TABLES_STUCK.with("n", saving.stuck),
        None => return Ok(()),
    };
    Err(Code::Unavailable.because(trouble).into())
}

async fn full_names(arcade: &Arcade, staff: &Staff) -> Result<HashMap<AccountId, String>> {
    let pupils = arcade.classes.all_pupils(staff).await?.into_iter();
    Ok(pupils.map(|one| (one.account.id, one.student)).collect())
}

pub async fn who(console: &Console<'_>, arcade: &Arcade, staff: &Staff) -> Result {
    let students = full_names(arcade, staff).await?;
    let mut rows = Rows::new(console);
    for Online { account, sessions } in arcade.moderation.who(staff) {
        let name = account.name.as_str();
        let address = sessions.first().map(|session| session.address.to_string());
        let address = address.as_deref();
        let attended = arcade.lobby.tables.attended_by(account.id);
        let game = attended.as_ref().map(|table| table.config.game.id);
        let table = attended.as_ref().map(|table| table.config.code.as_str());
        let student = students.get(&account.id).map(String::as_str);
        let classes = &arcade.classes.names_of(staff, &account);
        let class = classes.first().map(String::as_str);
        let object = ReportRow::Online {
            name,
            guest: account.guest,
            sessions: sessions.len(),
            address,
            game,
            table,
            student,
            class,
            classes,
        };
        let classes = classes.join(", ");
        let cells = [Some(name), student, Some(&classes), address, game, table];
        let cells = cells.map(Option::unwrap_or_default);
        rows.add(object, &cells).await;
    }
    rows.print(t::NOBODY).await
}

pub async fn players(console: &Console<'_>, arcade: &Arcade, staff: &Staff) -> Result {
    let students = full_names(arcade, staff).await?;
    let mut rows = Rows::new(console);
    for (account, seen) in arcade.moderation.players(staff).await? {
        let name = account.name.as_str();
        let seen = &arcade.when(seen);
        let student = students.get(&account.id).map(String::as_str);
        let classes = &arcade.classes.names_of(staff, &account);
        let class = classes.first().map(String::as_str);
        let object = ReportRow::Account {
            name,
            guest: account.guest,
            admin: account.admin,
            muted: account.muted,
            seen,
            teacher: account.teacher,
            student,
            class,
            classes,
        };
        let marks = [
            account.guest.then(|| console.text(t::MARK_GUEST)),
            account.admin.then(|| console.text(t::MARK_ADMIN)),
            account.teacher.then(|| console.text(t::MARK_TEACHER)),
            account.muted.then(|| console.text(t::MARK_MUTED)),
        ];
        let marks = Vec::from_iter(marks.into_iter().flatten()).join(", ");
        let student = student.unwrap_or_default();
        let cells = [name, student, &classes.join(", "), seen, &marks];
        rows.add(object, &cells).await;
    }
    rows.print(t::NOBODY).await
}

pub async fn bans(console: &Console<'_>, arcade: &Arcade, admin: &Admin) -> Result {
    let no_end = console.text(t::NO_END);
    let mut rows = Rows::new(console);
    for ban in arcade.access.bans(admin).await? {
        let name = &ban.whom;
        let until = ban.until.map(|until| arcade.when(until));
        let until = until.as_deref();
        let cells = [name, until.unwrap_or(&no_end)];
        rows.add(ReportRow::Ban { name, until }, &cells).await;
    }
    rows.print(t::NOBODY).await
}

pub async fn log(console: &Console<'_>, arcade: &Arcade, admin: &Admin, limit: u16) -> Result {
    let mut rows = Rows::new(console);
    for logged in arcade.moderation.log(admin, limit.into()).await? {
        let at = &arcade.when(logged.at);
        let who = &logged.who;
        let action = &logged.text;
        let object = ReportRow::Logged { at, who, action };
        rows.add(object, &[at, who, action]).await;
    }
    rows.print(t::LOG_EMPTY).await
}
