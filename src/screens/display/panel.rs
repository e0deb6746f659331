//! What stands beside a board, or above it where there is no room: players, clocks, facts, the
//! result. Whatever a move changes is a small region of its own, so that a move draws no border.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::{Ending, FEED, MatchDisplay, Remark, count_down};
use crate::games::{Occupant, Players, Turn, seat_hue, seat_mark};
use crate::model::Seat;
use crate::screens::regions::paragraph;
use crate::table::MatchView;
use crate::term::{
    Canvas, Frame, Hue, centred, inset, panel_inside, rows_of, shortened, width, wrapped,
};
use crate::text::{self, Msg, Phrase, t};

const LITTLE_TIME: Duration = Duration::from_secs(20);

pub struct Panel<'a> {
    pub display: &'a MatchDisplay,
    pub view: &'a MatchView,
}

#[derive(Hash)]
struct Nameplate<'a> {
    seat: Seat,
    player: &'a Occupant,
    rating: Option<String>,
}

#[derive(Hash)]
struct Activity {
    seat: Seat,
    to_move: bool,
    is_viewer: bool,
    clock: Option<String>,
    has_little_time: bool,
}

impl Panel<'_> {
    fn is_running(&self) -> bool {
        !self.display.is_replay && !self.view.is_over()
    }

    fn nameplate(&self, seat: Seat) -> Nameplate<'_> {
        let status = &self.view.status;
        Nameplate {
            seat,
            player: &status.players[seat],
            rating: status.ratings[seat].map(|rating| rating.to_string()),
        }
    }

    /// It asks for a redraw when the clock's digits next change.
    fn activity(&self, frame: &mut Frame, seat: Seat) -> Activity {
        let to_move = self.view.board.turn(seat) == Turn::Go;
        let left = self.view.status.clocks.map(|clocks| clocks[seat]);
        if let Some(left) = left
            && to_move
            && self.is_running()
        {
            count_down(frame, left);
        }
        Activity {
            seat,
            to_move,
            is_viewer: self.view.seat() == Some(seat),
            clock: left.map(text::countdown),
            has_little_time: left.is_some_and(|left| left < LITTLE_TIME),
        }
    }

    fn facts(&self, frame: &mut Frame) -> Vec<(Phrase, String)> {
        let mut facts = Vec::new();
        for (label, value) in self.view.board.facts(self.view.seat()) {
            facts.push((label, text::number(value, frame.look.lang)));
        }
        if self.view.config.game.is_timed() {
            let time = self.view.status.time;
            facts.push((t::FACT_TIME, text::duration(time.since_start())));
            if self.is_running() {
                frame.redraw_in(Duration::from_millis(1000 - time.0 % 1000));
            }
        }
        facts
    }

    pub fn draw(&self, frame: &mut Frame, mut area: Rect) {
        let look = frame.look;
        let game = self.view.config.game;
        let players = &*self.view.status.players;
        let mut take = |rows: u16| {
            let top = Rect {
                height: rows.min(area.height),
                ..area
            };
            area = inset(area, 0, rows, 0, 0);
            top
        };
        let mut title = "";
        if game.is_solo() {
            title = players[Seat::First].name();
        } else {
            for seat in Seat::BOTH {
                let card = take(4);
                frame.region(card, &self.nameplate(seat), draw_card);
                let activity = self.activity(frame, seat);
                frame.region(
                    inset(panel_inside(card), 0, 1, 0, 0),
                    &activity,
                    draw_activity,
                );
            }
        }
        let facts = self.facts(frame);
        if !facts.is_empty() {
            let inside = draw_border(frame, take(facts.len() as u16 + 2), title);
            for (fact, row) in facts.iter().zip(inside.rows()) {
                frame.region(row, fact, |canvas, row, (label, value)| {
                    let look = canvas.look;
                    let room = canvas.right(row, value, look.ink(Hue::Yellow).bold());
                    canvas.text(room, &look.say(*label), look.text());
                });
            }
        }
        let latest = self.display.feed.front();
        if let Some(ending) = &self.display.ending {
            let has_listeners = !game.is_solo() || self.view.status.spectators > 0;
            let said = latest.filter(|remark| remark.is_said() && has_listeners);
            frame.region(
                area,
                &(ending, said.map(|said| said.words(players))),
                draw_ending,
            );
        } else if game.is_solo() {
            let words = self.display.aside.clone().unwrap_or(game.blurb.into());
            let below = paragraph(frame, inset(area, 2, 1, 1, 0), words, look.dim());
            if let Some(remark) = latest {
                paragraph(
                    frame,
                    inset(below, 0, 1, 0, 0),
                    remark.words(players),
                    look.ink(Hue::Teal),
                );
            }
        } else {
            let inside = draw_border(frame, area, "");
            frame.region(
                inside,
                &(&self.display.feed, self.display.remarks_made, players),
                draw_feed,
            );
        }
    }

    /// One row that stands in for the panel where there is no room for it.
    pub fn draw_strip(&self, frame: &mut Frame, row: Rect) {
        if let Some(ending) = &self.display.ending
            && !ending.details.is_empty()
        {
            frame.region(row, ending, |canvas, row, ending| {
                let look = canvas.look;
                let mut parts = Vec::from_iter(ending.cheer.map(|word| look.say(word)));
                parts.extend(ending.details.iter().map(|detail| look.say(detail.clone())));
                canvas.centre(
                    row,
                    shortened(&parts.join(" · "), row.width),
                    look.ink(Hue::Teal),
                );
            });
        } else if self.view.config.game.is_solo() {
            let facts = self.facts(frame);
            frame.region(row, &facts, |canvas, row, facts| {
                let look = canvas.look;
                let fact =
                    |(label, value): &(Phrase, String)| format!("{} {value}", look.say(*label));
                canvas.centre(
                    row,
                    &Vec::from_iter(facts.iter().map(fact)).join("  "),
                    look.strong(),
                );
            });
        } else {
            let halves: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(row);
            for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
                let activity = self.activity(frame, seat);
                frame.region(half, &(self.nameplate(seat), activity), draw_half_strip);
            }
        }
    }
}

/// Returns the inside.
fn draw_border(frame: &mut Frame, area: Rect, title: &str) -> Rect {
    frame.region(area, title, |canvas, area, title| {
        _ = canvas.panel(area, title, canvas.look.line())
    });
    panel_inside(area)
}

fn draw_card(canvas: &mut Canvas, area: Rect, plate: &Nameplate) {
    let look = canvas.look;
    let ink = look.ink(seat_hue(plate.seat));
    let mut room = canvas.panel(area, "", ink);
    if let Some(rating) = &plate.rating {
        room = canvas.right(room, &format!(" {rating}"), look.dim());
    }
    room = canvas.text(room, &format!("{} ", seat_mark(plate.seat)), ink);
    canvas.text(room, &look.say(plate.player.label()), look.strong());
}

fn draw_activity(canvas: &mut Canvas, mut row: Rect, activity: &Activity) {
    let look = canvas.look;
    if let Some(clock) = &activity.clock {
        let style = if activity.has_little_time {
            look.fill(Hue::Red).bold()
        } else {
            look.strong()
        };
        row = canvas.right(row, clock, style);
    }
    if activity.to_move && activity.is_viewer {
        let words = format!(" {} ", look.say(t::CARD_YOUR_TURN));
        canvas.text(row, &words, look.fill(seat_hue(activity.seat)).bold());
    } else if activity.to_move {
        canvas.text(
            row,
            &format!("► {}", look.say(t::CARD_THINKING)),
            look.text(),
        );
    }
}

fn draw_half_strip(canvas: &mut Canvas, half: Rect, (plate, activity): &(Nameplate, Activity)) {
    let look = canvas.look;
    let hue = seat_hue(plate.seat);
    let style = if activity.to_move {
        look.fill(hue).bold()
    } else {
        look.raised().patch(look.ink(hue))
    };
    canvas.fill(half, ' ', style);
    let mut room = inset(half, 1, 0, 1, 0);
    if let Some(clock) = &activity.clock {
        room = canvas.right(room, &format!(" {clock}"), style);
    }
    let mut text = format!(
        "{} {}",
        seat_mark(plate.seat),
        look.say(plate.player.label())
    );
    if let Some(rating) = &plate.rating
        && room.width > width(&text) + 7
    {
        text += &format!("  {rating}");
    }
    canvas.text(room, &text, style);
}

/// A box as tall as its words, under a word in big letters where that fits too.
fn draw_ending(canvas: &mut Canvas, mut area: Rect, (ending, said): &(&Ending, Option<Msg>)) {
    let look = canvas.look;
    let result = look
        .say(ending.result.clone())
        .replace(". ", ".\n")
        .replace("! ", "!\n");
    let mut lines: Vec<_> = result
        .lines()
        .map(|sentence| Line::styled(sentence, look.strong()))
        .collect();
    for detail in ending.details.iter().chain(said) {
        lines.push(Line::styled(
            look.say(detail.clone()).replace('\n', " "),
            look.ink(Hue::Teal),
        ));
    }
    let text = wrapped(lines).centered();
    let text_rows = rows_of(&text, area.width.saturating_sub(4));
    let cheer = ending.cheer.filter(|_| area.height >= text_rows + 6);
    let rows = text_rows + cheer.map_or(0, |_| 4);
    let border = ending.cheer.map_or(look.line(), |_| look.ink(Hue::Green));
    area.height = area.height.min(rows + 4);
    let inside = canvas.panel(area, "", border);
    let mut block = centred(inside, Size::new(inside.width, rows));
    if let Some(word) = cheer {
        canvas.big(Rect { height: 4, ..block }, &look.say(word), look.title());
        block = inset(block, 0, 4, 0, 0);
    }
    canvas.render(block, text);
}

/// The list grows downwards and starts afresh when full. Scrolling would send it all again at
/// every move.
fn draw_feed(
    canvas: &mut Canvas,
    area: Rect,
    &(feed, made, players): &(&VecDeque<Remark>, usize, &Players),
) {
    let look = canvas.look;
    let page = usize::from(area.height / 2).clamp(3, FEED) - 1;
    let mut shown = Vec::new();
    let mut rows = 0;
    for remark in feed.iter().take(made.saturating_sub(2) % page + 2) {
        let style = if remark.is_said() {
            look.ink(Hue::Teal)
        } else {
            look.text()
        };
        let line = Line::styled(look.say(remark.words(players)).replace('\n', " "), style);
        rows += rows_of(&wrapped(line.clone()), area.width);
        if !shown.is_empty() && rows > area.height {
            break;
        }
        shown.insert(0, line);
    }
    canvas.render(area, wrapped(shown));
}
