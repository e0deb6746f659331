//! Who is here, and how to reach their sessions.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};

use super::changes::Changes;
use crate::model::{Account, AccountId, Config, Name, Player, TableCode};
use crate::text::{Code, Msg, Refusal, t};

/// A session that reads none of its notices keeps only the latest.
const NOTICES: usize = 8;

#[derive(Clone)]
pub enum Notice {
    Text(Msg),
    Challenge(TableCode, Msg),
}

impl Notice {
    fn is_challenge(&self) -> bool {
        matches!(self, Self::Challenge(..))
    }
}

/// Why the arcade ends a session.
#[derive(Clone)]
pub struct Ejection {
    pub why: Msg,
    pub exit_status: u8,
}

impl Ejection {
    pub fn unwanted(why: impl Into<Msg>) -> Self {
        Self {
            why: why.into(),
            exit_status: 1,
        }
    }

    /// It follows from what the player has done themselves.
    pub fn expected(why: impl Into<Msg>) -> Self {
        Self {
            why: why.into(),
            exit_status: 0,
        }
    }
}

/// One session, as others can reach it.
pub struct Mailbox {
    pub address: IpAddr,
    in_browser: bool,
    pub wakeup: Arc<Notify>,
    notices: Mutex<VecDeque<Notice>>,
    /// The account, if it has changed since the session last looked.
    account: Mutex<Option<Account>>,
    ejection: SetOnce<Ejection>,
}

impl Mailbox {
    pub fn new(address: IpAddr, in_browser: bool, wakeup: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self {
            address,
            in_browser,
            wakeup,
            notices: Mutex::default(),
            account: Mutex::default(),
            ejection: SetOnce::new(),
        })
    }

    fn tell(&self, notice: Notice) {
        let mut notices = self.notices.lock();
        if notices.len() == NOTICES {
            match notices.iter().position(Notice::is_challenge) {
                None if notice.is_challenge() => return,
                oldest_challenge => notices.remove(oldest_challenge.unwrap_or(0)),
            };
        }
        notices.push_back(notice);
        self.wakeup.notify_one();
    }

    /// What staff and the arcade say comes first. Unless `challenges` are wanted, they wait.
    pub fn notice(&self, challenges: bool) -> Option<Notice> {
        let mut notices = self.notices.lock();
        match notices.iter().position(|notice| !notice.is_challenge()) {
            Some(first) => notices.remove(first),
            None if challenges => notices.pop_front(),
            None => None,
        }
    }

    pub fn changed_account(&self) -> Option<Account> {
        self.account.lock().take()
    }

    pub fn eject(&self, ejection: Ejection) {
        let _ = self.ejection.set(ejection);
    }

    pub async fn ejected(&self) -> Ejection {
        self.ejection.wait().await.clone()
    }
}

#[derive(Clone)]
pub struct Online {
    pub account: Account,
    pub sessions: Vec<Arc<Mailbox>>,
}

pub struct Presence {
    sessions_per_account: usize,
    changes: Arc<Changes>,
    people: Mutex<HashMap<AccountId, Online>>,
}

impl Presence {
    pub(super) fn new(config: &Config, changes: &Arc<Changes>) -> Arc<Self> {
        Arc::new(Self {
            sessions_per_account: config.limits.sessions_per_account.count(),
            changes: changes.clone(),
            people: Mutex::default(),
        })
    }

    pub fn arrive(&self, account: &Account, mailbox: &Arc<Mailbox>) -> Result<(), Refusal> {
        let mut people = self.people.lock();
        let online = people.entry(account.id).or_insert_with(|| Online {
            account: account.clone(),
            sessions: Vec::new(),
        });
        if online.sessions.len() >= self.sessions_per_account {
            return Err(Code::Unavailable.because(t::TOO_MANY_SESSIONS));
        }
        online.sessions.push(mailbox.clone());
        self.changes.outdate_overview();
        Ok(())
    }

    pub fn depart(&self, account: AccountId, mailbox: &Arc<Mailbox>) {
        let mut people = self.people.lock();
        if let Some(Online { sessions, .. }) = people.get_mut(&account) {
            sessions.retain(|session| !Arc::ptr_eq(session, mailbox));
            if sessions.is_empty() {
                people.remove(&account);
            }
        }
        self.changes.outdate_overview();
    }

    pub fn is_online(&self, account: AccountId) -> bool {
        self.people.lock().contains_key(&account)
    }

    /// An account that is here, with changes that its sessions or the disk may not have yet.
    pub fn account(&self, id: AccountId) -> Option<Account> {
        Some(self.people.lock().get(&id)?.account.clone())
    }

    /// Changes an account that is here, and tells its sessions.
    pub fn update(&self, id: AccountId, change: impl FnOnce(&mut Account)) {
        if let Some(online) = self.people.lock().get_mut(&id) {
            change(&mut online.account);
            for session in &online.sessions {
                *session.account.lock() = Some(online.account.clone());
                session.wakeup.notify_one();
            }
        }
    }

    /// Everyone who is here, by name.
    pub fn everyone(&self) -> Vec<Online> {
        let mut everyone: Vec<_> = self.people.lock().values().cloned().collect();
        everyone.sort_by_cached_key(|online| Name::folded(&online.account.name));
        everyone
    }

    pub fn count(&self) -> usize {
        self.people.lock().len()
    }

    pub fn sessions(&self) -> usize {
        self.people
            .lock()
            .values()
            .map(|online| online.sessions.len())
            .sum()
    }

    /// Up to `most` of those who are here, by name.
    pub(super) fn some(&self, most: usize) -> Vec<Player> {
        let player = |online: &Online| online.account.player();
        let mut some: Vec<_> = self.people.lock().values().take(most).map(player).collect();
        some.sort_by_cached_key(|player| Name::folded(&player.name));
        some
    }

    /// Has an account's sessions look at everything again.
    pub(super) fn wake(&self, account: AccountId) {
        let people = self.people.lock();
        for session in people.get(&account).iter().flat_map(|own| &own.sessions) {
            session.wakeup.notify_one();
        }
    }

    pub(super) fn tell(&self, account: AccountId, notice: &Notice) {
        let people = self.people.lock();
        for session in people.get(&account).iter().flat_map(|own| &own.sessions) {
            session.tell(notice.clone());
        }
    }

    pub fn tell_where(&self, words: Msg, chosen: impl Fn(&Account) -> bool) {
        let notice = Notice::Text(words);
        for online in self.everyone() {
            if chosen(&online.account) {
                self.tell(online.account.id, &notice);
            }
        }
    }

    /// Ends an account's sessions in browsers, but for the one that `spared` wakes.
    pub fn eject_browsers(
        &self,
        account: AccountId,
        why: impl Into<Msg>,
        spared: Option<&Arc<Notify>>,
    ) {
        let ejection = Ejection::unwanted(why);
        for session in self
            .people
            .lock()
            .get(&account)
            .iter()
            .flat_map(|own| &own.sessions)
        {
            if session.in_browser
                && spared.is_none_or(|spared| !Arc::ptr_eq(spared, &session.wakeup))
            {
                session.eject(ejection.clone());
            }
        }
    }

    /// Ends the sessions for which `chosen` holds, and returns how many.
    pub fn eject_where(
        &self,
        ejection: Ejection,
        chosen: impl Fn(&Account, IpAddr) -> bool,
    ) -> usize {
        let mut ejected = 0;
        for Online { account, sessions } in self.people.lock().values() {
            for session in sessions {
                if chosen(account, session.address) {
                    session.eject(ejection.clone());
                    ejected += 1;
                }
            }
        }
        ejected
    }
}
