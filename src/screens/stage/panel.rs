//! What stands beside a board, or above it where there is no room: players, clocks, facts, the
//! result.

use super::{Ending, FEED, Stage};
use crate::games::{Turn, seat_hue, seat_mark};
use crate::model::Seat;
use crate::service::words;
use crate::term::{Canvas, Hue, centred, inset, shortened, width, wrap};
use crate::text::{self, Phrase, t};
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use std::time::Duration;

impl Stage {
    /// A seat's clock, with a redraw asked for when its digits next change.
    fn clock(&self, canvas: &mut Canvas, seat: Seat) -> Option<(String, bool)> {
        let left = self.clocks?[seat.index()];
        if self.running && self.shown.turn(seat) == Turn::Go {
            canvas.redraw_in(Duration::from_millis(left.saturating_sub(1) % 1000 + 1));
        }
        Some((text::duration(left + 999), left < 20_000))
    }

    fn facts(&self, canvas: &mut Canvas) -> Vec<(Phrase, String)> {
        let lang = canvas.look.lang;
        let mut facts: Vec<_> = self
            .shown
            .facts()
            .into_iter()
            .map(|(label, value)| (label, text::number(value, lang)))
            .collect();
        if self.config.game.is_timed() {
            facts.push((t::FACT_TIME, text::duration(self.millis)));
            if self.running {
                canvas.redraw_in(Duration::from_millis(1000 - self.millis % 1000));
            }
        }
        facts
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let (look, to_move) = (canvas.look, self.shown.turn(seat) == Turn::Go);
        let inside = canvas.panel(area, "", look.ink(seat_hue(seat)));
        let rating =
            self.ratings[seat.index()].map_or(String::new(), |rating| format!(" {rating}"));
        let room = canvas.right(inside, &rating, look.dim());
        let room = canvas.text(
            room,
            &format!("{} ", seat_mark(seat)),
            look.ink(seat_hue(seat)),
        );
        canvas.text(
            room,
            &words::name(
                self.names.get(seat.index()).map_or("", String::as_str),
                look.lang,
            ),
            look.strong(),
        );

        let mut below = inset(inside, 0, 1, 0, 0);
        if let Some((time, low)) = self.clock(canvas, seat) {
            below = canvas.right(
                below,
                &time,
                if low {
                    look.fill(Hue::Red).bold()
                } else {
                    look.strong()
                },
            );
        }
        if to_move && self.viewer == Some(seat) {
            canvas.text(
                below,
                &format!(" {} ", look.say(t::CARD_YOUR_TURN)),
                look.fill(seat_hue(seat)).bold(),
            );
        } else if to_move {
            canvas.text(
                below,
                &format!("► {}", look.say(t::CARD_THINKING)),
                look.text(),
            );
        }
    }

    pub(super) fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let (look, solo) = (canvas.look, self.config.game.is_solo());
        let mut take = |rows: u16| {
            let top = Rect {
                height: rows.min(area.height),
                ..area
            };
            area = inset(area, 0, rows, 0, 0);
            top
        };
        for seat in Seat::BOTH.into_iter().filter(|_| !solo) {
            self.draw_player(canvas, take(4), seat);
        }
        let facts = self.facts(canvas);
        if !facts.is_empty() {
            let title = self
                .names
                .first()
                .filter(|_| solo)
                .map_or("", String::as_str);
            let inside = canvas.panel(take(facts.len() as u16 + 2), title, look.line());
            for ((label, value), row) in facts.iter().zip(inside.rows()) {
                let room = canvas.right(row, value, look.ink(Hue::Yellow).bold());
                canvas.text(room, &look.say(*label), look.text());
            }
        }
        if let Some(ending) = &self.ending {
            self.draw_ending(canvas, area, ending);
        } else if solo {
            let words = self.aside.clone().unwrap_or(self.config.game.blurb.into());
            let below = canvas.paragraph(inset(area, 2, 1, 1, 0), &look.say(words), look.dim());
            if let Some((said, _)) = self.remarks(look.lang).next() {
                canvas.paragraph(inset(below, 0, 1, 0, 0), &said, look.ink(Hue::Teal));
            }
        } else {
            self.draw_feed(canvas, area);
        }
    }

    /// A box as tall as its words, under a word in big letters where that fits too.
    fn draw_ending(&self, canvas: &mut Canvas, area: Rect, ending: &Ending) {
        let (look, columns) = (canvas.look, area.width.saturating_sub(4));
        let talk = self
            .remarks(look.lang)
            .next()
            .filter(|(_, said)| *said && !self.config.game.is_solo());
        let details = ending.details.iter().map(|detail| look.say(detail.clone()));
        let details = details.chain(talk.map(|(text, _)| text.into()));
        let result = look
            .say(ending.result.clone())
            .replace(". ", ".\n")
            .replace("! ", "!\n");
        let sentences = result
            .lines()
            .map(|sentence| (sentence.into(), look.strong()));
        let mut lines = Vec::new();
        for (text, style) in sentences.chain(details.map(|text| (text, look.ink(Hue::Teal)))) {
            lines.extend(wrap(&text, columns).into_iter().map(|line| (line, style)));
        }
        let cheer = ending
            .cheer
            .filter(|_| usize::from(area.height) >= lines.len() + 6);
        let rows = lines.len() as u16 + if cheer.is_some() { 4 } else { 0 };
        let border = ending.cheer.map_or(look.line(), |_| look.ink(Hue::Green));
        let inside = canvas.panel(
            Rect {
                height: area.height.min(rows + 4),
                ..area
            },
            "",
            border,
        );
        let mut block = centred(inside, Size::new(inside.width, rows));
        if let Some(word) = cheer {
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
        let shown = self.remarks_made.saturating_sub(2) % page + 2;
        let mut lines = Vec::new();
        for (text, said) in self.remarks(look.lang).take(shown) {
            let style = if said {
                look.ink(Hue::Teal)
            } else {
                look.text()
            };
            let wrapped = wrap(&text, inside.width);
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
    pub(super) fn draw_strip(&self, canvas: &mut Canvas, row: Rect) {
        let look = canvas.look;
        if let Some(ending) = self
            .ending
            .as_ref()
            .filter(|ending| !ending.details.is_empty())
        {
            let details = ending.details.iter().map(|detail| look.say(detail.clone()));
            let parts: Vec<_> = ending
                .cheer
                .map(|word| look.say(word))
                .into_iter()
                .chain(details)
                .collect();
            return canvas.centre(
                row,
                shortened(&parts.join(" · "), row.width),
                look.ink(Hue::Teal),
            );
        }
        if self.config.game.is_solo() {
            let facts: Vec<_> = self
                .facts(canvas)
                .iter()
                .map(|(label, value)| format!("{} {value}", look.say(*label)))
                .collect();
            return canvas.centre(row, &facts.join("  "), look.strong());
        }
        let halves: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(row);
        for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
            let to_move = self.shown.turn(seat) == Turn::Go;
            let style = if to_move {
                look.fill(seat_hue(seat)).bold()
            } else {
                look.raised().patch(look.ink(seat_hue(seat)))
            };
            canvas.fill(half, ' ', style);
            let time = self
                .clock(canvas, seat)
                .map_or(String::new(), |(time, _)| format!(" {time}"));
            let room = canvas.right(inset(half, 1, 0, 1, 0), &time, style);
            let name = format!(
                "{} {}",
                seat_mark(seat),
                words::name(
                    self.names.get(seat.index()).map_or("", String::as_str),
                    look.lang
                )
            );
            let rating = self.ratings[seat.index()]
                .filter(|_| room.width > width(&name) + 7)
                .map_or(String::new(), |rating| format!("  {rating}"));
            canvas.text(room, &(name + &rating), style);
        }
    }
}
