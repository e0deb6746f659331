//! A player's record in each game and their finished matches: one's own tab, or a profile.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::chrome::menu_area;
use super::list::{List, Pick, list_panel, when_empty};
use super::tabs::{tab_input, tab_key_hints};
use super::{Flow, Heading, Page, Route, Tab, Ui, next_input};
use crate::model::{Account, Seat, Verdict};
use crate::service::{GameRecord, Recap, Visitor, words};
use crate::term::{Canvas, Hue, Key, KeyHint, inset, shortened};
use crate::text::{Msg, t};

const PAGE: u32 = 40;
const MOST: usize = 2000;

pub struct History {
    whose: Account,
    is_tab: bool,
    records: Vec<GameRecord>,
    recaps: Vec<Recap>,
    complete: bool,
    list: List,
}

impl History {
    pub async fn open(ui: &mut Ui<'_>, other: Option<Account>) -> Flow<Self> {
        let is_tab = other.is_none();
        let whose = other.unwrap_or_else(|| ui.visitor.account.clone());
        let records = ui.arcade.records.profile(ui.me()?, &whose).await;
        Ok(Self {
            whose,
            is_tab,
            records: ui.attempt(records).unwrap_or_default(),
            recaps: Vec::new(),
            complete: false,
            list: List::default(),
        })
    }

    /// Reads the next page when the cursor nears the end.
    pub async fn read_more(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        if !self.complete && self.list.selected + 20 >= self.recaps.len() {
            let records = &ui.arcade.records;
            let skip = self.recaps.len() as u32;
            let more = records.history(ui.me()?, &self.whose, skip, PAGE).await;
            let more = ui.attempt(more).unwrap_or_default();
            self.complete = more.len() < PAGE as usize || self.recaps.len() >= MOST;
            self.recaps.extend(more);
        }
        Ok(())
    }

    fn draw_records(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let inside = canvas.panel(area, &self.whose.name, look.line());
        for (record, row) in self.records.iter().zip(inside.rows()) {
            let tally = look.say(words::tally(record));
            let bests = words::bests(record, look.lang);
            let mut rest = canvas.text(row, &look.say(record.game.title), look.strong());
            if inside.width >= 60 {
                rest = canvas.text(inset(row, 17, 0, 0, 0), &tally, look.dim());
            } else if bests.is_empty() {
                canvas.right(inset(rest, 1, 0, 0, 0), &tally, look.dim());
            }
            let room = inset(rest, 1, 0, 0, 0);
            canvas.right(room, shortened(&bests, room.width), look.ink(Hue::Teal));
        }
    }
}

fn seat_in(recap: &Recap, whose: &Account) -> Seat {
    recap.players().seat_of(whose.id).unwrap_or(Seat::First)
}

fn draw_recap(canvas: &mut Canvas, recap: &Recap, seat: Seat, room: Rect, over: Style) {
    let look = canvas.look;
    let [result, with, counts] = words::recap(recap, seat, look.lang);
    let hue = match recap.seats.get(seat.index()).and_then(|seat| seat.verdict) {
        Some(Verdict::Win) => Hue::Green,
        Some(Verdict::Loss) if !recap.config.game.is_solo() => Hue::Red,
        _ => Hue::Grey,
    };
    let columns = match room.width {
        66.. => Layout::horizontal([Length(10), Fill(3), Fill(5), Length(20)]).spacing(1),
        _ => Layout::horizontal([Length(10), Fill(1), Length(0), Length(0)]),
    };
    let [first, second, third, last] = columns.areas(room);
    let style = look.text().patch(over);
    canvas.text(first, &result, look.ink(hue).bold().patch(over));
    let heading = look.say(recap.config.heading());
    canvas.text(second, shortened(&heading, second.width), style);
    canvas.text(third, &with, style);
    let counts: Vec<_> = counts.split(" · ").take(2).collect();
    canvas.right(last, &counts.join(" · "), look.dim().patch(over));
}

impl Page for History {
    fn heading(&self) -> Heading {
        if self.is_tab {
            return Heading::Tab(Tab::History);
        }
        Heading::Bar(t::PROFILE_OF.with("name", &self.whose.name), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = KeyHint::key(Key::Enter, t::HINT_REPLAY);
        let arrows = KeyHint::group("↑↓", t::HINT_CHOOSE);
        if self.is_tab {
            return tab_key_hints(vec![enter, arrows], t::HINT_BACK);
        }
        vec![enter, arrows, KeyHint::letter('q', t::HINT_BACK)]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let look = canvas.look;
        let area = menu_area(area);
        let record_rows = match self.records.len() as u16 {
            0 => 0,
            count => (count + 2).min(area.height / 2),
        };
        let detail_rows = if area.width < 70 { 3 } else { 2 };
        let [records, matches, detail] =
            Layout::vertical([Length(record_rows), Fill(1), Length(detail_rows)]).areas(area);
        self.draw_records(canvas, records);
        let Self { recaps, list, .. } = self;
        let inside = list_panel(canvas, matches, t::PANEL_MATCHES, true);
        if recaps.is_empty() {
            when_empty(canvas, inside, t::HISTORY_EMPTY);
        }
        let draw_row = |canvas: &mut Canvas, index: usize, room, over| {
            let seat = seat_in(&recaps[index], &self.whose);
            draw_recap(canvas, &recaps[index], seat, room, over);
        };
        list.draw(canvas, inside, recaps.len(), true, draw_row);
        if let Some(recap) = recaps.get(list.selected) {
            let [_, with, counts] = words::recap(recap, seat_in(recap, &self.whose), look.lang);
            let when = visitor.arcade.when(recap.touched);
            let game = look.say(recap.config.heading()).into();
            let mut parts = vec![format!("#{}", recap.id), when, game, with, counts];
            parts.retain(|part| !part.is_empty());
            canvas.paragraph(inset(detail, 1, 0, 1, 0), &parts.join(" · "), look.dim());
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_HISTORY_TAB.into()]
    }
}

/// Shows `other`'s profile, or without one the player's own tab.
pub async fn show(ui: &mut Ui<'_>, other: Option<Account>) -> Flow {
    ui.look_away();
    let mut page = History::open(ui, other).await?;
    loop {
        page.read_more(ui).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let route = if page.list.input(page.recaps.len(), input) == Pick::Chosen {
            let id = page.recaps[page.list.selected].id;
            let played = ui.arcade.records.replay(ui.me()?, id).await;
            ui.attempt(played).map(Box::new).map(Route::Replay)
        } else if page.is_tab {
            tab_input(ui, &mut page, input).await?
        } else {
            input.goes_back().then_some(Route::Back)
        };
        if let Some(route) = route {
            return Ok(route);
        }
    }
}
