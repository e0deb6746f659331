//! Mastermind on the full screen. A guess is composed in its own row, above the last one.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::SYMBOLS;
use super::rules::{Guess, Illegal, Mastermind, Pattern, View, symbol};
use crate::games::grid::{Cursor, row_of, tile};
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
pub struct MastermindBoard {
    draft: [Option<usize>; 4],
    slot: usize,
}

/// Where the attempts go. In a low window they take several columns.
#[derive(Clone, Copy)]
struct RowLayout {
    columns: u16,
    rows: u16,
    /// From one symbol to the next.
    pitch: Size,
}

impl RowLayout {
    /// The roomiest that shows every attempt.
    fn fitting(view: &View, room: Size) -> Self {
        let attempts = (view.guesses.len() + view.attempts_left) as u16;
        let layouts = [
            (1, 8, 3),
            (1, 8, 2),
            (1, 6, 2),
            (1, 6, 1),
            (2, 4, 1),
            (1, 4, 1),
            (2, 3, 1),
            (3, 3, 1),
        ];
        let layouts = layouts.map(|(columns, width, height)| Self {
            columns,
            rows: attempts.div_ceil(columns),
            pitch: Size::new(width, height),
        });
        let fits = |layout: &Self| {
            layout.size().width <= room.width && layout.size().height <= room.height
        };
        layouts.into_iter().find(fits).unwrap_or(layouts[6])
    }

    /// A number, four symbols and four pegs.
    fn column_width(self) -> u16 {
        2 + 4 * self.pitch.width + if self.pitch.width > 4 { 11 } else { 6 }
    }

    /// With the secret above, and the palette and the legend below.
    fn size(self) -> Size {
        let width = (self.columns * self.column_width()).max(36);
        Size::new(width, (self.rows + 1) * self.pitch.height + 5)
    }

    /// Where the symbol at `place` goes in a row, after the row's number.
    fn slot(self, row: Rect, place: usize) -> Rect {
        let x = row.x + 2 + place as u16 * self.pitch.width;
        Rect::new(x, row.y, self.pitch.width, row.height)
    }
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
        *self = Self::default();
    }

    fn key_hints(&self, view: &View) -> Vec<KeyHint> {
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

    fn fit(&self, view: &View, room: Size) -> Size {
        RowLayout::fitting(view, room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let layout = RowLayout::fitting(view, area.as_size());
        let symbols = scene.prefs.get(&SYMBOLS);
        let width = layout.column_width();
        let height = layout.pitch.height;
        let all = centred(area, Size::new(layout.columns * width, area.height));
        draw_secret(
            canvas,
            Rect { height, ..area },
            layout,
            view.secret,
            symbols,
        );

        for attempt in 0..view.guesses.len() + view.attempts_left {
            let x = all.x + attempt as u16 / layout.rows * width;
            let y = all.y + 1 + (layout.rows - attempt as u16 % layout.rows) * height;
            let row = Rect::new(x, y, width, height);
            let middle = row_of(row, height / 2);
            let pegs = inset(middle, 3 + 4 * layout.pitch.width, 0, 0, 0);
            let number = format!("{:>2}", attempt + 1);
            if scene.playing() && attempt == view.guesses.len() {
                canvas.text(middle, &number, look.ink(Hue::Yellow).bold());
                self.draw_draft(canvas, row, pegs, layout, symbols);
            } else if let Some(guess) = view.guesses.get(attempt) {
                canvas.text(middle, &number, look.dim());
                for (place, symbol) in guess.guess.0.into_iter().enumerate() {
                    draw_symbol(canvas, layout.slot(row, place), symbol, symbols);
                }
                draw_pegs(
                    canvas,
                    pegs,
                    guess.black,
                    guess.white,
                    layout.pitch.width > 4,
                );
            } else {
                canvas.text(middle, &number, look.dim());
                for place in 0..4 {
                    let face = tile(canvas, layout.slot(row, place), look.page());
                    canvas.centre(face, "·", look.line());
                }
            }
        }

        draw_palette(canvas, row_of(area, area.height - 3), view.colors, symbols);
        let black = look.say(t::MASTER_BLACK);
        let white = look.say(t::MASTER_WHITE);
        let legend = format!(" ● {black}  ○ {white} ");
        canvas.centre(row_of(area, area.height - 1), &legend, peg_style(canvas));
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
            draw_pegs(canvas, Rect::new(area.x + 17, y, 4, 1), black, white, false);
        }
    }
}

impl MastermindBoard {
    /// Once the draft is complete, a button to play it takes the place of the `pegs`.
    fn draw_draft(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        pegs: Rect,
        layout: RowLayout,
        symbols: &str,
    ) {
        let look = canvas.look;
        let faces: [Rect; 4] = std::array::from_fn(|place| {
            let slot = layout.slot(row, place);
            canvas.clickable(slot, Target::Item(SLOT_CLICKS + place));
            if let Some(symbol) = self.draft[place] {
                return draw_symbol(canvas, slot, symbol, symbols);
            }
            let face = tile(canvas, slot, look.deep(Hue::Grey));
            canvas.centre(face, "·", Style::new());
            face
        });
        Cursor::draw(canvas, faces[self.slot]);
        if !self.draft.contains(&None) {
            let style = look.fill(Hue::Green).bold();
            canvas.text(inset(pegs, 1, 0, 0, 0), " ►► ", style);
            canvas.clickable(pegs, Target::Key(Key::Enter));
        }
    }
}

fn draw_secret(
    canvas: &mut Canvas,
    area: Rect,
    layout: RowLayout,
    secret: Option<Pattern>,
    symbols: &str,
) {
    let look = canvas.look;
    let row = centred(area, Size::new(layout.column_width(), area.height));
    for place in 0..4 {
        if let Some(secret) = secret {
            draw_symbol(canvas, layout.slot(row, place), secret.0[place], symbols);
        } else {
            let face = tile(canvas, layout.slot(row, place), look.deep(Hue::Grey));
            canvas.centre(face, "?", look.deep(Hue::Grey).bold());
        }
    }
    let label = Rect::new(layout.slot(row, 4).x + 1, row.y + row.height / 2, 10, 1);
    let style = secret.map_or(look.dim(), |_| look.strong());
    canvas.text(label.intersection(area), &look.say(t::MASTER_SECRET), style);
}

fn draw_palette(canvas: &mut Canvas, row: Rect, colors: usize, symbols: &str) {
    let palette = centred(row, Size::new(4 * colors as u16 + 1, 1));
    for symbol in 0..colors {
        let cell = Rect::new(palette.x + 4 * symbol as u16, palette.y, 4, 1);
        draw_symbol(canvas, cell, symbol, symbols);
        canvas.clickable(cell, Target::Item(symbol));
        if symbols == "emoji" {
            let digit = char::from(b'1' + symbol as u8);
            canvas.put(cell.x + 2, cell.y + 1, digit, canvas.look.dim());
        }
    }
}

/// `symbols` is the viewer's choice of [`SYMBOLS`].
fn draw_symbol(canvas: &mut Canvas, cell: Rect, symbol: usize, symbols: &str) -> Rect {
    let look = canvas.look;
    let digit = char::from(b'1' + symbol as u8);
    let letter = char::from(b'A' + symbol as u8);
    let (glyph, style) = match symbols {
        "letters" => (letter, look.raised().patch(look.ink(HUES[symbol]))),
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

fn draw_pegs(canvas: &mut Canvas, row: Rect, black: usize, white: usize, spaced: bool) {
    let mut pegs = [" "; 4];
    pegs[..black].fill("●");
    pegs[black..black + white].fill("○");
    let gap = if spaced { " " } else { "" };
    let text = format!("{gap}{}{gap}", pegs.join(gap));
    canvas.text(row, &text, peg_style(canvas));
}
