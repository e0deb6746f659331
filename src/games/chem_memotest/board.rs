//! Chem Memotest on the full screen: both boards side by side, or one where there is no room.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::cards::{Card, Effect};
use super::elements::{ELEMENTS, Element};
use super::panels::{self, CARD_CLICKS};
use super::rules::{ChemMemotest, Face, Move, Note, Played, View};
use crate::games::grid::{Cursor, Grid, Picks, Shape, row_of, tile};
use crate::games::interface::Board;
use crate::games::{Reply, Scene, Turn, seat_hue, seat_mark};
use crate::model::{BySeat, Seat, Word};
use crate::term::{Canvas, Hue, Input, KeyHint, Timer, centred, inset, width};
use crate::text::{Phrase, t};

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
const SLIDE_FRAME: Duration = Duration::from_millis(70);
const CAPTION: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct ChemMemotestBoard {
    cursors: BySeat<Cursor>,
    /// The last two elements that each seat turned, the latest first.
    turned: BySeat<[Option<&'static Element>; 2]>,
    last_to_turn: Option<Seat>,
    /// The seat that the last key was for. At one keyboard it is not the viewer's after a miss.
    last_key_for: Option<Seat>,

    /// The latest card drawn or played.
    card: Option<Note>,
    animations: BySeat<Option<Animation>>,
}

/// Shows what a card last did to a board.
struct Animation {
    effect: Effect,
    began: Timer,
}

/// The grid of one board, and how many boards are shown.
fn layout(view: &View, room: Size) -> (Grid, u16) {
    let half = Size::new(room.width / 2, room.height);
    let pitches = if view.names { NAME_PITCHES } else { PITCHES };
    let pitches_for_two = if view.names { &pitches[1..] } else { pitches };
    let grid = Grid::fit(view.shape(), pitches_for_two, MARGIN, half);
    if room.width >= 70 && grid.size().width <= half.width {
        (grid, 2)
    } else {
        (Grid::fit(view.shape(), pitches, MARGIN, room), 1)
    }
}

impl Board<ChemMemotest> for ChemMemotestBoard {
    fn input(&mut self, view: &View, scene: &Scene, input: Input) -> Reply<Move> {
        if !matches!(input, Input::Key(_)) && input.clicked().is_none() {
            return Reply::Ignored;
        }
        let turn_passed = self
            .last_key_for
            .is_some_and(|seat| scene.viewer != Some(seat));
        self.last_key_for = scene.viewer;
        // The last player's board is still the only one shown, so that their miss can be seen.
        let showing_miss = turn_passed && scene.size.is_some_and(|size| layout(view, size).1 == 1);
        if showing_miss && !input.goes_back() {
            return Reply::Handled;
        }
        let index = match input.clicked() {
            Some(item) => item.checked_sub(CARD_CLICKS),
            None => input.digit().and_then(|digit| digit.checked_sub(1)),
        };
        if let Some(card) = index.and_then(|index| Card::all().nth(index)) {
            return Reply::play(Move::Card(card));
        }
        let seat = scene.viewer.unwrap_or(Seat::First);
        let action = self.cursors[seat].input(view.shape(), input);
        action.into_move(|cell| Move::Tiles(Picks::one(view.shape(), cell)))
    }

    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned(seat, turned) => {
                self.turned[seat] = [Some(turned.element), self.turned[seat][0]];
                self.last_to_turn = Some(seat);
            }
            Note::Drew(..) => self.card = Some(*note),
            Note::Played(_, Played { effect, target, .. }) => {
                self.card = Some(*note);
                self.animations[target] = Some(Animation {
                    effect,
                    began: Timer::started(),
                });
            }
        }
    }

    fn point_at(&mut self, view: &View, seat: Seat, step: &Move) {
        if let Move::Tiles(Picks(spot, _)) = step
            && let Some(cell) = spot.cell(view.shape())
        {
            self.cursors[seat] = Cursor(cell);
        }
    }

    fn key_hints(&self, _: &View) -> Vec<KeyHint> {
        let mut key_hints = Cursor::key_hints(t::HINT_TURN);
        key_hints.push(KeyHint::group("1-4", t::CHEM_CARD));
        key_hints
    }

    fn fit(&self, view: &View, room: Size) -> Size {
        let (grid, boards) = layout(view, room);
        let width = (grid.size().width * boards).max(room.width.clamp(36, 78));
        Size::new(width, grid.size().height)
    }

    fn wants_columns(&self, _: &View) -> u16 {
        110
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let (grid, count) = layout(view, area.as_size());
        let [boards, below] = Layout::vertical([Fill(1), Length(panels::ROWS)]).areas(area);

        let own = scene.viewer.or(self.last_to_turn).unwrap_or(Seat::First);
        let racing = !scene.turns.contains(&Turn::Wait);
        // In a race a spectator's one board is the leader's. Following the last move would flicker.
        let leader = Seat::BOTH[usize::from(view.found[Seat::Second] > view.found[Seat::First])];
        let followed = match count {
            1 if racing => scene.viewer.unwrap_or(leader),
            1 => self.last_key_for.unwrap_or(own),
            _ if racing => own,
            // At one keyboard the turn has passed by the time that a miss is read.
            _ => self.last_to_turn.unwrap_or(own),
        };
        if count == 2 {
            let halves = BySeat(Layout::horizontal([Fill(1), Fill(1)]).areas(boards));
            for seat in Seat::BOTH {
                self.draw_side(view, scene, canvas, grid, halves[seat], seat);
            }
        } else {
            self.draw_side(view, scene, canvas, grid, boards, followed);
            let rival = followed.other();
            let style = look.ink(seat_hue(rival)).bold();
            canvas.right(boards, &format!(" {}", progress(view, rival)), style);
        }
        if view.over {
            return panels::met(canvas, below, view);
        }

        let [about, cards] = panels::split(canvas, below, own);
        if let [Some(element), before] = self.turned[followed] {
            panels::element(canvas, about, element, before);
        } else if scene.viewer.is_some() {
            canvas.paragraph(about, &look.say(t::CHEM_TURN_A_TILE), look.dim());
        }
        panels::cards(canvas, cards, view.hands[own]);
        if let Some(news) = panels::card_news(view, scene, self.card) {
            let row = inset(cards, 1, 2, 0, 0);
            canvas.text(row, &look.say(news), look.ink(Hue::Pink));
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let grid = Grid::new(Shape::new(4, 4), (5, 2));
        // Places in `ELEMENTS`, with 0 for a tile that is face down.
        let tiles = [10, 0, 25, 0, 0, 1, 0, 10, 0, 7, 0, 61, 25, 0, 16, 0];
        for (cell, index) in tiles.into_iter().enumerate() {
            let element = &ELEMENTS[index];
            let face = (index > 0).then_some(Face {
                element,
                named: false,
            });
            draw_tile(canvas, grid.cell(area, cell), face, Highlight::None);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Highlight {
    None,
    Found,
    Missed,
    /// Face down, under the cursor.
    Cursor,
}

impl ChemMemotestBoard {
    fn draw_side(
        &self,
        view: &View,
        scene: &Scene,
        canvas: &mut Canvas,
        grid: Grid,
        area: Rect,
        seat: Seat,
    ) {
        let mut slide = None;
        let mut caption = None;
        if let Some(animation) = &self.animations[seat] {
            let frame = canvas.motion(animation.began, SLIDE_FRAME, SLIDE_FRAMES);
            slide = frame.map(|frame| (animation.effect, frame));
            caption = canvas
                .lasts(animation.began, CAPTION)
                .then(|| animation.effect.words());
        }
        let whole = centred(area, Size::new(grid.size().width, area.height));
        let indent = if whole.width < 30 {
            0
        } else {
            whole.x - area.x
        };
        let heading = inset(area, indent + 1, 0, 0, 0);
        draw_heading(view, scene, canvas, heading, seat, caption);
        let cells = inset(whole, 2, 1, 0, 0);
        grid.axes(canvas, cells);

        let cursor = (scene.viewer == Some(seat) && !scene.over).then_some(self.cursors[seat].0);
        let mut cursor_face = None;
        let mut faces: Vec<_> = view.boards[seat].iter().flatten().enumerate().collect();
        // Face-up tiles are drawn last, so that the eye can follow them through a slide.
        faces.sort_by_key(|(_, face)| slide.is_some() && face.is_some());
        for (cell, &face) in faces {
            let highlight = match face {
                None if cursor == Some(cell) => Highlight::Cursor,
                _ if view.missed[seat].contains(&cell) => Highlight::Missed,
                Some(_) if view.open[seat] != Some(cell) => Highlight::Found,
                _ => Highlight::None,
            };
            let mut at = grid.cell(cells, cell);
            if let Some((effect, frame)) = slide {
                let from = match effect {
                    Effect::Shuffled => (cell * 7 + 5) % grid.shape.cells(),
                    _ => effect.partner(grid.shape, cell),
                };
                at = sliding(grid.cell(cells, from), at, frame);
            }
            let drawn = draw_tile(canvas, at, face, highlight);
            if cursor == Some(cell) {
                cursor_face = Some(drawn);
            }
        }
        if let Some(face) = cursor_face {
            Cursor::draw(canvas, face);
            grid.clickable(canvas, cells);
        }
    }
}

/// Where a tile is at one frame of its slide.
fn sliding(from: Rect, to: Rect, frame: usize) -> Rect {
    let between = |from: u16, to: u16| {
        let sum = usize::from(from) * (SLIDE_FRAMES - frame) + usize::from(to) * frame;
        (sum / SLIDE_FRAMES) as u16
    };
    let x = between(from.x, to.x);
    let y = between(from.y, to.y);
    Rect { x, y, ..to }
}

fn progress(view: &View, seat: Seat) -> String {
    format!("{} {}/{} ", seat_mark(seat), view.found[seat], view.pairs)
}

fn draw_heading(
    view: &View,
    scene: &Scene,
    canvas: &mut Canvas,
    area: Rect,
    seat: Seat,
    caption: Option<Phrase>,
) {
    let look = canvas.look;
    let rest = canvas.text(area, &progress(view, seat), look.ink(seat_hue(seat)).bold());
    let (words, hue) = match (caption, scene.turns[seat]) {
        (Some(words), _) => (words, Hue::Pink),
        (_, Turn::Rest(_)) => (t::CHEM_RESTING, Hue::Grey),
        _ if scene.over => return,
        _ if view.extra[seat] > 0 => (t::CHEM_EXTRA, Hue::Green),
        _ if scene.viewer == Some(seat) => (t::CHEM_YOUR_BOARD, seat_hue(seat)),
        _ => return,
    };
    let label = format!(" {} ", look.say(words));
    canvas.text(rest, &label, look.fill(hue).bold());
}

fn draw_tile(canvas: &mut Canvas, cell: Rect, face: Option<Face>, highlight: Highlight) -> Rect {
    let look = canvas.look;
    let Some(Face { element, named }) = face else {
        let style = match highlight {
            Highlight::Cursor => look.fill(Hue::Grey),
            // Tiles of one row's height would touch, so their backs are half as high.
            _ if cell.height == 1 => look.page(),
            _ => look.deep(Hue::Grey),
        };
        let back = tile(canvas, cell, style);
        if cell.height == 1 && highlight != Highlight::Cursor {
            let glyph = if look.draws_pictures() { '▄' } else { '░' };
            canvas.fill(back, glyph, look.line());
        } else if !look.rich() {
            canvas.fill(back, '░', style);
        }
        return back;
    };
    let hue = element.family.hue();
    let style = match highlight {
        Highlight::Found => look.deep(hue).bold(),
        _ => look.fill(hue).bold(),
    };
    let front = tile(canvas, cell, style);
    let name = look.say(element.name());
    canvas.centre(front, if named { &name } else { element.symbol }, style);
    if front.height >= 3 {
        canvas.text(front, &element.number.to_string(), style.not_bold());
    }
    if front.height >= 5 && width(&name) <= front.width && !named {
        canvas.centre(row_of(front, front.height - 2), &name, style.not_bold());
    }
    if highlight == Highlight::Missed && front.width >= 5 && !named {
        canvas.put(front.right() - 1, front.y, '×', style);
    }
    front
}
