//! What stands beside a board, or above it where there is no room: players, clocks, facts, the
//! result.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};

use super::{Ending, FEED, MatchDisplay, Remark, count_down};
use crate::games::{Turn, seat_hue, seat_mark};
use crate::model::Seat;
use crate::table::MatchView;
use crate::term::{Canvas, Hue, centred, inset, shortened, width, wrap};
use crate::text::{self, Phrase, t};

const LITTLE_TIME: Duration = Duration::from_secs(20);

pub struct Panel<'a> {
    pub display: &'a MatchDisplay,
    pub view: &'a MatchView,
}

impl Panel<'_> {
    fn is_running(&self) -> bool {
        !self.display.is_replay && !self.view.is_over()
    }

    /// A seat's clock, with a redraw asked for when its digits next change.
    fn clock(&self, canvas: &mut Canvas, seat: Seat) -> Option<Duration> {
        let left = self.view.status.clocks?[seat];
        if self.is_running() && self.view.board.turn(seat) == Turn::Go {
            count_down(canvas, left);
        }
        Some(left)
    }

    fn facts(&self, canvas: &mut Canvas) -> Vec<(Phrase, String)> {
        let mut facts = Vec::new();
        for (label, value) in self.view.board.facts() {
            facts.push((label, text::number(value, canvas.look.lang)));
        }
        if self.view.config.game.is_timed() {
            let time = self.view.status.time;
            facts.push((t::FACT_TIME, text::duration(time.since_start())));
            if self.is_running() {
                canvas.redraw_in(Duration::from_millis(1000 - time.0 % 1000));
            }
        }
        facts
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let look = canvas.look;
        let status = &self.view.status;
        let hue = seat_hue(seat);
        let inside = canvas.panel(area, "", look.ink(hue));
        let mut room = inside;
        if let Some(rating) = status.ratings[seat] {
            room = canvas.right(room, &format!(" {rating}"), look.dim());
        }
        room = canvas.text(room, &format!("{} ", seat_mark(seat)), look.ink(hue));
        canvas.text(room, &look.say(status.players[seat].label()), look.strong());
        let mut below = inset(inside, 0, 1, 0, 0);
        if let Some(left) = self.clock(canvas, seat) {
            let alarm = look.fill(Hue::Red).bold();
            let style = if left < LITTLE_TIME {
                alarm
            } else {
                look.strong()
            };
            below = canvas.right(below, &text::countdown(left), style);
        }
        let to_move = self.view.board.turn(seat) == Turn::Go;
        if to_move && self.view.seat() == Some(seat) {
            let words = format!(" {} ", look.say(t::CARD_YOUR_TURN));
            canvas.text(below, &words, look.fill(hue).bold());
        } else if to_move {
            let words = format!("► {}", look.say(t::CARD_THINKING));
            canvas.text(below, &words, look.text());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let look = canvas.look;
        let game = self.view.config.game;
        let mut take = |rows: u16| {
            let height = rows.min(area.height);
            let top = Rect { height, ..area };
            area = inset(area, 0, rows, 0, 0);
            top
        };
        let mut title = "";
        if game.is_solo() {
            title = self.view.status.players[Seat::First].name();
        } else {
            self.draw_player(canvas, take(4), Seat::First);
            self.draw_player(canvas, take(4), Seat::Second);
        }
        let facts = self.facts(canvas);
        if !facts.is_empty() {
            let inside = canvas.panel(take(facts.len() as u16 + 2), title, look.line());
            for ((label, value), row) in facts.iter().zip(inside.rows()) {
                let room = canvas.right(row, value, look.ink(Hue::Yellow).bold());
                canvas.text(room, &look.say(*label), look.text());
            }
        }
        if let Some(ending) = &self.display.ending {
            self.draw_ending(canvas, area, ending);
        } else if game.is_solo() {
            let words = self.display.aside.clone().unwrap_or(game.blurb.into());
            let below = canvas.paragraph(inset(area, 2, 1, 1, 0), &look.say(words), look.dim());
            if let Some(remark) = self.display.feed.front() {
                let text = remark.text(self.view, look.lang);
                canvas.paragraph(inset(below, 0, 1, 0, 0), &text, look.ink(Hue::Teal));
            }
        } else {
            self.draw_feed(canvas, area);
        }
    }

    /// A box as tall as its words, under a word in big letters where that fits too.
    fn draw_ending(&self, canvas: &mut Canvas, mut area: Rect, ending: &Ending) {
        let look = canvas.look;
        let mut lines = Vec::new();
        let mut add = |text: &str, style| {
            let wrapped = wrap(text, area.width.saturating_sub(4));
            lines.extend(wrapped.into_iter().map(|line| (line, style)));
        };
        let result = look.say(ending.result.clone());
        for sentence in result.replace(". ", ".\n").replace("! ", "!\n").lines() {
            add(sentence, look.strong());
        }
        for detail in &ending.details {
            add(&look.say(detail.clone()), look.ink(Hue::Teal));
        }
        if let Some(remark) = self.display.feed.front()
            && remark.is_said()
            && (!self.view.config.game.is_solo() || self.view.status.spectators > 0)
        {
            add(&remark.text(self.view, look.lang), look.ink(Hue::Teal));
        }
        let has_cheer = ending.cheer.is_some() && usize::from(area.height) >= lines.len() + 6;
        let rows = lines.len() as u16 + if has_cheer { 4 } else { 0 };
        let border = ending.cheer.map_or(look.line(), |_| look.ink(Hue::Green));
        area.height = area.height.min(rows + 4);
        let inside = canvas.panel(area, "", border);
        let mut block = centred(inside, Size::new(inside.width, rows));
        if has_cheer && let Some(word) = ending.cheer {
            canvas.big(Rect { height: 4, ..block }, &look.say(word), look.title());
            block = inset(block, 0, 4, 0, 0);
        }
        for ((line, style), row) in lines.iter().zip(block.rows()) {
            canvas.centre(row, line, *style);
        }
    }

    /// The list grows downwards and starts afresh when full. Scrolling would send it all again at
    /// every move.
    fn draw_feed(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let inside = canvas.panel(area, "", look.line());
        let page = usize::from(inside.height / 2).clamp(3, FEED) - 1;
        let shown = self.display.remarks_made.saturating_sub(2) % page + 2;
        let mut lines = Vec::new();
        for remark in self.display.feed.iter().take(shown) {
            let style = match remark {
                Remark::Said(_) => look.ink(Hue::Teal),
                Remark::Note(_) => look.text(),
            };
            let wrapped = wrap(&remark.text(self.view, look.lang), inside.width);
            if !lines.is_empty() && lines.len() + wrapped.len() > inside.height.into() {
                break;
            }
            lines.extend(wrapped.into_iter().rev().map(|line| (line, style)));
        }
        for (row, (line, style)) in inside.rows().zip(lines.iter().rev()) {
            canvas.text(row, line, *style);
        }
    }

    /// One row that stands in for the panel where there is no room for it.
    pub fn draw_strip(&self, canvas: &mut Canvas, row: Rect) {
        let look = canvas.look;
        let status = &self.view.status;
        if let Some(ending) = &self.display.ending
            && !ending.details.is_empty()
        {
            let mut parts = Vec::from_iter(ending.cheer.map(|word| look.say(word)));
            parts.extend(ending.details.iter().map(|detail| look.say(detail.clone())));
            let text = parts.join(" · ");
            return canvas.centre(row, shortened(&text, row.width), look.ink(Hue::Teal));
        }
        if self.view.config.game.is_solo() {
            let fact = |(label, value)| format!("{} {value}", look.say(label));
            let facts: Vec<_> = self.facts(canvas).into_iter().map(fact).collect();
            return canvas.centre(row, &facts.join("  "), look.strong());
        }
        let halves: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(row);
        for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
            let style = match self.view.board.turn(seat) {
                Turn::Go => look.fill(seat_hue(seat)).bold(),
                _ => look.raised().patch(look.ink(seat_hue(seat))),
            };
            canvas.fill(half, ' ', style);
            let mut room = inset(half, 1, 0, 1, 0);
            if let Some(left) = self.clock(canvas, seat) {
                room = canvas.right(room, &format!(" {}", text::countdown(left)), style);
            }
            let name = look.say(status.players[seat].label());
            let mut text = format!("{} {name}", seat_mark(seat));
            if let Some(rating) = status.ratings[seat]
                && room.width > width(&text) + 7
            {
                text += &format!("  {rating}");
            }
            canvas.text(room, &text, style);
        }
    }
}
