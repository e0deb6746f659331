//! What is shared and alive. Each part owns its fields and its lock; [`Lobby`] only wires them.
//!
//! Locks are taken in one order: the pauses, a race or the pairing queue, the index of tables, a table, the
//! table that follows it, and last any other. None of them is held across an await.

mod changes;
mod match_ids;
mod matchmaker;
mod overview;
mod parts;
mod pauses;
mod presence;
mod races;
mod rival;
mod saver;
mod setup;
#[cfg(test)]
mod simulation;
mod tables;
#[cfg(test)]
mod tests;
mod tournaments;

use std::sync::Arc;

pub use overview::Overview;
use pauses::Pauses;
pub use presence::{Ejection, Mailbox, Notice, Online};
pub use races::{Attendee, LiveRace, Race, RaceAction, RaceHandle, RaceStage, Racer};
pub use rival::Rival;
pub use setup::{Retry, Setup};
pub use tournaments::{Entrant, LiveTournament, TournamentRecord, TournamentStage, TournamentView};

use crate::model::{Account, AccountId, Config};
use crate::store::{Db, Store, StoreError};
use crate::tasks::{Supervisor, Workers};
use changes::Changes;
use matchmaker::Matchmaker;
use overview::Publisher;
use parts::Parts;
use presence::Presence;
use races::Races;
use saver::Saver;
use tables::Tables;
use tournaments::Tournaments;

/// Each part uses only those above it.
pub struct Lobby {
    pub supervisor: Supervisor,
    pub changes: Arc<Changes>,
    pub presence: Arc<Presence>,
    pub tables: Arc<Tables>,
    pub saver: Arc<Saver>,
    pub matchmaker: Arc<Matchmaker>,
    pub tournaments: Arc<Tournaments>,
    pub races: Arc<Races>,
    pub pauses: Arc<Pauses>,
    pub overview: Arc<Publisher>,
}

impl Lobby {
    /// Opens the lobby and starts its background tasks.
    pub async fn open(config: Arc<Config>, store: Store) -> Result<Self, StoreError> {
        let supervisor = Supervisor::default();
        let changes = Arc::new(Changes::default());
        let presence = Presence::new(&config, &changes);
        let tables = Tables::new(&changes);
        let saver = Saver::open(&config, &store, &tables, &changes).await?;
        let matchmaker = Matchmaker::new(&config, &store, &tables, &saver, &presence);
        let parts = Arc::new(Parts {
            store,
            supervisor: supervisor.clone(),
            changes: changes.clone(),
            presence: presence.clone(),
            tables: tables.clone(),
            saver: saver.clone(),
            matchmaker: matchmaker.clone(),
        });
        let tournaments = Tournaments::open(&parts).await?;
        let races = Races::open(&parts).await?;
        let pauses = Pauses::new(&parts, &races);
        pauses.set(parts.store.read(Db::pauses).await?);
        let overview = Publisher::new(&changes, &presence, &tables, &tournaments, &races);
        supervisor.spawn("pauses", &pauses, Pauses::keep_lifting);
        supervisor.spawn("saving", &saver, Saver::keep_saving);
        supervisor.spawn("lobby", &overview, Publisher::keep_publishing);
        supervisor.spawn("pairing", &matchmaker, Matchmaker::keep_pairing);
        Ok(Self {
            supervisor,
            changes,
            presence,
            tables,
            saver,
            matchmaker,
            tournaments,
            races,
            pauses,
            overview,
        })
    }

    /// The threads on which bots think.
    pub fn workers(&self) -> &Workers {
        &self.tables.shared.workers
    }

    /// Passes a change in an account on to its sessions and its tables. `was` is its earlier id,
    /// which differs when a guest's games move to the account.
    pub fn account_changed(&self, was: AccountId, account: &Account) {
        self.presence
            .update(account.id, |old| *old = account.clone());
        self.races.account_changed(was, &account.player());
        self.tables.account_changed(was, &account.player());
        self.changes.outdate_overview();
    }
}
