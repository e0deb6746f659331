//! The data folder that later releases must open.

use std::fmt::Write;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

/// Makes up to this many moves at random, and returns the last state.
async fn play(session: &mut Session, moves: usize, rng: &mut ChaCha8Rng) -> Value {
    let mut state = session.state().await;
    for _ in 0..moves {
        while state["your_turn"] == false && state["outcome"].is_null() {
            state = session.state().await;
        }
        let line = match (state["legal"].as_array(), text(&state["game"])) {
            _ if state["outcome"].is_object() => break,
            (Some(legal), _) => text(&legal[rng.random_range(..legal.len())]).to_owned(),
            (None, "mastermind") => format!("12{}4", rng.random_range(1..7)),
            (None, _) => format!("1,1 | {},2", rng.random_range(1..7)),
        };
        state = session.answer(&line).await;
    }
    state
}

#[tokio::test]
#[ignore = "writes into the repository"]
async fn fixture() {
    let (mut arcade, mut rng) = (
        Arcade::start(&["games=[]", "limits.channel_seconds=600"]),
        ChaCha8Rng::seed_from_u64(1),
    );
    let (ana, tom, mut record) = (
        arcade.player("ana").await,
        arcade.player("tom").await,
        Vec::new(),
    );
    beat(&ana, &tom).await;
    score_in_2048(&ana).await;
    for game in ana.rows("games").await {
        let rival = if game["seats"] == 2 { "--vs local" } else { "" };
        for moves in [300, 3] {
            let mut session = ana
                .lines(&format!("play {} {rival} --json", text(&game["game"])))
                .await;
            let state = play(&mut session, moves, &mut rng).await;
            session
                .send(if moves > 3 { "resign\n" } else { "quit\n" })
                .await;
            session.end().await.ok();
            let code = if moves > 3 {
                format!("replay {}", state["match"])
            } else {
                format!("resume {}", text(&state["table"]))
            };
            record.push(code);
        }
    }
    let (mut first, mut second, code) = seat_two(&ana, &tom, "dots-and-boxes --clock off").await;
    first.send("a1-b1\nquit\n").await;
    second.send("b1-c1\nquit\n").await;
    tokio::join!(first.end(), second.end());
    record.push(format!("resume {code}"));
    record.extend(
        [
            "history",
            "profile",
            "whoami",
            "top 2048",
            "top connect-four",
        ]
        .map(String::from),
    );

    let pupil = arcade
        .pupil(&arcade.roster("name,class\nJosé Peña,5B")[0])
        .await;
    arcade.admin("grant ana teacher --class 5B").ok();
    let code = arcade.tournament("2048 --minutes 5 --class 5B");
    arcade.admin(&format!("tournament start {code}")).ok();
    for command in ["daily 2048".to_owned(), format!("enter {code}")] {
        pupil
            .feed(&command, "left\ndown\nright\nup\nleft\ndown\nresign\n")
            .await
            .ok();
    }
    arcade.admin(&format!("tournament end {code}")).ok();
    record.extend(["admin class list".to_owned(), format!("watch {code}")]);

    ana.feed(
        "admin deck import verbs -",
        "ir,go\nver,see\nser,be\ndar,give\nSO₄²⁻,水",
    )
    .await
    .ok();
    pupil
        .feed("play quiz --deck verbs --ask both", "1\n2\n3\nresign\n")
        .await
        .ok();
    ana.feed("admin deck import verbs -", "ir,go\nver,see")
        .await
        .ok();
    let played = ana
        .rows(&format!(
            "history {} --limit 1",
            text(&pupil.whoami().await["name"])
        ))
        .await;
    record.extend([
        format!("replay {}", played[0]["match"]),
        "admin class report 5B".into(),
        "admin deck export verbs".into(),
    ]);

    for command in ["class create Club", "class add Club 'José Peña'"] {
        ana.run(&format!("admin {command}")).await.ok();
    }
    let homework = ana
        .rows("admin homework set 5B 2048 --due 2099-01-01 --goal 4")
        .await;
    pupil
        .feed(
            &format!("homework {}", text(&homework[0]["code"])),
            "left\ndown\nright\nup\nleft\ndown\nresign\n",
        )
        .await
        .ok();
    record.extend(["class", "admin homework list 5B", "admin class marks 5B"].map(String::from));

    let mut host = ana
        .lines("race chem-memotest --odds 0,100,0,0 --json")
        .await;
    let code = text(&host.object().await["code"]).to_owned();
    let mut chaser = tom.lines(&format!("enter {code} --json")).await;
    chaser.object().await;
    host.send("start\n").await;
    let state = host.state().await;
    chaser.state().await;
    chaser.answer("layout").await;
    host.answer("1,1").await;
    host.send("end\n").await;
    host.end().await.ok();
    record.extend([
        format!("watch {code}"),
        format!("replay {}", state["match"]),
    ]);
    record.extend(["badges", "rivals", "review 1"].map(String::from));

    let mut answers = String::new();
    for command in record {
        let rows = ana.rows(&command).await;
        let rows = if command.starts_with("replay") {
            &rows[rows.len() - 1..]
        } else {
            &rows[..]
        };
        writeln!(
            answers,
            "{}",
            json!({"command": command, "last_rows": rows})
        )
        .unwrap();
    }
    arcade.stop().await;
    let version = arcade
        .database()
        .query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0))
        .unwrap();
    let folder = format!(
        "tests/fixtures/schema-{version}-v{}",
        env!("CARGO_PKG_VERSION")
    );
    std::fs::create_dir(&folder).expect("a fixture is never made again");
    arcade
        .database()
        .execute("VACUUM INTO ?", [format!("{folder}/arcade.db")])
        .unwrap();
    std::fs::write(format!("{folder}/answers.jsonl"), answers).unwrap();
}
