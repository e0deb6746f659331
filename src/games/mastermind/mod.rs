//! Mastermind: work out a secret code from the pegs that each guess earns.

mod badges;
mod board;
mod coach;
mod pegs;
mod rules;

use std::sync::atomic::AtomicBool;

#[cfg(test)]
use super::Chance;
use super::Review;
use super::badges::{Badge, Earns};
use super::interface::Game;
use super::options::Ranked;
use super::race::{RaceProgress, RaceSpec};
use super::story::Story;
use super::{Kind, Measure, NoteText, Opt, Ranking, Sheet, Spec};
use crate::model::Seat;
use crate::term::Hue;
use crate::text::{Msg, Phrase, t};
pub use rules::Mastermind;
use rules::{Guess, Illegal, Pattern, View};

fn pegs(guess: &Guess) -> Msg {
    t::MASTER_PEGS
        .with("guess", guess.guess.to_string())
        .with("black", guess.black)
        .with("white", guess.white)
}

const COLORS: Opt = Opt {
    name: "colors",
    label: t::MASTER_COLORS,
    kind: Kind::Choice(&[
        ("6", t::MASTER_N_COLORS),
        ("7", t::MASTER_N_COLORS),
        ("8", t::MASTER_N_COLORS),
    ]),
    default: |_| "6",
    ranked: Ranked::EachAlwaysNamed,
};

const ATTEMPTS: Opt = Opt {
    name: "attempts",
    label: t::OPTION_ATTEMPTS,
    kind: Kind::Numbers {
        labels: &[t::OPTION_ATTEMPTS],
        separator: ',',
        range: 1..=30,
        step: 1,
    },
    default: |_| "15",
    ranked: Ranked::Default,
};

const SYMBOLS: Opt = Opt {
    name: "symbols",
    label: t::MASTER_SYMBOLS,
    kind: Kind::Choice(&[
        ("colors", t::MASTER_COLORS),
        ("letters", t::MASTER_LETTERS),
        ("digits", t::MASTER_DIGITS),
        ("emoji", t::EMOJI),
    ]),
    default: |_| "colors",
    ranked: Ranked::Any,
};

impl Game for Mastermind {
    const SPEC: Spec = Spec {
        id: "mastermind",
        title: t::MASTER_TITLE,
        blurb: t::MASTER_BLURB,
        rules: t::MASTER_RULES,
        lesson: t::MASTER_LESSON,
        hue: Hue::Purple,
        notation: t::MASTER_NOTATION,
        options: &[COLORS, ATTEMPTS],
        prefs: &[SYMBOLS],
        rankings: &[
            Ranking::new("guesses", t::MASTER_BY_GUESSES, Measure::Fewest),
            Ranking::AVERAGE,
            Ranking::WINS,
        ],
        attempts: Some(ATTEMPTS),
        score: Some(t::MASTER_GUESSES),

        race: RaceSpec {
            finish: |_| t::MASTER_FINISH.into(),
            twist: Some(t::MASTER_TWIST),
            ..RaceSpec::USUAL
        },
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(Self::progress);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::MastermindBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::Length => t::MASTER_LENGTH.into(),
            Illegal::NoSymbol => t::MASTER_NOTATION.into(),
            Illegal::SymbolTooHigh(colors) => t::MASTER_BEYOND.with("n", colors),
        }
    }

    fn tell(guess: &Guess) -> Option<NoteText> {
        Some(NoteText(Seat::First, pegs(guess)))
    }

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        let mut sheet = Sheet::default().remark(match view.secret {
            Some(secret) => t::MASTER_SECRET_WAS.with("code", secret.to_string()),
            None => t::MASTER_BEYOND.with("n", view.colors),
        });
        for (index, guess) in view.guesses.iter().enumerate().rev() {
            sheet = sheet.remark(Msg::labelled(index + 1, pegs(guess)));
        }
        sheet
    }

    fn caution(view: &View, pattern: &Pattern) -> Option<Msg> {
        view.guesses
            .iter()
            .any(|guess| guess.guess == *pattern)
            .then(|| t::MASTER_TRIED.into())
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![(t::FACT_ATTEMPTS, view.attempts_left as i64)]
    }

    #[cfg(test)]
    fn with_other_secrets(&self, chance: &mut Chance) -> Option<Self> {
        self.with_other_secret(chance)
    }

    #[cfg(test)]
    fn any_move(&self, chance: &mut Chance) -> Option<Pattern> {
        Some(Pattern([(); 4].map(|()| chance.below(6))))
    }
}
