//! The decks that every arcade has, in each player's language.

use std::sync::LazyLock;

use super::{Deck, Item};
use crate::games::Element;
use crate::model::fold;
use crate::text::{Phrase, Wording, t};

/// Their names, which never change, with their titles.
pub const BUILT_IN: &[(&str, Phrase)] = &[
    ("first-20", t::DECK_FIRST_20),
    ("first-36", t::DECK_FIRST_36),
    ("elements", t::DECK_ELEMENTS),
    ("families", t::DECK_FAMILIES),
    ("ions", t::DECK_IONS),
];

/// Each formula, and the key of its name in the translations.
const IONS: [(&str, &str); 36] = [
    ("H⁺", "hydrogen"),
    ("Li⁺", "lithium"),
    ("Na⁺", "sodium"),
    ("K⁺", "potassium"),
    ("Ag⁺", "silver"),
    ("NH₄⁺", "ammonium"),
    ("Mg²⁺", "magnesium"),
    ("Ca²⁺", "calcium"),
    ("Ba²⁺", "barium"),
    ("Zn²⁺", "zinc"),
    ("Cu⁺", "copper-i"),
    ("Cu²⁺", "copper-ii"),
    ("Fe²⁺", "iron-ii"),
    ("Fe³⁺", "iron-iii"),
    ("Al³⁺", "aluminium"),
    ("F⁻", "fluoride"),
    ("Cl⁻", "chloride"),
    ("Br⁻", "bromide"),
    ("I⁻", "iodide"),
    ("O²⁻", "oxide"),
    ("S²⁻", "sulfide"),
    ("N³⁻", "nitride"),
    ("OH⁻", "hydroxide"),
    ("CN⁻", "cyanide"),
    ("NO₂⁻", "nitrite"),
    ("NO₃⁻", "nitrate"),
    ("SO₃²⁻", "sulfite"),
    ("SO₄²⁻", "sulfate"),
    ("CO₃²⁻", "carbonate"),
    ("HCO₃⁻", "bicarbonate"),
    ("PO₄³⁻", "phosphate"),
    ("ClO⁻", "hypochlorite"),
    ("ClO₃⁻", "chlorate"),
    ("MnO₄⁻", "permanganate"),
    ("CrO₄²⁻", "chromate"),
    ("CH₃COO⁻", "acetate"),
];

static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
    BUILT_IN
        .iter()
        .map(|(name, _)| Deck::new(name, None, items(name)))
        .collect()
});

fn items(name: &str) -> Vec<Item> {
    let elements = Element::all().map(Item::of_element);
    let family = |element: Element| Item {
        term: Wording::of(&element.name()),
        answer: Wording::of(&element.family().name().into()),
    };
    let ion = |(formula, key): (&str, &str)| Item {
        term: formula.into(),
        answer: Wording::of(&t::ION_NAME.with("ion", key)),
    };
    match name {
        "first-20" => elements.take(20).collect(),
        "first-36" => elements.take(36).collect(),
        "families" => Element::all().map(family).collect(),
        "ions" => IONS.map(ion).into(),
        _ => elements.collect(),
    }
}

pub fn built_in_decks() -> &'static [Deck] {
    &DECKS
}

pub fn built_in(name: &str) -> Option<&'static Deck> {
    let name = fold(name);
    let index = BUILT_IN.iter().position(|(known, _)| *known == name)?;
    DECKS.get(index)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::{Lang, Word};

    #[test]
    fn in_every_language_each_term_stands_once_and_only_families_share_answers() {
        let sizes = [(20, 20), (36, 36), (118, 118), (118, 10), (36, 36)];
        for (deck, sizes) in built_in_decks().iter().zip(sizes) {
            for lang in Lang::all() {
                let terms: HashSet<_> =
                    deck.items.iter().map(|item| item.term.text(lang)).collect();
                let answers: HashSet<_> = deck
                    .items
                    .iter()
                    .map(|item| item.answer.text(lang))
                    .collect();
                assert_eq!((terms.len(), answers.len()), sizes, "{}", deck.name);
            }
        }
    }
}
