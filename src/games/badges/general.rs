//! The badges of no one game, which add up feats from many matches.

use super::Tier::{Bronze, Diamond, Gold, Silver};
use super::{Badge, pictures};
use crate::text::t;

/// What a general badge counts.
#[derive(Clone, Copy)]
pub enum Counted {
    GamesPlayed,
    GamesWon,
    Elements,
    DailyWon,
    PersonBeaten,
    RaceFinished,
}

/// Each with how many it takes, and of what.
pub static GENERAL: &[(Badge, usize, Counted)] = &[
    (
        Bronze.badge(
            "first-win",
            t::BADGE_FIRST_WIN,
            t::BADGE_FIRST_WIN_HOW,
            &pictures::CUP,
        ),
        1,
        Counted::GamesWon,
    ),
    (
        Bronze.badge(
            "explorer",
            t::BADGE_EXPLORER,
            t::BADGE_EXPLORER_HOW,
            &pictures::COMPASS,
        ),
        3,
        Counted::GamesPlayed,
    ),
    (
        Bronze.badge(
            "early-bird",
            t::BADGE_EARLY_BIRD,
            t::BADGE_EARLY_BIRD_HOW,
            &pictures::SUN,
        ),
        1,
        Counted::DailyWon,
    ),
    (
        Bronze.badge(
            "ten-elements",
            t::BADGE_TEN_ELEMENTS,
            t::BADGE_TEN_ELEMENTS_HOW,
            &pictures::FLASK,
        ),
        10,
        Counted::Elements,
    ),
    (
        Silver.badge(
            "good-match",
            t::BADGE_GOOD_MATCH,
            t::BADGE_GOOD_MATCH_HOW,
            &pictures::HEART,
        ),
        1,
        Counted::PersonBeaten,
    ),
    (
        Silver.badge(
            "finish-line",
            t::BADGE_FINISH_LINE,
            t::BADGE_FINISH_LINE_HOW,
            &pictures::FLAG,
        ),
        1,
        Counted::RaceFinished,
    ),
    (
        Gold.badge(
            "all-rounder",
            t::BADGE_ALL_ROUNDER,
            t::BADGE_ALL_ROUNDER_HOW,
            &pictures::COMPASS,
        ),
        6,
        Counted::GamesWon,
    ),
    (
        Gold.badge(
            "fifty-elements",
            t::BADGE_FIFTY_ELEMENTS,
            t::BADGE_FIFTY_ELEMENTS_HOW,
            &pictures::FLASK,
        ),
        50,
        Counted::Elements,
    ),
    (
        Diamond.badge(
            "full-table",
            t::BADGE_FULL_TABLE,
            t::BADGE_FULL_TABLE_HOW,
            &pictures::ATOM,
        ),
        118,
        Counted::Elements,
    ),
];
