//! OpenSSH, PuTTY and Dropbear. `.ci/run` installs them and runs these.

use std::process::Stdio;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::support::*;

fn shell(arcade: &Arcade, line: &str) -> Finished {
    finish(
        std::process::Command::new("sh")
            .args(["-c", line])
            .current_dir(arcade.folder.path())
            .env("HOME", arcade.folder.path())
            .env_remove("SSH_AUTH_SOCK")
            .stdin(Stdio::null()),
    )
}

/// The start of an OpenSSH line that reads none of this machine's own settings or keys.
fn openssh(arcade: &Arcade, program: &str) -> String {
    format!(
        "{program} -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o IdentitiesOnly=yes -o IdentityFile=none -p {}",
        arcade.port
    )
}

/// Runs a client in a terminal of its own, and presses each group of keys once the words before
/// it are on the screen.
async fn on_screen(arcade: &Arcade, line: &str, steps: &[(&str, &str)]) {
    let mut command = Command::new("script");
    command
        .args([
            "-qec",
            &format!("stty cols 80 rows 24; {line}"),
            "/dev/null",
        ])
        .current_dir(arcade.folder.path());
    command
        .envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")])
        .env("HOME", arcade.folder.path())
        .env_remove("SSH_AUTH_SOCK");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let (mut keys, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    for (words, then) in steps {
        while !terminal.screen().contents().contains(words) {
            let mut bytes = [0; 4096];
            let Ok(Ok(length @ 1..)) =
                tokio::time::timeout(PATIENCE, output.read(&mut bytes)).await
            else {
                panic!(
                    "`{line}` never showed {words:?}:\n{}",
                    terminal.screen().contents()
                );
            };
            terminal.process(&bytes[..length]);
        }
        keys.write_all(then.as_bytes()).await.unwrap();
    }
    tokio::time::timeout(PATIENCE, output.read_to_end(&mut Vec::new()))
        .await
        .unwrap()
        .unwrap();
    assert!(child.wait().await.unwrap().success(), "{line}");
}

/// Plays a game in lines and one on the full screen, with a key and without.
async fn plays(arcade: &Arcade, client: &str, [key, terminal]: [&str; 2]) {
    for (key, user, guest) in [(key, "ana", false), ("", "tom", true)] {
        let line = |flags: &str, command: &str| {
            format!("{client} {key} {flags} {user}@127.0.0.1 {command}")
        };
        assert!(
            shell(arcade, &line("", "whoami --json"))
                .ok()
                .contains(&format!(r#""name":"{user}","guest":{guest}"#))
        );
        let played = shell(
            arcade,
            &format!(
                "printf '1\\n2\\n1\\n2\\n1\\n2\\n1\\n' | {}",
                line("", "play connect-four --vs local --names A,B")
            ),
        );
        assert!(played.ok().contains("A wins."));
        let mut steps = vec![
            ("TOGETHER", "\r\x1b[B\x1b[B\x1b[B\r"),
            ("Names", "\r"),
            ("to move", "1212121"),
            (" wins.", "q"),
            ("TOGETHER", "q"),
        ];
        steps.extend(guest.then_some(("Leave the arcade?", "y")));
        on_screen(arcade, &line(terminal, ""), &steps).await;
    }
}

#[tokio::test]
#[ignore = "needs OpenSSH"]
async fn openssh_plays_with_and_without_a_key() {
    let arcade = Arcade::start(&[]);
    shell(&arcade, "ssh-keygen -q -t ed25519 -N '' -f key").ok();
    plays(&arcade, &(openssh(&arcade, "ssh") + " -C"), ["-i key", ""]).await;
}

#[tokio::test]
#[ignore = "needs PuTTY"]
async fn plink_plays_with_and_without_a_key() {
    let arcade = Arcade::start(&[]);
    shell(
        &arcade,
        "puttygen -t ed25519 -o key.ppk --new-passphrase /dev/null",
    )
    .ok();
    let fingerprint = arcade.fingerprint();
    plays(
        &arcade,
        &format!(
            "plink -batch -C -noagent -hostkey {fingerprint} -P {}",
            arcade.port
        ),
        ["-i key.ppk", "-t"],
    )
    .await;
}

#[tokio::test]
#[ignore = "needs Dropbear"]
async fn dbclient_plays_with_and_without_a_key() {
    let arcade = Arcade::start(&[]);
    shell(&arcade, "dropbearkey -t ecdsa -f key").ok();
    plays(
        &arcade,
        &format!("dbclient -y -y -p {}", arcade.port),
        ["-i key", ""],
    )
    .await;
}

#[tokio::test]
#[ignore = "needs OpenSSH"]
async fn openssh_is_not_offered_the_pings_with_which_it_would_pad_each_key() {
    let arcade = Arcade::start(&[]);
    let log = shell(
        &arcade,
        &format!("{} -v guest@127.0.0.1 whoami 2>&1", openssh(&arcade, "ssh")),
    )
    .ok();
    assert!(
        log.contains("server-sig-algs") && !log.contains("ping@openssh.com"),
        "{log}"
    );
}

#[tokio::test]
#[ignore = "needs OpenSSH"]
async fn rsa_twelve_keys_and_an_old_client_get_in_and_guest_is_always_a_guest() {
    let arcade = Arcade::start(&[]);
    shell(&arcade, "ssh-keygen -q -t rsa -b 2048 -N '' -f rsa && for n in $(seq 12); do ssh-keygen -q -t ecdsa -N '' -f key$n; done").ok();
    let twelve: String = (1..=12).map(|number| format!("-i key{number} ")).collect();
    let old = "-i rsa -o KexAlgorithms=ecdh-sha2-nistp256 -o HostKeyAlgorithms=ecdsa-sha2-nistp256 -c aes128-ctr -m hmac-sha2-256";
    for (flags, user, guest) in [
        ("-i rsa", "ana", false),
        (&twelve, "tom", false),
        (old, "ana", false),
        (&twelve, "guest", true),
    ] {
        let answer = shell(
            &arcade,
            &format!(
                "{} {flags} {user}@127.0.0.1 whoami --json",
                openssh(&arcade, "ssh")
            ),
        )
        .ok();
        assert!(answer.contains(&format!(r#""guest":{guest}"#)), "{answer}");
    }
}

#[tokio::test]
#[ignore = "needs OpenSSH, PuTTY and Dropbear"]
async fn a_saved_or_typed_password_signs_in_with_no_option_and_guest_needs_no_method() {
    let arcade = Arcade::start(&[]);
    let password = arcade.admin("add ana --json").rows()[0]["password"].take();
    let password = text(&password);
    let port = arcade.port;
    let fingerprint = arcade.fingerprint();
    let ssh = openssh(&arcade, "ssh");
    for (client, is_guest) in [
        (
            format!("plink -batch -hostkey {fingerprint} -P {port} -pw {password} ana"),
            false,
        ),
        (
            format!("DROPBEAR_PASSWORD={password} dbclient -y -y -p {port} ana"),
            false,
        ),
        (format!("{ssh} -o BatchMode=yes guest"), true),
    ] {
        let answer = shell(&arcade, &format!("{client}@127.0.0.1 whoami --json")).ok();
        assert!(
            answer.contains(&format!(r#""guest":{is_guest}"#)),
            "{client}: {answer}"
        );
    }
    let typed = format!("{password}\r");
    let steps = [("Password:", typed.as_str()), ("+ not you?", "q")];
    on_screen(&arcade, &format!("{ssh} ana@127.0.0.1"), &steps).await;
}

#[tokio::test]
#[ignore = "takes 35 seconds"]
async fn there_is_time_to_compare_the_fingerprint_but_not_for_a_socket_that_says_nothing() {
    let arcade = Arcade::start(&[]);
    let mut silent = tokio::net::TcpStream::connect(("127.0.0.1", arcade.port))
        .await
        .unwrap();
    let mut slow = Client::before_login(arcade.port).await.unwrap();
    tokio::time::sleep(std::time::Duration::from_secs(35)).await;
    silent.read_to_end(&mut Vec::new()).await.unwrap();
    assert!(slow.authenticate_none("guest").await.unwrap().success());
}

#[tokio::test]
#[ignore = "needs OpenSSH 10, named by NEW_OPENSSH"]
async fn openssh_10_agrees_on_a_post_quantum_exchange_and_prints_no_warning() {
    let arcade = Arcade::start(&[]);
    let program = std::env::var("NEW_OPENSSH").expect("set NEW_OPENSSH");
    let log = shell(
        &arcade,
        &format!("{} -v guest@127.0.0.1 whoami", openssh(&arcade, &program)),
    )
    .ok();
    assert!(
        log.contains("OpenSSH_1")
            && log.contains("kex: algorithm: mlkem768x25519-sha256")
            && !log.contains("WARNING"),
        "{log}"
    );
}

#[tokio::test]
#[ignore = "needs OpenSSH and Python"]
async fn the_example_bot_plays_every_game_for_two_a_friend_and_a_tournament() {
    let arcade = Arcade::start(&[]);
    let (script, flags) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"),
        openssh(&arcade, ""),
    );
    let bot = |command: &str| {
        let line = format!("exec python3 {script} {flags} guest@127.0.0.1 {command}");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &line])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .unwrap()
    };
    let finished = async |bot: tokio::process::Child| {
        let output = tokio::time::timeout(3 * PATIENCE, bot.wait_with_output())
            .await
            .unwrap()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && printed.contains("'reason': 'played'"),
            "{printed}"
        );
    };
    let games = arcade.guest().await.rows("games").await;
    let games = games.iter().filter(|game| game["seats"] == 2);
    for playing in games
        .map(|game| bot(&format!("play {} --vs bot:hard", text(&game["game"]))))
        .collect::<Vec<_>>()
    {
        finished(playing).await;
    }

    let host = bot("play connect-four --vs friend");
    let table = eventually("the bot waits", async || {
        arcade
            .admin("who --json")
            .rows()
            .iter()
            .find_map(|row| row["table"].as_str().map(String::from))
    })
    .await;
    tokio::join!(finished(bot(&format!("join {table}"))), finished(host));

    let code = arcade.tournament("connect-four --minutes 5 --programs");
    let entrants = [(); 3].map(|()| bot(&format!("enter {code}")));
    arcade.admin(&format!("tournament start {code}")).ok();
    let has_played = |place: &Value| place["wins"] != 0 || place["losses"] != 0;
    let all_played = |news: &Value| {
        news["standings"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|place| has_played(place))
            .count()
            == 3
    };
    let watcher = arcade.guest().await;
    watcher
        .lines(&format!("watch {code} --json"))
        .await
        .object_where(all_played)
        .await;
    arcade.admin(&format!("tournament end {code}")).ok();
    for entrant in entrants {
        finished(entrant).await;
    }
    assert_eq!(watcher.rows("top connect-four").await.len(), 0);
}
