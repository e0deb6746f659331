//! Stepping through a finished match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::chrome::Heading;
use super::stage::{Ending, Stage};
use super::{Flow, Page, Route, Ui};
use crate::model::Lang;
use crate::service::{Analysis, MatchReplay, Visitor, words};
use crate::term::{Canvas, Direction, Hue, Input, Key, KeyHint, Mouse, Target, inset, width};
use crate::text::{Msg, Phrase, t};

pub struct ReplayPage {
    rerun: MatchReplay,
    stage: Stage,
    step: usize,
    /// When the next step is due, while it plays by itself.
    due: Option<Instant>,
    /// Why TV is showing it, if it is.
    label: Option<Phrase>,
    lang: Lang,
    analysis: Option<Analysis>,
}

impl ReplayPage {
    pub fn new(rerun: MatchReplay, ui: &Ui, label: Option<Phrase>) -> Self {
        let mut stage = Stage::new(
            Arc::new(rerun.config.clone()),
            rerun.replay.at(0).0,
            ui.visitor.game_prefs(rerun.config.game),
        );
        stage.names.clone_from(&rerun.names);
        let mut player = Self {
            analysis: label
                .is_none()
                .then(|| ui.visitor.analyse(&rerun))
                .flatten(),
            rerun,
            stage,
            step: 0,
            due: None,
            label,
            lang: ui.look().lang,
        };
        if label.is_some() {
            player.play_on();
        }
        player
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.rerun.replay.steps);
        let (shown, entry, told) = self.rerun.replay.at(step);
        if step != self.step + 1 {
            self.stage.clear_feed();
        }
        let (game, names) = (
            self.rerun.config.game,
            words::names(&self.rerun.names, self.lang),
        );
        self.stage.ending = shown.outcome().map(|outcome| Ending {
            cheer: None,
            result: words::outcome(game, &outcome, &names, None),
            details: Vec::new(),
        });
        (self.step, self.stage.shown, self.stage.millis) =
            (step, shown, entry.map_or(0, |entry| entry.at));
        self.stage.tell(told);
    }

    /// Long matches play faster, and the last position stays up a while.
    fn play_on(&mut self) {
        let steps = self.rerun.replay.steps;
        let pause = if self.step == steps {
            4000
        } else {
            (60_000 / steps.max(1)).clamp(340, 900)
        };
        self.due = Some(Instant::now() + Duration::from_millis(pause as u64));
    }

    /// Takes a step if one is due. Returns `false` once it has played to the end.
    pub fn advance(&mut self) -> bool {
        if self.due.take_if(|due| *due <= Instant::now()).is_none() {
            return true;
        }
        let more = self.step < self.rerun.replay.steps;
        if more {
            self.go_to(self.step + 1);
            self.play_on();
        }
        more
    }

    /// The next marked move, going round.
    fn next_blunder(&self) -> Option<usize> {
        let blunders = self.analysis.as_ref()?.findings().blunders;
        blunders
            .range(self.step + 1..)
            .chain(&blunders)
            .next()
            .map(|(step, _)| *step)
    }

    pub fn input(&mut self, input: Input) {
        let (steps, leap) = (
            self.rerun.replay.steps,
            (self.rerun.replay.steps / 20).max(5),
        );
        let step = match (input, input.direction(), input.digit()) {
            (_, Some(Direction::Left), _) | (Input::Wheel(Direction::Up), ..) => {
                self.step.saturating_sub(1)
            }
            (_, Some(Direction::Right), _) | (Input::Wheel(_), ..) => self.step + 1,
            (_, Some(Direction::Up), _) | (Input::Key(Key::PageUp), ..) => {
                self.step.saturating_sub(leap)
            }
            (_, Some(Direction::Down), _) | (Input::Key(Key::PageDown), ..) => self.step + leap,
            (Input::Key(Key::Home), ..) => 0,
            (Input::Key(Key::End), ..) => steps,
            _ if input.letter() == Some('m')
                && let Some(step) = self.next_blunder() =>
            {
                step
            }
            (_, _, Some(ninths)) => steps * ninths / 9,
            (Input::Mouse(Mouse::Press | Mouse::Drag, item), ..) if item >= BAR => item - BAR,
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

/// Clicks on the progress bar count from here, clear of the board's own.
const BAR: usize = 1 << 16;

impl Page for ReplayPage {
    fn heading(&self) -> Heading {
        let config = &self.rerun.config;
        let replay = self
            .rerun
            .id
            .map(|id| t::REPLAY_OF.with("match", id.to_string()));
        let game = if self.label.is_some() {
            config.game.title.into()
        } else {
            config.game.heading(&config.start.options)
        };
        Heading::Bar(game, self.label.map(Msg::from).or(replay))
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let run = KeyHint::key(
            Key::Enter,
            if self.due.is_some() {
                t::HINT_PAUSE
            } else {
                t::HINT_RUN
            },
        );
        let mut key_hints = vec![KeyHint::group("←→", t::HINT_STEP), run];
        key_hints.extend(
            self.next_blunder()
                .map(|_| KeyHint::letter('m', t::HINT_MISTAKE)),
        );
        key_hints.extend([
            KeyHint::group("↑↓ 0-9", t::HINT_JUMP),
            KeyHint::letter('q', t::HINT_BACK),
        ]);
        key_hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Visitor) {
        let (look, steps) = (canvas.look, self.rerun.replay.steps);
        let remark = self.stage.draw(canvas, area);
        let row = inset(area, 1, area.height.saturating_sub(1), 1, 0);
        let mut bar = canvas.right(row, &format!(" {}/{steps}", self.step), look.strong());
        let findings = self
            .analysis
            .as_ref()
            .map(Analysis::findings)
            .unwrap_or_default();
        let blunder = findings
            .blunders
            .get(&self.step)
            .map(|blunder| words::blunder(*blunder));
        let style = if blunder.is_some() {
            look.ink(Hue::Orange).bold()
        } else {
            look.text()
        };
        let ending = self
            .stage
            .ending
            .as_ref()
            .map(|ending| ending.result.clone());
        if let Some(words) = blunder
            .or(ending)
            .map(|words| look.say(words).into_owned())
            .or(remark)
        {
            if width(&words) + 8 > bar.width {
                // In a narrow window the words need the whole row.
                canvas.fill(row, ' ', look.page());
                canvas.text(row, &words, style);
                bar = Rect::ZERO;
            }
            let rest = canvas.text(inset(bar, 0, 0, 8, 0), &words, style);
            bar = inset(
                rest.union(inset(bar, bar.width.saturating_sub(8), 0, 0, 0)),
                1,
                0,
                0,
                0,
            );
        }
        for (cell, index) in bar.columns().zip(0..) {
            let step = index * steps / usize::from(bar.width - 1).max(1);
            let (glyph, style) = if step < self.step || self.step == steps {
                ('█', look.ink(Hue::Purple))
            } else {
                ('░', look.line())
            };
            canvas.fill(cell, glyph, style);
            canvas.clickable(cell, Target::Item(BAR + step));
        }
        for step in findings.blunders.keys().filter(|_| !bar.is_empty()) {
            let x = (step * usize::from(bar.width.saturating_sub(1))).div_ceil(steps) as u16;
            canvas.put(bar.x + x, bar.y, '?', look.fill(Hue::Orange).bold());
        }
        if let Some(due) = self.due {
            canvas.redraw_in(due.saturating_duration_since(Instant::now()));
        }
    }

    fn help(&self) -> Vec<Msg> {
        let judged = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.findings().from);
        let mut help = vec![t::HELP_REPLAY_SCREEN.into()];
        help.extend(judged.map(|from| t::HELP_MISTAKES.with("n", from)));
        help.push(self.rerun.config.game.rules.into());
        help
    }

    /// It stands still under a dialog.
    fn refresh(&mut self) {
        if self.due.is_some() {
            self.play_on();
        }
    }

    fn patient(&self) -> bool {
        self.due.is_some()
    }
}

pub async fn show(ui: &mut Ui<'_>, rerun: MatchReplay) -> Flow {
    ui.look_away();
    let mut player = ReplayPage::new(rerun, ui, None);
    loop {
        player.advance();
        match ui.next(&mut player).await? {
            Some(input) if input.goes_back() => return Ok(Route::Back),
            Some(input) => player.input(input),
            None => {}
        }
    }
}
