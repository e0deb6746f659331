//! What is fixed about a match when its table is set.

use rusqlite::Row;

use super::db::word;
use super::occasions;
use crate::games::{self, Choices, Clock, Listing, Options, Seed};
use crate::model::{Day, Occasion, TableCode, TournamentId, Word};

/// Who a match is with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    Solo,
    /// Two people, at a listed table.
    Paired,
    /// Two people, at a table that only its code finds.
    Friends,
    /// Two people at one keyboard.
    Local,
    Computer,
    /// A result that a host added. It has one seat and no moves.
    Imported,
}

impl Word for Company {
    const WORDS: &[(Self, &str)] = &[
        (Self::Solo, "solo"),
        (Self::Paired, "paired"),
        (Self::Friends, "friends"),
        (Self::Local, "local"),
        (Self::Computer, "computer"),
        (Self::Imported, "imported"),
    ];
}

impl Company {
    /// Whether each seat has a session of its own.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Paired | Self::Friends)
    }
}

/// What is fixed when a table is set.
#[derive(Clone)]
pub struct Header {
    pub code: TableCode,
    pub game: &'static Listing,
    pub options: Options,
    pub seed: Seed,
    pub company: Company,
    pub clock: Option<Clock>,
    pub occasion: Option<Occasion>,
}

impl Header {
    pub fn tournament(&self) -> Option<TournamentId> {
        self.occasion?.tournament()
    }

    pub fn shares_board(&self) -> bool {
        self.occasion.is_some_and(Occasion::shares_board)
    }

    /// The day whose puzzle it is.
    pub fn day(&self) -> Option<Day> {
        match self.occasion? {
            Occasion::Daily(day) => Some(day),
            Occasion::Arena(_) | Occasion::Contest(..) => None,
        }
    }
}

/// `None` for a game that this build does not have.
pub(super) fn game_and_options(row: &Row) -> rusqlite::Result<Option<(&'static Listing, Options)>> {
    let choices: Choices =
        serde_json::from_str(row.get_ref("options")?.as_str()?).unwrap_or_default();
    let game = games::find(row.get_ref("game")?.as_str()?);
    Ok(game.and_then(|game| Some((game, Options::resolve(game.options, &choices).ok()?))))
}

pub(super) fn header(row: &Row) -> rusqlite::Result<Option<Header>> {
    let (Some((game, options)), Some(company)) = (game_and_options(row)?, word(row, "company")?)
    else {
        return Ok(None);
    };
    Ok(Some(Header {
        occasion: occasions::occasion(row)?,
        code: TableCode::typed(row.get_ref("code")?.as_str()?),
        game,
        options,
        seed: Seed(row.get("seed")?),
        company,
        clock: row
            .get_ref("clock")?
            .as_str_or_null()?
            .and_then(Clock::parse),
    }))
}
