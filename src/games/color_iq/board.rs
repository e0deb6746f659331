//! Color IQ on the full screen. The glimpse is the board's: the rules know nothing of time.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};

use super::gradients::Gradient;
use super::painting::Paints;
use super::rules::{Arrangement, ColorIq, Move, Note, View};
use crate::games::board::Board;
use crate::games::grid::{Cursor, CursorAction, Grid, Sizing, Spot, row_of};
use crate::games::{Reply, Scene, Tray};
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Mouse, Pixels, Target, Timer, Tint, centred,
    inset, width,
};
use crate::text::{Msg, Phrase, t};

const GLIMPSE: Duration = Duration::from_millis(800);
const GLIDE_FRAMES: usize = 4;
const WAVE_FRAME: Duration = Duration::from_millis(90);
/// Around the grid are its axes, and below them a line of words.
const SIZING: Sizing = Sizing {
    least: (4, 1),
    stretch: 1,
    margin: (5, 3),
};
/// A neutral ground, so that it tints no shade.
const GROUND: Tint = Tint(236);
const BUTTONS: [(char, Phrase); 3] = [
    ('b', t::COLOR_BACK),
    ('n', t::COLOR_RANDOM),
    ('r', t::COLOR_RESET),
];

#[derive(Default)]
pub struct ColorIqBoard {
    cursor: Cursor,
    /// The button that the cursor is on, past the grid's last row.
    button: Option<usize>,
    picked: Option<usize>,
    /// The button that was just pressed once, and needs pressing again to discard progress.
    to_confirm: Option<char>,
    /// Whether the player has asked for this shuffle's glimpse.
    asked: bool,
    glimpse: Timer,
    /// Keeps a spectator's grid covered after a shuffle, so that no run of them can flash.
    dealt: Timer,
    /// The level just cleared, which stays up until the next glimpse.
    cleared: Option<(i64, Gradient)>,
    swap: Option<([Spot; 2], Timer)>,
    paints: Paints,
}

/// A gradient's grid, and where its cells are in `area`.
fn place(gradient: Gradient, area: Rect) -> (Grid, Rect) {
    let grid = Grid::fit(gradient.shape(), &SIZING, area.as_size());
    (grid, inset(centred(area, grid.size()), 3, 1, 2, 2))
}

fn say_below(canvas: &mut Canvas, area: Rect, rows_up: u16, words: impl Into<Msg>) {
    let look = canvas.look;
    canvas.centre(
        row_of(area, area.height - rows_up),
        &format!(" {} ", look.say(words)),
        look.chosen(),
    );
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

    /// Hides a new shuffle behind the level just cleared, or else behind its level's number.
    fn draw_cover(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        if let Some((level, gradient)) = self.cleared {
            let (grid, cells) = place(gradient, area);
            let palette = self.paints.of(gradient, canvas.look);
            palette.grid(canvas, grid, cells, &Arrangement::in_order(gradient));
            // The wave takes the same few frames on any grid.
            let crest = canvas
                .spectacle(self.dealt, WAVE_FRAME, 5)
                .map(|frame| (2 * frame + 1) * (2 * gradient.side - 1) / 10);
            for cell in 0..grid.shape.cells() {
                let (x, y) = grid.shape.xy(cell);
                if Some(x + y) == crest {
                    palette.lifted(canvas, grid.cell(cells, cell), cell);
                }
            }
            say_below(canvas, area, 2, t::COLOR_CLEARED.with("n", level));
        } else {
            let (_, cells) = place(view.grid.gradient, area);
            canvas.sky(cells.into(), Hue::Teal);
            let upper = Pixels::from(cells).inset(1, 1, 1, cells.height);
            let title = canvas.look.say(Msg::spaced(t::COLOR_LEVEL, view.level));
            canvas.headline(upper, &title, canvas.look.tint(Hue::Yellow));
        }
        say_below(
            canvas,
            area,
            1,
            if scene.playing() {
                t::COLOR_READY
            } else {
                t::COLOR_NOT_BEGUN
            },
        );
    }

    /// The grid as it was left, beside the grid in order.
    fn draw_answer(&self, view: &View, canvas: &mut Canvas, area: Rect) {
        let gradient = view.grid.gradient;
        let palette = self.paints.of(gradient, canvas.look);
        let least = if canvas.look.shows_shades() { 2 } else { 3 };
        let sizing = Sizing {
            least: (least, 1),
            stretch: 1,
            margin: (1, 2),
        };
        let mut grids = vec![(t::COLOR_ANSWER, Arrangement::in_order(gradient))];
        if area.width >= 2 * (least * gradient.side as u16 + 1) {
            grids.insert(0, (t::COLOR_AS_LEFT, view.grid.clone()));
        }
        let parts = Layout::horizontal(vec![Fill(1); grids.len()]).split(area);
        for ((title, colors), part) in grids.iter().zip(parts.iter()) {
            let grid = Grid::fit(gradient.shape(), &sizing, part.as_size());
            let block = centred(*part, grid.size());
            canvas.centre(
                Rect {
                    y: block.y + 1,
                    height: 1,
                    ..*part
                },
                &canvas.look.say(*title),
                canvas.look.strong(),
            );
            palette.grid(canvas, grid, inset(block, 1, 2, 0, 0), colors);
        }
    }

    fn draw_in_play(
        &self,
        view: &View,
        scene: &Scene,
        canvas: &mut Canvas,
        grid: Grid,
        cells: Rect,
    ) {
        let Arrangement { gradient, order } = &view.grid;
        let palette = self.paints.of(*gradient, canvas.look);
        let at = |cell| grid.cell(cells, cell);
        palette.grid(canvas, grid, cells, &view.grid);
        for cell in (0..order.len()).filter(|cell| view.pins && gradient.is_corner(*cell)) {
            palette.mark(canvas, at(cell), order[cell], ['•', '•']);
        }
        if let Some((spots, timer)) = self.swap
            && let Some(glide) = canvas.progress(timer, GLIDE_FRAMES)
            && let [Some(one), Some(other)] = spots.map(|spot| spot.cell(grid.shape))
        {
            for cell in [one, other] {
                canvas.fill(at(cell), ' ', canvas.look.raised());
            }
            for (from, to) in [(one, other), (other, one)] {
                palette.cell(
                    canvas,
                    glide.slide(at(from).into(), at(to).into()).cells(),
                    order[to],
                );
            }
            return;
        }
        // Someone who only looks on has no cursor to tell them which two moved.
        if let Some((spots, _)) = self.swap
            && !scene.playing()
        {
            for cell in spots.into_iter().filter_map(|spot| spot.cell(grid.shape)) {
                palette.frame(canvas, at(cell), order[cell]);
            }
        }
        let cursor = self.cursor.0 % order.len();
        if scene.playing() && self.button.is_none() {
            palette.frame(canvas, at(cursor), order[cursor]);
        }
        if let Some(cell) = self.picked {
            let lifted = palette.lifted(canvas, at(cell), order[cell]);
            palette.mark(canvas, lifted, order[cell], ['►', '◄']);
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
            (_, Some(at), Some(Direction::Left | Direction::Up)) => self.button = at.checked_sub(1),
            (_, Some(at), Some(_)) => self.button = Some((at + 1).min(2)),
            (_, None, Some(Direction::Down)) if below.is_none() => self.button = Some(0),
            _ => return self.move_cursor(view, input),
        }
        Reply::Handled
    }

    fn note(&mut self, note: &Note) {
        let cleared = match *note {
            Note::Swapped(one, other) => {
                self.picked = None;
                self.swap = Some(([one, other], Timer::started()));
                return;
            }
            Note::Cleared(level, gradient) => Some((level, gradient)),
            Note::Dealt => None,
        };
        *self = Self {
            cleared,
            dealt: Timer::started(),
            ..Self::default()
        };
    }

    fn key_hints(&self, view: &View, _: &Scene) -> Vec<KeyHint> {
        if view.target.is_some() && !self.asked {
            vec![KeyHint::key(Key::Enter, t::COLOR_LOOK)]
        } else {
            Cursor::key_hints(t::COLOR_PICK)
        }
    }

    /// It takes the room of the largest grid, so that it stays put from level to level.
    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        let least = Grid::fit(view.grid.gradient.shape(), &SIZING, Size::ZERO).size();
        let height = room.height.clamp(least.height, 51);
        Size::new(
            room.width.min(2 * height + 3).max(least.width.max(36)),
            height,
        )
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        canvas.felt(area);
        canvas.slab(Pixels::from(area).inset(0, 1, 0, 0), GROUND);
        if scene.over {
            return self.draw_answer(view, canvas, area);
        }
        let (grid, cells) = place(view.grid.gradient, area);
        let glimpsing = canvas.lasts(self.glimpse, GLIMPSE);
        let covered = match scene.viewer {
            Some(_) => !view.begun && !self.asked,
            None => canvas.lasts(self.dealt, GLIMPSE) || !view.begun,
        };
        grid.clickable(canvas, cells);
        if covered {
            return self.draw_cover(view, scene, canvas, area);
        }
        grid.axes(canvas, cells);
        if glimpsing {
            say_below(canvas, area, 1, t::COLOR_REMEMBER);
        } else if !canvas.look.shows_shades() {
            say_below(canvas, area, 1, t::COLOR_IN_ORDER);
        }
        match &view.target {
            Some(target) if glimpsing => self
                .paints
                .of(target.gradient, canvas.look)
                .grid(canvas, grid, cells, target),
            _ => self.draw_in_play(view, scene, canvas, grid, cells),
        }
    }

    fn tray(&self, _: &View, scene: &Scene) -> Tray {
        if scene.playing() {
            Tray {
                beside: 7,
                below: 1,
                ..Tray::NONE
            }
        } else {
            Tray::NONE
        }
    }

    fn draw_tray(&self, _: &View, _: &Scene, canvas: &mut Canvas, area: Rect) {
        let labels = BUTTONS.map(|(key, label)| format!("{key} {}", canvas.look.say(label)));
        let spots: [Rect; 3] = match area.height {
            1 => Layout::horizontal(labels.each_ref().map(|label| Fill(width(label))))
                .spacing(1)
                .areas(area),
            _ => {
                let inside = canvas.panel(area, "", false);
                [0, 2, 4].map(|y| row_of(inside, y))
            }
        };
        for (index, (key, _)) in BUTTONS.into_iter().enumerate() {
            canvas.button(
                spots[index],
                &labels[index],
                self.button == Some(index),
                Target::Key(Key::Char(key)),
            );
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        // One plane of the 256 colours' cube is a gradient as it is. Two of its cells are swapped.
        for (x, y) in (0..6).flat_map(|x| (0..4).map(move |y| (x, y))) {
            let cell = Rect::new(area.x + 2 + 4 * x, area.y + 1 + 2 * y, 4, 2);
            let (x, y) = match (x, y) {
                (1, 1) => (4, 3),
                (4, 3) => (1, 1),
                place => place,
            };
            if canvas.look.rich() {
                canvas.fill(
                    cell,
                    ' ',
                    canvas.look.on(Tint((16 + 36 * x + 6 * (5 - y) + 4) as u8)),
                );
            } else {
                canvas.right(cell, &(6 * y + x + 1).to_string(), canvas.look.text());
            }
        }
    }
}
