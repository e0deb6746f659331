//! What lies over a board before it is played on: a first game's rules, and a countdown.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use crate::games::Listing;
use crate::screens::dialog::window;
use crate::screens::display::count_down;
use crate::screens::regions::{POSTER, draw_poster};
use crate::term::{Canvas, Frame, Hue, Pixels, Target, centred, inset, rows_of, wrapped};
use crate::text;
use crate::text::t;

/// A click anywhere puts them away.
pub fn lesson(frame: &mut Frame, area: Rect, game: &Listing) {
    frame.block_clicks();
    frame.region(
        area,
        &(game, frame.area()),
        |canvas, area, &(game, screen)| {
            draw_lesson(canvas, area, game);
            canvas.clickable(screen, Target::Item(0));
        },
    );
}

fn draw_lesson(canvas: &mut Canvas, area: Rect, game: &Listing) {
    let look = canvas.look;
    let columns = area.width.saturating_sub(4).min(50);
    let lesson = look.say(game.lesson);
    let text = wrapped(&*lesson).style(look.strong()).centered();
    let text_rows = rows_of(&text, columns);
    let has_picture = area.height >= text_rows + POSTER.height + 6;
    let picture_rows = if has_picture { POSTER.height + 1 } else { 0 };
    let inside = window(
        canvas,
        area,
        Size::new(columns, picture_rows + text_rows + 3),
        &look.say(t::HOW_TO_PLAY),
    );
    let picture = Rect {
        height: picture_rows,
        ..inside
    };
    if has_picture {
        canvas.sky(Pixels::from(picture).grown().inset(0, 1, 0, 1), game.hue);
        draw_poster(canvas, inset(picture, 0, 1, 0, 0), game);
    }
    let below = canvas.wrapped_text(inset(inside, 0, picture_rows + 1, 0, 0), text);
    canvas.centre(
        inset(below, 0, 1, 0, 0),
        &look.say(if game.needs_a_look {
            t::ANY_KEY_BEGINS
        } else {
            t::JUST_PLAY
        }),
        look.ink(Hue::Yellow),
    );
}

pub fn countdown(frame: &mut Frame, area: Rect, left: Duration) {
    count_down(frame, left);
    let seconds = text::seconds_left(left).max(1);
    frame.region(
        centred(area, Size::new(20, 8)),
        &seconds,
        |canvas, area, seconds| {
            let look = canvas.look;
            let inside = canvas.window(area, &look.say(t::STARTS_IN.with("n", *seconds as i64)));
            canvas.headline(inside.into(), &seconds.to_string(), look.title());
        },
    );
}
