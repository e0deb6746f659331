//! What every later release must keep: stored data, and the shape of its JSON.

use std::collections::BTreeSet;
use std::fs;

use crate::support::*;

/// Whether `now` says all that `then` did. It may have more fields, and other words in a `message`.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            now.get(key)
                .is_some_and(|now| key == "message" || keeps(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[tokio::test]
async fn each_releases_data_opens_and_its_matches_replay_and_resume_the_same() {
    for fixture in fs::read_dir("tests/fixtures")
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = fixture.file_name().unwrap().to_str().unwrap();
        let arcade = Arcade::from_fixture(name).await;
        let ana = arcade.player("ana").await;
        for line in fs::read_to_string(fixture.join("answers.jsonl"))
            .unwrap()
            .lines()
        {
            let then: Value = serde_json::from_str(line).unwrap();
            let rows = ana.rows(text(&then["command"])).await;
            let last = json!(rows[rows.len() - then["last_rows"].as_array().unwrap().len()..]);
            assert!(
                keeps(&last, &then["last_rows"]),
                "{fixture:?}\n{line}\n{last}"
            );
        }
        for row in ana.rows("history").await {
            let end = ana
                .rows(&format!("replay {}", row["match"]))
                .await
                .pop()
                .unwrap();
            assert_eq!(end["outcome"], row["outcome"]);
        }
    }
}

fn fields(value: &Value, path: &str, all: &mut BTreeSet<String>) {
    match value {
        Value::Object(object) if !object.is_empty() => object
            .iter()
            .for_each(|(key, value)| fields(value, &format!("{path}.{key}"), all)),
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            items.iter().for_each(|item| fields(item, path, all))
        }
        _ => _ = all.insert(path[1..].to_owned()),
    }
}

/// A field may be added to the snapshot, and never taken from it.
#[tokio::test]
async fn json_keeps_its_fields() {
    let arcade = Arcade::start(&["games=[]"]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    beat(&ana, &tom).await;
    arcade.admin("grant ana").ok();
    arcade.admin("ban 192.0.2.1").ok();
    let mei = arcade.pupil(&arcade.roster("name,class\nMei,5B")[0]).await;
    score_in_2048(&mei).await;
    mei.feed("play quiz", "1\nresign\n").await.ok();
    let (code, _playing) = (
        arcade.tournament("2048 --minutes 5"),
        seat_two(&ana, &tom, "connect-four").await,
    );
    ana.run(&format!("enter {code}")).await.ok();
    let mut listed = tom.lines("play fifteen").await;
    listed.expect("Your turn").await;
    let reports = [
        "whoami",
        "keys",
        "link",
        "tables",
        "history",
        "profile",
        "top connect-four",
        "replay 1",
        "daily",
        "tournaments",
        "class",
        "help",
        "nonsense",
        "admin homework set 5B 2048 --due monday",
        "admin homework list 5B",
        "admin class marks 5B",
        "admin export Mei",
        "admin status",
        "admin who",
        "admin players",
        "admin bans",
        "admin log",
        "admin add eve",
        "admin open",
        "admin class list",
        "admin class export 5B",
        "admin scores export",
    ];
    let mut commands = reports.map(|report| (report.to_owned(), "")).to_vec();
    commands.extend([
        ("admin roster import -".into(), "name\nLeo"),
        (
            "admin scores import - --dry-run".into(),
            "match,finished,game,variant,player,result,score\n,,2048,,ana,win,4",
        ),
        ("play connect-four".into(), ""),
        ("play mastermind".into(), "1234\nresign\n"),
        ("race 2048".into(), ""),
        ("races".into(), ""),
        ("admin deck import letters -".into(), "a,1\nb,2\nc,3\nd,4"),
        ("admin deck export letters".into(), ""),
        ("decks".into(), ""),
        ("admin class report 5B".into(), ""),
        ("play quiz --questions 1 --seed 1".into(), "1\n1\n"),
        ("play chem-memotest --mode solo".into(), ""),
        ("badges".into(), ""),
        ("rivals".into(), ""),
        ("review 1".into(), ""),
        ("review 2".into(), ""),
        ("play connect-four --vs local".into(), "4\nundo\n"),
    ]);
    let games = ana.rows("games").await;
    commands.extend(games.iter().map(|game| {
        let rival = if game["seats"] == 2 {
            " --vs local --clock 5+3"
        } else {
            ""
        };
        (format!("play {}{rival}", text(&game["game"])), "")
    }));
    let mut shapes = vec![format!(
        "games: {:?}",
        games[0].as_object().unwrap().keys().collect::<Vec<_>>()
    )];
    for (command, input) in commands {
        let (output, mut all) = (
            ana.feed(&format!("{command} --json"), input).await.text,
            BTreeSet::new(),
        );
        output
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .for_each(|row| fields(&row, "", &mut all));
        shapes.push(format!("{command}: {}", Vec::from_iter(all).join(" ")));
    }
    ana.rows("admin homework set 5B fifteen --due monday").await;
    let mut all = BTreeSet::new();
    fields(&mei.rows("homework").await[0], "", &mut all);
    shapes.push(format!("homework: {}", Vec::from_iter(all).join(" ")));
    insta::assert_snapshot!(shapes.join("\n"));
}

/// A route may be added to the snapshot, and never taken from it.
#[tokio::test]
async fn the_browser_door_keeps_its_routes() {
    let arcade = Arcade::start(&[WEB]);
    let door = Door::of(&arcade);
    let mut answers = Vec::new();
    for path in [
        "",
        "/K7QF",
        "/K7QFA",
        "/watch/K7QF",
        "/watch/ana",
        "/tv",
        "/@ana",
        "/class",
        "/class/5B",
    ] {
        for route in [
            format!("/{}", path.trim_start_matches('/')),
            format!("/plain{path}"),
        ] {
            let reply = door.ask(&format!("GET {route}"), "").await;
            answers.push(format!("{route} {}", reply.status));
        }
    }
    insta::assert_snapshot!(answers.join("\n"));
}
