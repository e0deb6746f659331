//! The tables that lists show, in the order in which they show them. A table moves itself when
//! its place changes, so a list is read without looking at any table that is not on it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::model::MatchId;
use crate::table::TableSummary;

/// Where a table stands in the lists.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    interest: Reverse<Interest>,
    /// `None` while its seat is open.
    id: Option<MatchId>,
    serial: u64,
    game: &'static str,
    people: usize,
}

/// Games between people come first, then by audience and strength.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Interest {
    both_here: bool,
    spectators: usize,
    strength: i64,
    for_two: bool,
}

impl Place {
    /// `None` if it is not listed. No two tables have one `serial`.
    pub fn of(table: &TableSummary, serial: u64) -> Option<Self> {
        let config = &table.config;
        let people = table.attended.0.iter().filter(|here| **here).count();
        let interest = Interest {
            both_here: config.kind.is_remote() && people == 2,
            spectators: table.spectators,
            strength: table.strength,
            for_two: !config.game.is_solo(),
        };
        table.is_listed().then(|| Self {
            interest: Reverse(interest),
            id: table.id,
            serial,
            game: config.game.id,
            people,
        })
    }
}

pub struct Directory<T>(Mutex<Lists<T>>);

struct Lists<T> {
    live: BTreeMap<Place, Arc<T>>,
    open: BTreeMap<Place, Arc<T>>,
    playing: HashMap<&'static str, usize>,
}

/// The start of each list.
pub struct Listed<T> {
    /// Matches in play, the most worth watching first.
    pub live: Vec<Arc<T>>,
    /// Tables with a seat for anyone.
    pub open: Vec<Arc<T>>,
    /// The people at all the listed tables of each game.
    pub playing: HashMap<&'static str, usize>,
}

impl<T> Lists<T> {
    fn list_for(&mut self, place: &Place) -> &mut BTreeMap<Place, Arc<T>> {
        match place.id {
            Some(_) => &mut self.live,
            None => &mut self.open,
        }
    }
}

impl<T> Directory<T> {
    pub fn new() -> Self {
        Self(Mutex::new(Lists {
            live: BTreeMap::new(),
            open: BTreeMap::new(),
            playing: HashMap::new(),
        }))
    }

    pub fn move_table(&self, table: &Arc<T>, from: Option<Place>, to: Option<Place>) {
        let mut lists = self.0.lock();
        if let Some(place) = from {
            lists.list_for(&place).remove(&place);
            *lists.playing.entry(place.game).or_default() -= place.people;
        }
        if let Some(place) = to {
            *lists.playing.entry(place.game).or_default() += place.people;
            lists.list_for(&place).insert(place, table.clone());
        }
    }

    /// Both lists as one.
    pub fn all(&self) -> Vec<Arc<T>> {
        let lists = self.0.lock();
        let mut all = Vec::from_iter(lists.live.iter().chain(&lists.open));
        all.sort_by_key(|(place, _)| *place);
        all.into_iter().map(|(_, table)| table.clone()).collect()
    }

    /// Up to `most` of each list.
    pub fn first(&self, most: usize) -> Listed<T> {
        let lists = self.0.lock();
        Listed {
            live: lists.live.values().take(most).cloned().collect(),
            open: lists.open.values().take(most).cloned().collect(),
            playing: lists.playing.clone(),
        }
    }
}
