//! Tells a match as it goes: as sentences and a text board, or as JSON states.

use super::json::{Hit, Message, PlayedMove};
use super::{Console, Result};
use crate::games::{Sheet, Turn};
use crate::model::{Seat, Verdict, Word};
use crate::service::words;
use crate::table::{Change, MatchView, Role};
use crate::text::{self, Msg, t};

pub struct Narrator<'a> {
    pub console: &'a Console<'a>,
    pub view: &'a MatchView,
    /// A guest's secret code for getting back to this seat.
    pub guest_code: Option<&'a str>,
}

impl<'a> Narrator<'a> {
    pub fn for_spectator(console: &'a Console<'a>, view: &'a MatchView) -> Self {
        Self {
            console,
            view,
            guest_code: None,
        }
    }

    pub fn sheet(&self) -> Sheet {
        let names = self.view.labels(self.console.lang);
        self.view.board.sheet(self.view.seat(), &names)
    }

    fn json(&self) -> serde_json::Value {
        let mut view = self.view.board.json(self.view.seat());
        if self.view.config.start.options.deck().is_some() {
            text::keep_language(&mut view, self.console.lang);
        }
        view
    }

    pub async fn begin(&self) -> Result {
        let Self { console, view, .. } = *self;
        if console.json {
            return self.state(Change::default(), None).await;
        }
        let MatchView { config, status, .. } = view;
        let heading = t::MATCH_HEADING.with("game", config.heading());
        let heading = heading.with("players", view.labels(console.lang).join(" - "));
        let mut lines = vec![heading.with("code", config.code.as_str())];
        if status.only_loss_counts && config.game.is_solo() {
            lines.push(t::COUNTS_AS_LOSS.into());
        } else if status.only_loss_counts {
            lines.push(t::ONLY_LOSS_COUNTS.into());
        } else if status.practice {
            lines.push(t::THIS_IS_PRACTICE.into());
        }
        let first = view.seat().unwrap_or(Seat::First);
        lines.extend(words::series(status.series, first));
        if view.seat().is_some() {
            lines.push(Msg::spaced(config.game.notation, t::TYPE_HELP));
        }
        lines.extend(config.race().and(config.game.race.twist).map(Msg::from));
        if let Some(code) = self.guest_code {
            lines.push(t::GUEST_TICKET_LINE.with("code", code));
        }
        self.print(lines).await?;
        self.board().await
    }

    async fn print(&self, lines: Vec<Msg>) -> Result {
        let lines = lines.into_iter().map(|line| self.console.text(line));
        self.console.print(lines.collect()).await
    }

    /// Tells a change that the view has taken in, and what a replay's move has thrown away.
    pub async fn change(&self, change: Change, blunder: Option<Verdict>) -> Result {
        let Self { console, view, .. } = *self;
        if console.json {
            return self.state(change, blunder).await;
        }
        let notes = change
            .notes
            .into_iter()
            .map(|note| note.among(&view.status.players));
        let by = view
            .status
            .hit_by
            .as_deref()
            .map_or(t::A_RACER.into(), Msg::verbatim);
        let hit = change.hit.as_ref().map(|_| t::HIT_BY.with("name", by));
        let undone = change.undone.map(|moves| t::TOOK_BACK.with("n", moves));
        let lines = hit
            .into_iter()
            .chain(undone)
            .chain(notes)
            .chain(blunder.map(words::blunder))
            .collect();
        self.print(lines).await?;
        // A board after each move of a rival who plays at once would bury the player's own.
        if change.is_reply
            || change.turn_came
            || change.hit.is_some()
            || view.is_over()
            || view.seat().is_none()
        {
            self.board().await?;
        }
        self.print(Vec::from_iter(words::outcome(view))).await
    }

    pub async fn board(&self) -> Result {
        let console = self.console;
        if console.json {
            return console.object(Message::Board { view: self.json() }).await;
        }
        let mut lines = self.sheet().lines(console.lang);
        lines.extend(self.prompt().map(|prompt| console.text(prompt)));
        console.print(lines).await
    }

    /// Says whose turn it is.
    fn prompt(&self) -> Option<Msg> {
        let MatchView { board, status, .. } = self.view;
        match (status.role, self.view.turn(), status.clocks) {
            (Role::Seat(seat), Turn::Go, Some(clocks)) => {
                Some(t::YOUR_TURN_CLOCK.with("time", text::duration(clocks[seat])))
            }
            (Role::Seat(_), Turn::Go, None) => Some(t::YOUR_TURN.into()),
            (_, Turn::Rest(_), _) => None,
            _ => {
                let to_move = board.turns().find(|turn| *turn == Turn::Go)?;
                Some(words::turn_of(&status.players[to_move]))
            }
        }
    }

    async fn state(&self, change: Change, blunder: Option<Verdict>) -> Result {
        let MatchView {
            config,
            board,
            status,
        } = self.view;
        let seat = self.view.seat();
        let your_turn = self.view.turn() == Turn::Go;
        let legal = board.legal(seat.unwrap_or(Seat::First));
        let played = change
            .played
            .map(|(seat, r#move)| PlayedMove { seat, r#move });
        let state = Message::State {
            table: &config.code,
            r#match: status.id,
            game: config.game.id,
            seat,
            players: status.players.names(),
            your_turn,
            played: Vec::from_iter(played),
            legal: legal.map(|legal| if your_turn { legal } else { Vec::new() }),
            view: self.json(),
            outcome: board.outcome(),
            reply: change.is_reply,
            undone: change.undone,
            helped: status.helped,
            clocks: status.clocks.map(|both| both.map(|left| left.as_millis())),
            guest_code: self.guest_code,
            threw_away: blunder.map(Verdict::word),
            hit: change.hit.map(|r#move| {
                Box::new(Hit {
                    by: status.hit_by.as_deref(),
                    r#move,
                })
            }),
        };
        self.console.object(state).await
    }
}
