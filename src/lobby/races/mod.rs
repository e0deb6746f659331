//! Races as they run. A race is many solo tables with one seed and one start, and one small summary.

mod handle;
mod live;
mod race;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;

pub use handle::RaceHandle;
pub use live::LiveRace;
pub use race::{Attendee, Race, RaceAction, RaceStage, Racer};

use super::parts::Parts;
use crate::model::{AccountId, Player, RaceId};
use crate::store::{Db, StoreError};
use crate::tasks::{KeyedLock, uncancellable};

type Result<T = ()> = std::result::Result<T, StoreError>;

pub struct Races {
    parts: Arc<Parts>,
    loaded: Mutex<BTreeMap<RaceId, Arc<LiveRace>>>,
    /// Held while a stored race is loaded, so that it never becomes two.
    loading: KeyedLock<RaceId>,
}

impl Races {
    pub(super) async fn open(parts: &Arc<Parts>) -> Result<Arc<Self>> {
        let races = Arc::new(Self {
            parts: parts.clone(),
            loaded: Mutex::default(),
            loading: KeyedLock::default(),
        });
        for id in parts.store.read(Db::open_races).await? {
            races.get(id).await?;
        }
        Ok(races)
    }

    fn loaded(&self) -> Vec<Arc<LiveRace>> {
        self.loaded.lock().values().cloned().collect()
    }

    /// Those that are not over, oldest first.
    pub fn open_ones(&self) -> Vec<Arc<LiveRace>> {
        let mut open = self.loaded();
        open.retain(|live| live.race().stage() != RaceStage::Over);
        open
    }

    /// `None` if there is no such race.
    pub async fn get(self: &Arc<Self>, id: RaceId) -> Result<Option<Arc<LiveRace>>> {
        let all = self.clone();
        uncancellable(async move {
            let _only_one = all.loading.lock(id).await;
            if let Some(live) = all.loaded.lock().get(&id) {
                return Ok(Some(live.clone()));
            }
            let Some(live) = LiveRace::load(&all.parts, id).await? else {
                return Ok(None);
            };
            all.loaded.lock().insert(id, live.clone());
            all.parts
                .supervisor
                .spawn("races", &(all.clone(), live.clone()), |(all, live)| {
                    all.run(live)
                });
            all.parts.changes.outdate_overview();
            Ok(Some(live))
        })
        .await
    }

    async fn run(self: Arc<Self>, live: Arc<LiveRace>) {
        live.run().await;
        self.loaded.lock().remove(&live.config.id);
    }

    /// Changes each race in which an account has or had a part.
    fn change_those_of(&self, account: AccountId, change: impl Fn(&mut Race)) {
        for live in self.loaded() {
            if live.race().knows(account) {
                live.change(&change);
            }
        }
    }

    pub(super) fn account_changed(&self, was: AccountId, player: &Player) {
        self.change_those_of(was, |race| race.account_changed(was, player));
    }

    /// Takes an account that is deleted or banned out of every race.
    pub fn forget(&self, account: AccountId) {
        self.change_those_of(account, |race| race.forget(account));
    }
}
