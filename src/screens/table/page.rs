//! How a live table looks: its heading, its hints, and the line under the board.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{TablePage, action_hints};
use crate::games::Turn;
use crate::lobby::Stage;
use crate::model::Seat;
use crate::screens::display::count_down;
use crate::screens::{Heading, Page};
use crate::service::{Visitor, words};
use crate::table::{MatchView, Role, Suggestion};
use crate::term::{Canvas, Frame, Hue, Key, KeyHint, inset, width};
use crate::text::{Msg, Phrase, t};

impl Page for TablePage {
    fn heading(&self) -> Heading<'_> {
        let MatchView { config, status, .. } = &self.handle.view;
        let right = [
            self.tournament.as_deref().map(words::stage),
            words::series(status.series, Seat::First),
            (status.spectators > 0).then(|| t::WATCHING.with("n", status.spectators)),
        ];
        Heading::Table {
            config,
            practice: status.practice,
            right: right.into_iter().flatten().reduce(Msg::joined),
        }
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        if self.typed.is_some() {
            return vec![
                KeyHint::key(Key::Enter, t::HINT_PLAY),
                KeyHint::key(Key::Escape, t::HINT_CANCEL),
            ];
        }
        let view = &self.handle.view;
        let mut hints = Vec::with_capacity(12);
        hints.extend(action_hints(&self.handle, true));
        if view.is_over() && !view.status.is_spectator() && view.config.tournament().is_some() {
            hints.push(KeyHint::letter('r', t::HINT_NEXT_GAME));
        }
        if view.is_over() && self.guest_code.is_some() {
            hints.push(KeyHint::letter('+', t::HINT_SIGN_IN));
        }
        if view.is_playing() {
            hints.extend(view.board.key_hints(view.seat()));
        }
        hints.extend(action_hints(&self.handle, false));
        if let Some(pref) = view.config.game.prefs.first() {
            hints.push(KeyHint::letter('o', pref.label));
        }
        if view.is_playing() {
            hints.push(KeyHint::letter(':', t::HINT_TYPE));
        }
        hints.push(KeyHint::letter('q', t::HINT_LEAVE));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let row = inset(area, 1, area.height.saturating_sub(1), 1, 0);
        if let Some(tournament) = &self.tournament
            && tournament.stage == Stage::Running
        {
            count_down(frame, tournament.time_left());
        }
        let mut remark = self.display.draw(&self.handle.view, frame, area);
        if self.handle.view.is_over() {
            remark = None;
        }
        if let Some(field) = &self.typed {
            frame.region(row, field, |canvas, row, field| {
                let label = format!("{}: ", canvas.look.say(t::FIELD_MOVE));
                let rest = canvas.text(row, &label, canvas.look.strong());
                field.draw(canvas, rest, true);
            });
            return;
        }
        let line = LastLine {
            remark,
            news: self.news(frame),
            is_result: self.display.ending.is_some(),
        };
        frame.region(row, &line, draw_last_line);
    }

    fn help(&self) -> Vec<Msg> {
        let game = self.handle.view.config.game;
        let typing = t::HELP_TYPING.with("notation", game.notation);
        let mut help = vec![game.rules.into(), typing];
        help.extend(self.way_back());
        help
    }

    fn refresh(&mut self) {
        self.take_events();
    }

    fn is_patient(&self) -> bool {
        self.handle.view.is_patient()
    }

    fn is_typing(&self) -> bool {
        self.typed.is_some()
    }
}

#[derive(Hash)]
struct LastLine {
    remark: Option<Msg>,
    news: Option<(Msg, Hue)>,
    is_result: bool,
}

fn draw_last_line(canvas: &mut Canvas, row: Rect, line: &LastLine) {
    let look = canvas.look;
    let remark = line.remark.clone().map(|words| look.say(words));
    let news = line.news.clone().map(|(words, hue)| (look.say(words), hue));
    match (remark, news) {
        (Some(remark), Some((news, hue))) if width(&remark) + width(&news) < row.width => {
            let room = canvas.right(row, &news, look.ink(hue).bold());
            canvas.text(room, &remark, look.text());
        }
        (Some(remark), None | Some((_, Hue::Grey))) => canvas.centre(row, &remark, look.text()),
        (_, Some((news, hue))) => {
            // A result is a bar, so that it is not missed where there is no panel to show it.
            let style = if line.is_result {
                look.fill(hue)
            } else {
                look.ink(hue)
            };
            canvas.fill(row, ' ', style);
            let mut text = &*news;
            if width(text) > row.width {
                text = text.split_inclusive(['.', '!']).next().unwrap_or(text);
            }
            canvas.centre(row, text, style.bold());
        }
        (None, None) => {}
    }
}

impl TablePage {
    /// The line under the board.
    fn news(&self, frame: &mut Frame) -> Option<(Msg, Hue)> {
        let view = &self.handle.view;
        let status = &view.status;
        let game = view.config.game;
        let named = |phrase: Phrase, seat| phrase.with("name", status.players[seat].label());
        let away = status.grace.find(Option::is_some);
        if let Some(ending) = &self.display.ending {
            return Some(match (away, status.again.find(|asked| *asked)) {
                (None, Some(seat)) if status.role.holds(seat) => {
                    (t::REMATCH_ASKED.into(), Hue::Teal)
                }
                (None, Some(seat)) => (named(t::WANTS_REMATCH, seat), Hue::Green),
                _ => (ending.result.clone(), Hue::Yellow),
            });
        }
        let turns = view.board.turns();
        let may_move = view.turn() == Turn::Go;
        Some(match (away, &status.suggestion) {
            _ if status.saving_delayed => (t::SAVING_DELAYED.into(), Hue::Orange),
            _ if view.is_over() => (t::SAVING.into(), Hue::Grey),
            (Some(seat), _) if status.is_spectator() => (named(t::PLAYER_AWAY, seat), Hue::Orange),
            (Some(seat), _) => match status.grace[seat]? {
                Duration::ZERO => (named(t::PRESS_TO_CLAIM, seat), Hue::Green),
                left => {
                    count_down(frame, left + Duration::from_millis(1));
                    let seconds = left.as_secs() as i64 + 1;
                    (
                        named(t::RIVAL_COUNTDOWN, seat).with("n", seconds),
                        Hue::Orange,
                    )
                }
            },
            (_, Some(Suggestion::Thinking)) => (t::HINT_COMING.into(), Hue::Teal),
            (_, Some(Suggestion::Move(step))) => (t::HINT_IS.with("move", step), Hue::Teal),
            _ if game.is_solo() && (game.endless || view.board.standing().winner.is_none()) => {
                return None;
            }
            _ if game.is_solo() => (t::WON_PLAY_ON.into(), Hue::Green),
            _ if may_move && !turns.contains(&Turn::Wait) => (t::RACE_ON.into(), Hue::Green),
            _ if may_move && status.role != Role::Both => (t::YOUR_TURN.into(), Hue::Green),
            _ => {
                let to_move = turns.swapped().find(|rivals| *rivals == Turn::Wait)?;
                (words::turn_of(&status.players[to_move]), Hue::Grey)
            }
        })
    }
}
