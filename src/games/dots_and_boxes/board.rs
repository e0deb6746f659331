//! Dots and Boxes on the full screen.
//!
//! The cursor is a pencil that walks from dot to dot, and the line to draw is its last step. So
//! four arrows reach every line, with no key for turning.

use ratatui::layout::{Rect, Size};

use super::rules::{DotsAndBoxes, Line, View};
use crate::games::grid::{Grid, Shape};
use crate::games::interface::{Board, Game, Rules};
use crate::games::{Reply, Scene, seat_hue, seat_mark};
use crate::model::Seat;
use crate::term::{Canvas, Hue, Input, Key, KeyHint, Mouse, Target, centred, inset};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[(4, 2), (6, 3), (8, 4), (10, 5), (12, 6)];

/// Cells are those of the rules' paper.
pub struct Paper {
    /// The line under the cursor and, at one end of it, the pencil's dot.
    line: Option<(usize, usize)>,
    /// A dot that was clicked, waiting for its neighbour.
    anchor: Option<usize>,
}

impl Default for Paper {
    fn default() -> Self {
        Self {
            line: Some((1, 2)),
            anchor: None,
        }
    }
}

fn grid(view: &View, room: Size) -> Grid {
    Grid::fit(Shape::of(&view.boxes), PITCHES, (5, 3), room)
}

/// Where a dot, a line or a box is, with the first dot at the corner of `area`.
fn spot(pitch: Size, area: Rect, (x, y): (usize, usize)) -> Rect {
    let span = |index: usize, pitch: u16| {
        (
            index as u16 / 2 * pitch + index as u16 % 2,
            if index.is_multiple_of(2) {
                1
            } else {
                pitch - 1
            },
        )
    };
    let ((left, width), (top, height)) = (span(x, pitch.width), span(y, pitch.height));
    Rect::new(area.x + left, area.y + top, width, height)
}

impl Paper {
    fn click(&mut self, shape: Shape, mouse: Mouse, cell: usize) -> Reply<Line> {
        let dot = |cell| (shape.place(cell).0 / 2, shape.place(cell).1 / 2);
        let (x, y) = shape.place(cell);
        match (mouse, self.anchor) {
            (Mouse::Press, _) if cell % 2 == 1 => {
                (self.line, self.anchor) = (None, None);
                return Reply::play(Line(x, y));
            }
            _ if cell % 2 == 1 || mouse == Mouse::Drag => {}
            (_, Some(anchor)) if anchor != cell => {
                self.anchor = None;
                return Line::between(dot(anchor), dot(cell))
                    .map_or_else(|why| Reply::Refuse(DotsAndBoxes::explain(why)), Reply::play);
            }
            (Mouse::Press, anchor) => (self.line, self.anchor) = (None, anchor.xor(Some(cell))),
            _ => {}
        }
        Reply::Handled
    }
}

impl Board<DotsAndBoxes> for Paper {
    fn input(&mut self, view: &View, _: &Scene, input: Input) -> Reply<Line> {
        let shape = view.paper.shape;
        if let Input::Mouse(mouse, cell) = input {
            return self.click(shape, mouse, cell % shape.cells());
        }
        let Some(direction) = input.direction() else {
            let chosen = self
                .line
                .filter(|_| input.confirms())
                .map(|(line, _)| shape.place(line));
            return chosen.map_or(Reply::Ignored, |(x, y)| Reply::play(Line(x, y)));
        };
        let step = |dot| {
            let line = shape.beside(dot, direction)?;
            Some((line, shape.beside(line, direction)?))
        };
        let (line, dot) = self
            .line
            .or(self.anchor.take().map(|dot| (0, dot)))
            .unwrap_or((0, 0));
        self.line = match step(dot) {
            // Turning back would pick the same line, so go one further.
            Some(back) if back.0 == line => step(back.1).or(Some(back)),
            stepped => stepped.or(self.line).or(Self::default().line),
        };
        Reply::Handled
    }

    fn point_at(&mut self, view: &View, _: Seat, &Line(x, y): &Line) {
        let cell = |x, y| view.paper.cell(Line(x, y));
        (self.line, self.anchor) = (Some((cell(x, y), cell(x + x % 2, y + y % 2))), None);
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

    fn draw(&mut self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (look, grid, shape) = (canvas.look, grid(view, area.as_size()), view.paper.shape);
        let paper = inset(centred(area, grid.size()), 3, 2, 0, 0);
        let mut top = inset(area, 1, 0, 0, 0);
        for seat in Seat::BOTH {
            top = inset(
                canvas.text(
                    top,
                    &format!(" {} {} ", seat_mark(seat), view.scores[seat.index()]),
                    look.fill(seat_hue(seat)).bold(),
                ),
                1,
                0,
                0,
                0,
            );
        }
        if view.streak >= 2 {
            canvas.right(
                top,
                &format!(" {} ", look.say(t::DOTS_STREAK.with("n", view.streak))),
                look.fill(Hue::Pink).bold(),
            );
        }
        draw_paper(canvas, view, grid.pitch, paper);

        for cell in 0..shape.cells() {
            let (x, y) = shape.place(cell);
            let at = spot(grid.pitch, paper, (x, y));
            // Dots and upright lines are one column wide, so their clicks reach a column further.
            let wide = Rect {
                x: at.x - 1,
                width: 3,
                ..at
            };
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
        if scene.playing() {
            let style = if scene.my_turn() {
                look.ink(Hue::Teal).bold()
            } else {
                look.dim()
            };
            if let Some((line, _)) = self.line {
                let (place, drawn) = (shape.place(line), view.paper.owners[line].is_some());
                match drawn {
                    true if view.last == Some(Line(place.0, place.1)) => {}
                    true => canvas.fill(
                        spot(grid.pitch, paper, place),
                        stroke(place.0),
                        look.fill(Hue::Teal),
                    ),
                    false => canvas.fill(spot(grid.pitch, paper, place), '▓', style),
                }
            }
            for dot in self.line.map(|(_, dot)| dot).into_iter().chain(self.anchor) {
                canvas.fill(spot(grid.pitch, paper, shape.place(dot)), '♦', style);
            }
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let mut game = DotsAndBoxes::new(6, 4);
        let lines = "b1-c1 b1-b2 c1-c2 b2-c2 c2-d2 c2-c3 c3-d3 d2-d3 a3-a4 d3-e3 e2-e3 \
         d2-e2 e1-f1 e3-e4 b4-c4";
        for (index, line) in lines
            .split(' ')
            .filter_map(|line| DotsAndBoxes::parse(line).ok())
            .enumerate()
        {
            let _ = game.play(Seat::BOTH[index / 4 % 2], &line);
        }
        draw_paper(
            canvas,
            &View {
                last: None,
                ..game.view(None)
            },
            Size::new(4, 2),
            area,
        );
    }
}

/// The glyph of a drawn line in a column of the paper.
fn stroke(x: usize) -> char {
    if x % 2 == 1 { '═' } else { '║' }
}

fn draw_paper(canvas: &mut Canvas, view: &View, pitch: Size, area: Rect) {
    let (look, paper) = (canvas.look, &view.paper);
    for (cell, owner) in paper.owners.iter().enumerate() {
        let (x, y) = paper.shape.place(cell);
        let at = spot(pitch, area, (x, y));
        match (x % 2, y % 2, *owner) {
            (0, 0, _) => canvas.fill(at, '•', look.strong()),
            (_, _, None) => {}
            (1, 1, Some(seat)) => {
                let style = look.fill(seat_hue(seat));
                canvas.fill(at, ' ', style);
                canvas.centre(at, &seat_mark(seat).to_string(), style);
            }
            (across, _, Some(_)) if view.last == Some(Line(x, y)) => {
                // A row of full blocks would be as thick as a small box.
                canvas.fill(at, if across == 1 { '■' } else { '█' }, look.text())
            }
            (_, _, Some(_)) => canvas.fill(at, stroke(x), look.ink(Hue::Blue)),
        }
    }
}
