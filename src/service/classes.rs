//! Classes: making and removing them, what their pupils may play, and pausing them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::accounts::Accounts;
use super::base::Base;
use super::{Result, Staff, StoreResult};
use crate::games::{Listing, MatchConfig, Options};
use crate::model::{Account, AccountId, ClassId, clean, fold, now, single_spaced};
use crate::store::{Class, Db, Pupil};
use crate::table::{LiveTable, TableSummary};
use crate::text::{Code, Msg, t};

const LONGEST_NAME: usize = 32;
/// For one teacher.
const MOST_CLASSES: usize = 100;
const LONGEST_PAUSE_TEXT: usize = 160;

/// The form in which two names mean one class: `5º B`, `5° b` and `5-B` are all `5b`.
pub(super) fn class_key(name: &str) -> String {
    let mut key = String::new();
    for part in fold(name).split([' ', '-', '.', 'º', '°', 'ª']) {
        // 1-1 is not 11.
        if key.ends_with(|c: char| c.is_ascii_digit())
            && part.starts_with(|c: char| c.is_ascii_digit())
        {
            key.push(' ');
        }
        key += part;
    }
    key
}

pub(super) fn class_name(typed: &str) -> std::result::Result<String, Msg> {
    let name = clean(&single_spaced(typed));
    match name.chars().count() {
        1..=LONGEST_NAME => Ok(name),
        _ => Err(t::CLASS_NAME_LENGTH.with("n", LONGEST_NAME)),
    }
}

/// What someone is doing, for their teacher.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Activity {
    Offline,
    InTheLobby,
    Playing(&'static Listing),
}

pub struct Classes {
    base: Arc<Base>,
    accounts: Arc<Accounts>,
    /// A copy of what the store has.
    all: Mutex<Vec<Class>>,
    /// Held while they are read again, so that an older copy never replaces a newer one.
    reading: tokio::sync::Mutex<()>,
}

impl Classes {
    pub(super) async fn open(base: &Arc<Base>, accounts: &Arc<Accounts>) -> StoreResult<Arc<Self>> {
        Ok(Arc::new(Self {
            base: base.clone(),
            accounts: accounts.clone(),
            all: Mutex::new(base.store.read(Db::classes).await?),
            reading: tokio::sync::Mutex::default(),
        }))
    }

    pub(super) async fn reread(&self) -> Result {
        let _in_order = self.reading.lock().await;
        *self.all.lock() = self.base.read(Db::classes).await?;
        self.base
            .lobby
            .pauses
            .set(self.base.read(Db::pauses).await?);
        self.base.lobby.changes.outdate_results();
        Ok(())
    }

    pub fn all(&self) -> Vec<Class> {
        self.all.lock().clone()
    }

    pub fn get(&self, id: Option<ClassId>) -> Option<Class> {
        let id = id?;
        self.all.lock().iter().find(|class| class.id == id).cloned()
    }

    pub fn name_of(&self, id: Option<ClassId>) -> Option<String> {
        Some(self.get(id)?.name)
    }

    pub(super) fn named(&self, typed: &str) -> Result<Class> {
        let mut alike = self.all();
        alike.retain(|class| class_key(&class.name) == class_key(typed));
        // Release 0.1 may have stored several spellings as several classes.
        let differs = |class: &Class| fold(&class.name) != fold(typed);
        let found = alike.into_iter().min_by_key(differs);
        found.ok_or_else(|| Code::NotFound.because(t::NO_SUCH_CLASS.with("class", typed)))
    }

    pub fn activity(&self, account: AccountId) -> Activity {
        let lobby = &self.base.lobby;
        if !lobby.presence.is_online(account) {
            return Activity::Offline;
        }
        let table = lobby.tables.attended_by(account);
        table.map_or(Activity::InTheLobby, |table| {
            Activity::Playing(table.config.game)
        })
    }

    /// The names of a pupil's classes, as far as they are within reach.
    pub fn names_of(&self, staff: &Staff, pupil: &Account) -> Vec<String> {
        let own = pupil
            .classes
            .iter()
            .filter(|class| staff.manages(Some(**class)));
        own.filter_map(|class| self.name_of(Some(*class))).collect()
    }

    /// The games to which a pupil's classes are limited. With none, they may play all.
    fn limits_of(&self, account: &Account) -> Vec<&'static Listing> {
        let mut games = Vec::new();
        for only in account
            .classes
            .iter()
            .filter_map(|class| self.get(Some(*class))?.only())
        {
            if !games.contains(&only) {
                games.push(only);
            }
        }
        games
    }

    /// The games that an account may play now.
    pub fn games_for(&self, account: &Account) -> Vec<&'static Listing> {
        let limits = self.limits_of(account);
        if limits.is_empty() {
            self.base.games()
        } else {
            limits
        }
    }

    pub(super) fn may_play(&self, account: &Account, game: &Listing) -> Result {
        self.base.check_on(game)?;
        let limits = self.limits_of(account);
        match limits.last() {
            Some(only) if !limits.contains(&game) => {
                Err(Code::Refused.because(t::CLASS_PLAYS_ONLY.with("game", only.title)))
            }
            _ => Ok(()),
        }
    }

    /// What a teacher has made for a `class` is open to it, whichever game it is limited to.
    pub(super) fn may_play_for(
        &self,
        account: &Account,
        game: &Listing,
        class: Option<ClassId>,
    ) -> Result {
        match class {
            Some(_) => self.base.check_on(game),
            None => self.may_play(account, game),
        }
    }

    /// A match with a person, a race or homework may be finished even after its game is put away for the lesson.
    pub fn may_go_on(&self, account: &Account, config: &MatchConfig) -> Result {
        if !config.is_dealt() {
            self.check_deck_is_free(account, &config.start.options)?;
        }
        if config.kind.is_remote() || config.race().is_some() || config.homework().is_some() {
            return self.base.check_on(config.game);
        }
        self.may_play_for(account, config.game, self.class_of_tournament(config))
    }

    /// A second game on a class's deck would give away the answers of a race or a contest on it.
    pub(super) fn check_deck_is_free(&self, account: &Account, options: &Options) -> Result {
        if options.deck_class().is_none() {
            return Ok(());
        }
        let is_at_stake = |table: &TableSummary| {
            table.config.is_dealt()
                && table.is_in_play()
                && table.config.start.options.deck_name() == options.deck_name()
        };
        if self
            .base
            .lobby
            .tables
            .of(account.id)
            .iter()
            .any(is_at_stake)
        {
            return Err(Code::Refused.because(t::DECK_IS_AT_STAKE));
        }
        Ok(())
    }

    fn class_of_tournament(&self, config: &MatchConfig) -> Option<ClassId> {
        self.base
            .lobby
            .tournaments
            .listed(config.tournament()?)?
            .view()
            .tournament
            .class
    }

    pub fn managed_by(&self, staff: &Staff) -> Vec<Class> {
        let mut classes = self.all();
        classes.retain(|class| staff.manages(Some(class.id)));
        classes
    }

    /// One of the classes that someone manages.
    pub fn own_named(&self, staff: &Staff, typed: &str) -> Result<Class> {
        match self.named(typed) {
            Ok(class) if staff.manages(Some(class.id)) => Ok(class),
            Err(unknown) if staff.manages(None) => Err(unknown),
            _ => Err(Code::Refused.because(t::NOT_YOUR_CLASS.with("class", typed))),
        }
    }

    /// The class that something new is for. Only an admin's can be for everybody, which is `None`.
    pub fn meant_by(&self, staff: &Staff, typed: Option<String>) -> Result<Option<ClassId>> {
        match typed.or_else(|| self.only_one_of(staff)) {
            Some(name) => Ok(Some(self.own_named(staff, &name)?.id)),
            None if staff.manages(None) => Ok(None),
            None => Err(Code::Refused.because(t::NAME_A_CLASS)),
        }
    }

    /// A teacher of one class need not name it.
    pub(super) fn only_one_of(&self, staff: &Staff) -> Option<String> {
        let [class] = <[_; 1]>::try_from(self.managed_by(staff)).ok()?;
        (!staff.manages(None)).then_some(class.name)
    }

    /// The only way to a full name. `None` gives the pupils who are in no class.
    pub async fn pupils(&self, staff: &Staff, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        if !staff.manages(class) {
            return Ok(Vec::new());
        }
        self.base.read(move |db| db.pupils(class)).await
    }

    /// The pupils of every class within reach, each once.
    pub async fn all_pupils(&self, staff: &Staff) -> Result<Vec<Pupil>> {
        let mut all = self.pupils(staff, None).await?;
        for class in self.managed_by(staff) {
            all.extend(self.pupils(staff, Some(class.id)).await?);
        }
        let mut seen = HashSet::new();
        all.retain(|pupil| seen.insert(pupil.account.id));
        Ok(all)
    }

    pub async fn teachers(&self, _: &Staff, class: ClassId) -> Result<Vec<String>> {
        self.base.read(move |db| db.teachers_of(class)).await
    }

    /// A name as it will be kept, unless a class other than `own` has it.
    fn free_name(&self, typed: &str, own: Option<ClassId>) -> Result<String> {
        let name = class_name(typed).map_err(|why| Code::Usage.because(why))?;
        let has_it =
            |other: &Class| Some(other.id) != own && class_key(&other.name) == class_key(&name);
        if self.all().iter().any(has_it) {
            return Err(Code::Refused.because(t::CLASS_NAME_TAKEN.with("class", name)));
        }
        Ok(name)
    }

    /// A teacher becomes its teacher. Returns its name as it is kept.
    pub async fn create(self: &Arc<Self>, staff: &Staff, typed: &str) -> Result<String> {
        let teacher = if staff.manages(None) {
            None
        } else {
            staff.account
        };
        if teacher.is_some() && self.managed_by(staff).len() >= MOST_CLASSES {
            return Err(Code::Refused.because(t::TOO_MANY_CLASSES.with("n", MOST_CLASSES)));
        }
        let name = self.free_name(typed, None)?;
        let change = async move |this: Arc<Self>, staff: Staff| {
            let wanted = name.clone();
            let created = this
                .base
                .write(move |db| db.create_class(&wanted, teacher))
                .await?;
            this.finish_naming(&staff, created, &name, format!("class create {name}"))
                .await
                .map(|()| name)
        };
        staff.run(self, change).await
    }

    pub async fn rename(self: &Arc<Self>, staff: &Staff, old: &str, typed: &str) -> Result {
        let Class { id, name: old, .. } = self.own_named(staff, old)?;
        let name = self.free_name(typed, Some(id))?;
        let change = async move |this: Arc<Self>, staff: Staff| {
            let wanted = name.clone();
            let renamed = this
                .base
                .write(move |db| db.rename_class(id, &wanted))
                .await?;
            this.finish_naming(&staff, renamed, &name, format!("class rename {old} {name}"))
                .await
        };
        staff.run(self, change).await
    }

    /// Someone else may have taken the name since it was checked.
    async fn finish_naming(
        &self,
        staff: &Staff,
        was_free: bool,
        name: &str,
        action: String,
    ) -> Result {
        if !was_free {
            return Err(Code::Refused.because(t::CLASS_NAME_TAKEN.with("class", name)));
        }
        staff.log(None, action).await;
        self.reread().await
    }

    /// Pausing a class again changes the words, and starts the time anew.
    pub async fn pause(self: &Arc<Self>, staff: &Staff, name: &str, typed: &str) -> Result {
        let Class { id, name, .. } = self.own_named(staff, name)?;
        let text = clean(&single_spaced(typed));
        if text.chars().count() > LONGEST_PAUSE_TEXT {
            return Err(Code::Refused.because(t::PAUSE_TEXT_TOO_LONG.with("n", LONGEST_PAUSE_TEXT)));
        }
        let action = format!("class pause {name} {text}").trim_end().to_owned();
        self.set_pause(
            staff,
            id,
            self.base.config.limits.pause_seconds.seconds(),
            text,
            action,
        )
        .await
    }

    pub async fn unpause(self: &Arc<Self>, staff: &Staff, name: &str) -> Result {
        let Class { id, name, .. } = self.own_named(staff, name)?;
        self.set_pause(
            staff,
            id,
            Duration::ZERO,
            String::new(),
            format!("class unpause {name}"),
        )
        .await
    }

    async fn set_pause(
        self: &Arc<Self>,
        staff: &Staff,
        class: ClassId,
        length: Duration,
        text: String,
        action: String,
    ) -> Result {
        let change = async move |this: Arc<Self>, staff: Staff| {
            this.base
                .write(move |db| db.pause_class(class, length, &text))
                .await?;
            this.reread().await?;
            this.base.lobby.tournaments.refresh_all().await;
            staff.log(None, action).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    /// Limits a class to one game until midnight, or with `None` lifts that.
    pub async fn limit(
        self: &Arc<Self>,
        staff: &Staff,
        name: &str,
        game: Option<&'static Listing>,
    ) -> Result {
        let Class { id, name, .. } = self.own_named(staff, name)?;
        if let Some(game) = game {
            self.base.check_on(game)?;
        }
        let change = async move |this: Arc<Self>, staff: Staff| {
            this.base.write(move |db| db.limit_class(id, game)).await?;
            this.reread().await?;
            this.announce_limit(id, game);
            let game = game.map_or("all", |game| game.id);
            staff.log(None, format!("class only {name} {game}")).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    /// Tells the pupils, and ends their waits for a rival in any other game.
    fn announce_limit(&self, class: ClassId, game: Option<&Listing>) {
        let lobby = &self.base.lobby;
        let in_class = |account: &Account| account.is_in(class);
        let Some(game) = game else {
            let words = t::CLASS_PLAYS_ALL.into();
            return lobby.presence.tell_where(words, in_class);
        };
        let why = Code::Refused.because(t::CLASS_PLAYS_ONLY.with("game", game.title));
        let tables = &lobby.tables;
        for online in lobby.presence.everyone() {
            if in_class(&online.account) {
                let is_put_away = |live: &LiveTable| {
                    self.may_play_for(
                        &online.account,
                        live.config.game,
                        self.class_of_tournament(&live.config),
                    )
                    .is_err()
                };
                tables.stop_waiting(online.account.id, &why, is_put_away);
            }
        }
        lobby.presence.tell_where(why.why, in_class);
    }

    /// The accounts that go with a class. A pupil who has another class or has become staff keeps theirs.
    pub async fn accounts_of(&self, staff: &Staff, class: ClassId) -> Result<Vec<AccountId>> {
        let mut pupils = self.pupils(staff, Some(class)).await?;
        pupils.retain(|pupil| !pupil.account.is_staff() && pupil.account.classes == [class]);
        Ok(pupils.iter().map(|pupil| pupil.account.id).collect())
    }

    /// Deletes a class with the accounts that go with it, and returns how many those were.
    pub async fn remove(self: &Arc<Self>, staff: &Staff, name: &str) -> Result<usize> {
        let Class { id, name, .. } = self.own_named(staff, name)?;
        let change = async move |this: Arc<Self>, staff: Staff| {
            let accounts = this.accounts_of(&staff, id).await?;
            staff.log(None, format!("class remove {name}")).await;
            for (done, account) in accounts.iter().enumerate() {
                if let Err(refusal) = this.accounts.delete(*account).await {
                    let _ = this.accounts.erase_deleted(&accounts[..done]).await;
                    let why = t::CLASS_PARTLY_REMOVED.with("why", refusal.why);
                    return Err(refusal.code.because(why.with("n", done)));
                }
            }
            for live in this.base.lobby.races.open_ones() {
                if live.config.terms.class == Some(id) {
                    live.change(|race| race.close(now()));
                }
            }
            let remove = move |db: &Db| {
                let staying = db.pupils(Some(id))?;
                db.remove_class(id)?;
                staying
                    .iter()
                    .filter_map(|pupil| db.account(pupil.account.id).transpose())
                    .collect::<StoreResult<Vec<_>>>()
            };
            let removed = this.base.write(remove).await;
            for account in removed.iter().flatten() {
                this.base.lobby.account_changed(account.id, account);
            }
            this.reread().await?;
            this.accounts.erase_deleted(&accounts).await?;
            removed.map(|_| accounts.len())
        };
        staff.run(self, change).await
    }
}
