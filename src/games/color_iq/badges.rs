//! The badges of Color IQ.

use super::ColorIq;
use super::coach::deals;
use crate::games::badges::Tier::{Bronze, Diamond, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::text::t;

pub const BADGES: &[(Badge, Earns<ColorIq>)] = &[
    (
        Bronze.badge(
            "true-colors",
            t::BADGE_TRUE_COLORS,
            t::BADGE_TRUE_COLORS_HOW,
            &pictures::RAINBOW,
        ),
        |story, _| story.last.level > 1,
    ),
    (
        Silver.badge(
            "sharp-eye",
            t::BADGE_SHARP_EYE,
            t::BADGE_SHARP_EYE_HOW,
            &pictures::TARGET,
        ),
        |story, _| {
            deals(story)
                .iter()
                .any(|deal| deal.cleared && deal.swaps == deal.fewest)
        },
    ),
    (
        Diamond.badge(
            "over-the-rainbow",
            t::BADGE_OVER_THE_RAINBOW,
            t::BADGE_OVER_THE_RAINBOW_HOW,
            &pictures::RAINBOW,
        ),
        |story, _| story.last.level > 5 && !story.last.pins,
    ),
];
