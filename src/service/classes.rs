//! Classes: who is in them, limiting them to one game, and removing them.

use super::{Arcade, Result, Staff, Visitor};
use crate::games::Listing;
use crate::lobby::{Notice, Summary};
use crate::model::{AccountId, ClassId, clean, fold};
use crate::store::{Class, Db, Pupil};
use crate::text::{Code, Msg, t};

const LONGEST_NAME: usize = 32;

/// Typed text on one line, with single spaces and nothing that steers a terminal.
pub(super) fn one_line(typed: &str) -> String {
    clean(&typed.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub(super) fn class_name(typed: &str) -> std::result::Result<String, Msg> {
    let name = one_line(typed);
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
        let found = self
            .classes()
            .into_iter()
            .find(|class| fold(&class.name) == fold(typed));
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
        Some(self.table_of(account).map(|table| table.header.game))
    }

    /// The table at which someone is now.
    pub fn table_of(&self, account: AccountId) -> Option<Summary> {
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
        self.arcade
            .tell_where(&Notice::Text(words), |account| account.class == Some(id));
        self.log(format!(
            "class only {name} {}",
            game.map_or("all", |game| game.id)
        ))
        .await
    }

    /// Deletes a class with its pupils' accounts. A pupil who has become staff keeps theirs.
    pub async fn remove_class(&self, name: &str) -> Result<()> {
        let Class { id, name, .. } = self.class_named(name)?;
        self.log(format!("class remove {name}")).await?;
        for Pupil { account, .. } in self.pupils(Some(id)).await? {
            if !account.is_staff() {
                self.arcade.delete(account.id).await?;
            }
        }
        self.arcade
            .store
            .write(move |db| db.remove_class(id))
            .await?;
        self.arcade.classes_changed().await
    }
}
