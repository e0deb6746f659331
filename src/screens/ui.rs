//! The event loop under every screen: draw what changed, sleep, and hand back the next input.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::chrome::{self, Banner, Banners};
use super::controls::Controls;
use super::cover::Cover;
use super::following::Following;
use super::{Exit, Flow, Page, Route, Tab};
use crate::games::Listing;
use crate::lobby::{Notice, Overview};
use crate::service::{Arcade, Leaderboard, Member, Visitor, words};
use crate::table::{InputMode, TableHandle};
use crate::term::{
    Abilities, Closed, Display, Hue, Input, Key, Link, Look, MotionPermit, RESTORE, Signal, Stream,
    Timer, Timing,
};
use crate::text::{Msg, Phrase, Refusal, t};

/// Keys that came together share a frame, up to this many.
const KEYS_PER_FRAME: u32 = 32;
const NOTICE_LASTS: Duration = Duration::from_secs(12);
const REPLY_LASTS: Duration = Duration::from_secs(5);
/// Keys meant for the screen that a player was called away from are dropped for this long.
const SETTLING: Duration = Duration::from_millis(400);
const BELL: u8 = 7;

/// The keys that no frame has answered yet.
#[derive(Default)]
struct Backlog {
    since: Option<Instant>,
    keys: u32,
}

pub struct Ui<'a> {
    link: &'a mut Link,
    pub arcade: &'a Arcade,
    pub visitor: &'a mut Visitor,
    /// A seat that waits for a rival while the player does something else.
    pub waiting: Option<Box<TableHandle>>,
    /// Where the player was, for when they come back.
    pub tab: Tab,
    pub game: Option<&'static Listing>,
    pub board: Option<Leaderboard>,
    pub class: Option<String>,

    /// Ends the next wait early.
    pub wake_at: Option<Instant>,
    abilities: Abilities,
    display: Display,
    pub controls: Controls,
    /// Motion that began before this is over.
    motion_from: Instant,
    /// Held between two frames of motion.
    motion: Option<MotionPermit<'a>>,
    entered: &'a mut bool,

    banners: Banners,
    /// Until then a challenge waits, so that it hides nothing that staff have said.
    notice_until: Instant,
    ringing: bool,
    pub following: Following,
    backlog: Backlog,
    deaf_until: Instant,
    /// The last of the keys `wasd`.
    wasd_at: Timer,
}

impl<'a> Ui<'a> {
    pub fn new(
        link: &'a mut Link,
        arcade: &'a Arcade,
        visitor: &'a mut Visitor,
        entered: &'a mut bool,
    ) -> Self {
        Self {
            abilities: link.terminal.abilities(),
            link,
            arcade,
            visitor,
            entered,
            waiting: None,
            tab: Tab::Play,
            game: None,
            board: None,
            class: None,

            wake_at: None,
            display: Display::default(),
            controls: Controls::default(),
            motion_from: Instant::now(),
            motion: None,
            banners: Banners::default(),
            notice_until: Instant::now(),
            ringing: false,
            following: Following::default(),
            backlog: Backlog::default(),
            deaf_until: Instant::now(),
            wasd_at: Timer::default(),
        }
    }

    pub fn me(&self) -> Result<Member<'_>, Refusal> {
        self.visitor.member()
    }

    pub fn look(&self) -> Look {
        let prefs = &self.visitor.account.prefs;
        let mut look = Look::new(self.visitor.lang(), self.abilities, prefs);
        look.animated &= self.arcade.config.animations;
        look
    }

    pub fn mode(&self) -> InputMode {
        input_mode(&self.look())
    }

    /// The lobby as it is now. From here on its changes wake this session, until
    /// [`Self::look_away`].
    pub fn overview(&mut self) -> Arc<Overview> {
        self.following.lobby(&self.arcade.lobby)
    }

    pub fn look_away(&mut self) {
        self.following = Following::default();
    }

    /// Rings for a match that has begun while the player was on another screen.
    pub fn call(&mut self) {
        self.deaf_until = Instant::now() + SETTLING;
        self.ring();
    }

    /// Whether the player has just been steering with letters, so that an `s` would mean down.
    pub fn is_on_wasd(&self) -> bool {
        self.wasd_at.is_within(Duration::from_secs(1))
    }

    pub fn take_paste(&mut self) -> Vec<u8> {
        self.link.take_paste()
    }

    /// Throws away what was typed ahead, and the rest of it if more is still pouring in.
    pub async fn drop_keys(&mut self) {
        while self.link.drop_keys() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    fn reply(&mut self, words: Msg, hue: Hue, lasts: Duration) {
        self.banners.reply = Some(Banner {
            words,
            hue,
            until: Instant::now() + lasts,
        });
    }

    /// Says why something did not work, for a few seconds or until the next key.
    pub fn complain(&mut self, why: impl Into<Msg>) {
        self.reply(why.into(), Hue::Orange, REPLY_LASTS);
    }

    /// Puts away an announcement in these words, once the player has done what it asks.
    pub fn drop_notice(&mut self, phrase: Phrase) {
        self.banners
            .notice
            .take_if(|notice| notice.words.phrase() == phrase);
    }

    pub fn drop_complaint(&mut self) {
        self.banners.reply = None;
    }

    /// Says something that the player did not ask for, for long enough to read.
    pub fn announce(&mut self, words: impl Into<Msg>) {
        self.banners.notice = Some(Banner {
            words: words.into(),
            hue: Hue::Teal,
            until: Instant::now() + NOTICE_LASTS,
        });
    }

    pub fn reassure(&mut self, words: impl Into<Msg>) {
        self.reply(words.into(), Hue::Green, REPLY_LASTS);
    }

    /// The value, or `None` after showing the refusal.
    pub fn attempt<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.complain(refusal.why)).ok()
    }

    /// Shows `words` if it worked, and otherwise the refusal.
    pub fn report(&mut self, result: Result<(), Refusal>, words: Msg) {
        match result {
            Ok(()) => self.reassure(words),
            Err(refusal) => self.complain(refusal.why),
        }
    }

    pub fn ring(&mut self) {
        self.ringing = !self.visitor.account.prefs.no_bell;
    }

    /// The next input, or `None` if something else may have changed.
    pub async fn next(&mut self, page: &mut dyn Page) -> Flow<Option<Input>> {
        self.take_news(!page.is_projected())?;
        if self.visitor.pause().is_some() {
            Box::pin(self.sit_out_pause()).await?;
            return Ok(None);
        }
        self.link.keep_pastes_whole(page.longest_paste());
        let mut signal = self.link.signal(|_| true);
        let mut redraw_at = None;
        // A click needs the zones of a fresh frame.
        let is_key = matches!(signal, Some(Signal::Key(_)));
        if !is_key || self.backlog.keys >= KEYS_PER_FRAME || !*self.entered {
            // A screen that is slower than its keys never sleeps, where a flood is otherwise seen.
            self.link.check_overflow()?;
            redraw_at = self.draw(page).await?;
        }
        if signal.is_none() {
            let patient = page.is_patient() || self.waiting.is_some();
            self.sleep(redraw_at, patient).await?;
            signal = self.link.signal(|_| true);
        }
        let Some(signal) = signal else {
            return Ok(None);
        };
        let now = Instant::now();
        self.backlog.since.get_or_insert(now);
        self.backlog.keys += 1;
        self.motion_from = now;
        let input = match signal {
            Signal::Key(Key::Ctrl('c')) => return Err(Closed::Interrupted.into()),
            Signal::Key(Key::Ctrl('l')) => {
                self.display.forget();
                None
            }
            Signal::Key(Key::Pasted(_)) if !page.is_typing() => None,
            Signal::Key(Key::Delete) if !page.is_typing() => Some(Input::Key(Key::Backspace)),
            Signal::Key(key) => Some(Input::Key(key)),
            Signal::Wheel(direction) => Some(Input::Wheel(direction)),
            Signal::Mouse(mouse, at) => self.display.hit(mouse, at),
        };
        if input.is_some_and(|input| matches!(input, Input::Key(_)) || input.clicked().is_some()) {
            self.drop_complaint();
        }
        if !page.is_typing() && matches!(input.and_then(Input::letter), Some('w' | 'a' | 's' | 'd'))
        {
            self.wasd_at = Timer::started();
        }
        if now < self.deaf_until || self.visitor.pause().is_some() {
            return Ok(None);
        }
        Ok(input)
    }

    /// Covers the screen, and ignores all keys, until the player's class is not paused.
    async fn sit_out_pause(&mut self) -> Flow<()> {
        self.banners = Banners::default();
        while let Some(pause) = self.visitor.pause() {
            let redraw_at = self.draw(&mut Cover(words::pause(&pause))).await?;
            self.sleep(redraw_at, true).await?;
            self.link.drop_keys();
            self.take_news(false)?;
        }
        Ok(())
    }

    /// Writes on the terminal's own screen, from which text can be copied and printed. [`Self::end_text`] must follow.
    pub async fn write_text(&mut self, text: &str) -> Flow<()> {
        let restore = if mem::take(self.entered) { RESTORE } else { "" };
        self.display = Display::default();
        let bytes = format!("{restore}{text}\n")
            .replace('\n', "\r\n")
            .into_bytes();
        Ok(self.link.write(Stream::Out, bytes).await?)
    }

    /// Returns once the text has been read.
    pub async fn end_text(&mut self) -> Flow<()> {
        self.drop_keys().await;
        self.write_text(&self.look().say(t::TEXT_ABOVE)).await?;
        loop {
            match self.link.signal(|_| true) {
                Some(Signal::Key(Key::Enter | Key::Escape)) => return Ok(()),
                Some(_) => {}
                None => self.sleep(None, false).await?,
            }
        }
    }

    fn take_news(&mut self, with_challenges: bool) -> Flow<()> {
        while let Some(notice) = self
            .visitor
            .notice(with_challenges && Instant::now() >= self.notice_until)
        {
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
        let Some(handle) = self.waiting.take_if(|handle| handle.wait_is_over()) else {
            return Ok(());
        };
        if let Some(refusal) = handle.current_status().closed {
            self.announce(refusal.why);
            return Ok(());
        }
        self.call();
        Err(Exit::Called(Route::Table(handle)))
    }

    /// Sends a frame, and returns when the picture next changes by itself.
    async fn draw(&mut self, page: &mut dyn Page) -> Flow<Option<Instant>> {
        let look = self.look();
        let now = Instant::now();
        let Banners { notice, reply } = &mut self.banners;
        let banner_ends = [notice, reply]
            .into_iter()
            .filter_map(|banner| {
                banner.take_if(|banner| banner.until <= now);
                Some(banner.as_ref()?.until)
            })
            .min();
        if look.device.is_browser() && self.link.was_reattached() {
            self.display = Display::default();
            self.controls.forget();
        }
        let waiting = self.waiting.is_some();
        // A write may stall, and must keep nobody else from moving meanwhile.
        self.motion = None;
        let may_move =
            look.animated && !self.link.lag().is_behind(now) && self.arcade.motion.has_room(now);
        if !may_move {
            self.motion_from = now;
        }
        let mut timing = Timing::new(now, may_move.then_some(self.motion_from));
        let mut bytes = self
            .display
            .frame(self.link.size(), look, &mut timing, |frame| {
                chrome::draw(frame, page, self.visitor, &self.banners, waiting);
            });
        if timing.moves_at.is_some() {
            self.link.lag().note_motion(bytes.len(), now);
        }

        if mem::take(&mut self.ringing) {
            bytes.push(BELL);
        }
        *self.entered = true;
        self.link.write(Stream::Out, bytes).await?;
        if look.device.is_browser() {
            for news in self.controls.news(page, look, &self.display) {
                Box::pin(self.link.tell(news)).await?;
            }
        }
        if let Some(since) = mem::take(&mut self.backlog).since {
            self.arcade.health.framed(since.elapsed());
        }
        let notice_ends = (now < self.notice_until).then_some(self.notice_until);
        let moves_at = timing
            .moves_at
            .map(|wanted| self.next_frame_of_motion(now, wanted));
        let changes = [
            timing.changes_at,
            moves_at,
            banner_ends,
            notice_ends,
            self.wake_at.take(),
        ];
        Ok(changes.into_iter().flatten().min())
    }

    /// If others have taken the last place, the still picture is due at once.
    fn next_frame_of_motion(&mut self, drawn: Instant, wanted: Instant) -> Instant {
        self.motion = self.arcade.motion.permit();
        if let Some(permit) = &self.motion {
            return permit.next_frame(drawn, wanted);
        }
        self.motion_from = Instant::now();
        drawn
    }

    async fn sleep(&mut self, until: Option<Instant>, patient: bool) -> Flow<()> {
        if self.link.exhausted() && !patient {
            return Err(Closed::Interrupted.into());
        }
        let warning = tokio::select! {
            biased;
            waited = self.link.wait(until.map(Into::into), patient) => waited?,
            Some(()) = self.following.changed() => None,
        };
        if let Some(left) = warning {
            self.reply(
                t::IDLE_WARNING.with("n", left.as_secs() as i64),
                Hue::Orange,
                left,
            );
            self.ring();
        }
        Ok(())
    }
}

pub fn input_mode(look: &Look) -> InputMode {
    let rich = look.shows_shades();
    InputMode::Screen { rich }
}
