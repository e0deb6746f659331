//! Classes: who is in them, limiting them to one game, and removing them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::accounts::Accounts;
use super::base::Base;
use super::{Result, Staff, StoreResult};
use crate::games::{Listing, MatchConfig};
use crate::model::{Account, AccountId, ClassId, clean, fold, now};
use crate::store::{Class, Db, Pupil};
use crate::text::{Code, Msg, t};

const LONGEST_NAME: usize = 32;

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
    let name = clean(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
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
        self.base.lobby.changes.outdate_results();
        Ok(())
    }

    pub fn all(&self) -> Vec<Class> {
        self.all.lock().clone()
    }

    fn get(&self, id: Option<ClassId>) -> Option<Class> {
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

    /// The games that an account may play now.
    pub fn games_for(&self, account: &Account) -> Vec<&'static Listing> {
        let only = self.get(account.class).and_then(|class| class.only());
        only.map_or_else(|| self.base.games(), |game| vec![game])
    }

    pub(super) fn may_play(&self, account: &Account, game: &Listing) -> Result {
        self.base.check_on(game)?;
        match self.get(account.class).and_then(|class| class.only()) {
            Some(only) if only != game => {
                Err(Code::Refused.because(t::CLASS_PLAYS_ONLY.with("game", only.title)))
            }
            _ => Ok(()),
        }
    }

    /// A race or a match with a person may be finished even after its game is put away for the lesson.
    pub fn may_go_on(&self, account: &Account, config: &MatchConfig) -> Result {
        if config.kind.is_remote() || config.race().is_some() {
            return self.base.check_on(config.game);
        }
        self.may_play(account, config.game)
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

    /// The pupils of every class within reach.
    pub async fn all_pupils(&self, staff: &Staff) -> Result<Vec<Pupil>> {
        let mut all = self.pupils(staff, None).await?;
        for class in self.managed_by(staff) {
            all.extend(self.pupils(staff, Some(class.id)).await?);
        }
        Ok(all)
    }

    pub async fn teachers(&self, _: &Staff, class: ClassId) -> Result<Vec<String>> {
        self.base.read(move |db| db.teachers_of(class)).await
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
        let in_class = |account: &Account| account.class == Some(class);
        let Some(game) = game else {
            let words = t::CLASS_PLAYS_ALL.into();
            return lobby.presence.tell_where(words, in_class);
        };
        let why = Code::Refused.because(t::CLASS_PLAYS_ONLY.with("game", game.title));
        let tables = &lobby.tables;
        for online in lobby.presence.everyone() {
            if in_class(&online.account) {
                tables.stop_waiting(online.account.id, &why, |live| live.config.game != game);
            }
        }
        lobby.presence.tell_where(why.why, in_class);
    }

    /// The accounts that go with a class. A pupil who has become staff keeps theirs.
    pub async fn accounts_of(&self, staff: &Staff, class: ClassId) -> Result<Vec<AccountId>> {
        let mut pupils = self.pupils(staff, Some(class)).await?;
        pupils.retain(|pupil| !pupil.account.is_staff());
        Ok(pupils.iter().map(|pupil| pupil.account.id).collect())
    }

    /// Deletes a class with its pupils' accounts, and returns how many those were.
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
            let removed = this.base.write(move |db| db.remove_class(id)).await;
            this.reread().await?;
            this.accounts.erase_deleted(&accounts).await?;
            removed.map(|()| accounts.len())
        };
        staff.run(self, change).await
    }
}
