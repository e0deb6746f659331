//! Passwords, keys, shared computers, and an arcade for members.

use crate::support::*;

const PASSWORD: &str = "green panda";

/// Makes an account with [`PASSWORD`] and no key.
async fn sign_up(arcade: &Arcade, name: &str) {
    let mut screen = arcade.guest().await.screen("").await;
    screen
        .press(
            &format!("+\r\x15{name}\r{PASSWORD}\r{PASSWORD}\r"),
            &format!("You are {name}."),
        )
        .await;
}

async fn with_password(arcade: &Arcade, name: &str, password: &str) -> Client {
    arcade.login(name, Proof::Password(password.into())).await
}

#[tokio::test]
async fn a_guests_record_offers_to_keep_it_under_a_name_and_password() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.guest().await.screen("play 2048").await;
    screen.send(&"asdw".repeat(6)).await;
    screen.give_up().await;
    screen.see("Press + to keep it").await;
    screen
        .press("+\r\x15José\rshort\rshort\r", "at least 8")
        .await;
    screen.press("password1\rpassword1\r", "too easy").await;
    screen
        .press(
            &format!("{0}\r{0}\r", "long enough ".repeat(12)),
            "at most 128",
        )
        .await;
    screen
        .press(&format!("{PASSWORD}\rgreen pandas\r"), "passwords differ")
        .await;
    screen
        .press(&format!("{PASSWORD}\r{PASSWORD}\r"), "You are José.")
        .await;
    assert!(
        !String::from_utf8_lossy(&screen.bytes).contains("panda")
            && !arcade.log().contains("panda")
    );

    let again = with_password(&arcade, "jose", PASSWORD).await;
    assert_eq!(
        again.whoami().await,
        json!({"name": "José", "guest": false, "key": null})
    );
    let top = &again.rows("top 2048").await[0];
    assert_eq!(
        (&top["name"], &top["guest"]),
        (&json!("José"), &json!(false))
    );
}

#[tokio::test]
async fn signing_in_is_prefilled_and_takes_this_visits_games_along() {
    let arcade = Arcade::start(&[]);
    sign_up(&arcade, "ana").await;
    let lab = arcade.login("ana", Proof::Nothing).await;
    let score = score_in_2048(&lab).await;
    let mut screen = lab.screen("play fifteen").await;
    screen.press(" wsq", "Keep it for later").await;
    screen.press("y", "Is ana your account?").await;
    screen
        .press(&format!("+\r{PASSWORD}\r"), "You are ana.")
        .await;
    let home = with_password(&arcade, "ana", PASSWORD).await;
    assert_eq!(column(&home.rows("top 2048").await, "name"), json!(["ana"]));
    assert_eq!(home.rows("history").await[0]["outcome"]["scores"][0], score);
    assert_eq!(home.rows("resume").await[0]["game"], "fifteen");
}

#[tokio::test]
async fn a_wrong_password_and_a_wrong_name_look_the_same_and_come_in_as_guests() {
    let arcade = Arcade::start(&[]);
    sign_up(&arcade, "ana").await;
    let mut told = Vec::new();
    for name in ["ana", "nobody"] {
        let text = with_password(&arcade, name, "wrong guess")
            .await
            .run("whoami")
            .await
            .ok();
        assert!(text.contains(", a guest."), "{text}");
        told.push(text.lines().next().unwrap().to_owned());
    }
    assert!(told[0] == told[1] && told[0].contains("not accepted"));
}

#[tokio::test]
async fn a_key_is_linked_by_a_one_time_code_listed_and_removed() {
    let arcade = Arcade::start(&[]);
    let (ana, laptop) = (arcade.player("ana").await, arcade.player("laptop").await);
    let first_key = ana.whoami().await["key"].take();
    ana.run(&format!("unlink {first_key}"))
        .await
        .refused(1, "only way in");
    let link = format!("link {}", ana.rows("link").await[0]["code"]);
    assert_eq!(laptop.rows(&link).await[0]["name"], "ana");
    arcade
        .player("tom")
        .await
        .run(&link)
        .await
        .refused(1, "too old or already used");
    assert_eq!(
        column(&arcade.player("laptop").await.rows("keys").await, "in_use"),
        json!([false, true])
    );
    laptop.run(&format!("unlink {first_key}")).await.ok();
    assert_ne!(arcade.player("ana").await.whoami().await["name"], "ana");
}

#[tokio::test]
async fn not_you_signs_in_for_one_connection_and_never_links_the_shared_key() {
    let mut arcade = Arcade::start(&[]);
    sign_up(&arcade, "ana").await;
    let shared = arcade.player("lab3").await;
    let owner = shared.whoami().await["name"].take();
    shared
        .screen("")
        .await
        .press(&format!("+\r\x15ana\r{PASSWORD}\r"), "You are ana.")
        .await;
    assert_eq!(
        (
            shared.whoami().await["name"].take(),
            shared.rows("keys").await.len()
        ),
        (json!("ana"), 0)
    );
    assert_eq!(arcade.player("lab3").await.whoami().await["name"], owner);

    arcade.settings.push("ignore_keys=true".into());
    arcade.restart().await;
    assert!(
        Client::connect(arcade.port, "lab3", Proof::Key(key_of("lab3").into()))
            .await
            .is_err()
    );
}

#[tokio::test]
async fn a_password_is_changed_by_its_owner_or_reset_by_an_admin() {
    let arcade = Arcade::start(&[]);
    sign_up(&arcade, "ana").await;
    let mut screen = with_password(&arcade, "ana", PASSWORD)
        .await
        .screen("")
        .await;
    screen.send("5").await;
    screen.click("Change my password").await;
    screen
        .press(
            "wrong\rblue koala\rblue koala\r",
            "not your current password",
        )
        .await;
    screen
        .press(
            &format!("{PASSWORD}\rblue koala\rblue koala\r"),
            "password is saved",
        )
        .await;
    assert_eq!(
        with_password(&arcade, "ana", "blue koala")
            .await
            .whoami()
            .await["name"],
        "ana"
    );

    let reset = arcade.admin("reset-password ana --json").rows()[0]["password"].take();
    assert_eq!(
        with_password(&arcade, "ana", reset.as_str().unwrap())
            .await
            .whoami()
            .await["name"],
        "ana"
    );
    assert_eq!(
        with_password(&arcade, "ana", "blue koala")
            .await
            .whoami()
            .await["guest"],
        true
    );
    assert!(!(arcade.log() + &arcade.admin("log").ok()).contains(reset.as_str().unwrap()));
}

#[tokio::test]
async fn a_deleted_account_leaves_its_rivals_their_history_without_its_name() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    beat(&ana, &tom).await;
    score_in_2048(&ana).await;
    ana.feed("play connect-four --vs local", "4\n").await.ok();
    let mut screen = ana.screen("").await;
    screen.press("5k\rtom\r\r", "type your name: ana").await;
    screen.send("\x15ana\r\r").await;
    assert!(screen.end().await.ok().contains("deleted"));
    assert_eq!(tom.rows("history").await[0]["players"], json!(["—", "tom"]));
    assert_eq!(
        (
            column(&tom.rows("top connect-four").await, "name"),
            tom.rows("top 2048").await.len()
        ),
        (json!(["tom"]), 0)
    );
    score_in_2048(&tom).await;
    assert!(!arcade.admin("scores export").ok().contains("ana"));
}

#[tokio::test]
async fn a_stranger_to_an_arcade_for_members_sees_a_sign_in_screen_and_nothing_else() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    score_in_2048(&ana).await;
    let password = arcade.admin("add tom --json").rows()[0]["password"].take();
    arcade.admin("members-only on").ok();
    for stranger in [arcade.guest().await, arcade.player("new").await] {
        for command in [
            "",
            "whoami",
            "tables",
            "top 2048",
            "history ana",
            "profile ana",
            "watch ana",
            "tv",
            "replay 1",
            "play 2048",
            "join ABCD",
            "resume",
        ] {
            let refusal = stranger.run(command).await;
            assert!(!refusal.text.contains("ana"));
            refusal.refused(1, "members only");
        }
    }
    let mut gate = arcade
        .login("tom", Proof::Nothing)
        .await
        .screen("top 2048")
        .await;
    assert!(!gate.see("members only").await.contains("ana"));
    gate.press(&format!("\r{}\r", password.as_str().unwrap()), "1 ana")
        .await;
    assert_eq!(ana.rows("top 2048").await.len(), 1);
}
