//! The tables that are in memory, by code, by match and by account.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::changes::Changes;
use crate::model::{AccountId, MatchId, Player, TableCode};
use crate::table::{LiveTable, Paused, Shared, Table, TableSummary};
use crate::text::{Code, Refusal, t};

pub struct Tables {
    pub(super) shared: Arc<Shared>,
    index: Mutex<Index>,
}

/// While it is locked no table comes or goes, so nobody is seated at one that is leaving.
#[derive(Default)]
pub struct Index {
    changes: Arc<Changes>,
    by_code: HashMap<TableCode, Arc<LiveTable>>,
    by_match: HashMap<MatchId, Arc<LiveTable>>,
    /// The tables at which an account has a seat or an invitation.
    by_account: HashMap<AccountId, Vec<Arc<LiveTable>>>,
}

impl Index {
    /// Codes grow longer only if the short ones are crowded, and skip the length of a tournament's.
    pub fn free_code(&self) -> TableCode {
        let lengths = [4].into_iter().chain(TableCode::EVENT_LENGTH + 1..);
        let lengths = lengths.flat_map(|length| [length; 3]);
        let free = lengths.map(TableCode::random).find(|code| !self.has(code));
        free.unwrap_or_else(|| TableCode::random(12))
    }

    pub fn has(&self, code: &TableCode) -> bool {
        self.by_code.contains_key(code)
    }

    pub fn with_code(&self, code: &TableCode) -> Result<Arc<LiveTable>, Refusal> {
        let unknown = || Code::NotFound.because(t::NO_SUCH_TABLE.with("code", code.as_str()));
        self.by_code.get(code).cloned().ok_or_else(unknown)
    }

    pub fn of_match(&self, id: MatchId) -> Option<&Arc<LiveTable>> {
        self.by_match.get(&id)
    }

    pub fn of_account(&self, account: AccountId) -> &[Arc<LiveTable>] {
        self.by_account.get(&account).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, live: &Arc<LiveTable>) {
        self.by_code.insert(live.config.code.clone(), live.clone());
        self.update(live);
        self.wake_tournament(live);
        live.run();
    }

    /// Lists a table under its match and its accounts, after it has gained either.
    pub fn update(&mut self, live: &Arc<LiveTable>) {
        live.read(|table| {
            if let Some(id) = table.id() {
                self.by_match.insert(id, live.clone());
            }
            for account in table.accounts() {
                let tables = self.by_account.entry(account).or_default();
                if !tables.iter().any(|known| Arc::ptr_eq(known, live)) {
                    tables.push(live.clone());
                }
            }
        });
    }

    fn remove(&mut self, live: &Arc<LiveTable>, table: &Table) {
        self.by_code.remove(&live.config.code);
        if let Some(id) = table.id() {
            self.by_match.remove(&id);
        }
        for account in table.accounts() {
            let tables = self.by_account.entry(account).or_default();
            tables.retain(|known| !Arc::ptr_eq(known, live));
            if tables.is_empty() {
                self.by_account.remove(&account);
            }
        }
        self.wake_tournament(live);
    }

    fn wake_tournament(&self, live: &LiveTable) {
        if let Some(changes) = self.changes.tournament_of(&live.config) {
            changes.wakeup.notify_one();
        }
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.by_code.is_empty() && self.by_match.is_empty() && self.by_account.is_empty()
    }
}

impl Tables {
    pub(super) fn new(changes: &Arc<Changes>) -> Arc<Self> {
        let index = Index {
            changes: changes.clone(),
            ..Index::default()
        };
        Arc::new(Self {
            shared: Arc::new(Shared::new(changes.overview_wakeup())),
            index: Mutex::new(index),
        })
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Index> {
        self.index.lock()
    }

    pub fn count(&self) -> usize {
        self.lock().by_code.len()
    }

    pub(super) fn all(&self) -> Vec<Arc<LiveTable>> {
        self.lock().by_code.values().cloned().collect()
    }

    pub fn summary(&self, code: &TableCode) -> Result<TableSummary, Refusal> {
        let live = self.lock().with_code(code)?;
        Ok(live.read(Table::summary))
    }

    /// The tables at which an account has a seat or an invitation, listed or not.
    pub fn of(&self, account: AccountId) -> Vec<TableSummary> {
        let tables = self.lock().of_account(account).to_vec();
        summaries(&tables)
    }

    /// The table at which someone is now.
    pub fn attended_by(&self, account: AccountId) -> Option<TableSummary> {
        let mut tables = self.of(account).into_iter();
        tables.find(|table| !table.ended && table.is_attended_by(account))
    }

    /// Every listed table: games between people first, then by audience and strength.
    pub fn listed(&self) -> Vec<TableSummary> {
        summaries(&self.shared.directory.all())
    }

    /// Whether the last attempt to save one of an account's games failed.
    pub fn failed_to_save(&self, account: AccountId) -> bool {
        let failed = |live: &Arc<LiveTable>| live.read(Table::failed_to_save);
        self.lock().of_account(account).iter().any(failed)
    }

    /// Ends an account's waits for a rival or a rematch, at the tables for which `chosen` holds.
    pub fn stop_waiting(
        &self,
        account: AccountId,
        why: &Refusal,
        chosen: impl Fn(&LiveTable) -> bool,
    ) {
        for live in self.lock().of_account(account) {
            if chosen(live) {
                live.change(|table| table.stop_waiting(why.clone()));
            }
        }
    }

    /// Has just those tables stand still that `paused` names.
    pub(super) fn pause(&self, paused: Paused) {
        self.shared.set_paused(paused);
        for live in self.all() {
            live.change(|_| ());
        }
    }

    pub(super) fn account_changed(&self, was: AccountId, player: &Player) {
        let mut index = self.lock();
        for live in index.by_account.remove(&was).unwrap_or_default() {
            live.change(|table| table.account_changed(was, player));
            index.update(&live);
        }
    }

    /// Lets go of a table if it is wholly in the store, and nobody needs it.
    pub(super) fn retire_if_unused(&self, live: &Arc<LiveTable>, closed: bool) {
        let unused = |table: &Table| table.may_retire(closed) && !live.is_queued();
        if !live.read(unused) {
            return;
        }
        let mut index = self.lock();
        live.change(|table| {
            if unused(table) {
                table.retire();
                index.remove(live, table);
            }
        });
    }
}

pub(super) fn summaries(tables: &[Arc<LiveTable>]) -> Vec<TableSummary> {
    let summary = |live: &Arc<LiveTable>| live.read(Table::summary);
    tables.iter().map(summary).collect()
}
