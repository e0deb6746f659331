//! Who meets whom next in an arena.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::Place;
use crate::lobby::Room;
use crate::lobby::table::Table;
use crate::model::{AccountId, TournamentId};

/// Two who have just met wait this long for someone else to come free.
const PATIENCE: Duration = Duration::from_millis(1400);

/// A player who is free.
#[derive(Clone, Copy, Debug)]
struct Free {
    account: AccountId,
    rank: usize,
    last_rival: Option<AccountId>,
    waited: Duration,
}

impl Free {
    fn just_met(&self, other: &Self) -> bool {
        self.last_rival == Some(other.account) || other.last_rival == Some(self.account)
    }
}

/// Whoever has waited longest gets the nearest in the standings whom they have not just met.
fn pair(mut free: Vec<Free>) -> Vec<[Free; 2]> {
    let (mut pairs, mut left) = (Vec::<[Free; 2]>::new(), Vec::new());
    // Those who came in the same half second count as together, and go by rank.
    free.sort_by_key(|player| (player.waited.as_millis() / 500, Reverse(player.rank)));
    while let Some(first) = free.pop() {
        let fresh = (0..free.len()).filter(|index| !first.just_met(&free[*index]));
        match fresh.min_by_key(|index| first.rank.abs_diff(free[*index].rank)) {
            Some(index) => pairs.push([first, free.remove(index)]),
            None => left.push(first),
        }
    }
    // Any who are left have just met, and may trade partners with another pair.
    if let [one, other, ..] = left[..] {
        let fits = |[a, b]: &[Free; 2]| !one.just_met(a) && !other.just_met(b);
        let trade = (0..pairs.len()).rev().find_map(|index| {
            let [a, b] = pairs[index];
            Some((index, [[a, b], [b, a]].into_iter().find(fits)?))
        });
        if let Some((index, [a, b])) = trade {
            pairs[index] = [one, a];
            pairs.push([other, b]);
        } else if one.waited.min(other.waited) >= PATIENCE {
            pairs.push([one, other]);
        }
    }
    pairs
}

impl Room {
    /// The table at which an account waits, unless another of its sessions is playing.
    fn seek_of(&self, id: TournamentId, account: AccountId) -> Option<(Arc<Table>, Duration)> {
        let tables = || self.tables_in(id, account);
        let waiting =
            |table: &Arc<Table>| Some((table.clone(), table.state.lock().offer()?.since.elapsed()));
        tables()
            .find_map(waiting)
            .filter(|_| !tables().any(|table| table.state.lock().in_play()))
    }

    /// Pairs those who are free. Returns when to look again, if two or more are left.
    pub(super) fn pair_arena(&mut self, id: TournamentId, places: &[Place]) -> Option<Duration> {
        let free = |(rank, place): (usize, &Place)| {
            let (_, waited) = self.seek_of(id, place.account)?;
            Some(Free {
                account: place.account,
                rank,
                last_rival: place.last_rival,
                waited,
            })
        };
        let free: Vec<_> = places.iter().enumerate().filter_map(free).collect();
        let mut unpaired = free.len();
        for pair in pair(free) {
            if let [Some((one, _)), Some((other, _))] =
                pair.map(|player| self.seek_of(id, player.account))
                && self.merge(&one, &other)
            {
                unpaired -= 2;
            }
        }
        (unpaired > 1).then_some(PATIENCE / 10)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Players by rank, each with their last rival's rank and the milliseconds that they waited.
    fn ranks(players: &[(usize, Option<usize>, u64)]) -> Vec<[usize; 2]> {
        let id = |rank: usize| AccountId(rank as i64);
        let free = players.iter().map(|&(rank, last, waited)| Free {
            account: id(rank),
            rank,
            last_rival: last.map(id),
            waited: Duration::from_millis(waited),
        });
        pair(free.collect())
            .iter()
            .map(|pair| pair.map(|player| player.rank))
            .collect()
    }

    #[test]
    fn neighbours_in_the_standings_meet_and_the_longest_wait_ends_first() {
        assert_eq!(
            ranks(&[(0, None, 0), (1, None, 0), (8, None, 0), (9, None, 0)]),
            [[0, 1], [8, 9]]
        );
        assert_eq!(
            ranks(&[(0, None, 0), (1, None, 0), (9, None, 5000)]),
            [[9, 1]]
        );
    }

    #[test]
    fn two_who_have_just_met_meet_again_only_when_nobody_else_comes() {
        assert_eq!(ranks(&[(0, Some(1), 100), (1, Some(0), 100)]).len(), 0);
        assert_eq!(ranks(&[(0, Some(1), 1500), (1, Some(0), 1500)]), [[0, 1]]);
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]
        #[test]
        fn when_several_matches_end_together_all_get_a_new_rival(
            order in (2..9_usize).prop_flat_map(|tables| Just((0..2 * tables).collect::<Vec<_>>()).prop_shuffle()),
        ) {
            let players: Vec<_> = (0..order.len()).map(|at| (order[at], Some(order[at ^ 1]), 0)).collect();
            let pairs = ranks(&players);
            let mut seated = pairs.concat();
            seated.sort_unstable();
            prop_assert_eq!(seated, (0..order.len()).collect::<Vec<_>>());
            prop_assert!(pairs.iter().all(|[one, other]| !players.contains(&(*one, Some(*other), 0))));
        }
    }
}
