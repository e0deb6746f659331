//! How values are written in columns, and read back.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Result, Row, ToSql};

use super::Db;
use crate::games::decks::DeckId;
use crate::games::{self, Clock, Listing, MatchConfig, Options, Seed, Start, Variant};
use crate::model::{
    AccountId, ClassId, Day, HomeworkId, MatchId, MatchTime, PlayedFor, RaceId, TableCode,
    TournamentId, WallTime, Word,
};

macro_rules! stored_as_integer {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok((self.0 as i64).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                Ok(Self(value.as_i64()? as _))
            }
        }
    )*};
}

stored_as_integer!(
    AccountId,
    ClassId,
    Day,
    DeckId,
    HomeworkId,
    MatchId,
    MatchTime,
    RaceId,
    TournamentId,
    WallTime
);

/// Reads a column that holds one of a type's words, or NULL.
pub fn word<T: Word>(row: &Row, column: &str) -> Result<Option<T>> {
    let text = row.get_ref(column)?.as_str_or_null()?;
    let word = text.map(|text| T::from_word(text).ok_or(FromSqlError::InvalidType));
    Ok(word.transpose()?)
}

impl FromSql for TableCode {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str().map(Self::typed)
    }
}

impl FromSql for Seed {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self)
    }
}

impl ToSql for Options {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(serde_json::to_string(&self.choices())
            .unwrap_or_default()
            .into())
    }
}

/// Names a set of leaderboards: those of one variant of a game, or of its puzzle of one day.
#[derive(PartialEq)]
pub struct BoardKey(String);

impl BoardKey {
    /// With a day, the options play no part.
    pub fn new(game: &Listing, options: &Options, day: Option<Day>) -> Self {
        match day {
            Some(day) => Self(format!("{}/daily/{}", game.id, day.0)),
            None => Self(format!("{}/{}", game.id, game.variant(options).as_str())),
        }
    }

    /// `None` for a game that this build does not have.
    pub fn game(&self) -> Option<&'static Listing> {
        let (game, variant) = self.0.split_once('/')?;
        Some(games::find(game)?.form(&Variant::choices(variant)))
    }

    pub fn is_daily(&self) -> bool {
        self.0.contains("/daily/")
    }
}

impl ToSql for BoardKey {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for BoardKey {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}

impl Db {
    /// `None` for a game that this build does not have.
    pub(super) fn game_and_options(
        &self,
        row: &Row,
    ) -> Result<Option<(&'static Listing, Options)>> {
        let choices = serde_json::from_str(row.get_ref("options")?.as_str()?).unwrap_or_default();
        let Some(game) = games::find(row.get_ref("game")?.as_str()?) else {
            return Ok(None);
        };
        let game = game.form(&choices);
        let mut options = Options::stored(game.options, choices);
        if let Some(id) = row.get("deck")? {
            options = options.with_deck(&self.deck(id)?);
        }
        Ok(Some((game, options)))
    }

    /// Reads a row of `matches`.
    pub(super) fn match_config(&self, row: &Row) -> Result<Option<MatchConfig>> {
        let (Some((game, options)), Some(kind)) =
            (self.game_and_options(row)?, word(row, "company")?)
        else {
            return Ok(None);
        };
        let clock = row.get_ref("clock")?.as_str_or_null()?;
        let race: Option<RaceId> = row.get("race")?;

        Ok(Some(MatchConfig {
            code: row.get("code")?,
            game,
            start: Start {
                options,
                seed: row.get("seed")?,
                version: row.get("version")?,
                lane: race.and(row.get("board")?),
            },
            seed_number: None,
            kind,
            clock: clock.and_then(Clock::parse),
            played_for: played_for(row)?,
        }))
    }
}

fn played_for(row: &Row) -> Result<Option<PlayedFor>> {
    if let Some(homework) = row.get("homework")? {
        return Ok(Some(PlayedFor::Homework(homework)));
    }
    if let Some(race) = row.get("race")? {
        return Ok(Some(PlayedFor::Race(race)));
    }
    if let Some(day) = row.get("day")? {
        return Ok(Some(PlayedFor::Daily(day)));
    }
    let Some(tournament) = row.get("tournament")? else {
        return Ok(None);
    };
    Ok(Some(match row.get("board")? {
        Some(board) => PlayedFor::Contest(tournament, board),
        None => PlayedFor::Arena(tournament),
    }))
}
