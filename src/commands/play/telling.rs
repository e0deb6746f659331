//! Saying what is new at a table, each thing once.

use std::collections::HashSet;
use std::time::Duration;

use serde_json::json;

use super::Sitting;
use crate::commands::narrator::{Narrator, is_natural_end};
use crate::commands::{Console, Result};
use crate::lobby::{Role, Suggestion};
use crate::model::{Event, Seat};
use crate::service::{Visitor, words};
use crate::text::{Msg, t};

/// What has been said once and is not to be repeated.
#[derive(Default)]
pub struct Told {
    waiting: bool,
    begun: bool,
    pub result: bool,
    delay: bool,
    rematch: bool,
    /// Whether the rival is away, and then whether their grace is over.
    absence: Option<bool>,
    watchers: usize,
    talk: HashSet<u32>,
}

fn first_time(done: &mut bool) -> bool {
    !std::mem::replace(done, true)
}

impl Sitting {
    /// Tells the hint that was asked for. Returns whether it is still to come.
    pub(super) async fn tell_hint(&mut self, console: &Console<'_>) -> Result<bool> {
        let suggestion = self.status.suggestion.as_ref().filter(|_| self.wants_hint);
        self.wants_hint = suggestion == Some(&Suggestion::Thinking);
        if let Some(found @ Suggestion::Move(notation)) = suggestion {
            let words = words::suggestion(found);
            match console.json {
                true => {
                    console
                        .object(json!({"type": "hint", "move": notation}))
                        .await?
                }
                false => console.say(words).await?,
            }
        }
        Ok(self.wants_hint)
    }

    pub(super) async fn catch_up(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        let (entries, status) = self.handle.news();
        let reply_at = self.reply_at.take();
        let changes = entries
            .into_iter()
            .enumerate()
            .filter(|(_, entry)| entry.is_step());
        self.untold
            .extend(changes.map(|(index, entry)| (entry, Some(index) == reply_at)));
        let Narrator {
            id,
            names,
            role,
            clocks,
            ..
        } = &mut self.narrator;
        (*id, *role, *clocks) = (status.id, status.role, status.clocks);
        names.clone_from(&status.names);
        self.status = status;

        if let Some(why) = &self.status.closed {
            return Err(why.clone().into());
        }
        if self.status.id.is_none() {
            return self.tell_waiting(console, visitor).await;
        }
        if first_time(&mut self.told.begun) {
            let seated = self.status.role != Role::Spectator;
            self.narrator.guest_code = visitor.account.guest_code.clone().filter(|_| seated);
            let practice = if self.status.only_loss_counts {
                Some(self.what_counts())
            } else {
                self.status.practice.then(|| t::THIS_IS_PRACTICE.into())
            };
            let series = words::series(
                self.status.series,
                self.narrator.seat().unwrap_or(Seat::First),
            );
            self.narrator
                .begin(console, practice.into_iter().chain(series).collect())
                .await?;
        }
        while let Some((first, reply)) = self.untold.front().cloned() {
            let ending = self
                .untold
                .get(1)
                .map(|(entry, _)| entry.clone())
                .filter(is_natural_end);
            let ends = ending.is_some() || matches!(first.event, Event::End(..));
            // A result is shown only once it is on the disk.
            if ends && self.status.saved.is_none() {
                break;
            }
            let entries: Vec<_> = [first].into_iter().chain(ending).collect();
            self.untold.drain(..entries.len());
            self.narrator.change(console, &entries, reply).await?;
        }
        self.tell_remarks(console, visitor).await
    }

    fn what_counts(&self) -> Msg {
        if self.narrator.config.game.is_solo() {
            return t::COUNTS_AS_LOSS.into();
        }
        t::ONLY_LOSS_COUNTS.into()
    }

    async fn tell_waiting(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        if self.status.moved || !first_time(&mut self.told.waiting) {
            return Ok(());
        }
        let config = &self.narrator.config;
        if console.json {
            return console
                .object(json!({"type": "waiting", "table": config.code}))
                .await;
        }
        if config.tournament().is_some() {
            return console.say(t::LOOKING_FOR_RIVAL).await;
        }
        console
            .say(match &self.status.invited {
                Some(name) => t::WAITING_FOR.with("name", name),
                None => t::WAITING_AT
                    .with("code", config.code.as_str())
                    .with("line", visitor.arcade.address.invitation(&config.code)),
            })
            .await?;
        if self.status.role != Role::Spectator && !config.game.levels.is_empty() {
            console.say(t::TYPE_COMPUTER).await?;
        }
        Ok(())
    }

    async fn tell_remarks(&mut self, console: &Console<'_>, visitor: &Visitor) -> Result {
        let (status, told, over) = (
            &self.status,
            &mut self.told,
            self.narrator.position.outcome().is_some(),
        );
        for said in status
            .talk
            .iter()
            .filter(|said| !told.talk.contains(&said.serial) && !visitor.account.prefs.no_talk)
        {
            console.sentence("talk", said.words()).await?;
        }
        told.talk = status.talk.iter().map(|said| said.serial).collect();
        if !std::mem::replace(&mut told.delay, status.saving_delayed) && status.saving_delayed {
            console.say(t::SAVING_DELAYED).await?;
        }
        let Role::Seat(seat) = status.role else {
            let away = status
                .names
                .iter()
                .zip(status.grace)
                .find_map(|(name, grace)| grace.map(|_| name));
            if let Some(name) = away.filter(|_| told.absence.is_none() && !over && !console.json) {
                console.say(t::PLAYER_AWAY.with("name", name)).await?;
            }
            told.absence = away.map(|_| false);
            return self.tell_result(console, visitor, over).await;
        };

        if !console.json
            && !over
            && std::mem::replace(&mut told.watchers, status.watchers) < status.watchers
        {
            console.say(t::WATCHING.with("n", status.watchers)).await?;
        }
        let rival = status
            .names
            .get(seat.other().index())
            .cloned()
            .unwrap_or_default();
        let grace = status.rivals_grace().filter(|_| !status.moved);
        let absence = grace.map(|left| left.is_zero() || over);
        if std::mem::replace(&mut told.absence, absence) != absence
            && self.untold.is_empty()
            && !(over && (console.json || self.narrator.config.played_for.is_some()))
        {
            let (presence, remark) = match grace {
                None => ("back", t::RIVAL_BACK.into()),
                Some(_) if over => ("gone", t::RIVAL_HAS_LEFT.into()),
                Some(Duration::ZERO) => ("gone", t::TYPE_CLAIM.into()),
                Some(left) => (
                    "away",
                    t::RIVAL_AWAY.with("n", left.as_secs_f32().ceil() as i64),
                ),
            };
            let remark = remark.with("name", &rival);
            match console.json {
                true => {
                    let message = console.text(remark);
                    console
                        .object(json!({"type": "rival", "presence": presence, "message": message}))
                        .await?
                }
                false => console.say(remark).await?,
            }
        }
        if status.again[seat.other().index()] && !status.moved && first_time(&mut told.rematch) {
            console.say(t::WANTS_REMATCH.with("name", rival)).await?;
        }
        self.tell_result(console, visitor, over).await
    }

    /// What the result means for the player.
    async fn tell_result(
        &mut self,
        console: &Console<'_>,
        visitor: &Visitor,
        over: bool,
    ) -> Result {
        if !over
            || !first_time(&mut self.told.result)
            || console.json
            || self.status.role == Role::Spectator
        {
            return Ok(());
        }
        let (config, saved) = (
            &self.narrator.config,
            self.status.saved.clone().unwrap_or_default(),
        );
        if let (Some(ratings), Some(seat)) = (saved.ratings, self.narrator.seat()) {
            console
                .say(words::rating_change(ratings[seat.index()]))
                .await?;
        }
        if (saved.ranked || config.game.is_solo())
            && let Some(own) = visitor.own_line(config).await
        {
            console.say(words::own_best(config.game, &own)).await?;
        }
        if let Some(why) = saved.over_daily_limit {
            console.say(why).await?;
        }
        if config.tournament().is_none() {
            console.say(t::TYPE_AGAIN).await?;
        }
        Ok(())
    }
}
