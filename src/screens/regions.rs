//! Regions that many screens have.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::games::Listing;
use crate::term::{
    Canvas, Frame, Hue, Look, Pixels, big_width, centred, doubled, inset, panel_inside, shortened,
};
use crate::text::{Msg, Phrase};

pub const POSTER: Size = Size::new(28, 9);

pub const LARGE_POSTER: Size = doubled(POSTER);
/// Menus stop growing here; boards do not.
const LARGEST_MENU: Size = Size::new(124, 34);

/// The part of `area` that a menu uses.
pub fn menu_area(area: Rect) -> Rect {
    centred(area, LARGEST_MENU)
}

/// Whether there is room for menus with large posters.
pub fn is_large(area: Rect) -> bool {
    area.width >= 140 && area.height >= 44
}

/// Whether there is room for two panels side by side.
pub fn is_wide(area: Rect) -> bool {
    area.width >= 70
}

/// A panel, whose title is `lit` while the cursor is in it. Returns the room inside it.
pub fn panel(frame: &mut Frame, area: Rect, title: Option<Msg>, lit: bool) -> Rect {
    frame.region(area, &(title, lit), |canvas, area, (title, lit)| {
        let title = title.clone().map(|title| canvas.look.say(title));
        canvas.panel(area, &title.unwrap_or_default(), *lit);
    });
    frame.raise(area);
    panel_inside(area)
}

/// A panel for a list. Returns the room for the list.
pub fn list_panel(frame: &mut Frame, area: Rect, title: impl Into<Msg>, focused: bool) -> Rect {
    panel(frame, area, Some(title.into()), focused);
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

/// A row of one colour, with as many parts of `words` as fit in its middle.
pub fn colored_bar(frame: &mut Frame, row: Rect, words: Msg, hue: Hue) {
    frame.region(row, &(words, hue), |canvas, row, (words, hue)| {
        let style = canvas.look.fill(*hue);
        canvas.fill(row, ' ', style);
        canvas.centre(
            row,
            shortened(&canvas.look.say(words.clone()), row.width),
            style.bold(),
        );
    });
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

/// A game's poster, in the middle of `area`, if it fits.
pub fn draw_poster(canvas: &mut Canvas, area: Rect, game: &Listing) {
    let look = canvas.look;
    if area.width >= POSTER.width && area.height >= POSTER.height {
        canvas.picture_of(POSTER, area, game.poster);
    }
    canvas.look = look;
    canvas.share();
}

/// A game's poster against its sky.
pub fn poster(frame: &mut Frame, area: Rect, game: &Listing) {
    frame.region(area, game, |canvas, area, game| {
        canvas.sky(area.into(), game.hue);
        draw_poster(canvas, area, game);
    });
}

/// Whether [`masthead`] has room across `area` for these words.
pub fn fits_masthead(look: Look, area: Rect, words: Phrase) -> bool {
    big_width(&look.say(words)) + 2 <= area.width
}

/// Large letters on a band of sky, across the top of a page.
pub fn masthead(frame: &mut Frame, area: Rect, words: impl Into<Msg>, hue: Hue) {
    frame.region(area, &(words.into(), hue), |canvas, area, (words, hue)| {
        let spot = Pixels::from(area).inset(1, 1, 1, 1);
        canvas.sky_top(spot, *hue);
        canvas.headline(
            spot,
            &canvas.look.say(words.clone()),
            canvas.look.tint(Hue::Yellow),
        );
        canvas.share();
    });
}
