//! Gathers the translations: every `en.ftl`, `es.ftl` and `pt.ftl` under `src/`.
//!
//! Each English message also becomes a constant, so naming a message that does not exist is a
//! compile error.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for name in ["en.ftl", "es.ftl", "pt.ftl"] {
        fs::write(out.join(name), gather(Path::new("src"), name)?)?;
    }

    let mut keys = String::new();
    for line in fs::read_to_string(out.join("en.ftl"))?.lines() {
        if line.starts_with(|first: char| first.is_ascii_lowercase())
            && let Some((id, _)) = line.split_once(" =")
        {
            let name = id.to_uppercase().replace('-', "_");
            writeln!(keys, "pub const {name}: Phrase = Phrase({id:?});")?;
        }
    }
    Ok(fs::write(out.join("phrases.rs"), keys)?)
}

fn gather(folder: &Path, name: &str) -> io::Result<String> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    paths.sort();
    let mut text = String::new();
    for path in paths {
        if path.is_dir() {
            text += &gather(&path, name)?;
        } else if path.ends_with(name) {
            text += &fs::read_to_string(path)?;
            text.push('\n');
        }
    }
    Ok(text)
}
