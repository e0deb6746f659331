//! The FILE of an admin command, opened with the rights of whoever typed it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};

pub fn folder_of(file: &str) -> &Path {
    Path::new(file).parent().unwrap_or(".".as_ref())
}

pub fn input(file: &Path) -> anyhow::Result<Box<dyn Read + Send>> {
    if file == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let name = file.display();
    let opened = File::open(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        !opened.metadata()?.is_dir(),
        "{name} is a folder; name a file"
    );
    Ok(Box::new(opened))
}
