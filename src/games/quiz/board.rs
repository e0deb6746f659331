//! Quiz on the full screen: the question on a card, and four coloured answers under it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect, Size};

use super::choices::CHOICES;
use super::rules::{Answered, Quiz, View};
use super::{position, review, verdict};
use crate::games::board::Board;
use crate::games::grid::{Cursor, Grid, Shape, row_of};
use crate::games::{Reply, Scene, Tray, Turn};
use crate::model::{Lang, Seat, Word};
use crate::term::{
    Canvas, Hue, Input, KeyHint, Pixels, Sprite, Target, Timer, Tint, inset, wrapped_rows,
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

/// Two by two if the longest answer takes two lines there, and otherwise one under another.
fn answer_grid(choices: &[Wording], room: Rect) -> Grid {
    let texts = Vec::from_iter(
        choices
            .iter()
            .flat_map(|choice| Lang::all().map(|lang| choice.text(lang))),
    );
    let lines = |columns: u16| {
        texts
            .iter()
            .map(|text| wrapped_rows(text, columns.saturating_sub(NUMBER_COLUMNS + 2)))
            .fold(1, u16::max)
    };
    let half = room.width / 2;
    if lines(half) <= 2 {
        return Grid::new(Shape::new(2, 2), (half, (room.height / 5).clamp(3, 7)));
    }
    let rows = (lines(room.width) + 1).min(room.height.saturating_sub(4) / 4);
    Grid::new(Shape::new(1, CHOICES), (room.width, rows))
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
        canvas.tile(area.into(), look.deep_tint(Hue::Blue));
    } else if area.height > 4 {
        canvas.outline(area, look.line());
    }
    let inside = inset(area, 2, 0, 2, u16::from(area.height > 4));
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

/// `mark` takes the place of its number once it is known to be right or wrong.
fn draw_answer(canvas: &mut Canvas, cell: Rect, tint: Tint, mark: &str, text: &str) {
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
    canvas.centre_wrapped(
        inset(rows, NUMBER_COLUMNS, 0, 1, 0),
        text,
        look.on(tint).bold(),
    );
}

impl QuizBoard {
    fn draw_answers(&self, canvas: &mut Canvas, area: Rect, grid: Grid, shown: &Shown) {
        let look = canvas.look;
        let flip = canvas.progress(self.advanced, FLIP_FRAMES);
        for (index, choice) in shown.choices.iter().enumerate() {
            let cell = grid.cell(area, index);
            let number = index + 1;
            let (tint, mark) = match shown.miss {
                Some(miss) if miss.right == number => (look.tint(Hue::Green), "√".into()),
                Some(miss) if miss.chosen == number => (look.tint(Hue::Red), "×".into()),
                Some(_) => (PASSED_OVER, String::new()),
                None => (TINTS[index], number.to_string()),
            };
            canvas.clickable(cell, Target::Item(index));
            match flip {
                Some(progress) => {
                    _ = canvas.tile(
                        progress.flip(grid.piece(area, index)),
                        if progress.is_past_half() {
                            tint
                        } else {
                            look.tint(Hue::Green)
                        },
                    )
                }
                None => draw_answer(canvas, cell, tint, &mark, choice.text(look.lang)),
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
        if !scene.my_turn() {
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
        if !std::mem::replace(&mut self.is_steered, true) && input.confirms() {
            return Reply::Handled;
        }
        let shape = answer_grid(
            &view.choices,
            inside(Rect::from((
                Position::ORIGIN,
                scene.size.unwrap_or(SMALLEST),
            ))),
        )
        .shape;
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
            return review::draw(canvas, inset(area, 1, 0, 0, 0), view);
        };
        let grid = answer_grid(shown.choices, area);
        let [card, news, answers] =
            Layout::vertical([Fill(1), Length(1), Length(grid.size().height)]).areas(area);
        let heading = match shown.miss {
            Some(_) => t::QUIZ_NOT_THAT.into(),
            None => position(view),
        };
        let card = Rect {
            width: grid.size().width - 1,
            ..inset(card, 1, 0, 0, 0)
        };
        draw_card(canvas, card, heading, shown.prompt.text(look.lang));
        draw_news(canvas, inset(news, 1, 0, 0, 0), view, &shown);
        self.draw_answers(canvas, answers, grid, &shown);
        if self.is_steered && scene.my_turn() {
            let spot = grid.piece(answers, self.cursor.0);
            // Answers in one column may have no gap for a ring, so it is only their brackets.
            canvas.ring(
                if grid.shape.across == 1 {
                    Pixels { height: 2, ..spot }
                } else {
                    spot
                },
                look.stark(),
            );
        }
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
