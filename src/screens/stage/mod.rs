//! A board with its players, clocks and result around it, for live tables and replays alike.

mod panel;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::chrome::too_small;
use crate::games::{Chance, NoteText, Options, Scene, Seed, Timer, WithBoard};
use crate::model::{Lang, Seat};
use crate::service::words;
use crate::store::{MatchConfig, Rating};
use crate::term::{Canvas, Hue, centred, inset};
use crate::text::{Msg, Phrase};

const PANEL: u16 = 28;
const FEED: usize = 12;
/// Slow enough that nothing flashes more than three times a second.
const CONFETTI_STEP: Duration = Duration::from_millis(340);

pub enum Remark {
    NoteText(NoteText),
    Said(Msg),
}

/// What is shown when a match is over.
pub struct Ending {
    /// A word for big letters, and with it confetti.
    pub cheer: Option<Phrase>,
    pub result: Msg,
    pub details: Vec<Msg>,
}

pub struct Stage {
    pub config: Arc<MatchConfig>,
    pub shown: Box<dyn WithBoard>,
    pub names: Vec<String>,
    pub viewer: Option<Seat>,
    pub prefs: Options,
    pub ratings: [Option<Rating>; 2],
    pub clocks: Option<[u64; 2]>,
    pub millis: u64,
    /// Whether time is passing.
    pub running: bool,
    /// A line under the facts, such as the player's best.
    pub aside: Option<Msg>,
    pub ending: Option<Ending>,
    feed: VecDeque<Remark>,
    remarks_made: usize,
    confetti: Timer,
}

impl Stage {
    pub fn new(config: Arc<MatchConfig>, shown: Box<dyn WithBoard>, prefs: Options) -> Self {
        Self {
            config,
            shown,
            prefs,
            names: Vec::new(),
            viewer: None,
            ratings: [None; 2],
            clocks: None,
            millis: 0,
            running: false,
            aside: None,
            ending: None,
            feed: VecDeque::new(),
            remarks_made: 0,
            confetti: Timer::default(),
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        self.feed.truncate(FEED - 1);
        self.feed.push_front(remark);
        self.remarks_made += 1;
    }

    /// Solo boards show for themselves what happened.
    pub fn tell(&mut self, told: Vec<NoteText>) {
        if !self.config.game.is_solo() {
            told.into_iter()
                .for_each(|told| self.remark(Remark::NoteText(told)));
        }
    }

    pub fn clear_feed(&mut self) {
        self.feed.clear();
        self.remarks_made = 0;
    }

    pub fn end(&mut self, ending: Ending) {
        if ending.cheer.is_some() {
            self.confetti.start();
        }
        self.ending = Some(ending);
    }

    /// Runs `with` on the board and what it needs to know.
    pub fn with_scene<T>(
        &mut self,
        lang: Lang,
        with: impl FnOnce(&mut dyn WithBoard, &Scene) -> T,
    ) -> T {
        let names = words::names(&self.names, lang);
        let over = self.shown.outcome().is_some();
        let scene = Scene {
            viewer: self.viewer,
            turns: self.shown.turns(),
            over,
            names: &names,
            prefs: &self.prefs,
            now: Instant::now(),
        };
        with(&mut *self.shown, &scene)
    }

    /// The latest remarks, newest first.
    fn remarks(&self, lang: Lang) -> impl Iterator<Item = (String, bool)> {
        let names = words::names(&self.names, lang);
        self.feed.iter().map(move |remark| match remark {
            Remark::NoteText(told) => (told.clone().among(&names).text(lang).into_owned(), false),
            Remark::Said(words) => (words.text(lang).into_owned(), true),
        })
    }

    /// The board's size in `body`, whether the panel fits beside it, and the room that all needs.
    fn measure(&mut self, lang: Lang, body: Rect) -> (Size, bool, Size) {
        let fit = |shown: &mut dyn WithBoard, scene: &Scene| match shown.fit(
            scene,
            body.as_size(),
            PANEL,
        ) {
            (size, true) if size.height <= body.height && body.height >= 14 => (size, true),
            _ => (
                shown
                    .fit(scene, inset(body, 0, 1, 0, 0).as_size(), u16::MAX / 2)
                    .0,
                false,
            ),
        };
        let (size, beside) = self.with_scene(lang, fit);
        (
            size,
            beside,
            Size::new(size.width, size.height + u16::from(!beside)),
        )
    }

    pub fn fits(&mut self, lang: Lang, area: Rect) -> bool {
        let (.., needed) = self.measure(lang, inset(area, 0, 0, 0, 1));
        needed.width <= area.width && needed.height < area.height
    }

    /// Draws everything but the last row, which is the page's. Returns the latest remark if there
    /// was no room to show it.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> Option<String> {
        let (look, body) = (canvas.look, inset(area, 0, 0, 0, 1));
        let (size, beside, needed) = self.measure(look.lang, body);
        if needed.width > body.width || needed.height > body.height {
            too_small(
                canvas,
                body,
                Size::new(needed.width.max(30), needed.height + 3),
            );
            return None;
        }
        self.draw_confetti(canvas, body);
        let board = if beside {
            let whole = centred(body, Size::new(size.width + PANEL, size.height.max(20)));
            let [board, panel] = Layout::horizontal([Length(size.width), Fill(1)])
                .spacing(1)
                .areas(whole);
            canvas.fill(panel, ' ', look.page());
            self.draw_panel(canvas, panel);
            centred(board, size)
        } else {
            let whole = centred(
                body,
                Size::new(size.width.max(78), (size.height + 2).min(body.height)),
            );
            self.draw_strip(canvas, Rect { height: 1, ..whole });
            centred(inset(whole, 0, whole.height - size.height, 0, 0), size)
        };
        canvas.fill(board, ' ', look.page());
        self.with_scene(look.lang, |shown, scene| shown.draw(scene, canvas, board));
        // What someone said stays up for a few moves, or a race would sweep it away unread.
        let latest = self.remarks(look.lang).take(if beside { 0 } else { 4 });
        latest.min_by_key(|(_, said)| !said).map(|(text, _)| text)
    }

    fn draw_confetti(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(frame) = self
            .confetti
            .frame(Instant::now(), canvas, CONFETTI_STEP, 8)
        else {
            return;
        };
        let mut chance = Chance::new(Seed::numbered(0));
        for piece in 0..area.area() as usize / 24 {
            let (x, y) = (
                chance.below(area.width.into()),
                (chance.below(area.height.into()) + frame * (1 + piece % 2))
                    % usize::from(area.height),
            );
            canvas.put(
                area.x + x as u16,
                area.y + y as u16,
                ['*', '•', '+', '♦'][piece % 4],
                canvas.look.ink(Hue::ALL[piece % 8]),
            );
        }
    }
}
