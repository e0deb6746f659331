//! Matches between the levels of each game. `docs/bots.md` has the command for the long ones.

use std::collections::HashSet;

use std::time::{Duration, Instant};

use super::{
    CATALOG, Chance, Choices, Level, Listing, Options, Seed, Start, Turn, exhibition, find,
};
use crate::model::{Entry, Event, Seat, Word};

/// Each game as its strength is measured, and a smaller board for the quick test.
const CONTESTS: [(&str, &str, &str); 4] = [
    ("connect-four", "", ""),
    ("dots-and-boxes", "size=7", "size=4"),
    (
        "chem-memotest",
        "size=medium mode=race",
        "size=medium mode=race",
    ),
    (
        "chem-memotest",
        "size=medium mode=turns",
        "size=medium mode=turns",
    ),
];

fn options(game: &Listing, typed: &str) -> Options {
    let pairs = typed.split(' ').filter_map(|pair| pair.split_once('='));
    let choices: Choices = pairs
        .map(|(name, value)| (name.into(), value.into()))
        .collect();
    Options::resolve(game.options, &choices).unwrap()
}

/// The stronger level's wins and losses, with seats alternated, and how many games differed.
fn play(
    game: &Listing,
    options: &Options,
    [weaker, stronger]: [Level; 2],
    games: u64,
) -> [usize; 3] {
    let (mut wins, mut losses, mut logs) = (0, 0, HashSet::new());
    for seed in 0..games {
        let (seat, mut levels) = (Seat::BOTH[seed as usize % 2], [weaker; 2]);
        levels[seat.index()] = stronger;
        let log = exhibition(
            game,
            &Start::new(game, options.clone(), Seed::numbered(seed)),
            levels,
        )
        .expect("a bot failed");
        if let Event::End(_, Some(winner)) =
            Entry::parse(log.lines().last().unwrap()).unwrap().event
        {
            *if winner == seat {
                &mut wins
            } else {
                &mut losses
            } += 1;
        }
        logs.insert(log);
    }
    [wins, losses, logs.len()]
}

#[test]
fn each_level_mostly_beats_the_one_below_and_never_the_same_way() {
    for (id, _, small) in CONTESTS {
        let game = find(id).unwrap();
        for levels in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
            let [wins, losses, different] = play(game, &options(game, small), levels, 6);
            assert!(
                wins >= 4 && different == 6,
                "{id} {levels:?}: {wins}-{losses}"
            );
        }
    }
}

#[test]
fn a_seeded_match_between_bots_repeats() {
    for game in CATALOG.iter().filter(|game| !game.levels.is_empty()) {
        let small = CONTESTS
            .iter()
            .find(|contest| contest.0 == game.id)
            .map_or("", |contest| contest.2);
        let log = || {
            let start = Start::new(game, options(game, small), Seed::numbered(1));
            exhibition(game, &start, [Level::Hard; 2]).unwrap()
        };
        assert_eq!(log(), log());
    }
}

#[test]
#[ignore = "a strength match; see docs/bots.md"]
fn strength_of_each_level_against_the_one_below() {
    let mut least = usize::MAX;
    for (id, typed, _) in CONTESTS {
        let game = find(id).unwrap();
        for &levels in game.levels.array_windows() {
            let [wins, losses, different] = play(game, &options(game, typed), levels, 200);
            let [weaker, stronger] = levels.map(Level::word);
            println!(
                "{id} {typed}: {stronger} against {weaker}: {wins} won, {losses} lost, {different} different games"
            );
            least = least.min(wins);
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
        let (options, mut times) = (options(game, &format!("size={side}")), Vec::new());
        for seed in (0..10).map(Seed::numbered) {
            let start = game
                .start(&Start::new(game, options.clone(), seed))
                .unwrap();
            let mut bots = Seat::BOTH.map(|seat| {
                start
                    .with_bot(Level::Hard, seat, Chance::new(seed))
                    .unwrap()
            });
            while let Some(seat) = Seat::BOTH
                .into_iter()
                .find(|seat| bots[0].turn(*seat) == Turn::Go)
            {
                let began = Instant::now();
                let event = Event::Move(seat, bots[seat.index()].choose(&false.into()).unwrap());
                times.push(began.elapsed());
                assert!(bots.iter_mut().all(|bot| bot.apply(&event).is_ok()));
            }
        }
        let (mean, most) = (
            times.iter().sum::<Duration>() / times.len() as u32,
            times.iter().max().unwrap(),
        );
        println!("{side}x{side}: {mean:.1?} a move on average, {most:.0?} at most");
    }
}
