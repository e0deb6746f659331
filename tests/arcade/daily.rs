//! Daily puzzles.

use crate::support::*;

#[tokio::test]
async fn everyone_gets_one_try_at_the_same_board_and_sees_no_other_before_finishing() {
    let mut arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    arcade
        .guest()
        .await
        .run("daily 2048")
        .await
        .refused(1, "A guest cannot");
    ana.run("daily connect-four")
        .await
        .refused(2, "no daily puzzle");

    let mut game = ana.lines("daily 2048").await;
    game.expect("Daily puzzle").await;
    let code = game.table_code().await;
    for target in [&code, "ana"] {
        tom.run(&format!("watch {target}"))
            .await
            .refused(1, "finished it yourself");
    }
    assert_eq!(tom.rows("tables").await.len(), 0);
    game.send(&("left\ndown\nright\nup\n".repeat(4) + "resign\nquit\n"))
        .await;
    game.end().await.ok();
    tom.run("replay 1").await.refused(1, "finished it yourself");
    let board = ana.rows("replay 1").await[0]["view"].take();

    arcade.restart().await;
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    ana.run("daily 2048").await.refused(1, "had today's try");
    assert_eq!(
        tom.feed("daily 2048 --json", "resign\n").await.rows()[0]["view"],
        board
    );
    tom.run("daily 2048").await.refused(1, "had today's try");
    tom.run("replay 1").await.ok();
    assert_eq!(
        column(&tom.rows("top 2048 --daily").await, "name"),
        json!(["ana"])
    );
    assert_eq!(tom.rows("top 2048").await.len(), 0);
    let puzzle = ana
        .rows("daily")
        .await
        .into_iter()
        .find(|row| row["game"] == "2048")
        .unwrap();
    assert_eq!([&puzzle["streak"], &puzzle["rank"]], [1, 1]);
}

#[tokio::test]
async fn the_date_alone_does_not_give_the_board() {
    let mut boards = Vec::new();
    for _ in 0..2 {
        let arcade = Arcade::start(&[]);
        boards.push(arcade.player("ana").await.rows("daily fifteen").await[0]["view"].take());
    }
    assert_ne!(boards[0], boards[1]);
}

#[tokio::test]
async fn a_guest_is_offered_an_account_and_then_gets_the_puzzle() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade.guest().await.screen("").await;
    screen.see("Puzzles 0/5").await;
    screen.press("p", "not played").await;
    screen.press("\r", "account of your own").await;
    screen
        .press(
            "\rmei\rgreen panda sings\rgreen panda sings\r",
            "Daily puzzle · table",
        )
        .await;
    screen.press("q", "unfinished").await;
    screen.click("Fifteen").await;
    screen.see("Today · Fifteen").await;
    screen.press("q", "mei + not you?").await;
}

#[tokio::test]
async fn at_midnight_open_screens_move_on_and_a_late_result_counts_for_yesterday() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    // A time zone in which it is eight seconds to midnight.
    let behind = (jiff::Timestamp::now().as_second() + 8) % 86_400;
    let mut command = arcade.command();
    command.env(
        "TZ",
        format!(
            "ABC{}:{:02}:{:02}",
            behind / 3600,
            behind / 60 % 60,
            behind % 60
        ),
    );
    arcade.run_as(command);
    let (ana, tom, slides) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        "left\ndown\nright\nup\n".repeat(4),
    );
    ana.feed("daily 2048", &format!("{slides}resign\n"))
        .await
        .ok();
    score_in_2048(&ana).await;
    let mut late = arcade.player("tom").await.lines("daily 2048").await;
    late.send(&slides).await;
    let mut screens = [
        tom.screen("daily").await,
        tom.screen("top 2048 --daily").await,
        tom.screen("top 2048 --period day").await,
    ];
    for words in ["1 ana", "No records yet"] {
        for screen in &mut screens {
            screen.see(words).await;
        }
    }
    late.send("resign\n").await;
    // The first line of the game has the next words too.
    late.expect("Ended early").await;
    late.expect("Daily puzzle: ").await;
    assert_eq!(ana.rows("top 2048 --daily").await.len(), 0);
    let puzzle = &tom.rows("daily").await[0];
    assert_eq!(
        (&puzzle["progress"], &puzzle["streak"]),
        (&json!("new"), &json!(1))
    );
}

#[tokio::test]
async fn a_streak_runs_day_after_day_and_a_missed_day_ends_it() {
    let mut arcade = Arcade::start(&["time_zone=UTC"]);
    let mut streaks = Vec::new();
    for days_later in [1, 1, 2, 1] {
        let ana = arcade.player("ana").await;
        ana.feed("daily 2048", "left\ndown\nresign\n").await.ok();
        streaks.push(ana.rows("daily").await[0]["streak"].take());
        let earlier = format!(
            "day = 0 + strftime('%Y%m%d', format('%d-%02d-%02d', day / 10000, day / 100 % 100, day % 100), '-{days_later} days')"
        );
        arcade
            .rewrite(&format!(
                "UPDATE matches SET {earlier}; UPDATE seats SET {earlier}"
            ))
            .await;
    }
    assert_eq!(streaks, [1, 2, 3, 1]);
}
