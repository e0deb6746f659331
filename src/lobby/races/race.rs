//! The rules of a race: who is in it, who may run it, who is ahead, and whom a card hits.
//!
//! A [`Race`] is a plain value that is told the time. Each racer plays at a table of their own, and
//! this is the one summary of them all. Screens are given copies of it.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use crate::games::RaceOrder;
use crate::model::{AccountId, Name, Player, RaceId, WallTime};
use crate::store::{RaceConfig, RaceRecord, RacerRecord};
use crate::table::Run;
use crate::text::{Code, Msg, Refusal, t};

type Result<T = ()> = std::result::Result<T, Refusal>;

const FEWEST_RACERS: usize = 2;
const MOST_RACERS: usize = 200;
const MOST_LEADERS: usize = 8;
const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long no card hits a racer who has just been hit.
const SAFE_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RaceStage {
    Gathering,
    Countdown,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Racer {
    pub player: Player,
    /// Counts racers as they come.
    pub lane: u32,
    /// They have been in it with `--json`.
    pub program: bool,
    pub run: Run,
    /// Their match has ended, and its result is on the disk.
    pub done: bool,
    sessions: usize,
    safe_until: WallTime,
}

impl Racer {
    pub fn new(player: Player, lane: u32) -> Self {
        Self {
            player,
            lane,
            program: false,
            run: Run::default(),
            done: false,
            sessions: 0,
            safe_until: WallTime(0),
        }
    }

    pub fn has_finished(&self) -> bool {
        self.run.progress.is_whole()
    }

    fn record(&self, place: Option<u32>) -> RacerRecord {
        RacerRecord {
            account: self.player.account,
            lane: self.lane,
            program: self.program,
            place,
        }
    }
}

/// What one session is to a race.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attendee {
    /// `None` for a watcher.
    pub lane: Option<u32>,
    pub is_host: bool,
    /// One of its class's staff, or an admin.
    pub is_staff: bool,
}

impl Attendee {
    /// What a screen that others may look at can show: no more than a racer in `lane` is told.
    pub fn in_lane(lane: Option<u32>) -> Self {
        Self {
            lane,
            ..Self::default()
        }
    }
}

/// What is done to a race as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceAction {
    Start,
    Again,
    Remove,
    End,
}

#[derive(Clone, PartialEq)]
pub struct Race {
    pub config: Arc<RaceConfig>,
    host: Option<AccountId>,
    host_sessions: usize,
    stage: RaceStage,
    starts: Option<WallTime>,
    /// Before it starts, when it lapses.
    ends: WallTime,
    /// Its class's pause, for the whole of which `starts` and `ends` allow.
    paused_until: WallTime,
    /// Best first.
    racers: Vec<Racer>,
    removed: Vec<RacerRecord>,
    next_lane: u32,
    rerun: Option<RaceId>,
}

/// Coming and going.
impl Race {
    /// A race as the store has it. `dealt` has a racer for each of its matches.
    pub fn new(config: RaceConfig, record: RaceRecord, mut dealt: Vec<Racer>) -> Self {
        let next_lane = dealt.iter().map(|racer| racer.lane + 1).max().unwrap_or(0);
        dealt.retain_mut(|racer| {
            let known = record
                .racers
                .iter()
                .find(|known| known.account == racer.player.account);
            racer.program = known.is_some_and(|known| known.program);
            known.is_none_or(|known| known.lane == racer.lane && known.place.is_some())
        });
        let mut race = Self {
            config: Arc::new(config),
            host: record.host,
            host_sessions: 0,
            stage: match record.starts {
                _ if record.over => RaceStage::Over,
                Some(_) => RaceStage::Countdown,
                None => RaceStage::Gathering,
            },
            starts: record.starts,
            ends: record.ends,
            paused_until: record.paused_until,
            racers: dealt,
            removed: record
                .racers
                .into_iter()
                .filter(|racer| racer.place.is_none())
                .collect(),
            next_lane,
            rerun: record.rerun,
        };
        race.rank();
        race
    }

    /// What the store keeps. Until they have a match, racers are in no record.
    pub fn record(&self, over: bool) -> RaceRecord {
        let mut racers = self.removed.clone();
        if self.has_started() {
            racers.extend(
                self.racers
                    .iter()
                    .zip(1..)
                    .map(|(racer, place)| racer.record(Some(place))),
            );
        }
        RaceRecord {
            host: self.host,
            starts: self.starts,
            ends: self.ends,
            paused_until: self.paused_until,
            over,
            rerun: self.rerun,
            racers,
        }
    }

    /// Lets a session in to race, and returns its lane. An account has one lane, however it comes.
    pub fn enter(&mut self, player: &Player, program: bool, now: WallTime) -> Result<u32> {
        let known = self
            .racers
            .iter()
            .position(|racer| racer.player.account == player.account);
        let index = match known {
            Some(index) => index,
            None if self.has_removed(player.account) => return Err(refusal(t::REMOVED_FROM_RACE)),
            None if self.is_closed(now) => return Err(refusal(t::RACE_IS_OVER)),
            None if self.racers.len() >= MOST_RACERS => {
                return Err(refusal(t::RACE_IS_FULL.with("n", MOST_RACERS)));
            }
            None => {
                self.racers.push(Racer::new(player.clone(), self.next_lane));
                self.next_lane += 1;
                self.racers.len() - 1
            }
        };
        let racer = &mut self.racers[index];
        racer.sessions += 1;
        racer.program |= program && !racer.done;
        Ok(racer.lane)
    }

    pub fn host_arrives(&mut self) {
        self.host_sessions += 1;
    }

    /// Whoever leaves before the countdown is out of it. After that their board waits for them.
    pub fn leave(&mut self, attendee: Attendee) {
        self.host_sessions -= usize::from(attendee.is_host);
        if let Some(racer) = attendee.lane.and_then(|lane| self.racer_mut(lane)) {
            racer.sessions -= 1;
        }
        if self.stage == RaceStage::Gathering {
            self.racers.retain(|racer| racer.sessions > 0);
        }
    }

    /// Takes in a change to an account. A guest who signs in as another racer, or as someone who was
    /// removed, loses their own lane.
    pub fn account_changed(&mut self, was: AccountId, player: &Player) {
        if was != player.account
            && (self.lane_of(player.account).is_some() || self.has_removed(player.account))
        {
            self.forget(was);
        }
        for racer in &mut self.racers {
            if racer.player.account == was {
                racer.player = player.clone();
            }
        }
        let removed = self.removed.iter_mut().map(|racer| &mut racer.account);
        for account in removed.chain(&mut self.host) {
            if *account == was {
                *account = player.account;
            }
        }
    }

    /// Drops the lane of an account that is deleted or banned.
    pub fn forget(&mut self, account: AccountId) {
        self.racers.retain(|racer| racer.player.account != account);
    }
}

/// Running it.
impl Race {
    /// Why a session may not do something now, if it may not.
    pub fn check(&self, attendee: Attendee, action: RaceAction, now: WallTime) -> Result {
        let in_charge = attendee.is_host || attendee.is_staff;
        let stands_in =
            attendee.lane.is_some() && self.host_sessions == 0 && self.config.terms.class.is_none();
        let why: Msg = match (action, self.stage) {
            (RaceAction::Start | RaceAction::Again, _) if !in_charge && !stands_in => {
                t::ONLY_THE_HOST.into()
            }
            (RaceAction::Remove | RaceAction::End, _) if !in_charge => t::ONLY_THE_HOST.into(),
            (RaceAction::Again, RaceStage::Over) if self.rerun.is_none() => return Ok(()),
            (_, RaceStage::Over) => t::RACE_IS_OVER.into(),
            (RaceAction::Again, _) => t::RACE_NOT_OVER.into(),
            _ if self.is_closed(now) => t::RACE_IS_OVER.into(),
            (RaceAction::Start, RaceStage::Countdown | RaceStage::Running) => {
                t::RACE_HAS_STARTED.into()
            }
            (RaceAction::Start, _) if self.racers.len() < FEWEST_RACERS => t::TOO_FEW_RACERS.into(),
            _ => return Ok(()),
        };
        Err(refusal(why))
    }

    pub fn start(&mut self, now: WallTime) {
        self.stage = RaceStage::Countdown;
        let starts = self.clock(now) + COUNTDOWN;
        self.starts = Some(starts);
        self.ends = starts + self.length();
    }

    /// Has it stand still until a moment, in place of any pause that it is in.
    pub fn pause(&mut self, now: WallTime, until: WallTime) {
        let before = self.clock(now);
        self.paused_until = until;
        if self.ends > before {
            let moved = |moment: WallTime| WallTime(moment.0 + now.max(until).0 - before.0);
            self.starts = self.starts.map(moved);
            self.ends = moved(self.ends);
            for racer in &mut self.racers {
                racer.safe_until = moved(racer.safe_until);
            }
        }
    }

    /// It is over once every racer's result is in.
    pub fn close(&mut self, now: WallTime) {
        self.pause(now, WallTime(0));
        self.ends = self.ends.min(now);
    }

    pub fn remove(&mut self, name: &str) -> Result {
        let is_named = |racer: &Racer| Name::folded(&racer.player.name) == Name::folded(name);
        let index = self
            .racers
            .iter()
            .position(is_named)
            .ok_or(Code::NotFound.because(t::NO_SUCH_RACER.with("name", name)))?;
        self.removed.push(self.racers.remove(index).record(None));
        Ok(())
    }

    pub fn set_rerun(&mut self, rerun: RaceId) {
        self.rerun = Some(rerun);
    }

    /// Ends the countdown when it is time, and closes a race in which nobody is left playing.
    pub fn tick(&mut self, now: WallTime) {
        if self.stage == RaceStage::Countdown
            && self
                .starts
                .is_some_and(|starts| starts <= self.clock(now) && starts < self.ends)
        {
            self.stage = RaceStage::Running;
        }
        if self.stage == RaceStage::Running
            && !self.racers.is_empty()
            && self.racers.iter().all(|racer| racer.done)
        {
            self.close(now);
        }
    }

    /// Follows the saving of its last record. Nobody has raced in one that never started.
    pub fn finish(&mut self) {
        if !self.has_started() {
            self.racers.clear();
        }
        self.stage = RaceStage::Over;
    }

    /// `look` brings each racer who is not done up to date.
    pub fn update_racers(&mut self, look: impl FnMut(&mut Racer)) {
        self.racers
            .iter_mut()
            .filter(|racer| !racer.done)
            .for_each(look);
        self.rank();
    }

    fn rank(&mut self) {
        let order = self.config.terms.game.race.order;
        self.racers.sort_by_key(|Racer { run, lane, .. }| {
            (
                Reverse((order == RaceOrder::Score).then_some(run.score)),
                Reverse(run.progress),
                (order == RaceOrder::Moves).then_some(run.moves),
                run.time,
                *lane,
            )
        });
    }

    /// Whom a racer's card would hit: the nearest ahead who `is_playing`.
    pub fn target_of(
        &self,
        lane: u32,
        now: WallTime,
        is_playing: impl Fn(u32) -> bool,
    ) -> Result<&Racer> {
        let ahead = &self.racers[..self.index_of(lane).unwrap_or(0)];
        let why: Msg = match ahead.iter().rfind(|racer| is_playing(racer.lane)) {
            Some(racer) if racer.safe_until <= now => return Ok(racer),
            Some(racer) => t::RACER_IS_SAFE.with("name", &racer.player.name),
            None => t::LEADER_KEEPS_CARDS.into(),
        };
        Err(Code::IllegalMove.because(why))
    }

    pub fn note_hit(&mut self, lane: u32, now: WallTime) {
        if let Some(racer) = self.racer_mut(lane) {
            racer.safe_until = now + SAFE_FOR;
        }
    }

    fn racer_mut(&mut self, lane: u32) -> Option<&mut Racer> {
        self.racers.iter_mut().find(|racer| racer.lane == lane)
    }
}

/// Looking at it.
impl Race {
    /// Racers are shown the clock only for this long, so that it flusters nobody.
    pub const LAST_STRETCH: Duration = Duration::from_secs(30);

    pub fn stage(&self) -> RaceStage {
        self.stage
    }

    pub fn host(&self) -> Option<AccountId> {
        self.host
    }

    pub fn starts(&self) -> Option<WallTime> {
        self.starts
    }

    pub fn rerun(&self) -> Option<RaceId> {
        self.rerun
    }

    /// Best first, or before the start as they came.
    pub fn racers(&self) -> &[Racer] {
        &self.racers
    }

    pub fn index_of(&self, lane: u32) -> Option<usize> {
        self.racers.iter().position(|racer| racer.lane == lane)
    }

    pub fn lane_of(&self, account: AccountId) -> Option<u32> {
        Some(
            self.racers
                .iter()
                .find(|racer| racer.player.account == account)?
                .lane,
        )
    }

    pub fn knows(&self, account: AccountId) -> bool {
        self.host == Some(account) || self.lane_of(account).is_some() || self.has_removed(account)
    }

    pub fn has_removed(&self, account: AccountId) -> bool {
        self.removed.iter().any(|racer| racer.account == account)
    }

    /// Those whom anyone may see: the first half or the first three, but never the last of several.
    pub fn leaders(&self) -> &[Racer] {
        let count = self.racers.len();
        &self.racers[..(count / 2).clamp(3, MOST_LEADERS).min(if count > 1 {
            count - 1
        } else {
            count
        })]
    }

    /// The score of the racer at `index`, if scores decide. Beyond the leaders it is told only to that racer and to staff.
    pub fn score_of(&self, index: usize, to: Attendee) -> Option<i64> {
        let racer = &self.racers[index];
        let may_know = index < self.leaders().len() || to.is_staff || to.lane == Some(racer.lane);
        (self.config.terms.game.race.order == RaceOrder::Score && may_know)
            .then_some(racer.run.score)
    }

    /// The racers whom an account may be told of. Only those with a part in it learn who is last, and in a class's race for people only its staff.
    pub fn shown_to(&self, account: AccountId, is_staff: bool) -> &[Racer] {
        let terms = &self.config.terms;
        let racers_see_all = terms.class.is_none() || terms.programs;
        if is_staff
            || self.starts.is_none()
            || self.host == Some(account)
            || (racers_see_all && self.lane_of(account).is_some())
        {
            return &self.racers;
        }
        self.leaders()
    }

    /// Whether boards have been dealt.
    pub fn has_started(&self) -> bool {
        match self.stage {
            RaceStage::Gathering | RaceStage::Countdown => false,
            RaceStage::Running => true,
            RaceStage::Over => self.starts.is_some_and(|starts| starts < self.ends),
        }
    }

    /// Whether nobody may come in or move any more.
    pub fn is_closed(&self, now: WallTime) -> bool {
        self.stage == RaceStage::Over || self.ends <= now
    }

    pub fn is_attended_by(&self, account: AccountId) -> bool {
        self.racers
            .iter()
            .any(|racer| racer.player.account == account && racer.sessions > 0)
    }

    pub fn is_deserted(&self) -> bool {
        self.host_sessions == 0 && self.racers.iter().all(|racer| racer.sessions == 0)
    }

    /// Whether enough of its racers are still here to start again at once.
    pub fn could_restart(&self) -> bool {
        self.racers
            .iter()
            .filter(|racer| racer.sessions > 0)
            .count()
            >= FEWEST_RACERS
    }

    pub fn is_paused(&self, now: WallTime) -> bool {
        now < self.paused_until && !self.is_closed(now)
    }

    /// The moment that its clock shows.
    fn clock(&self, now: WallTime) -> WallTime {
        now.max(self.paused_until)
    }

    pub fn countdown_left(&self, now: WallTime) -> Duration {
        self.next_due().since(self.clock(now))
    }

    fn length(&self) -> Duration {
        Duration::from_mins(self.config.terms.minutes.into())
    }

    /// Before the start, the whole of its time.
    pub fn time_left(&self, now: WallTime) -> Duration {
        match self.stage {
            RaceStage::Gathering | RaceStage::Countdown => self.length(),
            RaceStage::Running => self.ends.since(self.clock(now)),
            RaceStage::Over => Duration::ZERO,
        }
    }

    /// When its stage next changes by itself.
    pub fn next_due(&self) -> WallTime {
        match (self.stage, self.starts) {
            (RaceStage::Countdown, Some(starts)) => starts.min(self.ends),
            _ => self.ends,
        }
    }
}

fn refusal(why: impl Into<Msg>) -> Refusal {
    Code::Refused.because(why)
}
