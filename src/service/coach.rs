//! Reviewing a finished match, and trying it again from one of its moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::base::Base;
use super::records::Records;
use super::{MatchReplay, Member, Pending, Result};
use crate::games::{Level, MatchConfig, MatchKind, Review};
use crate::lobby::{Retry, Rival, Setup};
use crate::model::{AccountId, PlayedFor};
use crate::store::Leaderboard;
use crate::tasks::KeyedLock;
use crate::text::{Code, t};

/// In steps. A review holds something of each, and a retry plays them again while the lobby waits.
const LONGEST_REVIEWED: usize = 50_000;
const LONGEST_RETRIED: usize = 2000;

/// Stops a search that nobody waits for any more.
#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub struct Coach {
    base: Arc<Base>,
    records: Arc<Records>,
    /// An account waits for its own reviews before it queues with everyone else's.
    asking: KeyedLock<AccountId>,
}

impl Coach {
    pub(super) fn new(base: &Arc<Base>, records: &Arc<Records>) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            records: records.clone(),
            asking: KeyedLock::default(),
        })
    }

    /// Whoever has been given a replay may have it reviewed, once nobody can still be racing on its board.
    pub async fn review(
        self: &Arc<Self>,
        me: Member<'_>,
        replay: &MatchReplay,
    ) -> Result<Pending<Review>> {
        if self.is_still_contested(me, &replay.config).await? {
            return Err(Code::Refused.because(t::COACH_WAITS));
        }
        if replay.replay.steps > LONGEST_REVIEWED {
            return Err(Code::Refused.because(t::REVIEW_TOO_LONG.with("n", LONGEST_REVIEWED)));
        }
        let best = self
            .best_match(me, replay)
            .await
            .filter(|best| best.replay.steps <= LONGEST_REVIEWED);
        let this = self.clone();
        let replay = replay.clone();
        let asker = me.id;
        Ok(Pending::start(me, async move {
            this.think_for(asker, replay, best).await
        }))
    }

    /// The review that marks a replay's mistakes, in a game that is played perfectly.
    pub async fn mistakes(
        self: &Arc<Self>,
        me: Member<'_>,
        replay: &MatchReplay,
    ) -> Option<Pending<Review>> {
        if !replay.config.game.levels.contains(&Level::Perfect) {
            return None;
        }
        self.review(me, replay).await.ok()
    }

    async fn think_for(
        &self,
        asker: AccountId,
        replay: MatchReplay,
        best: Option<MatchReplay>,
    ) -> Result<Review> {
        let _one_at_a_time = self.asking.lock(asker).await;
        let mut review = self.think(replay).await?;
        if let Some(best) = best
            && !review.scores.is_empty()
        {
            review.compare_with(self.think(best).await?.scores);
        }
        Ok(review)
    }

    async fn is_still_contested(&self, me: Member<'_>, config: &MatchConfig) -> Result<bool> {
        Ok(match config.played_for {
            Some(PlayedFor::Race(id)) => self
                .base
                .lobby
                .races
                .open_ones()
                .iter()
                .any(|live| live.config.id == id),
            Some(PlayedFor::Contest(id, _)) => {
                let contest = self
                    .base
                    .read_for(me.id, move |db| db.tournament(id))
                    .await?;
                contest.is_some_and(|contest| contest.is_running())
            }
            _ => false,
        })
    }

    /// All reviews share one place in the pool's queue, so a class that asks at once holds up a bot by one review at most.
    async fn think(&self, MatchReplay { config, replay, .. }: MatchReplay) -> Result<Review> {
        let on_leaving = StopOnDrop::default();
        let stop = on_leaving.0.clone();

        let job = move || (config.game.readers.review)(&config.start, replay.log(), &stop);
        let review = self.base.lobby.workers().run_for(None, job).await;
        review
            .flatten()
            .ok_or(Code::Unavailable.because(t::MATCH_UNREADABLE))
    }

    /// The best match of the same player with the same options, if that is another.
    async fn best_match(&self, me: Member<'_>, replay: &MatchReplay) -> Option<MatchReplay> {
        if !replay.config.game.keeps_score() {
            return None;
        }
        let player = replay.players.0[0].account()?;
        let board = Leaderboard::main(replay.config.game, &replay.config.start.options);
        let best = self
            .base
            .read_for(me.id, move |db| db.place(&board, player))
            .await
            .ok()??
            .earned_in;
        if replay.id == Some(best) {
            return None;
        }
        self.records.replay(me, best).await.ok()
    }

    /// Why a player may not try a match again, if they may not. A board that others have yet to play stays unpractised.
    pub fn check_retry(&self, me: Member, replay: &MatchReplay) -> Result {
        let why = match replay.config.played_for {
            _ if replay.players.seat_of(me.id).is_none() => t::RETRY_ONLY_OWN,
            Some(PlayedFor::Race(_) | PlayedFor::Contest(..) | PlayedFor::Homework(_)) => {
                t::RETRY_NOT_HERE
            }
            Some(PlayedFor::Daily(day)) if day == self.base.today() => t::RETRY_TOMORROW,
            _ => return Ok(()),
        };
        Err(Code::Refused.because(why))
    }

    /// A match that goes on from just before a move, which counts from 1. The computer stands in for a person.
    pub fn retry(&self, me: Member, replay: &MatchReplay, step: usize) -> Result<Setup> {
        self.check_retry(me, replay)?;
        let config = &replay.config;
        let earlier = replay
            .replay
            .before_move(step)
            .ok_or(Code::NotFound.because(t::NO_SUCH_STEP.with("n", step)))?;
        if earlier > LONGEST_RETRIED {
            return Err(Code::Refused.because(t::RETRY_TOO_FAR.with("n", LONGEST_RETRIED)));
        }
        let steps = replay
            .replay
            .entries()
            .take(earlier)
            .map(|entry| entry.event)
            .collect();
        let rival = match config.kind {
            MatchKind::Solo => Rival::Nobody,
            MatchKind::Local => Rival::Local,
            _ => Rival::Bot(
                replay
                    .players
                    .bot()
                    .map_or(Level::Medium, |(_, level)| level),
            ),
        };
        let mut setup = Setup::with_options(config.game, rival, config.start.options.clone());
        setup.seat = replay.players.seat_of(me.id);
        setup.retry = Some(Retry {
            start: config.start.clone(),
            steps,
        });
        Ok(setup)
    }
}
