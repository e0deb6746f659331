//! What only admins may do.

use std::net::IpAddr;
use std::ops::Deref;

use super::classes::class_name;
use super::passwords::first_password;
use super::{Result, Staff};
use crate::lobby::Ejection;
use crate::model::{Account, Name, network, now};
use crate::store::{Access, Backup, Ban, Banned, Db, LoggedAction};
use crate::text::{Code, t};

/// It comes only from [`Staff::admin`], so holding one is the right.
#[derive(Clone)]
pub struct Admin(pub(super) Staff);

impl Deref for Admin {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}

impl Admin {
    pub async fn actions(&self, limit: u32) -> Result<Vec<LoggedAction>> {
        Ok(self.arcade.store.read(move |db| db.actions(limit)).await?)
    }

    /// Makes an account for someone who cannot make their own, and returns its first password.
    pub async fn add(&self, name: &str) -> Result<String> {
        let name = Name::parse(name)?;
        let (password, wish) = (first_password(), name.clone());
        let hash = self.arcade.passwords.hash(&password).await?;
        let create = move |db: &Db| {
            if db.account_named(wish.as_str())?.is_some() {
                return Ok(None);
            }
            let id = db.create_account(Some(wish), false)?.id;
            db.set_password_hash(id, &hash)?;
            Ok(Some(id))
        };
        let Some(id) = self.arcade.store.write(create).await? else {
            return Err(Code::BadName.because(t::NAME_TAKEN.with("name", name.as_str())));
        };
        self.log_about(Some(id), format!("add {}", name.as_str()))
            .await;
        Ok(password)
    }

    /// Makes someone an admin, or with a class its teacher. The class is made if it is new.
    pub async fn grant(&self, name: &str, class: Option<&str>) -> Result<()> {
        let Account {
            id, name, guest, ..
        } = self.arcade.account_named(name).await?;
        if guest {
            return Err(Code::Refused.because(t::GUEST_CANNOT_ADMIN.with("name", name)));
        }
        let class = class
            .map(class_name)
            .transpose()
            .map_err(|why| Code::Usage.because(why))?
            .map(|typed| self.class_named(&typed).map_or(typed, |known| known.name));
        let role = class
            .as_ref()
            .map_or("admin".into(), |class| format!("teacher --class {class}"));
        let grant = move |db: &Db| match class {
            Some(class) => db.add_teacher(id, db.ensure_class(&class)?),
            None => db.set_admin(id, true),
        };
        self.arcade.update(id, grant).await?;
        self.arcade.classes_changed().await?;
        self.log_about(Some(id), format!("grant {name} {role}"))
            .await;
        Ok(())
    }

    pub async fn revoke(&self, name: &str) -> Result<()> {
        let Account { id, name, .. } = self.arcade.account_named(name).await?;
        self.arcade.update(id, move |db| db.revoke(id)).await?;
        self.log_about(Some(id), format!("revoke {name}")).await;
        Ok(())
    }

    /// A school is one address, so an address is banned only when it is what was typed.
    async fn whom(&self, typed: &str) -> Result<Banned> {
        match typed.parse::<IpAddr>() {
            Ok(address) => Ok(Banned::Address(address)),
            Err(_) => Ok(Banned::Account(self.arcade.account_named(typed).await?.id)),
        }
    }

    pub async fn ban(&self, typed: &str, until: Option<i64>) -> Result<()> {
        let whom = self.whom(typed).await?;
        self.arcade
            .store
            .write(move |db| db.ban(whom, until))
            .await?;
        let end = until.map_or(String::new(), |until| {
            format!(" until {}", self.arcade.when(until))
        });

        self.arcade.eject_where(
            &Ejection(self.arcade.ban_notice(until), 1),
            |account, from| match whom {
                Banned::Account(id) => account.id == id,
                Banned::Address(address) => {
                    !account.admin && from.map(network) == Some(network(address))
                }
            },
        );
        self.arcade.lobby.refresh_standings().await;
        self.log_about(whom.account(), format!("ban {typed}{end}"))
            .await;
        Ok(())
    }

    pub async fn unban(&self, typed: &str) -> Result<()> {
        let whom = self.whom(typed).await?;
        if !self.arcade.store.write(move |db| db.unban(whom)).await? {
            return Err(Code::NotFound.because(t::NOT_BANNED.with("name", typed)));
        }
        self.arcade.lobby.refresh_standings().await;
        self.log_about(whom.account(), format!("unban {typed}"))
            .await;
        Ok(())
    }

    pub async fn bans(&self) -> Result<Vec<Ban>> {
        Ok(self.arcade.store.read(|db| db.bans()).await?)
    }

    async fn change_door(
        &self,
        action: String,
        change: impl FnOnce(&mut Access) + Send + 'static,
    ) -> Result<()> {
        let change = move |db: &Db| {
            let mut door = db.door()?;
            change(&mut door);
            db.set_door(&door).map(|()| door)
        };
        *self.arcade.door.lock() = self.arcade.store.write(change).await?;
        self.arcade.enforce_closing();
        self.log(action).await;
        Ok(())
    }

    /// Closes the arcade with a notice, or with `None` opens it.
    pub async fn set_closed(&self, notice: Option<String>) -> Result<()> {
        let action = notice
            .as_ref()
            .map_or("open".into(), |notice| format!("close {notice}"));
        self.change_door(action, move |door| door.closed = notice)
            .await
    }

    pub async fn set_members_only(&self, on: bool) -> Result<()> {
        if !on && self.arcade.config.members_only {
            return Err(Code::Refused.because(t::MEMBERS_ONLY_IN_CONFIG));
        }
        let action = format!("members-only {}", if on { "on" } else { "off" });
        self.change_door(action, move |door| door.members_only = on)
            .await?;
        self.arcade
            .eject_where(&Ejection(t::MEMBERS_ONLY.into(), 1), |account, _| {
                on && account.guest
            });
        Ok(())
    }

    pub fn is_closed(&self) -> bool {
        self.arcade.closed_at(now()).is_some()
    }

    pub async fn backup(&self) -> Result<Backup> {
        let backup =
            self.arcade.store.backup().await.map_err(|error| {
                Code::Unavailable.because(t::BACKUP_FAILED.with("cause", error.0))
            })?;
        self.log("backup".into()).await;
        Ok(backup)
    }
}
