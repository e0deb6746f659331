//! One lesson from start to end: a class of 30 goes from a spreadsheet to a podium.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::support::*;

/// A pupil who turns up a card or two in each race, and gives up after a while.
async fn race(mut session: Session, number: u64) {
    for round in number.. {
        session.expect("Type help").await;
        session.send("1,1 | 2,1\n").await;
        let patience = Duration::from_millis(400 + round * 137 % 900);
        if timeout(patience, session.expect(" win")).await.is_err() {
            session.send("resign\n").await;
        }
    }
}

/// Lets the class play until this many matches have counted. Dropping a session cuts its link.
async fn play_until(arcade: &Arcade, slips: &[Value], code: &str, matches: u32) {
    let pupils = join_all(slips.iter().zip(0..).map(async |(slip, number)| {
        let enter = async || {
            arcade
                .pupil(slip)
                .await
                .lines(&format!("enter {code}"))
                .await
        };
        if number % 6 == 0 {
            let mut dropped = enter().await;
            dropped.expect("Type help").await;
        }
        race(enter().await, number).await;
    }));
    let counted = async {
        let sql = "SELECT count(*) FROM seats WHERE verdict = 'win'";
        while arcade
            .database()
            .query_row(sql, [], |row| row.get::<_, u32>(0))
            .unwrap()
            < matches
        {
            sleep(Duration::from_millis(200)).await;
        }
    };
    tokio::select! { _ = pupils => {}, () = counted => {} }
}

#[tokio::test]
async fn thirty_pupils_play_an_arena_through_dropped_links_and_a_restart() {
    let mut arcade = Arcade::start(&["limits.trusted_addresses=[]"]);
    let slips = arcade.roster(&(1..=30).fold("nome;turma\n".to_owned(), |file, number| {
        file + &format!("Aluno Nº {number};5B\n")
    }));
    let teacher = arcade.teacher("rosa", "5B").await;
    let made = teacher
        .rows("admin tournament create chem-memotest --mode race --minutes 10 --class 5B")
        .await;
    let code = text(&made[0]["code"]);
    let watch = async |arcade: &Arcade| {
        arcade
            .guest()
            .await
            .open(
                &format!("watch {code}"),
                Some(("xterm-256color", 160, 50)),
                &[],
            )
            .await
            .unwrap()
    };
    let mut projector = watch(&arcade).await;
    projector.see("not started").await;
    teacher
        .run(&format!("admin tournament start {code}"))
        .await
        .ok();
    tokio::join!(play_until(&arcade, &slips, code, 30), projector.see("0/8"));

    arcade.restart().await;
    let mut projector = watch(&arcade).await;
    play_until(&arcade, &slips, code, 70).await;
    let teacher = arcade.player("rosa").await;
    teacher
        .run(&format!("admin tournament end {code}"))
        .await
        .ok();

    let database = arcade.database();
    let sql = "SELECT name, sum(CASE verdict WHEN 'win' THEN 2 WHEN 'draw' THEN 1 ELSE 0 END)
               FROM seats JOIN accounts ON accounts.id = account GROUP BY name";
    let mut statement = database.prepare(sql).unwrap();
    let stored: HashMap<String, i64> = statement
        .query_map([], |row| row.try_into())
        .unwrap()
        .flatten()
        .collect();
    let places = teacher.rows(&format!("watch {code}")).await[0]["standings"].take();
    let places = places.as_array().unwrap();
    let shown: HashMap<_, _> = places
        .iter()
        .map(|place| {
            (
                text(&place["name"]).to_owned(),
                place["value"].as_i64().unwrap(),
            )
        })
        .collect();
    assert_eq!((shown.len(), &shown), (30, &stored));
    assert!(places.is_sorted_by_key(|place| -place["value"].as_i64().unwrap()));
    projector.see("finished").await;
    assert!(
        !projector
            .see(text(&places[0]["name"]))
            .await
            .contains("Aluno")
    );
}
