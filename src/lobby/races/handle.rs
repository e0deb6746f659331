//! One session's place in a race, for either front end. Dropping it leaves.

use std::sync::Arc;

use tokio::sync::watch;

use super::live::LiveRace;
use super::race::{Attendee, Race, RaceAction, RaceStage, Racer};
use crate::model::{AccountId, Player, RaceId, Seat, WebPath, now};
use crate::table::{InputMode, TableHandle, ViewerInfo};
use crate::text::{Code, Refusal, t};

type Result<T = ()> = std::result::Result<T, Refusal>;

pub struct RaceHandle {
    pub live: Arc<LiveRace>,
    pub attendee: Attendee,
    /// A rerun that began before this session came is not for it.
    came_after_rerun: bool,
    /// Keeps the race in memory.
    copy: watch::Receiver<Arc<Race>>,
}

impl RaceHandle {
    /// Comes to race in the way that `racing` says, or without it to watch.
    pub fn new(
        live: &Arc<LiveRace>,
        player: &Player,
        is_staff: bool,
        racing: Option<InputMode>,
    ) -> Result<Self> {
        let race = live.race();
        let mut attendee = Attendee {
            lane: None,
            is_host: race.host() == Some(player.account),
            is_staff,
        };
        if racing.is_some() || attendee.is_host {
            live.change(|race| -> Result {
                if let Some(mode) = racing {
                    attendee.lane = Some(race.enter(player, mode == InputMode::Json, now())?);
                }
                if attendee.is_host {
                    race.host_arrives();
                }
                Ok(())
            })?;
        }
        Ok(Self {
            live: live.clone(),
            attendee,
            came_after_rerun: race.rerun().is_some(),
            copy: live.follow(),
        })
    }

    pub fn path(&self) -> WebPath {
        WebPath::of_code(&self.live.config.code, self.attendee.lane.is_some())
    }

    pub fn race(&self) -> Arc<Race> {
        self.copy.borrow().clone()
    }

    /// Fails for a racer who has been taken out of it.
    pub fn check_still_in(&self, race: &Race) -> Result {
        let is_out = self.attendee.lane.is_some() && self.own_index(race).is_none();
        let was_called_off = race.stage() == RaceStage::Over && !race.has_started();
        if is_out && !was_called_off {
            return Err(Code::Refused.because(t::REMOVED_FROM_RACE));
        }
        Ok(())
    }

    pub fn own_index(&self, race: &Race) -> Option<usize> {
        race.index_of(self.attendee.lane?)
    }

    pub fn shown<'a>(&self, race: &'a Race, account: AccountId) -> &'a [Racer] {
        race.shown_to(account, self.attendee.is_staff)
    }

    pub fn may(&self, action: RaceAction) -> bool {
        self.race().check(self.attendee, action, now()).is_ok()
    }

    /// The race that has been started in this one's place.
    pub fn rerun(&self) -> Option<RaceId> {
        if self.came_after_rerun {
            return None;
        }
        self.race().rerun()
    }

    /// Sits down at the racer's own table, while its match goes on.
    pub fn sit(&self, viewer: &ViewerInfo) -> Option<TableHandle> {
        let live = self.live.lock().tables.get(&self.attendee.lane?)?.clone();
        TableHandle::new(&live, viewer, |table, session| {
            table.resume(session, viewer.player.account)
        })
        .ok()
    }

    /// Makes a move at the racer's own table. Returns the name of the racer whom it hit, if any.
    pub fn play(&self, table: &mut TableHandle, notation: String) -> Result<Option<String>> {
        let lane = match self.attendee.lane {
            Some(lane) if table.view.config.game.aims_ahead(&notation) => lane,
            _ => return table.play(notation).map(|()| None),
        };
        // A card that is not held is refused as that, wherever its player stands.
        table.view.check_move(&notation)?;
        let mut locked = self.live.lock();
        locked.read_tables();
        let is_playing = |lane| {
            locked
                .tables
                .get(&lane)
                .is_some_and(|live| live.read(|table| table.is_in_play() && !table.is_paused()))
        };
        let target = locked.race.target_of(lane, now(), is_playing)?.clone();
        table.play(notation.clone())?;
        let by = table.view.status.players[Seat::First].name();
        if let Some(live) = locked.tables.get(&target.lane) {
            // It fails only if they have just finished.
            let _ = live.change(|table| table.hit(by, notation));
        }
        locked.race.note_hit(target.lane, now());
        Ok(Some(target.player.name))
    }
}

impl Drop for RaceHandle {
    fn drop(&mut self) {
        if self.attendee.lane.is_some() || self.attendee.is_host {
            self.live.change(|race| race.leave(self.attendee));
        }
    }
}
