//! The page on which a teacher pastes many lines, or sends a file from a browser.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use tokio::sync::oneshot::error::TryRecvError;
use tokio::time::Instant;

use crate::model::clean;
use crate::screens::page::TextField;
use crate::screens::regions::{is_wide, panel, paragraph};
use crate::screens::{Flow, Heading, Page, Ui};
use crate::service::{Transfers, Upload, Visitor};
use crate::term::{Frame, Hue, Input, Key, KeyHint, inset};
use crate::text::{Code, Msg, Refusal, t};

const LONGEST: usize = 1 << 20;
/// Ends the text where a terminal sends a paste as plain keys.
const DONE: Key = Key::Ctrl('d');
const CLEAR: Key = Key::Ctrl('u');
const FROM_A_FILE: Key = Key::Ctrl('f');

pub struct PastePage {
    heading: Msg,
    explanation: Msg,
    text: String,
    error: Option<Msg>,
    /// What goes before a link's path, if a teacher at a terminal may ask for one.
    site: Option<String>,
    upload: Option<Upload>,
}

impl PastePage {
    pub fn new(heading: Msg, explanation: impl Into<Msg>) -> Self {
        Self {
            heading,
            explanation: explanation.into(),
            text: String::new(),
            error: None,
            site: None,
            upload: None,
        }
    }

    /// What was pasted or sent; `None` if the teacher backs out.
    pub async fn fill(&mut self, ui: &mut Ui<'_>) -> Flow<Option<Vec<u8>>> {
        let in_browser = ui.visitor.is_in_browser();
        if !in_browser {
            self.site = ui.arcade.transfers.site().map(String::from);
        }
        loop {
            if let Some(file) = self.take_file() {
                return Ok(Some(file));
            }
            // At a terminal a link is shown only on request, since the room may be looking.
            if in_browser && self.upload.is_none() {
                self.upload = Some(ui.arcade.transfers.offer_upload(ui.me()?));
            }
            ui.wake_at = self.upload.as_ref().map(|upload| upload.link.lapses.into());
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
                FROM_A_FILE if self.site.is_some() => {
                    self.upload = Some(ui.arcade.transfers.offer_upload(ui.me()?))
                }
                Key::Char(letter) if has_room => self.text.push(letter),
                Key::Tab if has_room => self.text.push('\t'),
                Key::Enter if has_room => self.text.push('\n'),
                Key::Backspace | Key::Delete => _ = self.text.pop(),
                _ => {}
            }
            if self.text.len() >= LONGEST {
                self.refuse(Code::Refused.because(t::FILE_TOO_LARGE.with("n", LONGEST)));
            } else if key == Key::Paste || key == DONE {
                self.upload = None;
                return Ok(Some(self.text.clone().into_bytes()));
            }
        }
    }

    /// The link is given up once it is used, has failed, or has lapsed.
    fn take_file(&mut self) -> Option<Vec<u8>> {
        let upload = self.upload.as_mut()?;
        let received = upload.file.try_recv();
        if received != Err(TryRecvError::Empty) || Instant::now() >= upload.link.lapses {
            self.upload = None;
        }
        received.ok()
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
        let mut hints = vec![
            KeyHint::key(DONE, t::HINT_OK),
            KeyHint::key(CLEAR, t::HINT_EMPTY_IT),
            KeyHint::key(Key::Escape, t::HINT_CANCEL),
        ];
        if self.site.is_some() {
            hints.insert(1, KeyHint::key(FROM_A_FILE, t::HINT_FROM_A_FILE));
        }
        hints
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Visitor) {
        let look = frame.look;
        let [top, bottom] =
            Layout::vertical([Length(if is_wide(area) { 6 } else { 9 }), Fill(1)]).areas(area);
        let by_link = self
            .site
            .as_ref()
            .zip(self.upload.as_ref())
            .map(|(site, upload)| {
                t::UPLOAD_BY_LINK
                    .with("link", format!("{site}{}", upload.link.path))
                    .with("n", Transfers::MINUTES)
            });
        let (words, style) = match &self.error {
            _ if let Some(words) = &by_link => (words, look.strong()),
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

    fn text_field(&self) -> Option<TextField> {
        Some(TextField {
            label: t::FIELD_PASTE_HERE,
            secret: false,
        })
    }

    fn upload_path(&self) -> Option<&str> {
        Some(&self.upload.as_ref()?.link.path)
    }

    fn longest_paste(&self) -> Option<usize> {
        Some(LONGEST)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
