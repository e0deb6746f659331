//! The files in `deploy/`, installed into a temporary root.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn install(root: &Path, flags: &[&str]) -> Finished {
    finish(
        Command::new("deploy/install.sh")
            .env_remove("ARCADE_REFERENCE_DATA")
            .arg("--root")
            .arg(root)
            .args(flags),
    )
}

#[tokio::test]
#[ignore = "needs systemd-analyze and GNU tools"]
async fn it_installs_upgrades_backs_up_and_uninstalls_and_keeps_the_data() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    let root = arcade.path("root");
    let first = install(&root, &["--binary", BINARY, "--host", "arcade.example.org"]).ok();
    let ending: Vec<_> = first.lines().rev().take(2).collect();
    assert!(
        ending[0].contains("SHA256:") && ending[1].ends_with("ssh -p 2222 arcade.example.org"),
        "{first}"
    );
    let config = root.join("etc/arcade/arcade.toml");
    assert!(
        fs::read_to_string(&config)
            .unwrap()
            .contains("\nlisten = [\"0.0.0.0:2222\"")
    );

    let mut installed = Command::new(root.join("usr/local/bin/arcade"));
    installed
        .arg("--config")
        .arg(&config)
        .arg("--data")
        .arg(root.join("var/lib/arcade"));
    arcade.run_as(installed);
    score_in_2048(&arcade.player("ana").await).await;
    let backups = root.join("var/backups/arcade");
    (1..=20)
        .for_each(|day| fs::write(backups.join(format!("daily-2020-01-{day:02}.db")), "").unwrap());
    finish(&mut Command::new(root.join("usr/local/sbin/arcade-backup"))).ok();
    assert!(
        backups.read_dir().unwrap().count() == 14 && backups.join("daily-2020-01-08.db").exists()
    );
    arcade.stop().await;

    let edited = fs::read_to_string(&config)
        .unwrap()
        .replace("#name = \"\"", "name = \"Escuela\"");
    fs::write(&config, &edited).unwrap();
    let second = install(&root, &["--binary", BINARY]).ok();
    assert!(
        second.contains("before-upgrade") && second.contains(ending[0]),
        "{second}"
    );
    install(&root, &["--binary", "LICENSE"]).refused(1, "not a Linux program");
    install(&root, &["--binary", "/bin/false"]).refused(1, "does not run");
    assert!(
        finish(Command::new(root.join("usr/local/sbin/arcade-admin")).arg("players"))
            .ok()
            .contains("ana")
    );

    for unit in [
        "arcade.service",
        "arcade-backup.service",
        "arcade-backup.timer",
    ] {
        // The units name paths of a real installation.
        let text = fs::read_to_string(root.join("etc/systemd/system").join(unit)).unwrap();
        fs::write(
            arcade.path(unit),
            text.replace("=/usr/local", &format!("={}/usr/local", root.display())),
        )
        .unwrap();
        assert_eq!(
            finish(
                Command::new("systemd-analyze")
                    .arg("verify")
                    .arg(arcade.path(unit))
            )
            .ok(),
            ""
        );
    }
    finish(Command::new("systemd-analyze").args([
        "security",
        "--offline=true",
        "--threshold=20",
        "deploy/arcade.service",
    ]))
    .ok();

    for _ in 0..2 {
        install(&root, &["--uninstall"]).ok();
    }
    assert!(
        !root.join("usr/local/bin/arcade").exists()
            && root.join("var/lib/arcade/arcade.db").exists()
    );
    assert_eq!(fs::read_to_string(&config).unwrap(), edited);
}

#[test]
#[ignore = "needs GNU tools"]
fn with_an_old_rust_it_says_what_to_do() {
    let root = tempfile::tempdir().unwrap();
    let cargo = root.path().join("cargo");
    fs::write(&cargo, "#!/bin/sh\necho cargo 1.65.0\n").unwrap();
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let mut script = Command::new("deploy/install.sh");
    script
        .arg("--root")
        .arg(root.path())
        .env_remove("SUDO_USER")
        .env("PATH", format!("{}:/usr/bin:/bin", root.path().display()));
    finish(&mut script).refused(1, "this machine has 1.65.0");
}
