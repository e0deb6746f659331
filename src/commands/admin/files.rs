//! The admin commands that pass a file through the link.

use crate::commands::{Console, Result};
use crate::model::{Verdict, Word};
use crate::service::{Admin, Export, Plan, Planned, row_error, uncancellable};
use crate::store::StoreError;
use crate::term::Stream;
use crate::text::{Msg, Refusal, t};
use serde_json::json;
use std::io::Read;

pub(super) async fn backup(console: &Console<'_>, admin: &Admin) -> Result {
    let backup = admin.backup().await?;
    let failed = |error: std::io::Error| Refusal::from(StoreError(error.to_string()));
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

pub(super) async fn export(console: &Console<'_>, mut export: Export) -> Result {
    if !console.json {
        console.link.write(Stream::Out, export.header()).await?;
    }
    while let Some(rows) = export.next().await? {
        if console.json {
            console
                .print(rows.into_iter().map(|row| json!(row).to_string()))
                .await?;
        } else {
            console.link.write(Stream::Out, Export::csv(&rows)).await?;
        }
    }
    Ok(())
}

/// All of the link's input.
pub(super) async fn receive(console: &mut Console<'_>) -> Result<Vec<u8>> {
    let (mut file, most) = (Vec::new(), console.link.limits.import_bytes.count());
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

pub(super) async fn import(console: &mut Console<'_>, admin: Admin, dry_run: bool) -> Result {
    let file = receive(console).await?;
    let Plan {
        changes: planned,
        skipped,
    } = uncancellable(async move { admin.import(file, dry_run).await }).await?;
    let shown = |(verdict, score): (Verdict, i64)| format!("{} {score}", verdict.word());
    let line = |change: &Planned| {
        let (before, after) = (change.before.map(shown), shown(change.after));
        if console.json {
            return json!({
                "type": "change",
                "row": change.row,
                "match": change.id,
                "player": change.player,
                "before": before,
                "after": after,
            })
            .to_string();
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
    console.print_many(planned.iter().map(line)).await?;
    if console.json {
        return console
            .object(json!({"type": "done", "changes": planned.len(), "skipped": skipped, "dry_run": dry_run}))
            .await;
    }
    if !skipped.is_empty() {
        let rows: Vec<_> = skipped.iter().map(usize::to_string).collect();
        console
            .say(t::IMPORT_SKIPPED.with("rows", rows.join(", ")))
            .await?;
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
