//! The badges of Memory.

use super::{Memory, coach};
use crate::games::Rules;
use crate::games::badges::Tier::{Bronze, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::model::Seat;
use crate::text::t;

pub const BADGES: &[(Badge, Earns<Memory>)] = &[
    (
        Bronze.badge(
            "all-paired",
            t::BADGE_ALL_PAIRED,
            t::BADGE_ALL_PAIRED_HOW,
            &pictures::CARDS,
        ),
        |_, result| result.won,
    ),
    (
        Silver.badge(
            "never-forgets",
            t::BADGE_NEVER_FORGETS,
            t::BADGE_NEVER_FORGETS_HOW,
            &pictures::EYE,
        ),
        |story, result| {
            result.won && story.last.tiles.found() >= 8 && coach::review(story).findings.is_empty()
        },
    ),
    (
        Gold.badge(
            "big-memory",
            t::BADGE_BIG_MEMORY,
            t::BADGE_BIG_MEMORY_HOW,
            &pictures::CARDS,
        ),
        |story, _| story.last.tiles.found() == 18 && story.last.standing().scores[Seat::First] < 18,
    ),
];
