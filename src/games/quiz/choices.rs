//! Which wrong choices stand beside the right one: those that someone who half knows might pick.

use std::cmp::Reverse;

use crate::games::Chance;
use crate::games::decks::{Asked, Item};
use crate::model::Lang;
use crate::text::Wording;

pub const CHOICES: usize = 4;
/// How much luck may add to a choice's likeness, so that a question does not always have the same four.
const LUCK: usize = 6;
/// Of a large deck only so many are weighed, drawn at random, so that a question costs little.
const MOST_WEIGHED: usize = 200;

/// Whether a deck has enough different answers.
pub fn has_enough(items: &[Item]) -> bool {
    distinct(items, Asked::Term, 0..items.len()).len() == CHOICES
}

/// The item that is asked, and then the wrong ones.
pub fn for_item(items: &[Item], item: usize, asked: Asked, chance: &mut Chance) -> Vec<usize> {
    // Another term with the same answer would be right too.
    let is_wrong = |other: &usize| !items[*other].answer.reads_like(&items[item].answer);
    let mut wrong = Vec::from_iter((0..items.len()).filter(is_wrong));
    chance.shuffle(&mut wrong);
    let echoes_prompt = |other: usize| {
        asked
            .wanted(&items[other])
            .reads_like(asked.shown(&items[item]))
    };
    let weighed = wrong.len().min(MOST_WEIGHED);
    let luck = Vec::from_iter(items.iter().map(|_| chance.below(LUCK)));
    wrong[..weighed].sort_by_cached_key(|&other| {
        (
            echoes_prompt(other),
            Reverse(plausibility(&items[item], &items[other], asked) + luck[other]),
        )
    });
    distinct(items, asked, [item].into_iter().chain(wrong))
}

/// The first few of `candidates` that read differently as choices.
fn distinct(items: &[Item], asked: Asked, candidates: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    for candidate in candidates {
        let text = asked.wanted(&items[candidate]);
        if chosen
            .iter()
            .all(|other| !asked.wanted(&items[*other]).reads_like(text))
        {
            chosen.push(candidate);
        }
        if chosen.len() == CHOICES {
            break;
        }
    }
    chosen
}

/// A wrong item tempts if it is asked for in like words, or its choice looks like the prompt or like the right choice.
fn plausibility(right: &Item, wrong: &Item, asked: Asked) -> usize {
    2 * likeness(asked.shown(right), asked.shown(wrong))
        + likeness(asked.shown(right), asked.wanted(wrong))
        + likeness(asked.wanted(right), asked.wanted(wrong))
}

/// Judged in one language, so that everyone in a race gets the same choices.
fn likeness(one: &Wording, other: &Wording) -> usize {
    let [one, other] = [one, other].map(|side| side.text(Lang::En));
    if let Ok(one) = one.parse::<i32>()
        && let Ok(other) = other.parse::<i32>()
    {
        let size = u64::from(one.unsigned_abs().max(other.unsigned_abs()).max(1));
        return 12_u64.saturating_sub(24 * u64::from(one.abs_diff(other)) / size) as usize + 4;
    }
    let agree = |(one, other): &(char, char)| one.eq_ignore_ascii_case(other);
    let start = one
        .chars()
        .zip(other.chars())
        .take(3)
        .take_while(agree)
        .count();
    let end = one
        .chars()
        .rev()
        .zip(other.chars().rev())
        .take(2)
        .take_while(agree)
        .count();
    4 * start + end
}
