//! Color IQ on the full screen. The glimpse is the board's: the rules know nothing of time.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::gradients::Gradient;
use super::rules::{Arrangement, ColorIq, Move, Note, View};
use super::shades::{Shade, shades};
use crate::games::grid::{Cursor, CursorAction, Grid, Spot, row_of};
use crate::games::interface::Board;
use crate::games::{Reply, Scene};
use crate::model::Depth;
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Mouse, Target, Timer, centred, inset, width,
};
use crate::text::{Phrase, t};

const GLIMPSE: Duration = Duration::from_millis(800);
const BUTTONS: [(char, Phrase); 3] = [
    ('b', t::COLOR_BACK),
    ('n', t::COLOR_RANDOM),
    ('r', t::COLOR_RESET),
];

#[derive(Default)]
pub struct ColorIqBoard {
    cursor: Cursor,
    /// The button that the cursor is on, below the grid.
    button: Option<usize>,
    picked: Option<usize>,
    /// The button that was just pressed once, and needs pressing again to discard progress.
    to_confirm: Option<char>,
    /// Whether the player has asked for this shuffle's glimpse.
    asked: bool,
    glimpse: Timer,
    /// Keeps a spectator's grid covered after a shuffle, so that no run of them can flash.
    cover: Timer,
    /// The level just cleared, which stays up until the next glimpse.
    cleared: Option<(i64, Gradient)>,
    /// The shades last painted, which are slow to work out.
    shades: Mutex<Option<Shades>>,
}

struct Shades {
    made_for: (Gradient, Depth),
    all: Arc<[Shade]>,
}

/// Cells grow with the window, and stay about square.
fn grid(view: &View, room: Size) -> Grid {
    let side = view.grid.gradient.side as u16;
    let width = (room.width.saturating_sub(3) / side).max(4);
    let height = (room.height.saturating_sub(3) / side).clamp(1, width / 2);
    let pitch = (width.min(2 * height + 2), height);
    Grid::fit(view.grid.gradient.shape(), &[pitch], (3, 3), room)
}

impl ColorIqBoard {
    fn pick(&mut self, view: &View, cell: usize) -> Reply<Move> {
        let spot = |cell| Spot::of(view.grid.gradient.shape(), cell);
        match self.picked.take() {
            _ if view.pins && view.grid.gradient.is_corner(cell) => {
                return Reply::Refuse(t::COLOR_PINNED.into());
            }
            Some(first) if first != cell => {
                return Reply::play(Move::Swap(spot(first), spot(cell)));
            }
            Some(_) => {}
            None => self.picked = Some(cell),
        }
        Reply::Handled
    }

    fn move_cursor(&mut self, view: &View, input: Input) -> Reply<Move> {
        let shape = view.grid.gradient.shape();
        let action = match input {
            // The end of a drag picks the second cell.
            Input::Mouse(Mouse::Release, cell) if self.picked.is_some_and(|at| at != cell) => {
                self.cursor.input(shape, Input::Mouse(Mouse::Press, cell))
            }
            Input::Mouse(Mouse::Drag, cell) => {
                self.cursor.0 = cell % shape.cells();
                CursorAction::Moved
            }
            _ => self.cursor.input(shape, input),
        };
        let reply = match action {
            CursorAction::Ignored => return Reply::Ignored,
            CursorAction::Moved => Reply::Handled,
            CursorAction::Picked(cell) => self.pick(view, cell),
        };
        self.button = None;
        reply
    }

    fn shades(&self, gradient: Gradient, depth: Depth) -> Arc<[Shade]> {
        let made_for = (gradient, depth);
        let mut kept = self.shades.lock();
        kept.take_if(|kept| kept.made_for != made_for);
        kept.get_or_insert_with(|| Shades {
            made_for,
            all: shades(gradient, depth).into(),
        })
        .all
        .clone()
    }

    fn paint(&self, canvas: &mut Canvas, grid: Grid, cells: Rect, colors: &Arrangement) {
        let look = canvas.look;
        if !look.shows_shades() {
            for (cell, shade) in colors.order.iter().enumerate() {
                let number = (shade + 1).to_string();
                canvas.centre(grid.cell(cells, cell), &number, look.strong());
            }
            return;
        }
        let shades = self.shades(colors.gradient, look.depth);
        for (cell, shade) in colors.order.iter().enumerate() {
            let Shade { glyph, style, .. } = shades[*shade];
            canvas.fill(grid.cell(cells, cell), glyph, style);
        }
    }

    fn mark(
        &self,
        canvas: &mut Canvas,
        at: Rect,
        gradient: Gradient,
        shade: usize,
        glyphs: [char; 2],
    ) {
        let look = canvas.look;
        let mut style = look.ink(Hue::Yellow);
        if look.shows_shades() {
            let is_light = self.shades(gradient, look.depth)[shade].seen.l > 0.62;
            style = Style::new().fg(Color::Indexed(if is_light { 16 } else { 231 }));
        }
        let margin = u16::from(at.width > 5);
        let rim = (at.height - 1).div_ceil(3).min((at.height - 1) / 2);
        for y in at.top() + rim..at.bottom() - rim {
            canvas.put(at.x + margin, y, glyphs[0], style.bold());
            canvas.put(at.right() - 1 - margin, y, glyphs[1], style.bold());
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, row: Rect) {
        let labels = BUTTONS.map(|(key, label)| format!(" {key} {} ", canvas.look.say(label)));
        let mut rest = centred(row, Size::new(width(&labels.join(" ")), 1));
        for (index, (label, (key, _))) in labels.iter().zip(BUTTONS).enumerate() {
            let style = if self.button == Some(index) {
                canvas.look.chosen()
            } else {
                canvas.look.deep(Hue::Grey)
            };
            let width = width(label);
            canvas.clickable(Rect { width, ..rest }, Target::Key(Key::Char(key)));
            rest = inset(canvas.text(rest, label, style), 1, 0, 0, 0);
        }
    }

    /// Hides a new shuffle behind the level just cleared, or else behind its level's number.
    fn draw_cover(&self, canvas: &mut Canvas, pitch: Size, cells: Rect, level: i64) {
        if let Some((_, gradient)) = self.cleared {
            let grid = Grid::new(gradient.shape(), pitch);
            let solved = Arrangement::in_order(gradient);
            self.paint(canvas, grid, centred(cells, grid.size()), &solved);
        } else {
            canvas.fill(cells, ' ', canvas.look.raised());
            let middle = centred(cells, Size::new(cells.width, (cells.height / 3).max(5)));
            canvas.big(middle, &level.to_string(), canvas.look.ink(Hue::Pink));
        }
    }
}

impl Board<ColorIq> for ColorIqBoard {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Move> {
        let key = match self.button {
            Some(button) if input.confirms() => Some(BUTTONS[button].0),
            _ => input.letter(),
        };
        let confirmed = matches!(input, Input::Key(_)) && self.to_confirm.take() == key;
        let for_grid = input.confirms() || input.direction().is_some() || input.clicked().is_some();
        let glimpsing = self.glimpse.is_within(GLIMPSE);
        let below = view
            .grid
            .gradient
            .shape()
            .beside(self.cursor.0, Direction::Down);
        match (key, self.button, input.direction()) {
            (Some('b'), ..) => return Reply::Leave,
            // Nothing may cut a glimpse short, so nothing can make the screen flash.
            (Some('n' | 'r'), ..) if glimpsing => {}
            (Some('n' | 'r'), ..) if view.begun && !confirmed => {
                self.to_confirm = key;
                return Reply::Refuse(t::COLOR_SURE.into());
            }
            (Some('n'), ..) => return Reply::play(Move::Random),
            (Some('r'), ..) => return Reply::play(Move::Reset),
            _ if for_grid && view.target.is_some() && !self.asked => {
                self.asked = true;
                self.glimpse = Timer::started();
                self.cleared = None;
            }
            _ if for_grid && glimpsing => {}
            (_, Some(at), Some(Direction::Left)) => self.button = Some(at.saturating_sub(1)),
            (_, Some(at), Some(Direction::Right)) => self.button = Some((at + 1).min(2)),
            (_, Some(_), Some(Direction::Up)) => self.button = None,
            (_, None, Some(Direction::Down)) if below.is_none() => self.button = Some(1),
            _ => return self.move_cursor(view, input),
        }
        Reply::Handled
    }

    fn note(&mut self, note: &Note) {
        let cleared = match *note {
            Note::Swapped(..) => return self.picked = None,
            Note::Cleared(level, gradient) => Some((level, gradient)),
            Note::Dealt => None,
        };
        *self = Self {
            cleared,
            cover: Timer::started(),
            ..Self::default()
        };
    }

    fn key_hints(&self, view: &View) -> Vec<KeyHint> {
        if view.target.is_some() && !self.asked {
            vec![KeyHint::key(Key::Enter, t::COLOR_LOOK)]
        } else {
            Cursor::key_hints(t::COLOR_PICK)
        }
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        let size = grid(view, room).size();
        Size::new(size.width.max(36), size.height)
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let grid = grid(view, area.as_size());
        let cells = inset(centred(area, grid.size()), 2, 0, 1, 3);
        let glimpsing = canvas.lasts(self.glimpse, GLIMPSE);
        let covered = match scene.viewer {
            _ if scene.over => false,
            Some(_) => !view.begun && !self.asked,
            None => canvas.lasts(self.cover, GLIMPSE) || !view.begun,
        };
        grid.clickable(canvas, cells);
        if scene.playing() {
            self.draw_buttons(canvas, inset(area, 0, area.height - 1, 0, 0));
        }
        let mut below = Rect::new(area.x, cells.bottom(), area.width, 1);
        if covered {
            self.draw_cover(canvas, grid.pitch, cells, view.level);
            let style = look.ink(Hue::Yellow).bold();
            if let Some((level, _)) = self.cleared {
                canvas.centre(below, &look.say(t::COLOR_CLEARED.with("n", level)), style);
                below.y += 1;
            }
            let prompt = if scene.playing() {
                t::COLOR_READY
            } else {
                t::COLOR_NOT_BEGUN
            };
            canvas.centre(below, &look.say(prompt), style);
            return;
        }

        grid.axes(canvas, cells);
        if !look.shows_shades() {
            canvas.centre(row_of(below, 1), &look.say(t::COLOR_IN_ORDER), look.dim());
        }
        if glimpsing {
            let target = view.target.as_ref().unwrap_or(&view.grid);
            self.paint(canvas, grid, cells, target);
            return;
        }
        self.paint(canvas, grid, cells, &view.grid);
        let mut mark = |cell: usize, glyphs| {
            let shade = view.grid.order[cell];
            self.mark(
                canvas,
                grid.cell(cells, cell),
                view.grid.gradient,
                shade,
                glyphs,
            );
        };
        for cell in 0..grid.shape.cells() {
            if view.pins && view.grid.gradient.is_corner(cell) {
                mark(cell, ['•', '•']);
            }
        }
        if scene.playing() && self.button.is_none() {
            mark(self.cursor.0 % grid.shape.cells(), ['[', ']']);
        }
        if let Some(cell) = self.picked {
            mark(cell, ['►', '◄']);
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        // One plane of the 256 colours' cube is a gradient as it is.
        for (x, y) in (0..6).flat_map(|x| (0..6).map(move |y| (x, y))) {
            let cell = Rect::new(area.x + 1 + 3 * x, area.y + 1 + y, 3, 1);
            if canvas.look.rich() {
                let color = Color::Indexed((16 + 36 * x + 6 * (5 - y) + 4) as u8);
                canvas.fill(cell, ' ', Style::new().bg(color));
            } else {
                canvas.right(cell, &(6 * y + x + 1).to_string(), canvas.look.text());
            }
        }
    }
}
