//! What tournaments and races need from the rest of the lobby.

use std::sync::Arc;

use super::changes::Changes;
use super::matchmaker::Matchmaker;
use super::presence::Presence;
use super::saver::Saver;
use super::tables::Tables;
use crate::store::Store;
use crate::tasks::Supervisor;

pub struct Parts {
    pub store: Store,
    pub supervisor: Supervisor,
    pub changes: Arc<Changes>,
    pub presence: Arc<Presence>,
    pub tables: Arc<Tables>,
    pub saver: Arc<Saver>,
    pub matchmaker: Arc<Matchmaker>,
}
