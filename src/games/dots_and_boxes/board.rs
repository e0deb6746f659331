//! Dots and Boxes on the full screen.
//!
//! The cursor walks from dot to dot, and the line to draw is its last step. So
//! four arrows reach every line, with no key for turning.

use ratatui::layout::{Rect, Size};

use super::paper::{Paper, draw_box, draw_line};
use super::rules::{DotGrid, DotLine, DotsAndBoxes, Drew, View};
use crate::games::board::Board;
use crate::games::grid::row_of;
use crate::games::{Reply, Rules, Scene, Tray, seat_hue};
use crate::model::Seat;
use crate::term::{
    Canvas, Hue, Input, Key, KeyHint, Mouse, Pixels, Progress, Sprite, Target, Timer, inset,
};
use crate::text::t;

const DRAW_FRAMES: usize = 4;
const FLAME: Sprite = Sprite::new(
    "
    ..o..
    ..oo.
    .ooo.
    ooyoo
    oyyyo
    oycyo
    .ycy.",
);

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
    drawn: Timer,
}

impl Default for DotsAndBoxesBoard {
    fn default() -> Self {
        Self {
            cursor: Some(FIRST_STEP),
            clicked_dot: None,
            drawn: Timer::default(),
        }
    }
}

impl DotsAndBoxesBoard {
    fn rest_on(&mut self, dots: &DotGrid, DotLine(x, y): DotLine) {
        self.cursor = Some(Step {
            line: dots.shape.cell(x, y),
            dot: dots.shape.cell(x + x % 2, y + y % 2),
        });
        self.clicked_dot = None;
    }

    fn click(&mut self, dots: &DotGrid, mouse: Mouse, cell: usize) -> Reply<DotLine> {
        let dot = |cell| (dots.shape.xy(cell).0 / 2, dots.shape.xy(cell).1 / 2);
        let on_line = cell % 2 == 1;
        let joined = self
            .clicked_dot
            .and_then(|first| DotLine::between(dot(first), dot(cell)).ok());
        let line = match (mouse, joined) {
            (Mouse::Press, _) if on_line => dots.line_at(cell),
            (Mouse::Press | Mouse::Release, Some(line)) if !on_line => line,
            (Mouse::Press, _) => {
                self.cursor = None;
                self.clicked_dot = (self.clicked_dot != Some(cell)).then_some(cell);
                return Reply::Handled;
            }
            _ => return Reply::Handled,
        };
        self.rest_on(dots, line);
        Reply::play(line)
    }

    fn draw_pencil(&self, view: &View, scene: &Scene, canvas: &mut Canvas, paper: Paper) {
        let look = canvas.look;
        let tint = if scene.my_turn() {
            look.tint(Hue::Yellow)
        } else {
            look.faint()
        };
        if let Some(Step { line, .. }) = self.cursor
            && !view.dots.is_drawn(line)
        {
            draw_line(canvas, paper.spot(line), tint, ['▒'; 2]);
        }
        if let Some(dot) = self.clicked_dot.or(self.cursor.map(|step| step.dot)) {
            // Above the first row of dots stand the letters.
            let top = u16::from(dot < view.dots.shape.across);
            canvas.paint(paper.spot(dot).grown().inset(0, top, 0, 0), tint);
            canvas.stroke(paper.spot(dot), look.stark(), '♦');
        }
    }
}

/// The last line has a white middle. It and its boxes grow while `drawing` lasts.
fn draw_grid(view: &View, canvas: &mut Canvas, paper: Paper, drawing: Option<Progress>) {
    let look = canvas.look;
    let dots = &view.dots;
    let grown = |spot: Pixels| {
        drawing.map_or(spot, |drawing| {
            spot.centred(
                drawing.between(1, spot.width),
                drawing.between(spot.height.min(3), spot.height),
            )
        })
    };
    for (cell, owner) in dots.owners.iter().enumerate() {
        let Some(seat) = *owner else { continue };
        let spot = paper.spot(cell);
        if cell % 2 == 0 {
            let is_new = view
                .last
                .is_some_and(|last| dots.boxes_by(last).any(|beside| beside == cell));
            draw_box(canvas, if is_new { grown(spot) } else { spot }, seat);
        } else if view.last == Some(dots.line_at(cell)) {
            draw_line(canvas, grown(spot), look.tint(seat_hue(seat)), ['■', '█']);
            canvas.paint(
                spot.centred((spot.width / 2) | 1, (spot.height / 2) | 1),
                look.stark(),
            );
        } else {
            draw_line(canvas, spot, look.tint(seat_hue(seat)), ['═', '║']);
        }
    }
    paper.draw_dots(canvas);
}

impl Board<DotsAndBoxes> for DotsAndBoxesBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<DotLine> {
        let shape = view.dots.shape;
        if let (Input::Mouse(mouse, place), Some(size)) = (input, scene.size) {
            let paper = Paper::new(shape, Rect::from(size));
            let columns = usize::from(size.width);
            let row = (place / columns).min(size.height.into());
            return self.click(
                &view.dots,
                mouse,
                paper.nearest(&view.dots, (place % columns) as u16, row as u16),
            );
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

    fn point_at(&mut self, view: &View, _: Seat, line: &DotLine) {
        self.rest_on(&view.dots, *line);
    }

    fn note(&mut self, _: &Drew) {
        self.drawn = Timer::started();
    }

    fn key_hints(&self, _: &View, _: &Scene) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", t::HINT_MOVE),
            KeyHint::key(Key::Enter, t::DOTS_DRAW),
        ]
    }

    fn fit(&self, view: &View, _: &Scene, room: Size) -> Size {
        Paper::size(view.dots.shape, room)
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let paper = Paper::new(view.dots.shape, area);
        let drawing = canvas.progress(self.drawn, DRAW_FRAMES);
        canvas.felt(area);
        canvas.clickable(area, Target::Cells);
        draw_grid(view, canvas, paper, drawing);
        if scene.playing() {
            self.draw_pencil(view, scene, canvas, paper);
        }
        paper.draw_axes(canvas);
    }

    fn tray(&self, view: &View, _: &Scene) -> Tray {
        Tray {
            columns: 34,
            beside: if view.streak >= 2 { 11 } else { 0 },
            below: 0,
        }
    }

    fn draw_tray(&self, view: &View, _: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let area = inset(area, 1, 0, 1, 0);
        let all = Pixels::from(area);
        let yellow = look.tint(Hue::Yellow);
        canvas.sky(all, Hue::Pink);
        canvas.headline(
            Pixels { height: 8, ..all },
            &look.say(t::DOTS_STREAK),
            look.tint(Hue::Grey).lighter(),
        );
        let count = all.inset(1, 8, 1, 4);
        canvas.headline(
            count.inset(5, 0, 5, 0),
            &format!("×{}", view.streak),
            yellow,
        );
        for x in [count.x, count.right().saturating_sub(5)] {
            canvas.sprite(
                Pixels {
                    x,
                    width: 5,
                    ..count
                },
                &FLAME,
                yellow,
                "",
            );
        }
        let row = row_of(area, area.height - 1);
        canvas.fill(row, ' ', look.deep(Hue::Pink));
        canvas.centre(
            row,
            &look.say(t::DOTS_IN_A_ROW.with("n", view.streak)),
            look.deep(Hue::Pink).bold(),
        );
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let mut game = DotsAndBoxes::new(5, 3);
        let lines =
            "a1-b1 a1-a2 a2-b2 b1-b2 c2-d2 c2-c3 c3-d3 d2-d3 b1-c1 b2-c2 d1-e1 c1-c2 e2-e3 a3-b3";
        for (index, line) in lines.split(' ').flat_map(DotsAndBoxes::parse).enumerate() {
            let _ = game.play(Seat::BOTH[index / 4 % 2], &line);
        }
        let view = game.view(None);
        canvas.felt(area);
        draw_grid(
            &view,
            canvas,
            Paper::at(view.dots.shape, 6, inset(area, 1, 1, 0, 0)),
            None,
        );
    }
}
