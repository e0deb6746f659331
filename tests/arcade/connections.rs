//! Faults of connections and of storage that other SSH programs have shipped.

use std::time::Duration;

use rustix::process::Signal;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

pub fn sessions(arcade: &Arcade) -> Value {
    arcade.admin("status --json").rows()[0]["sessions"].take()
}

#[tokio::test]
async fn a_spectator_who_stops_reading_slows_nobody_and_later_gets_the_current_screen() {
    let arcade = Arcade::start(&[]);
    let (mut ana, mut tom, code) = seat_two(
        &arcade.player("ana").await,
        &arcade.player("tom").await,
        "connect-four",
    )
    .await;
    let (relay, mut mei) = Relay::stalled(arcade.port, "mei", &format!("watch {code}")).await;
    ana.send("1\n1\n1\n1\n").await;
    tom.send("2\n2\n2\n").await;
    ana.expect("You win!").await;
    relay.stall(false);
    mei.see("ana wins.").await;
}

#[tokio::test]
async fn kicking_a_stalled_client_closes_its_socket() {
    let arcade = Arcade::start(&["limits.connections=1"]);
    let _stalled = Relay::stalled(arcade.port, "mei", "play 2048").await;
    arcade.admin("kick mei").ok();
    eventually("its place is free", async || {
        (arcade.guest().await.run("whoami").await.status == Some(0)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_thousand_tiny_packets_and_two_hundred_resizes_are_all_handled() {
    let arcade = Arcade::start(&[]);
    let mut session = arcade
        .player("ana")
        .await
        .screen("play fifteen --seed 1")
        .await;
    session.send("aaawww?q").await;
    let moves = |screen: &str| {
        screen
            .split("Moves")
            .nth(1)?
            .split_whitespace()
            .next()?
            .replace(',', "")
            .parse::<u32>()
            .ok()
    };
    let before = moves(&session.press("?q:", "Move:").await).unwrap();
    session.send("\r").await;
    for round in 0..1000 {
        session.send(["d", "a"][round % 2]).await;
        if round % 5 == 0 {
            session
                .channel
                .window_change(80 + round as u32 % 7, 24, 0, 0)
                .await
                .unwrap();
        }
    }
    session.resize(80, 24).await;
    session
        .until("all the moves", |session| {
            (moves(&session.text()) == Some(before + 1000)).then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_flood_of_lines_is_answered_in_order_and_then_closed_in_words() {
    let arcade = Arcade::start(&[]);
    let lines: String = (10..200_010).map(|x| format!("{x},1\n")).collect();
    let flooded = arcade.player("ana").await.feed("play memory", &lines).await;
    let answered: Vec<usize> = flooded
        .text
        .lines()
        .filter_map(|line| line.strip_suffix(",1 is off the board.")?.parse().ok())
        .collect();
    assert!(answered.len() > 1000 && answered.iter().copied().eq(10..10 + answered.len()));
    flooded.refused(1, "Too much input");
}

/// Sessions that have each been shown their first move in 2048.
async fn after_one_key(arcade: &Arcade, sessions: usize) -> Vec<Session> {
    let play = async |_| {
        let mut session = arcade.guest().await.screen("play 2048 --seed 1").await;
        session.see("q leave").await;
        session.press("a", "Moves 1").await;
        session
    };
    futures_util::future::join_all((0..sessions).map(play)).await
}

async fn is_silent_for_a_second(crowd: &mut [Session]) -> bool {
    let more = crowd
        .iter_mut()
        .map(|session| Box::pin(session.channel.wait()));
    let more = futures_util::future::select_all(more);
    tokio::time::timeout(Duration::from_secs(1), more)
        .await
        .is_err()
}

#[tokio::test]
async fn without_motion_a_key_in_2048_is_one_frame() {
    let arcade = Arcade::start(&["animations=false"]);
    let mut crowd = after_one_key(&arcade, 200).await;
    assert!(is_silent_for_a_second(&mut crowd).await);
}

#[tokio::test]
async fn once_its_tiles_have_slid_a_screen_sends_nothing() {
    let arcade = Arcade::start(&[]);
    let mut crowd = after_one_key(&arcade, 4).await;
    eventually("the screens are still", async || {
        is_silent_for_a_second(&mut crowd).await.then_some(())
    })
    .await;
    assert!(is_silent_for_a_second(&mut crowd).await);
}

#[tokio::test]
async fn requests_are_answered_in_order_and_forwarding_is_refused_at_once() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut session = ana
        .open("", Some(("xterm", 80, 24)), &[("LANG", "C"), ("X", "y")])
        .await
        .unwrap();
    session
        .channel
        .request_subsystem(true, "sftp")
        .await
        .unwrap();
    session
        .channel
        .request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0)
        .await
        .unwrap();
    session.channel.agent_forward(true).await.unwrap();
    session.channel.exec(true, "whoami").await.unwrap();
    session
        .until("eight answers", |session| {
            (session.answers.len() == 8).then_some(())
        })
        .await;
    assert_eq!(
        session.answers,
        [true, true, true, true, false, false, false, false]
    );
    assert!(
        ana.0
            .channel_open_direct_tcpip("127.0.0.1", arcade.port.into(), "127.0.0.1", 1)
            .await
            .is_err()
    );
    assert!(ana.0.tcpip_forward("127.0.0.1", 0).await.is_err());

    ana.whoami().await;
    session.press("4", "Bests and history").await;
}

#[tokio::test]
async fn every_way_out_restores_the_terminal() {
    let mut arcade = Arcade::start(&[]);
    for (keys, status) in [("q", 0), ("?\x03", 0), ("", 1)] {
        let mut session = arcade.player("ana").await.screen("").await;
        session.see("TOGETHER").await;
        assert!(!session.restored());
        session.send(keys).await;
        if keys.is_empty() {
            assert!(arcade.stop_with(Signal::INT).await);
        }
        assert!(
            session.end().await.status == Some(status) && session.restored(),
            "{keys:?}"
        );
    }
}

#[tokio::test]
async fn clients_that_do_nothing_are_closed_by_a_deadline_and_garbage_harms_no_other() {
    let arcade = Arcade::start(&["limits.login_seconds=4", "limits.channel_seconds=3"]);
    let mut playing = arcade.player("ana").await.screen("").await;
    let (logged_in, opened) = (arcade.guest().await, arcade.guest().await);
    let _unused = opened.0.channel_open_session().await.unwrap();
    let openings: [&[u8]; 4] = [
        b"",
        b"SSH-2.0-x\r\n",
        b"SSH-2.0-x\r\n\0\0\0\x0c\x0a\x32garbage...",
        b"GET / HTTP/1.1\r\n\r\n",
    ];
    let closed = openings.map(async |opening| {
        let mut socket = TcpStream::connect(("127.0.0.1", arcade.port))
            .await
            .unwrap();
        socket.write_all(opening).await.unwrap();
        tokio::time::timeout(PATIENCE, socket.read_to_end(&mut Vec::new()))
            .await
            .is_ok()
    });
    assert_eq!(futures_util::future::join_all(closed).await, [true; 4]);
    eventually("both are closed", async || {
        (logged_in.0.is_closed() && opened.0.is_closed()).then_some(())
    })
    .await;
    playing.press("4", "Bests and history").await;
}

#[tokio::test]
async fn running_out_of_descriptors_pauses_accepting_and_does_not_end_it() {
    let mut arcade = Arcade::start(&[]);
    arcade.stop().await;
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", "ulimit -n 48 && exec \"$@\"", "sh", BINARY, "--data"])
        .arg(arcade.data());
    arcade.run_as(limited);
    let crowd: Vec<_> = (0..60)
        .map(|_| std::net::TcpStream::connect(("127.0.0.1", arcade.port)).unwrap())
        .collect();
    eventually("it ran out", async || {
        arcade.log().contains("cannot accept").then_some(())
    })
    .await;
    drop(crowd);
    eventually("it accepts again", async || {
        let client = Client::connect(arcade.port, "guest", Proof::Nothing)
            .await
            .ok()?;
        (client.run("whoami").await.status == Some(0)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn after_a_silent_death_the_seat_comes_back_and_the_old_link_evicts_nobody() {
    let arcade = Arcade::start(&[]);
    let mut tom = arcade
        .player("tom")
        .await
        .lines("play connect-four --vs friend --seat 2")
        .await;
    let (old_link, _old) = Relay::stalled(
        arcade.port,
        "ana",
        &format!("join {}", tom.table_code().await),
    )
    .await;
    let mut new = arcade.player("ana").await.screen("").await;
    new.see("Go on: Connect Four").await;
    new.press("c", "YOUR TURN").await;
    drop(old_link);
    eventually("the old link is gone", async || {
        (sessions(&arcade) == 2).then_some(())
    })
    .await;
    new.send("4").await;
    assert!(
        !tom.expect("ana dropped in column 4")
            .await
            .contains("has left")
    );
}

#[tokio::test]
async fn results_wait_for_a_locked_database_and_are_then_stored_once() {
    let arcade = Arcade::start(&[]);
    let mut games = Vec::new();
    for _ in 0..50 {
        games.push(
            arcade
                .guest()
                .await
                .lines("play mastermind --attempts 1 --json")
                .await,
        );
        games.last_mut().unwrap().state().await;
    }
    let mut other = arcade
        .player("ana")
        .await
        .screen("play mastermind --attempts 1")
        .await;
    other.see("Attempts").await;
    let lock = arcade.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    for game in &mut games {
        game.send("1111\n").await;
    }
    other.press("1111\r", "Saving…").await;
    assert!(!other.see("Saving is delayed").await.contains("Game over"));
    lock.execute_batch("COMMIT").unwrap();
    other.see("Game over").await;
    for game in &mut games {
        game.outcome().await;
    }
    assert_eq!(
        lock.query_row(
            "SELECT count(*) FROM seats WHERE verdict = 'loss'",
            [],
            |row| row.get(0)
        ),
        Ok(51)
    );
}

#[tokio::test]
async fn after_a_crash_shown_results_are_there_and_no_match_id_is_used_again() {
    let mut arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let score = score_in_2048(&ana).await;
    let id = ana.lines("play fifteen --json").await.state().await["match"].as_i64();
    arcade.stop_with(Signal::KILL).await;
    arcade.run();
    let ana = arcade.player("ana").await;
    assert_eq!(ana.rows("top 2048").await[0]["value"], score);
    assert!(ana.rows("play memory").await[0]["match"].as_i64() > id);
}

#[tokio::test]
async fn a_result_reached_as_the_server_stops_is_stored_once() {
    let mut arcade = Arcade::start(&[]);
    let (mut ana, mut tom, _) = seat_two(
        &arcade.player("ana").await,
        &arcade.player("tom").await,
        "connect-four",
    )
    .await;
    ana.send("4\n").await;
    tom.send("4\n").await;
    ana.expect("tom dropped").await;
    let lock = arcade.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    tom.send("resign\n").await;
    let watcher = arcade.player("ana").await;
    eventually("it has ended", async || {
        (watcher.run("resume").await.status == Some(1)).then_some(())
    })
    .await;
    let unlock = async {
        ana.expect("shutting down").await;
        lock.execute_batch("COMMIT").unwrap();
    };
    tokio::join!(arcade.restart(), unlock);
    assert_eq!(
        column(
            &arcade.guest().await.rows("top connect-four").await,
            "value"
        ),
        json!([1662, 1338])
    );
}

#[tokio::test]
async fn a_game_goes_on_through_new_key_exchanges() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let mut game = ana.lines("play mastermind --json").await;
    for left in (10..15).rev() {
        ana.0.rekey_soon().await.unwrap();
        assert_eq!(game.answer("1111").await["view"]["attempts_left"], left);
    }
}
