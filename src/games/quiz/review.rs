//! The end of a Quiz on the full screen: the score, and what was missed.

use ratatui::layout::Rect;

use super::rules::{Missed, View};
use crate::games::grid::row_of;
use crate::term::{Canvas, Hue, Pixels, Sprite, inset, width, wrapped_rows};
use crate::text::t;

const STAR: Sprite = Sprite::new(
    "
    ....#....
    ...###...
    #########
    .#######.
    ..#####..
    .###.###.
    .#.....#.",
);
const STAR_COLUMNS: u16 = 11;
/// The percent of right answers that each star takes.
const STARS: [usize; 3] = [30, 70, 100];

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View) {
    let look = canvas.look;
    let mut rest = canvas.panel(area, "", false);
    let spare_rows = usize::from(rest.height).saturating_sub(view.missed.len() + 3);
    if view.missed.is_empty() {
        rest = inset(rest, 0, rest.height.saturating_sub(8) / 2, 0, 0);
    }
    if spare_rows >= 5 && look.draws_pixels() {
        let row = Pixels::from(rest).centred(3 * STAR_COLUMNS, 0);
        for (percent, index) in STARS.into_iter().zip(0..) {
            let is_earned = 100 * view.right >= percent * view.questions;
            let tint = if is_earned {
                look.tint(Hue::Yellow)
            } else {
                look.faint()
            };
            canvas.sprite(
                Pixels::new(
                    row.x + index * STAR_COLUMNS,
                    2 * rest.y + 1,
                    STAR_COLUMNS.min(row.width / 3),
                    8,
                ),
                &STAR,
                tint,
                "",
            );
        }
        rest = inset(rest, 0, 5, 0, 0);
    }
    canvas.centre(
        row_of(rest, 0),
        &look.say(
            t::QUIZ_OUT_OF
                .with("n", view.right)
                .with("of", view.questions),
        ),
        look.strong(),
    );
    let heading = row_of(rest, 2);
    if view.missed.is_empty() {
        if view.left == 0 {
            canvas.centre(
                heading,
                &look.say(t::QUIZ_NOTHING_MISSED),
                look.ink(Hue::Green).bold(),
            );
        }
        return;
    }
    canvas.text(
        heading,
        &look.say(t::QUIZ_TO_LEARN),
        look.ink(Hue::Yellow).bold(),
    );
    draw_missed(canvas, inset(rest, 0, 3, 0, 0), &view.missed);
}

/// Each prompt beside its answer, and what was chosen where that fits.
fn draw_missed(canvas: &mut Canvas, mut rest: Rect, all: &[Missed]) {
    let look = canvas.look;
    let widest = all
        .iter()
        .map(|missed| width(missed.prompt.text(look.lang)))
        .fold(2, u16::max);
    let left = widest.min(rest.width * 2 / 5);
    let right = rest.width.saturating_sub(left + 3);
    for (index, missed) in all.iter().enumerate() {
        let [prompt, answer] = [&missed.prompt, &missed.answer].map(|side| side.text(look.lang));
        let height = wrapped_rows(prompt, left).max(wrapped_rows(answer, right));
        if height + u16::from(index + 1 < all.len()) > rest.height {
            canvas.text(
                rest,
                &look.say(t::QUIZ_AND_MORE.with("n", all.len() - index)),
                look.dim(),
            );
            return;
        }
        canvas.centre_wrapped(
            Rect {
                width: left,
                height,
                ..rest
            },
            prompt,
            look.strong(),
        );
        let beside = canvas.text(inset(rest, left, 0, 0, 0), " → ", look.dim());
        let used = Rect {
            width: width(answer).min(right),
            height,
            ..beside
        };
        canvas.centre_wrapped(used, answer, look.ink(Hue::Green).bold());
        let chosen = look.say(t::QUIZ_NOT.with("chosen", &missed.chosen));
        if used.width + 2 + width(&chosen) <= right {
            canvas.right(beside, &chosen, look.dim());
        }
        rest = inset(rest, 0, height, 0, 0);
    }
}
