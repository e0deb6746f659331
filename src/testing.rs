//! What unit tests share.

use std::fs;
use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Published data, which is not in the repository; see `docs/testing.md`.
pub mod reference {
    pub fn text(name: &str) -> String {
        let folder = std::env::var("ARCADE_REFERENCE_DATA").expect("set ARCADE_REFERENCE_DATA");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    }

    /// The cells of a CSV file, without its header.
    pub fn rows(name: &str) -> Vec<Vec<String>> {
        text(name)
            .lines()
            .skip(1)
            .map(|line| line.split(',').map(String::from).collect())
            .collect()
    }
}

/// A command with its arguments, and then each command under it, a line each.
pub fn usage(command: &clap::Command, above: &str) -> String {
    let argument = |arg: &clap::Arg| match arg.get_long() {
        Some(flag) => format!(" --{flag}"),
        None if arg.is_required_set() => format!(" {}", arg.get_id()).to_uppercase(),
        None => format!(" [{}]", arg.get_id()).to_uppercase(),
    };
    let path = format!("{above}{}", command.get_name());
    let own = format!(
        "{path}{}\n",
        command.get_arguments().map(argument).collect::<String>()
    );
    command
        .get_subcommands()
        .filter(|below| !below.is_hide_set())
        .fold(own, |all, below| all + &usage(below, &format!("{path} ")))
}

/// Every Rust file under `src/`, with its text.
pub fn sources() -> Vec<(PathBuf, String)> {
    fn walk(folder: &Path, found: &mut Vec<(PathBuf, String)>) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                walk(&path, found);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                found.push((path.clone(), fs::read_to_string(path).unwrap()));
            }
        }
    }
    let mut found = Vec::new();
    walk(Path::new("src"), &mut found);
    found
}
