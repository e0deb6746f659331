//! What Anki's exports add to plain text: settings in `#` lines, and HTML in the fields.

const SETTINGS: [&str; 11] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "guid column",
    "notetype column",
    "deck column",
    "tags column",
];
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("comma", b','),
    ("semicolon", b';'),
    ("space", b' '),
    ("pipe", b'|'),
    ("colon", b':'),
];

const PLAIN: &str = "0123456789+-−=()n";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ";

#[derive(Default)]
pub struct Header {
    /// None if it is not Anki's file.
    pub lines: usize,
    pub separator: Option<u8>,
    pub has_html: bool,
    /// The columns, from 0, that say where a note belongs and are none of its fields.
    pub filing_columns: Vec<usize>,
}

impl Header {
    pub fn of(text: &str) -> Self {
        let mut header = Self::default();
        for (line, number) in text
            .lines()
            .map_while(|line| line.strip_prefix('#'))
            .zip(1..)
        {
            let Some((name, value)) = line
                .split_once(':')
                .filter(|(name, _)| SETTINGS.contains(name))
            else {
                continue;
            };
            header.lines = number;
            // A spreadsheet that has saved the file again pads each line with separators.
            let word = value
                .trim_matches(|c: char| !c.is_alphanumeric())
                .to_lowercase();
            match name {
                "separator" => {
                    header.separator = SEPARATORS
                        .into_iter()
                        .find(|(known, sign)| *known == word || value.as_bytes() == [*sign])
                        .map(|(_, sign)| sign)
                }
                "html" => header.has_html = word == "true",
                _ if name.ends_with(" column") => header.filing_columns.extend(
                    word.parse()
                        .ok()
                        .and_then(|column: usize| column.checked_sub(1)),
                ),
                _ => {}
            }
        }
        header
    }
}

/// A field's text, without its tags.
pub fn without_html(field: &str) -> String {
    let mut text = String::new();
    let mut script = None;
    let mut rest = field;
    loop {
        let opens_tag = |at: &usize| {
            rest[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
                && rest[*at..].contains('>')
        };
        let (words, after) = rest.split_at(
            rest.match_indices('<')
                .map(|(at, _)| at)
                .find(opens_tag)
                .unwrap_or(rest.len()),
        );
        let words = html_escape::decode_html_entities(words);
        text += &script.map_or_else(|| words.to_string(), |script| in_script(&words, script));
        let Some((tag, after)) = after.split_once('>') else {
            break;
        };
        match tag[1..]
            .to_lowercase()
            .split(' ')
            .next()
            .unwrap_or_default()
        {
            "sub" => script = Some((LOWERED, '_')),
            "sup" => script = Some((RAISED, '^')),
            "/sub" | "/sup" => script = None,
            "br" | "br/" | "div" | "/div" | "p" | "/p" | "li" => text.push('\n'),
            _ => {}
        }
        rest = after;
    }
    text
}

pub fn without_sounds(mut text: String) -> String {
    while let Some((before, sound)) = text.split_once("[sound:")
        && let Some((_, after)) = sound.split_once(']')
    {
        text = format!("{before}{after}");
    }
    text
}

/// In small signs if there is one for each character, and otherwise after a mark, as in `x^ab`.
fn in_script(words: &str, (signs, mark): (&str, char)) -> String {
    let small = |plain: char| {
        Some(
            PLAIN
                .chars()
                .zip(signs.chars())
                .find(|(known, _)| *known == plain)?
                .1,
        )
    };
    words
        .chars()
        .map(small)
        .collect::<Option<String>>()
        .unwrap_or_else(|| format!("{mark}{words}"))
}
