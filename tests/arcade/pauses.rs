//! A teacher's pause: what it covers, what stands still, and what goes on.

use serde_json::Value;

use crate::support::*;

async fn hear_of_pause(session: &mut Session, paused: bool) -> Value {
    session
        .object_where(|object| object["paused"] == paused)
        .await
}

/// Lets more than `seconds` pass, on the clock of a game that is not paused.
async fn let_pass(outsider: &Client, seconds: usize) {
    let mut clock = outsider.screen("play fifteen").await;
    clock.see("0:00").await;
    clock.send("\r").await;
    clock.send("\r").await;
    clock.see(&format!("0:0{}", seconds + 1)).await;
}

#[tokio::test]
async fn a_pause_covers_the_classs_screens_and_ignores_their_keys() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ben,
        tom,
        ..
    } = school(&[]).await;
    let mut board = ana.screen("play 2048").await;
    let mut lobby = ben.screen("").await;
    let mut other_class = tom.screen("").await;
    board.see("Score").await;
    lobby.see("Beat Lulo").await;

    eva.run("admin class pause 5B Pencils down").await.ok();
    assert_eq!(eva.rows("admin class list").await[0]["paused"], true);
    for session in [
        &mut board,
        &mut lobby,
        &mut ana.screen("play fifteen").await,
    ] {
        let screen = session.see("Pencils down").await;
        assert!(
            screen.contains('█') && !screen.contains("Score"),
            "{screen}"
        );
        session.send("asdwq").await;
    }
    other_class.press("5", "Language").await;
    // An announcement is drawn after those keys have been read.
    eva.run("admin announce Thank you").await.ok();
    board.see("Thank you").await;

    eva.run("admin class unpause 5B").await.ok();
    board.see("Score").await;
    lobby.see("Beat Lulo").await;
    assert_eq!(ana.feed("resume --json", "quit\n").await.rows().len(), 1);
    assert!(!eva.run("admin export Ana").await.ok().contains("left"));
}

#[tokio::test]
async fn a_move_in_lines_waits_and_a_restart_does_not_lift_the_pause() {
    let School {
        mut arcade,
        eva,
        slips,
        ..
    } = school(&[]).await;
    eva.run("admin class pause 5B").await.ok();
    arcade.restart().await;
    let mut session = arcade
        .pupil(&slips[0])
        .await
        .lines("play 2048 --seed 1 --json")
        .await;
    let state = session.state().await;
    session
        .send(&format!("{}\n", text(&state["legal"][0])))
        .await;
    assert!(
        text(&hear_of_pause(&mut session, true).await["message"]).contains("Look at your teacher")
    );

    arcade.admin("class unpause 5B").ok();
    assert_eq!(session.object().await["paused"], false);
    assert_eq!(session.object().await["reply"], true);
}

#[tokio::test]
async fn a_rival_from_outside_is_told_and_nobody_is_timed_out_or_can_claim() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        tom,
        ben,
        max,
        ..
    } = school(&["limits.grace_seconds=2"]).await;
    let mut outsider = tom
        .lines("play connect-four --vs friend --seat 1 --clock 0.1+0 --json")
        .await;
    let code = text(&outsider.object().await["table"]).to_owned();
    let mut pupil = ana.lines(&format!("join {code} --json")).await;
    pupil.state().await;
    outsider.answer("1").await;
    pupil.answer("2").await;

    eva.run("admin class pause 5B").await.ok();
    hear_of_pause(&mut outsider, true).await;
    pupil.channel.close().await.unwrap();
    // Nor is a paused pupil paired with anyone.
    let mut seeker = ben.lines("play dots-and-boxes --vs anyone --json").await;
    hear_of_pause(&mut seeker, true).await;
    let mut stranger = max.lines("play dots-and-boxes --vs anyone --json").await;
    assert_eq!(stranger.object().await["type"], "waiting");

    let_pass(&max, 6).await;
    assert!(text(&outsider.answer("claim").await["message"]).contains("paused"));
    outsider.send("3\n").await;
    eva.run("admin class unpause 5B").await.ok();
    hear_of_pause(&mut outsider, false).await;
    let state = outsider.state().await;
    assert!(
        state["reply"] == true && state["outcome"].is_null(),
        "{state}"
    );
    stranger.state().await;
}

#[tokio::test]
async fn the_classs_race_and_tournament_stand_still_and_others_go_on() {
    let School {
        mut arcade,
        eva,
        ana,
        ben,
        max,
        ..
    } = school(&[]).await;
    let codes = [
        arcade.tournament("2048 --minutes 5 --class 5B"),
        arcade.tournament("2048 --minutes 5 --class 6A"),
    ];
    for code in &codes {
        arcade.admin(&format!("tournament start {code}")).ok();
    }
    let mut host = eva
        .lines("race 2048 --class 5B --programs --watch --json")
        .await;
    let code = text(&host.object().await["code"]).to_owned();
    let mut racers = [
        ana.lines(&format!("enter {code} --json")).await,
        ben.lines(&format!("enter {code} --json")).await,
    ];
    host.object_where(|race| race["racers"][1].is_object())
        .await;
    host.send("start\n").await;
    racers[0].state().await;

    eva.run("admin class pause 5B").await.ok();
    let seconds_left = async |teacher: &Client| {
        let rows = [
            teacher.rows("races").await,
            teacher.rows("tournaments").await,
        ]
        .concat();
        [&code, &codes[0], &codes[1]].map(|code| {
            rows.iter().find(|row| row["code"] == **code).unwrap()["seconds_left"]
                .as_i64()
                .unwrap()
        })
    };
    let before = seconds_left(&eva).await;
    let_pass(&max, 2).await;
    arcade.restart().await;
    let eva = arcade.player("eva").await;
    let during = seconds_left(&eva).await;
    assert!(
        during[..2] == before[..2] && during[2] < before[2],
        "{before:?} {during:?}"
    );

    eva.run("admin class unpause 5B").await.ok();
    let after = eventually("their clocks to run", async || {
        Some(seconds_left(&eva).await).filter(|after| after[0] < before[0] && after[1] < before[1])
    })
    .await;
    assert!(after[0] > 240 && after[1] > 240, "{after:?}");
}

#[tokio::test]
async fn a_pause_lifts_by_itself() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        ..
    } = school(&["limits.pause_seconds=1"]).await;
    let mut session = ana.lines("play 2048 --json").await;
    let state = session.state().await;
    eva.run("admin class pause 5B").await.ok();
    assert_eq!(
        session.answer(text(&state["legal"][0])).await["type"],
        "state"
    );
    assert_eq!(eva.rows("admin class list").await[0]["paused"], false);
}

#[tokio::test]
async fn a_paused_pupil_cannot_ring_someone_with_a_challenge() {
    let School {
        arcade: _arcade,
        eva,
        ana,
        max,
        ..
    } = school(&[]).await;
    let mut lobby = max.screen("").await;
    lobby.see("Beat Lulo").await;
    eva.run("admin class pause 5B").await.ok();
    ana.run("play connect-four --vs max")
        .await
        .refused(1, "paused");
    eva.run("admin class unpause 5B").await.ok();
    let _challenge = ana.lines("play connect-four --vs max").await;
    lobby.see("challenges you").await;
}

#[tokio::test]
async fn a_pause_follows_a_change_of_role() {
    let School {
        arcade,
        eva,
        ana,
        anas_name,
        ..
    } = school(&[]).await;
    eva.run("admin class pause 5B Pencils down").await.ok();
    let mut screen = ana.screen("").await;
    screen.see("Pencils down").await;
    arcade
        .admin(&format!("grant {anas_name} teacher --class 5B"))
        .ok();
    screen.see("Connect Four").await;
    arcade.admin(&format!("revoke {anas_name}")).ok();
    screen.see("Pencils down").await;
}
