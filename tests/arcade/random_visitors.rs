//! A teacher, her pupils and strangers, by SSH and in browsers, all pressing keys at random.

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

/// Neither is in any text of the arcade's own.
const FULL_NAME: &str = "Zubizarreta";
const DECK_TERM: &str = "Xylophagous";

const STEPS: usize = 150;

fn any_key(rng: &mut ChaCha8Rng) -> String {
    let keys = [
        UP,
        DOWN,
        DOWN,
        LEFT,
        RIGHT,
        "\r",
        "\r",
        "\r",
        "\t",
        " ",
        "\x7f",
        "\x1b[200~a,1\rb,2\r\x1b[201~",
    ];
    match rng.random_range(0..4) {
        0 => char::from(rng.random_range(b'!'..=b'z')).to_string(),
        1 => format!(
            "\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m",
            rng.random_range(1..=80),
            rng.random_range(1..=24)
        ),
        _ => keys[rng.random_range(..keys.len())].into(),
    }
}

fn assert_hidden(screen: &str, secrets: &[&str]) {
    assert!(
        !secrets.iter().any(|secret| screen.contains(secret)),
        "{screen}"
    );
}

/// Starts from one of `commands` every so often, which drops the link wherever it was.
async fn wander_by_ssh(client: &Client, commands: &[&str], secrets: &[&str], seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for command in commands {
        let mut session = client.screen(command).await;
        for _ in 0..STEPS / commands.len() {
            if rng.random_ratio(1, 30) {
                session
                    .resize(rng.random_range(20..160), rng.random_range(8..50))
                    .await;
            }
            session.send(&any_key(&mut rng)).await;
            session.look_on(30).await;
            assert_hidden(&session.text(), secrets);
        }
        let _ = session.channel.close().await;
    }
}

async fn wander_in_a_browser(door: &Door, paths: &[&str], seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for path in paths {
        let mut tab = door.open(path).await;
        for _ in 0..STEPS / paths.len() {
            if rng.random_ratio(1, 20) && !tab.news["path"].is_null() {
                tab = door.reload(&tab).await;
            }
            tab.send(&any_key(&mut rng)).await;
            let _ = tokio::time::timeout(std::time::Duration::from_millis(30), tab.end()).await;
            assert_hidden(&tab.text(), &[FULL_NAME, DECK_TERM]);
        }
    }
}

async fn lesson(seed: u64, game: &str) {
    let School {
        mut arcade,
        eva,
        max,
        ana,
        ben,
        tom,
        anas_name,
        ..
    } = school(&[WEB, "games=[]"]).await;
    eva.run(&format!("admin class full-name Ana Ana {FULL_NAME}"))
        .await
        .ok();
    let deck = String::from_iter((0..8).map(|item| format!("{DECK_TERM}{item},{item}\n")));
    eva.feed("admin deck import words -", &deck).await.ok();
    let set = eva
        .rows("admin homework set 5B quiz --deck words --due monday")
        .await;
    let homework = format!("homework {}", text(&set[0]["code"]));
    let ([mut host], code) = gather([&eva], &format!("{game} --class 5B --programs --watch")).await;
    let enter = format!("enter {code}");
    let watch = format!("watch {code}");
    let watch_ana = format!("watch {anas_name}");
    let racers = [ana.lines(&enter).await, ben.lines(&enter).await];
    race_where(&mut host, |race| race["racers"][1].is_object()).await;
    host.send("start\n").await;
    at_stage(&mut host, "running").await;
    drop(racers);

    let pupils = [&enter, &homework, "", "profile"];
    let outsiders = [
        &enter,
        &watch,
        &watch_ana,
        &format!("history {anas_name}"),
        "tv",
        "class",
    ];
    let links = [
        &code,
        &format!("watch/{code}"),
        &format!("watch/{anas_name}"),
        "class",
        "",
    ];
    let door = Door::of(&arcade);
    let by_ssh = [
        wander_by_ssh(&eva, &["class", "class", "class"], &[], seed),
        wander_by_ssh(&ana, &pupils, &[], seed + 1),
        wander_by_ssh(&ben, &pupils, &[FULL_NAME], seed + 2),
        wander_by_ssh(&tom, &outsiders, &[FULL_NAME, DECK_TERM], seed + 3),
        wander_by_ssh(&max, &outsiders, &[FULL_NAME, DECK_TERM], seed + 4),
    ];
    tokio::join!(
        join_all(by_ssh),
        wander_in_a_browser(&door, &links, seed + 5)
    );

    // Dropping the arcade also fails on any panic in its log.
    arcade.admin("status").ok();
    arcade.stop().await;
    assert_eq!(arcade.stored::<String>("PRAGMA integrity_check"), "ok");
    assert_eq!(
        arcade.stored::<u32>("SELECT count(*) FROM pragma_foreign_key_check"),
        0
    );
}

#[tokio::test]
#[ignore = "takes a minute"]
async fn nothing_panics_and_nobody_sees_a_full_name_or_a_deck_that_is_not_theirs() {
    let games = [
        "quiz --deck words",
        "chem-memotest --deck words",
        "2048",
        "mastermind",
        "color-iq",
    ];
    for (game, round) in games.into_iter().zip(0..) {
        lesson(10 * round, game).await;
    }
}
