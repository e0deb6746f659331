//! An account and the settings that are kept with it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{AccountId, ClassId, Word};

#[derive(Clone, Debug, Hash)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    /// A guest is cleared a day after their last visit.
    pub guest: bool,
    pub admin: bool,
    pub teacher: bool,
    /// It was made from a roster. The full name is not here, so that no screen can show it by mistake.
    pub pupil: bool,
    /// A pupil's, in the order in which they joined them.
    pub classes: Vec<ClassId>,
    /// An admin has silenced their table talk.
    pub muted: bool,
    pub has_password: bool,
    /// A guest's secret code for coming back.
    pub guest_code: Option<String>,
    pub prefs: Prefs,
}

impl Account {
    pub fn is_staff(&self) -> bool {
        self.admin || self.teacher
    }

    pub fn is_in(&self, class: ClassId) -> bool {
        self.classes.contains(&class)
    }

    /// Whether they belong to an audience, which is a class or else everybody.
    pub fn is_among(&self, audience: Option<ClassId>) -> bool {
        audience.is_none_or(|class| self.is_in(class))
    }

    pub fn player(&self) -> Player {
        Player {
            account: self.id,
            name: self.name.clone(),
            guest: self.guest,
        }
    }
}

/// An account, as others see it.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Player {
    pub account: AccountId,
    pub name: String,
    pub guest: bool,
}

/// A player's settings. `None` follows what their terminal says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Hash)]
#[serde(default)]
pub struct Prefs {
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub depth: Option<Depth>,
    pub ascii: Option<bool>,
    pub no_animation: bool,
    pub no_bell: bool,
    pub no_mouse: bool,
    pub no_challenges: bool,
    pub no_talk: bool,
    /// A teacher's pages show only user names.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_full_names: bool,
    /// The preferences that games declare, by `game.name`.
    pub games: BTreeMap<String, String>,
    /// The games whose first rules have been shown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taught: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Es,
    Pt,
}

impl Word for Lang {
    const WORDS: &[(Self, &str)] = &[(Self::En, "en"), (Self::Es, "es"), (Self::Pt, "pt")];
}

impl Lang {
    /// The language of a locale such as `pt_BR.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::from_word(locale.split(['_', '-', '.', '@']).next()?)
    }
}

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Depth {
    Mono,
    Basic,
    Indexed,
    Full,
}

impl Word for Depth {
    const WORDS: &[(Self, &str)] = &[
        (Self::Full, "full"),
        (Self::Indexed, "indexed"),
        (Self::Basic, "basic"),
        (Self::Mono, "mono"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Hash)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
    Colorblind,
}

impl Word for Theme {
    const WORDS: &[(Self, &str)] = &[
        (Self::Dark, "dark"),
        (Self::Light, "light"),
        (Self::Contrast, "contrast"),
        (Self::Colorblind, "colorblind"),
    ];
}
