//! Keeps the shape of the code: imports point down the layers, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::CATALOG;
use crate::testing::sources;

const LAYERS: &[&[&str]] = &[
    &["server"],
    &["ssh", "web"],
    &["session"],
    &["screens", "commands"],
    &["service"],
    &["lobby"],
    &["table"],
    &["store"],
    &["games"],
    &["term"],
    &["tasks"],
    &["text"],
    &["model"],
];

/// The crates that only one folder may use.
const OWNED: &[(&str, &str)] = &[
    ("russh::", "ssh"),
    ("hyper::", "web"),
    ("tokio_tungstenite::", "web"),
    ("tokio_rustls::", "web"),
    ("rusqlite::", "store"),
    ("argon2::", "service"),
    ("fluent_bundle::", "text"),
];

/// A module's path from the crate's root, as in `["lobby", "saver"]`.
type Module = Vec<String>;

/// Each module's code, without its comments and tests.
fn modules() -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    for (path, text) in sources() {
        let path = path.with_extension("");
        let names = path.iter().skip(1).map(|name| name.to_str().unwrap());
        let module: Module = names
            .filter(|name| *name != "mod")
            .map(String::from)
            .collect();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = code.lines().filter(|line| !line.trim().starts_with("//"));
        if module.last().unwrap() != "tests" {
            modules.insert(module, code.collect::<Vec<_>>().join("\n"));
        }
    }
    modules
}

/// Every path with `::` in some code. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(code: &str) -> Vec<Vec<String>> {
    let spaced = code
        .replace("::{", "::{ ")
        .replace(",", " , ")
        .replace("}", " } ");
    let words = spaced.split(|c: char| !c.is_alphanumeric() && !"_:{},".contains(c));
    let mut prefixes: Vec<&str> = Vec::new();
    let mut paths = Vec::new();
    for word in words.filter(|word| !["", ","].contains(word)) {
        if word == "}" {
            prefixes.pop();
        } else if word.ends_with("::{") {
            prefixes.push(word.trim_end_matches('{'));
        } else if word.contains("::") || !prefixes.is_empty() {
            let path = prefixes.concat() + word;
            paths.push(path.split("::").map(String::from).collect());
        }
    }
    paths
}

/// The module that defines what `path` names, seen from `from`. Re-exports are followed.
fn definer(modules: &BTreeMap<Module, String>, from: &Module, path: &[String]) -> Module {
    let mut at = from.clone();
    for name in path {
        let child = [&at[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            _ if modules.contains_key(&child) => at = child,
            _ if at == *from => break,
            _ => {
                let imports = modules.get(&at).map_or(Vec::new(), |code| paths(code));
                let import = imports.iter().find(|import| import.last() == Some(name));
                return import.map_or(at.clone(), |import| definer(modules, &at, import));
            }
        }
    }
    at
}

/// The other modules that each one uses, apart from its parents and its children.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let used_by = |module: &Module| {
        let paths = paths(&modules[module]);
        let used = paths.iter().map(|path| definer(&modules, module, path));
        used.filter(|used| !used.starts_with(module) && !module.starts_with(used))
            .collect()
    };
    modules
        .keys()
        .map(|module| (module.clone(), used_by(module)))
        .collect()
}

fn layer(module: &Module) -> Option<usize> {
    LAYERS
        .iter()
        .position(|layer| layer.contains(&module[0].as_str()))
}

#[test]
fn imports_point_down_the_layers() {
    for (module, used) in imports() {
        for used in used.iter().filter(|used| used[0] != module[0]) {
            assert!(layer(used) > layer(&module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // What uses nothing that is left, or is used by nothing that is left, is in no circle.
    while let Some(outside) = left.keys().find(|module| {
        let uses = left[*module].iter().any(|used| left.contains_key(used));
        !uses || !left.values().any(|used| used.contains(*module))
    }) {
        left.remove(&outside.clone());
    }
    // Each that is left uses another that is left, so following them comes round.
    let mut trail = Vec::from_iter(left.keys().next());
    while let Some(last) = trail.last()
        && trail.iter().filter(|module| *module == last).count() == 1
    {
        trail.extend(left[*last].iter().find(|used| left.contains_key(*used)));
    }
    assert!(trail.is_empty(), "these imports come round: {trail:?}");
}

#[test]
fn the_front_ends_reach_the_store_only_through_services() {
    for (module, code) in modules() {
        if ["screens", "commands"].contains(&module[0].as_str()) {
            assert!(!code.contains("store::"), "{module:?} imports the store");
        }
    }
}

#[test]
fn only_games_name_a_game_and_some_crates_have_one_user() {
    for (module, code) in modules()
        .iter()
        .filter(|(module, _)| layer(module).is_some())
    {
        for (name, owner) in OWNED {
            assert!(
                module[0] == *owner || !code.contains(name),
                "{module:?} uses {name}"
            );
        }
        for game in CATALOG {
            let quoted = format!("{:?}", game.id);
            assert!(
                module[0] == "games" || !code.contains(&quoted),
                "{module:?} names {quoted}"
            );
        }
    }
}
