//! One pupil's program, and the classmates behind the same address. The benchmark has the times.

use futures_util::FutureExt;
use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_classmates_login_goes_ahead_of_a_loops() {
    let arcade = Arcade::start(&[
        "limits.trusted_addresses=[]",
        "limits.login_burst=1",
        "limits.logins_per_second=1",
    ]);
    let bot = join_all((0..20).map(async |_| arcade.player("bot").await)).await;
    let mut queued = join_all(bot.iter().map(|client| client.lines("whoami"))).await;
    assert_eq!(arcade.player("ana").await.whoami().await["name"], "ana");
    let served = queued
        .iter_mut()
        .filter_map(|session| session.end().now_or_never());
    assert!(served.count() < 10);
}

#[tokio::test]
async fn starting_matches_is_slowed_for_that_account_alone_and_none_is_refused() {
    let arcade = Arcade::start(&["limits.match_burst=3", "limits.matches_per_second=4"]);
    let bot = arcade.player("bot").await;
    let began = std::time::Instant::now();
    let games = "resign\nagain\n".repeat(5) + "resign\n";
    let loops = ["play mastermind", "play fifteen"].map(|play| bot.feed(play, &games));
    let ana = arcade.player("ana").await;
    tokio::join!(join_all(loops), score_in_2048(&ana));
    assert_eq!(bot.rows("history").await.len(), 12);
    assert!(began.elapsed().as_secs() >= 2);
}

#[tokio::test]
async fn a_withdrawn_challenge_makes_its_sender_pause_and_guests_together_reach_a_cap() {
    let arcade = Arcade::start(&[]);
    let mut lobby = arcade.player("tom").await.screen("").await;
    lobby.see("1 online").await;
    let challenge = "play connect-four --vs tom";
    for _ in 0..5 {
        let pest = arcade.guest().await;
        pest.feed(challenge, "quit\n").await.ok();
        pest.run(challenge)
            .await
            .refused(1, "before you challenge tom again");
    }
    arcade
        .guest()
        .await
        .run(challenge)
        .await
        .refused(1, "many challenges");

    let slips = arcade.roster("name,class\nMei,5B");
    let _classmate = arcade.pupil(&slips[0]).await.lines(challenge).await;
    lobby
        .see(&format!("{} challenges you", text(&slips[0]["name"])))
        .await;
}

#[tokio::test]
async fn a_challenge_does_not_hide_an_announcement() {
    let arcade = Arcade::start(&[]);
    let mut game = arcade.player("tom").await.screen("play 2048").await;
    game.see("Moves").await;
    arcade.admin("announce Five more minutes").ok();
    game.see("Five more minutes").await;
    let mut challenge = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs tom")
        .await;
    challenge.expect("Waiting for tom").await;
    game.bytes.clear();
    game.send("\x0c").await;
    assert!(game.expect("help").await.contains("minutes"));
    game.see("ana challenges you").await;
}

#[tokio::test]
async fn a_challenge_follows_a_guest_who_signs_in() {
    let arcade = Arcade::start(&[]);
    let password = arcade.admin("add tom --json").rows()[0]["password"].take();
    let mut lobby = arcade
        .login("visitor", Proof::Nothing)
        .await
        .screen("")
        .await;
    lobby.see("1 online").await;
    let mut ana = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs visitor --json")
        .await;
    lobby.see("ana challenges you").await;
    lobby.send("+").await;
    lobby.click("Sign in").await;
    lobby
        .press(&format!("\x15tom\r{}\r", text(&password)), "not you?")
        .await;
    lobby.press("!", "Decline").await;
    lobby.send("\r").await;
    assert!(
        ana.state().await["players"]
            .as_array()
            .unwrap()
            .contains(&json!("tom"))
    );
}
