//! A browser's token, and when it may send a password.

use crate::support::*;

/// Makes an account, and returns its password.
pub fn add(arcade: &Arcade, name: &str) -> String {
    text(&arcade.admin(&format!("add {name} --json")).rows()[0]["password"]).into()
}

async fn is_dead(door: &Door, token: &Value) -> bool {
    door.name_behind(token).await.contains("guest")
}

#[tokio::test]
async fn a_token_is_new_at_each_sign_in_and_is_stored_only_as_a_hash() {
    let mut arcade = Arcade::start(&[WEB]);
    let password = add(&arcade, "ana");
    let mut tab = Door::of(&arcade).open("/").await;
    tab.see("(guest)").await;
    let as_guest = tab.news["token"].clone();
    let as_ana = tab.sign_in("ana", &password).await;
    arcade.stop().await;
    let stored = std::fs::read(arcade.data().join("arcade.db")).unwrap();
    assert!(
        !String::from_utf8_lossy(&stored).contains(text(&as_ana))
            && !arcade.log().contains(text(&as_ana))
    );
    arcade.run();
    let door = Door::of(&arcade);
    assert_eq!(door.name_behind(&as_ana).await, "ana.");
    assert!(is_dead(&door, &as_guest).await);
    assert_eq!(
        arcade.admin("export ana --json").rows()[0]["browsers"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn a_token_ends_with_a_new_password_a_ban_or_deletion_even_for_a_visit_that_goes_on() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    for (name, command) in [("ana", "reset-password"), ("ben", "ban"), ("tom", "delete")] {
        let mut tab = door.open("/").await;
        let token = tab.sign_in(name, &add(&arcade, name)).await;
        arcade.admin(&format!("{command} {name} --json")).ok();
        arcade.admin(&format!("unban {name}"));
        door.reload(&tab).await.see("(guest)").await;
        assert!(is_dead(&door, &token).await, "{command}");
    }
}

#[tokio::test]
async fn changing_ones_password_signs_out_every_other_browser() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let password = add(&arcade, "ana");
    let mut tabs = [door.open("/").await, door.open("/").await];
    let before = [
        tabs[0].sign_in("ana", &password).await,
        tabs[1].sign_in("ana", &password).await,
    ];
    tabs[0].press("5kkkkkk\r", "Current password").await;
    tabs[0]
        .press(&format!("{password}\rblue heron\rblue heron\r"), "saved")
        .await;
    tabs[1].see("has been changed").await;
    assert!(is_dead(&door, &before[0]).await && is_dead(&door, &before[1]).await);
    assert_eq!(door.name_behind(&tabs[0].news["token"]).await, "ana.");
}

#[tokio::test]
async fn signing_out_ends_any_token_and_quitting_one_that_is_not_remembered() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let password = add(&arcade, "ana");
    for (is_remembered, [key, question, answer], ends) in [
        (true, ["+", "Sign out", "\r"], true),
        (true, ["q", "Leave", "y"], false),
        (false, ["q", "Leave", "y"], true),
    ] {
        let mut tab = door.open("/").await;
        let token = tab.sign_in("ana", &password).await;
        if is_remembered {
            tab.tell(json!("remember")).await;
        }
        tab.press(key, question).await;
        tab.send(answer).await;
        assert_eq!(tab.end().await, 1000);
        eventually("the token was as it should be", async || {
            (is_dead(&door, &token).await == ends).then_some(())
        })
        .await;
    }
}

#[tokio::test]
async fn a_token_expires_soonest_after_its_tab_closes_and_latest_if_remembered() {
    let mut arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let password = add(&arcade, "ana");
    let mut tokens = Vec::new();
    for messages in [&["leaving"][..], &["{"], &["remember", "leaving"]] {
        let mut tab = door.open("/").await;
        tokens.push(tab.sign_in("ana", &password).await);
        for message in messages {
            tab.tell(json!(message)).await;
        }
        tab.end().await;
    }
    let minutes = "SELECT group_concat(minutes) FROM (
        SELECT CAST(round((expires / 1000 - unixepoch()) / 600.0) * 10 AS INTEGER) AS minutes FROM tokens ORDER BY expires)";
    arcade.stop().await;
    assert_eq!(arcade.stored::<String>(minutes), "0,720,43200");
    arcade
        .database()
        .execute("UPDATE tokens SET expires = expires - 120000", [])
        .unwrap();
    arcade.run();
    let door = Door::of(&arcade);
    assert!(is_dead(&door, &tokens[0]).await && !is_dead(&door, &tokens[1]).await);
}

#[tokio::test]
async fn only_its_own_token_takes_a_visit_over() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let mut first = door.open("/").await;
    first.sign_in("ana", &add(&arcade, "ana")).await;
    first.press("5", "Language").await;
    let mut thief = door.open("/").await;
    thief.see("(guest)").await;
    for token in [Value::Null, thief.news["token"].clone()] {
        let hello =
            json!({"path": [], "token": token, "visit": first.news["visit"], "resume": true});
        door.say_hello(hello).await.see("(guest)").await;
    }
    first.press("j", "► Theme").await;
    door.reload(&first).await.see("► Theme").await;
    assert_eq!(first.end().await, 4000);
}

/// What the page shows in its address bar.
async fn code_in_address(tab: &mut Tab, other_than: &str) -> String {
    let code = |tab: &Tab| {
        Some(tab.news["path"][0].as_str()?.to_owned()).filter(|code| code != other_than)
    };
    tab.until("an address", code).await
}

#[tokio::test]
async fn the_address_follows_a_rematch_to_its_table() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    for (plain, again) in [(false, "r"), (true, "again\r")] {
        let mut host = arcade
            .guest()
            .await
            .lines("play connect-four --vs friend --seat 1")
            .await;
        let first = host.table_code().await;
        let mut tab = door
            .say_hello(json!({"path": [first], "plain": plain}))
            .await;
        assert_eq!(code_in_address(&mut tab, "").await, first);
        host.send("4\nresign\n").await;
        host.expect("Type again").await;
        host.send("again\n").await;
        tab.see("wants a rematch").await;
        tab.send(again).await;
        let second = code_in_address(&mut tab, &first).await;
        let hello =
            json!({"path": [second], "token": tab.news["token"], "visit": tab.news["visit"]});
        door.say_hello(hello)
            .await
            .see(&format!("table {second}"))
            .await;
    }
}

#[tokio::test]
async fn following_links_in_one_tab_uses_one_session() {
    let arcade = Arcade::start(&[WEB, "limits.sessions_per_account=1"]);
    let door = Door::of(&arcade);
    let mut tab = door.open("/").await;
    tab.see("(guest)").await;
    let hello = json!({"path": ["tv"], "token": tab.news["token"], "visit": tab.news["visit"]});
    door.say_hello(hello).await.see("nobody is playing").await;
}

#[tokio::test]
async fn over_plain_http_from_elsewhere_no_password_is_asked_for_unless_the_host_allows_it() {
    for allowed in [false, true] {
        let arcade = Arcade::start(&[WEB, &format!("web_passwords_over_http={allowed}")]);
        let door = Door::of(&arcade)
            .named("school")
            .with("x-forwarded-proto", "https");
        let answer = if allowed { "Name" } else { "not encrypted" };
        for keys in ["+\r", "+j\r"] {
            let mut tab = door.open("/").await;
            tab.see("Connect Four").await;
            tab.press(keys, answer).await;
        }
        for item in ["14", "15"] {
            let mut lines = door.say_hello(json!({"path": [], "plain": true})).await;
            lines.press(&format!("{item}\r"), answer).await;
        }
    }
}
