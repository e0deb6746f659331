//! Reviews, and trying again from one of their moments.

use crate::support::*;

/// The first seat misses a win in column 1, and the second wins in column 2.
async fn miss_a_win(client: &Client) {
    client
        .feed("play connect-four --vs local --from 121212", "7\n2\n")
        .await
        .ok();
}

#[tokio::test]
async fn a_review_has_a_row_for_each_finding_and_last_a_summary() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    miss_a_win(&ana).await;
    let rows = arcade.player("tom").await.rows("review 1").await;
    assert_eq!(
        rows[0],
        json!({"step": 1, "seat": 1, "move": "7", "better": "1", "message": "Column 1 would have made four in a row!"})
    );
    assert_eq!((rows.len(), &rows[1]["findings"]), (2, &json!(1)));

    ana.feed("play mastermind", "1111\nresign\n").await.ok();
    assert!(
        [120, 240].contains(
            &ana.rows("review 2").await[0]["codes_left"]
                .as_u64()
                .unwrap()
        )
    );
    ana.feed("play fifteen --size 3", "up\ndown\nresign\n")
        .await
        .ok();
    let summary = ana.rows("review 3").await.pop().unwrap();
    assert!(summary["exact"] == true && (1..=31).contains(&summary["par"].as_u64().unwrap()));

    ana.feed(
        "play 2048",
        &("left\ndown\nright\nup\n".repeat(20) + "resign\n"),
    )
    .await
    .ok();
    let score = score_in_2048(&ana).await;
    let summary = ana.rows("review 5").await.pop().unwrap();
    let last = |field: &str| {
        summary[field]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .as_i64()
            .unwrap()
    };
    assert!(last("scores") == score && last("best_scores") > score);
}

#[tokio::test]
async fn the_coach_shows_the_better_move_and_lets_the_player_try_it_as_practice() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut screen = ana
        .screen("play connect-four --vs local --from 121212")
        .await;
    screen.press("72", "c coach").await;
    screen.press("c", "One moment is worth").await;
    screen.press("\r", "Played: 7").await;
    screen.press("\r", "Better: 1").await;
    screen.press("r", "ana to move").await;
    screen.press("1", "Played with help").await;
    assert_eq!(ana.rows("history").await[0]["helped"], true);
}

#[tokio::test]
async fn a_retry_has_the_same_secret_and_counts_for_nothing() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    ana.feed("play mastermind", "1111\n2222\nresign\n")
        .await
        .ok();
    let secret = ana.rows("replay 1").await.pop().unwrap()["view"]["secret"].take();
    assert!(
        ana.feed("retry 1 2", &format!("{}\n", text(&secret)))
            .await
            .ok()
            .contains("You win! 2 guesses.")
    );
    assert_eq!(ana.rows("top mastermind").await.len(), 0);
    assert!(
        ana.rows("badges")
            .await
            .iter()
            .all(|row| row["earned"].is_null())
    );
    ana.run("retry 1 3").await.refused(1, "no move 3");
    arcade
        .player("tom")
        .await
        .run("retry 1 1")
        .await
        .refused(1, "of your own");
}

#[tokio::test]
async fn nobody_reviews_what_they_may_not_replay_or_what_is_still_being_played_for() {
    let School {
        arcade,
        eva,
        ana,
        ben,
        ..
    } = school(&["games=[]"]).await;
    let latest = async || ana.rows("history --limit 1").await[0]["match"].take();
    ana.feed("play quiz", "1\nresign\n").await.ok();
    ben.run("review 1").await.refused(1, "teacher");
    eva.run("review 1").await.ok();
    ana.feed("play 2048", "left\n").await.ok();
    ana.run("review 2").await.refused(1, "finished");

    ana.feed("daily mastermind", "1234\nresign\n").await.ok();
    ben.run(&format!("review {}", latest().await))
        .await
        .refused(1, "finished it yourself");
    ana.run(&format!("retry {} 1", latest().await))
        .await
        .refused(1, "tomorrow");

    let code = arcade.tournament("2048 --minutes 5");
    arcade.admin(&format!("tournament start {code}")).ok();
    ana.feed(&format!("enter {code}"), "left\ndown\nresign\nquit\n")
        .await
        .ok();
    let review = format!("review {}", latest().await);
    eva.run(&review).await.refused(1, "is over");
    arcade.admin(&format!("tournament end {code}")).ok();
    ana.run(&review).await.ok();

    let mut host = ben.lines("race mastermind --json").await;
    let mut racer = ana
        .lines(&format!(
            "enter {} --json",
            text(&host.object().await["code"])
        ))
        .await;
    racer.object().await;
    host.send("start\n").await;
    racer.state().await;
    racer.send("1111\nresign\n").await;
    racer.outcome().await;
    let review = format!("review {}", latest().await);
    ana.run(&review).await.refused(1, "is over");
    host.send("end\n").await;
    host.end().await.ok();
    eventually("the race may be reviewed", async || {
        (ana.run(&review).await.status == Some(0)).then_some(())
    })
    .await;
}
