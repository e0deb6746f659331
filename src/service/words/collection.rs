//! Badges, rivals, the album and the coach, in words.

use crate::games::{Award, Element, Finding, Ladder, Level, Players};
use crate::service::{Today, Winnings};
use crate::text::{Msg, t};

/// When a badge was earned, or else how far along it is.
pub fn award(award: &Award, when: Option<String>) -> Msg {
    match when {
        Some(when) => t::BADGE_EARNED.with("when", when),
        None if let Some((done, of)) = award.progress => {
            t::GOAL_COUNT.with("done", done).with("of", of)
        }
        None => t::BADGE_NOT_YET.into(),
    }
}

pub fn ladder(ladder: &Ladder) -> Msg {
    t::RIVALS_BEATEN
        .with("n", ladder.beaten())
        .with("of", ladder.rungs.len())
}

/// What a level's character says.
pub fn speech(level: Level, words: Msg) -> Msg {
    Msg::labelled(level.character().name, words)
}

/// Its number, name and family.
pub fn element(element: Element) -> Msg {
    Msg::joined(
        Msg::joined(element.number, element.name()),
        element.family().name(),
    )
}

pub fn new_elements(winnings: &Winnings) -> Option<Msg> {
    let symbols = Vec::from_iter(winnings.elements.iter().map(|element| element.symbol()));
    match symbols.len() {
        0 => None,
        1..=3 => Some(t::NEW_IN_ALBUM.with("elements", symbols.join(" "))),
        many => Some(t::MANY_NEW_IN_ALBUM.with("n", many)),
    }
}

pub fn today(today: &Today) -> Msg {
    let puzzles = t::PUZZLES_DONE
        .with("n", today.finished())
        .with("of", today.puzzles.len());
    if today.streak == 0 {
        return puzzles;
    }
    Msg::joined(puzzles, t::STREAK_SHORT.with("n", today.streak))
}

/// Which move a finding is about, and in a game for two, whose.
pub fn finding(finding: &Finding, players: &Players) -> Msg {
    let number = t::MOVE_NUMBER.with("n", finding.step);
    if players.names().len() < 2 {
        return number;
    }
    Msg::joined(number, players[finding.seat].label())
}
