//! Decks: lists of terms with their answers, which games take as their content.
//!
//! A deck never changes. An edit makes another, so a stored match keeps the one that it was played on.

mod built_in;
mod report;
mod tries;

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use built_in::{BUILT_IN, built_in, built_in_decks};
pub use report::{DeckTries, ItemRecord, item_records};
pub use tries::{Asked, Try};

use super::Element;
use crate::model::ClassId;
use crate::text::Wording;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub term: Wording,
    pub answer: Wording,
}

impl Item {
    pub fn of_element(element: Element) -> Self {
        Self {
            term: element.symbol().into(),
            answer: Wording::of(&element.name()),
        }
    }
}

/// A hash of all else that a deck has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeckId(pub i64);

#[derive(Debug)]
pub struct DeckContent {
    pub id: DeckId,
    pub name: String,
    /// `None` if it is for everybody.
    pub class: Option<ClassId>,
    /// No two have one term.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Deck(Arc<DeckContent>);

impl Deck {
    pub const MOST_ITEMS: usize = 1000;
    /// In characters.
    pub const LONGEST_SIDE: usize = 80;

    pub fn new(name: &str, class: Option<ClassId>, items: Vec<Item>) -> Self {
        let digest = Sha256::digest(
            serde_json::to_vec(&(name, class.map(|class| class.0), &items)).unwrap_or_default(),
        );
        let id = DeckId(i64::from_be_bytes(std::array::from_fn(|index| {
            digest[index]
        })));
        DeckContent {
            id,
            name: name.into(),
            class,
            items,
        }
        .into()
    }

    pub fn is_built_in(&self) -> bool {
        built_in(&self.name).is_some()
    }
}

impl From<DeckContent> for Deck {
    fn from(content: DeckContent) -> Self {
        Self(Arc::new(content))
    }
}

impl Deref for Deck {
    type Target = DeckContent;

    fn deref(&self) -> &DeckContent {
        &self.0
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Deck {}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// A deck for everybody, from `term=answer` pairs with `;` between them.
#[cfg(test)]
pub fn sample(pairs: &str) -> Deck {
    let item = |pair: &str| {
        let (term, answer) = pair.split_once('=').unwrap();
        Item {
            term: term.into(),
            answer: answer.into(),
        }
    };
    Deck::new("sample", None, pairs.split(';').map(item).collect())
}
