//! A player's record in each game and their finished matches.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets;

use crate::model::{Account, AccountId, Seat, Verdict};
use crate::screens::list::{List, ListView, Pick, row_width};
use crate::screens::regions::{is_wide, list_panel, menu_area, when_empty};
use crate::screens::{Flow, Heading, Page, Ui, coach, next_input, replay};
use crate::service::{GameRecord, Recap, Visitor, words};
use crate::term::{Canvas, Frame, Hue, Key, KeyHint, clipped, inset, shortened, spread};
use crate::text::{Msg, t};

const PAGE: u32 = 40;
const MOST: usize = 2000;

pub struct History {
    whose: Account,
    records: Vec<GameRecord>,
    recaps: Vec<Recap>,
    complete: bool,
    list: List,
}

impl History {
    pub async fn open(ui: &mut Ui<'_>, whose: Account) -> Flow<Self> {
        let records = ui.arcade.records.profile(ui.me()?, &whose).await;
        Ok(Self {
            whose,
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
}

fn draw_records(canvas: &mut Canvas, area: Rect, &(name, records): &(&str, &[GameRecord])) {
    let look = canvas.look;
    let inside = canvas.panel(area, name, false);
    let line = |record: &GameRecord| {
        let tally = Span::styled(look.say(words::tally(record)), look.dim());
        let bests = words::bests(record, look.lang);
        let title = look.say(record.game.title);
        let left = if inside.width >= 60 {
            Span::styled(format!("{title:17}"), look.strong()) + tally
        } else if bests.is_empty() {
            return spread(Span::styled(title, look.strong()), tally, inside.width);
        } else {
            Span::styled(title, look.strong()).into()
        };
        let room = inside.width.saturating_sub(left.width() as u16 + 1);
        let bests = Span::styled(shortened(&bests, room).to_owned(), look.ink(Hue::Teal));
        spread(left, clipped(bests, room), inside.width)
    };
    canvas.render(inside, widgets::List::new(records.iter().map(line)));
}

fn seat_in(recap: &Recap, whose: AccountId) -> Seat {
    recap.players().seat_of(whose).unwrap_or(Seat::First)
}

fn draw_recaps(
    canvas: &mut Canvas,
    area: Rect,
    &(ref view, recaps, whose): &(ListView, &[Recap], AccountId),
) {
    let look = canvas.look;
    let row = |recap: &Recap, heading_width: u16| {
        let seat = seat_in(recap, whose);
        let words::RecapWords {
            result,
            with,
            counts,
        } = words::recap(recap, seat, look.lang);
        let hue = match recap.seats.get(seat.index()).and_then(|seat| seat.verdict) {
            Some(Verdict::Win) => Hue::Green,
            Some(Verdict::Loss) if !recap.config.game.is_solo() => Hue::Red,
            _ => Hue::Grey,
        };
        let heading = shortened(&look.say(recap.config.heading()), heading_width).to_owned();
        let counts: Vec<_> = counts.split(" · ").take(2).collect();
        let counts = Line::styled(counts.join(" · "), look.dim()).right_aligned();
        [
            Line::styled(result, look.ink(hue).bold()),
            heading.into(),
            with.into(),
            counts,
        ]
    };
    let room = row_width(area);
    if room >= 66 {
        let heading_width = ((room - 33) * 3).div_ceil(8);
        let columns = [Length(10), Length(heading_width), Fill(1), Length(20)];
        view.draw_table(
            canvas,
            area,
            recaps.iter().map(|recap| row(recap, heading_width)),
            columns,
        );
    } else {
        let rows = recaps
            .iter()
            .map(|recap| row(recap, room.saturating_sub(11)));
        view.draw_table(
            canvas,
            area,
            rows.map(|[result, heading, ..]| [result, heading]),
            [Length(10), Fill(1)],
        );
    }
}

/// All about the match under the cursor.
fn draw_detail(canvas: &mut Canvas, area: Rect, &(recap, seat, ref when): &(&Recap, Seat, String)) {
    let look = canvas.look;
    let words::RecapWords { with, counts, .. } = words::recap(recap, seat, look.lang);
    let game = look.say(recap.config.heading()).into();
    let mut parts = vec![format!("#{}", recap.id), when.clone(), game, with, counts];
    parts.retain(|part| !part.is_empty());
    canvas.paragraph(area, &parts.join(" · "), look.dim());
}

impl Page for History {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(Msg::joined(t::TAB_HISTORY, &self.whose.name), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(Key::Enter, t::HINT_REPLAY),
            KeyHint::letter('c', t::HINT_COACH),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::letter('q', t::HINT_BACK),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        let area = menu_area(inset(area, 0, 1, 0, 0));
        let record_rows = match self.records.len() as u16 {
            0 => 0,
            count => (count + 2).min(area.height / 2),
        };
        let detail_rows = if is_wide(area) { 2 } else { 3 };
        let [records, matches, detail] =
            Layout::vertical([Length(record_rows), Fill(1), Length(detail_rows)]).areas(area);
        frame.region(
            records,
            &(self.whose.name.as_str(), &self.records[..]),
            draw_records,
        );
        let inside = list_panel(frame, matches, t::PANEL_MATCHES, true);
        let view = self.list.view(inside.height, self.recaps.len(), true);
        let Some(recap) = self.recaps.get(self.list.selected) else {
            return when_empty(frame, inside, t::HISTORY_EMPTY);
        };
        let shown = &self.recaps[view.shown.clone()];
        frame.region(inside, &(view, shown, self.whose.id), draw_recaps);
        let when = visitor.arcade.when(recap.touched);
        frame.region(
            inset(detail, 1, 0, 1, 0),
            &(recap, seat_in(recap, self.whose.id), when),
            draw_detail,
        );
    }

    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_HISTORY_TAB.into()]
    }
}

/// Returns when the player goes back.
pub async fn show(ui: &mut Ui<'_>, whose: Account) -> Flow<()> {
    let mut page = History::open(ui, whose).await?;
    loop {
        page.read_more(ui).await?;
        let Some(input) = next_input(ui, &mut page).await? else {
            continue;
        };
        let pick = page.list.input(page.recaps.len(), input);
        match page.recaps.get(page.list.selected) {
            _ if input.goes_back() => return Ok(()),
            Some(recap) if pick == Pick::Chosen => replay::open(ui, recap.id).await?,
            Some(recap) if input.letter() == Some('c') => coach::open(ui, recap.id).await?,
            _ => {}
        }
    }
}
