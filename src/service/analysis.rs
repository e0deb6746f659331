//! Finding the moves of a replay that threw away a win or a draw.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::task::JoinHandle;

use super::base::Base;
use super::{Arcade, MatchReplay, Member};
use crate::games::{Level, Replay};
use crate::model::{AccountId, BySeat, Event, Seat, Verdict};

#[derive(Clone, Default, Hash)]
pub struct Findings {
    /// What the move of a step threw away.
    pub blunders: BTreeMap<usize, Verdict>,
    /// The first step that has been judged. All later ones have been too.
    pub from: Option<usize>,
}

struct Judging {
    replay: Arc<Replay>,
    wakeup: Arc<Notify>,
    findings: Mutex<Findings>,
    stop: AtomicBool,
}

/// It goes on in the bots' pool until it is done or dropped.
pub struct Analysis {
    judging: Arc<Judging>,
    task: JoinHandle<Option<()>>,
}

impl Analysis {
    /// `None` for a game that nothing plays perfectly. Each finding wakes the session.
    pub fn start(arcade: &Arcade, me: Member, replay: &MatchReplay) -> Option<Self> {
        if !replay.config.game.levels.contains(&Level::Perfect) {
            return None;
        }
        let judging = Arc::new(Judging {
            replay: replay.replay.clone(),
            wakeup: me.wakeup.clone(),
            findings: Mutex::default(),
            stop: AtomicBool::new(false),
        });
        let task = tokio::spawn(judge(arcade.base.clone(), me.id, judging.clone()));
        Some(Self { judging, task })
    }

    pub fn findings(&self) -> Findings {
        self.judging.findings.lock().clone()
    }

    pub async fn finished(&mut self) {
        let _ = (&mut self.task).await;
    }
}

impl Drop for Analysis {
    fn drop(&mut self) {
        self.judging.stop.store(true, Ordering::Relaxed);
        self.task.abort();
    }
}

/// Works back from the end, where positions are easiest, until one is too hard. Each position is
/// a job of its own, so bots get their turns in between.
async fn judge(base: Arc<Base>, viewer: AccountId, judging: Arc<Judging>) -> Option<()> {
    let replay = &judging.replay;
    let prospect = async |step| {
        let board = replay.at(step).board;
        let judging = judging.clone();
        let job = move || board.prospect(Seat::First, &judging.stop);
        base.lobby.workers().run_for(Some(viewer), job).await?
    };
    let steps: Vec<_> = replay.entries().take(replay.steps).collect();
    let mut after = prospect(replay.steps).await?;
    for (step, entry) in steps.iter().enumerate().rev() {
        let before = prospect(step).await?;
        let mut findings = judging.findings.lock();
        findings.from = Some(step + 1);
        if let Event::Move(seat, _) = entry.event
            && before != after
        {
            let thrown_away = BySeat([before, before.opposite()])[seat];
            findings.blunders.insert(step + 1, thrown_away);
        }
        judging.wakeup.notify_one();
        after = before;
    }
    Some(())
}
