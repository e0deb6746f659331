//! Who may come in: bans, opening hours, and an arcade that is closed or for members only.

use std::net::IpAddr;
use std::sync::atomic::Ordering;

use anyhow::Context;

use super::{Arcade, Result};
use crate::lobby::Ejection;
use crate::model::{Account, AccountId, Calendar, now};
use crate::store::{Banned, Db};
use crate::text::{Code, Msg, t};

impl Arcade {
    pub fn members_only(&self) -> bool {
        self.config.members_only || self.door.lock().members_only
    }

    /// Why the arcade is closed at a moment, if it is.
    pub(super) fn closed_at(&self, millis: i64) -> Option<Msg> {
        if let Some(notice) = &self.door.lock().closed {
            return Some(t::CLOSED.with("notice", notice));
        }
        let (hours, moment) = (
            &self.config.opening_hours,
            Calendar::at(millis, &self.config.time_zone),
        );
        let listed = || {
            hours
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        (!hours.is_empty() && !hours.iter().any(|span| span.holds(&moment.0)))
            .then(|| t::OUT_OF_HOURS.with("hours", listed()))
    }

    /// Sends all but admins home if the arcade is closed. Their games wait for them.
    pub(super) fn enforce_closing(&self) {
        let closed = self.closed_at(now());
        self.lobby.pause(closed.is_some());
        if let Some(why) = closed {
            self.eject_where(&Ejection(why, 1), |account, _| !account.admin);
        }
    }

    /// Saves, tells every player that the server is stopping, and lets no more in.
    pub async fn stop(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        // Each table notes whether it failed.
        let _ = self.lobby.flush().await;
        for (account, sessions) in self.lobby.everyone() {
            for session in sessions {
                session.eject(self.stopping_notice(account.id));
            }
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    pub(super) fn stopping_notice(&self, account: AccountId) -> Ejection {
        let words = if self.lobby.failed_to_save(account) {
            t::STOPPING_UNSAVED
        } else {
            t::STOPPING
        };
        Ejection(words.into(), 1)
    }

    /// Saves for the last time, and leaves everything in the database's one file.
    pub async fn close(&self) -> anyhow::Result<()> {
        let saved = self.lobby.close().await;
        let closed = self.store.close().await;
        saved.context("the latest games could not be saved")?;
        closed.context("some results are only in arcade.db-wal; keep it beside arcade.db")
    }

    /// Ends the sessions for which `chosen` holds, and returns how many.
    pub fn eject_where(
        &self,
        ejection: &Ejection,
        chosen: impl Fn(&Account, Option<IpAddr>) -> bool,
    ) -> usize {
        let mut ejected = 0;
        for (account, sessions) in self.lobby.everyone() {
            for session in sessions
                .iter()
                .filter(|session| chosen(&account, session.address))
            {
                session.eject(ejection.clone());
                ejected += 1;
            }
        }
        ejected
    }

    pub(super) fn ban_notice(&self, until: Option<i64>) -> Msg {
        until.map_or(t::BANNED.into(), |until| {
            t::BANNED_UNTIL.with("until", self.when(until))
        })
    }

    /// `account` is `None` for a newcomer. Admins get past a closed door and a banned address.
    pub(super) async fn check_door(
        &self,
        account: Option<&Account>,
        address: IpAddr,
    ) -> Result<()> {
        let admin = account.is_some_and(|account| account.admin);
        let suspects = [
            account.map(|account| Banned::Account(account.id)),
            (!admin).then_some(Banned::Address(address)),
        ];
        let find = move |db: &Db| {
            suspects
                .into_iter()
                .flatten()
                .find_map(|whom| db.banned_until(whom).transpose())
                .transpose()
        };
        if let Some(until) = self.store.read(find).await? {
            return Err(Code::Refused.because(self.ban_notice(until)));
        }
        match self.closed_at(now()) {
            Some(why) if !admin => Err(Code::Unavailable.because(why)),
            _ => Ok(()),
        }
    }
}
