//! Matches between the levels of each game. `docs/bots.md` has the command for the long ones.

use serde_json::Value;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::conformance::{numbered, options};
use super::{CATALOG, Chance, Level, Listing, Options, Position, Turn, exhibition, find};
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
        for levels in [
            [Level::Beginner, Level::Easy],
            [Level::Easy, Level::Medium],
            [Level::Medium, Level::Hard],
        ] {
            let tally = play(game, &options(game, trial.quick), levels, 6);
            let passes = tally.wins >= 4 && tally.different_games == 6;
            assert!(passes, "{} {levels:?}: {tally:?}", game.id);
        }
    }
}

/// A player who takes a win or a box when it is there, remembers only the tiles of their last miss, and otherwise moves at random.
#[derive(Default)]
struct PlainPlayer {
    last_miss: Vec<(String, Value)>,
}

impl PlainPlayer {
    /// How long each move takes them, where both play at once.
    const PACE: Duration = Duration::from_millis(1500);

    fn choose(&mut self, position: &dyn Position, seat: Seat, chance: &mut Chance) -> String {
        let mut legal = position.legal(seat).unwrap();
        chance.shuffle(&mut legal);
        let view = position.json(Some(seat));
        let Some(rows) = view["boards"][seat.index()].as_array() else {
            let gains = |notation: &&String| {
                let mut after = position.copy();
                after
                    .advance(&Event::Move(seat, notation.to_string()))
                    .unwrap();
                after.standing().scores[seat] > position.standing().scores[seat]
            };
            return legal.iter().find(gains).unwrap_or(&legal[0]).clone();
        };
        let side = rows.len();
        let tile = |cell: &Value| {
            let cell = cell.as_u64()? as usize;
            Some((
                format!("{},{}", cell % side + 1, side - cell / side),
                rows[cell / side][cell % side].clone(),
            ))
        };
        let missed = Vec::from_iter(
            view["missed"][seat.index()]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(tile),
        );
        if !missed.is_empty() {
            self.last_miss = missed;
        }
        let open = tile(&view["open"][seat.index()]).map(|(_, face)| face);
        legal.retain(|notation| notation.contains(','));
        let twin = self
            .last_miss
            .iter()
            .find(|(spot, face)| Some(face) == open.as_ref() && legal.contains(spot));
        twin.map_or(&legal[0], |(spot, _)| spot).clone()
    }
}

/// How many of so many games the plain player wins against the beginner.
fn plain_wins(game: &str, typed: &str, games: u64) -> usize {
    let game = find(game).unwrap();
    let wins = |seed: &u64| {
        let start = numbered(game, &options(game, typed), *seed);
        let seat = Seat::BOTH[*seed as usize % 2];
        let mut chance = start.chance().fork("player");
        let mut bot = game
            .start(&start)
            .unwrap()
            .with_bot(Level::Beginner, seat.other(), start.chance().fork("bot"))
            .unwrap();
        let mut player = PlainPlayer::default();
        let mut busy_until = BySeat([Duration::ZERO; 2]);
        while !bot.standing().over {
            let (mover, now) =
                BySeat::from_fn(|own| (bot.turn(own) != Turn::Wait).then_some(busy_until[own]))
                    .earliest()
                    .unwrap();
            let (event, takes) = match bot.turn(mover) {
                Turn::Rest(length) => (Event::Rested(mover), length),
                _ if mover == seat => (
                    Event::Move(seat, player.choose(&*bot, seat, &mut chance)),
                    PlainPlayer::PACE,
                ),
                _ => (
                    Event::Move(mover, bot.choose(&false.into()).unwrap()),
                    bot.pace(),
                ),
            };
            busy_until[mover] = now + takes;
            bot.advance(&event).unwrap();
        }
        bot.standing().winner == Some(seat)
    };
    (0..games).filter(wins).count()
}

const FIRST_GAMES: [(&str, &str); 5] = [
    ("connect-four", ""),
    ("dots-and-boxes", "size=5"),
    ("dots-and-boxes", "size=7"),
    ("chem-memotest", "mode=race"),
    ("chem-memotest", "mode=turns"),
];

#[test]
fn a_player_who_takes_only_what_is_plain_mostly_beats_the_beginner() {
    for (game, typed) in FIRST_GAMES {
        assert!(plain_wins(game, typed, 50) >= 38, "{game} {typed}");
    }
}

#[test]
#[ignore = "a strength match; see docs/bots.md"]
fn strength_of_the_beginner_against_a_plain_player() {
    let wins = FIRST_GAMES.map(|(game, typed)| plain_wins(game, typed, 1000));
    println!("of 1000 games each, {FIRST_GAMES:?}: {wins:?}");
    assert!(wins.iter().all(|wins| (800..1000).contains(wins)));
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
