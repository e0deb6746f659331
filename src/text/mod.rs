//! Translations. A [`Msg`] is something to say; it becomes text once its reader is known.

mod refusal;
#[cfg(test)]
mod tests;
mod wording;

use std::borrow::Cow;
use std::sync::LazyLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::model::{Lang, Word, clean};
pub use refusal::{Code, Refusal};
pub use wording::{Wording, keep_language};

/// One constant per message, made by `build.rs` from the `en.ftl` files.
#[allow(
    dead_code,
    reason = "a test names the unused ones, test-only games included"
)]
pub mod t {
    use super::Phrase;
    include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
}

const SOURCES: [&str; 3] = [
    include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/es.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/pt.ftl")),
];

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
    LazyLock::new(|| Lang::all().map(bundle).collect());

fn bundle(lang: Lang) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(lang.word().parse().into_iter().collect());
    // Terminals print the marks that isolate an argument's direction.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match lang {
        Lang::En => |value, _| grouped(value, Lang::En),
        Lang::Es | Lang::Pt => |value, _| grouped(value, Lang::Es),
    }));
    let resource = FluentResource::try_new(SOURCES[lang as usize].to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

fn grouped(value: &FluentValue, lang: Lang) -> Option<String> {
    match value {
        FluentValue::Number(n) => Some(number(n.value as i64, lang)),
        _ => None,
    }
}

/// `12,345` in English, `12.345` otherwise.
pub fn number(value: i64, lang: Lang) -> String {
    let mut text = value.to_string();
    let first_digit = usize::from(value < 0);
    let mut at = text.len();
    while at > first_digit + 3 {
        at -= 3;
        text.insert(at, if lang == Lang::En { ',' } else { '.' });
    }
    text
}

/// `3:07`, or `1:03:07` from an hour on.
pub fn duration(span: Duration) -> String {
    let seconds = span.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Like [`duration`], with tenths of a second.
pub fn to_the_tenth(span: Duration) -> String {
    format!("{}.{}", duration(span), span.subsec_millis() / 100)
}

/// Like [`duration`], rounded up so that it reads `0:00` only once the time is over.
pub fn countdown(left: Duration) -> String {
    duration(left + Duration::from_millis(999))
}

/// Rounded up, like a [`countdown`].
pub fn seconds_left(left: Duration) -> u32 {
    left.as_millis().div_ceil(1000) as u32
}

/// The id of a message in the translations.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Phrase(&'static str);

impl Phrase {
    pub fn with(self, name: &'static str, value: impl Into<Arg>) -> Msg {
        Msg::from(self).with(name, value)
    }

    pub fn text(self, lang: Lang) -> Cow<'static, str> {
        Msg::from(self).text(lang)
    }
}

/// A phrase and the values that fill it in.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Msg {
    phrase: Phrase,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Arg {
    Number(i64),
    /// Cleaned on the way in, so a visitor's text is harmless in any message.
    Text(String),
    Msg(Box<Msg>),
    /// It was cleaned when it was made.
    Wording(Wording),
}

impl Msg {
    /// Text that is the same in every language: a name, a notation, the host's own words.
    pub fn verbatim(text: impl Into<Arg>) -> Self {
        t::VERBATIM.with("text", text)
    }

    /// `first · second`
    pub fn joined(first: impl Into<Arg>, second: impl Into<Arg>) -> Self {
        t::JOINED.with("first", first).with("second", second)
    }

    /// One sentence after another.
    pub fn spaced(first: impl Into<Arg>, second: impl Into<Arg>) -> Self {
        t::SPACED.with("first", first).with("second", second)
    }

    /// `label: value`
    pub fn labelled(label: impl Into<Arg>, value: impl Into<Arg>) -> Self {
        t::LABELLED.with("label", label).with("value", value)
    }

    pub fn phrase(&self) -> Phrase {
        self.phrase
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn text(&self, lang: Lang) -> Cow<'static, str> {
        // Most of what a list shows is of this kind.
        match &self.args[..] {
            [(_, Arg::Text(text))] if self.phrase == t::VERBATIM => return text.clone().into(),
            [(_, Arg::Number(value))] if self.phrase == t::VERBATIM => {
                return number(*value, lang).into();
            }
            _ => {}
        }
        let bundle = &BUNDLES[lang as usize];
        let Some(pattern) = bundle.get_message(self.phrase.0).and_then(|m| m.value()) else {
            return self.phrase.0.into();
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &self.args {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Msg(msg) => args.set(*name, msg.text(lang)),
                Arg::Wording(wording) => args.set(*name, wording.text(lang)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.phrase.0);
        text
    }
}

impl From<Phrase> for Msg {
    fn from(phrase: Phrase) -> Self {
        let args = Vec::new();
        Self { phrase, args }
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Arg {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(clean(text))
    }
}

impl From<&String> for Arg {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&Wording> for Arg {
    fn from(wording: &Wording) -> Self {
        Self::Wording(wording.clone())
    }
}

impl From<Msg> for Arg {
    fn from(msg: Msg) -> Self {
        Self::Msg(Box::new(msg))
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Msg::from(phrase).into()
    }
}
