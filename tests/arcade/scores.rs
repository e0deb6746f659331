//! Exporting results, editing them, and taking them back.

use crate::support::*;

const HEADER: &str = "match,finished,game,variant,player,result,score\n";

fn import(arcade: &Arcade, contents: impl AsRef<[u8]>, flags: &str) -> Finished {
    std::fs::write(arcade.path("scores.txt"), contents).unwrap();
    arcade.admin(&format!("scores import scores.txt {flags}"))
}

#[tokio::test]
async fn an_edited_export_corrects_adds_and_strikes_out_once() {
    let arcade = Arcade::start(&["time_zone=America/Lima"]);
    let (ana, joao) = (arcade.player("ana").await, arcade.player("João").await);
    beat(&ana, &joao).await;
    let score = score_in_2048(&joao).await;
    score_in_2048(&ana).await;
    let export = arcade.admin("scores export").ok();
    assert!(
        export.starts_with(&format!("\u{feff}{}\r\n", HEADER.trim()))
            && export.contains(",connect-four,,João,loss,0\r\n"),
        "{export}"
    );
    assert!(import(&arcade, &export, "").ok().contains("made: 0"));

    let edited = export
        .replace("ana,win", "ana,loss")
        .replace("João,loss,0", "João,WIN,0")
        .replace(&format!("João,loss,{score}"), "João,loss,\"9,000\"");
    let edited = edited.replace("size=4,ana,loss", "size=4,ana,void")
        + ",2026-03-25,2048,size=5,joao,win,20480\n";
    assert!(
        import(&arcade, &edited, "--dry-run")
            .ok()
            .contains("would be made: 5")
    );
    assert_eq!(arcade.admin("scores export").ok(), export);
    assert!(import(&arcade, &edited, "").ok().contains("made: 5"));
    assert!(import(&arcade, &edited, "").ok().contains("made: 0"));
    assert!(
        import(&arcade, arcade.admin("scores export").ok(), "")
            .ok()
            .contains("made: 0")
    );

    let board = async |name: &str| {
        ana.rows(&format!("top {name}"))
            .await
            .iter()
            .map(|row| format!("{} {}", row["name"].as_str().unwrap(), row["value"]))
            .collect::<Vec<_>>()
    };
    assert_eq!(board("connect-four").await, ["João 1662", "ana 1338"]);
    assert_eq!(board("connect-four --by wins").await, ["João 1"]);
    assert_eq!(board("2048").await, ["João 9000"]);
    assert_eq!(
        (
            board("2048 --size 5").await,
            board("2048 --size 5 --period week").await
        ),
        (vec!["João 20480".into()], vec![])
    );
    assert_eq!(ana.rows("replay 1").await.len(), 8, "the moves are kept");
    assert!(
        joao.screen("history")
            .await
            .see("20,480 points")
            .await
            .contains("Won")
    );

    import(&arcade, format!("{HEADER}1,,connect-four,,ana,void,0"), "").ok();
    assert_eq!(board("connect-four").await.len(), 0);
}

#[tokio::test]
async fn one_wrong_or_ambiguous_row_is_named_and_nothing_is_imported() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    beat(&ana, &arcade.player("tom").await).await;
    let before = arcade.admin("scores export").ok();
    let cases = [
        (",03/04/2026,2048,4,ana,win,5", "day or its month"),
        (",2999-01-01,2048,4,ana,win,5", "future"),
        (",,2048,size=9,ana,win,5", "not a variant"),
        (",,2048,4,ana,win,12.5", "whole number"),
        (",,2048,4,ana,won,5", "win, loss, draw or void"),
        (",,2048,4,=cmd(),win,5", "no player called"),
        (",,chess,,ana,win,5", "not a game"),
        ("77,,2048,4,ana,win,5", "no finished match 77"),
        ("1,,connect-four,,mei,win,1", "did not play"),
        ("1,,connect-four,,tom,win,1", "contradicts row 3"),
    ];
    for (row, why) in cases {
        let refusal = import(
            &arcade,
            format!("{HEADER},,2048,4,ana,win,5\n1,,connect-four,,ana,win,1\n{row}\n"),
            "",
        );
        assert!(refusal.text.starts_with("Row 4: "), "{}", refusal.text);
        refusal.refused(1, why);
    }
    assert_eq!(arcade.admin("scores export").ok(), before);
}

#[tokio::test]
async fn a_large_file_passes_over_ssh_in_both_directions() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    ana.whoami().await;
    arcade.admin("grant ana").ok();
    let rows: String = (1..=6000)
        .map(|score| format!(";25/03/2026;2.048;size=4;ANA;Loss;{score}\r\n"))
        .collect();
    ana.feed(
        "admin scores import -",
        &format!("Term 1\r\n\r\n{}{rows}", HEADER.replace(',', ";")),
    )
    .await
    .ok();
    assert_eq!(
        ana.run("admin scores export").await.ok().lines().count(),
        6001
    );
    assert_eq!(ana.rows("top 2048").await[0]["value"], 6000);
}

#[tokio::test]
async fn an_export_still_imports_after_one_of_its_guests_is_gone() {
    let arcade = Arcade::start(&[]);
    score_in_2048(&arcade.login("visitor", Proof::Nothing).await).await;
    score_in_2048(&arcade.player("ana").await).await;
    let edited = arcade
        .admin("scores export")
        .ok()
        .replace("ana,loss", "ana,win");
    arcade.admin("delete visitor").ok();
    let done = import(&arcade, edited, "--json").rows().pop().unwrap();
    assert_eq!(
        (&done["changes"], &done["skipped"]),
        (&json!(1), &json!([2]))
    );
}
