//! The chores of each minute and each hour.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::{Arcade, Result};
use crate::lobby::Notice;
use crate::model::{Account, Calendar, DAY, now};
use crate::text::t;

const MINUTE: i64 = 60_000;
/// How long an unfinished match between people, or a tournament that has not started, is kept.
const WEEK: i64 = 7 * DAY;

impl Arcade {
    /// Wakes at midnight, and on each minute for the opening hours.
    pub async fn keep_up(self: Arc<Self>) {
        let (mut midnight, mut next_sweep) = (0, 0);
        loop {
            self.enforce_closing();
            if self.closed_at(now() + 5 * MINUTE).is_some()
                && self.closed_at(now() + 4 * MINUTE).is_none()
            {
                self.tell_where(&Notice::Text(t::CLOSING_SOON.into()), |_| true);
            }
            if now() >= midnight {
                midnight = Calendar::now(&self.config.time_zone).tomorrow();
                self.lobby.results_changed();
            }
            let ended = self
                .store
                .read(|db| db.a_ban_ended_since(now() - 2 * MINUTE));
            if ended.await.unwrap_or(false) {
                self.lobby.results_changed();
            }
            if now() >= next_sweep {
                next_sweep = now() + 60 * MINUTE;
                // The store has logged any cause, and the next sweep tries again.
                let _ = self.sweep().await;
            }
            let millis = (MINUTE - now() % MINUTE).min(midnight - now()).max(0);
            sleep(Duration::from_millis(millis as u64)).await;
        }
    }

    pub(super) fn tell_where(&self, notice: &Notice, chosen: impl Fn(&Account) -> bool) {
        for (_, sessions) in self
            .lobby
            .everyone()
            .iter()
            .filter(|(account, _)| chosen(account))
        {
            sessions
                .iter()
                .for_each(|session| session.tell(notice.clone()));
        }
    }

    /// Clears guests a day after their last visit, and whatever else has been forgotten.
    async fn sweep(&self) -> Result<()> {
        let folder = self.store.folder.clone();
        let _ = tokio::task::spawn_blocking(move || folder.rotate_copies()).await;
        if let Ok(_no_import) = self.correcting.try_lock() {
            self.settle_corrections().await?;
        }
        let yesterday = now() - DAY;
        let mut guests = self
            .store
            .read(move |db| db.guests_last_seen_before(yesterday))
            .await?;
        guests.retain(|guest| self.lobby.online(*guest).is_none());
        for batch in guests.chunks(100).map(<[_]>::to_vec) {
            self.store
                .write(move |db| {
                    batch
                        .into_iter()
                        .try_for_each(|guest| db.clear_guest(guest, yesterday))
                })
                .await?;
            self.lobby.results_changed();
        }
        for id in self
            .store
            .read(|db| db.forsaken_before(now() - WEEK))
            .await?
        {
            let _ = self.lobby.abandon(id).await;
        }
        if self
            .store
            .write(|db| db.lapse_tournaments(now() - WEEK))
            .await?
        {
            self.lobby.results_changed();
        }
        Ok(self.store.erase_deleted().await?)
    }
}
