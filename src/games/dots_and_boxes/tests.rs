//! The bots of Dots and Boxes, against rivals that share none of their code.

use super::bot::DotsAndBoxesBot;
use super::coach;
use super::rules::{DotGrid, DotLine, DotsAndBoxes};
use super::search::{Breadth, Search};
use crate::games::conformance::read_back;
use crate::games::interface::Bot;
use crate::games::{Chance, Level, Rules, Seed, Turn};
use crate::model::Seat;

fn to_move(game: &DotsAndBoxes) -> Seat {
    Seat::BOTH[usize::from(game.turn(Seat::First) != Turn::Go)]
}

fn choice(level: Level, game: &DotsAndBoxes, seed: u64) -> DotLine {
    let mut bot = DotsAndBoxesBot {
        level,
        seat: to_move(game),
        chance: Chance::new(Seed::numbered(seed)),
    };
    bot.choose(&game.view(None), &false.into()).unwrap()
}

fn after(side: usize, lines: &str) -> DotsAndBoxes {
    let mut game = DotsAndBoxes::new(side, side);
    for line in lines.split(' ') {
        game.play(to_move(&game), &DotsAndBoxes::parse(line).unwrap())
            .unwrap();
    }
    game
}

fn adds_side(dots: &DotGrid, line: DotLine, side: usize) -> bool {
    let mut boxes = dots.boxes_by(line);
    boxes.any(|cell| dots.drawn_sides(cell) + 1 == side)
}

#[test]
fn only_easy_draws_a_third_side_that_it_could_avoid() {
    let game = after(5, "a1-b1 a1-a2");
    let gives_a_box =
        |level| (0..40).any(|seed| adds_side(&game.view(None).dots, choice(level, &game, seed), 3));
    assert_eq!(
        [Level::Easy, Level::Medium, Level::Hard].map(gives_a_box),
        [true, false, false]
    );
}

/// What each free line is worth to the side to move, by trying every order of the others.
fn exhaustive(dots: &DotGrid) -> Vec<(DotLine, i32)> {
    let free = dots.lines(false);
    let bit = |line: DotLine| 1_usize << free.iter().position(|known| *known == line).unwrap();
    let sides = |line: &DotLine| {
        dots.boxes_by(*line)
            .map(|cell| dots.free_sides(cell).map(bit).sum())
            .collect()
    };
    let boxes: Vec<Vec<usize>> = free.iter().map(sides).collect();
    let worth = |values: &[i32], left: usize, line: usize| {
        let rest = values[left ^ 1 << line];
        match boxes[line]
            .iter()
            .filter(|sides| *sides & left == 1 << line)
            .count()
        {
            0 => -rest,
            taken => taken as i32 + rest,
        }
    };
    let mut values = vec![0];
    for left in 1..1 << free.len() {
        let lines = (0..free.len()).filter(|line| left >> line & 1 == 1);
        values.push(lines.map(|line| worth(&values, left, line)).max().unwrap());
    }
    (0..free.len())
        .map(|line| (free[line], worth(&values, values.len() - 1, line)))
        .collect()
}

#[test]
fn at_four_by_four_hard_agrees_with_an_exhaustive_search_from_eight_lines_on() {
    for seed in 0..480 {
        let mut game = DotsAndBoxes::new(4, 4);
        let mut chance = Chance::new(Seed::numbered(seed));
        // Half of the positions come of careful play, and half of lines drawn anyhow.
        for _ in 0..8 + seed / 2 % 15 {
            let anyhow = chance.pick(&game.legal(Seat::First).unwrap()).unwrap();
            let line = if seed % 2 == 0 {
                anyhow
            } else {
                careful(&game, &mut chance)
            };
            game.play(to_move(&game), &line).unwrap();
        }
        let values = exhaustive(&game.view(None).dots);
        let chosen = choice(Level::Hard, &game, seed);
        let best = values.iter().map(|(_, value)| *value).max().unwrap();
        assert!(
            values.contains(&(chosen, best)),
            "seed {seed}: {chosen} in {values:?}"
        );
    }
}

/// Takes what it can, draws no third side if it can avoid it, and then gives away the least.
fn careful(game: &DotsAndBoxes, chance: &mut Chance) -> DotLine {
    let dots = game.view(None).dots;
    let mut lines = dots.lines(false);
    chance.shuffle(&mut lines);
    let gives_away = |line: &DotLine| {
        let mut dots = dots.clone();
        let mut next = Some(*line);
        let mut boxes = 0;
        while let Some(line) = next {
            boxes += dots
                .boxes_by(line)
                .filter(|cell| dots.drawn_sides(*cell) == 3)
                .count();
            let cell = dots.cell(line);
            dots.owners[cell] = Some(Seat::First);
            next = dots
                .lines(false)
                .into_iter()
                .find(|line| adds_side(&dots, *line, 4));
        }
        boxes
    };
    let takes = lines.iter().find(|line| adds_side(&dots, **line, 4));
    let safe = || lines.iter().find(|line| !adds_side(&dots, **line, 3));
    *takes
        .or_else(safe)
        .or_else(|| lines.iter().min_by_key(|line| gives_away(line)))
        .unwrap()
}

fn wins_against_a_careful_player(side: usize, games: u64) -> usize {
    let wins = |seed: &u64| {
        let mut game = DotsAndBoxes::new(side, side);
        let mut chance = Chance::new(Seed::numbered(*seed));
        let seat = Seat::BOTH[*seed as usize % 2];
        let mut bot = DotsAndBoxesBot {
            level: Level::Hard,
            seat,
            chance: chance.fork("bot"),
        };
        while !game.standing().over {
            let line = if to_move(&game) == seat {
                bot.choose(&game.view(None), &false.into()).unwrap()
            } else {
                careful(&game, &mut chance)
            };
            game.play(to_move(&game), &line).unwrap();
        }
        game.standing().winner == Some(seat)
    };
    (0..games).filter(wins).count()
}

#[test]
fn hard_beats_a_careful_player() {
    assert!(wins_against_a_careful_player(5, 6) >= 4);
}

#[test]
#[ignore = "a strength match; see docs/bots.md"]
fn strength_against_a_careful_player() {
    let wins = wins_against_a_careful_player(7, 200);
    println!("dots-and-boxes: bot:hard beats a careful player in {wins} of 200");
    assert!(wins >= 190);
}

#[test]
fn the_coach_values_every_endgame_as_trying_every_order_does() {
    let mut chance = Chance::new(Seed::numbered(2));
    let stop = false.into();
    for round in 0..150 {
        let mut game = DotsAndBoxes::new(4, 3 + round % 3);
        while game.dots.lines(false).len() > 11 {
            let mut lines = game.dots.lines(false);
            chance.shuffle(&mut lines);
            // Careful play makes long chains, and careless play leaves several open at once.
            let is_careful = round % 2 == 0;
            lines.sort_by_key(|line| {
                is_careful && !adds_side(&game.dots, *line, 4) && adds_side(&game.dots, *line, 3)
            });
            game.play(to_move(&game), &lines[0]).unwrap();
        }
        let best = exhaustive(&game.dots)
            .into_iter()
            .map(|(_, worth)| worth)
            .max();
        assert_eq!(
            coach::value(&mut Search::new(Breadth::Exact, u32::MAX, &stop), &game),
            best,
            "round {round}"
        );
    }
}

#[test]
fn the_coach_names_a_box_given_away_and_a_box_left_lying() {
    let (review, _) =
        read_back::<DotsAndBoxes>("size=7", 0, ["a1-b1", "a1-a2", "b1-b2", "f6-g6", "a2-b2"]);
    let found = Vec::from_iter(
        review
            .findings
            .iter()
            .map(|finding| (finding.step, finding.better.as_deref().unwrap())),
    );
    assert_eq!(found, [(3, "b1-c1"), (4, "a2-b2")]);
}
