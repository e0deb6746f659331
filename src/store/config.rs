//! What is fixed about a match when its table is set.

use rusqlite::Row;

use super::db::word;
use super::occasions;
use crate::games::{self, Choices, Clock, Listing, Options, Position, Seed, Start};
use crate::model::{Day, PlayedFor, TableCode, TournamentId, Word};

/// Who a match is with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchKind {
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

impl Word for MatchKind {
    const WORDS: &[(Self, &str)] = &[
        (Self::Solo, "solo"),
        (Self::Paired, "paired"),
        (Self::Friends, "friends"),
        (Self::Local, "local"),
        (Self::Computer, "computer"),
        (Self::Imported, "imported"),
    ];
}

impl MatchKind {
    /// Whether each seat has a session of its own.
    pub fn is_remote(self) -> bool {
        matches!(self, Self::Paired | Self::Friends)
    }
}

/// What is fixed when a table is set.
#[derive(Clone)]
pub struct MatchConfig {
    pub code: TableCode,
    pub game: &'static Listing,
    pub start: Start,
    pub kind: MatchKind,
    pub clock: Option<Clock>,
    pub played_for: Option<PlayedFor>,
}

impl MatchConfig {
    pub fn position(&self) -> Result<Box<dyn Position>, crate::text::Refusal> {
        self.game.start(&self.start)
    }

    pub fn tournament(&self) -> Option<TournamentId> {
        self.played_for?.tournament()
    }

    pub fn shares_board(&self) -> bool {
        self.played_for.is_some_and(PlayedFor::shares_board)
    }

    /// The day whose puzzle it is.
    pub fn day(&self) -> Option<Day> {
        match self.played_for? {
            PlayedFor::Daily(day) => Some(day),
            PlayedFor::Arena(_) | PlayedFor::Contest(..) => None,
        }
    }
}

/// `None` for a game that this build does not have.
pub(super) fn game_and_options(row: &Row) -> rusqlite::Result<Option<(&'static Listing, Options)>> {
    let choices: Choices =
        serde_json::from_str(row.get_ref("options")?.as_str()?).unwrap_or_default();
    let game = games::find(row.get_ref("game")?.as_str()?);
    Ok(game.map(|game| (game, Options::stored(game.options, choices))))
}

pub(super) fn config(row: &Row) -> rusqlite::Result<Option<MatchConfig>> {
    let (Some((game, options)), Some(kind)) = (game_and_options(row)?, word(row, "company")?)
    else {
        return Ok(None);
    };
    Ok(Some(MatchConfig {
        played_for: occasions::played_for(row)?,
        code: TableCode::typed(row.get_ref("code")?.as_str()?),
        game,
        start: Start {
            options,
            seed: Seed(row.get("seed")?),
            version: row.get("version")?,
        },
        kind,
        clock: row
            .get_ref("clock")?
            .as_str_or_null()?
            .and_then(Clock::parse),
    }))
}
