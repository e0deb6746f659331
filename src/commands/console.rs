//! Lines in and lines out. On a terminal, typing is echoed and can be corrected.

use serde::Serialize;
use std::sync::Arc;

use tokio::time::Instant;

use super::json::{self, Message, Sentence};
use super::{Format, Result};
use crate::lobby::Notice;
use crate::model::{Lang, clean, fold};
use crate::service::{Pause, Visitor, words};
use crate::table::InputMode;
use crate::term::{Closed, Key, Link, PageField, Signal, Stream, ToPage};
use crate::text::{Code, Msg, Phrase, Refusal, t};

const RUB_OUT: &str = "\x08 \x08";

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
    /// The question, while a password is being typed.
    hidden: Option<Phrase>,
    /// The pause that the player has been told of.
    pause: Option<Arc<Pause>>,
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
            hidden: None,
            pause: None,
        }
    }

    pub fn on_terminal(&self) -> bool {
        self.link.terminal.kind.is_some()
    }

    /// Whether a person can be asked questions.
    pub fn is_interactive(&self) -> bool {
        self.on_terminal() && !self.json
    }

    pub fn input_mode(&self) -> InputMode {
        if self.json {
            return InputMode::Json;
        }
        InputMode::Lines
    }

    pub fn text(&self, msg: impl Into<Msg>) -> String {
        msg.into().text(self.lang).into_owned()
    }

    async fn send(&self, mut stream: Stream, mut text: String) -> Result {
        text.push('\n');
        if self.on_terminal() {
            text = text.replace('\n', "\r\n");
            stream = Stream::Out;
        }
        if self.is_interactive() && !self.typed.is_empty() && self.hidden.is_none() {
            // Output has cut into a half-typed line, so show that again.
            text = format!("\r\n{text}{}", self.typed);
        }
        Ok(self.link.write(stream, text.into_bytes()).await?)
    }

    /// Prints a hundred lines at a time, letting other sessions on this thread run in between.
    pub async fn print(&self, lines: Vec<String>) -> Result {
        for (index, chunk) in lines.chunks(100).enumerate() {
            if index > 0 {
                tokio::task::yield_now().await;
            }
            self.send(Stream::Out, chunk.join("\n")).await?;
        }
        Ok(())
    }

    pub async fn object(&self, object: impl Serialize) -> Result {
        self.send(Stream::Out, json::line(object)).await
    }

    /// Says one thing, as an object to a program and in words to a person.
    pub async fn either(&self, object: impl Serialize, words: impl Into<Msg>) -> Result {
        if self.json {
            return self.object(object).await;
        }
        self.say(words).await
    }

    fn sentence_line(&self, r#type: &'static str, msg: impl Into<Msg>) -> String {
        let message = self.text(msg);
        if self.json {
            return json::line(Sentence { r#type, message });
        }
        message
    }

    /// A sentence, which in JSON is an object of the given type.
    pub async fn sentence(&self, kind: &'static str, msg: impl Into<Msg>) -> Result {
        self.send(Stream::Out, self.sentence_line(kind, msg)).await
    }

    pub async fn say(&self, msg: impl Into<Msg>) -> Result {
        self.sentence("notice", msg).await
    }

    /// A remark that is no part of a command's output.
    pub async fn aside(&self, msg: impl Into<Msg>) -> Result {
        let line = self.sentence_line("notice", msg);
        self.send(Stream::Error, line).await
    }

    /// An aside that stays a sentence, so that every line of a JSON report is a row.
    pub async fn remark(&self, msg: Msg) -> Result {
        if self.json && self.on_terminal() {
            return self.aside(msg).await;
        }
        self.send(Stream::Error, self.text(msg)).await
    }

    pub async fn done(&self) -> Result {
        self.sentence("done", t::DONE).await
    }

    async fn refusal(&self, stream: Stream, Refusal { code, why }: Refusal) -> Result {
        let message = self.text(why);
        if self.json {
            return self.object(Message::Error { code, message }).await;
        }
        self.send(stream, message).await
    }

    /// An error after which the command goes on.
    pub async fn refuse(&self, refusal: Refusal) -> Result {
        self.refusal(Stream::Out, refusal).await
    }

    /// An error that ends the command.
    pub async fn fail(&self, refusal: Refusal) -> Result {
        self.refusal(Stream::Error, refusal).await
    }

    /// The next whole line, if one has come. One that is too long is answered with an error here.
    pub async fn line(&mut self) -> Result<Typed> {
        let longest = self.link.limits.line_bytes.count();
        let mut echo = String::new();
        let entered = loop {
            let full = self.typed.len() > longest;
            let signal = self
                .link
                .signal(|signal| !matches!(signal, Signal::Key(Key::Char(_))));
            let key = match signal {
                Some(Signal::Key(key)) if !self.ended => key,
                Some(_) if !self.ended => {
                    tokio::task::consume_budget().await;
                    continue;
                }
                _ => break self.link.exhausted() && !self.typed.is_empty(),
            };
            match key {
                Key::Enter => break true,
                Key::Ctrl('c') => return Err(Closed::Interrupted.into()),
                Key::Ctrl('d') => self.ended = self.typed.is_empty(),
                Key::Backspace | Key::Delete if self.typed.pop().is_some() => echo += RUB_OUT,
                Key::Ctrl('u') => echo.extend(self.typed.drain(..).map(|_| RUB_OUT)),
                Key::Tab if !full => self.typed.push(' '),
                Key::Char(letter) | Key::Pasted(letter) if !full => {
                    self.typed.push(letter);
                    echo += &clean(letter.encode_utf8(&mut [0; 4]));
                }
                _ => tokio::task::consume_budget().await,
            }
        };
        if self.hidden.is_some() {
            echo.clear();
        }
        if entered {
            echo += "\r\n";
        }
        if self.is_interactive() {
            self.link.write(Stream::Out, echo.into_bytes()).await?;
        }
        if !entered {
            let ended = self.ended || self.link.exhausted();
            return Ok(if ended { Typed::End } else { Typed::Nothing });
        }
        let mut line = std::mem::take(&mut self.typed);
        if line.len() > longest {
            line.clear();
            let refusal = Code::IllegalMove.because(t::LINE_TOO_LONG);
            self.refuse(refusal).await?;
        }
        Ok(Typed::Line(line.trim_start_matches('\u{feff}').to_owned()))
    }

    async fn pass_on_notices(&self, visitor: &mut Visitor) -> Result {
        while let Some(notice) = visitor.notice(true) {
            match notice {
                Notice::Text(words) => self.say(words).await?,
                Notice::Challenge(table, words) => {
                    let message = self.text(words.clone());
                    let ask = t::ANSWER_CHALLENGE.with("challenge", words);
                    let ask = ask.with("code", table.as_str());
                    let challenge = Message::Challenge { table, message };
                    self.either(challenge, ask).await?;
                }
            }
        }
        Ok(())
    }

    /// Whether a pause holds the player up, or they have yet to hear that it is over.
    pub fn is_paused(&self, visitor: &Visitor) -> bool {
        self.pause.is_some() || visitor.pause().is_some()
    }

    /// Says that a pause has begun or has been lifted.
    pub async fn tell_of_pause(&self, paused: bool, words: impl Into<Msg>) -> Result {
        let words = words.into();
        let message = self.text(words.clone());
        self.either(Message::Pause { paused, message }, words).await
    }

    /// Returns once the player's class is not paused, and whether it was.
    async fn sit_out_pause(&mut self, visitor: &mut Visitor) -> Result<bool> {
        while let Some(pause) = visitor.pause() {
            if self
                .pause
                .replace(pause.clone())
                .is_none_or(|told| told.text != pause.text)
            {
                self.tell_of_pause(true, t::CLASS_IS_PAUSED.with("text", words::pause(&pause)))
                    .await?;
            }
            self.link.wait(None, true).await?;
            self.pass_on_notices(visitor).await?;
        }
        let was_paused = self.pause.take().is_some();
        if was_paused {
            self.tell_of_pause(false, t::PAUSE_IS_OVER).await?;
        }
        Ok(was_paused)
    }

    /// Sleeps until something happens, passing on any notices for the player. What is typed in a pause waits for its end.
    pub async fn wait(
        &mut self,
        visitor: &mut Visitor,
        until: Option<Instant>,
        patient: bool,
    ) -> Result {
        if self.link.was_reattached() {
            self.tell_field().await?;
            self.say(t::CONNECTED_AGAIN).await?;
        }
        self.pass_on_notices(visitor).await?;
        if self.sit_out_pause(visitor).await? {
            return Ok(());
        }
        if let Some(left) = self.link.wait(until, patient).await? {
            let warning = t::IDLE_WARNING.with("n", left.as_secs() as i64);
            self.say(warning).await?;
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
    pub async fn ask(&mut self, visitor: &mut Visitor, question: impl Into<Msg>) -> Result<String> {
        self.sit_out_pause(visitor).await?;
        self.prompt(question).await?;
        loop {
            match self.line().await? {
                Typed::Line(line) => return Ok(line),
                Typed::Nothing => self.wait(visitor, None, false).await?,
                Typed::End => return Err(Closed::Interrupted.into()),
            }
        }
    }

    /// A browser hides a password in a field of its own.
    async fn tell_field(&self) -> Result {
        let field = self.hidden.map(|question| PageField {
            label: question.text(self.lang),
            secret: true,
        });
        Ok(self.link.tell(ToPage::Field(field)).await?)
    }

    /// Asks for a password, if one may be sent.
    pub async fn ask_hidden(&mut self, visitor: &mut Visitor, question: Phrase) -> Result<String> {
        visitor.login.check_may_send_passwords()?;
        self.hidden = Some(question);
        self.tell_field().await?;
        let answer = self.ask(visitor, question).await;
        self.hidden = None;
        self.tell_field().await?;
        answer
    }
}
