//! A teacher's own classes, pupils who are in several, and what is stored about one.

use serde_json::{Value, json};

use crate::support::*;

async fn students(teacher: &Client, class: &str) -> Value {
    column(&teacher.rows(&format!("class {class}")).await, "student")
}

#[tokio::test]
async fn a_pupil_keeps_one_account_through_a_move_and_a_new_year() {
    let School {
        arcade,
        eva,
        ana,
        anas_name,
        ..
    } = school(&[]).await;
    let score = score_in_2048(&ana).await;
    for command in [
        "create Chess",
        "create 6B",
        &format!("add chess {anas_name}"),
        &format!("move {anas_name} 5B 6B"),
        "rename 6B '6º C'",
        "full-name Ana Gil, Ana",
    ] {
        assert_eq!(
            eva.rows(&format!("admin class {command}")).await[0]["type"],
            "done"
        );
    }
    assert_eq!(students(&eva, "5B").await, json!(["Ben"]));
    let row = &eva.rows("class 6C").await[0];
    assert_eq!(
        [&row["student"], &row["class"], &row["classes"]],
        [
            &json!("Gil, Ana"),
            &json!("6º C"),
            &json!(["Chess", "6º C"])
        ]
    );
    assert_eq!(eva.rows("class").await.len(), 2);
    assert_eq!(
        column(&eva.rows("top 2048 --class 6C").await, "value"),
        json!([score])
    );

    eva.run("admin class drop Chess 'Ana Gil'").await.ok();
    eva.run("admin class drop Chess 'Ana Gil'")
        .await
        .refused(1, "not in class Chess");
    let log = arcade.admin("log").ok();
    assert!(
        log.contains(&format!("class move {anas_name} 5B 6B"))
            && log.contains("class rename 6B 6º C")
            && !log.contains("Gil")
    );
    eva.run(&format!("admin delete {anas_name}")).await.ok();
    let log = arcade.admin("log").ok();
    assert!(
        log.contains("class move —") && !log.contains(&anas_name),
        "{log}"
    );
}

#[tokio::test]
async fn no_teacher_gains_an_account_that_is_not_hers() {
    let School {
        arcade,
        eva,
        max,
        anas_name,
        ..
    } = school(&[]).await;
    arcade.player("walker").await.whoami().await;
    for (command, words) in [
        ("create '5º b'", "already a class"),
        ("rename 6A 5-B", "already a class"),
        ("rename 5B Mine", "not a class of yours"),
        (&format!("add 6A {anas_name}"), "not a pupil of yours"),
        ("add 6A Ana", "not a pupil of yours"),
        ("add 6A walker", "not a pupil of yours"),
        (&format!("move {anas_name} 5B 6A"), "not a class of yours"),
        ("move Tom 6A 5B", "not a class of yours"),
        ("drop 5B Ana", "not a class of yours"),
        ("full-name Ana Anna", "not a pupil of yours"),
        ("pause 5B", "not a class of yours"),
        ("marks 5B", "not a class of yours"),
    ] {
        max.run(&format!("admin class {command}"))
            .await
            .refused(1, words);
    }
    max.run(&format!("admin export {anas_name}"))
        .await
        .refused(1, "not a pupil of yours");
    for name in ["walker", "eva"] {
        arcade
            .admin(&format!("class add 6A {name}"))
            .refused(1, "not a pupil");
    }

    max.feed("admin roster import - --keep-accounts", "name\nAna")
        .await
        .ok();
    assert_ne!(max.rows("class").await[0]["name"], *anas_name);
    assert_eq!(eva.rows("class").await[0]["classes"], json!(["5B"]));
}

#[tokio::test]
async fn a_list_takes_a_pupil_of_her_other_class_for_the_same_only_if_she_says_so() {
    let School {
        arcade: _arcade,
        eva,
        anas_name,
        ..
    } = school(&[]).await;
    eva.run("admin class create 6B").await.ok();
    let import = "admin roster import - --class 6B";
    assert!(
        eva.feed(&format!("{import} --dry-run"), "name\nAna\nZoe")
            .await
            .ok()
            .contains("--keep-accounts")
    );
    for _ in 0..2 {
        eva.feed(&format!("{import} --keep-accounts"), "name\nAna\nZoe")
            .await
            .ok();
    }
    let rows = eva.rows("class 6B").await;
    assert_eq!(
        (column(&rows, "student"), text(&rows[0]["name"])),
        (json!(["Ana", "Zoe"]), &*anas_name)
    );
    eva.feed(import, "name\nBen").await.ok();
    assert_eq!(eva.rows("class").await.len(), 4);
    eva.run("admin class add 6B Ben")
        .await
        .refused(1, "Several pupils");
}

#[tokio::test]
async fn deleting_or_removing_takes_a_shared_pupil_only_out_of_her_classes() {
    let School {
        arcade,
        eva,
        max,
        ana,
        anas_name,
        ..
    } = school(&[]).await;
    for name in ["Ana", "Ben"] {
        arcade.admin(&format!("class add 6A {name}")).ok();
    }
    assert_eq!(
        column(&max.rows("admin players").await, "classes"),
        json!([["6A"], ["6A"], ["6A"]])
    );
    assert!(
        eva.run(&format!("admin delete {anas_name}"))
            .await
            .ok()
            .contains("The account stays")
    );
    assert_eq!(students(&eva, "5B").await, json!(["Ben"]));
    assert_eq!(ana.whoami().await["name"], *anas_name);

    assert_eq!(max.rows("admin class remove 6A").await[0]["accounts"], 2);
    assert_eq!(eva.rows("class").await[0]["classes"], json!(["5B"]));
    assert_eq!(
        arcade.stored::<i64>("SELECT count(*) FROM accounts WHERE student IS NOT NULL"),
        1
    );
    max.run("admin class create 7A").await.ok();
}

#[tokio::test]
async fn revoking_one_class_leaves_a_teacher_her_others() {
    let School { arcade, eva, .. } = school(&[]).await;
    eva.run("admin class create 6B").await.ok();
    eva.run("admin revoke max --class 6A").await.refused(1, "");
    arcade
        .admin("revoke eva --class 6A")
        .refused(1, "does not teach");
    arcade.admin("revoke eva --class 5B").ok();
    assert_eq!(
        column(&eva.rows("admin class list").await, "class"),
        json!(["6B"])
    );
    arcade.admin("revoke eva --class 6B").ok();
    eva.run("admin class list").await.refused(1, "");
}

#[tokio::test]
async fn a_classs_own_tournament_and_homework_are_open_whatever_it_is_limited_to() {
    let School {
        arcade, eva, ana, ..
    } = school(&[]).await;
    eva.run("admin class only 5B fifteen").await.ok();
    let own = arcade.tournament("2048 --minutes 5 --class 5B");
    let everybodys = arcade.tournament("2048 --minutes 5");
    arcade.admin(&format!("tournament start {own}")).ok();
    let homework = eva.rows("admin homework set 5B 2048 --due monday").await;

    ana.run(&format!("enter {everybodys}"))
        .await
        .refused(1, "Fifteen");
    assert_eq!(column(&ana.rows("tournaments").await, "code"), json!([own]));
    for command in [
        format!("enter {own}"),
        format!("homework {}", text(&homework[0]["code"])),
    ] {
        let mut session = ana.lines(&command).await;
        session.send("resign\n").await;
        session.expect("Ended early").await;
    }
}

#[tokio::test]
async fn an_export_has_all_about_one_pupil_and_no_secret_or_other_full_name() {
    let School {
        arcade,
        eva,
        ana,
        ben,
        anas_name,
        ..
    } = school(&["games=[]"]).await;
    eva.run("admin class full-name Ben Benito Zubizarreta")
        .await
        .ok();
    eva.run(&format!(
        "admin announce {anas_name} and Benito Zubizarreta, quiet"
    ))
    .await
    .ok();
    eva.run(&format!("admin mute {anas_name}")).await.ok();
    beat(&ana, &ben).await;
    answer_all(&mut ana.lines("play quiz --deck letters --json").await, "C").await;
    ana.feed("play 2048", "left\ndown\nquit\n").await.ok();

    let words = eva.run("admin export Ana").await.ok();
    for part in [
        "Full name: Ana",
        "Classes: 5B",
        "Connect Four",
        "Asked \"C\"",
        "Not finished",
        &format!("mute {anas_name}"),
    ] {
        assert!(words.contains(part), "{part}: {words}");
    }
    let rows = eva.rows("admin export Ana").await;
    assert_eq!(
        column(&rows, "type"),
        json!([
            "account",
            "collection",
            "rating",
            "log",
            "log",
            "log",
            "match",
            "match",
            "match"
        ])
    );
    let hash: String = arcade.stored("SELECT password FROM accounts WHERE student = 'Ana'");
    for output in [words, json!(rows).to_string()] {
        assert!(
            !output.contains("Zubizarreta")
                && !output.contains(&hash)
                && !output.contains("argon2")
        );
    }
}

#[tokio::test]
async fn a_shared_pupil_does_not_show_one_teacher_the_others_deck() {
    let School {
        arcade,
        eva,
        max,
        ana,
        ..
    } = school(&["games=[]"]).await;
    arcade.admin("class add 6A Ana").ok();
    let state = answer_all(&mut ana.lines("play quiz --deck letters --json").await, "C").await;
    let replay = format!("replay {}", state["match"]);
    eva.run(&replay).await.ok();
    max.run(&replay).await.refused(1, "private");
    assert!(max.rows("admin class report 6A").await.is_empty());
}
