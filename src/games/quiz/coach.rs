//! The review of Quiz: the questions that were missed at the first try.

use super::Quiz;
use crate::games::story::Story;
use crate::games::{Finding, Review};
use crate::text::t;

pub fn review(story: &Story<Quiz>) -> Review {
    let mut findings = Vec::new();
    for played in story.moves() {
        for missed in played.notes.iter().filter(|answered| answered.comes_back) {
            let words = t::QUIZ_COACH_MISSED
                .with("prompt", &missed.prompt)
                .with("answer", &missed.answer)
                .with("chosen", &missed.choices[missed.chosen - 1]);
            findings.push(Finding::new(&played, words).with_better(missed.right));
        }
    }
    let asked = story.last.tries().len();
    let summary = t::QUIZ_COACH_SUMMARY
        .with("n", asked - findings.len())
        .with("of", asked);
    Review {
        board_corrects: true,
        ..Review::new(findings, summary).showing_all()
    }
}
