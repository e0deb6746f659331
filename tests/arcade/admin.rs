//! Moderation and backups, from the host's shell and over SSH.

use std::fs;

use crate::support::*;

#[tokio::test]
async fn the_first_admin_is_made_on_the_host_and_rights_are_checked_and_logged_each_time() {
    let mut arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    ana.run("admin status").await.refused(1, "Only an admin");
    ana.run("admin grant ana").await.refused(1, "Only an admin");
    arcade.stop().await;
    arcade.admin("status").refused(1, "not running");
    arcade.admin("grant ana").ok();
    arcade
        .admin("grant nobody")
        .refused(1, "no player called nobody");
    arcade
        .admin("grnt ana")
        .refused(2, "Did you mean \"grant\"?");

    arcade.run();
    let ana = arcade.player("ana").await;
    let mut tom = arcade.player("tom").await.screen("play 2048").await;
    tom.see("tom").await;
    assert_eq!(
        column(&ana.rows("admin who").await, "game"),
        json!([null, "2048"])
    );
    ana.run("admin rename tom Tomás").await.ok();
    tom.see("Tomás").await;
    ana.run("admin backup /tmp/copy.db")
        .await
        .refused(1, "only FILE is -");
    arcade.admin("revoke ana").ok();
    ana.run("admin who").await.refused(1, "Only an admin");
    let log = arcade.admin("log --json").rows();
    assert_eq!(
        column(&log, "action"),
        json!(["revoke ana", "rename tom Tomás", "grant ana admin"])
    );
    assert_eq!(column(&log, "who"), json!(["(host)", "ana", "(host)"]));
}

#[tokio::test]
async fn a_kick_ends_a_session_and_a_ban_keeps_out_an_account_or_a_named_address() {
    let mut arcade = Arcade::start(&[]);
    let mut tom = arcade.player("tom").await.screen("").await;
    tom.see("TOGETHER").await;
    arcade.admin("kick tom").ok();
    tom.end().await.refused(1, "an admin has closed");
    assert!(tom.restored());

    arcade
        .admin("ban tom --for soon")
        .refused(2, "not a length of time");
    arcade.admin("ban tom --for 2d").ok();
    arcade.restart().await;
    arcade
        .login("disguise", Proof::Key(key_of("tom").into()))
        .await
        .run("whoami")
        .await
        .refused(1, "until");
    arcade.player("ana").await.whoami().await;
    arcade.admin("ban 127.0.0.1").ok();
    arcade
        .player("ana")
        .await
        .run("whoami")
        .await
        .refused(1, "banned");
    assert_eq!(
        column(&arcade.admin("bans --json").rows(), "name"),
        json!(["127.0.0.1", "tom"])
    );
    arcade.admin("unban 127.0.0.1").ok();
    arcade.admin("ban tom --for 1s").ok();
    eventually("the ban lapses", async || {
        (arcade.player("tom").await.run("whoami").await.status == Some(0)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn closing_sends_players_home_and_keeps_their_games() {
    let arcade = Arcade::start(&[]);
    let (mut ana, _tom, _) = seat_two(
        &arcade.player("ana").await,
        &arcade.player("tom").await,
        "connect-four",
    )
    .await;
    arcade.admin("close Back after the exam").ok();
    ana.end().await.refused(1, "closed. Back after the exam");
    arcade
        .guest()
        .await
        .run("games")
        .await
        .refused(1, "Back after the exam");
    arcade.admin("open").ok();
    assert_eq!(
        arcade.player("ana").await.rows("resume").await[0]["your_turn"],
        true
    );
}

#[tokio::test]
async fn a_backup_taken_during_play_restores_the_data_and_the_host_keys() {
    let mut arcade = Arcade::start(&[]);
    let fingerprint = |arcade: &Arcade| {
        arcade
            .greeting
            .lines()
            .find(|line| line.contains("SHA256:"))
            .unwrap()
            .to_owned()
    };
    let (ana, original) = (arcade.player("ana").await, fingerprint(&arcade));
    let score = score_in_2048(&ana).await;
    let _playing = ana.screen("play fifteen").await;
    arcade.admin("backup copy.db").ok();
    arcade.admin("restore copy.db").refused(1, "running server");
    arcade.stop().await;

    let copy = fs::read(arcade.path("copy.db")).unwrap();
    for broken in [&copy[..copy.len() / 2], b"", b"match,finished"] {
        fs::write(arcade.path("broken.db"), broken).unwrap();
        arcade
            .admin("restore broken.db")
            .refused(1, "nothing was changed");
    }
    let kept = arcade.admin("restore copy.db").ok();
    assert!(
        std::path::Path::new(kept.split_whitespace().last().unwrap())
            .join("arcade.db")
            .exists()
    );
    fs::remove_dir_all(arcade.data()).unwrap();
    arcade.admin("restore copy.db").ok();
    arcade.run();
    assert_eq!(
        (
            fingerprint(&arcade),
            arcade.player("ana").await.rows("top 2048").await[0]["value"].take()
        ),
        (original, json!(score))
    );
}

#[tokio::test]
async fn the_admin_socket_works_in_a_deep_folder() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    let deep = || {
        let mut command = std::process::Command::new(BINARY);
        command.env("ARCADE_DATA", arcade.path(&"deep/".repeat(30)));
        command
    };
    let (serve, mut status) = (deep(), deep());
    arcade.run_as(serve);
    assert!(
        finish(status.args(["admin", "status"]))
            .ok()
            .contains("Sessions: 0")
    );
}
