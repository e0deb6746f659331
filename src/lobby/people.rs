//! Who is here, and how to reach their sessions.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, SetOnce};

use super::Lobby;
use crate::model::{Account, AccountId, Name, Prefs, TableCode};
use crate::store::Company;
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
pub struct Farewell(pub Msg, pub u8);

/// One session, as others can reach it.
pub struct Presence {
    pub address: Option<IpAddr>,
    pub bell: Arc<Notify>,
    notices: Mutex<VecDeque<Notice>>,
    /// The account, if it has changed since the session last looked.
    account: Mutex<Option<Account>>,
    farewell: SetOnce<Farewell>,
}

impl Presence {
    pub fn new(address: Option<IpAddr>, bell: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self {
            address,
            bell,
            notices: Mutex::default(),
            account: Mutex::default(),
            farewell: SetOnce::new(),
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
        self.bell.notify_one();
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

    pub fn eject(&self, farewell: Farewell) {
        let _ = self.farewell.set(farewell);
    }

    pub async fn ejected(&self) -> Farewell {
        self.farewell.wait().await.clone()
    }
}

pub(super) struct Online {
    pub account: Account,
    pub sessions: Vec<Arc<Presence>>,
}

impl Online {
    fn share_account(&self) {
        for session in &self.sessions {
            *session.account.lock() = Some(self.account.clone());
            session.bell.notify_one();
        }
    }
}

impl Lobby {
    pub fn arrive(&self, account: &Account, presence: &Arc<Presence>) -> Result<(), Refusal> {
        let mut room = self.room.lock();
        let online = room.people.entry(account.id).or_insert_with(|| Online {
            account: account.clone(),
            sessions: Vec::new(),
        });
        if online.sessions.len() >= self.hub.config.limits.sessions_per_account.count() {
            return Err(Code::Unavailable.because(t::TOO_MANY_SESSIONS));
        }
        online.sessions.push(presence.clone());
        self.hub.changed.notify_one();
        Ok(())
    }

    pub fn depart(&self, account: AccountId, presence: &Arc<Presence>) {
        let mut room = self.room.lock();
        if let Some(online) = room.people.get_mut(&account) {
            online
                .sessions
                .retain(|session| !Arc::ptr_eq(session, presence));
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
    pub fn everyone(&self) -> Vec<(Account, Vec<Arc<Presence>>)> {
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
                    let side =
                        (table.header.company == Company::Local).then(|| player.name.clone());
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
