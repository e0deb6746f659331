//! What teachers and admins may do with accounts. Holding a [`Staff`] is the right to, and each
//! command gets its own.

use std::sync::Arc;

use super::{Admin, Arcade, Result, Visitor};
use crate::lobby::{Farewell, Notice, Presence};
use crate::model::{Account, ClassId, Name, clean, secret_code};
use crate::store::Db;
use crate::text::{Code, t};

#[derive(Clone)]
pub struct Staff {
    pub arcade: Arc<Arcade>,
    /// For the log. No account can have the host's.
    who: String,
    /// A teacher's classes; `None` for an admin, who reaches everyone.
    classes: Option<Vec<ClassId>>,
}

impl Visitor {
    /// Asks the store each time, so a right that was revoked ends at once.
    pub async fn staff(&self) -> Result<Staff> {
        let id = self.account.id;
        let (account, taught) = self
            .arcade
            .store
            .read(move |db| Ok((db.account(id)?, db.taught_by(id)?)))
            .await?;
        let account = account
            .filter(Account::is_staff)
            .ok_or(Code::Refused.because(t::STAFF_ONLY))?;
        Ok(Staff {
            arcade: self.arcade.clone(),
            who: account.name,
            classes: (!account.admin).then_some(taught),
        })
    }
}

impl Staff {
    /// Whoever can use the data folder from the host's shell.
    pub fn host(arcade: Arc<Arcade>) -> Self {
        Self {
            arcade,
            who: "(host)".into(),
            classes: None,
        }
    }

    pub fn admin(&self) -> Result<Admin> {
        match self.classes {
            None => Ok(Admin(self.clone())),
            Some(_) => Err(Code::Refused.because(t::ADMINS_ONLY)),
        }
    }

    /// Whether they manage a class, or with `None` what belongs to no class.
    pub fn manages(&self, class: Option<ClassId>) -> bool {
        self.classes
            .as_ref()
            .is_none_or(|own| class.is_some_and(|class| own.contains(&class)))
    }

    /// A teacher reaches no other staff, or resetting a password would hand over their rights.
    fn reaches(&self, account: &Account) -> bool {
        self.classes.is_none() || (self.manages(account.class) && !account.is_staff())
    }

    async fn account_named(&self, name: &str) -> Result<Account> {
        let account = self.arcade.account_named(name).await?;
        if !self.reaches(&account) {
            return Err(Code::Refused.because(t::NOT_YOUR_PUPIL.with("name", account.name)));
        }
        Ok(account)
    }

    pub(super) async fn log(&self, action: String) -> Result<()> {
        let (who, action) = (self.who.clone(), clean(&action));
        tracing::info!("admin {who}: {action}");
        Ok(self
            .arcade
            .store
            .write(move |db| db.log_action(&who, &action))
            .await?)
    }

    /// Those within reach who are here, with their sessions.
    pub fn who(&self) -> Vec<(Account, Vec<Arc<Presence>>)> {
        self.arcade
            .lobby
            .everyone()
            .into_iter()
            .filter(|(account, _)| self.reaches(account))
            .collect()
    }

    /// Every account within reach, with when it was last seen.
    pub async fn players(&self) -> Result<Vec<(Account, i64)>> {
        let mut accounts = self.arcade.store.read_long(Db::accounts).await?;
        accounts.retain(|(account, _)| self.reaches(account));
        Ok(accounts)
    }

    /// A pupil's account is taken back from whoever else has it: its keys and sessions go too.
    pub async fn reset_password(&self, name: &str) -> Result<String> {
        let (account, password) = (self.account_named(name).await?, first_password());
        let (id, pupil, name) = (
            account.id,
            account.pupil && !account.is_staff(),
            account.name,
        );
        let hash = self.arcade.passwords.hash(&password).await?;
        let reset = move |db: &Db| {
            if pupil {
                db.remove_keys(id)?;
            }
            db.set_password_hash(id, &hash)
        };
        self.arcade.update(id, reset).await?;
        self.arcade
            .eject_where(&Farewell(t::KICKED.into(), 1), |account, _| {
                pupil && account.id == id
            });
        self.log(format!("reset-password {name}")).await?;
        Ok(password)
    }

    pub async fn set_muted(&self, name: &str, muted: bool) -> Result<()> {
        let Account { id, name, .. } = self.account_named(name).await?;
        self.arcade
            .update(id, move |db| db.set_muted(id, muted))
            .await?;
        self.log(format!("{} {name}", if muted { "mute" } else { "unmute" }))
            .await
    }

    pub async fn rename(&self, name: &str, new: &str) -> Result<()> {
        let old = self.account_named(name).await?;
        let new = self.arcade.rename(old.id, new).await?;
        self.log(format!("rename {} {}", old.name, new.name)).await
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        let account = self.account_named(name).await?;
        self.log(format!("delete {}", account.name)).await?;
        self.arcade.delete(account.id).await
    }

    pub async fn kick(&self, name: &str) -> Result<()> {
        let Account { id, name, .. } = self.account_named(name).await?;
        if self
            .arcade
            .eject_where(&Farewell(t::KICKED.into(), 1), |account, _| {
                account.id == id
            })
            == 0
        {
            return Err(Code::NotFound.because(t::NOT_ONLINE.with("name", name)));
        }
        self.log(format!("kick {name}")).await
    }

    /// Tells all who are within reach, or of those only one class.
    pub async fn announce(&self, text: &str, class: Option<ClassId>) -> Result<()> {
        let hears = |account: &Account| {
            self.reaches(account) && (class.is_none() || class == account.class)
        };
        self.arcade
            .tell_where(&Notice::Text(t::ANNOUNCEMENT.with("text", text)), hears);
        self.log(format!("announce {text}")).await
    }
}

/// One that a child can copy from a slip of paper, as in `koala42-k7qf3`.
pub(super) fn first_password() -> String {
    format!("{}-{}", Name::generated(0).as_str(), &secret_code()[..5]).to_lowercase()
}
