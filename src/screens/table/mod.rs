//! A live table on the full screen: following its log, and saying how things stand.

mod keys;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Rect;

use super::chrome::Heading;
use super::form::Field;
use super::stage::{Ending, Remark, Stage};
use super::{Flow, Page, Place, Ui, waiting};
use crate::games::Turn;
use crate::lobby::{Attendance, Role, Status};
use crate::model::{Outcome, Seat};
use crate::service::{Visitor, words};
use crate::store::{Company, Leaderboard};
use crate::term::{Canvas, Hint, Hue, Key, inset};
use crate::text::{Msg, t};

pub struct Table {
    attendance: Attendance,
    pub status: Status,
    pub stage: Stage,
    /// Moves made during a rest, which wait for its end.
    queued: VecDeque<String>,
    /// The move being typed after `:`.
    typed: Option<Field>,
    /// The phrases already shown.
    heard: Vec<u32>,
    quiet: bool,
    /// A guest's secret code for getting back in.
    ticket: Option<String>,
    /// Whether the rival has moved since the player was last rung for.
    turn_came: bool,
}

impl Table {
    pub fn new(mut attendance: Attendance, visitor: &Visitor) -> Self {
        let header = attendance.header().clone();
        let stage = Stage::new(
            header.clone(),
            attendance.position().with_board(),
            visitor.game_prefs(header.game),
        );
        let (status, account) = (attendance.status(), &visitor.account);
        let (quiet, ticket) = (account.prefs.no_talk, account.ticket.clone());
        let mut table = Self {
            attendance,
            status,
            stage,
            queued: VecDeque::new(),
            typed: None,
            heard: Vec::new(),
            quiet,
            ticket,
            turn_came: false,
        };
        if let Some(words) = table.way_back().filter(|_| header.company.is_remote()) {
            table.stage.remark(Remark::Said(words));
        }
        table.refresh();
        table
    }

    fn way_back(&self) -> Option<Msg> {
        self.ticket
            .as_ref()
            .filter(|_| !self.watching())
            .map(|ticket| t::GUEST_TICKET.with("code", ticket))
    }

    fn watching(&self) -> bool {
        self.status.role == Role::Spectator
    }

    fn over(&self) -> bool {
        self.stage.shown.outcome().is_some()
    }

    fn turn(&self) -> Turn {
        self.stage
            .viewer
            .map_or(Turn::Wait, |seat| self.stage.shown.turn(seat))
    }

    /// Catches up with the table, and does what follows from that.
    pub async fn settle(&mut self, ui: &mut Ui<'_>) -> Flow<()> {
        self.refresh();
        if self.status.moved {
            self.attendance.move_on()?;
            let (header, shown) = (
                self.attendance.header().clone(),
                self.attendance.position().with_board(),
            );
            self.stage = Stage::new(header, shown, self.stage.prefs.clone());
            self.heard.clear();
            self.queued.clear();
            self.refresh();
        }
        while self.turn() == Turn::Go
            && let Some(notation) = self.queued.pop_front()
        {
            self.play(ui, notation);
        }
        if std::mem::take(&mut self.turn_came) {
            ui.drop_complaint();
            if self.stage.header.company.is_remote() {
                ui.ring();
            }
        }
        if let Some(outcome) = self
            .stage
            .shown
            .outcome()
            .filter(|_| self.stage.ending.is_none() && self.status.receipt.is_some())
        {
            let ending = Box::pin(self.ending(ui, &outcome)).await;
            self.stage.end(ending);
            ui.drop_complaint();
        }
        Ok(())
    }

    fn play(&mut self, ui: &mut Ui, notation: String) {
        if matches!(self.turn(), Turn::Rest(_)) {
            self.queued
                .extend((self.queued.len() < 4).then_some(notation));
        } else if ui.attempt(self.attendance.play(notation)).is_none() {
            self.queued.clear();
        }
        self.refresh();
    }

    async fn ending(&self, ui: &Ui<'_>, outcome: &Outcome) -> Ending {
        let (header, receipt) = (
            &self.stage.header,
            self.status.receipt.clone().unwrap_or_default(),
        );
        let own = if let Role::Seat(seat) = self.status.role {
            Some(seat)
        } else {
            None
        };
        let result = words::outcome(
            header.game,
            outcome,
            &words::names(&self.status.names, ui.look().lang),
            own,
        );
        let won = outcome
            .winner
            .is_some_and(|winner| self.status.role.holds(winner));
        let mut ending = Ending {
            cheer: won.then_some(t::CHEER_WIN),
            result,
            details: Vec::new(),
        };
        let Some(seat) = own else { return ending };
        ending.details.extend(
            receipt
                .ratings
                .map(|ratings| words::rating_change(ratings[seat.index()])),
        );
        if header.game.is_solo()
            && let Ok((_, Some(best))) = ui
                .visitor
                .top(&Leaderboard::main(header.game, &header.options), 0)
                .await
        {
            ending.details.push(words::own_best(header.game, &best));
            if Some(best.earned_in) == self.status.id {
                ending.cheer = Some(t::CHEER_RECORD);
                ending
                    .details
                    .extend(self.ticket.as_ref().map(|_| t::KEEP_THIS_RECORD.into()));
            }
        }
        if receipt.met_too_often {
            ending.details.push(t::MET_TOO_OFTEN.into());
        }
        ending
    }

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
                    t::RIVAL_AWAY
                        .with("name", name)
                        .with("n", left.as_secs() as i64 + 1),
                    Hue::Orange,
                )
            }
            _ if self.stage.header.game.is_solo() => self
                .stage
                .shown
                .standing()
                .winner
                .map(|_| (t::WON_PLAY_ON.into(), Hue::Green))?,
            _ if self.turn() == Turn::Go && !self.stage.shown.turns().contains(&Turn::Wait) => {
                (t::RACE_ON.into(), Hue::Green)
            }
            _ if self.turn() == Turn::Go && status.role != Role::Both => {
                (t::YOUR_TURN.into(), Hue::Green)
            }
            _ => match self.stage.shown.turns() {
                [Turn::Go, Turn::Wait] => (t::TURN_OF.with("name", name(Seat::First)), Hue::Grey),
                [Turn::Wait, Turn::Go] => (t::TURN_OF.with("name", name(Seat::Second)), Hue::Grey),
                _ => return None,
            },
        })
    }
}

impl Page for Table {
    fn heading(&self) -> Heading {
        let (header, status) = (&self.stage.header, &self.status);
        let kind = if status.practice {
            t::PRACTICE
        } else {
            t::RANKED
        };
        let left = t::TABLE_HEADING
            .with("game", header.game.heading(&header.options))
            .with("code", header.code.as_str())
            .with("kind", kind);

        let first = self
            .stage
            .viewer
            .filter(|_| status.role != Role::Both)
            .unwrap_or(Seat::First);
        let series = words::series(status.series, first);
        let watchers = (status.watchers > 0).then(|| t::WATCHING.with("n", status.watchers));
        Heading::Bar(
            left,
            series
                .into_iter()
                .chain(watchers)
                .reduce(|first, second| t::JOINED.with("first", first).with("second", second)),
        )
    }

    fn hints(&self) -> Vec<Hint> {
        if self.typed.is_some() {
            return vec![
                Hint::key(Key::Enter, t::HINT_PLAY),
                Hint::key(Key::Escape, t::HINT_CANCEL),
            ];
        }
        let (header, playing) = (&self.stage.header, !self.watching() && !self.over());
        let mut hints = Vec::new();
        let mut offer =
            |when: bool, letter, does| hints.extend(when.then(|| Hint::letter(letter, does)));
        offer(
            playing && self.status.rivals_grace() == Some(Duration::ZERO),
            'v',
            t::HINT_CLAIM,
        );
        offer(
            self.over() && !self.watching() && self.status.rivals_grace().is_none(),
            'r',
            if header.game.is_solo() {
                t::HINT_AGAIN
            } else {
                t::HINT_REMATCH
            },
        );
        offer(self.over() && self.ticket.is_some(), '+', t::HINT_SIGN_IN);
        if playing {
            hints.extend(self.stage.shown.hints(self.stage.viewer));
        }
        let mut offer =
            |when: bool, letter, does| hints.extend(when.then(|| Hint::letter(letter, does)));
        offer(header.company.is_remote(), 't', t::HINT_SAY);
        offer(
            playing && header.company == Company::Local,
            'n',
            t::HINT_NAMES,
        );
        offer(
            playing,
            'x',
            if header.game.is_solo() {
                t::HINT_END
            } else {
                t::HINT_RESIGN
            },
        );
        offer(
            !header.game.prefs.is_empty(),
            'o',
            header
                .game
                .prefs
                .first()
                .map_or(t::VERBATIM, |pref| pref.label),
        );
        offer(playing, ':', t::HINT_TYPE);
        offer(true, 'q', t::HINT_LEAVE);
        hints
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Visitor) {
        let (look, row) = (
            canvas.look,
            inset(area, 1, area.height.saturating_sub(1), 1, 0),
        );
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
            (Some(remark), Some((news, hue)))
                if crate::term::width(&remark) + crate::term::width(&news) < row.width =>
            {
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
                    if crate::term::width(&news) <= row.width {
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
        let game = self.stage.header.game;
        [
            game.rules.into(),
            t::HELP_TYPING.with("notation", game.notation),
        ]
        .into_iter()
        .chain(self.way_back())
        .collect()
    }

    fn refresh(&mut self) {
        let (entries, status) = self.attendance.news();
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

/// Plays or watches at a table until the player leaves.
pub async fn sit(ui: &mut Ui<'_>, mut attendance: Attendance) -> Flow {
    ui.look_away();
    if attendance.status().id.is_none() {
        attendance = match Box::pin(waiting::show(ui, attendance)).await? {
            Ok(attendance) => attendance,
            Err(place) => return Ok(place),
        };
    }
    let mut table = Table::new(attendance, ui.visitor);
    let header = table.stage.header.clone();
    ui.waiting
        .take_if(|_| header.company.is_remote() && !table.watching());
    if header.game.is_solo()
        && !table.watching()
        && let Ok((_, Some(best))) = ui
            .visitor
            .top(&Leaderboard::main(header.game, &header.options), 0)
            .await
    {
        table.stage.aside = Some(words::own_best(header.game, &best));
    }
    loop {
        table.settle(ui).await?;
        if let Some(input) = ui.next(&mut table).await?
            && table.input(ui, input).await?
        {
            return Ok(Place::Back);
        }
    }
}
