//! Mastermind on the full screen. A guess is composed in its own row, above the last one.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::SYMBOLS;
use super::pegs::{
    LEGEND_ROWS, draw_clues, draw_legend, draw_legend_plate, draw_palette, draw_peg,
};
use super::rules::{Guess, Illegal, Mastermind, Pattern, View, symbol};
use crate::games::board::Board;
use crate::games::grid::{Grid, Shape, row_of};
use crate::games::interface::Game;
use crate::games::{Reply, Scene, Tray};
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Pixels, Target, Timer, Tint, inset, shortened,
};
use crate::text::t;

/// Clicks below this are on the palette, and from it on the slots.
const SLOT_CLICKS: usize = 8;
const CLUE_FRAME: Duration = Duration::from_millis(50);
const PALETTE_ROWS: u16 = 8;
const LID: Tint = Tint(90);
const OPENING_FRAMES: usize = 5;
/// A number, four pegs and four clues, at their smallest.
const NARROWEST_ROW: u16 = 19;

#[derive(Default)]
pub struct MastermindBoard {
    draft: [Option<usize>; 4],
    slot: usize,
    guessed: Timer,
}

/// One guess's place on the board.
#[derive(Clone, Copy)]
struct Row {
    area: Rect,
    /// From one peg to the next.
    pitch: u16,
}

impl Row {
    fn peg(self, place: usize) -> Pixels {
        let cell = Rect {
            x: self.area.x + 2 + place as u16 * self.pitch,
            width: self.pitch,
            ..self.area
        };
        Grid::new(Shape::new(1, 1), cell.as_size()).piece(cell, 0)
    }

    /// What is right of the pegs.
    fn clues(self) -> Rect {
        inset(self.area, 3 + 4 * self.pitch, 0, 0, 0)
    }

    /// Four large clues need a column more than an ending leaves them, so they take the gap.
    fn plate(self) -> Rect {
        let clues = self.clues();
        if clues.width.is_multiple_of(4) && self.area.height > 2 {
            return inset(self.area, 2 + 4 * self.pitch, 0, 0, 0);
        }
        clues
    }

    fn middle(self, area: Rect) -> Rect {
        row_of(area, (self.area.height - 1) / 2)
    }
}

/// The rows of a peg while there are few guesses.
fn tallest(size: Size) -> u16 {
    (size.height.saturating_sub(1) / 7)
        .min((size.width + 1) / 16)
        .clamp(1, 5)
}

/// The secret's row, and then a row for each guess from the bottom up. They shrink as guesses are
/// added, and at last take two columns, so that all stay in view.
fn rows(area: Rect, guesses: u16) -> (Row, Vec<Row>) {
    let tallest = tallest(area.as_size());
    let pitch = (2 * tallest).max(if area.width >= 2 * NARROWEST_ROW {
        6
    } else {
        4
    });
    let secret = Row {
        area: Rect {
            height: tallest,
            ..inset(area, 0, 1, 0, 0)
        },
        pitch,
    };
    let rest = inset(area, 0, 1 + tallest, 0, 0);
    let height = (rest.height / guesses.max(1)).clamp(1, tallest);
    let down = (rest.height / height).max(1);
    let columns = guesses.div_ceil(down).max(1);
    let width = area.width / columns;
    let pitch = if columns > 1 {
        (width.saturating_sub(7) / 4).min(4)
    } else {
        pitch
    };
    let row = |index: u16| Row {
        area: Rect::new(
            area.x + index / down * width,
            rest.bottom() - (index % down + 1) * height,
            width,
            height,
        ),
        pitch,
    };
    (secret, (0..columns * down).map(row).collect())
}

impl Board<Mastermind> for MastermindBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Pattern> {
        let lettered = scene.prefs.is(&SYMBOLS, "letters");
        let key = input
            .letter()
            .filter(|key| lettered || key.is_ascii_digit());
        let clicked = input.clicked().filter(|item| *item < SLOT_CLICKS);
        let slot = self.slot;
        let colors = view.colors;
        match (key.and_then(symbol).or(clicked), input.direction()) {
            (Some(symbol), _) if symbol < colors => {
                self.draft[slot] = Some(symbol);
                self.slot = (slot + 1).min(3);
            }
            (_, Some(Direction::Left)) => self.slot = slot.saturating_sub(1),
            (_, Some(Direction::Right)) => self.slot = (slot + 1).min(3),
            (_, Some(Direction::Up)) => {
                self.draft[slot] = Some(self.draft[slot].map_or(0, |symbol| (symbol + 1) % colors))
            }
            (_, Some(Direction::Down)) => {
                self.draft[slot] = Some((self.draft[slot].unwrap_or(0) + colors - 1) % colors)
            }
            (Some(_), _) => {
                return Reply::Refuse(Mastermind::explain(Illegal::SymbolTooHigh(colors)));
            }
            _ if let Some(item) = input.clicked() => self.slot = (item - SLOT_CLICKS).min(3),
            _ if input == Input::Key(Key::Backspace) => {
                if self.draft[slot].is_none() {
                    self.slot = slot.saturating_sub(1);
                }
                self.draft[self.slot] = None;
            }
            _ if input.confirms() => {
                return match self.draft {
                    [Some(a), Some(b), Some(c), Some(d)] => Reply::play(Pattern([a, b, c, d])),
                    _ => Reply::Refuse(Mastermind::explain(Illegal::Length)),
                };
            }
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn note(&mut self, _: &Guess) {
        *self = Self {
            guessed: Timer::started(),
            ..Self::default()
        };
    }

    fn key_hints(&self, view: &View, _: &Scene) -> Vec<KeyHint> {
        let symbols = match view.colors {
            6 => "1-6 ↑↓",
            7 => "1-7 ↑↓",
            _ => "1-8 ↑↓",
        };
        vec![
            KeyHint::group(symbols, t::MASTER_SYMBOL),
            KeyHint::key(Key::Enter, t::MASTER_GUESS),
            KeyHint::key(Key::Backspace, t::MASTER_ERASE),
        ]
    }

    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        let attempts = (view.guesses.len() + view.attempts_left) as u16;
        let tallest = tallest(room);
        let width = room
            .width
            .clamp(2 * NARROWEST_ROW, (16 * tallest + 2).max(46));
        let least = 1 + tallest + attempts.div_ceil(2);
        Size::new(width, room.height.clamp(least, least.max(9 * tallest + 7)))
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        canvas.felt(area);
        let look = canvas.look;
        let symbols = scene.prefs.get(&SYMBOLS);
        let count = view.guesses.len();
        let (secret, rows) = rows(area, count as u16 + u16::from(!scene.over));
        self.draw_secret(view, canvas, secret, symbols);
        let clues_shown = canvas.motion(self.guessed, CLUE_FRAME, 4).unwrap_or(4);
        for (attempt, &row) in rows.iter().enumerate().take(count + view.attempts_left) {
            let mut number_style = look.dim();
            if let Some(guess) = view.guesses.get(attempt) {
                for (place, symbol) in guess.guess.0.into_iter().enumerate() {
                    draw_peg(canvas, row.peg(place), symbol, symbols);
                }
                let shown = if attempt + 1 == count { clues_shown } else { 4 };
                draw_clues(
                    canvas,
                    row.plate(),
                    guess.black.min(shown),
                    guess.white.min(shown.saturating_sub(guess.black)),
                );
            } else if attempt == count && scene.playing() {
                number_style = look.ink(Hue::Yellow).bold();
                self.draw_draft(canvas, row, symbols);
            } else {
                for place in 0..4 {
                    canvas.hole(row.peg(place), look.hollow());
                }
            }
            canvas.text(
                row.middle(row.area),
                &format!("{:>2}", attempt + 1),
                number_style,
            );
        }
    }

    fn tray(&self, _: &View, _: &Scene) -> Tray {
        Tray {
            columns: 29,
            beside: PALETTE_ROWS + LEGEND_ROWS,
            below: 2,
        }
    }

    fn draw_tray(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let symbols = scene.prefs.get(&SYMBOLS);
        if area.height <= 2 {
            draw_palette(canvas, row_of(area, 0), view.colors, symbols);
            return draw_legend(canvas, inset(area, 0, 1, 0, 0));
        }
        let inside = canvas.panel(
            inset(area, 0, 0, 0, LEGEND_ROWS),
            &canvas.look.say(t::MASTER_COLORS),
            false,
        );
        draw_palette(canvas, inside, view.colors, symbols);
        let below = inset(area, 0, area.height - LEGEND_ROWS, 0, 0);
        if canvas.look.draws_pixels() {
            return draw_legend_plate(canvas, below);
        }
        let inside = canvas.panel(below, "", false);
        draw_legend(canvas, inside);
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        canvas.felt(area);
        let row = |y| Row {
            area: Rect::new(area.x, area.y + y, area.width, 3),
            pitch: 6,
        };
        for (place, symbol) in [0, 3, 1, 4].into_iter().enumerate() {
            draw_peg(canvas, row(1).peg(place), symbol, "colors");
        }
        draw_clues(canvas, inset(row(5).area, 3, 0, 2, 0), 2, 1);
    }
}

impl MastermindBoard {
    fn draw_secret(&self, view: &View, canvas: &mut Canvas, row: Row, symbols: &str) {
        let look = canvas.look;
        let band = Pixels::from(row.area);
        let rim = u16::from(look.draws_pixels());
        canvas.slab(
            Pixels {
                y: band.y - rim,
                height: band.height + rim,
                ..band
            },
            LID,
        );
        let opening = view
            .secret
            .and_then(|_| canvas.progress(self.guessed, OPENING_FRAMES));
        for place in 0..4 {
            let spot = row.peg(place);
            match (view.secret, opening) {
                (Some(secret), None) => draw_peg(canvas, spot, secret.0[place], symbols),
                (_, Some(opening)) => _ = canvas.tile(opening.flip(spot), LID.lighter()),
                (None, None) => {
                    let face = canvas.disc(spot, LID.darker());
                    canvas.caption(face, "?");
                }
            }
        }
        let words = look.say(t::MASTER_SECRET_RULE);
        let room = row.middle(row.clues());
        // Where both do not fit, the rule matters more than the name.
        let shown = match words.rsplit_once(" · ") {
            Some((_, rule)) if shortened(&words, room.width) != words => rule,
            _ => &words,
        };
        canvas.text(room, shown, look.on(LID).bold());
    }

    /// Once the draft is complete, a button to play it takes the place of the clues.
    fn draw_draft(&self, canvas: &mut Canvas, row: Row, symbols: &str) {
        let look = canvas.look;
        canvas.halo(row.peg(self.slot), look.tint(Hue::Yellow));
        for (place, symbol) in self.draft.into_iter().enumerate() {
            let spot = row.peg(place);
            canvas.clickable(
                Rect {
                    y: row.area.y,
                    height: row.area.height,
                    ..spot.cells()
                },
                Target::Item(SLOT_CLICKS + place),
            );
            match symbol {
                Some(symbol) => draw_peg(canvas, spot, symbol, symbols),
                None => canvas.hole(spot, look.hollow().lighter()),
            }
        }
        let room = inset(row.clues(), 1, 0, 1, 0);
        let missing = self.draft.iter().filter(|symbol| symbol.is_none()).count();
        if missing == 0 {
            let label = if room.width > 10 {
                look.say(t::MASTER_TRY_IT)
            } else {
                "►".into()
            };
            let button = if room.height == 3 {
                room
            } else {
                row.middle(room)
            };
            canvas.button(button, &label, true, Target::Key(Key::Enter));
        } else if room.width > 10 {
            canvas.text(
                row.middle(room),
                &look.say(t::MASTER_PICK_MORE.with("n", missing)),
                look.strong(),
            );
        }
    }
}
