//! The page on which a teacher pastes many lines.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::model::clean;
use crate::screens::regions::{panel, paragraph};
use crate::screens::{Flow, Heading, Page, Ui};
use crate::service::Visitor;
use crate::term::{Frame, Hue, Input, Key, KeyHint, inset};
use crate::text::{Code, Msg, Refusal, t};

const LONGEST: usize = 1 << 20;
/// Ends the text where a terminal sends a paste as plain keys.
const DONE: Key = Key::Ctrl('d');
const CLEAR: Key = Key::Ctrl('u');

pub struct PastePage {
    heading: Msg,
    explanation: Msg,
    text: String,
    error: Option<Msg>,
}

impl PastePage {
    pub fn new(heading: Msg, explanation: impl Into<Msg>) -> Self {
        Self {
            heading,
            explanation: explanation.into(),
            text: String::new(),
            error: None,
        }
    }

    /// What was pasted; `None` if the teacher backs out.
    pub async fn fill(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Vec<u8>>> {
        loop {
            let Some(Input::Key(key)) = ui.next(self).await? else {
                continue;
            };

            let has_room = self.text.len() < LONGEST;
            match key {
                Key::Escape => return Ok(None),
                Key::Paste => {
                    self.text = String::from_utf8_lossy(&ui.take_paste())
                        .replace("\r\n", "\n")
                        .replace('\r', "\n")
                }
                CLEAR => self.text.clear(),
                Key::Char(letter) if has_room => self.text.push(letter),
                Key::Tab if has_room => self.text.push('\t'),
                Key::Enter if has_room => self.text.push('\n'),
                Key::Backspace | Key::Delete => _ = self.text.pop(),
                _ => {}
            }
            if self.text.len() >= LONGEST {
                self.refuse(Code::Refused.because(t::FILE_TOO_LARGE.with("n", LONGEST)));
            } else if key == Key::Paste || key == DONE {
                return Ok(Some(self.text.clone().into_bytes()));
            }
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.error = Some(Msg::spaced(refusal.why, t::PASTE_AGAIN));
    }
}

impl Page for PastePage {
    fn heading(&self) -> Heading<'_> {
        Heading::Bar(self.heading.clone(), None)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::key(DONE, t::HINT_OK),
            KeyHint::key(CLEAR, t::HINT_EMPTY_IT),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ]
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let look = frame.look;
        let [top, bottom] =
            Layout::vertical([Length(if area.width < 70 { 9 } else { 6 }), Fill(1)]).areas(area);
        let (words, style) = match &self.error {
            Some(error) => (error, look.ink(Hue::Orange).bold()),
            None => (&self.explanation, look.text()),
        };
        paragraph(frame, inset(top, 2, 1, 2, 0), words.clone(), style);
        let inside = panel(frame, bottom, None, true);
        let count = self.text.split('\n').count();
        let shown = |line: &str| {
            clean(&String::from_iter(line.chars().take(inside.width.into())).replace('\t', "  →  "))
        };
        let lines = Vec::from_iter(
            (1..)
                .zip(self.text.split('\n'))
                .skip(count.saturating_sub(inside.height.into()))
                .map(|(number, line)| (number, shown(line))),
        );
        frame.region(
            inside,
            &lines,
            |canvas, area, lines: &Vec<(usize, String)>| {
                let look = canvas.look;
                let mut rest = area;
                for ((number, line), row) in lines.iter().zip(area.rows()) {
                    rest = canvas.text(row, &format!("{number:>4} "), look.dim());
                    rest = canvas.text(rest, line, look.text());
                }
                canvas.text(rest, "_", look.ink(Hue::Yellow));
            },
        );
    }

    fn longest_paste(&self) -> Option<usize> {
        Some(LONGEST)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
