//! Quiz: pick the right one of four, on any deck.

mod badges;
mod board;
mod choices;
mod coach;
mod missed;
mod rules;
#[cfg(test)]
mod tests;

pub use rules::Quiz;

use std::sync::atomic::AtomicBool;

use super::badges::{Badge, Earns};
use super::interface::{Game, Goal};
use super::options::Ranked;
use super::race::RaceSpec;
use super::story::Story;
use super::{Element, Kind, NoteText, Opt, RaceOrder, RaceProgress, Review, Sheet, Spec, Try};
use crate::model::Seat;
use crate::term::Hue;
use crate::text::{Msg, Phrase, t};
use rules::{Answered, Illegal, View};

const DECK: Opt = Opt::deck(|_| "first-20", Ranked::EachAlwaysNamed);

const QUESTIONS: Opt = Opt {
    name: "questions",
    label: t::QUIZ_QUESTIONS,
    kind: Kind::Numbers {
        labels: &[t::QUIZ_QUESTIONS],
        separator: ',',
        range: 1..=super::Deck::MOST_ITEMS,
        step: 1,
    },
    default: |_| "10",
    ranked: Ranked::Default,
};

const ASK: Opt = Opt {
    name: "ask",
    label: t::QUIZ_ASK,
    kind: Kind::Choice(&[
        ("terms", t::QUIZ_TERMS),
        ("answers", t::QUIZ_ANSWERS),
        ("both", t::QUIZ_BOTH),
    ]),
    default: |_| "terms",
    ranked: Ranked::Default,
};

fn verdict(answered: &Answered) -> Msg {
    let phrase = if answered.correct {
        t::QUIZ_WAS_RIGHT
    } else {
        t::QUIZ_WAS_WRONG
    };
    phrase
        .with("prompt", &answered.prompt)
        .with("answer", &answered.answer)
}

/// Which question is open.
fn position(view: &View) -> Msg {
    if view.repeat {
        return t::QUIZ_ONCE_MORE.into();
    }
    t::QUIZ_NUMBER
        .with("n", view.marks.len() + 1)
        .with("of", view.questions)
}

impl Game for Quiz {
    const SPEC: Spec = Spec {
        id: "quiz",
        title: t::QUIZ_TITLE,
        blurb: t::QUIZ_BLURB,
        rules: t::QUIZ_RULES,
        lesson: t::QUIZ_LESSON,
        hue: Hue::Blue,
        notation: t::QUIZ_NOTATION,
        options: &[DECK, QUESTIONS, ASK],
        score: Some(t::QUIZ_SCORE),
        perfect_score: |options| Some(rules::question_count(options, options.deck()?) as i64),
        has_daily: false,
        needs_a_look: true,
        against_the_clock: true,
        is_private: true,
        race: RaceSpec {
            finish: |_| t::QUIZ_FINISH.into(),
            twist: Some(t::QUIZ_TWIST),
            order: RaceOrder::Score,
            ..RaceSpec::USUAL
        },
        ..Spec::SOLO
    };

    const PROGRESS: Option<fn(&Self) -> RaceProgress> = Some(Self::progress);

    const BADGES: &'static [(Badge, Earns<Self>)] = badges::BADGES;

    type Board = board::QuizBoard;

    fn explain(illegal: Illegal) -> Msg {
        match illegal {
            Illegal::NoSuchChoice => t::QUIZ_NOTATION.into(),
            Illegal::TooFewAnswers => t::QUIZ_TOO_FEW.into(),
        }
    }

    fn tell(answered: &Answered) -> Option<NoteText> {
        let words = if answered.comes_back {
            Msg::spaced(verdict(answered), t::QUIZ_COMES_BACK)
        } else {
            verdict(answered)
        };
        Some(NoteText(Seat::First, words))
    }

    fn review(story: &Story<Self>, _: &AtomicBool) -> Review {
        coach::review(story)
    }

    fn elements(story: &Story<Self>, _: Seat) -> Vec<Element> {
        let right = story.notes().filter(|answered| answered.correct);
        right
            .filter_map(|answered| {
                Element::named(&answered.prompt).or(Element::named(&answered.answer))
            })
            .collect()
    }

    fn describe(view: &View, _: &[String]) -> Sheet {
        let mut lines = Vec::from_iter(
            view.prompt
                .as_ref()
                .map(|prompt| Msg::labelled(position(view), prompt)),
        );
        lines.extend(
            view.choices
                .iter()
                .zip(1_usize..)
                .map(|(choice, number)| t::QUIZ_CHOICE.with("n", number).with("text", choice)),
        );
        lines.extend(view.missed.iter().map(|missed| {
            t::QUIZ_YOU_MISSED
                .with("prompt", &missed.prompt)
                .with("answer", &missed.answer)
                .with("chosen", &missed.chosen)
        }));
        lines.into_iter().fold(Sheet::default(), Sheet::remark)
    }

    fn facts(view: &View) -> Vec<(Phrase, i64)> {
        vec![
            (t::QUIZ_RIGHT, view.right as i64),
            (t::QUIZ_IN_A_ROW, view.streak() as i64),
        ]
    }

    fn goal(view: &View, _: Seat) -> Option<Goal> {
        Some(Goal::counted(
            t::QUIZ_DONE,
            view.questions - view.left,
            view.questions,
        ))
    }

    fn first_tries(&self) -> Vec<Try> {
        self.tries().to_vec()
    }

    fn to_practise(&self) -> Option<String> {
        self.missed_items()
    }

    #[cfg(test)]
    fn with_other_secrets(&self, _: &mut super::Chance) -> Option<Self> {
        let mut other = self.clone();
        let open = other.open.as_mut()?;
        open.right = (open.right + 1) % choices::CHOICES;
        Some(other)
    }
}
