//! Makes Connect Four's opening book; see `docs/bots.md`.
//!
//! It walks the positions that the book's own moves can lead to, in either seat, a disc at a
//! time. The file is rewritten as it goes, and a new run keeps the entries that are there.

#[path = "../src/games/connect_four/solver/mod.rs"]
#[allow(dead_code, reason = "the arcade uses the rest")]
mod solver;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use solver::book::{Book, ENTRY, filed_under};
use solver::discs::{COLUMNS, Discs, column_of, each, mirrored};
use solver::{Solver, Transpositions};

const SAVE_EVERY: Duration = Duration::from_secs(30);

/// Positions by their key, each turned the way that the book keeps it.
type Level = BTreeMap<u64, Discs>;

fn add(level: &mut Level, discs: Discs) {
    let (key, flipped) = filed_under(discs);
    let turned = |bits| if flipped { mirrored(bits) } else { bits };
    level.insert(
        key,
        Discs {
            mine: turned(discs.mine),
            all: turned(discs.all),
        },
    );
}

/// Adds the position after each of the rival's replies, unless the game is over.
fn add_replies(level: &mut Level, discs: Discs) {
    for reply in each(discs.playable() & !discs.my_threats()) {
        add(level, discs.with(reply));
    }
}

fn save(path: &str, entries: &BTreeSet<[u8; ENTRY]>) -> io::Result<()> {
    let draft = format!("{path}.part");
    fs::write(
        &draft,
        entries.iter().flatten().copied().collect::<Vec<u8>>(),
    )?;
    fs::rename(draft, path)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, most_discs] = &arguments[..] else {
        return Err("usage: opening_book FILE MOST_DISCS".into());
    };
    let earlier = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read?,
    };
    let earlier = Book(earlier.as_chunks().0);
    let mut entries: BTreeSet<[u8; ENTRY]> = earlier.0.iter().copied().collect();
    let (table, stop) = (Transpositions::new(1024), AtomicBool::new(false));
    let mut solver = Solver::new(&table, &stop);
    let (began, mut saved) = (Instant::now(), Instant::now());

    let (mut level, mut next) = (Level::new(), Level::new());
    add(&mut level, Discs::default());
    add_replies(&mut next, Discs::default());
    for count in 0..=most_discs.parse::<usize>()? {
        let mut after_next = Level::new();
        for (key, &discs) in &level {
            let cell = earlier
                .get(discs)
                .or_else(|| solver.best(discs, [0; COLUMNS]));
            let cell = cell.ok_or("a position has no move")?;
            let [_, entry @ ..] = (key << 3 | column_of(cell) as u64).to_be_bytes();
            entries.insert(entry);
            if cell & discs.my_threats() == 0 {
                add_replies(&mut after_next, discs.with(cell));
            }
            if saved.elapsed() > SAVE_EVERY {
                save(path, &entries)?;
                saved = Instant::now();
            }
        }
        save(path, &entries)?;
        println!(
            "{count} discs: {} positions, {} s so far",
            level.len(),
            began.elapsed().as_secs()
        );
        (level, next) = (next, after_next);
    }
    Ok(())
}
