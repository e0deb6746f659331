//! The one error that a visitor ever sees: a sentence, and a code for programs.

use serde::Serialize;

use super::{Msg, t};
use crate::model::{NameError, nearest};

/// Commands that are never suggested, since a guess that is followed could not be taken back.
const DESTRUCTIVE: &[&str] = &[
    "remove",
    "delete",
    "restore",
    "reset-password",
    "revoke",
    "unlink",
    "ban",
    "kick",
    "close",
    "end",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    pub why: Msg,
}

/// The `code` of a JSON error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Usage,
    IllegalMove,
    BadName,
    NotFound,
    Refused,
    /// It may work later.
    Unavailable,
}

impl Code {
    pub fn because(self, why: impl Into<Msg>) -> Refusal {
        let why = why.into();
        Refusal { code: self, why }
    }
}

impl Refusal {
    /// Bad usage, with a "did you mean" if one of `known` is close to what was typed.
    pub fn unknown<'a>(why: Msg, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Code::Usage.because(
            match nearest(typed, known).filter(|meant| !DESTRUCTIVE.contains(meant)) {
                Some(meant) => t::DID_YOU_MEAN.with("problem", why).with("meant", meant),
                None => why,
            },
        )
    }

    pub fn exit_status(&self) -> u8 {
        if self.code == Code::Usage { 2 } else { 1 }
    }
}

impl From<NameError> for Refusal {
    fn from(error: NameError) -> Self {
        Code::BadName.because(match error {
            NameError::Length => t::NAME_LENGTH,
            NameError::Character => t::NAME_CHARACTER,
            NameError::Start => t::NAME_START,
            NameError::Reserved => t::NAME_RESERVED,
        })
    }
}
