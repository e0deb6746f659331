//! Beside a racer's board: their place, and those just ahead and behind.

use std::sync::Arc;

use ratatui::layout::{Rect, Size};

use super::Around;
use super::solo::draw_fact;
use crate::lobby::Race;
use crate::screens::lanes::{self, Lane};
use crate::screens::regions::{big_words, centred_line, panel};
use crate::service::words;
use crate::term::{Frame, Hue, centred, first_row, inset, shortened};
use crate::text::Msg;

const NEIGHBOURS: usize = 3;
const PLACE_ROWS: u16 = 4;

/// A racer in their race.
pub struct Racing {
    pub race: Arc<Race>,
    pub index: usize,
}

impl Around<'_> {
    /// The racer's own lane follows their board, which is ahead of the race's summary.
    fn neighbours(&self, Racing { race, index }: &Racing) -> impl Iterator<Item = Lane> {
        let count = race.racers().len();
        let first = index
            .saturating_sub(1)
            .min(count.saturating_sub(NEIGHBOURS));
        (first..count.min(first + NEIGHBOURS)).map(|at| {
            let mut lane = Lane::of(race, at, Some(*index));
            if lane.is_own {
                lane.progress = self.view.board.progress().unwrap_or_default();
            }
            lane
        })
    }

    pub(super) fn draw_racing(&self, frame: &mut Frame, area: Rect, racing: &Racing) {
        let inside = panel(frame, area, None, false);
        let facts = self.facts(frame);
        let mut rest = inset(inside, 0, 1, 0, facts.len() as u16);
        centred_line(
            frame,
            first_row(inside),
            words::place(&racing.race, racing.index),
            frame.look.strong(),
        );
        for (fact, row) in facts
            .iter()
            .zip(inset(inside, 0, rest.bottom() - inside.y, 0, 0).rows())
        {
            frame.region(row, fact, draw_fact);
        }
        let lanes = racing.race.racers().len().min(NEIGHBOURS) as u16;
        let rows = if rest.height >= lanes * lanes::ROWS && frame.look.draws_pixels() {
            lanes::ROWS
        } else {
            1
        };
        if rest.height >= lanes * rows + PLACE_ROWS && frame.look.draws_pictures() {
            big_words(
                frame,
                Rect {
                    height: PLACE_ROWS,
                    ..rest
                },
                Msg::verbatim(racing.index + 1),
                frame.look.ink(Hue::Yellow),
            );
            rest = inset(rest, 0, PLACE_ROWS, 0, 0);
        }
        let pitch = (rest.height / lanes).clamp(rows, rows + 1);
        let block = centred(rest, Size::new(rest.width, pitch * (lanes - 1) + rows));
        for (lane, y) in self
            .neighbours(racing)
            .zip((block.y..block.bottom()).step_by(pitch.into()))
        {
            frame.region(
                Rect {
                    y,
                    height: rows,
                    ..block
                },
                &lane,
                Lane::draw_small,
            );
        }
    }

    pub(super) fn draw_racing_strip(
        &self,
        frame: &mut Frame,
        row: Rect,
        Racing { race, index }: &Racing,
    ) {
        let mut words = Msg::verbatim(format!("{}/{}", index + 1, race.racers().len()));
        for (arrow, at) in [("↑", index.checked_sub(1)), ("↓", Some(index + 1))] {
            if let Some(racer) = at.and_then(|at| race.racers().get(at)) {
                words = Msg::joined(words, format!("{arrow}{}", racer.player.name));
            }
        }
        if let Some((label, value)) = self.view.board.facts(self.view.seat()).first() {
            words = Msg::joined(words, Msg::spaced(*label, *value));
        }
        frame.region(row, &words, |canvas, row, words| {
            canvas.centre(
                row,
                shortened(&canvas.look.say(words.clone()), row.width),
                canvas.look.strong(),
            );
        });
    }
}
