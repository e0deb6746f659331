//! Chem Memotest: a memory race on the periodic table, with a board each and four cards.

mod badges;
mod board;
mod bot;
mod cards;
mod coach;
mod content;
mod rules;
#[cfg(test)]
mod tests;
mod tiles;
mod tray;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::characters::Highlight;
use super::grid::{Flip, Shape, Spot};
use super::interface::{Bot, Game};
use super::options::Ranked;
use super::race::{RaceProgress, RaceSpec};
use super::sheet::TextGrid;
use super::spec::{Measure, Ranking};
use super::story::Story;
use super::{Chance, Clock, Element, Goal, Kind, Level, NoteText, Opt, Review, Sheet, Spec};
use crate::model::{Seat, Word};
use crate::term::Hue;
use crate::text::{Msg, Phrase, t};
use cards::Card;
pub use rules::ChemMemotest;
use rules::{Face, Illegal, Note, Turned, View};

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

const SOLO: (&str, Phrase) = ("solo", t::CHEM_SOLO);

const MODE: Opt = Opt {
    name: "mode",
    label: t::OPTION_MODE,
    kind: Kind::Choice(&[("race", t::CHEM_RACE), ("turns", t::CHEM_TURNS), SOLO]),
    default: |_| "race",
    ranked: Ranked::Any,
};

const SOLO_MODE: Opt = Opt {
    kind: Kind::Choice(&[SOLO]),
    default: |_| SOLO.0,
    ranked: Ranked::EachAlwaysNamed,
    ..MODE
};

const SOLO_SIZE: Opt = Opt {
    ranked: Ranked::EachAlwaysNamed,
    ..SIZE
};

const PAIRS: Opt = Opt {
    name: "pairs",
    label: t::CHEM_PAIRS,
    kind: Kind::Choice(&[("symbols", t::CHEM_SYMBOLS), ("names", t::CHEM_NAMES)]),
    default: |_| "symbols",
    ranked: Ranked::Default,
};

const DECK: Opt = Opt::deck(|_| "", Ranked::Default);

const CARDS_HIT: Opt = Opt {
    name: "cards-hit",
    label: t::CHEM_CARDS_HIT,
    kind: Kind::Choice(&[("rival", t::CHEM_HIT_RIVAL), ("own", t::CHEM_HIT_OWN)]),
    default: |options| match options.get(&MODE) {
        "turns" => "own",
        _ => "rival",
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

fn elements_met(names: impl Iterator<Item = Msg>) -> Option<Msg> {
    let list = names.reduce(|all, name| t::CHEM_LIST.with("first", all).with("second", name))?;
    Some(Msg::labelled(t::CHEM_MET, list))
}

/// A deck's texts are too long for a grid, so it marks the tiles that are up, and lines say what they are.
fn grid_with_legend(board: &[Vec<Option<Face>>]) -> TextGrid {
    let mark = |face: &Option<Face>| Msg::verbatim(if face.is_some() { "*" } else { "?" });
    let shape = Shape::of(board);
    let up = board
        .iter()
        .flatten()
        .enumerate()
        .filter_map(|(cell, face)| {
            Some(Msg::labelled(
                Spot::of(shape, cell).to_string(),
                face.as_ref()?.content.words(),
            ))
        });
    TextGrid {
        legend: up.collect(),
        ..TextGrid::numbered(board, mark)
    }
}

fn turned_words(turned: &Turned) -> Msg {
    let content = &turned.face.content;
    let what = match content.element() {
        Some(element) if turned.flip == Flip::Pair => element.name(),
        Some(element) => t::CHEM_ALL_ABOUT
            .with("symbol", element.symbol())
            .with("element", element.name())
            .with("number", element.number)
            .with("family", element.family().name()),
        None => content.words(),
    };
    let phrase = match turned.flip {
        Flip::First => t::CHEM_TURNED,
        Flip::Pair => t::CHEM_TURNED_PAIR,
        Flip::Miss => t::CHEM_TURNED_MISS,
    };
    phrase
        .with("cell", turned.spot.to_string())
        .with("tile", what)
}

impl Game for ChemMemotest {
    const SPEC: Spec = Spec {
        id: "chem-memotest",
        title: t::CHEM_TITLE,
        blurb: t::CHEM_BLURB,
        rules: t::CHEM_RULES,
        lesson: t::CHEM_LESSON,
        hue: Hue::Orange,
        notation: t::CHEM_NOTATION,
        options: &[SIZE, MODE, PAIRS, CARDS_HIT, ODDS, DECK],
        clock: |options| match options.get(&SIZE) {
            "short" => Some(Clock::new(5, 3)),
            _ => Some(Clock::new(10, 5)),
        },
        one_keyboard: &[(MODE, "turns")],
        needs_memory: true,
        ..Spec::PAIR
    };

    const ALONE: Option<Spec> = Some(Spec {
        rules: t::CHEM_SOLO_RULES,
        lesson: t::CHEM_SOLO_LESSON,
        notation: t::PICKS_NOTATION,
        seats: &[Seat::First],
        options: &[SOLO_MODE, SOLO_SIZE, PAIRS, DECK],
        rankings: &[
            Ranking::new("time", t::FACT_TIME, Measure::Quickest),
            Ranking::new("misses", t::FACT_MISSES, Measure::Fewest),
        ],
        score: Some(t::MISSES),
        goals: &[600, 300, 240, 180, 120, 90, 60],
        levels: &[],
        clock: |_| None,
        one_keyboard: &[],
        race: RaceSpec {
            options: Some(&[SOLO_MODE, SOLO_SIZE, PAIRS, DECK, ODDS]),
            finish: |_| t::FINISH_PAIRS.into(),
            twist: Some(t::CHEM_TWIST),
            ..RaceSpec::USUAL
        },
        ..Self::SPEC
    });

    const PROGRESS: Option<fn(&Self) -> RaceProgress> =
        Some(|game| game.sides[Seat::First].tiles.progress());

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::ChemMemotestBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Malformed => t::CHEM_NOTATION.into(),
            Illegal::BadPick(bad_pick) => bad_pick.explain(),
            Illegal::NotHeld(card) => t::CHEM_NOT_HELD.with("card", card.title()),
            Illegal::MidAttempt => t::CHEM_MID_ATTEMPT.into(),
            Illegal::OddsOver100 => t::CHEM_ODDS_OVER.into(),
            Illegal::NamesNeedShort => t::CHEM_NAMES_NEED_SHORT.into(),
            Illegal::DeckNeedsShort => t::CHEM_DECK_NEEDS_SHORT.into(),
            Illegal::DeckTooSmall => t::CHEM_DECK_TOO_SMALL.into(),
        }
    }

    fn tell(note: &Note) -> Option<NoteText> {
        Some(match *note {
            Note::Turned(seat, ref turned) => NoteText(seat, turned_words(turned)),
            Note::Sent(card) => NoteText(Seat::First, t::CHEM_PLAYED.with("card", card.title())),
            Note::Hit(played) => NoteText(
                Seat::First,
                Msg::labelled(played.card.title(), played.effect.words()),
            ),
            Note::Drew(seat, card) => NoteText(seat, t::CHEM_DREW.with("card", card.title())),
            Note::Played(seat, played) => {
                let phrase = if played.target == seat {
                    t::CHEM_PLAYED_OWN
                } else {
                    t::CHEM_PLAYED_RIVAL
                };
                let words = phrase.with("card", played.card.title());
                NoteText(seat, words.with("effect", played.effect.words()))
            }
        })
    }

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn highlight(note: &Note) -> Option<Highlight> {
        match note {
            Note::Turned(seat, turned) if turned.flip == Flip::Pair => {
                Some(Highlight::Scored(*seat))
            }
            _ => None,
        }
    }

    fn elements(story: &Story<Self>, seat: Seat) -> Vec<Element> {
        let paired = |note| match note {
            Note::Turned(own, turned) if own == seat && turned.flip == Flip::Pair => {
                story.last.element_of(turned.face.pair)
            }
            _ => None,
        };
        story.notes().filter_map(paired).collect()
    }

    fn describe(view: &View, names: &[String]) -> Sheet {
        let show = |face: &Option<Face>| match face {
            None => Msg::verbatim("?"),
            Some(face) => face.content.words(),
        };
        let mut sheet = Sheet::default();
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            let title = t::CHEM_BOARD_OF
                .with("name", name)
                .with("found", view.found[seat])
                .with("pairs", view.pairs);
            let grid = if view.has_deck {
                grid_with_legend(&view.boards[seat])
            } else {
                TextGrid::numbered(&view.boards[seat], show)
            };
            sheet = sheet.grid(grid.titled(title));
            let hand = view.hands[seat];
            let counted = |card: Card| format!("{} x{}", card.word(), hand.count(card));
            let cards = hand.held().map(counted).collect::<Vec<_>>().join(", ");
            if !cards.is_empty() {
                sheet = sheet.remark(t::CHEM_HAND_OF.with("name", name).with("cards", cards));
            }
        }
        match elements_met(view.met.iter().map(|element| element.name())) {
            Some(met) if view.over => sheet.remark(met),
            _ => sheet,
        }
    }

    /// By name while they are few.
    fn afterword(view: &View) -> Option<Msg> {
        let show = |element: &Element| {
            if view.met.len() <= 8 {
                element.name()
            } else {
                Msg::verbatim(element.symbol())
            }
        };
        elements_met(view.met.iter().map(show))
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        Vec::from_iter(view.misses.map(|misses| (t::FACT_MISSES, misses.into())))
    }

    fn goal(view: &View, seat: Seat) -> Option<Goal> {
        Some(Goal::counted(t::GOAL_PAIRS, view.found[seat], view.pairs))
    }

    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Self> {
        let mut other = self.clone();
        for seat in Seat::BOTH {
            other.sides[seat].tiles.reshuffle_hidden(chance);
        }
        Some(other)
    }

    fn bot(&self, level: Level, seat: Seat, chance: Chance) -> Option<Box<dyn Bot<Self>>> {
        let shape = self.sides[seat].tiles.shape;
        let bot = bot::ChemMemotestBot::new(level, seat, shape, chance);
        Some(Box::new(bot))
    }
}
