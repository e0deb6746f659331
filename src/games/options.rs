//! A game's options as data, and the checked values of one match.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::decks::{self, Deck};
use crate::model::{ClassId, clean, fold};
use crate::text::{Code, Msg, Phrase, Refusal, t};

/// The flag of every option that is a deck.
const DECK: &str = "deck";
/// No player sets this. A game writes there what is to be practised, and reads it back.
const PRACTICE: &str = "practice";

/// Options by name, as someone typed, picked or stored them.
pub type Choices = BTreeMap<String, String>;

/// A game declares each one as a constant, and reads its value by that constant.
pub struct Opt {
    /// Its flag, without the dashes.
    pub name: &'static str,
    pub label: Phrase,
    pub kind: Kind,
    /// May depend on the options declared before it. It also holds for the matches that were stored
    /// before the option existed, so it never changes.
    pub default: fn(&Options) -> &'static str,
    pub ranked: Ranked,
}

pub enum Kind {
    /// Values with their labels. A label may show its value as `$text`.
    Choice(&'static [(&'static str, Phrase)]),
    /// `off` or `on`.
    Flag,
    /// One number per label, as in `15`, `5x4` or `10,10,10,10`.
    Numbers {
        labels: &'static [Phrase],
        separator: char,
        range: RangeInclusive<usize>,
        step: usize,
    },
    /// Typed text, with a sentence that says what to type. The rules check it when they start.
    Text(Phrase),
    /// A deck's name. With an empty default, the game can do without one.
    Deck,
}

/// Which of an option's values count for leaderboards.
#[derive(Clone, Copy, PartialEq)]
pub enum Ranked {
    /// Each value has its own. The default adds nothing to the variant's name, so a game that gains
    /// such an option keeps its leaderboards.
    Each,
    /// The same, for the options whose default is in a released name, as in `size=4`.
    EachAlwaysNamed,
    /// All values share one.
    Any,
    /// All but the default are practice.
    Default,
}

impl Opt {
    pub const fn deck(default: fn(&Options) -> &'static str, ranked: Ranked) -> Self {
        Self {
            name: DECK,
            label: t::OPTION_DECK,
            kind: Kind::Deck,
            default,
            ranked,
        }
    }

    fn labelled(&self) -> &'static [(&'static str, Phrase)] {
        match self.kind {
            Kind::Choice(values) => values,
            Kind::Flag => &[("off", t::OFF), ("on", t::ON)],
            Kind::Deck => decks::BUILT_IN,
            Kind::Numbers { .. } | Kind::Text(_) => &[],
        }
    }

    /// The values of a choice or a flag, or the built-in decks.
    pub fn values(&self) -> Vec<&'static str> {
        self.labelled().iter().map(|(value, _)| *value).collect()
    }

    /// Whether there is nothing to choose.
    pub fn is_fixed(&self) -> bool {
        self.labelled().len() == 1
    }

    pub fn is_deck(&self) -> bool {
        matches!(self.kind, Kind::Deck)
    }

    pub fn ranks_any_value(&self) -> bool {
        self.ranked != Ranked::Default
    }

    pub fn is_default(&self, options: &Options) -> bool {
        options.get(self) == (self.default)(options)
    }

    /// What may follow its flag, as in `4|5|6` or `1-30`.
    pub fn syntax(&self) -> String {
        match &self.kind {
            Kind::Choice(_) => self.values().join("|"),
            Kind::Flag => String::new(),
            Kind::Numbers {
                labels,
                separator,
                range,
                ..
            } => {
                let part = format!("{}-{}", range.start(), range.end());
                vec![part; labels.len()].join(&separator.to_string())
            }
            Kind::Text(_) => "...".into(),
            Kind::Deck => "NAME".into(),
        }
    }

    /// Its value among `options`, in words.
    pub fn show_in(&self, options: &Options) -> Msg {
        self.show(options.get(self))
    }

    pub fn show(&self, value: &str) -> Msg {
        if self.is_deck() && value.is_empty() {
            return t::DECK_NONE.into();
        }
        let label = self.labelled().iter().find(|(known, _)| *known == value);
        label
            .map_or(t::VERBATIM, |(_, label)| *label)
            .with("text", value)
    }

    /// The value in words that make sense without the option's label beside them.
    pub(super) fn summary(&self, value: &str) -> Msg {
        match self.kind {
            Kind::Choice(_) | Kind::Deck => self.show(value),
            Kind::Flag => self.label.into(),
            _ => Msg::labelled(self.label, value),
        }
    }

    /// The one spelling of a valid value.
    fn check(&self, typed: &str) -> Result<String, Refusal> {
        let value = fold(typed);
        let bad = |phrase: Phrase| phrase.with("option", self.name).with("value", typed);
        match &self.kind {
            Kind::Text(_) => Ok(value),
            Kind::Deck => {
                Ok(decks::built_in(typed).map_or(clean(typed.trim()), |deck| deck.name.clone()))
            }
            Kind::Choice(_) | Kind::Flag if self.values().contains(&value.as_str()) => Ok(value),
            Kind::Choice(_) | Kind::Flag => {
                let why = bad(t::OPTION_CHOICE).with("choices", self.values().join(", "));
                Err(Refusal::unknown(why, &value, self.values()))
            }
            Kind::Numbers {
                labels,
                separator,
                range,
                ..
            } => {
                let number = |part: &str| part.trim().parse().ok().filter(|n| range.contains(n));
                let numbers: Option<Vec<usize>> = value.split(*separator).map(number).collect();
                let numbers = match numbers {
                    // One number makes a square.
                    Some(side) if side.len() == 1 && *separator == 'x' => side.repeat(labels.len()),
                    Some(numbers) if numbers.len() == labels.len() => numbers,
                    _ => {
                        let why = bad(t::OPTION_NUMBERS)
                            .with("low", *range.start())
                            .with("high", *range.end());
                        return Err(Code::Usage
                            .because(why.with("example", (self.default)(&Options::default()))));
                    }
                };
                let parts: Vec<_> = numbers.iter().map(usize::to_string).collect();
                Ok(parts.join(&separator.to_string()))
            }
        }
    }
}

/// A value for each of a game's options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    values: Vec<(String, String)>,
    /// The deck that they name. A built-in one is here from the first, and a service brings any other.
    deck: Option<Deck>,
}

impl Options {
    /// Checks the choices and fills in the rest with defaults.
    pub fn resolve(declared: &[Opt], choices: &Choices) -> Result<Self, Refusal> {
        let mut options = Self::default();
        for option in declared {
            let value = match choices.get(option.name) {
                Some(typed) => option.check(typed)?,
                None => (option.default)(&options).to_owned(),
            };
            options.values.push((option.name.to_owned(), value));
        }
        Ok(options.with_built_in_deck())
    }

    /// The options of a stored match. They were checked when it began, so they are taken as they
    /// are, even a value or an option that is no longer offered.
    pub fn stored(declared: &[Opt], mut choices: Choices) -> Self {
        let mut options = Self::default();
        for option in declared {
            let default = (option.default)(&options);
            let value = choices.remove(option.name).unwrap_or(default.to_owned());
            options.values.push((option.name.to_owned(), value));
        }
        options.values.extend(choices);
        options.with_built_in_deck()
    }

    fn with_built_in_deck(mut self) -> Self {
        self.deck = self.deck_name().and_then(decks::built_in).cloned();
        self
    }

    pub fn with_deck(mut self, deck: &Deck) -> Self {
        self.set(DECK, deck.name.clone());
        self.deck = Some(deck.clone());
        self
    }

    pub fn deck_name(&self) -> Option<&str> {
        self.named(DECK).filter(|name| !name.is_empty())
    }

    pub fn deck(&self) -> Option<&Deck> {
        self.deck.as_ref()
    }

    /// Whether they name a deck that has yet to be brought.
    pub fn lacks_deck(&self) -> bool {
        self.deck.is_none() && self.deck_name().is_some()
    }

    /// The class whose own deck they have.
    pub fn deck_class(&self) -> Option<ClassId> {
        self.deck()?.class
    }

    pub(super) fn practising(mut self, what: String) -> Self {
        self.set(PRACTICE, what);
        self
    }

    pub fn practised(&self) -> Option<&str> {
        self.named(PRACTICE)
    }

    fn set(&mut self, name: &str, value: String) {
        match self.values.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value,
            None => self.values.push((name.into(), value)),
        }
    }

    fn named(&self, name: &str) -> Option<&str> {
        Some(&self.values.iter().find(|(known, _)| known == name)?.1)
    }

    pub fn choices(&self) -> Choices {
        self.values.iter().cloned().collect()
    }

    pub fn get(&self, option: &Opt) -> &str {
        self.named(option.name)
            .unwrap_or_else(|| (option.default)(self))
    }

    /// Whether a choice or a flag has this value.
    pub fn is(&self, option: &Opt, value: &str) -> bool {
        debug_assert!(option.values().contains(&value), "no such value: {value}");
        self.get(option) == value
    }

    /// The numbers in a value such as `6x4`; zero for any that it lacks.
    pub fn numbers<const N: usize>(&self, option: &Opt) -> [usize; N] {
        let mut parts = self.get(option).split(|c: char| !c.is_ascii_digit());
        [(); N].map(|()| parts.next().and_then(|part| part.parse().ok()).unwrap_or(0))
    }
}

/// Names a leaderboard within a game, as in `size=4`. Released names never change.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Variant(String);

impl Variant {
    pub(super) fn of(declared: &[Opt], options: &Options) -> Self {
        let named = declared.iter().filter(|option| match option.ranked {
            Ranked::Each => !option.is_default(options),
            Ranked::EachAlwaysNamed => true,
            Ranked::Any | Ranked::Default => false,
        });
        let parts = named.map(|option| format!("{}={}", option.name, options.get(option)));
        Self(parts.collect::<Vec<_>>().join(" "))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The choices that a variant's name spells out.
    pub fn choices(name: &str) -> Choices {
        let parts = name.split(' ').filter_map(|part| part.split_once('='));
        parts
            .map(|(option, value)| (option.into(), value.into()))
            .collect()
    }
}
