//! The badges of Fifteen.

use super::Fifteen;
use super::solver::Solver;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::games::story::Story;
use crate::text::t;

pub const BADGES: &[(Badge, Earns<Fifteen>)] = &[
    (
        Bronze.badge(
            "in-order",
            t::BADGE_IN_ORDER,
            t::BADGE_IN_ORDER_HOW,
            &pictures::GRID,
        ),
        |_, result| result.won,
    ),
    (
        Silver.badge(
            "smooth-slider",
            t::BADGE_SMOOTH_SLIDER,
            t::BADGE_SMOOTH_SLIDER_HOW,
            &pictures::ROCKET,
        ),
        |story, result| result.won && story.last.tiles.len() == 16 && story.last.moves <= 150,
    ),
    (
        Gold.badge(
            "twenty-four",
            t::BADGE_TWENTY_FOUR,
            t::BADGE_TWENTY_FOUR_HOW,
            &pictures::GRID,
        ),
        |story, result| result.won && story.last.tiles.len() == 25,
    ),
    (
        Diamond.badge(
            "on-par",
            t::BADGE_ON_PAR,
            t::BADGE_ON_PAR_HOW,
            &pictures::TARGET,
        ),
        |story, result| result.won && story.last.tiles.len() == 9 && is_shortest(story),
    ),
];

fn is_shortest(story: &Story<Fifteen>) -> bool {
    let shortest = Solver::new(u64::MAX, &false.into()).shortest(&story.first.tiles);
    shortest.is_ok_and(|path| path.len() as i64 == story.last.moves)
}
