//! Playing again: a new table, to which everyone at the old one moves on.

use super::play::Play;
use super::table::{Phase, State, Table};
use super::{Lobby, Role, TableHandle, bots};
use crate::games::Seed;
use crate::model::{Outcome, Seat, TableCode, Verdict};
use crate::store::MatchConfig;
use crate::text::{Code, Refusal, t};
use std::sync::Arc;

fn half_points(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Win => 2,
        Verdict::Draw => 1,
        Verdict::Loss | Verdict::Void => 0,
    }
}

impl State {
    fn series_after(&self, outcome: &Outcome) -> [u32; 2] {
        Seat::BOTH.map(|seat| self.series[seat.index()] + half_points(outcome.verdict(seat)))
    }

    /// The running score, with this match in it once its result is shown. One match is no series.
    pub(super) fn series_so_far(&self) -> [u32; 2] {
        let counts = self.series != [0; 2] && self.ledger.saved.is_some();
        let outcome = counts.then(|| self.play.position.outcome()).flatten();
        outcome.map_or(self.series, |outcome| self.series_after(&outcome))
    }
}

impl Lobby {
    /// Asks for a rematch. Once all have, everyone moves on to a new table with the seats swapped.
    pub fn again(&self, handle: &TableHandle) -> Result<(), Refusal> {
        let (old, role) = (&handle.table, handle.status().role);
        let remote = old.config.kind.is_remote();
        if role == Role::Spectator {
            return Err(Code::Refused.because(t::ONLY_WATCHING));
        }
        if old.config.tournament().is_some() {
            return Err(Code::Refused.because(t::NO_REMATCH_HERE));
        }
        let mut room = self.room.lock();
        old.change(|state| {
            let outcome = state.play.position.outcome();
            let outcome = outcome.ok_or(Code::Refused.because(t::NOT_OVER))?;
            match role {
                _ if state.next.is_some() => return Ok(()),
                Role::Seat(seat) if remote && !state.attended(seat.other()) => {
                    return Err(Code::Refused.because(t::RIVAL_HAS_LEFT));
                }
                Role::Seat(seat) if remote => state.again[seat.index()] = true,
                _ => state.again = [true; 2],
            }
            if state.again == [true; 2] {
                let (new, swapped) = next_table(old, state, room.free_code())?;
                new.change(|there| carry_over(state, &outcome, &new, there, swapped));
                room.add(&new);
            }
            Ok(())
        })
    }
}

/// Also says whether the seats are swapped, as they are unless a bot cannot play the other one.
fn next_table(old: &Table, state: &State, code: TableCode) -> Result<(Arc<Table>, bool), Refusal> {
    let seed = old.numbered.map_or_else(Seed::secret, Seed::numbered);
    let config = MatchConfig {
        code,
        start: crate::games::Start::new(old.config.game, old.config.start.options.clone(), seed),
        played_for: None,
        ..MatchConfig::clone(&old.config)
    };
    let play = Play::new(&config)?;
    let reversed: Vec<_> = state.players.iter().rev().cloned().collect();
    let swapped = reversed.len() == 2 && bots::objection(&*play.position, &reversed).is_none();
    let players = if swapped {
        reversed
    } else {
        state.players.clone()
    };
    let phase = Phase::Begun(old.hub.match_id()?);
    Ok((
        Table::new(&old.hub, config, old.numbered, play, players, phase),
        swapped,
    ))
}

/// Takes the ratings, the running score and the sessions to the new table.
fn carry_over(
    state: &mut State,
    outcome: &Outcome,
    new: &Arc<Table>,
    there: &mut State,
    swapped: bool,
) {
    let solo = new.config.game.is_solo();
    let next = |seat: Seat| if swapped { seat.other() } else { seat };
    let rated = state.ledger.saved.as_ref().and_then(|saved| saved.ratings);
    for seat in Seat::BOTH.into_iter().filter(|_| !solo) {
        let (from, to) = (seat.index(), next(seat).index());
        there.ratings[to] = rated.map(|rated| rated[from].1).or(state.ratings[from]);
        there.series[to] = state.series_after(outcome)[from];
    }
    there.seating.arranged = !solo;
    new.check_practice(there);
    state.hand_over(new, there, next);
}
