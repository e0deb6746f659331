//! Races in lines: listing them, racing in one, and following one.

use std::sync::Arc;
use std::time::Duration;
use std::{mem, ptr};

use tokio::time::Instant;

use super::Result;
use super::console::{Console, Typed};
use super::play::{self, Left, LinePlay, Next, Order, race};
use super::race_standings::{self, object, standings};
use super::rows::Rows;
use crate::lobby::{Attendee, LiveRace, Race, RaceAction, RaceHandle, RaceStage, Setup};
use crate::model::now;
use crate::service::{Arcade, Member, Part, Visitor, words};
use crate::table::Action;
use crate::term::Stop;
use crate::text;
use crate::text::{Code, Msg, t};

/// The least time between two remarks on who is ahead, so that a screen reader keeps up.
const REMARK_EVERY: Duration = Duration::from_secs(10);

pub async fn list(console: &Console<'_>, arcade: &Arcade, me: Member<'_>) -> Result {
    let mut rows = Rows::new(console);
    for live in arcade.races.offered(&me, &arcade.lobby.races.open_ones()) {
        let race = live.race();
        let class = arcade
            .classes
            .name_of(live.config.terms.class)
            .unwrap_or_default();
        let cells = [
            live.config.code.as_str(),
            &console.text(words::race(&live.config)),
            &class,
            &console.text(words::race_stage(&race)),
        ];
        let racers = race_standings::rows(
            &race,
            race.shown_to(me.id, false),
            Attendee::in_lane(race.lane_of(me.id)),
        );
        rows.add(object(arcade, &race, racers, Vec::new()), &cells)
            .await;
    }
    rows.print(t::NO_RACES).await
}

/// Stays until the race is over, and at a terminal for its reruns too.
pub async fn attend(
    console: &mut Console<'_>,
    visitor: &mut Visitor,
    live: Arc<LiveRace>,
    part: Part,
) -> Result {
    let races = visitor.arcade.races.clone();
    let mut next = Some(
        races
            .attend(visitor.member()?, live, part, console.input_mode())
            .await?,
    );
    while let Some(handle) = next {
        console.link.tell_path(handle.path()).await?;
        next = LineRace::new(handle).run(console, visitor).await?;
    }
    Ok(())
}

struct LineRace {
    handle: Arc<RaceHandle>,
    play: Option<LinePlay>,
    /// Of what the racer has missed, once their match is over.
    practice: Option<Setup>,
    /// The race as it was last told.
    told: Option<Arc<Race>>,
    /// Within a stage, nothing more is told before then.
    quiet_until: Instant,
    has_warned: bool,
}

impl LineRace {
    fn new(handle: RaceHandle) -> Self {
        Self {
            handle: Arc::new(handle),
            play: None,
            practice: None,
            told: None,
            quiet_until: Instant::now(),
            has_warned: false,
        }
    }

    /// Returns the session's place in a rerun, if it goes on to one.
    async fn run(
        mut self,
        console: &mut Console<'_>,
        visitor: &mut Visitor,
    ) -> Result<Option<RaceHandle>> {
        let races = visitor.arcade.races.clone();
        let mode = console.input_mode();
        let mut changes = self.handle.live.follow();
        loop {
            let race = changes.borrow_and_update().clone();
            let still_in = self.handle.check_still_in(&race);
            // A racer's last state comes before the end of the race, or of their part in it.
            if self.play.is_none() || (still_in.is_ok() && race.stage() != RaceStage::Over) {
                still_in?;
                self.tell(console, visitor, &race).await?;
            }
            if self.play.is_none()
                && let Some(table) = races.sit(visitor.member()?, &self.handle, mode)
            {
                self.play = Some(LinePlay::in_race(table, &self.handle));
                continue;
            }
            let next = match &mut self.play {
                Some(play) => play.step(console, visitor).await?,
                None if race.stage() == RaceStage::Over && !console.is_interactive() => {
                    return Ok(None);
                }
                None if self.handle.rerun().is_some() => {
                    return Ok(races
                        .follow_rerun(visitor.member()?, &self.handle, mode)
                        .await?);
                }
                None => self.take_line(console, visitor, &race).await?,
            };
            match next {
                Next::Look => {}
                Next::Leave(Left::Finished) => {
                    self.practice = self
                        .play
                        .take()
                        .and_then(|play| Setup::practice(&play.handle.view))
                }
                Next::Leave(Left::Quit) => return Ok(None),
                Next::Sleep => {
                    let patient = self.play.is_none() && race.stage() != RaceStage::Over;
                    tokio::select! {
                        _ = changes.changed() => {}
                        waited = console.wait(visitor, self.next_due(&race), patient) => waited?,
                    }
                }
            }
        }
    }

    /// When there will be something to tell even if nothing changes.
    fn next_due(&self, race: &Arc<Race>) -> Option<Instant> {
        if self.told.as_ref()?.stage() != race.stage() || self.handle.check_still_in(race).is_err()
        {
            return None;
        }
        let is_untold = self
            .told
            .as_ref()
            .is_some_and(|told| !Arc::ptr_eq(told, race));
        let warning = (race.stage() == RaceStage::Running && !self.has_warned)
            .then(|| Instant::now() + race.time_left(now()).saturating_sub(Race::LAST_STRETCH));
        let news = (is_untold && race.stage() != RaceStage::Over).then_some(self.quiet_until);
        news.into_iter().chain(warning).min()
    }

    /// A line from someone who is not at a board. Those typed in a racer's countdown wait for theirs.
    async fn take_line(
        &self,
        console: &mut Console<'_>,
        visitor: &mut Visitor,
        race: &Race,
    ) -> Result<Next> {
        let is_racer = self.handle.attendee.lane.is_some();
        if is_racer && race.stage() == RaceStage::Countdown {
            return Ok(Next::Sleep);
        }
        let line = match console.line().await? {
            Typed::Line(line) => line,
            Typed::End if (is_racer && !race.has_started()) || race.stage() == RaceStage::Over => {
                return Ok(Next::Leave(Left::Quit));
            }
            Typed::End | Typed::Nothing => return Ok(Next::Sleep),
        };
        if words::is_quit(&line) {
            return Ok(Next::Leave(Left::Quit));
        }
        if let Some(setup) = &self.practice
            && matches!(
                Order::read(setup.game, &line),
                Order::Act(Action::Practise, _)
            )
        {
            let handle = play::start(console, visitor, setup).await?;
            Box::pin(play::run(console, visitor, handle)).await?;
            return Ok(Next::Leave(Left::Quit));
        }
        match race::obey(console, visitor, &self.handle, &line).await {
            Ok(false) if words::is_help(&line) => {
                console
                    .sentence("help", race::usage(console, &self.handle))
                    .await?
            }
            Ok(false) if !line.trim().is_empty() => {
                let why = match (is_racer, race.has_started()) {
                    (false, _) => t::ONLY_WATCHING,
                    (true, false) => t::NOT_BEGUN,
                    (true, true) => t::MATCH_OVER,
                };
                console
                    .refuse(
                        Code::Refused.because(Msg::spaced(why, race::usage(console, &self.handle))),
                    )
                    .await?
            }
            Err(Stop::Refused(refusal)) => console.refuse(refusal).await?,
            other => drop(other?),
        }
        Ok(Next::Look)
    }

    /// Tells of a new stage at once, and of other changes once it has been quiet for long enough.
    async fn tell(&mut self, console: &Console<'_>, visitor: &Visitor, race: &Arc<Race>) -> Result {
        let left = race.time_left(now());
        let warns = race.stage() == RaceStage::Running
            && left <= Race::LAST_STRETCH
            && !mem::replace(&mut self.has_warned, true);
        if warns && !console.json {
            console
                .say(t::SECONDS_LEFT.with("n", text::seconds_left(left)))
                .await?;
        }
        let before = self
            .told
            .as_deref()
            .filter(|told| told.stage() == race.stage());
        if let Some(before) = before {
            let is_due = Instant::now() >= self.quiet_until
                || (!console.json && self.has_just_finished(before, race));
            if !is_due || ptr::eq(before, &**race) || race.stage() == RaceStage::Over {
                return Ok(());
            }
        }
        let pause = if console.json {
            self.tell_program(console, visitor, before, race).await?
        } else {
            self.tell_person(console, visitor, before, race).await?
        };
        self.told = Some(race.clone());
        self.quiet_until = Instant::now() + pause;
        Ok(())
    }

    /// Returns how long to keep quiet.
    async fn tell_program(
        &self,
        console: &Console<'_>,
        visitor: &Visitor,
        before: Option<&Race>,
        race: &Race,
    ) -> Result<Duration> {
        let rows = |race| {
            race_standings::rows(
                race,
                self.handle.shown(race, visitor.account.id),
                self.handle.attendee,
            )
        };
        if before.is_some_and(|before| rows(before) == rows(race)) {
            return Ok(Duration::ZERO);
        }
        standings(console, visitor, &self.handle, race).await?;
        Ok(self.handle.live.beat())
    }

    /// Returns how long to keep quiet.
    async fn tell_person(
        &self,
        console: &Console<'_>,
        visitor: &Visitor,
        before: Option<&Race>,
        race: &Race,
    ) -> Result<Duration> {
        match before.map(|before| self.remark(console, before, race)) {
            None => self.tell_stage(console, visitor, race).await?,
            Some(Some(remark)) => console.say(remark).await?,
            Some(None) => return Ok(Duration::ZERO),
        }
        Ok(if race.has_started() {
            REMARK_EVERY
        } else {
            self.handle.live.beat()
        })
    }

    fn has_just_finished(&self, before: &Race, race: &Race) -> bool {
        let is_done = |race: &Race| {
            self.handle
                .own_index(race)
                .is_some_and(|index| race.racers()[index].done)
        };
        is_done(race) && !is_done(before)
    }

    async fn tell_stage(&self, console: &Console<'_>, visitor: &Visitor, race: &Race) -> Result {
        let arcade = &visitor.arcade;
        let code = &race.config.code;
        if self.told.is_none() && race.stage() != RaceStage::Over {
            let line = arcade.address.entrance(code, false);
            let words = t::RACE_INVITATION
                .with("code", code.as_str())
                .with("line", line);
            console.say(arcade.address.with_link(words, code)).await?;
        }
        match race.stage() {
            RaceStage::Countdown => return console.say(t::RACE_COUNTDOWN).await,
            RaceStage::Running
                if self
                    .handle
                    .own_index(race)
                    .map_or(self.told.is_some(), |index| !race.racers()[index].done) =>
            {
                return console.say(t::RACE_GO).await;
            }
            _ => standings(console, visitor, &self.handle, race).await?,
        }
        match race.stage() {
            RaceStage::Gathering
                if self.handle.attendee.is_host || self.handle.may(RaceAction::Start) =>
            {
                console.say(t::TYPE_START).await
            }
            RaceStage::Gathering => console.say(t::WAITING_FOR_HOST).await,
            RaceStage::Over if console.is_interactive() => {
                console.say(race::usage(console, &self.handle)).await
            }
            _ => Ok(()),
        }
    }

    /// The one thing that a person is told of a change within a stage, if any.
    fn remark(&self, console: &Console, before: &Race, race: &Race) -> Option<Msg> {
        if !race.has_started() {
            let may_start = |race: &Race| {
                race.check(self.handle.attendee, RaceAction::Start, now())
                    .is_ok()
            };
            let newcomers = race
                .racers()
                .iter()
                .filter(|racer| before.index_of(racer.lane).is_none());
            let names = Vec::from_iter(newcomers.map(|racer| console.text(words::racer(racer))));
            if self.handle.attendee.is_host && !names.is_empty() {
                return Some(
                    t::RACERS_CAME
                        .with("names", names.join(", "))
                        .with("n", race.racers().len()),
                );
            }
            return (may_start(race) && !may_start(before) && !self.handle.attendee.is_host)
                .then(|| t::HOST_HAS_LEFT.into());
        }
        if let Some(index) = self.handle.own_index(race) {
            let is_news = self.handle.own_index(before) != Some(index)
                || self.has_just_finished(before, race);
            return is_news.then(|| words::place_and_run(race, index));
        }
        let leader = race.leaders().first()?;
        let is_news = before
            .leaders()
            .first()
            .is_none_or(|old| (old.lane, old.run.progress) != (leader.lane, leader.run.progress));
        is_news.then(|| {
            t::RACER_LEADS
                .with("name", words::racer(leader))
                .with("run", words::run(race, 0, self.handle.attendee))
        })
    }
}
