//! What a connection proved, which its sessions share.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::Mutex;

use super::Arcade;
use super::passwords::Guesser;
use crate::model::AccountId;

pub enum Proof {
    /// The fingerprint of a key that was signed with.
    Key(String),
    Password(String),
    Nothing,
}

pub struct Login {
    /// The SSH user name, which proves nothing.
    pub user: String,
    pub address: IpAddr,
    pub key: Option<String>,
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

    pub fn new(arcade: &Arcade, user: &str, address: IpAddr, proof: Proof) -> Arc<Self> {
        let mut key = None;
        let mut password = None;
        match proof {
            Proof::Key(signed) if Self::heeds_keys(arcade, user) => key = Some(signed),
            Proof::Password(typed) if !Self::is_guest(user) => {
                password = Some(typed.chars().take(256).collect());
            }
            _ => {}
        }
        Arc::new(Self {
            user: user.chars().take(64).collect(),
            address,
            key,
            guesser: Guesser::new(address),
            identity: Mutex::new(Identity::Unknown { password }),
        })
    }
}
