//! Glicko-2 ratings: one per account and two-seat game, with each match as its own period.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Db, Result};
use crate::games::Listing;
use crate::model::{AccountId, Verdict};

/// Above this deviation a rating is still provisional.
const SETTLED: f64 = 110.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(pub(super) Glicko2Rating);

impl Rating {
    pub fn value(self) -> i64 {
        self.0.rating.round() as i64
    }

    #[cfg(test)]
    pub fn of(rating: f64) -> Self {
        Self(Glicko2Rating {
            rating,
            ..Glicko2Rating::default()
        })
    }

    pub fn provisional(self) -> bool {
        self.0.deviation > SETTLED
    }

    /// Both ratings after a match that went this way for the first.
    pub(super) fn after([first, second]: [Self; 2], verdict: Verdict) -> [Self; 2] {
        let outcome = match verdict {
            Verdict::Win => Outcomes::WIN,
            Verdict::Loss => Outcomes::LOSS,
            Verdict::Draw => Outcomes::DRAW,
            Verdict::Void => return [first, second],
        };
        <[_; 2]>::from(glicko2(&first.0, &second.0, &outcome, &config())).map(Self)
    }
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
        write!(
            f,
            "{}{}",
            self.value(),
            if self.provisional() { "?" } else { "" }
        )
    }
}

impl Db {
    /// `None` before the account's first rated match.
    pub fn rating(&self, account: AccountId, game: &Listing) -> Result<Option<Rating>> {
        let sql =
            "SELECT rating, deviation, volatility FROM ratings WHERE account = ? AND game = ?";
        self.first(sql, (account.0, game.id), |row| {
            Ok(Rating(Glicko2Rating {
                rating: row.get(0)?,
                deviation: row.get(1)?,
                volatility: row.get(2)?,
            }))
        })
    }

    pub(super) fn set_rating(
        &self,
        account: AccountId,
        game: &Listing,
        Rating(rating): Rating,
    ) -> Result<()> {
        let params = (
            account.0,
            game.id,
            rating.rating,
            rating.deviation,
            rating.volatility,
        );
        self.run(
            "INSERT OR REPLACE INTO ratings SELECT id, ?2, ?3, ?4, ?5 FROM accounts
             WHERE id = ?1",
            params,
        )
        .map(drop)
    }

    /// Rates one match, and returns each player's rating before and after.
    pub(super) fn rate(
        &self,
        game: &Listing,
        accounts: [AccountId; 2],
        verdict: Verdict,
    ) -> Result<[(Rating, Rating); 2]> {
        let before = [
            self.rating(accounts[0], game)?,
            self.rating(accounts[1], game)?,
        ]
        .map(Option::unwrap_or_default);
        let after = Rating::after(before, verdict);
        for (account, rating) in accounts.into_iter().zip(after) {
            self.set_rating(account, game, rating)?;
        }
        Ok([(before[0], after[0]), (before[1], after[1])])
    }
}

#[cfg(test)]
mod tests {
    use skillratings::glicko2::glicko2_rating_period;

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
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_rating_starts_at_1500_and_is_provisional_until_it_settles() {
        let mut pair = [Rating::default(); 2];
        assert_eq!(pair[0].to_string(), "1500?");
        for _ in 0..15 {
            pair = Rating::after(pair, Verdict::Draw);
        }
        assert_eq!(pair[0].to_string(), "1500");
    }
}
