//! Quiz on the full screen: the question on a card, and four coloured answers under it.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Position, Rect, Size};

use super::choices::CHOICES;
use super::rules::{Answered, Quiz, View};
use super::{missed, position, verdict};
use crate::games::board::Board;
use crate::games::grid::{Cursor, Grid, Shape, row_of};
use crate::games::{Reply, Scene, Tray, Turn};
use crate::model::{Lang, Seat, Word};
use crate::term::{
    Canvas, FRAME, Hue, Input, KeyHint, Pixels, Sprite, Target, Timer, Tint, can_spell, inset,
    last_row, wrapped_rows,
};
use crate::text::{Msg, Wording, t};

const SMALLEST: Size = Size::new(36, 14);
const LARGEST: Size = Size::new(100, 36);
const FLIP_FRAMES: usize = 4;
/// The columns at the left of an answer that hold its number.
const NUMBER_COLUMNS: u16 = 3;
/// None is red or green, which say wrong and right.
const TINTS: [Tint; CHOICES] = [Tint(213), Tint(81), Tint(221), Tint(147)];
const PASSED_OVER: Tint = Tint(238);
/// Every this many right answers in a row bring confetti.
const CHEERED_STREAK: usize = 5;

const TICK: Sprite = Sprite::new(
    "
    .....#
    ....##
    #..##.
    ####..
    .##...",
);

#[derive(Default)]
pub struct QuizBoard {
    cursor: Cursor,
    /// The ring shows only once the arrows have been used, so that it hints at nothing.
    is_steered: bool,
    /// When the last right answer brought the next question.
    advanced: Timer,
    /// The answers were last drawn turning over, so they cannot have been read.
    is_turning: AtomicBool,
}

/// What the card and the answers show: the open question, or during a rest the one just missed.
struct Shown<'a> {
    prompt: &'a Wording,
    choices: &'a [Wording],
    miss: Option<&'a Answered>,
}

impl<'a> Shown<'a> {
    fn of(view: &'a View, scene: &Scene) -> Option<Self> {
        Some(match (&view.last, scene.turns[Seat::First]) {
            (Some(last), Turn::Rest(_)) => Self {
                prompt: &last.prompt,
                choices: &last.choices,
                miss: Some(last),
            },
            _ => Self {
                prompt: view.prompt.as_ref()?,
                choices: &view.choices,
                miss: None,
            },
        })
    }
}

/// The board less its margins.
fn inside(area: Rect) -> Rect {
    inset(area, 0, u16::from(area.height > 18), 1, 0)
}

/// Where the answers lie at the bottom of `room`: two by two if none takes more than two lines there, and otherwise one under
/// another. Each has a gap at its left and, if there is room, under it.
fn answer_cells(shown: &Shown, room: Rect) -> (Shape, Vec<Rect>) {
    let lines = |text: &Wording, columns: u16| {
        Lang::all()
            .map(|lang| wrapped_rows(text.text(lang), columns.saturating_sub(NUMBER_COLUMNS + 2)))
            .fold(1, u16::max)
    };
    let half = room.width / 2;
    if shown.choices.iter().all(|choice| lines(choice, half) <= 2) {
        let grid = Grid::new(Shape::new(2, 2), (half, (room.height / 5).clamp(3, 7)));
        let area = inset(room, 0, room.height - grid.size().height, 0, 0);
        return (
            grid.shape,
            (0..CHOICES).map(|index| grid.cell(area, index)).collect(),
        );
    }
    let needed = Vec::from_iter(shown.choices.iter().map(|choice| lines(choice, room.width)));
    let left = room
        .height
        .saturating_sub(lines(shown.prompt, room.width) + 3);
    let spare = left.saturating_sub(needed.iter().sum()) / CHOICES as u16;
    let rows = needed
        .iter()
        .map(|lines| Length(lines + spare.min(1) + u16::from(spare > 1 && *lines == 1)));
    let cells =
        Layout::vertical(rows)
            .flex(Flex::End)
            .split(inset(room, 0, room.height - left, 0, 0));
    (Shape::new(1, CHOICES), cells.to_vec())
}

fn piece(cell: Rect) -> Pixels {
    Pixels::from(cell).inset(1, 0, 0, (cell.height > 1).into())
}

/// A word is as clear in capitals. In a symbol or a formula the case matters.
fn in_large_letters(prompt: &str) -> String {
    let is_words = prompt
        .split(' ')
        .all(|word| word.chars().skip(1).all(char::is_lowercase));
    if is_words && prompt.chars().count() > 3 {
        prompt.to_uppercase()
    } else {
        prompt.into()
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, heading: Msg, prompt: &str) {
    let look = canvas.look;
    let style = if look.rich() {
        look.deep(Hue::Blue)
    } else {
        look.text()
    };
    if look.rich() {
        canvas.slab(area.into(), look.deep_tint(Hue::Blue));
    } else if area.height > 6 {
        canvas.outline(area, look.line());
    }
    let inside = inset(area, 2, 0, 2, u16::from(area.height > 6));
    canvas.centre(
        row_of(inside, 0),
        &format!(" {} ", look.say(heading)),
        style,
    );
    let mut room = inset(inside, 0, 1, 0, 0);
    let large = Pixels::from(room).inset(0, 1, 0, 3);
    if canvas.spell(large, &in_large_letters(prompt), look.tint(Hue::Yellow)) {
        room = row_of(room, room.height - 1);
    }
    canvas.centre_wrapped(room, prompt, style.bold());
}

/// Where an answer's large letters go, above its text.
fn large_room(cell: Rect) -> Pixels {
    Pixels::from(inset(cell, NUMBER_COLUMNS + 2, 0, 1, 2)).inset(0, 1, 0, 0)
}

/// `mark` takes the place of its number once it is known to be right or wrong.
fn draw_answer(
    canvas: &mut Canvas,
    cell: Rect,
    tint: Tint,
    mark: &str,
    text: &str,
    is_large: bool,
) {
    let look = canvas.look;
    let mut rows = inset(cell, 1, 0, 0, 0);
    let text_columns = rows.width.saturating_sub(NUMBER_COLUMNS + 1);
    if rows.height > wrapped_rows(text, text_columns) {
        rows.height -= 1;
        canvas.paint(
            Pixels::new(rows.x, 2 * rows.bottom(), rows.width, 1),
            tint.darker(),
        );
    }
    canvas.block(rows.into(), tint);
    let strip = Rect {
        width: NUMBER_COLUMNS,
        ..rows
    };
    canvas.block(strip.into(), tint.darker());
    canvas.centre(strip, mark, look.on(tint.darker()).bold());
    let mut room = inset(rows, NUMBER_COLUMNS + 1, 0, 0, 0);
    if is_large && canvas.spell(large_room(cell), &in_large_letters(text), tint.ink()) {
        room = last_row(room);
    }
    canvas.centre_wrapped(room, text, look.on(tint).bold());
}

impl QuizBoard {
    fn draw_answers(&self, canvas: &mut Canvas, cells: &[Rect], shown: &Shown) {
        let look = canvas.look;
        let flip = canvas.progress(self.advanced, FLIP_FRAMES);
        self.is_turning.store(flip.is_some(), Ordering::Relaxed);
        // One that stood out would be a hint.
        let is_large = look.rich()
            && shown.choices.iter().zip(cells).all(|(choice, cell)| {
                can_spell(large_room(*cell), &in_large_letters(choice.text(look.lang)))
            });
        for (index, (choice, &cell)) in shown.choices.iter().zip(cells).enumerate() {
            let number = index + 1;
            let (tint, mark) = match shown.miss {
                Some(miss) if miss.right == number => (look.tint(Hue::Green), "√".into()),
                Some(miss) if miss.chosen == number => (look.tint(Hue::Red), "×".into()),
                // Without a grey it would stand out as much as the right one.
                Some(_) if !look.rich() => continue,
                Some(_) => (PASSED_OVER, String::new()),
                None => (TINTS[index], format!("[{number}]")),
            };
            canvas.clickable(cell, Target::Item(index));
            match flip {
                Some(progress) => {
                    _ = canvas.tile(
                        progress.flip(piece(cell)),
                        if progress.is_past_half() {
                            tint
                        } else {
                            look.tint(Hue::Green)
                        },
                    )
                }
                None => draw_answer(canvas, cell, tint, &mark, choice.text(look.lang), is_large),
            }
        }
    }
}

/// How the last question went.
fn draw_news(canvas: &mut Canvas, row: Rect, view: &View, shown: &Shown) {
    let look = canvas.look;
    let (words, hue) = match (shown.miss, &view.last) {
        (Some(miss), _) if miss.comes_back => (t::QUIZ_COMES_BACK.into(), Hue::Orange),
        (Some(_), _) => (t::QUIZ_REMEMBER.into(), Hue::Orange),
        (None, Some(last)) if last.correct => (verdict(last), Hue::Green),
        (None, _) => return,
    };
    canvas.centre(row, &look.say(words), look.ink(hue).bold());
}

impl Board<Quiz> for QuizBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<usize> {
        let picked = input.digit().or(input.clicked().map(|index| index + 1));
        if picked.is_none() && input.direction().is_none() && !input.confirms() {
            return Reply::Ignored;
        }
        // It would be kept, and would answer a question that has not been seen.
        let Some(shown) = Shown::of(view, scene).filter(|shown| shown.miss.is_none()) else {
            return Reply::Handled;
        };
        // Most likely one press has come twice.
        if mem::take(self.is_turning.get_mut())
            && self.advanced.is_within(FRAME * FLIP_FRAMES as u32)
        {
            return Reply::Handled;
        }
        if let Some(number) = picked {
            self.is_steered = false;
            return if (1..=CHOICES).contains(&number) {
                Reply::play(number)
            } else {
                Reply::Refuse(t::QUIZ_NOTATION.into())
            };
        }
        if !mem::replace(&mut self.is_steered, true) && input.confirms() {
            return Reply::Handled;
        }
        let (shape, _) = answer_cells(
            &shown,
            inside(Rect::from((
                Position::ORIGIN,
                scene.size.unwrap_or(SMALLEST),
            ))),
        );
        self.cursor.input(shape, input).into_move(|index| index + 1)
    }

    fn note(&mut self, answered: &Answered) {
        self.advanced = if answered.correct {
            Timer::started()
        } else {
            Timer::default()
        };
    }

    fn key_hints(&self, _: &View, _: &Scene) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::group("1-4", t::QUIZ_HINT_ANSWER)];
        hints.extend(Cursor::key_hints(t::HINT_OK));
        hints
    }

    fn fit(&self, _: &View, _: &Scene, room: Size) -> Size {
        Size::new(
            room.width.clamp(SMALLEST.width, LARGEST.width),
            room.height.clamp(SMALLEST.height, LARGEST.height),
        )
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let area = inside(area);
        let Some(shown) = Shown::of(view, scene) else {
            return missed::draw(canvas, inset(area, 1, 0, 0, 0), view);
        };
        let (shape, cells) = answer_cells(&shown, area);
        let above = Rect {
            height: cells[0].y - area.y,
            width: cells[shape.across - 1].right() - area.x,
            ..area
        };
        let [card, news] = Layout::vertical([Fill(1), Length(1)]).areas(inset(above, 1, 0, 0, 0));
        let heading = match shown.miss {
            Some(_) => t::QUIZ_NOT_THAT.into(),
            None => position(view),
        };

        draw_card(canvas, card, heading, shown.prompt.text(look.lang));

        self.draw_answers(canvas, &cells, &shown);
        if self.is_steered
            && scene.my_turn()
            && let Some(cell) = cells.get(self.cursor.0)
        {
            let spot = piece(*cell);
            // Answers in one column may have no gap for a ring, so it is only their brackets.
            canvas.ring(
                if shape.across == 1 {
                    Pixels { height: 2, ..spot }
                } else {
                    spot
                },
                look.stark(),
            );
        }
        draw_news(canvas, news, view, &shown);
        if view.streak() > 0 && view.streak().is_multiple_of(CHEERED_STREAK) && !view.repeat {
            canvas.burst(card, self.advanced);
        }
    }

    fn tray(&self, _: &View, _: &Scene) -> Tray {
        Tray {
            columns: 26,
            ..Tray::NONE
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let card = Rect {
            width: 27,
            height: 4,
            ..area
        };
        let face = canvas.tile(card.into(), Tint::WHITE);
        canvas.label(face, "Na = ?", Tint(18));
        for (index, tint) in (0..).zip(TINTS) {
            let place = Pixels::new(area.x + 7 * index, 2 * area.y + 10, 6, 8);
            let is_right = index == 1;
            let face = canvas.tile(place, if is_right { Tint(84) } else { tint });
            if is_right {
                canvas.sprite(face, &TICK, Tint(22), "√");
            } else {
                canvas.caption(face, &(index + 1).to_string());
            }
        }
    }
}
