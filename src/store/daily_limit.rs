//! The limit on ranked games a day with one rival, which keeps friends from trading wins.

use super::columns::BoardKey;
use super::{Db, Result};
use crate::games::{CATALOG, Options};
use crate::model::{AccountId, BySeat, Calendar, DAY, Outcome, Period, Seat, Verdict, WallTime};
use crate::text::{Phrase, t};

const RANKED_PER_DAY: usize = 5;

/// One of an account's ranked games for two.
struct Meeting {
    /// `None` if they have deleted their account since.
    rival: Option<AccountId>,
    arranged: bool,
    finished: WallTime,
}

impl Db {
    /// Why a match that would be ranked is not, if its players have reached the limit.
    ///
    /// Accounts are free, so at tables that the two arranged all newcomers are one rival.
    pub(super) fn over_daily_limit(
        &self,
        accounts: BySeat<AccountId>,
        arranged: bool,
        started: WallTime,
        outcome: &Outcome,
        ended: WallTime,
    ) -> Result<Option<Phrase>> {
        for seat in Seat::BOTH {
            let rival = Some(accounts[seat.other()]);
            let meetings = self.meetings(accounts[seat], ended)?;
            if meetings.iter().filter(|met| met.rival == rival).count() >= RANKED_PER_DAY {
                return Ok(Some(t::MET_TOO_OFTEN));
            }
            if !arranged || !self.is_newcomer(rival, ended)? {
                continue;
            }
            // Filling the limit during a match, by playing or by deleting an earlier rival, must
            // not get a player out of losing it.
            let lost = outcome.verdict(seat) == Verdict::Loss;
            let counted_until = if lost { started } else { ended };
            let mut with_newcomers = 0;
            for met in meetings {
                if met.arranged && met.finished <= counted_until && !(lost && met.rival.is_none()) {
                    with_newcomers += usize::from(self.is_newcomer(met.rival, met.finished)?);
                }
            }
            if with_newcomers >= RANKED_PER_DAY {
                return Ok(Some(t::MET_NEWCOMERS_TOO_OFTEN));
            }
        }
        Ok(None)
    }

    /// Whether an account was under a day old and in no class. A deleted one may have been.
    fn is_newcomer(&self, account: Option<AccountId>, moment: WallTime) -> Result<bool> {
        let sql = "SELECT NOT EXISTS (
                       SELECT 1 FROM accounts WHERE id = ? AND (created <= ? OR id IN (SELECT account FROM enrolments)))";
        self.value(sql, (account, moment - DAY))
    }

    /// Those of the day that holds `moment`.
    fn meetings(&self, account: AccountId, moment: WallTime) -> Result<Vec<Meeting>> {
        let sql = "SELECT other.account, arranged, own.finished FROM seats own
                   CROSS JOIN seats other ON other.match = own.match AND other.seat <> own.seat
                   CROSS JOIN matches ON id = own.match
                   WHERE own.account = ? AND own.variant = ? AND own.finished >= ? AND own.finished < ?";
        let day = Calendar::at(moment, &self.zone);
        let mut meetings = Vec::new();
        for game in CATALOG.iter().filter(|game| !game.is_solo()) {
            let key = BoardKey::new(game, &Options::default(), None);
            let params = (account, key, day.start(Period::Day), day.tomorrow());
            meetings.extend(self.all(sql, params, |row| {
                Ok(Meeting {
                    rival: row.get(0)?,
                    arranged: row.get(1)?,
                    finished: row.get(2)?,
                })
            })?);
        }
        Ok(meetings)
    }
}
