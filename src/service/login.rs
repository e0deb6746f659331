//! What a connection proved, which its sessions share.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::Mutex;

use super::browser::{Browser, Token};
use super::passwords::Guesser;
use super::{Arcade, Result};
use crate::model::{Account, AccountId};
use crate::text::{Code, t};

pub enum Proof {
    /// The fingerprint of a key that was signed with.
    Key(String),
    Password(String),
    Browser {
        token: Option<Token>,
        may_send_passwords: bool,
    },
    Nothing,
}

pub struct Login {
    /// The SSH user name, which proves nothing.
    pub user: String,
    pub address: IpAddr,
    pub key: Option<String>,
    pub browser: Option<Browser>,
    pub(super) guesser: Guesser,
    /// Held while a session is let in, so that a connection's sessions share one account.
    pub(super) identity: Mutex<Identity>,
}

pub enum Identity {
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
        arcade.access.members_only()
            || matches!(named.await, Ok(Some(account)) if account.has_password)
    }

    /// A host may ignore keys altogether.
    pub fn heeds_keys(arcade: &Arcade, user: &str) -> bool {
        !arcade.config.ignore_keys && !Self::is_guest(user)
    }

    /// Front ends ask this before they ask for a password, since it is sent as it is typed.
    pub fn check_may_send_passwords(&self) -> Result {
        match &self.browser {
            Some(browser) if !browser.may_send_passwords => {
                Err(Code::Refused.because(t::NO_PASSWORDS_OVER_HTTP))
            }
            _ => Ok(()),
        }
    }

    /// Gives a browser the token with which it comes back to this account.
    pub(super) async fn keep_signed_in(&self, account: &Account) -> Result {
        match &self.browser {
            Some(browser) => browser.sign_in(account).await,
            None => Ok(()),
        }
    }

    /// The key or the token that tells it from others of its user name.
    pub fn credential(&self) -> Option<String> {
        self.key
            .clone()
            .or_else(|| self.browser.as_ref()?.fingerprint())
    }

    pub fn new(arcade: &Arcade, user: &str, address: IpAddr, proof: Proof) -> Arc<Self> {
        let mut key = None;
        let mut password = None;
        let mut browser = None;
        match proof {
            Proof::Key(signed) if Self::heeds_keys(arcade, user) => key = Some(signed),
            Proof::Password(typed) if !Self::is_guest(user) => {
                password = Some(typed.chars().take(256).collect());
            }
            Proof::Browser {
                token,
                may_send_passwords,
            } => {
                browser = Some(Browser::new(&arcade.base, token, may_send_passwords));
            }
            _ => {}
        }
        Arc::new(Self {
            user: user.chars().take(64).collect(),
            address,
            key,
            browser,
            guesser: Guesser::new(address),
            identity: Mutex::new(Identity::Unknown { password }),
        })
    }
}
