//! What an item may be, however it arrives.

use unicode_normalization::UnicodeNormalization;

use crate::games::{Deck, Item};
use crate::model::{Lang, clean, excerpt};
use crate::text::{Msg, Wording, t};

type Result<T> = std::result::Result<T, Msg>;

/// Marks that copied text brings along, and that say nothing.
const INVISIBLE: [char; 8] = [
    '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0e}', '\u{fe0f}', '\u{feff}',
];

/// One side of an item, kept exactly but for line breaks and the like, which become spaces.
pub fn side(typed: &str) -> Result<Wording> {
    let typed = typed.replace(INVISIBLE, "");
    let mut lines = Vec::from_iter(
        typed
            .split(|c: char| c.is_whitespace() && c != ' ')
            .map(str::trim),
    );
    lines.retain(|line| !line.is_empty());
    let text: String = lines.join(" ").nfc().collect();
    let length = text.chars().count();
    if length == 0 {
        return Err(t::SIDE_IS_EMPTY.into());
    }
    if length > Deck::LONGEST_SIDE {
        return Err(t::SIDE_TOO_LONG
            .with("text", excerpt(&text))
            .with("n", length)
            .with("most", Deck::LONGEST_SIDE));
    }
    if let Some((odd, _)) = text
        .chars()
        .zip(clean(&text).chars())
        .find(|(typed, shown)| typed != shown || *typed == char::REPLACEMENT_CHARACTER)
    {
        return Err(t::SIDE_CANNOT_BE_SHOWN
            .with("text", &text)
            .with("code", format!("U+{:04X}", u32::from(odd))));
    }
    Ok(text.as_str().into())
}

/// Adds an item to others. Returns `false` if they have it already.
pub fn add(items: &mut Vec<Item>, item: Item) -> Result<bool> {
    if let Some(known) = items.iter().find(|known| known.term.reads_like(&item.term)) {
        if known.answer.reads_like(&item.answer) {
            return Ok(false);
        }
        return Err(t::TERM_TWICE
            .with("term", &item.term)
            .with("first", &known.answer)
            .with("second", &item.answer));
    }
    if items.len() == Deck::MOST_ITEMS {
        return Err(t::TOO_MANY_ITEMS.with("most", Deck::MOST_ITEMS));
    }
    items.push(item);
    Ok(true)
}

/// An item as it was retyped by a reader of `lang`. A side that was left alone keeps its translations.
pub fn retyped(old: Option<&Item>, [term, answer]: &[String; 2], lang: Lang) -> Result<Item> {
    let kept = |old: Option<&Wording>, typed: &str| match old {
        Some(old) if old.text(lang) == typed => Ok(old.clone()),
        _ => side(typed),
    };
    Ok(Item {
        term: kept(old.map(|old| &old.term), term)?,
        answer: kept(old.map(|old| &old.answer), answer)?,
    })
}
