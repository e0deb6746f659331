//! Accounts: making and recognising them, and their names and passwords.

use std::sync::Arc;

use super::access::Access;
use super::base::Base;
use super::login::Identity;
use super::passwords::{Passwords, as_issued, check_strength, first_password};
use super::{Login, Member, Result, StoreResult};
use crate::lobby::Ejection;
use crate::model::{Account, AccountId, Name, NameError, Prefs};
use crate::store::Db;
use crate::tasks::uncancellable;
use crate::text::{Code, Refusal, t};

/// A password that staff hand out.
pub struct FirstPassword {
    pub text: String,
    pub hash: String,
}

pub struct Accounts {
    base: Arc<Base>,
    access: Arc<Access>,
    pub(super) passwords: Passwords,
}

impl Accounts {
    pub(super) fn new(base: &Arc<Base>, access: &Arc<Access>) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            access: access.clone(),
            passwords: Passwords::new(),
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
    pub(super) async fn create_for_newcomer(&self, login: &Login) -> Result<Account> {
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
        self.base.check_not_muted(me.id)?;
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
            presence.eject_where(Ejection::expected(t::SIGNED_IN_ELSEWHERE), |account, _| {
                account.id == guest
            });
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
        presence.eject_where(Ejection::expected(t::ACCOUNT_DELETED), was_deleted);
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
}

fn taken(name: &Name) -> Refusal {
    Code::BadName.because(t::NAME_TAKEN.with("name", name.as_str()))
}
