//! A teacher's week on the Class page, by keys and the mouse.

use serde_json::json;

use crate::support::*;

const ENTER: &str = "\r";

async fn paste(page: &mut Session, list: &str) {
    page.click("Add pupils").await;
    page.click("Paste a class list").await;
    page.see("Copy the pupils' names").await;
    page.send(&format!("\x1b[200~{list}\x1b[201~")).await;
}

#[tokio::test]
async fn from_an_empty_page_to_slips_and_a_new_year() {
    let arcade = Arcade::start(&[]);
    let eva = arcade.teacher("eva", "old").await;
    eva.run("admin class remove old").await.ok();
    let mut page = eva.screen("class").await;
    page.see("no class yet").await;
    page.press("5B\r", "no pupils yet").await;

    paste(
        &mut page,
        "Name\tGrade\rAna Gil\t7\rBen Holt\t8\rTotal\t15\r",
    )
    .await;
    let preview = page.see("New accounts to make: 2").await;
    assert!(
        preview.contains("Ben Holt")
            && preview.contains("Total")
            && eva.rows("class").await.is_empty()
    );
    page.press(ENTER, "shown only now").await;
    let slips = page.press(ENTER, "scroll up").await;
    assert!(
        page.restored() && slips.contains("Ben Holt · 5B") && slips.contains(arcade.fingerprint()),
        "{slips}"
    );
    page.press(ENTER, "shown only now").await;
    page.press("q", "0 of 2 online").await;

    page.click("Add pupils").await;
    page.click("Type one name").await;
    page.see("Full name").await;
    page.press("Gil, Ana\r", "already has a pupil").await;
    page.press("\x15Zoe Dias\r", "New accounts to make: 1")
        .await;
    page.press(ENTER, "shown only now").await;
    page.press("q", "Not yet").await;
    page.press("y", "0 of 3 online").await;
    page.click("Zoe Dias").await;
    page.click("Correct the full name").await;
    page.see("Full name").await;
    page.press(" Luz\r", "Zoe Dias Luz").await;
    page.see_no("Full name").await;
    let names = column(&eva.rows("class").await, "name");

    page.click("Classes and next year").await;
    page.click("New class").await;
    page.see("such as 6B").await;
    page.press("6B\r", "no pupils yet").await;
    paste(&mut page, "Ana Gil\rBen Holt\r").await;
    page.click("Yes: use the same accounts").await;
    page.see("already have one: 2").await;
    page.press(ENTER, "0 of 2 online").await;
    page.press("q", "for you").await;
    page.press("m", "0 of 3 online").await;
    page.click("Classes and next year").await;
    page.click("Remove this class").await;
    page.see("(1)").await;
    page.press("y", "Accounts deleted: 1").await;
    assert_eq!(
        column(&eva.rows("class").await, "name"),
        json!([names[0], names[1]])
    );
}

#[tokio::test]
async fn homework_is_set_on_the_page_started_with_one_key_and_shown_in_the_marks() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ..
    } = school(&[r#"games=["2048"]"#]).await;
    let mut lobby = ana.screen("").await;
    lobby.see("Puzzles 0/1").await;
    let mut page = eva.screen("class").await;
    page.click("Homework").await;
    page.click("New homework").await;
    page.click("play to the end").await;
    page.see("200 points").await;
    page.click("Set the homework").await;
    page.see("0/2").await;

    lobby.see("Homework: 2048").await;
    lobby.press("e", "Goal: 200 points").await;
    lobby.send(&"asdw".repeat(20)).await;
    lobby.see("Goal reached").await;
    lobby.give_up().await;
    lobby.see("Your homework is done!").await;
    lobby.press("q", "My homework").await;
    assert!(!lobby.text().contains("Homework: 2048"));
    lobby.click("My homework").await;
    lobby.see("1 try").await;

    page.click("0/2").await;
    page.click("See who has done it").await;
    assert!(page.see("Ana: Done").await.contains("1/2"));
    page.press(DOWN, "Ben: Not started").await;
    page.press("f", "admin class marks 5B").await;
}

#[tokio::test]
async fn the_projector_has_no_full_name_names_the_key_and_pauses_the_class() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        anas_name,
        ..
    } = school(&[]).await;
    eva.run("admin class full-name Ana Ana Zubizarreta")
        .await
        .ok();
    eva.run("admin class only 5B fifteen").await.ok();
    let mut pupil = ana.screen("").await;
    let mut page = eva.screen("class").await;
    page.see("Zubizarreta").await;
    assert!(
        !page
            .press("n", "full names hidden")
            .await
            .contains("Zubizarreta")
    );
    assert!(
        !eva.screen("class")
            .await
            .see(&anas_name)
            .await
            .contains("Zubizarreta")
    );
    page.click("Add pupils").await;
    page.see("press n first").await;
    page.press("n", "Zubizarreta").await;

    page.click("Games: Fifteen").await;
    page.see("► Fifteen").await;
    page.send("q").await;
    page.press("p", "Paused · Look at your teacher").await;
    pupil.see("Look at your teacher").await;
    page.click("New race").await;
    page.click("Open the race").await;
    page.see_no("Zubizarreta").await;
    page.press("p", "Press r in the lobby").await;
    pupil.see("Race: Fifteen").await;
    pupil.send("r").await;
    assert!(!page.see(&anas_name).await.contains("Zubizarreta"));
    page.press("p", "Paused").await;
    pupil.see("Look at your teacher").await;
    assert!(
        !page
            .press("q", "full names hidden")
            .await
            .contains("Zubizarreta")
    );
}
