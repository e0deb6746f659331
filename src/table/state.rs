//! The rules of a table: seating, grace, clocks, rematches and walkovers.
//!
//! A [`Table`] has no lock, task or clock of its own. Every change goes through [`Table::apply`],
//! which is told the time and returns what must follow.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::effects::{Effects, Now, SaveWhen, WaitEnd, Wake};
use super::hints::LatestHint;
use super::play::Run;
use super::save_state::SaveState;
use super::seats::Seats;
use super::talk::Talk;
use super::timeline::Timeline;
use super::{Action, InputMode, Play, Role, Status, TableSummary, Viewer};
use crate::games::{
    Level, MatchConfig, MatchFacts, MatchKind, Occupant, Players, Seed, Start, Try, Turn,
};
use crate::model::{
    AccountId, BySeat, Config, Event, MatchId, MatchTime, Name, Player, Reason, Seat, TableCode,
    Verdict, WallTime,
};
use crate::store::{MatchResult, Rating, Save, SavedResult, Seating, Stored};
use crate::text::{Code, Msg, Refusal, t};

type Result<T = ()> = std::result::Result<T, Refusal>;

/// Before two people on screens play at once.
const COUNTDOWN: Duration = Duration::from_secs(3);

enum Phase {
    /// One player is waiting, in the first seat for now, and may want a certain one.
    Waiting {
        since: Instant,
        wish: Option<Seat>,
    },
    /// No match came of it, for this reason.
    Closed(Refusal),
    Begun(MatchId),
}

pub struct Table {
    config: Arc<MatchConfig>,
    settings: Arc<Config>,
    /// The time of the change that is being applied.
    now: Now,
    effects: Effects,
    phase: Phase,
    play: Play,
    timeline: Timeline,
    /// When the countdown ends, while there is one.
    starts_at: Option<Instant>,
    /// Since when it stands still for a teacher's pause.
    paused_at: Option<Instant>,
    started: WallTime,
    /// When it ended, or a player last came or went.
    touched: WallTime,
    /// Shared with every status, so that making one allocates nothing.
    players: Arc<Players>,
    ratings: BySeat<Option<Rating>>,
    /// The one player who may take the free seat, if this is a challenge.
    invited: Option<Player>,
    seating: Seating,
    seats: Seats,
    spectators: usize,
    talk: Talk,
    hint: LatestHint,
    hit_by: Option<String>,
    again: BySeat<bool>,
    /// Half points won in the rematches before this one.
    series: BySeat<u32>,
    moved_on: bool,
    saved: SaveState,
    /// It has left the lobby, and is only in the store.
    retired: bool,
}

/// Setting a table, and time.
impl Table {
    /// A table whose match has yet to begin.
    pub fn new(
        config: MatchConfig,
        players: Players,
        settings: Arc<Config>,
        now: Now,
    ) -> Result<Self> {
        let play = Play::new(&config, "")?;
        Ok(Self::with_play(config, play, players, settings, now))
    }

    /// Has a match that is yet to begin go on from the steps of an earlier one.
    pub fn go_on_from(&mut self, steps: &[Event]) -> Result {
        self.mark(Event::Helped);
        for step in steps {
            self.play.append(MatchTime(0), step.clone())?;
        }
        Ok(())
    }

    /// Sets an unfinished match's table again. `play` is its log, replayed.
    pub fn reopened(
        stored: Stored,
        mut play: Play,
        ratings: BySeat<Option<Rating>>,
        settings: Arc<Config>,
        now: Now,
    ) -> Self {
        let mut time = stored.time.max(play.latest());
        // A match of a release without covers has had its time running from the start.
        if play.is_covered() && time > MatchTime(0) {
            let _ = play.append(time, Event::Shown);
        }
        if stored.config.race().is_some() || (stored.config.game.is_timed() && !play.is_covered()) {
            // Against the clock, time away counts: the board could be solved on paper meanwhile.
            time = time.max(MatchTime(0) + now.wall.since(stored.started));
        }
        let mut table = Self::with_play(stored.config, play, stored.players, settings, now);
        table.phase = Phase::Begun(stored.id);
        table.timeline = Timeline::running(time, now.instant);
        table.timeline.hold(table.play.is_covered(), now.instant);
        table.started = stored.started;
        table.ratings = ratings;
        table.saved = SaveState::stored(&stored.log);
        table
    }

    fn with_play(
        config: MatchConfig,
        play: Play,
        players: Players,
        settings: Arc<Config>,
        now: Now,
    ) -> Self {
        Self {
            seating: Seating {
                arranged: config.kind == MatchKind::Friends,
                adopted: false,
                program: false,
            },
            config: Arc::new(config),
            settings,
            now,
            effects: Effects::default(),
            phase: Phase::Waiting {
                since: now.instant,
                wish: None,
            },
            play,
            timeline: Timeline::running(MatchTime(0), now.instant),
            starts_at: None,
            paused_at: None,
            started: now.wall,
            touched: now.wall,
            players: Arc::new(players),
            ratings: BySeat::default(),
            invited: None,
            seats: Seats::default(),
            spectators: 0,
            talk: Talk::default(),
            hint: LatestHint::default(),
            hit_by: None,
            again: BySeat::default(),
            series: BySeat::default(),
            moved_on: false,
            saved: SaveState::default(),
            retired: false,
        }
    }

    /// Does what fell due by `now`, and then makes a change.
    pub fn apply<T>(&mut self, now: Now, change: impl FnOnce(&mut Self) -> T) -> (T, Effects) {
        self.now = now;
        if !self.retired && !self.is_paused() {
            self.follow_log(Self::tick);
        }
        let value = self.follow_log(change);
        (value, mem::take(&mut self.effects))
    }

    /// Makes a change, and does what follows from any entries that it logs.
    fn follow_log<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let logged = self.play.log().len();
        let had_ended = self.play.has_ended();
        let value = change(self);
        if self.play.log().len() > logged {
            self.limit_log();
            self.effects.ask_for(Wake::Everyone, SaveWhen::Soon);
        }
        if self.play.has_ended() && !had_ended {
            self.touched = self.now.wall;
            self.resave();
            self.effects.ask_for(Wake::Everyone, SaveWhen::Now);
        }
        self.hold_or_release();
        value
    }

    /// Time stands still in a pause, for a covered board, and for a computer that plays at once with someone on a
    /// screen who has yet to begin or is reading the rules.
    fn hold_or_release(&mut self) {
        let is_unready = |(bot, _): (Seat, Level)| {
            self.play.moves()[bot.other()] == 0 || self.seats.has_a_reader()
        };
        let held = self.is_in_play()
            && (self.is_paused()
                || self.play.is_covered()
                || (self.players.bot().is_some_and(is_unready)
                    && self.seats.has_a_screen()
                    && self.play.position().is_simultaneous()));
        if held != self.timeline.is_held() {
            self.timeline.hold(held, self.now.instant);
            self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
        }
    }

    /// In a pause nothing falls due and nobody moves. Afterwards everything goes on from where it was.
    pub fn set_paused(&mut self, paused: bool) {
        let now = self.now.instant;
        match (self.paused_at, paused && !self.is_over()) {
            (None, true) => {
                self.paused_at = Some(now);
                // The server may stop before the pause ends.
                self.count_time_away_from(
                    self.now.wall + self.settings.limits.pause_seconds.seconds(),
                );
            }
            (Some(from), false) => {
                self.paused_at = None;
                self.seats.excuse(from, now);
                if let Phase::Waiting { since, .. } = &mut self.phase {
                    *since += now - from;
                }
                self.count_time_away_from(self.now.wall);
                if self.starts_at.is_some() {
                    self.count_down();
                }
            }
            _ => return,
        }
        self.resave();
    }

    /// A race or a match against the clock takes its time from its start when it is set again. This moves the start, to leave out all before `moment`.
    fn count_time_away_from(&mut self, moment: WallTime) {
        if self.id().is_some() && (self.config.race().is_some() || self.config.game.is_timed()) {
            self.started = moment - self.time().since_start();
        }
    }

    fn count_down(&mut self) {
        let start = self.now.instant + COUNTDOWN;
        self.timeline = Timeline::running(MatchTime(0), start);
        self.starts_at = Some(start);
    }

    fn tick(&mut self) {
        if self
            .starts_at
            .take_if(|at| *at <= self.now.instant)
            .is_some()
        {
            self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
        }
        if self.lapses_at().is_some_and(|at| at <= self.now.instant) {
            self.close(Code::Refused.because(t::CHALLENGE_LAPSED));
            self.effects.wait_ended = Some(WaitEnd::Lapsed);
        }
        if self.is_in_play() {
            self.play.catch_up(self.time());
        }
        if let Some((seat, at)) = self.walkover()
            && at <= self.now.instant
        {
            let _ = self.forfeit(seat, Reason::Abandoned);
        }
    }

    /// When something next happens by itself.
    pub fn next_due(&self) -> Option<Instant> {
        if self.is_paused() {
            return None;
        }
        if !self.is_in_play() {
            return self.lapses_at();
        }
        let in_play = self
            .play
            .next_due()
            .and_then(|(_, time)| self.timeline.instant_of(time));
        let walkover = self.walkover().map(|(_, at)| at);
        [in_play, walkover, self.starts_at]
            .into_iter()
            .flatten()
            .min()
    }

    fn lapses_at(&self) -> Option<Instant> {
        self.invited.as_ref()?;
        Some(self.waiting_since()? + self.settings.limits.challenge_seconds.seconds())
    }

    /// When an arena's player who has left, or never begun, loses. Its time is short, so nobody has
    /// to claim.
    fn walkover(&self) -> Option<(Seat, Instant)> {
        if !self.is_in_play() || self.config.tournament().is_none() {
            return None;
        }
        let due = BySeat::from_fn(|seat| {
            let silent = self
                .play
                .silent_since(seat)
                .and_then(|at| self.timeline.instant_of(at));
            let away = self.seats.away_since()[seat];
            let since = silent.into_iter().chain(away).min()?;
            let rival_is_here = self.seats.is_attended(seat.other());
            rival_is_here.then_some(since + self.grace())
        });
        due.earliest()
    }

    /// Between people, whoever filled the log loses, or that would be a way out of a lost game.
    fn limit_log(&mut self) {
        if self.play.log().len() <= self.settings.limits.log_bytes.count() || !self.is_in_play() {
            return;
        }
        let moves = self.play.moves();
        let is_busier = |&seat: &Seat| moves[seat] > moves[seat.other()] + 1;
        let _ = match Seat::BOTH.into_iter().find(is_busier) {
            Some(seat) if self.config.kind.is_remote() => self.forfeit(seat, Reason::Abandoned),
            _ => self.abandon(),
        };
    }

    fn forfeit(&mut self, loser: Seat, reason: Reason) -> Result {
        self.play.forfeit(self.time(), loser, reason)
    }

    fn grace(&self) -> Duration {
        self.settings.limits.grace_seconds.seconds()
    }

    fn time(&self) -> MatchTime {
        self.time_at(self.now.instant)
    }

    fn time_at(&self, instant: Instant) -> MatchTime {
        if !self.is_in_play() {
            return self.play.latest();
        }
        self.timeline.time_at(instant)
    }

    pub(super) fn timeline(&self) -> Timeline {
        self.timeline
    }
}

/// Coming and going.
impl Table {
    /// Notes what the waiting player wants, and who they are to a rival.
    pub fn offer(&mut self, wish: Option<Seat>, rating: Option<Rating>, invited: Option<Player>) {
        self.wish_for(wish);
        self.ratings[Seat::First] = rating;
        self.invited = invited;
    }

    pub fn wish_for(&mut self, seat: Option<Seat>) {
        if let Phase::Waiting { wish, .. } = &mut self.phase {
            *wish = seat;
        }
    }

    pub fn begin(&mut self, id: MatchId) {
        self.phase = Phase::Begun(id);
        self.timeline = Timeline::running(MatchTime(0), self.now.instant);
        self.started = self.now.wall;
        self.effects.wait_ended = Some(WaitEnd::Begun);
        if self.facts().why_unranked().is_some() {
            self.mark(Event::Practice);
        }
    }

    /// Begins a racer's match, whose time is the race's.
    pub fn begin_in_race(&mut self, id: MatchId, started: WallTime) {
        self.begin(id);
        self.started = started;
        self.timeline = Timeline::running(
            MatchTime(0) + self.now.wall.since(started),
            self.now.instant,
        );
        self.resave();
    }

    /// Gives the free seat to a rival, who may wish for one, and begins the match. Returns the
    /// rival's seat. A number for the match is taken only if it begins.
    pub fn seat_rival(
        &mut self,
        rival: Player,
        rating: Option<Rating>,
        rivals_wish: Option<Seat>,
        new_id: impl FnOnce() -> Result<MatchId>,
    ) -> Result<Seat> {
        let wish = match &self.phase {
            Phase::Waiting { wish, .. } => wish.or(rivals_wish.map(Seat::other)),
            Phase::Closed(why) => return Err(why.clone()),
            Phase::Begun(_) if self.play.has_ended() => return Err(refusal(t::MATCH_OVER)),
            Phase::Begun(_) => {
                let code = self.config.code.as_str();
                return Err(refusal(t::TABLE_FULL.with("code", code)));
            }
        };
        let id = new_id()?;
        let host = wish.unwrap_or_else(|| self.config.start.drawn_seat());
        Arc::make_mut(&mut self.players)[Seat::Second] = Occupant::Person(rival);
        self.ratings[Seat::Second] = rating;
        if host == Seat::Second {
            self.swap_seats();
        }
        for (session, _) in self.seats.take_all() {
            self.seats.add(session, Role::Seat(host));
        }
        self.begin(id);
        Ok(host.other())
    }

    /// Seats someone who has the table's code: in their own seat again, or else in the free one.
    pub fn join(
        &mut self,
        session: Viewer,
        player: &Player,
        rating: Option<Rating>,
        new_id: impl FnOnce() -> Result<MatchId>,
    ) -> Result {
        if self.is_in_play() && self.players.seat_of(player.account).is_some() {
            return self.resume(session, player.account);
        }
        if self.config.played_for.is_some() {
            return Err(refusal(t::NO_SEAT_TO_TAKE));
        }
        if let Some(invited) = &self.invited
            && invited.account != player.account
        {
            return Err(refusal(t::SEAT_IS_KEPT.with("name", &invited.name)));
        }
        let seat = self.seat_rival(player.clone(), rating, None, new_id)?;
        self.seating.arranged = true;
        self.sit(session, Role::Seat(seat));
        Ok(())
    }

    /// Seats a session for a match that is new to it.
    pub fn sit(&mut self, session: Viewer, role: Role) {
        self.admit(session, role, Event::Practice);
    }

    /// Gives an account's seat back to it: an empty one before one that is attended.
    pub fn resume(&mut self, session: Viewer, account: AccountId) -> Result {
        if !self.is_in_play() {
            return Err(refusal(t::MATCH_OVER));
        }
        let own = |seat: &Seat| self.players[*seat].account() == Some(account);
        let seats = Seat::BOTH.into_iter().filter(own);
        let seat = seats.min_by_key(|seat| self.seats.is_attended(*seat));
        let seat = seat.ok_or(refusal(t::NOTHING_TO_RESUME))?;
        match self.config.kind {
            MatchKind::Local => self.sit(session, Role::Both),
            _ => self.admit(session, Role::Seat(seat), Event::Aided(seat)),
        }
        Ok(())
    }

    /// `if_aided` is logged if the session's way of playing could help it.
    fn admit(&mut self, session: Viewer, role: Role, if_aided: Event) {
        self.seating.program |= session.mode == InputMode::Json;
        if session.mode.aids(self.config.game) {
            self.mark(if_aided);
        } else if session.mode == InputMode::Lines && self.config.game.is_timed() {
            self.mark(Event::Untimed);
        }
        if !session.mode.is_screen() {
            self.uncover(role);
        }
        self.seats.add(session, role);
        self.note_attendance();
        self.hold_or_release();
        let both_here = Seat::BOTH
            .into_iter()
            .all(|seat| self.seats.is_attended(seat));
        let is_new = self.is_in_play() && self.time() == MatchTime(0) && self.starts_at.is_none();
        if is_new
            && both_here
            && self.seats.has_only_screens()
            && self.play.position().is_simultaneous()
        {
            self.count_down();
        }
    }

    /// Shows a covered board, and starts its time.
    pub fn uncover(&mut self, role: Role) {
        if self.play.is_covered() && self.is_in_play() && role != Role::Spectator {
            let _ = self.play.append(self.time(), Event::Shown);
            self.started = self.now.wall;
            self.resave();
        }
    }

    #[cfg(test)]
    pub fn skip_countdown(&mut self) {
        self.starts_at = None;
        self.timeline = Timeline::running(MatchTime(0), self.now.instant);
    }

    pub fn set_reading(&mut self, session: u64, reading: bool) {
        self.seats.set_reading(session, reading);
    }

    /// Logs a mark, unless it says nothing new.
    fn mark(&mut self, mark: Event) {
        let marks = self.play.marks();
        let known = match mark {
            Event::Untimed => marks.untimed,
            Event::Helped => marks.helped,
            Event::Aided(seat) => marks.aided[seat] || marks.practice,
            _ => marks.practice,
        };
        if !known {
            let _ = self.play.append(self.time(), mark);
        }
    }

    pub fn leave(&mut self, session: u64) {
        self.seats.remove(session);
        self.note_attendance();
        if self.seats.is_empty() {
            self.close(Code::NotFound.because(t::TABLE_WITHDRAWN));
        }
    }

    fn note_attendance(&mut self) {
        let is_person =
            |seat| matches!(self.players[seat], Occupant::Person(_) | Occupant::Deleted);
        let expected = BySeat::from_fn(is_person);
        self.seats.time_absences(expected, self.now.instant);
        if !self.play.has_ended() {
            self.touched = self.now.wall;
            self.resave();
        }
        self.effects.ask_for(Wake::Everyone, SaveWhen::Soon);
    }

    /// Spectators are not woken by each other, which would cost the square of their number.
    pub fn add_spectator(&mut self) -> Result {
        if self.is_over() {
            return Err(refusal(t::MATCH_OVER));
        }
        self.spectators += 1;
        self.effects.ask_for(Wake::Players, SaveWhen::Soon);
        Ok(())
    }

    pub fn remove_spectator(&mut self) {
        self.spectators -= 1;
        self.effects.ask_for(Wake::Players, SaveWhen::Soon);
    }

    /// Ends a wait without a match.
    pub fn close(&mut self, why: Refusal) {
        if self.waiting_since().is_some() {
            self.phase = Phase::Closed(why);
            self.effects.wait_ended = Some(WaitEnd::CalledOff);
            self.effects.ask_for(Wake::Everyone, SaveWhen::Soon);
        }
    }

    /// Ends a wait for a rival or for a rematch.
    pub fn stop_waiting(&mut self, why: Refusal) {
        self.again = BySeat::default();
        self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
        self.close(why);
    }

    pub fn decline(&mut self, player: &Player) -> Result {
        let invited = self.invited.as_ref().map(|invited| invited.account);
        if self.waiting_since().is_none() || invited != Some(player.account) {
            return Err(Code::NotFound.because(t::NO_CHALLENGE));
        }
        self.close(refusal(t::CHALLENGE_DECLINED.with("name", &player.name)));
        Ok(())
    }

    /// Takes in a change to an account. `was` is its earlier id, which differs when a guest's games
    /// move to it.
    pub fn account_changed(&mut self, was: AccountId, player: &Player) {
        for occupant in &mut Arc::make_mut(&mut self.players).0 {
            if let Occupant::Person(seated) = occupant
                && seated.account == was
            {
                let side = mem::replace(seated, player.clone()).name;
                if self.config.kind == MatchKind::Local {
                    seated.name = side;
                }
            }
        }
        if let Some(invited) = &mut self.invited
            && invited.account == was
        {
            *invited = player.clone();
        }
        self.seating.adopted |= was != player.account;
        self.resave();
    }

    /// Moves whoever waits here to the free seat at `host`.
    pub fn merge_into(
        &mut self,
        host: &mut Self,
        new_id: impl FnOnce() -> Result<MatchId>,
    ) -> Result {
        let (Phase::Waiting { wish, .. }, Occupant::Person(player)) =
            (&self.phase, &self.players[Seat::First])
        else {
            return Err(refusal(t::TABLE_WITHDRAWN));
        };
        let seat = host.seat_rival(player.clone(), self.ratings[Seat::First], *wish, new_id)?;
        self.close(refusal(t::TABLE_WITHDRAWN));
        self.hand_over(host, |_| seat);
        Ok(())
    }

    /// The next table, with everyone from this one, once all have asked for it. The seats are
    /// swapped, unless a bot cannot play the other one.
    pub fn rematch(
        &mut self,
        code: TableCode,
        new_id: impl FnOnce() -> Result<MatchId>,
    ) -> Result<Option<Self>> {
        let someone_left = self.seats.away_since().find(Option::is_some).is_some();
        if self.again.contains(&false) || someone_left || self.moved_on {
            return Ok(None);
        }
        let old = &*self.config;
        let seed = old.seed_number.map_or_else(Seed::secret, Seed::numbered);
        let options = old.game.renew(&old.start.options)?;
        let start = Start::new(old.game, options, seed);
        let config = MatchConfig {
            code,
            start,
            played_for: None,
            ..old.clone()
        };
        let players = Players::clone(&self.players);
        let mut next = Self::new(config, players, self.settings.clone(), self.now)?;
        let mut swapped = false;
        if !old.game.is_solo() {
            let rated = self.saved.result().and_then(|saved| saved.ratings);
            next.ratings = rated.map_or(self.ratings, |rated| rated.map(|rated| Some(rated.after)));
            next.series = self.series_with_this_match();
            next.seating.arranged = true;
            swapped = next.swap_seats_if_bot_can();
        }
        next.begin(new_id()?);
        self.hand_over(&mut next, |seat| if swapped { seat.other() } else { seat });
        Ok(Some(next))
    }

    /// Returns whether they were swapped.
    pub fn swap_seats_if_bot_can(&mut self) -> bool {
        self.swap_seats();
        let can = self.bots_objection().is_none();
        if !can {
            self.swap_seats();
        }
        can
    }

    fn swap_seats(&mut self) {
        self.players = Arc::new(Players::clone(&self.players).swapped());
        self.ratings = self.ratings.swapped();
        self.series = self.series.swapped();
    }

    /// Why the bot cannot play its seat from this position, if it cannot.
    pub fn bots_objection(&self) -> Option<Msg> {
        let (seat, level) = self.players.bot()?;
        self.play.position().bot_refuses(level, seat)
    }

    /// Moves everyone here to `next`, where `new_seat` says what each old seat has become.
    fn hand_over(&mut self, next: &mut Self, new_seat: impl Fn(Seat) -> Seat) {
        for (session, role) in self.seats.take_all() {
            let seat = role.only_seat().map(&new_seat);
            next.sit(session, seat.map_or(role, Role::Seat));
        }
        next.spectators += mem::take(&mut self.spectators);
        self.moved_on = true;
        self.effects.ask_for(Wake::Everyone, SaveWhen::Soon);
    }
}

/// What those at the table do.
impl Table {
    pub fn play(&mut self, role: Role, notation: String) -> Result {
        let seat = self.seat_of(role)?;
        if self.id().is_none() || self.starts_at.is_some() {
            return Err(refusal(t::NOT_BEGUN));
        }
        if self.is_paused() {
            return Err(refusal(t::TABLE_IS_PAUSED));
        }
        self.uncover(role);
        self.seats.stop_reading();
        self.play.append(self.time(), Event::Move(seat, notation))
    }

    /// Does an action that needs nothing more from the player.
    pub fn act(&mut self, role: Role, action: Action) -> Result {
        self.check(role, action)?;
        let seat = self.seat_of(role)?;
        match action {
            Action::Resign => self.forfeit(seat, Reason::Resigned)?,
            Action::Claim => self.forfeit(seat.other(), Reason::Abandoned)?,
            Action::Hint => self.ask_for_hint(seat)?,
            Action::Undo => self.undo(role)?,
            Action::Again => {
                self.again[seat] = true;
                self.again[seat.other()] |= !self.config.kind.is_remote();
                self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
            }
            Action::Computer | Action::Practise | Action::Say | Action::Names => {}
        }
        Ok(())
    }

    pub fn say(&mut self, role: Role, name: &str, phrase: usize) -> Result {
        self.talk
            .add(name, phrase, role == Role::Spectator, self.now.instant)?;
        self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
        Ok(())
    }

    pub fn rename_sides(&mut self, role: Role, names: &BySeat<Name>) -> Result {
        self.check(role, Action::Names)?;
        for seat in Seat::BOTH {
            if let Occupant::Person(side) = &mut Arc::make_mut(&mut self.players)[seat] {
                side.name = names[seat].as_str().into();
            }
        }
        self.resave();
        Ok(())
    }

    fn check(&self, role: Role, action: Action) -> Result {
        action.check(&self.config, &self.status(role, self.now.instant))
    }

    fn seat_of(&self, role: Role) -> Result<Seat> {
        role.seat(self.play.position())
            .ok_or(refusal(t::ONLY_WATCHING))
    }

    fn undo(&mut self, role: Role) -> Result {
        let moves = self
            .play
            .moves_to_undo(role.only_seat())
            .ok_or(refusal(t::NOTHING_TO_UNDO))?;
        self.hint.outdate();
        self.play.append(self.time(), Event::Undone(moves))
    }

    /// Has the strongest level that can think it through.
    fn ask_for_hint(&mut self, seat: Seat) -> Result {
        let position = self.play.position();
        if position.turn(seat) != Turn::Go {
            return Err(refusal(t::NOT_YOUR_TURN));
        }
        // A table has one hint in the pool's queue at most.
        if self.hint.is_awaited() {
            return Ok(());
        }
        let mut levels = self.config.game.levels.iter().copied();
        let level = levels.rfind(|level| position.bot_refuses(*level, seat).is_none());
        self.effects.hint = Some((seat, level.ok_or(refusal(t::NO_HINTS_HERE))?));
        self.mark(Event::Helped);
        self.hint.ask(seat, self.play.moves());
        self.effects.ask_for(Wake::Players, SaveWhen::Never);
        Ok(())
    }

    /// `None` if the bot failed.
    pub fn answer_hint(&mut self, notation: Option<String>) {
        self.hint.answer(notation);
        self.effects.ask_for(Wake::Players, SaveWhen::Never);
    }

    /// Ends a match that its players will not finish. A solo game keeps its score.
    pub fn abandon(&mut self) -> Result {
        if self.config.game.is_solo() {
            return self.forfeit(Seat::First, Reason::Abandoned);
        }
        self.play
            .append(self.time(), Event::End(Reason::Aborted, None))
    }

    /// Lands a move that another racer has aimed here.
    pub fn hit(&mut self, by: &str, notation: String) -> Result {
        self.play.append(self.time(), Event::Hit(notation))?;
        self.hit_by = Some(by.into());
        Ok(())
    }

    /// Ends a racer's match where it stands.
    pub fn stop_racing(&mut self, reason: Reason) {
        let _ = self.forfeit(Seat::First, reason);
    }

    /// Ends the match of an account that is going away. Against a person, it resigns.
    pub fn give_up(&mut self, account: AccountId) -> Result {
        match self.players.seat_of(account) {
            Some(seat) if self.config.kind.is_remote() => self.forfeit(seat, Reason::Resigned),
            _ => self.abandon(),
        }
    }
}

/// Saving, and leaving the lobby.
impl Table {
    /// Has the next save write the seats and the time, and not only what is new in the log.
    pub fn resave(&mut self) {
        self.saved.outdate_seats();
        self.effects.ask_for(Wake::Everyone, SaveWhen::Soon);
    }

    /// What the store lacks. [`Self::note_saved`] or [`Self::note_failed_save`] must follow.
    pub fn take_unsaved(&mut self) -> Option<Save> {
        let id = self.id()?;
        let log = self.play.log();
        let unsaved = self.saved.take_unsaved(log)?;
        // Homework's score is a mark even while it goes on.
        let with_seats = unsaved.seats || self.config.homework().is_some();
        let standing = self.play.position().standing();
        let result = self.play.position().outcome().map(|outcome| MatchResult {
            at: self.touched,
            outcome,
            // A script in lines would win every tie.
            tiebreak: standing.tiebreak
                + i64::from(self.config.game.against_the_clock && self.play.marks().untimed),
            marks: self.play.marks(),
        });
        let start = match result {
            Some(_) => 0,
            None => unsaved.log_from,
        };
        Some(Save {
            id,
            config: self.config.clone(),
            players: with_seats.then(|| Players::clone(&self.players)),
            seating: self.seating,
            started: self.started,
            time: self.time(),
            scores: standing.scores,
            moves: self.play.moves(),
            tries: if with_seats {
                self.first_tries()
            } else {
                Vec::new()
            },
            start,
            log: log[start..].to_owned(),
            result,
        })
    }

    /// Practice of what was missed has none, nor has a retry: those are second tries.
    fn first_tries(&self) -> Vec<Try> {
        if self.config.start.options.practised().is_some() || self.play.marks().helped {
            return Vec::new();
        }
        self.play.position().first_tries()
    }

    pub fn note_saved(&mut self, save: &Save, result: Option<SavedResult>) {
        if result.is_some() {
            self.effects.ask_for(Wake::Everyone, SaveWhen::Never);
        }
        self.saved.note_saved(save, result);
    }

    pub fn note_failed_save(&mut self) {
        self.saved.note_failure();
        self.effects.ask_for(Wake::Players, SaveWhen::Never);
    }

    pub fn has_saved_result(&self) -> bool {
        self.saved.result().is_some()
    }

    pub fn failed_to_save(&self) -> bool {
        self.saved.has_failed()
    }

    /// Whether nobody is here, and nothing would be lost if it left the lobby. A clock between two
    /// people or a teacher's pause goes on at an empty table, unless the arcade is `closed`, and a race always does.
    pub fn may_retire(&self, closed: bool) -> bool {
        let has_clock = self.config.kind.is_remote() && self.config.clock.is_some();
        let ticking = self.is_in_play()
            && (((has_clock || self.is_paused()) && !closed) || self.config.race().is_some());
        let empty = self.seats.is_empty() && self.spectators == 0;
        let whole = self.id().is_none() || self.saved.has_all_of(self.play.log());
        empty && whole && !ticking && !self.saved.has_failed() && !self.retired
    }

    /// Stops its time and its bot.
    pub fn retire(&mut self) {
        self.retired = true;
        self.effects.ask_for(Wake::Players, SaveWhen::Never);
    }
}

/// Looking at it.
impl Table {
    pub fn config(&self) -> &Arc<MatchConfig> {
        &self.config
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub(super) fn progress(&self) -> &Play {
        &self.play
    }

    pub fn run(&self) -> Run {
        self.play.run()
    }

    pub(super) fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn id(&self) -> Option<MatchId> {
        match self.phase {
            Phase::Begun(id) => Some(id),
            Phase::Waiting { .. } | Phase::Closed(_) => None,
        }
    }

    pub fn waiting_since(&self) -> Option<Instant> {
        match self.phase {
            Phase::Waiting { since, .. } => Some(since),
            Phase::Closed(_) | Phase::Begun(_) => None,
        }
    }

    /// Like [`Self::waiting_since`], of someone who may be paired now.
    pub fn free_since(&self) -> Option<Instant> {
        if self.is_paused() {
            return None;
        }
        self.waiting_since()
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn is_in_play(&self) -> bool {
        self.id().is_some() && !self.play.has_ended()
    }

    /// Whether no move will be made here any more.
    pub fn is_over(&self) -> bool {
        self.retired || (!self.is_in_play() && self.waiting_since().is_none())
    }

    /// Those who have a seat or an invitation.
    pub fn accounts(&self) -> impl Iterator<Item = AccountId> {
        let seated = self.players.0.iter().filter_map(Occupant::account);
        seated.chain(self.invited.as_ref().map(|player| player.account))
    }

    fn facts(&self) -> MatchFacts<'_> {
        MatchFacts::new(&self.config, &self.players, self.play.marks())
    }

    fn series_with_this_match(&self) -> BySeat<u32> {
        let outcome = self.play.position().outcome();
        let verdict = |seat| outcome.as_ref().map(|outcome| outcome.verdict(seat));
        BySeat::from_fn(|seat| match verdict(seat) {
            Some(Verdict::Win) => self.series[seat] + 2,
            Some(Verdict::Draw) => self.series[seat] + 1,
            _ => self.series[seat],
        })
    }

    fn countdown_left(&self, now: Instant) -> Option<Duration> {
        if !self.is_in_play() || self.is_paused() {
            return None;
        }
        Some(self.starts_at? - now)
    }

    pub fn status(&self, role: Role, now: Instant) -> Status {
        let game = self.config.game;
        let time = self.time_at(now);
        let now = self.paused_at.unwrap_or(now);
        let spectator = role == Role::Spectator;
        let aided = matches!(role, Role::Seat(seat) if self.play.marks().aided[seat]);
        let grace_left = |since| self.grace().saturating_sub(now - since);
        // One match is no series, and a result is in it only once it is shown.
        let series = match self.saved.result() {
            Some(_) if self.series != BySeat::default() => self.series_with_this_match(),
            _ => self.series,
        };
        Status {
            id: self.id(),
            closed: match &self.phase {
                Phase::Closed(why) if !self.moved_on => Some(why.clone()),
                _ => None,
            },
            invited: self.invited.clone(),
            role,
            players: self.players.clone(),
            ratings: self.ratings,
            spectators: self.spectators,
            deserted: self.seats.is_empty() && !self.moved_on,
            grace: self.seats.away_since().map(|since| since.map(grace_left)),
            time,
            is_held: self.timeline.is_held(),
            paused: self.is_paused(),
            covered: self.play.is_covered(),
            countdown: self.countdown_left(now),
            clocks: self.play.clocks(time),
            practice: self.facts().why_unranked().is_some()
                && self.config.race().is_none()
                && self.config.homework().is_none(),
            only_loss_counts: aided && (!game.is_solo() || game.has_average()),
            helped: self.play.marks().helped,
            ended: self.play.has_ended(),
            has_misses: self
                .play
                .position()
                .practice(&self.config.start.options)
                .is_some(),
            saved: self.saved.result().cloned(),
            saving_delayed: self.saved.has_failed(),
            again: self.again,
            series,
            talk: self.talk.heard(spectator || self.play.has_ended()),
            suggestion: if self.is_in_play() && !spectator {
                self.hint.after(self.play.moves())
            } else {
                None
            },
            hit_by: self.hit_by.clone(),
            moved_on: self.moved_on,
        }
    }

    pub fn summary(&self) -> TableSummary {
        let ratings = self.ratings.0.into_iter().flatten();
        TableSummary {
            config: self.config.clone(),
            id: self.id(),
            players: self.players.clone(),
            invited: self.invited.clone(),
            scores: self.play.scores(),
            spectators: self.spectators,
            attended: BySeat::from_fn(|seat| self.seats.is_attended(seat)),
            ended: !self.is_in_play() && self.waiting_since().is_none(),
            touched: self.touched,
            has_moves: self.play.moves() != BySeat::default(),
            strength: ratings.map(Rating::value).sum(),
        }
    }
}

fn refusal(why: impl Into<Msg>) -> Refusal {
    Code::Refused.because(why)
}
