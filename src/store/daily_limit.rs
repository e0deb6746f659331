//! The limit on ranked games a day with one rival, which keeps friends from trading wins.

use super::matches::variant_key;
use super::{Db, MatchResult, Result, Seating};
use crate::games::{CATALOG, Options};
use crate::model::{AccountId, Calendar, DAY, Period, Seat, Verdict};
use crate::text::{Phrase, t};

const RANKED_PER_DAY: usize = 5;

/// One of an account's ranked games for two.
struct Meeting {
    /// `None` if they have deleted their account since.
    rival: Option<AccountId>,
    arranged: bool,
    finished: i64,
}

impl Db {
    /// Why a match that would be ranked is not, if its players have reached the limit.
    ///
    /// Accounts are free, so at tables that the two arranged all newcomers are one rival.
    pub(super) fn over_daily_limit(
        &self,
        accounts: [AccountId; 2],
        seating: Seating,
        started: i64,
        ending: &MatchResult,
    ) -> Result<Option<Phrase>> {
        for seat in Seat::BOTH {
            let rival = Some(accounts[seat.other().index()]);
            let meetings = self.meetings(accounts[seat.index()], ending.at)?;
            if meetings.iter().filter(|met| met.rival == rival).count() >= RANKED_PER_DAY {
                return Ok(Some(t::MET_TOO_OFTEN));
            }
            if !seating.arranged || !self.is_newcomer(rival, ending.at)? {
                continue;
            }
            // Filling the limit during a match, by playing or by deleting an earlier rival, must
            // not get a player out of losing it.
            let lost = ending.outcome.verdict(seat) == Verdict::Loss;
            let counted_until = if lost { started } else { ending.at };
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
    fn is_newcomer(&self, account: Option<AccountId>, moment: i64) -> Result<bool> {
        let sql = "SELECT NOT EXISTS (
                       SELECT 1 FROM accounts WHERE id = ? AND (created <= ? OR class IS NOT NULL))";
        self.value(sql, (account.map(|id| id.0), moment - DAY))
    }

    /// Those of the day that holds `moment`.
    fn meetings(&self, account: AccountId, moment: i64) -> Result<Vec<Meeting>> {
        let sql = "SELECT other.account, arranged, own.finished FROM seats own
                   CROSS JOIN seats other ON other.match = own.match AND other.seat <> own.seat
                   CROSS JOIN matches ON id = own.match
                   WHERE own.account = ? AND own.variant = ? AND own.finished BETWEEN ? AND ?";
        let day = Calendar::at(moment, &self.zone);
        let mut meetings = Vec::new();
        for game in CATALOG.iter().filter(|game| !game.is_solo()) {
            let variant = variant_key(game, &Options::default());
            let params = (
                account.0,
                variant,
                day.start(Period::Day),
                day.tomorrow() - 1,
            );
            meetings.extend(self.all(sql, params, |row| {
                Ok(Meeting {
                    rival: row.get::<_, Option<_>>(0)?.map(AccountId),
                    arranged: row.get(1)?,
                    finished: row.get(2)?,
                })
            })?);
        }
        Ok(meetings)
    }
}
