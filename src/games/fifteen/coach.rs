//! The review of Fifteen: par, the first move off a shortest way, and moves that went round in a circle.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use super::rules::Fifteen;
use super::solver::{Solver, Unsolved};
use crate::games::grid::Slide;
use crate::games::review::Par;
use crate::games::story::Story;
use crate::games::{Finding, Review, Rules};
use crate::text::{Msg, t};

const NODES: u64 = 25_000_000;
const MOST_CIRCLES: usize = 4;

pub fn review(story: &Story<Fifteen>, stop: &AtomicBool) -> Review {
    let mut solver = Solver::new(NODES, stop);
    let moves = story.last.moves as usize;
    let solved = story.last.standing().over;
    let mut findings = circles(story);
    let mut lost_the_way = false;
    let par = match solver.shortest(&story.first.tiles) {
        Ok(path) => {
            let par = Par {
                moves: path.len(),
                is_exact: true,
            };
            match wrong_turn(story, &mut solver, path) {
                Ok(turn) => findings.extend(turn),
                Err(Unsolved { .. }) => lost_the_way = true,
            }
            par
        }
        Err(Unsolved { at_least }) => {
            // A shuffled 5×5 board takes about a third more moves than its tiles' distance from home.
            let estimate = if story.first.tiles.len() > 16 {
                at_least + at_least / 6 * 2
            } else {
                at_least
            };
            Par {
                moves: if solved {
                    estimate.min(moves)
                } else {
                    estimate
                },
                is_exact: false,
            }
        }
    };
    let played = if solved {
        t::FIFTEEN_COACH_SOLVED
    } else {
        t::FIFTEEN_COACH_UNSOLVED
    };
    let fewest = if par.is_exact {
        t::FIFTEEN_COACH_PAR
    } else {
        t::FIFTEEN_COACH_ESTIMATE
    };
    let mut summary = Msg::spaced(
        played.with("moves", t::MOVES.with("n", moves)),
        fewest.with("n", par.moves),
    );
    if lost_the_way {
        summary = Msg::spaced(summary, t::FIFTEEN_COACH_GAVE_UP);
    }
    Review {
        par: Some(par),
        ..Review::new(findings, summary)
    }
}

/// `path` is one of the shortest ways. `None` if the player kept to such a way.
fn wrong_turn(
    story: &Story<Fifteen>,
    solver: &mut Solver,
    mut path: Vec<Slide>,
) -> Result<Option<Finding>, Unsolved> {
    for played in story.moves() {
        let Some((&better, rest)) = path.split_first() else {
            break;
        };
        if played.step == better {
            path.remove(0);
            continue;
        }
        match solver.within(&played.after.tiles, rest.len())? {
            Some(other) => path = other,
            None => {
                return Ok(Some(
                    Finding::new(&played, t::FIFTEEN_COACH_TURN.with("way", better.words()))
                        .with_better(better),
                ));
            }
        }
    }
    Ok(None)
}

/// The longest runs of moves that ended where they began.
fn circles(story: &Story<Fifteen>) -> Vec<Finding> {
    let last_visits: HashMap<_, _> = story
        .moves()
        .map(|played| (played.before.tiles, played.number))
        .collect();
    let mut circles = Vec::new();
    let mut circled_until = 0;
    for played in story.moves() {
        let number = last_visits[&played.before.tiles];
        if played.number >= circled_until && number > played.number {
            circled_until = number;
            let length = number - played.number;
            let circle =
                Finding::new(&played, t::FIFTEEN_COACH_CIRCLE.with("n", length)).weighing(length);
            circles.push(circle);
        }
    }
    circles.sort_by_key(|circle| Reverse(circle.weight));
    circles.truncate(MOST_CIRCLES);
    circles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::conformance::{read_back, start};

    #[test]
    fn a_shortest_solution_is_on_par_and_a_detour_is_found() {
        let game: Fifteen = start("size=3", 1);
        let path = Solver::new(u64::MAX, &false.into())
            .shortest(&game.tiles)
            .unwrap();
        let (review, badges) = read_back::<Fifteen>("size=3", 1, &path);
        assert_eq!(
            (review.par, review.findings.len(), badges),
            (
                Some(Par {
                    moves: path.len(),
                    is_exact: true
                }),
                0,
                vec!["in-order", "on-par"]
            )
        );

        let there_and_back = [path[0], Slide(path[0].0.opposite())];
        let (review, badges) =
            read_back::<Fifteen>("size=3", 1, there_and_back.iter().chain(&path));
        let steps = Vec::from_iter(review.findings.iter().map(|finding| finding.step));
        assert_eq!((steps, badges), (vec![1, 2], vec!["in-order"]));
    }

    #[test]
    fn par_on_the_largest_board_is_said_to_be_an_estimate() {
        let (review, _) = read_back::<Fifteen>("size=5", 1, [""; 0]);
        assert!(review.par.is_some_and(|par| !par.is_exact));
        assert!(
            review
                .summary
                .text(crate::model::Lang::En)
                .contains("estimate")
        );
    }
}
