//! A browser's way back to its account: a random token, of which the store has only the hash.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::base::Base;
use super::{Result, StoreResult};
use crate::model::{Account, TableCode};
use crate::store::{Db, TokenHash};

/// 140 bits.
const TOKEN_LENGTH: usize = 32;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Token(String);

impl Token {
    fn hash(&self) -> TokenHash {
        Sha256::digest(&self.0).into()
    }
}

/// The browser at the other end of a connection.
pub struct Browser {
    base: Arc<Base>,
    /// Nobody on the way can read what is typed, or the host accepts that they can.
    pub may_send_passwords: bool,
    token: watch::Sender<Option<Token>>,
}

impl Browser {
    pub(super) fn new(base: &Arc<Base>, token: Option<Token>, may_send_passwords: bool) -> Self {
        Self {
            base: base.clone(),
            may_send_passwords,
            token: watch::Sender::new(token),
        }
    }

    /// What the page is to hold. It changes as its visitor signs in and out.
    pub fn token(&self) -> watch::Receiver<Option<Token>> {
        self.token.subscribe()
    }

    fn hash(&self) -> Option<TokenHash> {
        self.token.borrow().as_ref().map(Token::hash)
    }

    pub(super) fn fingerprint(&self) -> Option<String> {
        Some(self.hash()?.escape_ascii().to_string())
    }

    fn change_later(&self, change: fn(&Db, TokenHash) -> StoreResult) {
        if let Some(hash) = self.hash() {
            self.base.store.write_later(move |db| change(db, hash));
        }
    }

    /// The account that its token opens, if it still opens one. This counts as a use of the token.
    pub async fn account(&self) -> Result<Option<Account>> {
        let Some(hash) = self.hash() else {
            return Ok(None);
        };
        let account = self
            .base
            .read(move |db| db.account_with_token(hash))
            .await?;
        if let Some(account) = &account {
            drop(self.base.turn(account.id).await);
            self.note_tab_open();
        }
        Ok(account)
    }

    /// Gives it a new token, so that none that was seen before opens the account.
    pub(super) async fn sign_in(&self, account: &Account) -> Result {
        self.change_later(Db::remove_token);
        // The page keeps a guest's where it would drop an account's, since a guest cannot sign in again.
        let kind = if account.guest { "guest" } else { "account" };
        let token = Token(format!(
            "{kind}-{}",
            TableCode::random(TOKEN_LENGTH).as_str()
        ));
        let id = account.id;
        let hash = token.hash();
        self.base.write(move |db| db.add_token(hash, id)).await?;
        self.token.send_replace(Some(token));
        Ok(())
    }

    pub(super) async fn sign_out(&self) -> Result {
        if let Some(hash) = self.hash() {
            self.base.write(move |db| db.remove_token(hash)).await?;
        }
        self.token.send_replace(None);
        Ok(())
    }

    pub fn sign_out_unless_remembered(&self) {
        self.change_later(Db::remove_token_unless_remembered);
    }

    pub fn remember(&self) {
        self.change_later(Db::remember_token);
    }

    pub fn note_tab_open(&self) {
        self.change_later(Db::renew_token);
    }

    pub fn note_tab_closed(&self) {
        self.change_later(Db::note_tab_closed);
    }
}
