//! Accounts: making and recognising them, and their names, passwords and keys.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::access::Access;
use super::base::Base;
use super::login::Identity;
use super::passwords::{Passwords, as_issued, check_strength, first_password};
use super::{Login, Member, Result, StoreResult};
use crate::model::{Account, AccountId, Name, NameError, Prefs, TableCode, secret_code};
use crate::store::Db;
use crate::tasks::uncancellable;
use crate::text::{Code, Refusal, t};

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

/// A password that staff hand out.
pub struct FirstPassword {
    pub text: String,
    pub hash: String,
}

pub struct Accounts {
    base: Arc<Base>,
    access: Arc<Access>,
    passwords: Passwords,
    links: LinkCodes,
}

impl Accounts {
    pub(super) fn new(base: &Arc<Base>, access: &Arc<Access>) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            access: access.clone(),
            passwords: Passwords::new(),
            links: LinkCodes::default(),
        })
    }

    /// The account with this name and password.
    pub(super) async fn verified(
        &self,
        name: &str,
        password: &str,
        login: &Login,
    ) -> Result<Option<Account>> {
        login.check_may_send_passwords()?;
        let wanted = name.to_owned();
        let look_up = move |db: &Db| match db.account_named(&wanted)? {
            Some(account) => Ok((db.password_hash(account.id)?, Some(account))),
            None => Ok((None, None)),
        };
        let guess = async {
            let (hash, account) = self.base.read(look_up).await?;
            let mut right = self.passwords.verify(password, hash.clone()).await;
            if !right && let Some(meant) = as_issued(password) {
                right = self.passwords.verify(&meant, hash.clone()).await;
            }
            if right && let Some(Account { id, .. }) = account {
                // It may have been changed while it was being checked.
                right = self.base.read(move |db| db.password_hash(id)).await? == hash;
            }
            Ok(if right { account } else { None })
        };
        self.passwords.slowed(name, &login.guesser, guess).await
    }

    pub(super) async fn recognise(
        &self,
        login: &Login,
        identity: &Identity,
    ) -> Result<Option<Account>> {
        let password = match identity {
            &Identity::Account(id) => return self.base.read(move |db| db.account(id)).await,
            Identity::Unknown { password } => password,
        };
        if let Some(browser) = &login.browser {
            return browser.account().await;
        }
        match (password, login.key.clone()) {
            (Some(password), _) => self.verified(&login.user, password, login).await,
            (None, Some(key)) => self.base.read(move |db| db.account_with_key(&key)).await,
            (None, None) => Ok(None),
        }
    }

    /// A new key becomes an account. With no key, or in a members' arcade, a newcomer is a guest.
    pub(super) async fn enrol(&self, login: &Login) -> Result<Account> {
        if self.access.members_only() {
            return self.base.write(|db| db.create_account(None, true)).await;
        }
        let blocked = &self.base.config.blocked_words;
        let wish = Name::from_ssh_user(&login.user).filter(|name| !name.contains_any(blocked));
        let key = login.key.clone();
        let create = move |db: &Db| {
            let Some(key) = key else {
                return db.create_account(wish, true);
            };
            // Another connection with the same key may have come first.
            if let Some(account) = db.account_with_key(&key)? {
                return Ok(account);
            }
            let account = db.create_account(wish, false)?;
            db.add_key(account.id, &key)?;
            Ok(account)
        };
        self.base.write(create).await
    }

    /// Gives a guest a name and a password, or for anyone else makes a new account with them.
    pub(super) async fn sign_up(
        &self,
        current: &Account,
        name: &str,
        password: &str,
        repeated: &str,
    ) -> Result<Account> {
        if self.access.members_only() {
            return Err(Code::Refused.because(t::MEMBERS_ONLY));
        }
        let name = self.allowed_name(name)?;
        let hash = self.new_password(name.as_str(), password, repeated).await?;
        self.register(name, hash, current.guest.then_some(current.id))
            .await
    }

    /// Makes a lasting account, out of a guest's if there is one.
    pub(super) async fn register(
        &self,
        name: Name,
        hash: String,
        guest: Option<AccountId>,
    ) -> Result<Account> {
        let refusal = taken(&name);
        let create = move |db: &Db| {
            let holder = db.account_named(name.as_str())?;
            let id = match (holder, guest) {
                (Some(holder), _) if Some(holder.id) != guest => return Ok(None),
                (_, Some(guest)) => guest,
                (_, None) => db.create_account(None, false)?.id,
            };
            db.rename(id, &name)?;
            db.set_password_hash(id, &hash)?;
            db.account(id)
        };
        self.publish(create).await?.ok_or(refusal)
    }

    /// Makes a change in the store, and tells whatever shows the account that it returns.
    async fn publish(
        &self,
        change: impl FnOnce(&Db) -> StoreResult<Option<Account>> + Send + 'static,
    ) -> Result<Option<Account>> {
        let base = self.base.clone();
        let change = async move {
            let account = base.write(change).await?;
            if let Some(account) = &account {
                base.lobby.account_changed(account.id, account);
                base.lobby.changes.outdate_results();
            }
            Ok(account)
        };
        uncancellable(change).await
    }

    pub(super) async fn update(
        &self,
        id: AccountId,
        change: impl FnOnce(&Db) -> StoreResult + Send + 'static,
    ) -> Result<Account> {
        let account = self.publish(move |db| change(db).and_then(|()| db.account(id)));
        account
            .await?
            .ok_or(Code::NotFound.because(t::ACCOUNT_DELETED))
    }

    pub(super) fn set_prefs(&self, id: AccountId, prefs: Prefs) {
        let Base { lobby, store, .. } = &*self.base;
        lobby
            .presence
            .update(id, |account| account.prefs = prefs.clone());
        store.write_later(move |db| db.set_prefs(id, &prefs));
    }

    fn allowed_name(&self, typed: &str) -> Result<Name> {
        let name = Name::parse(typed)?;
        if name.contains_any(&self.base.config.blocked_words) {
            return Err(NameError::Reserved.into());
        }
        Ok(name)
    }

    pub(super) async fn rename_self(&self, me: Member<'_>, typed: &str) -> Result<Account> {
        // Staff may have given them a name that they could not have chosen.
        if typed.trim() != me.name {
            self.allowed_name(typed)?;
        }
        self.rename(me.id, Name::parse(typed)?).await
    }

    pub(super) async fn rename(&self, id: AccountId, name: Name) -> Result<Account> {
        let wanted = name.clone();
        let rename = move |db: &Db| db.rename(id, &wanted).map(drop);
        let account = self.update(id, rename).await?;
        if account.name != name.as_str() {
            return Err(taken(&name));
        }
        Ok(account)
    }

    /// Gives a guest's games and records to the account that they have signed in to.
    pub(super) async fn absorb(&self, guest: AccountId, heir: &Account) -> Result {
        let base = self.base.clone();
        base.lobby.account_changed(guest, heir);
        let heir = heir.id;
        let change = async move {
            base.write(move |db| db.absorb(guest, heir)).await?;
            let presence = &base.lobby.presence;
            presence.eject_where(t::SIGNED_IN_ELSEWHERE, 0, |account, _| account.id == guest);
            base.lobby.changes.outdate_results();
            Ok(())
        };
        uncancellable(change).await
    }

    pub async fn delete_self(
        self: &Arc<Self>,
        me: Member<'_>,
        login: &Login,
        name: &str,
        password: &str,
    ) -> Result {
        if me.pupil {
            return Err(Code::Refused.because(t::ASK_TEACHER_TO_DELETE));
        }
        if Name::folded(name) != Name::folded(&me.name) {
            return Err(Code::BadName.because(t::TYPE_OWN_NAME.with("name", &me.name)));
        }
        self.confirm_password(me, login, password).await?;
        let this = self.clone();
        let id = me.id;
        let change = async move {
            this.delete(id).await?;
            this.erase_deleted(&[id]).await
        };
        uncancellable(change).await
    }

    /// Deletes an account, as part of a change that goes on to [`Self::erase_deleted`].
    pub(super) async fn delete(&self, id: AccountId) -> Result {
        let Base { lobby, store, .. } = &*self.base;
        // A long history goes a little at a time, so that others' results are not held up.
        while store.write(move |db| db.delete_some_matches(id)).await? {}
        lobby.races.forget(id);
        // Its matches are saved, ended and saved again, or a later save would bring them back.
        lobby.saver.flush().await?;
        for recap in store.read(move |db| db.unfinished(id)).await? {
            let _ = lobby.matchmaker.give_up(recap.id, id).await;
        }
        lobby.saver.flush().await?;
        store.write(move |db| db.delete_account(id)).await?;
        lobby.changes.outdate_results();
        Ok(())
    }

    /// Wipes what the files still hold of deleted accounts, and then ends their sessions.
    pub(super) async fn erase_deleted(&self, deleted: &[AccountId]) -> Result {
        let erased = self.base.store.erase_deleted().await;
        let was_deleted = |account: &Account, _| deleted.contains(&account.id);
        let presence = &self.base.lobby.presence;
        presence.eject_where(t::ACCOUNT_DELETED, 0, was_deleted);
        erased.map_err(|error| {
            tracing::error!("cannot erase deleted accounts, and will try each hour: {error}");
            Code::Unavailable.because(t::NOT_YET_ERASED)
        })
    }

    pub(super) async fn first_password(&self) -> Result<FirstPassword> {
        let text = first_password();
        let hash = self.passwords.hash(&text).await?;
        Ok(FirstPassword { text, hash })
    }

    async fn new_password(&self, name: &str, password: &str, repeated: &str) -> Result<String> {
        check_strength(password, name)?;
        if password != repeated {
            return Err(Code::Refused.because(t::PASSWORDS_DIFFER));
        }
        self.passwords.hash(password).await
    }

    /// Guards what cannot be undone against someone at an unattended keyboard.
    async fn confirm_password(&self, me: Member<'_>, login: &Login, password: &str) -> Result {
        if me.has_password && self.verified(&me.name, password, login).await?.is_none() {
            return Err(Code::Refused.because(t::WRONG_CURRENT_PASSWORD));
        }
        Ok(())
    }

    pub async fn change_password(
        &self,
        me: Member<'_>,
        login: &Login,
        [current, new, repeated]: [&str; 3],
    ) -> Result {
        login.check_may_send_passwords()?;
        me.check_lasting()?;
        self.confirm_password(me, login, current).await?;
        let hash = self.new_password(&me.name, new, repeated).await?;
        let id = me.id;
        self.update(id, move |db| db.set_password_hash(id, &hash))
            .await?;
        self.base
            .lobby
            .presence
            .eject_browsers(id, t::PASSWORD_WAS_CHANGED, Some(me.wakeup));
        login.keep_signed_in(&me).await
    }

    pub async fn keys(&self, me: Member<'_>) -> Result<Vec<String>> {
        let id = me.id;
        self.base.read(move |db| db.keys(id)).await
    }

    pub async fn remove_key(&self, me: Member<'_>, fingerprint: String) -> Result {
        let keys = self.keys(me).await?;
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
    pub async fn link_key(&self, me: Member<'_>, login: &Login) -> Result {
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
        let account = self.passwords.slowed(&address, &login.guesser, guess);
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

fn taken(name: &Name) -> Refusal {
    Code::BadName.because(t::NAME_TAKEN.with("name", name.as_str()))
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
