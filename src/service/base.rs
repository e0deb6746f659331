//! What every service stands on: the host's settings, the store and the lobby.

use std::sync::Arc;

use tokio::sync::OwnedMutexGuard;

use super::address::Address;
use super::{Result, StoreResult};
use crate::games::{CATALOG, Listing};
use crate::lobby::Lobby;
use crate::model::{Account, AccountId, Calendar, Config, Day, WallTime};
use crate::store::{Db, Store};
use crate::tasks::Pacer;
use crate::text::{Code, t};

pub struct Base {
    pub config: Arc<Config>,
    pub address: Address,
    pub lobby: Lobby,
    pub(super) store: Store,
    /// Slows an account's logins and reports, of which it has one in the store at a time.
    requests: Pacer<AccountId>,
}

impl Base {
    pub(super) async fn open(
        config: Arc<Config>,
        store: Store,
        address: Address,
    ) -> StoreResult<Arc<Self>> {
        let limits = &config.limits;
        Ok(Arc::new(Self {
            lobby: Lobby::open(config.clone(), store.clone()).await?,
            requests: Pacer::new(limits.requests_per_second.with_burst(limits.request_burst)),
            config,
            address,
            store,
        }))
    }

    /// The games that the host has on.
    pub fn games(&self) -> Vec<&'static Listing> {
        let is_on = |game: &&Listing| self.check_on(game).is_ok();
        CATALOG.iter().filter(is_on).collect()
    }

    pub(super) fn check_on(&self, game: &Listing) -> Result {
        if !self.config.games.is_empty() && !self.config.games.iter().any(|id| id == game.id) {
            return Err(Code::Refused.because(t::GAME_IS_OFF.with("game", game.title)));
        }
        Ok(())
    }

    /// A muted player writes nothing that others read, not even a name. The lobby hears of a change before a session does.
    pub(super) fn check_not_muted(&self, account: AccountId) -> Result {
        if self
            .lobby
            .presence
            .account(account)
            .is_some_and(|account| account.muted)
        {
            return Err(Code::Refused.because(t::YOU_ARE_MUTED));
        }
        Ok(())
    }

    /// A moment as the host's clock shows it.
    pub fn when(&self, moment: WallTime) -> String {
        Calendar::at(moment, &self.config.time_zone).to_the_minute()
    }

    pub async fn last_backup(&self) -> Result<Option<WallTime>> {
        self.read(Db::last_backup).await
    }

    pub fn today(&self) -> Day {
        self.calendar().today()
    }

    pub(super) fn calendar(&self) -> Calendar {
        Calendar::now(&self.config.time_zone)
    }

    /// Waits for an account's turn at something that is shared.
    pub(super) async fn turn(&self, account: AccountId) -> OwnedMutexGuard<()> {
        self.requests.turn(account).await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> StoreResult<T> + Send + 'static,
    ) -> Result<T> {
        Ok(self.store.read(job).await?)
    }

    /// Like [`Self::read`], in an account's turn.
    pub(super) async fn read_for<T: Send + 'static>(
        &self,
        account: AccountId,
        job: impl FnOnce(&Db) -> StoreResult<T> + Send + 'static,
    ) -> Result<T> {
        let _turn = self.turn(account).await;
        self.read(job).await
    }

    /// Like [`Self::read`], once the store has the scores of games that have only just been left.
    pub(super) async fn read_saved<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> StoreResult<T> + Send + 'static,
    ) -> Result<T> {
        // If it fails, what the store has is still worth showing.
        let _ = self.lobby.saver.flush().await;
        self.read(job).await
    }

    pub(super) async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> StoreResult<T> + Send + 'static,
    ) -> Result<T> {
        Ok(self.store.write(job).await?)
    }

    pub(super) async fn account_named(&self, name: &str) -> Result<Account> {
        let wanted = name.to_owned();
        let found = self.read(move |db| db.account_named(&wanted)).await?;
        found.ok_or_else(|| Code::NotFound.because(t::NO_SUCH_PLAYER.with("name", name)))
    }
}
