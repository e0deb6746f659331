//! The end of a Quiz on the full screen: the score, and what was missed.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::rules::{Missed, View};
use crate::games::grid::row_of;
use crate::term::{Canvas, Hue, Look, Pixels, Sprite, inset, rows_of, spread, width, wrapped};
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
    let lines = missed_lines(look, &view.missed, rest.width);
    let spare_rows = rest
        .height
        .saturating_sub(rows_of(&wrapped(lines.clone()), rest.width) + 3);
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
    rest = inset(rest, 0, 3, 0, 0);
    for (line, left) in lines.into_iter().zip((1..=view.missed.len()).rev()) {
        let text = wrapped(line);
        if rows_of(&text, rest.width) + u16::from(left > 1) > rest.height {
            canvas.text(
                rest,
                &look.say(t::QUIZ_AND_MORE.with("n", left)),
                look.dim(),
            );
            break;
        }
        rest = canvas.wrapped_text(rest, text);
    }
}

/// Each prompt with its answer, and what was chosen where that fits on the line. Short prompts line up.
fn missed_lines(look: Look, all: &[Missed], columns: u16) -> Vec<Line<'_>> {
    let prompt_width = |missed: &Missed| width(missed.prompt.text(look.lang));
    let widest = all
        .iter()
        .map(prompt_width)
        .filter(|prompt| *prompt <= columns / 3)
        .max()
        .unwrap_or(0);
    let mut lines = Vec::new();
    for missed in all {
        let arrow = format!(
            "{} → ",
            " ".repeat(widest.saturating_sub(prompt_width(missed)).into())
        );
        let line = Span::styled(missed.prompt.text(look.lang), look.strong())
            + Span::styled(arrow, look.dim())
            + Span::styled(missed.answer.text(look.lang), look.ink(Hue::Green).bold());
        let chosen = Span::styled(
            look.say(t::QUIZ_NOT.with("chosen", &missed.chosen)),
            look.dim(),
        );
        lines.push(if line.width() + 2 + chosen.width() <= columns.into() {
            spread(line, chosen, columns)
        } else {
            line
        });
    }
    lines
}
