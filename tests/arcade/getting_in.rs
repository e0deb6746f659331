//! Logging in as people and their clients really do.

use russh::client::KeyboardInteractiveAuthResponse;

use crate::support::*;

async fn is_asked_for_a_password(arcade: &Arcade, user: &str) -> bool {
    let mut handle = Client::before_login(arcade.port).await.unwrap();
    let response = handle.authenticate_keyboard_interactive_start(user, None);
    matches!(
        response.await.unwrap(),
        KeyboardInteractiveAuthResponse::InfoRequest { .. }
    )
}

#[tokio::test]
async fn a_password_is_asked_for_if_the_name_has_one_and_among_members_for_any_name() {
    let arcade = Arcade::start(&[]);
    arcade.admin("add ana").ok();
    arcade.player("tom").await.whoami().await;
    for (members_only, asked) in [("off", [true, false, false]), ("on", [true; 3])] {
        arcade.admin(&format!("members-only {members_only}")).ok();
        for (user, asked) in ["ANA", "tom", "nobody"].into_iter().zip(asked) {
            assert_eq!(
                is_asked_for_a_password(&arcade, user).await,
                asked,
                "{user}"
            );
        }
    }
}

#[tokio::test]
async fn an_issued_password_forgives_a_phones_typing_and_a_wrong_or_empty_one_is_a_guest() {
    let arcade = Arcade::start(&[]);
    let slip = &arcade.roster("name\nMei")[0];
    let password = text(&slip["password"]);
    let from_a_phone = format!("{}{} ", password[..1].to_uppercase(), &password[1..]);
    for (typed, is_guest) in [
        (password, false),
        (&from_a_phone, false),
        ("", true),
        ("wrong", true),
    ] {
        let client = arcade
            .login(text(&slip["name"]), Proof::Prompted(typed.into()))
            .await;
        assert_eq!(client.whoami().await["guest"], is_guest, "{typed}");
    }
}

#[tokio::test]
async fn guest_needs_no_method_and_any_other_name_does() {
    let arcade = Arcade::start(&[]);
    for (user, accepted) in [("guest", true), ("ana", false)] {
        let mut handle = Client::before_login(arcade.port).await.unwrap();
        assert_eq!(
            handle.authenticate_none(user).await.unwrap().success(),
            accepted
        );
    }
}

#[tokio::test]
async fn a_member_links_a_new_key_from_outside_an_arcade_for_members() {
    let arcade = Arcade::start(&[]);
    let code = arcade.player("ana").await.rows("link").await[0]["code"].take();
    arcade.admin("members-only on").ok();
    let laptop = arcade.player("laptop").await;
    laptop.run("link").await.refused(1, "members only");
    laptop
        .run("link WRONG")
        .await
        .refused(1, "too old or already used");
    laptop.run(&format!("link {code}")).await.ok();
    assert_eq!(arcade.player("laptop").await.whoami().await["name"], "ana");
}

#[tokio::test]
async fn a_key_that_is_another_accounts_only_way_in_is_not_linked() {
    let arcade = Arcade::start(&[]);
    let tom = arcade.player("tom").await;
    score_in_2048(&tom).await;
    let code = arcade.player("ana").await.rows("link").await[0]["code"].take();
    tom.run(&format!("link {code}"))
        .await
        .refused(1, "only way in to tom");
    assert_eq!(arcade.player("tom").await.whoami().await["name"], "tom");
}

#[tokio::test]
async fn staff_may_give_a_name_that_players_may_not_choose() {
    let arcade = Arcade::start(&[r#"blocked_words=["ass"]"#]);
    assert_ne!(
        arcade.player("Cassidy").await.whoami().await["name"],
        "Cassidy"
    );
    arcade.admin("add Cassandra").ok();
    arcade.admin("rename Cassandra Cassie").ok();
}

#[tokio::test]
async fn admin_help_lists_what_this_person_may_use() {
    let arcade = Arcade::start(&[]);
    let teacher = arcade.teacher("rosa", "5B").await;
    let listed = teacher.run("admin help").await.ok();
    assert!(
        listed.contains("class slips") && !listed.contains("backup"),
        "{listed}"
    );
    arcade.admin("grant rosa").ok();
    assert!(teacher.run("admin help").await.ok().contains("backup"));
}

#[tokio::test]
async fn the_menu_of_an_arcade_for_members_asks_for_no_new_password() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    score_in_2048(&ana).await;
    arcade.admin("members-only on").ok();
    let mut menu = ana.screen("menu --plain").await;
    let before = menu.expect(". Make another account").await;
    let number = before.lines().last().unwrap();
    menu.send(&format!("{number}\r")).await;
    menu.expect("members only").await;
}
