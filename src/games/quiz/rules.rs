//! The rules of Quiz.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Serialize;

use super::choices::{self, CHOICES};
use super::{ASK, QUESTIONS};
use crate::games::decks::Asked;
use crate::games::{Chance, Deck, Options, RaceProgress, Rules, Standing, Start, Try, Turn};
use crate::model::Seat;
use crate::text::Wording;

const REST: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq)]
pub enum Illegal {
    NoSuchChoice,
    TooFewAnswers,
}

#[derive(Clone, Copy)]
struct Question {
    item: usize,
    asked: Asked,
    /// It was missed, and has come back.
    is_repeat: bool,
}

/// A question as it is on the screen.
#[derive(Clone)]
pub(super) struct Posed {
    question: Question,
    /// The items whose sides are offered.
    choices: Vec<usize>,
    /// Which of them is right.
    pub right: usize,
}

/// A question that has been answered. `chosen` and `right` are moves, from 1.
#[derive(Clone, Serialize)]
pub struct Answered {
    pub prompt: Wording,
    pub choices: Vec<Wording>,
    pub chosen: usize,
    pub right: usize,
    pub answer: Wording,
    pub correct: bool,
    pub comes_back: bool,
}

#[derive(Serialize)]
pub struct Missed {
    pub prompt: Wording,
    pub answer: Wording,
    pub chosen: Wording,
}

#[derive(Serialize)]
pub struct View {
    /// `None` at the end.
    pub prompt: Option<Wording>,
    pub choices: Vec<Wording>,
    /// Like `wrong`, at the first try.
    pub right: usize,
    pub wrong: usize,
    /// With the open question, and those that will come back.
    pub left: usize,
    /// Withheld while the same question is open again.
    pub last: Option<Answered>,
    pub questions: usize,
    /// The open question has been missed before.
    pub repeat: bool,
    /// Empty until the end.
    pub missed: Vec<Missed>,
    /// Whether each first try was right, in order.
    #[serde(skip)]
    pub marks: Vec<bool>,
}

impl View {
    /// The first tries that were right since the last wrong one.
    pub fn streak(&self) -> usize {
        self.marks.iter().rev().take_while(|right| **right).count()
    }
}

#[derive(Clone)]
pub struct Quiz {
    deck: Deck,
    questions: usize,
    pub(super) open: Option<Posed>,
    waiting: VecDeque<Question>,
    first_tries: Vec<Try>,
    last: Option<Answered>,
    /// Racers share this, so they get the same choices.
    shared: Chance,
    /// Where the choices stand.
    places: Chance,
    resting: bool,
    revealed: bool,
}

/// Reads what [`Quiz::missed_items`] wrote.
fn practised(written: &str, deck: &Deck) -> Vec<Question> {
    let tries = Try::parse_all(written).filter(|tried| tried.item < deck.items.len());
    tries
        .map(|tried| Question {
            item: tried.item,
            asked: tried.asked,
            is_repeat: false,
        })
        .collect()
}

pub fn question_count(options: &Options, deck: &Deck) -> usize {
    let [count] = options.numbers(&QUESTIONS);
    count.min(deck.items.len())
}

fn drawn(start: &Start, deck: &Deck) -> Vec<Question> {
    let mut chance = start.chance().fork("questions");
    let mut items = Vec::from_iter(0..deck.items.len());
    chance.shuffle(&mut items);

    let asked = |index: usize| match start.options.get(&ASK) {
        "answers" => Asked::Answer,
        "both" if index % 2 == 1 => Asked::Answer,
        _ => Asked::Term,
    };
    items
        .into_iter()
        .take(question_count(&start.options, deck))
        .enumerate()
        .map(|(index, item)| Question {
            item,
            asked: asked(index),
            is_repeat: false,
        })
        .collect()
}

impl Quiz {
    fn pose_next(&mut self) {
        self.open = self.waiting.pop_front().map(|question| {
            let mut chance = self.shared.fork(&question.item.to_string());
            let mut choices =
                choices::for_item(&self.deck.items, question.item, question.asked, &mut chance);
            self.places.shuffle(&mut choices);
            let right = choices
                .iter()
                .position(|item| *item == question.item)
                .unwrap_or(0);
            Posed {
                question,
                choices,
                right,
            }
        });
    }

    fn prompt(&self, Question { item, asked, .. }: Question) -> Wording {
        asked.shown(&self.deck.items[item]).clone()
    }

    fn choice(&self, asked: Asked, item: usize) -> Wording {
        asked.wanted(&self.deck.items[item]).clone()
    }

    fn choices(&self, posed: &Posed) -> Vec<Wording> {
        posed
            .choices
            .iter()
            .map(|item| self.choice(posed.question.asked, *item))
            .collect()
    }

    pub(super) fn tries(&self) -> &[Try] {
        &self.first_tries
    }

    fn misses(&self) -> impl Iterator<Item = &Try> {
        self.first_tries.iter().filter(|tried| !tried.is_right())
    }

    fn score(&self) -> usize {
        self.first_tries.len() - self.misses().count()
    }

    fn left(&self) -> usize {
        self.waiting.len() + usize::from(self.open.is_some())
    }

    pub(super) fn missed_items(&self) -> Option<String> {
        Try::write_all(self.misses().copied())
    }

    /// Right or wrong, a first try is one step, so that a lane shows nobody's mistakes. All that come back are the last.
    pub(super) fn progress(&self) -> RaceProgress {
        RaceProgress::new(
            self.first_tries.len() + usize::from(self.left() == 0),
            self.questions + 1,
        )
    }
}

impl Rules for Quiz {
    type Move = usize;
    type View = View;
    type Note = Answered;
    type Illegal = Illegal;

    fn start(start: &Start) -> Result<Self, Illegal> {
        let deck = start
            .options
            .deck()
            .filter(|deck| choices::has_enough(&deck.items))
            .ok_or(Illegal::TooFewAnswers)?;
        let mut questions = match start.options.practised() {
            Some(written) => practised(written, deck),
            None => drawn(start, deck),
        };
        start.own_chance().fork("order").shuffle(&mut questions);
        let mut quiz = Self {
            deck: deck.clone(),
            questions: questions.len(),
            open: None,
            waiting: questions.into(),
            first_tries: Vec::new(),
            last: None,
            shared: start.chance().fork("choices"),
            places: start.own_chance().fork("places"),
            resting: false,
            revealed: false,
        };
        quiz.pose_next();
        Ok(quiz)
    }

    fn parse(line: &str) -> Result<usize, Illegal> {
        line.parse()
            .ok()
            .filter(|choice| (1..=CHOICES).contains(choice))
            .ok_or(Illegal::NoSuchChoice)
    }

    fn turn(&self, _: Seat) -> Turn {
        if self.resting {
            Turn::Rest(REST)
        } else {
            Turn::Go
        }
    }

    fn legal(&self, _: Seat) -> Option<Vec<usize>> {
        Some((1..=self.open.as_ref().map_or(0, |open| open.choices.len())).collect())
    }

    fn play(&mut self, _: Seat, step: &usize) -> Result<Vec<Answered>, Illegal> {
        let open = self.open.as_ref().ok_or(Illegal::NoSuchChoice)?;
        let chosen = *open.choices.get(step - 1).ok_or(Illegal::NoSuchChoice)?;
        let question @ Question {
            item,
            asked,
            is_repeat,
        } = open.question;
        let correct = chosen == item;
        let answered = Answered {
            prompt: self.prompt(question),
            choices: self.choices(open),
            chosen: *step,
            right: open.right + 1,
            answer: self.choice(asked, item),
            correct,
            comes_back: !correct && !is_repeat,
        };
        if !is_repeat {
            self.first_tries.push(Try {
                item,
                asked,
                chosen,
            });
        }
        if answered.comes_back {
            self.waiting.push_back(Question {
                is_repeat: true,
                ..question
            });
        }
        self.pose_next();
        self.resting = !correct;
        self.last = Some(answered.clone());
        Ok(vec![answered])
    }

    fn rested(&mut self, _: Seat) -> Vec<Answered> {
        self.resting = false;
        // The only question that is left is the one whose answer has just been shown.
        if self.waiting.is_empty() {
            self.last.take_if(|last| last.comes_back);
        }
        Vec::new()
    }

    fn reveal(&mut self) {
        self.revealed = true;
    }

    fn view(&self, _: Option<Seat>) -> View {
        let open = if self.revealed {
            None
        } else {
            self.open.as_ref()
        };
        let missed = |&Try {
                          item,
                          asked,
                          chosen,
                      }: &Try| Missed {
            prompt: asked.shown(&self.deck.items[item]).clone(),
            answer: self.choice(asked, item),
            chosen: self.choice(asked, chosen),
        };
        View {
            prompt: open.map(|open| self.prompt(open.question)),
            choices: open.map(|open| self.choices(open)).unwrap_or_default(),
            right: self.score(),
            wrong: self.misses().count(),
            left: self.left(),
            last: self.last.clone(),
            questions: self.questions,
            repeat: open.is_some_and(|open| open.question.is_repeat),
            missed: if open.is_none() {
                self.misses().map(missed).collect()
            } else {
                Vec::new()
            },
            marks: self
                .first_tries
                .iter()
                .map(|tried| tried.is_right())
                .collect(),
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(
            self.open.is_none(),
            self.score() == self.questions,
            self.score() as i64,
        )
    }
}
