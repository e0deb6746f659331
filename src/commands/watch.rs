//! Watching and replaying, in lines.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::time::{Instant, timeout};

use super::console::Typed;
use super::narrator::{Narrator, is_natural_end};
use super::play::{Sitting, Step};
use super::{Console, Result};
use crate::lobby::Role;
use crate::model::Entry;
use crate::service::{MatchReplay, Showing, Visitor, WatchTarget, words};
use crate::text::t;

/// A followed player may be gone this long, since a program reconnects for each game.
const LINGER: Duration = Duration::from_secs(3);
/// Lines cannot be marked afterwards, so a replay waits this long for its marks.
const ANALYSIS_WAIT: Duration = Duration::from_secs(2);
const RERUN_PACE: Duration = Duration::from_secs(1);

pub async fn follow(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    channel: WatchTarget,
) -> Result {
    let mut gone_since = None;
    let mut told_waiting = false;
    loop {
        let showing = visitor.tune(&channel, console.input_mode()).await?;
        let gone =
            matches!(showing, Showing::Ended).then(|| gone_since.unwrap_or_else(Instant::now));
        gone_since = gone;
        let goes_on = match (showing, &channel) {
            (Showing::Live(handle), _) => {
                told_waiting = false;
                live(console, visitor, &channel, Sitting::new(handle)).await?
            }
            _ if gone.is_some_and(|since| since.elapsed() >= LINGER) => false,
            (_, WatchTarget::Player(account)) => {
                if !std::mem::replace(&mut told_waiting, true) && !console.json {
                    console
                        .say(t::WAITING_FOR_GAME.with("name", &account.name))
                        .await?;
                }
                pause(console, visitor, gone.map(|since| since + LINGER)).await?
            }
            _ => rerun(console, visitor).await?,
        };
        if !goes_on {
            return Ok(());
        }
    }
}

/// Follows one table. Returns whether to go on to the next.
async fn live(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    channel: &WatchTarget,
    mut sitting: Sitting,
) -> Result<bool> {
    let moves_on = !matches!(channel, WatchTarget::Table(_));
    loop {
        match sitting.step(console, visitor).await? {
            Step::Again => {}
            Step::Over => return Ok(moves_on),
            Step::Quit => return Ok(false),
            Step::Sleep if moves_on && sitting.is_deserted() => return Ok(true),
            Step::Sleep => console.wait(visitor, None, true).await?,
        }
    }
}

/// Waits for the lobby to change. Returns `false` if the viewer has had enough.
async fn pause(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    until: Option<Instant>,
) -> Result<bool> {
    while let Typed::Line(line) = console.line().await? {
        if words::is_quit(&line) {
            return Ok(false);
        }
    }
    let mut overview = visitor.arcade.lobby.overview();
    tokio::select! {
        _ = overview.changed() => Ok(true),
        waited = console.wait(visitor, until, true) => waited.map(|()| true),
    }
}

/// Fills the time until someone plays.
async fn rerun(console: &mut Console<'_>, visitor: &mut Visitor) -> Result<bool> {
    let rerun = visitor.filler().await?;
    let label = if rerun.id.is_some() {
        t::TV_RERUN
    } else {
        t::TV_EXHIBITION
    };
    if console.json {
        console
            .object(json!({"type": "rerun", "match": rerun.id, "message": console.text(label)}))
            .await?;
    } else {
        console.say(label).await?;
    }
    let mut narrator = narrator(&rerun);
    narrator.begin(console, Vec::new()).await?;
    for change in changes(&rerun) {
        let due = Instant::now() + RERUN_PACE;
        while Instant::now() < due {
            let goes_on = pause(console, visitor, Some(due)).await?;
            if !goes_on || visitor.on_air(&WatchTarget::Tv).is_some() {
                return Ok(goes_on);
            }
        }
        narrator.change(console, &change, false).await?;
    }
    Ok(true)
}

pub async fn replay(console: &Console<'_>, visitor: &Visitor, rerun: &MatchReplay) -> Result {
    let mut narrator = narrator(rerun);
    narrator.begin(console, Vec::new()).await?;
    let mut analysis = visitor.analyse(rerun);
    if let Some(analysis) = &mut analysis {
        let _ = timeout(ANALYSIS_WAIT, analysis.finished()).await;
    }
    let findings = analysis
        .map(|analysis| analysis.findings())
        .unwrap_or_default();
    for (change, step) in changes(rerun).zip(1..) {
        narrator.blunder = findings.blunders.get(&step).copied();
        narrator.change(console, &change, false).await?;
    }
    Ok(())
}

fn narrator(rerun: &MatchReplay) -> Narrator {
    Narrator {
        config: Arc::new(rerun.config.clone()),
        id: rerun.id,
        names: rerun.names.clone(),
        role: Role::Spectator,
        position: rerun.replay.start(),
        clocks: None,
        guest_code: None,
        blunder: None,
    }
}

fn changes(rerun: &MatchReplay) -> impl Iterator<Item = Vec<Entry>> + Send {
    let mut entries = rerun.replay.entries().peekable();
    std::iter::from_fn(move || {
        Some(
            [entries.next()?]
                .into_iter()
                .chain(entries.next_if(is_natural_end))
                .collect(),
        )
    })
}
