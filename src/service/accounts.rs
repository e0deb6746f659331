//! What players do with their own accounts: names, settings, passwords, keys, signing in.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::passwords::check_strength;
use super::{Arcade, Result, Visitor, uncancellable};
use crate::games::{Listing, Opt, Options};
use crate::lobby::Ejection;
use crate::model::{Account, AccountId, Name, Prefs, TableCode, secret_code};
use crate::store::{Db, StoreError};
use crate::text::{Code, Refusal, t};

const LINK_CODE_LASTS: Duration = Duration::from_mins(10);

/// Each account's one-time code for linking a key.
#[derive(Default)]
pub struct LinkCodes(Mutex<HashMap<AccountId, (String, Instant)>>);

impl LinkCodes {
    fn issue(&self, account: AccountId) -> String {
        let (mut codes, code) = (self.0.lock(), secret_code());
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

/// The account that `key` opens now, if giving the key to `heir` would leave it with no way in.
fn stranded_by_linking(
    db: &Db,
    key: &str,
    heir: AccountId,
) -> std::result::Result<Option<Account>, StoreError> {
    match db.account_with_key(key)? {
        Some(owner) if owner.id != heir && !db.has_other_way_in(&owner, key)? => Ok(Some(owner)),
        _ => Ok(None),
    }
}

fn taken(name: &Name) -> Refusal {
    Code::BadName.because(t::NAME_TAKEN.with("name", name.as_str()))
}

impl Arcade {
    /// Changes an account in the store, then tells its sessions and tables.
    pub(super) async fn update<T: Send + 'static>(
        self: &Arc<Self>,
        id: AccountId,
        change: impl FnOnce(&Db) -> std::result::Result<T, StoreError> + Send + 'static,
    ) -> Result<(Account, T)> {
        let arcade = self.clone();
        uncancellable(async move {
            let (value, account) = arcade
                .store
                .write(move |db| Ok((change(db)?, db.account(id)?)))
                .await?;
            let account = account.ok_or(Code::NotFound.because(t::ACCOUNT_DELETED))?;
            arcade.lobby.account_changed(id, &account);
            Ok((account, value))
        })
        .await
    }

    pub(super) async fn rename(self: &Arc<Self>, id: AccountId, name: Name) -> Result<Account> {
        let refusal = taken(&name);
        let (account, renamed) = self.update(id, move |db| db.rename(id, &name)).await?;
        self.lobby.results_changed();
        if renamed { Ok(account) } else { Err(refusal) }
    }

    /// Deletes an account. [`Self::erase_deleted`] must follow, and neither may be cancelled.
    pub(super) async fn delete(&self, id: AccountId) -> Result<()> {
        let Self { lobby, store, .. } = self;
        // A long history goes a little at a time, so that others' results are not held up.
        while store.write(move |db| db.delete_some_matches(id)).await? {}
        // Its matches are saved, ended and saved again, or a later save would bring them back.
        lobby.flush().await?;
        for recap in store.read(move |db| db.unfinished(id)).await? {
            let _ = lobby.give_up(recap.id, id).await;
        }
        lobby.flush().await?;
        store.write(move |db| db.delete_account(id)).await?;
        lobby.results_changed();
        Ok(())
    }

    /// Wipes what the files still hold of deleted accounts, and then ends their sessions.
    pub(super) async fn erase_deleted(&self, deleted: &[AccountId]) -> Result<()> {
        let erased = self.store.erase_deleted().await;
        self.eject_where(&Ejection(t::ACCOUNT_DELETED.into(), 0), |account, _| {
            deleted.contains(&account.id)
        });
        erased.map_err(|error| {
            tracing::error!("cannot erase deleted accounts, and will try each hour: {error}");
            Code::Unavailable.because(t::NOT_YET_ERASED)
        })
    }
}

impl Visitor {
    pub async fn rename(&mut self, typed: &str) -> Result<()> {
        self.check_member()?;
        // Staff may have given them a name that they could not have chosen.
        let name = if typed.trim() == self.account.name {
            Name::parse(typed)?
        } else {
            self.arcade.allowed_name(typed)?
        };
        self.account = self.arcade.rename(self.account.id, name).await?;
        Ok(())
    }

    /// Takes effect at once, without waiting for the disk.
    pub fn set_prefs(&mut self, prefs: Prefs) {
        let id = self.account.id;
        self.account.prefs = prefs.clone();
        self.arcade.lobby.prefs_changed(id, &prefs);
        self.arcade
            .store
            .write_later(move |db| db.set_prefs(id, &prefs));
    }

    /// The player's choices among a game's preferences.
    pub fn game_prefs(&self, game: &Listing) -> Options {
        let chosen = |pref: &Opt| {
            Some((
                pref.name.to_owned(),
                self.account
                    .prefs
                    .games
                    .get(&format!("{}.{}", game.id, pref.name))?
                    .clone(),
            ))
        };
        Options::resolve(game.prefs, &game.prefs.iter().filter_map(chosen).collect())
            .unwrap_or_default()
    }

    pub fn set_game_pref(&mut self, game: &Listing, name: &str, value: String) {
        let mut prefs = self.account.prefs.clone();
        prefs.games.insert(format!("{}.{name}", game.id), value);
        self.set_prefs(prefs);
    }

    /// Becomes another account. A guest's games and records go along.
    async fn switch_to(&mut self, account: Account) -> Result<()> {
        let (old, heir) = (self.account.clone(), account.id);
        self.become_account(account).await?;
        if old.guest && old.id != heir {
            self.arcade.lobby.account_changed(old.id, &self.account);
            self.arcade
                .store
                .write(move |db| db.absorb(old.id, heir))
                .await?;
            self.arcade
                .eject_where(&Ejection(t::SIGNED_IN_ELSEWHERE.into(), 0), |account, _| {
                    account.id == old.id
                });
            self.arcade.lobby.results_changed();
        }
        Ok(())
    }

    /// For this connection only: its key stays with the account that has it.
    pub async fn sign_in(&mut self, name: &str, password: &str) -> Result<()> {
        let account = self
            .arcade
            .verified(name.trim(), password, &self.login)
            .await?;
        self.switch_to(account.ok_or(Code::Refused.because(t::WRONG_PASSWORD))?)
            .await
    }

    /// Keeps a guest under a name and password. For anyone else it makes a second account, as a
    /// pupil behind a shared key needs.
    pub async fn sign_up(&mut self, name: &str, password: &str, repeated: &str) -> Result<()> {
        if self.arcade.members_only() {
            return Err(Code::Refused.because(t::MEMBERS_ONLY));
        }
        let name = self.arcade.allowed_name(name)?;
        let hash = self.new_password(name.as_str(), password, repeated).await?;
        let (refusal, guest) = (taken(&name), self.account.guest.then_some(self.account.id));
        let create = move |db: &Db| {
            if db
                .account_named(name.as_str())?
                .is_some_and(|holder| Some(holder.id) != guest)
            {
                return Ok(None);
            }
            let id = guest.map_or_else(
                || db.create_account(None, false).map(|account| account.id),
                Ok,
            )?;
            db.rename(id, &name)?;
            db.set_password_hash(id, &hash)?;
            db.account(id)
        };
        let account = self.arcade.store.write(create).await?.ok_or(refusal)?;
        self.arcade.lobby.account_changed(account.id, &account);
        self.arcade.lobby.results_changed();
        self.become_account(account).await
    }

    async fn new_password(&self, name: &str, password: &str, repeated: &str) -> Result<String> {
        check_strength(password, name)?;
        if password != repeated {
            return Err(Code::Refused.because(t::PASSWORDS_DIFFER));
        }
        self.arcade.passwords.hash(password).await
    }

    /// Guards what cannot be undone against someone at an unattended keyboard.
    async fn confirm_password(&self, password: &str) -> Result<()> {
        if self.account.has_password
            && self
                .arcade
                .verified(&self.account.name, password, &self.login)
                .await?
                .is_none()
        {
            return Err(Code::Refused.because(t::WRONG_CURRENT_PASSWORD));
        }
        Ok(())
    }

    pub(super) fn check_lasting(&self) -> Result<()> {
        if self.account.guest {
            return Err(Code::Refused.because(t::NEEDS_ACCOUNT));
        }
        Ok(())
    }

    pub async fn change_password(
        &mut self,
        current: &str,
        password: &str,
        repeated: &str,
    ) -> Result<()> {
        self.check_lasting()?;
        self.confirm_password(current).await?;
        let (id, hash) = (
            self.account.id,
            self.new_password(&self.account.name, password, repeated)
                .await?,
        );
        (self.account, ()) = self
            .arcade
            .update(id, move |db| db.set_password_hash(id, &hash))
            .await?;
        Ok(())
    }

    pub async fn delete_account(&mut self, name: &str, password: &str) -> Result<()> {
        if self.account.pupil {
            return Err(Code::Refused.because(t::ASK_TEACHER_TO_DELETE));
        }
        if Name::folded(name) != Name::folded(&self.account.name) {
            return Err(Code::BadName.because(t::TYPE_OWN_NAME.with("name", &self.account.name)));
        }
        self.confirm_password(password).await?;
        let arcade = self.arcade.clone();
        let id = self.account.id;
        uncancellable(async move {
            arcade.delete(id).await?;
            arcade.erase_deleted(&[id]).await
        })
        .await
    }

    pub async fn keys(&self) -> Result<Vec<String>> {
        let id = self.account.id;
        Ok(self.arcade.store.read(move |db| db.keys(id)).await?)
    }

    pub async fn remove_key(&self, fingerprint: &str) -> Result<()> {
        let (keys, fingerprint) = (self.keys().await?, fingerprint.to_owned());
        if !keys.contains(&fingerprint) {
            return Err(Code::NotFound.because(t::NO_SUCH_KEY));
        }
        if keys.len() == 1 && !self.account.has_password {
            return Err(Code::Refused.because(t::LAST_KEY));
        }
        Ok(self
            .arcade
            .store
            .write(move |db| db.remove_key(&fingerprint))
            .await?)
    }

    /// A code that links the key of whichever connection enters it.
    pub fn link_code(&self) -> Result<String> {
        self.check_lasting()?;
        Ok(self.arcade.links.issue(self.account.id))
    }

    /// Refuses to take this connection's key from an account that would be lost without it.
    async fn key_to_link(&self, heir: AccountId) -> Result<String> {
        let key = self
            .login
            .key
            .clone()
            .ok_or(Code::Refused.because(t::NO_KEY_HERE))?;
        let offered = key.clone();
        let at_risk = move |db: &Db| match stranded_by_linking(db, &offered, heir)? {
            Some(owner) if !db.is_unused(&owner)? => Ok(Some(owner)),
            _ => Ok(None),
        };
        // A game that has just begun is enough to make an account worth keeping.
        let lobby = self.arcade.lobby.clone();
        uncancellable(async move { Ok(lobby.flush().await?) }).await?;
        match self.arcade.store.read(at_risk).await? {
            Some(owner) => Err(Code::Refused.because(t::ONLY_WAY_IN.with("name", owner.name))),
            None => Ok(key),
        }
    }

    /// Gives this connection's key to the account that is signed in.
    pub async fn link_this_key(&self) -> Result<()> {
        self.check_lasting()?;
        let id = self.account.id;
        let key = self.key_to_link(id).await?;
        let link = move |db: &Db| {
            if let Some(owner) = stranded_by_linking(db, &key, id)?
                && db.is_unused(&owner)?
            {
                db.delete_account(owner.id)?;
            }
            db.add_key(id, &key)
        };
        Ok(self.arcade.store.write(link).await?)
    }

    /// Takes a code for linking a key, or a guest's code for coming back.
    pub async fn redeem(&mut self, typed: &str) -> Result<()> {
        let code = TableCode::typed(typed).as_str().to_owned();
        let linked = self
            .login
            .key
            .as_ref()
            .and_then(|_| self.arcade.links.owner(&code));
        let find =
            move |db: &Db| linked.map_or_else(|| db.guest_with_code(&code), |id| db.account(id));
        let guess = async { Ok(self.arcade.store.read(find).await?) };
        let guesser = self.login.address.to_string();
        let bad_code = || Code::NotFound.because(t::BAD_CODE);
        let account = self
            .arcade
            .passwords
            .slowed(&guesser, &self.login.guesser, guess);
        let account = account.await?.ok_or_else(bad_code)?;
        if linked.is_none() {
            return self.switch_to(account).await;
        }
        self.key_to_link(account.id).await?;
        if !self.arcade.links.spend(account.id) {
            return Err(bad_code());
        }
        self.switch_to(account).await?;
        self.link_this_key().await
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
