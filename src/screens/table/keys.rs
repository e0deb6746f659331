//! What keys do at a table. The board has the first look at each.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{TablePage, action_for};
use crate::games::{MatchKind, Reply};
use crate::lobby::Setup;
use crate::model::Seat;
use crate::screens::form::{Field, ask_line};
use crate::screens::{Exit, Flow, Route, Ui, account, coach, dialog, next_input, replay, setup};
use crate::service::{Acted, words};
use crate::table::{Action, Asks, MatchView, PHRASES};
use crate::term::{Direction, Input, Key};
use crate::text::{Msg, t};

enum Leaving {
    Stay,
    Keep,
    End,
}

/// Any key or click but those that leave, give up, type a move or change how the board works.
fn starts_the_time(input: Input) -> bool {
    let is_key = matches!(input, Input::Key(_))
        && !input.goes_back()
        && !matches!(input.letter(), Some('x' | 'o' | ':'));
    is_key || input.clicked().is_some()
}

impl TablePage {
    /// Like [`next_input`], less what only puts away the rules or moves among an ending's buttons.
    pub async fn next_input(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Input>> {
        let was_teaching = self.teaching;
        let input = next_input(ui, self).await?;
        let is_click = input.and_then(Input::clicked).is_some();
        self.teaching &= !is_click && !matches!(input, Some(Input::Key(_)));
        if was_teaching && !self.teaching {
            let mut prefs = ui.visitor.account.prefs.clone();
            let game = self.handle.view.config.game.id;
            prefs.taught.retain(|known| known != game);
            prefs.taught.push(game.into());
            ui.visitor.set_prefs(prefs);
            if is_click
                || input == Some(Input::Key(Key::Escape))
                || self.handle.view.config.game.needs_a_look
            {
                return Ok(None);
            }
        }
        if self.display.ending.is_none() {
            return Ok(input);
        }
        let steps = self.next_steps();
        Ok(input.and_then(|input| self.buttons.input(&steps, input)))
    }

    /// Breaks if the player leaves.
    pub async fn input(&mut self, ui: &mut Ui<'_>, input: Input) -> Flow<ControlFlow<()>> {
        self.take_events();
        let view = &mut self.handle.view;
        let mut reply = Reply::Ignored;
        if let Some(field) = self.typed.take() {
            reply = self.type_move(*field, input);
        } else if view.status.covered
            && view.config.game.has_cover
            && view.is_playing()
            && starts_the_time(input)
        {
            self.handle.uncover();
            return Ok(Continue(()));
        } else if view.is_playing() {
            reply = self.display.input(view, input);
        }
        match reply {
            Reply::Ignored if input.goes_back() => return Box::pin(self.leave(ui)).await,
            Reply::Ignored => Box::pin(self.own_key(ui, input)).await?,
            Reply::Leave => return Ok(Break(())),
            Reply::Handled => {}
            Reply::Refuse(why) => ui.complain(why),
            Reply::Play(moves) => {
                for notation in moves {
                    self.play(ui, notation);
                }
            }
        }
        Ok(Continue(()))
    }

    fn type_move(&mut self, mut field: Field, input: Input) -> Reply<String> {
        let line = field.text();
        match input {
            Input::Key(Key::Escape) => Reply::Handled,
            Input::Key(Key::Enter) if words::is_quit(&line) => Reply::Leave,
            Input::Key(Key::Enter) if line.trim().is_empty() => Reply::Handled,
            Input::Key(Key::Enter) => match self.handle.view.config.game.read(&line) {
                Ok(notation) => Reply::play(notation),
                Err(refusal) => Reply::Refuse(refusal.why),
            },
            _ => {
                field.input(input);
                self.typed = Some(Box::new(field));
                Reply::Handled
            }
        }
    }

    async fn own_key(&mut self, ui: &mut Ui<'_>, input: Input) -> Flow<()> {
        let config = &self.handle.view.config;
        let replayable = if self.offers_replay() { self.id } else { None };
        match (input.letter(), replayable) {
            (Some('v'), Some(id)) => return replay::open(ui, id).await,
            (Some('p'), Some(_)) if config.day().is_some() => {
                return Err(Exit::Called(Route::Daily));
            }
            (Some('c'), Some(id)) => return coach::open(ui, id).await,
            (Some('n'), _) if let Some(level) = self.next_rival => {
                let next = Setup::against(
                    config.game,
                    level,
                    config.game.renew(&config.start.options)?,
                );
                return Err(Exit::Called(setup::begin_or_go_back(ui, &next).await?));
            }
            _ => {}
        }
        if let Some(action) = action_for(&self.handle, input) {
            return self.ask_and_act(ui, action).await;
        }
        let view = &self.handle.view;
        let game = view.config.game;
        match input.letter() {
            Some(':') if view.is_playing() => {
                self.typed = Some(Box::new(Field::new(t::FIELD_MOVE, "")))
            }
            Some('o') if let Some(pref) = game.prefs.first() => {
                setup::turn_pref(ui.visitor, game, pref, Direction::Right);
                self.display.prefs = game.chosen_prefs(&ui.visitor.account.prefs);
                ui.reassure(Msg::labelled(pref.label, pref.show_in(&self.display.prefs)));
            }
            Some('+') if view.is_over() && self.guest_code.is_some() => {
                account::who_are_you(ui, self).await?;
                self.guest_code = ui.visitor.account.guest_code.clone();
                if self.guest_code.is_none()
                    && let Some(ending) = &mut self.display.ending
                {
                    let advice = t::KEEP_THIS_RECORD.into();
                    ending.details.retain(|detail| *detail != advice);
                    self.display.clear_feed();
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Asks for what an action needs, and does it.
    async fn ask_and_act(&mut self, ui: &mut Ui<'_>, action: Action) -> Flow<()> {
        let MatchView { config, status, .. } = &self.handle.view;
        if let Err(refusal) = action.check_available(config, status) {
            // Most actions are never there for a spectator, or in a game for one.
            if !status.is_spectator() && (!config.game.is_solo() || action == Action::Undo) {
                ui.complain(refusal.why);
            }
            return Ok(());
        }
        let text = match action.info(config.game).asks {
            Asks::Nothing => Some(String::new()),
            Asks::Confirmation {
                mut question,
                mut yes,
            } => {
                if self.race.is_some() {
                    (question, yes) = (t::ASK_GIVE_UP_RACE, t::RESIGN);
                }
                let sure = dialog::confirm(ui, self, question, [t::KEEP_PLAYING, yes]).await?;
                sure.then(String::new)
            }
            Asks::Phrase => self.choose_phrase(ui).await?,
            Asks::Names => {
                let field = Field::new(t::FIELD_SIDES, &status.players.names().join(","));
                ask_line(ui, self, t::SETUP_NAMES, field).await?
            }
        };
        match text {
            Some(text) => self.act(ui, action, &text).await,
            None => Ok(()),
        }
    }

    async fn act(&mut self, ui: &mut Ui<'_>, action: Action, text: &str) -> Flow<()> {
        let was_helped = self.handle.view.status.helped;
        let matches = &ui.arcade.matches;
        let acted = matches.act(ui.me()?, &mut self.handle, action, text).await;
        if !was_helped
            && self.handle.view.config.kind == MatchKind::Computer
            && self.handle.current_status().helped
        {
            ui.reassure(t::HELP_HAS_A_PRICE);
        }
        match ui.attempt(acted) {
            Some(Acted::TryAgain(id)) => Err(Exit::Called(
                ui.arcade
                    .homework
                    .play(ui.me()?, id, ui.mode())
                    .await?
                    .into(),
            )),
            Some(Acted::Start(next)) => Err(Exit::Called(
                Box::pin(setup::begin_or_go_back(ui, &next)).await?,
            )),
            _ => Ok(()),
        }
    }

    /// The number of a phrase. The last answer turns the others' talk off or on instead.
    async fn choose_phrase(&mut self, ui: &mut Ui<'_>) -> Flow<Option<String>> {
        let switch = if self.quiet {
            t::TALK_UNMUTE
        } else {
            t::TALK_MUTE
        };
        let answers = Vec::from_iter((1..).zip(PHRASES.into_iter().chain([switch])));
        let number = dialog::choose(ui, self, t::ASK_PHRASE, answers).await?;
        if number > Some(PHRASES.len()) {
            self.quiet = !self.quiet;
            return Ok(None);
        }
        Ok(number.map(|number| number.to_string()))
    }

    /// Asks before leaving whatever has something at stake.
    async fn leave(&mut self, ui: &mut Ui<'_>) -> Flow<ControlFlow<()>> {
        let view = &self.handle.view;
        let game = view.config.game;
        let stay = (Leaving::Stay, t::KEEP_PLAYING);
        let has_scored = view.board.standing().scores[Seat::First] > 0;
        let (mut question, answers) = if !view.is_playing() || self.race.is_some() {
            return Ok(Break(()));
        } else if view.config.kind.is_remote() {
            let grace = ui.arcade.config.limits.grace_seconds.count();
            let keep = (Leaving::Keep, t::LEAVE_FOR_NOW);
            let answers = [stay, keep, (Leaving::End, t::RESIGN)];
            (t::ASK_LEAVE_MATCH.with("n", grace), answers)
        } else if game.is_solo() && !view.status.practice && has_scored {
            let end = if game.keeps_score() {
                t::END_GAME
            } else {
                t::RESIGN
            };
            let keep = (Leaving::Keep, t::KEEP_FOR_LATER);
            (t::ASK_LEAVE_SOLO.into(), [stay, keep, (Leaving::End, end)])
        } else {
            return Ok(Break(()));
        };
        if let Some(way_back) = self.way_back() {
            question = Msg::spaced(question, way_back);
        }
        match dialog::ask_whether(ui, self, question, answers, 1).await? {
            Some(Leaving::Keep) => return Ok(Break(())),
            Some(Leaving::End) => self.act(ui, Action::Resign, "").await?,
            Some(Leaving::Stay) | None => {}
        }
        Ok(Continue(()))
    }
}
