//! Badges, the ladders of rivals, the album, and the profile that shows them.

use crate::support::*;

async fn earned(client: &Client, whose: &str) -> Vec<String> {
    let rows = client.rows(&format!("badges {whose}")).await;
    rows.iter()
        .filter(|row| row["earned"].is_string())
        .map(|row| text(&row["badge"]).into())
        .collect()
}

async fn next_rival(client: &Client) -> Value {
    client
        .rows("rivals")
        .await
        .into_iter()
        .find(|row| row["next"] == true)
        .unwrap()["rival"]
        .take()
}

/// Stacks discs against the beginner, game after game, until one is won. `first` is typed before each game's moves.
async fn beat_the_beginner(client: &Client, flags: &str, first: &str) -> String {
    let moves = ["1\n", "7\n", "2\n", "6\n", "3\n", "5\n", "4\n"]
        .map(|column| column.repeat(6))
        .concat();
    for seed in 1..40 {
        let play = format!(
            "play connect-four --vs bot:beginner --seat 1 {}",
            flags.replace('N', &seed.to_string())
        );
        let output = client.feed(&play, &format!("{first}{moves}")).await.text;
        if client.rows("history --limit 1").await[0]["outcome"]["winner"] == 1 {
            return output;
        }
    }
    panic!("the beginner never lost");
}

#[tokio::test]
async fn a_first_win_earns_badges_and_the_next_rival_and_no_helped_one_does() {
    let arcade = Arcade::start(&["games=[]"]);
    let ana = arcade.player("ana").await;
    let all = ana.rows("badges").await;
    assert!(
        all.len() >= 30
            && ana
                .rows("games")
                .await
                .iter()
                .all(|game| all.iter().any(|row| row["game"] == game["game"]))
    );

    for (flags, first) in [
        ("--seed N", ""),
        ("--json", ""),
        ("--from 1713", ""),
        ("", "hint\n"),
        ("", "4\nundo\n"),
    ] {
        beat_the_beginner(&ana, flags, first).await;
    }
    ana.feed("play connect-four --vs local", "1\n2\n1\n2\n1\n2\n1\n")
        .await
        .ok();
    assert_eq!(
        (earned(&ana, "").await.len(), next_rival(&ana).await),
        (0, json!("bot:beginner"))
    );

    let told = beat_the_beginner(&ana, "", "").await;
    for words in [
        "Lulo: That was fun!",
        "New badge: First win.",
        "Type next to challenge Kiko (Easy).",
    ] {
        assert!(told.contains(words), "{told}");
    }
    assert_eq!(
        earned(&arcade.player("tom").await, "ana").await[..2],
        ["first-win", "four-in-a-row"]
    );
    assert_eq!(next_rival(&ana).await, "bot:easy");

    let mut lobby = ana.screen("").await;
    lobby.see("Beat Kiko").await;
    lobby.press("n", "Ribbit!").await;
}

#[tokio::test]
async fn a_computer_that_loses_on_time_has_not_been_beaten() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    // On a screen it takes 0.6 s over each move, and the player's are made at once.
    let mut screen = ana
        .screen("play connect-four --vs bot:easy --seat 2 --clock 0.03+0")
        .await;
    while !screen.text().contains("Rematch") {
        screen.send("1").await;
        let _ = tokio::time::timeout(std::time::Duration::from_millis(20), screen.end()).await;
    }
    assert_eq!(
        (earned(&ana, "").await.len(), next_rival(&ana).await),
        (0, json!("bot:beginner"))
    );
}

#[tokio::test]
async fn an_end_screen_shows_a_new_badge_once() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let tom = arcade.player("tom").await;
    for is_first in [true, false] {
        let mut rival = tom.lines("play connect-four --vs friend --seat 2").await;
        let mut screen = ana
            .screen(&format!("join {}", rival.table_code().await))
            .await;
        screen.see("YOUR TURN").await;
        rival.send("2\n2\n2\n").await;
        for _ in 0..3 {
            screen.send("1").await;
            rival.expect("tom dropped").await;
        }
        screen.send("1").await;
        assert_eq!(
            screen.see("You win!").await.contains("3 NEW BADGES"),
            is_first
        );
    }
    let mut profile = ana.screen("profile").await;
    for words in ["Rating · Connect Four", "3 of 43", "0 of 118"] {
        profile.see(words).await;
    }
    profile.click("Badges").await;
    profile.see("Win any game.").await;
}

#[tokio::test]
async fn a_struck_out_match_takes_its_badges_back_unless_another_has_earned_them() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    let tom = arcade.player("tom").await;
    beat(&ana, &tom).await;
    beat(&ana, &tom).await;
    for (id, left) in [(1, 3), (2, 0)] {
        assert_eq!(earned(&ana, "").await.len(), 3);
        let export = arcade.admin("scores export").ok();
        let strike = |row: &str| {
            if row.starts_with(&format!("{id},")) {
                row.replace(",win,", ",void,").replace(",loss,", ",void,")
            } else {
                row.into()
            }
        };
        std::fs::write(
            arcade.path("scores.csv"),
            Vec::from_iter(export.lines().map(strike)).join("\n"),
        )
        .unwrap();
        arcade.admin("scores import scores.csv").ok();
        assert_eq!(earned(&ana, "").await.len(), left);
    }
}

#[tokio::test]
async fn a_guests_badges_go_with_them_into_an_account() {
    let arcade = Arcade::start(&[]);
    let slip = &arcade.roster("name,class\nMei,5B")[0];
    let mei = arcade.pupil(slip).await;
    mei.feed("play mastermind", "1111\nresign\n").await.ok();
    assert_eq!(earned(&mei, "").await.len(), 0);
    let guest = arcade.guest().await;
    beat(&guest, &arcade.player("tom").await).await;
    assert_eq!(earned(&guest, "").await.len(), 3);
    let mut screen = guest.screen("").await;
    screen.press("+", "Sign in").await;
    screen.click("Sign in").await;
    screen.see("Password").await;
    screen
        .press(
            &format!("{}\r{}\r", text(&slip["name"]), text(&slip["password"])),
            "not you?",
        )
        .await;
    assert_eq!(earned(&mei, "").await.len(), 3);
}

#[tokio::test]
async fn an_earlier_releases_matches_earn_badges_and_a_rating_history() {
    let arcade = Arcade::from_fixture("schema-1").await;
    let ana = arcade.player("ana").await;
    // Programs played all its other games.
    assert_eq!(
        earned(&ana, "").await,
        ["first-win", "good-match", "four-in-a-row"]
    );
    eventually("the rating has its history", async || {
        (ana.rows("profile").await[0]["ratings"] == json!([1662])).then_some(())
    })
    .await;
}

#[tokio::test]
async fn the_album_has_the_elements_that_were_paired_or_answered_and_only_its_owner_sees_it() {
    let arcade = Arcade::start(&["games=[]"]);
    let ana = arcade.player("ana").await;
    let mut quiz = ana.lines("play quiz --questions 3 --seed 1 --json").await;
    let mut state = quiz.state().await;
    let mut known = Vec::new();
    for choice in ["1", "2", "3", "4", "1", "2"] {
        if state["outcome"].is_object() {
            break;
        }
        state = quiz.answer(choice).await;
        let last = &state["view"]["last"];
        known.extend((last["correct"] == true).then(|| last["prompt"].clone()));
    }
    let answered = known.len();
    let mut chem = ana
        .lines("play chem-memotest --mode solo --seed 1 --json")
        .await;
    for spot in (1..16).map(|cell| format!("1,1 {},{}", cell % 4 + 1, cell / 4 + 1)) {
        let view = chem.answer(&spot).await["view"].take();
        if view["found"][0] == 1 {
            known.push(view["boards"][0][3][0].clone());
            break;
        }
    }
    assert!(answered > 0 && known.len() > answered);
    chem.send("resign\n").await;
    chem.end().await.ok();

    let album = ana.rows("album").await;
    assert!(
        !album.is_empty()
            && album
                .iter()
                .all(|row| known.contains(&row["symbol"]) && text(&row["fact"]).len() > 20),
        "{album:?} {known:?}"
    );
    assert!(
        known
            .iter()
            .all(|symbol| album.iter().any(|row| row["symbol"] == *symbol))
    );
    assert!(
        !arcade
            .player("tom")
            .await
            .run("badges ana")
            .await
            .ok()
            .contains("of 118")
    );
    assert!(
        !arcade
            .player("tom")
            .await
            .screen("profile ana")
            .await
            .see("Badges")
            .await
            .contains("album")
    );
}

#[tokio::test]
async fn a_finished_puzzle_shows_how_the_class_did_and_the_lobby_the_streak() {
    let School {
        arcade: _arcade,
        ana,
        ben,
        tom,
        ..
    } = school(&[]).await;
    let play = async |pupil: &Client, rounds| {
        pupil
            .feed(
                "daily 2048",
                &("left\ndown\nright\nup\n".repeat(rounds) + "resign\n"),
            )
            .await
            .ok()
    };
    play(&tom, 9).await;
    play(&ben, 6).await;
    let told = play(&ana, 2).await;
    assert!(
        told.contains("5B today: 2 with a result") && told.contains("You are #2 there."),
        "{told}"
    );
    let mut lobby = ana.screen("").await;
    for words in ["Puzzles 1/5", "1-day streak"] {
        lobby.see(words).await;
    }
    lobby.press("p", "5B · 2048").await;
}

/// Answers five questions on `letters`, in lines. Each begins with the words `asked`.
async fn answer_five(quiz: &mut Session, asked: &str, rightly: bool) {
    for _ in 0..5 {
        quiz.expect(asked).await;
        let term = quiz.expect("\r\n").await.pop().unwrap();
        let mut choices = Vec::new();
        for _ in 0..4 {
            choices.push(quiz.expect("\r\n").await);
        }
        let is_right = |choice: &String| choice.ends_with(term.to_ascii_lowercase());
        let index = choices
            .iter()
            .position(|choice| is_right(choice) == rightly)
            .unwrap();
        quiz.send(&format!("{}\r", index + 1)).await;
    }
}

#[tokio::test]
async fn five_right_in_a_row_earn_a_badge_but_not_in_practice() {
    const PLAY: &str = "play quiz --deck letters --questions 5 --plain";
    let School {
        arcade: _arcade,
        ana,
        ..
    } = school(&["games=[]"]).await;
    let has_badge = async || {
        earned(&ana, "")
            .await
            .iter()
            .any(|id| id.ends_with("five-running"))
    };
    let mut quiz = ana.screen(PLAY).await;
    answer_five(&mut quiz, "Question ", false).await;
    answer_five(&mut quiz, "One more try", true).await;
    quiz.expect("Type again").await;
    quiz.send("practise\r").await;
    answer_five(&mut quiz, "Question ", true).await;
    quiz.expect("Type again").await;
    assert!(!has_badge().await);

    let mut quiz = ana.screen(PLAY).await;
    answer_five(&mut quiz, "Question ", true).await;
    quiz.expect("Type again").await;
    assert!(has_badge().await);
}
