//! Rights as values: holding one is the proof that it was checked. Each command gets its own.

use std::ops::Deref;
use std::sync::Arc;

use tokio::sync::Notify;

use super::Result;
use super::base::Base;
use crate::games::NAMELESS;
use crate::model::{Account, AccountId, ClassId, Lang, clean};
use crate::store::{AdminAction, Db, Store};
use crate::table::{InputMode, ViewerInfo};
use crate::tasks::uncancellable;
use crate::text::{Code, t};

/// A visitor who may use the arcade: anyone, unless it is for members and they are a guest.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub(super) account: &'a Account,
    pub(super) lang: Lang,
    pub(super) is_in_browser: bool,
    pub(super) wakeup: &'a Arc<Notify>,
}

impl Deref for Member<'_> {
    type Target = Account;

    fn deref(&self) -> &Account {
        self.account
    }
}

impl Member<'_> {
    pub(super) fn viewer(self, mode: InputMode) -> ViewerInfo {
        ViewerInfo {
            player: self.player(),
            mode,
            wakeup: self.wakeup.clone(),
        }
    }

    pub(super) fn check_lasting(self) -> Result {
        if self.guest {
            return Err(Code::Refused.because(t::NEEDS_ACCOUNT));
        }
        Ok(())
    }
}

/// A teacher or an admin.
#[derive(Clone)]
pub struct Staff {
    /// For the log.
    store: Store,
    who: String,
    /// `None` for the host's shell.
    pub(super) account: Option<AccountId>,
    /// A teacher's classes; `None` for an admin, who reaches everyone.
    classes: Option<Vec<ClassId>>,
}

#[derive(Clone)]
pub struct Admin(Staff);

impl Deref for Admin {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}

impl Staff {
    /// Asks the store each time, so a right that was revoked ends at once.
    pub(super) async fn of(base: &Base, id: AccountId) -> Result<Self> {
        let read = move |db: &Db| Ok((db.account(id)?, db.taught_by(id)?));
        let (account, taught) = base.read(read).await?;
        let account = account.filter(Account::is_staff);
        let account = account.ok_or(Code::Refused.because(t::STAFF_ONLY))?;
        Ok(Self {
            store: base.store.clone(),
            who: account.name,
            account: Some(id),
            classes: (!account.admin).then_some(taught),
        })
    }

    /// Like [`Self::of`], without a look in the store for the many who are not.
    pub(super) async fn if_any(base: &Base, account: &Account) -> Option<Self> {
        if !account.is_staff() {
            return None;
        }
        Self::of(base, account.id).await.ok()
    }

    /// Whether an account is staff, and [manages](Self::manages) a class.
    pub(super) async fn is_managing(
        base: &Base,
        account: &Account,
        class: Option<ClassId>,
    ) -> bool {
        Self::if_any(base, account)
            .await
            .is_some_and(|staff| staff.manages(class))
    }

    /// Whoever can use the data folder from the host's shell.
    pub fn host(base: &Base) -> Self {
        Self {
            store: base.store.clone(),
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
        match &self.classes {
            Some(own) => class.is_some_and(|class| own.contains(&class)),
            None => true,
        }
    }

    /// Whether someone is in a class of theirs. An admin oversees everybody.
    pub(super) fn oversees(&self, account: &Account) -> bool {
        self.manages(None)
            || account
                .classes
                .iter()
                .any(|class| self.manages(Some(*class)))
    }

    /// Whether a pupil is also in a class that is not theirs.
    pub fn shares(&self, pupil: &Account) -> bool {
        pupil
            .classes
            .iter()
            .any(|class| !self.manages(Some(*class)))
    }

    /// A teacher reaches no other staff, or resetting a password would hand over their rights.
    pub(super) fn reaches(&self, account: &Account) -> bool {
        self.classes.is_none() || (self.oversees(account) && !account.is_staff())
    }

    /// Runs a change by this person on a service, and finishes it even if their session ends.
    pub(super) async fn run<S, T, F>(
        &self,
        service: &Arc<S>,
        change: impl FnOnce(Arc<S>, Self) -> F,
    ) -> T
    where
        T: Send + 'static,
        F: Future<Output = T> + Send + 'static,
    {
        uncancellable(change(service.clone(), self.clone())).await
    }

    /// Keeps their name out of the log, if theirs is the account that is deleted.
    pub(super) fn forget_if(&mut self, deleted: AccountId) {
        if self.account == Some(deleted) {
            self.who = NAMELESS.into();
        }
    }

    /// `subject` is the account that `text` names. What was done stays done, so a log that cannot
    /// be written fails no command.
    pub(super) async fn log(&self, subject: Option<AccountId>, text: String) {
        let action = AdminAction {
            who: self.who.clone(),
            actor: self.account,
            text: clean(&text),
            subject,
        };
        tracing::info!("admin {}: {}", action.who, action.text);
        let store = self.store.clone();
        let write = async move { store.write(move |db| db.log_action(&action)).await };
        if let Err(error) = uncancellable(write).await {
            tracing::error!("the admin log cannot record that: {error}");
        }
    }
}
