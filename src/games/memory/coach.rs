//! The review of Memory.

use super::Memory;
use crate::games::Review;
use crate::games::grid::Recall;
use crate::games::story::Story;
use crate::text::t;

pub fn review(story: &Story<Memory>) -> Review {
    let mut recall = Recall::default();
    let findings = story
        .moves()
        .filter_map(|played| recall.follow(&played, &played.before.tiles, played.step));
    Review::new(findings.collect(), t::PAIRS_COACH_SUMMARY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::{read_back, start};
    use crate::games::grid::Picks;

    #[test]
    fn only_a_miss_whose_twin_had_been_seen_is_a_finding() {
        let game: Memory = start("size=4x4", 1);
        let pairs = game.tiles.solution();
        let pick =
            |pair: usize, half: usize| Picks::one(game.tiles.shape, pairs[pair][half]).to_string();
        let unlucky = [pick(0, 0), pick(1, 0)];
        let forgetful = [pick(0, 1), pick(2, 0)];
        let solving = || (0..8).flat_map(|pair| [pick(pair, 0), pick(pair, 1)]);

        let (review, badges) = read_back::<Memory>(
            "size=4x4",
            1,
            unlucky.iter().chain(&forgetful).cloned().chain(solving()),
        );
        let found = Vec::from_iter(
            review
                .findings
                .into_iter()
                .map(|finding| (finding.step, finding.better)),
        );
        assert_eq!(
            (found, badges),
            (vec![(4, Some(pick(0, 0)))], vec!["all-paired"])
        );
        assert_eq!(
            read_back::<Memory>("size=4x4", 1, unlucky.into_iter().chain(solving())).1,
            ["all-paired", "never-forgets"]
        );
    }
}
