//! Thousands of visitors doing things at random, with the lobby's promises checked as they go.

use std::collections::{HashMap, HashSet};

use super::tables::summaries;
use super::*;
use crate::games::{CATALOG, Chance, Choices, Seed, Turn};
use crate::model::{MatchId, Outcome, Seat, TableCode};
use crate::store::Db;
use crate::table::{Action, InputMode, Table, TableHandle, TableSummary, ViewerInfo};

const VISITORS: usize = 2000;
const STEPS: usize = 60_000;
/// Each step is taken by one of this many, who give way to newcomers, so that their paths cross.
const AT_ONCE: usize = 60;

struct Person {
    viewer: ViewerInfo,
    handle: Option<TableHandle>,
    last_match: Option<MatchId>,
}

#[derive(Default)]
struct Seen {
    codes: Vec<TableCode>,
    holders: HashMap<(MatchId, Seat), AccountId>,
    results: HashMap<MatchId, Outcome>,
    returns: usize,
}

impl Person {
    /// On a screen, since lines would see no ending until it is saved.
    fn new(account: &Account) -> Self {
        Self {
            viewer: ViewerInfo {
                player: account.player(),
                mode: InputMode::Screen { rich: true },
                wakeup: Arc::default(),
            },
            handle: None,
            last_match: None,
        }
    }

    fn catch_up(&mut self, seen: &mut Seen) {
        let Some(handle) = &mut self.handle else {
            return;
        };
        handle.fetch();
        loop {
            match handle.next_event() {
                Ok(Some(_)) => {}
                Ok(None) => return,
                Err(refusal) => return assert_eq!(handle.view.status.closed, Some(refusal)),
            }
            let status = &handle.view.status;
            let Some(id) = status.id else { continue };
            if let Some(seat) = status.role.only_seat()
                && !status.moved_on
            {
                let me = self.viewer.player.account;
                let holder = seen.holders.entry((id, seat)).or_insert(me);
                assert_eq!(*holder, me, "a seat is held twice");
                self.last_match = Some(id);
            }
            if let Some(outcome) = handle.view.board.outcome() {
                assert_eq!(*seen.results.entry(id).or_insert(outcome.clone()), outcome);
            }
        }
    }

    async fn arrive(&mut self, matchmaker: &Matchmaker, chance: &mut Chance, seen: &mut Seen) {
        let recent = seen.codes.iter().rev().nth(chance.below(10));
        let code = recent.cloned().unwrap_or(TableCode::typed(""));
        let arrived = match (chance.below(8), self.last_match) {
            (0, _) => matchmaker.watch(&code, &self.viewer),
            (1 | 2, _) => matchmaker.join(&code, &self.viewer, None),
            (3 | 4, Some(id)) => {
                let resumed = matchmaker.resume(id, &self.viewer).await;
                resumed.inspect(|_| seen.returns += 1)
            }
            _ => matchmaker.start(&any_setup(chance), &self.viewer, None, None),
        };
        if let Ok(handle) = arrived {
            seen.codes.push(handle.view.config.code.clone());
            self.handle = Some(handle);
        }
    }

    /// Refusals are ordinary here: the rival may have left, or it may not be this seat's turn.
    async fn step(&mut self, matchmaker: &Matchmaker, chance: &mut Chance, seen: &mut Seen) {
        self.catch_up(seen);
        let Some(handle) = &mut self.handle else {
            return self.arrive(matchmaker, chance, seen).await;
        };
        let legal = match handle.view.seat() {
            Some(seat) if handle.view.turn() == Turn::Go => handle.view.board.legal(seat),
            _ => None,
        };
        let legal = legal.unwrap_or_default();
        match chance.below(12) {
            0 | 1 => self.handle = None,
            2 => drop(handle.act(Action::Resign)),
            3 | 4 => {
                if handle.act(Action::Again).is_ok() {
                    matchmaker.rematch(handle.live_table()).unwrap();
                }
            }
            _ if legal.is_empty() => {}
            _ => drop(handle.play(legal[chance.below(legal.len())].clone())),
        }
        self.catch_up(seen);
    }
}

/// The first games of the catalog come up most often, so that pairs form.
fn any_setup(chance: &mut Chance) -> Setup {
    let game = &CATALOG[chance.below(CATALOG.len()).min(chance.below(CATALOG.len()))];
    let rival = if game.is_solo() {
        Rival::Nobody
    } else {
        [Rival::Anyone, Rival::Friend][chance.below(2)].clone()
    };
    Setup::new(game, rival, Choices::new()).unwrap()
}

/// A rest that ends during one save queues its table for the next.
async fn save_everything(lobby: &Lobby) {
    while lobby.saver.status().unsaved > 0 {
        lobby.saver.flush().await.unwrap();
    }
}

fn assert_one_table_for_each_match(lobby: &Lobby) {
    let mut ids = HashSet::new();
    for live in lobby.tables.all() {
        if let Some(id) = live.read(Table::id) {
            assert!(ids.insert(id), "a match has two tables");
        }
    }
}

fn assert_the_directory_agrees_with_the_tables(lobby: &Lobby) {
    let mut tables = summaries(&lobby.tables.all());
    tables.retain(TableSummary::is_listed);
    let codes = |tables: &[TableSummary]| {
        HashSet::<TableCode>::from_iter(tables.iter().map(|table| table.config.code.clone()))
    };
    assert_eq!(codes(&lobby.tables.listed()), codes(&tables));
    let attended = tables
        .iter()
        .flat_map(|table| table.attended.0)
        .filter(|here| *here);
    let playing = lobby.tables.shared.directory.first(0).playing;
    assert_eq!(playing.values().sum::<usize>(), attended.count());
}

fn assert_each_result_is_stored_once(db: &Db, seen: &Seen) -> Result<(), StoreError> {
    for (&(id, seat), &account) in &seen.holders {
        let Some(outcome) = seen.results.get(&id) else {
            continue;
        };
        let history = db.history(account, account, 0, 1000)?;
        assert_eq!(history.iter().filter(|stored| **stored == id).count(), 1);
        let recap = db.recap(id)?.unwrap();
        assert_eq!(recap.outcome().as_ref(), Some(outcome));
        assert_eq!(recap.players()[seat].account(), Some(account));
    }
    Ok(())
}

#[tokio::test]
async fn no_seat_is_held_twice_no_table_is_left_behind_and_each_result_is_stored_once() {
    let (store, _folder) = crate::store::tests::open();
    let create = |db: &Db| -> Result<Vec<_>, _> {
        let accounts = (0..VISITORS).map(|_| db.create_account(None, false));
        accounts.collect()
    };
    let accounts = store.write(create).await.unwrap();
    let mut people: Vec<_> = accounts.iter().map(Person::new).collect();
    let lobby = Lobby::open(Arc::default(), store.clone()).await.unwrap();
    let mut chance = Chance::new(Seed::numbered(1));
    let mut seen = Seen::default();
    for step in 0..STEPS {
        let first = step * (VISITORS - AT_ONCE) / STEPS;
        people[first.saturating_sub(1)].handle = None;
        let person = &mut people[first + chance.below(AT_ONCE)];
        person.step(&lobby.matchmaker, &mut chance, &mut seen).await;
        if chance.below(200) == 0 {
            assert_one_table_for_each_match(&lobby);
            assert_the_directory_agrees_with_the_tables(&lobby);
            lobby.saver.flush().await.unwrap();
        }
    }
    drop(people);
    save_everything(&lobby).await;
    for live in lobby.tables.all() {
        let ticking = live.config.clock.is_some() && live.read(Table::is_in_play);
        assert!(ticking, "only a running clock keeps an empty table");
    }
    lobby.saver.set_arcade_closed(true);
    save_everything(&lobby).await;
    assert!(lobby.tables.lock().is_empty(), "a table is left behind");
    assert!(seen.results.len() > 1000, "{}", seen.results.len());
    assert!(seen.returns > 100, "{}", seen.returns);
    let check = move |db: &Db| assert_each_result_is_stored_once(db, &seen);
    store.read(check).await.unwrap();
}
