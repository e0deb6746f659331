//! A tournament's standings, from its matches.

use std::collections::HashMap;

use super::Record;
use super::pairs::Past;
use crate::games::Measure;
use crate::lobby::TableSummary;
use crate::model::{AccountId, Seat, Verdict};
use crate::store::{Attempt, Tournament};

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub account: AccountId,
    pub name: String,
    /// An arena's points, or a contest's best or mean result if there is one yet.
    pub value: Option<i64>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub playing: bool,
    pub(super) past: Past,
    /// Less is better.
    order: [i64; 4],
}

impl Entrant {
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

    /// A board counts as lost until it is won, so nobody gains by stopping early. Equal means go
    /// to whoever played more boards, and then to whoever took less time.
    fn add_board(&mut self, tournament: &Tournament, boards: u32, attempt: &Attempt) {
        let Some((verdict, finished)) = attempt.verdict else {
            return;
        };
        let boards = i64::from(boards);
        let loss = tournament.game.score_of_a_loss(&tournament.options);
        let [mut sum, _, millis, _] = match self.value {
            Some(_) => self.order,
            None => [boards * loss, 0, 0, 0],
        };
        if verdict == Verdict::Win {
            sum -= loss - attempt.score;
        }
        self.tally(verdict);
        self.value = Some(10 * sum / boards);
        self.order = [
            sum,
            -i64::from(self.games()),
            millis + attempt.millis,
            finished,
        ];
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
pub fn rank(record: &Record, live: &[TableSummary]) -> Vec<Entrant> {
    let (game, ends) = (record.tournament.game, record.tournament.ends.unwrap_or(0));
    let newcomer = |account, name: &String| Entrant {
        account,
        name: name.clone(),
        value: (!game.is_solo()).then_some(0),
        wins: 0,
        draws: 0,
        losses: 0,
        playing: false,
        past: Past::default(),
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
            seat: Seat::First,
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
            if let Some(rival) = seats.iter().find(|seat| seat.account != attempt.account) {
                place.past.add(attempt, rival.account);
            }
            match attempt.verdict {
                _ if let Some(boards) = record.tournament.boards => {
                    place.add_board(&record.tournament, boards, attempt)
                }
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
