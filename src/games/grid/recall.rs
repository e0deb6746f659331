//! What a player with a perfect memory would know of a board of pairs.

use std::collections::HashSet;

use super::{Pairs, Picks, Spot};
use crate::games::story::Played;
use crate::games::{Finding, Rules};
use crate::text::t;

/// The tiles that have been face up. It knows them wherever a mirror takes them.
#[derive(Default)]
pub struct Recall(HashSet<usize>);

impl Recall {
    /// Follows a move on `tiles` as they were before it. Finds a miss in which the first tile's twin had been seen.
    pub fn follow<R: Rules>(
        &mut self,
        played: &Played<R>,
        tiles: &Pairs,
        picks: Picks,
    ) -> Option<Finding> {
        let turned = Vec::from_iter(tiles.open().into_iter().chain(tiles.check(picks).ok()?));
        self.0.extend(turned.iter().map(|cell| tiles.peek(*cell)));
        let [first, second] = turned[..] else {
            return None;
        };
        let twin = tiles.peek(first) ^ 1;
        if tiles.peek(second) == twin || !self.0.contains(&twin) {
            return None;
        }
        let spot = |cell| Spot::of(tiles.shape, cell);
        let place = spot((0..tiles.shape.cells()).find(|cell| tiles.peek(*cell) == twin)?);
        let better = if picks.1.is_some() {
            Picks(picks.0, Some(place))
        } else {
            Picks(place, None)
        };
        let words = t::PAIRS_COACH_SEEN
            .with("first", spot(first).to_string())
            .with("twin", place.to_string());
        Some(Finding::new(played, words).with_better(better))
    }
}
