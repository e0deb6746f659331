//! Races at a table, on real threads, and whatever depends on time, on a paused clock.

use std::sync::{Arc, Barrier};
use std::time::Duration;

use tokio::time::{advance, sleep};

use super::*;
use crate::games::{self, Choices, Clock, Position};
use crate::model::{Event, Name, Outcome, Reason, Seat};
use crate::store::Rating;

struct Club {
    lobby: Arc<Lobby>,
    _folder: tempfile::TempDir,
}

impl Club {
    async fn open() -> Self {
        let (store, _folder) = crate::store::tests::open();
        Self {
            lobby: Lobby::open(Arc::default(), store).await.unwrap(),
            _folder,
        }
    }

    async fn visit(&self) -> Visit {
        let account = self
            .lobby
            .store
            .write(|db| db.create_account(Some(Name::generated(9)), false))
            .await
            .unwrap();
        Visit {
            player: account.player(),
            input_mode: InputMode::Screen { rich: true },
            wakeup: Arc::default(),
        }
    }

    fn offer(
        &self,
        game: &str,
        rival: Rival,
        visit: &Visit,
        rating: Option<Rating>,
        invited: Option<&Visit>,
    ) -> TableHandle {
        let usual = Setup::new(games::find(game).unwrap(), rival.clone(), Choices::new()).unwrap();
        let setup = Setup {
            seat: Some(Seat::First).filter(|_| rival != Rival::Anyone),
            clock: Some(Clock::new(1, 0)),
            ..usual
        };
        self.lobby
            .start(
                &setup,
                visit,
                rating,
                invited.map(|visit| visit.player.clone()),
            )
            .unwrap()
    }

    /// A match of Connect Four in which both sides have moved, and the first is to move.
    async fn under_way(&self) -> ([Visit; 2], [TableHandle; 2]) {
        let visits = [self.visit().await, self.visit().await];
        let first = self.offer("connect-four", Rival::Friend, &visits[0], None, None);
        let second = self
            .lobby
            .join(&first.config().code, &visits[1], None)
            .unwrap();
        first.play("1".into()).and(second.play("2".into())).unwrap();
        (visits, [first, second])
    }

    /// A player's one stored result, and their rating after it.
    async fn only_result(&self, visit: &Visit) -> (Outcome, Option<i64>) {
        self.lobby.flush().await.unwrap();
        let id = visit.player.account.unwrap();
        let read = move |db: &crate::store::Db| {
            let history = db.recaps_of(&db.history(id, 0, 10)?)?;
            assert_eq!(history.len(), 1);
            Ok((
                history[0].outcome().unwrap(),
                db.rating(id, history[0].config.game)?.map(Rating::value),
            ))
        };
        self.lobby.store.read(read).await.unwrap()
    }
}

/// Runs two closures at the same moment, on two threads.
fn at_once<A: Send, B: Send>(
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    let (start, runtime) = (Barrier::new(2), tokio::runtime::Handle::current());
    std::thread::scope(|scope| {
        let one = scope.spawn(|| {
            let _inside = runtime.enter();
            start.wait();
            one()
        });
        start.wait();
        let other = other();
        (one.join().unwrap(), other)
    })
}

const ROUNDS: usize = 25;

#[tokio::test]
async fn of_two_who_take_one_seat_exactly_one_gets_it() {
    let club = Club::open().await;
    let (host, one, other) = (club.visit().await, club.visit().await, club.visit().await);
    for _ in 0..ROUNDS {
        let table = club.offer("connect-four", Rival::Friend, &host, None, None);
        let join = |visit| club.lobby.join(&table.config().code, visit, None).is_ok();
        let (first, second) = at_once(|| join(&one), || join(&other));
        assert!(first != second && table.status().names.len() == 2);
    }
}

#[tokio::test]
async fn a_challenge_accepted_as_it_is_withdrawn_either_begins_or_is_refused() {
    let club = Club::open().await;
    let (host, invited) = (club.visit().await, club.visit().await);
    for _ in 0..ROUNDS {
        let table = club.offer(
            "connect-four",
            Rival::Named(String::new()),
            &host,
            None,
            Some(&invited),
        );
        let code = table.config().code.clone();
        match at_once(|| drop(table), || club.lobby.join(&code, &invited, None)).1 {
            Ok(seat) => {
                assert!(seat.status().id.is_some() && seat.status().rivals_grace().is_some())
            }
            Err(refusal) => assert_eq!(refusal.why, crate::text::t::TABLE_WITHDRAWN.into()),
        }
    }
}

#[tokio::test]
async fn one_account_in_two_sessions_makes_one_move_and_one_result() {
    let club = Club::open().await;
    for _ in 0..ROUNDS {
        let ([visit, _], [first, _second]) = club.under_way().await;
        let twin = club
            .lobby
            .resume(first.status().id.unwrap(), &visit)
            .await
            .unwrap();
        let (one, other) = at_once(
            || first.play("3".into()).is_ok(),
            || twin.play("4".into()).is_ok(),
        );
        let (quit, quit_too) = at_once(|| first.resign().is_ok(), || twin.resign().is_ok());
        assert!(one != other && quit != quit_too);
        assert_eq!(club.only_result(&visit).await.1, Some(1338));
    }
}

/// The moves that clear a racer's board, found by trying them on copies.
fn clearing_moves(mut position: Box<dyn Position>, seat: Seat) -> Vec<String> {
    let mut moves = Vec::new();
    while !position.standing().over {
        let tiles = position.legal(seat).unwrap();
        let finds_pair = |notation: &String| {
            let mut trial = position.copy();
            trial.apply(&Event::Move(seat, notation.clone())).is_ok()
                && trial.standing().scores != position.standing().scores
        };
        moves.push(
            tiles[1..]
                .iter()
                .map(|other| format!("{} | {other}", tiles[0]))
                .find(finds_pair)
                .unwrap(),
        );
        position
            .apply(&Event::Move(seat, moves[moves.len() - 1].clone()))
            .unwrap();
    }
    moves
}

#[tokio::test]
async fn two_racers_who_finish_together_give_one_winner_and_one_result() {
    let club = Club::open().await;
    for _ in 0..ROUNDS {
        let (ana, tom) = (club.visit().await, club.visit().await);
        let mut first = club.offer("chem-memotest", Rival::Friend, &ana, None, None);
        let mut second = club.lobby.join(&first.config().code, &tom, None).unwrap();
        let [mut one, mut other] = [
            clearing_moves(first.position(), Seat::First),
            clearing_moves(second.position(), Seat::Second),
        ];
        let last = (one.pop().unwrap(), other.pop().unwrap());
        one.into_iter()
            .zip(other)
            .for_each(|(one, other)| _ = first.play(one).and(second.play(other)).unwrap());
        let (first_won, second_won) = at_once(
            || first.play(last.0).is_ok(),
            || second.play(last.1).is_ok(),
        );
        let (outcome, rating) = club.only_result(&ana).await;
        assert!(first_won != second_won && outcome.scores.iter().sum::<i64>() == 15);
        assert_eq!(rating, Some(if first_won { 1662 } else { 1338 }));
    }
}

#[tokio::test]
async fn a_move_as_the_clock_runs_out_is_either_in_time_or_loses() {
    let club = Club::open().await;
    for late in [false, true] {
        let ([visit, _], [first, second]) = club.under_way().await;
        tokio::time::pause();
        let left = first.status().clocks.unwrap()[0];
        advance(Duration::from_millis(left - u64::from(!late))).await;
        assert_eq!(first.play("3".into()).is_err(), late);
        tokio::time::resume();
        assert_eq!(second.resign().is_err(), late);
        let (outcome, rating) = club.only_result(&visit).await;
        assert_eq!(
            (outcome.reason, rating),
            if late {
                (Reason::Timeout, Some(1338))
            } else {
                (Reason::Resigned, Some(1662))
            }
        );
    }
}

#[tokio::test]
async fn when_both_players_drop_the_clock_decides_and_the_table_goes() {
    let club = Club::open().await;
    let ([visit, _], [first, second]) = club.under_way().await;
    at_once(|| drop(first), || drop(second));
    club.lobby.flush().await.unwrap();
    tokio::time::pause();
    sleep(Duration::from_secs(61)).await;
    tokio::time::resume();
    let (outcome, rating) = club.only_result(&visit).await;
    assert_eq!(
        (outcome.reason, outcome.winner, rating),
        (Reason::Timeout, Some(Seat::Second), Some(1338))
    );
    assert_eq!(club.lobby.saving_status().tables, 0);
}

#[tokio::test]
async fn clocks_stop_while_the_server_is_down_and_the_grace_starts_afresh() {
    let club = Club::open().await;
    let ([visit, _], [first, second]) = club.under_way().await;
    drop(second);
    tokio::time::pause();
    advance(Duration::from_secs(40)).await;
    tokio::time::resume();
    let before = first.status();
    club.lobby.close().await.unwrap();
    tokio::time::pause();
    advance(Duration::from_secs(3600)).await;
    tokio::time::resume();

    let reopened = Lobby::open(Arc::default(), club.lobby.store.clone())
        .await
        .unwrap();
    let after = reopened
        .resume(before.id.unwrap(), &visit)
        .await
        .unwrap()
        .status();
    assert!(
        (10_000..=20_000).contains(&after.clocks.unwrap()[0]),
        "{:?}",
        after.clocks
    );
    assert!(
        before.rivals_grace() <= Some(Duration::from_secs(20))
            && after.rivals_grace() > Some(Duration::from_secs(50))
    );
}

#[tokio::test]
async fn pairing_prefers_the_closest_rating_and_widens_as_people_wait() {
    let club = Club::open().await;
    let visits = [
        club.visit().await,
        club.visit().await,
        club.visit().await,
        club.visit().await,
    ];
    tokio::time::pause();
    let seek = |index: usize, rating| {
        club.offer(
            "connect-four",
            Rival::Anyone,
            &visits[index],
            Some(Rating::of(rating)),
            None,
        )
    };
    let (weak, strong) = (seek(0, 1400.0), seek(1, 1700.0));
    let middling = seek(2, 1590.0);
    assert!(middling.status().id.is_some() && middling.status().id == strong.status().id);

    let mut master = seek(3, 2100.0);
    sleep(Duration::from_secs(4)).await;
    assert_eq!(weak.status().id, None);
    sleep(Duration::from_secs(3)).await;
    master.move_on().unwrap();
    assert!(weak.status().id.is_some() && weak.status().id == master.status().id);
    assert_ne!(weak.status().role, master.status().role);
}

#[tokio::test]
async fn two_who_are_free_in_an_arena_are_paired_within_two_seconds_even_if_they_just_met() {
    let club = Club::open().await;
    let (game, visits) = (
        games::find("connect-four").unwrap(),
        [club.visit().await, club.visit().await],
    );
    let accounts = visits.each_ref().map(|visit| visit.player.account.unwrap());
    let create = move |db: &crate::store::Db| {
        let id = db.create_tournament(game, &game.usual_options(), None, false, 5)?;
        accounts
            .into_iter()
            .try_for_each(|account| db.add_entrant(id, account))?;
        db.start_tournament(id).map(|_| id)
    };
    let id = club.lobby.store.write(create).await.unwrap();
    let hall = club.lobby.hall(id).await.unwrap().unwrap();
    let played_for = Some((crate::model::PlayedFor::Arena(id), games::Seed::numbered(0)));
    let setup = Setup {
        played_for,
        ..Setup::new(game, Rival::Anyone, Choices::new()).unwrap()
    };
    for _ in 0..2 {
        club.lobby.update(&hall).await.unwrap();
        tokio::time::pause();
        let mut seats = visits
            .each_ref()
            .map(|visit| club.lobby.start(&setup, visit, None, None).unwrap());
        sleep(Duration::from_secs(2)).await;
        seats.iter_mut().for_each(|seat| seat.move_on().unwrap());
        assert!(seats[0].status().id.is_some() && seats[0].status().id == seats[1].status().id);
        tokio::time::resume();
        seats[0].resign().unwrap();
        club.lobby.flush().await.unwrap();
    }
}
