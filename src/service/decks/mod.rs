//! Decks: who may play which, and making, changing and removing them.

mod anki;
mod columns;
mod file;
mod items;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;

pub use file::{Reading, write as deck_as_csv};
pub use items::retyped;

use super::base::Base;
use super::classes::Classes;
use super::{Member, Result, Staff, StoreResult, spreadsheet};
use crate::games::decks::{BUILT_IN, built_in, built_in_decks};
use crate::games::{Deck, Item, Options};
use crate::model::{Account, ClassId, Lang, Word, clean, fold, single_spaced};
use crate::store::Db;
use crate::text::{Code, Phrase, Refusal, t};

const LONGEST_NAME: usize = 32;
/// For one class, or for everybody.
const MOST_DECKS: usize = 500;
/// What `--class` takes for the deck that is everybody's, when a class has one of the same name.
const EVERYBODY: &str = "all";

/// The decks that someone may choose from. Of two with one name, the earlier is meant.
#[derive(Clone, Default)]
pub struct Shelf {
    pub decks: Vec<Deck>,
}

impl Shelf {
    fn named(&self, name: &str) -> Option<&Deck> {
        self.decks
            .iter()
            .find(|deck| fold(&deck.name) == fold(name))
    }

    /// Each once.
    pub fn names(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.decks
            .iter()
            .map(|deck| deck.name.as_str())
            .filter(|name| seen.insert(fold(name)))
            .collect()
    }

    /// The options with the deck that they name.
    pub fn bring(&self, options: &Options) -> Result<Options> {
        match options.deck_name() {
            Some(name) if options.lacks_deck() => Ok(options
                .clone()
                .with_deck(self.named(name).ok_or_else(|| no_such_deck(name))?)),
            _ => Ok(options.clone()),
        }
    }
}

pub(super) fn no_such_deck(name: &str) -> Refusal {
    Code::NotFound.because(t::NO_SUCH_DECK.with("deck", name))
}

pub struct Decks {
    base: Arc<Base>,
    classes: Arc<Classes>,
    /// A copy of those that the store lists, by name.
    listed: Mutex<Vec<Deck>>,
    /// Held from checking a change until the copy has it.
    changing: tokio::sync::Mutex<()>,
}

/// Playing them.
impl Decks {
    pub(super) async fn open(base: &Arc<Base>, classes: &Arc<Classes>) -> StoreResult<Arc<Self>> {
        Ok(Arc::new(Self {
            base: base.clone(),
            classes: classes.clone(),
            listed: Mutex::new(base.store.read(Db::listed_decks).await?),
            changing: tokio::sync::Mutex::default(),
        }))
    }

    /// Those of the classes that `reaches` holds for, then everybody's, then the built-in ones.
    fn shelf_where(&self, reaches: impl Fn(ClassId) -> bool) -> Shelf {
        let mut decks = self.listed.lock().clone();
        decks.retain(|deck| {
            deck.class
                .is_none_or(|class| reaches(class) && self.classes.name_of(Some(class)).is_some())
        });
        decks.sort_by_key(|deck| deck.class.is_none());
        decks.extend_from_slice(built_in_decks());
        Shelf { decks }
    }

    /// What a class plays, or with `None` everybody.
    pub fn shelf_of(&self, _: &Staff, class: Option<ClassId>) -> Shelf {
        self.shelf_where(|own| Some(own) == class)
    }

    pub async fn shelf(&self, me: Member<'_>) -> Shelf {
        let staff = Staff::if_any(&self.base, &me).await;
        let mut shelf = self.shelf_where(|class| {
            me.is_in(class)
                || staff
                    .as_ref()
                    .is_some_and(|staff| staff.manages(Some(class)))
        });
        // An admin reaches every class, and means none of them.
        if me.admin {
            shelf.decks.sort_by_key(|deck| deck.class.is_some());
        }
        shelf
    }

    /// Refuses someone outside the class whose deck the options have.
    pub(super) async fn may_use(&self, account: &Account, options: &Options) -> Result {
        let class = options.deck_class();
        if account.is_among(class) || Staff::is_managing(&self.base, account, class).await {
            return Ok(());
        }
        Err(Code::Refused.because(t::DECK_OF_A_CLASS))
    }

    /// The options with the deck that they name, if the player may use it.
    pub(super) async fn bring(&self, me: Member<'_>, options: &Options) -> Result<Options> {
        if options.lacks_deck() {
            return self.shelf(me).await.bring(options);
        }
        self.may_use(&me, options).await.map(|()| options.clone())
    }

    /// Like [`Self::bring`], where the deck decides which class may come, so the name must fit only one class's.
    pub(super) async fn bring_for_others(
        &self,
        me: Member<'_>,
        options: &Options,
    ) -> Result<Options> {
        let options = self.bring(me, options).await?;
        if let Some(deck) = options.deck().filter(|deck| deck.class.is_some()) {
            let mut namesakes = self.shelf(me).await.decks;
            namesakes
                .retain(|other| other.class.is_some() && fold(&other.name) == fold(&deck.name));
            self.only_one(namesakes, &deck.name)?;
        }
        Ok(options)
    }

    /// The options with their deck as it is now, after any edits.
    pub(super) fn updated(&self, options: &Options) -> Result<Options> {
        let Some(old) = options.deck() else {
            return Ok(options.clone());
        };
        let mut shelf = self.shelf_where(|class| old.class == Some(class));
        shelf.decks.retain(|deck| deck.class == old.class);
        Ok(options.clone().with_deck(
            shelf
                .named(&old.name)
                .ok_or_else(|| no_such_deck(&old.name))?,
        ))
    }
}

/// Keeping them.
impl Decks {
    /// The one deck of this name within reach, or in this class.
    pub fn find(&self, staff: &Staff, name: &str, class: Option<&str>) -> Result<Deck> {
        let mut found = self.shelf_where(|class| staff.manages(Some(class))).decks;
        found.retain(|deck| fold(&deck.name) == fold(name));
        if let Some(typed) = class {
            let owner = match self.classes.own_named(staff, typed) {
                Err(_) if typed == EVERYBODY => None,
                class => Some(class?.id),
            };
            found.retain(|deck| deck.class == owner || deck.is_built_in());
        } else if found.iter().any(|deck| staff.manages(deck.class)) {
            found.retain(|deck| staff.manages(deck.class));
        }
        self.only_one(found, name)
    }

    fn only_one(&self, mut found: Vec<Deck>, name: &str) -> Result<Deck> {
        if found.len() > 1 {
            let owners = Vec::from_iter(
                found
                    .iter()
                    .map(|deck| self.classes.name_of(deck.class).unwrap_or(EVERYBODY.into())),
            );
            return Err(Code::Refused.because(
                t::WHICH_DECK
                    .with("deck", name)
                    .with("classes", owners.join(", ")),
            ));
        }
        found.pop().ok_or_else(|| no_such_deck(name))
    }

    /// The deck that a new one of this name would replace.
    pub fn namesake(&self, name: &str, class: Option<ClassId>) -> Option<Deck> {
        let name = fold(name);
        self.listed
            .lock()
            .iter()
            .find(|deck| deck.class == class && fold(&deck.name) == name)
            .cloned()
    }

    /// A name as it will be kept.
    pub fn check_name(&self, typed: &str) -> Result<String> {
        let name = clean(&single_spaced(typed));
        let is_title = |(_, title): &(&str, Phrase)| {
            Lang::all().any(|lang| fold(&title.text(lang)) == fold(&name))
        };
        if built_in(&name).is_some() || BUILT_IN.iter().any(is_title) {
            return Err(Code::Refused.because(t::DECK_IS_BUILT_IN.with("deck", name)));
        }
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Code::Refused.because(t::DECK_NAME_LENGTH.with("n", LONGEST_NAME)));
        }
        Ok(name)
    }

    /// `items`, and after them those of a file or a paste.
    pub async fn read(&self, _: &Staff, file: Vec<u8>, items: Vec<Item>) -> Result<Reading> {
        spreadsheet::off_thread(move || file::read(file, items)).await
    }

    fn check_owner(staff: &Staff, deck: &Deck) -> Result {
        if deck.is_built_in() {
            return Err(Code::Refused.because(t::DECK_IS_BUILT_IN.with("deck", &deck.name)));
        }
        if !staff.manages(deck.class) {
            return Err(Code::Refused.because(t::DECK_IS_EVERYBODYS));
        }
        Ok(())
    }

    /// Checks a deck as [`Self::save`] would, and changes nothing. An item that stands twice is kept once.
    pub fn draft(&self, name: &str, class: Option<ClassId>, items: Vec<Item>) -> Result<Deck> {
        let name = self.check_name(name)?;
        let mut kept = Vec::new();
        for item in items {
            items::add(&mut kept, item).map_err(|why| Code::Refused.because(why))?;
        }
        if kept.is_empty() {
            return Err(Code::Refused.because(t::DECK_IS_EMPTY));
        }
        Ok(Deck::new(&name, class, kept))
    }

    /// Lists a draft, in place of any deck of its name and of `old`.
    pub async fn save(self: &Arc<Self>, staff: &Staff, deck: &Deck, old: Option<&Deck>) -> Result {
        Self::check_owner(staff, deck)?;
        let is_new = old.is_none() && self.namesake(&deck.name, deck.class).is_none();
        if is_new
            && self
                .listed
                .lock()
                .iter()
                .filter(|other| other.class == deck.class)
                .count()
                >= MOST_DECKS
        {
            return Err(Code::Refused.because(t::TOO_MANY_DECKS.with("n", MOST_DECKS)));
        }
        self.change(
            staff,
            format!(
                "deck save {} ({} items)",
                self.described(deck),
                deck.items.len()
            ),
            old,
            Some(deck),
        )
        .await
    }

    pub async fn remove(self: &Arc<Self>, staff: &Staff, deck: &Deck) -> Result {
        self.change(
            staff,
            format!("deck remove {}", self.described(deck)),
            Some(deck),
            None,
        )
        .await
    }

    fn described(&self, deck: &Deck) -> String {
        match self.classes.name_of(deck.class) {
            Some(class) => format!("{} --class {class}", deck.name),
            None => deck.name.clone(),
        }
    }

    async fn change(
        self: &Arc<Self>,
        staff: &Staff,
        action: String,
        old: Option<&Deck>,
        new: Option<&Deck>,
    ) -> Result {
        if let Some(old) = old {
            Self::check_owner(staff, old)?;
        }
        let old = old.cloned();
        let new = new.cloned();
        let change = async move |this: Arc<Self>, staff: Staff| {
            let _one_at_a_time = this.changing.lock().await;
            // Another teacher's work is not to be lost.
            if let Some(old) = &old
                && this.namesake(&old.name, old.class).as_ref() != Some(old)
            {
                return Err(Code::Refused.because(t::DECK_HAS_CHANGED));
            }
            let unlisted = old.clone();
            let listed = new.clone();
            let write = move |db: &Db| {
                if let Some(deck) = unlisted {
                    db.unlist_deck(&deck)?;
                }
                if let Some(deck) = listed {
                    db.list_deck(&deck)?;
                }
                Ok(())
            };
            this.base.write(write).await?;
            this.copy_change(old, new);
            staff.log(None, action).await;
            Ok(())
        };
        staff.run(self, change).await
    }

    fn copy_change(&self, old: Option<Deck>, new: Option<Deck>) {
        let replaced = new
            .as_ref()
            .and_then(|new| self.namesake(&new.name, new.class));
        let mut listed = self.listed.lock();
        listed.retain(|deck| deck.class.is_none() || self.classes.name_of(deck.class).is_some());
        listed.retain(|deck| Some(deck) != old.as_ref() && Some(deck) != replaced.as_ref());
        listed.extend(new);
        listed.sort_by_cached_key(|deck| (fold(&deck.name), deck.class.map(|class| class.0)));
    }
}
