//! The teacher's page: who is on and what they play, and what can be done with the class.

pub mod decks;
mod editing;
mod enrolling;
pub mod homework;
mod managing;
pub mod marks;
pub mod misses;
mod names;
pub mod paste;
pub mod periodic_table;
mod pupil;
mod saving;
pub mod slips;

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::form::{Field, Form, ask_line};
use super::list::{Panes, Pick, Row, turned};
use super::page::Blank;
use super::regions::{is_wide, list_panel, menu_area, when_empty};
use super::{Flow, Heading, Page, Route, Tab, Ui, dialog, next_input, pausing, proposal, race};
use crate::lobby::{LiveRace, LiveTournament, TournamentStage};
use crate::service::{Activity, Class, Download, Leaderboard, Pupil, Visitor};
use crate::term::{Direction, Frame, Key, KeyHint, first_row, inset};
use crate::text::{Msg, t};

#[derive(Clone)]
enum Item {
    Class,
    Pause,
    Limit,
    NewRace,
    Race(Arc<LiveRace>),
    NewTournament,
    Tournament(Arc<LiveTournament>),
    Announce,
    Decks,
    Homework,
    Marks,
    Misses,
    Leaderboards,
    Export,
    AddPupils,
    Manage,
}

/// A class as of one look, at which the teacher's rights were checked again.
pub struct Roll {
    class: Class,
    /// All of this teacher's.
    classes: Vec<Class>,
    pupils: Vec<(Pupil, Activity)>,
    is_paused: bool,
    hides_names: bool,
    items: Vec<Item>,
}

impl Roll {
    pub async fn read(ui: &Ui<'_>, class: &Class) -> Flow<Self> {
        let service = &ui.arcade.classes;
        let staff = ui.visitor.staff().await?;
        let classes = service.managed_by(&staff);
        // It may have been renamed.
        let class = service.own_named(
            &staff,
            &service
                .name_of(Some(class.id))
                .unwrap_or(class.name.clone()),
        )?;

        let mut pupils = Vec::new();
        for mut pupil in service.pupils(&staff, Some(class.id)).await? {
            names::hide_if_wanted(ui, &mut pupil);
            let activity = service.activity(pupil.account.id);
            pupils.push((pupil, activity));
        }
        let mut items = vec![Item::Limit, Item::NewRace];
        let races = ui.arcade.lobby.races.open_ones().into_iter().rev();
        items.extend(
            races
                .filter(|live| live.config.terms.class == Some(class.id))
                .map(Item::Race),
        );
        items.push(Item::NewTournament);
        if classes.len() > 1 {
            items.insert(0, Item::Class);
        }
        for live in ui.arcade.lobby.tournaments.all().into_iter().rev() {
            if live.view().tournament.class == Some(class.id) {
                items.push(Item::Tournament(live));
            }
        }
        items.extend([
            Item::Pause,
            Item::Announce,
            Item::Decks,
            Item::Homework,
            Item::Marks,
            Item::Misses,
            Item::Leaderboards,
            Item::Export,
            Item::AddPupils,
            Item::Manage,
        ]);
        Ok(Self {
            is_paused: pausing::is_paused(ui.arcade, Some(class.id)),
            hides_names: names::are_hidden(ui),
            class,
            classes,
            pupils,
            items,
        })
    }

    fn row(&self, item: &Item) -> Row {
        match item {
            Item::Class => Row::setting(t::FILTER_CLASS, Msg::verbatim(&self.class.name)),
            Item::Limit => {
                let only = self.class.only().map_or(t::ALL_GAMES, |game| game.title);
                Row::action(Msg::labelled(t::PANEL_GAMES, only))
            }
            Item::NewRace => Row::action(t::NEW_RACE),
            Item::Race(live) => Row::action(Msg::labelled(t::RACE, live.config.terms.game.title)),
            Item::NewTournament => Row::action(t::NEW_TOURNAMENT),
            Item::Tournament(live) => {
                let label = match live.view().stage {
                    TournamentStage::Over => t::OFFER_PODIUM,
                    _ => t::OFFER_TOURNAMENT,
                };
                Row::action(label.with("game", live.view().tournament.game.title))
            }
            Item::Decks => Row::action(t::DECKS),
            Item::Pause if self.is_paused => Row::action(t::END_PAUSE),
            Item::Pause => Row::action(t::PAUSE_CLASS),
            Item::Homework => Row::action(t::HOMEWORK),
            Item::Marks => Row::action(t::MARKS),
            Item::AddPupils => Row::action(t::ADD_PUPILS),
            Item::Manage => Row::action(t::MANAGE_CLASSES),
            Item::Misses => Row::action(t::WHAT_THEY_MISS),
            Item::Announce => Row::action(t::TELL_CLASS),
            Item::Leaderboards => Row::action(t::TAB_LEADERBOARDS),
            Item::Export => Row::action(t::EXPORT_RESULTS),
        }
    }

    fn turn(&mut self, direction: Direction) {
        self.class = turned(&self.classes, &self.class, direction);
    }
}

pub struct ClassPage {
    pub roll: Roll,
    /// The menu and the pupils.
    pub panes: Panes,
}

impl ClassPage {
    /// In an empty class the cursor is on what to do first.
    pub async fn open(ui: &Ui<'_>, class: &Class) -> Flow<Self> {
        let roll = Roll::read(ui, class).await?;
        let mut panes = Panes::new();
        if roll.pupils.is_empty() {
            panes.left.selected = roll
                .items
                .iter()
                .position(|item| matches!(item, Item::AddPupils))
                .unwrap_or(0);
        }
        Ok(Self { roll, panes })
    }

    /// The cursor stays with its pupil, whose place in the list may have changed.
    async fn catch_up(&mut self, ui: &Ui<'_>) -> Flow<()> {
        let cursor = &mut self.panes.right.selected;
        let chosen = self
            .roll
            .pupils
            .get(*cursor)
            .map(|(pupil, _)| pupil.account.id);
        self.roll = Roll::read(ui, &self.roll.class).await?;
        *cursor = self
            .roll
            .pupils
            .iter()
            .position(|(pupil, _)| Some(pupil.account.id) == chosen)
            .unwrap_or(*cursor);
        self.panes.on_right &= !self.roll.pupils.is_empty();
        Ok(())
    }

    async fn act(&mut self, ui: &mut Ui<'_>, item: Item) -> Flow<Option<Route>> {
        let arcade = ui.arcade;
        let class = self.roll.class.clone();
        let usual = class.only().unwrap_or(arcade.games()[0]);
        match item {
            Item::Class => self.roll.turn(Direction::Right),
            Item::NewRace => return race::host(ui, self, Some(class.name), usual, None).await,
            Item::Decks => return decks::show(ui, class, None).await,
            Item::Homework => return Box::pin(homework::show(ui, class, usual)).await,
            Item::Marks => Box::pin(marks::show(ui, &class, None)).await?,
            Item::AddPupils => Box::pin(enrolling::add_pupils(ui, self, &class)).await?,
            Item::Manage => return Box::pin(managing::manage(ui, self, &class)).await,
            Item::Pause if self.roll.is_paused => pausing::toggle(ui, class.id).await?,
            Item::Pause => {
                let usual = ui.look().say(t::USUAL_PAUSE_TEXT);
                let form = Form::new(self, t::PAUSE_CLASS, [Field::new(t::FIELD_NOTICE, &usual)]);
                if let Some([text]) = form.explained(t::PAUSE_EXPLAINED).fill(ui).await? {
                    // The usual words reach each pupil in their own language.
                    let text = if text == usual { "" } else { &text };
                    ui.attempt(
                        arcade
                            .classes
                            .pause(&ui.visitor.staff().await?, &class.name, text)
                            .await,
                    );
                }
            }
            Item::Misses => {
                let pupils = self
                    .roll
                    .pupils
                    .iter()
                    .map(|(pupil, _)| pupil.clone())
                    .collect();
                let Some(review) = Box::pin(misses::show(ui, &class, pupils)).await? else {
                    return Ok(None);
                };
                return decks::show(ui, class, Some(review)).await;
            }
            Item::Race(live) => return Ok(Some(race::route_to(live, ui))),
            Item::Tournament(live) => return Ok(Some(Route::Projector(live))),
            Item::NewTournament => {
                if let Some(proposal) = proposal::tournament(ui, self, class.name, usual).await? {
                    let staff = ui.visitor.staff().await?;
                    let created = arcade.tournaments.create(&staff, proposal).await;
                    return Ok(ui.attempt(created).map(Route::Projector));
                }
            }
            Item::Leaderboards => {
                ui.game = Some(usual);
                ui.board.insert(Leaderboard::usual(usual)).class = Some(class.name);
                return Ok(Some(Route::Tab(Tab::Leaderboards)));
            }
            Item::Limit => {
                let mut answers = vec![(None, t::ALL_GAMES)];
                answers.extend(arcade.games().iter().map(|game| (Some(*game), game.title)));
                if let Some(game) =
                    dialog::pick(ui, self, t::ASK_LIMIT, answers, class.only()).await?
                {
                    let staff = ui.visitor.staff().await?;
                    ui.attempt(arcade.classes.limit(&staff, &class.name, game).await);
                }
            }
            Item::Announce => {
                let field = Field::new(t::FIELD_NOTICE, "");
                let typed = ask_line(ui, self, t::TELL_CLASS, field).await?;
                if let Some(text) = typed.filter(|text| !text.trim().is_empty()) {
                    let staff = ui.visitor.staff().await?;
                    arcade
                        .moderation
                        .announce(&staff, &text, Some(class.id))
                        .await;
                    ui.reassure(t::ANNOUNCEMENT.with("text", text));
                }
            }
            Item::Export => {
                saving::save(ui, Download::Results(class.name)).await?;
            }
        }
        Ok(None)
    }
}

impl Page for ClassPage {
    fn heading(&self) -> Heading<'_> {
        let Roll { class, pupils, .. } = &self.roll;
        let is_here = |(_, activity): &&_| !matches!(activity, Activity::Offline);
        let count = t::PUPILS_ONLINE.with("n", pupils.iter().filter(is_here).count());
        let count = count.with("all", pupils.len());
        Heading::Bar(t::CLASS_HEADING.with("class", &class.name), Some(count))
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_OK),
            pausing::key_hint(self.roll.is_paused),
            names::key_hint(self.roll.hides_names),
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let Self { roll, panes } = self;
        pausing::draw_bar(frame, first_row(area), &visitor.arcade, Some(roll.class.id));
        let area = menu_area(inset(area, 0, 1, 0, 0));
        let rows: Vec<_> = roll.items.iter().map(|item| roll.row(item)).collect();
        let [side, main] = if is_wide(area) {
            Layout::horizontal([Length(29), Fill(1)]).areas(area)
        } else {
            Layout::vertical([Length(rows.len().min(5) as u16 + 2), Fill(1)]).areas(area)
        };
        let on_pupils = panes.on_right;
        let inside = list_panel(frame, side, t::PANEL_LESSON, !on_pupils);
        panes.left.draw_rows(frame, inside, &rows, !on_pupils);
        let inside = list_panel(
            frame,
            main,
            if roll.hides_names {
                t::PANEL_PUPILS_HIDDEN
            } else {
                t::PANEL_PUPILS
            },
            on_pupils,
        );
        if roll.pupils.is_empty() {
            return when_empty(frame, inside, t::NO_PUPILS);
        }
        let view = panes
            .right
            .view(inside.height, roll.pupils.len(), on_pupils);
        let shown = &roll.pupils[view.shown.clone()];
        frame.region(inside, &(view, shown), pupil::draw_table);
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_CLASS_SCREEN.into()]
    }

    fn is_patient(&self) -> bool {
        let is_playing = |(_, activity): &_| matches!(activity, Activity::Playing(_));
        self.roll.pupils.iter().any(is_playing)
    }
}

/// Without a name, of the teacher's first class. If she has none, she is asked to make one.
pub async fn show(ui: &mut Ui<'_>, name: Option<String>) -> Flow {
    ui.class = None;
    let classes = &ui.arcade.classes;
    let staff = ui.visitor.staff().await?;
    let class = match (name, classes.managed_by(&staff).first()) {
        (Some(name), _) => classes.own_named(&staff, &name)?,
        (None, Some(first)) => first.clone(),
        (None, None) => {
            return Ok(
                managing::create(ui, &mut Blank::new(t::MY_CLASS), t::NO_CLASS_YET)
                    .await?
                    .unwrap_or(Route::Back),
            );
        }
    };
    let mut page = ClassPage::open(ui, &class).await?;
    loop {
        ui.overview();
        page.catch_up(ui).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let Roll { items, pupils, .. } = &page.roll;
        let pick = page.panes.input([items.len(), pupils.len()], input);
        let mut item = None;
        if !page.panes.on_right {
            item = items.get(page.panes.left.selected).cloned();
        }
        let mut route = None;
        match (item, pick) {
            (Some(Item::Class), pick) if let Some(way) = pick.turn() => page.roll.turn(way),
            (Some(item), Pick::Chosen) => route = Box::pin(page.act(ui, item)).await?,
            (None, Pick::Chosen) => {
                let (pupil, _) = pupils[page.panes.right.selected].clone();
                let class = page.roll.class.clone();
                route = Box::pin(pupil::approach(ui, &mut page, &class, pupil)).await?;
            }
            (_, Pick::Past(direction)) => page.panes.cross(direction),
            _ if input.goes_back() => return Ok(Route::Back),
            _ if input.letter() == Some(pausing::KEY) => {
                pausing::toggle(ui, page.roll.class.id).await?
            }
            _ if input.letter() == Some(names::KEY) => names::toggle(ui),
            _ => {}
        }
        if let Some(route) = route {
            // The room will still be looking when she comes back.
            if matches!(route, Route::Race(..) | Route::Projector(_)) {
                names::set_hidden(ui, true);
            }
            ui.class = Some(page.roll.class.name);
            return Ok(route);
        }
    }
}
