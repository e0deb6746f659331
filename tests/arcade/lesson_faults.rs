//! Crashes and a full disk in a lesson: races, decks, homework and browsers keep what they have shown.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use tokio::time::sleep;

use crate::support::*;

const SETTINGS: [&str; 2] = [WEB, "games=[]"];

/// What people have been told is done.
#[derive(Default)]
struct Shown {
    deck_version: Cell<usize>,
    tries: Cell<u64>,
    /// The last line of each race.
    races: RefCell<Vec<Value>>,
    /// The name and the token of each browser's guest who has finished a game.
    guests: RefCell<Vec<(String, Value)>>,
}

fn deck(version: usize) -> String {
    (0..200)
        .map(|item| format!("term {item},{version}/{item}\n"))
        .collect()
}

async fn set_homework(teacher: &Client) -> String {
    let set = teacher
        .rows("admin homework set 5B quiz --deck letters --due monday")
        .await;
    text(&set[0]["code"]).into()
}

async fn keep_editing_a_deck(teacher: &Client, shown: &Shown) {
    loop {
        let version = shown.deck_version.get() + 1;
        teacher
            .feed("admin deck import edited -", &deck(version))
            .await
            .ok();
        shown.deck_version.set(version);
        sleep(Duration::from_millis(50)).await;
    }
}

async fn keep_doing_homework(pupil: &Client, code: &str, shown: &Shown) {
    loop {
        let mut session = pupil.lines(&format!("homework {code} --json")).await;
        answer_all(&mut session, "A").await;
        shown.tries.update(|tries| tries + 1);
        session.end().await.ok();
    }
}

/// A kill leaves its race running, so each round has new racers.
async fn keep_racing(arcade: &Arcade, round: usize, shown: &Shown) {
    let host = arcade.player(&format!("host{round}")).await;
    let rival = arcade.player(&format!("rival{round}")).await;
    loop {
        let (mut racers, _) = gather([&host, &rival], "2048 --tile 16").await;
        start_race(&mut racers).await;
        for racer in &mut racers {
            slide_to_the_end(racer).await;
        }
        let over = at_stage(&mut racers[0], "over").await;
        shown.races.borrow_mut().push(over);
    }
}

/// Returns a new guest's tab, in a game of 2048 that has a score.
async fn play_in_a_browser(arcade: &Arcade) -> Tab {
    let mut tab = Door::of(arcade)
        .say_hello(json!({"path": [], "plain": true}))
        .await;
    tab.see("Type a number").await;
    tab.press("play 2048\r", "Your turn").await;
    tab.send(&"left\rdown\rright\rup\r".repeat(3)).await;
    tab
}

async fn keep_visiting_in_browsers(arcade: &Arcade, shown: &Shown) {
    loop {
        let mut tab = play_in_a_browser(arcade).await;
        tab.press("resign\r", "Ended early").await;
        let token = tab.news["token"].clone();
        let name = Door::of(arcade).name_behind(&token).await;
        shown.guests.borrow_mut().push((name, token));
        sleep(Duration::from_millis(300)).await;
    }
}

async fn assert_kept(arcade: &Arcade, teacher: &Client, pupil: &Client, shown: &Shown) {
    let items = teacher.rows("admin deck export edited").await;
    let version: usize = text(&items[0]["answer"])
        .strip_suffix("/0")
        .unwrap()
        .parse()
        .unwrap();
    let whole = items
        .iter()
        .map(|item| format!("{},{}\n", text(&item["term"]), text(&item["answer"])));
    assert_eq!(String::from_iter(whole), deck(version));
    assert!(version >= shown.deck_version.get());

    let finished = pupil.rows("history --limit 10000").await.len() as u64;
    assert!((0..=1).contains(&(finished - shown.tries.get())));
    shown.tries.set(finished);

    let races = shown.races.borrow().clone();
    for race in races {
        let racer = arcade.player(text(&race["racers"][0]["name"])).await;
        let stored = racer.rows(&format!("watch {}", text(&race["code"]))).await;
        assert_eq!(
            (&stored[0]["stage"], &stored[0]["racers"]),
            (&race["stage"], &race["racers"])
        );
    }
    for (name, token) in shown.guests.take() {
        assert_eq!(Door::of(arcade).name_behind(&token).await, name);
        let name = name.split([' ', '.', ',']).next().unwrap();
        assert_eq!(teacher.rows(&format!("history {name}")).await.len(), 1);
    }
}

#[tokio::test]
#[ignore = "takes a minute"]
async fn kills_lose_no_deck_try_podium_or_browser_that_was_shown() {
    let School {
        mut arcade,
        mut eva,
        mut ana,
        slips,
        ..
    } = school(&SETTINGS).await;
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let homework = set_homework(&eva).await;
    eva.feed("admin deck import edited -", &deck(0)).await.ok();
    let shown = Shown::default();
    let mut guests = 0;
    for round in 0..15 {
        tokio::select! {
            biased;
            () = sleep(Duration::from_millis(rng.random_range(200..6000))) => arcade.kill(),
            () = keep_editing_a_deck(&eva, &shown) => {}
            () = keep_doing_homework(&ana, &homework, &shown) => {}
            () = keep_racing(&arcade, round, &shown) => {}
            () = keep_visiting_in_browsers(&arcade, &shown) => {}
        }
        arcade.stop_with(Signal::KILL).await;
        arcade.run();
        eva = arcade.player("eva").await;
        ana = arcade.pupil(&slips[0]).await;
        guests += shown.guests.borrow().len();
        assert_kept(&arcade, &eva, &ana, &shown).await;
    }
    assert_eq!(ana.rows("homework").await[0]["best"], 7);
    assert_eq!(arcade.stored::<String>("PRAGMA integrity_check"), "ok");
    let counts = [
        shown.deck_version.get(),
        shown.tries.get() as usize,
        shown.races.borrow().len(),
        guests,
    ];
    assert!(counts.iter().all(|count| *count >= 2), "{counts:?}");
}

#[tokio::test]
async fn on_a_full_disk_a_lesson_goes_on_and_a_teachers_changes_are_refused_whole() {
    let School {
        mut arcade,
        eva,
        ana,
        ben,
        tom,
        slips,
        ..
    } = school(&SETTINGS).await;
    let homework = set_homework(&eva).await;
    let (mut racers, race) = gather([&ben, &tom], "2048 --tile 16").await;
    start_race(&mut racers).await;
    let mut quiz = ana.lines(&format!("homework {homework} --json")).await;
    let mut tab = play_in_a_browser(&arcade).await;
    quiz.see("state").await;
    arcade.fill_the_disk();

    eva.feed("admin deck import letters -", &deck(1))
        .await
        .refused(1, "");
    eva.run("admin homework set 5B 2048 --due monday")
        .await
        .refused(1, "");
    assert_eq!(eva.rows("admin deck export letters").await.len(), 8);
    assert_eq!(eva.rows("admin homework list 5B").await.len(), 1);
    tab.press("resign\r", "Saving is delayed").await;
    assert!(!tab.text().contains("Ended early"));

    let is_freed = Cell::new(false);
    let [first, second] = &mut racers;
    let finish_race = async |racer: &mut Session| {
        slide_to_the_end(racer).await;
        assert!(is_freed.get(), "a finish was shown before it was saved");
        at_stage(racer, "over").await
    };
    let finish_homework = async {
        answer_all(&mut quiz, "AB").await;
        assert!(is_freed.get(), "a mark was shown before it was saved");
    };
    let free_the_disk = async {
        let has_ended = async || {
            let status = arcade.admin("status").text;
            let tables = eva.rows("class").await;
            (status.contains("Unsaved tables: 4")
                && tables.iter().all(|pupil| pupil["game"].is_null()))
            .then_some(())
        };
        eventually("every game has ended", has_ended).await;
        is_freed.set(true);
        arcade.limit_files(None);
    };
    let (podium, ..) = tokio::join!(
        finish_race(first),
        finish_race(second),
        finish_homework,
        free_the_disk
    );
    tab.see("Ended early").await;

    arcade.stop_with(Signal::KILL).await;
    arcade.run();
    let ana = arcade.pupil(&slips[0]).await;
    assert_eq!(ana.rows("homework").await[0]["best"], 6);
    let ben = arcade.pupil(&slips[1]).await;
    assert_eq!(
        ben.rows(&format!("watch {race}")).await[0]["racers"],
        podium["racers"]
    );
}
