//! What teachers and admins may do with accounts. Holding a [`Staff`] is the right to, and each
//! command gets its own.

use std::sync::Arc;

use super::passwords::first_password;
use super::{Admin, Arcade, Result, Visitor};
use crate::lobby::{Ejection, Mailbox, Notice};
use crate::model::{Account, AccountId, ClassId, Name, clean};
use crate::store::{AdminAction, Db, NAMELESS};
use crate::text::{Code, t};

#[derive(Clone)]
pub struct Staff {
    pub arcade: Arc<Arcade>,
    /// For the log.
    who: String,
    /// `None` for the host's shell.
    account: Option<AccountId>,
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
            account: Some(id),
            classes: (!account.admin).then_some(taught),
        })
    }
}

impl Staff {
    /// Whoever can use the data folder from the host's shell.
    pub fn host(arcade: Arc<Arcade>) -> Self {
        Self {
            arcade,
            who: AdminAction::HOST.into(),
            account: None,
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

    pub async fn account_named(&self, name: &str) -> Result<Account> {
        let account = self.arcade.account_named(name).await?;
        if !self.reaches(&account) {
            return Err(Code::Refused.because(t::NOT_YOUR_PUPIL.with("name", account.name)));
        }
        Ok(account)
    }

    pub(super) async fn log(&self, action: String) {
        self.log_about(None, action).await;
    }

    /// What was done stays done, so a log that cannot be written fails no command.
    pub(super) async fn log_about(&self, subject: Option<AccountId>, text: String) {
        let action = AdminAction {
            who: self.who.clone(),
            actor: self.account,
            text: clean(&text),
            subject,
        };
        tracing::info!("admin {}: {}", action.who, action.text);
        let written = self.arcade.store.write(move |db| db.log_action(&action));
        if let Err(error) = written.await {
            tracing::error!("the admin log cannot record that: {error}");
        }
    }

    /// Those within reach who are here, with their sessions.
    pub fn who(&self) -> Vec<(Account, Vec<Arc<Mailbox>>)> {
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
            .eject_where(&Ejection(t::KICKED.into(), 1), |account, _| {
                pupil && account.id == id
            });
        self.log_about(Some(id), format!("reset-password {name}"))
            .await;
        Ok(password)
    }

    pub async fn set_muted(&self, name: &str, muted: bool) -> Result<()> {
        let Account { id, name, .. } = self.account_named(name).await?;
        self.arcade
            .update(id, move |db| db.set_muted(id, muted))
            .await?;
        let verb = if muted { "mute" } else { "unmute" };
        self.log_about(Some(id), format!("{verb} {name}")).await;
        Ok(())
    }

    pub async fn rename(&self, name: &str, new: &str) -> Result<()> {
        let old = self.account_named(name).await?;
        let new = self.arcade.rename(old.id, Name::parse(new)?).await?;
        let action = format!("rename {} {}", old.name, new.name);
        self.log_about(Some(old.id), action).await;
        Ok(())
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        let account = self.account_named(name).await?;
        let by = if self.account == Some(account.id) {
            &Self {
                who: NAMELESS.into(),
                ..self.clone()
            }
        } else {
            self
        };
        self.arcade.delete(account.id).await?;
        by.log(format!("delete {NAMELESS}")).await;
        self.arcade.erase_deleted(&[account.id]).await
    }

    pub async fn kick(&self, name: &str) -> Result<()> {
        let Account { id, name, .. } = self.account_named(name).await?;
        if self
            .arcade
            .eject_where(&Ejection(t::KICKED.into(), 1), |account, _| {
                account.id == id
            })
            == 0
        {
            return Err(Code::NotFound.because(t::NOT_ONLINE.with("name", name)));
        }
        self.log_about(Some(id), format!("kick {name}")).await;
        Ok(())
    }

    /// Tells all who are within reach, or of those only one class.
    pub async fn announce(&self, text: &str, class: Option<ClassId>) -> Result<()> {
        let hears = |account: &Account| {
            self.reaches(account) && (class.is_none() || class == account.class)
        };
        self.arcade
            .tell_where(&Notice::Text(t::ANNOUNCEMENT.with("text", text)), hears);
        self.log(format!("announce {text}")).await;
        Ok(())
    }
}
