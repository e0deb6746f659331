//! 2048 on the full screen: tiles that slide and swell, and points that rise.

use std::borrow::Cow;
use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::rules::{GOAL, Note, Travel, Twenty48, View};
use crate::games::board::Board;
use crate::games::grid::{Grid, Shape, Sizing, Slide};
use crate::games::{Reply, Scene, Tray};
use crate::term::{
    Canvas, Direction, FRAME, Hue, Input, KeyHint, Mouse, Pixels, Progress, Timer, Tint, big_width,
    inset,
};
use crate::text::t;

const SIZING: Sizing = Sizing {
    least: (6, 1),
    stretch: 4,
    margin: (1, 1),
};
/// From 2 up to 2048, and on.
const TINTS: [u8; 14] = [
    255, 230, 223, 216, 210, 203, 202, 208, 214, 220, 226, 84, 51, 177,
];
const NUMBERS: [&str; 16] = [
    "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024", "2048", "4096", "8192", "16384",
    "32768", "65536",
];
const DIGITS: Tint = Tint(52);
const SLIDE_FRAMES: usize = 2;
const RISE_FRAMES: usize = 3;
const CELEBRATION: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Twenty48Board {
    /// The cell on which the mouse went down.
    pressed: Option<usize>,
    travels: Vec<Travel>,
    gained: i64,
    slid: Timer,
    won: Timer,
    /// A move has followed the win, so its banner gives way sooner.
    played_on: bool,
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.grid), &SIZING, room)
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

    fn note(&mut self, note: &Note) {
        match note {
            Note::Slid {
                gained, travels, ..
            } => {
                self.travels.clone_from(travels);
                self.gained = *gained;
                self.slid = Timer::started();
                self.played_on = true;
            }
            Note::Won => {
                self.won = Timer::started();
                self.played_on = false;
            }
        }
    }

    fn key_hints(&self, _: &View, _: &Scene) -> Vec<KeyHint> {
        vec![KeyHint::group("←↑↓→", t::HINT_SLIDE)]
    }

    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        grid(view, room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(view, area.as_size());
        let cells = inset(area, 0, 1, 0, 0);
        let frame = canvas.motion(self.slid, FRAME, SLIDE_FRAMES + RISE_FRAMES);
        canvas.felt(area);
        grid.clickable(canvas, cells);
        match frame {
            Some(frame @ ..SLIDE_FRAMES) => {
                for cell in 0..grid.shape.cells() {
                    canvas.slot(grid.piece(cells, cell));
                }
                for &Travel { from, to, value } in &self.travels {
                    let spot = Progress::new(frame, SLIDE_FRAMES)
                        .slide(grid.piece(cells, from), grid.piece(cells, to));
                    draw_tile(canvas, spot, value);
                }
            }
            _ => draw_at_rest(view, canvas, grid, cells, frame == Some(SLIDE_FRAMES)),
        }
        let largest = view
            .merged
            .iter()
            .max_by_key(|cell| view.grid[*cell / grid.shape.across][*cell % grid.shape.across]);
        if let (Some(frame @ SLIDE_FRAMES..), Some(cell)) = (frame, largest) {
            draw_points(
                canvas,
                area,
                grid.piece(cells, *cell),
                self.gained,
                (frame - SLIDE_FRAMES) as u16,
            );
        }
        let celebration = if self.played_on {
            CELEBRATION / 3
        } else {
            CELEBRATION
        };
        if !scene.over && canvas.lasts(self.won, celebration) {
            let banner = Pixels::from(area).centred(38, 14);
            canvas.sky(banner, Hue::Pink);
            canvas.headline(
                banner.inset(1, 1, 1, 1),
                &format!("{GOAL}!"),
                canvas.look.tint(Hue::Yellow),
            );
            canvas.burst(area, self.won);
        }
    }

    fn tray(&self, _: &View, _: &Scene) -> Tray {
        Tray {
            columns: 22,
            ..Tray::NONE
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let all = Pixels::from(area);
        for x in [2, 15] {
            draw_tile(canvas, Pixels::new(all.x + x, all.y, 11, 9), GOAL / 2);
        }
        draw_tile(canvas, all.inset(2, 10, 2, 0), GOAL);
    }
}

/// Tiles that have `just_landed` from a merge are swollen, and the new one is still small.
fn draw_at_rest(view: &View, canvas: &mut Canvas, grid: Grid, cells: Rect, just_landed: bool) {
    for (cell, &value) in view.grid.iter().flatten().enumerate() {
        let spot = grid.piece(cells, cell);
        let is_new = view.new == Some(cell);
        let is_merged = view.merged.contains(&cell);
        if value == 0 || (is_new && just_landed) {
            canvas.slot(spot);
            continue;
        }
        if is_merged && just_landed && spot.height > 5 {
            canvas.ring(spot, Tint::WHITE);
        }
        let face = draw_tile(canvas, spot, value);
        // Without motion, a mark tells what the last move did.
        if (is_new || is_merged) && !canvas.look.animated && (face.width > 7 || value < 100) {
            // In the digits' own ink it costs no change of colour.
            let style = match face.height {
                _ if !canvas.look.rich() => Style::new(),
                ..6 => canvas.look.pen(Tint::BLACK).bold(),
                _ => canvas.look.pen(DIGITS),
            };
            canvas.put(
                face.right() - 1,
                (face.y + face.height / 3) / 2,
                if is_new { '•' } else { '+' },
                style,
            );
        }
    }
}

fn draw_tile(canvas: &mut Canvas, spot: Pixels, value: u32) -> Pixels {
    let step = (value.ilog2() as usize).clamp(1, TINTS.len());
    let face = canvas.tile(spot, Tint(TINTS[step - 1]));
    let text = match NUMBERS.get(value.ilog2() as usize - 1) {
        Some(text) => Cow::from(*text),
        None => format!("{}k", value / 1000).into(),
    };
    if value > 1000
        && face.height >= 8
        && big_width(&text) + 2 > face.width
        && canvas.look.draws_pixels()
    {
        // Four large digits do not fit, so the thousands stand over the whole number.
        canvas.label(
            face.inset(0, 0, 0, 2),
            &format!("{}K", value / 1000),
            DIGITS,
        );
        canvas.caption(face.inset(0, face.height - 2, 0, 0), &text);
    } else {
        canvas.label(face, &text, DIGITS);
    }
    face
}

/// The points of a move, `risen` rows above the tile that made most of them.
fn draw_points(canvas: &mut Canvas, area: Rect, tile: Pixels, points: i64, risen: u16) {
    let text = format!("+{points}");
    let board = Pixels::from(area);
    let height = if tile.height > 7 { 7 } else { 2 };
    let width = if height > 2 {
        big_width(&text)
    } else {
        text.len() as u16
    } + 2;
    let x = (tile.x + tile.width / 2)
        .saturating_sub(width / 2)
        .min(board.right().saturating_sub(width))
        .max(board.x);
    let y = (tile.y - tile.y % 2)
        .saturating_sub(2 * risen + height / 4 * 4)
        .max(board.y);
    let sign = Pixels::new(x, y, width, height);
    canvas.slab(sign, Tint::BLACK);
    canvas.headline(sign, &text, canvas.look.tint(Hue::Yellow));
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
