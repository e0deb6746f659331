//! The review of Mastermind: what each guess left open, and whether it fitted the clues before it.

use super::rules::{Guess, Mastermind, Pattern, score};
use crate::games::story::Story;
use crate::games::{Finding, Review};
use crate::text::{Msg, t};

/// Whether a clue would have been given if `code` were the secret.
fn fits(code: Pattern, clue: &Guess) -> bool {
    let given = score(code, clue.guess);
    (given.black, given.white) == (clue.black, clue.white)
}

/// The place of the first clue that rules a code out.
pub fn contradicted(clues: &[Guess], code: Pattern) -> Option<usize> {
    clues.iter().position(|clue| !fits(code, clue))
}

fn repeats(code: Pattern) -> bool {
    (1..4).any(|at| code.0[..at].contains(&code.0[at]))
}

pub fn review(story: &Story<Mastermind>) -> Review {
    let colors = story.first.colors;
    let code =
        |number: usize| Pattern([3, 2, 1, 0].map(|power| number / colors.pow(power) % colors));
    let mut possible = Vec::from_iter((0..colors.pow(4)).map(code).filter(|code| !repeats(*code)));
    let at_first = possible.len();
    let mut findings = Vec::new();
    let mut ruled_out = 0_usize;
    for (played, clue) in story.moves().zip(&story.last.guesses) {
        let earlier = &played.before.guesses;
        let contradicted = contradicted(earlier, played.step);
        let candidate = possible.first().copied();
        possible.retain(|code| fits(*code, clue));
        let left = if clue.black == 4 {
            t::MASTER_COACH_FOUND.into()
        } else {
            t::MASTER_COACH_LEFT.with("n", possible.len())
        };
        let mut finding = Finding::new(&played, left.clone());
        if let Some((place, candidate)) = contradicted.zip(candidate) {
            ruled_out += 1;
            let why = t::MASTER_COACH_RULED_OUT
                .with("n", place + 1)
                .with("clue", super::pegs(&earlier[place]));
            finding = Finding::new(&played, why).with_better(candidate);
            finding.words = Msg::spaced(finding.words, left);
        }
        finding.figures = vec![
            ("codes_left", Some(possible.len())),
            ("contradicts", contradicted.map(|place| place + 1)),
        ];
        findings.push(finding);
    }
    Review::new(
        findings,
        t::MASTER_COACH_SUMMARY
            .with("codes", at_first)
            .with("n", ruled_out),
    )
    .showing_all()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;
    use crate::games::conformance::{read_back, start};

    #[test]
    fn it_counts_the_codes_left_and_names_the_clue_that_a_guess_went_against() {
        let mut game: Mastermind = start("", 1);
        game.reveal();
        let secret = game.view(None).secret.unwrap();
        let [a, b, c, d] = secret.0;
        let absent = (0..6).find(|symbol| !secret.0.contains(symbol)).unwrap();
        let guesses = [[absent; 4], [a, b, d, c], [absent, b, c, d], [a, b, c, d]].map(Pattern);
        let (review, badges) = read_back::<Mastermind>("", 1, guesses);
        let figures = Vec::from_iter(
            review
                .findings
                .iter()
                .map(|finding| (finding.figures[0].1.unwrap(), finding.figures[1].1)),
        );
        // 5·4·3·2 codes lack one symbol, and six are one swap from a guess.
        assert_eq!(figures, [(120, None), (6, None), (1, Some(1)), (1, None)]);
        assert_eq!(badges, ["code-cracked"]);
        assert_eq!(
            read_back::<Mastermind>("", 1, [guesses[0], guesses[1], secret]).1,
            ["code-cracked", "pure-logic"]
        );
    }
}
