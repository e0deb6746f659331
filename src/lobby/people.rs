//! Who is here, and how to reach their sessions.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};

use super::Lobby;
use crate::model::{Account, AccountId, Name, Prefs, TableCode};
use crate::store::MatchKind;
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

/// Why the arcade ends a session, and its exit status.
#[derive(Clone)]
pub struct Ejection(pub Msg, pub u8);

/// One session, as others can reach it.
pub struct Mailbox {
    pub address: Option<IpAddr>,
    pub wakeup: Arc<Notify>,
    notices: Mutex<VecDeque<Notice>>,
    /// The account, if it has changed since the session last looked.
    account: Mutex<Option<Account>>,
    ejection: SetOnce<Ejection>,
}

impl Mailbox {
    pub fn new(address: Option<IpAddr>, wakeup: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self {
            address,
            wakeup,
            notices: Mutex::default(),
            account: Mutex::default(),
            ejection: SetOnce::new(),
        })
    }

    pub fn tell(&self, notice: Notice) {
        let mut notices = self.notices.lock();
        if notices.len() == NOTICES {
            let oldest_challenge = notices.iter().position(Notice::is_challenge);
            match oldest_challenge {
                None if notice.is_challenge() => return,
                oldest => notices.remove(oldest.unwrap_or(0)),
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

pub(super) struct Online {
    pub account: Account,
    pub sessions: Vec<Arc<Mailbox>>,
}

impl Online {
    fn share_account(&self) {
        for session in &self.sessions {
            *session.account.lock() = Some(self.account.clone());
            session.wakeup.notify_one();
        }
    }
}

impl Lobby {
    pub fn arrive(&self, account: &Account, mailbox: &Arc<Mailbox>) -> Result<(), Refusal> {
        let mut room = self.room.lock();
        let online = room.people.entry(account.id).or_insert_with(|| Online {
            account: account.clone(),
            sessions: Vec::new(),
        });
        if online.sessions.len() >= self.hub.config.limits.sessions_per_account.count() {
            return Err(Code::Unavailable.because(t::TOO_MANY_SESSIONS));
        }
        online.sessions.push(mailbox.clone());
        self.hub.changed.notify_one();
        Ok(())
    }

    pub fn depart(&self, account: AccountId, mailbox: &Arc<Mailbox>) {
        let mut room = self.room.lock();
        if let Some(online) = room.people.get_mut(&account) {
            online
                .sessions
                .retain(|session| !Arc::ptr_eq(session, mailbox));
            if online.sessions.is_empty() {
                room.people.remove(&account);
            }
        }
        self.hub.changed.notify_one();
    }

    pub fn online(&self, account: AccountId) -> Option<Account> {
        self.room
            .lock()
            .people
            .get(&account)
            .map(|online| online.account.clone())
    }

    /// Everyone who is here, by name, with their sessions.
    pub fn everyone(&self) -> Vec<(Account, Vec<Arc<Mailbox>>)> {
        let listed = |online: &Online| (online.account.clone(), online.sessions.clone());
        let mut everyone: Vec<_> = self.room.lock().people.values().map(listed).collect();
        everyone.sort_by_cached_key(|(account, _)| Name::folded(&account.name));
        everyone
    }

    pub fn prefs_changed(&self, account: AccountId, prefs: &Prefs) {
        if let Some(online) = self.room.lock().people.get_mut(&account) {
            online.account.prefs = prefs.clone();
            online.share_account();
        }
    }

    /// Passes a change in an account on to its sessions and its tables. `was` is its earlier id,
    /// which differs when a guest's games move to the account.
    pub fn account_changed(&self, was: AccountId, account: &Account) {
        let mut room = self.room.lock();
        if let Some(online) = room.people.get_mut(&account.id) {
            online.account = account.clone();
            online.share_account();
        }
        for table in room.seated.remove(&was).unwrap_or_default() {
            table.change(|state| {
                for player in state
                    .players
                    .iter_mut()
                    .filter(|player| player.account == Some(was))
                {
                    let side = (table.config.kind == MatchKind::Local).then(|| player.name.clone());
                    *player = account.player();
                    player.name = side.unwrap_or_else(|| account.name.clone());
                }
                if let Some(invited) = &mut state.invited
                    && invited.account == Some(was)
                {
                    *invited = account.player();
                }
                state.seating.adopted |= was != account.id;
                state.ledger.seats_changed |= !state.play.ended;
            });
            room.index(account.id, &table);
        }

        self.hub.changed.notify_one();
    }
}
