//! What wakes a screen besides its keys: the lobby, a race or a tournament that it shows.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use crate::lobby::{LiveRace, LiveTournament, Lobby, Overview, Race, TournamentView};
use crate::model::now;

const BEAT: Duration = Duration::from_millis(50);

/// Each is held only by a screen that shows it, so that no other is woken by it.
#[derive(Default)]
pub struct Following {
    lobby: Option<watch::Receiver<Arc<Overview>>>,
    tournament: Option<watch::Receiver<Arc<TournamentView>>>,
    race: Option<watch::Receiver<Arc<Race>>>,
}

impl Following {
    pub fn lobby(&mut self, lobby: &Lobby) -> Arc<Overview> {
        self.tournament = None;
        self.race = None;
        let followed = self.lobby.get_or_insert_with(|| lobby.overview.follow());
        followed.borrow_and_update().clone()
    }

    pub fn tournament(&mut self, live: &LiveTournament) -> Arc<TournamentView> {
        self.tournament.insert(live.follow()).borrow().clone()
    }

    pub fn race(&mut self, live: &LiveRace) {
        self.race = Some(live.follow());
    }

    /// Returns when one of them has changed. With nothing to wait for, it returns `None` at once.
    pub async fn changed(&mut self) -> Option<()> {
        tokio::select! {
            biased;
            Some(()) = lobby_changed(&mut self.lobby) => Some(()),
            Some(()) = async { self.tournament.as_mut()?.changed().await.ok() } => Some(()),
            Some(()) = async { self.race.as_mut()?.changed().await.ok() } => Some(()),
            else => None,
        }
    }
}

/// In a crowd each viewer keeps its own beat, so that one change does not wake them all at once.
async fn lobby_changed(lobby: &mut Option<watch::Receiver<Arc<Overview>>>) -> Option<()> {
    let lobby = lobby.as_mut()?;
    let pace = lobby.borrow().pace;
    if pace > BEAT {
        // A crowded lobby has mostly changed by the next turn, so one waking is enough.
        sleep_to_a_beat(pace).await;
        if lobby.borrow_and_update().has_changed() {
            return Some(());
        }
    }
    lobby.changed().await.ok()?;
    let pace = lobby.borrow().pace;
    sleep_to_a_beat(pace.mul_f64(rand::random())).await;
    Some(())
}

/// Waking a thread costs more than a frame does, so turns are taken in small groups.
async fn sleep_to_a_beat(least: Duration) {
    let past_the_beat = (now() + least).0 as u64 % BEAT.as_millis() as u64;
    tokio::time::sleep(least + BEAT - Duration::from_millis(past_the_beat)).await;
}
