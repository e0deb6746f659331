//! Watching and replaying, in lines.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use tokio::time::Instant;

use super::console::Typed;
use super::json::Message;
use super::narrator::Narrator;
use super::play::{Left, LinePlay, Next};
use super::{Console, Result};
use crate::model::MatchId;
use crate::service::{Arcade, Member, Showing, Visitor, WatchTarget, words};
use crate::table::Change;
use crate::text::t;

/// A followed player may be gone this long, since a program reconnects for each game.
const LINGER: Duration = Duration::from_secs(3);
/// Lines cannot be marked afterwards, so a replay waits this long for its marks.
const MARKS_WAIT: Duration = Duration::from_secs(4);
const FILLER_PACE: Duration = Duration::from_secs(1);

/// Whether the viewer goes on watching.
type Flow = Result<ControlFlow<()>>;

pub async fn follow(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    target: WatchTarget,
) -> Result {
    let arcade = visitor.arcade.clone();
    let mode = console.input_mode();
    console.link.tell_path(target.path()).await?;
    let mut give_up = None;
    let mut told_waiting = false;
    loop {
        let showing = arcade
            .watching
            .show(visitor.member()?, &target, mode)
            .await?;
        give_up = match showing {
            Showing::Ended => give_up.or(Some(Instant::now() + LINGER)),
            _ => None,
        };
        let flow = match (showing, &target) {
            (Showing::Live(handle), _) => {
                told_waiting = false;
                live(console, visitor, &target, LinePlay::new(*handle)).await?
            }
            _ if give_up.is_some_and(|at| at <= Instant::now()) => Break(()),
            (_, WatchTarget::Player(account)) => {
                if !told_waiting && !console.json {
                    let words = t::WAITING_FOR_GAME.with("name", &account.name);
                    console.say(words).await?;
                }
                told_waiting = true;
                pause(console, visitor, give_up).await?
            }
            _ => filler(console, visitor).await?,
        };
        if flow.is_break() {
            return Ok(());
        }
    }
}

async fn live(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    target: &WatchTarget,
    mut play: LinePlay,
) -> Flow {
    let moves_on = !matches!(target, WatchTarget::Table(_));
    loop {
        let next = play.step(console, visitor).await?;
        let deserted = play.handle.view.status.deserted && !play.handle.has_more_coming();
        match next {
            Next::Look => {}
            Next::Leave(Left::Finished) if moves_on => return Ok(Continue(())),
            Next::Leave(_) => return Ok(Break(())),
            Next::Sleep if moves_on && deserted => return Ok(Continue(())),
            Next::Sleep => console.wait(visitor, None, true).await?,
        }
    }
}

/// Waits for the lobby to change.
async fn pause(console: &mut Console<'_>, visitor: &mut Visitor, until: Option<Instant>) -> Flow {
    while let Typed::Line(line) = console.line().await? {
        if words::is_quit(&line) {
            return Ok(Break(()));
        }
    }
    let mut overview = visitor.arcade.lobby.overview.follow();
    tokio::select! {
        _ = overview.changed() => {}
        waited = console.wait(visitor, until, true) => waited?,
    }
    Ok(Continue(()))
}

/// Fills the time until someone plays.
async fn filler(console: &mut Console<'_>, visitor: &mut Visitor) -> Flow {
    let arcade = visitor.arcade.clone();
    let filler = arcade.watching.filler(visitor.member()?).await?;
    let label = filler.id.map_or(t::TV_EXHIBITION, |_| t::TV_RERUN);
    let object = Message::Rerun {
        r#match: filler.id,
        message: console.text(label),
    };
    console.either(object, label).await?;
    let mut view = filler.view()?;
    Narrator::for_spectator(console, &view).begin().await?;
    let mut entries = filler.replay.entries().peekable();
    while let Some(step) = entries.next() {
        let due = Instant::now() + FILLER_PACE;
        while Instant::now() < due {
            let flow = pause(console, visitor, Some(due)).await?;
            if flow.is_break() || arcade.watching.table_of(&WatchTarget::Tv).is_some() {
                return Ok(flow);
            }
        }
        let change = view.apply(step, entries.next_if(Change::includes), true)?;
        let narrator = Narrator::for_spectator(console, &view);
        narrator.change(change, None).await?;
    }
    Ok(Continue(()))
}

pub async fn replay(console: &Console<'_>, arcade: &Arcade, me: Member<'_>, id: MatchId) -> Result {
    let played = arcade.records.replay(me, id).await?;
    let mut view = played.view()?;
    Narrator::for_spectator(console, &view).begin().await?;
    let mut blunders = BTreeMap::new();
    if let Some(mut marks) = arcade.coach.mistakes(me, &played).await
        && let Some(Ok(review)) = marks.take_within(MARKS_WAIT).await
    {
        blunders = review.blunders();
    }
    let mut entries = played.replay.entries().peekable();
    for number in 1.. {
        let Some(step) = entries.next() else { break };
        let change = view.apply(step, entries.next_if(Change::includes), true)?;
        let blunder = blunders.get(&number).copied();
        let narrator = Narrator::for_spectator(console, &view);
        narrator.change(change, blunder).await?;
    }
    Ok(())
}
