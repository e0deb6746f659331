//! Stepping through a finished match.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::display::{Ending, MatchDisplay};
use super::{Flow, Heading, Page, Ui, next_input};
use crate::games::Review;
use crate::model::{MatchId, Verdict};
use crate::service::{MatchReplay, Pending, Visitor, words};
use crate::table::MatchView;
use crate::term::Direction::{Down, Left, Right, Up};
use crate::term::{Canvas, Frame, Hue, Input, Key, KeyHint, Mouse, Target, inset, width};
use crate::text::{Msg, t};

/// Clicks on the progress bar count from here, clear of the board's own.
const BAR: usize = 1 << 16;

pub struct ReplayPage {
    played: MatchReplay,
    view: MatchView,
    display: MatchDisplay,
    step: usize,
    /// When the next step is due, while it plays by itself.
    due: Option<Instant>,
    on_tv: bool,
    /// It marks the mistakes.
    review: Option<Review>,
}

impl ReplayPage {
    pub fn new(played: MatchReplay, ui: &Ui) -> Flow<Self> {
        let prefs = played.config.game.chosen_prefs(&ui.visitor.account.prefs);
        let mut display = MatchDisplay::new(prefs);
        display.is_replay = true;
        let mut page = Self {
            view: played.view()?,
            played,
            display,
            step: 0,
            due: None,
            on_tv: false,
            review: None,
        };
        page.play_on();
        Ok(page)
    }

    pub fn for_tv(played: MatchReplay, ui: &Ui) -> Flow<Self> {
        let mut page = Self::new(played, ui)?;
        page.on_tv = true;
        Ok(page)
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.played.replay.steps);
        if step != self.step + 1 {
            self.display.clear_feed();
        }
        self.step = step;
        let reached = self.played.replay.at(step);
        self.view.board = reached.board;
        self.view.status.time = reached.time;
        self.display.add_notes(&self.view, reached.notes);
        self.display.ending = Ending::of(&self.view, None);
    }

    /// Long matches play faster, and the last position stays up a while.
    fn play_on(&mut self) {
        let steps = self.played.replay.steps;
        let pace = (60_000 / steps.max(1) as u64).clamp(340, 900);
        let pause = if self.step == steps { 4000 } else { pace };
        self.due = Some(Instant::now() + Duration::from_millis(pause));
    }

    /// Takes a step if one is due. Returns `false` once it has played to the end.
    pub fn advance(&mut self) -> bool {
        if self.due.take_if(|due| *due <= Instant::now()).is_none() {
            return true;
        }
        let more = self.step < self.played.replay.steps;
        if more {
            self.go_to(self.step + 1);
            self.play_on();
        }
        more
    }

    /// What the move of each marked step threw away.
    fn blunders(&self) -> BTreeMap<usize, Verdict> {
        self.review
            .as_ref()
            .map(Review::blunders)
            .unwrap_or_default()
    }

    /// The next marked move, going round.
    fn next_blunder(&self) -> Option<usize> {
        let blunders = self.blunders();
        let (step, _) = blunders.range(self.step + 1..).chain(&blunders).next()?;
        Some(*step)
    }

    pub fn input(&mut self, input: Input) {
        let steps = self.played.replay.steps;
        let leap = (steps / 20).max(5);
        let step = match (input, input.direction()) {
            (_, Some(Left)) | (Input::Wheel(Up), _) => self.step.saturating_sub(1),
            (_, Some(Right)) | (Input::Wheel(_), _) => self.step + 1,
            (_, Some(Up)) | (Input::Key(Key::PageUp), _) => self.step.saturating_sub(leap),
            (_, Some(Down)) | (Input::Key(Key::PageDown), _) => self.step + leap,
            (Input::Key(Key::Home), _) => 0,
            (Input::Key(Key::End), _) => steps,
            (Input::Mouse(Mouse::Press | Mouse::Drag, item), _) if item >= BAR => item - BAR,
            _ if let Some(ninths) = input.digit() => steps * ninths / 9,
            _ if input.letter() == Some('m')
                && let Some(step) = self.next_blunder() =>
            {
                step
            }
            _ if input.confirms() && self.due.take().is_none() => {
                self.go_to(if self.step == steps { 0 } else { self.step + 1 });
                return self.play_on();
            }
            _ => return,
        };
        self.due = None;
        self.go_to(step);
    }
}

/// The line under the board.
#[derive(Hash)]
struct Timebar {
    step: usize,
    steps: usize,
    remark: Option<Msg>,
    blunders: BTreeMap<usize, Verdict>,
}

fn draw_timebar(canvas: &mut Canvas, row: Rect, progress: &Timebar) {
    let look = canvas.look;
    let Timebar { step, steps, .. } = *progress;
    let blunders = &progress.blunders;
    let count = format!(" {step}/{steps}");
    let mut bar = inset(row, 0, 0, width(&count), 0);
    if let Some(remark) = &progress.remark {
        let text = look.say(remark.clone());
        let style = if blunders.contains_key(&step) {
            look.ink(Hue::Orange).bold()
        } else {
            look.text()
        };
        if width(&text) + 8 > bar.width {
            // In a narrow window the words need the whole row.
            canvas.text(row, &text, style);
            return;
        }
        bar = canvas.text(bar, &text, style);
    }
    canvas.right(row, &count, look.strong());
    let bar = inset(bar, 1, 0, 0, 0);
    let columns = usize::from(bar.width);
    canvas.bar(
        bar,
        step * columns / steps.max(1),
        columns,
        look.tint(Hue::Purple),
    );
    let last_cell = usize::from(bar.width.saturating_sub(1));
    for (cell, index) in bar.columns().zip(0..) {
        canvas.clickable(cell, Target::Item(BAR + index * steps / last_cell.max(1)));
    }
    for step in blunders.keys() {
        let x = (step * last_cell).div_ceil(steps) as u16;
        canvas.text(inset(bar, x, 0, 0, 0), "?", look.fill(Hue::Orange).bold());
    }
}

impl Page for ReplayPage {
    fn heading(&self) -> Heading<'_> {
        let MatchReplay { id, config, .. } = &self.played;
        if self.on_tv {
            let label = id.map_or(t::TV_EXHIBITION, |_| t::TV_RERUN);
            return Heading::Bar(config.game.title.into(), Some(label.into()));
        }
        let label = id.map(|id| t::REPLAY_OF.with("match", id.to_string()));
        Heading::Bar(config.title(), label)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = self.due.map_or(t::HINT_RUN, |_| t::HINT_PAUSE);
        let mut hints = vec![
            KeyHint::group("←→", t::HINT_STEP),
            KeyHint::key(Key::Enter, enter),
        ];
        if self.next_blunder().is_some() {
            hints.push(KeyHint::letter('m', t::HINT_MISTAKE));
        }
        hints.push(KeyHint::group("↑↓ 0-9", t::HINT_JUMP));
        hints.push(KeyHint::letter('q', t::HINT_BACK));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let drawn = self
            .display
            .draw(&self.view, frame, inset(area, 0, 0, 0, 1), 0);
        let mut remark = drawn.remark;
        let blunders = self.blunders();
        if let Some(blunder) = blunders.get(&self.step) {
            remark = Some(words::blunder(*blunder));
        } else if let Some(ending) = &self.display.ending
            && !drawn.has_side
        {
            remark = Some(ending.result.clone());
        }
        let progress = Timebar {
            step: self.step,
            steps: self.played.replay.steps,
            remark,
            blunders,
        };
        frame.region(
            inset(area, 1, area.height.saturating_sub(1), 1, 0),
            &progress,
            draw_timebar,
        );
        if let Some(due) = self.due {
            frame.redraw_in(due.saturating_duration_since(Instant::now()));
        }
    }

    fn help(&self) -> Vec<Msg> {
        let mut help = vec![t::HELP_REPLAY_SCREEN.into()];
        if let Some(review) = &self.review {
            help.push(Msg::spaced(t::HELP_MISTAKES, review.summary.clone()));
        }
        help.push(self.played.config.game.rules.into());
        help
    }

    /// It stands still under a dialog.
    fn refresh(&mut self) {
        if self.due.is_some() {
            self.play_on();
        }
    }

    fn is_patient(&self) -> bool {
        self.due.is_some()
    }
}

/// Shows a stored match, or says why it cannot.
pub async fn open(ui: &mut Ui<'_>, id: MatchId) -> Flow<()> {
    let played = ui.arcade.records.replay(ui.me()?, id).await;
    match ui.attempt(played) {
        Some(played) => Box::pin(show(ui, played)).await,
        None => Ok(()),
    }
}

/// Returns when the player goes back.
pub async fn show(ui: &mut Ui<'_>, played: MatchReplay) -> Flow<()> {
    ui.look_away();
    let mut marks = ui.arcade.coach.mistakes(ui.me()?, &played).await;
    let mut page = ReplayPage::new(played, ui)?;
    loop {
        if let Some(Ok(review)) = marks.as_mut().and_then(Pending::take) {
            page.review = Some(review);
        }
        page.advance();
        match next_input(ui, &mut page).await? {
            Some(input) if input.goes_back() => return Ok(()),
            Some(input) => page.input(input),
            None => {}
        }
    }
}
