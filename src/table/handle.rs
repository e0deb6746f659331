//! One session's place at a table, for either front end. It says what is new, each thing once, and
//! takes the session's moves and actions. Dropping it leaves the table.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Notify;
use tokio::time::Instant;

use super::{
    Action, Change, InputMode, LiveTable, MatchView, Role, Status, Suggestion, Table, Viewer,
};
use crate::games::{Level, Moment, Turn};
use crate::model::{BySeat, Entry, Event, Name, Player, Seat};
use crate::text::{Msg, Refusal};

type Result<T = ()> = std::result::Result<T, Refusal>;

/// A session on its way to a table.
#[derive(Clone)]
pub struct ViewerInfo {
    pub player: Player,
    pub mode: InputMode,
    pub wakeup: Arc<Notify>,
}

/// Something new at the table. The handle's view is as it was just after it.
pub enum TableEvent {
    Waiting,
    /// The view is of a match that is new to this session, which may be a rematch.
    Began,
    Moved(Change),
    Said(Msg),
    /// The computer has something to say of the last step, or of a new match.
    Remarked(Level, Moment),
    SavingDelayed,
    SpectatorCame,

    /// For a player.
    Rival(RivalPresence),
    /// For anyone who has no rival of their own.
    PlayerAway(Seat),
    RematchAsked(Seat),
    /// The result is on the disk, and may be shown.
    Finished,
    Hinted(String),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RivalPresence {
    #[default]
    Here,
    /// They may still come back.
    Away,
    Gone,
}

/// What has been said of one table.
#[derive(Default)]
struct Reported {
    waiting: bool,
    covered: bool,
    began: bool,
    /// The serials of the phrases.
    talk: Vec<u32>,
    moment: Option<Moment>,
    saving_delayed: bool,
    spectators: usize,
    rival: RivalPresence,
    player_away: bool,
    again: BySeat<bool>,
    finished: bool,
}

/// Notes a fact as reported, and returns whether it is true now and was not before.
fn has_come_true(reported: &mut bool, fact: bool) -> bool {
    !mem::replace(reported, fact) && fact
}

pub struct TableHandle {
    pub view: MatchView,
    live: Arc<LiveTable>,
    session: Viewer,
    wakeup: Arc<Notify>,
    /// How much of the log has been fetched.
    cursor: usize,
    /// Steps that are fetched and not yet in the view.
    steps: VecDeque<Entry>,
    /// How many steps come before the one that this session has just asked for.
    reply_in: Option<usize>,
    wants_hint: bool,
    /// What the computer has yet to remark on.
    moment: Option<Moment>,
    reported: Reported,
}

impl TableHandle {
    /// Comes to a table by way of `enter`, which seats the session or adds a spectator.
    pub fn new(
        live: &Arc<LiveTable>,
        viewer: &ViewerInfo,
        enter: impl FnOnce(&mut Table, Viewer) -> Result,
    ) -> Result<Self> {
        static NEXT_SESSION: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_SESSION.fetch_add(1, Ordering::Relaxed);
        let session = Viewer {
            id,
            mode: viewer.mode,
        };
        let (view, cursor) = live.admit(id, viewer.wakeup.clone(), |table| {
            enter(table, session)?;
            let role = table.seats().role_of(id).unwrap_or(Role::Spectator);
            let view = MatchView {
                config: live.config.clone(),
                board: table.progress().position().with_board(),
                status: table.status(role, Instant::now().into_std()),
            };
            Ok((view, table.progress().log().len()))
        })?;
        let mut handle = Self {
            view,
            live: live.clone(),
            session,
            wakeup: viewer.wakeup.clone(),
            cursor,
            steps: VecDeque::new(),
            reply_in: None,
            wants_hint: false,
            moment: None,
            reported: Reported::default(),
        };
        handle.follow_cover();
        Ok(handle)
    }

    /// Covers or uncovers this session's board as the table has it. Returns whether that changed it.
    fn follow_cover(&mut self) -> bool {
        let covered = self.view.status.covered;
        let changed = mem::replace(&mut self.reported.covered, covered) != covered;
        if changed {
            self.view.board.cover(covered);
        }
        changed
    }

    pub fn live_table(&self) -> &Arc<LiveTable> {
        &self.live
    }

    /// The last role seen stands in once the session has been moved to the next table.
    fn role_at(&self, table: &Table) -> Role {
        let role = table.seats().role_of(self.session.id);
        role.unwrap_or(self.view.status.role)
    }

    /// The table as it is now, which the view may not have caught up with.
    pub fn current_status(&self) -> Status {
        self.live.read(|table| self.status_at(table))
    }

    /// Whether the wait for a rival is over, with a match or without.
    pub fn wait_is_over(&self) -> bool {
        let status = self.current_status();
        status.id.is_some() || status.moved_on || status.closed.is_some()
    }

    fn status_at(&self, table: &Table) -> Status {
        let mut status = table.status(self.role_at(table), Instant::now().into_std());
        status.saving_delayed |= self.live.is_saving_delayed();
        status
    }

    /// Fetches what has happened, for [`Self::next_event`] to hand out.
    pub fn fetch(&mut self) {
        self.live.clone().read(|table| {
            let log = table.progress().log();
            self.steps
                .extend(Entry::parse_all(&log[self.cursor..]).filter(Entry::is_step));
            self.cursor = log.len();
            self.view.status = self.status_at(table);
        });
    }

    /// Fails if the wait for a rival has ended without a match.
    pub fn next_event(&mut self) -> Result<Option<TableEvent>> {
        let status = &self.view.status;
        if let Some(why) = &status.closed {
            return Err(why.clone());
        }
        let event = if status.id.is_none() {
            has_come_true(&mut self.reported.waiting, !status.moved_on)
                .then_some(TableEvent::Waiting)
        } else if has_come_true(&mut self.reported.began, true) {
            self.follow_cover();
            self.moment = Some(if self.view.status.helped {
                Moment::Undoing
            } else {
                Moment::Meeting
            });
            Some(TableEvent::Began)
        } else if let Some(remark) = self.computers_remark() {
            Some(remark)
        } else if self.follow_cover() {
            Some(TableEvent::Moved(Change::default()))
        } else {
            self.next_change()?.or_else(|| self.next_remark())
        };
        if event.is_none()
            && self.view.status.moved_on
            && self.steps.is_empty()
            && let Some(next) = self.live.next()
        {
            self.view.config = next.config.clone();
            self.view.board = next.config.first_position()?.with_board();
            self.live = next;
            self.cursor = 0;
            self.reported = Reported::default();
            self.fetch();
            return self.next_event();
        }
        Ok(event)
    }

    /// Takes the events up to the beginning of the match, and returns whether it has begun.
    pub fn has_begun(&mut self) -> Result<bool> {
        self.fetch();
        while !self.reported.began && self.next_event()?.is_some() {}
        Ok(self.reported.began)
    }

    /// It never says the same thing twice running.
    fn computers_remark(&mut self) -> Option<TableEvent> {
        let moment = self.moment.take()?;
        let (_, level) = self.view.status.players.bot()?;
        let is_new = self.reported.moment.replace(moment) != Some(moment);
        (is_new && !self.view.is_over()).then_some(TableEvent::Remarked(level, moment))
    }

    fn next_change(&mut self) -> Result<Option<TableEvent>> {
        let brings_the_end = self.steps.get(1).is_some_and(Change::includes);
        let ends = |step: &Entry| brings_the_end || matches!(step.event, Event::End(..));
        // A screen shows the last board while the result is being saved. Lines tell both at once.
        let may_end = self.view.status.saved.is_some() || self.session.mode.is_screen();
        let Some(step) = self.steps.pop_front_if(|step| may_end || !ends(step)) else {
            return Ok(None);
        };
        let ending = self.steps.pop_front_if(|next| Change::includes(next));
        let told = !self.session.mode.is_screen() || !self.view.config.game.is_solo();
        let mut change = self.view.apply(step, ending, told)?;
        if let Some((seat, _)) = self.view.status.players.bot() {
            let undoing = change.undone.map(|_| Moment::Undoing);
            self.moment = undoing.or(self
                .view
                .board
                .highlight()
                .map(|highlight| Moment::of(highlight, seat)));
        }
        change.is_reply = self.reply_in == Some(0);
        self.reply_in = self.reply_in.and_then(|steps| steps.checked_sub(1));
        Ok(Some(TableEvent::Moved(change)))
    }

    fn next_remark(&mut self) -> Option<TableEvent> {
        let status = &self.view.status;
        let reported = &mut self.reported;
        let over = self.view.is_over();
        let is_kept = |serial: &u32| status.talk.iter().any(|said| said.serial == *serial);
        reported.talk.retain(is_kept);
        let mut talk = status.talk.iter();
        if let Some(said) = talk.find(|said| !reported.talk.contains(&said.serial)) {
            reported.talk.push(said.serial);
            return Some(TableEvent::Said(said.words()));
        }
        if has_come_true(&mut reported.saving_delayed, status.saving_delayed) {
            return Some(TableEvent::SavingDelayed);
        }

        if let Some(seat) = status.role.only_seat() {
            let before = mem::replace(&mut reported.spectators, status.spectators);
            if before < status.spectators && !over {
                return Some(TableEvent::SpectatorCame);
            }
            let rival = match status.rivals_grace() {
                Some(left) if left.is_zero() || over => RivalPresence::Gone,
                Some(_) => RivalPresence::Away,
                None => RivalPresence::Here,
            };
            if self.steps.is_empty() && mem::replace(&mut reported.rival, rival) != rival {
                return Some(TableEvent::Rival(rival));
            }
            for seat in [seat.other(), seat] {
                if has_come_true(&mut reported.again[seat], status.again[seat]) && !status.moved_on
                {
                    return Some(TableEvent::RematchAsked(seat));
                }
            }
        } else {
            let away = status.grace.find(Option::is_some);
            if has_come_true(&mut reported.player_away, away.is_some()) && !over {
                return away.map(TableEvent::PlayerAway);
            }
        }
        if has_come_true(&mut reported.finished, over && status.saved.is_some()) {
            return Some(TableEvent::Finished);
        }
        match &status.suggestion {
            Some(Suggestion::Thinking) => None,
            _ if !mem::take(&mut self.wants_hint) => None,
            Some(Suggestion::Move(notation)) => Some(TableEvent::Hinted(notation.clone())),
            None => None,
        }
    }

    /// Whether an ending or a hint is on its way, which should be told before more is asked.
    pub fn has_more_coming(&self) -> bool {
        !self.steps.is_empty() || self.wants_hint
    }

    /// Whether a move that comes now should be kept for its turn. A screen keeps only those made
    /// during a rest or a countdown. Lines may be typed ahead, unless that turn may never come.
    pub fn is_early(&self) -> bool {
        let status = &self.view.status;
        let resting = matches!(self.view.turn(), Turn::Rest(_));
        let Some(seat) = self.view.seat() else {
            return false;
        };
        match status.rivals_grace() {
            _ if status.paused => !self.session.mode.is_screen(),
            _ if status.countdown.is_some() => true,
            _ if self.session.mode.is_screen() => resting,
            _ if status.id.is_none() => true,
            grace if self.view.is_over() => status.again[seat] && grace.is_none(),
            Some(Duration::ZERO) => resting,
            _ => self.view.turn() != Turn::Go,
        }
    }

    /// The actions that are available now.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let available = |action: &Action| action.is_available(&self.view.config, &self.view.status);
        Action::ALL.iter().copied().filter(available)
    }

    pub fn play(&mut self, notation: String) -> Result {
        self.change(|table, role| table.play(role, notation))
    }

    pub fn act(&mut self, action: Action) -> Result {
        self.change(|table, role| table.act(role, action))?;
        self.wants_hint |= action == Action::Hint;
        if action == Action::Again
            && let Some(seat) = self.view.seat()
        {
            // Each asking gets its answer.
            self.reported.again[seat] = false;
        }
        Ok(())
    }

    pub fn uncover(&mut self) {
        self.live.change(|table| table.uncover(self.role_at(table)));
    }

    /// Tells the table whether this session has the rules open.
    pub fn set_reading(&self, reading: bool) {
        self.live
            .change(|table| table.set_reading(self.session.id, reading));
    }

    pub fn say(&mut self, name: &str, phrase: usize) -> Result {
        self.change(|table, role| table.say(role, name, phrase))
    }

    pub fn rename_sides(&mut self, names: &BySeat<Name>) -> Result {
        self.change(|table, role| table.rename_sides(role, names))
    }

    fn change(&mut self, change: impl FnOnce(&mut Table, Role) -> Result) -> Result {
        let reply_in = self.live.change(|table| -> Result<_> {
            let logged = table.progress().log().len();
            change(table, self.role_at(table))?;
            let log = table.progress().log();
            let unfetched = Entry::parse_all(&log[self.cursor..logged]).filter(Entry::is_step);
            let has_stepped = Entry::parse_all(&log[logged..]).any(|entry| entry.is_step());
            Ok(has_stepped.then(|| self.steps.len() + unfetched.count()))
        });
        // The session looks at everything after it acts, so being woken would only cost a frame.
        self.wakeup.notified().now_or_never();
        self.reply_in = reply_in?.or(self.reply_in);
        Ok(())
    }
}

impl Drop for TableHandle {
    fn drop(&mut self) {
        self.live.remove(self.session.id);
    }
}
