//! A [`Table`] behind a lock, and all that it asks for: waking sessions, saving, timers and bots.

mod audience;
mod bots;
mod directory;
mod save_queue;

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::{Mutex, RwLock};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use super::effects::Wake;
use super::{Now, SaveWhen, Table, WaitEnd};
use crate::games::{MatchConfig, MatchKind, Occupant};
use crate::model::{AccountId, RaceId, now};
use crate::tasks::Workers;
use crate::text::Refusal;
use audience::Audience;
use directory::{Directory, Place};

pub use save_queue::SaveQueue;

/// Whose tables stand still for a teacher's pause.
#[derive(Default)]
pub struct Paused {
    pub accounts: HashSet<AccountId>,
    pub races: HashSet<RaceId>,
}

/// What all tables share.
pub struct Shared {
    /// The threads on which bots think.
    pub workers: Workers,
    pub unsaved: SaveQueue,
    pub directory: Directory<LiveTable>,
    /// Each table looks at it after every change, so none can begin or gain a player unseen.
    paused: RwLock<Paused>,
    /// Notified when lists of tables are out of date.
    changed: Arc<Notify>,
}

impl Shared {
    pub fn new(changed: Arc<Notify>) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            workers: Workers::new("bot", (cores - 1).clamp(1, 4)),
            unsaved: SaveQueue::default(),
            directory: Directory::new(),
            paused: RwLock::default(),
            changed,
        }
    }

    pub fn set_paused(&self, paused: Paused) {
        *self.paused.write() = paused;
    }

    pub fn is_paused(&self, account: AccountId) -> bool {
        self.paused.read().accounts.contains(&account)
    }

    fn pauses(&self, table: &Table) -> bool {
        let paused = self.paused.read();
        let is_paused = |player: &Occupant| {
            player
                .account()
                .is_some_and(|account| paused.accounts.contains(&account))
        };
        table.players().0.iter().any(is_paused)
            || table
                .config()
                .race()
                .is_some_and(|race| paused.races.contains(&race))
    }
}

impl Now {
    pub fn read() -> Self {
        Self {
            instant: Instant::now().into_std(),
            wall: now(),
        }
    }
}

pub struct LiveTable {
    pub config: Arc<MatchConfig>,
    shared: Arc<Shared>,
    /// Counts tables as they are set.
    serial: u64,
    /// Taken before the lock of a table that follows this one, and before the save queue's.
    locked: Mutex<Locked>,
    /// It is in the save queue.
    queued: AtomicBool,
    timer_wakeup: Notify,
    bot_wakeup: Notify,
    /// Set when no more moves are wanted, to stop a search.
    stop: AtomicBool,
}

struct Locked {
    table: Table,
    audience: Audience,
    /// Where the directory has it.
    place: Option<Place>,
    /// The table to which everyone here has moved on.
    next: Option<Arc<LiveTable>>,
    on_wait_end: Option<Box<dyn FnOnce(WaitEnd) + Send>>,
    /// A task is waiting for what falls due next.
    has_timer: bool,
}

impl Locked {
    fn next_due(&self) -> Option<Instant> {
        if self.table.is_over() {
            return None;
        }
        self.table.next_due().map(Instant::from)
    }
}

impl LiveTable {
    pub fn new(table: Table, shared: &Arc<Shared>) -> Arc<Self> {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        Arc::new(Self {
            serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed),
            config: table.config().clone(),
            shared: shared.clone(),
            locked: Mutex::new(Locked {
                table,
                audience: Audience::default(),
                place: None,
                next: None,
                on_wait_end: None,
                has_timer: false,
            }),
            queued: AtomicBool::new(false),
            timer_wakeup: Notify::new(),
            bot_wakeup: Notify::new(),
            stop: AtomicBool::new(false),
        })
    }

    /// Starts its bot, if it has one.
    pub fn run(self: &Arc<Self>) {
        if self.config.kind == MatchKind::Computer {
            tokio::spawn(bots::occupy(self.clone()));
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Table) -> T) -> T {
        look(&self.locked.lock().table)
    }

    pub fn change<T>(self: &Arc<Self>, change: impl FnOnce(&mut Table) -> T) -> T {
        self.apply(&mut self.locked.lock(), change)
    }

    fn apply<T>(self: &Arc<Self>, locked: &mut Locked, change: impl FnOnce(&mut Table) -> T) -> T {
        let (value, effects) = locked.table.apply(Now::read(), |table| {
            let value = change(table);
            table.set_paused(self.shared.pauses(table));
            value
        });
        if effects.wake != Wake::Nobody {
            locked.audience.wake(effects.wake);
            // Those who have been moved on may still be waiting for this table's result.
            if let Some(next) = &locked.next {
                next.locked.lock().audience.wake(effects.wake);
            }
            self.stop.store(locked.table.is_over(), Ordering::Relaxed);
            if locked.has_timer {
                self.timer_wakeup.notify_one();
            } else if locked.next_due().is_some() {
                locked.has_timer = true;
                tokio::spawn(self.clone().keep_time());
            }
            self.bot_wakeup.notify_one();
            let place = Place::of(&locked.table.summary(), self.serial);
            if place != locked.place {
                self.shared.directory.move_table(
                    self,
                    mem::replace(&mut locked.place, place),
                    place,
                );
            }
        }
        if effects.save != SaveWhen::Never {
            self.shared.unsaved.push(self, effects.save);
            self.shared.changed.notify_one();
        }

        if let Some(end) = effects.wait_ended
            && let Some(tell) = locked.on_wait_end.take()
        {
            tell(end);
        }
        if let Some((seat, level)) = effects.hint {
            let log = locked.table.progress().log().to_owned();
            tokio::spawn(bots::suggest(self.clone(), seat, level, log));
        }
        value
    }

    /// `tell` is called once the wait for a rival has ended, while the table is locked.
    pub fn on_wait_end(&self, tell: impl FnOnce(WaitEnd) + Send + 'static) {
        self.locked.lock().on_wait_end = Some(Box::new(tell));
    }

    /// Makes a change that lets a session in, which from then on is woken by the table.
    pub(super) fn admit<T>(
        self: &Arc<Self>,
        session: u64,
        wakeup: Arc<Notify>,
        change: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut locked = self.locked.lock();
        let value = self.apply(&mut locked, change)?;
        let seated = locked.table.seats().role_of(session).is_some();
        locked.audience.add(session, wakeup, seated);
        Ok(value)
    }

    /// Takes a session away from this table, or from the one that it has been moved on to.
    pub(super) fn remove(self: &Arc<Self>, session: u64) {
        let mut at = Some(self.clone());
        while let Some(live) = at {
            let mut locked = live.locked.lock();
            if locked.audience.remove(session) {
                return live.apply(&mut locked, |table| match table.seats().role_of(session) {
                    Some(_) => table.leave(session),
                    None => table.remove_spectator(),
                });
            }
            at = locked.next.clone();
        }
    }

    /// Makes a change that may move everyone here to the table that it returns.
    pub fn hand_over(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table) -> Result<Option<Arc<Self>>, Refusal>,
    ) -> Result<Option<Arc<Self>>, Refusal> {
        let mut locked = self.locked.lock();
        let next = self.apply(&mut locked, change)?;
        if let Some(next) = &next {
            let mut there = next.locked.lock();
            locked.audience.move_to(&mut there.audience);
            next.apply(&mut there, Table::resave);
            locked.next = Some(next.clone());
        }
        Ok(next)
    }

    pub(super) fn next(&self) -> Option<Arc<Self>> {
        self.locked.lock().next.clone()
    }

    pub(super) fn is_saving_delayed(&self) -> bool {
        self.shared.unsaved.is_delayed()
    }

    pub fn is_queued(&self) -> bool {
        self.queued.load(Ordering::SeqCst)
    }

    /// Runs for as long as something is due.
    async fn keep_time(self: Arc<Self>) {
        let next_due = || {
            let mut locked = self.locked.lock();
            let due = locked.next_due();
            locked.has_timer = due.is_some();
            due
        };
        while let Some(due) = next_due() {
            if timeout_at(due, self.timer_wakeup.notified()).await.is_err() {
                self.change(|_| ());
            }
        }
    }
}
