//! Mastermind on the full screen. A guess is composed in its own row, above the last one.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::SYMBOLS;
use super::rules::{Code, Guess, Illegal, Mastermind, View, symbol};
use crate::games::grid::{Cursor, tile};
use crate::games::interface::{Board, Game};
use crate::games::{Reply, Scene};
use crate::term::{Canvas, Direction, Hue, Input, Key, KeyHint, Target, centred, inset};
use crate::text::t;

const HUES: [Hue; 8] = [
    Hue::Red,
    Hue::Yellow,
    Hue::Green,
    Hue::Blue,
    Hue::Pink,
    Hue::Grey,
    Hue::Orange,
    Hue::Teal,
];
const EMOJI: [char; 8] = ['🍎', '🍋', '🐸', '🐳', '🌸', '🐼', '🦊', '💎'];
/// Clicks below this are on the palette, and from it on the slots.
const SLOT_CLICKS: usize = 8;

#[derive(Default)]
pub struct Pegboard {
    draft: [Option<usize>; 4],
    slot: usize,
}

/// How the rows are laid out.
#[derive(Clone, Copy)]
struct Plan {
    columns: u16,
    rows: u16,
    /// From one symbol to the next.
    pitch: Size,
}

impl Plan {
    /// The roomiest that shows every attempt.
    fn fitting(view: &View, room: Size) -> Self {
        let attempts = (view.guesses.len() + view.attempts_left) as u16;
        let plans = [
            (1, 8, 3),
            (1, 8, 2),
            (1, 6, 2),
            (1, 6, 1),
            (2, 4, 1),
            (1, 4, 1),
            (2, 3, 1),
            (3, 3, 1),
        ];
        let plans = plans.map(|(columns, width, height)| Self {
            columns,
            rows: attempts.div_ceil(columns),
            pitch: Size::new(width, height),
        });
        plans
            .into_iter()
            .find(|plan| plan.size().width <= room.width && plan.size().height <= room.height)
            .unwrap_or(plans[6])
    }

    /// A number, four symbols and four pegs.
    fn column_width(self) -> u16 {
        2 + 4 * self.pitch.width + if self.pitch.width > 4 { 11 } else { 6 }
    }

    /// With the secret above, and the palette and the legend below.
    fn size(self) -> Size {
        Size::new(
            (self.columns * self.column_width()).max(36),
            (self.rows + 1) * self.pitch.height + 5,
        )
    }
}

impl Board<Mastermind> for Pegboard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Code> {
        let lettered = scene.prefs.is(&SYMBOLS, "letters");
        let typed = input
            .letter()
            .filter(|letter| lettered || letter.is_ascii_digit())
            .and_then(symbol);
        let (slot, colors) = (self.slot, view.colors);
        match (
            typed.or(input.clicked().filter(|item| *item < SLOT_CLICKS)),
            input.direction(),
        ) {
            (Some(symbol), _) if symbol < colors => {
                (self.draft[slot], self.slot) = (Some(symbol), (slot + 1).min(3))
            }
            (_, Some(Direction::Left)) => self.slot = slot.saturating_sub(1),
            (_, Some(Direction::Right)) => self.slot = (slot + 1).min(3),
            (_, Some(Direction::Up)) => {
                self.draft[slot] = Some(self.draft[slot].map_or(0, |symbol| (symbol + 1) % colors))
            }
            (_, Some(Direction::Down)) => {
                self.draft[slot] = Some((self.draft[slot].unwrap_or(0) + colors - 1) % colors)
            }
            (Some(_), _) => return Reply::Refuse(Mastermind::explain(Illegal::Beyond(colors))),
            _ if let Some(item) = input.clicked() => self.slot = (item - SLOT_CLICKS).min(3),
            _ if input == Input::Key(Key::Backspace) => {
                self.slot = if self.draft[slot].is_some() {
                    slot
                } else {
                    slot.saturating_sub(1)
                };
                self.draft[self.slot] = None;
            }
            _ if input.confirms() => {
                return match self.draft {
                    [Some(a), Some(b), Some(c), Some(d)] => Reply::play(Code([a, b, c, d])),
                    _ => Reply::Refuse(Mastermind::explain(Illegal::Length)),
                };
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn note(&mut self, _: &Guess) {
        *self = Self::default();
    }

    fn key_hints(&self, view: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::group(&format!("1-{} ↑↓", view.colors), t::MASTER_SYMBOL),
            KeyHint::key(Key::Enter, t::MASTER_GUESS),
            KeyHint::key(Key::Backspace, t::MASTER_ERASE),
        ]
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        Plan::fitting(view, room).size()
    }

    fn draw(&mut self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (look, plan, style) = (
            canvas.look,
            Plan::fitting(view, area.as_size()),
            scene.prefs.get(&SYMBOLS),
        );
        let (pitch, width) = (plan.pitch, plan.column_width());
        let all = centred(area, Size::new(plan.columns * width, area.height));
        let slot = |row: Rect, place: usize| Rect {
            x: row.x + 2 + place as u16 * pitch.width,
            width: pitch.width,
            ..row
        };

        let top = centred(
            Rect {
                height: pitch.height,
                ..area
            },
            Size::new(width, pitch.height),
        );
        for place in 0..4 {
            match view.secret {
                Some(secret) => _ = draw_symbol(canvas, slot(top, place), secret.0[place], style),
                None => {
                    let face = tile(canvas, slot(top, place), look.deep(Hue::Grey));
                    canvas.centre(face, "?", look.deep(Hue::Grey).bold());
                }
            }
        }
        let beside =
            Rect::new(slot(top, 4).x + 1, top.y + pitch.height / 2, 10, 1).intersection(area);
        canvas.text(
            beside,
            &look.say(t::MASTER_SECRET),
            if view.secret.is_some() {
                look.strong()
            } else {
                look.dim()
            },
        );
        for attempt in 0..view.guesses.len() + view.attempts_left {
            let (column, level) = (attempt as u16 / plan.rows, attempt as u16 % plan.rows);
            let row = Rect::new(
                all.x + column * width,
                all.y + 1 + (plan.rows - level) * pitch.height,
                width,
                pitch.height,
            );
            let (line, guess) = (
                Rect {
                    y: row.y + pitch.height / 2,
                    height: 1,
                    ..row
                },
                view.guesses.get(attempt),
            );
            let composing = scene.playing() && attempt == view.guesses.len();
            canvas.text(
                line,
                &format!("{:>2}", attempt + 1),
                if composing {
                    look.ink(Hue::Yellow).bold()
                } else {
                    look.dim()
                },
            );
            let mut aimed = None;
            for place in 0..4 {
                let face = match guess
                    .map(|guess| guess.guess.0[place])
                    .or(self.draft[place].filter(|_| composing))
                {
                    Some(symbol) => draw_symbol(canvas, slot(row, place), symbol, style),
                    None => {
                        let face = tile(
                            canvas,
                            slot(row, place),
                            if composing {
                                look.deep(Hue::Grey)
                            } else {
                                look.page()
                            },
                        );
                        canvas.centre(
                            face,
                            "·",
                            if composing { Style::new() } else { look.line() },
                        );
                        face
                    }
                };
                if composing {
                    canvas.clickable(slot(row, place), Target::Item(SLOT_CLICKS + place));
                    aimed = aimed.or((place == self.slot).then_some(face));
                }
            }
            let after = inset(line, 3 + 4 * pitch.width, 0, 0, 0);
            guess
                .into_iter()
                .for_each(|guess| draw_pegs(canvas, after, guess, pitch.width > 4));
            aimed
                .into_iter()
                .for_each(|face| Cursor::draw(canvas, face));
            if composing && !self.draft.contains(&None) {
                canvas.text(
                    inset(after, 1, 0, 0, 0),
                    " ►► ",
                    look.fill(Hue::Green).bold(),
                );
                canvas.clickable(after, Target::Key(Key::Enter));
            }
        }

        let palette = centred(
            inset(area, 0, area.height - 3, 0, 1),
            Size::new(4 * view.colors as u16 + 1, 2),
        );
        for symbol in 0..view.colors {
            let cell = Rect {
                x: palette.x + 4 * symbol as u16,
                width: 4,
                height: 1,
                ..palette
            };
            draw_symbol(canvas, cell, symbol, style);
            canvas.clickable(cell, Target::Item(symbol));
            if style == "emoji" {
                canvas.put(
                    cell.x + 2,
                    cell.y + 1,
                    char::from(b'1' + symbol as u8),
                    look.dim(),
                );
            }
        }
        let legend = format!(
            " ● {}  ○ {} ",
            look.say(t::MASTER_BLACK),
            look.say(t::MASTER_WHITE)
        );
        canvas.centre(
            inset(area, 0, area.height - 1, 0, 0),
            &legend,
            peg_style(canvas),
        );
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let rows = [
            ([3, 0, 4, 1], 4, 0),
            ([3, 4, 0, 1], 2, 2),
            ([0, 4, 5, 1], 1, 2),
            ([0, 1, 2, 3], 0, 3),
        ];
        for ((code, black, white), y) in rows.into_iter().zip((area.y..).step_by(2)) {
            for (symbol, x) in code.into_iter().zip((area.x..).step_by(4)) {
                draw_symbol(canvas, Rect::new(x, y, 4, 1), symbol, "colors");
            }
            draw_pegs(
                canvas,
                Rect::new(area.x + 17, y, 4, 1),
                &Guess {
                    guess: Code(code),
                    black,
                    white,
                },
                false,
            );
        }
    }
}

fn draw_symbol(canvas: &mut Canvas, cell: Rect, symbol: usize, style: &str) -> Rect {
    let (look, digit) = (canvas.look, char::from(b'1' + symbol as u8));
    let (glyph, style) = match style {
        "letters" => (
            char::from(b'A' + symbol as u8),
            look.raised().patch(look.ink(HUES[symbol])),
        ),
        "emoji" if look.draws_pictures() => (EMOJI[symbol], look.raised()),
        "colors" => (digit, look.fill(HUES[symbol])),
        _ => (digit, look.raised()),
    };
    let face = tile(canvas, cell, style);
    canvas.centre(face, &glyph.to_string(), style.bold());
    face
}

/// Dark on light, so that the black peg is the black one on any theme.
fn peg_style(canvas: &Canvas) -> Style {
    if canvas.look.rich() {
        Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(253))
    } else {
        canvas.look.text()
    }
}

fn draw_pegs(canvas: &mut Canvas, row: Rect, guess: &Guess, spaced: bool) {
    let pegs = (0..4).map(|peg| {
        if peg < guess.black {
            "●"
        } else if peg < guess.black + guess.white {
            "○"
        } else {
            " "
        }
    });
    let pegs: Vec<_> = pegs.collect();
    canvas.text(
        row,
        &if spaced {
            format!(" {} ", pegs.join(" "))
        } else {
            pegs.concat()
        },
        peg_style(canvas),
    );
}
