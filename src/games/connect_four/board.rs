//! Connect Four on the full screen: round discs that fall into a blue frame.

use ratatui::layout::{Rect, Size};

use super::rules::{Column, ConnectFour, Dropped, View};
use super::solver::discs::{COLUMNS, ROWS};
use crate::games::board::{Board, draw_seat_mark};
use crate::games::grid::{Grid, Shape, Sizing};
use crate::games::{Reply, Scene, draw_seat_disc, seat_hue};
use crate::model::Seat;
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Pixels, Target, Timer, Tint, inset,
};
use crate::text::t;

const SHAPE: Shape = Shape::new(COLUMNS, ROWS);
/// A row above the holes for the disc in hand, and one below for the columns' numbers.
const SIZING: Sizing = Sizing {
    least: (4, 1),
    stretch: 0,
    margin: (1, 2),
};
const FALL_FRAMES: usize = 4;
const HOLE: Tint = Tint(233);

pub struct ConnectFourBoard {
    cursor: usize,
    dropped: Timer,
}

impl Default for ConnectFourBoard {
    fn default() -> Self {
        Self {
            cursor: COLUMNS / 2,
            dropped: Timer::default(),
        }
    }
}

/// Where the holes are.
#[derive(Clone, Copy)]
struct Rack {
    grid: Grid,
    holes: Rect,
}

impl Rack {
    fn hole(self, x: usize, y: usize) -> Pixels {
        self.grid.piece(self.holes, self.grid.shape.cell(x, y))
    }

    /// The frame, with its empty holes and `base` rows below them.
    fn draw(self, canvas: &mut Canvas, base: u16) {
        let blue = canvas.look.deep_tint(Hue::Blue);
        let frame = Pixels::from(self.holes);
        let rim = u16::from(canvas.look.draws_pixels());
        canvas.slab(
            Pixels {
                y: frame.y - rim,
                height: frame.height + rim + 2 * base,
                ..frame
            },
            blue,
        );
        canvas.hole(self.hole(0, 0), HOLE);
        for cell in 1..self.grid.shape.cells() {
            canvas.copy(
                self.grid.cell(self.holes, 0),
                self.grid.cell(self.holes, cell),
            );
        }
    }
}

impl ConnectFourBoard {
    /// The disc in hand above its column, and its ghost where it would land.
    fn draw_aim(&self, view: &View, seat: Seat, canvas: &mut Canvas, rack: Rack, above: Rect) {
        let top = rack.hole(self.cursor, 0);
        let tint = canvas.look.tint(seat_hue(seat));
        let held = Pixels {
            y: 2 * above.y,
            ..top
        };
        if above.height == rack.grid.pitch.height {
            draw_seat_disc(canvas, held, seat);
        } else {
            canvas.centre(
                Rect::new(top.x, above.y, top.width, 1),
                "▼",
                canvas.look.ink(seat_hue(seat)),
            );
        }
        if let Some(y) = (0..ROWS).rfind(|y| view.grid[*y][self.cursor] == 0) {
            let ghost = rack.hole(self.cursor, y);
            canvas.peg(ghost, tint.darker().darker().darker(), "");
            draw_seat_mark(canvas, ghost, seat, HOLE);
        }
    }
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
        self.dropped = Timer::started();
    }

    fn point_at(&mut self, _: &View, _: Seat, column: &Column) {
        self.cursor = column.0;
    }

    fn key_hints(&self, _: &View, _: &Scene) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←→ 1-7", t::FOUR_COLUMN),
            KeyHint::key(Key::Enter, t::FOUR_DROP),
        ]
    }

    fn fit(&self, _: &View, _: &Scene, room: Size) -> Size {
        let grid = Grid::fit(SHAPE, &SIZING, room);
        let least = grid.size();
        Size::new(
            least.width,
            room.height
                .clamp(least.height, least.height + grid.pitch.height - 1),
        )
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let grid = Grid::fit(SHAPE, &SIZING, area.as_size());
        let above = inset(area, 0, 0, 0, ROWS as u16 * grid.pitch.height + 1);
        let rack = Rack {
            grid,
            holes: inset(area, 0, above.height, 0, 1),
        };
        rack.draw(canvas, 1);
        let fall = canvas.progress(self.dropped, FALL_FRAMES);
        if fall.is_none() && !view.line.is_empty() {
            let glow = if canvas.flash(self.dropped) {
                Tint::WHITE
            } else {
                look.tint(Hue::Yellow)
            };
            for &[x, y] in &view.line {
                canvas.halo(rack.hole(x, y), glow);
            }
        } else if let (None, Some([x, y])) = (fall, view.last) {
            canvas.halo(rack.hole(x, y), look.tint(Hue::Blue).lighter());
        }
        if scene.playing()
            && let Some(seat) = scene.viewer
        {
            self.draw_aim(view, seat, canvas, rack, above);
        }
        for (cell, owner) in view.grid.iter().flatten().enumerate() {
            let Some(seat) = Seat::from_number(*owner) else {
                continue;
            };
            let (x, y) = SHAPE.xy(cell);
            let mut spot = rack.hole(x, y);
            if let Some(fall) = fall
                && view.last == Some([x, y])
            {
                spot = fall.falling().slide(
                    Pixels {
                        y: 2 * area.y,
                        ..spot
                    },
                    spot,
                );
            }
            draw_seat_disc(canvas, spot, seat);
        }
        for column in 0..COLUMNS {
            let Rect { x, width, .. } = grid.cell(rack.holes, column);
            canvas.clickable(Rect { x, width, ..area }, Target::Item(column));
            canvas.put(
                x + width / 2,
                area.bottom() - 1,
                char::from(b'1' + column as u8),
                look.deep(Hue::Blue),
            );
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        use Seat::{First, Second};
        let rack = Rack {
            grid: Grid::new(Shape::new(4, 2), (6, 3)),
            holes: inset(area, 1, 3, 2, 0),
        };
        rack.draw(canvas, 0);
        for (x, y, seat) in [
            (0, 0, Second),
            (1, 0, Second),
            (3, 0, Second),
            (0, 1, First),
            (1, 1, First),
            (3, 1, First),
        ] {
            draw_seat_disc(canvas, rack.hole(x, y), seat);
        }
        draw_seat_disc(
            canvas,
            Pixels {
                y: 2 * area.y,
                ..rack.hole(2, 0)
            },
            First,
        );
    }
}
