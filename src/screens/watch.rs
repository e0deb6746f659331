//! The watch tab: the live tables, and who is here.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::chrome::{Heading, Tab, tab_input, tab_key_hints};
use super::form::{Field, Form};
use super::list::{List, Pick, list_panel};
use super::{Flow, Page, Route, Ui, dialog};
use crate::games::Listing;
use crate::lobby::{Overview, Rival, TableSummary};
use crate::model::TableCode;
use crate::service::{Visitor, WatchTarget, words};
use crate::term::{Canvas, Direction, Hue, Key, KeyHint, inset};
use crate::text::{Code, Msg, Phrase, t};

/// The rows above the live tables.
const FIXED: [Phrase; 3] = [t::WATCH_TV, t::FIND_TABLE, t::FIND_PLAYER];

pub fn table_row(canvas: &mut Canvas, table: &TableSummary, room: Rect, over: Style) {
    let look = canvas.look;
    let watchers = if table.watchers > 0 && room.width > 44 {
        format!("  {}", look.say(t::WATCHING.with("n", table.watchers)))
    } else {
        String::new()
    };
    let room = canvas.right(room, &watchers, look.ink(Hue::Green).patch(over));
    let room = canvas.right(
        room,
        &format!(" {}", look.say(table.config.game.title)),
        look.dim().patch(over),
    );
    canvas.text(
        room,
        &words::table(table, look.lang),
        look.text().patch(over),
    );
}

pub struct WatchPage {
    overview: Arc<Overview>,
    tables: List,
    people: List,
    on_people: bool,
}

impl WatchPage {
    pub fn open(ui: &mut Ui) -> Self {
        let overview = ui.overview();
        let mut tables = List::numbered(0);
        tables.selected = if overview.live.is_empty() {
            0
        } else {
            FIXED.len()
        };
        Self {
            overview,
            tables,
            people: List::numbered(1),
            on_people: false,
        }
    }

    async fn choose(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        if self.on_people {
            let name = self.overview.people[self.people.selected].name.clone();
            return self.approach(ui, &name).await;
        }
        match self.tables.selected {
            0 => Ok(Some(Route::Watch(WatchTarget::Tv))),
            1 => self.find_table(ui).await,
            2 => match Form::new(self, t::FIND_PLAYER, [Field::new(t::FIELD_NAME, "")])
                .fill(ui)
                .await?
            {
                Some([name]) => self.approach(ui, &name).await,
                None => Ok(None),
            },
            row => Ok(Some(Route::Watch(WatchTarget::Table(
                self.overview.live[row - FIXED.len()].config.code.clone(),
            )))),
        }
    }

    async fn find_table(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        let Some([code]) = Form::new(self, t::FIND_TABLE, [Field::new(t::FIELD_CODE, "")])
            .fill(ui)
            .await?
        else {
            return Ok(None);
        };
        let code = TableCode::typed(&code);
        if let Ok(hall) = ui.visitor.arcade.hall_coded(&code).await {
            return Ok(Some(super::tournament::place_in(hall, ui.visitor)));
        }
        // At a full table one watches.
        let seated = match ui.visitor.join(&code, ui.input_mode()).await {
            Err(refusal) if refusal.code == Code::Refused => {
                return Ok(Some(Route::Watch(WatchTarget::Table(code))));
            }
            seated => seated,
        };
        Ok(ui.attempt(seated).map(Route::Table))
    }

    /// Offers what can be done with another player.
    async fn approach(&mut self, ui: &mut Ui<'_>, name: &str) -> Flow<Option<Route>> {
        #[derive(Clone, Copy)]
        enum Choice {
            Challenge(&'static Listing),
            Follow,
            Profile,
        }

        let account = ui.visitor.whose(Some(name)).await;
        let Some(account) = ui.attempt(account) else {
            return Ok(None);
        };
        let games = ui
            .visitor
            .games()
            .into_iter()
            .filter(|game| !game.is_solo() && account.id != ui.visitor.account.id);
        let mut answers: Vec<_> = games
            .map(|game| {
                (
                    Choice::Challenge(game),
                    t::CHALLENGE_TO.with("game", game.title),
                )
            })
            .collect();
        answers.extend([
            (Choice::Follow, t::FOLLOW_PLAYER.into()),
            (Choice::Profile, t::SEE_PROFILE.into()),
        ]);
        Ok(
            match dialog::choose(ui, self, Msg::verbatim(&account.name), &answers).await? {
                Some(Choice::Challenge(game)) => {
                    Some(Route::Setup(game, Rival::Named(account.name)))
                }
                Some(Choice::Follow) => {
                    let channel = ui.visitor.follow(&account.name).await;
                    ui.attempt(channel).map(Route::Watch)
                }
                Some(Choice::Profile) => Some(Route::Profile(Box::new(account))),
                None => None,
            },
        )
    }
}

impl Page for WatchPage {
    fn heading(&self) -> Heading {
        Heading::Tab(Tab::Watch)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = KeyHint::key(
            Key::Enter,
            if self.on_people {
                t::HINT_CHALLENGE
            } else {
                t::HINT_WATCH
            },
        );
        [enter, KeyHint::group("←↑↓→", t::HINT_CHOOSE)]
            .into_iter()
            .chain(tab_key_hints(Tab::Watch))
            .collect()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (
            look,
            area,
            Overview {
                live,
                people,
                online,
                ..
            },
        ) = (canvas.look, inset(area, 0, 0, 0, 1), &*self.overview);
        let [left, right] = if area.width >= 70 {
            Layout::horizontal([Fill(1), Length(24)])
        } else {
            Layout::vertical([Fill(3), Fill(2)])
        }
        .areas(area);
        let inside = list_panel(canvas, left, t::PANEL_LIVE, !self.on_people);
        self.tables.draw(
            canvas,
            inside,
            FIXED.len() + live.len(),
            !self.on_people,
            |canvas, index, room, over| match FIXED.get(index) {
                Some(label) => {
                    canvas.text(room, &look.say(*label), look.ink(Hue::Teal).patch(over));
                }
                None => table_row(canvas, &live[index - FIXED.len()], room, over),
            },
        );
        if live.is_empty() {
            super::list::when_empty(canvas, inset(inside, 1, 4, 0, 0), t::NOTHING_ON);
        }
        let inside = list_panel(canvas, right, t::ONLINE.with("n", *online), self.on_people);
        self.people.draw(
            canvas,
            inside,
            people.len(),
            self.on_people,
            |canvas, index, room, over| {
                let style = if people[index].account == Some(visitor.account.id) {
                    look.ink(Hue::Green)
                } else {
                    look.text()
                };
                canvas.text(room, &people[index].name, style.patch(over));
            },
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_WATCH_TAB.into()]
    }
}

pub async fn show(ui: &mut Ui<'_>) -> Flow {
    let mut page = WatchPage::open(ui);
    loop {
        page.overview = ui.overview();
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        page.on_people =
            page.people.was_clicked(input) || (page.on_people && !page.tables.was_clicked(input));
        let pick = match page.on_people {
            true => page.people.input(page.overview.people.len(), input),
            false => page
                .tables
                .input(FIXED.len() + page.overview.live.len(), input),
        };
        let place = match pick {
            Pick::Chosen => Box::pin(page.choose(ui)).await?,
            Pick::Past(direction) => {
                page.on_people = matches!(direction, Direction::Right | Direction::Down);
                None
            }
            _ => tab_input(ui, &mut page, input).await?,
        };
        if let Some(place) = place {
            return Ok(place);
        }
    }
}
