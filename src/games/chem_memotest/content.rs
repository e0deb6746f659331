//! What the tiles show: elements, or the items of a deck.

use serde::{Serialize, Serializer};

use crate::games::{Chance, Deck, Element, Item};
use crate::text::{Msg, Wording};

/// The atomic numbers of the game's 72 elements. Matches draw from this list by position, so it must not change.
const CLASSIC: [usize; 72] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 44, 47, 48, 49, 50, 51, 52, 53, 54, 55,
    56, 58, 59, 60, 61, 62, 63, 64, 71, 78, 79, 80, 82, 83, 84, 86, 87, 88, 92, 93, 99, 104,
];

/// One side of a pair. In JSON an element is its symbol.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Symbol(Element),
    Name(Element),
    Term(Wording),
    Answer(Wording),
}

impl Content {
    pub fn element(&self) -> Option<Element> {
        match self {
            Self::Symbol(element) | Self::Name(element) => Some(*element),
            Self::Term(_) | Self::Answer(_) => None,
        }
    }

    pub fn words(&self) -> Msg {
        match self {
            Self::Symbol(element) => Msg::verbatim(element.symbol()),
            Self::Name(element) => element.name(),
            Self::Term(text) | Self::Answer(text) => Msg::verbatim(text),
        }
    }
}

impl Serialize for Content {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Symbol(element) | Self::Name(element) => element.serialize(serializer),
            Self::Term(text) | Self::Answer(text) => text.serialize(serializer),
        }
    }
}

/// The tiles of so many elements, each beside its twin, which with `names` shows the name.
pub fn of_elements(pairs: usize, names: bool, chance: &mut Chance) -> Vec<Content> {
    let mut elements = CLASSIC.map(|number| Element { number });
    chance.shuffle(&mut elements);
    let twins = |element| {
        [
            Content::Symbol(element),
            if names {
                Content::Name(element)
            } else {
                Content::Symbol(element)
            },
        ]
    };
    elements.into_iter().take(pairs).flat_map(twins).collect()
}

/// The tiles of so many items, each term beside its answer. `None` if the deck has too few with texts of their own.
pub fn of_deck(pairs: usize, deck: &Deck, chance: &mut Chance) -> Option<Vec<Content>> {
    let mut items = Vec::from_iter(&deck.items);
    // The deck's own order decides whether it will do, so that luck never does.
    let in_order = distinct(&items, pairs)?;
    chance.shuffle(&mut items);
    let chosen = distinct(&items, pairs).unwrap_or(in_order);
    Some(
        chosen
            .into_iter()
            .flat_map(|item| {
                [
                    Content::Term(item.term.clone()),
                    Content::Answer(item.answer.clone()),
                ]
            })
            .collect(),
    )
}

/// The first items among which no text stands twice.
fn distinct<'a>(items: &[&'a Item], count: usize) -> Option<Vec<&'a Item>> {
    let mut chosen: Vec<&Item> = Vec::new();
    for item in items {
        let is_taken = |text: &Wording| {
            chosen
                .iter()
                .any(|other| other.term.reads_like(text) || other.answer.reads_like(text))
        };
        if !item.term.reads_like(&item.answer) && !is_taken(&item.term) && !is_taken(&item.answer) {
            chosen.push(item);
        }
        if chosen.len() == count {
            return Some(chosen);
        }
    }
    None
}
