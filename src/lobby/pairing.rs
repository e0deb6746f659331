//! Quick pairing: close ratings first, and a wider net the longer someone has waited.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::table::{Arrival, Table};
use super::{InputMode, Lobby, Role, Room, Setup, TableHandle, Visit};
use crate::model::{Player, Seat, TableCode};
use crate::store::Rating;
use crate::text::{Code, Refusal, t};

/// The gap in rating that is accepted at once, and what each second of waiting adds to it.
const NEAR: u64 = 200;
const WIDER_PER_SECOND: u64 = 100;

#[derive(Clone)]
struct Seek {
    player: Player,
    rating: Option<Rating>,
    seat: Option<Seat>,
    since: Instant,
}

impl Seek {
    fn new(setup: &Setup, visit: &Visit, rating: Option<Rating>) -> Self {
        Self {
            player: visit.player.clone(),
            rating,
            seat: setup.seat,
            since: Instant::now(),
        }
    }

    /// The gap in rating, if these two could ever be paired.
    fn gap(&self, other: &Self) -> Option<u64> {
        let fits = self.player.account != other.player.account
            && (self.seat.is_none() || self.seat != other.seat);
        fits.then(|| {
            self.rating
                .unwrap_or_default()
                .value()
                .abs_diff(other.rating.unwrap_or_default().value())
        })
    }

    fn reach(&self) -> u64 {
        NEAR + WIDER_PER_SECOND * self.since.elapsed().as_secs()
    }
}

type Pool = Vec<(Seek, Arc<Table>)>;

/// Open tables, oldest first, in a pool for each kind of match.
#[derive(Default)]
pub struct Queue {
    pools: HashMap<String, Pool>,
    pool_of: HashMap<TableCode, String>,
}

/// Two seeks meet only if all of this is equal. Programs are paired only with each other.
fn pool_name(setup: &Setup, visit: &Visit) -> String {
    format!(
        "{:?}",
        (
            setup.game.id,
            &setup.options,
            setup.clock,
            setup.seed,
            visit.input_mode == InputMode::Json
        )
    )
}

fn closest(pool: &[(Seek, Arc<Table>)], seek: &Seek) -> Option<Arc<Table>> {
    let within_reach = pool.iter().filter_map(|(other, table)| {
        let gap = seek
            .gap(other)
            .filter(|gap| *gap <= seek.reach().max(other.reach()))?;
        table.state.lock().offer().map(|_| (gap, table))
    });
    within_reach
        .min_by_key(|(gap, _)| *gap)
        .map(|(_, table)| table.clone())
}

impl Queue {
    pub fn push(
        &mut self,
        setup: &Setup,
        visit: &Visit,
        rating: Option<Rating>,
        table: &Arc<Table>,
    ) {
        let name = pool_name(setup, visit);
        self.pool_of.insert(table.config.code.clone(), name.clone());
        self.pools
            .entry(name)
            .or_default()
            .push((Seek::new(setup, visit, rating), table.clone()));
    }

    pub fn remove(&mut self, table: &Arc<Table>) {
        if let Some(name) = self.pool_of.remove(&table.config.code)
            && let Some(pool) = self.pools.get_mut(&name)
        {
            pool.retain(|(_, queued)| !Arc::ptr_eq(queued, table));
            if pool.is_empty() {
                self.pools.remove(&name);
            }
        }
    }
}

impl Room {
    /// Seats a newcomer at a waiting table, if one is near enough.
    pub(super) fn pair_at_once(
        &mut self,
        setup: &Setup,
        visit: &Visit,
        rating: Option<Rating>,
    ) -> Result<Option<TableHandle>, Refusal> {
        let pool = setup
            .is_quick_pairing()
            .then(|| self.queue.pools.get(&pool_name(setup, visit)))
            .flatten();
        let Some(table) = pool.and_then(|pool| closest(pool, &Seek::new(setup, visit, rating)))
        else {
            return Ok(None);
        };
        table.change(|state| {
            // Its host may have left since it was chosen.
            if state.offer().is_none() {
                return Ok(None);
            }
            let seat = self.fill(&table, state, &visit.player, rating, setup.seat)?;
            Ok(Some(TableHandle::new(
                &table,
                state,
                visit,
                Role::Seat(seat),
                Arrival::First,
            )))
        })
    }

    /// Moves whoever waits at `own` to the free seat at `host`. Returns whether both still waited.
    pub(super) fn merge(&mut self, host: &Arc<Table>, own: &Arc<Table>) -> bool {
        own.change(|state| {
            let Some(wish) = state.offer().map(|offer| offer.seat) else {
                return false;
            };
            host.change(|there| {
                let Ok(seat) = self.fill(host, there, &state.players[0], state.ratings[0], wish)
                else {
                    return false;
                };
                state.close(Code::Refused.because(t::TABLE_WITHDRAWN));
                state.hand_over(host, there, |_| seat);
                self.queue.remove(own);
                true
            })
        })
    }

    /// Pairs those whose reach has grown enough. Returns whether any others still might be.
    fn pair_the_waiting(&mut self) -> bool {
        let crowded = self.queue.pools.values().filter(|pool| pool.len() > 1);
        for pool in crowded.cloned().collect::<Vec<Pool>>() {
            for (index, (seek, own)) in pool.iter().enumerate() {
                if let Some(older) = closest(&pool[..index], seek) {
                    self.merge(&older, own);
                }
            }
        }
        let hopeful = |pool: &Pool| {
            pool.iter()
                .any(|(one, _)| pool.iter().any(|(other, _)| one.gap(other).is_some()))
        };
        self.queue.pools.values().any(hopeful)
    }
}

impl Lobby {
    pub(super) async fn keep_pairing(self: Arc<Self>) {
        loop {
            self.queued.notified().await;
            loop {
                sleep(Duration::from_secs(1)).await;
                if !self.room.lock().pair_the_waiting() {
                    break;
                }
            }
        }
    }
}
