//! Dots and Boxes on the full screen.
//!
//! The cursor walks from dot to dot, and the line to draw is its last step. So
//! four arrows reach every line, with no key for turning.

use ratatui::layout::{Rect, Size};

use super::rules::{DotGrid, DotLine, DotsAndBoxes, View};
use crate::games::grid::{Grid, Shape};
use crate::games::interface::{Board, Game, Rules};
use crate::games::{Reply, Scene, seat_hue, seat_mark};
use crate::model::Seat;
use crate::term::{Canvas, Hue, Input, Key, KeyHint, Mouse, Target, centred, inset};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[(4, 2), (6, 3), (8, 4), (10, 5), (12, 6)];

/// A line and the dot at its end, as cells of the [`DotGrid`].
#[derive(Clone, Copy)]
struct Step {
    line: usize,
    dot: usize,
}

const FIRST_STEP: Step = Step { line: 1, dot: 2 };

pub struct DotsAndBoxesBoard {
    cursor: Option<Step>,
    /// A dot that was clicked, waiting for its neighbour.
    clicked_dot: Option<usize>,
}

impl Default for DotsAndBoxesBoard {
    fn default() -> Self {
        Self {
            cursor: Some(FIRST_STEP),
            clicked_dot: None,
        }
    }
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.boxes), PITCHES, (5, 3), room)
}

/// Where a dot, a line or a box is, with the first dot at the corner of `area`.
fn rect_of(pitch: Size, area: Rect, (x, y): (usize, usize)) -> Rect {
    let offset = |index: usize, pitch: u16| index as u16 / 2 * pitch + index as u16 % 2;
    let length = |index: usize, pitch: u16| if index % 2 == 1 { pitch - 1 } else { 1 };
    let left = area.x + offset(x, pitch.width);
    let top = area.y + offset(y, pitch.height);
    Rect::new(left, top, length(x, pitch.width), length(y, pitch.height))
}

impl DotsAndBoxesBoard {
    fn click(&mut self, dots: &DotGrid, mouse: Mouse, cell: usize) -> Reply<DotLine> {
        let dot = |cell| (dots.shape.xy(cell).0 / 2, dots.shape.xy(cell).1 / 2);
        let on_line = cell % 2 == 1;
        match (mouse, self.clicked_dot) {
            (Mouse::Press, _) if on_line => {
                self.cursor = None;
                self.clicked_dot = None;
                return Reply::play(dots.line_at(cell));
            }
            _ if on_line || mouse == Mouse::Drag => {}
            (_, Some(first)) if first != cell => {
                self.clicked_dot = None;
                return match DotLine::between(dot(first), dot(cell)) {
                    Ok(line) => Reply::play(line),
                    Err(why) => Reply::Refuse(DotsAndBoxes::explain(why)),
                };
            }
            (Mouse::Press, first) => {
                self.cursor = None;
                self.clicked_dot = first.xor(Some(cell));
            }
            _ => {}
        }
        Reply::Handled
    }
}

impl Board<DotsAndBoxes> for DotsAndBoxesBoard {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<DotLine> {
        let shape = view.dots.shape;
        if let Input::Mouse(mouse, cell) = input {
            return self.click(&view.dots, mouse, cell % shape.cells());
        }
        let Some(direction) = input.direction() else {
            return match self.cursor {
                Some(step) if input.confirms() => Reply::play(view.dots.line_at(step.line)),
                _ => Reply::Ignored,
            };
        };
        let step_from = |dot| {
            let line = shape.beside(dot, direction)?;
            let dot = shape.beside(line, direction)?;
            Some(Step { line, dot })
        };
        let dot = self.clicked_dot.take().unwrap_or(0);
        let last = self.cursor.unwrap_or(Step { line: 0, dot });
        self.cursor = match step_from(last.dot) {
            // Turning back would pick the same line, so go one further.
            Some(back) if back.line == last.line => step_from(back.dot).or(Some(back)),
            stepped => stepped.or(self.cursor).or(Some(FIRST_STEP)),
        };
        Reply::Handled
    }

    fn point_at(&mut self, view: &View, _: Seat, &DotLine(x, y): &DotLine) {
        let line = view.dots.shape.cell(x, y);
        let dot = view.dots.shape.cell(x + x % 2, y + y % 2);
        self.cursor = Some(Step { line, dot });
        self.clicked_dot = None;
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", t::HINT_MOVE),
            KeyHint::key(Key::Enter, t::DOTS_DRAW),
        ]
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        let size = grid(view, room).size();
        Size::new(size.width.max(27), size.height)
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let grid = grid(view, area.as_size());
        let shape = view.dots.shape;
        let cells = inset(centred(area, grid.size()), 3, 2, 0, 0);
        let rect = |cell| rect_of(grid.pitch, cells, shape.xy(cell));
        let mut top = inset(area, 1, 0, 0, 0);
        for seat in Seat::BOTH {
            let score = format!(" {} {} ", seat_mark(seat), view.scores[seat]);
            let rest = canvas.text(top, &score, look.fill(seat_hue(seat)).bold());
            top = inset(rest, 1, 0, 0, 0);
        }
        if view.streak >= 2 {
            let streak = look.say(t::DOTS_STREAK.with("n", view.streak));
            canvas.right(top, &format!(" {streak} "), look.fill(Hue::Pink).bold());
        }
        draw_cells(canvas, view, grid.pitch, cells);

        for cell in 0..shape.cells() {
            let (x, y) = shape.xy(cell);
            let at = rect(cell);
            // Dots and upright lines are one column wide, so their clicks reach a column further.
            let wide = Rect::new(at.x - 1, at.y, 3, at.height);
            match (x % 2, y % 2) {
                (0, _) => canvas.clickable(wide, Target::Item(cell)),
                (_, 0) => canvas.clickable(inset(at, 1, 0, 1, 0), Target::Item(cell)),
                _ => {}
            }
            if y == 0 && x % 2 == 0 {
                canvas.put(at.x, at.y - 1, char::from(b'a' + x as u8 / 2), look.dim());
            }
            if x == 0 && y % 2 == 0 {
                canvas.put(at.x - 2, at.y, char::from(b'1' + y as u8 / 2), look.dim());
            }
        }
        if !scene.playing() {
            return;
        }
        let ready = look.ink(Hue::Teal).bold();
        let style = if scene.my_turn() { ready } else { look.dim() };
        if let Some(Step { line, dot }) = self.cursor {
            if !view.dots.is_drawn(line) {
                canvas.fill(rect(line), '▓', style);
            } else if view.last != Some(view.dots.line_at(line)) {
                let (x, _) = shape.xy(line);
                canvas.fill(rect(line), line_glyph(x), look.fill(Hue::Teal));
            }
            canvas.fill(rect(dot), '♦', style);
        }
        if let Some(dot) = self.clicked_dot {
            canvas.fill(rect(dot), '♦', style);
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let mut game = DotsAndBoxes::new(6, 4);
        let lines = "b1-c1 b1-b2 c1-c2 b2-c2 c2-d2 c2-c3 c3-d3 d2-d3 a3-a4 d3-e3 e2-e3 \
         d2-e2 e1-f1 e3-e4 b4-c4";
        for (index, line) in lines.split(' ').flat_map(DotsAndBoxes::parse).enumerate() {
            let _ = game.play(Seat::BOTH[index / 4 % 2], &line);
        }
        let mut view = game.view(None);
        view.last = None;
        draw_cells(canvas, &view, Size::new(4, 2), area);
    }
}

/// The glyph of a drawn line in column `x` of the cells.
fn line_glyph(x: usize) -> char {
    if x % 2 == 1 { '═' } else { '║' }
}

fn draw_cells(canvas: &mut Canvas, view: &View, pitch: Size, area: Rect) {
    let look = canvas.look;
    for (cell, owner) in view.dots.owners.iter().enumerate() {
        let (x, y) = view.dots.shape.xy(cell);
        let at = rect_of(pitch, area, (x, y));
        match (x % 2, y % 2, *owner) {
            (0, 0, _) => canvas.fill(at, '•', look.strong()),
            (_, _, None) => {}
            (1, 1, Some(seat)) => {
                let style = look.fill(seat_hue(seat));
                canvas.fill(at, ' ', style);
                canvas.centre(at, &seat_mark(seat).to_string(), style);
            }
            (across, _, Some(_)) if view.last == Some(DotLine(x, y)) => {
                // A row of full blocks would be as thick as a small box.
                canvas.fill(at, if across == 1 { '■' } else { '█' }, look.text())
            }
            (_, _, Some(_)) => canvas.fill(at, line_glyph(x), look.ink(Hue::Blue)),
        }
    }
}
