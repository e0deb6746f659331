//! Puts clap's errors into the reader's language.

use clap::Arg;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::tree;
use crate::model::{Word, nearest};
use crate::text::{Code, Phrase, Refusal, t};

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
    let subcommands = || {
        deepest
            .get_subcommands()
            .filter(|one| !one.is_hide_set())
            .map(clap::Command::get_name)
    };
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let flag = argument.split(" <").next().unwrap_or_default();
    let say = |phrase: Phrase, word: &str| phrase.with("word", word).with("command", &words[0]);
    let why = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let typed = context(ContextKind::InvalidSubcommand);
            let phrase = match deepest.get_name() {
                "play" | "top" | "race" | "create" => t::UNKNOWN_GAME,
                _ => t::UNKNOWN_COMMAND,
            };
            return Refusal::unknown(say(phrase, &typed), &typed, subcommands());
        }
        ErrorKind::UnknownArgument => {
            let own = deepest.get_arguments().filter_map(Arg::get_long);
            let known = own.chain(["json", "plain", "lang"]);
            let is_close = |name: &&str| nearest(flag.trim_start_matches('-'), [*name]).is_some();
            let close: Vec<_> = known
                .filter(is_close)
                .map(|name| format!("--{name}"))
                .collect();
            let why = say(t::UNKNOWN_ARGUMENT, flag);
            return Refusal::unknown(why, flag, close.iter().map(String::as_str));
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => say(
            t::MISSING_CHOICE,
            &subcommands().collect::<Vec<_>>().join(", "),
        ),
        ErrorKind::MissingRequiredArgument => t::MISSING_ARGUMENT
            .with("command", deepest.get_name())
            .with("word", argument.replace(['<', '>', '.'], "")),
        ErrorKind::InvalidValue if value.is_empty() => say(t::MISSING_VALUE, flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            say(t::BAD_VALUE, flag).with("value", value)
        }
        _ => say(t::UNKNOWN_ARGUMENT, flag),
    };
    Code::Usage.because(why)
}

pub(super) fn not_among(flag: &str, typed: &str, known: &[&str]) -> Refusal {
    let why = t::OPTION_CHOICE
        .with("option", flag)
        .with("value", typed)
        .with("choices", known.join(", "));
    Refusal::unknown(why, typed, known.iter().copied())
}

pub fn choose<T: Word>(flag: &str, typed: &str) -> Result<T, Refusal> {
    let known: Vec<_> = T::all().map(T::word).collect();
    T::from_word(typed).ok_or_else(|| not_among(flag, typed, &known))
}
