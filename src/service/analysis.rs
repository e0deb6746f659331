//! Finding the moves of a replay that threw away a win or a draw.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::task::JoinHandle;

use super::{MatchReplay, Visitor};
use crate::games::{Level, Replay};
use crate::lobby::Lobby;
use crate::model::{AccountId, Event, Seat, Verdict};

#[derive(Clone, Default)]
pub struct Findings {
    /// What the move of a step threw away.
    pub blunders: BTreeMap<usize, Verdict>,
    /// The first step that has been judged. All later ones have been too.
    pub from: Option<usize>,
}

#[derive(Default)]
struct Shared {
    findings: Mutex<Findings>,
    stop: AtomicBool,
}

/// It goes on in the bots' pool until it is done or dropped.
pub struct Analysis {
    shared: Arc<Shared>,
    task: JoinHandle<Option<()>>,
}

impl Analysis {
    pub fn findings(&self) -> Findings {
        self.shared.findings.lock().clone()
    }

    pub async fn finished(&mut self) {
        let _ = (&mut self.task).await;
    }
}

impl Drop for Analysis {
    fn drop(&mut self) {
        self.shared.stop.store(true, Ordering::Relaxed);
        self.task.abort();
    }
}

impl Visitor {
    /// `None` for a game that nothing plays perfectly. Each finding rings the session's bell.
    pub fn analyse(&self, rerun: &MatchReplay) -> Option<Analysis> {
        rerun.config.game.levels.contains(&Level::Perfect).then(|| {
            let (lobby, wakeup, shared) = (
                self.arcade.lobby.clone(),
                self.mailbox.wakeup.clone(),
                Arc::<Shared>::default(),
            );
            let task = tokio::spawn(judge(
                lobby,
                self.account.id,
                rerun.replay.clone(),
                shared.clone(),
                wakeup,
            ));
            Analysis { shared, task }
        })
    }
}

/// Works back from the end, where positions are easiest, until one is too hard. Each position is
/// a job of its own, so bots get their turns in between.
async fn judge(
    lobby: Arc<Lobby>,
    viewer: AccountId,
    replay: Arc<Replay>,
    shared: Arc<Shared>,
    wakeup: Arc<Notify>,
) -> Option<()> {
    let prospect = async |step| {
        let (position, shared) = (replay.at(step).0, shared.clone());
        lobby
            .workers()
            .run_for(Some(viewer), move || {
                position.prospect(Seat::First, &shared.stop)
            })
            .await
            .flatten()
    };
    let movers: Vec<_> = replay
        .entries()
        .take(replay.steps)
        .map(|entry| entry.event)
        .collect();
    let mut after = prospect(replay.steps).await?;
    for (step, event) in movers.iter().enumerate().rev() {
        let before = prospect(step).await?;
        let mut findings = shared.findings.lock();
        findings.from = Some(step + 1);
        if let Event::Move(seat, _) = event
            && before != after
        {
            findings.blunders.insert(
                step + 1,
                if *seat == Seat::First {
                    before
                } else {
                    before.opposite()
                },
            );
        }
        wakeup.notify_one();
        after = before;
    }
    Some(())
}
