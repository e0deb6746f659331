//! A question over a page, with a few answers to choose from.

use ratatui::layout::{Rect, Size};

use super::list::{List, Pick, Row, rows_for};
use super::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{Canvas, Frame, Key, KeyHint, centred, inset, prose, rows_of, width, wrapped};
use crate::text::{Msg, Phrase, t};

/// Shrinks a region to a box in the middle of `area`. Returns its inside.
pub fn window(canvas: &mut Canvas, area: Rect, inside: Size, title: &str) -> Rect {
    let frame = centred(area, Size::new(inside.width + 4, inside.height + 2));
    canvas.cover_only(Rect {
        height: inside.height + 2,
        ..frame
    });
    canvas.window(frame, title)
}

pub struct Question<'a> {
    under: &'a mut dyn Page,
    words: Msg,
    pub answers: Vec<Row>,
    pub list: List,
    /// The first letter of yes in the player's language, if the question takes a yes or a no.
    yes_key: Option<char>,
    /// Which of the first two answers is the yes.
    yes_at: usize,
}

impl<'a> Question<'a> {
    pub fn new(under: &'a mut dyn Page, words: impl Into<Msg>) -> Self {
        Self {
            under,
            words: words.into(),
            answers: Vec::new(),
            list: List::default(),
            yes_key: None,
            yes_at: 1,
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
        let margin = row
            .value
            .as_ref()
            .map_or(4, |value| (width(&look.say(value.clone())) + 9).max(28));
        columns = columns.max(width(&look.say(row.label.clone())) + margin);
    }
    columns = columns.min(area.width.saturating_sub(4));
    let text = wrapped(prose(&text, look.strong()));
    let text_rows = rows_of(&text, columns) + 1;
    let mut rows = text_rows + rows_for(look, answers.len());
    if rows + 2 > area.height {
        rows = text_rows + answers.len() as u16;
    }
    let inside = window(canvas, area, Size::new(columns, rows), "");
    let below = inset(canvas.wrapped_text(inside, text), 0, 1, 0, 0);
    list.view(below.height, answers.len(), true)
        .draw_rows(canvas, below, answers);
}

impl Page for Question<'_> {
    fn is_projected(&self) -> bool {
        self.under.is_projected()
    }

    fn heading(&self) -> Heading<'_> {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = vec![
            KeyHint::key(Key::Enter, t::HINT_OK),
            KeyHint::group("↑↓", t::HINT_CHOOSE),
        ];
        if self.answers.iter().any(|row| row.value.is_some()) {
            hints.push(KeyHint::group("←→", t::HINT_CHANGE));
        }
        if let Some(yes) = self.yes_key {
            hints.extend([
                KeyHint::letter(yes, t::HINT_YES),
                KeyHint::letter('n', t::HINT_NO),
            ]);
        }
        hints.push(KeyHint::key(Key::Escape, t::HINT_CANCEL));
        hints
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

impl Question<'_> {
    async fn answer<T>(
        mut self,
        ui: &mut Ui<'_>,
        answers: impl IntoIterator<Item = (T, impl Into<Msg>)>,
    ) -> Flow<Option<T>> {
        let mut values = Vec::new();
        for (value, label) in answers {
            values.push(value);
            self.answers.push(Row::action(label));
        }
        loop {
            self.refresh();
            let Some(input) = ui.next(&mut self).await? else {
                continue;
            };
            let index = match self.yes_key.zip(input.letter()) {
                _ if input.goes_back() => return Ok(None),
                Some((_, 'n')) => 1 - self.yes_at,
                Some((yes, letter)) if letter == yes || letter == 'y' => self.yes_at,
                _ if self.list.input_wrapping(values.len(), input) == Pick::Chosen => {
                    self.list.selected
                }
                _ => continue,
            };
            return Ok(Some(values.swap_remove(index)));
        }
    }
}

/// The answer chosen, or `None` if the player backs out. The safest answer belongs first.
pub async fn choose<T>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: impl IntoIterator<Item = (T, impl Into<Msg>)>,
) -> Flow<Option<T>> {
    Question::new(under, words).answer(ui, answers).await
}

/// Like [`choose`], for a setting. It opens on the `current` one.
pub async fn pick<T: PartialEq>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: Vec<(T, impl Into<Msg>)>,
    current: T,
) -> Flow<Option<T>> {
    let mut question = Question::new(under, words);
    question.list.selected = answers
        .iter()
        .position(|(value, _)| *value == current)
        .unwrap_or(0);
    question.answer(ui, answers).await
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

/// Like [`ask`], for a question whose first two answers are a no and a yes, which is at `yes_at`.
pub async fn ask_whether<T, const N: usize>(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    answers: [(T, Phrase); N],
    yes_at: usize,
) -> Flow<Option<T>> {
    ui.drop_keys().await;
    let mut question = Question::new(under, words);
    // In Spanish and Portuguese yes is `s`, and a brushed key must not end a game on the next move.
    question.yes_key = if ui.is_on_wasd() {
        Some('y')
    } else {
        ui.look().say(t::HINT_YES).chars().next()
    };
    question.yes_at = yes_at;
    question.answer(ui, answers).await
}

/// Whether the player picks `yes` over `no`, which comes first.
pub async fn confirm(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    words: impl Into<Msg>,
    [no, yes]: [Phrase; 2],
) -> Flow<bool> {
    Ok(ask_whether(ui, under, words, [(false, no), (true, yes)], 1).await? == Some(true))
}

/// Shows words until they are dismissed.
pub async fn inform(ui: &mut Ui<'_>, under: &mut dyn Page, words: Msg) -> Flow<()> {
    ask(ui, under, words, [((), t::CLOSE)]).await.map(drop)
}
