//! The admin commands that pass a file through the link.

use crate::commands::json::{self, Message};
use crate::commands::{Console, Result};
use crate::model::{Verdict, Word};
use crate::service::{Admin, Arcade, Export, Plan, Planned, Staff, row_error};
use crate::term::Stream;
use crate::text::{Refusal, t};

pub async fn backup(console: &Console<'_>, arcade: &Arcade, admin: &Admin) -> Result {
    let backup = arcade.moderation.backup(admin).await?;
    for piece in backup.pieces().map_err(Refusal::from)? {
        let piece = piece.map_err(Refusal::from)?;
        console.link.write(Stream::Out, piece).await?;
    }
    Ok(())
}

pub async fn export(console: &Console<'_>, mut export: Export) -> Result {
    if !console.json {
        console.link.write(Stream::Out, export.header()).await?;
    }
    while let Some(rows) = export.next().await? {
        if console.json {
            console.print(rows.iter().map(json::line).collect()).await?;
        } else {
            console.link.write(Stream::Out, Export::csv(rows)).await?;
        }
    }
    Ok(())
}

pub async fn personal_data(
    console: &Console<'_>,
    arcade: &Arcade,
    staff: &Staff,
    name: &str,
) -> Result {
    let mut export = arcade
        .personal_data
        .export(staff, name, console.lang)
        .await?;
    while let Some(facts) = export.next().await? {
        let lines = facts.iter().map(|fact| {
            if console.json {
                json::line(&fact.json)
            } else {
                fact.text(console.lang)
            }
        });
        console.print(lines.collect()).await?;
    }
    Ok(())
}

/// All of the link's input.
pub async fn receive(console: &mut Console<'_>) -> Result<Vec<u8>> {
    let most = console.link.limits.import_bytes.count();
    let mut file = Vec::new();
    loop {
        file.extend(console.link.take_bytes());
        if file.len() > most {
            let row = file[..most].split(|byte| *byte == b'\n').count();
            return Err(row_error(row, t::FILE_TOO_LARGE.with("n", most)).into());
        }
        if console.link.exhausted() {
            return Ok(file);
        }
        console.link.wait(None, false).await?;
    }
}

pub async fn import(
    console: &mut Console<'_>,
    arcade: &Arcade,
    admin: &Admin,
    dry_run: bool,
) -> Result {
    let file = receive(console).await?;
    let Plan { changes, skipped } = &arcade.scores.import(admin, file, dry_run).await?;
    let lines = changes.iter().map(|change| line(console, change));
    console.print(lines.collect()).await?;
    if !console.json && !skipped.is_empty() {
        let rows: Vec<_> = skipped.iter().map(usize::to_string).collect();
        let words = t::IMPORT_SKIPPED.with("rows", rows.join(", "));
        console.say(words).await?;
    }
    let changes = changes.len();
    let summary = if dry_run {
        t::IMPORT_WOULD
    } else {
        t::IMPORT_DID
    };
    let object = Message::Imported {
        changes,
        skipped,
        dry_run,
    };
    console.either(object, summary.with("n", changes)).await
}

fn line(console: &Console, change: &Planned) -> String {
    let show = |(verdict, score): (Verdict, i64)| format!("{} {score}", verdict.word());
    let before = change.before.map(show);
    let after = show(change.after);
    if console.json {
        return json::line(Message::Change {
            row: change.row,
            r#match: change.id,
            player: &change.player,
            before,
            after,
        });
    }
    let words = match change.id.zip(before) {
        Some((id, before)) => t::IMPORT_CORRECTS
            .with("match", id.to_string())
            .with("before", before),
        None => t::IMPORT_ADDS.into(),
    };
    let words = words.with("row", change.row.to_string());
    console.text(words.with("name", &change.player).with("after", after))
}
