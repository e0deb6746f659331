//! Arenas and contests.

use crate::support::*;

async fn standings(client: &Client) -> Vec<Value> {
    serde_json::from_value(client.rows("tournaments").await[0]["standings"].take()).unwrap()
}

#[tokio::test]
async fn a_contest_deals_everyone_the_same_boards_and_the_best_counts() {
    let arcade = Arcade::start(&[]);
    let code = arcade.tournament("2048 --minutes 5 --programs");
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    ana.run(&format!("enter {code}"))
        .await
        .refused(1, "for programs");
    arcade.admin(&format!("tournament start {code}")).ok();
    let (mut boards, mut sessions) = (Vec::new(), Vec::new());
    for (client, rounds) in [(&ana, [1, 3]), (&tom, [6, 1])] {
        let mut session = client.lines(&format!("enter {code} --json")).await;
        let mut best = 0;
        for rounds in rounds {
            boards.push(session.state().await["view"].take());
            session
                .send(&("left\ndown\nright\nup\n".repeat(rounds) + "resign\n"))
                .await;
            best = best.max(session.outcome().await["scores"][0].as_i64().unwrap());
        }
        sessions.push((session, best));
    }
    assert!(boards[..2] == boards[2..]);
    let table = sessions[0].0.state().await["table"].take();
    tom.run(&format!("watch {}", text(&table)))
        .await
        .refused(1, "finished it yourself");

    arcade.admin(&format!("tournament end {code}")).ok();
    let last = sessions[0]
        .0
        .object_where(|object| object["type"] == "standings")
        .await;
    assert_eq!(
        (&last["stage"], &last["leading"]),
        (&json!("over"), &Value::Null)
    );
    let places = standings(&ana).await;
    assert_eq!(
        (column(&places, "name"), column(&places, "value")),
        (json!(["tom", "ana"]), json!([sessions[1].1, sessions[0].1]))
    );
    assert_eq!(ana.rows("top 2048").await.len(), 0);
}

#[tokio::test]
async fn an_arena_takes_late_and_odd_entries_and_a_game_past_the_end_does_not_count() {
    let arcade = Arcade::start(&[]);
    let code = arcade.tournament("connect-four --minutes 5 --programs");
    let enter = async |name| {
        arcade
            .player(name)
            .await
            .lines(&format!("enter {code} --json"))
            .await
    };
    let (mut ana, mut tom) = (enter("ana").await, enter("tom").await);
    ana.expect("entered").await;
    ana.expect("\n").await;
    arcade.admin(&format!("tournament start {code}")).ok();
    ana.send("1\n1\n1\n1\n").await;
    tom.state().await;
    let mut mei = enter("mei").await;
    mei.object_where(|object| object["type"] == "waiting").await;
    tom.send("2\n3\n2\n").await;
    if ana.state().await["seat"] == 2 {
        tom.send("3\n").await;
    }
    ana.outcome().await;

    // Mei has waited longest, and nobody meets the same rival while she is free.
    let state = mei.state().await;
    let mut rival = if text(&state["players"][0]) == "ana" || state["players"][1] == "ana" {
        ana
    } else {
        tom
    };
    arcade.admin(&format!("tournament end {code}")).ok();
    mei.send("1\n1\n1\n1\n").await;
    rival.send("2\n3\n2\n3\n").await;
    assert_eq!(mei.outcome().await["winner"], state["seat"]);
    mei.end().await.ok();
    let places = standings(&arcade.guest().await).await;
    assert_eq!(
        (&places[0]["name"], column(&places, "value")),
        (&json!("ana"), json!([2, 0, 0]))
    );
    arcade
        .player("eve")
        .await
        .run(&format!("enter {code} --json"))
        .await
        .refused(1, "is over");
}

#[tokio::test]
async fn a_class_tournament_is_for_its_pupils_and_its_projector_never_idles() {
    let arcade = Arcade::start(&["limits.idle_seconds=1"]);
    let slips = arcade.roster("name,class\nAna,5B\nTom,6A");
    let code = arcade.tournament("fifteen --minutes 5 --class 5B");
    let mut projector = arcade.guest().await.screen(&format!("watch {code}")).await;
    projector.see(&format!("enter {code}")).await;
    arcade
        .guest()
        .await
        .screen("")
        .await
        .end()
        .await
        .refused(1, "idle");
    arcade
        .pupil(&slips[1])
        .await
        .run(&format!("enter {code}"))
        .await
        .refused(1, "a class that you are not in");
    let ana = arcade.pupil(&slips[0]).await;
    ana.run(&format!("enter {code} --json"))
        .await
        .refused(1, "for people");
    ana.run(&format!("enter {code}")).await.ok();
    projector.see(text(&slips[0]["name"])).await;
}

#[tokio::test]
async fn an_entrant_who_never_moves_loses_and_one_who_waits_gets_the_final_standings() {
    let arcade = Arcade::start(&["limits.grace_seconds=1"]);
    let code = arcade.tournament("connect-four --minutes 5 --programs");
    arcade.admin(&format!("tournament start {code}")).ok();
    let enter = async |name| {
        arcade
            .player(name)
            .await
            .lines(&format!("enter {code} --json"))
            .await
    };
    let (mut ana, mut tom) = (enter("ana").await, enter("tom").await);
    let outcome = ana.outcome().await;
    assert_eq!(
        (&outcome["winner"], &outcome["reason"]),
        (&json!(2), &json!("abandoned"))
    );
    tom.channel.close().await.unwrap();
    tom.end().await;
    ana.object_where(|object| object["type"] == "waiting").await;
    arcade.admin(&format!("tournament end {code}")).ok();
    assert!(ana.end().await.ok().contains(r#""stage":"over""#));
}

#[tokio::test]
async fn a_contests_board_shows_the_time_left() {
    let arcade = Arcade::start(&[]);
    let code = arcade.tournament("2048 --minutes 2");
    arcade.admin(&format!("tournament start {code}")).ok();
    let mut ana = arcade
        .player("ana")
        .await
        .screen(&format!("enter {code}"))
        .await;
    ana.see("slide").await;
    ana.see(" left").await;
    ana.see_a_second_pass().await;
    assert!(ana.text().lines().next().unwrap().contains(" left"));
}
