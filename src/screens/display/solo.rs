//! Beside the board of a game for one: its numbers, the next score to beat, and how far it has come.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::Around;
use crate::games::{Goal, Measure};
use crate::model::{Lang, Seat};
use crate::screens::regions::panel;
use crate::service::LeaderboardRow;
use crate::table::MatchView;
use crate::term::{Canvas, Frame, Hue, Pixels, big_width, centred, inset, shortened};
use crate::text::{self, Msg, Phrase, t};

/// The first number, in text and in large digits.
const HEADLINE_ROWS: u16 = 4;
const TO_BEAT_ROWS: u16 = 6;
const GOAL_ROWS: u16 = 5;

pub(super) type Fact = (Phrase, Value);

#[derive(Clone, Copy, Hash)]
pub(super) enum Value {
    Count(i64),
    Seconds(u64),
}

impl Value {
    fn text(self, lang: Lang) -> String {
        match self {
            Self::Count(count) => text::number(count, lang),
            Self::Seconds(seconds) => text::duration(Duration::from_secs(seconds)),
        }
    }
}

/// The leaderboard as it was when the match began.
#[derive(Default)]
pub struct Scores {
    pub best: Option<LeaderboardRow>,

    /// Empty unless the game is played for a high score.
    pub leaders: Vec<LeaderboardRow>,
}

#[derive(Hash)]
struct ScoreToBeat<'a> {
    row: &'a LeaderboardRow,
    is_own: bool,
    score: i64,
}

impl Scores {
    /// The lowest score that is still ahead.
    fn next(&self, view: &MatchView) -> Option<ScoreToBeat<'_>> {
        if self.leaders.is_empty() {
            return None;
        }
        let score = view.board.standing().scores[Seat::First];
        let ahead = self
            .best
            .iter()
            .chain(&self.leaders)
            .filter(|row| row.value >= score && row.value > 0);
        let row = ahead.min_by_key(|row| row.value)?;
        Some(ScoreToBeat {
            row,
            is_own: self
                .best
                .as_ref()
                .is_some_and(|best| best.account == row.account),
            score,
        })
    }
}

impl Around<'_> {
    pub(super) fn facts(&self, frame: &mut Frame) -> Vec<Fact> {
        let mut facts = Vec::with_capacity(4);
        facts.extend(
            self.view
                .board
                .facts(self.view.seat())
                .into_iter()
                .map(|(label, value)| (label, Value::Count(value))),
        );
        if self.view.config.game.is_timed() && self.display.racing.is_none() {
            let time = self.view.status.time;
            let comes_first = self.view.config.game.rankings[0].measure == Measure::Quickest;
            facts.insert(
                if comes_first { 0 } else { facts.len() },
                (t::FACT_TIME, Value::Seconds(time.0 / 1000)),
            );
            if self.is_running() {
                frame.redraw_in(Duration::from_millis(1000 - time.0 % 1000));
            }
        }
        facts
    }

    /// The panels that there is room for share the spare rows.
    pub(super) fn draw_solo(&self, frame: &mut Frame, area: Rect) {
        let scores = &self.display.scores;
        let goal = self.view.board.goal(self.view.seat(), Seat::First);
        let mut facts = self.facts(frame);
        facts.retain(|(label, _)| goal.is_none_or(|goal| goal.title != *label));
        facts.extend(scores.best.as_ref().map(
            |best| match self.view.config.game.rankings[0].measure {
                Measure::Quickest => (t::PANEL_BEST, Value::Seconds(best.value as u64 / 1000)),
                _ => (t::PANEL_BEST, Value::Count(best.value)),
            },
        ));
        let fact_rows = facts.len() as u16 + HEADLINE_ROWS + 1;
        let mut spare = area.height.saturating_sub(fact_rows);
        let mut take_room = |rows: u16| {
            let has_room = spare >= rows;
            if has_room {
                spare -= rows;
            }
            has_room
        };
        let goal = if goal.is_some() && take_room(GOAL_ROWS) {
            goal
        } else {
            None
        };
        let mut to_beat = scores.next(self.view);
        if to_beat.is_some() && !take_room(TO_BEAT_ROWS) {
            to_beat = None;
        }
        let extra = spare / (1 + u16::from(goal.is_some()) + u16::from(to_beat.is_some()));
        let mut rest = area;
        let mut take_last = |rows: u16| {
            let last = inset(rest, 0, rest.height - rows - extra, 0, 0);
            rest.height -= last.height;
            last
        };
        if let Some(goal) = goal {
            frame.region(take_last(GOAL_ROWS), &goal, draw_goal);
        }
        if let Some(to_beat) = to_beat {
            frame.region(take_last(TO_BEAT_ROWS), &to_beat, draw_score_to_beat);
        }
        let mut inside = panel(frame, rest, None, false);
        if !frame.look.draws_pictures() {
            inside = centred(inside, Size::new(inside.width, facts.len() as u16 + 1));
        }
        let Some((first, others)) = facts.split_first() else {
            return;
        };
        let below = inset(
            inside,
            0,
            inside.height.saturating_sub(others.len() as u16),
            0,
            0,
        );
        let top = Rect {
            x: inside.x - 1,
            width: inside.width + 2,
            height: inside.height - below.height,
            ..inside
        };
        frame.region(
            if frame.look.draws_pixels() {
                top
            } else {
                inset(top, 1, 0, 1, 0)
            },
            first,
            draw_headline,
        );
        for (fact, row) in others.iter().zip(below.rows()) {
            frame.region(row, fact, draw_fact);
        }
    }

    pub(super) fn draw_solo_strip(&self, frame: &mut Frame, row: Rect) {
        let facts = self.facts(frame);
        frame.region(row, &facts, |canvas, row, facts| {
            let look = canvas.look;
            let fact =
                |(label, value): &Fact| format!("{} {}", look.say(*label), value.text(look.lang));
            canvas.centre(
                row,
                shortened(
                    &Vec::from_iter(facts.iter().map(fact)).join(" · "),
                    row.width,
                ),
                look.strong(),
            );
        });
    }
}

pub(super) fn draw_fact(canvas: &mut Canvas, row: Rect, (label, value): &Fact) {
    let look = canvas.look;
    let room = canvas.right(row, &value.text(look.lang), look.strong());
    canvas.text(room, &look.say(*label), look.dim());
}

fn draw_headline(canvas: &mut Canvas, area: Rect, fact: &Fact) {
    let look = canvas.look;
    let margin = look.draws_pixels().into();
    draw_fact(canvas, inset(area, margin, 0, margin, 0), fact);
    // Beside a small board, larger digits would cost more to send than the board does.
    let rows = if area.width >= 36 && area.height > 8 {
        6
    } else {
        3
    };
    let room = centred(inset(area, 0, 1, 0, 0), Size::new(area.width, rows));
    let mut digits = fact.1.text(look.lang);
    digits.retain(|glyph| glyph != ',' && glyph != '.');
    if look.draws_pictures() && big_width(&digits) <= room.width && room.height == rows {
        canvas.big(
            Pixels::from(room).inset(0, 1, 0, 0),
            &digits,
            look.pen(look.title()),
        );
    }
}

fn draw_goal(canvas: &mut Canvas, area: Rect, goal: &Goal) {
    let look = canvas.look;
    let inside = canvas.panel(area, "", false);
    let step = if inside.height >= 5 { 2 } else { 1 };
    let block = centred(inside, Size::new(inside.width, 2 * step + 1));
    canvas.text(block, &look.say(goal.title), look.dim().bold());
    canvas.bar(
        inset(block, 0, step, 0, 0),
        goal.done,
        goal.of,
        look.tint(Hue::Green),
    );
    canvas.text(
        inset(block, 0, 2 * step, 0, 0),
        &look.say(goal.words()),
        look.text(),
    );
}

fn draw_score_to_beat(
    canvas: &mut Canvas,
    area: Rect,
    &ScoreToBeat { row, is_own, score }: &ScoreToBeat,
) {
    let look = canvas.look;
    let mut inside = canvas.panel(area, "", false);
    let mut style = look.text();
    if look.draws_pixels() {
        canvas.slab(
            Pixels::from(area).inset(1, 1, 1, 1),
            look.deep_tint(Hue::Purple),
        );
        style = look.deep(Hue::Purple);
    }
    inside = centred(inside, Size::new(inside.width, 4));
    let line = |y| inset(inside, 0, y, 0, 0);
    let name = if is_own {
        t::TARGET_OWN.into()
    } else {
        Msg::verbatim(format!("#{} {}", row.rank, row.name))
    };
    canvas.text(line(0), &look.say(t::NEXT_TO_BEAT), style.bold());
    let room = canvas.right(
        line(1),
        &format!(" {}", text::number(row.value, look.lang)),
        style.bold(),
    );
    canvas.text(room, &look.say(name), style);
    canvas.bar(
        line(2),
        score as usize,
        row.value as usize,
        look.tint(Hue::Yellow),
    );
    canvas.text(
        line(3),
        &look.say(t::TO_GO.with("n", row.value - score + 1)),
        style,
    );
}
