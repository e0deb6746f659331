//! The limits on connections, in all and per address, and the queue in which logins wait.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::Quota;
use parking_lot::Mutex;

use crate::model::{Limits, network};
use crate::service::Login;
use crate::tasks::{KeyedLock, Pacer, PerKey};
use crate::text::{Phrase, t};

/// Connections over a limit that are let in far enough to be told so, in all and per address.
const MOST_REFUSED: usize = 64;
const MOST_REFUSED_PER_ADDRESS: usize = 16;

/// The longest queue of one address, in seconds' worth of logins. One user name may take half.
const QUEUE_SECONDS: usize = 60;

pub struct Limiter {
    limits: Arc<Limits>,
    most: usize,
    logins: Pacer<IpAddr>,
    /// Each login that waits holds its address's value, which counts them.
    waiting: PerKey<IpAddr, ()>,
    /// The logins of one user name and key wait for each other before they wait for their address,
    /// so a loop is ahead of a classmate by one place at most.
    user_queues: KeyedLock<(IpAddr, String, Option<String>)>,
    warnings: Pacer<IpAddr>,
    /// Those let in, and those being told why not.
    counts: Mutex<[Counts; 2]>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

impl Counts {
    fn of(&self, address: IpAddr) -> usize {
        self.by_address.get(&address).copied().unwrap_or(0)
    }
}

/// One connection's place in the counts, given back when it is dropped.
pub struct Slot {
    limiter: Arc<Limiter>,
    pub address: IpAddr,
    pub refusal: Option<Phrase>,
}

impl Limiter {
    pub fn new(limits: Arc<Limits>, most: usize) -> Arc<Self> {
        Arc::new(Self {
            logins: Pacer::new(limits.logins_per_second.with_burst(limits.login_burst)),
            waiting: PerKey::default(),
            user_queues: KeyedLock::default(),
            warnings: Pacer::new(Quota::per_hour(NonZeroU32::MIN)),
            limits,
            most,
            counts: Mutex::default(),
        })
    }

    /// Waits until a client that has logged in may have its first session. It is refused only if
    /// the queue is full. Sockets that never log in take no turn, so they use up nobody's.
    pub async fn take_turn(&self, login: &Login) -> Result<(), Phrase> {
        let address = network(login.address);
        if self.limits.trusted_addresses.contains(&login.address) {
            return Ok(());
        }
        let waiting = self.waiting.get(address);
        let user = (address, login.user.clone(), login.credential());
        let user_queue = self.user_queues.get(user);
        let longest = QUEUE_SECONDS * self.limits.logins_per_second.count();
        if Arc::strong_count(&waiting) > longest || Arc::strong_count(&user_queue) > longest / 2 {
            return Err(t::TOO_MANY_LOGINS);
        }
        let _first_of_its_user = user_queue.lock().await;
        if self.logins.try_turn(&address) {
            return Ok(());
        }
        if self.warnings.try_turn(&address) {
            tracing::warn!("many logins come from {address}, so they wait their turn");
        }
        drop(self.logins.turn(address).await);
        Ok(())
    }

    /// It fails if there is not even room to refuse in words.
    pub fn enter(self: &Arc<Self>, from: IpAddr, is_proxy: bool) -> Result<Slot, Phrase> {
        let trusted = is_proxy || self.limits.trusted_addresses.contains(&from);
        let address = network(from);
        let most_per_address = self.limits.connections_per_address.count();
        let [admitted, refused] = &mut *self.counts.lock();
        let refusal = if admitted.all >= self.most {
            Some(t::ARCADE_FULL)
        } else if !trusted && admitted.of(address) >= most_per_address {
            Some(t::ADDRESS_FULL)
        } else {
            None
        };
        let can_refuse =
            refused.all < MOST_REFUSED && refused.of(address) < MOST_REFUSED_PER_ADDRESS;
        let counts = match refusal {
            None => admitted,
            Some(_) if can_refuse => refused,
            Some(why) => return Err(why),
        };
        counts.all += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Ok(Slot {
            limiter: self.clone(),
            address: from,
            refusal,
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let counts = &mut self.limiter.counts.lock()[usize::from(self.refusal.is_some())];
        let address = network(self.address);
        counts.all -= 1;
        match counts.of(address) {
            ..=1 => counts.by_address.remove(&address),
            several => counts.by_address.insert(address, several - 1),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_one_address_and_a_closed_connection_frees_its_place() {
        let limits = Limits {
            connections_per_address: 1.try_into().unwrap(),
            ..Limits::default()
        };
        let limiter = Limiter::new(Arc::new(limits), 100);
        let enter = |address: &str| limiter.enter(address.parse().unwrap(), false).unwrap();
        let first = enter("2001:db8::1");
        assert_eq!(enter("2001:db8::2").refusal, Some(t::ADDRESS_FULL));
        assert_eq!(enter("2001:db8:0:1::1").refusal, None);
        drop(first);
        assert_eq!(enter("2001:db8::2").refusal, None);
        let [admitted, refused] = &*limiter.counts.lock();
        assert_eq!([admitted.all, refused.all], [0, 0]);
    }
}
