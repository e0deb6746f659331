//! The badges of Quiz.

use super::Quiz;
use crate::games::Rules;
use crate::games::badges::Tier::{Bronze, Diamond, Gold, Silver};
use crate::games::badges::{Badge, Earns, pictures};
use crate::games::story::Story;
use crate::text::t;

pub const BADGES: &[(Badge, Earns<Quiz>)] = &[
    (
        Bronze.badge(
            "five-running",
            t::BADGE_FIVE_RUNNING,
            t::BADGE_FIVE_RUNNING_HOW,
            &pictures::BOOK,
        ),
        |story, _| {
            story
                .last
                .tries()
                .split(|tried| !tried.is_right())
                .any(|run| run.len() >= 5)
        },
    ),
    (
        Silver.badge(
            "full-marks",
            t::BADGE_FULL_MARKS,
            t::BADGE_FULL_MARKS_HOW,
            &pictures::BOOK,
        ),
        |story, _| has_full_marks(story, 10),
    ),
    (
        Gold.badge(
            "fully-charged",
            t::BADGE_FULLY_CHARGED,
            t::BADGE_FULLY_CHARGED_HOW,
            &pictures::BOLT,
        ),
        |story, _| story.start.options.deck_name() == Some("ions") && has_full_marks(story, 20),
    ),
    (
        Diamond.badge(
            "summit",
            t::BADGE_SUMMIT,
            t::BADGE_SUMMIT_HOW,
            &pictures::PEAK,
        ),
        |story, _| has_full_marks(story, 50),
    ),
];

fn has_full_marks(story: &Story<Quiz>, least: usize) -> bool {
    story.last.standing().winner.is_some() && story.last.tries().len() >= least
}
