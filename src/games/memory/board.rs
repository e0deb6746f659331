//! Memory on the full screen: a picture on each card where there is room, and otherwise a letter.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::EMOJI;
use super::rules::{Memory, Turned, View};
use crate::games::grid::{Cursor, CursorAction, Grid, Picks, Shape, tile};
use crate::games::interface::Board;
use crate::games::{Reply, Scene};
use crate::term::{Canvas, Hue, Input, KeyHint, Sprite, inset};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[
    (4, 1),
    (4, 2),
    (6, 2),
    (6, 3),
    (8, 3),
    (8, 4),
    (10, 5),
    (12, 6),
    (16, 8),
    (20, 10),
];

/// Each item's picture, five pixels square, and its emoji.
const ITEMS: [([u8; 5], char); 18] = [
    ([0b01010, 0b11111, 0b11111, 0b01110, 0b00100], '🍎'),
    ([0b00100, 0b01110, 0b11111, 0b01010, 0b01110], '🦊'),
    ([0b00100, 0b11111, 0b01110, 0b01010, 0b10001], '🌞'),
    ([0b00100, 0b01110, 0b11111, 0b00100, 0b00100], '🌵'),
    ([0b01010, 0b01010, 0b00000, 0b10001, 0b01110], '🐳'),
    ([0b00110, 0b00101, 0b00100, 0b11100, 0b11100], '🚀'),
    ([0b01110, 0b11000, 0b11000, 0b11000, 0b01110], '🍇'),
    ([0b10101, 0b11111, 0b11111, 0b11111, 0b00000], '🌸'),
    ([0b10001, 0b01010, 0b00100, 0b01010, 0b10001], '🚒'),
    ([0b00011, 0b00110, 0b01111, 0b00110, 0b01100], '🏀'),
    ([0b00100, 0b00100, 0b11111, 0b00100, 0b00100], '🍌'),
    ([0b01110, 0b10101, 0b11111, 0b11111, 0b10101], '🐸'),
    ([0b11111, 0b10001, 0b10001, 0b10001, 0b11111], '💎'),
    ([0b11110, 0b11111, 0b11110, 0b10000, 0b10000], '🐧'),
    ([0b11111, 0b01110, 0b00100, 0b01110, 0b11111], '🎸'),
    ([0b10101, 0b01010, 0b10101, 0b01010, 0b10101], '🐷'),
    ([0b00001, 0b00011, 0b00111, 0b01111, 0b11111], '🍄'),
    ([0b00100, 0b01010, 0b10001, 0b01010, 0b00100], '🍕'),
];

#[derive(Default)]
pub struct MemoryBoard {
    cursor: Cursor,
    /// A key has been pressed since the miss, so it is turned back.
    miss_seen: bool,
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.grid), PITCHES, (3, 1), room)
}

impl Board<Memory> for MemoryBoard {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Picks> {
        let shape = Shape::of(&view.grid);
        let action = self.cursor.input(shape, input);
        self.miss_seen |= !matches!(action, CursorAction::Ignored);
        action.into_move(|cell| Picks::one(shape, cell))
    }

    fn note(&mut self, _: &Turned) {
        self.miss_seen = false;
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        Cursor::key_hints(t::HINT_TURN)
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        grid(view, room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(view, area.as_size());
        let cells = inset(area, 2, 0, 0, 0);
        let emoji = scene.prefs.is(&EMOJI, "on");
        grid.axes(canvas, cells);
        grid.clickable(canvas, cells);
        let mut cursor_face = None;
        for (cell, &item) in view.grid.iter().flatten().enumerate() {
            let missed = view.missed.contains(&cell);
            let in_play = missed || view.open == Some(cell);
            let found = item.is_some() && !in_play;
            let under_cursor = scene.playing() && cell == self.cursor.0;
            let face_down = item.is_none() || (missed && self.miss_seen);
            let at = grid.cell(cells, cell);
            let face = match &view.solution {
                // At the end the pairs that were found shine, and the others lie open beside them.
                Some(items) => draw_card(canvas, at, Some(items[cell]), found, emoji),
                None if face_down => draw_card(canvas, at, None, under_cursor, emoji),
                None => draw_card(canvas, at, item, in_play, emoji),
            };
            let wrong = match view.solution {
                Some(_) => !found,
                None => missed && !face_down,
            };
            if wrong && face.width >= 5 {
                canvas.put(face.right() - 1, face.y, '×', Style::new());
            }
            if under_cursor {
                cursor_face = Some(face);
            }
        }
        if let Some(face) = cursor_face {
            Cursor::draw(canvas, face);
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let grid = Grid::new(Shape::new(2, 2), (10, 4));
        let items = [Some('A'), None, Some('E'), Some('A')];
        for (cell, item) in items.into_iter().enumerate() {
            draw_card(canvas, grid.cell(area, cell), item, item.is_some(), false);
        }
    }
}

/// A card that is `lit` is in play or under the cursor; a pair that was found is darker.
fn draw_card(canvas: &mut Canvas, cell: Rect, item: Option<char>, lit: bool, emoji: bool) -> Rect {
    let look = canvas.look;
    let index = item.map(|item| (item as usize - 'A' as usize) % ITEMS.len());
    let hue = index.map_or(Hue::Grey, |index| Hue::ALL[index % 8]);
    let style = if lit { look.fill(hue) } else { look.deep(hue) };
    let face = tile(canvas, cell, style);
    let (Some(letter), Some(index)) = (item, index) else {
        canvas.centre(face, "?", style);
        return face;
    };
    let (rows, picture) = ITEMS[index];
    if emoji && look.draws_pictures() {
        canvas.centre(face, &picture.to_string(), style);
    } else if !canvas.sprite(inset(face, 1, 0, 1, 0), Sprite { width: 5, rows }, style) {
        canvas.centre(face, &letter.to_string(), style.bold());
    }
    face
}
