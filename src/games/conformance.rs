//! What every game in the catalog must do. A new game is tested here without being asked.

use std::time::Instant;

use crate::term::{Cell, Cells};
use ratatui::layout::{Rect, Size};
use serde_json::{Value, json};

use super::interface::Game;
use super::*;
use crate::model::{Depth, Entry, Event, Lang, Reason, Seat, Word};
use crate::term::{Canvas, Direction, Input, Key, Look, Mouse};

/// Random play ends within this many entries, except where it need never end.
const CAP: usize = 400;
const VIEWERS: [Option<Seat>; 3] = [Some(Seat::First), Some(Seat::Second), None];

static EXAMPLE: Listing = Listing::of::<example::TwentyOne>();

fn games() -> impl Iterator<Item = &'static Listing> {
    CATALOG.iter().chain([&EXAMPLE])
}

fn numbered(game: &Listing, options: &Options, seed: u64) -> Start {
    Start::new(game, options.clone(), Seed::numbered(seed))
}

/// Starts a game for its own tests. Options are written as in `size=5 mode=turns`.
pub fn start<G: Game>(options: &str, seed: u64) -> G {
    let choices = options
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
        .map(|(name, value)| (name.into(), value.into()));
    let options = Options::resolve(G::SPEC.options, &choices.collect()).unwrap();
    G::start(&Start::new(&G::SPEC, options, Seed::numbered(seed)))
        .ok()
        .unwrap()
}

/// The defaults, then each choice and each number's extremes in turn, where the rules take them.
fn setups(declared: &[Opt]) -> Vec<Options> {
    let mut all = vec![Options::resolve(declared, &Choices::new()).unwrap()];
    for option in declared {
        let mut values: Vec<_> = option.values().into_iter().map(String::from).collect();
        if let Kind::Numbers {
            labels,
            separator,
            range,
            ..
        } = &option.kind
        {
            values.extend(
                [range.start(), range.end()]
                    .map(|end| vec![end.to_string(); labels.len()].join(&separator.to_string())),
            );
        }
        let each = values.into_iter().map(|value| {
            Options::resolve(declared, &[(option.name.into(), value)].into()).unwrap()
        });
        let usual = all[0].clone();
        all.extend(each.filter(|options| *options != usual));
    }
    all
}

fn matches() -> impl Iterator<Item = (&'static Listing, Options)> {
    let each = |game: &'static Listing| {
        setups(game.options)
            .into_iter()
            .map(move |options| (game, options))
    };
    games()
        .flat_map(each)
        .filter(|(game, options)| game.start(&numbered(game, options, 0)).is_ok())
}

fn random_event(position: &dyn Position, chance: &mut Chance) -> Event {
    let active: Vec<_> = Seat::BOTH
        .into_iter()
        .filter(|seat| position.turn(*seat) != Turn::Wait)
        .collect();
    let seat = chance
        .pick(&active)
        .expect("a match that is not over has someone to move");
    match (position.turn(seat), position.legal(seat)) {
        (Turn::Rest(_), _) => Event::Rested(seat),
        (_, Some(mut legal)) => Event::Move(seat, legal.swap_remove(chance.below(legal.len()))),
        (_, None) => Event::Move(
            seat,
            position
                .any_move(chance)
                .expect("a game without a list of moves needs `any_move`"),
        ),
    }
}

/// Plays at random, calling `check` before each entry, and returns the log and the last position.
pub fn play_out(
    game: &Listing,
    options: &Options,
    seed: u64,
    cap: usize,
    mut check: impl FnMut(&mut dyn Position, &Event),
) -> (String, Box<dyn Position>) {
    let mut position = game.start(&numbered(game, options, seed)).unwrap();
    let (mut chance, mut log) = (
        Chance::new(Seed::numbered(seed)).fork("test"),
        String::new(),
    );
    for at in 0.. {
        let standing = position.standing();
        let event = match at {
            _ if standing.over => Event::End(Reason::Played, standing.winner),
            at if at == cap => Event::End(Reason::Resigned, standing.winner),
            _ => random_event(&*position, &mut chance),
        };
        check(&mut *position, &event);
        position
            .apply(&event)
            .unwrap_or_else(|refusal| panic!("{}: {event:?} is listed but {refusal:?}", game.id));
        log += &format!(
            "{}\n",
            Entry {
                at: at as u64,
                event
            }
        );
        if position.outcome().is_some() {
            break;
        }
    }
    (log, position)
}

fn state(position: &dyn Position) -> Value {
    json!([
        VIEWERS.map(|viewer| position.json(viewer)),
        format!("{:?}", (position.turns(), position.standing()))
    ])
}

#[test]
fn random_play_ends_or_reaches_the_cap_and_then_nobody_may_move() {
    for (game, options) in matches() {
        let mut first = None;
        let (_, mut end) = play_out(game, &options, 1, CAP, |_, event| {
            first.get_or_insert(event.clone());
        });
        assert_eq!(end.turns().0, [Turn::Wait; 2]);
        assert!(end.apply(&first.unwrap()).is_err());
        assert_eq!(end.outcome().unwrap().scores.len(), game.seats.len());
    }
}

#[test]
fn notation_reads_back_in_any_case_and_spacing() {
    for (game, options) in matches() {
        play_out(game, &options, 2, 60, |_, event| {
            if let Event::Move(_, notation) = event {
                assert_eq!(
                    game.read(&format!("  {}\t", notation.to_uppercase()))
                        .as_ref(),
                    Ok(notation)
                );
            }
        });
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing_not_even_the_chance() {
    for (game, options) in matches() {
        let mut tried: Vec<String> = [
            "",
            "0",
            "9",
            "99,99",
            "1,1 | 1,1",
            "z9-z8",
            "8888",
            "toti",
            "up",
            "left",
            "é",
        ]
        .map(String::from)
        .into();
        let (_, end) = play_out(game, &options, 3, 60, |position, event| {
            let before = state(position);
            for (seat, notation) in Seat::BOTH.into_iter().flat_map(|seat| {
                tried
                    .iter()
                    .rev()
                    .take(24)
                    .map(move |notation| (seat, notation))
            }) {
                let attempt = Event::Move(seat, notation.clone());
                let listed = position.legal(seat).map(|legal| legal.contains(notation));
                let legal = position.copy().apply(&attempt).is_ok();
                assert!(
                    listed.is_none_or(|listed| listed == legal),
                    "{}: {notation}",
                    game.id
                );
                if !legal {
                    assert!(
                        !position
                            .apply(&attempt)
                            .err()
                            .unwrap()
                            .why
                            .text(Lang::Pt)
                            .is_empty()
                    );
                }
            }
            assert_eq!(state(position), before);
            if let Event::Move(_, notation) = event {
                tried.insert(tried.len() - 11, notation.clone());
            }
        });
        assert_eq!(
            state(&*end),
            state(&*play_out(game, &options, 3, 60, |_, _| {}).1),
            "{}",
            game.id
        );
    }
}

#[test]
fn seed_and_log_replay_to_the_same_state_at_every_step() {
    for (game, options) in matches() {
        let mut states = Vec::new();
        let (log, end) = play_out(game, &options, 4, 140, |position, _| {
            states.push(state(position))
        });
        states.pop();
        states.push(state(&*end));
        let replay = Replay::new(game.start(&numbered(game, &options, 4)).unwrap(), log).unwrap();
        for step in [0, 1, 127, 128, 129, replay.steps]
            .into_iter()
            .filter(|step| *step <= replay.steps)
        {
            assert_eq!(
                state(&*replay.at(step).0),
                states[step],
                "{} at {step}",
                game.id
            );
        }
    }
}

/// If this changes, stored matches no longer replay: raise the game's version and keep the old
/// rules.
#[test]
fn a_seeded_match_comes_out_the_same_in_every_release() {
    let ending = |game: &Listing| {
        let (log, end) = play_out(game, &setups(game.options)[0], 5, 40, |_, _| {});
        let moves: Vec<_> = log
            .lines()
            .filter_map(|line| Some(line.split_once(' ')?.1))
            .collect();
        format!(
            "{} version {}\n{}\n{}\n",
            game.id,
            game.version,
            moves.join("; "),
            end.json(None)
        )
    };
    insta::assert_snapshot!(CATALOG.iter().map(ending).collect::<Vec<_>>().join("\n"));
}

fn draw(shown: &mut dyn WithBoard, scene: &Scene, look: Look, room: Size) -> Option<Cells> {
    let (size, _) = shown.fit(scene, room, u16::MAX / 2);
    let (area, margin) = (
        Rect::new(3, 3, size.width, size.height),
        Rect::new(0, 0, size.width + 6, size.height + 6),
    );
    let mut buffer = Cells::default();
    buffer.clear(margin.as_size(), ratatui::style::Style::new());
    (size.width <= room.width && size.height <= room.height).then(|| {
        shown.draw(scene, &mut Canvas::new(&mut buffer, look), area);
        let outside = margin
            .positions()
            .find(|at| !area.contains(*at) && buffer.run(at.x, at.y, 1) != [Cell::EMPTY]);
        assert_eq!(outside, None, "it drew outside {area:?} in {room:?}");
        buffer
    })
}

fn scene<'a>(
    position: &dyn Position,
    viewer: Option<Seat>,
    names: &'a [String],
    prefs: &'a Options,
) -> Scene<'a> {
    Scene {
        viewer,
        turns: position.turns(),
        over: position.outcome().is_some(),
        names,
        prefs,
        now: Instant::now(),
    }
}

#[test]
fn two_matches_that_differ_only_in_a_secret_look_the_same_to_everyone() {
    let (names, mut chance, mut checked) = (
        ["ana".to_owned(), "tom".to_owned()],
        Chance::new(Seed::numbered(6)),
        0,
    );
    for (game, options) in matches() {
        let prefs = &setups(game.prefs)[0];
        play_out(game, &options, 6, 12, |position, _| {
            let Some(other) = position.with_other_secrets(&mut chance) else {
                return;
            };
            for viewer in VIEWERS {
                let seen = |position: &dyn Position| {
                    let picture = draw(
                        &mut *position.with_board(),
                        &scene(position, viewer, &names, prefs),
                        Look::usual(Lang::En),
                        Size::new(80, 20),
                    );
                    (
                        position.json(viewer),
                        position.sheet(viewer, &names).lines(Lang::En),
                        viewer.map(|seat| position.legal(seat)),
                        picture,
                    )
                };
                assert!(seen(position) == seen(&*other), "{} leaks", game.id);
                checked += 1;
            }
        });
    }
    assert!(checked > 0);
}

#[test]
fn each_board_takes_any_input_and_draws_within_its_size_at_every_size_in_every_language() {
    let names = ["Maximiliano-1234".to_owned(), "é".to_owned()];
    let keys = [
        Key::Enter,
        Key::Backspace,
        Key::Char('1'),
        Key::Char('3'),
        Key::Char('9'),
    ]
    .into_iter()
    .chain(
        [
            Direction::Up,
            Direction::Down,
            Direction::Left,
            Direction::Right,
        ]
        .map(Key::Arrow),
    );
    let keys: Vec<_> = keys.map(Input::Key).collect();
    for (game, options) in matches() {
        let (mut chance, all_prefs) = (Chance::new(Seed::numbered(7)), setups(game.prefs));
        let mut shown = game
            .start(&numbered(game, &options, 7))
            .unwrap()
            .with_board();
        let (log, _) = play_out(game, &options, 7, 30, |_, _| {});
        let entries: Vec<_> = log.lines().filter_map(Entry::parse).collect();
        // Widths and heights each run through all their values, paired differently on each pass.
        for round in 0..240 {
            let (lang, prefs) = (
                Lang::WORDS[round % 3].0,
                &all_prefs[round / 3 % all_prefs.len()],
            );
            if let Some(entry) = entries.get(round / 7).filter(|_| round % 7 == 0) {
                shown
                    .apply(&entry.event)
                    .unwrap()
                    .into_iter()
                    .for_each(|told| assert!(!told.among(&names).text(lang).contains('{')));
                assert!(!shown.sheet(None, &names).lines(lang).is_empty());
            }
            let scene = scene(
                &*shown,
                [Some(Seat::First), None][round / 2 % 2],
                &names,
                prefs,
            );
            let mouse = Input::Mouse(
                [Mouse::Press, Mouse::Drag, Mouse::Release][round % 3],
                chance.below(150),
            );
            for input in [chance.pick(&keys).unwrap(), mouse]
                .into_iter()
                .filter(|_| scene.playing())
            {
                shown.input(&scene, input);
            }
            let look = Look {
                depth: Depth::WORDS[chance.below(4)].0,
                ascii: chance.percent(25),
                ..Look::usual(lang)
            };
            draw(
                &mut *shown,
                &scene,
                look,
                Size::new(1 + round as u16 % 120, 1 + (round as u16 * 7) % 43),
            );
        }
        let scene = scene(&*shown, Some(Seat::First), &names, &all_prefs[0]);
        let mut fits = |width, height| {
            draw(
                &mut *shown,
                &scene,
                Look::usual(Lang::Es),
                Size::new(width, height),
            )
            .is_some()
        };
        assert!(
            fits(80, 20) && fits(300, 96),
            "{} {options:?} does not fit an 80×24 window",
            game.id
        );
        assert!(
            fits(40, 16) || options != setups(game.options)[0],
            "{} does not fit a 40×20 window",
            game.id
        );
    }
}

#[test]
fn bots_play_legal_moves_to_the_end_with_any_options() {
    for (game, options) in matches().filter(|(game, _)| !game.levels.is_empty()) {
        let log = exhibition(
            game,
            &numbered(game, &options, 0),
            [Level::Easy, Level::Medium],
        );
        assert!(log.is_some(), "{}: a bot failed with {options:?}", game.id);
    }
}

#[test]
fn the_guide_shows_the_example_as_it_is() {
    assert!(include_str!("../../docs/adding-a-game.md").contains(include_str!("example/mod.rs")));
}
