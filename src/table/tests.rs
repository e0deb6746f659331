//! A table as a plain state machine: it is told the time, and no task or store takes part.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::effects::{Effects, Wake};
use super::*;
use crate::games::{
    self, CATALOG, Choices, Clock, Level, MatchConfig, MatchKind, Occupant, Seed, Start, Turn,
};
use crate::model::Seat::{First, Second};
use crate::model::{
    AccountId, BySeat, Config, Lang, MatchId, MatchTime, Name, PlayedFor, Player, Reason, Seat,
    TableCode, TournamentId, WallTime, Word, fold,
};
use crate::store::{Rating, RatingChange, Save, SavedResult, Stored};
use crate::text::{Code, Msg, Refusal, t};

type Result<T = ()> = std::result::Result<T, Refusal>;

/// Each is the number of an account, and of its first session.
const ANA: u64 = 1;
const TOM: u64 = 2;
const EVA: u64 = 3;
const SECOND_SESSION: u64 = 9;

const SECOND: Duration = Duration::from_secs(1);
const MOMENT: Duration = Duration::from_millis(1);
/// The usual grace, and the usual life of a challenge.
const MINUTE: Duration = Duration::from_mins(1);

fn player(number: u64) -> Player {
    Player {
        account: AccountId(number as i64),
        name: format!("player{number}"),
        guest: false,
    }
}

fn person(number: u64) -> Occupant {
    Occupant::Person(player(number))
}

fn screen(id: u64) -> Viewer {
    let mode = InputMode::Screen { rich: true };
    Viewer { id, mode }
}

fn new_id() -> Result<MatchId> {
    Ok(MatchId(1))
}

fn config(game: &str, kind: MatchKind, choices: &[(&str, &str)]) -> MatchConfig {
    let game = games::find(game).unwrap();
    let owned = |&(name, value): &(&str, &str)| (name.into(), value.into());
    let choices: Choices = choices.iter().map(owned).collect();
    MatchConfig {
        code: TableCode::typed("ABCD"),
        game,
        start: Start::new(game, game.resolve(&choices).unwrap(), Seed::numbered(1)),
        seed_number: None,
        kind,
        clock: None,
        played_for: None,
    }
}

fn paired() -> MatchConfig {
    config("connect-four", MatchKind::Paired, &[])
}

/// One minute each, plus two seconds a move.
fn with_clock() -> MatchConfig {
    let clock = Some(Clock::new(1, 2));
    MatchConfig { clock, ..paired() }
}

fn arena() -> MatchConfig {
    MatchConfig {
        played_for: Some(PlayedFor::Arena(TournamentId(1))),
        ..paired()
    }
}

fn solo(game: &str) -> MatchConfig {
    config(game, MatchKind::Solo, &[])
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, why: impl Into<Msg>) {
    assert_eq!(result.err().map(|refusal| refusal.why), Some(why.into()));
}

struct Fixture {
    table: Table,
    now: Now,
    /// Those of the latest change.
    effects: Effects,
}

impl Fixture {
    fn set(config: MatchConfig, players: [Occupant; 2], settings: Config) -> Self {
        let now = Now {
            instant: Instant::now(),
            wall: WallTime(1_000_000),
        };
        Self {
            table: Table::new(config, BySeat(players), Arc::new(settings), now).unwrap(),
            now,
            effects: Effects::default(),
        }
    }

    /// Someone waits for a rival, and wants the first seat.
    fn hosted_by(host: u64, config: MatchConfig) -> Self {
        let mut at = Self::set(config, [person(host), Occupant::Nobody], Config::default());
        at.change(|table| table.offer(Some(First), Some(Rating::of(1400.0)), None));
        at.change(|table| table.sit(screen(host), Role::Seat(First)));
        at
    }

    /// Ana has challenged Tom.
    fn challenge() -> Self {
        let mut at = Self::hosted_by(ANA, paired());
        at.change(|table| table.offer(Some(First), None, Some(player(TOM))));
        at
    }

    /// Ana has the first seat, and Tom the second.
    fn begun(config: MatchConfig) -> Self {
        let mut at = Self::hosted_by(ANA, config);
        at.change(|table| {
            let seat = table.seat_rival(player(TOM), None, None, new_id).unwrap();
            table.sit(screen(TOM), Role::Seat(seat));
        });
        at
    }

    /// Both have moved, and it is Ana's turn.
    fn under_way(config: MatchConfig) -> Self {
        let mut at = Self::begun(config);
        at.play(First, "1").unwrap();
        at.play(Second, "2").unwrap();
        at
    }

    /// Ana has the only session, and the first seat at least.
    fn alone(config: MatchConfig, rival: Occupant) -> Self {
        let mut at = Self::set(config, [person(ANA), rival], Config::default());
        at.change(|table| table.begin(MatchId(1)));
        at.resume(screen(ANA), ANA).unwrap();
        at
    }

    fn against(level: Level, choices: &[(&str, &str)]) -> Self {
        let config = config("connect-four", MatchKind::Computer, choices);
        Self::alone(config, Occupant::Bot(level))
    }

    fn at_one_keyboard() -> Self {
        Self::alone(config("connect-four", MatchKind::Local, &[]), person(ANA))
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Table) -> T) -> T {
        let (value, effects) = self.table.apply(self.now, change);
        self.effects = effects;
        value
    }

    /// Time passes, and the table is not told.
    fn pass(&mut self, time: Duration) {
        self.now.instant += time;
        self.now.wall = self.now.wall + time;
    }

    /// Time passes, and then the table's timer fires.
    fn wait(&mut self, time: Duration) {
        self.pass(time);
        self.change(|_| ());
    }

    fn join(&mut self, who: u64) -> Result {
        self.change(|table| table.join(screen(who), &player(who), None, new_id))
    }

    fn resume(&mut self, session: Viewer, who: u64) -> Result {
        self.change(|table| table.resume(session, player(who).account))
    }

    fn leave(&mut self, session: u64) {
        self.change(|table| table.leave(session));
    }

    fn play(&mut self, seat: Seat, notation: &str) -> Result {
        self.change(|table| table.play(Role::Seat(seat), notation.into()))
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result {
        self.change(|table| table.act(Role::Seat(seat), action))
    }

    fn try_rematch(&mut self) -> Option<Table> {
        let next = self.change(|table| table.rematch(TableCode::typed("NEXT"), new_id));
        next.unwrap()
    }

    /// Both ask for a rematch, and the fixture follows them to it.
    fn rematch(&mut self) {
        self.act(First, Action::Again).unwrap();
        self.act(Second, Action::Again).unwrap();
        self.table = self.try_rematch().unwrap();
    }

    /// Saves what there is to save, as a store would that answers a result with `result`.
    fn save_with(&mut self, result: SavedResult) -> Option<Save> {
        let save = self.change(Table::take_unsaved)?;
        let result = save.result.is_some().then_some(result);
        self.change(|table| table.note_saved(&save, result));
        Some(save)
    }

    fn save(&mut self) -> Option<Save> {
        self.save_with(SavedResult::default())
    }

    /// Saves the match for the first time, and sets its table again after a while.
    fn stored(&mut self) -> Stored {
        let save = self.save().unwrap();
        Stored {
            id: save.id,
            config: MatchConfig::clone(&save.config),
            players: save.players.unwrap(),
            started: save.started,
            time: save.time,
            log: save.log,
            finished: false,
        }
    }

    fn reopen_after(&mut self, time: Duration) {
        let stored = self.stored();
        self.pass(time);
        let play = Play::new(&stored.config, &stored.log).unwrap();
        self.table = Table::reopened(stored, play, BySeat::default(), Arc::default(), self.now);
    }

    fn status_for(&self, role: Role) -> Status {
        self.table.status(role, self.now.instant)
    }

    /// As the first seat sees it.
    fn status(&self) -> Status {
        self.status_for(Role::Seat(First))
    }

    fn role_of(&self, session: u64) -> Option<Role> {
        self.table.seats().role_of(session)
    }

    fn due_in(&self) -> Option<Duration> {
        Some(self.table.next_due()? - self.now.instant)
    }

    /// Why the match ended, and who won.
    fn ending(&self) -> Option<(Reason, Option<Seat>)> {
        let outcome = self.table.progress().position().outcome()?;
        Some((outcome.reason, outcome.winner))
    }

    fn wake_and_save(&self) -> (Wake, SaveWhen) {
        (self.effects.wake, self.effects.save)
    }

    fn available(&self, role: Role) -> Vec<Action> {
        let status = self.status_for(role);
        let mut actions = Action::ALL.to_vec();
        actions.retain(|action| action.is_available(self.table.config(), &status));
        actions
    }
}

mod seating {
    use super::*;

    /// Ana's seat, once Tom has taken the other.
    fn hosts_seat(config: MatchConfig, wish: Option<Seat>, rivals_wish: Option<Seat>) -> Seat {
        let mut at = Fixture::hosted_by(ANA, config);
        at.change(|table| table.wish_for(wish));
        let rivals = at.change(|table| table.seat_rival(player(TOM), None, rivals_wish, new_id));
        rivals.unwrap().other()
    }

    #[test]
    fn the_hosts_wish_for_a_seat_comes_before_the_rivals() {
        for seat in Seat::BOTH {
            assert_eq!(hosts_seat(paired(), Some(seat), Some(seat)), seat);
            assert_eq!(hosts_seat(paired(), None, Some(seat)), seat.other());
        }
    }

    #[test]
    fn without_a_wish_the_seed_draws_the_seats() {
        for number in 0..10 {
            let mut config = paired();
            config.start.seed = Seed::numbered(number);
            let drawn = config.start.drawn_seat();
            assert_eq!(hosts_seat(config, None, None), drawn);
        }
    }

    #[test]
    fn a_host_takes_their_session_and_rating_to_the_second_seat() {
        let mut at = Fixture::hosted_by(ANA, paired());
        at.change(|table| table.wish_for(Some(Second)));
        at.join(TOM).unwrap();
        assert_eq!(at.status().players.0, [person(TOM), person(ANA)]);
        assert_eq!(at.status().ratings[Second].map(Rating::value), Some(1400));
        assert_eq!(at.role_of(ANA), Some(Role::Seat(Second)));
    }

    #[test]
    fn no_move_is_made_and_no_clock_runs_until_a_rival_comes() {
        let mut at = Fixture::hosted_by(ANA, with_clock());
        assert_refused(at.play(First, "1"), t::NOT_BEGUN);
        at.wait(5 * MINUTE);
        at.join(TOM).unwrap();
        assert_eq!(at.effects.wait_ended, Some(WaitEnd::Begun));
        assert_eq!(at.status().clocks, Some(BySeat([MINUTE; 2])));
    }

    #[test]
    fn a_full_table_refuses_a_third_player() {
        let mut at = Fixture::begun(paired());
        assert_refused(at.join(EVA), t::TABLE_FULL.with("code", "ABCD"));
    }

    #[test]
    fn a_table_keeps_waiting_if_its_match_gets_no_id() {
        let mut at = Fixture::hosted_by(ANA, paired());
        let no_id = || Err(Code::Unavailable.because(t::SAVING_BEHIND));
        let joined = at.change(|table| table.join(screen(TOM), &player(TOM), None, no_id));
        assert_refused(joined, t::SAVING_BEHIND);
        assert_eq!(at.status().players[Second], Occupant::Nobody);
        at.join(EVA).unwrap();
    }

    #[test]
    fn a_code_gives_no_seat_in_an_arena() {
        let mut at = Fixture::hosted_by(ANA, arena());
        assert_refused(at.join(TOM), t::NO_SEAT_TO_TAKE);
    }

    #[test]
    fn only_the_invited_player_may_accept_a_challenge() {
        let mut at = Fixture::challenge();
        assert_refused(at.join(EVA), t::SEAT_IS_KEPT.with("name", "player2"));
        at.join(TOM).unwrap();
    }

    #[test]
    fn only_the_invited_player_may_decline_a_challenge() {
        let mut at = Fixture::challenge();
        let mut decline = |who| at.change(|table| table.decline(&player(who)));
        assert_refused(decline(EVA), t::NO_CHALLENGE);
        decline(TOM).unwrap();
        assert_eq!(at.effects.wait_ended, Some(WaitEnd::CalledOff));
    }

    #[test]
    fn a_challenge_lapses_after_a_minute() {
        let mut at = Fixture::challenge();
        at.wait(MINUTE - MOMENT);
        assert_eq!(at.due_in(), Some(MOMENT));
        at.pass(MOMENT);
        assert_refused(at.join(TOM), t::CHALLENGE_LAPSED);
        assert_eq!(at.effects.wait_ended, Some(WaitEnd::Lapsed));
    }

    #[test]
    fn a_host_who_leaves_withdraws_the_table() {
        let mut at = Fixture::hosted_by(ANA, paired());
        at.leave(ANA);
        assert_refused(at.join(TOM), t::TABLE_WITHDRAWN);
    }

    #[test]
    fn a_player_gets_their_own_seat_back_and_nobody_else_does() {
        let mut at = Fixture::begun(paired());
        at.leave(TOM);
        assert_refused(at.resume(screen(EVA), EVA), t::NOTHING_TO_RESUME);
        at.join(TOM).unwrap();
        assert_eq!(at.role_of(TOM), Some(Role::Seat(Second)));
    }

    #[test]
    fn an_account_in_both_seats_returns_to_the_empty_one() {
        let mut at = Fixture::alone(paired(), person(ANA));
        at.resume(screen(SECOND_SESSION), ANA).unwrap();
        assert_eq!(at.role_of(SECOND_SESSION), Some(Role::Seat(Second)));
    }

    #[test]
    fn a_merge_moves_the_waiting_player_on_without_a_refusal() {
        let mut host = Fixture::hosted_by(ANA, paired());
        let mut own = Fixture::hosted_by(TOM, paired());
        let merged = own.change(|table| host.change(|host| table.merge_into(host, new_id)));
        merged.unwrap();
        assert_eq!(host.role_of(TOM), Some(Role::Seat(Second)));
        assert!(own.status().moved_on);
        assert_eq!(own.status().closed, None);
    }

    #[test]
    fn a_match_begun_with_a_guest_stays_practice_when_they_sign_up() {
        let mut at = Fixture::hosted_by(ANA, paired());
        let mut guest = player(TOM);
        guest.guest = true;
        let joined = at.change(|table| table.join(screen(TOM), &guest, None, new_id));
        joined.unwrap();
        at.change(|table| table.account_changed(guest.account, &player(TOM)));
        assert_eq!(at.status().players[Second], person(TOM));
        assert!(at.status().practice);
    }

    #[test]
    fn a_program_makes_a_new_match_practice_but_on_returning_spoils_only_its_own_win() {
        let program = Viewer {
            id: SECOND_SESSION,
            mode: InputMode::Json,
        };
        let mut at = Fixture::begun(paired());
        at.resume(program, ANA).unwrap();
        assert!(at.status().only_loss_counts && !at.status().practice);
        assert!(!at.status_for(Role::Seat(Second)).only_loss_counts);
        at.change(|table| table.sit(program, Role::Seat(Second)));
        assert!(at.status().practice);
    }

    #[test]
    fn lines_make_a_timed_game_untimed() {
        let mut at = Fixture::alone(solo("fifteen"), Occupant::Nobody);
        assert!(!at.table.progress().marks().untimed);
        let lines = Viewer {
            id: SECOND_SESSION,
            mode: InputMode::Lines,
        };
        at.resume(lines, ANA).unwrap();
        assert!(at.table.progress().marks().untimed);
    }
}

mod grace {
    use super::*;

    #[test]
    fn a_win_may_be_claimed_only_once_the_rivals_grace_has_run_out() {
        let mut at = Fixture::under_way(paired());
        assert_refused(at.act(First, Action::Claim), t::CLAIM_PRESENT);
        at.leave(TOM);
        at.wait(MINUTE - MOMENT);
        assert_refused(
            at.act(First, Action::Claim),
            t::CLAIM_EARLY.with("n", 1_i64),
        );
        at.wait(MOMENT);
        at.act(First, Action::Claim).unwrap();
        assert_eq!(at.ending(), Some((Reason::Abandoned, Some(First))));
    }

    #[test]
    fn grace_starts_afresh_when_its_own_player_returns_and_only_then() {
        let mut at = Fixture::under_way(paired());
        at.leave(TOM);
        at.wait(40 * SECOND);
        at.leave(ANA);
        at.join(ANA).unwrap();
        assert_eq!(at.status().rivals_grace(), Some(20 * SECOND));
        at.join(TOM).unwrap();
        at.leave(TOM);
        assert_eq!(at.status().rivals_grace(), Some(MINUTE));
    }

    #[test]
    fn a_player_is_not_away_while_another_of_their_sessions_is_here() {
        let mut at = Fixture::under_way(paired());
        at.resume(screen(SECOND_SESSION), TOM).unwrap();
        at.leave(TOM);
        assert_eq!(at.status().rivals_grace(), None);
    }

    #[test]
    fn the_computer_is_never_away() {
        let at = Fixture::against(Level::Easy, &[]);
        assert_eq!(at.status().rivals_grace(), None);
    }

    #[test]
    fn giving_up_before_both_have_moved_aborts_except_in_an_arena() {
        let aborted = (Reason::Aborted, None);
        let lost = (Reason::Resigned, Some(Second));
        for (config, ending) in [(paired(), aborted), (arena(), lost)] {
            let mut at = Fixture::begun(config);
            at.play(First, "1").unwrap();
            at.act(First, Action::Resign).unwrap();
            assert_eq!(at.ending(), Some(ending));
        }
    }

    #[test]
    fn an_account_that_goes_away_resigns_to_a_person_and_aborts_against_the_computer() {
        let ending = |mut at: Fixture| {
            let given_up = at.change(|table| table.give_up(player(ANA).account));
            given_up.unwrap();
            at.ending().unwrap()
        };
        let to_a_person = ending(Fixture::under_way(paired()));
        assert_eq!(to_a_person, (Reason::Resigned, Some(Second)));
        let to_the_computer = ending(Fixture::against(Level::Easy, &[]));
        assert_eq!(to_the_computer, (Reason::Aborted, None));
    }
}

mod time {
    use super::*;

    #[test]
    fn only_the_clock_of_the_side_to_move_runs_and_a_move_adds_the_increment() {
        let mut at = Fixture::begun(with_clock());
        at.wait(10 * SECOND);
        at.play(First, "1").unwrap();
        at.wait(3 * SECOND);
        assert_eq!(at.status().clocks, Some(BySeat([52 * SECOND, 57 * SECOND])));
        assert_eq!(at.due_in(), Some(57 * SECOND));
    }

    #[test]
    fn a_move_as_the_clock_runs_out_is_either_in_time_or_loses() {
        let mut at = Fixture::under_way(with_clock());
        at.pass(62 * SECOND - MOMENT);
        at.play(First, "3").unwrap();
        at.pass(62 * SECOND);
        assert_refused(at.play(Second, "3"), t::MATCH_OVER);
        assert_eq!(at.ending(), Some((Reason::Timeout, Some(First))));
    }

    #[test]
    fn a_late_timer_logs_the_timeout_when_it_fell() {
        let mut at = Fixture::under_way(with_clock());
        at.wait(10 * MINUTE);
        assert_eq!(at.status().time, MatchTime(62_000));
    }

    #[test]
    fn a_rest_ends_on_time_whatever_the_rival_does_and_stops_its_clock() {
        let mut race = config("chem-memotest", MatchKind::Paired, &[("odds", "0,0,0,0")]);
        race.clock = Some(Clock::new(1, 0));
        let mut at = Fixture::begun(race);
        at.wait(3 * SECOND);
        let turn = |at: &Fixture| at.table.progress().position().turn(First);
        let turn_a_tile = |at: &mut Fixture, seat| {
            let tiles = at.table.progress().position().legal(seat).unwrap();
            at.play(seat, &tiles[0]).unwrap();
        };
        while turn(&at) == Turn::Go {
            turn_a_tile(&mut at, First);
        }
        at.wait(SECOND - MOMENT);
        turn_a_tile(&mut at, Second);
        assert_eq!(at.due_in(), Some(MOMENT));
        at.wait(MOMENT);
        assert_eq!(turn(&at), Turn::Go);
        assert_eq!(at.status().clocks, Some(BySeat([MINUTE, MINUTE - SECOND])));
    }

    #[test]
    fn a_reopened_match_has_its_clocks_as_they_were_saved() {
        let mut at = Fixture::under_way(with_clock());
        at.wait(40 * SECOND);
        at.reopen_after(60 * MINUTE);
        assert_eq!(at.status().clocks, Some(BySeat([22 * SECOND, 62 * SECOND])));
        assert_eq!(at.due_in(), Some(22 * SECOND));
    }

    #[test]
    fn a_timed_solo_game_has_no_time_until_it_is_shown_and_then_time_away_counts() {
        let mut at = Fixture::alone(solo("fifteen"), Occupant::Nobody);
        at.wait(MINUTE);
        at.reopen_after(MINUTE);
        at.change(|table| table.uncover(Role::Spectator));
        assert!(at.status().covered && at.status().time == MatchTime(0));
        at.change(|table| table.uncover(Role::Seat(First)));
        at.reopen_after(MINUTE);
        assert!(!at.status().covered && at.status().time == MatchTime(60_000));
    }

    #[test]
    fn a_timed_game_whose_time_ran_before_there_were_covers_is_not_covered() {
        let mut at = Fixture::alone(solo("fifteen"), Occupant::Nobody);
        at.change(|table| table.uncover(Role::Seat(First)));
        at.wait(SECOND);
        let mut stored = at.stored();
        stored.log.clear();
        let play = Play::new(&stored.config, "").unwrap();
        let table = Table::reopened(stored, play, BySeat::default(), Arc::default(), at.now);
        assert!(!table.status(Role::Spectator, at.now.instant).covered);
    }

    #[test]
    fn a_race_between_two_screens_starts_after_a_countdown_in_which_no_clock_runs() {
        let mut race = config("chem-memotest", MatchKind::Paired, &[]);
        race.clock = Some(Clock::new(1, 0));
        let mut at = Fixture::begun(race.clone());
        at.wait(3 * SECOND - MOMENT);
        assert_refused(at.play(First, "1,1"), t::NOT_BEGUN);
        assert_eq!(at.due_in(), Some(MOMENT));
        at.wait(MOMENT);
        assert_eq!(at.effects.wake, Wake::Everyone);
        assert_eq!(at.status().clocks, Some(BySeat([MINUTE; 2])));
        at.play(First, "1,1").unwrap();

        let mut at = Fixture::hosted_by(ANA, race);
        let typist = Viewer {
            id: TOM,
            mode: InputMode::Lines,
        };
        at.change(|table| table.join(typist, &player(TOM), None, new_id))
            .unwrap();
        assert_eq!(at.status().countdown, None);
    }

    #[test]
    fn a_race_against_the_computer_stands_still_before_the_first_tile_and_while_the_rules_are_open()
    {
        let mut at = Fixture::alone(
            config("chem-memotest", MatchKind::Computer, &[]),
            Occupant::Bot(Level::Easy),
        );
        at.wait(MINUTE);
        assert!(at.status().is_held);
        at.play(First, "1,1").unwrap();
        at.wait(SECOND);
        at.change(|table| table.set_reading(EVA, true));
        assert!(!at.status().is_held);
        at.change(|table| table.set_reading(ANA, true));
        at.wait(MINUTE);
        at.change(|table| table.set_reading(ANA, false));
        assert!(!at.status().is_held && at.status().time == MatchTime(1000));
    }

    #[test]
    fn a_retired_table_lets_no_clock_run_out() {
        let mut at = Fixture::under_way(with_clock());
        at.change(Table::retire);
        at.wait(10 * MINUTE);
        assert_eq!(at.ending(), None);
    }

    #[test]
    fn a_racer_who_fills_the_log_loses() {
        let mut settings = Config::default();
        settings.limits.log_bytes = 200.try_into().unwrap();
        let race = config("chem-memotest", MatchKind::Paired, &[("odds", "0,0,0,0")]);
        let mut at = Fixture::set(race, [person(ANA), person(TOM)], settings);
        at.change(|table| table.begin(MatchId(1)));
        for seat in [First].into_iter().chain([Second; 20]) {
            let tiles = at.table.progress().position().legal(seat).unwrap();
            if let Some(tile) = tiles.first() {
                at.play(seat, tile).unwrap();
                at.wait(SECOND);
            }
        }
        assert_eq!(at.ending(), Some((Reason::Abandoned, Some(First))));
    }
}

mod walkovers {
    use super::*;

    #[test]
    fn a_player_who_leaves_an_arena_loses_when_the_grace_ends() {
        let mut at = Fixture::under_way(arena());
        at.leave(TOM);
        at.wait(MINUTE - MOMENT);
        assert_eq!(at.due_in(), Some(MOMENT));
        at.wait(MOMENT);
        assert_eq!(at.ending(), Some((Reason::Abandoned, Some(First))));
    }

    #[test]
    fn an_arenas_player_has_the_grace_for_a_first_move_from_their_own_turn() {
        let mut at = Fixture::begun(arena());
        at.wait(40 * SECOND);
        at.play(First, "1").unwrap();
        assert_eq!(at.due_in(), Some(MINUTE));
        at.wait(MINUTE);
        assert_eq!(at.ending(), Some((Reason::Abandoned, Some(First))));
    }

    #[test]
    fn a_player_who_has_moved_may_think_for_longer_than_the_grace() {
        let mut at = Fixture::under_way(arena());
        at.wait(10 * MINUTE);
        assert_eq!(at.ending(), None);
    }

    #[test]
    fn nobody_wins_a_walkover_while_away() {
        let mut at = Fixture::under_way(arena());
        at.leave(TOM);
        at.leave(ANA);
        at.wait(10 * MINUTE);
        assert_eq!(at.ending(), None);
    }

    #[test]
    fn outside_an_arena_there_is_no_walkover() {
        let mut at = Fixture::under_way(paired());
        at.leave(TOM);
        at.wait(10 * MINUTE);
        assert_eq!(at.ending(), None);
    }
}

mod rematches {
    use super::*;

    fn won_by_ana(config: MatchConfig) -> Fixture {
        let mut at = Fixture::under_way(config);
        at.act(Second, Action::Resign).unwrap();
        at
    }

    #[test]
    fn a_rematch_begins_when_both_have_asked_and_only_once() {
        let mut at = won_by_ana(paired());
        at.act(First, Action::Again).unwrap();
        assert!(at.try_rematch().is_none());
        at.act(Second, Action::Again).unwrap();
        assert!(at.try_rematch().is_some());
        assert!(at.try_rematch().is_none());
    }

    #[test]
    fn a_rematch_swaps_the_seats_and_takes_the_spectators_along() {
        let mut at = Fixture::under_way(paired());
        at.change(Table::add_spectator).unwrap();
        at.act(Second, Action::Resign).unwrap();
        at.rematch();
        assert_eq!(at.status().players.0, [person(TOM), person(ANA)]);
        assert_eq!(at.role_of(ANA), Some(Role::Seat(Second)));
        assert_eq!(at.status().spectators, 1);
    }

    #[test]
    fn there_is_no_rematch_with_someone_who_asked_and_then_left() {
        let mut at = won_by_ana(paired());
        at.act(First, Action::Again).unwrap();
        at.act(Second, Action::Again).unwrap();
        at.leave(TOM);
        assert!(at.try_rematch().is_none());
        assert_refused(at.act(First, Action::Again), t::RIVAL_HAS_LEFT);
    }

    #[test]
    fn stopping_a_wait_takes_back_the_request_for_a_rematch() {
        let mut at = won_by_ana(paired());
        at.act(First, Action::Again).unwrap();
        at.change(|table| table.stop_waiting(Code::Refused.because(t::NO_LONGER_WAITING)));
        assert_eq!(at.status().again.0, [false; 2]);
    }

    #[test]
    fn the_computer_agrees_at_once_and_keeps_its_seat_if_it_cannot_play_the_other() {
        for (level, seat) in [(Level::Easy, First), (Level::Perfect, Second)] {
            let mut at = Fixture::against(level, &[("from", "1")]);
            at.act(First, Action::Resign).unwrap();
            at.act(First, Action::Again).unwrap();
            let next = at.try_rematch().unwrap();
            assert_eq!(next.players().bot(), Some((seat, level)));
        }
    }

    #[test]
    fn a_series_follows_its_players_and_takes_in_a_result_once_that_is_saved() {
        let mut at = won_by_ana(paired());
        at.save();
        assert_eq!(at.status().series.0, [0, 0], "one match is no series");
        at.rematch();
        at.play(First, "1").unwrap();
        at.play(Second, "2").unwrap();
        at.act(First, Action::Resign).unwrap();
        assert_eq!(at.status().series.0, [0, 2]);
        at.save();
        assert_eq!(at.status().series.0, [0, 4]);
    }

    #[test]
    fn a_rematch_shows_the_ratings_that_the_last_result_gave() {
        let mut at = won_by_ana(paired());
        let change = |after| RatingChange {
            before: Rating::default(),
            after: Rating::of(after),
        };
        at.save_with(SavedResult {
            ratings: Some(BySeat([1600.0, 1300.0]).map(change)),
            ..SavedResult::default()
        });
        at.rematch();
        let ratings = at.status().ratings.map(|rating| rating.unwrap().value());
        assert_eq!(ratings.0, [1300, 1600]);
    }

    #[test]
    fn a_rematch_has_a_new_seed_unless_the_seed_was_chosen() {
        for seed_number in [None, Some(1)] {
            let mut config = paired();
            config.seed_number = seed_number;
            let mut at = won_by_ana(config);
            at.rematch();
            let kept = at.table.config().start.seed.0 == Seed::numbered(1).0;
            assert_eq!(kept, seed_number.is_some());
        }
    }
}

mod waking_and_saving {
    use super::*;

    #[test]
    fn a_move_wakes_everyone_and_is_saved_soon_and_an_ending_at_once() {
        let mut at = Fixture::under_way(paired());
        assert_eq!(at.wake_and_save(), (Wake::Everyone, SaveWhen::Soon));
        at.act(First, Action::Resign).unwrap();
        assert_eq!(at.wake_and_save(), (Wake::Everyone, SaveWhen::Now));
    }

    #[test]
    fn a_refusal_wakes_nobody_and_saves_nothing() {
        let mut at = Fixture::under_way(paired());
        assert!(at.play(Second, "1").is_err());
        assert_eq!(at.wake_and_save(), (Wake::Nobody, SaveWhen::Never));
    }

    #[test]
    fn a_spectator_who_comes_or_goes_wakes_only_the_players() {
        let mut at = Fixture::under_way(paired());
        at.change(Table::add_spectator).unwrap();
        assert_eq!(at.effects.wake, Wake::Players);
        at.change(Table::remove_spectator);
        assert_eq!(at.wake_and_save(), (Wake::Players, SaveWhen::Soon));
    }

    #[test]
    fn a_saved_result_and_a_request_for_a_rematch_wake_everyone() {
        let mut at = Fixture::under_way(paired());
        at.act(First, Action::Resign).unwrap();
        at.save();
        assert_eq!(at.wake_and_save(), (Wake::Everyone, SaveWhen::Never));
        at.act(First, Action::Again).unwrap();
        assert_eq!(at.wake_and_save(), (Wake::Everyone, SaveWhen::Never));
    }

    #[test]
    fn the_usual_save_has_only_what_is_new_in_the_log() {
        let mut at = Fixture::under_way(paired());
        let first = at.save().unwrap();
        assert!(first.players.is_some() && at.save().is_none());
        at.play(First, "3").unwrap();
        let next = at.save().unwrap();
        assert!(next.players.is_none());
        assert_eq!(next.start, first.log.len());
        assert_eq!(first.log + &next.log, at.table.progress().log());
    }

    #[test]
    fn a_result_is_saved_once_with_the_seats_and_the_whole_log() {
        let mut at = Fixture::under_way(paired());
        at.save();
        at.act(First, Action::Resign).unwrap();
        let save = at.save().unwrap();
        assert!(save.result.is_some() && save.players.is_some());
        assert_eq!(save.log, at.table.progress().log());
        at.change(Table::resave);
        assert!(at.save().is_none());
    }

    #[test]
    fn a_timeout_that_the_saver_is_first_to_notice_is_saved_like_any_result() {
        let mut at = Fixture::under_way(with_clock());
        at.save();
        at.pass(62 * SECOND);
        let save = at.save().unwrap();
        assert!(save.players.is_some());
        assert_eq!(save.result.unwrap().at, at.now.wall);
    }

    #[test]
    fn a_failed_save_is_told_to_the_players_and_made_again_in_full() {
        let mut at = Fixture::under_way(paired());
        let failed = at.change(Table::take_unsaved).unwrap();
        at.change(Table::note_failed_save);
        assert!(at.status().saving_delayed && at.effects.wake == Wake::Players);
        let again = at.save().unwrap();
        assert!(again.players.is_some() && again.log == failed.log);
        assert!(!at.status().saving_delayed);
    }

    #[test]
    fn a_table_retires_only_when_it_is_empty_and_wholly_saved() {
        let mut at = Fixture::under_way(paired());
        at.leave(TOM);
        at.leave(ANA);
        assert!(!at.table.may_retire(false), "moves are unsaved");
        at.save();
        assert!(at.table.may_retire(false));
        at.join(ANA).unwrap();
        assert!(!at.table.may_retire(false), "a player is here");
        at.leave(ANA);
        at.change(Table::add_spectator).unwrap();
        assert!(!at.table.may_retire(false), "a spectator is here");
        at.change(Table::remove_spectator);
        at.change(Table::note_failed_save);
        assert!(!at.table.may_retire(false), "the seats are unsaved");
    }

    #[test]
    fn a_running_clock_keeps_an_empty_table_unless_the_arcade_is_paused() {
        let mut at = Fixture::under_way(with_clock());
        at.leave(TOM);
        at.leave(ANA);
        at.save();
        assert!(!at.table.may_retire(false));
        assert!(at.table.may_retire(true));
    }
}

mod actions {
    use super::*;
    use crate::table::Action::{Again, Claim, Computer, Hint, Names, Resign, Say, Undo};

    const PLAYER: Role = Role::Seat(First);

    #[test]
    fn a_waiting_player_may_only_turn_to_the_computer_and_not_in_an_arena() {
        let available = |config| Fixture::hosted_by(ANA, config).available(PLAYER);
        assert_eq!(available(paired()), [Computer]);
        assert_eq!(available(arena()), []);
    }

    #[test]
    fn between_people_a_claim_comes_with_the_end_of_the_grace_and_never_a_hint() {
        let mut at = Fixture::under_way(paired());
        at.leave(TOM);
        assert_eq!(at.available(PLAYER), [Say, Resign]);
        at.wait(MINUTE);
        assert_eq!(at.available(PLAYER), [Claim, Say, Resign]);
    }

    #[test]
    fn after_a_match_a_rematch_is_offered_except_in_an_arena() {
        for (config, available) in [(paired(), &[Again, Say][..]), (arena(), &[Say])] {
            let mut at = Fixture::under_way(config);
            at.act(First, Resign).unwrap();
            assert_eq!(at.available(PLAYER), available);
        }
    }

    #[test]
    fn a_spectator_may_only_talk() {
        let mut at = Fixture::under_way(paired());
        assert_eq!(at.available(Role::Spectator), [Say]);
        let played = at.change(|table| table.play(Role::Spectator, "1".into()));
        assert_refused(played, t::ONLY_WATCHING);
    }

    #[test]
    fn a_player_alone_is_offered_talk_only_while_someone_watches() {
        let mut at = Fixture::against(Level::Easy, &[]);
        assert_eq!(at.available(PLAYER), [Hint, Undo, Resign]);
        at.change(Table::add_spectator).unwrap();
        assert_eq!(at.available(PLAYER), [Say, Hint, Undo, Resign]);
    }

    #[test]
    fn the_sides_at_one_keyboard_may_be_named_and_keep_their_names() {
        let mut at = Fixture::at_one_keyboard();
        assert_eq!(at.available(Role::Both), [Hint, Undo, Names, Resign]);
        let names = BySeat(["Red", "Gold"]).map(|name| Name::of_side(name).unwrap());
        let renamed = at.change(|table| table.rename_sides(Role::Both, &names));
        renamed.unwrap();
        at.change(|table| table.account_changed(player(ANA).account, &player(EVA)));
        assert_eq!(at.status().players.names(), ["Red", "Gold"]);
    }

    #[test]
    fn a_hint_is_thought_of_once_at_a_time_by_the_strongest_level() {
        let mut at = Fixture::against(Level::Easy, &[]);
        at.act(First, Hint).unwrap();
        assert_eq!(at.effects.hint, Some((First, Level::Perfect)));
        at.act(First, Hint).unwrap();
        assert_eq!(at.effects.hint, None);
    }

    #[test]
    fn a_hint_is_shown_to_the_player_alone_until_they_move() {
        let mut at = Fixture::against(Level::Easy, &[]);
        at.act(First, Hint).unwrap();
        at.change(|table| table.answer_hint(Some("4".into())));
        assert_eq!(at.effects.wake, Wake::Players);
        assert!(at.status().suggestion == Some(Suggestion::Move("4".into())));
        assert!(at.status_for(Role::Spectator).suggestion.is_none());
        at.play(First, "4").unwrap();
        assert!(at.status().suggestion.is_none());
    }

    #[test]
    fn players_hear_the_spectators_only_after_the_match() {
        let mut at = Fixture::under_way(paired());
        let said = at.change(|table| table.say(Role::Spectator, "Eva", 0));
        said.unwrap();
        assert_eq!(at.status_for(Role::Spectator).talk.len(), 1);
        assert_eq!(at.status().talk.len(), 0);
        at.act(First, Resign).unwrap();
        assert_eq!(at.status().talk.len(), 1);
    }

    #[test]
    fn each_name_gets_three_phrases_in_ten_seconds() {
        let mut at = Fixture::under_way(paired());
        let say = |at: &mut Fixture, name| at.change(|table| table.say(PLAYER, name, 0));
        for _ in 0..3 {
            say(&mut at, "Ana").unwrap();
        }
        assert_refused(say(&mut at, "Ana"), t::TALK_TOO_FAST);
        say(&mut at, "Tom").unwrap();
        at.wait(10 * SECOND);
        say(&mut at, "Ana").unwrap();
    }

    #[test]
    fn what_help_shows_for_an_action_starts_with_one_of_its_words_in_every_language() {
        for action in Action::ALL {
            let info = action.info(&CATALOG[0]);
            for &(lang, _) in Lang::WORDS {
                let usage = fold(&info.usage.text(lang)) + " ";
                let starts_it = |word: &&str| usage.starts_with(&format!("{word} "));
                assert!(info.words.iter().any(starts_it), "{action:?}: {usage}");
            }
        }
    }

    #[test]
    fn no_two_actions_share_a_key_or_a_word() {
        let mut keys = HashSet::new();
        let mut words = HashSet::new();
        for action in Action::ALL {
            let info = action.info(&CATALOG[0]);
            assert!(keys.insert(info.key), "{action:?}");
            for word in info.words {
                assert!(words.insert(word), "{word}");
            }
        }
    }
}

mod pauses {
    use super::*;

    const LESSON: Duration = Duration::from_mins(20);

    fn pause_for_a_lesson(at: &mut Fixture) {
        at.change(|table| table.set_paused(true));
        at.wait(LESSON);
        assert_eq!(at.table.next_due(), None);
    }

    fn lift(at: &mut Fixture) {
        at.change(|table| table.set_paused(false));
    }

    #[test]
    fn nobody_moves_and_no_clock_runs() {
        let mut at = Fixture::under_way(with_clock());
        at.wait(10 * SECOND);
        let before = at.status().clocks;
        pause_for_a_lesson(&mut at);
        assert_refused(at.play(First, "1"), t::TABLE_IS_PAUSED);
        lift(&mut at);
        assert_eq!(at.status().clocks, before);
        assert!(at.play(First, "1").is_ok());
    }

    #[test]
    fn a_grace_stands_still_and_nobody_can_claim() {
        let mut at = Fixture::under_way(paired());
        at.leave(TOM);
        at.wait(MINUTE - SECOND);
        pause_for_a_lesson(&mut at);
        assert_refused(at.act(First, Action::Claim), t::TABLE_IS_PAUSED);
        lift(&mut at);
        assert!(at.act(First, Action::Claim).is_err());
        at.wait(SECOND);
        assert!(at.act(First, Action::Claim).is_ok());
    }

    #[test]
    fn an_arena_has_no_walkover_and_a_challenge_does_not_lapse() {
        for mut at in [Fixture::begun(arena()), Fixture::challenge()] {
            pause_for_a_lesson(&mut at);
            lift(&mut at);
            at.wait(MINUTE - SECOND);
            assert!(!at.table.is_over());
            at.wait(SECOND);
            assert!(at.table.is_over());
        }
    }

    #[test]
    fn a_game_against_the_clock_loses_no_time_even_if_its_player_leaves() {
        let mut at = Fixture::alone(solo("fifteen"), Occupant::Nobody);
        at.change(|table| table.uncover(Role::Seat(First)));
        at.wait(5 * SECOND);
        pause_for_a_lesson(&mut at);
        at.leave(ANA);
        at.save();
        assert!(!at.table.may_retire(false));
        lift(&mut at);
        at.reopen_after(SECOND);
        assert_eq!(at.status().time, MatchTime(6000));
        at.change(|table| table.set_paused(true));
        at.reopen_after(LESSON);
        assert_eq!(at.status().time, MatchTime(6000));
    }
}
