//! Who meets whom next in an arena, and in which seat.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::time::Duration;

use crate::model::{AccountId, Seat, WallTime};
use crate::store::Attempt;

/// Two who have just met wait this long for someone else to come free, for each time in a row that
/// they have met, up to `MOST_PATIENCE`.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_PATIENCE: Duration = Duration::from_secs(9);

/// What an entrant's matches so far mean for the next.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Past {
    meetings: BTreeMap<AccountId, u32>,
    last_rival: Option<AccountId>,
    /// How many of the latest matches were with that rival.
    in_a_row: u32,
    last_finished: WallTime,
    /// Matches in the first seat, less those in the second.
    first_seats: i32,
    last_was_first: bool,
}

impl Past {
    pub fn add(&mut self, attempt: &Attempt, rival: AccountId) {
        *self.meetings.entry(rival).or_default() += 1;
        if self.last_rival.replace(rival) != Some(rival) {
            self.in_a_row = 0;
        }
        self.in_a_row += 1;
        if let Some((_, finished)) = attempt.verdict {
            self.last_finished = finished;
        }
        self.last_was_first = attempt.seat == Seat::First;
        self.first_seats += if self.last_was_first { 1 } else { -1 };
    }

    fn games(&self) -> u32 {
        self.meetings.values().sum()
    }

    /// The seat that is due against a rival; `None` if it may as well be drawn.
    pub fn seat_against(&self, rival: &Self) -> Option<Seat> {
        let had_first = |past: &Self| (past.first_seats, past.last_was_first);
        match had_first(self).cmp(&had_first(rival)) {
            Ordering::Less => Some(Seat::First),
            Ordering::Greater => Some(Seat::Second),
            Ordering::Equal => None,
        }
    }
}

/// A player who is free.
#[derive(Clone, Copy, Debug)]
pub struct Free<'a> {
    pub account: AccountId,
    pub rank: usize,
    pub past: &'a Past,
    pub waited: Duration,
}

impl Free<'_> {
    fn just_met(&self, other: &Self) -> bool {
        self.past.last_rival == Some(other.account) || other.past.last_rival == Some(self.account)
    }

    /// How stale a match between these two would be.
    fn staleness(&self, other: &Self) -> u64 {
        const JUST_MET: u64 = 1 << 40;
        let meetings = self.past.meetings.get(&other.account).copied().unwrap_or(0);
        u64::from(meetings).pow(2) + JUST_MET * u64::from(self.just_met(other))
    }

    fn has_waited_enough(&self) -> bool {
        self.waited >= (PATIENCE * self.past.in_a_row).min(MOST_PATIENCE)
    }
}

/// Whoever has been longest without a match gets the rival whom they have met least, and of those
/// the nearest in the standings. `others_may_come` if any entrant who is here is not free.
pub fn pair(mut free: Vec<Free>, others_may_come: bool) -> Vec<[Free; 2]> {
    free.sort_by_key(|player| {
        Reverse((player.past.last_finished, player.past.games(), player.rank))
    });
    let mut pairs = Vec::new();
    while let Some(first) = free.pop() {
        let distance = |index: &usize| {
            let other = &free[*index];
            (first.staleness(other), first.rank.abs_diff(other.rank))
        };
        if let Some(nearest) = (0..free.len()).min_by_key(distance) {
            pairs.push([first, free.remove(nearest)]);
        }
    }
    trade_partners(&mut pairs);
    pairs.retain(|[one, other]| {
        let patience_is_over = one.has_waited_enough() && other.has_waited_enough();
        !one.just_met(other) || !others_may_come || patience_is_over
    });
    pairs
}

/// The last to be paired had no choice, so two pairs trade wherever that is fresher for the four.
fn trade_partners(pairs: &mut [[Free; 2]]) {
    let staleness = |pairs: &[[Free; 2]; 2]| pairs.iter().map(|[a, b]| a.staleness(b)).sum::<u64>();
    for late in (0..pairs.len()).rev() {
        for early in (0..late).rev() {
            let [[a, b], [c, d]] = [pairs[early], pairs[late]];
            if c.staleness(&d) == 0 {
                break;
            }
            let ways = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
            if let Some(freshest) = ways.into_iter().min_by_key(staleness) {
                [pairs[early], pairs[late]] = freshest;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{MatchId, Verdict};

    /// Entrants by rank.
    struct Arena {
        pasts: Vec<Past>,
        clock: i64,
    }

    impl Arena {
        fn of(entrants: usize) -> Self {
            Self {
                pasts: vec![Past::default(); entrants],
                clock: 0,
            }
        }

        fn play(&mut self, one: usize, other: usize) {
            let seat = self.pasts[one].seat_against(&self.pasts[other]);
            let seat = seat.unwrap_or(Seat::First);
            self.clock += 1;
            for (player, rival, seat) in [(one, other, seat), (other, one, seat.other())] {
                let attempt = Attempt {
                    id: MatchId(self.clock),
                    account: AccountId(player as i64),
                    seat,
                    verdict: Some((Verdict::Draw, WallTime(self.clock))),
                    score: 0,
                    tiebreak: 0,
                    millis: 0,
                };
                self.pasts[player].add(&attempt, AccountId(rival as i64));
            }
        }

        fn pairs(&self, free: &[usize], seconds_waited: u64) -> Vec<[usize; 2]> {
            let others_may_come = free.len() < self.pasts.len();
            let free = free.iter().map(|&rank| Free {
                account: AccountId(rank as i64),
                rank,
                past: &self.pasts[rank],
                waited: Duration::from_secs(seconds_waited),
            });
            let pairs = pair(free.collect(), others_may_come);
            pairs
                .iter()
                .map(|pair| pair.map(|player| player.rank))
                .collect()
        }
    }

    #[test]
    fn neighbours_in_the_standings_meet_and_whoever_sat_out_goes_first() {
        let mut arena = Arena::of(10);
        assert_eq!(arena.pairs(&[0, 1, 8, 9], 0), [[0, 1], [8, 9]]);
        arena.play(9, 6);
        arena.play(0, 4);
        arena.play(1, 5);
        assert_eq!(arena.pairs(&[0, 1, 9], 0), [[9, 1]]);
    }

    #[test]
    fn two_who_have_just_met_wait_longer_each_time_if_anyone_else_may_come() {
        let mut arena = Arena::of(4);
        for patience in [3, 6, 9, 9] {
            arena.play(0, 1);
            let pairs = [patience - 1, patience].map(|waited| arena.pairs(&[0, 1], waited).len());
            assert_eq!(pairs, [0, 1]);
        }
        arena.pasts.truncate(2);
        assert_eq!(arena.pairs(&[0, 1], 0).len(), 1);
    }

    #[test]
    fn seats_rivals_and_sitting_out_are_shared_evenly() {
        for entrants in 2..=7 {
            let mut arena = Arena::of(entrants);
            let everyone = Vec::from_iter(0..entrants);
            for _ in 0..60 {
                for [one, other] in arena.pairs(&everyone, 0) {
                    arena.play(one, other);
                }
                assert!(arena.pasts.iter().all(|past| past.first_seats.abs() <= 2));
            }
            let fair_games = 60 * (entrants as u32 / 2 * 2) / entrants as u32;
            for past in &arena.pasts {
                assert!(
                    past.games().abs_diff(fair_games) <= 3,
                    "{entrants}: {past:?}"
                );
                let fair_meetings = past.games() / (entrants as u32 - 1);
                let even = |count: &&u32| count.abs_diff(fair_meetings) <= 3;
                assert_eq!(
                    past.meetings.values().filter(even).count(),
                    entrants - 1,
                    "{past:?}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]
        #[test]
        fn when_several_matches_end_together_all_get_a_new_rival(
            order in (2..9_usize).prop_flat_map(|tables| Just((0..2 * tables).collect::<Vec<_>>()).prop_shuffle()),
        ) {
            let mut arena = Arena::of(order.len());
            for table in order.chunks(2) {
                arena.play(table[0], table[1]);
            }
            let pairs = arena.pairs(&order, 0);
            let mut seated = pairs.concat();
            seated.sort_unstable();
            prop_assert_eq!(seated, (0..order.len()).collect::<Vec<_>>());
            for [one, other] in pairs {
                prop_assert_ne!(arena.pasts[one].last_rival, Some(AccountId(other as i64)));
            }
        }
    }
}
