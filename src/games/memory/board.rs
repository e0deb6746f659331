//! Memory on the full screen: cards that flip, and a word for each pair or miss.

use ratatui::layout::{Rect, Size};

use super::EMOJI;
use super::items::{BACK, ITEMS};
use super::rules::{Memory, Turned, View};
use crate::games::board::Board;
use crate::games::grid::{
    Cursor, CursorAction, Flip, Grid, Picks, Posed, Shape, Sizing, Spot, Turning,
};
use crate::games::{Reply, Scene, Tray};
use crate::term::{Canvas, Hue, Input, KeyHint, Pixels, Tint, inset};
use crate::text::t;

const SIZING: Sizing = Sizing {
    least: (4, 1),
    stretch: 2,
    margin: (3, 2),
};
const FACE_DOWN: Tint = Tint(92);
/// The ground of a picture.
const TURNED: Tint = Tint(18);
const FOUND: Tint = Tint(23);
const MISSED: Tint = Tint(52);

#[derive(Default)]
pub struct MemoryBoard {
    cursor: Cursor,
    turning: Turning<char>,
    last: Option<Flip>,
    /// A key has been pressed since the miss, so it may be turned back.
    miss_seen: bool,
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.grid), &SIZING, room)
}

impl Board<Memory> for MemoryBoard {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Picks> {
        let shape = Shape::of(&view.grid);
        let action = self.cursor.input(shape, input);
        self.miss_seen |= !matches!(action, CursorAction::Ignored);
        action.into_move(|cell| Picks::one(shape, cell))
    }

    fn note(&mut self, turned: &Turned) {
        self.turning.note(turned.spot, turned.item, turned.flip);
        self.last = Some(turned.flip);
        self.miss_seen = false;
    }

    fn key_hints(&self, _: &View, _: &Scene) -> Vec<KeyHint> {
        Cursor::key_hints(t::HINT_TURN)
    }

    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        grid(view, room).size()
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let grid = grid(view, area.as_size());
        let cells = inset(area, 2, 1, 0, 0);
        let emoji = scene.prefs.is(&EMOJI, "on");
        canvas.felt(area);
        grid.clickable(canvas, cells);
        for (cell, &item) in view.grid.iter().flatten().enumerate() {
            let missed = view.missed.contains(&cell);
            let found = item.is_some() && !missed && view.open != Some(cell);
            let mut card = Posed {
                missed,
                ..Posed::lying(grid.piece(cells, cell), item)
            };
            if let Some(items) = &view.solution {
                card.face = Some(items[cell]);
                card.missed = !found;
            } else if missed && self.miss_seen {
                card.face = None;
            }
            let card = self.turning.pose(canvas, Spot::of(grid.shape, cell), card);
            draw_card(canvas, card, found, emoji);
        }
        if scene.playing() {
            canvas.ring(grid.piece(cells, self.cursor.0), canvas.look.stark());
        }
        grid.axes(canvas, cells);
    }

    fn tray(&self, _: &View, _: &Scene) -> Tray {
        Tray {
            columns: 26,
            beside: 7,
            below: 1,
        }
    }

    fn draw_tray(&self, view: &View, _: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let inside = if area.height > 1 {
            canvas.panel(area, "", false)
        } else {
            area
        };
        let (word, hue) = match self.last {
            Some(Flip::Pair) => (t::MEMORY_HIT, Hue::Green),
            Some(Flip::Miss) => (t::MEMORY_NO_HIT, Hue::Red),
            _ if view.open.is_some() => {
                return canvas.centre(inside, &look.say(t::MEMORY_FIND_TWIN), look.strong());
            }
            _ => return canvas.centre(inside, &look.say(t::MEMORY_TURN_ONE), look.strong()),
        };
        let word = look.say(word);
        if inside.height == 1 || !look.draws_pictures() {
            return canvas.centre(inside, &word, look.ink(hue).bold());
        }
        canvas.big(inset(inside, 0, 0, 0, 1), &word, look.ink(hue));
        canvas.centre(
            inset(inside, 0, inside.height - 1, 0, 0),
            &word,
            look.ink(hue).bold(),
        );
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        for (index, (item, y)) in (0..).zip([(Some('A'), 1), (None, 6), (Some('A'), 3)]) {
            let place = Pixels::new(area.x + 1 + 9 * index, 2 * area.y + y, 9, 12);
            draw_card(canvas, Posed::lying(place, item), false, false);
        }
    }
}

fn draw_card(canvas: &mut Canvas, card: Posed<char>, found: bool, emoji: bool) {
    let look = canvas.look;
    let Some(letter) = card.face else {
        let face = canvas.tile(card.place, FACE_DOWN);
        if card.flat {
            canvas.sprite(face.inset(1, 1, 1, 1), &BACK, FACE_DOWN.lighter(), "?");
        }
        return;
    };
    let item = &ITEMS[(letter as usize - 'A' as usize) % ITEMS.len()];
    let has_picture = look.draws_pixels() && !emoji && card.place.height >= 5;
    let ground = match (card.missed, found) {
        _ if !has_picture && !emoji => item.tint,
        (true, _) => MISSED,
        (_, true) => FOUND,
        _ => TURNED,
    };
    let face = canvas.tile(card.place, ground);
    if !card.flat {
        return;
    }
    match (look.draws_pictures(), emoji) {
        (true, true) => canvas.caption(face, item.emoji),
        (true, false) if has_picture && face.height < 7 => {
            canvas.sprite(card.place, &item.small, item.tint, item.symbol)
        }
        (true, false) if has_picture => canvas.sprite(face, &item.picture, item.tint, item.symbol),
        (true, false) => canvas.caption(face, item.symbol),
        (false, _) => canvas.caption(face, &letter.to_string()),
    }
    if card.missed && face.width >= 5 && (!has_picture || face.width > 6) {
        canvas.caption(
            Pixels::new(face.right() - 1, (face.bottom() - 2) / 2 * 2, 1, 2),
            "×",
        );
    }
}
