//! The 72 elements of the game. Their names are in the translations.

use serde::{Serialize, Serializer};

use crate::term::Tint;
use crate::text::{Msg, Phrase, t};
use Family::*;

pub struct Element {
    pub number: u32,
    pub symbol: &'static str,
    pub family: Family,
}

#[derive(Clone, Copy)]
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
            Alkali => (t::CHEM_ALKALI, 217),
            AlkalineEarth => (t::CHEM_ALKALINE_EARTH, 223),
            Transition => (t::CHEM_TRANSITION, 221),
            PostTransition => (t::CHEM_POST_TRANSITION, 159),
            Metalloid => (t::CHEM_METALLOID, 192),
            Nonmetal => (t::CHEM_NONMETAL, 121),
            Halogen => (t::CHEM_HALOGEN, 117),
            NobleGas => (t::CHEM_NOBLE_GAS, 183),
            Lanthanide => (t::CHEM_LANTHANIDE, 219),
            Actinide => (t::CHEM_ACTINIDE, 253),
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
    pub fn name(&self) -> Msg {
        t::CHEM_ELEMENT.with("symbol", self.symbol)
    }
}

impl Serialize for Element {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.symbol)
    }
}

const fn element(number: u32, symbol: &'static str, family: Family) -> Element {
    Element {
        number,
        symbol,
        family,
    }
}

/// Matches draw from this list by position, so it must not change.
pub static ELEMENTS: [Element; 72] = [
    element(1, "H", Nonmetal),
    element(2, "He", NobleGas),
    element(3, "Li", Alkali),
    element(4, "Be", AlkalineEarth),
    element(5, "B", Metalloid),
    element(6, "C", Nonmetal),
    element(7, "N", Nonmetal),
    element(8, "O", Nonmetal),
    element(9, "F", Halogen),
    element(10, "Ne", NobleGas),
    element(11, "Na", Alkali),
    element(12, "Mg", AlkalineEarth),
    element(13, "Al", PostTransition),
    element(14, "Si", Metalloid),
    element(15, "P", Nonmetal),
    element(16, "S", Nonmetal),
    element(17, "Cl", Halogen),
    element(18, "Ar", NobleGas),
    element(19, "K", Alkali),
    element(20, "Ca", AlkalineEarth),
    element(21, "Sc", Transition),
    element(22, "Ti", Transition),
    element(23, "V", Transition),
    element(24, "Cr", Transition),
    element(25, "Mn", Transition),
    element(26, "Fe", Transition),
    element(27, "Co", Transition),
    element(28, "Ni", Transition),
    element(29, "Cu", Transition),
    element(30, "Zn", Transition),
    element(31, "Ga", PostTransition),
    element(32, "Ge", Metalloid),
    element(33, "As", Metalloid),
    element(34, "Se", Nonmetal),
    element(35, "Br", Halogen),
    element(36, "Kr", NobleGas),
    element(37, "Rb", Alkali),
    element(38, "Sr", AlkalineEarth),
    element(39, "Y", Transition),
    element(40, "Zr", Transition),
    element(44, "Ru", Transition),
    element(47, "Ag", Transition),
    element(48, "Cd", Transition),
    element(49, "In", PostTransition),
    element(50, "Sn", PostTransition),
    element(51, "Sb", Metalloid),
    element(52, "Te", Metalloid),
    element(53, "I", Halogen),
    element(54, "Xe", NobleGas),
    element(55, "Cs", Alkali),
    element(56, "Ba", AlkalineEarth),
    element(58, "Ce", Lanthanide),
    element(59, "Pr", Lanthanide),
    element(60, "Nd", Lanthanide),
    element(61, "Pm", Lanthanide),
    element(62, "Sm", Lanthanide),
    element(63, "Eu", Lanthanide),
    element(64, "Gd", Lanthanide),
    element(71, "Lu", Lanthanide),
    element(78, "Pt", Transition),
    element(79, "Au", Transition),
    element(80, "Hg", Transition),
    element(82, "Pb", PostTransition),
    element(83, "Bi", PostTransition),
    element(84, "Po", Metalloid),
    element(86, "Rn", NobleGas),
    element(87, "Fr", Alkali),
    element(88, "Ra", AlkalineEarth),
    element(92, "U", Actinide),
    element(93, "Np", Actinide),
    element(99, "Es", Actinide),
    element(104, "Rf", Transition),
];
