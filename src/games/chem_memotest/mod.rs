//! Chem Memotest: a memory race on the periodic table, with a board each and four cards.

mod board;
mod bot;
mod cards;
mod elements;
mod panels;
mod rules;
#[cfg(test)]
mod tests;

use super::grid::Flip;
use super::interface::{Bot, Game};
use super::options::Ranked;
use super::sheet::TextGrid;
use super::{Chance, Clock, Kind, Level, NoteText, Opt, Sheet, Spec};
use crate::model::{Seat, Word};
use crate::text::{Msg, t};
use cards::Card;
pub use rules::ChemMemotest;
use rules::{Face, Illegal, Note, View};

const SIZE: Opt = Opt {
    name: "size",
    label: t::OPTION_SIZE,
    kind: Kind::Choice(&[
        ("short", t::CHEM_SHORT),
        ("medium", t::CHEM_MEDIUM),
        ("long", t::CHEM_LONG),
    ]),
    default: |_| "short",
    ranked: Ranked::Any,
};

const MODE: Opt = Opt {
    name: "mode",
    label: t::CHEM_MODE,
    kind: Kind::Choice(&[("race", t::CHEM_RACE), ("turns", t::CHEM_TURNS)]),
    default: |_| "race",
    ranked: Ranked::Any,
};

const PAIRS: Opt = Opt {
    name: "pairs",
    label: t::CHEM_PAIRS,
    kind: Kind::Choice(&[("symbols", t::CHEM_SYMBOLS), ("names", t::CHEM_NAMES)]),
    default: |_| "symbols",
    ranked: Ranked::Default,
};

const CARDS_HIT: Opt = Opt {
    name: "cards-hit",
    label: t::CHEM_CARDS_HIT,
    kind: Kind::Choice(&[("rival", t::CHEM_HIT_RIVAL), ("own", t::CHEM_HIT_OWN)]),
    default: |options| {
        if options.is(&MODE, "turns") {
            "own"
        } else {
            "rival"
        }
    },
    ranked: Ranked::Default,
};

const ODDS: Opt = Opt {
    name: "odds",
    label: t::CHEM_ODDS,
    kind: Kind::Numbers {
        labels: &[
            t::CHEM_ODDS_REPLAY,
            t::CHEM_ODDS_LAYOUT,
            t::CHEM_ODDS_TOTI,
            t::CHEM_ODDS_FATALITY,
        ],
        separator: ',',
        range: 0..=100,
        step: 5,
    },
    default: |_| "10,10,10,10",
    ranked: Ranked::Default,
};

impl Game for ChemMemotest {
    const SPEC: Spec = Spec {
        id: "chem-memotest",
        title: t::CHEM_TITLE,
        blurb: t::CHEM_BLURB,
        rules: t::CHEM_RULES,
        notation: t::CHEM_NOTATION,
        options: &[SIZE, MODE, PAIRS, CARDS_HIT, ODDS],
        clock: |options| {
            Some(if options.is(&SIZE, "short") {
                Clock::new(5, 3)
            } else {
                Clock::new(10, 5)
            })
        },
        one_keyboard: &[(MODE, "turns")],
        needs_memory: true,
        ..Spec::PAIR
    };

    type Board = board::Bench;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::CHEM_NOTATION.into(),
            Illegal::Misturn(misturn) => misturn.explain(),
            Illegal::NotHeld(card) => t::CHEM_NOT_HELD.with("card", card.title()),
            Illegal::MidAttempt => t::CHEM_MID_ATTEMPT.into(),
            Illegal::OddsOver100 => t::CHEM_ODDS_OVER.into(),
            Illegal::NamesNeedShort => t::CHEM_NAMES_NEED_SHORT.into(),
        }
    }

    fn tell(note: &Note) -> Option<NoteText> {
        Some(match *note {
            Note::Turned {
                seat,
                spot,
                element,
                flip,
            } => {
                let phrase = match flip {
                    Flip::First => t::CHEM_TURNED,
                    Flip::Pair => t::CHEM_TURNED_PAIR,
                    Flip::Miss => t::CHEM_TURNED_MISS,
                };
                let words = phrase
                    .with("cell", spot.to_string())
                    .with("symbol", element.symbol)
                    .with("element", element.name());
                NoteText(
                    seat,
                    words
                        .with("number", element.number)
                        .with("family", element.family.name()),
                )
            }
            Note::Drew(seat, card) => NoteText(seat, t::CHEM_DREW.with("card", card.title())),
            Note::Played {
                seat,
                card,
                effect,
                target,
            } => {
                let phrase = if target == seat {
                    t::CHEM_PLAYED_OWN
                } else {
                    t::CHEM_PLAYED_RIVAL
                };
                NoteText(
                    seat,
                    phrase
                        .with("card", card.title())
                        .with("effect", effect.words()),
                )
            }
        })
    }

    fn describe(view: &View, names: &[String]) -> Sheet {
        let show = |face: &Option<Face>| match face {
            None => Msg::verbatim("?"),
            Some(Face {
                element,
                named: true,
            }) => element.name(),
            Some(Face { element, .. }) => Msg::verbatim(element.symbol),
        };
        let mut sheet = Sheet::default();
        for (seat, name) in names.iter().enumerate() {
            let title = t::CHEM_BOARD_OF
                .with("name", name)
                .with("found", view.found[seat])
                .with("pairs", view.pairs);
            sheet = sheet.grid(TextGrid {
                title: Some(title),
                ..TextGrid::numbered(&view.boards[seat], show)
            });
            let held: Vec<_> = Card::all()
                .filter(|card| view.hands[seat].count(*card) > 0)
                .map(|card| format!("{} x{}", card.word(), view.hands[seat].count(card)))
                .collect();
            if !held.is_empty() {
                sheet = sheet.remark(
                    t::CHEM_HAND_OF
                        .with("name", name)
                        .with("cards", held.join(", ")),
                );
            }
        }
        if view.over
            && let Some(met) = view
                .met
                .iter()
                .map(|element| element.name())
                .reduce(|all, name| t::CHEM_LIST.with("first", all).with("second", name))
        {
            sheet = sheet.remark(Msg::labelled(t::CHEM_MET, met));
        }
        sheet
    }

    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Self> {
        let mut other = self.clone();
        other
            .sides
            .iter_mut()
            .for_each(|side| side.tiles.reshuffle_hidden(chance));
        Some(other)
    }

    fn bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        let shape = self.sides[seat.index()].tiles.shape;
        Some(Box::new(bot::Recall::new(level, seat, shape, chance)))
    }
}
