//! Homework, and the marks of a class.

use calamine::{Data, Reader};
use serde_json::{Value, json};

use crate::support::*;

const GAMES: &str = "games=[]";

async fn set(teacher: &Client, words: &str) -> String {
    text(
        &teacher
            .rows(&format!("admin homework set 5B {words}"))
            .await[0]["code"],
    )
    .into()
}

async fn do_quiz(pupil: &Client, code: &str, missed: &str) -> Value {
    let mut session = pupil.lines(&format!("homework {code} --json")).await;
    let state = answer_all(&mut session, missed).await;
    session.end().await.ok();
    state
}

async fn slide_and(pupil: &Client, code: &str, last: &str) {
    pupil
        .feed(
            &format!("homework {code}"),
            &("left\ndown\nright\nup\n".repeat(6) + last),
        )
        .await
        .ok();
}

fn fields<const N: usize>(row: &Value, names: [&str; N]) -> Value {
    names.map(|name| row[name].clone()).into_iter().collect()
}

#[tokio::test]
async fn the_best_try_counts_towards_a_goal_that_is_said_in_words() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ..
    } = school(&[GAMES]).await;
    let code = set(&eva, "quiz --deck letters --due 2099-03-05 --goal 7").await;
    assert!(ana.run("homework").await.ok().contains("7 of 8 right"));
    let row = async || {
        fields(
            &ana.rows("homework").await[0],
            ["code", "game", "due", "goal", "best", "done"],
        )
    };
    assert_eq!(
        row().await,
        json!([code, "quiz", "2099-03-05", 7, null, false])
    );
    for (missed, best, done) in [("ABC", 5, false), ("A", 7, true), ("ABCD", 7, true)] {
        do_quiz(&ana, &code, missed).await;
        assert_eq!(
            row().await,
            json!([code, "quiz", "2099-03-05", 7, best, done])
        );
    }
    assert_eq!(
        fields(
            &eva.rows("admin homework list 5B").await[0],
            ["code", "done", "pupils"]
        ),
        json!([code, 1, 2])
    );

    eva.run(&format!("admin homework remove {code}")).await.ok();
    assert!(ana.rows("homework").await.is_empty());
    ana.run(&format!("homework {code}"))
        .await
        .refused(1, "No homework");
    assert_eq!(ana.rows("history").await.len(), 3);
}

#[tokio::test]
async fn what_cannot_be_homework_is_refused_with_the_reason() {
    let School {
        arcade: _arcade,
        eva,
        max,
        tom,
        ana,
        ..
    } = school(&[GAMES]).await;
    for (words, reason) in [
        ("2048 --due 05/03/2027", "two ways"),
        ("2048 --due soon", "weekday"),
        ("2048", "--due"),
        ("connect-four --due monday", "one player"),
        ("2048 --due monday --seed 1", "--seed"),
        ("2048 --due monday --goal 0", "from 1"),
        ("quiz --deck letters --due monday --goal 9", "from 1 to 8"),
        ("mastermind --due monday --goal 16", "to 15"),
        ("chem-memotest --mode duel --due monday", ""),
    ] {
        eva.run(&format!("admin homework set 5B {words}"))
            .await
            .refused(2, reason);
    }
    let code = set(&eva, "chem-memotest --deck letters --due viernes --goal 90").await;
    assert!(
        ana.run("homework")
            .await
            .ok()
            .contains("win in 1:30 or less")
    );
    ana.run(&format!("homework {code} --seed 1"))
        .await
        .refused(2, "--seed");
    for outsider in [&tom, &max] {
        outsider
            .run(&format!("homework {code}"))
            .await
            .refused(1, "another class");
    }
    for command in [
        "set 5B 2048 --due monday",
        "list 5B",
        &format!("remove {code}"),
    ] {
        max.run(&format!("admin homework {command}"))
            .await
            .refused(1, "class");
    }
}

#[tokio::test]
async fn a_try_is_private_outlasts_a_restart_and_cannot_be_swapped_for_another() {
    let School {
        mut arcade,
        eva,
        ana,
        ben,
        anas_name,
        slips,
        ..
    } = school(&[]).await;
    let code = set(&eva, "2048 --due monday").await;
    let mut session = ana.lines(&format!("homework {code} --json")).await;
    let first = session.state().await;
    assert!(ben.rows("tables").await.is_empty());
    ben.run(&format!("watch {}", text(&first["table"])))
        .await
        .refused(1, "");
    eva.lines(&format!("watch {anas_name} --json"))
        .await
        .state()
        .await;

    arcade.restart().await;
    let [ana, ben] = [arcade.pupil(&slips[0]).await, arcade.pupil(&slips[1]).await];
    slide_and(&ana, &code, "resign\n").await;
    assert_eq!(
        column(&ana.rows("history").await, "match"),
        json!([first["match"]])
    );
    assert_eq!(
        fields(&ana.rows("homework").await[0], ["done", "tries", "program"]),
        json!([false, 1, true])
    );
    assert!(
        ben.rows(&format!("history {anas_name}")).await.is_empty()
            && ben.rows("top 2048").await.is_empty()
    );
    ben.run(&format!("replay {}", first["match"]))
        .await
        .refused(1, "");
}

#[tokio::test]
async fn only_games_that_are_played_as_homework_count_and_again_is_another_try() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ben,
        ..
    } = school(&[]).await;
    let code = set(&eva, "2048 --due monday --goal 20").await;
    score_in_2048(&ana).await;
    assert_eq!(ana.rows("homework").await[0]["tries"], 0);
    slide_and(&ana, &code, "resign\nagain\nresign\n").await;
    assert_eq!(
        fields(&ana.rows("homework").await[0], ["done", "tries", "program"]),
        json!([true, 2, false])
    );
    let mut open = ben.lines(&format!("homework {code}")).await;
    open.send(&"left\ndown\nright\nup\n".repeat(6)).await;
    eventually("an open try to count", async || {
        (ben.rows("homework").await[0]["done"] == true).then_some(())
    })
    .await;
}

#[tokio::test]
async fn marks_have_every_pupil_and_every_activity_in_json_and_in_both_files() {
    let School {
        arcade,
        eva,
        ana,
        ben,
        ..
    } = school(&[GAMES]).await;
    arcade.roster("name,class\nÁlvaro Díaz,5B");
    eva.run("admin class full-name Ben '=Ben;1'").await.ok();
    let quiz = set(&eva, "quiz --deck letters --due 2099-01-01").await;
    let late = eva
        .run("admin homework set 5B mastermind --due 2020-01-01 --goal 6")
        .await
        .ok();
    let late = late.split(' ').next().unwrap();
    do_quiz(&ana, &quiz, "AB").await;
    ben.feed(&format!("homework {late}"), "resign\n").await.ok();

    let contest = arcade.tournament("2048 --minutes 5 --class 5B");
    arcade.admin(&format!("tournament start {contest}")).ok();
    ana.feed(
        &format!("enter {contest}"),
        &("left\ndown\nright\nup\n".repeat(6) + "resign\n"),
    )
    .await
    .ok();
    let mut host = eva
        .lines("race quiz --deck letters --class 5B --programs --watch --json")
        .await;
    let race = text(&host.object().await["code"]).to_owned();
    let [mut first, mut second] = [
        ana.lines(&format!("enter {race} --json")).await,
        ben.lines(&format!("enter {race} --json")).await,
    ];
    host.object_where(|race| race["racers"][1].is_object())
        .await;
    host.send("start\n").await;
    answer_all(&mut first, "A").await;
    answer_all(&mut second, "ABC").await;
    host.object_where(|race| race["stage"] == "over").await;

    let rows = eva.rows("admin class marks 5B").await;
    assert_eq!(
        column(&rows, "student"),
        json!(["=Ben;1", "Álvaro Díaz", "Ana"])
    );
    let activities = |row: usize| {
        rows[row]["activities"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| fields(one, ["code", "done", "best", "tries", "late"]))
            .collect::<Value>()
    };
    let nothing = |code: &str| json!([code, false, null, 0, false]);
    let score = &rows[2]["activities"][2]["best"];
    assert!(score.as_i64() > Some(0));
    assert_eq!(
        activities(0),
        json!([
            [late, false, 16.0, 1, true],
            [race, true, 5, 1, false],
            nothing(&contest),
            nothing(&quiz)
        ])
    );
    assert_eq!(
        activities(1),
        json!([late, &race, &contest, &quiz].map(nothing))
    );
    assert_eq!(
        activities(2),
        json!([
            nothing(late),
            [race, true, 7, 1, false],
            [contest, true, score, 1, false],
            [quiz, true, 6, 1, false]
        ])
    );

    for (lang, separator) in [("en", b','), ("es", b';'), ("pt", b';')] {
        let file = eva
            .run(&format!("admin class marks 5B --lang {lang}"))
            .await
            .ok();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .from_reader(file.strip_prefix('\u{feff}').unwrap().as_bytes());
        assert!(reader.headers().unwrap()[5].contains(&quiz));
        let ben = reader.records().next().unwrap().unwrap();
        assert_eq!(
            [&ben[0], &ben[2], &ben[3], &ben[4], &ben[6], &ben[8]],
            ["'=Ben;1", "16", "5", "", "1", late]
        );
    }
    arcade.admin("class marks 5B marks.xlsx").ok();
    let mut workbook: calamine::Xlsx<_> =
        calamine::open_workbook(arcade.path("marks.xlsx")).unwrap();
    let sheet = workbook.worksheet_range("Marks").unwrap();
    assert_eq!(
        [&sheet[1][0], &sheet[1][3], &sheet[2][3]],
        [
            &Data::String("=Ben;1".into()),
            &Data::Float(5.0),
            &Data::Empty
        ]
    );
    assert!(workbook.worksheet_formula("Marks").unwrap().is_empty());
}

#[tokio::test]
async fn a_try_that_reached_the_goal_in_time_is_not_late_when_it_goes_on_later() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ..
    } = school(&[]).await;
    let code = set(&eva, "2048 --due monday --goal 20").await;
    slide_and(&ana, &code, "quit\n").await;
    let in_time = ana.rows("homework").await[0]["best"].take();
    eva.run(&format!("admin homework due {code} 2020-01-01"))
        .await
        .ok();
    slide_and(&ana, &code, "resign\n").await;
    assert_eq!(
        fields(
            &ana.rows("homework").await[0],
            ["due", "done", "best", "late"]
        ),
        json!(["2020-01-01", true, in_time, false])
    );
}
