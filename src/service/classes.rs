//! Classes: who is in them, limiting them to one game, and removing them.

use super::{Arcade, Result, Staff, Visitor};
use crate::games::Listing;
use crate::lobby::{Notice, TableSummary};
use crate::model::{AccountId, ClassId, clean, fold};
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

impl Arcade {
    pub fn classes(&self) -> Vec<Class> {
        self.classes.lock().clone()
    }

    pub fn class(&self, id: Option<ClassId>) -> Option<Class> {
        let id = id?;
        self.classes
            .lock()
            .iter()
            .find(|class| class.id == id)
            .cloned()
    }

    pub(super) fn class_named(&self, typed: &str) -> Result<Class> {
        let mut alike = self.classes();
        alike.retain(|class| class_key(&class.name) == class_key(typed));
        // Release 0.1 may have stored several spellings as several classes.
        let found = alike
            .into_iter()
            .min_by_key(|class| fold(&class.name) != fold(typed));
        found.ok_or_else(|| Code::NotFound.because(t::NO_SUCH_CLASS.with("class", typed)))
    }

    pub(super) async fn classes_changed(&self) -> Result<()> {
        let _in_order = self.reading_classes.lock().await;
        *self.classes.lock() = self.store.read(Db::classes).await?;
        self.lobby.results_changed();
        Ok(())
    }

    /// `None` if someone is not here; otherwise their game, if they are at one.
    pub fn doing(&self, account: AccountId) -> Option<Option<&'static Listing>> {
        self.lobby.online(account)?;
        Some(self.table_of(account).map(|table| table.config.game))
    }

    /// The table at which someone is now.
    pub fn table_of(&self, account: AccountId) -> Option<TableSummary> {
        self.lobby.tables_of(account).into_iter().find(|table| {
            let mut seats = table.players.iter().zip(table.attended);
            !table.ended && seats.any(|(player, here)| here && player.account == Some(account))
        })
    }
}

impl Visitor {
    /// Whether the SSH user names a pupil's account, as the line on their slip does.
    pub fn came_as_pupil(&self) -> bool {
        self.namesake.as_ref().is_some_and(|account| account.pupil)
    }

    /// The games that this visitor may play now.
    pub fn games(&self) -> Vec<&'static Listing> {
        let only = self
            .arcade
            .class(self.account.class)
            .and_then(|class| class.only());
        only.map_or_else(|| self.arcade.games(), |game| vec![game])
    }

    pub fn may_play(&self, game: &Listing) -> Result<()> {
        self.arcade.check_on(game)?;
        match self
            .arcade
            .class(self.account.class)
            .and_then(|class| class.only())
        {
            Some(only) if only != game => {
                Err(Code::Refused.because(t::CLASS_PLAYS_ONLY.with("game", only.title)))
            }
            _ => Ok(()),
        }
    }
}

impl Staff {
    pub fn classes(&self) -> Vec<Class> {
        self.arcade
            .classes()
            .into_iter()
            .filter(|class| self.manages(Some(class.id)))
            .collect()
    }

    pub fn class_named(&self, typed: &str) -> Result<Class> {
        match self.arcade.class_named(typed) {
            Ok(class) if self.manages(Some(class.id)) => Ok(class),
            Err(unknown) if self.manages(None) => Err(unknown),
            _ => Err(Code::Refused.because(t::NOT_YOUR_CLASS.with("class", typed))),
        }
    }

    /// A teacher of one class need not name it.
    pub(super) fn only_class(&self) -> Option<String> {
        let [class] = <[_; 1]>::try_from(self.classes()).ok()?;
        (!self.manages(None)).then_some(class.name)
    }

    /// The only way to a full name. `None` gives the pupils who are in no class.
    pub async fn pupils(&self, class: Option<ClassId>) -> Result<Vec<Pupil>> {
        if !self.manages(class) {
            return Ok(Vec::new());
        }
        Ok(self.arcade.store.read(move |db| db.pupils(class)).await?)
    }

    /// The pupils of every class within reach.
    pub async fn all_pupils(&self) -> Result<Vec<Pupil>> {
        let mut all = self.pupils(None).await?;
        for class in self.classes() {
            all.extend(self.pupils(Some(class.id)).await?);
        }
        Ok(all)
    }

    pub async fn teachers(&self, class: &Class) -> Result<Vec<String>> {
        let id = class.id;
        Ok(self.arcade.store.read(move |db| db.teachers_of(id)).await?)
    }

    /// Limits a class to one game until midnight, or with `None` lifts that.
    pub async fn limit_class(&self, name: &str, game: Option<&'static Listing>) -> Result<()> {
        let Class { id, name, .. } = self.class_named(name)?;
        game.map(|game| self.arcade.check_on(game)).transpose()?;
        self.arcade
            .store
            .write(move |db| db.limit_class(id, game))
            .await?;
        self.arcade.classes_changed().await?;
        let words = game.map_or(t::CLASS_PLAYS_ALL.into(), |game| {
            t::CLASS_PLAYS_ONLY.with("game", game.title)
        });
        let why = Code::Refused.because(words.clone());
        for (account, _) in self.arcade.lobby.everyone() {
            if let Some(game) = game
                && account.class == Some(id)
            {
                self.arcade
                    .lobby
                    .stop_waiting_except(account.id, game, &why);
            }
        }
        self.arcade
            .tell_where(&Notice::Text(words), |account| account.class == Some(id));
        self.log(format!(
            "class only {name} {}",
            game.map_or("all", |game| game.id)
        ))
        .await;
        Ok(())
    }

    /// The accounts that go with a class. A pupil who has become staff keeps theirs.
    pub async fn accounts_of_class(&self, name: &str) -> Result<Vec<AccountId>> {
        let pupils = self.pupils(Some(self.class_named(name)?.id)).await?;
        let accounts = pupils.into_iter().map(|pupil| pupil.account);
        Ok(accounts
            .filter(|account| !account.is_staff())
            .map(|account| account.id)
            .collect())
    }

    /// Deletes a class with its pupils' accounts, and returns how many those were.
    pub async fn remove_class(&self, name: &str) -> Result<usize> {
        let Class { id, name, .. } = self.class_named(name)?;
        let accounts = self.accounts_of_class(&name).await?;
        self.log(format!("class remove {name}")).await;
        for (done, account) in accounts.iter().enumerate() {
            if let Err(refusal) = self.arcade.delete(*account).await {
                let _ = self.arcade.erase_deleted(&accounts[..done]).await;
                let why = t::CLASS_PARTLY_REMOVED.with("why", refusal.why);
                return Err(refusal.code.because(why.with("n", done)));
            }
        }
        let removed = self.arcade.store.write(move |db| db.remove_class(id)).await;
        self.arcade.classes_changed().await?;
        self.arcade.erase_deleted(&accounts).await?;
        removed?;
        Ok(accounts.len())
    }
}
