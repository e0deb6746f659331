//! Which classes a pupil is in, and their full name. No change here brings an account within a teacher's reach.

use std::sync::Arc;

use super::accounts::Accounts;

use super::classes::Classes;
use super::rights::Staff;
use super::roster::{is_same_name, student_name};
use super::{Result, StoreResult};
use crate::model::{Account, AccountId, Name};
use crate::store::{Class, Db, Pupil};
use crate::text::{Code, t};

pub struct Enrolments {
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
}

/// Refuses a pupil who has become staff, whose private matches the class's teachers would see.
fn check_may_join(pupil: &Account) -> Result {
    if pupil.is_staff() {
        return Err(Code::Refused.because(t::NO_SUCH_PUPIL.with("name", &pupil.name)));
    }
    Ok(())
}

impl Enrolments {
    pub(super) fn new(accounts: &Arc<Accounts>, classes: &Arc<Classes>) -> Arc<Self> {
        Arc::new(Self {
            accounts: accounts.clone(),
            classes: classes.clone(),
        })
    }

    /// The pupil within reach who has this user name, or else this full name.
    pub async fn pupil_named(&self, staff: &Staff, typed: &str) -> Result<Pupil> {
        let mut pupils = self.classes.all_pupils(staff).await?;
        pupils.retain(|pupil| staff.reaches(&pupil.account));
        if let Some(index) = pupils
            .iter()
            .position(|pupil| Name::folded(&pupil.account.name) == Name::folded(typed))
        {
            return Ok(pupils.swap_remove(index));
        }
        pupils.retain(|pupil| is_same_name(&pupil.student, typed));
        if pupils.len() > 1 {
            let names = Vec::from_iter(pupils.into_iter().map(|pupil| pupil.account.name));
            return Err(Code::Refused.because(
                t::WHICH_PUPIL
                    .with("name", typed)
                    .with("names", names.join(", ")),
            ));
        }
        let why = if staff.manages(None) {
            t::NO_SUCH_PUPIL
        } else {
            t::NOT_YOUR_PUPIL
        };
        pupils
            .pop()
            .ok_or(Code::Refused.because(why.with("name", typed)))
    }

    async fn pupil_in(&self, staff: &Staff, class: &Class, name: &str) -> Result<Account> {
        let account = self.pupil_named(staff, name).await?.account;
        if !account.is_in(class.id) {
            return Err(Code::NotFound.because(
                t::NOT_IN_CLASS
                    .with("name", account.name)
                    .with("class", &class.name),
            ));
        }
        Ok(account)
    }

    pub async fn add(self: &Arc<Self>, staff: &Staff, class: &str, name: &str) -> Result {
        let class = self.classes.own_named(staff, class)?;
        let account = self.pupil_named(staff, name).await?.account;
        check_may_join(&account)?;
        let id = account.id;
        let action = format!("class add {} {}", class.name, account.name);
        self.change(staff, id, action, move |db| db.enrol(id, class.id))
            .await
            .map(drop)
    }

    /// The pupils of one class whom [`Self::add_all`] would add to another.
    pub async fn missing_from(
        &self,
        staff: &Staff,
        from: &Class,
        to: &Class,
    ) -> Result<Vec<Pupil>> {
        let mut pupils = self.classes.pupils(staff, Some(from.id)).await?;
        pupils
            .retain(|pupil| !pupil.account.is_in(to.id) && check_may_join(&pupil.account).is_ok());
        Ok(pupils)
    }

    pub async fn add_all(self: &Arc<Self>, staff: &Staff, from: &Class, to: &Class) -> Result {
        let to = self.classes.own_named(staff, &to.name)?;
        let pupils = self.missing_from(staff, from, &to).await?;
        let change = async move |this: Arc<Self>, staff: Staff| {
            for Pupil {
                account: Account { id, name, .. },
                ..
            } in pupils
            {
                this.accounts
                    .update(id, move |db| db.enrol(id, to.id))
                    .await?;
                staff
                    .log(Some(id), format!("class add {} {name}", to.name))
                    .await;
            }
            this.classes.reread().await
        };
        staff.run(self, change).await
    }

    /// The account stays, even if it is left in no class. Returns it.
    pub async fn drop_from(
        self: &Arc<Self>,
        staff: &Staff,
        class: &str,
        name: &str,
    ) -> Result<Account> {
        let class = self.classes.own_named(staff, class)?;
        let Account { id, name, .. } = self.pupil_in(staff, &class, name).await?;
        let action = format!("class drop {} {name}", class.name);
        self.change(staff, id, action, move |db| db.unenrol(id, class.id))
            .await
    }

    /// Takes a pupil out of every class within reach.
    pub(super) async fn drop_from_all(self: &Arc<Self>, staff: &Staff, pupil: Account) -> Result {
        for class in self.classes.names_of(staff, &pupil) {
            self.drop_from(staff, &class, &pupil.name).await?;
        }
        Ok(())
    }

    pub async fn move_pupil(
        self: &Arc<Self>,
        staff: &Staff,
        name: &str,
        from: &str,
        to: &str,
    ) -> Result {
        let from = self.classes.own_named(staff, from)?;
        let to = self.classes.own_named(staff, to)?;
        let account = self.pupil_in(staff, &from, name).await?;
        check_may_join(&account)?;
        let Account { id, name, .. } = account;
        let action = format!("class move {name} {} {}", from.name, to.name);
        let write = move |db: &Db| {
            db.unenrol(id, from.id)?;
            db.enrol(id, to.id)
        };
        self.change(staff, id, action, write).await.map(drop)
    }

    /// The log gets neither the old name nor the new one.
    pub async fn set_full_name(self: &Arc<Self>, staff: &Staff, name: &str, typed: &str) -> Result {
        let Account { id, name, .. } = self.pupil_named(staff, name).await?.account;
        let student = student_name(typed).map_err(|why| Code::BadName.because(why))?;
        self.change(staff, id, format!("class full-name {name}"), move |db| {
            db.set_full_name(id, &student)
        })
        .await
        .map(drop)
    }

    async fn change(
        self: &Arc<Self>,
        staff: &Staff,
        id: AccountId,
        action: String,
        write: impl FnOnce(&Db) -> StoreResult + Send + 'static,
    ) -> Result<Account> {
        let change = async move |this: Arc<Self>, staff: Staff| {
            let account = this.accounts.update(id, write).await?;
            staff.log(Some(id), action).await;
            // They may have come into a pause, or out of one.
            this.classes.reread().await.map(|()| account)
        };
        staff.run(self, change).await
    }
}
