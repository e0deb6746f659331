//! The badges of Mastermind.

use super::{Mastermind, coach};
use crate::games::badges::Tier::{Bronze, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::text::t;

pub const BADGES: &[(Badge, Earns<Mastermind>)] = &[
    (
        Bronze.badge(
            "code-cracked",
            t::BADGE_CODE_CRACKED,
            t::BADGE_CODE_CRACKED_HOW,
            &pictures::KEY,
        ),
        |_, result| result.won,
    ),
    (
        Silver.badge(
            "pure-logic",
            t::BADGE_PURE_LOGIC,
            t::BADGE_PURE_LOGIC_HOW,
            &pictures::BULB,
        ),
        |story, result| {
            result.won
                && story.moves().all(|played| {
                    coach::contradicted(&played.before.guesses, played.step).is_none()
                })
        },
    ),
    (
        Gold.badge(
            "master-key",
            t::BADGE_MASTER_KEY,
            t::BADGE_MASTER_KEY_HOW,
            &pictures::KEY,
        ),
        |story, result| result.won && story.last.colors == 8 && story.last.guesses.len() <= 5,
    ),
];
