//! The badges of Connect Four.

use super::ConnectFour;
use super::solver::discs;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, SeatResult, pictures};
use crate::games::story::Story;
use crate::games::{Level, Rules};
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
        |story, result| discs::in_diagonal(winning_discs(story, result)) != 0,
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
        |story, result| discs::in_line(winning_discs(story, result)).count_ones() >= 5,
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

/// None unless the seat has won on the board, as well as on the record.
fn winning_discs(story: &Story<ConnectFour>, result: SeatResult) -> u64 {
    if result.won && story.last.standing().winner == Some(result.seat) {
        story.last.discs.theirs()
    } else {
        0
    }
}
