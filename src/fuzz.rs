//! What the fuzzer calls: each takes any bytes, and panics only on a fault. See `docs/testing.md`.

use std::sync::{Arc, LazyLock};

use tokio::runtime::Runtime;

use crate::commands::{AdminCommand, Command, HomeworkCommand, Request};
use crate::games::{CATALOG, Choices, Options, Seed, Start, Turn};
use crate::model::{Config, Event, Lang, Seat};
use crate::service::{
    Address, Arcade, HomeworkTerms, NewPupils, RosterOptions, Staff, parse_due, words,
};
use crate::session::Gate;
use crate::store::{Folder, Store};
use crate::term::{Decoder, Key, Signal};
use crate::text::Refusal;
use crate::web;

fn assert_harmless(refusal: &Refusal) {
    assert!(!refusal.why.text(Lang::Es).contains(char::is_control));
}

pub fn terminal(bytes: &[u8]) {
    let mut decoder = Decoder::new(16, false);
    for byte in bytes {
        decoder.push(*byte);
        while let Some(signal) = decoder.pop() {
            assert!(!matches!(signal, Signal::Key(Key::Char(letter)) if letter.is_control()));
        }
    }
    decoder.time_out();
    decoder.push(b'x');
    assert_eq!(
        std::iter::from_fn(|| decoder.pop()).last(),
        Some(Signal::Key(Key::Char('x')))
    );
}

pub fn command(bytes: &[u8]) {
    let _ = Request::parse(bytes, 1024)
        .command
        .inspect_err(assert_harmless);
}

/// The first byte picks the game, and from 128 on its race. Each line is a move, or after `!` a racer's card.
pub fn moves(bytes: &[u8]) {
    let Some((first, lines)) = bytes.split_first() else {
        return;
    };
    let mut game = &CATALOG[usize::from(*first % 128) % CATALOG.len()];
    let mut start = Start::new(game, game.usual_options(), Seed::numbered(0));
    if *first >= 128
        && let Some(raced) = game.raced()
    {
        game = raced;
        let options = Options::stored(game.race_options(), Choices::new());
        start = Start {
            lane: Some(0),
            ..Start::new(game, options, Seed::numbered(0))
        };
    }
    let Ok(mut position) = game.start(&start) else {
        return;
    };
    for line in String::from_utf8_lossy(lines).lines() {
        let seat = Seat::BOTH[usize::from(position.turn(Seat::First) != Turn::Go)];
        let before = position.json(Some(seat));
        let card = line.strip_prefix('!');
        let notation = game.read(card.unwrap_or(line));
        if let Ok(notation) = &notation {
            assert_eq!(
                game.read(notation).as_ref(),
                Ok(notation),
                "the log would not replay"
            );
        }
        let event = |notation| match card {
            Some(_) => Event::Hit(notation),
            None => Event::Move(seat, notation),
        };
        if let Err(refusal) = notation.and_then(|notation| position.apply(&event(notation))) {
            assert_harmless(&refusal);
            assert_eq!(
                position.json(Some(seat)),
                before,
                "an illegal move changed the game"
            );
        }
    }
}

/// An arcade that has one account, and the class 5B.
static HOST: LazyLock<anyhow::Result<(Runtime, Arc<Arcade>)>> = LazyLock::new(|| {
    let runtime = Runtime::new()?;
    let config = Arc::new(Config::default());
    let folder =
        Folder::lock(&std::env::temp_dir().join(format!("arcade-fuzz-{}", std::process::id())))?;
    let store = Store::open(folder, config.time_zone.clone())?;
    let arcade = runtime.block_on(Arcade::open(config, store, Address::default()))?;
    let _ = runtime.block_on(async {
        let admin = Staff::host(&arcade).admin()?;
        arcade.moderation.add(&admin, "ana").await?;
        arcade.moderation.grant(&admin, "ana", Some("5B")).await
    });
    Ok((runtime, arcade))
});

/// A dry run of each import.
pub fn import(bytes: &[u8]) {
    assert!(HOST.is_ok());
    let Ok((runtime, arcade)) = &*HOST else {
        return;
    };
    let host = Staff::host(arcade);
    // A workbook is read by running the `arcade` binary, which this is not.
    if bytes.starts_with(b"PK") || bytes.starts_with(b"\xd0\xcf") {
        return;
    }
    let options = RosterOptions {
        dry_run: true,
        ..RosterOptions::default()
    };
    let roster = runtime
        .block_on(
            arcade
                .rosters
                .import(&host, NewPupils::File(bytes.into()), options),
        )
        .map(drop);
    let scores = runtime.block_on(async {
        arcade
            .scores
            .import(&host.admin()?, bytes.into(), true)
            .await
            .map(drop)
    });
    let deck = runtime
        .block_on(arcade.decks.read(&host, bytes.into(), Vec::new()))
        .map(drop);
    for refusal in [roster, scores, deck]
        .iter()
        .filter_map(|result| result.as_ref().err())
    {
        assert_harmless(refusal);
        assert_ne!(
            refusal.code,
            crate::text::Code::Unavailable,
            "a query failed or panicked"
        );
    }
}

/// What follows `admin homework set 5B`. Homework that is accepted must be listed, and is then removed.
pub fn homework(bytes: &[u8]) {
    assert!(HOST.is_ok());
    let Ok((runtime, arcade)) = &*HOST else {
        return;
    };
    let line = [b"admin homework set 5B ", bytes].concat();
    let Ok(Command::Admin {
        command:
            AdminCommand::Homework {
                command: HomeworkCommand::Set(request),
            },
    }) = Request::parse(&line, 1024).command
    else {
        return;
    };
    let host = Staff::host(arcade);
    let set = runtime.block_on(async {
        let terms = HomeworkTerms {
            due: parse_due(&request.due, arcade.today())?,
            game: request.game,
            options: request.options,
            goal: request.goal,
        };
        arcade.homework.set(&host, "5B", terms).await
    });
    let Ok(homework) = set.inspect_err(assert_harmless) else {
        return;
    };
    let listed = runtime
        .block_on(arcade.homework.of_class(&host, "5B"))
        .unwrap_or_default();
    let described = |terms: &HomeworkTerms| {
        (
            words::homework(terms).text(Lang::Pt),
            words::day(terms.due).text(Lang::Pt),
        )
    };
    assert_eq!(
        Vec::from_iter(listed.iter().map(|one| described(&one.homework.terms))),
        [described(&homework.terms)]
    );
    assert!(
        runtime
            .block_on(arcade.homework.remove(&host, &homework.code))
            .is_ok()
    );
}

/// All that a client sends to the browser door.
pub fn web(bytes: &[u8]) {
    assert!(HOST.is_ok());
    let Ok((runtime, arcade)) = &*HOST else {
        return;
    };
    let server = web::Server::new(Gate::new(arcade.clone(), 1), None);
    let answer = runtime.block_on(server.answer_bytes(bytes));
    assert!(
        !answer.contains("<script>"),
        "a visitor's text is in the page"
    );
}

#[test]
fn the_fuzzers_seeds_and_finds_pass() {
    let targets = [
        ("terminal", terminal as fn(&[u8])),
        ("command", command),
        ("moves", moves),
        ("import", import),
        ("homework", homework),
        ("web", web),
    ];
    for (name, target) in targets {
        for file in std::fs::read_dir(format!("fuzz/seeds/{name}")).unwrap() {
            target(&std::fs::read(file.unwrap().path()).unwrap());
        }
    }
}
