//! A question over a page, with a few answers to choose from.

use ratatui::layout::{Rect, Size};

use super::chrome::Heading;
use super::list::{List, Pick, Row};
use super::{Exit, Flow, Page, Ui};
use crate::service::Visitor;
use crate::term::{Canvas, Hue, Key, KeyHint, Zones, centred, inset, width, wrap};
use crate::text::{Msg, t};

/// A page with nothing on it, for a dialog that has nothing to lie over.
pub struct Blank(pub Msg);

impl Page for Blank {
    fn heading(&self) -> Heading {
        Heading::Bar(self.0.clone(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    fn draw(&mut self, _: &mut Canvas, _: Rect, _: &Visitor) {}
}

/// Clears a box in the middle of `area`, in which alone clicks count. Returns its inside.
pub fn window(canvas: &mut Canvas, area: Rect, inside: Size, title: &str) -> Rect {
    let frame = centred(area, Size::new(inside.width + 4, inside.height + 2));
    canvas.zones = Zones::default();
    canvas.fill(frame, ' ', canvas.look.raised());
    canvas.panel(frame, title, canvas.look.ink(Hue::Yellow))
}

pub struct Question<'a> {
    pub under: &'a mut dyn Page,
    pub words: Msg,
    pub answers: Vec<Row>,
    pub list: List,
}

impl Page for Question<'_> {
    fn heading(&self) -> Heading {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::key(Key::Enter, t::HINT_OK),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ]
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, visitor: &Visitor) {
        self.under.draw(canvas, area, visitor);
        let (look, text) = (canvas.look, canvas.look.say(self.words.clone()));
        let widest = self
            .answers
            .iter()
            .map(|row| {
                width(&look.say(row.label.clone())) + if row.value.is_some() { 28 } else { 4 }
            })
            .max();
        let columns = widest
            .unwrap_or(0)
            .max(width(&text).min(52))
            .max(24)
            .min(area.width.saturating_sub(4));
        let rows = wrap(&text, columns).len() + 1 + self.answers.len();
        let inside = window(canvas, area, Size::new(columns, rows as u16), "");
        let below = canvas.paragraph(inside, &text, look.strong());
        self.list
            .draw_rows(canvas, inset(below, 0, 1, 0, 0), &self.answers, true);
    }

    fn refresh(&mut self) {
        self.under.refresh();
    }

    fn typing(&self) -> bool {
        true
    }
}

/// The answer chosen, or `None` if the player backs out. The safest answer belongs first.
pub async fn choose<T: Clone + Send + Sync>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: &[(T, Msg)],
) -> Flow<Option<T>> {
    let rows = answers
        .iter()
        .map(|(_, label)| Row::action(label.clone()))
        .collect();
    let mut question = Question {
        under,
        words: words.into(),
        answers: rows,
        list: List::default(),
    };
    loop {
        question.refresh();
        match ui.next_in_dialog(&mut question).await? {
            Some(input) if input.goes_back() => return Ok(None),
            Some(input) if question.list.input_round(answers.len(), input) == Pick::Chosen => {
                return Ok(Some(answers[question.list.selected].0.clone()));
            }
            _ => {}
        }
    }
}

/// Like [`choose`], where an answer cannot be taken back. Keys that came before the question was
/// drawn do not answer it, since they may be a paste or meant for something else.
pub async fn ask<T: Clone + Send + Sync>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: &[(T, Msg)],
) -> Flow<Option<T>> {
    ui.drop_keys().await;
    choose(ui, under, words, answers).await
}

/// Whether the player picks `yes` over `no`, which comes first.
pub async fn confirm(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    no: impl Into<Msg>,
    yes: impl Into<Msg>,
) -> Flow<bool> {
    Ok(ask(ui, under, words, &[(false, no.into()), (true, yes.into())]).await? == Some(true))
}

/// Shows words until they are dismissed.
pub async fn inform(ui: &mut Ui<'_>, under: &mut dyn Page, words: Msg) -> Flow<()> {
    ask(ui, under, words, &[((), t::CLOSE.into())])
        .await
        .map(drop)
}

pub async fn answer_challenge(ui: &mut Ui<'_>, under: &mut dyn Page) -> Flow<()> {
    let Some(table) = ui.visitor.challenges().pop() else {
        ui.complain(t::NO_CHALLENGE.into());
        return Ok(());
    };
    let config = &table.config;
    let words = t::CHALLENGES_YOU
        .with("name", &table.players[0].name)
        .with("game", config.game.heading(&config.start.options));
    ui.confirm(words.clone());
    match ask(
        ui,
        under,
        words,
        &[(true, t::ACCEPT.into()), (false, t::DECLINE.into())],
    )
    .await?
    {
        Some(true) => {
            let joined = ui.visitor.join(&config.code, ui.input_mode()).await;
            ui.attempt(joined)
                .map_or(Ok(()), |handle| Err(Exit::Called(handle)))
        }
        Some(false) => {
            let declined = ui.visitor.decline(&config.code);
            ui.attempt(declined);
            Ok(())
        }
        None => Ok(()),
    }
}
