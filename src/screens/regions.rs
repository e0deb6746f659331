//! Regions that many screens have.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::games::Listing;
use crate::term::{Frame, Hue, centred, inset, panel_inside};
use crate::text::Msg;

pub const POSTER: Size = Size::new(22, 8);

/// A titled box. Returns the room inside it.
pub fn panel(frame: &mut Frame, area: Rect, title: impl Into<Msg>, border: Style) -> Rect {
    frame.region(
        area,
        &(title.into(), border),
        |canvas, area, (title, border)| {
            canvas.panel(area, &canvas.look.say(title.clone()), *border);
        },
    );
    panel_inside(area)
}

/// A titled box for a list, lit while it has the cursor. Returns the room for the list.
pub fn list_panel(frame: &mut Frame, area: Rect, title: impl Into<Msg>, focused: bool) -> Rect {
    let look = frame.look;
    panel(
        frame,
        area,
        title,
        if focused {
            look.ink(Hue::Purple)
        } else {
            look.line()
        },
    );
    inset(area, 1, 1, 1, 1)
}

/// Wrapped words. Returns the part of `area` below them.
pub fn paragraph(frame: &mut Frame, area: Rect, words: impl Into<Msg>, style: Style) -> Rect {
    let covered = frame.region(
        area,
        &(words.into(), style),
        |canvas, area, (words, style)| {
            let below = canvas.paragraph(area, &canvas.look.say(words.clone()), *style);
            canvas.cover_only(inset(area, 0, 0, 0, below.height));
        },
    );
    inset(area, 0, covered.height, 0, 0)
}

/// What an empty list says.
pub fn when_empty(frame: &mut Frame, area: Rect, words: impl Into<Msg>) {
    paragraph(frame, inset(area, 1, 0, 1, 0), words, frame.look.dim());
}

/// One line in the middle of `area`.
pub fn centred_line(frame: &mut Frame, area: Rect, words: impl Into<Msg>, style: Style) {
    frame.region(
        area,
        &(words.into(), style),
        |canvas, area, (words, style)| {
            canvas.centre(area, &canvas.look.say(words.clone()), *style);
        },
    );
}

/// Words in the middle of `area`, as large as fits.
pub fn big_words(frame: &mut Frame, area: Rect, words: impl Into<Msg>, style: Style) {
    frame.region(
        area,
        &(words.into(), style),
        |canvas, area, (words, style)| {
            canvas.big(area, &canvas.look.say(words.clone()), *style);
        },
    );
}

/// A game's poster, in the middle of `area`.
pub fn poster(frame: &mut Frame, area: Rect, game: &Listing) {
    frame.region(centred(area, POSTER), game, |canvas, area, game| {
        (game.poster)(canvas, area)
    });
}
