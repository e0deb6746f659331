//! How the lobby's parts say that something shown is out of date, without knowing who shows it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::games::{Listing, MatchConfig};
use crate::model::TournamentId;
use crate::text::Msg;

#[derive(Default)]
pub struct Changes {
    overview: Arc<Notify>,
    results: Mutex<Results>,
    tournaments: Mutex<HashMap<TournamentId, Arc<TournamentChanges>>>,
}

/// Tells open leaderboards when to read the store again.
#[derive(Clone, Default)]
pub struct Results {
    versions: HashMap<&'static str, u64>,
    all: u64,
    /// The latest record.
    pub news: Option<Msg>,
}

impl Results {
    pub fn version(&self, game: &Listing) -> u64 {
        self.all + self.versions.get(game.id).unwrap_or(&0)
    }
}

#[derive(Default)]
pub struct TournamentChanges {
    /// The store has something new for it.
    pub stale: AtomicBool,
    pub wakeup: Notify,
}

impl TournamentChanges {
    pub fn outdate(&self) {
        self.stale.store(true, Ordering::SeqCst);
        self.wakeup.notify_one();
    }
}

impl Changes {
    pub(super) fn overview_wakeup(&self) -> Arc<Notify> {
        self.overview.clone()
    }

    pub(super) fn outdate_overview(&self) {
        self.overview.notify_one();
    }

    pub(super) fn results(&self) -> Results {
        self.results.lock().clone()
    }

    /// `record` announces one that the result has set.
    pub(super) fn outdate_results_of(&self, game: &Listing, record: Option<Msg>) {
        let mut results = self.results.lock();
        *results.versions.entry(game.id).or_default() += 1;
        results.news = record.or(results.news.take());
    }

    /// Makes open leaderboards and tournaments read the store again. The news goes, since its name
    /// or its score may be what was changed.
    pub fn outdate_results(&self) {
        let mut results = self.results.lock();
        results.all += 1;
        results.news = None;
        for tournament in self.tournaments.lock().values() {
            tournament.outdate();
        }
        self.outdate_overview();
    }

    pub(super) fn follow_tournament(&self, id: TournamentId) -> Arc<TournamentChanges> {
        self.tournaments.lock().entry(id).or_default().clone()
    }

    pub(super) fn forget_tournament(&self, id: TournamentId) {
        self.tournaments.lock().remove(&id);
    }

    /// Those of the tournament that a match is part of, if any.
    pub(super) fn tournament_of(&self, config: &MatchConfig) -> Option<Arc<TournamentChanges>> {
        let id = config.tournament()?;
        self.tournaments.lock().get(&id).cloned()
    }
}
