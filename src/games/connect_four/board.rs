//! Connect Four on the full screen: a blue frame, round discs and square ones.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::rules::{Column, ConnectFour, Dropped, View};
use super::solver::discs::{COLUMNS, ROWS};
use crate::games::grid::{Grid, Shape, row_of};
use crate::games::interface::{Board, Rules};
use crate::games::{Reply, Scene, seat_hue, seat_mark};
use crate::model::Seat;
use crate::term::{Canvas, Direction, Hue, Input, Key, KeyHint, Target, Timer, inset};
use crate::text::t;

const SHAPE: Shape = Shape::new(COLUMNS, ROWS);
const PITCHES: &[(u16, u16)] = &[
    (3, 1),
    (4, 2),
    (5, 2),
    (6, 3),
    (8, 4),
    (10, 5),
    (12, 6),
    (14, 7),
];
const FALL_PER_ROW: Duration = Duration::from_millis(35);

pub struct ConnectFourBoard {
    cursor: usize,
    fall: Timer,
}

impl Default for ConnectFourBoard {
    fn default() -> Self {
        Self {
            cursor: COLUMNS / 2,
            fall: Timer::default(),
        }
    }
}

fn grid(room: Size) -> Grid {
    Grid::fit(SHAPE, PITCHES, (3, 2), room)
}

impl Board<ConnectFour> for ConnectFourBoard {
    fn input(&mut self, _: &View, _: &Scene, input: Input) -> Reply<Column> {
        let typed = input.digit().and_then(|digit| digit.checked_sub(1));
        match (input.direction(), typed.or(input.clicked())) {
            (Some(Direction::Left), _) => self.cursor = (self.cursor + COLUMNS - 1) % COLUMNS,
            (Some(Direction::Right), _) => self.cursor = (self.cursor + 1) % COLUMNS,
            (_, Some(column @ ..COLUMNS)) => {
                self.cursor = column;
                return Reply::play(Column(column));
            }
            _ if input.digit().is_some() => return Reply::Refuse(t::FOUR_NOTATION.into()),
            _ if input.confirms() => return Reply::play(Column(self.cursor)),
            _ => return Reply::Ignored,
        }
        Reply::Handled
    }

    fn note(&mut self, _: &Dropped) {
        self.fall = Timer::started();
    }

    fn point_at(&mut self, _: &View, _: Seat, column: &Column) {
        self.cursor = column.0;
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←→ 1-7", t::FOUR_COLUMN),
            KeyHint::key(Key::Enter, t::FOUR_DROP),
        ]
    }

    fn fit(&self, _: &View, room: Size) -> Size {
        grid(room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let grid = grid(area.as_size());
        let cells = inset(area, 1, 1, 0, 0);
        let mut seats = view.grid;
        let mut landed = true;
        if let Some([x, y]) = view.last
            && let Some(row) = canvas.motion(self.fall, FALL_PER_ROW, y)
        {
            seats[row][x] = std::mem::take(&mut seats[y][x]);
            landed = false;
        }

        canvas.fill(inset(area, 0, 1, 0, 0), ' ', look.deep(Hue::Blue));
        for cell in 0..SHAPE.cells() {
            let (x, y) = SHAPE.xy(cell);
            let mark = if landed && view.line.contains(&[x, y]) {
                Mark::Winning
            } else if landed && view.last == Some([x, y]) {
                Mark::Last
            } else {
                Mark::None
            };
            let seat = Seat::from_number(seats[y][x]);
            draw_disc(canvas, grid.cell(cells, cell), seat, mark);
        }

        for column in 0..COLUMNS {
            let Rect { x, width, .. } = grid.cell(cells, column);
            let strip = Rect { x, width, ..area };
            canvas.clickable(strip, Target::Item(column));
            let middle = x + width / 2;
            let mut digit_style = look.deep(Hue::Blue);
            if let Some(seat) = scene.viewer
                && scene.playing()
                && column == self.cursor
            {
                let own = look.fill(seat_hue(seat)).bold();
                let pointer = if scene.my_turn() { own } else { look.dim() };
                canvas.fill(inset(row_of(strip, 0), 1, 0, 0, 0), ' ', pointer);
                canvas.put(middle, strip.y, '▼', pointer);
                digit_style = digit_style.bold().underlined();
            }
            let digit = char::from(b'1' + column as u8);
            canvas.put(middle, area.bottom() - 1, digit, digit_style);
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let game = ConnectFour::after("4453665563622417").unwrap_or_default();
        let grid = Grid::new(SHAPE, (3, 1));
        let frame = Rect::new(area.x, area.y, 21, 7);
        canvas.fill(frame, ' ', canvas.look.deep(Hue::Blue));
        for (cell, owner) in game.view(None).grid.into_iter().flatten().enumerate() {
            let seat = Seat::from_number(owner);
            draw_disc(canvas, grid.cell(area, cell), seat, Mark::None);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    Last,
    Winning,
}

/// Draws a disc, or an empty hole, at the bottom right of its cell. The rest is the frame's.
fn draw_disc(canvas: &mut Canvas, cell: Rect, seat: Option<Seat>, mark: Mark) {
    let look = canvas.look;
    let x = cell.x + cell.width / 2;
    let y = cell.y + cell.height / 2;
    let side = i32::from(cell.width) - 1;
    let round = |x: u16, y: u16| {
        let dx = 2 * i32::from(x) - side - 1;
        let dy = 2 * i32::from(y) + side + 1 - 4 * i32::from(cell.height);
        dx * dx + dy * dy <= side * side - 2
    };
    let Some(seat) = seat else {
        match look.page().bg {
            Some(page) if look.rich() && look.draws_pictures() && cell.height > 2 => {
                canvas.pixels(cell, Style::new().fg(page), round);
            }
            _ => canvas.put(x, y, '·', Style::new()),
        }
        return;
    };

    let hue = seat_hue(seat);
    let mark_glyph = if mark == Mark::Winning { '♦' } else { '•' };
    if mark == Mark::Winning {
        canvas.fill(cell, ' ', look.deep(Hue::Green));
    }
    if cell.height == 1 || (!look.draws_pictures() && cell.height < 3) {
        canvas.put(x, y, seat_mark(seat), look.piece(hue).bold());
        if mark != Mark::None {
            canvas.put(x + 1, y, mark_glyph, Style::new());
        }
    } else if !look.draws_pictures() {
        let body = inset(cell, 1, 1, 0, 0);
        canvas.fill(body, seat_mark(seat), look.piece(hue));
        if mark != Mark::None {
            canvas.put(x, y, mark_glyph, Style::new());
        }
    } else {
        canvas.pixels(cell, look.piece(hue), |x, y| match seat {
            Seat::First => round(x, y),
            Seat::Second => x > 0 && y > 0,
        });
        if mark != Mark::None {
            canvas.put(x, y, mark_glyph, look.fill(hue).bold());
        }
    }
}
