//! How a live table looks: its heading, its hints, and the line under the board.

use super::Table;
use crate::games::Turn;
use crate::lobby::{Role, Suggestion};
use crate::model::Seat;
use crate::screens::chrome::Heading;
use crate::screens::stage::Remark;
use crate::screens::{Page, tournament};
use crate::service::{Visitor, words};
use crate::store::MatchKind;
use crate::term::{Canvas, Hue, Key, KeyHint, inset, width};
use crate::text::{Msg, t};
use ratatui::layout::Rect;
use std::time::Duration;

impl Page for Table {
    fn heading(&self) -> Heading {
        let (config, status) = (&self.stage.config, &self.status);
        let kind = if status.practice {
            t::PRACTICE
        } else {
            t::RANKED
        };
        let left = t::TABLE_HEADING
            .with("game", words::heading(config))
            .with("code", config.code.as_str())
            .with("kind", kind);
        let left = if config.tournament().is_some() {
            words::heading(config)
        } else {
            left
        };

        let series = words::series(status.series, Seat::First);
        let watchers = (status.watchers > 0).then(|| t::WATCHING.with("n", status.watchers));
        Heading::Bar(
            left,
            self.tournament
                .as_deref()
                .map(words::stage)
                .into_iter()
                .chain(series)
                .chain(watchers)
                .reduce(|first, second| Msg::joined(first, second)),
        )
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        if self.typed.is_some() {
            return vec![
                KeyHint::key(Key::Enter, t::HINT_PLAY),
                KeyHint::key(Key::Escape, t::HINT_CANCEL),
            ];
        }
        let (config, playing) = (&self.stage.config, !self.watching() && !self.over());
        let mut key_hints = Vec::new();
        let mut offer = |when: bool, letter, does| {
            key_hints.extend(when.then(|| KeyHint::letter(letter, does)))
        };
        offer(
            playing && self.status.rivals_grace() == Some(Duration::ZERO),
            'v',
            t::HINT_CLAIM,
        );
        let (again, rival_here) = (
            self.over() && !self.watching(),
            self.status.rivals_grace().is_none(),
        );
        match config.tournament() {
            Some(_) => offer(again, 'r', t::HINT_NEXT_GAME),
            None if config.game.is_solo() => offer(again, 'r', t::HINT_AGAIN),
            None => offer(again && rival_here, 'r', t::HINT_REMATCH),
        }
        offer(
            self.over() && self.guest_code.is_some(),
            '+',
            t::HINT_SIGN_IN,
        );
        if playing {
            key_hints.extend(self.stage.shown.key_hints(self.stage.viewer));
        }
        let mut offer = |when: bool, letter, does| {
            key_hints.extend(when.then(|| KeyHint::letter(letter, does)))
        };
        offer(config.kind.is_remote(), 't', t::HINT_SAY);
        offer(playing && config.kind.gives_hints(), 'i', t::HINT_HINT);
        offer(
            playing && config.kind == MatchKind::Local,
            'n',
            t::HINT_NAMES,
        );
        offer(
            playing,
            'x',
            if config.game.is_solo() {
                t::HINT_END
            } else {
                t::HINT_RESIGN
            },
        );
        offer(
            !config.game.prefs.is_empty(),
            'o',
            config
                .game
                .prefs
                .first()
                .map_or(t::VERBATIM, |pref| pref.label),
        );
        offer(playing, ':', t::HINT_TYPE);
        offer(true, 'q', t::HINT_LEAVE);
        key_hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Visitor) {
        let (look, row) = (
            canvas.look,
            inset(area, 1, area.height.saturating_sub(1), 1, 0),
        );
        if let Some(bulletin) = &self.tournament {
            tournament::keep_time(canvas, bulletin);
        }
        let remark = self.stage.draw(canvas, area).filter(|_| !self.over());
        if let Some(field) = &self.typed {
            let rest = canvas.text(
                row,
                &format!("{}: ", look.say(t::FIELD_MOVE)),
                look.strong(),
            );
            return field.draw(canvas, rest, true);
        }
        let news = self.news(canvas).map(|(words, hue)| (look.say(words), hue));
        match (remark, news) {
            (Some(remark), Some((news, hue))) if width(&remark) + width(&news) < row.width => {
                let room = canvas.right(row, &news, look.ink(hue).bold());
                canvas.text(room, &remark, look.text());
            }
            (Some(remark), None | Some((_, Hue::Grey))) => canvas.centre(row, &remark, look.text()),
            (_, Some((news, hue))) => {
                // A result is a bar, so that it is not missed where there is no panel to show it.
                let style = if self.stage.ending.is_some() {
                    look.fill(hue)
                } else {
                    look.ink(hue)
                };
                canvas.fill(row, ' ', style);
                let first_sentence = news.split_inclusive(['.', '!']).next().unwrap_or_default();
                canvas.centre(
                    row,
                    if width(&news) <= row.width {
                        &news
                    } else {
                        first_sentence
                    },
                    style.bold(),
                );
            }
            (None, None) => {}
        }
    }

    fn help(&self) -> Vec<Msg> {
        let game = self.stage.config.game;
        [
            game.rules.into(),
            t::HELP_TYPING.with("notation", game.notation),
        ]
        .into_iter()
        .chain(self.way_back())
        .collect()
    }

    fn refresh(&mut self) {
        let (entries, status) = self.handle.news();
        let waited = self.turn() == Turn::Wait && !entries.is_empty();
        for entry in entries {
            let told = self.stage.shown.apply(&entry.event).unwrap_or_default();
            self.stage.tell(told);
        }
        for said in status
            .talk
            .iter()
            .filter(|said| !self.heard.contains(&said.serial) && !self.quiet)
        {
            self.stage.remark(Remark::Said(said.words()));
        }
        self.heard = status.talk.iter().map(|said| said.serial).collect();
        let stage = &mut self.stage;
        (stage.viewer, stage.ratings, stage.clocks) = (
            status.role.seat(&*stage.shown),
            status.ratings,
            status.clocks,
        );
        (stage.millis, stage.running) = (status.millis, stage.shown.outcome().is_none());
        stage.names.clone_from(&status.names);
        if let (Some(Suggestion::Move(notation)), Some(seat)) = (&status.suggestion, stage.viewer)
            && status.suggestion != self.status.suggestion
        {
            stage.shown.point_at(seat, notation);
        }
        self.status = status;
        self.turn_came |= waited && self.turn() == Turn::Go;
    }

    fn patient(&self) -> bool {
        self.watching()
            || (self.turn() == Turn::Wait && !self.over() && self.status.rivals_grace().is_none())
    }

    fn typing(&self) -> bool {
        self.typed.is_some()
    }
}

impl Table {
    /// The line under the board.
    fn news(&self, canvas: &mut Canvas) -> Option<(Msg, Hue)> {
        let (status, lang) = (&self.status, canvas.look.lang);
        let name = |seat: Seat| {
            words::name(
                status.names.get(seat.index()).map_or("", String::as_str),
                lang,
            )
        };
        let away = Seat::BOTH
            .into_iter()
            .find_map(|seat| Some((name(seat), status.grace[seat.index()]?)));
        let asking = Seat::BOTH
            .into_iter()
            .find(|seat| status.again[seat.index()]);
        Some(match (&self.stage.ending, away, asking) {
            (None, ..) if status.saving_delayed => (t::SAVING_DELAYED.into(), Hue::Orange),
            (None, ..) if self.over() => (t::SAVING.into(), Hue::Grey),
            (Some(_), None, Some(seat)) if status.role.holds(seat) => {
                (t::REMATCH_ASKED.into(), Hue::Teal)
            }
            (Some(_), None, Some(seat)) => (t::WANTS_REMATCH.with("name", name(seat)), Hue::Green),
            (Some(ending), ..) => (ending.result.clone(), Hue::Yellow),
            (None, Some((name, _)), _) if self.watching() => {
                (t::PLAYER_AWAY.with("name", name), Hue::Orange)
            }
            (None, Some((name, Duration::ZERO)), _) => {
                (t::PRESS_TO_CLAIM.with("name", name), Hue::Green)
            }
            (None, Some((name, left)), _) => {
                canvas.redraw_in(
                    Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1),
                );
                (
                    t::RIVAL_COUNTDOWN
                        .with("name", name)
                        .with("n", left.as_secs() as i64 + 1),
                    Hue::Orange,
                )
            }
            _ if let Some(suggestion) = &status.suggestion => {
                (words::suggestion(suggestion), Hue::Teal)
            }
            _ if self.stage.config.game.is_solo() => self
                .stage
                .shown
                .standing()
                .winner
                .filter(|_| !self.stage.config.game.endless)
                .map(|_| (t::WON_PLAY_ON.into(), Hue::Green))?,
            _ if self.turn() == Turn::Go && !self.stage.shown.turns().contains(&Turn::Wait) => {
                (t::RACE_ON.into(), Hue::Green)
            }
            _ if self.turn() == Turn::Go && status.role != Role::Both => {
                (t::YOUR_TURN.into(), Hue::Green)
            }
            _ => {
                let seat = Seat::BOTH
                    .into_iter()
                    .find(|seat| self.stage.shown.turn(seat.other()) == Turn::Wait)?;
                (
                    words::turn_of(status.names.get(seat.index())?, lang),
                    Hue::Grey,
                )
            }
        })
    }
}
