//! What every game in the catalog must do. A new game is tested here without being asked.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Instant;

use ratatui::layout::{Rect, Size};

use serde_json::{Value, json};

use super::badges::SeatResult;
use super::grid::Slide;
use super::interface::Game;
use super::*;
use super::{RaceProgress, Review};
use crate::model::{
    AccountId, BySeat, Depth, Entry, Event, Lang, MatchTime, Player, Reason, Seat, Word,
};
use crate::term::{Canvas, Cells, Device, Input, Key, Look, Mouse, Timing};

/// Random play ends within this many entries, except where it need never end.
const CAP: u64 = 400;
const VIEWERS: [Option<Seat>; 3] = [Some(Seat::First), Some(Seat::Second), None];

static EXAMPLE: Listing = Listing::of::<example::TwentyOne>();

fn games() -> impl Iterator<Item = &'static Listing> {
    CATALOG.iter().chain([&EXAMPLE]).flat_map(Listing::forms)
}

pub fn numbered(game: &Spec, options: &Options, seed: u64) -> Start {
    Start::new(game, options.clone(), Seed::numbered(seed))
}

/// Reads options that are written as in `size=5 mode=turns`.
pub fn options(game: &Spec, typed: &str) -> Options {
    let pairs = typed.split(' ').filter_map(|pair| pair.split_once('='));
    let choices = pairs.map(|(name, value)| (name.into(), value.into()));
    Options::resolve(game.options, &choices.collect()).unwrap()
}

/// Starts a game for its own tests.
pub fn start<G: Game>(typed: &str, seed: u64) -> G {
    let start = numbered(&G::SPEC, &options(&G::SPEC, typed), seed);
    G::start(&start).ok().unwrap()
}

/// The log of moves that are made in turn, each by whoever may move.
pub fn log_of(
    game: &Listing,
    start: &Start,
    moves: impl IntoIterator<Item = impl ToString>,
) -> String {
    let mut position = game.start(start).unwrap();
    let mut log = String::new();
    for notation in moves {
        let resting = position.turns().find(|turn| matches!(turn, Turn::Rest(_)));
        let seat = position
            .turns()
            .find(|turn| *turn == Turn::Go)
            .or(resting)
            .unwrap();
        for event in resting
            .map(Event::Rested)
            .into_iter()
            .chain([Event::Move(seat, notation.to_string())])
        {
            position.advance(&event).unwrap();
            log += &format!(
                "{}\n",
                Entry {
                    at: MatchTime(0),
                    event
                }
            );
        }
    }
    log
}

/// What the coach says of some moves, and the badges that they earn the first seat.
pub fn read_back<G: Game>(
    typed: &str,
    seed: u64,
    moves: impl IntoIterator<Item = impl ToString>,
) -> (Review, Vec<&'static str>) {
    let game = Listing::of::<G>();
    let start = numbered(&game, &options(&game, typed), seed);
    let log = log_of(&game, &start, moves);
    let won = super::story::Story::<G>::new(&start, &log)
        .unwrap()
        .last
        .standing()
        .winner
        == Some(Seat::First);
    let earnings = (game.readers.earnings)(
        &start,
        &log,
        SeatResult {
            seat: Seat::First,
            won,
            computer: None,
        },
    )
    .unwrap();
    (
        (game.readers.review)(&start, &log, &false.into()).unwrap(),
        earnings.badges.iter().map(|badge| badge.id).collect(),
    )
}

/// The defaults, then each choice and each number's extremes in turn.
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
            for end in [range.start(), range.end()] {
                values.push(vec![end.to_string(); labels.len()].join(&separator.to_string()));
            }
        }
        for value in values {
            let choices = [(option.name.into(), value)].into();
            let options = Options::resolve(declared, &choices).unwrap();
            if options != all[0] {
                all.push(options);
            }
        }
    }
    all
}

/// Each game with each of its setups that the rules take.
fn matches() -> impl Iterator<Item = (&'static Listing, Options)> {
    let each = |game: &'static Listing| std::iter::repeat(game).zip(setups(game.options));
    games()
        .flat_map(each)
        .filter(|(game, options)| game.form(&options.choices()).seats == game.seats)
        .filter(|(game, options)| game.start(&numbered(game, options, 0)).is_ok())
}

fn random_event(position: &dyn Position, chance: &mut Chance) -> Event {
    let mut active = Seat::BOTH.to_vec();
    active.retain(|seat| position.turn(*seat) != Turn::Wait);
    let seat = chance
        .pick(&active)
        .expect("a match that is not over has someone to move");
    if let Turn::Rest(_) = position.turn(seat) {
        return Event::Rested(seat);
    }
    let notation = match position.legal(seat) {
        Some(mut legal) => legal.swap_remove(chance.below(legal.len())),
        None => position
            .any_move(chance)
            .expect("a game without a list of moves needs `any_move`"),
    };
    Event::Move(seat, notation)
}

/// Plays at random, calling `check` before each entry, and returns the log and the last position.
fn play_out(
    game: &Listing,
    options: &Options,
    seed: u64,
    cap: u64,
    mut check: impl FnMut(&mut dyn Position, &Event),
) -> (String, Box<dyn Position>) {
    let mut position = game.start(&numbered(game, options, seed)).unwrap();
    let mut chance = Chance::new(Seed::numbered(seed)).fork("test");
    let mut log = String::new();
    for at in 0.. {
        let standing = position.standing();
        let event = if standing.over {
            Event::End(Reason::Played, standing.winner)
        } else if at == cap {
            Event::End(Reason::Resigned, standing.winner)
        } else {
            random_event(&*position, &mut chance)
        };
        check(&mut *position, &event);
        if let Err(refusal) = position.apply(&event) {
            panic!("{}: {event:?} is listed but {refusal:?}", game.id);
        }
        log += &format!(
            "{}\n",
            Entry {
                at: MatchTime(at),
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
                let typed = format!("  {}\t", notation.to_uppercase());
                assert_eq!(game.read(&typed).as_ref(), Ok(notation));
            }
        });
    }
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing_not_even_the_chance() {
    let odd = [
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
    .map(String::from);
    for (game, options) in matches() {
        let mut played = Vec::new();
        let (_, end) = play_out(game, &options, 3, 60, |position, event| {
            let before = state(position);
            for notation in odd.iter().chain(played.iter().rev().take(13)) {
                for seat in Seat::BOTH {
                    let attempt = Event::Move(seat, notation.clone());
                    let legal = position.copy().apply(&attempt).is_ok();
                    if let Some(listed) = position.legal(seat) {
                        assert_eq!(listed.contains(notation), legal, "{}: {notation}", game.id);
                    }
                    if !legal {
                        let refusal = position.apply(&attempt).err().unwrap();
                        assert!(!refusal.why.text(Lang::Pt).is_empty());
                    }
                }
            }
            assert_eq!(state(position), before);
            if let Event::Move(_, notation) = event {
                played.push(notation.clone());
            }
        });
        let (_, undisturbed) = play_out(game, &options, 3, 60, |_, _| {});
        assert_eq!(state(&*end), state(&*undisturbed), "{}", game.id);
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
                state(&*replay.at(step).board),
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

#[test]
fn a_racer_starts_at_nothing_ends_by_finishing_and_replays_alone_with_the_hits_taken() {
    let mut hits = 0;
    for game in CATALOG.iter().filter_map(Listing::raced) {
        for (options, lane) in setups(game.race_options()).into_iter().zip(0..) {
            let start = Start {
                lane: Some(lane),
                ..numbered(game, &options, 8)
            };
            let Ok(mut position) = game.start(&start) else {
                continue;
            };
            assert_eq!(
                position.progress(),
                Some(RaceProgress::default()),
                "{}",
                game.id
            );
            let mut chance = Chance::new(Seed::numbered(8));
            let mut log = String::new();
            for at in 0..CAP {
                if position.standing().over {
                    break;
                }
                let event = match random_event(&*position, &mut chance) {
                    Event::Move(_, notation)
                        if game.aims_ahead(&notation) && chance.percent(50) =>
                    {
                        hits += 1;
                        Event::Hit(notation)
                    }
                    event => event,
                };
                position.apply(&event).unwrap();
                log += &format!(
                    "{}\n",
                    Entry {
                        at: MatchTime(at),
                        event
                    }
                );
                let standing = position.standing();
                assert_eq!(
                    position.progress().unwrap().is_whole(),
                    standing.over && standing.winner.is_some(),
                    "{}",
                    game.id
                );
            }
            let replay = Replay::new(game.start(&start).unwrap(), log).unwrap();
            assert_eq!(state(&*replay.at(replay.steps).board), state(&*position));
        }
    }
    assert!(hits > 0);
}

static BEFORE_ALL_MOTION: LazyLock<Instant> = LazyLock::new(Instant::now);

fn players(names: &[String; 2]) -> Players {
    let person = |name: &String| Player {
        account: AccountId(1),
        name: name.clone(),
        guest: false,
    };
    BySeat(names.each_ref().map(person).map(Occupant::Person))
}

/// `None` if the board does not fit `room`.
fn draw(board: &dyn WithBoard, scene: &Scene, look: Look, room: Size) -> Option<Cells> {
    let size = board.fit(scene, room);
    if size.width > room.width || size.height > room.height {
        return None;
    }
    let tray = board.tray(scene);
    for size in [
        Size::new(tray.columns, tray.beside),
        Size::new(room.width.max(30), tray.below),
    ] {
        if size.width > 0 && size.height > 0 {
            draw_within(size, look, |canvas, area| {
                board.draw_tray(scene, canvas, area)
            });
        }
    }
    Some(draw_within(size, look, |canvas, area| {
        board.draw(scene, canvas, area)
    }))
}

fn draw_within(size: Size, look: Look, draw: impl Fn(&mut Canvas, Rect)) -> Cells {
    let area = Rect::new(3, 3, size.width, size.height);
    let margin = Rect::new(0, 0, size.width + 6, size.height + 6);
    let mut canvas = Canvas::new(
        margin,
        look,
        Timing::new(Instant::now(), Some(*BEFORE_ALL_MOTION)),
    );
    draw(&mut canvas, area);
    let buffer = canvas.into_cells();
    let blank = Cells::blank(margin, look.page());
    let outside = margin
        .positions()
        .find(|at| !area.contains(*at) && buffer.run(at.x, at.y, 1) != blank.run(at.x, at.y, 1));
    assert_eq!(
        outside,
        None,
        "it drew outside {area:?} of\n{}",
        buffer.text()
    );
    buffer
}

fn scene<'a>(
    position: &dyn Position,
    viewer: Option<Seat>,
    players: &'a Players,
    prefs: &'a Options,
) -> Scene<'a> {
    Scene {
        is_coached: false,
        viewer,
        is_shared: false,
        turns: position.turns(),
        over: position.outcome().is_some(),
        players,
        hit_by: None,
        prefs,
        size: None,
    }
}

#[test]
fn two_matches_that_differ_only_in_a_secret_look_the_same_to_everyone() {
    let names = ["ana".to_owned(), "tom".to_owned()];
    let players = players(&names);
    let mut chance = Chance::new(Seed::numbered(6));
    let mut checked = 0;
    for (game, options) in matches() {
        let prefs = &setups(game.prefs)[0];
        play_out(game, &options, 6, 12, |position, _| {
            let Some(other) = position.with_other_secrets(&mut chance) else {
                return;
            };
            for viewer in VIEWERS {
                let seen = |position: &dyn Position| {
                    let scene = scene(position, viewer, &players, prefs);
                    let look = Look::usual(Lang::En);
                    let picture = draw(&*position.with_board(), &scene, look, Size::new(80, 20));
                    let text = position.sheet(viewer, &names).lines(Lang::En);
                    let legal = viewer.map(|seat| position.legal(seat));
                    (position.json(viewer), text, legal, picture)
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
    let players = players(&names);
    let mut keys = vec![Key::Enter, Key::Backspace];
    keys.extend(['1', '3', '9'].map(Key::Char));
    keys.extend(Slide::ALL.map(|slide| Key::Arrow(slide.0)));
    for (game, options) in matches() {
        let mut chance = Chance::new(Seed::numbered(7));
        let all_prefs = setups(game.prefs);
        let start = numbered(game, &options, 7);
        let mut board = game.start(&start).unwrap().with_board();
        let (log, _) = play_out(game, &options, 7, 30, |_, _| {});
        let entries: Vec<_> = log.lines().filter_map(Entry::parse).collect();
        // Widths and heights each run through all their values, paired differently on each pass.
        for round in 0..240 {
            let lang = Lang::WORDS[round % 3].0;
            let prefs = &all_prefs[round / 3 % all_prefs.len()];
            if round % 7 == 0
                && let Some(entry) = entries.get(round / 7)
            {
                for note in board.apply(&entry.event).unwrap() {
                    assert!(!note.among(&players).text(lang).contains('{'));
                }
                assert!(!board.sheet(None, &names).lines(lang).is_empty());
            }
            let viewer = [Some(Seat::First), None][round / 2 % 2];
            let scene = Scene {
                is_shared: round % 5 == 0 && viewer.is_some(),
                is_coached: round % 7 == 0,
                size: Some(Size::new(43, 22)),
                ..scene(&*board, viewer, &players, prefs)
            };
            let mouse = [Mouse::Press, Mouse::Drag, Mouse::Release][round % 3];
            let item = chance.below(150);
            let key = chance.pick(&keys).unwrap();
            if scene.playing() {
                board.input(&scene, Input::Key(key));
                board.input(&scene, Input::Mouse(mouse, item));
            }
            let look = Look {
                depth: Depth::WORDS[chance.below(4)].0,
                ascii: chance.percent(25),
                device: if round % 5 == 0 {
                    Device::Touch
                } else {
                    Device::Terminal
                },
                ..Look::usual(lang)
            };
            let room = Size::new(1 + round as u16 % 120, 1 + (round as u16 * 7) % 43);
            draw(&*board, &scene, look, room);
        }
        let scene = scene(&*board, Some(Seat::First), &players, &all_prefs[0]);
        let look = Look::usual(Lang::Es);
        let fits = |width, height| draw(&*board, &scene, look, Size::new(width, height)).is_some();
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
        let start = numbered(game, &options, 0);
        let log = exhibition(game, &start, [Level::Easy, Level::Medium]);
        assert!(log.is_some(), "{}: a bot failed with {options:?}", game.id);
    }
}

#[test]
fn the_guide_shows_the_example_as_it_is() {
    assert!(include_str!("../../docs/adding-a-game.md").contains(include_str!("example/mod.rs")));
}

#[test]
fn every_poster_keeps_to_its_room_and_every_lesson_to_three_short_lines() {
    for game in games() {
        for depth in Depth::all() {
            draw_within(
                Size::new(28, 9),
                Look {
                    depth,
                    ..Look::usual(Lang::En)
                },
                game.poster,
            );
        }
        for lesson in Lang::all().map(|lang| game.lesson.text(lang)) {
            assert!(
                lesson.lines().count() <= 3
                    && lesson.lines().all(|line| line.chars().count() <= 41),
                "{lesson}"
            );
        }
    }
}

#[test]
fn a_review_names_moves_that_were_made_and_better_ones_that_were_legal_even_if_its_search_is_stopped()
 {
    for (game, options) in matches() {
        let (log, _) = play_out(game, &options, 3, 60, |_, _| {});
        let start = numbered(game, &options, 3);
        let review = (game.readers.review)(&start, &log, &true.into()).unwrap();
        let moves = Vec::from_iter(Entry::parse_all(&log).filter(Entry::is_move));
        let replay = Replay::new(game.start(&start).unwrap(), log).unwrap();
        for finding in &review.findings {
            assert_eq!(
                moves[finding.step - 1].event,
                Event::Move(finding.seat, finding.notation.clone()),
                "{}",
                game.id
            );
            let Some(better) = &finding.better else {
                continue;
            };
            let mut before = replay.at(replay.before_move(finding.step).unwrap()).board;
            assert!(
                *better != finding.notation
                    && before
                        .advance(&Event::Move(finding.seat, better.clone()))
                        .is_ok(),
                "{}: {better}",
                game.id
            );
        }
        for words in review
            .findings
            .iter()
            .map(|finding| &finding.words)
            .chain([&review.summary])
        {
            assert!(Lang::all().all(|lang| !words.text(lang).is_empty()));
        }
    }
}

#[test]
fn a_match_without_a_move_earns_nothing() {
    for (game, options) in matches() {
        let result = SeatResult {
            seat: Seat::First,
            won: false,
            computer: None,
        };
        let earnings = (game.readers.earnings)(&numbered(game, &options, 0), "", result).unwrap();
        assert!(
            earnings.badges.is_empty() && earnings.elements.is_empty(),
            "{}",
            game.id
        );
    }
}

#[test]
fn every_badge_has_a_name_and_a_picture_of_its_own() {
    let awards = super::Collection::default().awards(&Vec::from_iter(CATALOG));
    let ids: HashSet<_> = awards.iter().map(|award| award.badge.id).collect();
    let pictures: HashSet<_> = awards
        .iter()
        .map(|award| {
            (
                std::ptr::from_ref(award.badge.picture),
                award.badge.tier as u8,
            )
        })
        .collect();
    assert_eq!([ids.len(), pictures.len()], [awards.len(); 2]);
    for (award, lang) in awards
        .iter()
        .flat_map(|award| Lang::all().map(move |lang| (award, lang)))
    {
        let title = award.badge.title.text(lang);
        assert!(
            crate::term::width(&title) <= 18,
            "an end screen would cut {title}"
        );
    }
}

#[test]
fn taking_moves_back_gives_the_position_before_them_and_the_replay_leaves_them_out() {
    for (game, options) in matches().filter(|(game, _)| game.has_undo) {
        let mut chance = Chance::new(Seed::numbered(1));
        let (log, _) = play_out(game, &options, 1, CAP, |position, _| {
            let mut tried = position.copy();
            let mut moves = 0;
            while moves < 3 && !tried.standing().over {
                let mut next = tried.copy();
                next.advance(&random_event(&*tried, &mut chance)).unwrap();
                if next.standing().over {
                    break;
                }
                tried = next;
                moves += 1;
            }
            if moves > 0 {
                tried.advance(&Event::Undone(moves)).unwrap();
                assert_eq!(state(&*tried), state(position), "{}", game.id);
            }
        });
        let first = log.lines().next().unwrap();
        assert_eq!(
            Entry::without_undone(format!("{first}\n0 undone 1\n{log}")),
            log
        );
    }
}
