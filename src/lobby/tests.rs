//! Races at a table, on real threads, and whatever depends on time, on a paused clock.

use std::sync::{Arc, Barrier};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{advance, pause, resume, sleep};

use super::*;
use crate::games::{self, Choices, Clock, Level, Position, Seed};
use crate::model::{Event, Name, Outcome, PlayedFor, Reason, Seat, TableCode};
use crate::store::{Db, Rating};
use crate::table::{Action, InputMode, Status, TableEvent, TableHandle, ViewerInfo};
use crate::text::{Refusal, t};

/// How often a race is run.
const ROUNDS: usize = 25;
/// A new player's rating after a first match.
const WINNERS_RATING: Option<i64> = Some(1662);
const LOSERS_RATING: Option<i64> = Some(1338);

struct Fixture {
    lobby: Lobby,
    store: Store,
    _folder: tempfile::TempDir,
}

/// A match of Connect Four in which both sides have moved, and the first is to move.
struct UnderWay {
    /// Has the first seat.
    host: ViewerInfo,
    first: TableHandle,
    second: TableHandle,
}

struct OnlyResult {
    outcome: Outcome,
    rating: Option<i64>,
}

/// With a minute on each clock. A host who is not paired with anyone takes the first seat.
fn setup(game: &str, rival: Rival) -> Setup {
    let mut setup = Setup::new(games::find(game).unwrap(), rival, Choices::new()).unwrap();
    setup.clock = Some(Clock::new(1, 0));
    if setup.rival != Rival::Anyone {
        setup.seat = Some(Seat::First);
    }
    setup
}

fn code(handle: &TableHandle) -> TableCode {
    handle.view.config.code.clone()
}

/// All that is new to a session, which follows the others to any next table.
fn events(handle: &mut TableHandle) -> Vec<TableEvent> {
    handle.fetch();
    std::iter::from_fn(|| handle.next_event().unwrap()).collect()
}

fn caught_up(handle: &mut TableHandle) -> Status {
    events(handle);
    handle.current_status()
}

fn was_woken(viewer: &ViewerInfo) -> bool {
    viewer.wakeup.notified().now_or_never().is_some()
}

impl Fixture {
    async fn open() -> Self {
        let (store, _folder) = crate::store::tests::open();
        Self {
            lobby: Lobby::open(Arc::default(), store.clone()).await.unwrap(),
            store,
            _folder,
        }
    }

    async fn viewer(&self) -> ViewerInfo {
        let create = |db: &Db| db.create_account(Some(Name::generated(9)), false);
        ViewerInfo {
            player: self.store.write(create).await.unwrap().player(),
            mode: InputMode::Screen { rich: true },
            wakeup: Arc::default(),
        }
    }

    fn start(&self, setup: &Setup, viewer: &ViewerInfo) -> TableHandle {
        let matchmaker = &self.lobby.matchmaker;
        matchmaker.start(setup, viewer, None, None).unwrap()
    }

    fn join(&self, code: &TableCode, viewer: &ViewerInfo) -> Result<TableHandle, Refusal> {
        self.lobby.matchmaker.join(code, viewer, None)
    }

    async fn flush(&self) {
        self.lobby.saver.flush().await.unwrap();
    }

    async fn under_way(&self) -> UnderWay {
        let host = self.viewer().await;
        let mut first = self.start(&setup("connect-four", Rival::Friend), &host);
        let mut second = self.join(&code(&first), &self.viewer().await).unwrap();
        first.play("1".into()).unwrap();
        second.play("2".into()).unwrap();
        UnderWay {
            host,
            first,
            second,
        }
    }

    /// Starts an arena of Connect Four, and returns what its entrants ask for.
    async fn arena(&self, entrants: &[ViewerInfo]) -> (Arc<LiveTournament>, Setup) {
        let mut setup = setup("connect-four", Rival::Anyone);
        let game = setup.game;
        let accounts: Vec<_> = entrants.iter().map(|one| one.player.account).collect();
        let create = move |db: &Db| {
            let id = db.create_tournament(game, &game.usual_options(), None, false, 5)?;
            for account in accounts {
                db.add_entrant(id, account)?;
            }
            db.start_tournament(id)?;
            Ok(id)
        };
        let id = self.store.write(create).await.unwrap();
        setup.played_for = Some((PlayedFor::Arena(id), Seed::numbered(0)));
        let live = self.lobby.tournaments.get(id).await.unwrap();
        (live.unwrap(), setup)
    }

    /// A player's one stored result, and their rating after it.
    async fn only_result(&self, viewer: &ViewerInfo) -> OnlyResult {
        self.flush().await;
        let id = viewer.player.account;
        let read = move |db: &Db| {
            let history = db.recaps_of(&db.history(id, id, 0, 10)?)?;
            assert_eq!(history.len(), 1);
            Ok(OnlyResult {
                outcome: history[0].outcome().unwrap(),
                rating: db.rating(id, history[0].config.game)?.map(Rating::value),
            })
        };
        self.store.read(read).await.unwrap()
    }
}

/// Runs two closures at the same moment, on two threads.
fn at_once<A: Send, B: Send>(
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    let start = Barrier::new(2);
    let runtime = tokio::runtime::Handle::current();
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

#[tokio::test]
async fn of_two_who_take_one_seat_exactly_one_gets_it() {
    let at = Fixture::open().await;
    let host = at.viewer().await;
    let ana = at.viewer().await;
    let tom = at.viewer().await;
    for _ in 0..ROUNDS {
        let table = at.start(&setup("connect-four", Rival::Friend), &host);
        let join = |viewer| at.join(&code(&table), viewer).is_ok();
        let (ana_sat, tom_sat) = at_once(|| join(&ana), || join(&tom));
        assert_ne!(ana_sat, tom_sat);
        let seated = if ana_sat { &ana } else { &tom };
        let players = table.current_status().players;
        assert_eq!(players.seat_of(seated.player.account), Some(Seat::Second));
    }
}

#[tokio::test]
async fn a_challenge_accepted_as_it_is_withdrawn_either_begins_or_is_refused() {
    let at = Fixture::open().await;
    let host = at.viewer().await;
    let invited = at.viewer().await;
    let challenge = setup("connect-four", Rival::Named(String::new()));
    for round in 0..ROUNDS {
        let target = Some(invited.player.clone());
        let table = at.lobby.matchmaker.start(&challenge, &host, None, target);
        let code = code(table.as_ref().unwrap());
        let withdraw = || drop(table);
        let accept = || at.join(&code, &invited);
        // One thread may win every race, so each order is also tried by itself.
        let accepted = match round {
            0 => {
                let accepted = accept();
                withdraw();
                accepted
            }
            1 => {
                withdraw();
                accept()
            }
            _ => at_once(withdraw, accept).1,
        };
        match accepted.map(|handle| handle.current_status()) {
            Ok(status) => assert!(round != 1 && status.rivals_grace().is_some()),
            Err(refusal) => assert_eq!(refusal.why, t::TABLE_WITHDRAWN.into()),
        }
    }
}

#[tokio::test]
async fn one_account_in_two_sessions_makes_one_move_and_one_result() {
    let at = Fixture::open().await;
    for _ in 0..ROUNDS {
        let mut game = at.under_way().await;
        let id = game.first.current_status().id.unwrap();
        let mut twin = at.lobby.matchmaker.resume(id, &game.host).await.unwrap();
        let play = |handle: &mut TableHandle| handle.play("3".into()).is_ok();
        let (moved, twin_moved) = at_once(|| play(&mut game.first), || play(&mut twin));
        assert_ne!(moved, twin_moved);
        let resign = |handle: &mut TableHandle| handle.act(Action::Resign).is_ok();
        let (resigned, twin_resigned) = at_once(|| resign(&mut game.first), || resign(&mut twin));
        assert_ne!(resigned, twin_resigned);
        assert_eq!(at.only_result(&game.host).await.rating, LOSERS_RATING);
    }
}

/// Plays all of a racer's board but the last pair, and returns the move for that. The pairs are
/// found by trying them on copies.
fn all_but_the_last_pair(handle: &mut TableHandle, seat: Seat) -> String {
    let mut position: Box<dyn Position> = handle.view.board.copy();
    loop {
        let tiles = position.legal(seat).unwrap();
        let scores = position.standing().scores;
        let try_with = |other: &String| {
            let notation = format!("{} | {other}", tiles[0]);
            let mut trial = position.copy();
            trial.apply(&Event::Move(seat, notation.clone())).ok()?;
            (trial.standing().scores != scores).then_some((notation, trial))
        };
        let (notation, after) = tiles[1..].iter().find_map(try_with).unwrap();
        if after.standing().over {
            return notation;
        }
        handle.play(notation).unwrap();
        position = after;
    }
}

#[tokio::test]
async fn two_racers_who_finish_together_give_one_winner_and_one_result() {
    let at = Fixture::open().await;
    for _ in 0..ROUNDS {
        let ana = at.viewer().await;
        let mut first = at.start(&setup("chem-memotest", Rival::Friend), &ana);
        let mut second = at.join(&code(&first), &at.viewer().await).unwrap();
        first
            .live_table()
            .change(crate::table::Table::skip_countdown);
        let firsts_last = all_but_the_last_pair(&mut first, Seat::First);
        let seconds_last = all_but_the_last_pair(&mut second, Seat::Second);
        let (first_won, second_won) = at_once(
            || first.play(firsts_last).is_ok(),
            || second.play(seconds_last).is_ok(),
        );
        assert_ne!(first_won, second_won);
        let result = at.only_result(&ana).await;
        assert_eq!(result.outcome.scores.iter().sum::<i64>(), 15);
        let rating = if first_won {
            WINNERS_RATING
        } else {
            LOSERS_RATING
        };
        assert_eq!(result.rating, rating);
    }
}

#[tokio::test]
async fn when_both_players_drop_the_clock_decides_and_the_table_goes() {
    let at = Fixture::open().await;
    let game = at.under_way().await;
    at_once(|| drop(game.first), || drop(game.second));
    at.flush().await;
    pause();
    sleep(Duration::from_secs(61)).await;
    resume();
    let result = at.only_result(&game.host).await;
    assert_eq!(result.outcome.reason, Reason::Timeout);
    assert_eq!(result.outcome.winner, Some(Seat::Second));
    assert_eq!(result.rating, LOSERS_RATING);
    assert_eq!(at.lobby.tables.count(), 0);
}

#[tokio::test]
async fn clocks_stop_while_the_server_is_down_and_the_grace_starts_afresh() {
    let at = Fixture::open().await;
    let game = at.under_way().await;
    drop(game.second);
    at.flush().await;
    pause();
    advance(Duration::from_secs(40)).await;
    resume();
    let before = game.first.current_status();
    assert!(before.rivals_grace().unwrap() <= Duration::from_secs(20));
    at.lobby.saver.close().await.unwrap();
    pause();
    advance(Duration::from_hours(1)).await;
    resume();

    let reopened = Lobby::open(Arc::default(), at.store.clone()).await.unwrap();
    let resumed = reopened.matchmaker.resume(before.id.unwrap(), &game.host);
    let after = resumed.await.unwrap().current_status();
    let left = after.clocks.unwrap()[Seat::First];
    assert!((10..=20).contains(&left.as_secs()), "{left:?}");
    assert!(after.rivals_grace() > Some(Duration::from_secs(50)));
}

#[tokio::test]
async fn pairing_prefers_the_closest_rating_and_widens_as_people_wait() {
    let at = Fixture::open().await;
    let mut viewers = Vec::new();
    for _ in 0..4 {
        viewers.push(at.viewer().await);
    }
    pause();
    let anyone = setup("connect-four", Rival::Anyone);
    let seek = |viewer: usize, rating| {
        let rating = Some(Rating::of(rating));
        let matchmaker = &at.lobby.matchmaker;
        let seated = matchmaker.start(&anyone, &viewers[viewer], rating, None);
        seated.unwrap()
    };
    let mut weak = seek(0, 1400.0);
    let strong = seek(1, 1700.0);
    let middling = seek(2, 1590.0);
    assert_eq!(code(&middling), code(&strong));

    let mut master = seek(3, 2100.0);
    sleep(Duration::from_secs(4)).await;
    assert_eq!(caught_up(&mut weak).id, None);
    sleep(Duration::from_secs(3)).await;
    let weak = caught_up(&mut weak);
    let master = caught_up(&mut master);
    assert!(weak.id.is_some() && weak.id == master.id);
    assert_ne!(weak.role, master.role);
}

#[tokio::test]
async fn two_who_are_free_in_an_arena_are_paired_within_two_seconds_even_if_they_just_met() {
    let at = Fixture::open().await;
    let entrants = [at.viewer().await, at.viewer().await];
    let (tournament, setup) = at.arena(&entrants).await;
    for _ in 0..2 {
        tournament.refresh().await.unwrap();
        pause();
        // The tournament's task goes to sleep, so that only the new tables can wake it.
        sleep(Duration::from_secs(1)).await;
        let mut handles = entrants.each_ref().map(|viewer| at.start(&setup, viewer));
        sleep(Duration::from_secs(2)).await;
        let [one, other] = handles.each_mut().map(caught_up);
        assert!(one.id.is_some() && one.id == other.id);
        resume();
        handles[0].act(Action::Resign).unwrap();
        at.flush().await;
    }
}

#[tokio::test]
async fn an_account_waits_in_an_arena_in_only_one_session() {
    let at = Fixture::open().await;
    let entrants = [at.viewer().await];
    let (_, setup) = at.arena(&entrants).await;
    let start = || at.start(&setup, &entrants[0]);
    for _ in 0..10 * ROUNDS {
        let (one, other) = at_once(start, start);
        let waits = |handle: &TableHandle| handle.current_status().closed.is_none();
        assert_ne!(waits(&one), waits(&other));
    }
}

#[tokio::test]
async fn lines_are_told_of_an_ending_when_it_is_saved_even_if_a_rematch_has_begun() {
    let at = Fixture::open().await;
    let mut game = at.under_way().await;
    let mut reader = at.viewer().await;
    reader.mode = InputMode::Lines;
    let matchmaker = &at.lobby.matchmaker;
    let mut watching = matchmaker.watch(&code(&game.first), &reader).unwrap();
    events(&mut watching);
    game.first.act(Action::Resign).unwrap();
    game.first.act(Action::Again).unwrap();
    game.second.act(Action::Again).unwrap();
    matchmaker.rematch(game.first.live_table()).unwrap();
    assert!(was_woken(&reader) && events(&mut watching).is_empty());
    at.flush().await;
    assert!(was_woken(&reader));
    assert!(matches!(
        events(&mut watching)[..],
        [
            TableEvent::Moved(_),
            TableEvent::Finished,
            TableEvent::Began
        ]
    ));
}

#[tokio::test]
async fn the_computer_answers_a_move_and_wakes_its_player() {
    let at = Fixture::open().await;
    let mut ana = at.viewer().await;
    ana.mode = InputMode::Lines;
    let mut handle = at.start(&setup("connect-four", Rival::Bot(Level::Easy)), &ana);
    // The computer finds that it is not its turn, and goes to sleep.
    tokio::task::yield_now().await;
    handle.play("4".into()).unwrap();
    let woken = tokio::time::timeout(Duration::from_secs(30), ana.wakeup.notified());
    woken.await.unwrap();
    let [
        _,
        TableEvent::Remarked(..),
        TableEvent::Moved(own),
        TableEvent::Moved(answer),
    ] = &events(&mut handle)[..]
    else {
        panic!("two moves should follow the beginning");
    };
    assert!(own.is_reply && !own.turn_came);
    assert!(!answer.is_reply && answer.turn_came);
}
