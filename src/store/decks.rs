//! Decks, and the tries that were made on them.

use std::collections::HashMap;

use rusqlite::{Params, Row};

use super::{Db, Result};
use crate::games::decks::{DeckContent, DeckId, DeckTries};
use crate::games::{Deck, Options, Try};
use crate::model::{AccountId, ClassId, RaceId, WallTime, fold};

/// A class's pupils, or one of them, from some moment on.
#[derive(Clone, Copy)]
pub struct WhoseTries {
    pub class: ClassId,
    pub pupil: Option<AccountId>,
    pub since: WallTime,
}

fn read_deck(row: &Row) -> rusqlite::Result<Deck> {
    let items = serde_json::from_str(row.get_ref("items")?.as_str()?)
        .map_err(|error| rusqlite::types::FromSqlError::Other(error.into()))?;
    Ok(DeckContent {
        id: row.get("id")?,
        name: row.get("name")?,
        class: row.get("class")?,
        items,
    }
    .into())
}

impl Db {
    pub(super) fn deck(&self, id: DeckId) -> rusqlite::Result<Deck> {
        if let Some(deck) = self.decks.borrow_mut().get(&id) {
            return Ok(deck.clone());
        }
        let deck = self
            .connection
            .prepare_cached("SELECT * FROM decks WHERE id = ?")?
            .query_row([id], read_deck)?;
        self.decks.borrow_mut().insert(id, deck.clone());
        Ok(deck)
    }

    /// Stores the deck that some options have, if any, for a row that is to refer to it.
    pub(super) fn keep_deck_of(&self, options: &Options) -> Result<Option<DeckId>> {
        options.deck().map(|deck| self.keep_deck(deck)).transpose()
    }

    fn keep_deck(&self, deck: &Deck) -> Result<DeckId> {
        if !self.value::<bool>(
            "SELECT EXISTS (SELECT 1 FROM decks WHERE id = ?)",
            [deck.id],
        )? {
            let items = serde_json::to_string(&deck.items).unwrap_or_default();
            self.run(
                "INSERT INTO decks VALUES (?, ?, ?, ?, NULL)",
                (deck.id, &deck.name, deck.class, items),
            )?;
        }
        Ok(deck.id)
    }

    /// By name.
    pub fn listed_decks(&self) -> Result<Vec<Deck>> {
        self.all(
            "SELECT * FROM decks WHERE listed IS NOT NULL ORDER BY listed, class",
            [],
            read_deck,
        )
    }

    /// Makes its name stand for it, in place of any other.
    pub fn list_deck(&self, deck: &Deck) -> Result<()> {
        self.unlist_deck(deck)?;
        self.run(
            "UPDATE decks SET listed = ? WHERE id = ?",
            (fold(&deck.name), self.keep_deck(deck)?),
        )
    }

    /// Frees its name.
    pub fn unlist_deck(&self, deck: &Deck) -> Result<()> {
        self.run(
            "UPDATE decks SET listed = NULL WHERE listed = ? AND class IS ?",
            (fold(&deck.name), deck.class),
        )?;
        self.clear_decks()
    }

    /// Deletes those that have no name, and that nothing is played on.
    pub fn clear_decks(&self) -> Result<()> {
        self.run(
            "DELETE FROM decks WHERE listed IS NULL AND NOT EXISTS (SELECT 1 FROM matches WHERE deck = decks.id)
             AND id NOT IN (SELECT deck FROM races WHERE deck IS NOT NULL
                            UNION SELECT deck FROM tournaments WHERE deck IS NOT NULL
                 UNION SELECT deck FROM homework WHERE deck IS NOT NULL)", [])
    }

    pub fn tries_of(&self, whose: WhoseTries) -> Result<Vec<DeckTries>> {
        self.count_tries(
            "SELECT deck, tries FROM enrolments CROSS JOIN seats INDEXED BY seats_with_tries USING (account)
             CROSS JOIN matches ON matches.id = match
             WHERE class = ?1 AND coalesce(account = ?2, 1)
             AND tries IS NOT NULL AND touched >= ?3",
            (whose.class, whose.pupil, whose.since),
        )
    }

    pub fn tries_in_race(&self, race: RaceId) -> Result<Vec<DeckTries>> {
        self.count_tries(
            "SELECT deck, tries FROM matches CROSS JOIN seats ON match = id
             WHERE race = ? AND tries IS NOT NULL",
            [race],
        )
    }

    fn count_tries(&self, sql: &str, params: impl Params) -> Result<Vec<DeckTries>> {
        let mut counts: HashMap<DeckId, HashMap<Try, u32>> = HashMap::new();
        self.all(sql, params, |row| {
            let of_deck = counts.entry(row.get(0)?).or_default();
            for tried in Try::parse_all(row.get_ref(1)?.as_str()?) {
                *of_deck.entry(tried).or_default() += 1;
            }
            Ok(())
        })?;
        counts
            .into_iter()
            .map(|(id, counts)| {
                Ok(DeckTries {
                    deck: self.deck(id)?,
                    counts,
                })
            })
            .collect()
    }
}
