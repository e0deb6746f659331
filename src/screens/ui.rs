//! The event loop under every screen: draw what changed, sleep, and hand back the next input.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;
use tokio::sync::watch;
use tokio::time::Instant;

use super::chrome::{self, Banner, Heading, Tab};
use super::{Exit, Flow, dialog, help};
use crate::games::Listing;
use crate::lobby::{InputMode, LiveTournament, Notice, Overview, TableHandle, TournamentView};

use crate::model::now;
use crate::service::Visitor;
use crate::store::Leaderboard;
use crate::term::{
    Canvas, Closed, Hue, Input, Key, KeyHint, Link, Look, Painter, Signal, Stream, Zones,
};
use crate::text::{Msg, Refusal, t};

/// Keys that came together share a frame, up to this many.
const KEYS_PER_FRAME: u32 = 32;
const NOTICE_LASTS: Duration = Duration::from_secs(12);
/// Keys meant for the screen that a player was called away from are dropped for this long.
const SETTLING: Duration = Duration::from_millis(400);

const BEAT_MILLIS: u64 = 50;

pub trait Page: Send {
    fn heading(&self) -> Heading;

    /// The keys that work now, most needed first.
    fn key_hints(&self) -> Vec<KeyHint>;

    /// `area` is all between the heading and the hints. A banner may cover its last row.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor);

    /// What `?` shows above the keys.
    fn help(&self) -> Vec<Msg> {
        vec![t::HELP_GENERAL.into()]
    }

    /// Catches up with whatever it shows, while a dialog is over it.
    fn refresh(&mut self) {}

    /// Watching or waiting for a rival, which is not being idle.
    fn patient(&self) -> bool {
        false
    }

    /// It needs the player now, so help that lies over it closes.
    fn is_urgent(&self) -> bool {
        false
    }

    /// Printable keys are text here.
    fn typing(&self) -> bool {
        false
    }
}

pub struct Ui<'a> {
    link: &'a mut Link,
    pub visitor: &'a mut Visitor,

    /// A seat that waits for a rival while the player does something else.
    pub waiting: Option<TableHandle>,
    /// Where the player was, for when they come back.
    pub tab: Tab,
    pub game: Option<&'static Listing>,
    pub board: Option<Leaderboard>,
    pub class: Option<String>,
    pub on_tab: bool,
    /// Ends the next wait early.
    pub wake_at: Option<std::time::Instant>,
    painter: Painter,
    entered: &'a mut bool,
    zones: Zones,
    banner: Option<(Banner, Option<Instant>)>,
    /// Until then a challenge waits, so that it hides nothing that staff have said.
    notice_until: Instant,
    ringing: bool,
    /// Held only by screens that show the lobby, so that no others are woken by it.
    lobby: Option<watch::Receiver<Arc<Overview>>>,
    hall: Option<watch::Receiver<Arc<TournamentView>>>,
    /// When the first key not yet answered came, and how many there are.
    unanswered: Option<(Instant, u32)>,
    deaf_until: Instant,
}

impl<'a> Ui<'a> {
    pub fn new(link: &'a mut Link, visitor: &'a mut Visitor, entered: &'a mut bool) -> Self {
        Self {
            link,
            visitor,
            entered,
            waiting: None,
            tab: Tab::Play,
            game: None,
            board: None,
            class: None,
            on_tab: false,
            wake_at: None,
            painter: Painter::default(),
            zones: Zones::default(),
            banner: None,
            notice_until: Instant::now(),
            ringing: false,
            lobby: None,
            hall: None,
            unanswered: None,
            deaf_until: Instant::now(),
        }
    }

    pub fn look(&self) -> Look {
        Look::new(
            self.visitor.lang(),
            &self.link.terminal,
            &self.visitor.account.prefs,
        )
    }

    pub fn input_mode(&self) -> InputMode {
        InputMode::Screen {
            rich: self.look().shows_shades(),
        }
    }

    /// The lobby as it is now. From here on its changes wake this session, until
    /// [`Self::look_away`].
    pub fn overview(&mut self) -> Arc<Overview> {
        self.hall = None;
        let lobby = &self.visitor.arcade.lobby;
        self.lobby
            .get_or_insert_with(|| lobby.overview())
            .borrow_and_update()
            .clone()
    }

    /// Like [`Self::overview`], for a tournament.
    pub fn bulletin(&mut self, hall: &LiveTournament) -> Arc<TournamentView> {
        self.hall.insert(hall.follow()).borrow().clone()
    }

    pub fn look_away(&mut self) {
        (self.lobby, self.hall) = (None, None);
    }

    /// Rings for a match that has begun while the player was on another screen.
    pub fn call(&mut self) {
        self.deaf_until = Instant::now() + SETTLING;
        self.ring();
    }

    /// Throws away what was typed ahead, and the rest of it if more is still pouring in.
    pub async fn drop_keys(&mut self) {
        while self.link.drop_keys() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    /// Says why something did not work, until the next key.
    pub fn complain(&mut self, why: Msg) {
        self.banner = Some((Banner(why, Hue::Orange), None));
    }

    pub fn drop_complaint(&mut self) {
        self.banner.take_if(|(_, until)| until.is_none());
    }

    /// Says something that the player did not ask for, for long enough to read.
    pub fn announce(&mut self, words: Msg) {
        self.banner = Some((
            Banner(words, Hue::Teal),
            Some(Instant::now() + NOTICE_LASTS),
        ));
    }

    pub fn confirm(&mut self, words: impl Into<Msg>) {
        self.banner = Some((Banner(words.into(), Hue::Green), None));
    }

    /// The value, or `None` after showing the refusal.
    pub fn attempt<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.complain(refusal.why)).ok()
    }

    pub fn ring(&mut self) {
        self.ringing = !self.visitor.account.prefs.no_bell;
    }

    /// The next input for a screen, or `None` if something else may have changed.
    pub async fn next(&mut self, page: &mut dyn Page) -> Flow<Option<Input>> {
        let input = self.next_in_dialog(page).await?;
        match input.and_then(Input::letter).filter(|_| !page.typing()) {
            Some('?') => Box::pin(help::show(self, page)).await?,
            Some('!') => Box::pin(dialog::answer_challenge(self, page)).await?,
            _ => return Ok(input),
        }
        Ok(None)
    }

    /// Like [`Self::next`], without the keys that open dialogs.
    pub async fn next_in_dialog(&mut self, page: &mut dyn Page) -> Flow<Option<Input>> {
        self.take_news()?;
        let mut signal = self.link.signal(|_| true);
        let backlog = self.unanswered.map_or(0, |(_, keys)| keys);
        let mut redraw_at = None;
        // A click needs the zones of a fresh frame.
        if !matches!(signal, Some(Signal::Key(_))) || backlog >= KEYS_PER_FRAME || !*self.entered {
            // A screen that is slower than its keys never sleeps, where a flood is otherwise seen.
            self.link.refuse_a_flood()?;
            redraw_at = self.draw(page).await?;
        }
        if signal.is_none() {
            self.sleep(redraw_at, page.patient() || self.waiting.is_some())
                .await?;
            signal = self.link.signal(|_| true);
        }
        let Some(signal) = signal else {
            return Ok(None);
        };
        let now = Instant::now();
        self.unanswered.get_or_insert((now, 0)).1 += 1;
        let input = match signal {
            Signal::Key(Key::Ctrl('c')) => return Err(Closed::Interrupted.into()),
            Signal::Key(Key::Ctrl('l')) => {
                self.painter.forget();
                None
            }
            Signal::Key(Key::Pasted(_)) if !page.typing() => None,
            Signal::Key(Key::Delete) if !page.typing() => Some(Input::Key(Key::Backspace)),
            Signal::Key(key) => Some(Input::Key(key)),
            Signal::Wheel(direction) => Some(Input::Wheel(direction)),
            Signal::Mouse(mouse, at) => self.zones.hit(mouse, at),
        };
        if input.is_some_and(|input| matches!(input, Input::Key(_)) || input.clicked().is_some()) {
            self.drop_complaint();
        }
        Ok(input.filter(|_| now >= self.deaf_until))
    }

    fn take_news(&mut self) -> Flow<()> {
        while let Some(notice) = self.visitor.notice(Instant::now() >= self.notice_until) {
            match notice {
                Notice::Text(words) => {
                    self.notice_until = Instant::now() + NOTICE_LASTS;
                    self.announce(words);
                }
                Notice::Challenge(_, words) => {
                    self.announce(t::PRESS_TO_ANSWER.with("challenge", words))
                }
            }
            self.ring();
        }
        let status = self.waiting.as_ref().map(TableHandle::status);
        if let Some(status) =
            status.filter(|status| status.id.is_some() || status.moved || status.closed.is_some())
            && let Some(handle) = self.waiting.take()
        {
            match status.closed {
                Some(refusal) => self.announce(refusal.why),
                None => {
                    self.call();
                    return Err(Exit::Called(handle));
                }
            }
        }
        Ok(())
    }

    /// Sends a frame, and returns when the picture next changes by itself.
    async fn draw(&mut self, page: &mut dyn Page) -> Flow<Option<Instant>> {
        let (look, now) = (self.look(), Instant::now());
        self.banner
            .take_if(|(_, until)| until.is_some_and(|until| until <= now));
        let mut again_in = None;
        let mut bytes = self.painter.frame(self.link.size(), &look, |buffer| {
            let mut canvas = Canvas::new(buffer, look);
            chrome::draw(
                &mut canvas,
                page,
                self.visitor,
                self.banner.as_ref().map(|(banner, _)| banner),
                self.waiting.is_some(),
            );
            (self.zones, again_in) = (canvas.zones, canvas.again_in);
        });
        bytes.extend(std::mem::take(&mut self.ringing).then_some(7));
        *self.entered = true;
        self.link.write(Stream::Out, bytes).await?;
        if let Some((since, _)) = self.unanswered.take() {
            self.visitor.arcade.health.framed(since.elapsed());
        }
        let banner_ends = self.banner.as_ref().and_then(|(_, until)| *until);
        Ok(again_in
            .map(|delay| now + delay)
            .into_iter()
            .chain(banner_ends)
            .chain((now < self.notice_until).then_some(self.notice_until))
            .chain(self.wake_at.take().map(Instant::from))
            .min())
    }

    async fn sleep(&mut self, until: Option<Instant>, patient: bool) -> Flow<()> {
        if self.link.exhausted() && !patient {
            return Err(Closed::Interrupted.into());
        }
        let warning = tokio::select! {
                    biased;
                    waited = self.link.wait(until, patient) => waited?,
                    Some(()) = lobby_changed(&mut self.lobby) => None,
        Some(()) = async { self.hall.as_mut()?.changed().await.ok() } => None,
                };
        if let Some(left) = warning {
            self.complain(t::IDLE_WARNING.with("n", left.as_secs() as i64));
            self.ring();
        }
        Ok(())
    }
}

/// In a crowd each viewer keeps its own beat, so that one change does not wake them all at once.
async fn lobby_changed(lobby: &mut Option<watch::Receiver<Arc<Overview>>>) -> Option<()> {
    let (lobby, drawn) = (lobby.as_mut()?, Instant::now());
    lobby.changed().await.ok()?;
    let pace = lobby.borrow().pace;
    let rest = pace
        .checked_sub(drawn.elapsed())
        .unwrap_or_else(|| pace.mul_f64(rand::random()));
    // Waking a thread costs more than a frame does, so turns are taken in small groups.
    let past_the_beat = (now() as u64 + rest.as_millis() as u64) % BEAT_MILLIS;
    tokio::time::sleep(rest + Duration::from_millis(BEAT_MILLIS - past_the_beat)).await;
    Some(())
}
