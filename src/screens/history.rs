//! A player's record in each game and their finished matches: one's own tab, or a profile.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::chrome::{Heading, Tab, menu_area, tab_input, tab_key_hints};
use super::list::{List, Pick, list_panel, when_empty};
use super::{Flow, Page, Route, Ui};
use crate::model::{Account, Seat, Verdict};
use crate::service::{GameRecord, Visitor, words};
use crate::store::Recap;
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
    pub async fn open(ui: &mut Ui<'_>, other: Option<Account>) -> Self {
        let is_tab = other.is_none();
        let whose = other.unwrap_or_else(|| ui.visitor.account.clone());
        let records = ui.visitor.profile(&whose).await;
        let records = ui.attempt(records).unwrap_or_default();
        let mut page = Self {
            whose,
            is_tab,
            records,
            recaps: Vec::new(),
            complete: false,
            list: List::default(),
        };
        page.read_more(ui).await;
        page
    }

    /// Reads the next page when the cursor nears the end.
    async fn read_more(&mut self, ui: &mut Ui<'_>) {
        if !self.complete && self.list.selected + 20 >= self.recaps.len() {
            let more = ui
                .visitor
                .history(&self.whose, self.recaps.len() as u32, PAGE)
                .await;
            let more = ui.attempt(more).unwrap_or_default();
            self.complete = more.len() < PAGE as usize || self.recaps.len() >= MOST;
            self.recaps.extend(more);
        }
    }

    fn seat(&self, recap: &Recap) -> Seat {
        recap.seat_of(self.whose.id).unwrap_or(Seat::First)
    }

    fn draw_records(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let inside = canvas.panel(area, &self.whose.name, look.line());
        for (record, row) in self.records.iter().zip(inside.rows()) {
            let [counts, places] = record.words(look.lang);
            let after_title = canvas.text(row, &look.say(record.game.title), look.strong());
            let rest = if inside.width < 60 {
                after_title
            } else {
                canvas.text(inset(row, 17, 0, 0, 0), &counts, look.dim())
            };
            let room = inset(rest, 1, 0, 0, 0);
            if places.is_empty() && inside.width < 60 {
                canvas.right(room, &counts, look.dim());
            }
            canvas.right(room, shortened(&places, room.width), look.ink(Hue::Teal));
        }
    }
}

impl Page for History {
    fn heading(&self) -> Heading {
        if self.is_tab {
            Heading::Tab(Tab::History)
        } else {
            Heading::Bar(t::PROFILE_OF.with("name", &self.whose.name), None)
        }
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut key_hints = vec![
            KeyHint::key(Key::Enter, t::HINT_REPLAY),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
        ];
        key_hints.extend(
            tab_key_hints(Tab::History)
                .into_iter()
                .skip(usize::from(!self.is_tab)),
        );
        key_hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        let (look, area) = (canvas.look, menu_area(area));
        let record_rows = if self.records.is_empty() {
            0
        } else {
            (self.records.len() as u16 + 2).min(area.height / 2)
        };
        let detail_rows = if area.width < 70 { 3 } else { 2 };
        let [records, matches, detail] =
            Layout::vertical([Length(record_rows), Fill(1), Length(detail_rows)]).areas(area);
        self.draw_records(canvas, records);
        let inside = list_panel(canvas, matches, t::PANEL_MATCHES, true);
        if self.recaps.is_empty() {
            when_empty(canvas, inside, t::HISTORY_EMPTY);
        }

        let mut list = std::mem::take(&mut self.list);
        list.draw(
            canvas,
            inside,
            self.recaps.len(),
            true,
            |canvas, index, room, over| {
                let (recap, wide) = (&self.recaps[index], room.width >= 66);
                let [result, with, counts] = words::recap(recap, self.seat(recap), look.lang);
                let hue = match recap
                    .seats
                    .get(self.seat(recap).index())
                    .and_then(|seat| seat.verdict)
                {
                    Some(Verdict::Win) => Hue::Green,
                    Some(Verdict::Loss) if !recap.config.game.is_solo() => Hue::Red,
                    _ => Hue::Grey,
                };
                let widths = if wide {
                    [Length(10), Fill(3), Fill(5), Length(20)]
                } else {
                    [Length(10), Fill(1), Length(0), Length(0)]
                };
                let cells: [Rect; 4] = Layout::horizontal(widths)
                    .spacing(u16::from(wide))
                    .areas(room);
                canvas.text(cells[0], &result, look.ink(hue).bold().patch(over));
                let heading = look.say(words::heading(&recap.config));
                canvas.text(
                    cells[1],
                    shortened(&heading, cells[1].width),
                    look.text().patch(over),
                );
                canvas.text(cells[2], &with, look.text().patch(over));
                canvas.right(
                    cells[3],
                    &counts.split(" · ").take(2).collect::<Vec<_>>().join(" · "),
                    look.dim().patch(over),
                );
            },
        );
        self.list = list;

        if let Some(recap) = self.recaps.get(self.list.selected) {
            let [_, with, counts] = words::recap(recap, self.seat(recap), look.lang);
            let parts = [
                format!("#{}", recap.id),
                visitor.arcade.when(recap.touched),
                look.say(words::heading(&recap.config)).into_owned(),
                with,
                counts,
            ];
            let text = parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" · ");
            canvas.paragraph(inset(detail, 1, 0, 1, 0), &text, look.dim());
        }
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_HISTORY_TAB.into()]
    }
}

/// Shows `other`'s profile, or without one the player's own tab.
pub async fn show(ui: &mut Ui<'_>, other: Option<Account>) -> Flow {
    ui.look_away();
    let mut page = History::open(ui, other).await;
    loop {
        page.read_more(ui).await;
        let Some(input) = ui.next(&mut page).await? else {
            continue;
        };
        if page.list.input(page.recaps.len(), input) == Pick::Chosen {
            let rerun = ui.visitor.replay(page.recaps[page.list.selected].id).await;
            if let Some(rerun) = ui.attempt(rerun) {
                return Ok(Route::Replay(Box::new(rerun)));
            }
        } else if !page.is_tab && input.goes_back() {
            return Ok(Route::Back);
        } else if page.is_tab
            && let Some(place) = tab_input(ui, &mut page, input).await?
        {
            return Ok(place);
        }
    }
}
