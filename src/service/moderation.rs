//! What teachers and admins do with other people's accounts, and the log of it.

use std::sync::Arc;

use super::accounts::Accounts;
use super::base::Base;
use super::classes::{Classes, class_name};
use super::enrolments::Enrolments;
use super::{Admin, Result, Staff, StoreResult};
use crate::games::NAMELESS;
use crate::lobby::{Ejection, Online};
use crate::model::{Account, AccountId, ClassId, Name, WallTime};
use crate::store::{Backup, Db, LoggedAction, StoreError};
use crate::text::{Code, t};

pub struct Moderation {
    base: Arc<Base>,
    accounts: Arc<Accounts>,
    classes: Arc<Classes>,
    enrolments: Arc<Enrolments>,
}

impl Moderation {
    pub(super) fn new(
        base: &Arc<Base>,
        accounts: &Arc<Accounts>,
        classes: &Arc<Classes>,
        enrolments: &Arc<Enrolments>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            accounts: accounts.clone(),
            classes: classes.clone(),
            enrolments: enrolments.clone(),
        })
    }

    /// An account within someone's reach.
    pub async fn account_named(&self, staff: &Staff, name: &str) -> Result<Account> {
        let account = self.base.account_named(name).await?;
        if !staff.reaches(&account) {
            return Err(Code::Refused.because(t::NOT_YOUR_PUPIL.with("name", account.name)));
        }
        Ok(account)
    }

    /// Those within reach who are here.
    pub fn who(&self, staff: &Staff) -> Vec<Online> {
        let mut everyone = self.base.lobby.presence.everyone();
        everyone.retain(|online| staff.reaches(&online.account));
        everyone
    }

    /// Every account within reach, with when it was last seen.
    pub async fn players(&self, staff: &Staff) -> Result<Vec<(Account, WallTime)>> {
        let mut accounts = self.base.store.read_long(Db::accounts).await?;
        accounts.retain(|(account, _)| staff.reaches(account));
        Ok(accounts)
    }

    /// Changes an account in the store, and logs it as `action`.
    async fn update(
        self: &Arc<Self>,
        staff: &Staff,
        id: AccountId,
        action: String,
        write: impl FnOnce(&Db) -> StoreResult + Send + 'static,
    ) -> Result {
        let change = async move |this: Arc<Self>, staff: Staff| {
            this.accounts.update(id, write).await?;
            staff.log(Some(id), action).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    fn eject(&self, id: AccountId) -> usize {
        let presence = &self.base.lobby.presence;
        presence.eject_where(Ejection::unwanted(t::KICKED), |account, _| account.id == id)
    }

    /// A pupil's account is taken back from whoever else has it: its keys and sessions go too.
    pub async fn reset_password(self: &Arc<Self>, staff: &Staff, name: &str) -> Result<String> {
        let account = self.account_named(staff, name).await?;
        let id = account.id;
        let pupil = account.pupil && !account.is_staff();
        let password = self.accounts.first_password().await?;
        let reset = move |db: &Db| {
            if pupil {
                db.remove_keys(id)?;
            }
            db.set_password_hash(id, &password.hash)
        };
        let change = async move |this: Arc<Self>, staff: Staff| {
            this.accounts.update(id, reset).await?;
            if pupil {
                this.eject(id);
            }
            this.base
                .lobby
                .presence
                .eject_browsers(id, t::PASSWORD_WAS_CHANGED, None);
            let action = format!("reset-password {}", account.name);
            staff.log(Some(id), action).await;
            Ok(password.text)
        };
        staff.run(self, change).await
    }

    pub async fn set_muted(self: &Arc<Self>, staff: &Staff, name: &str, muted: bool) -> Result {
        let Account { id, name, .. } = self.account_named(staff, name).await?;
        let action = format!("{} {name}", if muted { "mute" } else { "unmute" });
        self.update(staff, id, action, move |db| db.set_muted(id, muted))
            .await
    }

    pub async fn rename(self: &Arc<Self>, staff: &Staff, name: &str, new: &str) -> Result {
        let Account { id, name, .. } = self.account_named(staff, name).await?;
        let new = Name::parse(new)?;
        let change = async move |this: Arc<Self>, staff: Staff| {
            let new = this.accounts.rename(id, new).await?.name;
            staff.log(Some(id), format!("rename {name} {new}")).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    /// A pupil who has a class out of their reach is only taken out of those within it.
    pub async fn delete(self: &Arc<Self>, staff: &Staff, name: &str) -> Result {
        let name = name.to_owned();
        let change = async move |this: Arc<Self>, mut staff: Staff| {
            let account = this.account_named(&staff, &name).await?;
            if staff.shares(&account) {
                return this.enrolments.drop_from_all(&staff, account).await;
            }
            let id = account.id;
            this.accounts.delete(id).await?;
            staff.forget_if(id);
            staff.log(None, format!("delete {NAMELESS}")).await;
            this.accounts.erase_deleted(&[id]).await
        };
        staff.run(self, change).await
    }

    pub async fn kick(&self, staff: &Staff, name: &str) -> Result {
        let Account { id, name, .. } = self.account_named(staff, name).await?;
        if self.eject(id) == 0 {
            return Err(Code::NotFound.because(t::NOT_ONLINE.with("name", name)));
        }
        staff.log(Some(id), format!("kick {name}")).await;
        Ok(())
    }

    /// Tells all who are within reach, or of those only one class.
    pub async fn announce(&self, staff: &Staff, text: &str, class: Option<ClassId>) {
        let hears = |account: &Account| staff.reaches(account) && account.is_among(class);
        let words = t::ANNOUNCEMENT.with("text", text);
        self.base.lobby.presence.tell_where(words, hears);
        staff.log(None, format!("announce {text}")).await;
    }

    /// Makes an account for someone who cannot make their own, and returns its first password.
    pub async fn add(self: &Arc<Self>, admin: &Admin, name: &str) -> Result<String> {
        let name = Name::parse(name)?;
        let password = self.accounts.first_password().await?;
        let change = async move |this: Arc<Self>, admin: Staff| {
            let Account { id, name, .. } =
                this.accounts.register(name, password.hash, None).await?;
            admin.log(Some(id), format!("add {name}")).await;
            Ok(password.text)
        };
        admin.run(self, change).await
    }

    /// Makes someone an admin, or with a class its teacher. The class is made if it is new.
    pub async fn grant(self: &Arc<Self>, admin: &Admin, name: &str, class: Option<&str>) -> Result {
        let account = self.base.account_named(name).await?;
        let id = account.id;
        let name = account.name;
        if account.guest {
            return Err(Code::Refused.because(t::GUEST_CANNOT_ADMIN.with("name", name)));
        }
        let Some(typed) = class else {
            let action = format!("grant {name} admin");
            return self
                .change_role(admin, id, action, move |db| db.make_admin(id))
                .await;
        };
        let typed = class_name(typed).map_err(|why| Code::Usage.because(why))?;
        let class = self.classes.named(&typed).map_or(typed, |known| known.name);
        let action = format!("grant {name} teacher --class {class}");
        let grant = move |db: &Db| db.add_teacher(id, db.ensure_class(&class)?);
        self.change_role(admin, id, action, grant).await
    }

    /// Classes follow it, since they list their teachers and a pause leaves staff out.
    async fn change_role(
        self: &Arc<Self>,
        admin: &Admin,
        id: AccountId,
        action: String,
        write: impl FnOnce(&Db) -> StoreResult + Send + 'static,
    ) -> Result {
        let change = async move |this: Arc<Self>, admin: Staff| {
            this.update(&admin, id, action, write).await?;
            this.classes.reread().await
        };
        admin.run(self, change).await
    }

    /// Takes away every role, or with a class only that class.
    pub async fn revoke(
        self: &Arc<Self>,
        admin: &Admin,
        name: &str,
        class: Option<&str>,
    ) -> Result {
        let Account { id, name, .. } = self.base.account_named(name).await?;
        let Some(typed) = class else {
            return self
                .change_role(admin, id, format!("revoke {name}"), move |db| db.revoke(id))
                .await;
        };
        let class = self.classes.named(typed)?;
        if !self
            .base
            .read(move |db| db.taught_by(id))
            .await?
            .contains(&class.id)
        {
            return Err(Code::NotFound.because(
                t::DOES_NOT_TEACH
                    .with("name", name)
                    .with("class", class.name),
            ));
        }
        let action = format!("revoke {name} --class {}", class.name);
        self.change_role(admin, id, action, move |db| db.remove_teacher(id, class.id))
            .await
    }

    /// Newest first.
    pub async fn log(&self, _: &Admin, limit: u32) -> Result<Vec<LoggedAction>> {
        self.base.read(move |db| db.actions(limit)).await
    }

    pub async fn backup(&self, admin: &Admin) -> Result<Backup> {
        let failed =
            |error: StoreError| Code::Unavailable.because(t::BACKUP_FAILED.with("cause", error.0));
        let backup = self.base.store.backup().await.map_err(failed)?;
        admin.log(None, "backup".into()).await;
        Ok(backup)
    }
}
