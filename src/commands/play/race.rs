//! What may be typed in a race besides moves.

use crate::commands::Result;
use crate::commands::console::Console;
use crate::commands::race_standings::standings;
use crate::lobby::{RaceAction, RaceHandle};
use crate::model::fold;
use crate::service::Visitor;
use crate::text::{Msg, Phrase, t};

/// Each with what may be typed for it in any language, and how help shows it.
const ACTIONS: [(RaceAction, &[&str], Phrase); 4] = [
    (
        RaceAction::Start,
        &["start", "empezar", "comecar"],
        t::WORD_START,
    ),
    (
        RaceAction::Again,
        &["again", "otra", "outra"],
        t::WORD_AGAIN,
    ),
    (
        RaceAction::Remove,
        &["remove", "sacar", "tirar"],
        t::WORD_REMOVE,
    ),
    (
        RaceAction::End,
        &["end", "terminar", "encerrar"],
        t::WORD_END,
    ),
];

/// Does what a line asks of the race, and returns whether it asked anything.
pub async fn obey(
    console: &Console<'_>,
    visitor: &Visitor,
    handle: &RaceHandle,
    line: &str,
) -> Result<bool> {
    let line = line.trim();
    let (word, name) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word = fold(word);
    if ["race", "carrera", "corrida"].contains(&&*word) {
        let race = handle.race();
        standings(console, visitor, handle, &race).await?;
        return Ok(true);
    }
    let Some((action, ..)) = ACTIONS
        .into_iter()
        .find(|(_, words, _)| words.contains(&&*word))
    else {
        return Ok(false);
    };
    visitor
        .arcade
        .races
        .act(visitor.member()?, handle, action, name.trim())
        .await?;
    if action == RaceAction::Remove {
        console.done().await?;
    }
    Ok(true)
}

/// The words that this session may type now.
pub fn usage(console: &Console, handle: &RaceHandle) -> Msg {
    let allowed = ACTIONS
        .into_iter()
        .filter(|(action, ..)| handle.may(*action));
    t::RACE_WORDS.with(
        "actions",
        String::from_iter(allowed.map(|(.., usage)| console.text(usage) + ", ")),
    )
}
