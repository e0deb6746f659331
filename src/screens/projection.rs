//! What tournaments and races both show a room: the clock, the way in, and the podium.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::display::count_down;
use super::leaders::MEDALS;
use super::pausing;
use super::regions::{big_words, centred_line, colored_bar, panel};
use crate::games::Listing;
use crate::lobby::Race;
use crate::model::{ClassId, TableCode};
use crate::service::Arcade;
use crate::term::{
    Canvas, Frame, Hue, Pixels, QrCode, big_width, centred, first_row, inset, last_row, rows_of,
    wrapped,
};
use crate::text::{self, Msg, Phrase, t};

/// The keys in the lobby that lead to a race and to a tournament.
pub const RACE_KEY: char = 'r';
pub const TOURNAMENT_KEY: char = 't';

/// The columns that a QR code leaves for the rest of its screen.
const BESIDE_QR_CODE: u16 = 40;

pub fn clock(frame: &mut Frame, area: Rect, left: Duration, running: bool) {
    if running {
        count_down(frame, left);
    }
    let hue = if running && left < Race::LAST_STRETCH {
        Hue::Red
    } else {
        Hue::Green
    };
    let inside = panel(frame, area, None, false);
    centred_line(
        frame,
        first_row(inside),
        t::TIME_LEFT,
        frame.look.dim().bold(),
    );
    big_words(
        frame,
        inset(inside, 0, 1, 0, 0),
        Msg::verbatim(text::countdown(left)),
        frame.look.ink(hue),
    );
}

pub fn join_code(frame: &mut Frame, area: Rect, code: &str) {
    frame.region(area, code, |canvas, area, code| {
        let look = canvas.look;
        let style = look.chosen();
        let inside = inset(area, 1, 1, 1, 1);
        // Letters that reached its edge would run into the page.
        let margin = u16::from(inside.width % big_width(code) >= 2);
        canvas.tile(
            Pixels::from(area).inset(margin, 1, margin, 1),
            look.tint(Hue::Yellow),
        );
        canvas.centre(first_row(inside), &look.say(t::JOIN_WITH_CODE), style);
        canvas.big(inset(inside, 0, 1, 0, 0), code, style);
    });
}

/// The code, with how to play beside it if there is room, for those who gather. Returns the room below.
pub fn invitation(
    frame: &mut Frame,
    area: Rect,
    code: &TableCode,
    game: &Listing,
    twist: Option<Phrase>,
) -> Rect {
    let top_rows = if area.height >= 20 {
        area.height * 2 / 5 + 1
    } else {
        6
    };
    let [top, below] = Layout::vertical([Length(top_rows), Fill(1)]).areas(area);
    let lesson_columns = if area.width >= 76 { 48 } else { 0 };
    let [left, lesson] = Layout::horizontal([Fill(1), Length(lesson_columns)]).areas(top);
    join_code(frame, left, code.as_str());
    if lesson_columns > 0 {
        frame.region(lesson, &(game, twist), draw_lesson);
    }
    below
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, &(game, twist): &(&Listing, Option<Phrase>)) {
    let look = canvas.look;
    let inside = canvas.panel(area, &look.say(t::HOW_TO_PLAY), false);
    let lesson = look.say(game.lesson);
    let mut lines = Vec::from_iter(lesson.lines().map(|line| Line::styled(line, look.strong())));
    if let Some(twist) = twist {
        lines.extend([
            Line::default(),
            Line::styled(look.say(twist), look.ink(Hue::Yellow)),
        ]);
    }
    let text = wrapped(lines);
    canvas.render(
        centred(
            inside,
            Size::new(inside.width, rows_of(&text, inside.width)),
        ),
        text,
    );
    canvas.share();
}

/// Puts the QR code of a link to join at the right of `area`, if there is room. Returns the rest.
pub fn qr_code(frame: &mut Frame, area: Rect, arcade: &Arcade, code: &TableCode) -> Rect {
    let Some(link) = arcade.address.link_to_join(code) else {
        return area;
    };
    let room = inset(area, BESIDE_QR_CODE.max(area.width / 2), 0, 0, 0);
    let taken = frame.region(room, link.as_str(), draw_qr_code);
    inset(area, 0, 0, taken.width, 0)
}

fn draw_qr_code(canvas: &mut Canvas, room: Rect, link: &str) {
    let look = canvas.look;
    let code = QrCode::of(link);
    let size = code
        .as_ref()
        .and_then(|code| code.fit(inset(room, 1, 1, 1, 0).as_size()));
    canvas.share();
    match code.zip(size) {
        Some((code, size)) if look.draws_pixels() => {
            let column = inset(room, room.width - size.width - 2, 0, 0, 0);
            let whole = centred(column, Size::new(size.width, size.height + 1));
            canvas.cover_only(column);
            canvas.centre(first_row(whole), &look.say(t::SCAN_TO_JOIN), look.strong());
            code.draw(canvas, inset(whole, 0, 1, 0, 0));
        }
        _ => canvas.cover_only(Rect::ZERO),
    }
}

/// The part of `area` that [`entrance`] leaves free.
pub fn above_entrance(area: Rect, arcade: &Arcade) -> Rect {
    inset(area, 0, 0, 0, 1 + u16::from(arcade.address.web.is_some()))
}

/// The way in, at the foot of `area`: the link, the line to type, and for a class the `key` in its lobby.
/// A pause of the class takes the line's place. Programs have no key and no link.
pub fn entrance(
    frame: &mut Frame,
    area: Rect,
    arcade: &Arcade,
    class: Option<ClassId>,
    key: Option<char>,
    code: &TableCode,
    for_programs: bool,
) {
    let row = last_row(area);
    let line = arcade.address.entrance(code, for_programs);
    if let Some(link) = arcade.address.link_to_join(code)
        && !for_programs
    {
        colored_bar(
            frame,
            Rect {
                y: row.y - 1,
                ..row
            },
            Msg::verbatim(link),
            Hue::Yellow,
        );
    }
    if pausing::draw_bar(frame, row, arcade, class) {
        return;
    }
    let words = match class.and(key) {
        Some(key) => Msg::joined(t::PRESS_IN_LOBBY.with("key", key.to_string()), line),
        None => Msg::verbatim(line),
    };
    colored_bar(frame, row, words, Hue::Teal);
}

/// Someone on a podium.
#[derive(Hash)]
pub struct Placed {
    pub name: Msg,
    pub value: Msg,
}

/// The winner's name, and up to three on their steps.
pub fn podium(canvas: &mut Canvas, area: Rect, placed: &[Placed]) {
    let look = canvas.look;
    let Some(winner) = placed.first() else {
        return;
    };
    let top = Rect {
        height: (area.height * 3 / 10).max(area.height.min(12) / 3),
        ..area
    };
    canvas.sky_top(top.into(), Hue::Pink);
    canvas.headline(
        Pixels::from(top).inset(1, 1, 1, 1),
        look.say(winner.name.clone())
            .split(' ')
            .next()
            .unwrap_or_default(),
        look.tint(Hue::Yellow),
    );
    let steps = inset(area, 0, top.height + 1, 0, 0);
    let steps = centred(steps, Size::new((steps.height * 5).max(60), steps.height));
    let [second, first, third] = Layout::horizontal([Fill(1); 3]).spacing(1).areas(steps);
    for (index, (step, one)) in [first, second, third].into_iter().zip(placed).enumerate() {
        let hue = MEDALS[index];
        let step = inset(step, 0, index as u16 * (step.height / 6).max(1), 0, 0);
        let row = |y| first_row(inset(step, 0, y, 0, 0));
        canvas.centre(row(0), &look.say(one.name.clone()), look.ink(hue).bold());
        canvas.centre(row(1), &look.say(one.value.clone()), look.strong());
        let block = inset(step, 0, 2, 0, 0);
        canvas.tile(block.into(), look.tint(hue));
        canvas.big(
            centred(block, Size::new(block.width, (steps.height * 2 / 5).max(3))),
            &(index + 1).to_string(),
            look.fill(hue),
        );
    }
}
