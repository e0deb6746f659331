//! Pairing, ratings, clocks, reconnecting, replays, TV and table talk.

use crate::support::*;

#[tokio::test]
async fn ratings_move_with_results_and_only_five_games_a_day_count() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    beat(&ana, &tom).await;
    let rows = ana.rows("top connect-four").await;
    assert_eq!(
        (column(&rows, "value"), column(&rows, "provisional")),
        (json!([1662, 1338]), json!([true, true]))
    );
    for _ in 0..5 {
        beat(&ana, &tom).await;
    }
    assert_eq!(
        column(&ana.rows("top connect-four --by wins").await, "value"),
        json!([5])
    );
    let profile = &tom.rows("profile ana").await[0];
    assert_eq!(
        (&profile["wins"], &profile["best"][0]["rank"]),
        (&json!(6), &json!(1))
    );
}

#[tokio::test]
async fn quick_pairing_keeps_programs_and_an_accounts_own_sessions_apart() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut waiting = [
        ana.lines("play connect-four").await,
        ana.lines("play connect-four").await,
        tom.lines("play connect-four --json").await,
    ];
    for session in &mut waiting {
        session.expect("aiting").await;
    }
    assert_eq!(
        column(&ana.rows("tables").await, "open"),
        json!([true, true, true])
    );
    let players = ana
        .lines("play connect-four --seat 2 --json")
        .await
        .state()
        .await["players"]
        .take();
    assert_eq!(players, json!(["tom", "ana"]));
}

#[tokio::test]
async fn a_waiting_player_may_play_solo_and_is_called_when_a_rival_comes() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade.player("ana").await.screen("play connect-four").await;
    ana.see("Play the computer instead").await;
    ana.press("bjjj\r\r", "Moves").await;
    let _tom = arcade.player("tom").await.lines("play connect-four").await;
    ana.see("Connect Four table").await;
    assert!(ana.bytes.contains(&7), "the bell rings");

    let mut alone = arcade
        .guest()
        .await
        .screen("play dots-and-boxes --vs anyone")
        .await;
    alone.press("c", "Zuri (Medium)").await;
}

#[tokio::test]
async fn a_challenge_lapses() {
    let arcade = Arcade::start(&["limits.challenge_seconds=1"]);
    let mut lobby = arcade.player("tom").await.screen("").await;
    lobby.see("1 online").await;
    arcade
        .player("ana")
        .await
        .lines("play connect-four --vs tom")
        .await
        .end()
        .await
        .refused(1, "Nobody answered");
    lobby.press("!", "no longer open").await;
}

#[tokio::test]
async fn a_challenge_is_accepted_declined_or_refused() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    tom.whoami().await;
    ana.run("play connect-four --vs tom")
        .await
        .refused(1, "tom is not online");
    let mut lobby = tom.screen("").await;
    lobby.see("1 online").await;

    let mut declined = ana.lines("play connect-four --vs TOM --json").await;
    let code = declined.object().await["table"].take();
    arcade
        .guest()
        .await
        .run(&format!("join {code}"))
        .await
        .refused(1, "kept for tom");
    lobby.press("!", "Decline").await;
    lobby.send("j\r").await;
    declined.end().await.refused(1, "tom declined");

    ana.run("play connect-four --vs tom")
        .await
        .refused(1, "before you challenge tom again");

    let mei = arcade.player("mei").await;
    let mut accepted = mei.lines("play dots-and-boxes --vs tom --json").await;
    lobby.see("mei challenges you: Dots and Boxes").await;
    lobby.press("!", "Decline").await;
    lobby.press("\r", "Dots and Boxes table").await;
    accepted.state().await;
    tom.screen("").await.press("5jjjjjjj\r", "Off").await;
    ana.run("play connect-four --vs tom")
        .await
        .refused(1, "cannot challenge tom");
}

#[tokio::test]
async fn a_rematch_swaps_the_seats_and_keeps_a_running_score() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade
        .player("ana")
        .await
        .lines("play connect-four --vs friend --seat 1")
        .await;
    let mut tom = arcade
        .player("tom")
        .await
        .screen(&format!("join {}", ana.table_code().await))
        .await;
    ana.send("4\n").await;
    tom.see("YOUR TURN").await;
    tom.send("4").await;
    tom.give_up().await;
    tom.see("ana wins. You gave up.").await;
    ana.send("again\n").await;
    tom.see("ana wants a rematch").await;
    assert!(tom.press("r", "Series 0-1").await.contains("YOUR TURN"));
    ana.expect("Connect Four: tom - ana").await;
    tom.send("4").await;
    ana.send("4\nresign\n").await;
    assert!(tom.see("ana gave up").await.contains("Series 1-1"));
}

#[tokio::test]
async fn running_out_of_time_loses_unless_a_side_never_moved() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let (mut first, _second, _) = seat_two(&ana, &tom, "connect-four --clock 0+1").await;
    first.expect("does not count").await;
    assert_eq!(
        (
            &ana.rows("history").await[0]["outcome"]["reason"],
            ana.rows("top connect-four").await.len()
        ),
        (&json!("aborted"), 0)
    );

    let mut first = ana.lines("play connect-four --seat 1 --clock 0.04+0").await;
    first.send("4\n").await;
    let mut second = tom.lines("play connect-four --clock 0.04+0").await;
    second.send("4\n").await;
    second.expect("You win! ana ran out of time.").await;
    assert_eq!(
        column(&ana.rows("top connect-four").await, "name"),
        json!(["tom", "ana"])
    );
}

#[tokio::test]
async fn a_running_clock_repaints_only_its_digits() {
    let arcade = Arcade::start(&[]);
    let mut screen = arcade
        .player("ana")
        .await
        .screen("play connect-four --vs local --clock 5+0")
        .await;
    screen.see("4:59").await;
    let before = screen.bytes.len();
    screen.see("4:57").await;
    assert!(
        screen.bytes.len() - before < 120,
        "{:?}",
        String::from_utf8_lossy(&screen.bytes[before..])
    );
}

#[tokio::test]
async fn a_dropped_player_goes_straight_back_or_after_the_grace_loses_to_a_claim() {
    let arcade = Arcade::start(&["limits.grace_seconds=5"]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut dropped = ana
        .lines("play connect-four --vs friend --seat 1 --clock off")
        .await;
    let mut rival = tom
        .screen(&format!("join {}", dropped.table_code().await))
        .await;
    dropped.send("4\nquit\n").await;
    rival.see("you may claim the win").await;
    rival.press("4v", "still has").await;
    let mut back = ana.screen("").await;
    back.see("YOUR TURN").await;
    back.send("\x03").await;
    rival.send("h").await;
    rival.see("Press v to win").await;
    rival.press("v", "You win! ana left.").await;
    assert_eq!(
        ana.rows("history").await[0]["outcome"]["reason"],
        "abandoned"
    );
}

#[tokio::test]
async fn a_guest_gets_back_in_by_a_secret_code_even_after_a_restart() {
    let mut arcade = Arcade::start(&[]);
    let mut guest = arcade
        .guest()
        .await
        .lines("play connect-four --vs friend --seat 1 --json")
        .await;
    let code = guest.object().await["table"].take();
    let mut rival = arcade
        .player("tom")
        .await
        .lines(&format!("join {code} --json"))
        .await;
    let before = guest.answer("4").await;
    let secret = before["guest_code"].as_str().unwrap();
    arcade.restart().await;
    assert!(!rival.end().await.text.contains(secret));

    arcade
        .guest()
        .await
        .run("resume CCCCCCCC")
        .await
        .refused(1, "code is wrong");
    let after = arcade
        .guest()
        .await
        .lines(&format!("resume {} --json", secret.to_lowercase()))
        .await
        .state()
        .await;
    assert_eq!(
        (&after["view"], &after["players"], &after["clocks"][0]),
        (&before["view"], &before["players"], &before["clocks"][0])
    );
}

#[tokio::test]
async fn a_replay_steps_and_jumps_and_a_friends_table_is_for_its_players_and_admins() {
    let arcade = Arcade::start(&[]);
    let (ana, mei) = (arcade.player("ana").await, arcade.player("mei").await);
    beat(&ana, &arcade.player("tom").await).await;
    let mut screen = ana.screen("history").await;
    screen.see("against tom").await;
    screen.press("\r", "0/7").await;
    screen.press("ll", "2, row 1").await;
    screen.press("9", "ana wins.").await;
    screen.press("0\r", "2/7").await;

    mei.run("replay 1").await.refused(1, "friend's table");
    arcade.admin("grant mei").ok();
    assert_eq!(mei.rows("replay 1").await.len(), 8);
}

#[tokio::test]
async fn watching_a_player_follows_them_from_game_to_game_but_not_to_a_friends_table() {
    let arcade = Arcade::start(&[]);
    let (ana, mei) = (arcade.player("ana").await, arcade.player("mei").await);
    let mut private = ana.lines("play connect-four --vs friend").await;
    private.table_code().await;
    mei.run("watch ana").await.refused(1, "friend's table");
    assert_eq!(mei.rows("tables").await.len(), 0);

    let mut first = ana.screen("play 2048").await;
    first.see("Moves").await;
    let mut follower = mei.lines("watch ana --json").await;
    first.see("1 watching").await;
    first.give_up().await;
    follower.outcome().await;
    let _second = ana.screen("play fifteen").await;
    assert_eq!(follower.state().await["game"], "fifteen");
}

#[tokio::test]
async fn tv_shows_two_bots_then_whoever_plays_then_their_replay() {
    let arcade = Arcade::start(&[]);
    let mut tv = arcade.guest().await.screen("tv").await;
    tv.see("Two bots").await;
    let mut first = arcade
        .player("ana")
        .await
        .lines("play connect-four --seat 1")
        .await;
    let mut second = arcade.player("tom").await.lines("play connect-four").await;
    tv.see("+ ana").await;
    first.send("1\n1\n1\n1\n").await;
    second.send("2\n2\n2\n").await;
    tv.see("ana wins.").await;
    tv.see("A replay").await;
}

#[tokio::test]
async fn talk_is_translated_limited_mutable_and_spectators_are_heard_only_at_the_end() {
    let arcade = Arcade::start(&[]);
    let (mut ana, mut tom, code) = seat_two(
        &arcade.player("ana").await,
        &arcade.player("tom").await,
        "connect-four",
    )
    .await;
    let mut mei = arcade
        .player("mei")
        .await
        .lines(&format!("watch {code} --lang pt"))
        .await;
    mei.send("say 3\n").await;
    mei.expect("mei: Boa jogada!").await;
    ana.send("say 2\nsay 1\nsay 1\nsay 1\nsay hello there\n")
        .await;
    ana.expect("Wait a little").await;
    ana.expect("by its number").await;
    mei.expect("ana: Boa sorte!").await;
    arcade.admin("mute tom").ok();
    tom.send("say 1\n").await;
    assert!(!tom.expect("has muted you").await.contains("mei"));
    tom.send("resign\n").await;
    tom.expect("mei: Nice move!").await;
}

#[tokio::test]
async fn a_new_record_is_announced_in_the_lobby_until_its_name_is_changed() {
    let arcade = Arcade::start(&[]);
    let mut lobby = arcade.guest().await.screen("").await;
    let score = score_in_2048(&arcade.player("ana").await).await;
    lobby
        .see(&format!("New record! ana · 2048 · Easy 4×4 · {score}"))
        .await;
    arcade.admin("rename ana bea").ok();
    lobby.see_no("New record! ana").await;
}

#[tokio::test]
async fn help_closes_when_the_rival_comes() {
    let arcade = Arcade::start(&[]);
    let mut ana = arcade.player("ana").await.screen("play connect-four").await;
    ana.press("?", "Take turns").await;
    let _tom = arcade.player("tom").await.lines("play connect-four").await;
    ana.see("Connect Four table").await;
}
