//! Tournaments as they run: pairing an arena, ending on time, and keeping the standings.
//!
//! The standings are worked out from the stored matches, so a restart loses nothing. A player who
//! is free in an arena waits at an open table of their own, as in quick pairing.

mod live;
mod pairs;
mod standings;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

pub use live::{LiveTournament, TournamentStage, TournamentView};
pub use standings::{Entrant, Record as TournamentRecord};

use super::parts::Parts;
use crate::model::{TournamentId, now};
use crate::store::{Db, StoreError};

type Result<T = ()> = std::result::Result<T, StoreError>;

/// How long a finished tournament stays in the lists.
const LISTED_FOR: Duration = Duration::from_hours(12);

pub struct Tournaments {
    parts: Arc<Parts>,
    listed: Mutex<BTreeMap<TournamentId, Arc<LiveTournament>>>,
}

impl Tournaments {
    pub(super) async fn open(parts: &Arc<Parts>) -> Result<Arc<Self>> {
        let recent = |db: &Db| db.tournaments_ending_after(now() - LISTED_FOR);
        let recent = parts.store.read(recent).await?;
        let tournaments = Arc::new(Self {
            parts: parts.clone(),
            listed: Mutex::default(),
        });
        for id in recent {
            tournaments.get(id).await?;
        }
        Ok(tournaments)
    }

    /// Those that are to come, running, or lately over, oldest first.
    pub fn all(&self) -> Vec<Arc<LiveTournament>> {
        self.listed.lock().values().cloned().collect()
    }

    /// One of [`Self::all`].
    pub fn listed(&self, id: TournamentId) -> Option<Arc<LiveTournament>> {
        self.listed.lock().get(&id).cloned()
    }

    /// `None` if there is no such tournament.
    pub async fn get(self: &Arc<Self>, id: TournamentId) -> Result<Option<Arc<LiveTournament>>> {
        if let Some(live) = self.listed(id) {
            return Ok(Some(live));
        }
        let Some(live) = LiveTournament::load(&self.parts, id).await? else {
            return Ok(None);
        };
        let mut listed = self.listed.lock();
        let live = listed.entry(id).or_insert_with(|| {
            let owner = (self.clone(), live.clone());
            self.parts
                .supervisor
                .spawn("tournaments", &owner, |(all, live)| all.run(live));
            live
        });
        self.parts.changes.outdate_overview();
        Ok(Some(live.clone()))
    }

    async fn run(self: Arc<Self>, live: Arc<LiveTournament>) {
        live.run().await;
        self.parts.changes.forget_tournament(live.id);
        self.listed.lock().remove(&live.id);
        self.parts.changes.outdate_overview();
    }

    /// Outdates all results, and returns once every tournament shows the change.
    pub async fn refresh_all(&self) {
        self.parts.changes.outdate_results();
        for live in self.all() {
            // If it fails, the tournament's own task tries again.
            let _ = live.refresh().await;
        }
    }
}
