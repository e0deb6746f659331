//! The watch tab: the live tables, and who is here.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::form::{Field, ask_line};
use super::list::{Panes, Pick};
use super::regions::{is_wide, list_panel, when_empty};
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Route, Tab, Ui, dialog, next_input, race, tournament};
use crate::games::Listing;
use crate::lobby::{Overview, Rival};
use crate::model::TableCode;
use crate::service::{Visitor, WatchTarget, words};
use crate::table::TableSummary;
use crate::term::{Frame, Hue, Key, KeyHint, Look, clipped, inset, shortened, spread, width};
use crate::text::{Code, Msg, Phrase, t};

/// The rows above the live tables.
const FIXED: [Phrase; 3] = [t::WATCH_TV, t::FIND_TABLE, t::FIND_PLAYER];

pub fn table_line(look: Look, table: &TableSummary, columns: u16) -> Line<'static> {
    let players = words::table(table, look.lang);
    // Who plays matters more than the whole name of their game.
    let room = columns.saturating_sub(width(&players) + 1).max(columns / 4);
    let game = look.say(table.config.game.title);
    let mut right = Line::from(Span::styled(
        format!(" {}", shortened(&game, room)),
        look.dim(),
    ));
    if table.spectators > 0 && columns > 44 {
        let count = format!("  {}", look.say(t::WATCHING.with("n", table.spectators)));
        right.push_span(Span::styled(count, look.ink(Hue::Green)));
    }
    spread(players, right, columns)
}

#[derive(Hash)]
enum WatchRow<'a> {
    Fixed(Phrase),
    Table(&'a TableSummary),
}

/// What can be done with another player.
enum Choice {
    Challenge(&'static Listing),
    Follow,
    Profile,
}

pub struct WatchPage {
    overview: Arc<Overview>,
    /// The tables and the people.
    panes: Panes,
}

impl WatchPage {
    pub fn open(ui: &mut Ui) -> Self {
        let overview = ui.overview();
        let mut panes = Panes::new();
        if !overview.live.is_empty() {
            panes.left.selected = FIXED.len();
        }
        Self { overview, panes }
    }

    async fn choose(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        let name = match self.panes.left.selected {
            _ if self.panes.on_right => {
                Some(self.overview.people[self.panes.right.selected].name.clone())
            }
            0 => return Ok(Some(Route::Watch(WatchTarget::Tv))),
            1 => return self.find_table(ui).await,
            2 => ask_line(ui, self, t::FIND_PLAYER, Field::new(t::FIELD_NAME, "")).await?,
            row => {
                let code = self.overview.live[row - FIXED.len()].config.code.clone();
                return Ok(Some(Route::Watch(WatchTarget::Table(code))));
            }
        };
        match name {
            Some(name) => self.approach(ui, &name).await,
            None => Ok(None),
        }
    }

    async fn find_table(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Route>> {
        let field = Field::new(t::FIELD_CODE, "");
        let Some(typed) = ask_line(ui, self, t::FIND_TABLE, field).await? else {
            return Ok(None);
        };
        let code = TableCode::typed(&typed);
        if let Some(live) = ui.arcade.races.meant_by(ui.me()?, Some(&code)).await? {
            return Ok(Some(race::route_to(live, ui)));
        }
        if let Ok(live) = ui.arcade.tournaments.with_code(&code).await {
            return Ok(Some(tournament::route_to(live, ui.visitor)));
        }
        Ok(
            match ui.arcade.matches.join(ui.me()?, &code, ui.mode()).await {
                // At a full table one watches.
                Err(refusal) if refusal.code == Code::Refused => {
                    Some(Route::Watch(WatchTarget::Table(code)))
                }
                joined => ui.attempt(joined).map(Route::from),
            },
        )
    }

    async fn approach(&mut self, ui: &mut Ui<'_>, name: &str) -> Flow<Option<Route>> {
        let arcade = ui.arcade;
        let Some(account) = ui.attempt(arcade.records.whose(ui.me()?, Some(name)).await) else {
            return Ok(None);
        };
        let mut answers = Vec::new();
        for game in arcade.classes.games_for(&ui.visitor.account) {
            if !game.is_solo() && account.id != ui.visitor.account.id {
                let label = t::CHALLENGE_TO.with("game", game.title);
                answers.push((Choice::Challenge(game), label));
            }
        }
        answers.push((Choice::Follow, t::FOLLOW_PLAYER.into()));
        answers.push((Choice::Profile, t::SEE_PROFILE.into()));
        let choice = dialog::choose(ui, self, Msg::verbatim(&account.name), answers).await?;
        Ok(match choice {
            Some(Choice::Challenge(game)) => Some(Route::Setup(game, Rival::Named(account.name))),
            Some(Choice::Follow) => {
                let target = arcade.watching.player(ui.me()?, &account.name).await;
                ui.attempt(target).map(Route::Watch)
            }
            Some(Choice::Profile) => Some(Route::Profile(Box::new(account))),
            None => None,
        })
    }
}

impl Page for WatchPage {
    fn heading(&self) -> Heading<'_> {
        Heading::Tab(Tab::Watch)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = if self.panes.on_right {
            t::HINT_CHALLENGE
        } else {
            t::HINT_WATCH
        };
        let arrows = KeyHint::group("←↑↓→", t::HINT_CHOOSE);
        tab_key_hints(vec![KeyHint::key(Key::Enter, enter), arrows], t::HINT_BACK)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let Overview { live, people, .. } = &*self.overview;
        let Panes {
            left,
            right,
            on_right,
        } = &mut self.panes;
        let layout = if is_wide(area) {
            Layout::horizontal([Fill(1), Length(24)])
        } else {
            Layout::vertical([Fill(3), Fill(2)])
        };
        let [tables, online] = layout.areas(area);
        let inside = list_panel(frame, tables, t::PANEL_LIVE, !*on_right);
        let item = |index: usize| match FIXED.get(index) {
            Some(label) => WatchRow::Fixed(*label),
            None => WatchRow::Table(&live[index - FIXED.len()]),
        };
        left.draw(
            frame,
            inside,
            FIXED.len() + live.len(),
            !*on_right,
            item,
            |look, row, columns| match row {
                WatchRow::Fixed(label) => {
                    clipped(Span::styled(look.say(*label), look.ink(Hue::Teal)), columns)
                }
                WatchRow::Table(table) => table_line(look, table, columns),
            },
        );
        if live.is_empty() {
            when_empty(frame, inset(inside, 1, 4, 0, 0), t::NOTHING_ON);
        }
        let inside = list_panel(
            frame,
            online,
            t::ONLINE.with("n", self.overview.online),
            *on_right,
        );
        let item = |index: usize| {
            (
                &people[index].name,
                people[index].account == visitor.account.id,
            )
        };
        right.draw(
            frame,
            inside,
            people.len(),
            *on_right,
            item,
            |look, &(name, is_me), columns| {
                let style = if is_me {
                    look.ink(Hue::Green)
                } else {
                    look.text()
                };
                clipped(Span::styled(name, style), columns)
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
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let Overview { live, people, .. } = &*page.overview;
        let lengths = [FIXED.len() + live.len(), people.len()];
        let mut route = None;
        match page.panes.input(lengths, input) {
            Pick::Chosen => route = Box::pin(page.choose(ui)).await?,
            Pick::Past(direction) => page.panes.cross(direction),
            _ => route = tab_input(ui, &mut page, input).await?,
        }
        if let Some(route) = route {
            return Ok(route);
        }
    }
}
