//! Chem Memotest on the full screen. A player's own board is large and at the left, and the rival's
//! is in the tray. Spectators, and two at one keyboard, get both boards alike.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::cards::Card;
use super::content::Content;
use super::rules::{ChemMemotest, Move, Note, View};
use super::tiles::{Side, SideState, draw_tile, place_of};
use super::tray::{self, CARD_CLICKS, CARD_ROWS};
use crate::games::board::Board;
use crate::games::grid::{Cursor, Grid, Picks, Posed, Shape, Sizing, row_of};
use crate::games::{Element, Reply, Scene, Tray, Turn};
use crate::model::{BySeat, Seat, Word};
use crate::term::{Canvas, Hue, Input, KeyHint, Target, Tint, centred, inset, wrapped_rows};
use crate::text::t;

/// A click on the board that is not the viewer's.
const OTHER_BOARD: usize = CARD_CLICKS - 1;
const TRAY_ROWS: u16 = 18;

/// The element just turned, and the news of cards.
const NEWS_ROWS: u16 = 3;
/// The rows that a deck's tile takes in the tray, beyond an element's.
const MORE_FOR_TEXT: u16 = 1;

const SMALL: Sizing = Sizing {
    least: (3, 1),
    stretch: 2,
    margin: (0, 0),
};

#[derive(Default)]
pub struct ChemMemotestBoard {
    sides: BySeat<SideState>,
    last_to_turn: Option<Seat>,
    /// The seat that the last key was for. At one keyboard it is not the viewer's after a miss.
    last_key_for: Option<Seat>,
    /// The latest card drawn or played.
    card: Option<Note>,
}

fn has_own_board(scene: &Scene) -> bool {
    scene.viewer.is_some() && !scene.is_shared
}

/// The short board's tiles need the room, but the coach names them by their places.
fn has_axes(view: &View, scene: &Scene) -> bool {
    view.shape().across > 4 || scene.is_coached
}

/// The grid of one board with its heading and axes, and how many boards are side by side.
fn layout(view: &View, scene: &Scene, room: Size) -> (Grid, u16) {
    let has_words = view.names || view.has_deck;
    let sizing = Sizing {
        least: if has_words { (9, 2) } else { (3, 1) },
        stretch: match (view.has_deck, view.names) {
            (true, _) => 8,
            (_, true) => 4,
            _ => 1,
        },
        margin: (if has_axes(view, scene) { 3 } else { 1 }, 2),
    };
    let half = Size::new(room.width / 2, room.height);
    let grid = Grid::fit(view.shape(), &sizing, half);
    if !has_own_board(scene)
        && !view.is_alone()
        && room.width >= 44
        && grid.size().width <= half.width
    {
        return (grid, 2);
    }
    (Grid::fit(view.shape(), &sizing, room), 1)
}

impl ChemMemotestBoard {
    fn side<'a>(&'a self, view: &'a View, scene: &'a Scene, seat: Seat) -> Side<'a> {
        Side {
            view,
            scene,
            seat,
            state: &self.sides[seat],
        }
    }

    /// The seat whose board is shown where there is room for only one.
    fn followed(&self, view: &View, scene: &Scene) -> Seat {
        // While both play, a spectator follows the leader. Following the last move would flicker.
        let leader = Seat::BOTH[usize::from(view.found[Seat::Second] > view.found[Seat::First])];
        match scene.viewer {
            Some(seat) if scene.is_shared => self.last_key_for.unwrap_or(seat),
            Some(seat) => seat,
            None if scene.turns.contains(&Turn::Wait) && !scene.over => {
                self.last_to_turn.unwrap_or(leader)
            }
            None => leader,
        }
    }

    /// A board in `area`, under its heading and with its axes.
    fn draw_side(&self, side: &Side, canvas: &mut Canvas, grid: Grid, area: Rect) {
        let used = centred(area, Size::new(grid.size().width, area.height));
        let has_axes = has_axes(side.view, side.scene);
        let cells = inset(used, 2 * u16::from(has_axes), 1, 0, 0);
        side.draw_tiles(canvas, grid, cells);
        side.draw_heading(
            canvas,
            row_of(
                inset(
                    area,
                    if used.width < 36 {
                        1
                    } else {
                        cells.x + 1 - area.x
                    },
                    0,
                    0,
                    0,
                ),
                0,
            ),
        );
        if has_axes {
            grid.axes(canvas, cells);
        }
        if side.scene.viewer == Some(side.seat) {
            grid.clickable(canvas, cells);
        } else {
            canvas.clickable(area, Target::Item(OTHER_BOARD));
        }
    }

    /// The rival's board, small, at the top of `area`. Returns the rest.
    fn draw_rival(&self, side: &Side, canvas: &mut Canvas, area: Rect) -> Rect {
        let grid = Grid::fit(side.view.shape(), &SMALL, Size::new(area.width - 2, 8));
        let panel = Rect {
            height: grid.size().height + 1,
            ..area
        };
        canvas.slab(panel.into(), canvas.look.panel());
        side.draw_heading(canvas, row_of(inset(panel, 2, 0, 1, 0), 0));
        side.draw_tiles(canvas, grid, centred(inset(panel, 0, 1, 0, 0), grid.size()));
        canvas.clickable(panel, Target::Item(OTHER_BOARD));
        inset(area, 0, panel.height, 0, 0)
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
        let showing_miss = turn_passed
            && scene
                .size
                .is_some_and(|size| layout(view, scene, size).1 == 1);
        if showing_miss && !input.goes_back() {
            return Reply::Handled;
        }
        let index = match input.clicked() {
            Some(OTHER_BOARD) if scene.is_shared => {
                return Reply::Refuse(t::CHEM_OTHER_BOARD.into());
            }
            Some(OTHER_BOARD) => return Reply::Refuse(t::CHEM_RIVALS_BOARD.into()),
            Some(item) => item.checked_sub(CARD_CLICKS),
            None => input.digit().and_then(|digit| digit.checked_sub(1)),
        };
        if let Some(card) = index.and_then(|index| Card::all().nth(index))
            && view.has_cards
        {
            return Reply::play(Move::Card(card));
        }
        let seat = scene.viewer.unwrap_or(Seat::First);
        let action = self.sides[seat].cursor.input(view.shape(), input);
        action.into_move(|cell| Move::Tiles(Picks::one(view.shape(), cell)))
    }

    fn note(&mut self, note: &Note) {
        match *note {
            Note::Turned(seat, ref turned) => {
                self.sides[seat].note_turned(turned);
                self.last_to_turn = Some(seat);
            }
            Note::Drew(..) | Note::Sent(_) => self.card = Some(note.clone()),
            Note::Hit(played) => self.sides[Seat::First].note_hit(Seat::Second, played),
            Note::Played(seat, played) => {
                self.card = Some(note.clone());
                self.sides[played.target].note_hit(seat, played);
            }
        }
    }

    fn point_at(&mut self, view: &View, seat: Seat, step: &Move) {
        if let Move::Tiles(Picks(spot, _)) = step
            && let Some(cell) = spot.cell(view.shape())
        {
            self.sides[seat].cursor = Cursor(cell);
        }
    }

    fn key_hints(&self, view: &View, _: &Scene) -> Vec<KeyHint> {
        let mut key_hints = Cursor::key_hints(t::HINT_TURN);
        if view.has_cards {
            key_hints.push(KeyHint::group("1-4", t::CHEM_CARD));
        }
        key_hints
    }

    fn fit(&self, view: &View, scene: &Scene, room: Size) -> Size {
        let (grid, boards) = layout(view, scene, room);
        let least = if boards == 2 {
            room.width.min(78)
        } else {
            room.width.clamp(30, 38)
        };
        Size::new((grid.size().width * boards).max(least), grid.size().height)
    }

    fn draw(&self, view: &View, scene: &Scene, canvas: &mut Canvas, area: Rect) {
        let (grid, boards) = layout(view, scene, area.as_size());
        if boards == 1 {
            return self.draw_side(
                &self.side(view, scene, self.followed(view, scene)),
                canvas,
                grid,
                area,
            );
        }
        let halves = BySeat(Layout::horizontal([Fill(1); 2]).areas(area));
        for seat in Seat::BOTH {
            self.draw_side(&self.side(view, scene, seat), canvas, grid, halves[seat]);
        }
    }

    fn tray(&self, view: &View, scene: &Scene) -> Tray {
        let more = MORE_FOR_TEXT * u16::from(view.has_deck);
        if view.is_alone() {
            let has_hand = view.has_cards && scene.viewer.is_some();
            return Tray {
                columns: 35,
                beside: NEWS_ROWS + 2 * more + if has_hand { CARD_ROWS } else { 0 },
                below: more + if has_hand { 4 } else { 2 },
            };
        }
        let columns = if view.shape().across > 8 { 39 } else { 35 };
        Tray {
            columns: if has_own_board(scene) { columns } else { 0 },
            beside: TRAY_ROWS,
            below: more + if scene.viewer.is_some() { 4 } else { 2 },
        }
    }

    fn draw_tray(&self, view: &View, scene: &Scene, canvas: &mut Canvas, mut area: Rect) {
        let look = canvas.look;
        let element_rows = MORE_FOR_TEXT * u16::from(view.has_deck)
            + if area.height == self.tray(view, scene).beside {
                2
            } else {
                1
            };
        if let Some(seat) = scene.viewer
            && area.height == TRAY_ROWS
        {
            area = self.draw_rival(&self.side(view, scene, seat.other()), canvas, area);
        }

        let area = centred(area, Size::new(area.width.min(60), area.height));
        let [element, news, hand] =
            Layout::vertical([Length(element_rows), Length(1), Fill(1)]).areas(area);
        let turner = if has_own_board(scene) {
            scene.viewer
        } else {
            self.last_to_turn
        };
        let mut has_news_row = true;
        let attempt = turner.map_or(&[][..], |seat| &self.sides[seat].attempt);
        match attempt.last() {
            Some(Content::Symbol(turned) | Content::Name(turned)) => {
                tray::draw_element(canvas, element, *turned)
            }
            Some(Content::Term(text) | Content::Answer(text)) => {
                let both = Vec::from_iter(attempt.iter().map(|turned| look.say(turned.words())))
                    .join("\n");
                let text = if wrapped_rows(&both, element.width) <= element.height + 1 {
                    &both
                } else {
                    text.text(look.lang)
                };
                has_news_row = wrapped_rows(text, element.width) <= element.height;
                canvas.centre_wrapped(
                    if has_news_row {
                        element
                    } else {
                        element.union(news)
                    },
                    text,
                    look.strong(),
                );
            }
            None if scene.playing() => {
                _ = canvas.text(
                    element,
                    &look.say(if view.has_deck {
                        t::CHEM_PAIR_TERMS
                    } else {
                        t::CHEM_TURN_A_TILE
                    }),
                    look.dim(),
                )
            }
            None => {}
        }
        if has_news_row && let Some(words) = tray::card_news(view, scene, self.card.as_ref()) {
            canvas.text(news, &look.say(words), look.ink(Hue::Yellow));
        }
        if let Some(seat) = scene.viewer
            && view.has_cards
        {
            tray::draw_hand(
                canvas,
                Rect {
                    height: if hand.height < CARD_ROWS || !look.draws_pixels() {
                        2
                    } else {
                        CARD_ROWS
                    },
                    ..hand
                },
                view.hands[seat],
            );
        }
    }

    fn poster(canvas: &mut Canvas, area: Rect) {
        let grid = Grid::new(Shape::new(1, 1), (11, 5));
        let gold = Some(Content::Symbol(Element { number: 79 }));
        for (x, y, face) in [(8, 0, None), (0, 3, gold.clone()), (16, 4, gold)] {
            draw_tile(
                canvas,
                Posed::lying(place_of(grid, inset(area, x, y, 0, 0), 0), face),
                Tint(92),
            );
        }
    }
}
