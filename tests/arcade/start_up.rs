//! What stops start-up, and what `arcade check` finds. Nothing is ever overwritten.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::*;

fn serve(arcade: &Arcade) -> Finished {
    finish(arcade.command().args(["serve", "--listen", "127.0.0.1:0"]))
}

#[tokio::test]
async fn a_port_in_use_a_second_server_or_a_bad_folder_stops_it_with_the_remedy() {
    let arcade = Arcade::start(&[]);
    serve(&arcade).refused(1, "another arcade is running");
    let on = |folder: &str, port: u16| {
        finish(
            std::process::Command::new(BINARY)
                .arg("--data")
                .arg(arcade.path(folder))
                .args(["--listen", &format!("127.0.0.1:{port}")]),
        )
    };
    on("other", arcade.port).refused(1, "the port is in use");
    on("log/below-a-file", 0).refused(1, "cannot write in the data folder");
    assert!(
        finish(arcade.command().arg("check"))
            .ok()
            .contains("SHA256:")
    );
    arcade.guest().await.whoami().await;
}

#[tokio::test]
async fn its_files_are_private_and_a_damaged_one_is_never_replaced() {
    let mut arcade = Arcade::start(&[]);
    for name in [
        "ssh_host_ed25519_key",
        "ssh_host_ecdsa_key",
        "arcade.db",
        "admin.sock",
    ] {
        assert_eq!(
            fs::metadata(arcade.data().join(name))
                .unwrap()
                .permissions()
                .mode()
                & 0o077,
            0,
            "{name}"
        );
    }
    arcade.stop().await;
    arcade
        .database()
        .execute_batch("PRAGMA user_version = 999")
        .unwrap();
    let (database, key) = (
        arcade.data().join("arcade.db"),
        arcade.data().join("ssh_host_ecdsa_key"),
    );
    let newer = fs::read(&database).unwrap();
    for (file, contents, words) in [
        (&database, &newer[..], "newer release"),
        (&database, &[7; 4096], "damaged"),
        (&key, b"half a key", "host key"),
    ] {
        fs::write(file, contents).unwrap();
        serve(&arcade).refused(1, words);
        finish(arcade.command().arg("check")).refused(1, words);
        assert_eq!(fs::read(file).unwrap(), contents);
    }
}

#[tokio::test]
async fn the_hosts_settings_reach_the_players() {
    let mut arcade = Arcade::start(&["games=2048,connect-four"]);
    arcade.stop().await;
    fs::write(
        arcade.path("arcade.toml"),
        "\u{feff}name = 'Escuela Sur'\r\npublic_host = 'arcade.example.org:22'\r\n",
    )
    .unwrap();
    let mut command = arcade.command();
    command
        .args(["--config", "arcade.toml"])
        .env("ARCADE_WELCOME", "Be kind!");
    arcade.run_as(command);
    let ana = arcade.player("ana").await;
    let lobby = ana.screen("").await.see("Be kind!").await;
    assert!(lobby.contains("Escuela Sur") && !lobby.contains("Fifteen"));
    ana.run("play fifteen").await.refused(1, "turned off");
    ana.lines("play connect-four --vs friend")
        .await
        .expect("ssh -t arcade.example.org join ")
        .await;
}

#[tokio::test]
async fn outside_opening_hours_only_admins_come_in() {
    let mut arcade = Arcade::start(&[]);
    arcade.player("ana").await.whoami().await;
    arcade.admin("grant ana").ok();
    arcade.settings.push("opening_hours=mon 08:00-08:00".into());
    arcade.restart().await;
    arcade
        .guest()
        .await
        .run("whoami")
        .await
        .refused(1, "It is open: mon 08:00-08:00");
    arcade.player("ana").await.whoami().await;
}

#[tokio::test]
async fn it_tells_systemd_when_it_is_ready() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    let socket = std::os::unix::net::UnixDatagram::bind(arcade.path("notify")).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut command = arcade.command();
    command.env("NOTIFY_SOCKET", arcade.path("notify"));
    arcade.run_as(command);
    let mut message = [0; 7];
    socket.recv(&mut message).unwrap();
    assert_eq!(&message, b"READY=1");
}
