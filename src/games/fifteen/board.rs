//! Fifteen on the full screen.

use ratatui::layout::{Rect, Size};

use super::ARROWS;
use super::rules::{Fifteen, SHAPE, View, gap};
use crate::games::grid::{Grid, Slide, tile};
use crate::games::interface::Board;
use crate::games::{Reply, Scene};
use crate::term::{Canvas, Direction, Hue, Input, KeyHint, centred};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[
    (6, 2),
    (8, 3),
    (8, 4),
    (10, 4),
    (11, 5),
    (14, 7),
    (20, 9),
    (24, 11),
];

#[derive(Default)]
pub struct FifteenBoard;

fn grid(room: Size) -> Grid {
    Grid::fit(SHAPE, PITCHES, (0, 0), room)
}

impl Board<Fifteen> for FifteenBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Slide> {
        if let Some(direction) = input.direction() {
            let gap_goes = match direction {
                _ if !scene.prefs.is(&ARROWS, "tiles") => direction,
                Direction::Up => Direction::Down,
                Direction::Down => Direction::Up,
                Direction::Left => Direction::Right,
                Direction::Right => Direction::Left,
            };
            return Reply::play(Slide(gap_goes));
        }
        let Some(cell) = input.clicked() else {
            return Reply::Ignored;
        };
        let gap = gap(&view.grid.concat());
        for slide in Slide::ALL {
            let mut path = std::iter::successors(Some(gap), |at| SHAPE.beside(*at, slide.0));
            if let Some(steps) = path.position(|at| at == cell) {
                return Reply::Play(vec![slide; steps]);
            }
        }
        Reply::Refuse(t::FIFTEEN_NOT_IN_LINE.into())
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        vec![KeyHint::group("←↑↓→", t::HINT_SLIDE)]
    }

    fn fit(&self, _: &View, room: Size) -> Size {
        grid(room).size()
    }

    fn draw(&self, view: &View, _: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(area.as_size());
        grid.clickable(canvas, area);
        draw_tiles(canvas, grid, area, &view.grid.concat());
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let tiles = [1, 2, 3, 4, 5, 6, 8, 12, 13, 0, 7, 11, 10, 9, 14, 15];
        draw_tiles(canvas, Grid::new(SHAPE, (5, 2)), area, &tiles);
    }
}

fn draw_tiles(canvas: &mut Canvas, grid: Grid, area: Rect, tiles: &[u32]) {
    for (cell, &number) in tiles.iter().enumerate().filter(|(_, number)| **number != 0) {
        let in_place = number as usize == cell + 1;
        let style = if in_place {
            canvas.look.fill(Hue::Green)
        } else {
            canvas.look.deep(Hue::Blue)
        };
        let face = tile(canvas, grid.cell(area, cell), style);
        // All numbers take the size at which two digits, seven pixels wide, still have a margin.
        let scale = face.width.saturating_sub(2) / 7;
        let rows = (5 * scale).div_ceil(2).clamp(1, face.height);
        let middle = centred(face, Size::new(face.width, rows));
        canvas.big(middle, &number.to_string(), style);
        if in_place && face.width > 4 {
            canvas.put(face.right() - 1, face.y, '•', style);
        }
    }
}
