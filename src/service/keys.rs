//! SSH keys, and the codes that let another connection into an account.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::base::Base;
use super::{Login, Member, Result, StoreResult};
use crate::model::{Account, AccountId, TableCode, secret_code};
use crate::store::Db;
use crate::text::{Code, t};

use super::accounts::Accounts;

const LINK_CODE_LASTS: Duration = Duration::from_mins(10);

/// Each account's one-time code for linking a key.
#[derive(Default)]
struct LinkCodes(Mutex<HashMap<AccountId, (String, Instant)>>);

impl LinkCodes {
    fn issue(&self, account: AccountId) -> String {
        let mut codes = self.0.lock();
        let code = secret_code();
        codes.retain(|_, (_, issued)| issued.elapsed() < LINK_CODE_LASTS);
        codes.insert(account, (code.clone(), Instant::now()));
        code
    }

    fn owner(&self, code: &str) -> Option<AccountId> {
        let codes = self.0.lock();
        let (account, (_, issued)) = codes.iter().find(|(_, (known, _))| known == code)?;
        (issued.elapsed() < LINK_CODE_LASTS).then_some(*account)
    }

    /// Returns whether it was still there to be spent.
    fn spend(&self, account: AccountId) -> bool {
        self.0.lock().remove(&account).is_some()
    }
}

/// The account that a code opens.
pub struct Redeemed {
    pub account: Account,
    /// It was a code for linking a key, and not a guest's.
    pub links_key: bool,
}

pub struct Keys {
    base: Arc<Base>,
    accounts: Arc<Accounts>,
    links: LinkCodes,
}

impl Keys {
    pub(super) fn new(base: &Arc<Base>, accounts: &Arc<Accounts>) -> Self {
        Self {
            base: base.clone(),
            accounts: accounts.clone(),
            links: LinkCodes::default(),
        }
    }

    pub async fn of(&self, me: Member<'_>) -> Result<Vec<String>> {
        let id = me.id;
        self.base.read(move |db| db.keys(id)).await
    }

    pub async fn remove(&self, me: Member<'_>, fingerprint: String) -> Result {
        let keys = self.of(me).await?;
        if !keys.contains(&fingerprint) {
            return Err(Code::NotFound.because(t::NO_SUCH_KEY));
        }
        if keys.len() == 1 && !me.has_password {
            return Err(Code::Refused.because(t::LAST_KEY));
        }
        self.base.write(move |db| db.remove_key(&fingerprint)).await
    }

    /// A code that links the key of whichever connection enters it.
    pub fn link_code(&self, me: Member) -> Result<String> {
        me.check_lasting()?;
        Ok(self.links.issue(me.id))
    }

    /// Refuses to take a connection's key from an account that would be lost without it.
    async fn key_to_link(&self, login: &Login, heir: AccountId) -> Result<String> {
        let key = login.key.clone();
        let key = key.ok_or(Code::Refused.because(t::NO_KEY_HERE))?;
        let offered = key.clone();
        let at_risk = move |db: &Db| match stranded_by_linking(db, &offered, heir)? {
            Some(owner) if !db.is_unused(&owner)? => Ok(Some(owner)),
            _ => Ok(None),
        };
        // A game that has just begun is enough to make an account worth keeping.
        self.base.lobby.saver.flush().await?;
        match self.base.read(at_risk).await? {
            Some(owner) => Err(Code::Refused.because(t::ONLY_WAY_IN.with("name", owner.name))),
            None => Ok(key),
        }
    }

    /// Gives a connection's key to the account that is signed in.
    pub async fn link(&self, me: Member<'_>, login: &Login) -> Result {
        me.check_lasting()?;
        let id = me.id;
        let key = self.key_to_link(login, id).await?;
        let link = move |db: &Db| {
            if let Some(owner) = stranded_by_linking(db, &key, id)?
                && db.is_unused(&owner)?
            {
                db.delete_account(owner.id)?;
            }
            db.add_key(id, &key)
        };
        self.base.write(link).await
    }

    pub(super) async fn redeem(&self, code: &TableCode, login: &Login) -> Result<Redeemed> {
        let code = code.as_str().to_owned();
        let linked = login.key.as_ref().and(self.links.owner(&code));
        let guess = self.base.read(move |db| match linked {
            Some(id) => db.account(id),
            None => db.guest_with_code(&code),
        });
        // A code has no name to be guessed at, so its address stands in.
        let address = login.address.to_string();
        let bad_code = || Code::NotFound.because(t::BAD_CODE);
        let account = self
            .accounts
            .passwords
            .slowed(&address, &login.guesser, guess);
        let account = account.await?.ok_or_else(bad_code)?;
        let links_key = linked.is_some();
        if links_key {
            self.key_to_link(login, account.id).await?;
            if !self.links.spend(account.id) {
                return Err(bad_code());
            }
        }
        Ok(Redeemed { account, links_key })
    }
}

/// The account that `key` opens now, if giving the key to `heir` would leave it with no way in.
fn stranded_by_linking(db: &Db, key: &str, heir: AccountId) -> StoreResult<Option<Account>> {
    match db.account_with_key(key)? {
        Some(owner) if owner.id != heir && !db.has_other_way_in(&owner, key)? => Ok(Some(owner)),
        _ => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_link_code_works_once_and_lapses() {
        let codes = LinkCodes::default();
        let code = codes.issue(AccountId(1));
        assert_eq!(codes.owner(&code), Some(AccountId(1)));
        assert!(codes.spend(AccountId(1)) && codes.owner(&code).is_none());
        let code = codes.issue(AccountId(1));
        tokio::time::advance(LINK_CODE_LASTS).await;
        assert_eq!(codes.owner(&code), None);
    }
}
