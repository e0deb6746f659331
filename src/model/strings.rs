//! Making typed text safe to show and easy to compare.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// Replaces whatever could steer a terminal or hide itself (controls, direction marks, line
/// separators and all else of no width) with `?`. A letter keeps up to three marks.
pub fn clean(text: &str) -> String {
    let visible = |c: char| c.width().is_some_and(|width| width > 0) && !c.is_whitespace();
    let mut marks_allowed = 0;
    let shown = |c: char| {
        if marks_allowed > 0 && is_combining_mark(c) {
            marks_allowed -= 1;
            return c;
        }
        let is_letter = c.is_alphabetic() && visible(c);
        marks_allowed = if is_letter { 3 } else { 0 };
        if c == ' ' || visible(c) { c } else { '?' }
    };
    if text.is_ascii() {
        return text.chars().map(shown).collect();
    }
    text.nfc().map(shown).collect()
}

/// The start of a text, to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The letters of `text` without their accents.
pub fn unaccented(text: &str) -> impl Iterator<Item = char> {
    text.nfd().filter(|c| !is_combining_mark(*c))
}

/// Lower case, no accents and single spaces: the form in which typed words are compared.
pub fn fold(text: &str) -> String {
    let plain: String = unaccented(text).flat_map(char::to_lowercase).collect();
    single_spaced(&plain)
}

/// With one space between words, and none around them.
pub fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The candidate that `typed` was most likely meant to be, if any is close.
pub fn nearest<'a>(typed: &str, among: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    among
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&typed, candidate), candidate))
        .filter(|(similarity, _)| *similarity > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_keeps_words_and_drops_what_steers_a_terminal() {
        assert_eq!(clean("Jose\u{301} 李"), "José 李");
        assert_eq!(clean("ọ\u{300} \u{300}"), "ọ\u{300} ?");
        assert_eq!(
            clean("\x1b[2J\r\x07\u{9b}\u{202e}\u{200b}\u{2028}"),
            "?[2J??????"
        );
    }

    #[test]
    fn folding_ignores_case_accents_and_spacing() {
        assert_eq!(fold("  JOÃO \t Peña "), "joao pena");
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(nearest("hstory", ["help", "history"]), Some("history"));
        assert_eq!(nearest("zzz", ["help", "history"]), None);
    }
}
