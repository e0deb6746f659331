//! The badges of Chem Memotest.

use super::cards::Card;
use super::rules::{ChemMemotest, Move, Note};
use crate::games::Level;
use crate::games::badges::Tier::{Bronze, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::games::grid::Flip;
use crate::games::story::Story;
use crate::model::{Seat, Word};
use crate::text::t;

pub const BADGES: &[(Badge, Earns<ChemMemotest>)] = &[
    (
        Bronze.badge(
            "clean-bench",
            t::BADGE_CLEAN_BENCH,
            t::BADGE_CLEAN_BENCH_HOW,
            &pictures::ATOM,
        ),
        |story, result| story.last.sides[result.seat].tiles.cleared(),
    ),
    (
        Silver.badge(
            "on-fire",
            t::BADGE_ON_FIRE,
            t::BADGE_ON_FIRE_HOW,
            &pictures::FLAME,
        ),
        |story, result| longest_streak(story, result.seat) >= 5,
    ),
    (
        Silver.badge(
            "full-hand",
            t::BADGE_FULL_HAND,
            t::BADGE_FULL_HAND_HOW,
            &pictures::CARDS,
        ),
        |story, result| {
            Card::all().all(|card| {
                story
                    .moves_of(result.seat)
                    .any(|played| matches!(played.step, Move::Card(own) if own == card))
            })
        },
    ),
    (
        Gold.badge(
            "big-lab",
            t::BADGE_BIG_LAB,
            t::BADGE_BIG_LAB_HOW,
            &pictures::ATOM,
        ),
        |story, result| {
            let tiles = &story.last.sides[result.seat].tiles;
            tiles.cleared() && tiles.found() >= 32
        },
    ),
    (
        Gold.badge(
            "chem-hard",
            t::BADGE_CHEM_HARD,
            t::BADGE_CHEM_HARD_HOW,
            &pictures::MEDAL,
        ),
        |_, result| result.beat(Level::Hard),
    ),
];

fn longest_streak(story: &Story<ChemMemotest>, seat: Seat) -> usize {
    let flips = story.notes().filter_map(|note| match note {
        Note::Turned(own, turned) if own == seat && turned.flip != Flip::First => Some(turned.flip),
        _ => None,
    });
    Vec::from_iter(flips)
        .split(|flip| *flip == Flip::Miss)
        .map(<[_]>::len)
        .max()
        .unwrap_or(0)
}
