//! 2048 on the full screen. A key is answered by one frame, so nothing here is animated.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::rules::{Twenty48, View};
use crate::games::grid::{Grid, Shape, Slide, tile};
use crate::games::interface::Board;
use crate::games::{Reply, Scene};
use crate::term::{Canvas, Direction, Hue, Input, KeyHint, Look, Mouse, centred, width};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[
    (6, 1),
    (6, 2),
    (8, 3),
    (8, 4),
    (10, 5),
    (14, 7),
    (19, 9),
    (24, 11),
];

#[derive(Default)]
pub struct Twenty48Board {
    /// The cell on which the mouse went down.
    pressed: Option<usize>,
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.grid), PITCHES, (1, 0), room)
}

impl Board<Twenty48> for Twenty48Board {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Slide> {
        let direction = match input {
            Input::Key(_) | Input::Wheel(_) => input.direction(),
            Input::Mouse(Mouse::Release, cell) => {
                let from = self.pressed.take();
                from.and_then(|from| swipe(Shape::of(&view.grid), from, cell))
            }
            Input::Mouse(..) => {
                self.pressed = input.clicked().or(self.pressed);
                None
            }
        };
        direction.map_or(Reply::Ignored, |direction| Reply::play(Slide(direction)))
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        vec![KeyHint::group("←↑↓→", t::HINT_SLIDE)]
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        grid(view, room).size()
    }

    fn draw(&self, view: &View, _: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(view, area.as_size());
        grid.clickable(canvas, area);
        for (cell, &value) in view.grid.iter().flatten().enumerate() {
            let new = view.new == Some(cell);
            let style = if new {
                canvas.look.fill(Hue::Grey)
            } else {
                tile_style(&canvas.look, value)
            };
            let face = tile(canvas, grid.cell(area, cell), style);
            let text = match value {
                0 if canvas.look.rich() => continue,
                0 => "·".to_owned(),
                1..100_000 => value.to_string(),
                _ => format!("{}k", value / 1000),
            };
            let rows = if face.width >= 17 && value > 0 { 3 } else { 1 };
            canvas.big(centred(face, Size::new(face.width, rows)), &text, style);
            if new {
                mark_corners(canvas, face, &text, '+', style);
            } else if view.merged.contains(&cell) {
                mark_corners(canvas, face, &text, '♦', style);
            }
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let grid = Grid::new(Shape::new(3, 4), (7, 2));
        let values = [0, 2, 0, 4, 8, 2, 16, 64, 32, 2048, 512, 128];
        for (cell, value) in values.into_iter().enumerate() {
            let style = tile_style(&canvas.look, value);
            let face = tile(canvas, grid.cell(area, cell), style);
            if value > 0 {
                canvas.centre(face, &value.to_string(), style.bold());
            }
        }
    }
}

/// Marks a tile that is new or just merged.
fn mark_corners(canvas: &mut Canvas, face: Rect, text: &str, mark: char, style: Style) {
    if face.height > 1 || face.width >= width(text) + 2 {
        for x in [face.x, face.right() - 1] {
            for y in [face.y, face.bottom() - 1] {
                canvas.put(x, y, mark, style.bold());
            }
        }
    }
}

/// A drag slides its way. A click slides from the middle of the board towards its cell.
fn swipe(shape: Shape, from: usize, to: usize) -> Option<Direction> {
    let doubled = |cell| {
        let (x, y) = shape.xy(cell);
        (2 * x as i32, 2 * y as i32)
    };
    let middle = shape.across as i32 - 1;
    let (from_x, from_y) = if from == to {
        (middle, middle)
    } else {
        doubled(from)
    };
    let (to_x, to_y) = doubled(to);
    match (to_x - from_x, to_y - from_y) {
        (dx, dy) if dx > dy.abs() => Some(Direction::Right),
        (dx, dy) if -dx > dy.abs() => Some(Direction::Left),
        (dx, dy) if dy > dx.abs() => Some(Direction::Down),
        (dx, dy) if -dy > dx.abs() => Some(Direction::Up),
        _ => None,
    }
}

fn tile_style(look: &Look, value: u32) -> Style {
    match value {
        0 => look.raised(),
        2 => look.deep(Hue::Grey),
        4 => look.deep(Hue::Teal),
        8 => look.deep(Hue::Blue),
        16 => look.deep(Hue::Purple),
        32 => look.deep(Hue::Pink),
        64 => look.fill(Hue::Red),
        128 => look.fill(Hue::Orange),
        256 => look.fill(Hue::Green),
        512 => look.fill(Hue::Teal),
        1024 => look.fill(Hue::Pink),
        2048 => look.fill(Hue::Yellow),
        _ => look.fill(Hue::Purple),
    }
}
