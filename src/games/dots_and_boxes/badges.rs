//! The badges of Dots and Boxes.

use super::DotsAndBoxes;
use super::runs::{open_runs, runs};
use crate::games::Level;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::games::story::Played;
use crate::text::t;

pub const BADGES: &[(Badge, Earns<DotsAndBoxes>)] = &[
    (
        Bronze.badge(
            "boxed-in",
            t::BADGE_BOXED_IN,
            t::BADGE_BOXED_IN_HOW,
            &pictures::BOX,
        ),
        |_, result| result.won,
    ),
    (
        Bronze.badge(
            "two-for-one",
            t::BADGE_TWO_FOR_ONE,
            t::BADGE_TWO_FOR_ONE_HOW,
            &pictures::BOLT,
        ),
        |story, result| {
            story.moves_of(result.seat).any(|played| {
                played.after.scores[result.seat] == played.before.scores[result.seat] + 2
            })
        },
    ),
    (
        Silver.badge(
            "chain-reaction",
            t::BADGE_CHAIN_REACTION,
            t::BADGE_CHAIN_REACTION_HOW,
            &pictures::CHAIN,
        ),
        |story, result| {
            story
                .notes()
                .any(|drew| drew.seat == result.seat && drew.streak >= 8)
        },
    ),
    (
        Gold.badge(
            "clever-gift",
            t::BADGE_CLEVER_GIFT,
            t::BADGE_CLEVER_GIFT_HOW,
            &pictures::GIFT,
        ),
        |story, result| result.won && story.moves_of(result.seat).any(|played| declines(&played)),
    ),
    (
        Diamond.badge(
            "dots-hard",
            t::BADGE_DOTS_HARD,
            t::BADGE_DOTS_HARD_HOW,
            &pictures::BOX,
        ),
        |story, result| result.beat(Level::Hard) && story.last.boxes().cells() >= 16,
    ),
];

fn declines(played: &Played<DotsAndBoxes>) -> bool {
    let runs = runs(&played.before.dots);
    matches!(open_runs(&runs)[..], [run] if run.can_be_declined() && run.middle() == played.step)
}
