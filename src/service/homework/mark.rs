//! What a pupil's tries at homework come to.

use crate::games::{Measure, Ranking};
use crate::model::{Reason, Verdict};
use crate::store::{HomeworkTerms, HomeworkTry, Tournament};

/// How a pupil did in homework, a race or a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Mark {
    pub done: bool,
    /// The result that counts, as its ranking keeps it.
    pub best: Option<i64>,
    pub tries: usize,
    /// It owes something to work after the due day.
    pub late: bool,
    /// A program has played one of the tries.
    pub program: bool,
}

impl Mark {
    /// Whether a teacher should know how it came about.
    pub fn is_flagged(&self) -> bool {
        self.late || self.program
    }

    /// The best as programs read it, in the unit of a goal.
    pub fn json(&self, ranking: &Ranking) -> Option<serde_json::Value> {
        let best = self.best?;
        Some(match ranking.scale() {
            1 => best.into(),
            scale => (best as f64 / scale as f64).into(),
        })
    }

    /// `tries` are oldest first. Late work changes only a mark that was not done in time, and only for the better.
    pub(super) fn of(terms: &HomeworkTerms, mut tries: Vec<HomeworkTry>) -> Self {
        tries.retain(|tried| tried.verdict != Some(Verdict::Void));
        let in_time = Vec::from_iter(
            tries
                .iter()
                .filter_map(|tried| as_of_due_day(terms, *tried)),
        );
        let punctual = Self::counting(terms, &in_time);
        let whole = Self::counting(terms, &tries);
        let merit = |mark: &Self| (mark.done, mark.best.map(|best| merit(terms, best)));
        let is_better = in_time.is_empty() || merit(&whole) > merit(&punctual);
        let late = !tries.is_empty() && !punctual.done && is_better;
        Self {
            tries: tries.len(),
            late,
            program: tries.iter().any(|tried| tried.program),
            ..if late { whole } else { punctual }
        }
    }

    fn counting(terms: &HomeworkTerms, tries: &[HomeworkTry]) -> Self {
        let ranking = terms.ranking();
        let best = match ranking.measure {
            Measure::Average => mean(terms, tries),
            _ => tries
                .iter()
                .filter_map(|tried| value(terms, tried))
                .max_by_key(|value| merit(terms, *value)),
        };
        let done = match terms.goal {
            Some(goal) => {
                best.is_some_and(|best| merit(terms, best) >= merit(terms, goal * ranking.scale()))
            }
            None => tries
                .iter()
                .any(|tried| tried.reason == Some(Reason::Played)),
        };
        Self {
            done,
            best,
            ..Self::default()
        }
    }
}

/// `None` for a try that had not begun by then.
fn as_of_due_day(terms: &HomeworkTerms, tried: HomeworkTry) -> Option<HomeworkTry> {
    if tried.day <= terms.due {
        return Some(tried);
    }
    Some(HomeworkTry {
        reason: None,
        verdict: None,
        score: tried.score_in_time?,
        ..tried
    })
}

/// More is better.
fn merit(terms: &HomeworkTerms, value: i64) -> i64 {
    if terms.game.keeps_score() {
        value
    } else {
        -value
    }
}

/// `None` if it does not count. Towards a goal, a score counts however its game was left.
fn value(terms: &HomeworkTerms, tried: &HomeworkTry) -> Option<i64> {
    match terms.ranking().measure {
        Measure::Most => (tried.reason == Some(Reason::Played)
            || (terms.goal.is_some() && tried.score > 0))
            .then_some(tried.score),
        _ if tried.verdict != Some(Verdict::Win) => None,
        Measure::Quickest => Some(tried.millis),
        _ => Some(tried.score),
    }
}

/// Of the last five, in tenths. One that was not won, or not played yet, counts as a loss.
fn mean(terms: &HomeworkTerms, tries: &[HomeworkTry]) -> Option<i64> {
    let boards = Tournament::AVERAGED_BOARDS as usize;
    let loss = terms.game.score_of_a_loss(&terms.options);
    let finished = tries.iter().rev().filter(|tried| tried.verdict.is_some());
    let mut scores = Vec::from_iter(finished.map(|tried| value(terms, tried).unwrap_or(loss)));
    if scores.is_empty() {
        return None;
    }
    scores.resize(boards, loss);
    Some(10 * scores.iter().sum::<i64>() / boards as i64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::{CATALOG, Listing};
    use crate::model::Day;
    use crate::seeded;

    const DUE: Day = Day(20270305);

    fn terms(measure: Measure, goal: Option<i64>) -> HomeworkTerms {
        let forms = CATALOG.iter().flat_map(Listing::forms);
        let all = forms.map(|game| HomeworkTerms {
            game,
            options: game.usual_options(),
            due: DUE,
            goal,
        });
        all.into_iter()
            .find(|terms| terms.ranking().measure == measure)
            .unwrap()
    }

    fn ended(reason: Reason, verdict: Verdict, score: i64) -> HomeworkTry {
        HomeworkTry {
            reason: Some(reason),
            verdict: Some(verdict),
            score,
            score_in_time: None,
            millis: 1000 * score,
            day: DUE,
            program: false,
        }
    }

    fn won(score: i64) -> HomeworkTry {
        ended(Reason::Played, Verdict::Win, score)
    }

    fn resigned(score: i64) -> HomeworkTry {
        ended(Reason::Resigned, Verdict::Loss, score)
    }

    fn late(tried: HomeworkTry) -> HomeworkTry {
        HomeworkTry {
            day: Day(DUE.0 + 1),
            ..tried
        }
    }

    fn outcome(terms: &HomeworkTerms, tries: &[HomeworkTry]) -> (bool, Option<i64>) {
        let mark = Mark::of(terms, tries.to_vec());
        (mark.done, mark.best)
    }

    #[test]
    fn without_a_goal_a_game_must_be_played_to_its_end() {
        let terms = terms(Measure::Most, None);
        assert_eq!(outcome(&terms, &[resigned(900)]), (false, None));
        assert_eq!(
            outcome(
                &terms,
                &[resigned(900), ended(Reason::Played, Verdict::Loss, 0)]
            ),
            (true, Some(0))
        );
    }

    #[test]
    fn resigning_counts_once_the_score_is_reached() {
        let terms = terms(Measure::Most, Some(500));
        assert_eq!(outcome(&terms, &[resigned(0)]), (false, None));
        assert_eq!(outcome(&terms, &[resigned(499)]), (false, Some(499)));
        assert_eq!(
            outcome(&terms, &[resigned(500), won(20)]),
            (true, Some(500))
        );
    }

    #[test]
    fn goals_by_fewest_or_quickest_count_only_won_games() {
        for (measure, scale) in [(Measure::Fewest, 1), (Measure::Quickest, 1000)] {
            let terms = terms(measure, Some(60));
            assert_eq!(outcome(&terms, &[resigned(1)]), (false, None));
            assert_eq!(
                outcome(&terms, &[resigned(1), won(61)]),
                (false, Some(61 * scale))
            );
            assert_eq!(
                outcome(&terms, &[won(60), won(61)]),
                (true, Some(60 * scale))
            );
        }
    }

    #[test]
    fn in_a_game_of_luck_the_mean_of_the_last_five_counts() {
        let terms = terms(Measure::Average, Some(5));
        let loss = terms.game.score_of_a_loss(&terms.options);
        assert_eq!(
            outcome(&terms, &[won(1)]),
            (false, Some(2 * (1 + 4 * loss)))
        );
        let tries = [resigned(0), won(4), won(5), won(6), won(5), won(5)];
        assert_eq!(outcome(&terms, &tries[..5]), (false, Some(2 * (20 + loss))));
        assert_eq!(outcome(&terms, &tries), (true, Some(50)));
    }

    #[test]
    fn a_mark_is_late_only_if_it_owes_something_to_late_work() {
        let terms = terms(Measure::Most, Some(500));
        let is_late = |tries: &[HomeworkTry]| Mark::of(&terms, tries.to_vec()).late;
        assert!(!is_late(&[]) && !is_late(&[won(600), late(won(700))]));
        assert!(is_late(&[late(resigned(0))]) && is_late(&[won(400), late(won(550))]));
        let played_on = |score| HomeworkTry {
            score_in_time: Some(score),
            ..late(won(900))
        };
        assert!(!is_late(&[played_on(500)]) && is_late(&[played_on(499)]));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn late_work_never_undoes_homework(
            measure in prop::sample::select(vec![Measure::Most, Measure::Fewest, Measure::Quickest, Measure::Average]),
            goal in prop::option::of(1..10_i64),
            results in prop::collection::vec((any::<bool>(), 0..10_i64), 0..12),
            in_time in 0..12_usize,
        ) {
            let terms = terms(measure, goal);
            let tried = |&(wins, score): &(bool, i64)| if wins { won(score) } else { resigned(score) };
            let mut tries = Vec::from_iter(results.iter().take(in_time).map(tried));
            let before = Mark::of(&terms, tries.clone());
            tries.extend(results.iter().skip(in_time).map(tried).map(late));
            let after = Mark::of(&terms, tries);
            prop_assert!(after.done >= before.done);
            prop_assert!(after.late || (after.done, after.best) == (before.done, before.best));
            prop_assert_eq!(after.tries, results.len());
        }
    }
}
