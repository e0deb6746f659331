//! A class's decks: the list, the items of the one that is chosen, and what can be done with it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::editing::Editor;
use super::homework;
use crate::games::{Deck, Item, Listing};
use crate::lobby::{Rival, Setup};
use crate::screens::dialog::{choose, confirm, inform};
use crate::screens::list::{ListView, Panes, Pick, Row};
use crate::screens::regions::{is_wide, list_panel, paragraph, when_empty};
use crate::screens::{Flow, Heading, Page, Route, Ui, next_input, race, setup};
use crate::service::{Class, Visitor, words};
use crate::term::{Canvas, Frame, Hue, Input, Key, KeyHint, inset, width};
use crate::text::{Msg, Phrase, t};

/// A way to give a deck items.
#[derive(Clone, Copy)]
enum Source {
    Paste,
    Type,
    Tick,
}

/// With its label for a new deck, and its explanation. They stand above the decks.
const SOURCES: [(Source, Phrase, Phrase); 3] = [
    (Source::Paste, t::NEW_BY_PASTING, t::WHAT_TO_PASTE),
    (Source::Type, t::NEW_BY_TYPING, t::TYPING_EXPLAINED),
    (Source::Tick, t::NEW_BY_TICKING, t::TICKING_EXPLAINED),
];

enum Choice {
    Race(&'static Listing),
    Homework(&'static Listing),
    Try(&'static Listing),
    Add(Source),
    Copy,
    Share,
    Rename,
    Remove,
}

pub struct DecksPage {
    class: Class,
    decks: Vec<Deck>,
    panes: Panes,
}

impl DecksPage {
    /// It opens on the class's deck of this name.
    pub async fn open(ui: &Ui<'_>, class: Class, name: Option<&str>) -> Flow<Self> {
        let mut page = Self {
            class,
            decks: Vec::new(),
            panes: Panes::new(),
        };
        page.read(ui, name).await?;
        Ok(page)
    }

    /// Checks the teacher's rights again, and moves the cursor to the deck of this name.
    async fn read(&mut self, ui: &Ui<'_>, name: Option<&str>) -> Flow<()> {
        let staff = ui.visitor.staff().await?;
        ui.arcade.classes.own_named(&staff, &self.class.name)?;
        self.decks = ui.arcade.decks.shelf_of(&staff, Some(self.class.id)).decks;
        if let Some(index) = self
            .decks
            .iter()
            .position(|deck| Some(deck.name.as_str()) == name)
        {
            self.panes.left.selected = SOURCES.len() + index;
        }
        self.panes.on_right &= self.deck().is_some();
        Ok(())
    }

    fn deck(&self) -> Option<&Deck> {
        self.decks
            .get(self.panes.left.selected.checked_sub(SOURCES.len())?)
    }

    fn is_own(&self, deck: &Deck) -> bool {
        deck.class == Some(self.class.id)
    }

    async fn add(&mut self, ui: &mut Ui<'_>, mut editor: Editor, source: Source) -> Flow<()> {
        let mut remarks = Vec::new();
        match source {
            Source::Paste => remarks = editor.paste(ui).await?,
            Source::Tick => editor.tick_elements(ui).await?,
            Source::Type => {
                while editor.type_item(ui, self, None).await? {
                    self.read(ui, Some(&editor.name)).await?;
                    self.panes.right.selected = usize::MAX;
                }
            }
        }
        self.read(ui, Some(&editor.name)).await?;
        let Some(deck) = self.deck().filter(|deck| deck.name == editor.name) else {
            return Ok(());
        };
        remarks.extend(words::too_small_for(deck, &ui.arcade.games()));
        let saved = t::DECK_SAVED.with("items", t::ITEMS.with("n", deck.items.len()));
        if remarks.is_empty() {
            ui.reassure(saved);
            return Ok(());
        }
        inform(ui, self, remarks.into_iter().fold(saved, Msg::spaced)).await
    }

    fn choices(&self, ui: &Ui, deck: &Deck, can_share: bool) -> Vec<(Choice, Msg)> {
        let games = ui.arcade.games();
        let games = games
            .iter()
            .rev()
            .filter_map(|game| game.raced())
            .filter(|game| game.takes_decks());
        let mut choices = Vec::from_iter(
            games
                .clone()
                .map(|game| (Choice::Race(game), t::RACE_IN.with("game", game.title))),
        );
        choices.extend(games.clone().map(|game| {
            (
                Choice::Homework(game),
                Msg::labelled(t::HOMEWORK, game.title),
            )
        }));
        choices.extend(games.map(|game| (Choice::Try(game), t::TRY_IN.with("game", game.title))));
        let mut changes = vec![(Choice::Copy, t::COPY_DECK)];
        if self.is_own(deck) {
            changes = vec![
                (Choice::Add(Source::Type), t::ADD_BY_TYPING),
                (Choice::Add(Source::Paste), t::ADD_BY_PASTING),
                (Choice::Add(Source::Tick), t::ADD_BY_TICKING),
            ];
            changes.extend(can_share.then_some((Choice::Share, t::SHARE_DECK)));
            changes.extend([
                (Choice::Rename, t::RENAME_DECK),
                (Choice::Remove, t::REMOVE_DECK),
            ]);
        }
        choices.extend(
            changes
                .into_iter()
                .map(|(choice, label)| (choice, label.into())),
        );
        choices
    }

    async fn approach(&mut self, ui: &mut Ui<'_>, deck: Deck) -> Flow<Option<Route>> {
        let staff = ui.visitor.staff().await?;
        let mut others = ui.arcade.classes.managed_by(&staff);
        others.retain(|other| other.id != self.class.id);
        let choices = self.choices(ui, &deck, !others.is_empty());
        let mut editor = Editor::of(&deck);
        match choose(ui, self, words::deck(&deck.name), choices).await? {
            Some(Choice::Race(game)) => {
                let class = Some(self.class.name.clone());
                return race::host(ui, self, class, game, Some(&deck)).await;
            }
            Some(Choice::Homework(game)) => {
                let class = self.class.name.clone();
                homework::set(ui, self, &class, game, Some(&deck)).await?;
            }
            Some(Choice::Try(game)) => {
                let options = game.usual_options().with_deck(&deck);
                if ui.attempt(game.check(&options)).is_some() {
                    return setup::begin_or_go_back(
                        ui,
                        &Setup::with_options(game, Rival::Nobody, options),
                    )
                    .await
                    .map(Some);
                }
            }
            Some(Choice::Add(source)) => self.add(ui, editor, source).await?,
            Some(Choice::Copy) => {
                let class = self.class.id;
                let suggested = ui
                    .look()
                    .say(t::COPY_OF.with("deck", words::deck(&deck.name)));
                if let Some(mut copy) = Editor::create(ui, self, class, &suggested).await? {
                    let saved = copy.save(ui, deck.items.clone()).await;
                    ui.attempt(saved);
                    self.read(ui, Some(&copy.name)).await?;
                }
            }
            Some(Choice::Share) => editor.share(ui, self, others).await?,
            Some(Choice::Rename) => {
                editor.rename(ui, self).await?;
                self.read(ui, Some(&editor.name)).await?;
            }
            Some(Choice::Remove)
                if confirm(
                    ui,
                    self,
                    t::ASK_REMOVE_DECK.with("deck", &deck.name),
                    [t::CANCEL, t::REMOVE_IT],
                )
                .await? =>
            {
                let removed = ui
                    .arcade
                    .decks
                    .remove(&ui.visitor.staff().await?, &deck)
                    .await;
                ui.attempt(removed);
            }
            Some(Choice::Remove) | None => {}
        }
        Ok(None)
    }
}

fn draw_items(canvas: &mut Canvas, area: Rect, (view, items): &(ListView, &[Item])) {
    let look = canvas.look;
    let row = |item: &Item| {
        [
            Line::styled(item.term.text(look.lang).to_owned(), look.strong()),
            Line::styled(item.answer.text(look.lang).to_owned(), look.ink(Hue::Teal)),
        ]
    };
    let widest = items
        .iter()
        .map(|item| width(item.term.text(look.lang)) + 1)
        .fold(8, u16::max);
    view.draw_table(
        canvas,
        area,
        items.iter().map(row),
        [Length(widest.min(area.width / 2)), Fill(1)],
    );
}

impl Page for DecksPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(words::class_page(&self.class.name, t::DECKS), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = match self.deck() {
            _ if !self.panes.on_right => vec![KeyHint::key(Key::Enter, t::HINT_OK)],
            Some(deck) if self.is_own(deck) => vec![
                KeyHint::key(Key::Enter, t::HINT_CORRECT),
                KeyHint::letter('x', t::HINT_REMOVE_ITEM),
            ],
            _ => Vec::new(),
        };
        hints.extend([
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]);
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let mut rows = Vec::from_iter(SOURCES.map(|(_, label, _)| Row::action(label)));
        rows.extend(
            self.decks
                .iter()
                .map(|deck| Row::action(words::deck(&deck.name))),
        );
        let area = inset(area, 0, 1, 0, 0);
        let [side, main] = if is_wide(area) {
            Layout::horizontal([Length(33), Fill(1)]).areas(area)
        } else {
            Layout::vertical([Length(7), Fill(1)]).areas(area)
        };
        let on_items = self.panes.on_right;
        let inside = list_panel(frame, side, t::DECKS, !on_items);
        self.panes.left.draw_rows(frame, inside, &rows, !on_items);
        let Some(deck) = self.deck().cloned() else {
            let inside = list_panel(frame, main, t::NEW_DECK, false);
            return when_empty(frame, inside, SOURCES[self.panes.left.selected].2);
        };
        let mut inside = list_panel(
            frame,
            main,
            Msg::joined(
                words::deck(&deck.name),
                t::ITEMS.with("n", deck.items.len()),
            ),
            on_items,
        );
        // The item under the cursor is shown whole.
        let whole = inset(
            inside,
            2,
            inside
                .height
                .saturating_sub(if on_items && inside.height > 8 { 4 } else { 0 }),
            1,
            0,
        );
        inside.height -= whole.height;
        let view = self
            .panes
            .right
            .view(inside.height, deck.items.len(), on_items);
        let shown = &deck.items[view.shown.clone()];
        frame.region(inside, &(view, shown), draw_items);
        if !whole.is_empty() {
            paragraph(
                frame,
                inset(whole, 0, 1, 0, 0),
                words::item(&deck.items[self.panes.right.selected]),
                frame.look.dim(),
            );
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_DECKS_SCREEN.into()]
    }
}

/// It opens on the deck of this name. Returns where the teacher goes, unless that is back.
pub async fn show(ui: &mut Ui<'_>, class: Class, name: Option<String>) -> Flow<Option<Route>> {
    ui.look_away();
    let mut page = DecksPage::open(ui, class, name.as_deref()).await?;
    loop {
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let lengths = [
            SOURCES.len() + page.decks.len(),
            page.deck().map_or(0, |deck| deck.items.len()),
        ];
        let pick = page.panes.input(lengths, input);
        let index = page.panes.right.selected;
        let removes = input.letter() == Some('x') || input == Input::Key(Key::Backspace);
        match (page.deck().cloned(), page.panes.on_right) {
            _ if input.goes_back() => return Ok(None),
            _ if let Some(direction) = pick.turn() => page.panes.cross(direction),
            (None, false) if pick == Pick::Chosen => {
                let (source, ..) = SOURCES[page.panes.left.selected];
                let class = page.class.id;
                if let Some(editor) = Editor::create(ui, &mut page, class, "").await? {
                    Box::pin(page.add(ui, editor, source)).await?;
                }
            }
            (Some(deck), false) if pick == Pick::Chosen => {
                if let Some(route) = Box::pin(page.approach(ui, deck)).await? {
                    return Ok(Some(route));
                }
            }
            (Some(deck), true) if (pick == Pick::Chosen || removes) && !page.is_own(&deck) => {
                ui.complain(t::COPY_TO_CHANGE)
            }
            (Some(deck), true) if pick == Pick::Chosen => {
                _ = Editor::of(&deck)
                    .type_item(ui, &mut page, Some(index))
                    .await?
            }
            (Some(deck), true) if removes => {
                Editor::of(&deck).remove_item(ui, &mut page, index).await?
            }
            (_, false) => page.panes.right.selected = 0,
            _ => {}
        }
        page.read(ui, None).await?;
    }
}
