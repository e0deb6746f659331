//! What unit tests share, and the test that keeps the layers in order.

use proptest::test_runner::{Config, RngSeed};

use crate::games::CATALOG;
use crate::text::tests::sources;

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

const LAYERS: [&[&str]; 11] = [
    &["server"],
    &["ssh"],
    &["session"],
    &["screens", "commands"],
    &["service"],
    &["lobby"],
    &["store"],
    &["games"],
    &["term"],
    &["text"],
    &["model"],
];

#[test]
fn imports_point_down_the_layers_and_only_games_name_a_game() {
    for (path, text) in sources()
        .into_iter()
        .filter(|(path, _)| !path.ends_with("tests.rs"))
    {
        let folder = path.iter().nth(1).unwrap().to_str().unwrap();
        let Some(depth) = LAYERS.iter().position(|layer| layer.contains(&folder)) else {
            continue;
        };
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut banned: Vec<_> = LAYERS[..=depth]
            .concat()
            .iter()
            .filter(|other| **other != folder)
            .map(|other| format!("crate::{other}"))
            .collect();
        let owned = [
            ("russh::", "ssh"),
            ("rusqlite::", "store"),
            ("argon2::", "service"),
            ("fluent_bundle::", "text"),
        ];
        banned.extend(
            owned
                .iter()
                .filter(|(_, owner)| *owner != folder)
                .map(|(name, _)| (*name).to_owned()),
        );
        banned.extend(
            CATALOG
                .iter()
                .filter(|_| folder != "games")
                .map(|game| format!("{:?}", game.id)),
        );
        for name in banned {
            assert!(!code.contains(&name), "{} uses {name}", path.display());
        }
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
