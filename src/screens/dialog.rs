//! A question over a page, with a few answers to choose from.

use ratatui::layout::{Rect, Size};

use super::list::{List, Pick, Row};
use super::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{
    Canvas, Frame, Hue, Key, KeyHint, centred, inset, prose, rows_of, width, wrapped,
};
use crate::text::{Msg, Phrase, t};

/// Shrinks a region to a box in the middle of `area`. Returns its inside.
pub fn window(canvas: &mut Canvas, area: Rect, inside: Size, title: &str) -> Rect {
    let frame = centred(area, Size::new(inside.width + 4, inside.height + 2));
    canvas.cover_only(Rect {
        height: inside.height + 2,
        ..frame
    });
    canvas.fill(frame, ' ', canvas.look.raised());
    canvas.panel(frame, title, canvas.look.ink(Hue::Yellow))
}

pub struct Question<'a> {
    under: &'a mut dyn Page,
    words: Msg,
    pub answers: Vec<Row>,
    pub list: List,
}

impl<'a> Question<'a> {
    pub fn new(under: &'a mut dyn Page, words: impl Into<Msg>) -> Self {
        Self {
            under,
            words: words.into(),
            answers: Vec::new(),
            list: List::default(),
        }
    }
}

fn draw_question(
    canvas: &mut Canvas,
    area: Rect,
    &(words, answers, mut list): &(&Msg, &[Row], List),
) {
    let look = canvas.look;
    let text = look.say(words.clone());
    let mut columns = width(&text).clamp(24, 52);
    for row in answers {
        let margin = if row.value.is_some() { 28 } else { 4 };
        columns = columns.max(width(&look.say(row.label.clone())) + margin);
    }
    columns = columns.min(area.width.saturating_sub(4));
    let text = wrapped(prose(&text, look.strong()));
    let rows = rows_of(&text, columns) + 1 + answers.len() as u16;
    let inside = window(canvas, area, Size::new(columns, rows), "");
    let below = inset(canvas.wrapped_text(inside, text), 0, 1, 0, 0);
    list.view(below.height, answers.len(), true)
        .draw_rows(canvas, below, answers);
}

impl Page for Question<'_> {
    fn heading(&self) -> Heading<'_> {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("↑↓", t::HINT_CHOOSE),
            KeyHint::key(Key::Enter, t::HINT_OK),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        self.under.draw(frame, area, visitor);
        frame.block_clicks();
        let whole = frame.region(
            area,
            &(&self.words, &self.answers[..], self.list),
            draw_question,
        );
        // The list keeps its scrolling for the next frame.
        let hidden = whole.height.saturating_sub(area.height);
        let count = self.answers.len();
        self.list
            .view((count as u16).saturating_sub(hidden), count, true);
    }

    fn refresh(&mut self) {
        self.under.refresh();
    }

    fn is_typing(&self) -> bool {
        true
    }
}

/// The answer chosen, or `None` if the player backs out. The safest answer belongs first.
pub async fn choose<T>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: impl IntoIterator<Item = (T, impl Into<Msg>)>,
) -> Flow<Option<T>> {
    let mut question = Question::new(under, words);
    let mut values = Vec::new();
    for (value, label) in answers {
        values.push(value);
        question.answers.push(Row::action(label));
    }
    loop {
        question.refresh();
        match ui.next(&mut question).await? {
            Some(input) if input.goes_back() => return Ok(None),
            Some(input) if question.list.input_wrapping(values.len(), input) == Pick::Chosen => {
                return Ok(Some(values.swap_remove(question.list.selected)));
            }
            _ => {}
        }
    }
}

/// Like [`choose`], where an answer cannot be taken back. Keys that came before the question was
/// drawn do not answer it, since they may be a paste or meant for something else.
pub async fn ask<T, const N: usize>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: [(T, Phrase); N],
) -> Flow<Option<T>> {
    ui.drop_keys().await;
    choose(ui, under, words, answers).await
}

/// Whether the player picks `yes` over `no`, which comes first.
pub async fn confirm(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    [no, yes]: [Phrase; 2],
) -> Flow<bool> {
    Ok(ask(ui, under, words, [(false, no), (true, yes)]).await? == Some(true))
}

/// Shows words until they are dismissed.
pub async fn inform(ui: &mut Ui<'_>, under: &mut dyn Page, words: Msg) -> Flow<()> {
    ask(ui, under, words, [((), t::CLOSE)]).await.map(drop)
}
