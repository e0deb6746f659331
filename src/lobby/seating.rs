//! Setting tables and finding seats at them: starting, joining and watching.

use std::sync::Arc;

use tokio::time::Instant;

use super::play::Play;
use super::table::{Arrival, Offer, Phase, State, Table};
use super::{Lobby, Notice, Rival, Role, Room, Setup, TableHandle, TableSummary, Visit, bots};
use crate::games::{Chance, Listing, Seed};
use crate::model::{AccountId, Name, PlayedFor, Player, Seat, TableCode, Word, now};
use crate::store::{MatchConfig, Rating, Tournament};
use crate::text::{Code, Refusal, t};

impl Room {
    /// Codes grow longer only if the short ones are crowded, and skip the length of a tournament's.
    pub(super) fn free_code(&self) -> TableCode {
        let mut codes = (0..).map(|attempt| {
            TableCode::random(match attempt / 3 {
                0 => 4,
                longer => Tournament::CODE_LENGTH + longer,
            })
        });
        codes
            .find(|code| !self.tables.contains_key(code))
            .unwrap_or_else(|| TableCode::random(12))
    }

    pub(super) fn index(&mut self, account: AccountId, table: &Arc<Table>) {
        let tables = self.seated.entry(account).or_default();
        if !tables.iter().any(|known| Arc::ptr_eq(known, table)) {
            tables.push(table.clone());
        }
    }

    pub(super) fn add(&mut self, table: &Arc<Table>) {
        self.tables.insert(table.config.code.clone(), table.clone());
        let state = table.state.lock();
        self.matches
            .extend(state.id().map(|id| (id, table.clone())));
        for account in state.accounts() {
            self.index(account, table);
        }
        self.ring_hall(&table.config);
        table.run();
    }

    pub(super) fn remove(&mut self, table: &Arc<Table>, state: &State) {
        self.tables.remove(&table.config.code);
        state.id().and_then(|id| self.matches.remove(&id));
        self.ring_hall(&table.config);
        self.queue.remove(table);
        for account in state.accounts() {
            if let Some(tables) = self.seated.get_mut(&account) {
                tables.retain(|known| !Arc::ptr_eq(known, table));
                if tables.is_empty() {
                    self.seated.remove(&account);
                }
            }
        }
    }

    pub(super) fn table(&self, code: &TableCode) -> Result<Arc<Table>, Refusal> {
        let unknown = || Code::NotFound.because(t::NO_SUCH_TABLE.with("code", code.as_str()));
        self.tables.get(code).cloned().ok_or_else(unknown)
    }

    /// Gives an open table's free seat to `player`, and begins the match. Returns that seat.
    pub(super) fn fill(
        &mut self,
        table: &Arc<Table>,
        state: &mut State,
        player: &Player,
        rating: Option<Rating>,
        wish: Option<Seat>,
    ) -> Result<Seat, Refusal> {
        let offer = match &state.phase {
            Phase::Open(offer) => offer,
            Phase::Closed(why) => return Err(why.clone()),
            Phase::Begun(_) if state.play.ended => return Err(Code::Refused.because(t::MATCH_OVER)),
            Phase::Begun(_) => {
                return Err(
                    Code::Refused.because(t::TABLE_FULL.with("code", table.config.code.as_str()))
                );
            }
        };
        let host = offer
            .seat
            .or(wish.map(Seat::other))
            .unwrap_or_else(|| drawn_seat(table.config.start.seed));
        let id = table.hub.match_id()?;
        state.phase = Phase::Begun(id);
        self.matches.insert(id, table.clone());
        (state.started, state.epoch) = (now(), (0, Instant::now()));
        state.players.push(player.clone());
        state.ratings[1] = rating;
        if host == Seat::Second {
            state.players.reverse();
            state.ratings.reverse();
        }
        state
            .seated
            .iter_mut()
            .for_each(|attendee| attendee.role = Role::Seat(host));
        table.check_practice(state);
        self.queue.remove(table);
        player
            .account
            .into_iter()
            .for_each(|account| self.index(account, table));
        Ok(host.other())
    }
}

impl State {
    fn accounts(&self) -> Vec<AccountId> {
        self.players
            .iter()
            .chain(&self.invited)
            .filter_map(|player| player.account)
            .collect()
    }

    /// Moves every session here to `next`, where `seat` says what each old seat has become.
    pub(super) fn hand_over(
        &mut self,
        next: &Arc<Table>,
        there: &mut State,
        seat: impl Fn(Seat) -> Seat,
    ) {
        for mut attendee in self.seated.drain(..) {
            if let Role::Seat(old) = attendee.role {
                attendee.role = Role::Seat(seat(old));
            }
            next.admit(there, attendee, Arrival::First);
        }
        self.watchers.move_to(&there.watchers);
        self.next = Some(next.clone());
    }
}

/// Drawn from the seed, so that `--seed` repeats the seating too.
fn drawn_seat(seed: Seed) -> Seat {
    Seat::BOTH[Chance::new(seed).fork("seats").below(2)]
}

impl Lobby {
    /// Sets a new table. `rating` is the visitor's, and `invited` whom they challenge.
    pub fn start(
        &self,
        setup: &Setup,
        visit: &Visit,
        rating: Option<Rating>,
        invited: Option<Player>,
    ) -> Result<TableHandle, Refusal> {
        let mut room = self.room.lock();
        if let Some(handle) = room.pair_at_once(setup, visit, rating)? {
            return Ok(handle);
        }
        let (played_for, seed) = setup.played_for.unzip();
        let seed = seed
            .or(setup.seed.map(Seed::numbered))
            .unwrap_or_else(Seed::secret);
        if let (Some(PlayedFor::Arena(id)), Some(account)) = (played_for, visit.player.account) {
            room.stop_waiting(id, account);
        }
        let kind = setup.rival.kind();
        let config = MatchConfig {
            code: room.free_code(),
            game: setup.game,
            start: crate::games::Start::new(setup.game, setup.options.clone(), seed),
            kind,
            clock: setup.clock,
            played_for,
        };
        let play = Play::new(&config)?;
        let me = visit.player.clone();
        let (players, role) = match &setup.rival {
            Rival::Bot(level) => {
                let mut seat = setup.seat.unwrap_or_else(|| drawn_seat(seed));
                let mut players = vec![Player {
                    name: level.word().into(),
                    ..Player::default()
                }];
                players.insert(seat.index(), me);
                if setup.seat.is_none() && bots::objection(&*play.position, &players).is_some() {
                    seat = seat.other();
                    players.reverse();
                }
                if let Some(why) = bots::objection(&*play.position, &players) {
                    return Err(Code::Refused.because(why));
                }
                (players, Role::Seat(seat))
            }
            Rival::Local => {
                let side = |name: &Name| Player {
                    name: name.as_str().into(),
                    ..me.clone()
                };
                (
                    setup.names.as_ref().map_or_else(
                        || vec![me.clone(); 2],
                        |names| names.iter().map(side).collect(),
                    ),
                    Role::Both,
                )
            }
            _ => (vec![me], Role::Seat(Seat::First)),
        };
        let phase = match kind.is_remote() {
            true => Phase::Open(Offer {
                seat: setup.seat,
                since: Instant::now(),
            }),
            false => Phase::Begun(self.hub.match_id()?),
        };
        let online = |player: &Player| room.people.get(&player.account?);
        if let (Some(sender), Some(target)) =
            (online(&visit.player), invited.as_ref().and_then(online))
        {
            self.hub.challenges.send(&sender.account, &target.account)?;
        }
        let table = Table::new(&self.hub, config, setup.seed, play, players, phase);
        let handle = table.change(|state| {
            state.ratings[0] = rating.filter(|_| kind.is_remote());
            state.invited.clone_from(&invited);
            table.check_practice(state);
            TableHandle::new(&table, state, visit, role, Arrival::First)
        });
        room.add(&table);
        if setup.is_quick_pairing() {
            room.queue.push(setup, visit, rating, &table);
            self.queued.notify_one();
        }
        if let Some(online) = invited.and_then(|player| room.people.get(&player.account?)) {
            let words = t::CHALLENGES_YOU
                .with("name", &visit.player.name)
                .with("game", setup.game.heading(&setup.options));
            let notice = Notice::Challenge(table.config.code.clone(), words);
            online
                .sessions
                .iter()
                .for_each(|session| session.tell(notice.clone()));
        }
        Ok(handle)
    }

    pub fn summary_of(&self, code: &TableCode) -> Result<TableSummary, Refusal> {
        let table = self.room.lock().table(code)?;
        Ok(TableSummary::of(&table, &table.state.lock()))
    }

    /// Takes the free seat at a table, or one's own seat back.
    pub fn join(
        &self,
        code: &TableCode,
        visit: &Visit,
        rating: Option<Rating>,
    ) -> Result<TableHandle, Refusal> {
        let mut room = self.room.lock();
        let table = room.table(code)?;
        table.change(|state| {
            let own = visit
                .player
                .account
                .and_then(|account| table.role_for(state, account));
            let (role, arrival) = match (own, &state.invited) {
                (Some(role), _) if state.in_play() => (role, Arrival::Return),
                _ if table.config.played_for.is_some() => {
                    return Err(Code::Refused.because(t::NO_SEAT_TO_TAKE));
                }
                (_, Some(invited)) if invited.account != visit.player.account => {
                    return Err(Code::Refused.because(t::SEAT_IS_KEPT.with("name", &invited.name)));
                }
                _ => {
                    let seat = room.fill(&table, state, &visit.player, rating, None)?;
                    state.seating.arranged = true;
                    (Role::Seat(seat), Arrival::First)
                }
            };
            Ok(TableHandle::new(&table, state, visit, role, arrival))
        })
    }

    /// Ends an account's waits for a rival or a rematch, in every game but one.
    pub fn stop_waiting_except(&self, account: AccountId, game: &Listing, why: &Refusal) {
        let room = self.room.lock();
        for table in room.seated.get(&account).into_iter().flatten() {
            if table.config.game != game {
                table.change(|state| {
                    state.again = [false; 2];
                    state.close(why.clone());
                });
            }
        }
    }

    /// Turns down a challenge.
    pub fn decline(&self, code: &TableCode, player: &Player) -> Result<(), Refusal> {
        self.room.lock().table(code)?.change(|state| {
            if state.offer().is_none()
                || state
                    .invited
                    .as_ref()
                    .is_none_or(|invited| invited.account != player.account)
            {
                return Err(Code::NotFound.because(t::NO_CHALLENGE));
            }
            state.close(Code::Refused.because(t::CHALLENGE_DECLINED.with("name", &player.name)));
            Ok(())
        })
    }

    pub fn watch(&self, code: &TableCode, visit: &Visit) -> Result<TableHandle, Refusal> {
        let room = self.room.lock();
        let table = room.table(code)?;
        let mut state = table.state.lock();
        if !state.in_play() && state.offer().is_none() {
            return Err(Code::Refused.because(t::MATCH_OVER));
        }
        self.hub.changed.notify_one();
        Ok(TableHandle::new(
            &table,
            &mut state,
            visit,
            Role::Spectator,
            Arrival::First,
        ))
    }
}
