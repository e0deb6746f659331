//! The badges of Connect Four.

use super::ConnectFour;
use super::solver::discs;
use crate::games::Level;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::text::t;

pub const BADGES: &[(Badge, Earns<ConnectFour>)] = &[
    (
        Bronze.badge(
            "four-in-a-row",
            t::BADGE_FOUR_IN_A_ROW,
            t::BADGE_FOUR_IN_A_ROW_HOW,
            &pictures::MEDAL,
        ),
        |_, result| result.won,
    ),
    (
        Bronze.badge(
            "sneaky-diagonal",
            t::BADGE_SNEAKY_DIAGONAL,
            t::BADGE_SNEAKY_DIAGONAL_HOW,
            &pictures::SLANT,
        ),
        |story, result| result.won && discs::in_diagonal(story.last.discs.theirs()) != 0,
    ),
    (
        Silver.badge(
            "brick-wall",
            t::BADGE_BRICK_WALL,
            t::BADGE_BRICK_WALL_HOW,
            &pictures::SHIELD,
        ),
        |story, result| {
            result.won
                && story
                    .notes()
                    .filter(|dropped| dropped.seat == result.seat && dropped.blocks)
                    .count()
                    >= 3
        },
    ),
    (
        Silver.badge(
            "high-five",
            t::BADGE_HIGH_FIVE,
            t::BADGE_HIGH_FIVE_HOW,
            &pictures::STAR,
        ),
        |story, result| result.won && discs::in_line(story.last.discs.theirs()).count_ones() >= 5,
    ),
    (
        Gold.badge(
            "four-hard",
            t::BADGE_FOUR_HARD,
            t::BADGE_FOUR_HARD_HOW,
            &pictures::CROWN,
        ),
        |_, result| result.beat(Level::Hard),
    ),
    (
        Diamond.badge(
            "four-perfect",
            t::BADGE_FOUR_PERFECT,
            t::BADGE_FOUR_PERFECT_HOW,
            &pictures::CROWN,
        ),
        |_, result| result.beat(Level::Perfect),
    ),
];
