//! What a class, a pupil or a race did not know.

use std::sync::Arc;

use super::base::Base;
use super::classes::Classes;
use super::decks::{Decks, no_such_deck};
use super::{Member, Result, Staff};
use crate::games::decks::item_records;
use crate::games::{Deck, Item, ItemRecord};
use crate::lobby::RaceHandle;
use crate::model::{AccountId, ClassId, Lang, Period, fold};
use crate::store::WhoseTries;
use crate::text::{Code, t};

/// How many items a race's projector shows.
const HARDEST: usize = 3;
/// The size of a deck of the most missed. With the fewest, it can be played in every game.
const REVIEW_ITEMS: std::ops::RangeInclusive<usize> = 8..=20;

/// Which tries a report counts.
#[derive(Clone, PartialEq)]
pub struct MissFilter {
    pub class: ClassId,
    pub pupil: Option<AccountId>,
    /// By name, through all its edits.
    pub deck: Option<String>,
    pub period: Period,
}

#[derive(Default)]
pub struct MissReport {
    /// The most missed first.
    pub records: Vec<ItemRecord>,
    /// The names of the decks that were played, whichever the filter has.
    pub decks: Vec<String>,
}

impl MissReport {
    /// The most missed, filled up with the least asked. Of two with one term, the first is kept.
    fn review(&self) -> Vec<Item> {
        let missed = self
            .records
            .iter()
            .filter(|record| record.missed > 0)
            .count();
        let mut items: Vec<Item> = Vec::new();
        for ItemRecord { item, .. } in &self.records {
            if items.len() < missed.clamp(*REVIEW_ITEMS.start(), *REVIEW_ITEMS.end())
                && items.iter().all(|kept| !kept.term.reads_like(&item.term))
            {
                items.push(item.clone());
            }
        }
        items
    }
}

pub struct Misses {
    base: Arc<Base>,
    classes: Arc<Classes>,
    decks: Arc<Decks>,
}

impl Misses {
    pub(super) fn new(base: &Arc<Base>, classes: &Arc<Classes>, decks: &Arc<Decks>) -> Self {
        Self {
            base: base.clone(),
            classes: classes.clone(),
            decks: decks.clone(),
        }
    }

    pub async fn report(
        &self,
        staff: &Staff,
        filter: &MissFilter,
        lang: Lang,
    ) -> Result<MissReport> {
        let MissFilter {
            class,
            pupil,
            period,
            ..
        } = *filter;
        if !staff.manages(Some(class)) {
            return Err(Code::Refused.because(t::NOT_YOUR_CLASS.with(
                "class",
                self.classes.name_of(Some(class)).unwrap_or_default(),
            )));
        }
        let whose = WhoseTries {
            class,
            pupil,
            since: self.base.calendar().start(period),
        };
        let wanted = filter.deck.as_deref().map(fold);
        // A pupil's other classes have decks and teachers of their own.
        let mut foreign = self.classes.all();
        foreign.retain(|other| !staff.manages(Some(other.id)));
        self.base
            .read(move |db| {
                let mut tries = db.tries_of(whose)?;
                tries.retain(|tried| {
                    foreign
                        .iter()
                        .all(|other| tried.deck.class != Some(other.id))
                });
                let mut decks = Vec::from_iter(tries.iter().map(|tried| tried.deck.name.clone()));
                decks.sort_by_cached_key(|name| fold(name));
                decks.dedup_by_key(|name| fold(name));
                tries.retain(|tried| {
                    wanted
                        .as_ref()
                        .is_none_or(|wanted| *wanted == fold(&tried.deck.name))
                });
                Ok(MissReport {
                    records: item_records(&tries, lang),
                    decks,
                })
            })
            .await
    }

    /// Like [`Self::report`], and it refuses the name of a deck that the class neither has nor has played.
    pub async fn report_as_typed(
        &self,
        staff: &Staff,
        filter: &MissFilter,
        lang: Lang,
    ) -> Result<MissReport> {
        let report = self.report(staff, filter, lang).await?;
        let shelf = self.decks.shelf_of(staff, Some(filter.class));
        match &filter.deck {
            Some(name)
                if report.records.is_empty()
                    && shelf.names().iter().all(|known| fold(known) != fold(name)) =>
            {
                Err(no_such_deck(name))
            }
            _ => Ok(report),
        }
    }

    /// Gives the class a deck of a report's most missed, named by today's date. A pupil's name is never in it.
    pub async fn make_review(
        &self,
        staff: &Staff,
        class: ClassId,
        report: &MissReport,
        lang: Lang,
    ) -> Result<Deck> {
        if report.records.iter().all(|record| record.missed == 0) {
            return Err(Code::Refused.because(t::NOTHING_TO_PRACTISE));
        }
        let usual = t::REVIEW_NAME
            .with("date", self.base.calendar().0.date().to_string())
            .text(lang);
        let mut names = [usual.to_string()]
            .into_iter()
            .chain((2..).map(|number| format!("{usual} ({number})")));
        let name = names
            .find(|name| self.decks.namesake(name, Some(class)).is_none())
            .unwrap_or_default();
        let deck = self.decks.draft(&name, Some(class), report.review())?;
        self.decks.save(staff, &deck, None).await.map(|()| deck)
    }

    /// The items that were missed most in a race that is over. Only its staff are told of one that a single racer missed,
    /// and racers of none, since the scores could give away whose mistake it was.
    pub async fn hardest_in(&self, me: Member<'_>, handle: &RaceHandle) -> Result<Vec<ItemRecord>> {
        let config = &handle.live.config;
        if config.terms.options.deck().is_none()
            || (handle.race().lane_of(me.id).is_some() && !handle.attendee.is_staff)
        {
            return Ok(Vec::new());
        }
        let id = config.id;
        let lang = me.lang;
        let mut records = self
            .base
            .read_for(me.id, move |db| {
                Ok(item_records(&db.tries_in_race(id)?, lang))
            })
            .await?;
        let fewest = if handle.attendee.is_staff { 1 } else { 2 };
        records.retain(|record| record.missed >= fewest);
        records.truncate(HARDEST);
        Ok(records)
    }
}
