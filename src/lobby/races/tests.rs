//! The rules of a race, without tables or a store.

use std::time::Duration;

use proptest::prelude::*;

use super::race::{Attendee, Race, RaceAction, RaceStage};
use crate::games::{self, RaceProgress, Seed};
use crate::model::{AccountId, ClassId, MatchTime, Player, RaceId, TableCode, WallTime};
use crate::store::{RaceConfig, RaceRecord, RaceTerms};
use crate::table::Run;

const HOST: Attendee = Attendee {
    lane: None,
    is_host: true,
    is_staff: false,
};

fn at(seconds: u64) -> WallTime {
    WallTime(0) + Duration::from_secs(seconds)
}

fn player(number: u32) -> Player {
    Player {
        account: AccountId(number.into()),
        name: format!("p{number}"),
        guest: false,
    }
}

fn racer(lane: u32) -> Attendee {
    Attendee {
        lane: Some(lane),
        ..Attendee::default()
    }
}

/// It lapses after 100 seconds. Each racer has the number of their lane.
fn gathered(game: &str, racers: u32, class: Option<ClassId>) -> Race {
    let game = games::find(game).unwrap();
    let terms = RaceTerms {
        game,
        options: game.usual_options(),
        minutes: 1,
        class,
        programs: false,
    };
    let config = RaceConfig {
        id: RaceId(1),
        code: TableCode::typed("CDFHJ"),
        seed: Seed::numbered(0),
        terms,
    };
    let mut race = Race::new(
        config,
        RaceRecord {
            host: None,
            starts: None,
            ends: at(100),
            over: false,
            paused_until: WallTime(0),
            rerun: None,
            racers: Vec::new(),
        },
        Vec::new(),
    );
    for number in 0..racers {
        race.enter(&player(number), false, at(0)).unwrap();
    }
    race
}

/// Each run is tenths of the way, moves and seconds.
fn running(game: &str, runs: &[(usize, u32, u64)]) -> Race {
    let mut race = gathered(game, runs.len() as u32, None);
    race.start(at(0));
    race.tick(at(3));
    race.update_racers(|racer| {
        let (tenths, moves, seconds) = runs[racer.lane as usize];
        racer.run = Run {
            score: 0,
            progress: RaceProgress::new(tenths, 10),
            moves,
            time: MatchTime(1000 * seconds),
        };
    });
    race
}

fn lanes(race: &Race) -> Vec<u32> {
    race.racers().iter().map(|racer| racer.lane).collect()
}

#[test]
fn finishers_are_placed_by_time_or_by_moves_and_the_rest_by_progress() {
    let runs = [(3, 1, 1), (10, 9, 50), (9, 1, 1), (10, 30, 20)];
    assert_eq!(lanes(&running("fifteen", &runs)), [3, 1, 2, 0]);
    assert_eq!(lanes(&running("2048", &runs)), [1, 3, 2, 0]);
}

#[test]
fn a_race_takes_from_two_to_two_hundred_and_an_account_only_once() {
    let mut race = gathered("2048", 1, None);
    assert_eq!(race.enter(&player(0), false, at(0)), Ok(0));
    assert!(race.check(HOST, RaceAction::Start, at(0)).is_err());
    let mut race = gathered("2048", 200, None);
    assert!(race.check(HOST, RaceAction::Start, at(0)).is_ok());
    assert!(race.enter(&player(200), false, at(0)).is_err());
    race.leave(racer(7));
    assert_eq!(race.enter(&player(200), false, at(0)), Ok(200));
}

#[test]
fn a_racer_stands_in_for_an_absent_host_only_to_start_and_never_in_a_class() {
    let mut race = gathered("2048", 2, None);
    race.host_arrives();
    assert!(race.check(racer(0), RaceAction::Start, at(0)).is_err());
    race.leave(HOST);
    assert!(race.check(racer(0), RaceAction::Start, at(0)).is_ok());
    assert!(
        race.check(Attendee::default(), RaceAction::Start, at(0))
            .is_err()
    );
    assert!(race.check(racer(0), RaceAction::End, at(0)).is_err());
    assert!(race.check(racer(0), RaceAction::Remove, at(0)).is_err());
    let race = gathered("2048", 2, Some(ClassId(1)));
    assert!(race.check(racer(0), RaceAction::Start, at(0)).is_err());
    assert!(
        race.check(
            Attendee {
                is_staff: true,
                ..Attendee::default()
            },
            RaceAction::Start,
            at(0)
        )
        .is_ok()
    );
}

#[test]
fn a_race_closes_when_it_lapses_when_its_time_is_up_and_when_all_are_done() {
    let mut race = gathered("2048", 2, None);
    assert!(!race.is_closed(at(99)) && race.is_closed(at(100)));
    assert!(race.check(HOST, RaceAction::Start, at(100)).is_err());
    race.start(at(90));
    race.tick(at(92));
    assert_eq!(race.stage(), RaceStage::Countdown);
    race.tick(at(93));
    assert!(race.enter(&player(2), false, at(152)).is_ok());
    assert!(race.enter(&player(3), false, at(153)).is_err());
    race.update_racers(|racer| racer.done = racer.lane < 2);
    race.tick(at(100));
    assert!(!race.is_closed(at(100)));
    race.update_racers(|racer| racer.done = true);
    race.tick(at(100));
    assert!(race.is_closed(at(100)));
}

#[test]
fn a_card_hits_the_nearest_ahead_who_still_plays_unless_they_were_just_hit() {
    let mut race = running("fifteen", &[(9, 0, 0), (8, 0, 0), (7, 0, 0)]);
    let target = |race: &Race, lane, now, stopped| {
        race.target_of(lane, at(now), |lane| lane != stopped)
            .ok()
            .map(|racer| racer.lane)
    };
    assert_eq!(target(&race, 0, 10, 9), None);
    assert_eq!(target(&race, 2, 10, 9), Some(1));
    assert_eq!(target(&race, 2, 10, 1), Some(0));
    assert_eq!(target(&race, 1, 10, 0), None);
    race.note_hit(1, at(10));
    assert_eq!(
        (target(&race, 2, 14, 9), target(&race, 2, 15, 9)),
        (None, Some(1))
    );
}

#[test]
fn a_removed_guest_stays_out_after_signing_in_and_two_lanes_never_share_an_account() {
    let mut race = running("2048", &[(0, 0, 0); 3]);
    race.remove("P0").unwrap();
    race.account_changed(AccountId(0), &player(9));
    assert!(race.enter(&player(9), false, at(5)).is_err());
    race.account_changed(AccountId(1), &player(2));
    assert_eq!(lanes(&race), [2]);
}

proptest! {
    #[test]
    fn the_leaders_never_include_whoever_is_last(racers in 2..=200_u32) {
        let race = gathered("2048", racers, None);
        prop_assert!(race.leaders().len() < race.racers().len());
        prop_assert!(race.leaders().len() >= 3.min(racers as usize - 1));
    }
}

#[test]
fn where_scores_decide_they_come_before_time_and_only_the_leaders_are_told_to_all() {
    let mut race = running("quiz", &[(10, 0, 5), (10, 0, 40), (8, 0, 20), (10, 0, 30)]);
    race.update_racers(|racer| racer.run.score = [2, 8, 8, 8][racer.lane as usize]);
    assert_eq!(
        Vec::from_iter(race.racers().iter().map(|racer| racer.lane)),
        [3, 1, 2, 0]
    );
    assert_eq!(
        [
            race.score_of(2, HOST),
            race.score_of(3, HOST),
            race.score_of(3, racer(1)),
            race.score_of(3, racer(0))
        ],
        [Some(8), None, None, Some(2)]
    );
}

#[test]
fn a_paused_race_keeps_its_time_however_the_pause_ends() {
    for lifted in [at(50), at(1000)] {
        let mut race = running("2048", &[(1, 1, 1), (2, 1, 1)]);
        race.pause(at(13), at(1000));
        assert!(race.is_paused(at(40)) && !race.is_closed(at(999)));
        assert_eq!(race.time_left(at(40)), Duration::from_secs(50));
        race.pause(lifted, WallTime(0));
        assert_eq!(
            race.time_left(lifted + Duration::from_secs(10)),
            Duration::from_secs(40)
        );
    }
}

#[test]
fn a_race_that_is_started_in_a_pause_counts_down_after_it() {
    let mut race = gathered("2048", 2, None);
    race.pause(at(0), at(1000));
    race.start(at(10));
    race.tick(at(20));
    assert_eq!(
        (race.stage(), race.countdown_left(at(20))),
        (RaceStage::Countdown, Duration::from_secs(3))
    );
    race.pause(at(30), WallTime(0));
    race.tick(at(33));
    assert_eq!(
        (race.stage(), race.time_left(at(33))),
        (RaceStage::Running, Duration::from_mins(1))
    );
}

#[test]
fn a_race_that_is_ended_in_a_pause_has_been_run() {
    let mut race = running("2048", &[(1, 1, 1), (2, 1, 1)]);
    race.pause(at(13), at(1000));
    race.close(at(20));
    race.finish();
    assert!(race.has_started() && !race.is_paused(at(20)));
}
