//! Homework: setting it, and doing it.

mod due;
mod mark;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::base::Base;
use super::classes::Classes;
use super::decks::Decks;
use super::matches::Matches;
use super::rights::{Member, Staff};
use super::shared_boards::SharedBoards;
use super::{Result, StoreResult};
use crate::games::{MatchConfig, Options, Seed};
use crate::lobby::{Rival, Setup};
use crate::model::{AccountId, Day, HomeworkId, PlayedFor, TableCode};
use crate::store::{Db, Homework, HomeworkTerms};
use crate::table::{InputMode, TableHandle};
use crate::text::{Code, t};

pub use due::{parse_due, weekday_name};
pub use mark::Mark;

/// For one class.
const MOST_HOMEWORK: usize = 1000;

/// How long the lobby goes on offering what is overdue.
const REMINDED_FOR_DAYS: i32 = 14;

/// Homework, and how one pupil has done in it.
#[derive(Clone, Hash)]
pub struct MarkedHomework {
    pub homework: Homework,
    pub mark: Mark,
}

/// Homework, and how many of its class have done it.
#[derive(Hash)]
pub struct CountedHomework {
    pub homework: Homework,
    pub done: usize,
    pub pupils: usize,
}

pub(super) fn mark(db: &Db, pupil: AccountId, homework: &Homework) -> StoreResult<Mark> {
    Ok(Mark::of(
        &homework.terms,
        db.homework_tries(pupil, homework.id)?,
    ))
}

/// A pupil's homework that is due on `since` or later.
pub(super) fn marked(db: &Db, pupil: AccountId, since: Day) -> StoreResult<Vec<MarkedHomework>> {
    let with_mark = |homework| {
        Ok(MarkedHomework {
            mark: mark(db, pupil, &homework)?,
            homework,
        })
    };
    db.homework_of_pupil(pupil, since)?
        .into_iter()
        .map(with_mark)
        .collect()
}

fn check_goal(terms: &HomeworkTerms) -> Result {
    let range = terms.possible_goals();
    if terms.goal.is_some_and(|goal| !range.contains(&goal)) {
        return Err(Code::Usage.because(
            t::GOAL_OUT_OF_RANGE
                .with("least", *range.start())
                .with("most", *range.end()),
        ));
    }
    Ok(())
}

pub struct HomeworkService {
    base: Arc<Base>,
    classes: Arc<Classes>,
    decks: Arc<Decks>,
    matches: Arc<Matches>,
    boards: Arc<SharedBoards>,
    /// Counts changes, so that a lobby knows when to read a pupil's again.
    version: AtomicU64,
}

/// Setting it.
impl HomeworkService {
    pub(super) fn new(
        base: &Arc<Base>,
        classes: &Arc<Classes>,
        decks: &Arc<Decks>,
        matches: &Arc<Matches>,
        boards: &Arc<SharedBoards>,
    ) -> Arc<Self> {
        Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            decks: decks.clone(),
            matches: matches.clone(),
            boards: boards.clone(),
            version: AtomicU64::new(0),
        })
    }

    pub async fn set(
        self: &Arc<Self>,
        staff: &Staff,
        class: &str,
        mut terms: HomeworkTerms,
    ) -> Result<Homework> {
        let class = self.classes.own_named(staff, class)?;
        let id = class.id;
        self.base.check_on(terms.game)?;
        terms.options = self.decks.shelf_of(staff, Some(id)).bring(&terms.options)?;
        terms.game.check(&terms.options)?;
        check_goal(&terms)?;
        if self
            .base
            .read(move |db| db.homework_of_class(id))
            .await?
            .len()
            >= MOST_HOMEWORK
        {
            return Err(Code::Refused.because(t::TOO_MUCH_HOMEWORK.with("n", MOST_HOMEWORK)));
        }
        let change = async move |this: Arc<Self>, staff: Staff| {
            let homework = this
                .base
                .write(move |db| db.create_homework(id, terms))
                .await?;
            let code = homework.code.as_str();
            let game = homework.terms.game;
            this.note_change();
            let words = t::CLASS_HAS_HOMEWORK
                .with("game", game.title)
                .with("code", code);
            this.base
                .lobby
                .presence
                .tell_where(words, |pupil| pupil.is_in(id));
            staff
                .log(
                    None,
                    format!("homework set {} {} ({code})", class.name, game.id),
                )
                .await;
            Ok(homework)
        };
        staff.run(self, change).await
    }

    fn note_change(&self) {
        self.version.fetch_add(1, Ordering::SeqCst);
        self.base.lobby.changes.outdate_results();
    }

    async fn coded(&self, code: &TableCode) -> Result<Homework> {
        let wanted = code.clone();
        let found = self.base.read(move |db| db.homework_coded(&wanted)).await?;
        found.ok_or(Code::NotFound.because(t::NO_SUCH_HOMEWORK.with("code", code.as_str())))
    }

    /// Homework of one of the classes that someone manages.
    pub async fn own_coded(&self, staff: &Staff, code: &TableCode) -> Result<Homework> {
        let homework = self.coded(code).await?;
        if !staff.manages(Some(homework.class)) {
            return Err(Code::Refused.because(t::HOMEWORK_OF_A_CLASS));
        }
        Ok(homework)
    }

    pub async fn set_due(self: &Arc<Self>, staff: &Staff, code: &TableCode, due: Day) -> Result {
        self.change(
            staff,
            code,
            format!("homework due {} {due}", code.as_str()),
            move |db, id| db.set_due(id, due),
        )
        .await
    }

    pub async fn remove(self: &Arc<Self>, staff: &Staff, code: &TableCode) -> Result {
        self.change(
            staff,
            code,
            format!("homework remove {}", code.as_str()),
            Db::remove_homework,
        )
        .await
    }

    async fn change(
        self: &Arc<Self>,
        staff: &Staff,
        code: &TableCode,
        action: String,
        write: impl FnOnce(&Db, HomeworkId) -> StoreResult + Send + 'static,
    ) -> Result {
        let id = self.own_coded(staff, code).await?.id;
        let change = async move |this: Arc<Self>, staff: Staff| {
            this.base.write(move |db| write(db, id)).await?;
            this.note_change();
            staff.log(None, action).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    /// By the day on which it is due.
    pub async fn of_class(&self, staff: &Staff, class: &str) -> Result<Vec<CountedHomework>> {
        let class = self.classes.own_named(staff, class)?.id;
        let read = move |db: &Db| {
            let pupils = db.pupils(Some(class))?;
            let mut all = Vec::new();
            for homework in db.homework_of_class(class)? {
                let mut done = 0;
                for pupil in &pupils {
                    done += usize::from(mark(db, pupil.account.id, &homework)?.done);
                }
                all.push(CountedHomework {
                    homework,
                    done,
                    pupils: pupils.len(),
                });
            }
            Ok(all)
        };
        self.base.read_saved(read).await
    }
}

/// Doing it.
impl HomeworkService {
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::SeqCst)
    }

    async fn since(&self, me: Member<'_>, since: Day) -> Result<Vec<MarkedHomework>> {
        if me.classes.is_empty() {
            return Ok(Vec::new());
        }
        let id = me.id;
        let read = move |db: &Db| marked(db, id, since);
        let _turn = self.base.turn(id).await;
        if self
            .base
            .lobby
            .tables
            .of(id)
            .iter()
            .any(|table| table.config.homework().is_some())
        {
            return self.base.read_saved(read).await;
        }
        self.base.read(read).await
    }

    /// All of a pupil's, by the day on which it is due.
    pub async fn of_pupil(&self, me: Member<'_>) -> Result<Vec<MarkedHomework>> {
        self.since(me, Day(0)).await
    }

    /// What is due, or lately was. What is still to do comes first, and of that what can still be done in time.
    pub async fn current(&self, me: Member<'_>) -> Result<Vec<MarkedHomework>> {
        let today = self.base.today();
        let mut all = self.since(me, today.plus(-REMINDED_FOR_DAYS)).await?;
        all.sort_by_key(|one| (one.mark.done, one.homework.terms.due < today));
        Ok(all)
    }

    /// The homework that a match is a try at, unless that has been removed.
    pub async fn of_match(&self, me: Member<'_>, config: &MatchConfig) -> Option<MarkedHomework> {
        let id = config.homework()?;
        let pupil = me.id;
        let read = move |db: &Db| {
            let Some(homework) = db.homework(id)? else {
                return Ok(None);
            };
            Ok(Some(MarkedHomework {
                mark: mark(db, pupil, &homework)?,
                homework,
            }))
        };
        self.base.read_for(pupil, read).await.ok()?
    }

    pub async fn play_coded(
        &self,
        me: Member<'_>,
        code: &TableCode,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let turn = self.base.turn(me.id).await;
        let id = self.coded(code).await?.id;
        drop(turn);
        self.play(me, id, mode).await
    }

    /// Goes back to the unfinished try, so that a bad one cannot be left out of a mean, or else starts
    /// another. The class's staff may try it too.
    pub async fn play(
        &self,
        me: Member<'_>,
        id: HomeworkId,
        mode: InputMode,
    ) -> Result<TableHandle> {
        let found = self.base.read_for(me.id, move |db| db.homework(id)).await?;
        let Homework { class, terms, .. } =
            found.ok_or(Code::NotFound.because(t::HOMEWORK_WAS_REMOVED))?;
        if !me.is_in(class) && !Staff::is_managing(&self.base, &me, Some(class)).await {
            return Err(Code::Refused.because(t::HOMEWORK_OF_A_CLASS));
        }
        self.base.check_on(terms.game)?;
        self.classes.check_deck_is_free(&me, &terms.options)?;
        let _one_try = self.boards.deal_to(me).await;
        if let Some(begun) = self
            .matches
            .find_unfinished(me, |config| config.homework() == Some(id))
            .await?
        {
            return self.matches.resume(me, begun, mode).await;
        }
        self.matches.pace(me).await;
        let mut setup = Setup::with_options(
            terms.game,
            Rival::Nobody,
            terms.game.renew(&self.options_now(&terms))?,
        );
        setup.played_for = Some((PlayedFor::Homework(id), Seed::secret()));
        self.base
            .lobby
            .matchmaker
            .start(&setup, &me.viewer(mode), None, None)
    }

    /// A correction of its deck reaches it, unless that would change what full marks are.
    fn options_now(&self, HomeworkTerms { game, options, .. }: &HomeworkTerms) -> Options {
        match self.decks.updated(options) {
            Ok(updated)
                if game.check(&updated).is_ok()
                    && (game.perfect_score)(&updated) == (game.perfect_score)(options) =>
            {
                updated
            }
            _ => options.clone(),
        }
    }
}
