//! Keeps the three languages and the code in step.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::testing::sources;

fn words_after<'a>(text: &'a str, mark: &str) -> impl Iterator<Item = &'a str> {
    let in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.split(mark)
        .skip(1)
        .filter_map(move |rest| rest.split(|c| !in_word(c)).next())
}

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if !line.starts_with(' ') {
            id = line.split_once(" =").unwrap().0;
            assert!(!messages.contains_key(id), "{id} stands twice");
        }
        messages
            .entry(id)
            .or_default()
            .extend(words_after(line, "$"));
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(SOURCES[0]);
    for source in SOURCES {
        let errors = FluentResource::try_new(source.to_owned())
            .err()
            .map(|(_, errors)| errors);
        assert_eq!(errors, None);
        let translated = messages(source);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id}");
        }
    }
}

#[test]
fn every_message_is_used() {
    let sources = sources();
    let used: BTreeSet<_> = sources
        .iter()
        .flat_map(|(_, text)| words_after(text, "t::"))
        .collect();
    let unused: Vec<_> = messages(SOURCES[0])
        .into_keys()
        .filter(|id| !used.contains(id.to_uppercase().replace('-', "_").as_str()))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn numbers_are_grouped_as_the_reader_expects() {
    assert_eq!(Msg::verbatim(1_234_567_i64).text(Lang::En), "1,234,567");
    assert_eq!(Msg::verbatim(-123_456_i64).text(Lang::Pt), "-123.456");
    assert_eq!(duration(Duration::from_secs(3787)), "1:03:07");
}

#[test]
fn a_visitors_text_is_cleaned_inside_any_message() {
    assert_eq!(Msg::verbatim("a\x1b[2Jb").text(Lang::En), "a?[2Jb");
}
