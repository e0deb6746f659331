//! The periodic table. The elements' names are in the translations.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};

use crate::model::{Lang, Word, fold};
use crate::term::Tint;
use crate::text::{Msg, Phrase, Wording, t};
use Family::*;

const SYMBOLS: [&str; 118] = [
    "H", "He", "Li", "Be", "B", "C", "N", "O", "F", "Ne", "Na", "Mg", "Al", "Si", "P", "S", "Cl",
    "Ar", "K", "Ca", "Sc", "Ti", "V", "Cr", "Mn", "Fe", "Co", "Ni", "Cu", "Zn", "Ga", "Ge", "As",
    "Se", "Br", "Kr", "Rb", "Sr", "Y", "Zr", "Nb", "Mo", "Tc", "Ru", "Rh", "Pd", "Ag", "Cd", "In",
    "Sn", "Sb", "Te", "I", "Xe", "Cs", "Ba", "La", "Ce", "Pr", "Nd", "Pm", "Sm", "Eu", "Gd", "Tb",
    "Dy", "Ho", "Er", "Tm", "Yb", "Lu", "Hf", "Ta", "W", "Re", "Os", "Ir", "Pt", "Au", "Hg", "Tl",
    "Pb", "Bi", "Po", "At", "Rn", "Fr", "Ra", "Ac", "Th", "Pa", "U", "Np", "Pu", "Am", "Cm", "Bk",
    "Cf", "Es", "Fm", "Md", "No", "Lr", "Rf", "Db", "Sg", "Bh", "Hs", "Mt", "Ds", "Rg", "Cn", "Nh",
    "Fl", "Mc", "Lv", "Ts", "Og",
];

/// The atomic number with which each period ends.
const PERIOD_ENDS: [usize; 7] = [2, 10, 18, 36, 54, 86, 118];

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Element {
    pub number: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Alkali,
    AlkalineEarth,
    Transition,
    PostTransition,
    Metalloid,
    Nonmetal,
    Halogen,
    NobleGas,
    Lanthanide,
    Actinide,
}

impl Family {
    fn name_and_tint(self) -> (Phrase, u8) {
        match self {
            Alkali => (t::FAMILY_ALKALI, 217),
            AlkalineEarth => (t::FAMILY_ALKALINE_EARTH, 223),
            Transition => (t::FAMILY_TRANSITION, 221),
            PostTransition => (t::FAMILY_POST_TRANSITION, 159),
            Metalloid => (t::FAMILY_METALLOID, 192),
            Nonmetal => (t::FAMILY_NONMETAL, 121),
            Halogen => (t::FAMILY_HALOGEN, 117),
            NobleGas => (t::FAMILY_NOBLE_GAS, 183),
            Lanthanide => (t::FAMILY_LANTHANIDE, 219),
            Actinide => (t::FAMILY_ACTINIDE, 253),
        }
    }

    pub fn name(self) -> Phrase {
        self.name_and_tint().0
    }

    pub fn tint(self) -> Tint {
        Tint(self.name_and_tint().1)
    }
}

impl Element {
    /// By atomic number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=SYMBOLS.len()).map(|number| Self { number })
    }

    pub fn symbol(self) -> &'static str {
        SYMBOLS[self.number - 1]
    }

    pub fn name(self) -> Msg {
        t::ELEMENT_NAME.with("symbol", self.symbol())
    }

    /// One true thing about it, for the album.
    pub fn fact(self) -> Msg {
        t::ELEMENT_FACT.with("symbol", self.symbol())
    }

    /// The element that a text is the name of, in any language.
    pub fn named(text: &Wording) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Element>> = LazyLock::new(|| {
            let names = |element: Element| {
                Lang::all().map(move |lang| (fold(&element.name().text(lang)), element))
            };
            Element::all().flat_map(names).collect()
        });
        BY_NAME.get(&fold(text.text(Lang::En))).copied()
    }

    pub fn family(self) -> Family {
        match self.number {
            1 | 6..=8 | 15 | 16 | 34 => Nonmetal,
            2 | 10 | 18 | 36 | 54 | 86 | 118 => NobleGas,
            3 | 11 | 19 | 37 | 55 | 87 => Alkali,
            4 | 12 | 20 | 38 | 56 | 88 => AlkalineEarth,
            5 | 14 | 32 | 33 | 51 | 52 | 84 => Metalloid,
            9 | 17 | 35 | 53 | 85 | 117 => Halogen,
            13 | 31 | 49 | 50 | 81..=83 | 113..=116 => PostTransition,
            57..=71 => Lanthanide,
            89..=103 => Actinide,
            _ => Transition,
        }
    }

    /// Its column and row in the usual chart, from 0. The lanthanides and actinides have rows 7 and 8.
    pub fn place(self) -> (usize, usize) {
        let period = PERIOD_ENDS.iter().filter(|end| **end < self.number).count();
        let from_start = self.number
            - 1
            - period
                .checked_sub(1)
                .map_or(0, |before| PERIOD_ENDS[before]);
        match self.family() {
            Lanthanide | Actinide => (from_start, period + 2),
            _ if from_start < 2 && self.number != 2 => (from_start, period),
            _ => (17 - (PERIOD_ENDS[period] - self.number), period),
        }
    }
}

impl Serialize for Element {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.symbol())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::model::{Lang, Word};
    use crate::reference;

    #[test]
    fn each_element_has_a_place_of_its_own_in_the_chart() {
        assert_eq!(
            BTreeSet::from_iter(Element::all().map(Element::place)).len(),
            118
        );
        let places = [1, 2, 5, 21, 56, 57, 72, 103, 118].map(|number| Element { number }.place());
        assert_eq!(
            places,
            [
                (0, 0),
                (17, 0),
                (12, 1),
                (2, 3),
                (1, 5),
                (2, 7),
                (3, 5),
                (16, 8),
                (17, 6)
            ]
        );
    }

    #[test]
    #[ignore = "needs the reference data"]
    fn the_elements_agree_with_the_published_table() {
        let ours = Element::all().map(|element| {
            let mut row = vec![element.number.to_string(), element.symbol().into()];
            row.extend(Lang::all().map(|lang| element.name().text(lang).into_owned()));
            row.push(
                element
                    .family()
                    .name()
                    .text(Lang::En)
                    .to_lowercase()
                    .replace([' ', '-'], "_"),
            );
            row
        });
        assert_eq!(Vec::from_iter(ours), reference::rows("elements.csv"));
    }
}
