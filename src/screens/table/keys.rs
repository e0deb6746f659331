//! What keys do at a table. The board has the first look at each.

use super::Table;
use crate::games::Reply;
use crate::lobby::PHRASES;
use crate::model::Seat;
use crate::screens::form::{Field, Form};
use crate::screens::{Flow, Page, Ui, account, dialog, setup};
use crate::store::MatchKind;
use crate::term::{Direction, Input, Key};
use crate::text::{Msg, Refusal, t};

#[derive(Clone, Copy)]
enum Leaving {
    Stay,
    Keep,
    End,
}

impl Table {
    /// Returns whether the player leaves.
    pub async fn input(&mut self, ui: &mut Ui<'_>, input: Input) -> Flow<bool> {
        self.refresh();
        if self.typed.is_some() {
            return Ok(self.type_move(ui, input));
        }
        if !self.watching() && !self.over() {
            match self
                .stage
                .with_scene(ui.look().lang, |shown, scene| shown.input(scene, input))
            {
                Reply::Ignored => return Box::pin(self.own_key(ui, input)).await,
                Reply::Leave => return Ok(true),
                Reply::Handled => {}
                Reply::Refuse(why) => ui.complain(why),
                Reply::Play(moves) => moves
                    .into_iter()
                    .for_each(|notation| self.play(ui, notation)),
            }
            return Ok(false);
        }
        Box::pin(self.own_key(ui, input)).await
    }

    fn type_move(&mut self, ui: &mut Ui, input: Input) -> bool {
        match input {
            Input::Key(Key::Escape) => self.typed = None,
            Input::Key(Key::Enter) => {
                let line = self
                    .typed
                    .take()
                    .map(|field| field.text())
                    .unwrap_or_default();
                if crate::service::words::is_quit(&line) {
                    return true;
                }
                if !line.trim().is_empty()
                    && let Some(notation) = ui.attempt(self.stage.config.game.read(&line))
                {
                    self.play(ui, notation);
                }
            }
            _ => self.typed.iter_mut().for_each(|field| field.input(input)),
        }
        false
    }

    async fn own_key(&mut self, ui: &mut Ui<'_>, input: Input) -> Flow<bool> {
        let (config, playing) = (self.stage.config.clone(), !self.watching() && !self.over());
        let result = match input.letter() {
            _ if input.goes_back() => {
                return if playing {
                    self.leave(ui).await
                } else {
                    Ok(true)
                };
            }
            Some(':') if playing => {
                self.typed = Some(Field::new(t::FIELD_MOVE, ""));
                Ok(())
            }
            Some('x') if playing => {
                let (question, yes) = if config.game.keeps_score() {
                    (t::ASK_END, t::END_GAME)
                } else {
                    (t::ASK_RESIGN, t::RESIGN)
                };
                let sure = dialog::confirm(ui, self, question, t::KEEP_PLAYING, yes).await?;
                if sure {
                    self.handle.resign().map(drop)
                } else {
                    Ok(())
                }
            }
            Some('v') if playing && config.kind.is_remote() => self.handle.claim().map(drop),
            Some('i') if playing && !config.game.is_solo() => self.handle.ask_for_hint(),
            Some('r') if self.over() && !self.watching() => ui.visitor.again(&self.handle).await,
            Some('t') if config.kind.is_remote() => self.talk(ui).await?,
            Some('n') if playing && config.kind == MatchKind::Local => {
                let field = Field::new(t::FIELD_SIDES, &self.status.names.join(","));
                let typed = Form::new(self, t::SETUP_NAMES, [field]).fill(ui).await?;
                typed.map_or(Ok(()), |[names]| {
                    ui.visitor.rename_sides(&self.handle, &names)
                })
            }
            Some('o') if let Some(pref) = config.game.prefs.first() => {
                setup::turn_pref(ui.visitor, config.game, pref, Direction::Right);
                self.stage.prefs = ui.visitor.game_prefs(config.game);
                ui.confirm(Msg::labelled(pref.label, pref.show_in(&self.stage.prefs)));
                Ok(())
            }
            Some('+') if self.over() && self.guest_code.is_some() => {
                account::who_are_you(ui, self).await?;
                self.guest_code.clone_from(&ui.visitor.account.guest_code);
                if let Some(ending) = self
                    .stage
                    .ending
                    .as_mut()
                    .filter(|_| self.guest_code.is_none())
                {
                    ending
                        .details
                        .retain(|detail| *detail != t::KEEP_THIS_RECORD.into());
                    self.stage.clear_feed();
                }
                Ok(())
            }
            _ => Ok(()),
        };
        ui.attempt(result);
        Ok(false)
    }

    /// Asks before leaving whatever has something at stake.
    async fn leave(&mut self, ui: &mut Ui<'_>) -> Flow<bool> {
        let config = &self.stage.config;
        let (question, answers): (Msg, _) = if config.kind.is_remote() {
            let grace = ui.visitor.arcade.config.limits.grace_seconds.count();
            (
                t::ASK_LEAVE_MATCH.with("n", grace),
                [
                    (Leaving::Stay, t::KEEP_PLAYING),
                    (Leaving::Keep, t::LEAVE_FOR_NOW),
                    (Leaving::End, t::RESIGN),
                ],
            )
        } else if config.game.is_solo()
            && !self.status.practice
            && self.stage.shown.standing().scores[Seat::First] > 0
        {
            (
                t::ASK_LEAVE_SOLO.into(),
                [
                    (Leaving::Keep, t::KEEP_FOR_LATER),
                    (
                        Leaving::End,
                        if config.game.keeps_score() {
                            t::END_GAME
                        } else {
                            t::RESIGN
                        },
                    ),
                    (Leaving::Stay, t::KEEP_PLAYING),
                ],
            )
        } else {
            return Ok(true);
        };
        let question = self
            .way_back()
            .into_iter()
            .fold(question, |first, second| Msg::spaced(first, second));
        match dialog::ask(
            ui,
            self,
            question,
            &answers.map(|(answer, label)| (answer, label.into())),
        )
        .await?
        {
            Some(Leaving::Keep) => return Ok(true),
            Some(Leaving::End) => drop(ui.attempt(self.handle.resign())),
            Some(Leaving::Stay) | None => {}
        }
        Ok(false)
    }

    async fn talk(&mut self, ui: &mut Ui<'_>) -> Flow<Result<(), Refusal>> {
        let mut answers: Vec<_> = PHRASES
            .iter()
            .enumerate()
            .map(|(index, phrase)| (Some(index), Msg::from(*phrase)))
            .collect();
        answers.push((
            None,
            if self.quiet {
                t::TALK_UNMUTE
            } else {
                t::TALK_MUTE
            }
            .into(),
        ));
        match dialog::choose(ui, self, t::ASK_PHRASE, &answers).await? {
            Some(Some(phrase)) => return Ok(ui.visitor.say(&self.handle, phrase)),
            Some(None) => self.quiet ^= true,
            None => {}
        }
        Ok(Ok(()))
    }
}
