//! A board with its players, clocks and result around it, for live tables and replays alike.

mod panel;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::chrome::too_small;
use crate::games::{Chance, NoteText, Options, Players, Reply, Scene, Seed};

use crate::table::MatchView;
use crate::term::{Canvas, Frame, Hue, Input, Timer, centred, inset};
use crate::text::{Msg, Phrase};
use panel::Panel;

const PANEL: u16 = 28;
const FEED: usize = 12;
/// Slow enough that nothing flashes more than three times a second.
const CONFETTI_STEP: Duration = Duration::from_millis(340);

#[derive(Hash)]
pub enum Remark {
    Note(NoteText),
    Said(Msg),
}

impl Remark {
    fn is_said(&self) -> bool {
        matches!(self, Self::Said(_))
    }

    pub fn words(&self, players: &Players) -> Msg {
        match self {
            Self::Note(note) => note.clone().among(players),
            Self::Said(words) => words.clone(),
        }
    }
}

/// What is shown when a match is over.
#[derive(Hash)]
pub struct Ending {
    /// A word for big letters, and with it confetti.
    pub cheer: Option<Phrase>,
    pub result: Msg,
    pub details: Vec<Msg>,
}

/// What a screen adds to a [`MatchView`].
#[derive(Default)]
pub struct MatchDisplay {
    pub prefs: Options,
    /// A replay's clocks stand still.
    pub is_replay: bool,
    /// A line under the facts, such as the player's best.
    pub aside: Option<Msg>,
    pub ending: Option<Ending>,
    /// Newest first.
    feed: VecDeque<Remark>,
    remarks_made: usize,
    confetti: Timer,
    board_size: Option<Size>,
}

/// How a board is laid out in the room that there is.
struct Fit {
    board: Size,
    /// Otherwise a row above the board stands in for the panel.
    has_panel: bool,
}

impl Fit {
    fn rows(&self) -> u16 {
        self.board.height + u16::from(!self.has_panel)
    }

    fn is_within(&self, body: Rect) -> bool {
        self.board.width <= body.width && self.rows() <= body.height
    }
}

/// Asks for a redraw when a countdown's seconds next change.
pub fn count_down(frame: &mut Frame, left: Duration) {
    let millis = (left.as_millis() as u64 + 999) % 1000 + 1;
    frame.redraw_in(Duration::from_millis(millis));
}

impl MatchDisplay {
    pub fn new(prefs: Options) -> Self {
        Self {
            prefs,
            ..Self::default()
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        self.feed.truncate(FEED - 1);
        self.feed.push_front(remark);
        self.remarks_made += 1;
    }

    /// Solo boards show for themselves what happened.
    pub fn add_notes(&mut self, view: &MatchView, notes: Vec<NoteText>) {
        if !view.config.game.is_solo() {
            for note in notes {
                self.remark(Remark::Note(note));
            }
        }
    }

    pub fn clear_feed(&mut self) {
        self.feed.clear();
        self.remarks_made = 0;
    }

    pub fn end(&mut self, ending: Ending) {
        if ending.cheer.is_some() {
            self.confetti = Timer::started();
        }
        self.ending = Some(ending);
    }

    /// Gives the board a key or a click.
    pub fn input(&self, view: &mut MatchView, input: Input) -> Reply<String> {
        let players = view.status.players.clone();
        let scene = self.scene(view, &players);
        view.board.input(&scene, input)
    }

    fn scene<'a>(&'a self, view: &MatchView, players: &'a Players) -> Scene<'a> {
        Scene {
            viewer: view.seat(),
            turns: view.board.turns(),
            over: view.is_over(),
            players,
            prefs: &self.prefs,
            size: self.board_size,
        }
    }

    fn fit(&self, view: &MatchView, body: Rect) -> Fit {
        let scene = self.scene(view, &view.status.players);
        let (mut board, mut has_panel) = view.board.fit(&scene, body.as_size(), PANEL);
        has_panel &= board.height <= body.height && body.height >= 14;
        if !has_panel {
            let below_strip = inset(body, 0, 1, 0, 0).as_size();
            (board, _) = view.board.fit(&scene, below_strip, u16::MAX / 2);
        }
        Fit { board, has_panel }
    }

    pub fn fits(&self, view: &MatchView, area: Rect) -> bool {
        let body = inset(area, 0, 0, 0, 1);
        self.fit(view, body).is_within(body)
    }

    /// Draws everything but the last row, which is the page's. Returns the latest remark if there
    /// was no room to show it.
    pub fn draw(&mut self, view: &MatchView, frame: &mut Frame, area: Rect) -> Option<Msg> {
        let body = inset(area, 0, 0, 0, 1);
        let fit = self.fit(view, body);
        let size = fit.board;
        if !fit.is_within(body) {
            too_small(frame, body, Size::new(size.width.max(30), fit.rows() + 3));
            return None;
        }
        self.board_size = Some(size);
        if self.ending.is_some() {
            frame.region(body, &self.confetti, draw_confetti);
        }
        let panel = Panel {
            display: self,
            view,
        };
        let spot = if fit.has_panel {
            let whole = centred(body, Size::new(size.width + PANEL, size.height.max(20)));
            panel.draw(frame, inset(whole, size.width + 1, 0, 0, 0));
            centred(
                Rect {
                    width: size.width,
                    ..whole
                },
                size,
            )
        } else {
            let rows = (size.height + 2).min(body.height);
            let whole = centred(body, Size::new(size.width.max(78), rows));
            panel.draw_strip(frame, Rect { height: 1, ..whole });
            centred(inset(whole, 0, whole.height - size.height, 0, 0), size)
        };
        frame.region(
            spot,
            &(&view.board, self.scene(view, &view.status.players)),
            |canvas, area, (board, scene)| board.draw(scene, canvas, area),
        );
        if fit.has_panel {
            return None;
        }
        // What someone said stays up for a few moves, or a race would sweep it away unread.
        let said = self.feed.iter().take(4).find(|remark| remark.is_said());
        Some(said.or(self.feed.front())?.words(&view.status.players))
    }
}

fn draw_confetti(canvas: &mut Canvas, area: Rect, began: &Timer) {
    let Some(frame) = canvas.motion(*began, CONFETTI_STEP, 8) else {
        return;
    };
    let rows = usize::from(area.height);
    let mut chance = Chance::new(Seed::numbered(0));
    for piece in 0..area.area() as usize / 24 {
        let x = chance.below(area.width.into());
        let y = (chance.below(rows) + frame * (1 + piece % 2)) % rows;
        let glyph = ['*', '•', '+', '♦'][piece % 4];
        let style = canvas.look.ink(Hue::ALL[piece % 8]);
        canvas.put(area.x + x as u16, area.y + y as u16, glyph, style);
    }
}
