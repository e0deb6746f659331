//! A tournament's standings, from its matches.

use std::collections::HashMap;

use super::Record;
use crate::games::Measure;
use crate::lobby::Summary;
use crate::model::{AccountId, Verdict};
use crate::store::Attempt;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub account: AccountId,
    pub name: String,
    /// An arena's points, or the best result in a contest if there is one yet.
    pub value: Option<i64>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub playing: bool,
    pub(super) last_rival: Option<AccountId>,
    /// Less is better.
    order: [i64; 4],
}

impl Place {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn tally(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::Loss => self.losses += 1,
            Verdict::Void => {}
        }
    }

    /// Equal points go to whoever needed fewer games, and then to whoever finished first.
    fn add_match(&mut self, verdict: Verdict, finished: i64) {
        self.tally(verdict);
        let points = i64::from(2 * self.wins + self.draws);
        let games = if points == 0 { 0 } else { self.games().into() };
        (self.value, self.order) = (Some(points), [-points, games, finished, 0]);
    }

    /// As on the game's leaderboard, ties go to the quicker game and then to the earlier one.
    fn add_try(&mut self, measure: Measure, attempt: &Attempt) {
        let (verdict, finished) = attempt.verdict.unzip();
        verdict.into_iter().for_each(|verdict| self.tally(verdict));
        let (value, sort) = match (measure, verdict) {
            (_, Some(Verdict::Void)) => return,
            (Measure::Most, _) if attempt.score > 0 => (attempt.score, -attempt.score),
            (Measure::Fewest, Some(Verdict::Win)) => (attempt.score, attempt.score),
            (Measure::Quickest, Some(Verdict::Win)) => (attempt.millis, attempt.millis),
            _ => return,
        };
        let order = [
            sort,
            verdict.map_or(i64::MAX, |_| attempt.tiebreak),
            attempt.millis,
            finished.unwrap_or(i64::MAX),
        ];
        if order < self.order {
            (self.value, self.order) = (Some(value), order);
        }
    }
}

/// Best first. `live` has the scores of games that are going on.
pub fn rank(record: &Record, live: &[Summary]) -> Vec<Place> {
    let (game, ends) = (record.tournament.game, record.tournament.ends.unwrap_or(0));
    let newcomer = |account, name: &String| Place {
        account,
        name: name.clone(),
        value: (!game.is_solo()).then_some(0),
        wins: 0,
        draws: 0,
        losses: 0,
        playing: false,
        last_rival: None,
        order: [i64::MAX; 4],
    };
    let mut places: Vec<_> = record
        .entrants
        .iter()
        .filter_map(|player| Some(newcomer(player.account?, &player.name)))
        .collect();
    let index: HashMap<_, _> = places
        .iter()
        .enumerate()
        .map(|(index, place)| (place.account, index))
        .collect();
    let running = live.iter().filter(|_| game.is_solo()).filter_map(|table| {
        let (id, account) = (table.id?, table.players[0].account?);
        Some(vec![Attempt {
            id,
            account,
            verdict: None,
            score: table.scores[0],
            tiebreak: 0,
            millis: 0,
        }])
    });
    let running: Vec<_> = running.collect();
    for seats in record
        .attempts
        .chunk_by(|one, other| one.id == other.id)
        .chain(running.iter().map(Vec::as_slice))
    {
        for attempt in seats {
            let Some(place) = index.get(&attempt.account).map(|index| &mut places[*index]) else {
                continue;
            };
            place.last_rival = seats
                .iter()
                .map(|seat| seat.account)
                .find(|account| *account != attempt.account);
            match attempt.verdict {
                _ if game.is_solo() => place.add_try(game.rankings[0].measure, attempt),
                Some((verdict, finished)) if verdict != Verdict::Void && finished <= ends => {
                    place.add_match(verdict, finished)
                }
                _ => {}
            }
        }
    }
    places.sort_by_key(|place| place.order);
    places
}
