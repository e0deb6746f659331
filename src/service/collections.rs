//! Badges, ladders and the album, which are brought up to date whenever someone looks.

use std::sync::Arc;
use std::time::Duration;

use super::base::Base;
use super::{Member, Pending, Result};
use crate::games::{Award, Collection, Element, Level, edition};
use crate::model::AccountId;
use crate::store::{Db, Uncollected};
use crate::table::MatchView;
use crate::tasks::{KeyedLock, Workers};
use crate::text::{Code, t};

/// How long an ending waits for a long history to be looked through, before it goes on without.
const PATIENCE: Duration = Duration::from_secs(5);

/// What a match has just added to its player's collection.
#[derive(Default, Hash)]
pub struct Winnings {
    pub badges: Vec<Award>,
    pub elements: Vec<Element>,
    /// After a win against the computer, the level to try next.
    pub next_rival: Option<Level>,
}

pub struct Collections {
    base: Arc<Base>,
    edition: i64,
    /// Held while an account's matches are looked through.
    collecting: KeyedLock<AccountId>,
    /// Apart from the bots, so that an end screen waits for no search.
    worker: Workers,
}

impl Collections {
    pub(super) fn new(base: &Arc<Base>) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            edition: edition(),
            collecting: KeyedLock::default(),
            worker: Workers::new("collector", 1),
        })
    }

    /// Anyone may see anyone's badges and ladders.
    pub async fn of(&self, me: Member<'_>, whose: AccountId) -> Result<Collection> {
        drop(self.base.turn(me.id).await);
        let collection = self.up_to_date(whose).await?;
        Ok(if whose == me.id {
            collection
        } else {
            collection.for_others()
        })
    }

    /// The player's own. The first look at a long history takes a while.
    pub fn own(self: &Arc<Self>, me: Member) -> Pending<Collection> {
        let this = self.clone();
        let id = me.id;
        Pending::start(me, async move { this.up_to_date(id).await })
    }

    /// Empty unless the viewer had one seat.
    pub async fn winnings(self: &Arc<Self>, me: Member<'_>, view: &MatchView) -> Winnings {
        let Some(seat) = view.status.role.only_seat() else {
            return Winnings::default();
        };
        let Some(Ok(collection)) = self.own(me).take_within(PATIENCE).await else {
            return Winnings::default();
        };
        let mut badges = collection.awards(&self.base.games());
        badges.retain(|award| award.earned.map(|earned| earned.by) == view.status.id);
        // The game's own come before the general ones, and the hardest first.
        badges.sort_by_key(|award| std::cmp::Reverse((award.badge.tier, award.game.is_some())));
        let album = collection.album().into_iter().flatten();
        let won = view
            .board
            .outcome()
            .is_some_and(|outcome| outcome.winner == Some(seat));
        let counts = won && !(view.config.game.is_head_start)(&view.config.start.options);
        let next = collection
            .ladders(&[view.config.game])
            .first()
            .and_then(|ladder| ladder.next());
        Winnings {
            badges,
            elements: album
                .filter(|(_, earned)| Some(earned.by) == view.status.id)
                .map(|(element, _)| element)
                .collect(),
            next_rival: next.filter(|next| {
                counts
                    && view
                        .status
                        .players
                        .bot()
                        .is_some_and(|(_, level)| level < *next)
            }),
        }
    }

    pub(super) async fn up_to_date(&self, id: AccountId) -> Result<Collection> {
        let edition = self.edition;
        let _one_at_a_time = self.collecting.lock(id).await;
        loop {
            if let Some(collection) = self.base.read(move |db| db.collection(id, edition)).await? {
                return Ok(collection);
            }
            let Some(batch) = self
                .base
                .read(move |db| db.uncollected(id, edition))
                .await?
            else {
                self.base
                    .write(move |db| db.begin_collection(id, edition))
                    .await?;
                continue;
            };
            let gather = || Vec::from_iter(batch.into_iter().map(Uncollected::gather));
            let gathered = self
                .worker
                .run(gather)
                .await
                .ok_or(Code::Unavailable.because(t::MATCH_UNREADABLE))?;
            self.base
                .write(move |db: &Db| db.add_feats(id, &gathered))
                .await?;
        }
    }
}
