//! What a line typed at a table does.

use std::time::Duration;

use super::Sitting;
use crate::commands::{Console, Result};
use crate::games::{Level, Turn};
use crate::lobby::{PHRASES, Rival, Role, Setup};
use crate::model::{TableCode, fold};
use crate::service::{Visitor, words};
use crate::term::Stop;
use crate::text::{Code, Msg, t};

pub enum Next {
    Go,
    Wait,
    Quit,
}

impl Sitting {
    /// Carries out a line. A refusal is told, and play goes on.
    pub(super) async fn obey(
        &mut self,
        console: &Console<'_>,
        visitor: &Visitor,
        line: String,
    ) -> Result<Next> {
        match self.attempt(console, visitor, line).await {
            Err(Stop::Refused(refusal)) => console.refuse(&refusal).await.map(|()| Next::Go),
            other => other,
        }
    }

    async fn attempt(
        &mut self,
        console: &Console<'_>,
        visitor: &Visitor,
        line: String,
    ) -> Result<Next> {
        let (folded, game) = (fold(&line), self.narrator.config.game);
        let (word, rest) = folded.split_once(' ').unwrap_or((&folded, ""));
        let waiting = self.status.id.is_none() && self.status.role != Role::Spectator;
        match (word, rest) {
            ("", _) => {}
            _ if words::is_quit(&line) => return Ok(Next::Quit),
            ("help" | "ayuda" | "ajuda" | "?", "") => {
                for phrase in [
                    game.rules,
                    game.notation,
                    if game.is_solo() {
                        t::SOLO_WORDS
                    } else {
                        t::TABLE_WORDS
                    },
                ] {
                    console.sentence("help", phrase.into()).await?;
                }
            }
            ("say" | "decir" | "dizer", "") => {
                for (number, phrase) in (1_u32..).zip(PHRASES) {
                    console
                        .sentence("help", Msg::labelled(Msg::verbatim(number), phrase))
                        .await?;
                }
            }
            ("say" | "decir" | "dizer", number) => visitor.say(
                &self.handle,
                number.parse().unwrap_or(0_usize).wrapping_sub(1),
            )?,
            ("computer" | "computadora" | "computador", "")
                if waiting && self.narrator.config.played_for.is_none() =>
            {
                let choices = self.narrator.config.start.options.choices();
                let setup = Setup::new(game, Rival::Bot(Level::Medium), choices)?;
                *self = Self::new(visitor.play(&setup, console.input_mode()).await?);
            }
            ("join", code) if !code.is_empty() => {
                *self = Self::new(
                    visitor
                        .join(&TableCode::typed(code), console.input_mode())
                        .await?,
                )
            }
            ("decline", code) if !code.is_empty() => {
                visitor.decline(&TableCode::typed(code))?;
                console.done().await?;
            }
            // From a pipe these are meant for the match, which has yet to begin.
            ("board" | "tablero" | "tabuleiro" | "resign" | "rendirse" | "desistir", "")
                if waiting && !console.is_interactive() =>
            {
                return Ok(self.hold(line));
            }
            ("board" | "tablero" | "tabuleiro", "") if waiting => {
                return Err(Code::Refused.because(t::NOT_BEGUN).into());
            }
            _ if self.status.id.is_none() && !waiting => {
                return Err(Code::Refused.because(t::NOT_BEGUN).into());
            }
            ("board" | "tablero" | "tabuleiro", "") => self.narrator.board(console).await?,
            ("row" | "fila" | "linha" | "column" | "columna" | "coluna", label) if !waiting => {
                let sheet = self.narrator.sheet(console);
                let lines = if word.starts_with("col") {
                    sheet.column(label, console.lang)
                } else {
                    sheet.row(label, console.lang)
                };
                if lines.is_empty() || label.is_empty() {
                    return Err(Code::Usage.because(t::NO_SUCH_LINE).into());
                }
                for line in lines {
                    console.sentence("board", Msg::verbatim(line)).await?;
                }
            }
            ("resign" | "rendirse" | "desistir", "") => self.reply_at = Some(self.handle.resign()?),
            ("hint" | "pista" | "dica", "") if self.must_wait() => return Ok(self.hold(line)),
            ("hint" | "pista" | "dica", "") => {
                self.handle.ask_for_hint()?;
                self.wants_hint = true;
            }
            ("claim" | "reclamar" | "reivindicar", "") => {
                self.reply_at = Some(self.handle.claim()?)
            }
            ("again" | "otra" | "outra", "" | "vez") | ("de", "nuevo" | "novo") => {
                visitor.again(&self.handle).await?;
                if !self.handle.status().moved {
                    console.say(t::REMATCH_ASKED).await?;
                }
            }
            ("names" | "nombres" | "nomes", _) => {
                visitor.rename_sides(
                    &self.handle,
                    line.trim().split_once(' ').map_or("", |(_, names)| names),
                )?;
                console.done().await?;
            }
            _ => {
                let notation = game.read(&line)?;
                if self.must_wait() {
                    return Ok(self.hold(line));
                }
                self.reply_at = Some(self.handle.play(notation)?);
            }
        }
        Ok(Next::Go)
    }

    fn hold(&mut self, line: String) -> Next {
        self.held = Some(line);
        Next::Wait
    }

    /// A move that comes early waits for its turn, unless that turn may never come.
    fn must_wait(&self) -> bool {
        let Some(seat) = self.narrator.seat() else {
            return false;
        };
        match self.status.rivals_grace() {
            _ if self.status.id.is_none() => true,
            grace if self.told.result => self.status.again[seat.index()] && grace.is_none(),
            Some(Duration::ZERO) => matches!(self.narrator.turn(), Turn::Rest(_)),
            _ => self.narrator.turn() != Turn::Go,
        }
    }
}
