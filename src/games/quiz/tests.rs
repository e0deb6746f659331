//! Quiz's own cases.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::rules::{Illegal, Quiz, View};
use crate::games::conformance::{numbered, options, start};
use crate::games::decks::{built_in_decks, sample};
use crate::games::interface::Game;
use crate::games::{Deck, Rules, Start, Turn};
use crate::model::{Lang, Seat};
use crate::seeded;
use crate::text::Wording;

const ME: Seat = Seat::First;

fn on(deck: &Deck, typed: &str, seed: u64) -> Start {
    numbered(
        &Quiz::SPEC,
        &options(&Quiz::SPEC, typed).with_deck(deck),
        seed,
    )
}

fn english(text: &Wording) -> String {
    text.text(Lang::En).into()
}

fn prompt(quiz: &Quiz) -> String {
    english(&quiz.view(None).prompt.unwrap())
}

fn choices(quiz: &Quiz) -> Vec<String> {
    quiz.view(None).choices.iter().map(english).collect()
}

/// Answers the open question, and waits out any rest. Returns the view before that.
fn answer(quiz: &mut Quiz, rightly: bool) -> View {
    let right = quiz.open.as_ref().unwrap().right;
    quiz.play(ME, &((right + usize::from(!rightly)) % 4 + 1))
        .unwrap();
    let view = quiz.view(Some(ME));
    assert_eq!(quiz.turn(ME) == Turn::Go, rightly);
    if !rightly {
        quiz.rested(ME);
    }
    view
}

/// Each prompt with its choices, in order.
fn all_questions(start: &Start) -> Vec<(String, Vec<String>)> {
    let mut quiz = Quiz::start(start).unwrap();
    let mut all = Vec::new();
    while !quiz.standing().over {
        all.push((prompt(&quiz), choices(&quiz)));
        answer(&mut quiz, true);
    }
    all
}

#[test]
fn a_miss_comes_back_once_at_the_end_and_scores_nothing() {
    let mut quiz: Quiz = start("questions=3", 1);
    let missed = prompt(&quiz);
    let view = answer(&mut quiz, false);
    assert_eq!((view.right, view.wrong, view.left), (0, 1, 3));
    assert!(view.missed.is_empty() && !view.last.unwrap().correct);
    answer(&mut quiz, true);
    answer(&mut quiz, true);
    assert_eq!(prompt(&quiz), missed);
    for rightly in [true, false] {
        let mut quiz = quiz.clone();
        let view = answer(&mut quiz, rightly);
        assert_eq!((view.right, view.wrong, view.left), (2, 1, 0));
        assert_eq!(english(&view.missed[0].prompt), missed);
        assert!(quiz.standing().over && quiz.standing().winner.is_none());
        assert_eq!(
            (quiz.first_tries().len(), quiz.standing().scores[ME]),
            (3, 2)
        );
    }
}

#[test]
fn the_answer_to_a_last_question_is_put_away_before_it_is_asked_again() {
    let mut quiz: Quiz = start("questions=1", 2);
    assert!(answer(&mut quiz, false).last.is_some());
    assert!(quiz.view(Some(ME)).last.is_none());
}

#[test]
fn sodium_is_offered_beside_nitrogen_and_neon_and_a_product_beside_its_neighbours() {
    let table =
        Vec::from_iter((2..10).flat_map(|a| (2..10).map(move |b| format!("{a}×{b}={}", a * b))));
    let table = sample(&table.join(";"));
    for seed in 0..20 {
        let asked = |deck, term| {
            all_questions(&on(deck, "questions=99", seed))
                .into_iter()
                .find(|(prompt, _)| prompt == term)
                .unwrap()
                .1
        };
        let sodium = asked(&built_in_decks()[0], "Na");
        assert!(
            ["Sodium", "Nitrogen", "Neon"]
                .iter()
                .all(|name| sodium.contains(&name.to_string())),
            "{sodium:?}"
        );
        let product = asked(&table, "7×8");
        assert!(
            product
                .iter()
                .all(|choice| choice.parse::<u32>().unwrap() > 20),
            "{product:?}"
        );
    }
}

#[test]
fn the_right_choice_stands_in_each_place_about_as_often() {
    let mut places = [0; 4];
    for seed in 0..800 {
        places[start::<Quiz>("", seed).open.unwrap().right] += 1;
    }
    assert!(
        places.iter().all(|count| (160..240).contains(count)),
        "{places:?}"
    );
}

#[test]
fn a_deck_needs_four_different_answers_and_case_tells_them_apart() {
    let started =
        |pairs| Quiz::start(&on(&sample(pairs), "", 0)).map(|quiz| quiz.view(None).questions);
    assert_eq!(started("a=1;b=2;c=3;d=3;e=1"), Err(Illegal::TooFewAnswers));
    assert_eq!(started("a=Co;b=CO;c=co;d=cO"), Ok(4));
}

#[test]
fn racers_get_the_same_questions_in_orders_of_their_own() {
    let [one, other] = [0, 1].map(|lane| {
        all_questions(&Start {
            lane: Some(lane),
            ..on(&built_in_decks()[2], "ask=both", 3)
        })
    });
    assert_ne!(one, other);
    let unordered = |all: Vec<(String, Vec<String>)>| {
        BTreeSet::from_iter(
            all.into_iter()
                .map(|(prompt, choices)| (prompt, BTreeSet::from_iter(choices))),
        )
    };
    assert_eq!(unordered(one), unordered(other));
}

#[test]
fn practice_asks_just_what_was_missed_the_same_way_round_and_is_never_ranked() {
    let first = on(&built_in_decks()[0], "ask=both", 4);
    let mut quiz = Quiz::start(&first).unwrap();
    let mut missed = BTreeSet::new();
    for index in 0..10 {
        if index < 3 {
            missed.insert(prompt(&quiz));
        }
        answer(&mut quiz, index >= 3);
    }
    let written = quiz.to_practise().unwrap();
    let practice = numbered(&Quiz::SPEC, &first.options.practising(written.clone()), 5);
    assert_eq!(
        BTreeSet::from_iter(
            all_questions(&practice)
                .into_iter()
                .map(|(prompt, _)| prompt)
        ),
        missed
    );
    assert!(!Quiz::SPEC.ranks(&Quiz::SPEC.usual_options().practising(written)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn of_four_different_choices_exactly_one_is_right(
        answers in prop::collection::vec(0..7_usize, 0..20),
        ask in prop::sample::select(vec!["terms", "answers", "both"]),
        seed: u64,
    ) {
        let pairs = Vec::from_iter(
            (0..4)
                .chain(answers)
                .enumerate()
                .map(|(term, answer)| (format!("t{term}"), format!("a{answer}"))),
        );
        let deck = sample(
            &Vec::from_iter(
                pairs
                    .iter()
                    .map(|(term, answer)| format!("{term}={answer}")),
            )
            .join(";"),
        );
        let questions = all_questions(&on(&deck, &format!("ask={ask}"), seed));
        prop_assert_eq!(questions.len(), pairs.len().min(10));
        for (prompt, choices) in questions {
            let is_right = |choice: &&String| {
                pairs.contains(&(prompt.clone(), (*choice).clone()))
                    || pairs.contains(&((*choice).clone(), prompt.clone()))
            };
            prop_assert_eq!(BTreeSet::from_iter(&choices).len(), 4);
            prop_assert_eq!(choices.iter().filter(is_right).count(), 1);
        }
    }
}
