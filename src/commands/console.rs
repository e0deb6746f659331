//! Lines in and lines out. On a terminal, typing is echoed and can be corrected.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Format, Result};
use crate::lobby::{InputMode, Notice};
use crate::model::{Lang, clean, fold};
use crate::service::Visitor;
use crate::term::{Closed, Key, Link, Signal, Stream, width};
use crate::text::{Code, Msg, Refusal, t};

pub enum Typed {
    Line(String),
    Nothing,
    End,
}

pub struct Console<'a> {
    pub link: &'a mut Link,
    pub lang: Lang,
    pub json: bool,
    /// A person is at the other end, even if the link has no terminal.
    pub attended: bool,
    typed: String,
    ended: bool,
    /// A password is being typed.
    hidden: bool,
}

impl<'a> Console<'a> {
    pub fn new(link: &'a mut Link, format: Format, lang: Lang) -> Self {
        Self {
            attended: link.terminal.kind.is_some(),
            link,
            lang,
            json: format.json,
            typed: String::new(),
            ended: false,
            hidden: false,
        }
    }

    fn on_terminal(&self) -> bool {
        self.link.terminal.kind.is_some()
    }

    /// Whether a person can be asked questions.
    pub fn is_interactive(&self) -> bool {
        self.on_terminal() && !self.json
    }

    pub fn input_mode(&self) -> InputMode {
        if self.json {
            InputMode::Json
        } else {
            InputMode::Lines
        }
    }

    pub fn text(&self, msg: impl Into<Msg>) -> String {
        msg.into().text(self.lang).into_owned()
    }

    async fn send(&self, stream: Stream, mut text: String) -> Result {
        text.push('\n');
        if self.on_terminal() {
            text = text.replace('\n', "\r\n");
        }
        if self.is_interactive() && !self.typed.is_empty() && !self.hidden {
            // Output has cut into a half-typed line, so show that again.
            text = format!("\r\n{text}{}", self.typed);
        }
        Ok(self
            .link
            .write(
                if self.on_terminal() {
                    Stream::Out
                } else {
                    stream
                },
                text.into_bytes(),
            )
            .await?)
    }

    pub async fn print(&self, lines: impl IntoIterator<Item = String>) -> Result {
        let text = lines.into_iter().collect::<Vec<_>>().join("\n");
        if text.is_empty() {
            Ok(())
        } else {
            self.send(Stream::Out, text).await
        }
    }

    /// Prints a few lines at a time, letting other sessions on this thread run in between.
    pub async fn print_many(&self, lines: impl Iterator<Item = String>) -> Result {
        let mut lines = lines.peekable();
        while lines.peek().is_some() {
            self.print(Vec::from_iter(lines.by_ref().take(100))).await?;
            tokio::task::yield_now().await;
        }
        Ok(())
    }

    pub async fn object(&self, object: Value) -> Result {
        self.send(Stream::Out, object.to_string()).await
    }

    /// A sentence, which in JSON is an object of the given type.
    pub async fn sentence(&self, kind: &str, msg: Msg) -> Result {
        self.sentence_to(Stream::Out, kind, msg).await
    }

    async fn sentence_to(&self, stream: Stream, kind: &str, msg: Msg) -> Result {
        let text = self.text(msg);
        self.send(
            stream,
            if self.json {
                json!({"type": kind, "message": text}).to_string()
            } else {
                text
            },
        )
        .await
    }

    pub async fn say(&self, msg: impl Into<Msg>) -> Result {
        self.sentence("notice", msg.into()).await
    }

    /// A remark that is no part of a command's output.
    pub async fn aside(&self, msg: Msg) -> Result {
        self.sentence_to(Stream::Error, "notice", msg).await
    }

    /// An aside that stays a sentence, so that every line of a JSON report is a row.
    pub async fn remark(&self, msg: Msg) -> Result {
        if self.json && self.on_terminal() {
            return self.aside(msg).await;
        }
        self.send(Stream::Error, self.text(msg)).await
    }

    pub async fn done(&self) -> Result {
        self.sentence("done", t::DONE.into()).await
    }

    async fn refusal(&self, stream: Stream, refusal: &Refusal) -> Result {
        let message = self.text(refusal.why.clone());
        if self.json {
            return self
                .object(json!({"type": "error", "code": refusal.code, "message": message}))
                .await;
        }
        self.send(stream, message).await
    }

    /// An error after which the command goes on.
    pub async fn refuse(&self, refusal: &Refusal) -> Result {
        self.refusal(Stream::Out, refusal).await
    }

    /// An error that ends the command.
    pub async fn fail(&self, refusal: &Refusal) -> Result {
        self.refusal(Stream::Error, refusal).await
    }

    /// A report: an object a row, or the rows' cells in aligned columns.
    pub async fn report(
        &self,
        rows: Vec<(Value, Vec<String>)>,
        if_empty: impl Into<Msg>,
    ) -> Result {
        if self.json {
            return self
                .print_many(rows.into_iter().map(|(object, _)| object.to_string()))
                .await;
        }
        if rows.is_empty() {
            return self.say(if_empty).await;
        }
        let widest = |column: usize| {
            rows.iter()
                .filter_map(|(_, cells)| cells.get(column))
                .map(|cell| width(cell))
                .max()
        };
        let widths: Vec<_> = (0..).map_while(widest).map(usize::from).collect();
        let line = |cells: &[String]| {
            let padded = cells
                .iter()
                .zip(&widths)
                .filter(|(_, width)| **width > 0)
                .map(|(cell, width)| format!("{cell:width$}"));
            padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
        };
        self.print_many(rows.into_iter().map(|(_, cells)| line(&cells)))
            .await
    }

    /// The next whole line, if one has come. One that is too long is answered with an error here.
    pub async fn line(&mut self) -> Result<Typed> {
        let (longest, mut echo) = (self.link.limits.line_bytes.count(), String::new());
        let entered = loop {
            let full = self.typed.len() > longest;
            let paced = |signal| !matches!(signal, Signal::Key(Key::Char(_)));
            let Some(signal) = self.link.signal(paced).filter(|_| !self.ended) else {
                break self.link.exhausted() && !self.typed.is_empty();
            };
            match signal {
                Signal::Key(Key::Enter) => break true,
                Signal::Key(Key::Ctrl('c')) => return Err(Closed::Interrupted.into()),
                Signal::Key(Key::Ctrl('d')) => self.ended = self.typed.is_empty(),
                Signal::Key(Key::Backspace | Key::Delete) if self.typed.pop().is_some() => {
                    echo.push_str("\x08 \x08")
                }
                Signal::Key(Key::Ctrl('u')) => {
                    echo.extend(self.typed.drain(..).map(|_| "\x08 \x08"))
                }
                Signal::Key(Key::Tab) if !full => self.typed.push(' '),
                Signal::Key(Key::Char(letter) | Key::Pasted(letter)) if !full => {
                    self.typed.push(letter);
                    echo.push_str(&clean(letter.encode_utf8(&mut [0; 4])));
                }
                _ => tokio::task::consume_budget().await,
            }
        };
        if self.is_interactive() {
            let echo =
                if self.hidden { String::new() } else { echo } + if entered { "\r\n" } else { "" };
            self.link.write(Stream::Out, echo.into_bytes()).await?;
        }
        if !entered {
            return Ok(if self.ended || self.link.exhausted() {
                Typed::End
            } else {
                Typed::Nothing
            });
        }
        let mut line = std::mem::take(&mut self.typed);
        if line.len() > longest {
            line.clear();
            self.refuse(&Code::IllegalMove.because(t::LINE_TOO_LONG))
                .await?;
        }
        Ok(Typed::Line(line.trim_start_matches('\u{feff}').to_owned()))
    }

    /// Sleeps until something happens, passing on any notices for the player.
    pub async fn wait(
        &mut self,
        visitor: &mut Visitor,
        until: Option<Instant>,
        patient: bool,
    ) -> Result {
        while let Some(notice) = visitor.notice(true) {
            match notice {
                Notice::Text(words) => self.say(words).await?,
                Notice::Challenge(code, words) if self.json => {
                    self.object(
                        json!({"type": "challenge", "table": code, "message": self.text(words)}),
                    )
                    .await?;
                }
                Notice::Challenge(code, words) => {
                    self.say(
                        t::ANSWER_CHALLENGE
                            .with("challenge", words)
                            .with("code", code.as_str()),
                    )
                    .await?
                }
            }
        }
        if let Some(left) = self.link.wait(until, patient).await? {
            self.say(t::IDLE_WARNING.with("n", left.as_secs() as i64))
                .await?;
        }
        Ok(())
    }

    /// Asks a person whether to go on with a deletion. A program is not asked.
    pub async fn confirm(&mut self, warning: Msg) -> Result {
        if !self.attended || self.json {
            return Ok(());
        }
        self.say(warning).await?;
        self.prompt(t::TYPE_YES).await?;
        let answer = loop {
            match self.line().await? {
                Typed::Line(line) => break fold(&line),
                Typed::End => break String::new(),
                Typed::Nothing => _ = self.link.wait(None, false).await?,
            }
        };
        if !["yes", "y", "si", "sim", "s"].contains(&answer.as_str()) {
            return Err(Code::Refused.because(t::NOTHING_DELETED).into());
        }
        Ok(())
    }

    async fn prompt(&self, question: impl Into<Msg>) -> Result {
        let prompt = format!("{}: ", self.text(question));
        Ok(self.link.write(Stream::Out, prompt.into_bytes()).await?)
    }

    /// Asks a question and waits for the answer. The end of input is a quiet exit.
    pub async fn ask(
        &mut self,
        visitor: &mut Visitor,
        question: impl Into<Msg>,
        hidden: bool,
    ) -> Result<String> {
        self.prompt(question).await?;
        self.hidden = hidden;
        let answer = loop {
            match self.line().await? {
                Typed::Line(line) => break line,
                Typed::Nothing => self.wait(visitor, None, false).await?,
                Typed::End => return Err(Closed::Interrupted.into()),
            }
        };
        self.hidden = false;
        Ok(answer)
    }
}
