//! Matches between the levels of each game. `docs/bots.md` has the command for the long ones.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::conformance::{numbered, options};
use super::{CATALOG, Level, Listing, Options, Turn, exhibition, find};
use crate::model::{BySeat, Entry, Event, Seat, Word};

/// A game with the options at which its strength is measured, and those of the quick test.
struct Trial {
    game: &'static str,
    full: &'static str,
    quick: &'static str,
}

const TRIALS: [Trial; 4] = [
    Trial {
        game: "connect-four",
        full: "",
        quick: "",
    },
    Trial {
        game: "dots-and-boxes",
        full: "size=7",
        quick: "size=4",
    },
    Trial {
        game: "chem-memotest",
        full: "size=medium mode=race",
        quick: "size=medium mode=race",
    },
    Trial {
        game: "chem-memotest",
        full: "size=medium mode=turns",
        quick: "size=medium mode=turns",
    },
];

/// How the stronger level did.
#[derive(Debug, Default)]
struct Tally {
    wins: usize,
    losses: usize,
    different_games: usize,
}

/// Seats alternate from one game to the next.
fn play(game: &Listing, options: &Options, [weaker, stronger]: [Level; 2], games: u64) -> Tally {
    let mut tally = Tally::default();
    let mut logs = HashSet::new();
    for seed in 0..games {
        let seat = Seat::BOTH[seed as usize % 2];
        let mut levels = BySeat([weaker; 2]);
        levels[seat] = stronger;
        let log = exhibition(game, &numbered(game, options, seed), levels.0).expect("a bot failed");
        match Entry::parse(log.lines().last().unwrap()).unwrap().event {
            Event::End(_, Some(winner)) if winner == seat => tally.wins += 1,
            Event::End(_, Some(_)) => tally.losses += 1,
            _ => {}
        }
        logs.insert(log);
    }
    tally.different_games = logs.len();
    tally
}

#[test]
fn each_level_mostly_beats_the_one_below_and_never_the_same_way() {
    for trial in TRIALS {
        let game = find(trial.game).unwrap();
        for levels in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
            let tally = play(game, &options(game, trial.quick), levels, 6);
            let passes = tally.wins >= 4 && tally.different_games == 6;
            assert!(passes, "{} {levels:?}: {tally:?}", game.id);
        }
    }
}

#[test]
fn a_seeded_match_between_bots_repeats() {
    for game in CATALOG.iter().filter(|game| !game.levels.is_empty()) {
        let trial = TRIALS.iter().find(|trial| trial.game == game.id);
        let options = options(game, trial.map_or("", |trial| trial.quick));
        let start = numbered(game, &options, 1);
        let log = || exhibition(game, &start, [Level::Hard; 2]).unwrap();
        assert_eq!(log(), log());
    }
}

#[test]
#[ignore = "a strength match; see docs/bots.md"]
fn strength_of_each_level_against_the_one_below() {
    let mut least = usize::MAX;
    for trial in TRIALS {
        let game = find(trial.game).unwrap();
        for &levels in game.levels.array_windows() {
            let tally = play(game, &options(game, trial.full), levels, 200);
            let [weaker, stronger] = levels.map(Level::word);
            println!(
                "{} {}: {stronger} against {weaker}: {} won, {} lost, {} different games",
                game.id, trial.full, tally.wins, tally.losses, tally.different_games
            );
            least = least.min(tally.wins);
        }
    }
    assert!(least >= 150);
}

/// Prints, for each size of Dots and Boxes, how long `hard` thinks in games against itself.
#[test]
#[ignore = "a benchmark; see docs/bots.md"]
fn strength_costs_this_much_thinking() {
    let game = find("dots-and-boxes").unwrap();
    for side in 3..=9 {
        let options = options(game, &format!("size={side}"));
        let mut times = Vec::new();
        for seed in 0..10 {
            let start = numbered(game, &options, seed);
            let position = game.start(&start).unwrap();
            let bot = |seat| position.with_bot(Level::Hard, seat, start.chance());
            let mut bots = BySeat::from_fn(bot).map(Option::unwrap);
            while let Some(seat) = bots[Seat::First].turns().find(|turn| *turn == Turn::Go) {
                let began = Instant::now();
                let event = Event::Move(seat, bots[seat].choose(&false.into()).unwrap());
                times.push(began.elapsed());
                for bot in &mut bots.0 {
                    bot.apply(&event).unwrap();
                }
            }
        }
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let most = times.iter().max().unwrap();
        println!("{side}x{side}: {mean:.1?} a move on average, {most:.0?} at most");
    }
}
