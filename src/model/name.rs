//! What a player may be called.

use std::net::IpAddr;

use rand::RngExt;
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

use super::{fold, unaccented};

/// Words that commands use where a name could stand.
const RESERVED: &[&str] = &[
    "anyone", "friend", "local", "bot", "guest", "admin", "teacher", "arcade", "all", "tv", "me",
    "help", "easy", "medium", "hard", "perfect",
];

/// SSH user names that say nothing about who is typing.
const GENERIC: &[&str] = &[
    "root",
    "administrator",
    "administrador",
    "user",
    "usuario",
    "utilizador",
    "student",
    "estudiante",
    "estudante",
    "alumno",
    "alumna",
    "aluno",
    "aluna",
    "pupil",
    "profesor",
    "professor",
    "invitado",
    "convidado",
    "visitante",
    "school",
    "escuela",
    "escola",
    "lab",
    "pc",
    "pi",
    "ubuntu",
    "debian",
    "chronos",
    "test",
    "default",
    "owner",
    "nobody",
    "player",
    "play",
];

/// Animals with much the same name in all three languages.
const ANIMALS: &[&str] = &[
    "Panda", "Koala", "Puma", "Jaguar", "Cobra", "Condor", "Iguana", "Lemur", "Alpaca", "Orca",
    "Gecko", "Kiwi", "Dingo", "Impala", "Okapi", "Tapir", "Coati", "Ibis", "Yak", "Bongo",
];

/// A valid name: 2 to 16 Latin letters, digits, `_`, `-` and `.`.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameError {
    Length,
    Character,
    Start,
    Reserved,
}

impl Name {
    pub const LONGEST: usize = 16;

    pub fn parse(text: &str) -> Result<Self, NameError> {
        let name = Self::validated(text, 2, "_-.")?;
        // `ban` takes a name or an address.
        let is_address = name.0.parse::<IpAddr>().is_ok();
        if is_address || RESERVED.contains(&Self::folded(&name.0).as_str()) {
            return Err(NameError::Reserved);
        }
        Ok(name)
    }

    /// The name of one side at a shared keyboard. It is no account, so it may be one letter or
    /// two words.
    pub fn of_side(text: &str) -> Result<Self, NameError> {
        Self::validated(text, 1, "_-. ")
    }

    fn validated(text: &str, shortest: usize, marks: &str) -> Result<Self, NameError> {
        let name: String = text.trim().nfc().collect();
        let letter_or_digit = |c: char| {
            let plain = Self::folded(c.encode_utf8(&mut [0; 4]));
            !plain.is_empty() && plain.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let is_allowed = |c| letter_or_digit(c) || marks.contains(c);
        if !name.chars().all(is_allowed) {
            Err(NameError::Character)
        } else if !(shortest..=Self::LONGEST).contains(&name.chars().count()) {
            Err(NameError::Length)
        } else if !name.starts_with(letter_or_digit) {
            Err(NameError::Start)
        } else {
            Ok(Self(name))
        }
    }

    /// The name that an SSH user name suggests, unless it is one like `student` or `aluno07`.
    pub fn from_ssh_user(user: &str) -> Option<Self> {
        let folded = Self::folded(user);
        let stem = folded.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        if GENERIC.contains(&stem) {
            return None;
        }
        Self::parse(user).ok()
    }

    /// A friendly name such as `Koala42`. Later attempts have more digits, so one is soon free.
    pub fn generated(attempt: u32) -> Self {
        let mut rng = rand::rng();
        let animal = ANIMALS.choose(&mut rng).unwrap_or(&"Panda");
        let lowest = 10_u32.pow(1 + (attempt / 2).min(7));
        Self(format!("{animal}{}", rng.random_range(lowest..lowest * 10)))
    }

    /// Whether one of `words` is in it, even split by marks or spelled with digits.
    pub fn contains_any(&self, words: &[String]) -> bool {
        let name = as_letters(&self.0);
        let mut words = words.iter().map(|word| as_letters(word));
        words.any(|word| !word.is_empty() && name.contains(&word))
    }

    /// The form in which two names count as the same.
    pub fn folded(text: &str) -> String {
        let mut folded = String::new();
        for letter in unaccented(&fold(text)) {
            match letter {
                'ß' => folded.push_str("ss"),
                'æ' => folded.push_str("ae"),
                'œ' => folded.push_str("oe"),
                'ø' => folded.push('o'),
                'ł' => folded.push('l'),
                'đ' | 'ð' => folded.push('d'),
                other => folded.push(other),
            }
        }
        folded
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Without marks, and with each digit as the letter that it looks like.
fn as_letters(text: &str) -> String {
    let letter = |c: char| match c.to_digit(10) {
        Some(digit) => Some(char::from(b"oizeasgtbg"[digit as usize])),
        None => c.is_ascii_alphabetic().then_some(c),
    };
    Name::folded(text).chars().filter_map(letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_letters_with_accents_make_a_name() {
        for name in ["José", "João", "iñaki", "Søren", "a.b-c_9", "42"] {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
        assert_eq!(Name::parse("Jose\u{301}"), Name::parse("José"));
    }

    #[test]
    fn each_bad_name_has_its_reason() {
        let cases = [
            ("", NameError::Length),
            ("x", NameError::Length),
            ("seventeen-letters", NameError::Length),
            ("sam\u{200b}", NameError::Character),
            ("s\u{430}m", NameError::Character),
            ("a b", NameError::Character),
            ("\x1b[2J", NameError::Character),
            ("-sam", NameError::Start),
            ("Anyone", NameError::Reserved),
        ];
        for (name, reason) in cases {
            assert_eq!(Name::parse(name), Err(reason), "{name:?}");
        }
    }

    #[test]
    fn case_and_accents_do_not_make_another_name() {
        assert_eq!(Name::folded("SÁM"), "sam");
    }

    #[test]
    fn generic_ssh_users_suggest_no_name() {
        for user in ["root", "Student", "aluno07", "pc-12", "admin"] {
            assert_eq!(Name::from_ssh_user(user), None, "{user}");
        }
        assert!(Name::from_ssh_user("ana").is_some());
    }

    #[test]
    fn a_blocked_word_is_found_through_accents_marks_and_digits() {
        let blocked = |name| {
            Name::parse(name)
                .unwrap()
                .contains_any(&["Tonto".into(), "".into()])
        };
        assert!(blocked("el_TÓN-to") && blocked("t0nt0") && !blocked("antonio"));
    }

    #[test]
    fn generated_names_are_valid() {
        for attempt in 0..40 {
            let name = Name::generated(attempt);
            assert_eq!(Name::parse(name.as_str()), Ok(name));
        }
    }
}
