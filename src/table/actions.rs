//! What can be done at a table besides moving: when each thing is allowed, and how it is asked
//! for. Keys, the key bar, help and line play all read this.

use std::time::Duration;

use super::{Role, Status};
use crate::games::{MatchConfig, MatchKind, Spec};
use crate::text::{Code, Phrase, Refusal, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Win against a rival whose grace has run out.
    Claim,
    /// Play again, or ask for a rematch.
    Again,
    /// Play just what was missed.
    Practise,
    /// Play the computer instead of waiting for a rival.
    Computer,
    Say,
    Hint,
    /// Take back one move at one keyboard, or against the computer all since the player's last turn.
    Undo,
    /// Rename the sides at one keyboard.
    Names,
    Resign,
}

/// What an action needs from the player before it is done.
#[derive(Clone, Copy, PartialEq)]
pub enum Asks {
    Nothing,
    /// Only a screen asks, since a key is pressed by accident more easily than a word is typed.
    Confirmation {
        question: Phrase,
        yes: Phrase,
    },
    /// The number of one of the phrases, from 1.
    Phrase,
    /// `A,B`
    Names,
}

pub struct ActionInfo {
    pub key: char,
    pub label: Phrase,
    /// What may be typed for it, in any language.
    pub words: &'static [&'static str],
    /// How help shows it typed.
    pub usage: Phrase,
    pub asks: Asks,
}

impl Action {
    /// In the order in which they are listed.
    pub const ALL: &[Self] = &[
        Self::Claim,
        Self::Practise,
        Self::Again,
        Self::Computer,
        Self::Say,
        Self::Hint,
        Self::Undo,
        Self::Names,
        Self::Resign,
    ];

    pub fn info(self, game: &Spec) -> ActionInfo {
        let (question, yes) = if game.keeps_score() {
            (t::ASK_END, t::END_GAME)
        } else {
            (t::ASK_RESIGN, t::RESIGN)
        };
        let by_seats = |solo, pair| if game.is_solo() { solo } else { pair };
        match self {
            Self::Claim => ActionInfo {
                key: 'v',
                label: t::HINT_CLAIM,
                words: &["claim", "reclamar", "reivindicar"],
                usage: t::WORD_CLAIM,
                asks: Asks::Nothing,
            },
            Self::Again => ActionInfo {
                key: 'r',
                label: by_seats(t::HINT_AGAIN, t::HINT_REMATCH),
                words: &[
                    "again",
                    "otra",
                    "outra",
                    "otra vez",
                    "outra vez",
                    "de nuevo",
                    "de novo",
                ],
                usage: t::WORD_AGAIN,
                asks: Asks::Nothing,
            },
            Self::Practise => ActionInfo {
                key: 'p',
                label: t::HINT_PRACTISE,
                words: &["practise", "practice", "practicar", "praticar"],
                usage: t::WORD_PRACTISE,
                asks: Asks::Nothing,
            },
            Self::Computer => ActionInfo {
                key: 'c',
                label: t::HINT_COMPUTER,
                words: &["computer", "computadora", "computador"],
                usage: t::WORD_COMPUTER,
                asks: Asks::Nothing,
            },
            Self::Say => ActionInfo {
                key: 't',
                label: t::HINT_SAY,
                words: &["say", "decir", "dizer"],
                usage: t::WORD_SAY,
                asks: Asks::Phrase,
            },
            Self::Hint => ActionInfo {
                key: 'i',
                label: t::HINT_HINT,
                words: &["hint", "pista", "dica"],
                usage: t::WORD_HINT,
                asks: Asks::Nothing,
            },
            Self::Undo => ActionInfo {
                key: 'u',
                label: t::HINT_UNDO,
                words: &["undo", "deshacer", "desfazer"],
                usage: t::WORD_UNDO,
                asks: Asks::Nothing,
            },
            Self::Names => ActionInfo {
                key: 'n',
                label: t::HINT_NAMES,
                words: &["names", "nombres", "nomes"],
                usage: t::WORD_NAMES,
                asks: Asks::Names,
            },
            Self::Resign => ActionInfo {
                key: 'x',
                label: by_seats(t::HINT_END, t::HINT_RESIGN),
                words: &["resign", "rendirse", "desistir"],
                usage: t::WORD_RESIGN,
                asks: Asks::Confirmation { question, yes },
            },
        }
    }

    /// Whether it matters more than the board's own keys, once it is available.
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Claim | Self::Again | Self::Practise)
    }

    /// Why a session that has this status may not do it now, if it may not.
    pub fn check(self, config: &MatchConfig, status: &Status) -> Result<(), Refusal> {
        let refuse = |why: Phrase| Err(Code::Refused.because(why));
        // Help would be unfair to a person at another keyboard.
        let gives_help = matches!(config.kind, MatchKind::Computer | MatchKind::Local);
        let waiting = status.id.is_none();
        let rivals_grace = status.rivals_grace();
        match self {
            Self::Say => Ok(()),
            Self::Hint if !gives_help => refuse(t::NO_HINTS_HERE),
            Self::Undo if !config.game.has_undo => refuse(t::NO_UNDO_IN_GAME),
            Self::Undo if !gives_help => refuse(t::NO_UNDO_HERE),
            Self::Names if status.role != Role::Both || status.ended => refuse(t::NAMES_ARE_LOCAL),
            _ if status.is_spectator() => refuse(t::ONLY_WATCHING),
            Self::Computer if waiting && config.played_for.is_none() => Ok(()),
            Self::Computer => Err(Code::IllegalMove.because(t::ONLY_WHILE_WAITING)),

            Self::Practise if status.has_misses => Ok(()),
            Self::Practise if status.ended => refuse(t::NOTHING_TO_PRACTISE),
            Self::Practise => refuse(t::NOT_OVER),
            Self::Again if config.is_dealt() => refuse(t::NO_REMATCH_HERE),
            Self::Again if !status.ended => refuse(t::NOT_OVER),
            Self::Again if rivals_grace.is_some() => refuse(t::RIVAL_HAS_LEFT),
            Self::Again => Ok(()),
            _ if waiting => refuse(t::NOT_BEGUN),
            Self::Claim | Self::Hint | Self::Undo if status.paused => refuse(t::TABLE_IS_PAUSED),
            Self::Claim if rivals_grace.is_none() => refuse(t::CLAIM_PRESENT),
            Self::Claim
                if let Some(left) = rivals_grace
                    && left > Duration::ZERO =>
            {
                Err(Code::Refused.because(t::CLAIM_EARLY.with("n", left.as_secs() as i64 + 1)))
            }
            Self::Hint if status.ended => refuse(t::MATCH_OVER),
            _ if status.ended => Err(Code::IllegalMove.because(t::MATCH_OVER)),
            _ => Ok(()),
        }
    }

    /// Like [`Self::check`], and it must also be of some use.
    pub fn check_available(self, config: &MatchConfig, status: &Status) -> Result<(), Refusal> {
        let listeners = status.id.is_some() && (config.kind.is_remote() || status.spectators > 0);
        if self == Self::Say && !listeners {
            return Err(Code::Refused.because(t::NOBODY_LISTENS));
        }
        self.check(config, status)
    }

    pub fn is_available(self, config: &MatchConfig, status: &Status) -> bool {
        self.check_available(config, status).is_ok()
    }
}
