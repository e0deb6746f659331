//! The review of Color IQ: the swaps of each level against the fewest.

use super::rules::{ColorIq, Move, fewest_swaps};
use crate::games::grid::Spot;
use crate::games::review::Par;
use crate::games::story::{Played, Story};
use crate::games::{Finding, Review};
use crate::text::{Msg, t};

/// The swaps made on a level's last shuffle.
pub struct Deal {
    level: i64,
    pub fewest: usize,
    pub swaps: usize,
    pub cleared: bool,
    /// The first swap that brought the order no nearer.
    wasted: Option<Finding>,
}

pub fn deals(story: &Story<ColorIq>) -> Vec<Deal> {
    let mut deals: Vec<Deal> = Vec::new();
    for played in story
        .moves()
        .filter(|played| matches!(played.step, Move::Swap(..)))
    {
        let level = played.before.level;
        let left = fewest_swaps(&played.before.grid.order);
        if !played.before.begun {
            deals.pop_if(|deal| deal.level == level);
            deals.push(Deal {
                level,
                fewest: left,
                swaps: 0,
                cleared: false,
                wasted: None,
            });
        }
        let Some(deal) = deals.last_mut() else {
            continue;
        };
        deal.swaps += 1;
        deal.cleared = played.after.level > level;
        if deal.wasted.is_none() && !deal.cleared && fewest_swaps(&played.after.grid.order) > left {
            deal.wasted = wasted(&played);
        }
    }
    deals
}

fn wasted(played: &Played<ColorIq>) -> Option<Finding> {
    let grid = &played.before.grid;
    let spot = |cell| Spot::of(grid.gradient.shape(), cell);
    let cell = (0..grid.order.len()).find(|cell| grid.order[*cell] != *cell)?;
    Some(
        Finding::new(played, t::COLOR_COACH_WASTED)
            .with_better(Move::Swap(spot(cell), spot(grid.order[cell]))),
    )
}

/// Par is that of the levels that were cleared, or else of the first.
pub fn review(story: &Story<ColorIq>) -> Review {
    let deals = deals(story);
    let cleared = || deals.iter().filter(|deal| deal.cleared);
    let fewest = match deals.first() {
        None => fewest_swaps(&story.first.grid.order),
        Some(first) if !first.cleared => first.fewest,
        Some(_) => cleared().map(|deal| deal.fewest).sum(),
    };
    let swaps: usize = cleared().map(|deal| deal.swaps).sum();
    let summary = if swaps == 0 {
        t::COLOR_COACH_UNCLEARED
    } else {
        t::COLOR_COACH_SUMMARY
    };
    let finding = |deal: Deal| {
        let mut finding = deal
            .wasted?
            .weighing(deal.swaps.saturating_sub(deal.fewest));
        let level = t::COLOR_COACH_LEVEL
            .with("level", deal.level)
            .with("swaps", deal.swaps)
            .with("fewest", deal.fewest);
        finding.words = Msg::spaced(level, finding.words);
        Some(finding)
    };
    let findings = deals.into_iter().filter_map(finding).collect();
    Review {
        par: Some(Par {
            moves: fewest,
            is_exact: true,
        }),
        ..Review::new(
            findings,
            summary.with("swaps", swaps).with("fewest", fewest),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::{read_back, start};

    #[test]
    fn swaps_are_set_against_the_fewest_and_the_first_wasted_one_is_named() {
        let game: ColorIq = start("mode=journey", 1);
        let spot = |cell| Spot::of(game.grid.gradient.shape(), cell);
        let mut order = game.grid.order.clone();
        let mut best = Vec::new();
        while let Some(cell) = (0..order.len()).find(|cell| order[*cell] != *cell) {
            let home = order[cell];
            best.push(Move::Swap(spot(cell), spot(home)));
            order.swap(cell, home);
        }
        let (review, badges) = read_back::<ColorIq>("mode=journey", 1, &best);
        assert_eq!(
            (review.par.unwrap().moves, review.findings.len(), badges),
            (best.len(), 0, vec!["true-colors", "sharp-eye"])
        );

        let (review, badges) =
            read_back::<ColorIq>("mode=journey", 1, [best[0]; 2].iter().chain(&best));
        assert_eq!(
            (review.par.unwrap().moves, review.findings[0].step, badges),
            (best.len(), 2, vec!["true-colors"])
        );
    }
}
