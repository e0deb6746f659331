//! Connect Four on the full screen: a blue frame, round discs and square ones.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::rules::{Column, ConnectFour, Dropped, View};
use super::solver::discs::{COLUMNS, ROWS};
use crate::games::grid::{Grid, Shape};
use crate::games::interface::{Board, Rules, Timer};
use crate::games::{Reply, Scene, seat_hue, seat_mark};
use crate::model::Seat;
use crate::term::{Canvas, Direction, Hue, Input, Key, KeyHint, Target, inset};
use crate::text::t;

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

pub struct Frame {
    cursor: usize,
    fall: Timer,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            cursor: COLUMNS / 2,
            fall: Timer::default(),
        }
    }
}

fn grid(room: Size) -> Grid {
    Grid::fit(Shape::new(COLUMNS, ROWS), PITCHES, (3, 2), room)
}

impl Board<ConnectFour> for Frame {
    fn input(&mut self, _: &View, _: &Scene, input: Input) -> Reply<Column> {
        let named = input
            .digit()
            .and_then(|digit| digit.checked_sub(1))
            .or(input.clicked());
        match (input.direction(), named) {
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
        self.fall.start();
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

    fn draw(&mut self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (look, grid) = (canvas.look, grid(area.as_size()));
        let cells = inset(area, 1, 1, 0, 0);
        let mut seats = view.grid;
        let mut landed = true;
        if let Some([x, y]) = view.last
            && let Some(row) = self.fall.frame(scene.now, canvas, FALL_PER_ROW, y)
        {
            seats[row][x] = std::mem::take(&mut seats[y][x]);
            landed = false;
        }

        canvas.fill(inset(area, 0, 1, 0, 0), ' ', look.deep(Hue::Blue));
        for cell in 0..grid.shape.cells() {
            let (x, y) = grid.shape.place(cell);
            let mark = match landed {
                true if view.line.contains(&[x, y]) => Mark::Winning,
                true if view.last == Some([x, y]) => Mark::Last,
                _ => Mark::None,
            };
            disc(
                canvas,
                grid.cell(cells, cell),
                Seat::from_number(seats[y][x]),
                mark,
            );
        }

        for column in 0..COLUMNS {
            let strip = Rect {
                y: area.y,
                height: area.height,
                ..grid.cell(cells, column)
            };
            canvas.clickable(strip, Target::Item(column));
            let middle = strip.x + strip.width / 2;
            let mut number = look.deep(Hue::Blue);
            if let Some(seat) = scene
                .viewer
                .filter(|_| scene.playing() && column == self.cursor)
            {
                let pointer = if scene.my_turn() {
                    look.fill(seat_hue(seat)).bold()
                } else {
                    look.dim()
                };
                canvas.fill(
                    Rect {
                        height: 1,
                        ..inset(strip, 1, 0, 0, 0)
                    },
                    ' ',
                    pointer,
                );
                canvas.put(middle, strip.y, '▼', pointer);
                number = number.bold().underlined();
            }
            canvas.put(
                middle,
                area.bottom() - 1,
                char::from(b'1' + column as u8),
                number,
            );
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let view = ConnectFour::after("4453665563622417")
            .unwrap_or_default()
            .view(None);
        let grid = Grid::fit(Shape::new(COLUMNS, ROWS), &[(3, 1)], (0, 0), area.as_size());
        canvas.fill(
            Rect {
                width: 21,
                height: 7,
                ..area
            },
            ' ',
            canvas.look.deep(Hue::Blue),
        );
        for cell in 0..grid.shape.cells() {
            let (x, y) = grid.shape.place(cell);
            let seat = Seat::from_number(view.grid[y][x]);
            disc(canvas, grid.cell(area, cell), seat, Mark::None);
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
fn disc(canvas: &mut Canvas, cell: Rect, seat: Option<Seat>, mark: Mark) {
    let look = canvas.look;
    let (x, y) = (cell.x + cell.width / 2, cell.y + cell.height / 2);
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

    let (hue, mark_glyph) = (
        seat_hue(seat),
        if mark == Mark::Winning { '♦' } else { '•' },
    );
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
