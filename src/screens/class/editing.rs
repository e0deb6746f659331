//! The dialogs that make and change a deck. Each change is saved as it is made, so a lost link loses none.

use super::paste::PastePage;
use super::periodic_table::PeriodicTable;
use crate::games::{Deck, Element, Item};
use crate::model::ClassId;
use crate::screens::dialog::{choose, confirm, inform};
use crate::screens::form::{Field, Form};
use crate::screens::{Flow, Page, Ui};
use crate::service::{Class, Reading, retyped, words};
use crate::text::{Code, Msg, Phrase, Refusal, t};

type Result<T = ()> = std::result::Result<T, Refusal>;

/// A deck of a class, which has no `saved` form until it has an item.
pub struct Editor {
    pub name: String,
    class: Option<ClassId>,
    saved: Option<Deck>,
}

/// Asks for a name that no other deck of the class has. `None` if the teacher backs out.
async fn ask_name(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    class: Option<ClassId>,
    suggested: &str,
    own: Option<&Deck>,
) -> Flow<Option<String>> {
    let decks = &ui.arcade.decks;
    let mut form = Form::new(
        under,
        t::OPTION_DECK,
        [Field::new(t::FIELD_DECK_NAME, suggested)],
    );
    while let Some([typed]) = form.fill(ui).await? {
        match decks.check_name(&typed) {
            Ok(name)
                if decks
                    .namesake(&name, class)
                    .is_none_or(|other| Some(&other) == own) =>
            {
                return Ok(Some(name));
            }
            Ok(name) => form.accepted(Err(
                Code::Refused.because(t::DECK_NAME_TAKEN.with("deck", name))
            )),
            Err(refusal) => form.accepted(Err(refusal)),
        };
    }
    Ok(None)
}

impl Editor {
    pub fn of(deck: &Deck) -> Self {
        Self {
            name: deck.name.clone(),
            class: deck.class,
            saved: Some(deck.clone()),
        }
    }

    /// Asks what a new deck is to be called.
    pub async fn create(
        ui: &mut Ui<'_>,
        under: &mut dyn Page,
        class: ClassId,
        suggested: &str,
    ) -> Flow<Option<Self>> {
        let class = Some(class);
        Ok(ask_name(ui, under, class, suggested, None)
            .await?
            .map(|name| Self {
                name,
                class,
                saved: None,
            }))
    }

    fn items(&self) -> Vec<Item> {
        self.saved
            .as_ref()
            .map(|deck| deck.items.clone())
            .unwrap_or_default()
    }

    fn heading(&self) -> Msg {
        Msg::labelled(t::OPTION_DECK, &self.name)
    }

    pub async fn save(&mut self, ui: &Ui<'_>, items: Vec<Item>) -> Result {
        let decks = &ui.arcade.decks;
        let deck = decks.draft(&self.name, self.class, items)?;
        decks
            .save(&ui.visitor.staff().await?, &deck, self.saved.as_ref())
            .await?;
        self.saved = Some(deck);
        Ok(())
    }

    /// Asks for an item, to take the place of the one at `index` or else to come last. Returns whether one was saved.
    pub async fn type_item(
        &mut self,
        ui: &mut Ui<'_>,
        under: &mut dyn Page,
        index: Option<usize>,
    ) -> Flow<bool> {
        let lang = ui.look().lang;
        let old = index.and_then(|index| self.items().get(index).cloned());
        let [term, answer] = old
            .as_ref()
            .map_or(["", ""], |old| [old.term.text(lang), old.answer.text(lang)]);
        let fields = [
            Field::to_correct(t::FIELD_TERM, term),
            Field::to_correct(t::FIELD_ANSWER, answer),
        ];
        let mut form = match old {
            Some(_) => Form::new(under, t::CORRECT_ITEM, fields),
            None => Form::new(under, t::NEW_ITEM, fields)
                .explained(t::ITEMS_SO_FAR.with("n", self.items().len())),
        };
        while let Some(typed) = form.fill(ui).await? {
            let mut items = self.items();
            let saved = match retyped(old.as_ref(), &typed, lang) {
                Ok(item) => {
                    match index.and_then(|index| items.get_mut(index)) {
                        Some(place) => *place = item,
                        None => items.push(item),
                    }
                    self.save(ui, items).await
                }
                Err(why) => Err(Code::Refused.because(why)),
            };
            if form.accepted(saved) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub async fn remove_item(
        &mut self,
        ui: &mut Ui<'_>,
        under: &mut dyn Page,
        index: usize,
    ) -> Flow<()> {
        let mut items = self.items();
        let question = t::ASK_REMOVE_ITEM.with("item", words::item(&items.remove(index)));
        if confirm(ui, under, question, [t::CANCEL, t::REMOVE_IT]).await? {
            let saved = self.save(ui, items).await;
            ui.attempt(saved);
        }
        Ok(())
    }

    /// Adds pasted items. Returns what is to be said of them.
    pub async fn paste(&mut self, ui: &mut Ui<'_>) -> Flow<Vec<Msg>> {
        let mut page = PastePage::new(
            self.heading(),
            if ui.visitor.is_in_browser() {
                t::WHAT_TO_PASTE.into()
            } else {
                Msg::spaced(t::WHAT_TO_PASTE, t::HOW_TO_PASTE)
            },
        );
        while let Some(text) = page.fill(ui).await? {
            let staff = ui.visitor.staff().await?;
            let known = self.items();
            let first = known.len();
            let saved = match ui.arcade.decks.read(&staff, text, known).await {
                Ok(Reading { items, mut remarks }) => {
                    // Headings that are not known look just like an item.
                    if remarks.is_empty() {
                        remarks.extend(
                            items
                                .get(first)
                                .map(|item| t::FIRST_ITEM_IS.with("item", words::item(item))),
                        );
                    }
                    self.save(ui, items).await.map(|()| remarks)
                }
                Err(refusal) => Err(refusal),
            };
            match saved {
                Ok(remarks) => return Ok(remarks),
                Err(refusal) => page.refuse(refusal),
            }
        }
        Ok(Vec::new())
    }

    /// The ticked elements take the place of those that it has, and its other items stay.
    pub async fn tick_elements(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        let mut items = self.items();
        let known = Vec::from_iter(
            Element::all().filter(|element| items.contains(&Item::of_element(*element))),
        );
        let Some(ticked) = PeriodicTable::new(self.heading(), known.iter().copied())
            .fill(ui)
            .await?
        else {
            return Ok(());
        };
        let known = Vec::from_iter(known.into_iter().map(Item::of_element));
        items.retain(|item| !known.contains(item));
        items.extend(ticked.into_iter().map(Item::of_element));
        let saved = self.save(ui, items).await;
        ui.attempt(saved);
        Ok(())
    }

    pub async fn rename(&mut self, ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
        if let Some(name) = ask_name(ui, under, self.class, &self.name, self.saved.as_ref()).await?
        {
            self.name = name;
            let saved = self.save(ui, self.items()).await;
            ui.attempt(saved);
        }
        Ok(())
    }

    /// Gives one of `others` a copy.
    pub async fn share(
        &self,
        ui: &mut Ui<'_>,
        under: &mut dyn Page,
        others: Vec<Class>,
    ) -> Flow<()> {
        let answers = others
            .iter()
            .map(|class| (class, Msg::verbatim(&class.name)));
        let Some(class) = choose(ui, under, t::ASK_SHARE_WITH, answers).await? else {
            return Ok(());
        };
        let named = |words: Phrase| words.with("deck", &self.name).with("class", &class.name);
        let saved = ui.arcade.decks.namesake(&self.name, Some(class.id));
        if saved.is_some()
            && !confirm(
                ui,
                under,
                named(t::ASK_REPLACE_DECK),
                [t::CANCEL, t::REPLACE_IT],
            )
            .await?
        {
            return Ok(());
        }
        let mut copy = Self {
            name: self.name.clone(),
            class: Some(class.id),
            saved,
        };
        let saved = copy.save(ui, self.items()).await;
        if ui.attempt(saved).is_some() {
            inform(ui, under, named(t::DECK_SHARED)).await?;
        }
        Ok(())
    }
}
