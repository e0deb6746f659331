//! Hosting a race, coming to one, and running it.

use std::sync::Arc;
use std::time::Duration;

use super::Result;
use super::base::Base;
use super::classes::Classes;
use super::decks::Decks;
use super::matches::Matches;
use super::rights::{Member, Staff};
use super::tournaments::Proposal;
use crate::games::{Seed, Start};
use crate::lobby::{LiveRace, Race, RaceAction, RaceHandle, RaceStage};
use crate::model::{Account, AccountId, ClassId, Name, RaceId, TableCode, now};
use crate::store::{Db, RaceTerms};
use crate::table::{InputMode, TableHandle};
use crate::tasks::uncancellable;
use crate::text::{Code, t};

/// The most that are open at once, besides classes' own.
const MOST_OPEN: usize = 200;

/// How long a race waits to be started.
const LAPSES_AFTER: Duration = Duration::from_mins(30);

/// What a session comes to a race for.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Racer,
    Watcher,
}

impl Part {
    pub fn of(handle: &RaceHandle) -> Self {
        handle.attendee.lane.map_or(Self::Watcher, |_| Self::Racer)
    }
}

pub struct Races {
    base: Arc<Base>,
    classes: Arc<Classes>,
    decks: Arc<Decks>,
    matches: Arc<Matches>,
    /// Held from counting the open races until a new one is among them.
    opening: tokio::sync::Mutex<()>,
}

impl Races {
    pub(super) fn new(
        base: &Arc<Base>,
        classes: &Arc<Classes>,
        decks: &Arc<Decks>,
        matches: &Arc<Matches>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            decks: decks.clone(),
            matches: matches.clone(),
            opening: tokio::sync::Mutex::default(),
        })
    }

    pub async fn get(&self, id: RaceId) -> Result<Arc<LiveRace>> {
        self.base
            .lobby
            .races
            .get(id)
            .await?
            .ok_or(Code::NotFound.because(t::RACE_IS_OVER))
    }

    pub async fn with_code(
        &self,
        me: Member<'_>,
        code: &TableCode,
    ) -> Result<Option<Arc<LiveRace>>> {
        let code = code.clone();
        match self
            .base
            .read_for(me.id, move |db| db.race_coded(&code))
            .await?
        {
            Some(id) => self.get(id).await.map(Some),
            None => Ok(None),
        }
    }

    /// The race that `join` or `resume` means: by its own code, or as that of the player's unfinished match.
    pub async fn meant_by(
        &self,
        me: Member<'_>,
        code: Option<&TableCode>,
    ) -> Result<Option<Arc<LiveRace>>> {
        let unfinished = self.matches.unfinished(me).await?;
        let meant = unfinished
            .iter()
            .find(|old| code.is_none_or(|code| *code == old.config.code));
        match (meant, code) {
            (Some(old), _) if let Some(id) = old.config.race() => self.get(id).await.map(Some),
            (None, Some(code)) if code.as_str().len() == TableCode::EVENT_LENGTH => {
                self.with_code(me, code).await
            }
            _ => Ok(None),
        }
    }

    pub fn hosted_by(&self, account: AccountId) -> Option<Arc<LiveRace>> {
        self.base.lobby.races.open_ones().into_iter().find(|live| {
            let race = live.race();
            race.host() == Some(account) && !race.is_closed(now())
        })
    }

    /// Those of `open` that show in an account's lists: its class's first, and then the newest.
    pub fn offered(&self, account: &Account, open: &[Arc<LiveRace>]) -> Vec<Arc<LiveRace>> {
        let concerns = |live: &&Arc<LiveRace>| {
            let race = live.race();
            let terms = &live.config.terms;
            match terms.audience() {
                _ if race.has_removed(account.id) => false,
                _ if race.knows(account.id) => true,
                audience if !account.is_among(audience) => false,
                _ => {
                    terms.class.is_some()
                        || (!race.is_deserted()
                            && self.classes.may_play(account, terms.game).is_ok())
                }
            }
        };
        let mut offered = Vec::from_iter(open.iter().rev().filter(concerns).cloned());
        offered.sort_by_key(|live| {
            (
                live.config.terms.class.is_none(),
                !live.race().knows(account.id),
            )
        });
        offered
    }

    /// Whether only another account than this one could enter, as a pupil's behind a shared key.
    pub fn must_sign_in(&self, account: &Account, live: &LiveRace) -> bool {
        live.config.terms.audience().is_some() && !account.pupil && !account.is_staff()
    }

    /// Opens a race. Its host comes to it like anyone else.
    pub async fn host(
        self: &Arc<Self>,
        me: Member<'_>,
        proposal: Proposal,
    ) -> Result<Arc<LiveRace>> {
        let Proposal {
            game,
            minutes,
            programs,
            ..
        } = proposal;
        let (class, options) = match &proposal.class {
            Some(name) => {
                let staff = Staff::of(&self.base, me.id).await?;
                let class = Some(self.classes.own_named(&staff, name)?.id);
                (
                    class,
                    self.decks
                        .shelf_of(&staff, class)
                        .bring(&proposal.options)?,
                )
            }
            None => (
                None,
                self.decks.bring_for_others(me, &proposal.options).await?,
            ),
        };
        self.open(
            me,
            RaceTerms {
                game,
                options,
                minutes,
                class,
                programs,
            },
            None,
        )
        .await
    }

    /// Opens a race, as the rerun of `before` if there is one.
    async fn open(
        self: &Arc<Self>,
        me: Member<'_>,
        terms: RaceTerms,
        before: Option<Arc<LiveRace>>,
    ) -> Result<Arc<LiveRace>> {
        self.classes.may_play_for(&me, terms.game, terms.class)?;
        terms.game.start(&Start {
            lane: Some(0),
            ..Start::new(terms.game, terms.options.clone(), Seed::numbered(0))
        })?;
        self.matches.pace(me).await;
        let this = self.clone();
        let host = me.id;
        uncancellable(async move {
            let _one_at_a_time = this.opening.lock().await;
            if let Some(rerun) = before.as_ref().and_then(|before| before.race().rerun()) {
                return this.get(rerun).await;
            }
            this.make_room(host, terms.class)?;
            let earlier = before.as_ref().map(|before| before.config.id);
            let create = move |db: &Db| db.create_race(&terms, host, LAPSES_AFTER, earlier);
            let live = this.get(this.base.write(create).await?).await?;
            this.tell_class(&live, before.as_deref());
            if let Some(before) = before {
                if before.race().could_restart() {
                    live.change(|race| race.start(now()));
                }
                before.change(|race| race.set_rerun(live.config.id));
            }
            Ok(live)
        })
        .await
    }

    /// With too many open, those that nobody is waiting in are called off.
    fn make_room(&self, host: AccountId, class: Option<ClassId>) -> Result {
        if let Some(own) = self.hosted_by(host) {
            return Err(
                Code::Refused.because(t::ALREADY_HOSTING.with("code", own.config.code.as_str()))
            );
        }
        let mut open = self.base.lobby.races.open_ones();
        open.retain(|live| live.config.terms.class.is_none() && !live.race().is_closed(now()));
        if class.is_some() || open.len() < MOST_OPEN {
            return Ok(());
        }
        let is_unused = |race: &Race| race.stage() == RaceStage::Gathering && race.is_deserted();
        let unused = open
            .iter()
            .find(|live| is_unused(&live.race()))
            .ok_or(Code::Unavailable.because(t::TOO_MANY_RACES))?;
        unused.change(|race| race.close(now()));
        Ok(())
    }

    /// Those who are still at the race `before` need no telling.
    fn tell_class(&self, live: &LiveRace, before: Option<&LiveRace>) {
        let Some(class) = live.config.terms.class else {
            return;
        };
        let words = t::CLASS_HAS_RACE
            .with("game", live.config.terms.game.title)
            .with("code", live.config.code.as_str());
        let before = before.map(LiveRace::race);
        let is_there = |pupil: &Account| {
            before
                .as_ref()
                .is_some_and(|race| race.is_attended_by(pupil.id))
        };
        self.base
            .lobby
            .presence
            .tell_where(words, |pupil| pupil.is_in(class) && !is_there(pupil));
    }

    async fn is_staff_of(&self, me: Member<'_>, live: &LiveRace) -> bool {
        Staff::is_managing(&self.base, &me, live.config.terms.audience()).await
    }

    /// Comes to a race. A racer who has an old code is taken on to its latest rerun.
    pub async fn attend(
        &self,
        me: Member<'_>,
        mut live: Arc<LiveRace>,
        part: Part,
        mode: InputMode,
    ) -> Result<RaceHandle> {
        if part == Part::Racer {
            while let Some(rerun) = live.race().rerun()
                && let Ok(next) = self.get(rerun).await
            {
                live = next;
            }
            self.may_race(me, &live, mode)?;
            self.matches.pace(me).await;
        }
        self.decks.may_use(&me, &live.config.terms.options).await?;
        let is_staff = self.is_staff_of(me, &live).await;
        RaceHandle::new(
            &live,
            &me.player(),
            is_staff,
            (part == Part::Racer).then_some(mode),
        )
    }

    fn may_race(&self, me: Member, live: &LiveRace, mode: InputMode) -> Result {
        let terms = &live.config.terms;
        let race = live.race();
        if terms.class.is_some() && race.host() != Some(me.id) {
            if !me.is_among(terms.class) {
                return Err(Code::Refused.because(t::RACE_OF_A_CLASS));
            }
            if mode == InputMode::Json && !terms.programs {
                return Err(Code::Refused.because(t::RACE_WITHOUT_PROGRAMS));
            }
        }
        if race.lane_of(me.id).is_some() {
            return Ok(());
        }
        self.classes.may_play_for(&me, terms.game, terms.class)
    }

    /// The session's place in the race that has been started in its race's place, if one has.
    pub async fn follow_rerun(
        &self,
        me: Member<'_>,
        handle: &RaceHandle,
        mode: InputMode,
    ) -> Result<Option<RaceHandle>> {
        let Some(id) = handle.rerun() else {
            return Ok(None);
        };
        self.attend(me, self.get(id).await?, Part::of(handle), mode)
            .await
            .map(Some)
    }

    /// A seat at the racer's own table, while its match goes on.
    pub fn sit(&self, me: Member, handle: &RaceHandle, mode: InputMode) -> Option<TableHandle> {
        handle.sit(&me.viewer(mode))
    }

    /// `name` is whom to remove.
    pub async fn act(
        self: &Arc<Self>,
        me: Member<'_>,
        handle: &RaceHandle,
        action: RaceAction,
        name: &str,
    ) -> Result {
        let live = &handle.live;
        self.matches.pace(me).await;
        let mut attendee = handle.attendee;
        attendee.is_staff = self.is_staff_of(me, live).await;
        // The host of a class's race may have stopped being its teacher.
        attendee.is_host &= attendee.is_staff || live.config.terms.class.is_none();
        live.change(|race| {
            race.check(attendee, action, now())?;
            match action {
                RaceAction::Remove if Name::folded(name) == Name::folded(&me.name) => {
                    return Err(Code::Refused.because(t::REMOVE_ONESELF));
                }
                RaceAction::Remove => race.remove(name)?,
                RaceAction::Start => race.start(now()),
                RaceAction::End => race.close(now()),
                // It makes another race, which takes the store.
                RaceAction::Again => {}
            }
            Ok(())
        })?;
        if action == RaceAction::Again {
            let terms = &live.config.terms;
            let terms = RaceTerms {
                options: self.decks.updated(&terms.options)?,
                ..terms.clone()
            };
            self.open(me, terms, Some(live.clone())).await?;
        }
        Ok(())
    }
}
