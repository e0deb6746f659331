//! Fifteen on the full screen: tiles that slide, and arrows in the gap that show what each key does.

use ratatui::layout::{Rect, Size};

use super::ARROWS;
use super::rules::{Fifteen, Slid, View, gap};
use crate::games::board::Board;
use crate::games::grid::{Grid, Shape, Sizing, Slide};
use crate::games::{Reply, Scene, Tray};
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Pixels, Target, Timer, Tint, centred, inset, width,
};
use crate::text::{Phrase, t};

const SIZING: Sizing = Sizing {
    least: (6, 2),
    stretch: 2,
    margin: (1, 1),
};
const SLIDE_FRAMES: usize = 3;

#[derive(Default)]
pub struct FifteenBoard {
    /// The tiles that the last key or click moved.
    moving: Vec<Slid>,
    moved: Timer,
    /// The moves that the last click makes, which slide together.
    run: usize,
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.grid), &SIZING, room)
}

fn pushes_tiles(scene: &Scene) -> bool {
    scene.prefs.is(&ARROWS, "tiles")
}

/// The way that an arrow takes the gap, and so also the arrow that takes it a given way.
fn gap_goes(scene: &Scene, arrow: Direction) -> Direction {
    if pushes_tiles(scene) {
        arrow.opposite()
    } else {
        arrow
    }
}

/// What the arrows do now, and what they would do after `o`.
fn ways(scene: &Scene) -> [Phrase; 2] {
    if pushes_tiles(scene) {
        [t::FIFTEEN_HINT_TILES, t::FIFTEEN_HINT_GAP]
    } else {
        [t::FIFTEEN_HINT_GAP, t::FIFTEEN_HINT_TILES]
    }
}

impl Board<Fifteen> for FifteenBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Slide> {
        if let Some(arrow) = input.direction() {
            return Reply::play(Slide(gap_goes(scene, arrow)));
        }
        let Some(cell) = input.clicked() else {
            return Reply::Ignored;
        };
        let shape = Shape::of(&view.grid);
        let gap = gap(&view.grid.concat());
        for slide in Slide::ALL {
            let mut path = std::iter::successors(Some(gap), |at| shape.beside(*at, slide.0));
            if let Some(steps) = path.position(|at| at == cell) {
                self.moving.clear();
                self.run = steps;
                return Reply::Play(vec![slide; steps]);
            }
        }
        Reply::Refuse(t::FIFTEEN_NOT_IN_LINE.into())
    }

    fn note(&mut self, slid: &Slid) {
        if self.run == 0 {
            self.moving.clear();
        }
        self.run = self.run.saturating_sub(1);
        self.moving.push(*slid);
        self.moved = Timer::started();
    }

    fn key_hints(&self, _: &View, scene: &Scene) -> Vec<KeyHint> {
        let [now, other] = ways(scene);
        vec![KeyHint::group("←↑↓→", now), KeyHint::letter('o', other)]
    }

    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        grid(view, room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(view, area.as_size());
        let cells = inset(area, 0, 1, 0, 0);
        canvas.felt(area);
        grid.clickable(canvas, cells);
        if view.covered {
            return draw_cover(scene, canvas, grid, cells);
        }
        let tiles = view.grid.concat();
        let slide = canvas.progress(self.moved, SLIDE_FRAMES);
        if scene.playing() && slide.is_none() {
            draw_arrows(scene, canvas, grid, cells, gap(&tiles));
        }
        for (cell, &number) in tiles.iter().enumerate().filter(|(_, number)| **number != 0) {
            let mut spot = grid.piece(cells, cell);
            if let Some(slide) = slide
                && let Some(slid) = self.moving.iter().find(|slid| slid.tile == number)
                && let Some(from) = grid.shape.beside(cell, slid.direction.0)
            {
                spot = slide.slide(grid.piece(cells, from), spot);
            }
            draw_tile(canvas, spot, number, number as usize == cell + 1);
        }
    }

    fn tray(&self, _: &View, scene: &Scene) -> Tray {
        Tray {
            columns: 29,
            beside: if scene.playing() { 7 } else { 0 },
            below: 0,
        }
    }

    fn draw_tray(&self, _: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let inside = canvas.panel(area, &look.say(t::FIFTEEN_ARROWS), false);
        let [now, other] = ways(scene);
        canvas.text(
            inset(inside, 0, 1, 0, 0),
            &format!("←↑↓→ {}", look.say(now)),
            look.strong(),
        );
        let offer = look.say(t::FIFTEEN_OTHER_WAY.with("way", other));
        canvas.button(
            Rect {
                height: 1,
                ..inset(inside, 0, 3, 0, 0)
            },
            &offer,
            false,
            Target::Key(Key::Char('o')),
        );
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        for (x, y, number) in [(0, 0, 1), (10, 0, 2), (0, 9, 4), (18, 9, 3)] {
            draw_tile(
                canvas,
                Pixels::new(area.x + x, 2 * area.y + y, 9, 8),
                number,
                number != 3,
            );
        }
    }
}

fn draw_tile(canvas: &mut Canvas, spot: Pixels, number: u32, in_place: bool) {
    let tint = canvas
        .look
        .tint(if in_place { Hue::Green } else { Hue::Blue });
    let face = canvas.tile(spot, tint);
    canvas.label(face, &number.to_string(), Tint(17));
    if in_place {
        canvas.caption(
            Pixels::new(face.right() - 1, (face.bottom() - 2) / 2 * 2, 1, 2),
            "•",
        );
    }
}

/// On each side of the gap, the arrow that moves the tile there.
fn draw_arrows(scene: &Scene, canvas: &mut Canvas, grid: Grid, cells: Rect, gap: usize) {
    let Rect {
        x,
        y,
        width,
        height,
    } = grid.piece(cells, gap).cells();
    let apart = u16::from(height == 1);
    for Slide(side) in Slide::all_where(|side| grid.shape.beside(gap, side).is_some()) {
        let (x, y) = match side {
            Direction::Up => (x + width / 2 - apart, y),
            Direction::Down => (x + width / 2 + apart, y + height - 1),
            Direction::Left => (x, y + (height - 1) / 2),
            Direction::Right => (x + width - 1, y + (height - 1) / 2),
        };
        canvas.put(
            x,
            y,
            ['↑', '↓', '←', '→'][gap_goes(scene, side) as usize],
            canvas.look.ink(Hue::Yellow).bold(),
        );
    }
}

fn draw_cover(scene: &Scene, canvas: &mut Canvas, grid: Grid, cells: Rect) {
    let look = canvas.look;
    let purple = look.deep_tint(Hue::Purple);
    for cell in 0..grid.shape.cells() {
        let face = canvas.tile(grid.piece(cells, cell), purple);
        canvas.label(face, "?", purple.lighter());
    }
    let words = look.say(if scene.playing() {
        t::FIFTEEN_READY
    } else {
        t::FIFTEEN_NOT_BEGUN
    });
    let row = centred(cells, Size::new(width(&words) + 4, 1));
    let sign = Pixels::from(row);
    canvas.paint(sign.grown().inset(1, 0, 1, 0), look.tint(Hue::Yellow));
    canvas.fill(row, ' ', look.chosen());
    canvas.centre(row, &words, look.chosen());
}
