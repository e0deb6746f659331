//! The data folder: what is stored is all there, what is deleted is gone, and damage is named.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use rustix::process::Signal;

use crate::support::*;

/// Whether the database or a file of SQLite's beside it has these bytes.
fn on_disk(arcade: &Arcade, text: &str) -> bool {
    ["arcade.db", "arcade.db-wal", "arcade.db-shm"]
        .iter()
        .any(|name| {
            let bytes = fs::read(arcade.data().join(name)).unwrap_or_default();
            bytes
                .windows(text.len())
                .any(|window| window == text.as_bytes())
        })
}

async fn scores_of_ana(arcade: &Arcade) -> Value {
    column(&arcade.player("ana").await.rows("top 2048").await, "value")
}

#[tokio::test]
async fn after_a_clean_stop_the_one_file_holds_everything() {
    let mut arcade = Arcade::start(&[]);
    let score = score_in_2048(&arcade.player("ana").await).await;
    arcade.stop().await;
    fs::copy(arcade.data().join("arcade.db"), arcade.path("alone.db")).unwrap();
    fs::remove_dir_all(arcade.data()).unwrap();
    arcade.admin("restore alone.db").ok();
    arcade.run();
    assert_eq!(scores_of_ana(&arcade).await, json!([score]));
}

#[tokio::test]
async fn restoring_what_a_crash_left_takes_the_log_beside_it_too() {
    let mut arcade = Arcade::start(&[]);
    arcade.admin("backup empty.db").ok();
    let score = score_in_2048(&arcade.player("ana").await).await;
    arcade.stop_with(Signal::KILL).await;
    let said = arcade.admin("restore empty.db").ok();
    let replaced = said.split_whitespace().last().unwrap();
    arcade.admin(&format!("restore {replaced}/arcade.db")).ok();
    arcade.run();
    assert_eq!(scores_of_ana(&arcade).await, json!([score]));
}

#[tokio::test]
async fn restoring_the_wrong_backup_is_undone_from_the_folder_of_what_it_replaced() {
    let mut arcade = Arcade::start(&[]);
    let fingerprint = arcade.fingerprint().to_owned();
    let wrong = arcade.path("wrong.db");
    Arcade::start(&[])
        .admin(&format!("backup {}", wrong.display()))
        .ok();
    arcade.stop().await;
    let said = arcade.admin("restore wrong.db").ok();
    arcade
        .admin(&format!(
            "restore {}",
            said.split_whitespace().last().unwrap()
        ))
        .ok();
    arcade.run();
    assert_eq!(arcade.fingerprint(), fingerprint);
}

#[tokio::test]
async fn what_is_deleted_is_gone_from_the_files_and_the_log_keeps_only_the_action() {
    let arcade = Arcade::start(&[]);
    let others: String = (0..20)
        .map(|number| format!("Pupil {number},6A\n"))
        .collect();
    let slips = arcade.roster(&format!(
        "name,class\nXimena Quirós,5B\n{others}Zacarias Wolk,6A"
    ));
    let mut secrets = Vec::new();
    for slip in [&slips[0], &slips[21]] {
        let name = text(&slip["name"]);
        score_in_2048(&arcade.pupil(slip).await).await;
        arcade.admin(&format!("mute {name}")).ok();
        arcade
            .admin(&format!("announce Well done, {}!", name.to_uppercase()))
            .ok();
        arcade.admin(&format!("rename {name} {name}new")).ok();
        let hash = arcade.stored(&format!(
            "SELECT password FROM accounts WHERE name = '{name}new'"
        ));
        secrets.push([
            text(&slip["student"]).to_owned(),
            format!("{name}new"),
            hash,
        ]);
    }
    let deletions = [
        format!("delete {}", secrets[0][1]),
        "class remove 6A".into(),
    ];
    for (command, secrets) in deletions.iter().zip(secrets) {
        assert!(secrets.iter().all(|secret| on_disk(&arcade, secret)));
        arcade.admin(command).ok();
        for secret in secrets {
            assert!(!on_disk(&arcade, &secret), "{secret}");
        }
    }
    let log = arcade.admin("log").ok();
    assert_eq!(log.matches("Well done, —!").count(), 2, "{log}");
    assert!(
        log.contains("mute") && !log.contains(text(&slips[0]["name"])),
        "{log}"
    );
}

#[tokio::test]
async fn what_an_earlier_release_stored_is_erased_as_well() {
    let arcade = Arcade::from_fixture("schema-3").await;
    assert!(on_disk(&arcade, "José Peña") && on_disk(&arcade, "grant ana"));
    assert!(
        arcade
            .admin("class remove 5B")
            .ok()
            .contains("Accounts deleted: 1")
    );
    arcade.admin("delete ana").ok();
    assert!(!on_disk(&arcade, "José Peña") && !on_disk(&arcade, "grant ana"));
}

#[tokio::test]
async fn old_copies_in_the_data_folder_are_rotated() {
    let mut arcade = Arcade::start(&[]);
    let copy = |name: &str, days: u64| {
        let path = arcade.data().join(name);
        let then = SystemTime::now() - Duration::from_hours(24 * days);
        File::create(&path).unwrap().set_modified(then).unwrap();
        path
    };
    let old = [copy("before-upgrade-1.db", 15), copy("replaced-1", 15)];
    let recent = copy("before-upgrade-2.db", 13);
    arcade.restart().await;
    eventually("the old ones are gone", async || {
        old.iter().all(|path| !path.exists()).then_some(())
    })
    .await;
    assert!(recent.exists());
}

#[tokio::test]
async fn a_database_that_is_emptied_or_cut_short_is_named_with_the_remedy_and_never_backed_up() {
    let mut arcade = Arcade::start(&[]);
    score_in_2048(&arcade.player("ana").await).await;
    arcade.stop().await;
    let file = arcade.data().join("arcade.db");
    let whole = fs::read(&file).unwrap();
    let old_copy = arcade.data().join("before-upgrade-1.db");
    File::create(&old_copy)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    let mut overwritten = whole.clone();
    overwritten[4096..3 * 4096].fill(7);
    for damaged in [&[][..], &whole[..whole.len() - 1], &overwritten] {
        fs::write(&file, damaged).unwrap();
        for words in [&["check"][..], &["serve", "--listen", "127.0.0.1:0"]] {
            let ended = finish(arcade.command().args(words));
            assert!(ended.text.contains("admin restore"), "{ended:?}");
            ended.refused(1, "damaged");
        }
        arcade.admin("backup copy.db").refused(1, "damaged");
        assert!(!arcade.path("copy.db").exists() && fs::read(&file).unwrap() == damaged);
        assert!(old_copy.exists());
    }
}

#[tokio::test]
async fn a_dry_run_verifies_a_backup_while_the_arcade_runs() {
    let arcade = Arcade::start(&[]);
    score_in_2048(&arcade.player("ana").await).await;
    arcade.admin("backup copy.db").ok();
    let said = arcade.admin("restore copy.db --dry-run").ok();
    assert!(
        said.contains("Accounts: 1. Games: 1. Host keys: 2."),
        "{said}"
    );
    let copy = fs::read(arcade.path("copy.db")).unwrap();
    fs::write(arcade.path("copy.db"), &copy[..copy.len() - 1]).unwrap();
    arcade
        .admin("restore copy.db --dry-run")
        .refused(1, "cut short");
}

#[tokio::test]
async fn a_match_that_cannot_be_saved_shows_in_status_and_holds_up_no_other() {
    let arcade = Arcade::start(&[]);
    let trap = "CREATE TRIGGER trap BEFORE INSERT ON matches WHEN new.game = 'fifteen'
                BEGIN SELECT raise(ABORT, 'trapped'); END";
    arcade.database().execute_batch(trap).unwrap();
    let ana = arcade.player("ana").await;
    let mut stuck = ana.lines("play fifteen").await;
    stuck.send("resign\n").await;
    stuck.expect("Saving is delayed").await;
    assert!(score_in_2048(&arcade.player("tom").await).await > 0);
    arcade
        .admin("status")
        .refused(1, "cannot be saved, though others can: 1");

    arcade
        .database()
        .execute_batch("DROP TRIGGER trap")
        .unwrap();
    eventually("it is saved", async || {
        (arcade.admin("status").status == Some(0)).then_some(())
    })
    .await;
    assert_eq!(ana.rows("history").await.len(), 1);
}

#[tokio::test]
async fn nothing_destructive_is_suggested_and_a_terminal_is_asked_first() {
    let arcade = Arcade::start(&[]);
    arcade.roster("name,class\nMia Holt,5B\nLeo Marsh,5B");
    for typo in ["class remov 5B", "delet ana", "restor copy.db"] {
        let said = arcade.admin(typo);
        assert!(
            said.status == Some(2) && !said.text.contains("Did you mean"),
            "{said:?}"
        );
    }
    let teacher = arcade.teacher("rosa", "5B").await;
    for (answer, words) in [
        ("\r", "Nothing was deleted"),
        ("yes\r", "Accounts deleted: 2"),
    ] {
        let mut asked = teacher.screen("admin class remove 5B").await;
        assert!(asked.see("Type yes").await.contains("accounts (2)"));
        asked.press(answer, words).await;
    }
}

#[tokio::test]
async fn a_tournament_that_is_never_started_lapses() {
    let mut arcade = Arcade::start(&[]);
    let [old, new] = [(); 2].map(|()| arcade.tournament("2048 --minutes 5"));
    let aged =
        format!("UPDATE tournaments SET created = created - 8 * 86400000 WHERE code = '{old}'");
    arcade.rewrite(&aged).await;
    let ana = arcade.player("ana").await;
    eventually("only the new one is left", async || {
        (column(&ana.rows("tournaments").await, "code") == json!([new])).then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_systems_time_zone_data_comes_before_the_bundled_copy() {
    let mut arcade = Arcade::start(&["time_zone=America/Lima"]);
    score_in_2048(&arcade.player("ana").await).await;
    arcade.stop().await;
    arcade
        .database()
        .execute_batch("UPDATE seats SET finished = 86400000")
        .unwrap();
    // A TZif file (RFC 8536) by which Lima has always been three hours ahead.
    let counts = [0_u32, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    let zone = [
        &b"TZif"[..],
        &[0; 16],
        &counts,
        &10_800_i32.to_be_bytes(),
        b"\0\0ABC\0",
    ];
    fs::create_dir_all(arcade.path("zones/America")).unwrap();
    fs::write(arcade.path("zones/America/Lima"), zone.concat()).unwrap();
    let mut export = arcade.command();
    export
        .env("TZDIR", arcade.path("zones"))
        .args(["admin", "scores", "export"]);
    let rows = finish(&mut export).ok();
    assert!(rows.contains("1970-01-02 03:00"), "{rows}");
}
