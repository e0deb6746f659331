//! Thousands of visitors doing things at random, with the lobby's promises checked as they go.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::games::{CATALOG, Chance, Choices, Position, Seed, Turn};
use crate::model::{Outcome, Seat};
use crate::store::Db;

const VISITORS: usize = 2000;
const STEPS: usize = 60_000;
/// Each step is taken by one of this many, who give way to newcomers, so that their paths cross.
const AT_ONCE: usize = 60;

struct Person {
    visit: Visit,
    place: Option<(TableHandle, Box<dyn Position>)>,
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
    fn catch_up(&mut self, seen: &mut Seen) {
        let Some((handle, position)) = &mut self.place else {
            return;
        };
        let (entries, status) = handle.news();
        entries
            .iter()
            .for_each(|entry| _ = position.apply(&entry.event).unwrap());
        if let (Some(id), Role::Seat(seat)) = (status.id, status.role)
            && !status.moved
        {
            let me = self.visit.player.account.unwrap();
            assert_eq!(
                *seen.holders.entry((id, seat)).or_insert(me),
                me,
                "a seat is held twice"
            );
            self.last_match = Some(id);
        }
        if let Some((id, outcome)) = status.id.zip(position.outcome()) {
            assert_eq!(*seen.results.entry(id).or_insert(outcome.clone()), outcome);
        }
        if status.moved {
            handle.move_on().unwrap();
            *position = handle.position();
            self.catch_up(seen);
        }
    }

    async fn arrive(&mut self, lobby: &Lobby, chance: &mut Chance, seen: &mut Seen) {
        let recent = &seen.codes[seen.codes.len().saturating_sub(10)..];
        let code = recent
            .get(chance.below(10))
            .cloned()
            .unwrap_or(TableCode::typed(""));
        let arrived = match (chance.below(8), self.last_match) {
            (0, _) => lobby.watch(&code, &self.visit),
            (1 | 2, _) => lobby.join(&code, &self.visit, None),
            (3 | 4, Some(id)) => lobby
                .resume(id, &self.visit)
                .await
                .inspect(|_| seen.returns += 1),
            _ => {
                let game = &CATALOG[chance.below(CATALOG.len()).min(chance.below(CATALOG.len()))];
                let rival = if game.is_solo() {
                    Rival::Nobody
                } else {
                    [Rival::Anyone, Rival::Friend][chance.below(2)].clone()
                };
                lobby.start(
                    &Setup::new(game, rival, Choices::new()).unwrap(),
                    &self.visit,
                    None,
                    None,
                )
            }
        };
        if let Ok(mut handle) = arrived {
            seen.codes.push(handle.config().code.clone());
            let position = handle.position();
            self.place = Some((handle, position));
        }
    }

    /// Refusals are ordinary here: the rival may have left, or it may not be this seat's turn.
    async fn step(&mut self, lobby: &Lobby, chance: &mut Chance, seen: &mut Seen) {
        self.catch_up(seen);
        let Some((handle, position)) = &self.place else {
            return self.arrive(lobby, chance, seen).await;
        };
        let seat = handle
            .status()
            .role
            .seat(&**position)
            .filter(|seat| position.turn(*seat) == Turn::Go);
        let legal = seat
            .and_then(|seat| position.legal(seat))
            .unwrap_or_default();
        match chance.below(12) {
            0 | 1 => self.place = None,
            2 => drop(handle.resign()),
            3 | 4 => drop(lobby.again(handle)),
            _ if legal.is_empty() => {}
            _ => drop(handle.play(legal[chance.below(legal.len())].clone())),
        }
        self.catch_up(seen);
    }
}

#[tokio::test]
async fn no_seat_is_held_twice_no_table_is_left_behind_and_each_result_is_stored_once() {
    let (store, _folder) = crate::store::tests::open();
    let create = |db: &Db| {
        (0..VISITORS)
            .map(|_| db.create_account(None, false))
            .collect::<Result<Vec<_>, _>>()
    };
    let accounts = store.write(create).await.unwrap();
    let visit = |index: usize| Visit {
        player: accounts[index].player(),
        input_mode: InputMode::Lines,
        wakeup: Arc::default(),
    };
    let mut people: Vec<_> = (0..VISITORS)
        .map(|index| Person {
            visit: visit(index),
            place: None,
            last_match: None,
        })
        .collect();
    let lobby = Lobby::open(Arc::default(), store.clone()).await.unwrap();
    let (mut chance, mut seen) = (Chance::new(Seed::numbered(1)), Seen::default());
    for step in 0..STEPS {
        let first = step * (VISITORS - AT_ONCE) / STEPS;
        people[first.saturating_sub(1)].place = None;
        people[first + chance.below(AT_ONCE)]
            .step(&lobby, &mut chance, &mut seen)
            .await;
        if chance.below(200) == 0 {
            lobby.flush().await.unwrap();
            let tables: Vec<_> = lobby
                .room
                .lock()
                .tables
                .values()
                .filter_map(|table| table.state.lock().id())
                .collect();
            assert_eq!(
                tables.iter().collect::<HashSet<_>>().len(),
                tables.len(),
                "a match has two tables"
            );
        }
    }
    drop(people);
    lobby.pause(true);
    lobby.flush().await.unwrap();
    // A rest that ends during one save queues its table for the next.
    while lobby.hub.unsaved() > 0 {
        lobby.flush().await.unwrap();
    }
    {
        let room = lobby.room.lock();
        assert_eq!(
            [room.tables.len(), room.matches.len(), room.seated.len()],
            [0; 3]
        );
    }
    assert!(
        seen.results.len() > 1000 && seen.returns > 100,
        "{} {}",
        seen.results.len(),
        seen.returns
    );
    let check = move |db: &Db| {
        for ((id, seat), account) in seen.holders {
            let history = db.recaps_of(&db.history(account, 0, 1000)?)?;
            let stored: Vec<_> = history.iter().filter(|recap| recap.id == id).collect();
            if let Some(outcome) = seen.results.get(&id) {
                assert!(stored.len() == 1 && stored[0].outcome().as_ref() == Some(outcome));
                assert_eq!(stored[0].seats[seat.index()].player.account, Some(account));
            }
        }
        Ok(())
    };
    store.read(check).await.unwrap();
}
