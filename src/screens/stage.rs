//! A board with its players, clocks and result around it, for live tables and replays alike.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::chrome::too_small;
use crate::games::{Chance, Options, Scene, Seed, Shown, Timer, Told, Turn, seat_hue, seat_mark};
use crate::model::{Lang, Seat};
use crate::service::words;
use crate::store::{Header, Rating};
use crate::term::{Canvas, Hue, centred, inset, width, wrap};
use crate::text::{self, Msg, Phrase, t};

const PANEL: u16 = 28;
const FEED: usize = 12;
/// Slow enough that nothing flashes more than three times a second.
const CONFETTI_STEP: Duration = Duration::from_millis(340);

pub enum Remark {
    Told(Told),
    Said(Msg),
}

/// What is shown when a match is over.
pub struct Ending {
    /// A word for big letters, and with it confetti.
    pub cheer: Option<Phrase>,
    pub result: Msg,
    pub details: Vec<Msg>,
}

pub struct Stage {
    pub header: Arc<Header>,
    pub shown: Box<dyn Shown>,
    pub names: Vec<String>,
    pub viewer: Option<Seat>,
    pub prefs: Options,
    pub ratings: [Option<Rating>; 2],
    pub clocks: Option<[u64; 2]>,
    pub millis: u64,
    /// Whether time is passing.
    pub running: bool,
    /// A line under the facts, such as the player's best.
    pub aside: Option<Msg>,
    pub ending: Option<Ending>,
    feed: VecDeque<Remark>,
    confetti: Timer,
}

impl Stage {
    pub fn new(header: Arc<Header>, shown: Box<dyn Shown>, prefs: Options) -> Self {
        Self {
            header,
            shown,
            prefs,
            names: Vec::new(),
            viewer: None,
            ratings: [None; 2],
            clocks: None,
            millis: 0,
            running: false,
            aside: None,
            ending: None,
            feed: VecDeque::new(),
            confetti: Timer::default(),
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        self.feed.truncate(FEED - 1);
        self.feed.push_front(remark);
    }

    /// Solo boards show for themselves what happened.
    pub fn tell(&mut self, told: Vec<Told>) {
        if !self.header.game.is_solo() {
            told.into_iter()
                .for_each(|told| self.remark(Remark::Told(told)));
        }
    }

    pub fn clear_feed(&mut self) {
        self.feed.clear();
    }

    pub fn end(&mut self, ending: Ending) {
        if ending.cheer.is_some() {
            self.confetti.start();
        }
        self.ending = Some(ending);
    }

    /// Runs `with` on the board and what it needs to know.
    pub fn with_scene<T>(
        &mut self,
        lang: Lang,
        with: impl FnOnce(&mut dyn Shown, &Scene) -> T,
    ) -> T {
        let names = words::names(&self.names, lang);
        let over = self.shown.outcome().is_some();
        let scene = Scene {
            viewer: self.viewer,
            turns: self.shown.turns(),
            over,
            names: &names,
            prefs: &self.prefs,
            now: Instant::now(),
        };
        with(&mut *self.shown, &scene)
    }

    /// The latest remarks, newest first.
    fn remarks(&self, lang: Lang) -> impl Iterator<Item = (String, bool)> {
        let names = words::names(&self.names, lang);
        self.feed.iter().map(move |remark| match remark {
            Remark::Told(told) => (told.clone().among(&names).text(lang).into_owned(), false),
            Remark::Said(words) => (words.text(lang).into_owned(), true),
        })
    }

    /// Draws everything but the last row, which is the page's. Returns the latest remark if there
    /// was no room to show it.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> Option<String> {
        let (look, body) = (canvas.look, inset(area, 0, 0, 0, 1));
        let fit =
            |shown: &mut dyn Shown, scene: &Scene| match shown.fit(scene, body.as_size(), PANEL) {
                (size, true) if size.height <= body.height && body.height >= 14 => (size, true),
                _ => (
                    shown
                        .fit(scene, inset(body, 0, 1, 0, 0).as_size(), u16::MAX / 2)
                        .0,
                    false,
                ),
            };
        let (size, beside) = self.with_scene(look.lang, fit);
        let needed = Size::new(size.width, size.height + u16::from(!beside));
        if needed.width > body.width || needed.height > body.height {
            too_small(
                canvas,
                body,
                Size::new(needed.width.max(30), needed.height + 3),
            );
            return None;
        }
        self.draw_confetti(canvas, body);
        let board = if beside {
            let whole = centred(body, Size::new(size.width + PANEL, size.height.max(20)));
            let [board, panel] = Layout::horizontal([Length(size.width), Fill(1)])
                .spacing(1)
                .areas(whole);
            canvas.fill(panel, ' ', look.page());
            self.draw_panel(canvas, panel);
            centred(board, size)
        } else {
            let whole = centred(
                body,
                Size::new(size.width.max(78), (size.height + 2).min(body.height)),
            );
            self.draw_strip(canvas, Rect { height: 1, ..whole });
            centred(inset(whole, 0, whole.height - size.height, 0, 0), size)
        };
        canvas.fill(board, ' ', look.page());
        self.with_scene(look.lang, |shown, scene| shown.draw(scene, canvas, board));
        // What someone said stays up for a few moves, or a race would sweep it away unread.
        let latest = self.remarks(look.lang).take(if beside { 0 } else { 4 });
        latest.min_by_key(|(_, said)| !said).map(|(text, _)| text)
    }

    fn draw_confetti(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(frame) = self
            .confetti
            .frame(Instant::now(), canvas, CONFETTI_STEP, 8)
        else {
            return;
        };
        let mut chance = Chance::new(Seed::numbered(0));
        for piece in 0..area.area() as usize / 24 {
            let (x, y) = (
                chance.below(area.width.into()),
                (chance.below(area.height.into()) + frame * (1 + piece % 2))
                    % usize::from(area.height),
            );
            canvas.put(
                area.x + x as u16,
                area.y + y as u16,
                ['*', '•', '+', '♦'][piece % 4],
                canvas.look.ink(Hue::ALL[piece % 8]),
            );
        }
    }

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
        if self.header.game.is_timed() {
            facts.push((t::FACT_TIME, text::duration(self.millis)));
            if self.running {
                canvas.redraw_in(Duration::from_millis(1000 - self.millis % 1000));
            }
        }
        facts
    }

    fn draw_player(&self, canvas: &mut Canvas, area: Rect, seat: Seat) {
        let (look, to_move) = (canvas.look, self.shown.turn(seat) == Turn::Go);
        let inside = canvas.panel(
            area,
            "",
            if to_move {
                look.ink(seat_hue(seat))
            } else {
                look.line()
            },
        );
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
            canvas.text(below, &look.say(t::CARD_THINKING), look.dim());
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let (look, solo) = (canvas.look, self.header.game.is_solo());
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
            let inside = canvas.panel(area, "", look.ink(Hue::Green));
            let mut lines: Vec<_> = wrap(&look.say(ending.result.clone()), inside.width)
                .into_iter()
                .map(|line| (line, look.strong()))
                .collect();
            let talk = self
                .remarks(look.lang)
                .next()
                .filter(|(_, said)| *said)
                .map(|(text, _)| text.into());
            for detail in ending
                .details
                .iter()
                .map(|detail| look.say(detail.clone()))
                .chain(talk)
            {
                lines.extend(
                    wrap(&detail, inside.width)
                        .into_iter()
                        .map(|line| (line, look.ink(Hue::Teal))),
                );
            }
            let cheer = ending
                .cheer
                .filter(|_| usize::from(inside.height) >= lines.len() + 3);
            let block = centred(
                inside,
                Size::new(
                    inside.width,
                    lines.len() as u16 + if cheer.is_some() { 3 } else { 0 },
                ),
            );
            cheer.into_iter().for_each(|word| {
                canvas.big(
                    Rect { height: 3, ..block },
                    &look.say(word),
                    look.ink(Hue::Yellow),
                )
            });
            lines
                .iter()
                .zip(block.rows().skip(if cheer.is_some() { 3 } else { 0 }))
                .for_each(|((line, style), row)| canvas.centre(row, line, *style));
        } else if solo {
            let words = self.aside.clone().unwrap_or(self.header.game.blurb.into());
            canvas.paragraph(inset(area, 2, 1, 1, 0), &look.say(words), look.dim());
        } else {
            let inside = canvas.panel(area, "", look.line());
            let styled = self
                .remarks(look.lang)
                .enumerate()
                .flat_map(|(age, (text, said))| {
                    let style = if said {
                        look.ink(Hue::Teal)
                    } else if age == 0 {
                        look.text()
                    } else {
                        look.dim()
                    };
                    wrap(&text, inside.width)
                        .into_iter()
                        .map(move |line| (line, style))
                });
            for (row, (line, style)) in inside.rows().zip(styled) {
                canvas.text(row, &line, style);
            }
        }
    }

    /// One row that stands in for the panel where there is no room for it.
    fn draw_strip(&self, canvas: &mut Canvas, row: Rect) {
        let look = canvas.look;
        if let Some(ending) = self
            .ending
            .as_ref()
            .filter(|ending| !ending.details.is_empty())
        {
            let details: Vec<_> = ending
                .details
                .iter()
                .map(|detail| look.say(detail.clone()))
                .collect();
            let fitting = (1..=details.len())
                .rev()
                .map(|count| details[..count].join("  "))
                .find(|text| width(text) <= row.width);
            return canvas.centre(row, &fitting.unwrap_or_default(), look.ink(Hue::Teal));
        }
        if self.header.game.is_solo() {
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
