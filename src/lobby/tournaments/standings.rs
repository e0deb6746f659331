//! A tournament's standings, from its matches.

use std::collections::HashMap;

use super::pairs::Past;
use crate::games::Measure;
use crate::model::{AccountId, MatchId, Player, Seat, TournamentId, Verdict, WallTime};
use crate::store::{Attempt, Db, StoreError, Tournament};
use crate::table::TableSummary;

#[derive(Clone, Debug, PartialEq, Hash)]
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
    fn add_match(&mut self, verdict: Verdict, finished: WallTime) {
        self.tally(verdict);
        let points = i64::from(2 * self.wins + self.draws);
        let games = if points == 0 { 0 } else { self.games().into() };
        self.value = Some(points);
        self.order = [-points, games, finished.0, 0];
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
        let games = i64::from(self.games());
        self.order = [sum, -games, millis + attempt.millis, finished.0];
    }

    /// As on the game's leaderboard, ties go to the quicker game and then to the earlier one.
    fn add_try(&mut self, measure: Measure, attempt: &Attempt) {
        let (verdict, finished) = attempt.verdict.unzip();
        self.tally(verdict.unwrap_or(Verdict::Void));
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
            finished.map_or(i64::MAX, |finished| finished.0),
        ];
        if order < self.order {
            self.value = Some(value);
            self.order = order;
        }
    }
}

/// What the store has of a tournament.
pub struct Record {
    pub tournament: Tournament,
    pub entrants: Vec<Player>,
    attempts: Vec<Attempt>,
}

impl Record {
    pub fn read(db: &Db, id: TournamentId) -> Result<Option<Self>, StoreError> {
        let entrants = db.entrants(id)?;
        let attempts = db.attempts(id)?;
        Ok(db.tournament(id)?.map(|tournament| Self {
            tournament,
            entrants,
            attempts,
        }))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = MatchId> {
        let unfinished = self.attempts.iter().filter(|one| one.verdict.is_none());
        unfinished.map(|attempt| attempt.id)
    }

    /// Best first. `live` has the scores of games that are going on.
    pub fn standings(&self, live: &[TableSummary]) -> Vec<Entrant> {
        let Tournament {
            game, boards, ends, ..
        } = self.tournament;
        let newcomer = |player: &Player| Entrant {
            account: player.account,
            name: player.name.clone(),
            value: (!game.is_solo()).then_some(0),
            wins: 0,
            draws: 0,
            losses: 0,
            playing: false,
            past: Past::default(),
            order: [i64::MAX; 4],
        };
        let mut entrants: Vec<_> = self.entrants.iter().map(newcomer).collect();
        let accounts = self.entrants.iter().map(|player| player.account);
        let index: HashMap<_, usize> = accounts.zip(0..).collect();
        let solo = live.iter().filter(|table| table.config.game.is_solo());
        let running = solo.filter_map(|table| {
            Some(Attempt {
                id: table.id?,
                account: table.players[Seat::First].account()?,
                seat: Seat::First,
                verdict: None,
                score: table.scores[Seat::First],
                tiebreak: 0,
                millis: 0,
            })
        });
        let running: Vec<_> = running.collect();
        let stored = self.attempts.chunk_by(|one, other| one.id == other.id);
        for seats in stored.chain(running.chunks(1)) {
            for attempt in seats {
                let Some(entrant) = index.get(&attempt.account).map(|&at| &mut entrants[at]) else {
                    continue;
                };
                if let Some(rival) = seats.iter().find(|seat| seat.account != attempt.account) {
                    entrant.past.add(attempt, rival.account);
                }
                if let Some(boards) = boards {
                    entrant.add_board(&self.tournament, boards, attempt);
                } else if game.is_solo() {
                    entrant.add_try(game.rankings[0].measure, attempt);
                } else if let Some((verdict, finished)) = attempt.verdict
                    && verdict != Verdict::Void
                    && Some(finished) <= ends
                {
                    entrant.add_match(verdict, finished);
                }
            }
        }
        entrants.sort_by_key(|entrant| entrant.order);
        entrants
    }
}
