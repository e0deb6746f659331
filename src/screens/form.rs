//! A dialog with lines to fill in.

use std::mem;

use ratatui::layout::{Rect, Size};

use super::dialog::window;
use super::page::TextField;
use super::{Flow, Heading, Page, Ui};
use crate::model::clean;
use crate::service::Visitor;
use crate::term::{
    Canvas, Direction, Frame, Hue, Input, Key, KeyHint, Target, inset, prose, rows_of, wrapped,
};
use crate::text::{Code, Msg, Phrase, Refusal, t};

/// Longer than any password that is allowed, so that one that is too long is refused in words.
const LONGEST: usize = 160;

#[derive(Hash)]
pub struct Field {
    label: Phrase,
    text: Vec<char>,
    /// How many characters stand before the caret.
    caret: usize,
    secret: bool,
    /// Its text is a suggestion, which typing replaces.
    suggested: bool,
}

impl Field {
    pub fn new(label: Phrase, text: &str) -> Self {
        let text: Vec<_> = text.chars().take(LONGEST).collect();
        Self {
            label,
            caret: text.len(),
            text,
            secret: false,
            suggested: true,
        }
    }

    /// With text that is to be corrected, so typing adds to it.
    pub fn to_correct(label: Phrase, text: &str) -> Self {
        Self {
            suggested: false,
            ..Self::new(label, text)
        }
    }

    pub fn secret(label: Phrase) -> Self {
        Self {
            secret: true,
            ..Self::new(label, "")
        }
    }

    pub fn kind(&self) -> TextField {
        TextField {
            label: self.label,
            secret: self.secret,
        }
    }

    pub fn text(&self) -> String {
        self.text.iter().collect()
    }

    fn clear(&mut self) {
        self.text.clear();
        self.caret = 0;
    }

    pub fn input(&mut self, input: Input) {
        let Input::Key(key) = input else {
            return;
        };
        if mem::take(&mut self.suggested) && matches!(key, Key::Char(_) | Key::Pasted(_)) {
            self.clear();
        }
        let length = self.text.len();
        match key {
            Key::Char(letter) | Key::Pasted(letter) if length < LONGEST => {
                self.text.insert(self.caret, letter);
                self.caret += 1;
            }
            Key::Delete if self.caret < length => _ = self.text.remove(self.caret),
            // Some terminals send Delete for Backspace.
            Key::Backspace | Key::Delete if self.caret > 0 => {
                self.caret -= 1;
                self.text.remove(self.caret);
            }
            Key::Arrow(Direction::Left) => self.caret = self.caret.saturating_sub(1),
            Key::Arrow(Direction::Right) => self.caret = length.min(self.caret + 1),
            Key::Home => self.caret = 0,
            Key::End => self.caret = length,
            Key::Ctrl('u') => self.clear(),
            _ => {}
        }
    }

    /// Draws the part around the caret, and the caret if it is being typed in.
    pub fn draw(&self, canvas: &mut Canvas, mut row: Rect, focused: bool) {
        let look = canvas.look;
        let style = if focused {
            look.fill(Hue::Grey)
        } else {
            look.page()
        };
        let shown = |letters: &[char]| {
            if self.secret {
                return "•".repeat(letters.len());
            }
            clean(&String::from_iter(letters))
        };
        row.height = row.height.min(1);
        canvas.fill(row, ' ', style);
        let overflow = (self.caret + 3).saturating_sub(row.width.into());
        let hidden = overflow.min(self.caret);
        let before = shown(&self.text[hidden..self.caret]);
        let rest = canvas.text(inset(row, 1, 0, 0, 0), &before, style);
        match self.text[self.caret..].split_first() {
            Some((under, after)) => {
                let caret = if focused {
                    look.page().underlined()
                } else {
                    style
                };
                let rest = canvas.text(rest, &shown(&[*under]), caret.not_reversed());
                canvas.text(rest, &shown(after), style);
            }
            None if focused => _ = canvas.text(rest, "_", style),
            None => {}
        }
    }
}

/// Asks for one line. `None` if the player backs out.
pub async fn ask_line(
    ui: &mut Ui<'_>,
    under: &mut dyn Page,
    title: Phrase,
    field: Field,
) -> Flow<Option<String>> {
    let typed = Form::new(under, title, [field]).fill(ui).await?;
    Ok(typed.map(|[line]| line))
}

pub struct Form<'a, const N: usize> {
    under: &'a mut dyn Page,
    title: Phrase,
    /// An explanation, or what went wrong.
    note: Option<Msg>,
    note_is_error: bool,
    fields: [Field; N],
    pub focus: usize,
}

impl<'a, const N: usize> Form<'a, N> {
    pub fn new(under: &'a mut dyn Page, title: Phrase, fields: [Field; N]) -> Self {
        Self {
            under,
            title,
            note: None,
            note_is_error: false,
            fields,
            focus: 0,
        }
    }

    pub fn explained(mut self, note: impl Into<Msg>) -> Self {
        self.note = Some(note.into());
        self
    }

    /// What was typed, once the last line is entered; `None` if the player backs out.
    pub async fn fill(&mut self, ui: &mut Ui<'_>) -> Flow<Option<[String; N]>> {
        loop {
            self.under.refresh();
            let Some(input) = ui.next(self).await? else {
                continue;
            };
            match input {
                Input::Key(Key::Escape) => return Ok(None),
                Input::Key(Key::Enter) if self.focus + 1 == N => {
                    return Ok(Some(self.fields.each_ref().map(Field::text)));
                }
                Input::Key(Key::Enter | Key::Tab | Key::Arrow(Direction::Down)) => {
                    self.focus = (self.focus + 1) % N
                }
                Input::Key(Key::BackTab | Key::Arrow(Direction::Up)) => {
                    self.focus = (self.focus + N - 1) % N
                }
                _ => {
                    self.focus = input.clicked().unwrap_or(self.focus).min(N - 1);
                    self.fields[self.focus].input(input);
                }
            }
        }
    }

    /// Whether it worked. If not, the form says why and is ready for another try.
    pub fn accepted(&mut self, result: Result<(), Refusal>) -> bool {
        result.map_err(|refusal| self.refuse(refusal)).is_ok()
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.note = Some(refusal.why);
        self.note_is_error = true;
        for field in self.fields.iter_mut().filter(|field| field.secret) {
            field.clear();
        }
        // A password typed again must never land in a field that shows it.
        self.focus = match self.fields.iter().position(|field| field.secret) {
            Some(secret) if refusal.code != Code::BadName => secret,
            _ => 0,
        };
    }
}

impl<const N: usize> Page for Form<'_, N> {
    fn heading(&self) -> Heading<'_> {
        self.under.heading()
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        let enter = if self.focus + 1 == N {
            t::HINT_OK
        } else {
            t::HINT_NEXT_LINE
        };
        vec![
            KeyHint::key(Key::Enter, enter),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, visitor: &Visitor) {
        self.under.draw(frame, area, visitor);
        frame.block_clicks();
        let look = frame.look;
        let style = if self.note_is_error {
            look.ink(Hue::Orange).bold()
        } else {
            look.text()
        };
        let note = self.note.as_ref().map(|note| (note, style));
        frame.region(
            area,
            &(self.title, &self.fields, self.focus, note),
            |canvas, area, &(title, fields, focus, note)| {
                let look = canvas.look;
                let columns = area.width.saturating_sub(4).min(46);
                let note = note.map(|(note, style)| wrapped(prose(&look.say(note.clone()), style)));
                let note_rows = note.as_ref().map_or(0, |note| rows_of(note, columns) + 1);
                let size = Size::new(columns, 2 * N as u16 + note_rows);
                let mut rest = window(canvas, area, size, &look.say(title));
                for (index, field) in fields.iter().enumerate() {
                    let focused = index == focus;
                    let style = if focused { look.strong() } else { look.dim() };
                    canvas.text(rest, &look.say(field.label), style);
                    field.draw(canvas, inset(rest, 0, 1, 0, 0), focused);
                    canvas.clickable(Rect { height: 2, ..rest }, Target::Item(index));
                    rest = inset(rest, 0, 2, 0, 0);
                }
                canvas.render(inset(rest, 0, 1, 0, 0), note.unwrap_or_default());
            },
        );
    }

    fn text_field(&self) -> Option<TextField> {
        Some(self.fields[self.focus].kind())
    }

    fn is_typing(&self) -> bool {
        true
    }
}
