//! The lobby as its screens show it. One copy is made for everyone who is looking, and the more
//! of them there are, the less often each is shown it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::changes::{Changes, Results};
use super::presence::Presence;
use super::races::{LiveRace, Races};
use super::tables::{Tables, summaries};
use super::tournaments::{LiveTournament, Tournaments};
use crate::model::Player;
use crate::table::TableSummary;

/// The most people and tables that the overview lists.
const LISTED: usize = 200;
const QUICKEST: Duration = Duration::from_millis(200);
const SLOWEST: Duration = Duration::from_millis(700);
/// The viewers take turns to be shown a change, each this long after the last.
const TURN: Duration = Duration::from_micros(900);

#[derive(Default)]
pub struct Overview {
    pub online: usize,
    pub people: Vec<Player>,
    /// Matches in play, the most worth watching first.
    pub live: Vec<TableSummary>,
    /// Tables with a seat for anyone.
    pub open: Vec<TableSummary>,
    /// The people playing each game.
    pub playing: HashMap<&'static str, usize>,
    pub results: Results,
    pub tournaments: Vec<Arc<LiveTournament>>,
    /// Those that are not over, oldest first.
    pub races: Vec<Arc<LiveRace>>,
    /// How long a viewer leaves between two frames that it did not ask for.
    pub pace: Duration,
}

pub struct Publisher {
    changes: Arc<Changes>,
    presence: Arc<Presence>,
    tables: Arc<Tables>,
    tournaments: Arc<Tournaments>,
    races: Arc<Races>,
    latest: watch::Sender<Arc<Overview>>,
}

impl Publisher {
    pub(super) fn new(
        changes: &Arc<Changes>,
        presence: &Arc<Presence>,
        tables: &Arc<Tables>,
        tournaments: &Arc<Tournaments>,
        races: &Arc<Races>,
    ) -> Arc<Self> {
        Arc::new(Self {
            changes: changes.clone(),
            presence: presence.clone(),
            tables: tables.clone(),
            tournaments: tournaments.clone(),
            races: races.clone(),
            latest: watch::Sender::default(),
        })
    }

    pub fn follow(&self) -> watch::Receiver<Arc<Overview>> {
        if self.latest.receiver_count() == 0 {
            self.publish();
        }
        self.latest.subscribe()
    }

    fn publish(&self) {
        let listed = self.tables.shared.directory.first(LISTED);
        let overview = Overview {
            live: summaries(&listed.live),
            open: summaries(&listed.open),
            playing: listed.playing,
            online: self.presence.count(),
            people: self.presence.some(LISTED),
            results: self.changes.results(),
            tournaments: self.tournaments.all(),
            races: self.races.open_ones(),
            pace: TURN * self.latest.receiver_count().min(10_000) as u32,
        };
        self.latest.send_replace(Arc::new(overview));
    }

    pub(super) async fn keep_publishing(self: Arc<Self>) {
        let outdated = self.changes.overview_wakeup();
        loop {
            outdated.notified().await;
            let viewers = self.latest.receiver_count();
            if viewers > 0 {
                self.publish();
            }
            let crowd = viewers + self.tables.count() / 4;
            sleep((QUICKEST + TURN * crowd as u32).min(SLOWEST)).await;
        }
    }
}
