//! Rosters, and what a teacher may and may not do.

use crate::support::*;

const ROSTER: &str = "Nombre;Curso\r\nJosé Peña;5B\r\nAna Díaz;5B\r\nTom Lee;6A\r\n";

#[tokio::test]
async fn a_roster_makes_slips_and_importing_again_adds_only_new_pupils() {
    let arcade = Arcade::start(&[]);
    std::fs::write(arcade.path("list.csv"), ROSTER).unwrap();
    assert!(
        arcade
            .admin("roster import list.csv --dry-run")
            .ok()
            .contains("would be made: 3")
    );
    let slips = arcade.admin("roster import list.csv").ok();
    let fingerprint = arcade.fingerprint();
    for words in [
        fingerprint,
        "type:  yes",
        &format!("ssh -p {} ", arcade.port),
        "8< - -",
    ] {
        assert_eq!(slips.matches(words).count(), 3, "{slips}");
    }

    let longer = format!("{ROSTER}ana diaz;5b\r\nMei;6A\r\n");
    std::fs::write(arcade.path("list.csv"), &longer).unwrap();
    let preview = arcade.admin("roster import list.csv --dry-run").ok();
    assert!(
        preview.contains("Row 5: ana diaz is in this class twice (see row 3)"),
        "{preview}"
    );
    let added = arcade.roster(&longer);
    assert_eq!(
        (column(&added, "student"), column(&added, "class")),
        (json!(["ana diaz", "Mei"]), json!(["5B", "6A"]))
    );
    assert_eq!(arcade.roster(&longer).len(), 0);
    let one_column = arcade.roster("nombre\nGarcía, Eva\n\"Ruiz, Leo\"\n");
    assert_eq!(
        column(&one_column, "student"),
        json!(["García, Eva", "Ruiz, Leo"])
    );
    assert_eq!(
        arcade.pupil(&added[1]).await.whoami().await["name"],
        added[1]["name"]
    );

    // The line on the slip sends no password, so the arcade asks for it.
    let mut screen = arcade
        .login(text(&added[1]["name"]), Proof::Nothing)
        .await
        .screen("")
        .await;
    screen.see("on the slip").await;
    screen
        .press(&format!("{}\r", text(&added[1]["password"])), "not you?")
        .await;

    arcade.admin("class remove 6a").ok();
    screen.end().await;
    assert_eq!(
        column(&arcade.admin("class list --json").rows(), "pupils"),
        json!([3])
    );
    assert_eq!(arcade.pupil(&added[1]).await.whoami().await["guest"], true);
}

#[tokio::test]
async fn a_bad_roster_names_its_row_and_creates_nothing() {
    let arcade = Arcade::start(&["limits.import_bytes=60"]);
    let files = [
        (
            "kind,class\nAna,5B\n".to_owned(),
            r#"row 1 are: "kind", "class". Name the right ones"#,
        ),
        (
            "name,class\nAna,5B\n   ,5B\n".into(),
            "Row 3: The name is empty",
        ),
        ("name\nAna\n\x1b[2J\n".into(), r#"Row 3: "?[2J" has signs"#),
        (
            format!("name\n{}", "Ana Maria\n".repeat(9)),
            "Row 7: Here the file grows larger",
        ),
    ];
    for (file, words) in files {
        std::fs::write(arcade.path("list.csv"), file).unwrap();
        arcade.admin("roster import list.csv").refused(1, words);
    }
    assert_eq!(arcade.admin("players --json").rows().len(), 0);
}

#[tokio::test]
async fn a_hostile_name_stays_text_on_slips_screens_and_exports() {
    let arcade = Arcade::start(&[]);
    let slips = arcade.roster("name,class\n=1+1,5B\n");
    assert_eq!(slips[0]["student"], "=1+1");
    score_in_2048(&arcade.pupil(&slips[0]).await).await;
    let teacher = arcade.teacher("rosa", "5B").await;
    teacher.screen("class").await.see("=1+1").await;
    assert!(
        teacher
            .run("admin class export 5B")
            .await
            .ok()
            .contains(",'=1+1,5B")
    );
}

#[tokio::test]
async fn a_teacher_reaches_their_own_class_and_no_other() {
    let arcade = Arcade::start(&[]);
    let slips = arcade.roster(ROSTER);
    let (jose, tom, teacher) = (
        arcade.pupil(&slips[0]).await,
        arcade.pupil(&slips[2]).await,
        arcade.teacher("rosa", "5B").await,
    );
    let ([own, other], theirs) = (
        [0, 2].map(|index| text(&slips[index]["name"])),
        arcade.tournament("2048 --minutes 5 --class 6A"),
    );
    let refused = [
        format!("reset-password {other}"),
        format!("mute {other}"),
        format!("tournament start {theirs}"),
        "class export 6A".into(),
        "class only 6A 2048".into(),
        "class remove 6A".into(),
        "tournament create 2048 --minutes 5 --class 6A".into(),
    ];
    for command in refused {
        teacher
            .run(&format!("admin {command}"))
            .await
            .refused(1, "of yours");
        jose.run(&format!("admin {command}"))
            .await
            .refused(1, "Only an admin or a teacher");
    }
    for command in [
        "grant rosa",
        "scores export",
        "backup -",
        "log",
        "close",
        &format!("ban {own}"),
    ] {
        teacher
            .run(&format!("admin {command}"))
            .await
            .refused(1, "Only an admin may");
    }
    teacher
        .feed("admin roster import -", "name,class\nEve,6A")
        .await
        .refused(1, "Row 2: 6A is not a class of yours");
    teacher.run("class 6A").await.refused(1, "of yours");
    jose.run("class")
        .await
        .refused(1, "Only an admin or a teacher");

    score_in_2048(&jose).await;
    score_in_2048(&tom).await;
    let mut playing = [
        jose.screen("play fifteen").await,
        tom.screen("play fifteen").await,
    ];
    for session in &mut playing {
        session.see("Moves").await;
    }
    let who = teacher.rows("admin who").await;
    assert_eq!(
        (column(&who, "student"), column(&who, "game")),
        (json!(["José Peña"]), json!(["fifteen"]))
    );
    assert_eq!(
        column(&teacher.rows("admin class export 5B").await, "student"),
        json!(["José Peña"])
    );
    assert_eq!(
        column(&tom.rows("top 2048 --class 5b").await, "name"),
        json!([own])
    );
    for report in [
        "top 2048".into(),
        "tables".into(),
        format!("history {own}"),
        format!("profile {own}"),
    ] {
        assert!(!tom.run(&report).await.ok().contains("Peña"));
    }

    teacher.run("admin class only 5B memory").await.ok();
    playing[0].see("Your class plays only Memory").await;
    jose.run("play 2048").await.refused(1, "only Memory");
    tom.run("play 2048").await.ok();
    teacher.run("admin class only 5B all").await.ok();
    assert_eq!(jose.rows("resume").await[0]["game"], "fifteen");
}

#[tokio::test]
async fn the_class_page_runs_a_lesson() {
    let arcade = Arcade::start(&[]);
    let slips = arcade.roster(ROSTER);
    let mut page = arcade.teacher("rosa", "5B").await.screen("").await;
    page.see("My class").await;
    assert!(!page.press("m", "0 of 2 online").await.contains("Tom Lee"));
    let mut ana = arcade.pupil(&slips[1]).await.screen("").await;
    page.see("in the lobby").await;

    for words in ["Ana Díaz", "Mute", "Ana Díaz", "Give a new password"] {
        page.click(words).await;
        if words == "Mute" {
            page.see("× Ana Díaz").await;
        }
    }
    page.see("Cancel").await;
    let screen = page.press("j\r", "is now:").await;
    let password = screen
        .split_whitespace()
        .find(|word| word.len() > 9 && word.contains('-') && word.is_ascii())
        .unwrap();
    let again = arcade
        .login(text(&slips[1]["name"]), Proof::Password(password.into()))
        .await;
    assert_eq!(again.whoami().await["guest"], false);
    page.click("Close").await;
    ana.end().await.refused(1, "has closed your session");
    let mut ana = again.screen("").await;
    ana.see("TOGETHER").await;

    page.click("New tournament").await;
    page.click("Make it").await;
    ana.see("Tournament: Connect Four").await;
    ana.press("t", "It starts soon").await;
    page.see(text(&slips[1]["name"])).await;
    page.see("Enter start").await;
    page.send("\r").await;
    ana.see("Looking for a rival").await;
    page.press("q", "Class 5B").await;
}
