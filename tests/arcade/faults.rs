//! Crashes, a full disk and panics: what was shown is kept, and a fault stays where it happened.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use rustix::process::Signal;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tokio::time::sleep;

use crate::support::*;

fn rows<T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>>(
    database: &Connection,
    sql: &str,
) -> Vec<T> {
    database
        .prepare(sql)
        .unwrap()
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// Wins game after game, noting each table as soon as its result is shown.
async fn keep_winning(arcade: &Arcade, names: [String; 2], shown: &RefCell<Vec<(String, String)>>) {
    let (winner, loser) = (
        arcade.player(&names[0]).await,
        arcade.player(&names[1]).await,
    );
    loop {
        let (mut first, mut second, code) = seat_two(&winner, &loser, "connect-four").await;
        first.send("1\n1\n1\n1\nquit\n").await;
        second.send("2\n2\n2\n").await;
        first.expect("You win!").await;
        shown.borrow_mut().push((code, names[0].clone()));
        second.expect("wins.").await;
        second.send("quit\n").await;
        tokio::join!(first.end(), second.end());
        sleep(Duration::from_millis(20)).await;
    }
}

/// Goes on with one long game, noting when each move was answered.
async fn keep_sliding(arcade: &Arcade, answered: &RefCell<Vec<(Instant, u64)>>, killed: Instant) {
    let mut game = arcade.player("solo").await.lines("resume --json").await;
    let resumed = game.state().await["view"]["moves"].as_u64().unwrap();
    for (at, moves) in answered.take() {
        assert!(
            moves <= resumed || killed - at < Duration::from_secs(1),
            "move {moves} was lost after {:?}",
            killed - at
        );
    }
    for slide in ["left", "down", "right", "up"].iter().cycle() {
        let moves = game.answer(slide).await["view"]["moves"].as_u64();
        answered
            .borrow_mut()
            .extend(moves.map(|moves| (Instant::now(), moves)));
        sleep(Duration::from_millis(25)).await;
    }
}

fn assert_ratings_follow_from_results(database: &Connection) {
    let sql = "SELECT one.account, other.account, one.verdict FROM rated
               JOIN seats one ON one.match = rated.match AND one.seat = 1
               JOIN seats other ON other.match = rated.match AND other.seat = 2 ORDER BY rated.id";
    let (results, mut ratings) = (
        rows::<(i64, i64, String)>(database, sql),
        HashMap::<i64, Glicko2Rating>::new(),
    );
    assert_eq!(
        rows::<(u32,)>(
            database,
            "SELECT count(*) FROM seats WHERE variant LIKE 'connect-four/%'"
        ),
        [(2 * results.len() as u32,)]
    );
    for (one, other, verdict) in results {
        let [first, second] =
            [one, other].map(|account| ratings.get(&account).copied().unwrap_or_default());
        let outcome = if verdict == "win" {
            Outcomes::WIN
        } else {
            Outcomes::LOSS
        };
        let (first, second) = glicko2(
            &first,
            &second,
            &outcome,
            &Glicko2Config {
                tau: 0.5,
                ..Default::default()
            },
        );
        ratings.extend([(one, first), (other, second)]);
    }
    let expected: HashMap<_, _> = ratings
        .into_iter()
        .map(|(account, rating)| (account, rating.rating))
        .collect();
    assert_eq!(
        HashMap::from_iter(rows::<(i64, f64)>(
            database,
            "SELECT account, rating FROM ratings"
        )),
        expected
    );
}

#[tokio::test]
#[ignore = "takes a minute"]
async fn fifty_kills_lose_no_result_that_was_shown_and_at_most_a_second_of_play() {
    let (mut arcade, mut rng) = (
        Arcade::start(&["limits.unfinished_matches=1000"]),
        rand_chacha::ChaCha8Rng::seed_from_u64(1),
    );
    arcade
        .player("solo")
        .await
        .run("play 2048 --size 6 --seed 1")
        .await
        .ok();
    arcade.restart().await;
    let (shown, answered, mut killed) = (RefCell::default(), RefCell::default(), Instant::now());
    for _ in 0..50 {
        let pairs = [0, 1, 2]
            .map(|pair| ["a", "b"].map(|side| format!("{side}{pair}x{}", rng.random_range(0..12))));
        let games = join_all(pairs.map(|names| keep_winning(&arcade, names, &shown)));
        let kill = async {
            sleep(Duration::from_millis(rng.random_range(100..1800))).await;
            arcade.kill();
        };
        tokio::select! { biased; () = kill => {}, _ = games => {}, () = keep_sliding(&arcade, &answered, killed) => {} }
        killed = Instant::now();
        arcade.stop_with(Signal::KILL).await;
        arcade.run();
    }
    let (database, shown) = (arcade.database(), shown.into_inner());
    assert_eq!(
        rows::<(String,)>(&database, "PRAGMA integrity_check"),
        [("ok".to_owned(),)]
    );
    assert_eq!(
        rows::<(i64,)>(
            &database,
            "SELECT count(*) - count(DISTINCT seed) FROM matches"
        ),
        [(0,)]
    );
    let sql = "SELECT code, name FROM matches JOIN seats ON match = matches.id JOIN accounts ON accounts.id = account WHERE verdict = 'win'";
    let mut stored = rows::<(String, String)>(&database, sql);
    assert!(shown.len() > 100);
    for result in shown {
        stored.swap_remove(
            stored
                .iter()
                .position(|known| *known == result)
                .unwrap_or_else(|| panic!("{result:?} was lost")),
        );
    }
    // A result may reach the disk and not its player, once for each table at each kill.
    assert!(stored.len() <= 3 * 50);
    assert_ratings_follow_from_results(&database);
}

#[tokio::test]
async fn on_a_full_disk_a_kick_and_a_backup_work_and_nobody_is_told_that_their_game_is_saved() {
    let mut arcade = Arcade::start(&[]);
    let mut ana = arcade.player("ana").await.lines("play mastermind").await;
    let mut tom = arcade.player("tom").await.screen("").await;
    ana.expect("Your turn").await;
    tom.see("TOGETHER").await;
    arcade.fill_the_disk();
    ana.send("1111\n").await;
    ana.expect("Saving is delayed").await;

    arcade.admin("kick tom").ok();
    tom.end().await.refused(1, "an admin has closed");
    arcade.admin("backup copy.db").ok();
    assert!(
        arcade
            .admin("restore copy.db --dry-run")
            .ok()
            .contains("Accounts: 2")
    );
    assert!(!arcade.stop_with(Signal::TERM).await);
    let told = ana.end().await.text;
    assert!(
        told.contains("may be lost") && !told.contains("is saved"),
        "{told}"
    );
}

#[tokio::test]
async fn a_log_that_cannot_be_written_stops_nothing() {
    let arcade = Arcade::start(&[]);
    let mut game = arcade.player("ana").await.lines("play mastermind").await;
    game.expect("Your turn").await;
    arcade.limit_files(Some(1));
    game.send("1111\n").await;
    game.expect("Saving is delayed").await;
    game.send("quit\n").await;
    assert!(
        game.end()
            .await
            .ok()
            .contains("only in the arcade's memory")
    );
}

#[tokio::test]
async fn on_a_full_disk_play_goes_on_everyone_is_told_and_all_is_written_afterwards() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let (mut first, mut second, _) = seat_two(&ana, &tom, "connect-four").await;
    let mut solo = ana.screen("play mastermind").await;
    solo.see("Attempts").await;
    arcade.fill_the_disk();

    first.send("1\n1\n1\n1\n").await;
    second.send("2\n2\n2\n").await;
    assert!(!first.expect("Saving is delayed").await.contains("You win!"));
    solo.press("1111\r", "Saving is delayed").await;
    solo.press("2222\r", "13").await;
    assert!(
        arcade
            .log()
            .contains("cannot save games, and will keep trying: disk I/O error")
    );
    arcade.admin("status").refused(1, "Saving is delayed");
    tom.run("top 2048").await.ok();

    arcade.limit_files(None);
    first.expect("You win!").await;
    eventually("all is saved", async || {
        (arcade.admin("status").text.contains("Unsaved tables: 0")).then_some(())
    })
    .await;
    assert_eq!(
        rows::<(i64,)>(&arcade.database(), "SELECT count(*) FROM rated"),
        [(1,)]
    );
    assert_ratings_follow_from_results(&arcade.database());
}

#[cfg(feature = "faulty-game")]
#[tokio::test]
async fn a_panic_ends_one_table_or_one_session_and_terminals_are_restored() {
    let arcade = Arcade::start(&["games=[]"]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut bystander = arcade.guest().await.screen("play 2048 --seed 1").await;
    let (mut first, mut second) = (
        ana.screen("play faulty --seat 1").await,
        tom.screen("play faulty --seat 2").await,
    );
    first.see("How to play").await;
    second.see("How to play").await;

    second.press("2", "step 2").await;
    first.end().await.refused(1, "went wrong");
    assert!(first.restored());
    second.press("3", "step 3").await;
    let mut first = ana.screen("resume").await;
    first.press(" ", "step 3").await;

    second.send("1").await;
    for mut session in [first, second] {
        session.see("The game was stopped").await;
        session.press("q", "Beat Lulo").await;
        session.send("q").await;
        assert!(session.end().await.status == Some(0) && session.restored());
    }
    bystander.press("a", "Moves 1").await;
}

#[cfg(feature = "faulty-game")]
#[tokio::test]
async fn a_panic_that_comes_back_whenever_the_score_is_asked_stops_no_other_game_being_saved() {
    let arcade = Arcade::start(&["games=[]"]);
    let ana = arcade.player("ana").await;
    let mut broken = ana.screen("play faulty --vs local").await;
    broken.see("How to play").await;
    broken.send("4").await;
    eventually("the table to be set aside", async || {
        arcade.log().contains("its rules failed").then_some(())
    })
    .await;
    broken.send("\x03").await;
    broken.end().await;
    assert!(score_in_2048(&arcade.player("tom").await).await > 0);
}
