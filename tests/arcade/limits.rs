//! Each limit, lowered and reached.

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;

use crate::connections::sessions;
use crate::support::*;

const UNTRUSTED: &str = "limits.trusted_addresses=[]";

#[tokio::test]
async fn connections_in_all_and_from_one_address() {
    for (settings, words) in [
        (&["limits.connections=2"][..], "arcade is full"),
        (
            &["limits.connections_per_address=2", UNTRUSTED],
            "from your network",
        ),
    ] {
        let arcade = Arcade::start(settings);
        let inside = [arcade.guest().await, arcade.guest().await];
        arcade.guest().await.run("whoami").await.refused(1, words);
        inside[0].whoami().await;
        assert_eq!(arcade.admin("status --json").rows()[0]["refusals"], 1);
    }
}

#[tokio::test]
async fn logins_past_the_burst_wait_unless_trusted_and_the_log_names_the_address_once() {
    for (trust, warnings) in [(UNTRUSTED, 1), ("name=trusting", 0)] {
        let arcade = Arcade::start(&["limits.login_burst=2", "limits.logins_per_second=4", trust]);
        join_all((0..10).map(async |_| arcade.guest().await.whoami().await)).await;
        assert_eq!(
            arcade.log().matches("come from 127.0.0.1").count(),
            warnings
        );
    }
}

#[tokio::test]
async fn only_a_full_queue_refuses_a_login_and_one_user_name_cannot_fill_it() {
    let arcade = Arcade::start(&[
        "limits.login_burst=1",
        "limits.logins_per_second=1",
        UNTRUSTED,
    ]);
    let attempts = (0..60).map(async |_| arcade.guest().await.run("whoami").await);
    let mut attempts = FuturesUnordered::from_iter(attempts);
    while !attempts
        .next()
        .await
        .unwrap()
        .text
        .contains("Too many logins")
    {}
    assert_eq!(arcade.player("ana").await.whoami().await["name"], "ana");
}

#[tokio::test]
async fn channels_per_connection_and_sessions_per_account() {
    let arcade = Arcade::start(&[
        "limits.channels_per_connection=2",
        "limits.sessions_per_account=2",
    ]);
    let ana = arcade.player("ana").await;
    let mut open = [ana.screen("").await, ana.screen("").await];
    for session in &mut open {
        session.see("TOGETHER").await;
    }
    assert!(ana.open("whoami", None, &[]).await.is_err());
    arcade
        .player("ana")
        .await
        .run("whoami")
        .await
        .refused(1, "too many windows");
    open[0].send("q").await;
    open[0].end().await.ok();
    ana.whoami().await;
}

#[tokio::test]
async fn the_window_is_drawn_up_to_its_limit() {
    let arcade = Arcade::start(&["limits.window_columns=50", "limits.window_rows=20"]);
    let screen = arcade.guest().await.screen("").await.see("quit").await;
    assert!(
        screen.lines().all(|row| row.chars().count() <= 50)
            && screen.trim_end().lines().count() == 20,
        "{screen}"
    );
}

#[tokio::test]
async fn a_command_a_line_and_an_escape_sequence_have_a_length() {
    let arcade = Arcade::start(&["limits.line_bytes=30", "limits.escape_bytes=2"]);
    let ana = arcade.player("ana").await;
    ana.run(&format!("history {}", "a".repeat(30)))
        .await
        .refused(2, "too long");
    let answers = ana
        .feed(
            "play mastermind --json",
            &format!("1234{}\n1234\n", " ".repeat(30)),
        )
        .await
        .rows();
    assert_eq!(column(&answers, "type"), json!(["state", "error", "state"]));

    let mut screen = ana.screen("play connect-four --vs local").await;
    screen
        .press(&format!("\x1b[1;5C{LEFT}\r"), "3, row 1")
        .await;
}

#[tokio::test]
async fn keys_past_the_burst_are_slowed_and_none_is_lost() {
    let arcade = Arcade::start(&["limits.keys_per_second=10", "limits.key_burst=5"]);
    let (ana, began) = (arcade.player("ana").await, std::time::Instant::now());
    let answers = ana
        .feed("play mastermind --json", &"1111\n".repeat(15))
        .await
        .rows();
    assert!(answers.len() == 16 && began.elapsed().as_millis() >= 900);
}

#[tokio::test]
async fn too_much_unread_input_closes_the_session() {
    let arcade = Arcade::start(&["limits.unread_bytes=100"]);
    arcade
        .guest()
        .await
        .feed("play connect-four", &"4\n".repeat(60))
        .await
        .refused(1, "Too much input");
}

#[tokio::test]
async fn a_client_that_takes_no_output_is_dropped_and_its_game_can_be_resumed() {
    let arcade = Arcade::start(&["limits.stalled_seconds=1"]);
    let _stalled = Relay::stalled(arcade.port, "ana", "play 2048").await;
    eventually("it is dropped", async || {
        (sessions(&arcade) == 0).then_some(())
    })
    .await;
    assert_eq!(
        arcade.player("ana").await.rows("resume").await[0]["game"],
        "2048"
    );
}

#[tokio::test]
async fn an_idle_session_is_warned_then_closed_but_not_one_that_waits_or_watches() {
    let arcade = Arcade::start(&["limits.idle_seconds=2"]);
    let mut waiting = arcade.guest().await.screen("play connect-four").await;
    let mut watching = arcade.guest().await.screen("tv").await;
    waiting.see("Looking for a rival").await;
    watching.see("Two bots").await;
    let mut idle = arcade.guest().await.screen("").await;
    idle.see("Still there?").await;
    idle.end().await.refused(1, "idle");
    assert!(idle.restored() && sessions(&arcade) == 2);
}

#[tokio::test]
async fn unfinished_games_are_kept_per_game_and_variant() {
    let arcade = Arcade::start(&["limits.unfinished_per_variant=2"]);
    let ana = arcade.player("ana").await;
    for play in ["2048", "2048", "2048 --size 5", "fifteen", "2048"] {
        ana.run(&format!("play {play}")).await.ok();
    }
    score_in_2048(&arcade.guest().await).await;
    assert_eq!(column(&ana.rows("history").await, "match"), json!([1]));
}

#[tokio::test]
async fn unfinished_matches_with_people_are_counted_per_account() {
    let arcade = Arcade::start(&["limits.unfinished_matches=1"]);
    let ana = arcade.player("ana").await;
    let (_first, _second, code) = seat_two(&ana, &arcade.player("tom").await, "connect-four").await;
    ana.run("play connect-four")
        .await
        .refused(1, "too many unfinished");
    assert_eq!(
        ana.rows(&format!("join {code}")).await[0]["your_turn"],
        true
    );
}

#[tokio::test]
async fn a_match_whose_log_is_full_ends_and_keeps_its_score() {
    let arcade = Arcade::start(&["limits.log_bytes=150"]);
    let end = arcade
        .guest()
        .await
        .feed(
            "play 2048 --seed 1 --json",
            &"left\ndown\nright\nup\n".repeat(9),
        )
        .await
        .rows()
        .pop()
        .unwrap();
    assert!(
        end["outcome"]["reason"] == "abandoned" && end["outcome"]["scores"][0].as_i64() > Some(0)
    );
}

#[tokio::test]
async fn past_the_limit_of_unsaved_tables_no_match_begins() {
    let arcade = Arcade::start(&["limits.unsaved_tables=1"]);
    let ana = arcade.player("ana").await;
    let mut game = ana.lines("play mastermind").await;
    game.expect("Your turn").await;
    let lock = arcade.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    game.send("1111\n").await;
    game.expect("Saving is delayed").await;
    ana.run("play fifteen")
        .await
        .refused(1, "No new game can start");
    arcade.admin("status").refused(1, "Unsaved tables: 1");
    lock.execute_batch("COMMIT").unwrap();
    eventually("games start again", async || {
        (ana.run("play fifteen").await.status == Some(0)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn an_imported_file_has_a_size() {
    let arcade = Arcade::start(&["limits.import_bytes=100"]);
    let ana = arcade.player("ana").await;
    ana.whoami().await;
    arcade.admin("grant ana").ok();
    let mut endless = ana.lines("admin scores import -").await;
    endless.send(&"x".repeat(101)).await;
    endless.end().await.refused(1, "larger than the limit");
    std::fs::write(arcade.path("big.csv"), "x".repeat(101)).unwrap();
    arcade
        .admin("scores import big.csv")
        .refused(1, "larger than the limit");
}
