//! What admins may do. Holding an [`Admin`] is the right to, and each command gets its own.

use std::net::IpAddr;
use std::sync::Arc;

use super::{Arcade, Result, Visitor};
use crate::lobby::{Farewell, Notice};
use crate::model::{Account, Name, clean, network, now, secret_code};
use crate::store::{Backup, Ban, Banned, Db, Door};
use crate::text::{Code, t};

#[derive(Clone)]
pub struct Admin {
    pub arcade: Arc<Arcade>,
    /// For the log. No account can have the host's.
    who: String,
}

impl Visitor {
    /// Asks the store each time, so a right that was revoked ends at once.
    pub async fn admin(&self) -> Result<Admin> {
        let id = self.account.id;
        match self.arcade.store.read(move |db| db.account(id)).await? {
            Some(account) if account.admin => Ok(Admin {
                arcade: self.arcade.clone(),
                who: account.name,
            }),
            _ => Err(Code::Refused.because(t::ADMINS_ONLY)),
        }
    }
}

impl Admin {
    /// Whoever can use the data folder from the host's shell.
    pub fn host(arcade: Arc<Arcade>) -> Self {
        Self {
            arcade,
            who: "(host)".into(),
        }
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

    pub async fn actions(&self, limit: u32) -> Result<Vec<(i64, String, String)>> {
        Ok(self.arcade.store.read(move |db| db.actions(limit)).await?)
    }

    pub async fn players(&self) -> Result<Vec<(Account, i64)>> {
        Ok(self.arcade.store.read_long(|db| db.accounts()).await?)
    }

    /// Makes an account for someone who cannot make their own, and returns its first password.
    pub async fn add(&self, name: &str) -> Result<String> {
        let name = self.arcade.allowed_name(name)?;
        let (password, wish) = (first_password(), name.clone());
        let hash = self.arcade.passwords.hash(&password).await?;
        let create = move |db: &Db| match db.account_named(wish.as_str())? {
            Some(_) => Ok(false),
            None => db
                .set_password_hash(db.create_account(Some(wish), false)?.id, &hash)
                .map(|()| true),
        };
        if !self.arcade.store.write(create).await? {
            return Err(Code::BadName.because(t::NAME_TAKEN.with("name", name.as_str())));
        }
        self.log(format!("add {}", name.as_str())).await?;
        Ok(password)
    }

    pub async fn reset_password(&self, name: &str) -> Result<String> {
        let (Account { id, name, .. }, password) =
            (self.arcade.account_named(name).await?, first_password());
        let hash = self.arcade.passwords.hash(&password).await?;
        self.arcade
            .update(id, move |db| db.set_password_hash(id, &hash))
            .await?;
        self.log(format!("reset-password {name}")).await?;
        Ok(password)
    }

    pub async fn set_admin(&self, name: &str, admin: bool) -> Result<()> {
        let Account {
            id, name, guest, ..
        } = self.arcade.account_named(name).await?;
        if guest && admin {
            return Err(Code::Refused.because(t::GUEST_CANNOT_ADMIN.with("name", name)));
        }
        self.arcade
            .update(id, move |db| db.set_admin(id, admin))
            .await?;
        self.log(if admin {
            format!("grant {name} admin")
        } else {
            format!("revoke {name}")
        })
        .await
    }

    pub async fn set_muted(&self, name: &str, muted: bool) -> Result<()> {
        let Account { id, name, .. } = self.arcade.account_named(name).await?;
        self.arcade
            .update(id, move |db| db.set_muted(id, muted))
            .await?;
        self.log(format!("{} {name}", if muted { "mute" } else { "unmute" }))
            .await
    }

    pub async fn rename(&self, name: &str, new: &str) -> Result<()> {
        let old = self.arcade.account_named(name).await?;
        let new = self.arcade.rename(old.id, new).await?;
        self.log(format!("rename {} {}", old.name, new.name)).await
    }

    pub async fn delete(&self, name: &str) -> Result<()> {
        let account = self.arcade.account_named(name).await?;
        self.log(format!("delete {}", account.name)).await?;
        self.arcade.delete(account.id).await
    }

    pub async fn kick(&self, name: &str) -> Result<()> {
        let Account { id, name, .. } = self.arcade.account_named(name).await?;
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
            &Farewell(self.arcade.ban_notice(until), 1),
            |account, from| match whom {
                Banned::Account(id) => account.id == id,
                Banned::Address(address) => {
                    !account.admin && from.map(network) == Some(network(address))
                }
            },
        );
        self.log(format!("ban {typed}{end}")).await
    }

    pub async fn unban(&self, typed: &str) -> Result<()> {
        let whom = self.whom(typed).await?;
        if !self.arcade.store.write(move |db| db.unban(whom)).await? {
            return Err(Code::NotFound.because(t::NOT_BANNED.with("name", typed)));
        }
        self.log(format!("unban {typed}")).await
    }

    pub async fn bans(&self) -> Result<Vec<Ban>> {
        Ok(self.arcade.store.read(|db| db.bans()).await?)
    }

    pub async fn announce(&self, text: &str) -> Result<()> {
        self.arcade
            .tell_everyone(&Notice::Text(t::ANNOUNCEMENT.with("text", text)));
        self.log(format!("announce {text}")).await
    }

    async fn change_door(
        &self,
        action: String,
        change: impl FnOnce(&mut Door) + Send + 'static,
    ) -> Result<()> {
        let change = move |db: &Db| {
            let mut door = db.door()?;
            change(&mut door);
            db.set_door(&door).map(|()| door)
        };
        *self.arcade.door.lock() = self.arcade.store.write(change).await?;
        self.arcade.enforce_closing();
        self.log(action).await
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
            .eject_where(&Farewell(t::MEMBERS_ONLY.into(), 1), |account, _| {
                on && account.guest
            });
        Ok(())
    }

    pub fn is_closed(&self) -> bool {
        self.arcade.closed_at(now()).is_some()
    }

    pub async fn backup(&self) -> Result<Backup> {
        self.log("backup".into()).await?;
        Ok(self.arcade.store.backup().await?)
    }
}

/// One that a child can copy from a slip of paper, as in `koala42-k7qf`.
fn first_password() -> String {
    format!("{}-{}", Name::generated(0).as_str(), &secret_code()[..5]).to_lowercase()
}
