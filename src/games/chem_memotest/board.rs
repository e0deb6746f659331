//! Chem Memotest on the full screen: both boards side by side, or one where there is no room.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::cards::{Card, Effect};
use super::elements::{ELEMENTS, Element};
use super::panels::{self, CARD_CLICKS};
use super::rules::{ChemMemotest, Face, Move, Note, View};
use crate::games::grid::{Cursor, Grid, Picks, Shape, tile};
use crate::games::interface::Board;
use crate::games::{Reply, Scene, Timer, Turn, seat_hue, seat_mark};
use crate::model::{Seat, Word};
use crate::term::{Canvas, Hue, Input, KeyHint, centred, inset, width};
use crate::text::t;

const PITCHES: &[(u16, u16)] = &[
    (3, 1),
    (4, 1),
    (4, 2),
    (6, 2),
    (6, 3),
    (8, 3),
    (8, 4),
    (10, 5),
    (14, 7),
    (18, 9),
];
const NAME_PITCHES: &[(u16, u16)] = &[(9, 2), (14, 2), (15, 3), (17, 5)];
/// A board's axes and heading, and the panels under it.
const MARGIN: (u16, u16) = (3, 2 + panels::ROWS);
const SLIDE_FRAMES: usize = 8;

#[derive(Default)]
pub struct Bench {
    cursors: [Cursor; 2],
    /// The last two elements that each seat turned, the latest first.
    turned: [[Option<&'static Element>; 2]; 2],
    last_to_turn: Option<Seat>,
    /// The seat that the last key was for. At one keyboard it is not the viewer's after a miss.
    keyed: Option<Seat>,
    /// That seat's board is still the only one shown, so that its miss can be seen.
    lingering: bool,
    /// The latest card drawn or played.
    card: Option<Note>,
    /// What a card last did to each board, with timers for its slide and its caption.
    hits: [Option<(Effect, Timer, Timer)>; 2],
}

/// The grid of one board, and how many boards are shown.
fn layout(view: &View, room: Size) -> (Grid, u16) {
    let (shape, half) = (
        Shape::of(&view.boards[0]),
        Size::new(room.width / 2, room.height),
    );
    let pitches = if view.names { NAME_PITCHES } else { PITCHES };
    let pair = Grid::fit(
        shape,
        if view.names { &pitches[1..] } else { pitches },
        MARGIN,
        half,
    );
    if room.width >= 70 && pair.size().width <= half.width {
        (pair, 2)
    } else {
        (Grid::fit(shape, pitches, MARGIN, room), 1)
    }
}

impl Board<ChemMemotest> for Bench {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Move> {
        if !matches!(input, Input::Key(_)) && input.clicked().is_none() {
            return Reply::Ignored;
        }
        self.keyed = scene.viewer;
        if std::mem::take(&mut self.lingering) && !input.goes_back() {
            return Reply::Handled;
        }
        let number = input
            .clicked()
            .and_then(|item| item.checked_sub(CARD_CLICKS))
            .or(input.digit().and_then(|digit| digit.checked_sub(1)));
        if let Some(card) = number.and_then(|number| Card::all().nth(number)) {
            return Reply::play(Move::Card(card));
        }
        let (shape, seat) = (
            Shape::of(&view.boards[0]),
            scene.viewer.unwrap_or(Seat::First),
        );
        self.cursors[seat.index()]
            .input(shape, input)
            .reply(|cell| Move::Tiles(Picks::one(shape, cell)))
    }

    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned { seat, element, .. } => {
                self.turned[seat.index()] = [Some(element), self.turned[seat.index()][0]];
                self.last_to_turn = Some(seat);
            }
            Note::Drew(..) => self.card = Some(*note),
            Note::Played { effect, target, .. } => {
                self.card = Some(*note);
                self.hits[target.index()] = Some((effect, Timer::Starting, Timer::Starting));
            }
        }
    }

    fn point_at(&mut self, view: &View, seat: Seat, step: &Move) {
        if let Move::Tiles(Picks(spot, _)) = step
            && let Some(cell) = spot.cell(Shape::of(&view.boards[0]))
        {
            self.cursors[seat.index()] = Cursor(cell);
        }
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        let mut key_hints = Cursor::key_hints(t::HINT_TURN);
        key_hints.push(KeyHint::group("1-4", t::CHEM_CARD));
        key_hints
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        let (grid, boards) = layout(view, room);
        Size::new(
            (grid.size().width * boards).max(room.width.clamp(36, 78)),
            grid.size().height,
        )
    }

    fn wants_columns(&self, _: &View) -> u16 {
        110
    }

    fn draw(&mut self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (grid, count) = layout(view, area.as_size());
        let [boards, below] = Layout::vertical([Fill(1), Length(panels::ROWS)]).areas(area);
        self.lingering = count == 1 && self.keyed.is_some_and(|seat| scene.viewer != Some(seat));
        let own = scene.viewer.or(self.last_to_turn).unwrap_or(Seat::First);
        let alone = if count == 2 {
            let halves: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).areas(boards);
            Seat::BOTH
                .into_iter()
                .zip(halves)
                .for_each(|(seat, half)| self.draw_side(view, scene, canvas, (grid, half), seat));
            None
        } else {
            // In a race a spectator's one board is the leader's. Following the last move would flicker.
            let leader = Seat::BOTH[usize::from(view.found[1] > view.found[0])];
            let racing = !scene.turns.contains(&Turn::Wait);
            let seat = if racing {
                scene.viewer.unwrap_or(leader)
            } else {
                self.keyed.unwrap_or(own)
            };
            self.draw_side(view, scene, canvas, (grid, boards), seat);
            let rival = format!(
                " {} {}/{} ",
                seat_mark(seat.other()),
                view.found[seat.other().index()],
                view.pairs
            );
            canvas.right(
                boards,
                &rival,
                canvas.look.ink(seat_hue(seat.other())).bold(),
            );
            Some(seat)
        };
        if view.over {
            return panels::met(canvas, below, view);
        }
        // At one keyboard the turn has passed by the time that a miss is read.
        let in_turns = self
            .last_to_turn
            .filter(|_| scene.turns.contains(&Turn::Wait));
        let reader = alone.or(in_turns).unwrap_or(own);
        panels::element_and_cards(
            canvas,
            below,
            self.turned[reader.index()],
            (view, own),
            self.card,
            scene,
        );
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let grid = Grid::fit(Shape::new(4, 4), &[(5, 2)], (0, 0), area.as_size());
        for cell in 0..16 {
            let shown = [
                (0, 10),
                (2, 25),
                (5, 1),
                (7, 10),
                (9, 7),
                (11, 61),
                (12, 25),
                (14, 16),
            ]
            .into_iter()
            .find(|(at, _)| *at == cell);
            draw_tile(
                canvas,
                grid.cell(area, cell),
                shown.map(|(_, index)| Face {
                    element: &ELEMENTS[index],
                    named: false,
                }),
                Lie::Fresh,
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Lie {
    Fresh,
    Found,
    Missed,
    /// Face down, under the cursor.
    Aimed,
}

impl Bench {
    fn draw_side(
        &mut self,
        view: &View,
        scene: &Scene,
        canvas: &mut Canvas,
        (grid, half): (Grid, Rect),
        seat: Seat,
    ) {
        let (look, index, shape) = (canvas.look, seat.index(), grid.shape);
        let whole = centred(half, Size::new(grid.size().width, half.height));
        let cells = inset(whole, 2, 1, 0, 0);
        let (mut slide, mut caption) = (None, None);
        if let Some((effect, sliding, showing)) = &mut self.hits[index] {
            slide = sliding
                .frame(scene.now, canvas, Duration::from_millis(70), SLIDE_FRAMES)
                .map(|frame| (*effect, frame));
            caption = showing
                .step(scene.now, canvas, Duration::from_secs(3), 1)
                .map(|_| effect.words());
        }

        let mine = scene.viewer == Some(seat);
        let progress = format!("{} {}/{} ", seat_mark(seat), view.found[index], view.pairs);
        let rest = canvas.text(
            inset(
                half,
                if whole.width < 30 {
                    1
                } else {
                    whole.x - half.x + 1
                },
                0,
                0,
                0,
            ),
            &progress,
            look.ink(seat_hue(seat)).bold(),
        );
        let state = match scene.turns[seat] {
            _ if caption.is_some() => caption.map(|words| (words, Hue::Pink)),
            Turn::Rest(_) => Some((t::CHEM_RESTING, Hue::Grey)),
            _ if view.extra[index] > 0 && !scene.over => Some((t::CHEM_EXTRA, Hue::Green)),
            _ => (mine && !scene.over).then_some((t::CHEM_YOUR_BOARD, seat_hue(seat))),
        };
        if let Some((words, hue)) = state {
            canvas.text(
                rest,
                &format!(" {} ", look.say(words)),
                look.fill(hue).bold(),
            );
        }
        grid.axes(canvas, cells);

        let (cursor, mut aimed) = ((mine && !scene.over).then_some(self.cursors[index].0), None);
        let mut faces: Vec<_> = view.boards[index]
            .concat()
            .into_iter()
            .enumerate()
            .collect();
        // Face-up tiles are drawn last, so that the eye can follow them through a slide.
        faces.sort_by_key(|(_, face)| slide.is_some() && face.is_some());
        for (cell, face) in faces {
            let lie = match face {
                None if cursor == Some(cell) => Lie::Aimed,
                _ if view.missed[index].contains(&cell) => Lie::Missed,
                Some(_) if view.open[index] != Some(cell) => Lie::Found,
                _ => Lie::Fresh,
            };
            let mut at = grid.cell(cells, cell);
            if let Some((effect, frame)) = slide {
                let from = grid.cell(
                    cells,
                    if effect == Effect::Shuffled {
                        (cell * 7 + 5) % shape.cells()
                    } else {
                        effect.partner(shape, cell)
                    },
                );
                let between = |from: u16, to: u16| {
                    ((usize::from(from) * (SLIDE_FRAMES - frame) + usize::from(to) * frame)
                        / SLIDE_FRAMES) as u16
                };
                (at.x, at.y) = (between(from.x, at.x), between(from.y, at.y));
            }
            let drawn = draw_tile(canvas, at, face, lie);
            aimed = aimed.or((cursor == Some(cell)).then_some(drawn));
        }
        if let Some(face) = aimed {
            Cursor::draw(canvas, face);
            grid.clickable(canvas, cells);
        }
    }
}

fn draw_tile(canvas: &mut Canvas, cell: Rect, face: Option<Face>, lie: Lie) -> Rect {
    let look = canvas.look;
    let Some(Face { element, named }) = face else {
        let style = match lie {
            Lie::Aimed => look.fill(Hue::Grey),
            // Tiles of one row's height would touch, so their backs are half as high.
            _ if cell.height == 1 => look.page(),
            _ => look.deep(Hue::Grey),
        };
        let back = tile(canvas, cell, style);
        if cell.height == 1 && lie != Lie::Aimed {
            canvas.fill(
                back,
                if look.draws_pictures() { '▄' } else { '░' },
                look.line(),
            );
        } else if !look.rich() {
            canvas.fill(back, '░', style);
        }
        return back;
    };
    let hue = element.family.hue();
    let style = if lie == Lie::Found {
        look.deep(hue)
    } else {
        look.fill(hue)
    }
    .bold();
    let front = tile(canvas, cell, style);
    canvas.centre(
        front,
        &if named {
            look.say(element.name())
        } else {
            element.symbol.into()
        },
        style,
    );
    if front.height >= 3 {
        canvas.text(front, &element.number.to_string(), style.not_bold());
    }
    let name = look.say(element.name());
    if front.height >= 5 && width(&name) <= front.width && !named {
        canvas.centre(
            inset(front, 0, front.height - 2, 0, 1),
            &name,
            style.not_bold(),
        );
    }
    if lie == Lie::Missed && front.width >= 5 && !named {
        canvas.put(front.right() - 1, front.y, '×', style);
    }
    front
}
