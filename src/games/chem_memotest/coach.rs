//! The review of Chem Memotest.

use super::cards::Effect;
use super::rules::{ChemMemotest, Move, Note};
use crate::games::Review;
use crate::games::grid::Recall;
use crate::games::story::Story;
use crate::model::BySeat;
use crate::text::t;

pub fn review(story: &Story<ChemMemotest>) -> Review {
    let mut recalls = BySeat::<Recall>::default();
    let mut findings = Vec::new();
    for played in story.moves() {
        for note in &played.notes {
            if let Note::Played(_, card) | Note::Hit(card) = note
                && card.effect == Effect::Shuffled
            {
                recalls[card.target] = Recall::default();
            }
        }
        if let Move::Tiles(picks) = played.step {
            findings.extend(recalls[played.seat].follow(
                &played,
                &played.before.sides[played.seat].tiles,
                picks,
            ));
        }
    }
    Review::new(findings, t::PAIRS_COACH_SUMMARY)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;
    use crate::games::conformance::{read_back, start};
    use crate::games::grid::Picks;
    use crate::model::Seat;

    #[test]
    fn a_tile_counts_as_seen_through_a_mirror_and_not_through_a_shuffle() {
        for (odds, card, findings) in [("0,0,100,0", "toti", 1), ("0,100,0,0", "layout", 0)] {
            let options = format!("mode=turns odds={odds}");
            let mut game: ChemMemotest = start(&options, 1);
            let mut moves = Vec::new();
            let misses = |pair, half| [Some((pair, half)), Some((3 + half, 0))];
            let turns = [
                (Seat::First, misses(0, 0)),
                (Seat::Second, misses(0, 0)),
                (Seat::First, [None; 2]),
                (Seat::First, misses(0, 1)),
            ];
            for (seat, tiles) in turns {
                for tile in &tiles[..1 + usize::from(tiles[0].is_some())] {
                    let own = &game.sides[seat].tiles;
                    let notation = tile.map_or(card.into(), |(pair, half): (usize, usize)| {
                        Picks::one(own.shape, own.solution()[pair][half]).to_string()
                    });
                    game.play(seat, &ChemMemotest::parse(&notation).unwrap())
                        .unwrap();
                    moves.push(notation);
                }
            }
            assert_eq!(
                read_back::<ChemMemotest>(&options, 1, moves)
                    .0
                    .findings
                    .len(),
                findings,
                "{card}"
            );
        }
    }
}
