//! The badges of 2048.

use super::Twenty48;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::text::t;

pub const BADGES: &[(Badge, Earns<Twenty48>)] = &[
    (
        Bronze.badge(
            "tile-128",
            t::BADGE_TILE_128,
            t::BADGE_TILE_128_HOW,
            &pictures::TILE,
        ),
        |story, _| story.last.largest() >= 128,
    ),
    (
        Silver.badge(
            "four-at-once",
            t::BADGE_FOUR_AT_ONCE,
            t::BADGE_FOUR_AT_ONCE_HOW,
            &pictures::BOLT,
        ),
        |story, _| story.moves().any(|played| played.after.merged.len() >= 4),
    ),
    (
        Silver.badge(
            "tile-512",
            t::BADGE_TILE_512,
            t::BADGE_TILE_512_HOW,
            &pictures::TILE,
        ),
        |story, _| story.last.tiles.len() <= 16 && story.last.largest() >= 512,
    ),
    (
        Gold.badge(
            "tight-squeeze",
            t::BADGE_TIGHT_SQUEEZE,
            t::BADGE_TIGHT_SQUEEZE_HOW,
            &pictures::GEM,
        ),
        |story, _| story.last.tiles.len() == 9 && story.last.largest() >= 256,
    ),
    (
        Diamond.badge(
            "tile-2048",
            t::BADGE_TILE_2048,
            t::BADGE_TILE_2048_HOW,
            &pictures::TILE,
        ),
        |story, _| story.last.tiles.len() <= 16 && story.last.largest() >= 2048,
    ),
];
