//! Color IQ on the full screen. The glimpse is the board's: the rules know nothing of time.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::ranges::Range;
use super::rules::{Arrangement, ColorIq, Move, Note, View};
use super::shades::{Shade, shades};
use crate::games::grid::{Aim, Cursor, Grid, Spot};
use crate::games::interface::Board;
use crate::games::{Reply, Scene, Timer};
use crate::model::Depth;
use crate::term::{
    Canvas, Direction, Hue, Input, Key, KeyHint, Mouse, Target, centred, inset, width,
};
use crate::text::{Phrase, t};

const GLIMPSE: Duration = Duration::from_millis(800);
const BUTTONS: [(char, Phrase); 3] = [
    ('b', t::COLOR_BACK),
    ('n', t::COLOR_RANDOM),
    ('r', t::COLOR_RESET),
];

#[derive(Default)]
pub struct Easel {
    cursor: Cursor,
    /// The button that the cursor is on, below the grid.
    button: Option<usize>,
    picked: Option<usize>,
    /// The button that was just pressed once, and needs pressing again to discard progress.
    armed: Option<char>,
    /// Whether the player has asked for this shuffle's glimpse.
    asked: bool,
    glimpse: Timer,
    /// Keeps a spectator's grid covered after a shuffle, so that no run of them can flash.
    cover: Timer,
    /// The level just cleared, which stays up until the next glimpse.
    cleared: Option<(i64, Range)>,
    shades: Option<(Range, Depth, Vec<Shade>)>,
}

/// Cells grow with the window, and stay about square.
fn grid(view: &View, room: Size) -> Grid {
    let side = view.grid.range.side as u16;
    let width = (room.width.saturating_sub(3) / side).max(4);
    let height = (room.height.saturating_sub(3) / side).clamp(1, width / 2);
    Grid::fit(
        view.grid.range.shape(),
        &[(width.min(2 * height + 2), height)],
        (3, 3),
        room,
    )
}

impl Easel {
    fn pick(&mut self, view: &View, cell: usize) -> Reply<Move> {
        let spot = |cell| Spot::of(view.grid.range.shape(), cell);
        match self.picked.take() {
            _ if view.pins && view.grid.range.is_corner(cell) => {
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

    fn paint(&mut self, canvas: &mut Canvas, grid: Grid, cells: Rect, shown: &Arrangement) {
        let (look, depth) = (canvas.look, canvas.look.depth);
        if !look.shows_shades() {
            self.shades = None;
            for (cell, shade) in shown.order.iter().enumerate() {
                canvas.centre(
                    grid.cell(cells, cell),
                    &(shade + 1).to_string(),
                    look.strong(),
                );
            }
            return;
        }
        self.shades
            .take_if(|(range, made_for, _)| (*range, *made_for) != (shown.range, depth));
        let (_, _, shades) = self
            .shades
            .get_or_insert_with(|| (shown.range, depth, shades(shown.range, depth)));
        for (cell, shade) in shown.order.iter().enumerate() {
            canvas.fill(
                grid.cell(cells, cell),
                shades[*shade].glyph,
                shades[*shade].style,
            );
        }
    }

    fn mark(&self, canvas: &mut Canvas, at: Rect, shade: usize, glyphs: [char; 2]) {
        let light = self
            .shades
            .as_ref()
            .and_then(|(_, _, shades)| shades.get(shade))
            .map(|shade| shade.seen.l > 0.62);
        let style = light.map_or(canvas.look.ink(Hue::Yellow), |light| {
            Style::new().fg(Color::Indexed(if light { 16 } else { 231 }))
        });
        let (margin, rim) = (
            u16::from(at.width > 5),
            (at.height - 1).div_ceil(3).min((at.height - 1) / 2),
        );
        for y in at.top() + rim..at.bottom() - rim {
            canvas.put(at.x + margin, y, glyphs[0], style.bold());
            canvas.put(at.right() - 1 - margin, y, glyphs[1], style.bold());
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, row: Rect) {
        let labels = BUTTONS.map(|(key, label)| format!(" {key} {} ", canvas.look.say(label)));
        let mut rest = centred(
            row,
            Size::new(
                labels.iter().map(|label| width(label) + 1).sum::<u16>() - 1,
                1,
            ),
        );
        for (index, (label, (key, _))) in labels.iter().zip(BUTTONS).enumerate() {
            let style = if self.button == Some(index) {
                canvas.look.chosen()
            } else {
                canvas.look.deep(Hue::Grey)
            };
            canvas.clickable(
                Rect {
                    width: width(label),
                    ..rest
                },
                Target::Key(Key::Char(key)),
            );
            rest = inset(canvas.text(rest, label, style), 1, 0, 0, 0);
        }
    }
}

impl Board<ColorIq> for Easel {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Move> {
        let shape = view.grid.range.shape();
        let pressed = self
            .button
            .filter(|_| input.confirms())
            .map(|button| BUTTONS[button].0);
        let for_grid = input.confirms() || input.direction().is_some() || input.clicked().is_some();
        let (key, armed) = (
            pressed.or(input.letter()),
            self.armed.take_if(|_| matches!(input, Input::Key(_))),
        );
        match (key, self.button, input.direction()) {
            (Some('b'), ..) => return Reply::Leave,
            // Nothing may cut a glimpse short, so nothing can make the screen flash.
            (Some('n' | 'r'), ..) if !matches!(self.glimpse, Timer::Stopped) => {}
            (Some('n' | 'r'), ..) if view.begun && armed != key => {
                self.armed = key;
                return Reply::Refuse(t::COLOR_SURE.into());
            }
            (Some('n'), ..) => return Reply::play(Move::Random),
            (Some('r'), ..) => return Reply::play(Move::Reset),
            _ if for_grid && view.target.is_some() && !self.asked => {
                (self.asked, self.glimpse, self.cleared) = (true, Timer::Starting, None)
            }
            _ if for_grid && !matches!(self.glimpse, Timer::Stopped) => {}
            (_, Some(button), Some(Direction::Left)) => {
                self.button = Some(button.saturating_sub(1))
            }
            (_, Some(button), Some(Direction::Right)) => self.button = Some((button + 1).min(2)),
            (_, Some(_), Some(Direction::Up)) => self.button = None,
            (_, None, Some(Direction::Down))
                if shape.beside(self.cursor.0, Direction::Down).is_none() =>
            {
                self.button = Some(1)
            }
            _ => {
                let aim = match input {
                    // The end of a drag picks the second cell.
                    Input::Mouse(Mouse::Release, cell)
                        if self.picked.is_some_and(|first| first != cell) =>
                    {
                        self.cursor.input(shape, Input::Mouse(Mouse::Press, cell))
                    }
                    Input::Mouse(Mouse::Drag, cell) => {
                        self.cursor.0 = cell % shape.cells();
                        Aim::Moved
                    }
                    _ => self.cursor.input(shape, input),
                };
                self.button.take_if(|_| !matches!(aim, Aim::Ignored));
                return match aim {
                    Aim::Ignored => Reply::Ignored,
                    Aim::Moved => Reply::Handled,
                    Aim::Picked(cell) => self.pick(view, cell),
                };
            }
        }
        Reply::Handled
    }

    fn note(&mut self, note: &Note) {
        let cleared = match *note {
            Note::Swapped(..) => return self.picked = None,
            Note::Cleared(level, range) => Some((level, range)),
            Note::Dealt => None,
        };
        *self = Self {
            cleared,
            cover: Timer::Starting,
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

    fn draw(&mut self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (look, grid) = (canvas.look, grid(view, area.as_size()));
        let cells = inset(centred(area, grid.size()), 2, 0, 1, 3);
        let glimpsing = self.glimpse.step(scene.now, canvas, GLIMPSE, 1).is_some();
        let covered = match scene.viewer {
            _ if scene.over => false,
            Some(_) => !view.begun && !self.asked,
            None => self.cover.step(scene.now, canvas, GLIMPSE, 1).is_some() || !view.begun,
        };
        grid.clickable(canvas, cells);
        if scene.playing() {
            self.draw_buttons(canvas, inset(area, 0, area.height - 1, 0, 0));
        }
        if covered {
            let mut lines = Vec::new();
            match self.cleared {
                Some((level, range)) => {
                    let solved =
                        Grid::fit(range.shape(), &[grid.pitch.into()], (0, 0), cells.as_size());
                    self.paint(
                        canvas,
                        solved,
                        centred(cells, solved.size()),
                        &Arrangement::in_order(range),
                    );
                    lines.push(look.say(t::COLOR_CLEARED.with("n", level)));
                }
                None => {
                    canvas.fill(cells, ' ', look.raised());
                    canvas.big(
                        centred(cells, Size::new(cells.width, (cells.height / 3).max(5))),
                        &view.level.to_string(),
                        look.ink(Hue::Pink),
                    );
                }
            }
            lines.push(look.say(if scene.playing() {
                t::COLOR_READY
            } else {
                t::COLOR_NOT_BEGUN
            }));
            let below = Rect {
                y: cells.bottom(),
                height: 2,
                ..area
            };
            return lines
                .iter()
                .zip(below.rows())
                .for_each(|(line, row)| canvas.centre(row, line, look.ink(Hue::Yellow).bold()));
        }

        grid.axes(canvas, cells);
        if !look.shows_shades() {
            canvas.centre(
                Rect {
                    y: cells.bottom() + 1,
                    height: 1,
                    ..area
                },
                &look.say(t::COLOR_IN_ORDER),
                look.dim(),
            );
        }
        self.paint(
            canvas,
            grid,
            cells,
            view.target
                .as_ref()
                .filter(|_| glimpsing)
                .unwrap_or(&view.grid),
        );
        let pins = (0..grid.shape.cells())
            .filter(|cell| view.pins && view.grid.range.is_corner(*cell))
            .map(|cell| (cell, ['•', '•']));
        let cursor = (scene.playing() && self.button.is_none())
            .then_some((self.cursor.0 % grid.shape.cells(), ['[', ']']));
        for (cell, glyphs) in pins
            .chain(cursor)
            .chain(self.picked.map(|cell| (cell, ['►', '◄'])))
            .filter(|_| !glimpsing)
        {
            self.mark(
                canvas,
                grid.cell(cells, cell),
                view.grid.order[cell],
                glyphs,
            );
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        // One plane of the 256 colours' cube is a gradient as it is.
        for (x, y) in (0..6).flat_map(|x| (0..6).map(move |y| (x, y))) {
            let cell = Rect::new(area.x + 1 + 3 * x, area.y + 1 + y, 3, 1);
            if canvas.look.rich() {
                canvas.fill(
                    cell,
                    ' ',
                    Style::new().bg(Color::Indexed((16 + 36 * x + 6 * (5 - y) + 4) as u8)),
                );
            } else {
                canvas.right(cell, &(6 * y + x + 1).to_string(), canvas.look.text());
            }
        }
    }
}
