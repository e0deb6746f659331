//! The chores of each minute and each hour.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Arcade, Result};
use crate::model::{DAY, WallTime, now};
use crate::store::Db;
use crate::text::t;

const MINUTE: Duration = Duration::from_mins(1);
/// How long an unfinished match between people, or a tournament that has not started, is kept.
const WEEK: Duration = DAY.saturating_mul(7);

/// Wakes at midnight, and on each minute for the opening hours.
pub async fn keep_up(arcade: Arc<Arcade>) {
    let lobby = &arcade.lobby;
    let mut midnight = WallTime(0);
    let mut next_sweep = WallTime(0);
    loop {
        arcade.access.enforce_closing();
        let is_closed_in = |minutes| arcade.access.closed_at(now() + minutes * MINUTE).is_some();
        if is_closed_in(5_u32) && !is_closed_in(4) {
            lobby.presence.tell_where(t::CLOSING_SOON.into(), |_| true);
        }
        if now() >= midnight {
            midnight = arcade.calendar().tomorrow();
            lobby.changes.outdate_results();
        }
        let a_ban_ended = |db: &Db| db.a_ban_ended_since(now() - 2 * MINUTE);
        if arcade.store.read(a_ban_ended).await.unwrap_or(false) {
            lobby.changes.outdate_results();
        }
        if now() >= next_sweep {
            next_sweep = now() + 60 * MINUTE;
            // The store has logged any cause, and the next sweep tries again.
            let _ = sweep(&arcade).await;
        }
        let past_the_minute = Duration::from_millis(now().0 as u64 % 60_000);
        sleep((MINUTE - past_the_minute).min(midnight.since(now()))).await;
    }
}

/// Clears guests a day after their last visit, and whatever else has been forgotten.
async fn sweep(arcade: &Arcade) -> Result {
    let lobby = &arcade.lobby;
    let folder = arcade.store.folder.clone();
    let _ = tokio::task::spawn_blocking(move || folder.rotate_copies()).await;
    arcade.scores.settle_unless_importing().await?;
    let yesterday = now() - DAY;
    let old_guests = move |db: &Db| db.guests_last_seen_before(yesterday);
    let mut guests = arcade.read(old_guests).await?;
    guests.retain(|guest| !lobby.presence.is_online(*guest));
    for batch in guests.chunks(100).map(<[_]>::to_vec) {
        let clear = move |db: &Db| {
            batch
                .iter()
                .try_for_each(|id| db.clear_guest(*id, yesterday))
        };
        arcade.write(clear).await?;
        lobby.changes.outdate_results();
    }
    for id in arcade.read(|db| db.untouched_since(now() - WEEK)).await? {
        let _ = lobby.matchmaker.abandon(id).await;
    }
    let lapse = |db: &Db| db.lapse_tournaments(now() - WEEK);
    if arcade.write(lapse).await? {
        lobby.changes.outdate_results();
    }
    arcade.write(move |db| db.clear_races(yesterday)).await?;
    arcade.write(Db::clear_decks).await?;
    arcade.write(Db::clear_pauses).await?;
    arcade.write(Db::clear_tokens).await?;
    Ok(arcade.store.erase_deleted().await?)
}
