//! Glicko-2 ratings: one per account and two-seat game, with each match as its own period.

use std::fmt;

use rusqlite::params;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::columns::BoardKey;
use super::{Db, Result};
use crate::games::{Listing, Options};
use crate::model::{AccountId, BySeat, DAY, Seat, Verdict, WallTime, now};

/// Above this deviation a rating is still provisional.
const SETTLED: f64 = 110.0;

/// How many matches back a rating is charted.
const TRAIL: u32 = 60;
/// Glicko-2's factor between its own scale and that of the ratings shown.
const SCALE: f64 = 173.7178;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// When the match that last changed it ended.
    played: WallTime,
}

impl Rating {
    pub fn value(self) -> i64 {
        self.glicko.rating.round() as i64
    }

    #[cfg(test)]
    pub fn of(rating: f64) -> Self {
        let mut new = Self::default();
        new.glicko.rating = rating;
        new
    }

    pub fn provisional(self) -> bool {
        self.glicko.deviation > SETTLED
    }

    /// The rating at a later moment. Each whole day without a match is an empty rating period.
    pub(super) fn aged_to(mut self, moment: WallTime) -> Self {
        let days = moment.since(self.played).as_secs() / DAY.as_secs();
        if days > 0 {
            let drift = SCALE * self.glicko.volatility * (days as f64).sqrt();
            let newcomers = Glicko2Rating::default().deviation;
            self.glicko.deviation = self.glicko.deviation.hypot(drift).min(newcomers);
        }
        self
    }

    /// Both ratings after a match that went this way for the first.
    pub(super) fn after(
        [first, second]: [Self; 2],
        verdict: Verdict,
        played: WallTime,
    ) -> [Self; 2] {
        let outcome = match verdict {
            Verdict::Win => Outcomes::WIN,
            Verdict::Loss => Outcomes::LOSS,
            Verdict::Draw => Outcomes::DRAW,
            Verdict::Void => return [first, second],
        };
        let after = glicko2(&first.glicko, &second.glicko, &outcome, &config());
        <[_; 2]>::from(after).map(|glicko| Self { glicko, played })
    }
}

#[derive(Clone, Copy)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

fn config() -> Glicko2Config {
    Glicko2Config {
        tau: 0.5,
        ..Glicko2Config::default()
    }
}

/// As in `1612`, or `1612?` while provisional.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.provisional() { "?" } else { "" };
        write!(f, "{}{mark}", self.value())
    }
}

impl Db {
    /// As it stands now. `None` before the account's first rated match.
    pub fn rating(&self, account: AccountId, game: &Listing) -> Result<Option<Rating>> {
        let stored = self.stored_rating(account, game)?;
        Ok(stored.map(|rating| rating.aged_to(now())))
    }

    /// The rating after each of an account's latest rated matches, oldest first.
    pub fn rating_trail(&self, account: AccountId, game: &Listing) -> Result<Vec<i64>> {
        // The query would go through all of its matches to find none.
        if game.is_solo() {
            return Ok(Vec::new());
        }
        let sql = "SELECT iif(seat = 1, first, second) FROM seats JOIN rated USING (match)
                   WHERE account = ? AND variant = ? AND verdict <> 'void' AND first IS NOT NULL
                   ORDER BY finished DESC, match DESC LIMIT ?";
        let mut trail = self.values(
            sql,
            (
                account,
                BoardKey::new(game, &Options::default(), None),
                TRAIL,
            ),
        )?;
        trail.reverse();
        Ok(trail)
    }

    /// As its last match left it.
    pub(super) fn stored_rating(
        &self,
        account: AccountId,
        game: &Listing,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE account = ? AND game = ?";
        self.first(sql, (account, game.id), |row| {
            Ok(Rating {
                glicko: Glicko2Rating {
                    rating: row.get("rating")?,
                    deviation: row.get("deviation")?,
                    volatility: row.get("volatility")?,
                },
                played: row.get("played")?,
            })
        })
    }

    pub(super) fn set_rating(
        &self,
        account: AccountId,
        game: &Listing,
        rating: Rating,
    ) -> Result<()> {
        let Rating { glicko, played } = rating;
        self.run(
            "INSERT OR REPLACE INTO ratings SELECT id, ?2, ?3, ?4, ?5, ?6 FROM accounts
             WHERE id = ?1",
            params![
                account,
                game.id,
                glicko.rating,
                glicko.deviation,
                glicko.volatility,
                played
            ],
        )
    }

    /// Rates one match, which went this way for the first seat.
    pub(super) fn rate(
        &self,
        game: &Listing,
        accounts: BySeat<AccountId>,
        verdict: Verdict,
        at: WallTime,
    ) -> Result<BySeat<RatingChange>> {
        let mut before = BySeat::<Rating>::default();
        for seat in Seat::BOTH {
            let stored = self.stored_rating(accounts[seat], game)?;
            before[seat] = stored.unwrap_or_default().aged_to(at);
        }
        let after = BySeat(Rating::after(before.0, verdict, at));
        for seat in Seat::BOTH {
            self.set_rating(accounts[seat], game, after[seat])?;
        }
        Ok(BySeat::from_fn(|seat| RatingChange {
            before: before[seat],
            after: after[seat],
        }))
    }
}

#[cfg(test)]
mod tests {
    use skillratings::glicko2::{decay_deviation, glicko2_rating_period};

    use super::*;

    fn rating(rating: f64, deviation: f64) -> Glicko2Rating {
        Glicko2Rating {
            rating,
            deviation,
            volatility: 0.06,
        }
    }

    #[test]
    fn our_settings_give_glickmans_worked_example() {
        let period = [
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = glicko2_rating_period(&rating(1500.0, 200.0), &period, &config());
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.02, "{after:?}");
        assert!((0.05999..0.06).contains(&after.volatility), "{after:?}");
    }

    #[test]
    fn each_day_away_is_one_of_glickmans_empty_periods() {
        let glicko = rating(1500.0, 60.0);
        let expected = (0..90).fold(glicko, |rating, _| decay_deviation(&rating));
        let aged = Rating {
            glicko,
            played: WallTime(0),
        }
        .aged_to(WallTime(0) + 90 * DAY);
        assert!((aged.glicko.deviation - expected.deviation).abs() < 1e-9);
    }

    #[test]
    fn a_rating_starts_at_1500_and_is_provisional_until_it_settles_and_after_a_long_absence() {
        let mut pair = [Rating::default(); 2];
        assert_eq!(pair[0].to_string(), "1500?");
        for _ in 0..15 {
            pair = Rating::after(pair, Verdict::Draw, WallTime(0));
        }
        assert_eq!(pair[0].to_string(), "1500");
        assert_eq!(pair[0].aged_to(WallTime(-1) + DAY), pair[0]);
        assert_eq!(
            pair[0].aged_to(WallTime(0) + 365 * DAY).to_string(),
            "1500?"
        );
    }
}
