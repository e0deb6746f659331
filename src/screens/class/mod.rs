//! The teacher's page: who is on and what they play, and what can be done with the class.

pub mod decks;
mod editing;
pub mod misses;
pub mod paste;
pub mod periodic_table;
mod pupil;

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::chrome::menu_area;
use super::form::{Field, ask_line};
use super::list::{Panes, Pick, Row, turned};
use super::regions::{list_panel, when_empty};
use super::{Flow, Heading, Page, Route, Tab, Ui, dialog, next_input, proposal, race};
use crate::lobby::{LiveRace, LiveTournament, Stage};
use crate::service::{Activity, Class, Leaderboard, Pupil, Visitor};
use crate::term::{Direction, Frame, Key, KeyHint, inset};
use crate::text::{Code, Msg, t};

#[derive(Clone)]
enum Item {
    Class,
    Limit,
    NewRace,
    Race(Arc<LiveRace>),
    NewTournament,
    Tournament(Arc<LiveTournament>),
    Decks,
    Misses,
    Announce,
    Leaderboards,
    Export,
}

/// A class as of one look, at which the teacher's rights were checked again.
pub struct Roll {
    class: Class,
    /// All of this teacher's.
    classes: Vec<Class>,
    pupils: Vec<(Pupil, Activity)>,
    items: Vec<Item>,
}

impl Roll {
    /// Without a name, of the teacher's first class.
    pub async fn read(ui: &Ui<'_>, name: Option<&str>) -> Flow<Self> {
        let service = &ui.arcade.classes;
        let staff = ui.visitor.staff().await?;
        let classes = service.managed_by(&staff);
        let class = match (name, classes.first()) {
            (Some(name), _) => service.own_named(&staff, name)?,
            (None, Some(first)) => first.clone(),
            (None, None) => return Err(Code::NotFound.because(t::NO_CLASSES).into()),
        };
        let mut pupils = Vec::new();
        for pupil in service.pupils(&staff, Some(class.id)).await? {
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
            Item::Decks,
            Item::Misses,
            Item::Announce,
            Item::Leaderboards,
            Item::Export,
        ]);
        Ok(Self {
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
                    Stage::Over => t::OFFER_PODIUM,
                    _ => t::OFFER_TOURNAMENT,
                };
                Row::action(label.with("game", live.view().tournament.game.title))
            }
            Item::Decks => Row::action(t::DECKS),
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
    async fn act(&mut self, ui: &mut Ui<'_>, item: Item) -> Flow<Option<Route>> {
        let arcade = ui.arcade;
        let class = self.roll.class.clone();
        let usual = class.only().unwrap_or(arcade.games()[0]);
        match item {
            Item::Class => self.roll.turn(Direction::Right),
            Item::NewRace => return race::host(ui, self, Some(class.name), usual, None).await,
            Item::Decks => return decks::show(ui, class, None).await,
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
                if let Some(game) = dialog::choose(ui, self, t::ASK_LIMIT, answers).await? {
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
                }
            }
            Item::Export => {
                let user = format!("{}@", ui.visitor.account.name);
                let quoted = shlex::try_quote(&class.name).unwrap_or_default();
                let command = format!("admin class export {quoted}");
                let ssh = arcade.address.ssh("", &user);
                let line = format!("{ssh} {command:?} > results.csv");
                dialog::inform(ui, self, t::EXPORT_EXPLAINED.with("line", line)).await?;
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
            KeyHint::group("←↑↓→", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let Self { roll, panes } = self;
        let area = menu_area(inset(area, 0, 1, 0, 0));
        let rows: Vec<_> = roll.items.iter().map(|item| roll.row(item)).collect();
        let [side, main] = match area.width {
            70.. => Layout::horizontal([Length(29), Fill(1)]).areas(area),
            _ => Layout::vertical([Length(rows.len().min(5) as u16 + 2), Fill(1)]).areas(area),
        };
        let on_pupils = panes.on_right;
        let inside = list_panel(frame, side, t::PANEL_LESSON, !on_pupils);
        panes.left.draw_rows(frame, inside, &rows, !on_pupils);
        let inside = list_panel(frame, main, t::PANEL_PUPILS, on_pupils);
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

pub async fn show(ui: &mut Ui<'_>, name: Option<String>) -> Flow {
    let mut page = ClassPage {
        roll: Roll::read(ui, name.as_deref()).await?,
        panes: Panes::new(),
    };
    loop {
        ui.overview();
        page.roll = Roll::read(ui, Some(&page.roll.class.name)).await?;
        page.panes.on_right &= !page.roll.pupils.is_empty();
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
                route = Box::pin(pupil::approach(ui, &mut page, pupil)).await?;
            }
            (_, Pick::Past(direction)) => page.panes.cross(direction),
            _ if input.goes_back() => return Ok(Route::Back),
            _ => {}
        }
        if let Some(route) = route {
            ui.class = Some(page.roll.class.name);
            return Ok(route);
        }
    }
}
