//! Pictures of badges and rivals, for every screen that shows one.

use ratatui::layout::Rect;

use crate::games::{Award, Level};
use crate::service::words;
use crate::term::{Canvas, Pixels, Tint, inset};
use crate::text::Msg;

/// In pixels.
pub const BADGE: u16 = 8;
pub const FACE: u16 = 10;
pub const SPEECH_ROWS: u16 = 5;

/// A badge in its colours, or its silhouette until it is earned.
pub fn draw_award(canvas: &mut Canvas, spot: Pixels, award: &Award) {
    let badge = award.badge;
    match award.earned {
        Some(_) => canvas.sprite(
            spot,
            badge.picture,
            badge.tier.tint(canvas.look.panel()),
            "♦",
        ),
        None => canvas.silhouette(spot, badge.picture, "·"),
    }
}

pub fn draw_face(canvas: &mut Canvas, spot: Pixels, level: Level) {
    let whites = if canvas.look.panel().is_light() {
        Tint(251)
    } else {
        Tint::WHITE
    };
    canvas.sprite(spot, &level.character().face, whites, "");
}

/// A rival's face, with what they say in a bubble beside it.
pub fn draw_speech(canvas: &mut Canvas, area: Rect, level: Level, words: Msg) {
    let look = canvas.look;
    if !look.draws_pixels() {
        return canvas.centre_wrapped(area, &look.say(words::speech(level, words)), look.strong());
    }
    draw_face(
        canvas,
        Pixels {
            width: FACE,
            ..area.into()
        },
        level,
    );
    let paper = if look.panel().is_light() {
        Tint(229)
    } else {
        Tint::WHITE
    };
    let bubble = Pixels::from(area).inset(FACE + 1, 1, 0, 1);
    canvas.slab(bubble, paper);
    canvas.paint(Pixels::new(bubble.x - 1, bubble.y + 4, 1, 1), paper);
    canvas.centre_wrapped(
        inset(area, FACE + 2, 1, 1, 1),
        &look.say(words),
        look.on(paper),
    );
}
