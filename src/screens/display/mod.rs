//! A board with its players, clocks and result around it, for live tables and replays alike.

mod ending;
mod players;
mod racing;
mod solo;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::chrome::too_small;
use crate::games::{Level, Moment, NoteText, Options, Players, Reply, Scene, Tray};
use crate::service::words;
use crate::table::{MatchView, Role};
use crate::term::{Frame, Input, KeyHint, Timer, centred, inset};
use crate::text::Msg;
pub use ending::{Ending, Mood};
pub use racing::Racing;
pub use solo::Scores;

const FEED: usize = 6;
/// A side panel is shown only if the board keeps this many columns.
const NARROWEST_BOARD: u16 = 38;
const SIDE_ROWS: u16 = 22;
/// Beside a board this tall, the side panel is wider and its numbers are larger.
const TALL_BOARD: u16 = 34;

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

/// What a screen adds to a [`MatchView`].
#[derive(Default)]
pub struct MatchDisplay {
    pub prefs: Options,
    /// A replay's clocks stand still.
    pub is_replay: bool,
    /// The page has a panel of its own in place of the players.
    pub leaves_aside: bool,
    pub scores: Scores,
    pub ending: Option<Ending>,
    pub racing: Option<Racing>,
    /// The racer whose card last hit the board.
    pub hit_by: Option<String>,
    /// Newest first.
    feed: VecDeque<Remark>,
    remarks_made: usize,
    /// The computer's latest remark, and how many others had been made by then.
    speech: Option<(Level, Moment, usize)>,
    confetti: Timer,
    board_size: Option<Size>,
}

/// What a page needs to know of how its match was drawn.
#[derive(Default)]
pub struct Drawn {
    /// Without a side panel, the page's last row is left free, and must say whose turn it is.
    pub has_side: bool,
    /// The latest remark, if there was no room to show it.
    pub remark: Option<Msg>,
    pub board: Rect,
    /// The room that an ending leaves for buttons.
    pub buttons: Rect,
    /// The room for the page's own panel, if it has one.
    pub aside: Rect,
}

/// Where everything goes.
enum Plan {
    Beside {
        board: Rect,
        side: Rect,
    },
    /// A strip above the board stands in for the side panel.
    Stacked {
        strip: Rect,
        board: Rect,
        tray: Rect,
    },
    TooSmall(Size),
}

/// Asks for a redraw when a countdown's seconds next change.
pub fn count_down(frame: &mut Frame, left: Duration) {
    let millis = (left.as_millis() as u64 + 999) % 1000 + 1;
    frame.redraw_in(Duration::from_millis(millis));
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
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

    pub fn speak(&mut self, level: Level, moment: Moment) {
        self.speech = Some((level, moment, self.remarks_made));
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
        if matches!(ending.mood, Mood::Won | Mood::Record) {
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

    pub fn key_hints(&self, view: &MatchView) -> Vec<KeyHint> {
        view.board
            .key_hints(&self.scene(view, &view.status.players))
    }

    fn scene<'a>(&'a self, view: &MatchView, players: &'a Players) -> Scene<'a> {
        Scene {
            viewer: view.seat(),
            is_shared: view.status.role == Role::Both,
            turns: view.board.turns(),
            // Beside a panel of the page's own, a seated viewer has no cursor.
            over: view.is_over() || (self.leaves_aside && view.seat().is_some()),
            is_coached: self.leaves_aside,
            players,
            hit_by: self.hit_by.as_deref(),
            prefs: &self.prefs,
            size: self.board_size,
        }
    }

    fn tray(&self, view: &MatchView, scene: &Scene) -> Tray {
        if self.ending.is_some() || self.leaves_aside {
            return Tray {
                columns: ending::COLUMNS,
                ..Tray::NONE
            };
        }
        view.board.tray(scene)
    }

    fn plan(&self, view: &MatchView, scene: &Scene, area: Rect, spare_row: u16) -> Plan {
        let tray = self.tray(view, scene);
        let room = Size::new(area.width.saturating_sub(tray.columns), area.height);
        if tray.columns > 0
            && room.width >= NARROWEST_BOARD
            && room.height >= (tray.beside + 4).max(17)
        {
            let size = view.board.fit(scene, room);
            if fits(size, room) {
                // The side panel has a margin of its own, so a spare column goes to the left.
                let most_extra = if size.height >= TALL_BOARD {
                    40_u16.saturating_sub(tray.columns)
                } else {
                    2
                };
                let columns =
                    tray.columns + (room.width - size.width).saturating_sub(1).min(most_extra);
                let margin = (area.width - columns - size.width).div_ceil(2);
                let rows = centred(area, Size::new(area.width, size.height.max(SIDE_ROWS)));
                let board = centred(
                    Rect {
                        x: area.x + margin,
                        width: size.width,
                        ..rows
                    },
                    size,
                );
                return Plan::Beside {
                    board,
                    side: Rect {
                        x: board.right(),
                        width: columns,
                        ..rows
                    },
                };
            }
        }
        let area = inset(area, 0, 0, 0, spare_row);
        let stack = |strip_rows: u16| {
            let room = inset(area, 0, strip_rows, 0, tray.below).as_size();
            let size = view.board.fit(scene, room);
            let rows = strip_rows + size.height + tray.below;
            if !fits(size, room) {
                return Plan::TooSmall(Size::new(size.width.max(30), rows + 3));
            }
            let whole = centred(area, Size::new(size.width.max(78), rows));
            Plan::Stacked {
                strip: Rect {
                    height: strip_rows,
                    ..whole
                },
                board: centred(inset(whole, 0, strip_rows, 0, tray.below), size),
                tray: inset(whole, 0, rows - tray.below, 0, 0),
            }
        };
        // A taller strip must not make the board smaller.
        let keeps_its_size = |rows: u16| {
            let room = inset(area, 0, ending::STRIP_ROWS, 0, 0).as_size();
            area.height >= rows + view.board.fit(scene, room).height
        };
        let strips: &[u16] = match self.ending {
            _ if self.leaves_aside => &[6, 5, 4, 3, 2],
            Some(_) if keeps_its_size(ending::TALL_STRIP_ROWS) => {
                &[ending::TALL_STRIP_ROWS, ending::STRIP_ROWS]
            }
            Some(_) => &[ending::STRIP_ROWS],
            None => &[],
        };
        let mut plans = strips.iter().map(|rows| stack(*rows));
        plans
            .find(|plan| matches!(plan, Plan::Stacked { .. }))
            .unwrap_or_else(|| stack(1))
    }

    pub fn fits(&self, view: &MatchView, area: Rect) -> bool {
        !matches!(
            self.plan(view, &self.scene(view, &view.status.players), area, 0),
            Plan::TooSmall(_)
        )
    }

    /// Where there is no side panel, it leaves the last `spare_rows` of `area` free.
    pub fn draw(
        &mut self,
        view: &MatchView,
        frame: &mut Frame,
        area: Rect,
        spare_rows: u16,
    ) -> Drawn {
        let players = &*view.status.players;
        let mut drawn = Drawn::default();
        let plan = self.plan(view, &self.scene(view, players), area, spare_rows);
        if let Plan::Beside { board, .. } | Plan::Stacked { board, .. } = plan {
            self.board_size = Some(board.as_size());
            drawn.board = board;
        }
        let scene = self.scene(view, players);
        let around = Around {
            display: self,
            view,
        };
        let mut shows_feed = false;
        let tray = match (plan, &self.ending) {
            (Plan::TooSmall(needed), _) => {
                too_small(frame, area, needed);
                return drawn;
            }
            (Plan::Beside { side, .. }, ending) => {
                drawn.has_side = true;
                let above_tray = inset(side, 0, 0, 0, self.tray(view, &scene).beside);
                // Buttons stay near the words that they go with.
                let card = centred(side, Size::new(side.width, ending::MOST_ROWS));
                match ending {
                    _ if self.leaves_aside => drawn.aside = card,
                    Some(ending) => drawn.buttons = ending.draw(frame, card),
                    None if let Some(racing) = &self.racing => {
                        around.draw_racing(frame, above_tray, racing)
                    }
                    None if view.config.game.is_solo() => around.draw_solo(frame, above_tray),
                    None => shows_feed = around.draw_players(frame, above_tray),
                }
                inset(side, 0, above_tray.height, 0, 0)
            }
            (Plan::Stacked { strip, tray, .. }, ending) => {
                match ending {
                    _ if self.leaves_aside => drawn.aside = strip,
                    Some(ending) => drawn.buttons = ending.draw_strip(frame, strip),
                    None if let Some(racing) = &self.racing => {
                        around.draw_racing_strip(frame, strip, racing)
                    }
                    None if view.config.game.is_solo() => around.draw_solo_strip(frame, strip),
                    None => around.draw_players_strip(frame, strip),
                }
                tray
            }
        };
        frame.region(
            drawn.board,
            &(&view.board, scene, self.confetti),
            |canvas, area, (board, scene, confetti)| {
                board.draw(scene, canvas, area);
                canvas.burst(area, *confetti);
            },
        );
        if !tray.is_empty() {
            frame.region(
                tray,
                &(&view.board, scene),
                |canvas, area, (board, scene)| board.draw_tray(scene, canvas, area),
            );
        }
        if !shows_feed {
            // What someone said stays up for a few moves, or quick play would sweep it away unread.
            let said = self.feed.iter().take(4).find(|remark| remark.is_said());
            let note = if drawn.has_side || view.is_over() {
                None
            } else {
                self.feed.front()
            };
            let speech = self
                .speech
                .filter(|(.., made)| self.remarks_made < made + 2 && !view.is_over());
            let speech = speech
                .map(|(level, moment, _)| words::speech(level, level.character().says(moment)));
            let words = |remark: &Remark| remark.words(players);
            drawn.remark = said.map(words).or(speech).or(note.map(words));
        }
        drawn
    }
}

/// What stands around a board. Whatever a move changes is a small region of its own, so that a move
/// draws no panel.
struct Around<'a> {
    display: &'a MatchDisplay,
    view: &'a MatchView,
}

impl Around<'_> {
    fn is_running(&self) -> bool {
        let status = &self.view.status;
        !self.display.is_replay
            && !self.view.is_over()
            && !status.is_held
            && status.countdown.is_none()
    }
}
