//! From what a connection proved to the account that its sessions use.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{Mutex, Notify};

use super::passwords::{Guesser, as_issued};
use super::{Arcade, Result};
use crate::lobby::{InputMode, Mailbox, Notice, Visit};
use crate::model::{Account, AccountId, Lang, Name};
use crate::store::Db;
use crate::text::{Code, t};

pub enum Proof {
    /// The fingerprint of a key that was signed with.
    Key(String),
    Password(String),
    Nothing,
}

/// One connection's login, shared by its sessions.
pub struct Login {
    /// The SSH user name, which proves nothing.
    pub user: String,
    pub address: IpAddr,
    pub key: Option<String>,
    pub(super) guesser: Guesser,
    state: Mutex<Identity>,
}

enum Identity {
    Unknown { password: Option<String> },
    Account(AccountId),
}

impl Login {
    /// The SSH user `guest` is always a new guest.
    pub fn is_guest(user: &str) -> bool {
        user.eq_ignore_ascii_case("guest")
    }

    /// Whether a client that has no key is asked for a password. In an arcade for members everyone
    /// is, so that the question tells a stranger nothing.
    pub async fn asks_password(arcade: &Arcade, user: &str) -> bool {
        if Self::is_guest(user) {
            return false;
        }
        let name: String = user.chars().take(64).collect();
        let named = arcade.store.read(move |db| db.account_named(&name));
        arcade.members_only() || matches!(named.await, Ok(Some(account)) if account.has_password)
    }

    /// A host may ignore keys altogether.
    pub fn heeds_keys(arcade: &Arcade, user: &str) -> bool {
        !arcade.config.ignore_keys && !Self::is_guest(user)
    }

    pub fn new(arcade: &Arcade, user: &str, address: IpAddr, proof: Proof) -> Arc<Self> {
        let (key, password) = match proof {
            Proof::Key(key) if Self::heeds_keys(arcade, user) => (Some(key), None),
            Proof::Password(password) if !Self::is_guest(user) => {
                (None, Some(password.chars().take(256).collect()))
            }
            _ => (None, None),
        };
        let user = user.chars().take(64).collect();
        Arc::new(Self {
            user,
            address,
            key,
            guesser: Guesser::from(address),
            state: Mutex::new(Identity::Unknown { password }),
        })
    }
}

/// One session, with the account that it acts as.
pub struct Visitor {
    pub arcade: Arc<Arcade>,
    pub account: Account,
    pub mailbox: Arc<Mailbox>,
    pub login: Arc<Login>,
    /// The account that the SSH user names, if that is someone else's.
    pub namesake: Option<Account>,
    /// The password sent with the login was not accepted.
    pub wrong_password: bool,
    /// From `--lang`.
    pub asked_lang: Option<Lang>,
    /// From the client's `LANG` or `LC_*`.
    pub locale: Option<Lang>,
}

impl Arcade {
    /// The account with this name and password.
    pub(super) async fn verified(
        &self,
        name: &str,
        password: &str,
        login: &Login,
    ) -> Result<Option<Account>> {
        let wanted = name.to_owned();
        let look_up = move |db: &Db| match db.account_named(&wanted)? {
            Some(account) => Ok((db.password_hash(account.id)?, Some(account))),
            None => Ok((None, None)),
        };
        let guess = async {
            let (hash, account) = self.store.read(look_up).await?;
            let mut right = self.passwords.verify(password, hash.clone()).await;
            if !right && let Some(meant) = as_issued(password) {
                right = self.passwords.verify(&meant, hash).await;
            }
            Ok(account.filter(|_| right))
        };
        self.passwords.slowed(name, &login.guesser, guess).await
    }

    async fn recognise(&self, login: &Login, identity: &Identity) -> Result<Option<Account>> {
        Ok(match (identity, login.key.clone()) {
            (&Identity::Account(id), _) => self.store.read(move |db| db.account(id)).await?,
            (
                Identity::Unknown {
                    password: Some(password),
                },
                _,
            ) => self.verified(&login.user, password, login).await?,
            (_, Some(key)) => self.store.read(move |db| db.account_with_key(&key)).await?,
            (_, None) => None,
        })
    }

    /// A new key becomes an account. With no key, or in a members' arcade, a newcomer is a guest.
    async fn enrol(&self, login: &Login) -> Result<Account> {
        let open = !self.members_only();
        let wish = Name::from_ssh_user(&login.user)
            .filter(|name| open && !name.contains_any(&self.config.blocked_words));
        let key = login.key.clone().filter(|_| open);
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
        Ok(self.store.write(create).await?)
    }

    /// Lets a session in.
    pub async fn admit(
        self: &Arc<Self>,
        login: &Arc<Login>,
        wakeup: Arc<Notify>,
    ) -> Result<Visitor> {
        let mut identity = login.state.lock().await;
        let known = self.recognise(login, &identity).await?;
        let wrong_password =
            known.is_none() && matches!(*identity, Identity::Unknown { password: Some(_) });
        if let Some(account) = &known {
            drop(self.requests.turn(account.id).await);
        }
        self.check_door(known.as_ref(), login.address).await?;
        let account = match known {
            // Settings reach the lobby before the disk.
            Some(account) => Account {
                prefs: self
                    .lobby
                    .online(account.id)
                    .map_or(account.prefs, |online| online.prefs),
                ..account
            },
            None => self.enrol(login).await?,
        };
        *identity = Identity::Account(account.id);
        if account.pupil {
            // `class slips` must know, even if the server dies before they leave.
            self.store.write_later(move |db| db.mark_seen(account.id));
        }

        let mut namesake = None;
        if !self.members_only()
            && Name::from_ssh_user(&login.user).is_some()
            && Name::folded(&login.user) != Name::folded(&account.name)
        {
            let user = login.user.clone();
            let other = self.store.read(move |db| db.account_named(&user)).await?;
            namesake = other.filter(|other| !other.guest);
        }
        let mailbox = Mailbox::new(Some(login.address), wakeup);
        self.lobby.arrive(&account, &mailbox)?;
        if self.is_stopping() {
            mailbox.eject(self.stopping_notice(account.id));
        }
        Ok(Visitor {
            arcade: self.clone(),
            account,
            mailbox,
            login: login.clone(),
            namesake,
            wrong_password,
            asked_lang: None,
            locale: None,
        })
    }
}

impl Visitor {
    /// A stranger to an arcade for members may do nothing but sign in.
    pub fn is_stranger(&self) -> bool {
        self.account.guest && self.arcade.members_only()
    }

    /// The language: from `--lang`, then the account's setting, the client's locale, the host's
    /// default.
    pub fn lang(&self) -> Lang {
        self.asked_lang
            .or(self.account.prefs.lang)
            .or(self.locale)
            .unwrap_or(self.arcade.config.language)
    }

    pub fn check_member(&self) -> Result<()> {
        if self.is_stranger() {
            return Err(Code::Refused.because(t::MEMBERS_ONLY));
        }
        Ok(())
    }

    /// The next thing to tell the player. Any change to the account is taken in on the way.
    /// Unless `challenges` are wanted now, they wait.
    pub fn notice(&mut self, challenges: bool) -> Option<Notice> {
        if let Some(account) = self
            .mailbox
            .changed_account()
            .filter(|account| account.id == self.account.id)
        {
            self.account = account;
        }
        let is_news = |notice: &Notice| match notice {
            _ if self.is_stranger() => false,
            Notice::Text(_) => true,
            Notice::Challenge(code, _) => self
                .challenges()
                .iter()
                .any(|table| table.config.code == *code),
        };
        std::iter::from_fn(|| self.mailbox.notice(challenges)).find(is_news)
    }

    pub(super) fn visit(&self, input_mode: InputMode) -> Result<Visit> {
        self.check_member()?;
        Ok(Visit {
            player: self.account.player(),
            input_mode,
            wakeup: self.mailbox.wakeup.clone(),
        })
    }

    /// Acts as another account for the rest of this connection.
    pub(super) async fn become_account(&mut self, account: Account) -> Result<()> {
        let lobby = &self.arcade.lobby;
        if account.id != self.account.id {
            self.arcade
                .check_door(Some(&account), self.login.address)
                .await?;
            let mut identity = self.login.state.lock().await;
            lobby.arrive(&account, &self.mailbox)?;
            lobby.depart(self.account.id, &self.mailbox);
            *identity = Identity::Account(account.id);
            self.arcade
                .store
                .write_later(move |db| db.mark_seen(account.id));
        }
        (self.account, self.namesake, self.wrong_password) = (account, None, false);
        Ok(())
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        let id = self.account.id;
        self.arcade.lobby.depart(id, &self.mailbox);
        self.arcade.store.write_later(move |db| db.mark_seen(id));
    }
}
