//! What is shared and alive: who is here, their tables, pairing, and saving.
//!
//! Locks are taken in one order: the lobby, a table, the table that follows it, the hub.

mod audience;
mod bots;
mod challenges;
mod fairness;
mod handle;
mod hints;
mod hub;
mod overview;
mod pairing;
mod people;
mod play;
mod rematch;
mod reopening;
mod saving;
mod seating;
mod setup;
#[cfg(test)]
mod simulation;
mod supervisor;
mod table;
mod talk;
#[cfg(test)]
mod tests;
mod tournaments;
mod workers;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

pub use fairness::{KeyedLock, Pacer, PerKey};
pub use handle::{InputMode, Role, Status, TableHandle, Visit};
pub use hints::Suggestion;
pub use overview::{Overview, TableSummary};
pub use people::{Ejection, Mailbox, Notice};
pub use setup::{Rival, Setup};
pub use supervisor::Supervisor;
pub use talk::{PHRASES, Said};
pub use tournaments::{Entrant, LiveTournament, Stage, TournamentView};
pub use workers::Workers;

use crate::model::{AccountId, Config, MatchId, TableCode, TournamentId};
use crate::store::{Store, StoreError};
use hub::Hub;
use table::Table;

pub struct Lobby {
    pub supervisor: Supervisor,
    store: Store,
    hub: Arc<Hub>,
    room: Mutex<Room>,
    overview: watch::Sender<Arc<Overview>>,
    /// Someone has joined the pairing queue.
    queued: Notify,
    /// Held while saving, so that saves of one table never overlap.
    saving: tokio::sync::Mutex<()>,
    /// Held while a stored match becomes a table, so that it never becomes two.
    reopening: KeyedLock<MatchId>,
}

#[derive(Default)]
struct Room {
    people: HashMap<AccountId, people::Online>,
    tables: HashMap<TableCode, Arc<Table>>,
    matches: HashMap<MatchId, Arc<Table>>,
    /// The tables at which an account has a seat or an invitation.
    seated: HashMap<AccountId, Vec<Arc<Table>>>,
    queue: pairing::Queue,
    halls: BTreeMap<TournamentId, Arc<LiveTournament>>,
    results: overview::Results,
}

impl Lobby {
    /// Opens the lobby and starts its background tasks.
    pub async fn open(config: Arc<Config>, store: Store) -> Result<Arc<Self>, StoreError> {
        let hub = Arc::new(Hub::new(
            config,
            store.read(|db| db.first_unused_id()).await?,
        ));
        let lobby = Arc::new(Self {
            supervisor: Supervisor::default(),
            store,
            hub,
            room: Mutex::default(),
            overview: watch::Sender::default(),
            queued: Notify::new(),
            saving: tokio::sync::Mutex::default(),
            reopening: KeyedLock::default(),
        });
        lobby.flush().await?;
        lobby.open_halls().await?;
        let supervisor = &lobby.supervisor;
        supervisor.spawn("saving", &lobby, Self::keep_saving);
        supervisor.spawn("lobby", &lobby, Self::keep_publishing);
        supervisor.spawn("pairing", &lobby, Self::keep_pairing);
        Ok(lobby)
    }

    /// The threads on which bots think.
    pub fn workers(&self) -> &Workers {
        &self.hub.workers
    }
}
