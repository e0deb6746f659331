//! The ways in which a pupil might get out of a loss, or to the top, without playing for it.

use crate::support::*;

async fn leaders(client: &Client, board: &str) -> Vec<String> {
    let rows = client.rows(&format!("top {board}")).await;
    rows.iter()
        .map(|row| format!("{} {}", text(&row["name"]), row["value"]))
        .collect()
}

/// A rated game of Connect Four that ana, in the first seat, wins with one more `1`.
async fn nearly_won(ana: &Client, tom: &Client) -> (Session, Session) {
    let (mut first, mut second, _) = seat_two(ana, tom, "connect-four").await;
    first.send("1\n1\n1\n").await;
    second.send("2\n2\n3\n").await;
    first.expect("tom dropped in column 3").await;
    (first, second)
}

#[tokio::test]
async fn turning_to_json_cancels_a_win_but_not_a_loss() {
    for (turncoat, rated) in [("tom", &["ana 1662", "tom 1338"][..]), ("ana", &[])] {
        let arcade = Arcade::start(&[]);
        let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
        let _seats = nearly_won(&ana, &tom).await;
        arcade
            .player(turncoat)
            .await
            .lines("resume --json")
            .await
            .state()
            .await;
        let mut winner = ana.lines("resume").await;
        winner.send("1\n").await;
        winner.expect("You win!").await;
        assert_eq!(leaders(&ana, "connect-four").await, rated);
    }
}

#[tokio::test]
async fn turning_to_plain_lines_in_a_game_of_memory_cancels_no_loss() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut screens = [
        ana.screen("play chem-memotest --mode race --vs anyone")
            .await,
        tom.screen("play chem-memotest --mode race --vs anyone")
            .await,
    ];
    for screen in &mut screens {
        screen.see("· ranked").await;
        screen.send("\r").await;
    }
    for screen in &mut screens {
        screen.see("No. ").await;
    }
    tom.feed("resume", "resign\n").await.ok();
    assert_eq!(
        leaders(&ana, "chem-memotest").await,
        ["ana 1662", "tom 1338"]
    );
}

#[tokio::test]
async fn deleting_the_account_is_a_resignation() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let (mut winner, _loser) = nearly_won(&ana, &tom).await;
    tom.screen("").await.press("5k\rtom\r\r", "deleted").await;
    winner.expect("You win!").await;
    assert_eq!(
        ana.rows("history").await[0]["outcome"]["reason"],
        "resigned"
    );
    assert_eq!(leaders(&ana, "connect-four").await, ["ana 1662"]);
}

/// Wins at Mastermind, if the session has just begun a board, and returns in how many guesses.
async fn break_the_code(game: &mut Session) -> usize {
    let code = |number: usize| [216, 36, 6, 1].map(|unit| number / unit % 6 + 1);
    let marks = |guess: [usize; 4], secret: [usize; 4]| {
        let count = |pegs: [usize; 4], color| pegs.iter().filter(|peg| **peg == color).count();
        let black = (0..4).filter(|at| guess[*at] == secret[*at]).count();
        let shared: usize = (1..=6)
            .map(|color| count(guess, color).min(count(secret, color)))
            .sum();
        [black, shared - black]
    };
    let mut possible: Vec<_> = (0..1296).map(code).collect();
    for guesses in 1.. {
        let guess = possible[possible.len() / 2];
        let typed = guess.map(|peg| peg.to_string()).concat();
        game.send(&format!("{typed}\n")).await;
        game.expect(&format!("{typed}: ")).await;
        let told = game.expect("\n").await;
        let numbers: Vec<_> = told.split(' ').flat_map(str::parse::<usize>).collect();
        if numbers[0] == 4 {
            return guesses;
        }
        possible.retain(|secret| marks(guess, *secret) == numbers[..2]);
    }
    unreachable!()
}

#[tokio::test]
async fn the_average_is_of_the_last_ten_games_and_every_way_out_of_one_is_a_loss() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let averages = async || ana.rows("top mastermind --by average").await;
    let mut game = ana.lines("play mastermind").await;
    let mut guesses = Vec::new();
    for _ in 0..10 {
        assert_eq!(averages().await.len(), 0);
        guesses.push(break_the_code(&mut game).await);
        game.expect("again").await;
        game.send("again\n").await;
    }
    let mean =
        |guesses: &[usize]| guesses[guesses.len() - 10..].iter().sum::<usize>() as f64 / 10.0;
    assert_eq!(averages().await[0]["value"], mean(&guesses));

    game.send("quit\n").await;
    game.end().await.ok();
    // Abandoned for another game, and then turned to practice.
    ana.run("play mastermind").await.ok();
    ana.feed("resume --json", "resign\n").await.ok();
    guesses.extend([16, 16]);
    tom.feed("play mastermind", &"resign\nagain\n".repeat(10))
        .await
        .ok();
    assert_eq!(
        column(&averages().await, "value"),
        json!([mean(&guesses), 16.0])
    );
    assert_eq!(
        ana.rows("top mastermind").await[0]["value"],
        *guesses.iter().min().unwrap()
    );
    ana.screen("")
        .await
        .press("3llll", "Mastermind · Average of last 10")
        .await;
}

#[tokio::test]
async fn a_contest_in_a_game_of_luck_is_five_boards_and_their_mean_decides() {
    let arcade = Arcade::start(&[]);
    let code = arcade.tournament("mastermind --minutes 5");
    arcade.admin(&format!("tournament start {code}")).ok();
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    let mut game = ana.lines(&format!("enter {code}")).await;
    let mean = (break_the_code(&mut game).await + 4 * 16) as f64 / 5.0;
    game.expect("You").await;
    let mut screen = arcade
        .player("mei")
        .await
        .screen(&format!("enter {code}"))
        .await;
    screen.see("Attempts left").await;
    // A tournament's board takes no key in its first moment.
    screen.see_a_second_pass().await;
    screen.give_up().await;
    screen.see("play board 2 of 5").await;

    let mut looping = tom.lines(&format!("enter {code}")).await;
    for _ in 0..5 {
        looping.expect("Type help").await;
        looping.send("resign\n").await;
    }
    looping.expect("played all your boards").await;
    arcade.admin(&format!("tournament end {code}")).ok();
    let contest = &ana.rows("tournaments").await[0];
    assert_eq!(contest["boards"], 5);
    assert_eq!(
        column(contest["standings"].as_array().unwrap(), "value"),
        json!([mean, 16.0, 16.0])
    );
    arcade.tournament("mastermind --minutes 5 --programs");
    assert!(
        ana.rows("tournaments")
            .await
            .iter()
            .any(|row| row["boards"].is_null())
    );
}

#[tokio::test]
async fn new_accounts_at_a_friends_table_are_one_rival_unless_they_are_in_a_class() {
    let arcade = Arcade::start(&[]);
    let ana = arcade.player("ana").await;
    for number in 0..7 {
        beat(&ana, &arcade.player(&format!("puppet{number}")).await).await;
    }
    assert_eq!(leaders(&ana, "connect-four --by wins").await, ["ana 5"]);

    let mut arcade = arcade;
    arcade
        .rewrite("UPDATE accounts SET created = 0 WHERE name = 'ana'")
        .await;
    let ana = arcade.player("ana").await;
    beat(
        &ana,
        &arcade.pupil(&arcade.roster("name,class\nMei,5B")[0]).await,
    )
    .await;
    assert_eq!(leaders(&ana, "connect-four --by wins").await, ["ana 6"]);
}

#[tokio::test]
async fn a_banned_player_is_not_listed_while_banned() {
    let arcade = Arcade::start(&[]);
    let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
    beat(&ana, &tom).await;
    let code = arcade.tournament("2048 --minutes 5");
    arcade.admin(&format!("tournament start {code}")).ok();
    let slides = "left\ndown\nright\nup\n".repeat(6) + "resign\n";
    ana.feed(&format!("enter {code}"), &slides).await.ok();
    arcade.admin(&format!("tournament end {code}")).ok();
    for (command, first, on_podium) in [("ban ana", "tom", 0), ("unban ana", "ana", 1)] {
        arcade.admin(command).ok();
        let top = &tom.rows("top connect-four").await[0];
        assert_eq!((&top["name"], &top["rank"]), (&json!(first), &json!(1)));
        let contest = &tom.rows("tournaments").await[0];
        assert_eq!(contest["standings"].as_array().unwrap().len(), on_podium);
    }
}

#[tokio::test]
async fn a_first_move_is_due_from_that_seats_turn() {
    let arcade = Arcade::start(&["limits.grace_seconds=3"]);
    let code = arcade.tournament("chem-memotest --minutes 5 --programs");
    arcade.admin(&format!("tournament start {code}")).ok();
    let enter = async |name| {
        arcade
            .player(name)
            .await
            .lines(&format!("enter {code} --json"))
            .await
    };
    let (mut first, mut second) = (enter("ana").await, enter("tom").await);
    if second.state().await["seat"] == 1 {
        (first, second) = (second, first);
        second.state().await;
    }
    // The first seat outlasts any deadline that ran from the start, and only then gives up its turn.
    let mut state = first.answer("1,1").await;
    tokio::time::sleep(std::time::Duration::from_secs(7)).await;
    while state["your_turn"] == true {
        state = first.answer(text(&state["legal"][0])).await;
    }
    let turn = second
        .object_where(|state| state["your_turn"] == true)
        .await;
    let answer = second.answer(text(&turn["legal"][0])).await;
    assert!(
        answer["reply"] == true && answer["outcome"].is_null(),
        "{answer}"
    );
}

#[tokio::test]
async fn in_an_arena_of_two_the_seats_alternate() {
    let arcade = Arcade::start(&[]);
    let code = arcade.tournament("connect-four --minutes 5 --programs");
    arcade.admin(&format!("tournament start {code}")).ok();
    let enter = async |name| {
        arcade
            .player(name)
            .await
            .lines(&format!("enter {code} --json"))
            .await
    };
    let (mut ana, _tom) = (enter("ana").await, enter("tom").await);
    let mut seats = Vec::new();
    for _ in 0..6 {
        seats.push(ana.state().await["seat"].take());
        ana.send("resign\n").await;
        ana.outcome().await;
    }
    assert!(seats.windows(2).all(|pair| pair[0] != pair[1]), "{seats:?}");
}

#[tokio::test]
async fn a_shared_board_is_open_to_staff_and_once_it_is_over_to_all_whose_try_is_not_unfinished() {
    let mut arcade = Arcade::start(&[]);
    let slips = arcade.roster("name,class\nMei,5B");
    let mei = arcade.pupil(&slips[0]).await;
    let contest = arcade.tournament("2048 --minutes 5");
    arcade.admin(&format!("tournament start {contest}")).ok();
    mei.feed("daily 2048", "left\ndown\nresign\n").await.ok();
    let mut playing = mei.lines(&format!("enter {contest}")).await;
    let watch = format!("watch {} --json", playing.table_code().await);

    let teacher = arcade.teacher("rosa", "5B").await;
    teacher.run("replay 1").await.ok();
    teacher.lines(&watch).await.state().await;
    for other in [
        arcade.teacher("luis", "6A").await,
        arcade.player("tom").await,
    ] {
        other
            .run("replay 1")
            .await
            .refused(1, "finished it yourself");
        other.run(&watch).await.refused(1, "finished it yourself");
    }
    arcade.admin(&format!("tournament end {contest}")).ok();
    playing.end().await.ok();
    arcade.player("tom").await.run("replay 2").await.ok();

    arcade
        .player("ana")
        .await
        .feed("daily 2048", "left\ndown\n")
        .await
        .ok();
    arcade
        .rewrite("UPDATE matches SET day = day - 10000; UPDATE seats SET day = day - 10000")
        .await;
    arcade.player("tom").await.run("replay 1").await.ok();
    arcade
        .player("ana")
        .await
        .run("replay 1")
        .await
        .refused(1, "finished it yourself");
}

#[tokio::test]
async fn limiting_a_class_to_one_game_ends_a_wait_for_another() {
    let arcade = Arcade::start(&[]);
    let mei = arcade.pupil(&arcade.roster("name,class\nMei,5B")[0]).await;
    let mut waiting = mei.screen("play connect-four").await;
    waiting.see("Looking for a rival").await;
    arcade.admin("class only 5B memory").ok();
    waiting.see("plays only Memory").await;
    assert_eq!(arcade.player("tom").await.rows("tables").await.len(), 0);
}

#[tokio::test]
async fn a_rating_is_provisional_again_after_a_year_away() {
    let mut arcade = Arcade::start(&[]);
    beat(&arcade.player("ana").await, &arcade.player("tom").await).await;
    let mut gains = Vec::new();
    for days_away in [0, 365] {
        let settled = format!(
            "UPDATE ratings SET rating = 1500, deviation = 50, played = (unixepoch() - {days_away} * 86400) * 1000"
        );
        arcade.rewrite(&settled).await;
        let ana = arcade.player("ana").await;
        beat(&ana, &arcade.player("tom").await).await;
        let top = &ana.rows("top connect-four").await[0];
        assert_eq!(top["provisional"], days_away > 0);
        gains.push(top["value"].as_i64().unwrap() - 1500);
    }
    assert!(gains[1] > 5 * gains[0], "{gains:?}");
}

#[tokio::test]
async fn rebuilt_ratings_count_absence_only_in_matches_after_the_upgrade() {
    let mut rebuilt = Vec::new();
    for last_before_upgrade in [2, 0] {
        let mut arcade = Arcade::start(&[]);
        let (ana, tom) = (arcade.player("ana").await, arcade.player("tom").await);
        for _ in 0..3 {
            beat(&ana, &tom).await;
        }
        let live = leaders(&ana, "connect-four").await;
        beat(&ana, &tom).await;
        let history = format!(
            "UPDATE seats SET finished = finished - 365 * 86400000 WHERE match = 1;
             UPDATE facts SET value = {last_before_upgrade} WHERE name = 'last rated without absence'"
        );
        arcade.rewrite(&history).await;
        let struck_out =
            "match,finished,game,variant,player,result,score\n4,,connect-four,,ana,void,0";
        std::fs::write(arcade.path("scores.csv"), struck_out).unwrap();
        arcade.admin("scores import scores.csv").ok();
        rebuilt.push(leaders(&arcade.player("ana").await, "connect-four").await == live);
    }
    assert_eq!(rebuilt, [true, false]);
}
