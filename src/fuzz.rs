//! What the fuzzer calls: each takes any bytes, and panics only on a fault. See `docs/testing.md`.

use std::sync::{Arc, LazyLock};

use tokio::runtime::Runtime;

use crate::commands::Request;
use crate::games::{CATALOG, Seed, Start, Turn};
use crate::model::{Config, Event, Lang, Seat};
use crate::service::{Address, Arcade, NewPupils, RosterOptions, Staff};
use crate::store::{Folder, Store};
use crate::term::{Decoder, Key, Signal};
use crate::text::Refusal;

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
    decoder.pause();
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

/// The first byte picks the game, and each line is a move.
pub fn moves(bytes: &[u8]) {
    let Some((first, lines)) = bytes.split_first() else {
        return;
    };
    let game = &CATALOG[usize::from(*first) % CATALOG.len()];
    let Ok(mut position) = game.start(&Start::new(game, game.usual_options(), Seed::numbered(0)))
    else {
        return;
    };
    for line in String::from_utf8_lossy(lines).lines() {
        let seat = Seat::BOTH[usize::from(position.turn(Seat::First) != Turn::Go)];
        let before = position.json(Some(seat));
        let notation = game.read(line);
        if let Ok(notation) = &notation {
            assert_eq!(
                game.read(notation).as_ref(),
                Ok(notation),
                "the log would not replay"
            );
        }
        if let Err(refusal) =
            notation.and_then(|notation| position.apply(&Event::Move(seat, notation)))
        {
            assert_harmless(&refusal);
            assert_eq!(
                position.json(Some(seat)),
                before,
                "an illegal move changed the game"
            );
        }
    }
}

/// A dry run of each import, in an arcade that has one account.
pub fn import(bytes: &[u8]) {
    static HOST: LazyLock<anyhow::Result<(Runtime, Arc<Arcade>)>> = LazyLock::new(|| {
        let runtime = Runtime::new()?;
        let config = Arc::new(Config::default());
        let folder = Folder::lock(
            &std::env::temp_dir().join(format!("arcade-fuzz-{}", std::process::id())),
        )?;
        let store = Store::open(folder, config.time_zone.clone())?;
        let arcade = runtime.block_on(Arcade::open(config, store, Address::default()))?;
        let _ = runtime.block_on(async {
            arcade
                .moderation
                .add(&Staff::host(&arcade).admin()?, "ana")
                .await
        });
        Ok((runtime, arcade))
    });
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

#[test]
fn the_fuzzers_seeds_and_finds_pass() {
    let targets: [fn(&[u8]); 4] = [terminal, command, moves, import];
    for (name, target) in ["terminal", "command", "moves", "import"]
        .into_iter()
        .zip(targets)
    {
        for file in std::fs::read_dir(format!("fuzz/seeds/{name}")).unwrap() {
            target(&std::fs::read(file.unwrap().path()).unwrap());
        }
    }
}
