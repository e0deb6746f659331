//! One-time links, which a teacher gets by SSH and opens in a browser.

use crate::support::*;

/// The path of the link on a screen.
async fn link_on(session: &mut Session) -> String {
    let screen = session.see("/file/").await;
    screen[screen.find("/file/").unwrap()..][..22].into()
}

/// The link works while the session shows it.
async fn export_link(eva: &Client) -> (Session, String) {
    let mut page = eva.screen("class").await;
    page.click("Export every game").await;
    let link = link_on(&mut page).await;
    (page, link)
}

#[tokio::test]
async fn a_link_serves_one_download_after_any_number_of_previews_and_signs_nobody_in() {
    let School {
        arcade, eva, ana, ..
    } = school(&[WEB]).await;
    score_in_2048(&ana).await;
    let door = Door::of(&arcade);
    let (_page, link) = export_link(&eva).await;
    for method in ["GET", "GET", "HEAD"] {
        let preview = door.ask(&format!("{method} {link}"), "").await;
        assert!(preview.status == 200 && !preview.body.contains("Ana"));
    }
    let post = format!("POST {link}");
    assert_eq!(
        door.clone().named("school").ask(&post, "").await.status,
        403
    );
    let file = door.ask(&post, "").await;
    assert!(
        file.body.contains("Ana") && !file.body.contains("Tom"),
        "{}",
        file.body
    );
    assert!(
        file.head.contains("attachment; filename=\"results.csv\"") && !file.head.contains("cookie")
    );
    assert_eq!(door.ask(&post, "").await.status, 410);
    assert_eq!(arcade.stored::<i64>("SELECT count(*) FROM tokens"), 0);
}

#[tokio::test]
async fn a_link_has_only_the_rights_that_its_teacher_still_has() {
    let School { arcade, eva, .. } = school(&[WEB]).await;
    let (_page, link) = export_link(&eva).await;
    arcade.admin("revoke eva").ok();
    assert_eq!(
        Door::of(&arcade)
            .ask(&format!("POST {link}"), "")
            .await
            .status,
        403
    );
}

#[tokio::test]
async fn a_link_that_the_room_has_seen_goes_with_its_screen() {
    let School { arcade, eva, .. } = school(&[WEB]).await;
    let (mut page, link) = export_link(&eva).await;
    page.send("\x03").await;
    page.end().await;
    assert_eq!(
        Door::of(&arcade)
            .ask(&format!("POST {link}"), "")
            .await
            .status,
        410
    );
}

#[tokio::test]
async fn there_is_no_link_where_passwords_are_refused() {
    let School {
        arcade: _arcade,
        eva,
        ..
    } = school(&[WEB, "public_host=school"]).await;
    let mut page = eva.screen("class").await;
    page.click("Export every game").await;
    let text = page.see("select, copy").await;
    assert!(text.contains("results.csv") && !text.contains("/file/"));
}

#[tokio::test]
async fn an_uploaded_list_is_shown_at_the_terminal_and_its_link_goes_with_the_page() {
    let School { arcade, eva, .. } = school(&[WEB, "limits.import_bytes=100"]).await;
    let door = Door::of(&arcade);
    let mut page = eva.screen("class").await;
    page.click("Add pupils").await;
    page.click("upload a class list").await;
    assert!(!page.see("upload a file").await.contains("/file/"));
    page.send("\x06").await;
    let post = format!("POST {}", link_on(&mut page).await);
    assert_eq!(door.ask(&post, &"x".repeat(101)).await.status, 413);
    assert_eq!(door.ask(&post, "name\nInês Peña\n").await.status, 200);
    assert!(
        page.see("New accounts to make: 1")
            .await
            .contains("Inês Peña")
    );
    assert_eq!(door.ask(&post, "name\nEve\n").await.status, 410);

    page.press("\x1b", "upload a file").await;
    page.send("\x06").await;
    let link = link_on(&mut page).await;
    page.press("\x1b", "Lesson").await;
    assert_eq!(door.ask(&format!("GET {link}"), "").await.status, 410);
}
