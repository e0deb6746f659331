//! How a live table looks: its heading, its hints, and the line under the board.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{TablePage, action_hints, overlays};
use crate::games::Turn;
use crate::lobby::{Race, TournamentStage};
use crate::model::{Seat, now};
use crate::screens::display::count_down;
use crate::screens::form::Field;
use crate::screens::page::TextField;
use crate::screens::{Cue, Heading, Page};
use crate::service::{Visitor, words};
use crate::table::{MatchView, Role, Suggestion};
use crate::term::{Canvas, Frame, Hue, Key, KeyHint, Swipe, inset, width};
use crate::text::{self, Msg, Phrase, t};

impl Page for TablePage {
    fn heading(&self) -> Heading<'_> {
        let MatchView { config, status, .. } = &self.handle.view;
        let right = [
            self.tournament.as_deref().map(words::stage),
            self.homework_goal(),
            words::series(status.series, Seat::First),
            (status.spectators > 0).then(|| t::WATCHING.with("n", status.spectators)),
        ];
        Heading::Table {
            config,
            practice: status.practice,
            right: right.into_iter().flatten().reduce(Msg::joined),
            cue: self.cue(),
            player: config.game.is_solo().then(|| &status.players[Seat::First]),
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
        hints.extend(
            self.next_rival
                .map(|_| KeyHint::letter('n', t::HINT_NEXT_RIVAL)),
        );
        hints.extend(action_hints(&self.handle, true));
        if view.is_over() && !view.status.is_spectator() && view.config.tournament().is_some() {
            hints.push(KeyHint::letter('r', t::HINT_NEXT_GAME));
        }
        if self.offers_replay() {
            hints.push(KeyHint::letter('c', t::HINT_COACH));
            hints.push(KeyHint::letter('v', t::HINT_REPLAY));
        }
        if view.is_over() && self.guest_code.is_some() {
            hints.push(KeyHint::letter('+', t::HINT_SIGN_IN));
        }
        if view.is_playing() {
            hints.extend(self.display.key_hints(view));
        }
        hints.extend(action_hints(&self.handle, false));
        if let Some(pref) = view.config.game.prefs.first()
            && !view.is_over()
            && hints.iter().all(|hint| hint.press != Some(Key::Char('o')))
        {
            hints.push(KeyHint::letter('o', pref.label));
        }
        if view.is_playing() {
            hints.push(KeyHint::letter(':', t::HINT_TYPE));
        }
        hints.push(KeyHint::letter(
            'q',
            if self.race.is_some() {
                t::HINT_LANES
            } else {
                t::HINT_LEAVE
            },
        ));
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let row = inset(area, 1, area.height.saturating_sub(1), 1, 0);
        if let Some(tournament) = &self.tournament
            && tournament.stage == TournamentStage::Running
        {
            count_down(frame, tournament.time_left());
        }
        if let Some(left) = self.last_stretch() {
            count_down(frame, left);
        }
        let view = &self.handle.view;
        let drawn = self.display.draw(view, frame, area, 1);
        if self.display.ending.is_some() {
            let steps = self.next_steps();
            self.buttons.draw(frame, drawn.buttons, &steps);
        }
        if self.teaching {
            // The players and their clocks stay in view.
            let right = if drawn.has_side {
                area.right() - drawn.board.right()
            } else {
                0
            };
            overlays::lesson(
                frame,
                inset(area, 0, (!drawn.has_side).into(), right, 1),
                view.config.game,
            );
        }
        if let Some(left) = view.status.countdown {
            let beside = inset(area, drawn.board.right() - area.x, 0, 0, 0);
            overlays::countdown(
                frame,
                if self.teaching && drawn.has_side {
                    beside
                } else {
                    drawn.board
                },
                left,
            );
        }
        if let Some(field) = &self.typed {
            frame.region(row, field, |canvas, row, field| {
                let label = format!("{}: ", canvas.look.say(t::FIELD_MOVE));
                let rest = canvas.text(row, &label, canvas.look.strong());
                field.draw(canvas, rest, true);
            });
            return;
        }
        let mut news = self.news(frame);
        if news.is_none() && !drawn.has_side {
            news = self.state();
        }
        if drawn.remark.is_some() || news.is_some() || !drawn.has_side {
            frame.region(
                row,
                &LastLine {
                    remark: drawn.remark,
                    news,
                    is_result: self.display.ending.is_some(),
                },
                draw_last_line,
            );
        }
    }

    fn help(&self) -> Vec<Msg> {
        let game = self.handle.view.config.game;
        let typing = t::HELP_TYPING.with("notation", game.notation);
        let mut parts = vec![game.rules.into()];
        if self.race.is_some() {
            parts.extend(game.race.twist.map(Msg::from));
        }
        parts.push(typing);
        parts
    }

    fn set_reading(&mut self, reading: bool) {
        self.teaching = false;
        self.handle.set_reading(reading);
    }

    fn refresh(&mut self) {
        self.take_events();
    }

    fn is_patient(&self) -> bool {
        self.handle.view.is_patient()
    }

    fn text_field(&self) -> Option<TextField> {
        self.typed.as_deref().map(Field::kind)
    }

    fn swipe(&self) -> Swipe {
        (self.handle.view.config.game.swipe)(&self.display.prefs)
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
    fn homework_goal(&self) -> Option<Msg> {
        let terms = &self.homework.as_ref()?.homework.terms;
        let score = self.handle.view.board.standing().scores[Seat::First];
        let is_reached = terms.game.keeps_score() && terms.goal.is_some_and(|goal| score >= goal);
        Some(Msg::labelled(
            if is_reached { t::GOAL_REACHED } else { t::GOAL },
            words::goal(terms),
        ))
    }

    /// The time left in a race, once it is little.
    fn last_stretch(&self) -> Option<Duration> {
        let race = &self.display.racing.as_ref()?.race;
        Some(race.time_left(now()))
            .filter(|left| *left <= Race::LAST_STRETCH && self.handle.view.is_playing())
    }

    fn cue(&self) -> Option<Cue> {
        let view = &self.handle.view;
        let plays_alone = view.config.game.is_solo() && self.race.is_none();
        if !view.is_playing() || plays_alone {
            return None;
        }
        let seat = view.seat()?;
        let clock = view
            .status
            .clocks
            .map(|clocks| clocks[seat])
            .or(self.last_stretch())
            .map(text::countdown);
        if view.status.role == Role::Both {
            return Some(Cue {
                words: words::turn_of(&view.status.players[seat]),
                columns: 28,
                clock,
                is_urgent: true,
            });
        }

        let (words, is_urgent) = match view.turn() {
            _ if view.status.paused => (t::PAUSED, false),
            _ if view.status.countdown.is_some() => (t::CUE_READY, false),
            Turn::Go if view.board.is_simultaneous() || self.race.is_some() => (t::RACE_ON, true),
            Turn::Go => (t::CUE_YOUR_TURN, true),
            Turn::Wait | Turn::Rest(_) => (t::CUE_WAIT, false),
        };
        Some(Cue {
            words: words.into(),
            columns: 18,
            clock,
            is_urgent,
        })
    }

    /// Something out of the ordinary, for the last line.
    fn news(&self, frame: &mut Frame) -> Option<(Msg, Hue)> {
        let view = &self.handle.view;
        let status = &view.status;
        let named = |phrase: Phrase, seat| phrase.with("name", status.players[seat].label());
        let away = status.grace.find(Option::is_some);
        if self.display.ending.is_some() {
            if away.is_some() {
                return None;
            }
            let asker = status.again.find(|asked| *asked)?;
            return Some(if status.role.holds(asker) {
                (t::REMATCH_ASKED.into(), Hue::Teal)
            } else {
                (named(t::WANTS_REMATCH, asker), Hue::Green)
            });
        }
        Some(match (away, &status.suggestion) {
            _ if status.saving_delayed => (t::SAVING_DELAYED.into(), Hue::Orange),
            _ if view.is_over() => (t::SAVING.into(), Hue::Grey),
            _ if status.paused => (t::TABLE_IS_PAUSED.into(), Hue::Orange),
            (Some(seat), _) if status.is_spectator() => (named(t::PLAYER_AWAY, seat), Hue::Orange),
            (Some(seat), _) => match status.grace[seat]? {
                Duration::ZERO => (named(t::PRESS_TO_CLAIM, seat), Hue::Green),
                left => {
                    count_down(frame, left + Duration::from_millis(1));
                    (
                        named(t::RIVAL_COUNTDOWN, seat).with("n", left.as_secs() as i64 + 1),
                        Hue::Orange,
                    )
                }
            },
            (_, Some(Suggestion::Thinking)) => (t::HINT_COMING.into(), Hue::Teal),
            (_, Some(Suggestion::Move(step))) => (t::HINT_IS.with("move", step), Hue::Teal),
            _ => return None,
        })
    }

    /// What a side panel would say, for the last line of a window without one.
    fn state(&self) -> Option<(Msg, Hue)> {
        let view = &self.handle.view;
        let game = view.config.game;
        let turns = view.board.turns();
        let may_move = view.turn() == Turn::Go;
        Some(match &self.display.ending {
            Some(ending) => (ending.result.clone(), ending.hue()),
            _ if game.is_solo() && (game.endless || view.board.standing().winner.is_none()) => {
                return None;
            }
            _ if game.is_solo() => (t::WON_PLAY_ON.into(), Hue::Green),
            _ if may_move && view.board.is_simultaneous() => return None,
            _ if may_move && view.status.role != Role::Both => (t::YOUR_TURN.into(), Hue::Green),
            _ => {
                let to_move = turns.swapped().find(|rivals| *rivals == Turn::Wait)?;
                (words::turn_of(&view.status.players[to_move]), Hue::Grey)
            }
        })
    }
}
