//! What a game fills in for the full screen: its board, and its tray beside the board.

use ratatui::layout::{Rect, Size};

use super::{Options, Players, Rules, Turn};
use crate::model::{BySeat, Seat};
use crate::term::{Canvas, Hue, Input, KeyHint, Pixels, Sprite, Tint};
use crate::text::Msg;

/// What a board knows besides the view.
#[derive(Clone, Copy, Hash)]
pub struct Scene<'a> {
    pub viewer: Option<Seat>,
    /// Two people are at this screen, and `viewer` is the one to move.
    pub is_shared: bool,
    pub turns: BySeat<Turn>,
    pub over: bool,
    /// The coach is talking about the last move.
    pub is_coached: bool,
    pub players: &'a Players,
    /// The racer whose card last hit this board, if that is known.
    pub hit_by: Option<&'a str>,
    /// The viewer's choices among the spec's `prefs`.
    pub prefs: &'a Options,
    /// The size at which the board was last drawn, if it has been.
    pub size: Option<Size>,
}

impl Scene<'_> {
    /// Whether the viewer has a seat in a match that goes on.
    pub fn playing(&self) -> bool {
        self.viewer.is_some() && !self.over
    }

    pub fn my_turn(&self) -> bool {
        self.viewer.is_some_and(|seat| self.turns[seat] == Turn::Go)
    }
}

/// A board's answer to a key or a click.
pub enum Reply<M> {
    /// Not the board's key, so the table may use it.
    Ignored,
    Handled,
    /// One click may make several moves.
    Play(Vec<M>),
    Refuse(Msg),
    Leave,
}

impl<M> Reply<M> {
    pub fn play(step: M) -> Self {
        Self::Play(vec![step])
    }
}

/// The room that a board wants for what goes with it, such as its buttons or a hand of cards.
#[derive(Clone, Copy)]
pub struct Tray {
    /// Of the whole side panel. With none, the board takes the width of the window.
    pub columns: u16,
    /// Its rows at the bottom of the side panel.
    pub beside: u16,
    /// Its rows under the board, where there is no side panel.
    pub below: u16,
}

impl Tray {
    pub const NONE: Self = Self {
        columns: 32,
        beside: 0,
        below: 0,
    };
}

/// Draws a view and turns input into moves. The cursor and animations live here.
pub trait Board<R: Rules>: Default + Send + Sync + 'static {
    /// Called only for a player, while the match goes on.
    fn input(&mut self, view: &R::View, scene: &Scene, input: Input) -> Reply<R::Move>;

    fn note(&mut self, _note: &R::Note) {}

    /// Puts a seat's cursor on a suggested move.
    fn point_at(&mut self, _view: &R::View, _seat: Seat, _step: &R::Move) {}

    fn key_hints(&self, view: &R::View, scene: &Scene) -> Vec<KeyHint>;

    /// The size that the board would take in `room`; its smallest if none fits.
    fn fit(&self, view: &R::View, scene: &Scene, room: Size) -> Size;

    /// `area` has the size that [`Self::fit`] chose. It is called again only after a move or a key, or
    /// while a [`Timer`](crate::term::Timer) runs.
    fn draw(&self, view: &R::View, scene: &Scene, canvas: &mut Canvas, area: Rect);

    fn tray(&self, _view: &R::View, _scene: &Scene) -> Tray {
        Tray::NONE
    }

    /// `area` has the rows that [`Self::tray`] asked for, beside the board or else below it.
    fn draw_tray(&self, _view: &R::View, _scene: &Scene, _canvas: &mut Canvas, _area: Rect) {}

    /// A picture of the game for the lobby and for its first rules, in 28 columns by 9 rows. A large window doubles it.
    fn poster(canvas: &mut Canvas, area: Rect);
}

/// Seats differ in colour and in shape, the same way in every game.
pub fn seat_hue(seat: Seat) -> Hue {
    [Hue::Pink, Hue::Teal][seat.index()]
}

pub fn seat_mark(seat: Seat) -> &'static str {
    ["+", "○"][seat.index()]
}

const SEAT_MARKS: [Sprite; 2] = [
    Sprite::new(
        "
    .#.
    ###
    .#.",
    ),
    Sprite::new(
        "
    ###
    #.#
    ###",
    ),
];

/// A seat's mark, on a piece or a box of its colour.
pub fn draw_seat_mark(canvas: &mut Canvas, face: Pixels, seat: Seat, tint: Tint) {
    let side = (face.height * 2 / 3) | 1;
    let room = if face.height < 5 {
        face.centred(1, face.height)
    } else {
        face.centred(side, side)
    };
    canvas.sprite(room, &SEAT_MARKS[seat.index()], tint, seat_mark(seat));
}

/// A disc in a seat's colour, with its mark.
pub fn draw_seat_disc(canvas: &mut Canvas, spot: Pixels, seat: Seat) {
    let tint = canvas.look.tint(seat_hue(seat));
    let face = canvas.disc(spot, tint);
    draw_seat_mark(canvas, face, seat, tint.darker().darker());
}
