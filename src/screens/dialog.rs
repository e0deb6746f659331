//! A question over a page, with a few answers to choose from.

use ratatui::layout::{Rect, Size};

use super::list::{List, Pick, Row};
use super::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{Canvas, Hue, Key, KeyHint, Zones, centred, inset, width, wrap};
use crate::text::{Msg, Phrase, t};

/// Clears a box in the middle of `area`, in which alone clicks count. Returns its inside.
pub fn window(canvas: &mut Canvas, area: Rect, inside: Size, title: &str) -> Rect {
    let frame = centred(area, Size::new(inside.width + 4, inside.height + 2));
    canvas.zones = Zones::default();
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
        let look = canvas.look;
        let text = look.say(self.words.clone());
        let mut columns = width(&text).clamp(24, 52);
        for row in &self.answers {
            let margin = if row.value.is_some() { 28 } else { 4 };
            columns = columns.max(width(&look.say(row.label.clone())) + margin);
        }
        columns = columns.min(area.width.saturating_sub(4));
        let rows = wrap(&text, columns).len() + 1 + self.answers.len();
        let inside = window(canvas, area, Size::new(columns, rows as u16), "");
        let below = inset(canvas.paragraph(inside, &text, look.strong()), 0, 1, 0, 0);
        self.list.draw_rows(canvas, below, &self.answers, true);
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
