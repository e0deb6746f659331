//! The manual keeps in step with itself and with the binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn links(page: &str) -> impl Iterator<Item = &str> {
    page.split("](")
        .skip(1)
        .map(|rest| rest.split(')').next().unwrap())
}

fn anchor(heading: &str) -> String {
    heading
        .trim_start_matches('#')
        .trim()
        .to_lowercase()
        .replace(' ', "-")
        .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let files = [".", "docs"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension() == Some("md".as_ref())) {
        let page = fs::read_to_string(&path).unwrap();
        for link in links(&page).filter(|link| !link.starts_with("https:")) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                path.clone()
            } else {
                path.with_file_name(file)
            };
            let text = fs::read_to_string(target).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            assert!(
                section.is_empty()
                    || text
                        .lines()
                        .any(|line| line.starts_with('#') && anchor(line) == section),
                "{path:?}: {link}"
            );
        }
    }
}

#[test]
fn the_teachers_page_has_the_same_keys_commands_and_links_in_each_language() {
    let outline = |name: &str| {
        let page = fs::read_to_string(Path::new("docs").join(name)).unwrap();
        let typed = page.split('`').skip(1).step_by(2);
        let linked = links(&page)
            .filter(|link| !link.starts_with("classroom"))
            .map(|link| link.split('.').next().unwrap());
        Vec::from_iter(typed.chain(linked).map(String::from))
    };
    for translation in ["classroom.es.md", "classroom.pt.md"] {
        assert_eq!(outline(translation), outline("classroom.md"));
    }
}

#[test]
fn the_man_page_has_every_command_and_flag_that_a_shell_completes() {
    let man = fs::read_to_string("deploy/arcade.1")
        .unwrap()
        .replace("\\-", "-");
    let words = finish(Command::new(BINARY).arg("complete")).ok();
    assert!(words.contains("--metrics") && !words.contains("complete"));
    for word in words.lines() {
        assert!(man.contains(&format!(" {word}")), "{word}");
    }
    let words = finish(
        Command::new(BINARY).args(["complete", "--", "--data", "x", "admin", "class", "marks"]),
    )
    .ok();
    for flag in ["--format", "--data"] {
        assert!(words.lines().any(|word| word == flag), "{words}");
    }
}
