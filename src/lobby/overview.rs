//! The lobby as its screens show it. One copy is made for everyone who is looking, and the more
//! of them there are, the less often each is shown it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

use super::table::{State, Table};
use super::{LiveTournament, Lobby};
use crate::games::Listing;
use crate::model::{AccountId, MatchId, Name, Player, Seat};
use crate::store::{MatchConfig, MatchKind};
use crate::text::Msg;

/// The most people and tables that the overview lists.
const LISTED: usize = 200;
const QUICKEST: Duration = Duration::from_millis(200);
const SLOWEST: Duration = Duration::from_millis(700);
/// The viewers take turns to be shown a change, each this long after the last.
const TURN: Duration = Duration::from_micros(900);

/// A table, from across the room.
#[derive(Clone)]
pub struct TableSummary {
    pub config: Arc<MatchConfig>,
    /// `None` while its seat is open.
    pub id: Option<MatchId>,
    pub players: Vec<Player>,
    pub invited: Option<Player>,
    pub scores: [i64; 2],
    pub watchers: usize,
    /// Which seats have a session.
    pub attended: [bool; 2],
    pub ended: bool,
    pub touched: i64,
    pub moved: bool,
    /// The players' ratings together.
    strength: i64,
}

impl TableSummary {
    pub(super) fn of(table: &Table, state: &State) -> Self {
        Self {
            config: table.config.clone(),
            id: state.id(),
            players: state.players.clone(),
            invited: state.invited.clone(),
            scores: state.play.position.standing().scores.0,
            watchers: state.watchers.count(),
            attended: Seat::BOTH.map(|seat| state.attended(seat)),
            ended: !state.in_play() && state.offer().is_none(),
            touched: state.touched,
            moved: state.play.moves != [0; 2],
            strength: state
                .ratings
                .iter()
                .flatten()
                .map(|rating| rating.value())
                .sum(),
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.players
            .iter()
            .map(|player| player.name.clone())
            .collect()
    }

    pub fn has(&self, account: AccountId) -> bool {
        self.players
            .iter()
            .any(|player| player.account == Some(account))
    }

    /// Whether someone is at it, and it is no friend's table, challenge or wait in an arena.
    pub fn is_public(&self) -> bool {
        let kept =
            self.id.is_none() && (self.invited.is_some() || self.config.played_for.is_some());
        !self.ended
            && !kept
            && self.config.kind != MatchKind::Friends
            && self.attended.contains(&true)
    }

    /// Whether it shows in lists, which is to say that anyone may watch it.
    pub fn is_listed(&self) -> bool {
        self.is_public() && !self.config.shares_board()
    }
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
    pub(super) fn changed(&mut self, game: &Listing) {
        *self.versions.entry(game.id).or_default() += 1;
    }

    /// The news goes too, since its name or its score may be what was changed.
    pub(super) fn all_changed(&mut self) {
        self.all += 1;
        self.news = None;
    }

    pub fn version(&self, game: &Listing) -> u64 {
        self.all + self.versions.get(game.id).unwrap_or(&0)
    }
}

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
    pub halls: Vec<Arc<LiveTournament>>,
    /// How long a viewer leaves between two frames that it did not ask for.
    pub pace: Duration,
}

impl Lobby {
    pub fn overview(&self) -> watch::Receiver<Arc<Overview>> {
        if self.overview.receiver_count() == 0 {
            self.publish();
        }
        self.overview.subscribe()
    }

    /// Makes open leaderboards read the store again.
    pub fn results_changed(&self) {
        let mut room = self.room.lock();
        room.results.all_changed();
        room.halls.values().for_each(|hall| hall.outdate());
        self.hub.changed.notify_one();
    }

    fn summaries(tables: Vec<Arc<Table>>) -> Vec<TableSummary> {
        tables
            .iter()
            .map(|table| TableSummary::of(table, &table.state.lock()))
            .collect()
    }

    /// Every listed table: games between people first, then by audience, strength and score.
    pub fn tables(&self) -> Vec<TableSummary> {
        let tables = self.room.lock().tables.values().cloned().collect();
        let mut tables = Self::summaries(tables);
        tables.retain(TableSummary::is_listed);
        tables.sort_by_cached_key(|table| {
            let contest = table.config.kind.is_remote() && !table.attended.contains(&false);
            (
                Reverse((
                    contest,
                    table.watchers,
                    table.strength,
                    !table.config.game.is_solo(),
                )),
                table.id,
            )
        });
        tables
    }

    /// The tables at which an account has a seat or an invitation, listed or not.
    pub fn tables_of(&self, account: AccountId) -> Vec<TableSummary> {
        let tables = self
            .room
            .lock()
            .seated
            .get(&account)
            .cloned()
            .unwrap_or_default();
        Self::summaries(tables)
    }

    fn publish(&self) {
        let mut overview = {
            let room = self.room.lock();
            let people = room
                .people
                .values()
                .take(LISTED)
                .map(|online| online.account.player())
                .collect();
            Overview {
                online: room.people.len(),
                people,
                results: room.results.clone(),
                halls: room.halls.values().cloned().collect(),
                pace: TURN * self.overview.receiver_count().min(10_000) as u32,
                ..Overview::default()
            }
        };
        overview
            .people
            .sort_by_cached_key(|player| Name::folded(&player.name));
        for table in self.tables() {
            *overview.playing.entry(table.config.game.id).or_default() +=
                table.attended.iter().filter(|here| **here).count();
            let list = if table.id.is_some() {
                &mut overview.live
            } else {
                &mut overview.open
            };
            if list.len() < LISTED {
                list.push(table);
            }
        }
        self.overview.send_replace(Arc::new(overview));
    }

    pub(super) async fn keep_publishing(self: Arc<Self>) {
        loop {
            self.hub.changed.notified().await;
            let viewers = self.overview.receiver_count();
            if viewers > 0 {
                self.publish();
            }
            let tables = self.room.lock().tables.len();
            sleep((QUICKEST + TURN * (viewers + tables / 4) as u32).min(SLOWEST)).await;
        }
    }
}
