//! Loads the settings: the file, then `ARCADE_*` variables, then flags, each over the last.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use serde::Deserialize;
use toml::{Table, Value};

use super::Flags;
use crate::games::{self, CATALOG};
use crate::model::{Config, clean, nearest};
use crate::service::decode;

pub fn load(flags: &Flags) -> anyhow::Result<Config> {
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    let variables = std::env::vars_os().map(|(name, value)| (text(name), text(value)));
    load_with(flags, variables.collect())
}

fn load_with(flags: &Flags, mut variables: BTreeMap<String, String>) -> anyhow::Result<Config> {
    let named = variables.remove("ARCADE_CONFIG");
    let mut table = match (&flags.config, named) {
        (Some(path), _) => read_file(path)?,
        (None, Some(path)) if !path.is_empty() => read_file(path.as_ref())?,
        (None, _) => Table::new(),
    };
    for (name, value) in &variables {
        let Some(key) = name.strip_prefix("ARCADE_") else {
            continue;
        };
        let key = key.to_lowercase().replacen("limits_", "limits.", 1);
        match set(&mut table, &key, value) {
            // Other programs may have variables of this kind.
            Err(problem) if problem.starts_with(UNKNOWN) => {
                tracing::warn!("ignoring the variable {name}: {problem}")
            }
            result => result.map_err(|problem| anyhow!("the variable {name}: {problem}"))?,
        }
    }
    for setting in &flags.set {
        let (key, value) = setting
            .split_once('=')
            .with_context(|| format!("--set {setting}: write it as KEY=VALUE"))?;
        set(&mut table, key, value).map_err(|problem| anyhow!("--set {setting}: {problem}"))?;
    }
    let mut config = Config::deserialize(table)?;
    if !flags.listen.is_empty() {
        config.listen.clone_from(&flags.listen);
    }
    config.web = flags.web.or(config.web);
    config.metrics = flags.metrics.or(config.metrics);
    config.data = flags.data.clone().unwrap_or(config.data);
    ensure!(
        !config.listen.is_empty(),
        "listen needs at least one address, as in \"0.0.0.0:2222\""
    );
    ensure!(
        config.web_certificate.is_empty() == config.web_key.is_empty(),
        "web_certificate and web_key go together; set both or neither"
    );
    Ok(config)
}

fn read_file(path: &Path) -> anyhow::Result<Table> {
    let bytes = std::fs::read(path)
        .with_context(|| format!("cannot read the configuration {}", path.display()))?;
    let text = decode(&bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    let text = text.trim_end_matches('\x1a');
    let complain = |offset: usize, problem: String| {
        let before = &text[..text.floor_char_boundary(offset)];
        let index = before.matches('\n').count();
        let line = clean(text.lines().nth(index).unwrap_or_default().trim());
        let number = index + 1;
        anyhow!("{}, line {number}: {problem}\n    {line}", path.display())
    };
    let config: Config = toml::from_str(text)
        .map_err(|error| complain(error.span().map_or(0, |span| span.start), explain(&error)))?;
    if let Err(problem) = check_games(&config) {
        let offset = text.find("\ngames").map_or(0, |at| at + 1);
        bail!(complain(offset, problem));
    }
    Ok(text.parse()?)
}

/// Sets one key from text, which is read as a TOML value, a string or a list, whichever fits.
fn set(table: &mut Table, key: &str, text: &str) -> Result<(), String> {
    let items = text.split(',').map(str::trim);
    let list = items.filter(|item| !item.is_empty()).map(Value::from);
    let mut readings = Vec::from_iter(text.parse::<Value>());
    readings.extend([text.into(), Value::Array(list.collect())]);
    let mut problems = Vec::new();
    for value in readings {
        let mut changed = table.clone();
        if let Some((section, key)) = key.split_once('.') {
            let section = changed.entry(section).or_insert(Table::new().into());
            let section = section.as_table_mut().ok_or("it has no keys under it")?;
            section.insert(key.into(), value);
        } else {
            changed.insert(key.into(), value);
        }
        let config = Config::deserialize(changed.clone()).map_err(|error| explain(&error));
        match config.and_then(|config| check_games(&config)) {
            Ok(()) => {
                *table = changed;
                return Ok(());
            }
            Err(problem) => problems.push(problem),
        }
    }
    // The reading of the right type has the most to say.
    problems.sort_by_key(|problem| problem.starts_with("invalid type"));
    Err(problems.into_iter().next().unwrap_or_default())
}

const UNKNOWN: &str = "there is no key";

/// serde lists every key that it expected; the nearest is more use.
fn explain(error: &toml::de::Error) -> String {
    let message = error.message();
    let is_unknown = |message: &str| message.starts_with("unknown field");
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    let (typed, known) = match quoted.split_first() {
        Some((typed, known)) if is_unknown(message) => (*typed, known),
        _ => return message.to_owned(),
    };
    let only = |key: &str, inner: Table| Table::from_iter([(key.to_owned(), inner.into())]);
    let exists =
        |table: Table| !Config::deserialize(table).is_err_and(|error| is_unknown(error.message()));
    let likeness = |key: &&&str| (strsim::jaro_winkler(typed, key) * 1000.0) as u32;
    if exists(only(typed, Table::new())) {
        format!("`{typed}` belongs above the line [limits]")
    } else if exists(only("limits", only(typed, Table::new()))) {
        format!("{UNKNOWN} `{typed}` here; it belongs under [limits], as limits.{typed}")
    } else {
        let nearest = known.iter().max_by_key(likeness).unwrap_or(&"");
        format!("{UNKNOWN} `{typed}`; the nearest is `{nearest}`")
    }
}

fn check_games(config: &Config) -> Result<(), String> {
    let Some(id) = config.games.iter().find(|id| games::find(id).is_none()) else {
        return Ok(());
    };
    let ids: Vec<_> = CATALOG.iter().map(|game| game.id).collect();
    let meant = nearest(id, ids.clone()).map_or(ids.join(", "), String::from);
    Err(format!("{id:?} is not a game; write {meant}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Lang;

    fn load(file: &[u8], variables: &[(&str, &str)], set: &[&str]) -> Result<Config, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("arcade.toml");
        std::fs::write(&path, file).unwrap();
        let flags = Flags {
            config: Some(path),
            set: set.iter().map(|s| (*s).into()).collect(),
            ..Flags::default()
        };
        let variables = variables
            .iter()
            .map(|(name, value)| ((*name).into(), (*value).into()));
        load_with(&flags, variables.collect()).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn the_example_names_every_key_with_its_default() {
        let example = include_str!("../../deploy/arcade.toml");
        assert_eq!(load(example.as_bytes(), &[], &[]), Ok(Config::default()));
        let uncommented = example.replace("\n#", "\n").replace("\n ", "\n# ");
        assert_eq!(
            load(uncommented.as_bytes(), &[], &[]),
            Ok(Config::default())
        );
        for unknown in ["x = 1", "[limits]\nx = 1"] {
            let error = toml::from_str::<Config>(unknown).unwrap_err();
            for key in error
                .message()
                .split('`')
                .skip(3)
                .step_by(2)
                .filter(|key| *key != "limits")
            {
                assert!(
                    uncommented.contains(&format!("\n{key} = ")),
                    "{key} is not in the example"
                );
            }
        }
    }

    #[test]
    fn flags_override_variables_which_override_the_file() {
        let file = b"name = 'file'\nwelcome = 'file'\nlanguage = 'es'\n[limits]\nconnections = 5";
        let variables = [
            ("ARCADE_NAME", "1984"),
            ("ARCADE_WELCOME", "variable"),
            ("ARCADE_LIMITS_KEY_BURST", "7"),
            ("ARCADE_LISTEN", "[::1]:22, 0.0.0.0:22"),
        ];
        let config = load(file, &variables, &["welcome=flag"]).unwrap();
        assert_eq!(config.name, "1984");
        assert_eq!(config.welcome, "flag");
        assert_eq!(config.language, Lang::Es);
        assert_eq!(config.limits.connections.count(), 5);
        assert_eq!(config.limits.key_burst.count(), 7);
        assert_eq!(config.listen.len(), 2);
    }

    #[test]
    fn a_mistake_names_the_file_the_line_and_the_nearest_key() {
        let cases: [(&[u8], &str); 6] = [
            (
                b"\nlangauge = 'es'",
                "arcade.toml, line 2: there is no key `langauge`; the nearest is `language`",
            ),
            (
                b"[limits]\nconnections = 0",
                "line 2: 0 is not between 1 and",
            ),
            (
                b"[limits]\nname = 'x'",
                "line 2: `name` belongs above the line [limits]",
            ),
            (b"idle_seconds = 5", "it belongs under [limits]"),
            (
                b"name = ''\ntime_zone = 'Mars'",
                "line 2: \"Mars\" is not a time zone",
            ),
            (b"\n\ngames = ['chess']", "line 3: \"chess\" is not a game"),
        ];
        for (file, expected) in cases {
            let error = load(file, &[], &[]).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
        assert!(
            load(b"", &[("ARCADE_LISTEN", "nowhere")], &[])
                .unwrap_err()
                .contains("ARCADE_LISTEN: invalid socket address")
        );
    }

    #[test]
    fn a_file_saved_by_notepad_loads() {
        let text = "\u{feff}name = \"San Martín\"\r\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.as_bytes(), &utf16, b"name = \"San Mart\xedn\"\r\n"] {
            assert_eq!(load(file, &[], &[]).unwrap().name, "San Martín");
        }
    }
}
