//! Quick pairing: close ratings first, and a wider net the longer someone has waited.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::time::Instant;

use crate::games::{Clock, Options};
use crate::lobby::Setup;
use crate::model::{AccountId, Seat};
use crate::store::Rating;
use crate::table::{InputMode, LiveTable, Table, ViewerInfo};

/// The gap in rating that is accepted at once, and what each second of waiting adds to it.
const NEAR: u64 = 200;
const WIDER_PER_SECOND: u64 = 100;

/// Two seeks meet only if all of this is equal.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Pool {
    game: &'static str,
    options: Options,
    clock: Option<Clock>,
    seed: Option<u64>,
    /// Programs are paired only with each other.
    program: bool,
}

/// A player's request for any rival.
pub struct Seek {
    pool: Pool,
    account: AccountId,
    rating: i64,
    seat: Option<Seat>,
    since: Instant,
}

impl Seek {
    pub fn new(setup: &Setup, viewer: &ViewerInfo, rating: Option<Rating>) -> Self {
        Self {
            pool: Pool {
                game: setup.game.id,
                options: setup.options.clone(),
                clock: setup.clock,
                seed: setup.seed,
                program: viewer.mode == InputMode::Json,
            },
            account: viewer.player.account,
            rating: rating.unwrap_or_default().value(),
            seat: setup.seat,
            since: Instant::now(),
        }
    }

    fn could_ever_meet(&self, other: &Self) -> bool {
        self.account != other.account && (self.seat.is_none() || self.seat != other.seat)
    }

    fn reach(&self) -> u64 {
        NEAR + WIDER_PER_SECOND * self.since.elapsed().as_secs()
    }
}

type Waiting = (Seek, Arc<LiveTable>);

fn still_waits((_, live): &Waiting) -> bool {
    live.read(Table::waiting_since).is_some()
}

fn is_free((_, live): &Waiting) -> bool {
    live.read(Table::free_since).is_some()
}

fn closest<'a>(among: &'a [Waiting], seek: &Seek) -> Option<&'a Arc<LiveTable>> {
    let gap = |(other, _): &&Waiting| seek.rating.abs_diff(other.rating);
    let fits = |waiting: &&Waiting| {
        let reach = seek.reach().max(waiting.0.reach());
        seek.could_ever_meet(&waiting.0) && gap(waiting) <= reach && is_free(waiting)
    };
    Some(&among.iter().filter(fits).min_by_key(gap)?.1)
}

/// Open tables, oldest first. One whose wait has ended stays until the next round of pairing.
#[derive(Default)]
pub struct Queue(HashMap<Pool, Vec<Waiting>>);

impl Queue {
    pub fn push(&mut self, seek: Seek, live: &Arc<LiveTable>) {
        let pool = self.0.entry(seek.pool.clone()).or_default();
        pool.push((seek, live.clone()));
    }

    /// The table of the nearest rival who is near enough.
    pub fn closest(&self, seek: &Seek) -> Option<Arc<LiveTable>> {
        closest(self.0.get(&seek.pool)?, seek).cloned()
    }

    /// Has `merge` move each seeker to an older table within reach. Returns whether any who are
    /// left might still be paired.
    pub fn pair(&mut self, merge: impl Fn(&Arc<LiveTable>, &Arc<LiveTable>) -> bool) -> bool {
        let mut hopeful = false;
        self.0.retain(|_, pool| {
            pool.retain(still_waits);
            for (index, (seek, own)) in pool.iter().enumerate() {
                let older = &pool[..index];
                if !is_free(&pool[index])
                    || !closest(older, seek).is_some_and(|host| merge(host, own))
                {
                    hopeful |= older.iter().any(|(other, _)| seek.could_ever_meet(other));
                }
            }
            !pool.is_empty()
        });
        hopeful
    }
}
