//! Who gets in as whom, and what their text can do.

use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};

use crate::support::*;

#[tokio::test]
async fn a_signed_key_is_an_account_and_a_user_name_proves_nothing() {
    let arcade = Arcade::start(&["blocked_words=tonto"]);
    let ana = arcade.player("ana").await.whoami().await;
    assert!(
        ana["name"] == "ana"
            && ana["guest"] == false
            && ana["key"].as_str().unwrap().starts_with("SHA256:")
    );
    assert_eq!(
        arcade
            .login("other", Proof::Key(key_of("ana").into()))
            .await
            .whoami()
            .await,
        ana
    );

    let ecdsa = PrivateKey::random(
        &mut rand::rng(),
        Algorithm::Ecdsa {
            curve: EcdsaCurve::NistP256,
        },
    )
    .unwrap();
    let impostor = arcade.login("ana", Proof::Key(ecdsa.into())).await;
    assert!(impostor.whoami().await["name"] != "ana" && impostor.whoami().await["guest"] == false);
    impostor
        .screen("")
        .await
        .see("Is ana your account? Sign in")
        .await;
    let keyless = arcade.login("ANA", Proof::Nothing).await.whoami().await;
    assert!(keyless["guest"] == true && keyless["key"].is_null() && keyless["name"] != "ANA");
    for user in ["root", "aluno", "x", "el-t0nto"] {
        assert_ne!(arcade.player(user).await.whoami().await["name"], user);
    }
}

/// Knows a public key, and can sign only with another.
struct Forger;

impl russh::Signer for Forger {
    type Error = russh::AgentAuthError;

    async fn auth_sign(
        &mut self,
        _: &russh::keys::agent::AgentIdentity,
        _: Option<russh::keys::HashAlg>,
        mut data: Vec<u8>,
    ) -> Result<Vec<u8>, Self::Error> {
        let text = |bytes: &[u8]| [&(bytes.len() as u32).to_be_bytes(), bytes].concat();
        data.extend(text(&[text(b"ssh-ed25519"), text(&[1; 64])].concat()));
        Ok(data)
    }
}

#[tokio::test]
async fn a_key_that_is_offered_but_not_signed_for_opens_nothing() {
    let arcade = Arcade::start(&[]);
    arcade.player("ana").await.whoami().await;
    let mut handle = Client::before_login(arcade.port).await.unwrap();
    assert!(!handle.authenticate_none("ana").await.unwrap().success());
    assert!(
        !handle
            .authenticate_publickey_with(
                "ana",
                key_of("ana").public_key().clone(),
                None,
                &mut Forger
            )
            .await
            .unwrap()
            .success()
    );
    handle
        .authenticate_keyboard_interactive_start("ana", None)
        .await
        .unwrap();
    assert_eq!(Client(handle.into()).whoami().await["guest"], true);
}

#[tokio::test]
async fn a_hundred_come_from_one_address_and_a_ban_takes_only_one() {
    let arcade = Arcade::start(&["limits.trusted_addresses=[]"]);
    let enter = async |number| {
        let mut session = arcade
            .player(&format!("kid{number}"))
            .await
            .lines("play fifteen")
            .await;
        session.expect("Your turn").await;
        session
    };
    let mut class = futures_util::future::join_all((0..100).map(enter)).await;
    arcade.admin("ban kid7").ok();
    class[7].end().await.refused(1, "banned");
    assert_eq!(crate::connections::sessions(&arcade), 99);
}

#[tokio::test]
async fn a_visitors_text_is_never_raw_on_a_screen_or_in_the_log() {
    let (arcade, nasty) = (Arcade::start(&[]), "a\x1b]0;x\x07\r\u{9b}\u{202e}b");
    let visitor = arcade.login(nasty, Proof::Nothing).await;
    let mut seen = Vec::new();
    for command in [
        "",
        "join ",
        "history ",
        "play 2048 --size ",
        "play connect-four --vs ",
        "games --",
        "games --lang ",
        "help ",
        "admin ",
    ] {
        seen.push(visitor.run(&format!("{command}'{nasty}'")).await.text);
    }
    let mut screen = visitor
        .open("", Some((nasty, 80, 24)), &[("LANG", nasty)])
        .await
        .unwrap();
    screen.press("+j\r", "a?]0;x????b").await;
    arcade.admin(&format!("announce '{nasty}'")).ok();
    screen.see("Notice: a?]0;x????b").await;
    seen.extend([
        arcade.admin("log").ok(),
        arcade.admin("players").ok(),
        arcade.log(),
    ]);
    assert!(
        seen.iter()
            .all(|text| !text.contains(['\x1b', '\x07', '\r', '\u{9b}', '\u{202e}'])),
        "{seen:?}"
    );
    assert!(!String::from_utf8_lossy(&screen.bytes).contains("\x1b]"));
}

#[tokio::test]
async fn a_name_that_is_taken_or_looks_taken_is_refused_with_its_reason() {
    let arcade = Arcade::start(&[]);
    arcade.player("sam").await.whoami().await;
    let ana = arcade.player("ana").await;
    let mut screen = ana.screen("").await;
    screen.send("5").await;
    screen.click("Change my name").await;
    let cases = [
        ("SAM", "is taken"),
        ("sam\u{200b}", "only Latin"),
        ("sám", "is taken"),
        ("s\u{430}m", "only Latin"),
        ("", "2 to 16"),
        ("local", "not allowed"),
    ];
    for (name, why) in cases {
        screen.press(&format!("\x15{name}\r"), why).await;
    }
    screen.press("\x15Iñaki\r", "You are Iñaki.").await;
    assert_eq!(ana.whoami().await["name"], "Iñaki");
}

#[tokio::test]
async fn a_guest_is_cleared_a_day_after_their_last_visit() {
    let mut arcade = Arcade::start(&[]);
    for player in [
        arcade.login("old", Proof::Nothing).await,
        arcade.login("recent", Proof::Nothing).await,
        arcade.player("ana").await,
    ] {
        score_in_2048(&player).await;
    }
    arcade.stop().await;
    arcade
        .database()
        .execute(
            "UPDATE accounts SET seen = seen - iif(name = 'recent', 23, 25) * 3600000",
            [],
        )
        .unwrap();
    arcade.run();
    eventually("it is cleared", async || {
        (column(&arcade.admin("players --json").rows(), "name") == json!(["ana", "recent"]))
            .then_some(())
    })
    .await;
    assert_eq!(arcade.player("ana").await.rows("top 2048").await.len(), 2);
}

#[tokio::test]
async fn a_guest_who_leaves_a_game_behind_is_told_the_way_back() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.guest().await.screen("play 2048 --seed 1").await;
    screen.press("a", "Moves 1").await;
    screen.press("qq", "Leave the arcade?").await;
    screen.send("y").await;
    let parting = screen.end().await.ok().replace('\n', "");
    let code = parting.split("resume ").last().unwrap();
    let mut screen = arcade.guest().await.screen("").await;
    screen.click("Cut off?").await;
    screen.press(&format!("{code}\r"), "Go on: 2048").await;
}
