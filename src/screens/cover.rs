//! What lies over a pupil's screen while their class is paused.

use ratatui::layout::Rect;

use super::page::{Heading, Page};
use crate::service::Visitor;
use crate::term::{Canvas, Frame, Hue, KeyHint, Pixels, inset, wrapped_rows};
use crate::text::{Msg, t};

/// With the teacher's words.
pub struct Cover(pub Msg);

fn draw(canvas: &mut Canvas, area: Rect, words: &Msg) {
    let look = canvas.look;
    let text = look.say(words.clone());
    let note = look.say(t::GAME_WAITS_FOR_YOU);
    let columns = area.width.saturating_sub(4);
    let text_rows = wrapped_rows(&text, columns);
    let picture = inset(area, 0, 0, 0, text_rows + wrapped_rows(&note, columns) + 3);

    canvas.sky(picture.into(), Hue::Purple);
    let room = Pixels::from(picture).inset(2, 1, 2, 1);
    let tint = look.tint(Hue::Yellow);
    if !canvas.headline_wrapped(room, &text, tint) {
        canvas.headline(room, &look.say(t::PAUSED), tint);
    }

    let below = inset(area, 2, picture.height + 1, 2, 1);
    canvas.centre_wrapped(
        Rect {
            height: text_rows.min(below.height),
            ..below
        },
        &text,
        look.strong(),
    );
    canvas.centre_wrapped(inset(below, 0, text_rows + 1, 0, 0), &note, look.dim());
    canvas.share();
}

impl Page for Cover {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(t::PAUSED.into(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        frame.region(area, &self.0, draw);
    }

    /// No key works here, not even the one for help.
    fn is_typing(&self) -> bool {
        true
    }
}
