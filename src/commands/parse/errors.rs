//! Puts clap's errors into the reader's language.

use super::tree;
use crate::model::{Word, nearest};
use crate::text::{Code, Phrase, Refusal, t};
use clap::Arg;
use clap::error::{ContextKind, ContextValue, ErrorKind};

pub(super) fn translate(error: &clap::Error, words: &[String]) -> Refusal {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(text)) => text.clone(),
        Some(ContextValue::Strings(texts)) => texts.join(", "),
        _ => String::new(),
    };
    let tree = tree();
    let deepest = words.iter().fold(&tree, |command, word| {
        command.find_subcommand(word).unwrap_or(command)
    });
    let below = || deepest.get_subcommands().map(clap::Command::get_name);
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let flag = argument.split(" <").next().unwrap_or_default();
    let say = |phrase: Phrase, word: &str| phrase.with("word", word).with("command", &words[0]);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let typed = context(ContextKind::InvalidSubcommand);
            let phrase = if matches!(deepest.get_name(), "play" | "top" | "create") {
                t::UNKNOWN_GAME
            } else {
                t::UNKNOWN_COMMAND
            };
            Refusal::unknown(say(phrase, &typed), &typed, below())
        }
        ErrorKind::UnknownArgument => {
            let own = deepest.get_arguments().filter_map(Arg::get_long);
            let flags: Vec<_> = own
                .chain(["json", "plain", "lang"])
                .map(|flag| format!("--{flag}"))
                .collect();
            let bare = |flag: &str| flag.trim_start_matches('-').to_owned();
            let close = |known: &&String| nearest(&bare(flag), [bare(known).as_str()]).is_some();
            Refusal::unknown(
                say(t::UNKNOWN_ARGUMENT, flag),
                flag,
                flags.iter().filter(close).map(String::as_str),
            )
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Code::Usage.because(say(
                t::MISSING_CHOICE,
                &below().collect::<Vec<_>>().join(", "),
            ))
        }
        ErrorKind::MissingRequiredArgument => Code::Usage.because(
            t::MISSING_ARGUMENT
                .with("command", deepest.get_name())
                .with("word", argument.replace(['<', '>', '.'], "")),
        ),
        ErrorKind::InvalidValue if value.is_empty() => {
            Code::Usage.because(say(t::MISSING_VALUE, flag))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            Code::Usage.because(say(t::BAD_VALUE, flag).with("value", value))
        }
        _ => Code::Usage.because(say(t::UNKNOWN_ARGUMENT, flag)),
    }
}

pub(super) fn not_among(flag: &str, typed: &str, known: &[&str]) -> Refusal {
    let why = t::OPTION_CHOICE
        .with("option", flag)
        .with("value", typed)
        .with("choices", known.join(", "));
    Refusal::unknown(why, typed, known.iter().copied())
}

pub(super) fn choose<T: Word>(flag: &str, typed: &str) -> Result<T, Refusal> {
    T::from_word(typed)
        .ok_or_else(|| not_among(flag, typed, &T::all().map(T::word).collect::<Vec<_>>()))
}
