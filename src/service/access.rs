//! Who may come in: bans, opening hours, and an arcade that is closed, stopping or for members only.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use parking_lot::Mutex;

use super::base::Base;
use super::{Admin, Result, Staff, StoreResult};
use crate::lobby::Ejection;
use crate::model::{Account, AccountId, Calendar, WallTime, network, now};
use crate::store::{AccessRules, Ban, Banned, Db};
use crate::text::{Code, Msg, t};

pub struct Access {
    base: Arc<Base>,
    /// A copy of what the store has.
    rules: Mutex<AccessRules>,
    stopping: AtomicBool,
}

impl Access {
    pub(super) async fn open(base: &Arc<Base>) -> StoreResult<Arc<Self>> {
        Ok(Arc::new(Self {
            base: base.clone(),
            rules: Mutex::new(base.store.read(Db::access_rules).await?),
            stopping: AtomicBool::new(false),
        }))
    }

    pub fn members_only(&self) -> bool {
        self.base.config.members_only || self.rules.lock().members_only
    }

    /// Why the arcade is closed at a moment, if it is.
    pub fn closed_at(&self, moment: WallTime) -> Option<Msg> {
        if let Some(notice) = &self.rules.lock().closed {
            return Some(t::CLOSED.with("notice", notice));
        }
        let hours = &self.base.config.opening_hours;
        let moment = Calendar::at(moment, &self.base.config.time_zone);
        if hours.is_empty() || hours.iter().any(|span| span.contains(&moment.0)) {
            return None;
        }
        let listed: Vec<_> = hours.iter().map(ToString::to_string).collect();
        Some(t::OUT_OF_HOURS.with("hours", listed.join(", ")))
    }

    /// Sends all but admins home if the arcade is closed. Their games wait for them.
    pub(super) fn enforce_closing(&self) {
        let lobby = &self.base.lobby;
        let closed = self.closed_at(now());
        lobby.saver.set_arcade_closed(closed.is_some());
        if let Some(why) = closed {
            let must_go = |account: &Account, _| !account.admin;
            lobby.presence.eject_where(Ejection::unwanted(why), must_go);
        }
    }

    /// `account` is `None` for a newcomer. Admins get past a closed arcade and a banned address.
    pub(super) async fn check(&self, account: Option<&Account>, address: IpAddr) -> Result {
        let admin = account.is_some_and(|account| account.admin);
        let mut suspects = Vec::from_iter(account.map(|account| Banned::Account(account.id)));
        if !admin {
            suspects.push(Banned::Address(address));
        }
        let find = move |db: &Db| {
            let mut bans = suspects.into_iter().map(|whom| db.ban_of(whom));
            bans.find_map(std::result::Result::transpose).transpose()
        };
        if let Some(ban) = self.base.read(find).await? {
            return Err(Code::Refused.because(self.ban_notice(ban.until)));
        }
        match self.closed_at(now()) {
            Some(why) if !admin => Err(Code::Unavailable.because(why)),
            _ => Ok(()),
        }
    }

    fn ban_notice(&self, until: Option<WallTime>) -> Msg {
        match until {
            Some(until) => t::BANNED_UNTIL.with("until", self.base.when(until)),
            None => t::BANNED.into(),
        }
    }

    /// A school is one address, so an address is banned only when it is what was typed.
    async fn whom(&self, typed: &str) -> Result<Banned> {
        match typed.parse::<IpAddr>() {
            Ok(address) => Ok(Banned::Address(address)),
            Err(_) => Ok(Banned::Account(self.base.account_named(typed).await?.id)),
        }
    }

    pub async fn ban(
        self: &Arc<Self>,
        admin: &Admin,
        typed: String,
        until: Option<WallTime>,
    ) -> Result {
        let whom = self.whom(&typed).await?;
        let is_banned = move |account: &Account, from| match whom {
            Banned::Account(id) => account.id == id,
            Banned::Address(address) => !account.admin && network(from) == network(address),
        };
        let end = until.map(|until| format!(" until {}", self.base.when(until)));
        let action = format!("ban {typed}{}", end.unwrap_or_default());
        let change = async move |this: Arc<Self>, admin: Staff| {
            let lobby = &this.base.lobby;
            this.base.write(move |db| db.ban(whom, until)).await?;
            let notice = this.ban_notice(until);
            lobby
                .presence
                .eject_where(Ejection::unwanted(notice), is_banned);
            if let Some(account) = whom.account() {
                lobby.races.forget(account);
            }
            lobby.tournaments.refresh_all().await;
            admin.log(whom.account(), action).await;
            Ok(())
        };
        admin.run(self, change).await
    }

    pub async fn unban(self: &Arc<Self>, admin: &Admin, typed: String) -> Result {
        let whom = self.whom(&typed).await?;
        let change = async move |this: Arc<Self>, admin: Staff| {
            if !this.base.write(move |db| db.unban(whom)).await? {
                return Err(Code::NotFound.because(t::NOT_BANNED.with("name", typed)));
            }
            this.base.lobby.tournaments.refresh_all().await;
            admin.log(whom.account(), format!("unban {typed}")).await;
            Ok(())
        };
        admin.run(self, change).await
    }

    pub async fn bans(&self, _: &Admin) -> Result<Vec<Ban>> {
        self.base.read(Db::bans).await
    }

    /// Closes the arcade with a notice, or with `None` opens it.
    pub async fn set_closed(self: &Arc<Self>, admin: &Admin, notice: Option<String>) -> Result {
        let action = match &notice {
            Some(notice) => format!("close {notice}"),
            None => "open".into(),
        };
        let change = async move |this: Arc<Self>, admin: Staff| {
            this.edit_rules(|rules| rules.closed = notice).await?;
            admin.log(None, action).await;
            Ok(())
        };
        admin.run(self, change).await
    }

    pub async fn set_members_only(self: &Arc<Self>, admin: &Admin, on: bool) -> Result {
        if !on && self.base.config.members_only {
            return Err(Code::Refused.because(t::MEMBERS_ONLY_IN_CONFIG));
        }
        let action = format!("members-only {}", if on { "on" } else { "off" });
        let change = async move |this: Arc<Self>, admin: Staff| {
            this.edit_rules(move |rules| rules.members_only = on)
                .await?;
            if on {
                let presence = &this.base.lobby.presence;
                presence.eject_where(Ejection::unwanted(t::MEMBERS_ONLY), |account, _| {
                    account.guest
                });
            }
            admin.log(None, action).await;
            Ok(())
        };
        admin.run(self, change).await
    }

    async fn edit_rules(&self, edit: impl FnOnce(&mut AccessRules) + Send + 'static) -> Result {
        let write = move |db: &Db| {
            let mut rules = db.access_rules()?;
            edit(&mut rules);
            db.set_access_rules(&rules).map(|()| rules)
        };
        *self.rules.lock() = self.base.write(write).await?;
        self.enforce_closing();
        Ok(())
    }

    /// Saves, tells every player that the server is stopping, and lets no more in.
    pub async fn stop(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        // Each table notes whether it failed.
        let _ = self.base.lobby.saver.flush().await;
        for online in self.base.lobby.presence.everyone() {
            for session in online.sessions {
                session.eject(self.stopping_notice(online.account.id));
            }
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    pub(super) fn stopping_notice(&self, account: AccountId) -> Ejection {
        if self.base.lobby.tables.failed_to_save(account) {
            return Ejection::unwanted(t::STOPPING_UNSAVED);
        }
        Ejection::unwanted(t::STOPPING)
    }

    /// Saves for the last time, and leaves everything in the database's one file.
    pub async fn close(&self) -> anyhow::Result<()> {
        let saved = self.base.lobby.saver.close().await;
        let closed = self.base.store.close().await;
        saved.context("the latest games could not be saved")?;
        closed.context("some results are only in arcade.db-wal; keep it beside arcade.db")
    }
}
